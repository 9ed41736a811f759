"""Build the `en_torder` wheel around an exported pipeline."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ..chronology.sameness import WEIGHTS_FILE

_PROJECT_FILES = ("setup.cfg", "pyproject.toml", "README.md", "LICENSE")


def build_wheel(project: Path, pipeline: Path, output: Path, merging: Path | None = None) -> None:
    """Build from a copy, so that the pipeline in the checkout stays as it is."""
    if not (pipeline / "torder_encoder").is_dir():
        raise ValueError(f"{pipeline} is not an exported pipeline.")
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        for name in _PROJECT_FILES:
            shutil.copy(project / name, tree)
        for name in ("spacy_torder", "en_torder"):
            skip = shutil.ignore_patterns("__pycache__", "pipeline")
            shutil.copytree(project / name, tree / name, ignore=skip)
        shutil.copytree(pipeline, tree / "en_torder/pipeline")
        if merging:
            shutil.copy(merging, tree / "spacy_torder/chronology" / WEIGHTS_FILE)
        command = ["pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", str(output), str(tree)]
        subprocess.run([sys.executable, "-m", *command], check=True)

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_imports_point_down():
    linter = Path(sys.executable).with_name("lint-imports")
    result = subprocess.run([linter, "--no-cache"], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_the_shipped_pipeline_imports_no_paper_and_no_training_code():
    code = "import sys, spacy; spacy.load('en_torder')('It rained.'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "spacy_torder.models.onnx_encoder" in modules
    assert not {"markdown_it", "pypdfium2", "trafilatura"} & set(modules)
    assert not {"spacy_torder.papers", "spacy_torder.training"} & set(modules)

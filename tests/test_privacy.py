"""A run reports to no one, and leaves nothing behind."""

import os
import subprocess
import sys
from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "assets/sample.txt"

# Ends the process before a report could be made, so that even a failing test sends nothing.
WATCHED_RUN = """
import os, sys

def watch(event, arguments):
    is_runtime = event == "import" and arguments[0].startswith("onnxruntime")
    is_reporting = is_runtime and os.environ.get("ORT_DISABLE_TELEMETRY") != "1"
    if is_reporting or event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print(event, arguments[0], file=sys.stderr, flush=True)
        os._exit(1)

sys.addaudithook(watch)
from spacy_torder.cli.app import main
main()
"""


def test_a_run_uses_no_network_and_leaves_a_new_home_folder_empty(tmp_path):
    env = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "XDG_"))}
    env |= dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR"), str(tmp_path))
    page = tmp_path / "page.html"
    links = '<a href="https://example.org/">More</a><img src="https://example.org/a.png">' * 3
    page.write_text(f"{links}<p>{'The ferry sank in the night. ' * 20}</p>")
    command = [sys.executable, "-c", WATCHED_RUN, "annotate", SAMPLE, page]
    result = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, encoding="utf8")
    assert result.returncode == 0, result.stderr
    assert "[damaged]" in result.stdout and "sank" in result.stdout
    assert list(tmp_path.iterdir()) == [page]

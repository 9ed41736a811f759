import csv
import json
import os
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_torder.cli.app import app
from spacy_torder.cli.batch import pools, shards, worker
from spacy_torder.cli.batch.stream import annotate_all
from spacy_torder.data.source import Source
from spacy_torder.formats import read_docs


def parts(folder):
    return b"".join(path.read_bytes() for path in sorted(Path(folder).glob("part-*")))


def test_standard_input(annotate):
    result = annotate("--dct 2021-03-04", "Rain fell yesterday.")
    assert result.stdout == "stdin (written 4 Mar 2021)\n  2021-03-03  Rain fell [yesterday]\n\n"
    assert (result.exit_code, result.stderr) == (0, "")


def test_a_bad_document_is_reported_and_the_rest_go_on(annotate):
    result = annotate("rows.csv -o out.jsonl")
    assert result.exit_code == 3
    assert "d3: " in result.stderr and "199 annotated, 1 failed" in result.stderr
    assert len(Path("out.jsonl").read_text().splitlines()) == 199


def test_an_error_inside_the_pipeline_fails_one_document(annotate, monkeypatch):
    to_doc = worker.to_doc
    monkeypatch.setattr(worker, "to_doc", lambda x, nlp: to_doc({"Rain": x}[x.text], nlp))
    Path("a.jsonl").write_text('{"id": "odd", "text": "Sun"}\n{"text": "Rain"}')
    result = annotate("a.jsonl -f json")
    assert "torder: a.jsonl:1: odd: KeyError" in result.stderr
    assert json.loads(result.stdout)["text"] == "Rain"


@pytest.mark.parametrize(
    ("options", "events"),
    [
        ("", ["opened", "closed", "burned"]),
        ("--from 2021-03 --to 2021-03", ["closed"]),
        ("--from 2021 --to 2021 --possibly", ["closed", "burned"]),
        ("--to 2020-06-30", ["opened"]),
    ],
)
def test_events_within_two_dates(annotate, options, events):
    table = annotate(f"story.json --keep -f csv {options}").stdout
    assert [row["event"] for row in csv.DictReader(table.splitlines())] == events


def test_html(annotate):
    annotate("story.json --keep -o page.html")
    page = Path("page.html").read_text("utf-8")
    assert page.lower().startswith("<!doctype html") and "burned" in page


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nothing.txt", "does not exist"),
        ("rows.csv --dct 03/04/2021", "ambiguous"),
        ("rows.csv --from 2022 --to 2021", "after it ends"),
        ("rows.csv --encoding hex", "not a text encoding"),
        ("rows.csv -o rows.csv", "both an input and the output"),
        ("rows.csv -o out.xlsx", "names no output format"),
        ("rows.csv -o out.tsv", "names no output format"),
        ("rows.csv -f timeml", "--output-dir"),
    ],
)
def test_refusals(annotate, arguments, message):
    with pytest.raises(ValueError, match=message):
        annotate(arguments)


def test_an_error_is_one_line_and_needs_no_spacy():
    code = "import sys; sys.modules['spacy'] = None; from spacy_torder.cli.app import main; main()"
    command = [sys.executable, "-c", code, "annotate", "nothing.txt"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "torder: nothing.txt does not exist.\n")


def test_version():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"torder {version('en_torder')}\n"


def test_a_run_in_which_nothing_works_keeps_the_old_output(annotate):
    Path("out.txt").write_text("old")
    assert annotate("rows.csv --text-field story -o out.txt").exit_code == 3
    assert Path("out.txt").read_text() == "old"


def test_timeml_is_a_file_for_each_document(annotate):
    annotate("story.json story.json --keep -f timeml --output-dir out")
    files = sorted(Path("out").glob("part-000000/*"))
    assert [path.name for path in files] == ["0000-mill.tml", "0001-mill.tml"]
    assert len(next(read_docs(files[1]))._.timeline) == 3


def test_resume_loses_and_doubles_nothing(annotate, monkeypatch):
    command, save = "rows.csv -f json --output-dir out --shard-size 30", shards._save

    def stop_before_the_third_rename(path, data):
        save(path, data)
        if path.stem == "000002":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(shards, "_save", stop_before_the_third_rename)
        annotate(command)
    first, _ = sorted(Path("out").glob("part-*"))
    inode = first.stat().st_ino
    result = annotate(command)
    assert result.exit_code == 3 and "199 annotated, 1 failed" in result.stderr
    assert parts("out") == annotate("rows.csv -f json").stdout_bytes
    assert first.stat().st_ino == inode


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("story.json story.json --keep", "other input"),
        ("story.json story.json --dct 2020-01-01", "other input"),
        ("story.json", "other input"),
        ("story.json story.json -f csv", "another format"),
        ("story.json story.json --from 2020", "another date range"),
        ("story.json story.json --pipeline blank:en", "another pipeline"),
    ],
)
def test_resume_refuses_another_run(annotate, arguments, message):
    annotate("story.json story.json --output-dir out --shard-size 1")
    before = parts("out")
    with pytest.raises(ValueError, match=message):
        annotate(f"{arguments} --output-dir out --shard-size 1")
    assert parts("out") == before


def test_the_vocabulary_stops_growing(rules, monkeypatch):
    monkeypatch.setattr(worker, "MAX_STRINGS", 0)
    job = worker.Job(pipeline=rules, format="text")
    sizes = set()
    for i in range(3):
        (outcome,) = worker.annotate_batch(job, [Source("a", f"Word{i} came in 200{i}.")])
        assert f"Word{i} came in [200{i}]" in outcome.piece
        sizes.add(len(worker._load(rules, "").vocab.strings))
    assert len(sizes) == 1


def test_processes_give_the_same_output(annotate):
    assert annotate("rows.csv -f json -j 2").stdout == annotate("rows.csv -f json").stdout


def test_processes_recover_from_a_death():
    pool = pools.Processes(1)
    with pytest.raises(pools.WorkerDied):
        pool.submit(partial(os._exit, 1))()
    assert pool.submit(partial(abs, -1))() == 1
    pool.close()


def test_a_document_that_kills_its_worker_fails_alone(rules):
    class Fragile(pools.ThisProcess):
        def capacity(self):
            return 2

        def submit(self, task):
            def run():
                if any(item.name == "5" for item in task.args[1]):
                    raise pools.WorkerDied
                return task()

            return run

    records = [Source(str(i), "Rain") for i in range(80)]
    outcomes = list(annotate_all(records, worker.Job(pipeline=rules, format="csv"), Fragile()))
    assert [outcome.name for outcome in outcomes] == [record.name for record in records]
    assert [x.name for x in outcomes if not isinstance(x, worker.Annotated)] == ["5"]


def test_a_cluster_outlives_a_killed_worker(annotate, monkeypatch):
    distributed = pytest.importorskip("distributed", reason="Dask is not installed")
    cluster = distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", protocol="tcp", dashboard_address="127.0.0.1:0"
    )
    address, save = cluster.scheduler_address, shards._save
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
    command += ["--nthreads", "1", "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
    workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]

    def kill_after_the_first_shard(path, data):
        save(path, data)
        if path.stem == "000000":
            workers[0].kill()

    monkeypatch.setattr(shards, "_save", kill_after_the_first_shard)
    try:
        cluster.wait_for_workers(2, timeout=120)
        options = f"--output-dir out --shard-size 50 --scheduler {address}"
        result = annotate(f"rows.csv rows.csv -f json {options}")
        assert [process.poll() is None for process in workers] == [False, True]
    finally:
        for process in workers:
            process.kill()
            process.wait()
        cluster.close()
    assert "398 annotated, 2 failed" in result.stderr
    assert parts("out") == annotate("rows.csv rows.csv -f json").stdout_bytes


@pytest.mark.parametrize(
    ("order", "days"),
    [("dmy", ["2021-04-02", "2021-02-01"]), ("mdy", ["2021-03-03", "2021-01-02"])],
)
def test_the_date_order_holds_within_a_text_and_is_stored(annotate, order, days):
    Path("thread.txt").write_text(
        "We met on 1 May 2021 and 2 May 2021.\n\n-----Original Message-----\nFrom: Ann Lee\n"
        "Sent: 03/04/2021 10:15\nSubject: Roof\n\nIt leaked yesterday, as on 01/02/2021.\n"
    )
    annotate(f"thread.txt --dct 2021-06-01 --date-order {order} -o stored.jsonl")
    for stored in (Path("stored.jsonl").read_text(), annotate("stored.jsonl -f json").stdout):
        assert [time["value"] for time in json.loads(stored)["timexes"][-2:]] == days

import pytest
from typer.testing import CliRunner

from spacy_torder.cli.app import app

TIMEML = """<TimeML>
<DCT><TIMEX3 tid="t0" type="DATE" value="2020-03-04" functionInDocument="CREATION_TIME"/></DCT>
<TEXT>It <EVENT eid="e1" class="OCCURRENCE">snowed</EVENT>
<SIGNAL sid="s1">on</SIGNAL> <TIMEX3 tid="t1" type="DATE" value="2020-03-02">Monday</TIMEX3>.</TEXT>
<MAKEINSTANCE eventID="e1" eiid="ei1"/>
<TLINK lid="l1" timeID="t1" relatedToEventInstance="ei1" relType="INCLUDES"/>
<TLINK lid="l2" eventInstanceID="ei1" relatedToTime="t0" relType="BEFORE"/>
</TimeML>"""


def run(*arguments):
    return CliRunner().invoke(app, ["corpus", *map(str, arguments)], catch_exceptions=False)


def test_stats_of_a_folder(tmp_path):
    (tmp_path / "deep").mkdir()
    for name in ("a.tml", "deep/b.XML", "notes.txt"):
        (tmp_path / name).write_text(TIMEML)
    output = " ".join(run("stats", tmp_path).stdout.split())
    assert output.startswith("Documents: 2 Words: 8 Tags TIMEX3 4")
    assert "TIMEX3 types in the text DATE 2 100.0%" in output
    assert "Event-time TLINK types IS_INCLUDED 2 100.0%" in output
    assert "TLINK types BEFORE 2 50.0% INCLUDES 2 50.0%" in output


def test_check_gives_file_and_line(tmp_path):
    path = tmp_path / "a.tml"
    path.write_text(TIMEML)
    clean = run("check", path)
    assert (clean.exit_code, clean.stdout) == (0, "")
    path.write_text(TIMEML.replace("BEFORE", "AFTER"))
    faulty = run("check", path)
    assert faulty.exit_code == 1
    assert faulty.stdout.startswith(f"{path}:7: link-against-anchors: l2 (e1 AFTER t0) contradicts")


@pytest.mark.parametrize(("name", "message"), [(".", "holds no .tml"), ("gone", "no file or")])
def test_paths_without_a_corpus(tmp_path, name, message):
    with pytest.raises(ValueError, match=message):
        run("stats", tmp_path / name)

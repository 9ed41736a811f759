import pytest

from spacy_torder.papers.report import Paper, Workspace, write_report
from spacy_torder.scoring.tables import Table


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "report.md").write_text("<!-- table: scores -->\n\n")
    return Workspace(tmp_path, tmp_path / "work", tmp_path / "report.md")


def paper_of(**sections):
    return Paper(sections, lambda results: [Table("scores", ["Section", "F"], [*results.items()])])


def test_sections_run_one_at_a_time_and_only_once(workspace):
    runs = []
    paper = paper_of(a=lambda _: runs.append("a") or 1.0, b=lambda _: runs.append("b") or 2.0)
    write_report([paper], workspace, ["b"])
    write_report([paper], workspace)
    assert runs == ["b", "a"]
    assert "| a | 1.0 |\n| b | 2.0 |" in workspace.report.read_text("utf8")


def test_failed_section_is_not_taken_as_finished(workspace):
    with pytest.raises(ZeroDivisionError):
        write_report([paper_of(a=lambda _: 1 / 0)], workspace)
    assert not workspace.file("a").exists()


def test_unknown_section_lists_the_known(workspace):
    with pytest.raises(ValueError, match="no section 'z'. Choose from: a"):
        write_report([paper_of(a=lambda _: 1)], workspace, ["z"])

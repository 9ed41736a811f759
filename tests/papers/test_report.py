import pytest

from spacy_torder.papers.report import Paper, Table, Workspace, write_report


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path, tmp_path / "work", tmp_path / "docs" / "report.md")


def paper_of(**sections):
    def tables(results):
        return [Table("Scores", ["Section", "F"], list(results.items()))]

    return Paper("A paper", "About it.", sections, tables)


def test_table_as_markdown():
    table = Table("T", ["Name", "F", "Count"], [["a|b", 81.66, 1200], ["c", None, 3]], ["Why."])
    assert table.markdown().splitlines() == [
        "### T", "", "| Name | F | Count |", "| --- | --: | --: |",
        r"| a\|b | 81.7 | 1,200 |", "| c | – | 3 |", "", "Why.",
    ]  # fmt: skip


def test_ragged_table_is_refused():
    with pytest.raises(ValueError, match="needs 2 cells"):
        Table("T", ["a", "b"], [[1]]).markdown()


def test_sections_run_one_at_a_time_and_only_once(workspace):
    runs = []
    paper = paper_of(a=lambda _: runs.append("a") or 1.0, b=lambda _: runs.append("b") or 2.0)
    write_report([paper], workspace, ["b"])
    assert "Not measured yet: `a`." in workspace.report.read_text("utf8")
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

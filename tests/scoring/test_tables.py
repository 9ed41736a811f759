import pytest

from spacy_torder.scoring.tables import KEPT, Table, write_rows, write_tables

PAGE = """Before.

<!-- table: scores -->

| Name | F |
| --- | --- |
| a | 1.0 |
| ab | 2.0 |

After.
"""


@pytest.fixture
def page(tmp_path):
    (tmp_path / "page.md").write_text(PAGE)
    return tmp_path / "page.md"


def test_a_table_is_replaced_and_the_prose_stays(page):
    rows = [["a|b", 81.66, 1200], ["c", None, 3]]
    write_tables(page, [Table("scores", ["Name", "F", "Count"], rows)])
    assert page.read_text("utf8").splitlines()[4:] == [
        "| Name | F | Count |", "| --- | --- | --- |", r"| a\|b | 81.7 | 1,200 |", "| c | – | 3 |",
        "", "After.",
    ]  # fmt: skip


def test_an_unmeasured_cell_keeps_its_figure(page):
    write_tables(page, [Table("scores", ["Name", "F"], [["a", KEPT], ["ab", 3.0]])])
    assert page.read_text() == PAGE.replace("2.0", "3.0")


def test_a_row_is_found_by_its_whole_first_cell(page):
    write_rows(page, [["ab", 3.0], ["a", 4.0], ["a", KEPT]])
    assert page.read_text() == PAGE.replace("2.0", "3.0").replace("1.0", "4.0")
    with pytest.raises(ValueError, match="no row 'b'"):
        write_rows(page, [["b", 3.0]])


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (Table("scores", ["Name", "F"], [[1]]), "needs 2 cells"),
        (Table("scores", ["Name", "F"], [["a", KEPT]]), "new shape"),
        (Table("scores", ["Name", "P"], [["a", KEPT], ["ab", KEPT]]), "new shape"),
        (Table("other", ["Name"], []), "needs the line <!-- table: other -->"),
    ],
)
def test_a_table_that_does_not_fit_changes_nothing(page, table, message):
    with pytest.raises(ValueError, match=message):
        write_tables(page, [table])
    assert page.read_text() == PAGE

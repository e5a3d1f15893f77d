import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.errors import InputError
from ui.reports.spreadsheet import CUT, EXCEL_CELL, Sheet, csv_bytes, write_sheet, xlsx_bytes

LOOKS_LIKE_MORE = ["=1+1", "+1", "-5 °C", "@A1", " =A1", "{=A1}", "4.10", "mailto:a", "<r>a&b</r>"]


def csv_rows(sheet):
    return list(csv.reader(io.StringIO(csv_bytes(sheet).decode("utf-8-sig"), newline="")))


def xlsx_cells(sheet):
    return list(openpyxl.load_workbook(io.BytesIO(xlsx_bytes(sheet))).active.iter_rows())


def test_text_stays_text_in_a_workbook():
    _, *rows = xlsx_cells(Sheet("a/b: c", ["text"], [[text] for text in LOOKS_LIKE_MORE]))
    assert [(c.value, c.data_type, c.hyperlink) for (c,) in rows] == [
        (text, "s", None) for text in LOOKS_LIKE_MORE
    ]


def test_other_values_keep_their_type():
    _, row = xlsx_cells(Sheet("", "abcde", [[-2, 0.5, True, None, ("x", "应")]]))
    assert [cell.value for cell in row] == [-2, 0.5, True, None, "x; 应"]


def test_no_csv_text_can_start_a_formula():
    sheet = Sheet("", ["=a", "b", "c"], [["-5 °C", -5, "a = b"]])
    assert csv_rows(sheet) == [["'=a", "b", "c"], ["'-5 °C", "-5", "a = b"]]


@given(st.lists(st.text(st.characters(codec="utf-8")), min_size=2, max_size=2))
def test_csv_loses_nothing(cells):
    _, row = csv_rows(Sheet("", "ab", [cells]))
    assert all(read in (cell, f"'{cell}") for read, cell in zip(row, cells, strict=True))


def test_a_cell_that_excel_cannot_hold_says_that_it_is_cut():
    _, (cell,) = xlsx_cells(Sheet("", ["text"], [["x" * 40_000]]))
    assert len(cell.value) == EXCEL_CELL and cell.value.endswith(CUT)


def test_an_unknown_ending_writes_nothing(tmp_path):
    with pytest.raises(InputError, match=r"\.csv or \.xlsx"):
        write_sheet(tmp_path / "out.ods", Sheet("", ["a"], []))
    assert not list(tmp_path.iterdir())

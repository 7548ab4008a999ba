import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from tests.courses.reading import checkpoints
from wage.courses.model import Checkpoint, Course
from wage.courses.sheets.writing import as_sheet, example_course
from wage.csv_cells import escaped, unescaped

AWKWARD = Course(
    checkpoints=[
        Checkpoint(name="=1+1", lat=51.5, lng=-0.012, role="start", radius=12.125, points=0),
        Checkpoint(
            name="031",
            lat=51.501,
            lng=-0.000012,
            clue='Two lines,\n- and a "quote"; @home',
            question="'=What is the code?",
            answers=["0451"],
            hint="3/4",
            qr=True,
            code="12345678901234567",
        ),
        Checkpoint(
            name="Café 🌳", lat=51.5, lng=0, answers=["a|b"], choices=["c\\", "a|b", "-5"], attempts=2
        ),
        Checkpoint(name="Weir", lat=51.502, lng=-0.01, answers=["2,5"], tolerance=0.00001, code="ABCD"),
    ]
)


@pytest.mark.parametrize("course", [example_course(), AWKWARD], ids=["template", "awkward"])
@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_sheet_reads_back_the_same(course, format):
    assert checkpoints(as_sheet(course, format)) == course.checkpoints


def test_text_is_stored_as_text_in_a_workbook():
    sheet = load_workbook(io.BytesIO(as_sheet(AWKWARD, "xlsx"))).active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A2", "F3", "B2")] == [
        ("=1+1", "s"),
        ("0451", "s"),
        (51.5, "n"),
    ]
    assert sheet.column_dimensions["F"].number_format == "@"


def test_text_that_a_spreadsheet_would_run_or_retype_is_escaped_in_a_csv():
    first, second, *_ = csv.DictReader(io.StringIO(as_sheet(AWKWARD, "csv").decode("utf-8-sig")))
    assert (first["name"], first["lng"], second["answers"], second["hint"]) == (
        "'=1+1",
        "-0.012",
        "'0451",
        "'3/4",
    )


@given(st.text("'\"=-; \n01/a"))
def test_any_text_is_the_same_once_escaped_and_unescaped(text):
    assert unescaped(escaped(text)) == text

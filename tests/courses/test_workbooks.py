import io
import zipfile
from datetime import date, time

import pytest
from openpyxl.chart import BarChart, Reference

from tests.courses.reading import OAK, POND, checkpoints, read, saved, workbook
from wage.courses.files import read_courses
from wage.courses.report import CourseFileError

HEADINGS = ["name", "lat", "lng"]
ROWS = [HEADINGS, ["Oak", 51.5, -0.12], ["Pond", 51.501, -0.121]]
SHEET = "xl/worksheets/sheet1.xml"


def edited(book, old, new, part=SHEET):
    """The workbook with a change to its XML, for what openpyxl cannot write."""
    source, file = zipfile.ZipFile(io.BytesIO(saved(book))), io.BytesIO()
    assert old in source.read(part).decode()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            text = source.read(name).decode()
            archive.writestr(name, text.replace(old, new, 1) if name == part else text)
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "number_format", "answer"),
    [
        ("0451", "@", "0451"),
        (451, "0000", "0451"),
        (1887, "General", "1887"),
        (0.1 + 0.2, "General", "0.3"),
        (3.14159, "0.00", "3.14"),
        (2.5, "0", "3"),
        (1500, '#,##0 "m"', "1500"),
        (0.25, "0%", "25%"),
        (0.75, "# ?/?", "3/4"),
        (True, "General", "TRUE"),
        (time(10, 30), "h:mm", "10:30"),
    ],
)
def test_an_answer_is_what_the_spreadsheet_shows(value, number_format, answer):
    book = workbook([*HEADINGS, "answer"], ["Oak", 51.5, -0.12, value])
    book.active["D2"].number_format = number_format
    assert checkpoints(saved(book))[0].answers == [answer]


@pytest.mark.parametrize(
    ("number_format", "answer"),
    [("d mmmm yyyy", "4 March 1989"), ("dd\\.mm\\.yyyy;@", "04.03.1989"), ("mm-dd-yy", "1989-03-04")],
)
def test_an_answer_that_became_a_date_is_read_with_a_warning(number_format, answer):
    book = workbook([*HEADINGS, "answer"], ["Oak", 51.5, -0.12, date(1989, 3, 4)])
    book.active["D2"].number_format = number_format
    reading = read(saved(book))
    assert reading.course.checkpoints[0].answers == [answer]
    assert [(one.row, one.severity) for one in reading.problems] == [(2, "warning")]


def test_a_number_that_became_a_date_is_a_bad_row():
    (problem,) = read(
        saved(workbook([*HEADINGS, "radius"], ["Oak", 51.5, -0.12, date(2026, 5, 12)]))
    ).problems
    assert "turned into a date" in problem.message


def test_a_position_keeps_the_decimals_that_are_not_shown():
    book = workbook(*ROWS)
    book.active["B3"].number_format = "0.0"
    assert checkpoints(saved(book)) == [OAK, POND]


def test_a_merged_title_is_skipped_and_a_merged_cell_counts_for_each_of_its_rows():
    book = workbook(["Our trail"], [], [*HEADINGS, "points"], [*ROWS[1], 5], ROWS[2])
    book.active.merge_cells("A1:D1")
    book.active.merge_cells("D4:D5")
    assert [one.points for one in checkpoints(saved(book))] == [5, 5]


def test_a_formula_gives_its_saved_result_and_is_a_bad_row_without_one():
    book = workbook([*HEADINGS, "points"], [*ROWS[1], "=2*5"], [*ROWS[2], "=3*5"])
    reading = read(edited(book, "<f>2*5</f><v />", "<f>2*5</f><v>10</v>"))
    assert [one.points for one in reading.course.checkpoints] == [10]
    assert [(one.row, "no saved result" in one.message) for one in reading.problems] == [(3, True)]


def test_a_formula_whose_result_is_an_empty_text_is_an_empty_cell():
    book = workbook([*HEADINGS, "points"], [*ROWS[1], '=""'])
    assert checkpoints(edited(book, '<c r="D2">', '<c r="D2" t="str">')) == [OAK]


def test_a_position_may_be_the_link_of_a_formula():
    book = workbook(["name", "map"], ["Oak", '=HYPERLINK("geo:51.5,-0.12","Open")'])
    assert checkpoints(edited(book, "<v />", "<v>1</v>")) == [OAK]


def test_a_position_may_be_the_link_behind_a_cell():
    book = workbook(["name", "map"], ["Oak", "Open the map"])
    book.active["B2"].hyperlink = "https://maps.apple.com/?ll=51.5,-0.12"
    assert checkpoints(saved(book)) == [OAK]


def test_each_visible_sheet_with_positions_is_a_course():
    book = workbook(["Read me first"], ["Name", "Score"], ["Ann", 3])
    for title, rows in ("Short", ROWS[:2]), ("Old", ROWS), ("Long", ROWS):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book["Old"].sheet_state = "hidden"
    courses = [one.course for one in read_courses(saved(book))]
    assert [(one.name, one.checkpoints) for one in courses] == [("Short", [OAK]), ("Long", [OAK, POND])]


def test_a_pivot_table_is_ignored():
    cache = '<pivotCaches><pivotCache cacheId="1" xmlns:r="%s" r:id="rId9"/></pivotCaches></workbook>'
    cache %= "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    assert checkpoints(edited(workbook(*ROWS), "</workbook>", cache, "xl/workbook.xml")) == [OAK, POND]


def test_charts_and_formatting_far_below_the_rows_are_ignored():
    book = workbook(*ROWS)
    chart = BarChart()
    chart.add_data(Reference(book.active, 2, 1, 2, 3))
    book.active.add_chart(chart)
    book.create_chartsheet().add_chart(BarChart())
    book.active["XFD1048576"].number_format = "0.00"
    assert checkpoints(saved(book)) == [OAK, POND]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("<sheetData>", "<sheetData>" + " " * 9_000_000, "limit of 8 MiB"),
        (
            "</sheetData>",
            '</sheetData><mergeCells><mergeCell ref="A9:XFD99999"/></mergeCells>',
            "100,000 cells",
        ),
        ("<worksheet", '<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet', "entities"),
        ('r="A3"', 'r="A9999"', "limit of 5,000 rows"),
        ("<v>51.5</v>", "<v>five</v>", "damaged"),
    ],
    ids=lambda text: text[:20],
)
def test_a_workbook_past_a_limit_or_damaged_is_refused(old, new, cause):
    with pytest.raises(CourseFileError, match=cause):
        read(edited(workbook(*ROWS), old, new))


def test_a_workbook_that_is_cut_short_or_of_another_kind_is_explained():
    with pytest.raises(CourseFileError, match="cut short"):
        read(saved(workbook(*ROWS))[:2000])
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "<document-content/>")
    with pytest.raises(CourseFileError, match=r"ODS.*Save it as XLSX"):
        read(file.getvalue())

"""CSV, and rows pasted from a spreadsheet, which arrive with tabs between their cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from wage.courses.report import CourseFileError
from wage.courses.sheets.cells import MAX_COLUMNS, MAX_ROWS, TOO_MANY_COLUMNS, TOO_MANY_ROWS, Cell, Row, Sheet
from wage.courses.sheets.columns import MAX_ROWS_ABOVE_HEADINGS, likeness_to_a_course
from wage.csv_cells import unescaped
from wage.i18n import tr

MAX_TEXT_BYTES = 2 * 1024 * 1024

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)


def sheet_in(text: str) -> Sheet:
    # Excel saves each row that was ever formatted, which can be a million rows of bare separators.
    end = len(text.rstrip(f"{_SEPARATORS} \r\n"))
    text = (text[:end] + "".join(text[end : end + MAX_COLUMNS].splitlines()[:1])).replace("\0", "")
    if len(text) > MAX_TEXT_BYTES:
        raise CourseFileError(
            tr(
                "The file is larger than the limit of {size:g} MiB for a CSV file.",
                size=MAX_TEXT_BYTES / 2**20,
            )
        )
    # Excel does not show this line, so it is not counted as a row.
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() :]
    separator = max(_SEPARATORS if stated is None else stated[1], key=lambda one: _likeness(text, one))
    return Sheet("", list(_rows(text, separator)), separator)


def _likeness(text: str, separator: str) -> tuple[int, int]:
    """`csv.Sniffer` is misled by a title row and by decimal commas, so each separator is tried instead."""
    try:
        return likeness_to_a_course(list(islice(_rows(text, separator), MAX_ROWS_ABOVE_HEADINGS)))
    except CourseFileError:
        return 0, 1  # Above a separator that finds nothing, so that the user is told of the limit.


def _rows(text: str, separator: str) -> Iterator[Row]:
    number = 0
    try:
        records = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        for number, record in enumerate(records, start=1):
            if number > MAX_ROWS:
                raise CourseFileError(TOO_MANY_ROWS)
            if "".join(record[MAX_COLUMNS:]).strip():
                raise CourseFileError(TOO_MANY_COLUMNS)
            if "".join(record).strip():
                yield Row(number, [_cell(one, separator) for one in record[:MAX_COLUMNS]])
    except (csv.Error, ValueError):
        raise CourseFileError(
            tr(
                "A cell in row {row} is far too long, or has a quotation mark that is not closed, so it "
                "runs on into the next rows.",
                row=number + 1,
            )
        ) from None


def _cell(text: str, separator: str) -> Cell:
    _, _, later_lines = text.partition("\n")
    between = re.escape(separator)
    if later_lines and re.search(rf"{between}-?\d+[.,]\d+{between}-?\d+[.,]\d", later_lines):
        return Cell(text, fault="unclosed")
    return Cell(unescaped(text))

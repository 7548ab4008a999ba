"""The sheets of a file as courses: a checkpoint for each good row, and a problem for each bad one."""

import re
from collections.abc import Iterator

from wage.courses.model import MAX_CHECKPOINTS, Checkpoint, Course
from wage.courses.outliers import Located, without_outliers
from wage.courses.repeats import with_repeats_marked
from wage.courses.report import TOO_MANY_CHECKPOINTS, CourseFileError, Problem, Reading, excerpt, warning
from wage.courses.sheets.cells import Row, Sheet
from wage.courses.sheets.columns import Columns, columns_of
from wage.courses.sheets.positions import has_doubtful_letter
from wage.courses.sheets.rows import BadRow, checkpoint_in
from wage.courses.sheets.words import meaning

_CONTENT = ("name", "lat", "lng", "place", "clue", "question", "answers")
_UNIT = re.compile(r"[(\[]\D{1,20}[)\]]|\W{0,3}|°?[NEm]|deg(rees)?|met(er|re)s|pts|text", re.IGNORECASE)
_NEEDED = "It needs “lat” and “lng”, or “coordinates” for pasted coordinates or map links."
_TOO_WIDE = "It has more cells than there are headings."
_DOUBTFUL_LETTER = "O was read as east. If it means west, as in French or Spanish, change it to W."


def read_sheets(sheets: list[Sheet], file_name: str) -> list[Reading]:
    """A course for each sheet that has positions. Raises `CourseFileError` if none has."""
    laid_out = [(sheet, columns) for sheet in sheets if (columns := columns_of(sheet.rows))]
    headed = [
        (sheet, columns) for sheet, columns in laid_out if columns.has_headings and columns.has_positions
    ]
    usable = headed or [(sheet, columns) for sheet, columns in laid_out if columns.has_positions]
    if not usable:
        raise CourseFileError(_why_no_course(sheets, [columns for _, columns in laid_out]))
    filled = [(sheet, columns) for sheet, columns in usable if _checkpoint_rows(columns)]
    if not filled:
        raise CourseFileError("The sheet has headings, but no checkpoints below them.")
    return [
        _course(sheet, columns, sheet.name if len(filled) > 1 else file_name) for sheet, columns in filled
    ]


def _why_no_course(sheets: list[Sheet], headed: list[Columns]) -> str:
    if not any(sheet.rows for sheet in sheets):
        return "The sheet is empty."
    if not headed:
        return f"No row of headings was found, such as “name, lat, lng”, and no positions. {_NEEDED}"
    missing = next(
        (name for name, other in (("lat", "lng"), ("lng", "lat")) if other in headed[0].indexes), None
    )
    what = {"lat": "latitude", "lng": "longitude", None: "the positions"}[missing]
    found = ", ".join(map(excerpt, list(headed[0].headings.values())[:20]))
    return f"The sheet has no column for {what}: its headings are {found}. {_NEEDED}"


def _checkpoint_rows(columns: Columns) -> list[Row]:
    """Not a row of units under the headings, a total at the end, or a row with only filled-down values."""
    rows = [row for row in columns.body if not all(columns.cell(row, name).is_empty for name in _CONTENT)]
    if rows and all(_UNIT.fullmatch(cell.shown.strip()) and not cell.fault for cell in rows[0].cells):
        del rows[0]
    if rows and meaning("totals", columns.cell(rows[-1], "name").shown):
        del rows[-1]
    return rows


def _course(sheet: Sheet, columns: Columns, name: str) -> Reading:
    rows = _checkpoint_rows(columns)
    if len(rows) > MAX_CHECKPOINTS:
        raise CourseFileError(TOO_MANY_CHECKPOINTS)
    found: list[Located] = []
    problems = list(columns.problems)
    # Some programs end every row but the headings with a separator.
    usual_width = max(columns.width, min(len(row.cells) for row in rows))
    for number, row in enumerate(rows, start=1):
        try:
            _check_width(row, columns, sheet.separator)
            checkpoint = checkpoint_in(row, columns, f"Checkpoint {number}")
        except BadRow as reason:
            problems.append(Problem(_sentence(str(reason), columns.cell(row, "name").shown), row.number))
        else:
            problems += (warning(doubt, row.number) for doubt in _doubts(checkpoint, row, columns))
            if sheet.separator not in (None, "\t") and len(row.cells) > usual_width:
                problems.append(warning(f"{_TOO_WIDE} Check that each value is in its column.", row.number))
            found.append((checkpoint, row.number))
    if any(has_doubtful_letter(columns.cell(row, "lng"), columns.cell(row, "place")) for row in rows):
        problems.append(warning(_DOUBTFUL_LETTER))
    checkpoints, far = without_outliers(found)
    problems = sorted(problems + far, key=lambda problem: problem.row or 0)
    return Reading(
        Course(name=name, checkpoints=with_repeats_marked(checkpoints)), problems, columns.as_understood()
    )


def _sentence(reason: str, name: str) -> str:
    if name.strip() and reason.startswith("It "):
        reason = excerpt(name) + reason.removeprefix("It")
    return reason if reason.endswith("?") else f"{reason}."


def _check_width(row: Row, columns: Columns, separator: str | None) -> None:
    """In a file that was typed by hand, a comma inside a cell moves the later cells to the right."""
    if separator in (None, "\t") or not (extra := row.cells[columns.width :]):
        return
    has_split_number = all(re.fullmatch(r"-?\d+", columns.cell(row, name).shown) for name in ("lat", "lng"))
    if has_split_number or not all(cell.is_empty for cell in extra):
        raise BadRow(f"{_TOO_WIDE} Put quotes round any cell that has a “{separator}”")


def _doubts(checkpoint: Checkpoint, row: Row, columns: Columns) -> Iterator[str]:
    if "name" in columns.indexes and columns.cell(row, "name").is_empty:
        yield f"It has no name, so it is called {excerpt(checkpoint.name)}."
    for name in "name", "answers", "choices":
        for cell in columns.cells(row, name):
            if cell.is_date and not re.fullmatch(r"[\d:]+", cell.shown):
                yield (
                    f"The spreadsheet stores {excerpt(cell.shown)} as a date, and it is read as shown here. "
                    "To keep what was typed, format the cell as text and type it again."
                )

"""The sheets of a file as courses: a checkpoint for each good row, and a problem for each bad one."""

import re
from collections.abc import Iterator

from wage.courses.model import MAX_CHECKPOINTS, Checkpoint, Course
from wage.courses.outliers import Located, without_outliers
from wage.courses.repeats import with_repeats_marked
from wage.courses.report import TOO_MANY_CHECKPOINTS, CourseFileError, Problem, Reading, excerpt, warning
from wage.courses.sheets.cells import BadRow, Cell, Row, Sheet
from wage.courses.sheets.columns import Columns, columns_of
from wage.courses.sheets.positions import letter_o_in
from wage.courses.sheets.rows import checkpoint_in, subject_for
from wage.courses.sheets.words import meaning
from wage.i18n import joined, tr, translate

_CONTENT = ("name", "lat", "lng", "place", "clue", "question", "answers")
_UNIT = re.compile(r"[(\[]\D{1,20}[)\]]|\W{0,3}|°?[NEO]", re.IGNORECASE)
_TOO_WIDE = tr("It has more cells than there are headings. Check that each value is in its column.")
_NEEDED = tr("It needs “lat” and “lng”, or “coordinates” for pasted coordinates or map links.")


def read_sheets(sheets: list[Sheet], file_name: str, language: str) -> list[Reading]:
    """A course for each sheet that has positions. Raises `CourseFileError` if none has."""
    laid_out = [(sheet, columns) for sheet in sheets if (columns := columns_of(sheet.rows, language))]
    headed = [
        (sheet, columns) for sheet, columns in laid_out if columns.has_headings and columns.has_positions
    ]
    usable = headed or [(sheet, columns) for sheet, columns in laid_out if columns.has_positions]
    if not usable:
        raise CourseFileError(_why_no_course(sheets, [columns for _, columns in laid_out]))
    filled = [(sheet, columns) for sheet, columns in usable if _checkpoint_rows(columns)]
    if not filled:
        raise CourseFileError(tr("The sheet has headings, but no checkpoints below them."))
    return [
        _course(sheet, columns, sheet.name if len(filled) > 1 else file_name, language)
        for sheet, columns in filled
    ]


def _why_no_course(sheets: list[Sheet], headed: list[Columns]) -> str:
    if not any(sheet.rows for sheet in sheets):
        return tr("The sheet is empty.")
    if not headed:
        return joined(
            [tr("No row of headings was found, such as “name, lat, lng”, and no positions."), _NEEDED]
        )
    found = joined(map(excerpt, list(headed[0].headings.values())[:20]), ", ")
    if "lng" in headed[0].indexes:
        cause = tr("The sheet has no column for latitude: its headings are {headings}.", headings=found)
    elif "lat" in headed[0].indexes:
        cause = tr("The sheet has no column for longitude: its headings are {headings}.", headings=found)
    else:
        cause = tr("The sheet has no column for the positions: its headings are {headings}.", headings=found)
    return joined([cause, _NEEDED])


def _checkpoint_rows(columns: Columns) -> list[Row]:
    """Not a row of units under the headings, a total at the end, or a row with only filled-down values."""
    rows = [row for row in columns.body if not all(columns.cell(row, name).is_empty for name in _CONTENT)]
    if rows and all(map(_is_unit, rows[0].cells)):
        del rows[0]
    if rows and meaning("totals", columns.cell(rows[-1], "name").shown):
        del rows[-1]
    return rows


def _is_unit(cell: Cell) -> bool:
    return not cell.fault and bool(_UNIT.fullmatch(cell.shown.strip()) or meaning("units", cell.shown))


def _course(sheet: Sheet, columns: Columns, name: str, language: str) -> Reading:
    rows = _checkpoint_rows(columns)
    if len(rows) > MAX_CHECKPOINTS:
        raise CourseFileError(TOO_MANY_CHECKPOINTS)
    found: list[Located] = []
    problems = list(columns.problems)
    # Some programs end every row but the headings with a separator.
    usual_width = max(columns.width, min(len(row.cells) for row in rows))
    letter_o = letter_o_in(rows, columns, language)
    for number, row in enumerate(rows, start=1):
        default_name = translate(tr("Checkpoint {number}", number=number), language)
        try:
            _check_width(row, columns, sheet.separator)
            checkpoint = checkpoint_in(row, columns, default_name, letter_o.means)
        except BadRow as reason:
            problems.append(Problem(str(reason), row.number))
        else:
            problems += (warning(doubt, row.number) for doubt in _doubts(checkpoint, row, columns))
            if sheet.separator not in (None, "\t") and len(row.cells) > usual_width:
                problems.append(warning(_TOO_WIDE, row.number))
            found.append((checkpoint, row.number))
    if letter_o.warning:
        problems.append(warning(letter_o.warning))
    checkpoints, far = without_outliers(found)
    problems = sorted(problems + far, key=lambda problem: problem.row or 0)
    return Reading(
        Course(name=name, checkpoints=with_repeats_marked(checkpoints)), problems, columns.as_understood()
    )


def _check_width(row: Row, columns: Columns, separator: str | None) -> None:
    """In a file that was typed by hand, a comma inside a cell moves the later cells to the right."""
    if separator in (None, "\t") or not (extra := row.cells[columns.width :]):
        return
    has_split_number = all(re.fullmatch(r"-?\d+", columns.cell(row, name).shown) for name in ("lat", "lng"))
    if has_split_number or not all(cell.is_empty for cell in extra):
        raise BadRow(
            tr(
                "{row} has more cells than there are headings. "
                "Put quotes round any cell that has a “{separator}”.",
                row=subject_for(row, columns),
                separator=separator,
            )
        )


def _doubts(checkpoint: Checkpoint, row: Row, columns: Columns) -> Iterator[str]:
    if "name" in columns.indexes and columns.cell(row, "name").is_empty:
        yield tr("It has no name, so it is called {name}.", name=excerpt(checkpoint.name))
    for name in "name", "answers", "choices":
        for cell in columns.cells(row, name):
            if cell.is_date and not re.fullmatch(r"[\d:]+", cell.shown):
                yield (
                    tr(
                        "The spreadsheet stores {shown} as a date, and it is read as shown here. "
                        "To keep what was typed, format the cell as text and type it again.",
                        shown=excerpt(cell.shown),
                    )
                )

"""A course as a sheet that reads back the same, and the template, which is an example course."""

import csv
import io
import re
from typing import Literal

from wage.courses.model import Checkpoint, Course
from wage.courses.sheets.columns import FIELDS
from wage.courses.sheets.words import heading_for
from wage.csv_cells import escaped
from wage.typed_text import without_controls

SheetFormat = Literal["xlsx", "csv"]
MEDIA_TYPES: dict[SheetFormat, str] = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}

TEMPLATE = Course(
    checkpoints=[
        Checkpoint(
            name="Old oak",
            lat=51.50732,
            lng=-0.16574,
            clue="Older than the gate",
            question="What year is on the plaque?",
            answers=["1887"],
            hint="Look low",
            points=10,
        ),
        Checkpoint(
            name="Weather vane",
            lat=51.50811,
            lng=-0.16402,
            question="Which bird is it?",
            answers=["Crow"],
            choices=["Owl", "Crow", "Swan"],
            attempts=1,
            points=20,
        ),
        Checkpoint(
            name="Footbridge",
            lat=51.50695,
            lng=-0.16311,
            question="How long is it, in metres?",
            answers=["12.5"],
            tolerance=1,
            radius=25,
        ),
        Checkpoint(name="Bandstand", lat=51.50604, lng=-0.16498, question="Show us your band", photo=True),
    ]
)

_HELP = {
    "name": "What the checkpoint is called. Only a name and a position are needed.",
    "lat": "Degrees north, such as 51.5073. Or paste both numbers, or a map link, here and leave lng empty.",
    "lng": "Degrees east. West is negative.",
    "clue": "Shown on the way there.",
    "question": "Asked on arrival. With no question, getting there is enough.",
    "answers": "Put | between answers that are all right. Case, accents and punctuation do not matter.",
    "choices": "For multiple choice, with | between them. The answer is one of them.",
    "tolerance": "For a number: how far off an answer may be.",
    "hint": "Shown to a team that asks for it.",
    "points": "What the checkpoint is worth. Empty is the game's usual amount.",
    "radius": "How near players must come, in metres. Empty is the game's usual distance.",
    "attempts": "How many tries a team has. Empty is any number.",
    "photo": "yes if the answer is a photograph, which you judge.",
    "qr": "yes if scanning a printed code there will do.",
}
_NUMBERS = ("lat", "lng", "tolerance", "points", "radius", "attempts")
_WIDE = ("name", "clue", "question", "answers", "choices", "hint")

Value = str | float | None


def as_sheet(course: Course, format: SheetFormat) -> bytes:
    """It has the columns of the template, and any other that the course uses."""
    rows = [{name: _value(one, name) for name in FIELDS} for one in course.checkpoints]
    fields = [name for name in FIELDS if name in _HELP or any(row[name] is not None for row in rows)]
    table = [[row[name] for name in fields] for row in rows]
    return _xlsx(fields, table) if format == "xlsx" else _csv(fields, table)


def _value(checkpoint: Checkpoint, name: str) -> Value:
    value = getattr(checkpoint, name)
    if isinstance(value, bool):
        return "yes" if value else None
    if isinstance(value, list):
        # The spaces keep a backslash at the end of one part from escaping the sign after it.
        between = " | " if any(part.endswith("\\") for part in value) else "|"
        value = between.join(" ".join(part.split()).replace("|", "\\|") for part in value)
    if isinstance(value, str):
        return None if (name, value) == ("role", "control") else without_controls(value) or None
    return None if value is None else float(value)


def _csv(fields: list[str], table: list[list[Value]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(heading_for, fields))
    writer.writerows([_csv_cell(value) for value in row] for row in table)
    # Without a byte order mark Excel reads the file in the local code page.
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(value: Value) -> str:
    if not isinstance(value, float):
        return escaped(value or "")
    # With exactly three decimals, it could be taken for thousands.
    return re.sub(r"^[1-9]\d{0,2}\.\d{3}$", r"\g<0>0", f"{value:.10f}".rstrip("0").rstrip("."))


def _xlsx(fields: list[str], table: list[list[Value]]) -> bytes:
    # Imported here because it takes 200 ms, and most runs of `wage` write no workbook.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Course", "B2"
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for column, name in enumerate(fields, start=1):
        # The whole column is text, so that 0451 and 3/4 also stay as typed in the rows that are added.
        number_format = "General" if name in _NUMBERS else "@"
        whole = sheet.column_dimensions[get_column_letter(column)]
        whole.width, whole.number_format, whole.alignment = (
            28 if name in _WIDE else 12,
            number_format,
            wrapped,
        )
        sheet.cell(1, column, heading_for(name)).font = bold
        for number, row in enumerate(table, start=2):
            cell = sheet.cell(number, column, row[column - 1])
            cell.number_format, cell.alignment = number_format, wrapped
            if isinstance(cell.value, str):
                cell.data_type = "s"  # openpyxl would store a text that begins with = as a formula.
    guide = book.create_sheet("Help")
    guide.column_dimensions["A"].width, guide.column_dimensions["B"].width = 12, 100
    for number, (name, meaning) in enumerate(_HELP.items(), start=1):
        guide.cell(number, 1, heading_for(name)).font = bold
        guide.cell(number, 2, meaning)
    book.save(file := io.BytesIO())
    return file.getvalue()

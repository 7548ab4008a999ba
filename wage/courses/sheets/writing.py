"""A course as a sheet that reads back the same, and the template, which is an example course."""

import csv
import io
import re
from typing import Literal

from wage.courses.model import Checkpoint, Course
from wage.courses.sheets.columns import FIELDS
from wage.courses.sheets.words import word_for
from wage.csv_cells import escaped
from wage.i18n import ENGLISH, tr, translate, translate_all, trc
from wage.typed_text import without_controls

SheetFormat = Literal["xlsx", "csv"]
MEDIA_TYPES: dict[SheetFormat, str] = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}


def example_course(language: str = ENGLISH) -> Course:
    """What the template holds."""
    crow = tr("Crow")
    checkpoints = [
        {
            "name": tr("Old oak"),
            "lat": 51.50732,
            "lng": -0.16574,
            "clue": tr("Older than the gate"),
            "question": tr("What year is on the plaque?"),
            "answers": ["1887"],
            "hint": tr("Look low"),
            "points": 10,
        },
        {
            "name": tr("Weather vane"),
            "lat": 51.50811,
            "lng": -0.16402,
            "question": tr("Which bird is it?"),
            "answers": [crow],
            "choices": [tr("Owl"), crow, tr("Swan")],
            "attempts": 1,
            "points": 20,
        },
        {
            "name": tr("Footbridge"),
            "lat": 51.50695,
            "lng": -0.16311,
            "question": tr("How long is it, in metres?"),
            "answers": ["12.5"],
            "tolerance": 1,
            "radius": 25,
        },
        {
            "name": tr("Bandstand"),
            "lat": 51.50604,
            "lng": -0.16498,
            "question": tr("Show us your band"),
            "photo": True,
        },
    ]
    return Course.model_validate({"checkpoints": translate_all(checkpoints, language)})


_HELP = {
    "name": tr("What the checkpoint is called. Only a name and a position are needed."),
    "lat": tr(
        "Degrees north, such as 51.5073. Or paste both numbers, or a map link, here and leave lng empty."
    ),
    "lng": tr("Degrees east. West is negative."),
    "clue": tr("Shown on the way there."),
    "question": tr("Asked on arrival. With no question, getting there is enough."),
    "answers": tr("Put | between answers that are all right. Case, accents and punctuation do not matter."),
    "choices": tr("For multiple choice, with | between them. The answer is one of them."),
    "tolerance": tr("For a number: how far off an answer may be."),
    "hint": tr("Shown to a team that asks for it."),
    "points": tr("What the checkpoint is worth. Empty is the game's usual amount."),
    "radius": tr("How near players must come, in metres. Empty is the game's usual distance."),
    "attempts": tr("How many tries a team has. Empty is any number."),
    "photo": tr("yes if the answer is a photograph, which you judge."),
    "qr": tr("yes if scanning a printed code there will do."),
}
_NUMBERS = ("lat", "lng", "tolerance", "points", "radius", "attempts")
_WIDE = ("name", "clue", "question", "answers", "choices", "hint")

Value = str | float | None


def as_sheet(course: Course, format: SheetFormat, language: str = ENGLISH) -> bytes:
    """It has the columns of the template, and any other that the course uses."""
    rows = [{name: _value(one, name, language) for name in FIELDS} for one in course.checkpoints]
    fields = [name for name in FIELDS if name in _HELP or any(row[name] is not None for row in rows)]
    table = [[row[name] for name in fields] for row in rows]
    return _xlsx(fields, table, language) if format == "xlsx" else _csv(fields, table, language)


def _value(checkpoint: Checkpoint, name: str, language: str) -> Value:
    value = getattr(checkpoint, name)
    if isinstance(value, bool):
        return word_for("yes_no", "yes", language) if value else None
    if isinstance(value, list):
        # The spaces keep a backslash at the end of one part from escaping the sign after it.
        between = " | " if any(part.endswith("\\") for part in value) else "|"
        value = between.join(" ".join(part.split()).replace("|", "\\|") for part in value)
    if name == "role":
        return None if value == "control" else word_for("roles", value, language)
    if isinstance(value, str):
        return without_controls(value) or None
    return None if value is None else float(value)


def _csv(fields: list[str], table: list[list[Value]], language: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(word_for("headings", name, language) for name in fields)
    writer.writerows([_csv_cell(value) for value in row] for row in table)
    # Without a byte order mark Excel reads the file in the local code page.
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(value: Value) -> str:
    if not isinstance(value, float):
        return escaped(value or "")
    # With exactly three decimals, it could be taken for thousands.
    return re.sub(r"^[1-9]\d{0,2}\.\d{3}$", r"\g<0>0", f"{value:.10f}".rstrip("0").rstrip("."))


def _xlsx(fields: list[str], table: list[list[Value]], language: str) -> bytes:
    # Imported here because it takes 200 ms, and most runs of `wage` write no workbook.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = translate(trc("a sheet's tab", "Course"), language), "B2"
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for column, name in enumerate(fields, start=1):
        # The whole column is text, so that 0451 and 3/4 also stay as typed in the rows that are added.
        number_format = "General" if name in _NUMBERS else "@"
        whole = sheet.column_dimensions[get_column_letter(column)]
        whole.width, whole.number_format, whole.alignment = (
            28 if name in _WIDE else 14,
            number_format,
            wrapped,
        )
        sheet.cell(1, column, word_for("headings", name, language)).font = bold
        for number, row in enumerate(table, start=2):
            cell = sheet.cell(number, column, row[column - 1])
            cell.number_format, cell.alignment = number_format, wrapped
            if isinstance(cell.value, str):
                cell.data_type = "s"  # openpyxl would store a text that begins with = as a formula.
    guide = book.create_sheet(translate(trc("a sheet's tab", "Help"), language))
    guide.column_dimensions["A"].width, guide.column_dimensions["B"].width = 14, 120
    for number, (name, meaning) in enumerate(_HELP.items(), start=1):
        guide.cell(number, 1, word_for("headings", name, language)).font = bold
        guide.cell(number, 2, translate(meaning, language))
    book.save(file := io.BytesIO())
    return file.getvalue()

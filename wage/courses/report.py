"""What reading a course file gives: each course, what is wrong with it, and how its columns were taken."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wage.courses.model import MAX_CHECKPOINTS, Course
from wage.i18n import tr
from wage.i18n.errors import TranslatableError
from wage.typed_text import without_controls

USE_A_COURSE_FORMAT = tr("Use a CSV, XLSX, KML, KMZ, GPX or IOF XML file.")
TOO_MANY_CHECKPOINTS = tr(
    "There are more than the limit of {limit} checkpoints in one course.", limit=MAX_CHECKPOINTS
)


class CourseFileError(TranslatableError):
    """Why a whole file cannot be used, in a message for the user."""


class Problem(NamedTuple):
    message: str
    row: int | None = None
    """As a spreadsheet numbers it."""
    severity: Literal["error", "warning"] = "error"
    """After an error, a checkpoint is missing from the course."""

    def __str__(self) -> str:
        return tr("Row {row}: {problem}", row=self.row, problem=self.message) if self.row else self.message


class Column(NamedTuple):
    heading: str
    field: str | None
    """None if the column is not read."""


@dataclass
class Reading:
    """One course of a file. It holds the good checkpoints, and may be empty."""

    course: Course
    problems: list[Problem] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    has_overlay: bool = False
    """The file also has a picture of a map."""


def warning(message: str, row: int | None = None) -> Problem:
    return Problem(message, row, "warning")


def excerpt(text: str) -> str:
    """The start of a user's text, in quotes and on one line."""
    line = without_controls(" ".join(text[:200].split()))
    return tr("“{text}”", text=f"{line[:60]}…" if len(line) > 60 else line)

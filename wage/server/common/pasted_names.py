"""Reading a class list that was typed, or pasted from a spreadsheet."""

import csv
import io
import re
from dataclasses import dataclass, field

from wage.typed_text import comparison_key, is_blank, is_longer, one_line, without_controls

MAX_NAMES = 500
MAX_CHARACTERS = 100_000

_MAX_TITLE_ROWS = 5
_CODE_FENCE = re.compile(r"```\w*")  # A list that is copied from a chat comes with it.
_TEAM_WORDS = "team|group|patrol|house|table|gruppe|groupe|grupo|équipe|equipo"
_HEADINGS = {
    "first": re.compile(r"(first|given|preferred|fore) ?name|first|vorname|prénom"),
    "last": re.compile(r"(last|family|sur) ?name|last|nachname|apellidos?"),
    "name": re.compile(r"((full|student|pupil|player|child|scout|runner)('?s)? ?)(name)?|names?|nom|nombre"),
    "team": re.compile(rf"({_TEAM_WORDS})s?( ?(name|number|no\.?|#))?"),
}

Row = tuple[int, list[str]]


@dataclass
class PastedNames:
    names: list[tuple[str, str | None]] = field(default_factory=list)
    """Each with the name of their team."""
    problems: list[tuple[int, str]] = field(default_factory=list)
    """Each with the number of its row, which is left out of `names`."""
    is_guess: bool = False
    """There are several columns and no headings, so the last may be a team or a surname."""


def read_names(text: str, name_characters: int, last_is_team: bool | None = None) -> PastedNames:
    """Under headings, only the name and team columns are read. Without any, all but the team is the name."""
    rows, found = _rows(text), PastedNames()
    if headed := _under_headings(rows):
        rows, name_columns, team_column = headed
    else:
        name_columns, team_column = _filled_columns(rows), None
        found.is_guess = len(name_columns) > 1
        if found.is_guess:
            last = [_cell(cells, name_columns[-1]) for _, cells in rows]
            if _looks_like_teams(last) if last_is_team is None else last_is_team:
                team_column = name_columns.pop()
    first_rows: dict[str, int] = {}
    spellings: dict[str, str] = {}
    for number, cells in rows:
        name = one_line(" ".join(_cell(cells, column) for column in name_columns))
        team = _cell(cells, team_column)
        if len(found.names) == MAX_NAMES:
            found.problems.append((number, f"A list takes at most {MAX_NAMES} names."))
            break
        if is_blank(name):
            found.problems += [(number, "It has a team but no name.")] if team else []
        elif long := next((one for one in (name, team) if is_longer(one, name_characters)), None):
            found.problems.append((number, f"“{long[:60]}” has more than {name_characters} characters."))
        elif (first := first_rows.setdefault(comparison_key(name), number)) != number:
            found.problems.append(
                (number, f"{name} is on row {first} too. Add an initial to tell them apart.")
            )
        else:
            team = f"Team {team}" if team.isdecimal() else team
            found.names.append((name, spellings.setdefault(comparison_key(team), team) or None))
    return found


def _rows(text: str) -> list[Row]:
    """Cells end at tabs, or else at semicolons or commas, whichever more lines have."""
    lines = io.StringIO(text.replace("\0", ""), newline="").readlines()
    lines = ["\n" if _CODE_FENCE.fullmatch(line.strip()) else line for line in lines]
    typed = max(",;", key=lambda mark: sum(mark in line for line in lines if "\t" not in line))
    first = _cleaned(next((line for line in lines if line.strip()), ""))
    is_mostly_typed = sum(typed in line and "\t" not in line for line in lines) > text.count("\t")
    if "\t" not in text and _HEADINGS["name"].fullmatch(comparison_key(first)):
        rows = _split(lines, "\t")  # One column, whose names may be written "Lee, Ada".
    elif "\t" in text and (
        is_mostly_typed or (typed in first and _under_headings([(1, first.split(typed))]))
    ):
        rows = [_split([line], _delimiter_of(line, typed))[0] for line in lines]
    else:
        rows = _split(lines, "\t" if "\t" in text else typed)
    return [(number, cells) for number, cells in enumerate(rows, start=1) if any(cells)]


def _delimiter_of(line: str, typed: str) -> str:
    """A tab in a typed list is a stray one, or is in a spreadsheet's row, whose name may be "Lee, Ada"."""
    return "\t" if typed not in line or "\t" in line.partition(typed)[2].strip() else typed


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    return [
        [*map(_cleaned, cells)] for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    ]


def _cleaned(cell: str) -> str:
    return one_line(without_controls(one_line(cell)))


def _under_headings(rows: list[Row]) -> tuple[list[Row], list[int], int | None] | None:
    """The rows below the headings, the columns of the name, and that of the team."""
    for index, (_, cells) in enumerate(rows[: _MAX_TITLE_ROWS + 1]):
        columns: dict[str, int] = {}
        for column, cell in enumerate(cells):
            for meaning, pattern in _HEADINGS.items():
                if pattern.fullmatch(comparison_key(cell).replace("_", " ").strip(" :*")):
                    columns.setdefault(meaning, column)
        # Beside a first name, "Name" is the surname.
        parts = [columns.get("first"), columns.get("last", columns.get("name"))]
        if "first" not in columns and "name" in columns:
            parts = [columns["name"], columns.get("last")]
        if name_columns := [column for column in parts if column is not None]:
            return rows[index + 1 :], name_columns, columns.get("team")
    return None


def _filled_columns(rows: list[Row]) -> list[int]:
    """Without a first column that only numbers the rows."""
    columns = sorted({column for _, cells in rows for column, cell in enumerate(cells) if cell})
    is_numbered = len(columns) > 1 and all(_cell(c, columns[0]).rstrip(".").isdecimal() for _, c in rows)
    return columns[1:] if is_numbered else columns


def _looks_like_teams(column: list[str]) -> bool:
    """A team's name repeats or has a number in it. Surnames seldom do either."""
    cells = [comparison_key(cell) for cell in column if cell]
    is_labelled = all(re.search(rf"\d|\b({_TEAM_WORDS})\b", cell) for cell in cells)
    return is_labelled or len(cells) < 6 or len(set(cells)) <= 0.75 * len(cells)


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""

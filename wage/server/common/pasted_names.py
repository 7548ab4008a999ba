"""Reading a class list that was typed, or pasted from a spreadsheet."""

import csv
import io
import re
from dataclasses import dataclass, field

from wage.courses.sheets.words import languages_of, meanings
from wage.i18n import ENGLISH, tr, translate
from wage.typed_text import comparison_key, is_blank, is_longer, one_line, without_controls

MAX_NAMES = 500
MAX_CHARACTERS = 100_000

_MAX_TITLE_ROWS = 5
_NOTE = re.compile(r"\([^()]*\)")
_CODE_FENCE = re.compile(r"```\w*")  # A list that is copied from a chat comes with it.

Row = tuple[int, list[str]]


@dataclass
class PastedNames:
    names: list[tuple[str, str | None]] = field(default_factory=list)
    """Each with the name of their team."""
    problems: list[tuple[int, str]] = field(default_factory=list)
    """Each with the number of its row, which is left out of `names`."""
    is_guess: bool = False
    """There are several columns and no headings, so the last may be a team or a surname."""


def read_names(
    text: str, name_characters: int, last_is_team: bool | None = None, language: str = ENGLISH
) -> PastedNames:
    """Under headings, only the name and team columns are read. Without any, all but the team is the name.

    Headings may be in any language. `language` is for the name of a team that has only a number.
    """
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
            found.problems.append((number, tr("A list takes at most {limit} names.", limit=MAX_NAMES)))
            break
        if is_blank(name):
            found.problems += [(number, tr("It has a team but no name."))] if team else []
        elif long := next((one for one in (name, team) if is_longer(one, name_characters)), None):
            found.problems.append(
                (
                    number,
                    tr("“{name}” has more than {limit} characters.", name=long[:60], limit=name_characters),
                )
            )
        elif (first := first_rows.setdefault(comparison_key(name), number)) != number:
            found.problems.append(
                (
                    number,
                    tr(
                        "{name} is on row {row} too. Add an initial to tell them apart.", name=name, row=first
                    ),
                )
            )
        else:
            team = translate(tr("Team {number}", number=team), language) if team.isdecimal() else team
            found.names.append((name, spellings.setdefault(comparison_key(team), team) or None))
    return found


def _rows(text: str) -> list[Row]:
    """Cells end at tabs, or else at semicolons or commas, whichever more lines have."""
    lines = io.StringIO(text.replace("\0", ""), newline="").readlines()
    lines = ["\n" if _CODE_FENCE.fullmatch(line.strip()) else line for line in lines]
    typed = max(",;", key=lambda mark: sum(mark in line for line in lines if "\t" not in line))
    first = _cleaned(next((line for line in lines if line.strip()), ""))
    is_mostly_typed = sum(typed in line and "\t" not in line for line in lines) > text.count("\t")
    if "\t" not in text and typed not in first and _under_headings([(1, [first])]):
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
        columns = _columns_named_by(cells)
        # Beside a first name, "Name" is the surname.
        first, last = columns.get("first"), columns.get("last")
        if first is None:
            first = columns.get("name")
        elif last is None:
            last = columns.get("name")
        parts = [first, columns.get("infix"), last, columns.get("second_last")]
        if name_columns := [column for column in parts if column is not None]:
            return rows[index + 1 :], name_columns, columns.get("team")
    return None


def _columns_named_by(cells: list[str]) -> dict[str, int]:
    """For each meaning, the column with the best word for it: "Team" before "Group", which may be a class."""
    headings = [_NOTE.sub("", cell) for cell in cells]
    languages = languages_of("class_list", headings)
    found = [
        (rank, column, meant)
        for column, heading in enumerate(headings)
        for meant, rank in meanings("class_list", heading, languages).items()
    ]
    return {meant: column for _, column, meant in sorted(found, reverse=True)}


def _filled_columns(rows: list[Row]) -> list[int]:
    """Without a first column that only numbers the rows."""
    columns = sorted({column for _, cells in rows for column, cell in enumerate(cells) if cell})
    is_numbered = len(columns) > 1 and all(_cell(c, columns[0]).rstrip(".").isdecimal() for _, c in rows)
    return columns[1:] if is_numbered else columns


def _looks_like_teams(column: list[str]) -> bool:
    """A team's name repeats or has a number in it. Surnames seldom do either."""
    cells = [comparison_key(cell) for cell in column if cell]
    is_labelled = all(map(_is_labelled_as_team, cells))
    return is_labelled or len(cells) < 6 or len(set(cells)) <= 0.75 * len(cells)


def _is_labelled_as_team(cell: str) -> bool:
    words = re.findall(r"\w+", cell)
    return re.search(r"\d", cell) is not None or any("team" in meanings("class_list", one) for one in words)


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""

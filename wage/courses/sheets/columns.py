"""Finding a sheet's row of headings, and which column holds which field."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from wage.courses.report import Column, Problem, excerpt, warning
from wage.courses.sheets.cells import Cell, Row
from wage.courses.sheets.coordinates import angle_in, position_in
from wage.courses.sheets.words import languages_of, meaning, meanings, nearest_heading, word_for
from wage.geo.files.features import clean_name
from wage.i18n import joined, tr

MAX_ROWS_ABOVE_HEADINGS = 30

FIELDS = (
    *(
        "name",
        "lat",
        "lng",
        "clue",
        "question",
        "answers",
        "choices",
        "tolerance",
        "hint",
        "points",
        "radius",
    ),
    *("attempts", "photo", "qr", "code", "role", "picture"),
)
"""In the order of the template."""

_LISTS = ("answers", "choices")
_NOTE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_IN = re.compile(r"\b(?:in|en)\s", re.IGNORECASE)
_MEASURED = ("lat", "lng", "place", "radius", "tolerance")
_NUMBERED = re.compile(r"(.*?)\W*(?:\d{1,2}|\b[A-La-l])\W*")
_ROWS_TO_SAMPLE = 10


class _Heading(NamedTuple):
    text: str
    word: str
    """What was looked up: the text without any note, unit or number."""
    ranks: dict[str, int]
    """The fields that it may be, as `meanings` gives them."""
    note: str = ""
    is_numbered: bool = False
    """One of several columns that make a list, such as "Choice 2" or "B"."""


@dataclass
class Columns:
    """How a sheet is laid out."""

    body: list[Row]
    width: int
    """How many cells the row of headings has."""
    has_headings: bool = True
    indexes: dict[str, list[int]] = field(default_factory=dict)
    """By field. Only answers and choices have more than one column."""
    headings: dict[int, str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    """By field, what its heading has in brackets, such as a unit."""
    problems: list[Problem] = field(default_factory=list)
    languages: frozenset[str] = frozenset()
    """What the headings are in, or may be in."""

    @property
    def has_positions(self) -> bool:
        return "place" in self.indexes or {"lat", "lng"} <= self.indexes.keys()

    def cells(self, row: Row, name: str) -> list[Cell]:
        return [row.cell(index) for index in self.indexes.get(name, [])]

    def cell(self, row: Row, name: str) -> Cell:
        return next(iter(self.cells(row, name)), Cell())

    def quoted_heading(self, name: str) -> str:
        heading = self.headings[self.indexes[name][0]]
        return excerpt(heading) if self.has_headings else tr("“{text}”", text=heading)

    def as_understood(self) -> list[Column]:
        fields = {index: name for name, indexes in self.indexes.items() for index in indexes}
        return [Column(heading, fields.get(index)) for index, heading in sorted(self.headings.items())]


def columns_of(rows: list[Row], language: str) -> Columns | None:
    """None if the rows have neither headings nor positions. `language` is the host's."""
    count, at = _heading_row(rows)
    return _by_headings(rows[at], rows[at + 1 :]) if count else _by_order(rows, language)


def likeness_to_a_course(rows: list[Row]) -> tuple[int, int]:
    """For comparing two ways to cut a text into cells: the known headings, then the rows with a position."""
    return _heading_row(rows)[0], 2 * sum(_position_at(row) is not None for row in rows[:_ROWS_TO_SAMPLE])


def _heading_row(rows: list[Row]) -> tuple[int, int]:
    """How many fields the likeliest row names, and its index. It is above the first row with a position."""
    best = 0, 0
    for at, row in enumerate(rows[:MAX_ROWS_ABOVE_HEADINGS]):
        if best[0] > 1 and _position_at(row):
            break
        headings = [_heading(cell) for cell in row.cells if not cell.is_empty]
        named = {name for one in headings if not one.is_numbered for name in list(one.ranks)[-1:]}
        if len(named) > best[0] and (len(headings) > 1 or named == {"place"}) and not _position_at(row):
            best = len(named), at
    return best


def _heading(cell: Cell, languages: Collection[str] = ()) -> _Heading:
    text = clean_name(cell.shown, "")
    bare, notes = _NOTE.sub(" ", text).strip(), _NOTE.findall(text)
    note = _IN.sub("", notes[-1]).strip(" °").lower() if notes else ""
    if ranks := meanings("headings", bare, languages):
        return _Heading(text, bare, ranks, note)
    # A unit or a point of the compass may follow without brackets, as in "Rayon en mètres".
    for gap in re.finditer(r"[\s/_,]+", bare):
        word, rest = bare[: gap.start()], _IN.sub("", bare[gap.end() :]).lower()
        if meaning("units", rest) or meaning("compass", rest):
            ranks = meanings("headings", word, languages)
            if ranks := {name: rank for name, rank in ranks.items() if name in _MEASURED}:
                return _Heading(text, word, ranks, rest)
    if numbered := _NUMBERED.fullmatch(bare):
        word = numbered[1]
        ranks = meanings("headings", word, languages) if word else {"choices": 0} if bare.isalpha() else {}
        return _Heading(
            text, word, {name: rank for name, rank in ranks.items() if name in _LISTS}, note, True
        )
    return _Heading(text, bare, {})


def _by_headings(top: Row, below: list[Row]) -> Columns:
    filled = {index: cell for index, cell in enumerate(top.cells) if not cell.is_empty}
    languages = languages_of("headings", (_heading(cell).word for cell in filled.values()))
    headings = {index: _heading(cell, languages) for index, cell in filled.items()}
    # The headings may be repeated, for a second page or by a merge over two rows.
    body = [
        row
        for row in below
        if sum(row.cell(i).shown == top.cells[i].shown for i in headings) < max(2, len(headings) / 2)
    ]
    columns = Columns(body, len(top.cells), headings={index: one.text for index, one in headings.items()})
    columns.languages, free = languages, dict(headings)

    def candidates(name: str) -> list[int]:
        return sorted((i for i, one in free.items() if name in one.ranks), key=lambda i: free[i].ranks[name])

    def take(name: str, indexes: list[int]) -> None:
        if indexes:
            columns.indexes[name] = indexes
            columns.notes[name] = free[indexes[0]].note if indexes[0] in free else ""
        for index in indexes:
            free.pop(index, None)

    for name in "lat", "lng":
        take(name, candidates(name)[:1])
    # "Location" may hold names or positions, and pasted links may stand under any heading or none.
    unknown = [
        i
        for i in range(max((len(row.cells) for row in body), default=0))
        if not (i in headings and headings[i].ranks)
    ]
    possible = candidates("place") + ([] if columns.has_positions else unknown)
    take("place", [i for i in possible if _holds_positions(body, i)][:1])
    if not columns.has_positions:
        take("place", [i for i in candidates("place") if "name" not in free[i].ranks][:1])
    if not candidates("choices"):
        take("choices", _choices_among({index: free[index] for index in sorted(candidates("answers"))}))
    # "Hinweis" or "Pista" is the clue, or the hint if another column is the clue.
    if len(candidates("clue")) > 1:
        take("hint", candidates("hint")[:1])
    for name in FIELDS:
        if name not in columns.indexes:
            take(name, sorted(candidates(name)) if name in _LISTS else candidates(name)[:1])
    for index, heading in free.items():
        if any(not row.cell(index).is_empty for row in body) and (why := _why_unread(heading, columns)):
            columns.problems.append(
                warning(
                    joined([tr("The column {heading} is not read.", heading=excerpt(heading.text)), why]),
                    top.number,
                )
            )
    return columns


def _choices_among(answers: dict[int, _Heading]) -> list[int]:
    """Beside "Correct answer", "Answer 1" and "Answer 2" are choices. Beside "Answer", "Answer 2" is not."""
    numbered = [index for index, heading in answers.items() if heading.is_numbered]
    if 1 < len(numbered) < len(answers) and re.search(r"(\D1|\bA)\W*$", answers[numbered[0]].text.upper()):
        return numbered
    return []


def _why_unread(heading: _Heading, columns: Columns) -> str | None:
    """Only for a column that was probably meant to be read."""
    if twin := next((name for name in heading.ranks if name not in ("name", "place")), None):
        return tr("{heading} is read instead.", heading=columns.quoted_heading(twin))
    near = None if heading.ranks else nearest_heading(heading.text)
    if near and (meant := meaning("headings", near, columns.languages)) and meant not in columns.indexes:
        language = min(languages_of("headings", [near]))
        return tr("Did you mean “{heading}”?", heading=word_for("headings", meant, language))
    return None


def _by_order(rows: list[Row], language: str) -> Columns | None:
    """Rows that were copied without their headings are in the order of the template."""
    start = next((at for at, row in enumerate(rows[:_ROWS_TO_SAMPLE]) if _position_at(row)), None)
    if start is None or (position := _position_at(rows[start])) is None:
        return None
    width = max(len(row.cells) for row in rows)
    first = min(position.values())
    order = {"name": first - 1} if first else {"name": len(position)}
    if first:
        order |= {name: max(position.values()) + 1 + offset for offset, name in enumerate(FIELDS[3:])}
    columns = Columns(rows, width, has_headings=False)
    columns.headings = {index: tr("Column {letter}", letter=_letters(index)) for index in range(width)}
    columns.indexes = {
        name: [at] for name, at in sorted((order | position).items(), key=lambda one: one[1]) if at < width
    }
    if width > len(position) + 1:
        taken = ", ".join(word_for("headings", name, language) for name in columns.indexes)
        columns.problems.append(
            warning(tr("There are no headings, so the columns were taken as: {headings}.", headings=taken))
        )
    return columns


def _position_at(row: Row) -> dict[str, int] | None:
    """Where in the row's first cells there is something that can only be a position."""
    cells = row.cells[:10]
    for index, cell in enumerate(cells):
        if _is_position(cell):
            return {"place": index}
        pair = cells[index : index + 2]
        if len(pair) == 2 and all(
            re.search(r"\d[.,]\d|°", one.shown[:40]) and angle_in(one.shown) for one in pair
        ):
            return {"lat": index, "lng": index + 1}
    return None


def _holds_positions(rows: list[Row], index: int) -> bool:
    filled = [cell for row in rows if not (cell := row.cell(index)).is_empty]
    return any(map(_is_position, filled[:_ROWS_TO_SAMPLE]))


def _is_position(cell: Cell) -> bool:
    return position_in(cell.link or cell.shown) is not None


def _letters(index: int) -> str:
    return ("" if index < 26 else ascii_uppercase[index // 26 - 1]) + ascii_uppercase[index % 26]

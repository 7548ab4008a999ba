"""Results as CSV: a row for each player of each game, or for each run of a course."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from wage.csv_cells import escape_formula
from wage.engine.state.scalars import format_duration
from wage.i18n import ENGLISH, joined, tr, translate
from wage.results.models import CourseResults, PlayerResult, Results, RunResult

_COLUMNS = "game title name companions team bot won rank score distance_m played actions events note"
_RUN_COLUMNS = "game title rank name members run counts status score penalty time checkpoints"
_MAX_CELL_CHARACTERS = 32_000  # Excel spills anything over 32,767 into the next row


def as_csv(games: Iterable[Results], language: str = ENGLISH) -> bytes:
    """Its column names, and the cells that hold a fixed word such as `yes`, are English for programs."""
    rows = (_row(results, player) for results in games for player in results.players)
    return _file([_COLUMNS.split(), *rows], language)


def as_splits_csv(games: Iterable[tuple[Results, CourseResults]], language: str = ENGLISH) -> bytes:
    return _file(_split_rows(games), language)


def _file(rows: Iterable[Sequence[object]], language: str) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_escape_formula(cell, language) for cell in row] for row in rows)
    # Without a byte order mark Excel reads the file in the local code page.
    return text.getvalue().encode("utf-8-sig")


def _split_rows(games: Iterable[tuple[Results, CourseResults]]) -> Iterator[Sequence[object]]:
    """A game on another course than the one before it gets an empty row and headings of its own."""
    headings: list[str] = []
    for results, course in games:
        names = [f"{number}. {name}" for number, name in enumerate(course.checkpoints, start=1)]
        own = [*_RUN_COLUMNS.split(), *names, *(f"{name} leg" for name in names)]
        if course.kind == "score":
            own += [f"{name} points" for name in names]
        if own != headings:
            yield from ([], own) if headings else (own,)
            headings = own
        yield from (_run_row(results, course, run) for run in course.runs)


def _run_row(results: Results, course: CourseResults, run: RunResult) -> list[object]:
    return [
        results.ordinal or results.game_number,
        tr("{game} (provisional)", game=results.name) if results.provisional else results.name,
        run.rank,
        run.name,
        ", ".join(run.members),
        run.number,
        "yes" if run.counts else "no",
        run.status,
        _duration(run.score) if course.kind == "line" and run.score is not None else run.score,
        run.penalty or None,
        None if run.time_ms is None else _duration(run.time_ms),
        sum(split is not None for split in run.splits),
        *(split and _duration(split.at_ms) for split in run.splits),
        *(split and _duration(split.leg_ms) for split in run.splits),
        *(split and split.points for split in run.splits if course.kind == "score"),
    ]


def _row(results: Results, player: PlayerResult) -> list[object]:
    is_time = results.scoring["format"] == "time"
    return [
        results.ordinal or results.game_number,
        results.name,
        player.name,
        ", ".join(player.companions),
        results.team_name(player),
        "yes" if player.is_bot else "no",
        "yes" if player.won else "no",
        player.rank,
        _duration(player.score) if is_time and player.score is not None else player.score,
        player.distance_meters,
        _duration(player.played_ms),
        joined((joined([label, str(count)], ": ") for label, count in player.actions.items()), ", "),
        joined((joined([format_duration(event.elapsed_ms), event.text]) for event in player.events), " | "),
        _note(results, player),
    ]


def _note(results: Results, player: PlayerResult) -> str:
    notes = [
        "discarded" if results.discarded else None,
        "provisional" if results.provisional else None,
        None if player.standing == "playing" else player.standing,
        results.flaw.message if results.flaw else None,
    ]
    return joined(filter(None, notes), " | ")


def _duration(ms: float) -> str:
    """H:MM:SS. Without the hours, a spreadsheet would take 4:30 for half past four."""
    minutes, seconds = divmod(abs(int(ms)) // 1000, 60)
    return f"{'-' * (ms < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _escape_formula(cell: object, language: str) -> object:
    """Escapes a cell so that a spreadsheet does not run it as a formula."""
    return escape_formula(translate(cell, language)[:_MAX_CELL_CHARACTERS]) if isinstance(cell, str) else cell

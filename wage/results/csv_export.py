"""Results as CSV: a row for each player of each game."""

import csv
import io
from collections.abc import Iterable

from wage.csv_cells import escape_formula
from wage.engine.state.scalars import format_duration
from wage.results.models import PlayerResult, Results

_COLUMNS = "game title name companions team bot won rank score distance_m played actions events note"
_MAX_CELL_CHARACTERS = 32_000  # Excel spills anything over 32,767 into the next row


def as_csv(games: Iterable[Results]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS.split())
    for results in games:
        writer.writerows(map(_escape_formula, _row(results, player)) for player in results.players)
    # Without a byte order mark Excel reads the file in the local code page.
    return text.getvalue().encode("utf-8-sig")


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
        ", ".join(f"{label}: {count}" for label, count in player.actions.items()),
        " | ".join(f"{format_duration(event.elapsed_ms)} {event.text}" for event in player.events),
        _note(results, player),
    ]


def _note(results: Results, player: PlayerResult) -> str:
    notes = [
        "discarded" if results.discarded else None,
        None if player.standing == "playing" else player.standing,
        results.flaw.message if results.flaw else None,
    ]
    return " | ".join(filter(None, notes))


def _duration(ms: float) -> str:
    """H:MM:SS. Without the hours, a spreadsheet would take 4:30 for half past four."""
    minutes, seconds = divmod(abs(int(ms)) // 1000, 60)
    return f"{'-' * (ms < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _escape_formula(cell: object) -> object:
    """Escapes a cell so that a spreadsheet does not run it as a formula."""
    return escape_formula(cell[:_MAX_CELL_CHARACTERS]) if isinstance(cell, str) else cell

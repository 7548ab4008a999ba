"""The numbers that change with each fix, taken out of the host's `players` and put in one list."""

from collections.abc import Mapping
from typing import Any

from wage.engine.views.split_view import UNITS_PER_DEGREE

_COLUMNS = 7
_NO_HEADING = -1


def with_table(snapshot: Mapping[str, Any], now_ms: int) -> dict[str, Any]:
    """A `position` or a `lastFix` stays in its player only if it is null."""
    players, table = [dict(player) for player in snapshot["players"]], list[int]()
    for player in players:
        north, east = _units(player.pop("position")) if player["position"] else (0, 0)
        table += north, east, player.pop("heading", _NO_HEADING)
        if player["lastFix"]:
            fix_north, fix_east = _units(fix := player.pop("lastFix"))
            accuracy = round(fix["accuracyMeters"] * 100)
            table += fix_north - north, fix_east - east, accuracy, now_ms - fix["ageMs"]
        else:
            table += 0, 0, 0, 0
    return {**snapshot, "players": players, "table": table, "nowMs": now_ms}


def without_table(keys: Mapping[str, Any]) -> dict[str, Any]:
    snapshot = dict(keys)
    table, now_ms = snapshot.pop("table"), snapshot.pop("nowMs")
    rows = (table[at : at + _COLUMNS] for at in range(0, len(table), _COLUMNS))
    snapshot["players"] = [
        _numbers_of(row, now_ms) | one for one, row in zip(keys["players"], rows, strict=True)
    ]
    return snapshot


def _numbers_of(row: list[int], now_ms: int) -> dict[str, Any]:
    north, east, heading, fix_north, fix_east, accuracy, at_ms = row
    fix = _position(north + fix_north, east + fix_east)
    return {
        "position": _position(north, east),
        "lastFix": {**fix, "accuracyMeters": accuracy / 100, "ageMs": now_ms - at_ms},
        **({} if heading == _NO_HEADING else {"heading": heading}),
    }


def _units(position: Mapping[str, float]) -> tuple[int, int]:
    return round(position["lat"] * UNITS_PER_DEGREE), round(position["lng"] * UNITS_PER_DEGREE)


def _position(north: int, east: int) -> dict[str, float]:
    return {"lat": north / UNITS_PER_DEGREE, "lng": east / UNITS_PER_DEGREE}

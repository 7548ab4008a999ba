"""A snapshot in three parts, each of which is one object for as many viewers and moments as possible.

So whoever compares two snapshots can skip a part by identity, and can encode its changes once for all.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wage.engine.wire.common import LatLng

UNITS_PER_DEGREE = 1e7
"""Every position in a snapshot is a whole number of these, each about a centimetre."""

Look = Mapping[str, Any]
"""A `SeenPlayer` without its position, and with `atMs` for its `ageMs`, so that it seldom changes."""
Row = tuple[Look, int, int]
"""A player on the map: their look, and their latitude and longitude in units."""
Rows = Mapping[int, Row]
"""By the players' numbers. The viewer's own row, if they have a position, is among them."""


class NearestRows(Mapping[int, Row]):
    """Some of a crowd's rows. Each viewer has their own selection, of one table that all share."""

    __slots__ = ("numbers", "table")

    def __init__(self, table: Rows, numbers: frozenset[int]) -> None:
        self.table, self.numbers = table, numbers

    def __getitem__(self, number: int) -> Row:
        if number not in self.numbers:
            raise KeyError(number)
        return self.table[number]

    def __iter__(self) -> Iterator[int]:
        return iter(self.numbers)

    def __len__(self) -> int:
        return len(self.numbers)


class SplitView(NamedTuple):
    """No part may be changed. The two mappings have no key in common.

    Its countdowns are deadlines, and a zone that is moved or resized has an `outline` for its `shape`.
    """

    common: Mapping[str, Any]
    """The keys that every viewer has alike."""
    rows: Rows | None
    """Stands for `players`, and for `you.position`, which is null in `own`. With None, `own` has both."""
    own: Mapping[str, Any]
    """Any `ownScore` in it stands for the last entry of `scoreboard`."""


def joined(view: SplitView) -> dict[str, Any]:
    """The parts in one mapping. Its `players` are in join order."""
    snapshot = {**view.common, **view.own}
    if own_score := snapshot.pop("ownScore", None):
        snapshot["scoreboard"] = [*snapshot["scoreboard"], own_score]
    if view.rows is None:
        return snapshot
    players = {row[0]["id"]: _seen(row, snapshot["elapsedMs"]) for _, row in sorted(view.rows.items())}
    own = players.pop(snapshot["you"]["id"], None)
    you = {**snapshot["you"], "position": own and own["position"]}
    return {**snapshot, "you": you, "players": list(players.values())}


def _seen(row: Row, elapsed_ms: int) -> dict[str, Any]:
    look, north, east = row
    position: LatLng = {"lat": north / UNITS_PER_DEGREE, "lng": east / UNITS_PER_DEGREE}
    seen = {**look, "position": position}
    if "atMs" in seen:
        seen["ageMs"] = elapsed_ms - seen.pop("atMs")
    return seen

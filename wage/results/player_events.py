"""The log's lines that each player's results list."""

from collections.abc import Iterable

from msgspec import Raw, Struct, msgpack

from wage.i18n.storing import pack, unpack

MAX_EVENTS = 50
_SPARE_EVENTS = 14  # A player's lines are pruned in batches of this many.


class Line(Struct, frozen=True, array_like=True):
    elapsed_ms: int
    text: str
    is_main: bool


_decode_without_parts = msgpack.Decoder(tuple[Line, Raw]).decode


class PlayerEvents:
    """At most `MAX_EVENTS` for each player. Main lines are kept first, and later ones before earlier.

    Lines are held encoded, in tuples, so that the saved states of a game share them.
    """

    def __init__(self, lines: Iterable[tuple[str, tuple[bytes, ...]]] = ()) -> None:
        self.lines = dict(lines)
        """By player id."""

    def add(self, line: Line, player_ids: Iterable[str]) -> None:
        encoded = pack(line)
        for id in player_ids:
            lines = (*self.lines.get(id, ()), encoded)
            self.lines[id] = _best(lines) if len(lines) > MAX_EVENTS + _SPARE_EVENTS else lines

    def of(self, player_id: str) -> list[Line]:
        """In order of game time."""
        return [unpack(line, Line) for line in _best(self.lines.get(player_id, ()))]


def _best(encoded: tuple[bytes, ...]) -> tuple[bytes, ...]:
    lines = map(_decode_without_parts, encoded)
    ranks = [(line.is_main, line.elapsed_ms, index) for index, (line, _) in enumerate(lines)]
    best = sorted(rank[1:] for rank in sorted(ranks)[-MAX_EVENTS:])
    return tuple(encoded[index] for _, index in best)

"""The deltas of `wage.changes.2`. The changes of a part that viewers share are found and encoded once."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from typing import Any

from msgspec import Raw

from wage.engine.views.deadlines import with_countdowns
from wage.engine.views.outlines import shape_of
from wage.engine.views.split_view import NearestRows, Row, Rows, SplitView, joined
from wage.i18n import ENGLISH
from wage.server.protocol.compact_delta import CompactEncoder
from wage.server.protocol.delta import KEYS, ROWS, Change, DeltaEncoder, apply_delta
from wage.server.protocol.host_table import without_table
from wage.server.protocol.messages import msgpack_in

_PLAYERS = KEYS.index("players")
SENT_AS_CHANGES = "setup", "roster", "group", "evening"
# A move between these, in units, is shorter as one negative number: 7 bits for the row, and 12 for each way.
_MIN_PACKED, _MAX_PACKED = 200, 2048
_NO_ROW: Row = ({}, 0, 0)


def unsplit(snapshot: Mapping[str, Any]) -> SplitView:
    return SplitView({}, None, snapshot)


class SplitEncoder(CompactEncoder):
    """Use one for all the snapshots of a moment that are in one language.

    Its caches are keyed by `id()`, and each entry holds its objects so that their ids cannot be reused.
    """

    def __init__(self, language: str = ENGLISH) -> None:
        super().__init__()
        self._encode = msgpack_in(language).encode
        self._latest: tuple[SplitView, SplitView, Change, bytes] | None = None
        self._common: dict[tuple[int, int], tuple[object, object, Change | None]] = {}
        self._arrivals: dict[int, tuple[Row, tuple[Any, ...]]] = {}
        self._crowds: dict[
            tuple[int, int], tuple[Rows, Rows, dict[int, tuple[Any, ...]], frozenset[int]]
        ] = {}
        self._rows: dict[int, tuple[Row, Row, tuple[Any, ...]]] = {}
        self._resent: dict[tuple[int, int], tuple[object, object, bytes]] = {}

    @cached_property
    def first_version(self) -> DeltaEncoder:
        """For the sockets that use `wage.changes`."""
        return DeltaEncoder()

    def changes_message(self, type: str, old: object, new: object) -> bytes:
        """Stands for a message of that type whose content is `new`, where the last one's was `old`."""
        if (known := self._resent.get(key := (id(old), id(new)))) is None:
            edits = self.between({type: old}, {type: new})
            message = self._encode({"type": "changes", "of": type, "edits": edits})
            known = self._resent[key] = old, new, message
        return known[2]

    def message(self, old: SplitView, new: SplitView) -> bytes:
        """The edits from one to the other, as msgpack."""
        latest = self._latest
        if not (
            latest
            and old.rows is latest[0].rows
            and new.rows is latest[1].rows
            and old.common is latest[0].common
            and new.common is latest[1].common
        ):
            rows = self._rows_change(old.rows, new.rows)
            if (common := self._common_change(old.common, new.common)) is None or (old.rows is None) != (
                new.rows is None
            ):
                edits = self.between({**old.common, **old.own}, {**new.common, **new.own})
                return self._encode([*edits, *rows])
            shared = [*common, *rows]
            latest = self._latest = old, new, shared, self._encode(shared)
        if old.own is new.own or not (own := self.between(old.own, new.own)):
            return latest[3]
        return self._encode(latest[2] + own)

    def _common_change(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> Change | None:
        """None if a key has moved between the common part and the viewer's own."""
        if (known := self._common.get(key := (id(old), id(new)))) is None:
            edits = self.between(old, new) if old.keys() == new.keys() else None
            known = self._common[key] = old, new, edits
        return known[2]

    def _rows_change(self, old: Rows | None, new: Rows | None) -> Change:
        if new is None or old is new:
            return []
        change = (
            self._nearest_change(old, new)
            if isinstance(old, NearestRows) and isinstance(new, NearestRows)
            else self._table_change(old, new)
        )
        return [_PLAYERS, Raw(self._encode(change))] if len(change) > 1 or old is None else []

    def _nearest_change(self, old: NearestRows, new: NearestRows) -> Change:
        """Each row of the crowd is compared once, and each viewer takes the results for their own."""
        if (known := self._crowds.get(key := (id(old.table), id(new.table)))) is None:
            before = old.table.get
            changed = {
                number: self._row_change(number, earlier, row)
                for number, row in new.table.items()
                if (earlier := before(number, row)) is not row
            }
            known = self._crowds[key] = old.table, new.table, changed, frozenset(changed)
        stayed = old.numbers & new.numbers
        change: Change = [ROWS, *chain.from_iterable(map(known[2].__getitem__, stayed & known[3]))]
        for number in old.numbers ^ new.numbers:
            change += self._arrival(number, new.table[number]) if number in new.numbers else (number, None)
        return change

    def _arrival(self, number: int, row: Row) -> tuple[Any, ...]:
        if (known := self._arrivals.get(id(row))) is None:
            known = self._arrivals[id(row)] = row, self._row_change(number, _NO_ROW, row)
        return known[1]

    def _table_change(self, old: Rows | None, new: Rows) -> Change:
        change: Change = [ROWS]
        before, known = (old or {}).get, self._rows
        for number, row in new.items():
            if (earlier := before(number)) is None:
                change += self._arrival(number, row)
            elif earlier is not row:
                seen = known.get(id(row))
                if seen is None or seen[0] is not earlier:
                    seen = known[id(row)] = earlier, row, self._row_change(number, earlier, row)
                change += seen[2]
        for number in old.keys() - new.keys() if old else ():
            change += number, None
        return change

    def _row_change(self, number: int, old: Row, new: Row) -> tuple[Any, ...]:
        north, east = new[1] - old[1], new[2] - old[2]
        if old[0] is not new[0] and (edits := self.between(old[0], new[0])):
            return number, edits, north, east
        if _MIN_PACKED**2 < north * north + east * east < _MAX_PACKED**2 and number < 128:
            return (~(number << 24 | north + _MAX_PACKED << 12 | east + _MAX_PACKED),)
        return (number, north, east) if north or east else ()


class SplitDecoder:
    """Rebuilds one socket's snapshots, as a client does."""

    def __init__(self, snapshot: Mapping[str, Any]) -> None:
        """Begin with a whole snapshot, from a `welcome` or a `world`."""
        self._keys = dict(snapshot)
        self._rows: dict[int, Row] | None = None

    def apply(self, edits: Change) -> dict[str, Any]:
        for name, change in zip(edits[::2], edits[1::2], strict=True):
            if name == _PLAYERS and change[0] == ROWS:
                self._rows = _with_changes(self._rows or {}, change[1:])
            else:
                self._keys = apply_delta(self._keys, [name, change])
                if name == _PLAYERS:
                    self._rows = None
        return _expanded(joined(SplitView({}, self._rows, self._keys)))


def _expanded(snapshot: dict[str, Any]) -> dict[str, Any]:
    if "endsAtMs" in snapshot:
        snapshot["remainingMs"] = snapshot.pop("endsAtMs") - snapshot["elapsedMs"]
    for key in ("you", "round"):
        if snapshot.get(key):
            snapshot[key] = with_countdowns(snapshot[key], snapshot["elapsedMs"])
    if "zones" in snapshot:
        snapshot["zones"] = list(map(_with_shape, snapshot["zones"]))
    return without_table(snapshot) if "table" in snapshot else snapshot


def _with_shape(zone: dict[str, Any]) -> dict[str, Any]:
    look = dict(zone)
    if outline := look.pop("outline", None):
        look["shape"] = shape_of(outline)
    return look


def is_toast(array: Change) -> bool:
    """Any other message that is an array is a snapshot's edits."""
    return bool(array) and isinstance(array[0], int) and array[0] < 0


class MessageDecoder:
    """Turns all that one socket is sent into the messages that `wage.msgpack` would have sent."""

    def __init__(self) -> None:
        self._snapshots = SplitDecoder({})
        self._latest: dict[str, Any] = {}

    def expand(self, message: dict[str, Any] | Change) -> dict[str, Any]:
        if isinstance(message, list):
            if is_toast(message):
                return {
                    "type": "event",
                    "number": ~message[0],
                    "event": {"type": "toast", "text": message[1]},
                }
            return {"type": "world", "world": self._snapshots.apply(message)}
        if message["type"] == "changes":
            self._latest = apply_delta(self._latest, message["edits"])
            return {"type": message["of"], message["of"]: self._latest[message["of"]]}
        if message["type"] in ("welcome", "world"):
            self._snapshots = SplitDecoder(message["world"])
        for type in SENT_AS_CHANGES:
            if message["type"] in ("welcome", type) and type in message:
                self._latest[type] = message[type]
        return message


def _with_changes(old: Rows, items: Change) -> dict[int, Row]:
    rows, parts = dict(old), iter(items)
    for number in parts:
        if number < 0:
            number, by_north, by_east = ~number >> 24, ~number >> 12 & 4095, ~number & 4095
            look, north, east = rows[number]
            rows[number] = look, north + by_north - _MAX_PACKED, east + by_east - _MAX_PACKED
            continue
        look, north, east = rows.pop(number, _NO_ROW)
        if (part := next(parts)) is not None:
            if isinstance(part, list):
                look, part = apply_delta(look, part), next(parts)
            rows[number] = look, north + part, east + next(parts)
    return rows

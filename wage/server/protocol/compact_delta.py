"""The shorter changes that only `wage.changes.2` has: for lists, for floats, and with more keys numbered."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from msgspec import msgpack

from wage.i18n import in_english
from wage.server.protocol import differences
from wage.server.protocol.delta import (
    DIFFERENCES,
    EDIT,
    KEYS,
    SPLICE,
    TENTHS,
    WHOLE,
    Change,
    DeltaEncoder,
)

_MAX_TENTHS = 65_535  # Any more take as many bytes as the float.
_encode = msgpack.Encoder(enc_hook=in_english).encode


class CompactEncoder(DeltaEncoder):
    _numbers = dict(zip(KEYS, count()))

    def _float_change(self, new: float) -> Change | float:
        is_short = 0 < new * 10 <= _MAX_TENTHS and round(new * 10) / 10 == new
        return [TENTHS, round(new * 10)] if is_short else new

    def _new_list_change(self, old: Sequence[Any], new: Sequence[Any]) -> Change:
        whole = [WHOLE, new]
        if not new:
            return whole
        if old and type(new[0]) is int and {*map(type, old), *map(type, new)} == {int}:
            change = [DIFFERENCES, differences.pack(old, new)]
        else:
            change = self._splice(old, new)
        return change if len(_encode(change)) < len(_encode(whole)) else whole

    def _splice(self, old: Sequence[Any], new: Sequence[Any]) -> Change:
        """Each new entry is paired with an old one that is equal, or else has its `id`, or else is near it.

        A newcomer to a list is mostly like its neighbour, so its edits are shorter than it is.
        """
        before = list(map(_encode, old))
        places = dict(zip(before, count()))
        places_by_id: dict[str, int] | None = None
        change: Change = [SPLICE]
        run_end, added = -1, None
        for index, encoded in enumerate(map(_encode, new)):
            if 0 <= run_end < len(old) and before[run_end] == encoded:
                change[-1] += 1
                run_end += 1
                continue
            if (place := places.get(encoded)) is not None:
                change += place, 1
                run_end, added = place + 1, None
                continue
            entry, run_end, place = new[index], -1, max(0, min(index, len(old) - 1))
            if type(entry) is dict and type(id := entry.get("id")) is str:
                places_by_id = _places_by_id(old) if places_by_id is None else places_by_id
                place = places_by_id.get(id, place)
            edit = self._entry_change(old[place] if old else {}, entry)
            if edit and len(_encode(edit)) < len(encoded):
                change += place, edit
                added = None
            elif added is None:
                change.append(added := [entry])
            else:
                added.append(entry)
        return change

    def _entry_change(self, old: object, new: object) -> Change | None:
        if type(old) is dict and type(new) is dict:
            return [EDIT, *self.between(old, new)]
        return self._list_change(old, new) if type(old) is list and type(new) is list else None


def _places_by_id(entries: Sequence[Any]) -> dict[str, int]:
    ids = (entry.get("id") if type(entry) is dict else None for entry in entries)
    return {id: place for place, id in enumerate(ids) if type(id) is str}

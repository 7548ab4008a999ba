"""Mutating bytes, and mutating data so that it keeps enough of its shape to get past the first check."""

import json
import math
from collections import defaultdict

# fmt: off
NUMBERS = [
    0, 1, -1, 2, 3, 90, -90, 180, 360, 1000, 10**6, 10**12, 2**31, 2**53, 2**63 - 1, -(2**63), 2**64 - 1,
    2**64, 10**400, 0.5, -0.0, 1e-9, 5e-324, 1e15, 1e154, 1e308, -1e308, math.inf, -math.inf, math.nan,
]
TEXTS = [
    "", " ", "\0", "\n", "\ud800", "\u202e", "🦊" * 40, "ß", "²", "x" * 600, "{", "{}", "{player}",
    "{0!r:>99}", "%s", ".", "a.b", "../x", "state.", "__proto__", "constructor", "1e999", "nan", "-1",
    "9" * 5000, "<b>&", "any", "same", "other", "game", "zone", "p1", "p2", "b1",
    "9999-12-31T23:59:59-23:59", "0001-01-01T00:00:00+23:59",
]
SPLINTERS = [
    b"\0", b"\xff", b"\xc1", b"\xed\xa0\x80", b"\xef\xbb\xbf", b"\xff\xfe", b"\xdd\xff\xff\xff\xff",
    b"\x91" * 3000, b"\xd6\xff\xff\xff\xff\xff", b"[" * 3000, b'{"a":' * 2000, b"<a>" * 2000, b'"',
    b"\\ud800", b"\\U00110000", b"\t", b"\r", b"\n---\n", b": ", b"- ", b"? ", b"&a ", b"*a ", b"<<: ",
    b"!!binary ", b"&#0;", b"&x;", b"%", b"<![CDATA[", b"-", b",", b" ", b"e999", b"9" * 5000, b"nan",
]
# fmt: on
AWKWARD = [*NUMBERS, *TEXTS, None, True, False, [], {}, [[]], [None], {"": None}, {"__proto__": 1}]


def damaged(data, luck):
    data = bytearray(data)
    for _ in range(luck.choice([1, 1, 2, 5])):
        at, other = luck.randint(0, len(data)), luck.randint(0, len(data))
        length = luck.choice([1, 1, 4, 40])
        match luck.randrange(8):
            case 0 | 1:
                data[at : at + length] = luck.randbytes(length)
            case 2:
                del data[at : at + length]
            case 3:
                data[at:at] = data[other : other + length]
            case 4:
                del data[at:]
            case _:
                data[at : at + luck.randrange(2)] = luck.choice(SPLINTERS)
    return bytes(data)


def as_json(data):
    """Python's, which writes NaN and half a surrogate pair as a careless client might."""
    return json.dumps(data).encode()


class Mutator:
    """Collects the values under each key of some valid documents, and swaps them in under the same key."""

    def __init__(self, documents):
        self._by_key, self._siblings = defaultdict(list), defaultdict(list)
        for holder, step, key in _places([documents]):
            self._by_key[key, isinstance(holder, list)].append(holder[step])
            if isinstance(holder, dict):
                self._siblings[_sort_of(holder)].append((step, holder[step]))

    def mutated(self, document, luck):
        root = [_copy(document)]
        for _ in range(luck.choice([1, 1, 1, 2, 3])):
            places = list(_places(root))
            self._change(
                *luck.choice(places[1:] or places), luck, [holder[step] for holder, step, _ in places]
            )
        return root[0] if root else None

    def _change(self, holder, step, key, luck, own):
        value, move = holder[step], luck.randrange(10)
        if move < 3 and (donors := self._by_key.get((key, isinstance(holder, list)))):
            holder[step] = _copy(luck.choice(donors))
        elif move == 3 and isinstance(holder, list):
            holder[step:step] = [_copy(value) for _ in range(luck.choice([1, 1, 8]))]
        elif move == 3 and (siblings := self._siblings.get(_sort_of(holder))):
            holder.update([_copy(luck.choice(siblings))])
        elif move == 4 and key is not None:
            del holder[step]
            if isinstance(holder, dict) and luck.random() < 0.3:
                holder[luck.choice(TEXTS)] = value
        elif move == 5:
            holder[step] = _copy(luck.choice([one for one in own if type(one) is type(value)]))
        elif move < 9 and type(value) in (int, float, str):
            holder[step] = luck.choice(TEXTS if isinstance(value, str) else NUMBERS)
        else:
            holder[step] = _copy(luck.choice([*AWKWARD, [value], {"x": value}]))


def _places(holder, key=None):
    """Each value's holder, its key or index there, and the nearest key above it."""
    for step, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        name = step if isinstance(holder, dict) else key
        yield holder, step, name
        if isinstance(value, dict | list):
            yield from _places(value, name or "")


def _sort_of(mapping):
    return str(mapping.get("kind") or mapping.get("type") or next(iter(mapping), ""))


def _copy(data):
    if isinstance(data, dict):
        return {key: _copy(value) for key, value in data.items()}
    return type(data)(map(_copy, data)) if isinstance(data, list | tuple) else data

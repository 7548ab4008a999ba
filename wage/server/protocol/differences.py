"""How a list of whole numbers has changed, as zigzag varints. A 0 is followed by how many are unchanged."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, count, repeat
from operator import sub


def pack(old: Sequence[int], new: Sequence[int]) -> bytes:
    """Past its end, `old` counts as zeros."""
    differences = list(map(sub, new, chain(old, repeat(0))))
    packed, done = bytearray(), 0
    for place in compress(count(), differences):
        if place > done:
            _append(packed, 0)
            _append(packed, place - done)
        difference, done = differences[place], place + 1
        _append(packed, 2 * difference if difference > 0 else -2 * difference - 1)
    if done < len(new):
        _append(packed, 0)
        _append(packed, len(new) - done)
    return bytes(packed)


def unpack(old: Sequence[int], packed: bytes) -> list[int]:
    differences: list[int] = []
    for number in (numbers := _varints(packed)):
        differences += [-(number + 1) // 2 if number % 2 else number // 2] if number else [0] * next(numbers)
    return [by + before for by, before in zip(differences, chain(old, repeat(0)), strict=False)]


def _append(packed: bytearray, number: int) -> None:
    while number > 127:
        packed.append(number & 127 | 128)
        number >>= 7
    packed.append(number)


def _varints(packed: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in packed:
        number, shift = number | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield number
            number = shift = 0

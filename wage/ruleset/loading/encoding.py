"""From a file's bytes to its text, however an editor saved it."""

import codecs
from pathlib import Path

from wage.ruleset.errors.problems import RulesetError
from wage.ruleset.errors.source_positions import Mark

MAX_BYTES = 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_text(path: Path) -> str:
    top = Mark(str(path), 1, 1)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RulesetError([top.problem(f"cannot read this file: {error.strerror}")]) from None
    check_size(len(data), top)
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF")):
        raise RulesetError([top.problem("this is a word processor's file; save it as plain text")])
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise RulesetError([top.problem("this is not text in an encoding we know; save it as UTF-8")])


def check_size(size: int, top: Mark) -> None:
    if size > MAX_BYTES:
        raise RulesetError([top.problem("this file is larger than the limit of 1 MiB")])


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    if data[1:2] == b"\0":
        return ("utf-16-le",)
    if data[:1] == b"\0":
        return ("utf-16-be",)
    return ("utf-8", "cp1252")

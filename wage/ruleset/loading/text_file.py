"""Reading a ruleset or a scenario file as text, within the size limit."""

from pathlib import Path

from wage.ruleset.errors.problems import RulesetError
from wage.ruleset.errors.source_positions import Mark
from wage.text_encoding import decode_text

MAX_BYTES = 1024 * 1024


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
    decoded = decode_text(data)
    if decoded.contradicts_bom or decoded.is_unknown_encoding:
        raise RulesetError([top.problem("this is not text in an encoding we know; save it as UTF-8")])
    return decoded.text


def check_size(size: int, top: Mark) -> None:
    if size > MAX_BYTES:
        raise RulesetError([top.problem("this file is larger than the limit of 1 MiB")])

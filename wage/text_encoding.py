"""Decoding a text file, however an editor saved it. Every reader of a user's file calls `decode_text`."""

import json
import logging
from typing import NamedTuple

# UnicodeDammit warns that an empty file "could not be decoded".
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class DecodedText(NamedTuple):
    text: str
    encoding: str | None
    contradicts_bom: bool
    """The file is not valid in the encoding of its byte order mark, so `text` is garbled."""
    is_unknown_encoding: bool
    """No likely encoding fits, so it was read as Latin-1, which takes any bytes."""
    is_unicode: bool
    """False for a legacy code page, where another page would have given other letters."""


def decode_text(data: bytes, declared: str | None = None) -> DecodedText:
    """Decode with the byte order mark's encoding, or else with the first one listed here that fits.

    `declared` is the encoding that the file names, in a format other than XML.
    """
    # Imported here because it takes 40 ms, and export workers and `wage replay` read no text file.
    from bs4.dammit import EncodingDetector, UnicodeDammit

    # Latin-1 never fails, so UnicodeDammit never goes on to a statistical detector that happens to be
    # installed. Those misread a file that has only one or two accents.
    encodings = [
        json.detect_encoding(data),  # UTF-8, or UTF-16 or UTF-32 without a mark
        # A declaration is second, since editors change a file's encoding and leave its declaration.
        declared or EncodingDetector.find_declared_encoding(data[:256].replace(b"\n", b" ")) or "cp1252",
        "cp1252",
        "latin-1",
    ]
    decoded = UnicodeDammit(data, user_encodings=encodings)
    used = decoded.original_encoding
    return DecodedText(
        decoded.unicode_markup or "",
        encoding=used,
        contradicts_bom=decoded.detector.sniffed_encoding not in (None, used),
        is_unknown_encoding=used == "latin-1",
        is_unicode=used is None or used.startswith(("utf", "ascii")),
    )

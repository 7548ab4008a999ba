"""Names, messages and numbers as people type them.

Emoji and several scripts are written with invisible characters, which are kept. Control characters, and
those that override the direction of the text around them, are not.
"""

import re
import unicodedata

_SCRIPT_FORMATS = (
    "\u200c\u200d"  # the non-joiner and joiner: emoji, Persian and the scripts of India
    "\u180e"  # Mongolian's vowel separator
    "\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd"  # signs that span a number or a word
    "\U00013430-\U0001343f\U0001bca0-\U0001bca3"  # the layout of hieroglyphs and shorthand
)
_VARIATION_SELECTORS = "\u034f\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_TAGS = "\U000e0020-\U000e007f"
_WORD_BREAKS = "\u200b\u2060"
_DIRECTION_MARKS = "\u200e\u200f\u061c"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # classed as letters or symbols, but drawn as nothing

# A black flag, a region's code in tag characters, and an end mark: the flags of England, Scotland and Wales.
_FLAG = "\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f"
_NEEDED = re.compile(f"{_FLAG}|[{_SCRIPT_FORMATS}]")
# Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese, which put no spaces between words.
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u4e00-\u9fff]")
_ZERO_WIDTH = f"\u200c\u200d\u180e{_VARIATION_SELECTORS}{_WORD_BREAKS}{_DIRECTION_MARKS}"
_UNCOUNTED = re.compile(f"[{_ZERO_WIDTH}{_TAGS}]")
_UNSEEN = re.compile(f"[{_ZERO_WIDTH}{_BLANKS}]")
_MAX_CODE_POINTS_PER_CHARACTER = 8

_MINUS_SIGNS = "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d"
_AS_IN_PYTHON = str.maketrans(f"{_MINUS_SIGNS},\u066b", "-" * len(_MINUS_SIGNS) + "..", _DIRECTION_MARKS)


def one_line(typed: str) -> str:
    """In Unicode's composed form, with single spaces between its words."""
    return " ".join(unicodedata.normalize("NFC", typed).split())


def without_controls(text: str) -> str:
    """Without control characters but newline and tab, or invisible ones that the text has no use for."""
    if text.isprintable():
        return text
    kept = "\n\t"
    if _UNSPACED_SCRIPT.search(text):
        kept += _WORD_BREAKS
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text if c not in _DIRECTION_MARKS):
        kept += _DIRECTION_MARKS
    needed = {index for found in _NEEDED.finditer(text) for index in range(*found.span())}
    return "".join(
        c
        for index, c in enumerate(text)
        if c in kept
        or index in needed
        or (unicodedata.category(c) not in ("Cc", "Cf", "Cs") and c not in "\ufffe\uffff")
    )


def has_controls(text: str) -> bool:
    return without_controls(text) != text


def is_one_line(text: str) -> bool:
    """Like `str.isprintable`, but true of every emoji and script."""
    return not has_controls(text) and not re.search("[\n\t\u2028\u2029]", text)


def printable(text: str) -> str:
    """One line that cannot move a terminal's cursor or break XML. What was taken out is marked."""
    return text if is_one_line(text) else "".join(c if c.isprintable() else "\ufffd" for c in text)


def is_blank(text: str) -> bool:
    """Whether nothing would be drawn. An unassigned character counts as drawn: it may be a new emoji."""
    categories = map(unicodedata.category, _UNSEEN.sub("", text))
    return not any(category[0] in "LNPS" or category == "Cn" for category in categories)


def is_longer(text: str, limit: int) -> bool:
    """Whether it has more than `limit` characters. Within reason, the invisible ones are not counted."""
    return len(text) > _MAX_CODE_POINTS_PER_CHARACTER * limit or len(_UNCOUNTED.sub("", text)) > limit


def shortened(text: str, limit: int) -> str:
    """Cut to `limit` characters, as `is_longer` counts them. A flag is not cut in two."""
    text = text[: _MAX_CODE_POINTS_PER_CHARACTER * limit]
    starts = [index for index, c in enumerate(text) if not _UNCOUNTED.match(c)]
    return text[: starts[limit]].rstrip(" \u200d") if len(starts) > limit else text


def comparison_key(name: str) -> str:
    """The same for two names that differ only in case or in characters that nobody can see."""
    if name.isascii():
        return name.lower()
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())


def parse_number(text: str) -> float:
    """Like `float`, but it also takes a decimal comma and any minus sign. Raises `ValueError`."""
    try:
        return float(text)
    except ValueError:
        return float(text.translate(_AS_IN_PYTHON))

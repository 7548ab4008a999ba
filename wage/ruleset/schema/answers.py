"""Whether a typed answer is the one that was meant, however it was typed."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

# Letters that NFD does not take apart, and signs that keyboards put in place of a hyphen or a slash.
_PLAINER = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th", "\u2044": "/"}
    | dict.fromkeys("\u2010\u2012\u2013\u2014\u2212", "-")
    | {"\u066b": ".", "\u066c": ","}  # Arabic separators
    | dict.fromkeys("\u02bb\u02bc\u00b4`", "'")
)
_SPELT_OUT = {"ä": "ae", "ö": "oe", "ø": "oe", "ü": "ue", "å": "aa"}
_IN_FULL = str.maketrans(_SPELT_OUT)
_IN_SHORT = str.maketrans({letter: spelt[0] for letter, spelt in _SPELT_OUT.items()})

_NUMBER = re.compile(r"(?P<sign>[-+]?) ?(?P<digits>[.,]?\d[\d.,' ]*)")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<between>[.,' ])\d{3}(?:(?P=between)\d{3})*")
# A minus before a number, and a separator inside one, make another number.
_MARK_IN_NUMBER = re.compile(r"(?<!\w)-(?=[.,]?\d)|(?<=\d)[.,:/](?=\d)")
_MAX_NUMBER_LENGTH = 40


def is_same_answer(typed: str, meant: str) -> bool:
    """Case, spacing, punctuation, Latin and Greek accents and the script of digits do not matter."""
    # With a leading zero it is a code, such as 0451, and not a number.
    if (
        not re.match(r"0\d", _folded(meant))
        and (wanted := numbers_in(meant))
        and (given := numbers_in(typed))
    ):
        return not wanted.isdisjoint(given)
    letters, pattern = _letters(typed), _pattern(meant)
    return any(pattern.fullmatch(letters.translate(form)) for form in (_IN_FULL, _IN_SHORT))


def is_within(typed: str, meant: str, tolerance: float) -> bool:
    """Whether a number is near enough. It may be followed by a unit."""
    given, margin = numbers_in(re.sub(r"\D+$", "", typed)), Decimal(str(tolerance))
    wanted = sorted(numbers_in(meant), key=abs)
    # `8,848` with a tolerance of 100 is 8848 alone. As 8.848, it would make a guess of 0 right.
    if len(wanted) > 1 and abs(wanted[0]) <= margin:
        del wanted[0]
    return any(abs(one - other) <= margin for one in given for other in wanted)


def numbers_in(text: str) -> set[Decimal]:
    """What the text may stand for, if it is one number. `1,500` is both 1.5 and 1500."""
    found = _NUMBER.fullmatch(_folded(text).strip("\"'!?() ").rstrip(".。"))
    if found is None or len(text) > _MAX_NUMBER_LENGTH:
        return set()
    digits = found["digits"].strip()
    whole, _, fraction = digits.rpartition(max(".,", key=digits.rfind))
    readings = [(digits, ""), *([(whole, fraction)] if fraction != digits and fraction.isdigit() else [])]
    return {
        Decimal(f"{found['sign']}0{re.sub(r'[^0-9]', '', before)}.{after}")
        for before, after in readings
        if re.fullmatch(r"\d*", before) or _GROUPED.fullmatch(before)
    }


def _folded(text: str) -> str:
    """In lower case, with ASCII digits, single spaces and no invisible characters."""
    plain = unicodedata.normalize("NFKC", text.translate(_PLAINER)).casefold().translate(_PLAINER)
    visible = (one for one in plain if unicodedata.category(one) != "Cf" and not "\ufe00" <= one <= "\ufe0f")
    return " ".join("".join(str(unicodedata.decimal(one, one)) for one in visible).split())


def _letters(text: str) -> str:
    """All that tells one answer from another. The letters of `_SPELT_OUT` stay as they are."""
    folded = unicodedata.normalize("NFC", _folded(text))
    in_numbers = {mark.start(): re.sub("[,:]", ".", mark[0]) for mark in _MARK_IN_NUMBER.finditer(folded)}
    kept: list[str] = []
    for index, one in enumerate(folded):
        category = unicodedata.category(one)[0]
        if index in in_numbers or one in _SPELT_OUT or one == "#":
            kept.append(in_numbers.get(index, one))
        elif _is_latin_or_greek(one):
            kept.append(unicodedata.normalize("NFD", one)[0])
        elif category not in "PZ" and not (category == "M" and kept and _is_latin_or_greek(kept[-1])):
            kept.append(one)
    return "".join(kept) or folded.replace(" ", "")  # An answer may be nothing but punctuation.


def _is_latin_or_greek(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith(("LATIN", "GREEK"))


@lru_cache(maxsize=1024)
def _pattern(meant: str) -> re.Pattern[str]:
    return re.compile(
        "".join(f"{_SPELT_OUT[one]}?" if one in _SPELT_OUT else re.escape(one) for one in _letters(meant))
    )

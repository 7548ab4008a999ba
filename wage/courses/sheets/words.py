"""Looking up a heading or a cell's word in `words.toml`."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Literal

from wage.i18n import ENGLISH

Group = Literal[
    "headings", "class_list", "yes_no", "roles", "totals", "units", "amounts", "compass", "notation"
]
_MAX_LENGTH = 80
_UNREAD = "unread"
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def meanings(group: Group, text: str, languages: Collection[str] = ()) -> dict[str, int]:
    """What the text may mean, each with its rank among the words for that. The best word has rank 0.

    A word that one of the sheet's `languages` has means only what it does there.
    """
    by_language = _entry(group, text)
    own = [ranks for language, ranks in by_language.items() if language in languages]
    found: dict[str, int] = {}
    for ranks in own or by_language.values():
        for meant in (one for one in ranks if one != _UNREAD):
            found.setdefault(meant, ranks[meant])
    return found


def meaning(group: Group, text: str, languages: Collection[str] = ()) -> str | None:
    return next(iter(meanings(group, text, languages)), None)


def languages_of(group: Group, headings: Iterable[str]) -> frozenset[str]:
    """The languages that have the most of these headings. English counts only if no heading is in another."""
    entries = (entry for heading in headings if ENGLISH not in (entry := _entry(group, heading)))
    votes = Counter(language for entry in entries for language in entry if _UNREAD not in entry[language])
    most = max(votes.values(), default=0)
    return frozenset([language for language, count in votes.items() if count == most] or [ENGLISH])


def word_for(group: Group, meant: str, language: str = ENGLISH) -> str:
    """The word that WAGE writes."""
    own = _languages().get(language, {}).get(group, {})
    return (own.get(meant) or _languages()[ENGLISH][group][meant])[0]


def nearest_heading(unknown: str) -> str | None:
    """The known heading that this one may be a misspelling of."""
    close = get_close_matches(_key(unknown[:_MAX_LENGTH]), _table("headings"), 1, 0.82)
    return close[0] if close else None


def _entry(group: Group, text: str) -> dict[str, dict[str, int]]:
    return _table(group).get(_key(text), {}) if len(text) <= _MAX_LENGTH else {}


@cache
def _languages() -> dict[str, dict[str, dict[str, list[str]]]]:
    return tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))


@cache
def _table(group: Group) -> dict[str, dict[str, dict[str, int]]]:
    """By word and then by language, the rank of each meaning."""
    table: dict[str, dict[str, dict[str, int]]] = {}
    for language, groups in _languages().items():
        for meant, words in groups.get(group, {}).items():
            for rank, word in enumerate(words):
                for key in _key(word), _key(word.lower().translate(_WITHOUT_UMLAUTS)):
                    table.setdefault(key, {}).setdefault(language, {}).setdefault(meant, rank)
    return table


def _key(text: str) -> str:
    """Its letters and digits, or its signs if it has neither."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.sub(r"[\W_]", "", plain) or plain.strip()

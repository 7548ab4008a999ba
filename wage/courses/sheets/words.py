"""Looking up a heading or a cell's word in `words.toml`."""

import re
import tomllib
import unicodedata
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Literal

Group = Literal["headings", "yes_no", "roles", "totals"]
_MAX_LENGTH = 80


def meanings(group: Group, text: str) -> dict[str, int]:
    """What the text may mean, each with its rank among the words for that. The best word has rank 0."""
    return _table(group).get(_key(text), {}) if len(text) <= _MAX_LENGTH else {}


def meaning(group: Group, text: str) -> str | None:
    return next(iter(meanings(group, text)), None)


def heading_for(field: str) -> str:
    """The heading that WAGE writes."""
    return _languages()["en"]["headings"][field][0]


def misspelt_field(heading: str) -> str | None:
    """The field that an unknown heading is close to."""
    close = get_close_matches(_key(heading[:_MAX_LENGTH]), _table("headings"), 1, 0.82)
    return meaning("headings", close[0]) if close else None


@cache
def _languages() -> dict[str, dict[str, dict[str, list[str]]]]:
    return tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))


@cache
def _table(group: Group) -> dict[str, dict[str, int]]:
    table: dict[str, dict[str, int]] = {}
    for language in _languages().values():
        for meant, words in language.get(group, {}).items():
            for rank, word in enumerate(words):
                table.setdefault(_key(word), {}).setdefault(meant, rank)
    return table


def _key(text: str) -> str:
    """Its letters and digits, or its signs if it has neither."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.sub(r"[\W_]", "", plain) or plain.strip()

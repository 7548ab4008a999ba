"""What is wrong with a file, and where."""

import difflib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from heapq import nlargest
from itertools import islice, pairwise
from typing import Any, Literal

from wage.i18n import trc

MAX_PROBLEMS = 200
_MAX_LISTED = 12
_MAX_COMPARED = 300  # names that a misspelling is measured against
_MAX_QUOTE_LENGTH = 60
_PLAIN = re.compile(r"[A-Za-z][\w.]{0,59}")


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing wrong in a file, at a line and a column that count from 1."""

    file: str
    line: int
    column: int
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        warning = "warning: " if self.severity == "warning" else ""
        return f"{self.file}:{self.line}:{self.column}: {warning}{self.message}"


class RulesetError(Exception):
    """Every problem that stopped a file from loading, in the order of its lines."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__("\n".join(map(str, self.problems)))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Problems without duplicates, by file and line. Past the limit, the last says that there are more."""
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line, p.column))
    if len(ordered) > MAX_PROBLEMS:
        more = f"there are more problems than the limit of {MAX_PROBLEMS}; mend these and check again"
        ordered[MAX_PROBLEMS:] = [replace(ordered[MAX_PROBLEMS], message=more)]
    return ordered


def quoted(value: Any) -> str:
    """A user's value as a message shows it: short, on one line, and with no control characters."""
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list):
        return "a list"
    if isinstance(value, str) and len(value) > _MAX_QUOTE_LENGTH:
        value = value[:_MAX_QUOTE_LENGTH] + "…"
    text = json.dumps(value, ensure_ascii=False, default=str)
    return "".join(c if c.isprintable() else f"\\u{ord(c):04x}" for c in text)


def as_typed(data: dict[str, Any], *keys: str) -> str:
    """Those of a mapping's keys that it has, with their values, as an author would type them inside { }."""

    def shown(value: Any) -> str:
        if isinstance(value, dict | list):
            return "…"
        return value if isinstance(value, str) and _PLAIN.fullmatch(value) else quoted(value)

    return ", ".join(f"{key}: {shown(data[key])}" for key in keys if key in data)


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.65) -> str | None:
    """The valid spelling that `word` was most likely meant to be."""
    folded = {_normalized(choice): choice for choice in islice(choices, _MAX_COMPARED)}
    typed = _normalized(word)
    # difflib is slow on long names, so among many it sees those that share most pairs of letters.
    pairs = _pairs(typed)
    likely = nlargest(8, folded, key=lambda name: len(pairs & _pairs(name))) if len(folded) > 40 else folded
    close = difflib.get_close_matches(typed, likely, n=1, cutoff=cutoff)
    longer = [name for name in folded if len(typed) > 2 and typed in name]
    return folded[(close or longer)[0]] if close or longer else None


def is_typo_of(typed: str, meant: str) -> bool:
    """Whether `typed` is `meant` with one letter missing or extra, or two swapped.

    A name with a digit never counts, since keys such as `key1` and `key2` differ on purpose.
    """
    a, b = typed[:100].casefold(), meant[:100].casefold()
    while a and a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    is_near = a == b or a[1:] == b or a == b[1:] or a[1::-1] + a[2:] == b
    return is_near and len(meant) > 3 and not any(map(str.isdigit, typed))


def suggestion(word: Any, choices: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest valid spelling, if any is near."""
    meant = nearest(word, choices) if isinstance(word, str) else None
    return (
        trc("after a sentence about an unknown name", "; did you mean {name}?", name=quoted(meant))
        if meant
        else ""
    )


def advice(word: Any, choices: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest valid spelling, or else what there is."""
    choices = list(islice(choices, _MAX_COMPARED))
    if hint := suggestion(word, choices):
        return hint
    if not choices:
        return trc("after a sentence about an unknown name", "; none is declared")
    more = ", …" if len(choices) > _MAX_LISTED else ""
    names = ", ".join(quoted(c)[1:-1] for c in choices[:_MAX_LISTED]) + more
    return trc("after a sentence about an unknown name", "; choose from {names}", names=names)


@lru_cache(maxsize=2 * _MAX_COMPARED)
def _pairs(word: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {word} "))


def _normalized(word: str) -> str:
    return word[:_MAX_QUOTE_LENGTH].casefold().replace("_", "").replace("-", "")

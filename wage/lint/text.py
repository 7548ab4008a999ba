"""Text that will not read as its author expects."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import nearest, quoted
from wage.ruleset.errors.source_positions import mappings
from wage.ruleset.schema.paths import ROOTS
from wage.ruleset.schema.texts import PLACEHOLDER
from wage.typed_text import has_controls

_IN_BRACES = re.compile(r"\{ ?([A-Za-z_][\w.:]{0,100}) ?\}")
_PATH = re.compile(rf"\{{?((?:{'|'.join(ROOTS)})(?:\.\w+)+)\}}?")
_ARITHMETIC = re.compile(rf"(\w+\(.{{0,40}})?(?:{'|'.join(ROOTS)})(?:\.\w+)+ ?[-+*/%)].*")
_IN_CURLY_QUOTES = re.compile("[\u201c\u201e][^\u201c\u201d]*[\u201c\u201d]|\u2018[^\u2018]*\u2019")


def unfilled_braces(analysis: Analysis) -> Iterator[Problem]:
    keys = analysis.names("write")
    for text, place, *_ in analysis.mentions["text"]:
        for typed, inside in dict.fromkeys(found.group(0, 1) for found in _IN_BRACES.finditer(text)):
            if not PLACEHOLDER.fullmatch(typed):
                yield place.warning(f"{quoted(typed)} is shown as it is typed; {_advice(inside, keys)}")
    for text, place, *_ in analysis.mentions["plain text"]:
        if found := PLACEHOLDER.search(text):
            yield place.warning(f"{quoted(found[0])} is shown as it is typed; this field is not filled in")


def _advice(inside: str, keys: dict[str, None]) -> str:
    first, dot, rest = inside.partition(".")
    if inside in keys:
        meant = f"same.state.{inside}"
    elif first in ("player", "team", "state") and dot:
        meant = f"same.{inside.removeprefix('player.')}"
    else:
        root = nearest(first, ROOTS if dot else ("player", "other"))
        meant = f"{root}{dot}{rest}"
    if PLACEHOLDER.fullmatch(f"{{{meant}}}"):
        return f"did you mean {quoted(f'{{{meant}}}')}?"
    return "braces take player, other, or a path such as same.state.score"


def paths_as_text(analysis: Analysis) -> Iterator[Problem]:
    for text, place, *_ in analysis.mentions["literal"]:
        is_marked_as_text = isinstance(place.part, dict)
        if not is_marked_as_text and (found := _PATH.fullmatch(text)):
            yield place.warning(
                f"{quoted(text)} is only text here; to read it, write {{ref: {found[1][:80]}}}"
            )
        elif not is_marked_as_text and _ARITHMETIC.fullmatch(text):
            yield place.warning(f"{quoted(text)} is only text here; to work it out, write {{formula: …}}")


def texts_in_sums(analysis: Analysis) -> Iterator[Problem]:
    for _, place, *_ in analysis.mentions["text in a sum"]:
        yield place.warning("text counts as 0 in a sum; to join texts, write text(a, b)")


def silent_toasts(analysis: Analysis) -> Iterator[Problem]:
    """Events that phones will not show.

    Events are free-form, so only near misses of known ones are reported.
    """
    for _, place, event, _ in analysis.mentions["phone event"]:
        sort = event.get("type")
        if sort == "toast" and "text" not in event:
            yield place.warning("a toast shows its text, and this has none")
        elif sort is None and "text" in event:
            yield place.warning("phones will not show this text; add type: toast")
        elif isinstance(sort, str) and (meant := nearest(sort, ("toast", "countdown"), 0.8)) not in (
            sort,
            None,
        ):
            yield place.at("type").warning(
                f"phones know no event {quoted(sort)}; did you mean {quoted(meant)}?"
            )


def truncated_texts(analysis: Analysis) -> Iterator[Problem]:
    """Texts cut short by a comma. Inside { }, YAML reads the rest as a key, and an event accepts any key."""
    for _, place, event, _ in analysis.mentions["phone event"]:
        for before, key in pairwise(event):
            is_bare_word = place.at(key).mark.typed == "" and (
                place.key(key).mark.line == place.at(before).mark.line
            )
            if event[key] is None and event[before] is not None and (" " in key or is_bare_word):
                yield place.key(key).warning(
                    f"the comma cuts this text short, and {quoted(key)} is lost; "
                    "inside { }, text with a comma in it needs quotes"
                )


def curly_quotes(analysis: Analysis) -> Iterator[Problem]:
    for text, place, *_ in (
        *analysis.mentions["text"],
        *analysis.mentions["plain text"],
        *analysis.mentions["literal"],
    ):
        if place.mark.is_bare and _IN_CURLY_QUOTES.fullmatch(text):
            yield place.warning(
                f"curly quotes are not YAML's quotes, so they will be shown; write {quoted(text[1:-1])}"
            )


def controls_in_names(analysis: Analysis) -> Iterator[Problem]:
    """Control characters and direction overrides, which garble whatever is shown beside the name."""
    for route, mapping in mappings(analysis.ruleset.document):
        if isinstance(name := mapping.get("name"), str) and has_controls(name):
            yield analysis.top.at(*route, "name").warning(
                f"{quoted(name)} has an invisible character that no emoji or script needs; type it again"
            )

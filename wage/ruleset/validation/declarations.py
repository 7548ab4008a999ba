"""The ids that a ruleset declares.

They are gathered from the document before it is validated, so that a wrong reference is reported together
with every other problem, and not only once those are fixed.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from wage.ruleset.errors.problems import MAX_PROBLEMS, Problem, advice, quoted
from wage.ruleset.errors.source_positions import Mark, Route, locate, mappings
from wage.ruleset.extensions import ExtensionInfo, ExtensionUnavailable, find
from wage.ruleset.schema.model import mistake

# The noun, the route to its list, and the key that names an entry.
DECLARING_LISTS: tuple[tuple[str, Route, str], ...] = (
    ("zone", ("map", "zones"), "id"),
    ("point", ("map", "points"), "id"),
    ("team", ("teams",), "id"),
    ("verb", ("interactions",), "verb"),
    ("item kind", ("itemTypes",), "kind"),
    ("deck", ("decks",), "id"),
    ("bot class", ("bots",), "id"),
    ("phase", ("phases",), "id"),
    ("round", ("rounds",), "id"),
    ("option", ("options",), "id"),
    ("rule", ("rules",), "id"),
)


class Declarations:
    """The context in which a ruleset's models are validated."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.problems: list[Problem] = []
        self._ids: dict[str, dict[str, Mark]] = defaultdict(dict)
        self.failures_left = 2 * MAX_PROBLEMS
        """How many more models may fail before validation skips the rest."""
        self.formula_characters = 0
        """How much of formulas this pass of validation has read."""
        self._hints_given = 0
        for noun, route, key in DECLARING_LISTS:
            for at, entry in _entries(document, route):
                self._declare(noun, entry.get(key), locate(document, (*at, key)))
                if noun == "zone":
                    tags = entry.get("tags")
                    for name in [entry.get("id"), *(tags if isinstance(tags, list) else [tags])]:
                        if name is not None:
                            self._ids["zone or tag"][str(name)] = locate(document, at)
        self._declare_made_zones(document)
        self.cards = {
            str(deck.get("id")): [str(card.get("id")) for _, card in _entries(deck, ("cards",))]
            for _, deck in _entries(document, ("decks",))
        }
        """The ids of each deck's cards."""
        if self._ids["round"]:
            self._ids["verb"].setdefault("pass", locate(document, ("rounds",)))
        self.extensions: dict[str, ExtensionInfo] = {}
        for name in used if isinstance(used := document.get("extensions"), dict) else ():
            try:
                self.extensions[name] = find(name)
            except ExtensionUnavailable as error:
                self.problems.append(locate(document, ("extensions", name), key=True).problem(str(error)))

    def kinds(self, noun: str) -> dict[str, Any]:
        """The kinds that the ruleset's extensions add to the family called `noun`."""
        return {
            name: kind
            for extension in self.extensions.values()
            for name, kind in extension.kinds[noun].items()
        }

    def ids(self, noun: str) -> Collection[str]:
        return self._ids[noun].keys()

    def declares_any(self, noun: str) -> bool:
        return bool(self._ids[noun])

    def declares(self, noun: str, name: str) -> bool:
        return name in self._ids[noun]

    def require(self, noun: str, name: str, *route: str | int) -> None:
        """Raise a `mistake` unless the ruleset declares a `noun` of that name."""
        if name not in self._ids[noun]:
            self._hints_given += 1
            hint = advice(name, self._ids[noun]) if self._hints_given <= MAX_PROBLEMS else ""
            raise mistake(f"no {noun} {quoted(name)}{hint}", *route)

    def _declare_made_zones(self, document: dict[str, Any]) -> None:
        """Several actions may make a zone of one id, but none may use an id of the map's."""
        on_the_map = dict(self._ids["zone"])
        for key in "onStart", "rules":
            for at, entry in mappings(document.get(key), (key,)):
                if entry.get("kind") != "make_zone" or "at" not in entry:
                    continue
                id, tags, mark = entry.get("id"), entry.get("tags"), locate(document, at)
                for name in [id, *(tags if isinstance(tags, list) else [tags])]:
                    if isinstance(name, str):
                        self._ids["zone or tag"].setdefault(name, mark)
                if isinstance(id, str):
                    self._ids["zone"].setdefault(id, mark)
                    if id in on_the_map:
                        message = f"the map has a zone {quoted(id)}; give this one another id"
                        self.problems.append(locate(document, (*at, "id")).problem(message))

    def _declare(self, noun: str, name: Any, mark: Mark) -> None:
        if name is None or isinstance(name, dict | list):
            return
        name = name if isinstance(name, str) else mark.typed or str(name)
        if first := self._ids[noun].get(name):
            message = f"duplicate {noun} {quoted(name)}; it is already declared on line {first.line}"
            self.problems.append(mark.problem(message))
        else:
            self._ids[noun][name] = mark


def _entries(parent: Any, route: Route, at: Route = ()) -> Iterator[tuple[Route, dict[str, Any]]]:
    for step in route:
        parent = parent.get(step) if isinstance(parent, dict) else None
    for index, entry in enumerate(parent if isinstance(parent, list) else ()):
        if isinstance(entry, dict):
            here = (*at, *route, index)
            yield here, entry
            if route[-1] == "zones":
                yield from _entries(entry, ("zones",), here)

"""A loaded ruleset."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, Self

from wage.ruleset.earth_positions import in_metres
from wage.ruleset.errors.problems import MAX_PROBLEMS, Problem, RulesetError, advice, quoted
from wage.ruleset.errors.source_positions import locate, mappings, unmarked
from wage.ruleset.extensions import describe_extension_fault
from wage.ruleset.interchangeable_teams import has_interchangeable_teams
from wage.ruleset.schema.options import with_option_values
from wage.ruleset.schema.paths import LOCAL_TIME
from wage.ruleset.schema.spec import Spec
from wage.ruleset.validation.declarations import Declarations
from wage.ruleset.validation.option_uses import OptionUses
from wage.ruleset.validation.validate import validate


class Ruleset:
    """A document that is known to be valid, and its `spec` under the options' defaults."""

    def __init__(
        self, source: Any, problems: Sequence[Problem] = (), catalog_folders: Sequence[Path] = ()
    ) -> None:
        """Validate `source`. Any `problems` from reading it are raised together with its own."""
        if not isinstance(source, dict):
            message = f"a ruleset is a mapping with a name, a version and a map, not {quoted(source)}"
            raise RulesetError([*problems, locate(source, ()).problem(message)])
        self.catalog_folders = tuple(catalog_folders)
        """Where its translations would be: beside its `game.yaml`, and then beside each that it extends."""
        self.source = source = in_metres(source)
        """The document with its source positions, so that a message can point at a line."""
        self.defaults = {
            str(option["id"]): option.get("default")
            for option in _entries(source, "options")
            if "id" in option
        }
        uses = OptionUses(source)
        if too_long := uses.too_long():
            raise RulesetError([*problems, too_long])
        declared = Declarations(source)
        unhandled = self._unhandled_events(declared)
        found = [*declared.problems, *islice(chain(uses.invalid_uses(), unhandled), MAX_PROBLEMS + 1)]
        # Stop if an extension is missing, or every use of what it adds would be reported too.
        if len(declared.extensions) < len(used if isinstance(used := source.get("extensions"), dict) else ()):
            raise RulesetError([*problems, *declared.problems])
        try:
            self.spec = self._validated(self.defaults, declared)
        except RulesetError as error:
            found += uses.attributed_to_defaults(error.problems)
            found = found or [*uses.without_default()]
        if problems or found:
            # A YAML typo makes its value invalid too. Report only the typo.
            already_reported = {(p.file, p.line, p.column) for p in problems}
            raise RulesetError(
                [*problems, *(p for p in found if (p.file, p.line, p.column) not in already_reported)]
            )
        self.document: dict[str, Any] = unmarked(source)
        """Plain data that holds the whole ruleset, with whatever it extends merged in."""

    @classmethod
    def from_document(cls, document: dict[str, Any]) -> Self:
        return cls(unmarked(document))

    @cached_property
    def has_interchangeable_teams(self) -> bool:
        """Whether a host may add, rename and remove teams."""
        return has_interchangeable_teams(self.spec, self.document)

    @cached_property
    def reads_local_time(self) -> bool:
        """Whether it mentions the time of day anywhere. A game that does not is never given it."""
        text = repr(self.document)
        return any(f"game.{name}" in text for name in LOCAL_TIME)

    def with_options(self, values: Mapping[str, Any]) -> Spec:
        """The spec with these values for some options, and the defaults for the rest."""
        return self._validated({**self.defaults, **values}, Declarations(self.source))

    def _validated(self, values: Mapping[str, Any], declared: Declarations) -> Spec:
        # A default that is no scalar is reported where it is declared.
        values = {name: value for name, value in values.items() if isinstance(value, str | int | float)}
        try:
            return validate(Spec, with_option_values(self.source, values), self.source, declared)
        except Exception as error:
            # A fault in one extension must break only its own game, not the whole list of games.
            if fault := describe_extension_fault(error):
                raise RulesetError([locate(self.source, ("extensions",), key=True).problem(fault)]) from error
            raise

    def _unhandled_events(self, declared: Declarations) -> Iterator[Problem]:
        """A phase's events that nothing handles."""
        awaited = [
            *(m.get("name") for _, m in mappings(self.source.get("rules")) if m.get("kind") == "event"),
            *(phase.get("on") for phase in _entries(self.source, "phases")),
            *(event for extension in declared.extensions.values() for event in extension.hooks),
        ]
        handled = dict.fromkeys(
            str(name) for name in with_option_values(awaited, self.defaults) if _is_word(name)
        )
        for phase in _entries(self.source, "phases"):
            events = phase.get("events") or []
            for index, name in enumerate(events if isinstance(events, list) else [events]):
                if _is_word(name) and str(name) not in handled:
                    message = f"no rule handles the event {quoted(name)}{advice(name, handled)}"
                    yield locate(phase, ("events", index)).problem(message)


def _is_word(data: Any) -> bool:
    return isinstance(data, str | int | float)


def _entries(source: dict[str, Any], key: str) -> list[dict[str, Any]]:
    entries = source.get(key)
    return [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []

"""Checks on the places where a document says `{option: id}`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from wage.ruleset.errors.problems import Problem, advice, quoted
from wage.ruleset.errors.source_positions import Mark, SourceNode, locate, mappings, option_named
from wage.ruleset.limits import MAX_CHARACTERS


class OptionUses:
    def __init__(self, source: dict[str, Any]) -> None:
        top, options = SourceNode(source, locate(source, ())), source.get("options")
        self._declared = {
            str(option["id"]): top.at("options", index)
            for index, option in enumerate(options if isinstance(options, list) else ())
            if isinstance(option, dict) and "id" in option
        }
        self._uses = [
            (name, top.at(*route), route[:1] == ("options",))
            for route, mapping in mappings(source)
            if (name := option_named(mapping)) is not None
            and not any(str(step).startswith("x-") for step in route)
        ]

    def invalid_uses(self) -> Iterator[Problem]:
        for name, place, among_options in self._uses:
            if among_options:
                yield place.mark.problem("an option cannot depend on another")
            elif not (isinstance(name, str) and name in self._declared):
                yield place.at("option").mark.problem(
                    f"no option {quoted(name)}{advice(name, self._declared)}"
                )

    def without_default(self) -> Iterator[Problem]:
        for place in self._declared.values():
            if not isinstance(place.part.get("default"), str | int | float):
                yield place.at("default").mark.problem("a default is a number, a word, true or false")

    def too_long(self) -> Problem | None:
        """A problem if filling in the options passes the size limit: like an alias, each repeats its text."""
        longest = {name: _longest_text(place.part) for name, place in self._declared.items()}
        characters = 0
        for name, place, _ in self._uses:
            characters += longest.get(str(name), 0)
            if characters > MAX_CHARACTERS:
                limit = f"{MAX_CHARACTERS:,} characters"
                return place.mark.problem(f"more than the limit of {limit}, once options are filled in")
        return None

    def attributed_to_defaults(self, problems: list[Problem]) -> Iterator[Problem]:
        """The problems, with each that an option's default causes reported once, and naming the option."""
        problem_positions = set(map(_position, problems))
        used_at = {_position(place.mark): name for name, place, _ in self._uses if isinstance(name, str)}
        reported = set()
        for problem in problems:
            name = used_at.get(_position(problem), "")
            if name not in self._declared or not hasattr(self._declared[name].part, "marks"):
                yield problem
            elif _position(self._declared[name].at("default").mark) not in problem_positions and (
                (name, problem.message) not in reported
            ):
                reported.add((name, problem.message))
                message = f"with the default of the option {quoted(name)}, {problem.message}"
                yield replace(problem, message=message)


def _position(where: Mark | Problem) -> tuple[str, int, int]:
    return where.file, where.line, where.column


def _longest_text(option: dict[str, Any]) -> int:
    choices = option.get("choices")
    values: Iterable[Any] = [option.get("default"), *(choices if isinstance(choices, list) else ())]
    values = (value.get("value") if isinstance(value, dict) else value for value in values)
    return max((len(value) for value in values if isinstance(value, str)), default=0)

"""Checks on the places where a document says `{option: id}`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wage.ruleset.errors.problems import Problem, advice, quoted
from wage.ruleset.errors.source_positions import Mark, SourceNode, locate, mappings, option_named
from wage.ruleset.limits import MAX_CHARACTERS
from wage.ruleset.schema.options import case_name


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
            elif "cases" in place.part:
                yield from _wrong_cases(place.at("cases"), self._declared[name].part)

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


def _wrong_cases(cases: SourceNode, option: dict[str, Any]) -> Iterator[Problem]:
    values = [True, False] if option.get("type") == "boolean" else _choice_values(option)
    names = [case_name(value) for value in values]
    if not names or not isinstance(cases.part, dict):
        yield cases.mark.problem("cases gives a value for each choice of a choice or boolean option")
        return
    for name, value in cases.part.items():
        if name not in names:
            yield cases.key(name).mark.problem(
                f"the option has no choice {quoted(name)}{advice(name, names)}"
            )
        elif isinstance(value, dict | list):
            yield cases.at(name).mark.problem("a case is a number, a word, true, false or null")
    if missing := next((name for name in names if name not in cases.part), None):
        yield cases.mark.problem(f"there is no case for {quoted(missing)}")


def _choice_values(option: dict[str, Any]) -> list[Any]:
    choices = option.get("choices")
    return (
        [one.get("value") if isinstance(one, dict) else one for one in choices]
        if isinstance(choices, list)
        else []
    )


def _position(where: Mark | Problem) -> tuple[str, int, int]:
    return where.file, where.line, where.column


def _longest_text(option: dict[str, Any]) -> int:
    values = [option.get("default"), *_choice_values(option)]
    return max((len(value) for value in values if isinstance(value, str)), default=0)

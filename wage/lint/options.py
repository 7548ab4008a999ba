"""Options that are unused, or that the host can set to a value that breaks the game."""

from collections.abc import Iterator
from typing import Any

from wage.lint import ranges, zones
from wage.lint.walker import Analysis, analyze
from wage.ruleset import Problem, RulesetError
from wage.ruleset.errors.problems import quoted
from wage.ruleset.errors.source_positions import SourceNode, mappings, option_named
from wage.ruleset.schema.options import Option

# Each trial reads the whole ruleset again. Past this many characters in all, the rest are not made.
_MAX_TRIED_CHARACTERS = 1_000_000


def unused_options(analysis: Analysis) -> Iterator[Problem]:
    used = {
        *analysis.names("option"),
        *(option_named(mapping) for _, mapping in mappings(analysis.ruleset.source)),
    }
    for index, option in enumerate(analysis.spec.options):
        if option.id not in used:
            yield analysis.top.at("options", index, "id").warning(
                f"nothing uses the option {quoted(option.id)}; write {{option: {option.id}}} where it applies"
            )


def unsuitable_bounds(analysis: Analysis) -> Iterator[Problem]:
    """Try each option at its extremes, with the others at their defaults."""
    trials = _MAX_TRIED_CHARACTERS // len(repr(analysis.ruleset.document))
    known = {(problem.line, problem.column) for problem in _gps_warnings(analysis)} if trials else set()
    for index, option in enumerate(analysis.spec.options):
        for value, place in _extremes(option, analysis.top.at("options", index)):
            if (trials := trials - 1) < 0:
                return
            try:
                found = _gps_warnings(
                    analyze(analysis.ruleset, analysis.ruleset.with_options({option.id: value}))
                )
            except RulesetError as error:
                found = error.problems
            if first := next((p for p in found if (p.line, p.column) not in known), None):
                where = (
                    f"line {first.line}" if first.file == place.mark.file else f"{first.file}:{first.line}"
                )
                message = f"{quoted(option.id)} can be set to {quoted(value)}, which does not suit {where}"
                yield place.warning(f"{message}: {first.message}")


def _gps_warnings(analysis: Analysis) -> list[Problem]:
    drawn = zones.unusable_zones(analysis) if analysis.top.at("map").varies else ()
    checks = ranges.short_ranges, ranges.empty_close_call_bands, ranges.revealing_ranges
    return [*(problem for check in checks for problem in check(analysis)), *drawn]


def _extremes(option: Option, place: SourceNode) -> Iterator[tuple[Any, SourceNode]]:
    found: list[tuple[Any, SourceNode]] = []
    if option.type == "choice":
        found = [(choice.value, place.at("choices", i)) for i, choice in enumerate(option.choices)]
    elif option.type == "boolean":
        found = [(not option.default, place.at("id"))]
    else:
        found = [(option.min, place.at("min")), (option.max, place.at("max"))]
        if option.step and not float(option.step).is_integer():
            found.append((option.default + option.step, place.at("step")))
    for value, where in found:
        if value is not None and value != option.default and not option.problem_with(value):
            yield int(value) if isinstance(value, float) and value.is_integer() else value, where

"""Entries of a first-match list that an earlier entry always beats."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.source_positions import SourceNode
from wage.ruleset.schema import display

_MAX_COMPARED = 500  # entries of one list; each is compared with all before it

Entry = display.PlayerMarker | display.HeadingRule | display.ZoneLook | display.Objective | display.Visibility


class _Coverage(NamedTuple):
    """What an entry matches: whatever passes all its tests, within a distance."""

    tests: frozenset[str]
    meters: float = float("inf")


def shadowed_entries(analysis: Analysis) -> Iterator[Problem]:
    theme, at = analysis.spec.theme, analysis.top.at
    tags = {zone.id: zone.tags for zone in analysis.spec.map.all_zones()}
    yield from _shadowed(theme.player_markers, at("theme", "playerMarkers"), tags)
    yield from _shadowed(theme.player_headings.others, at("theme", "playerHeadings", "others"), tags)
    yield from _shadowed(theme.zones, at("theme", "zones"), tags)
    yield from _shadowed(analysis.spec.objectives, at("objectives"), tags)
    yield from _shadowed(analysis.spec.visibility, at("visibility"), tags)


def _shadowed(entries: Sequence[Entry], place: SourceNode, tags: dict[str, list[str]]) -> Iterator[Problem]:
    earlier: list[tuple[_Coverage, SourceNode]] = []
    for index, entry in enumerate(entries[:_MAX_COMPARED]):
        here = place.at(index)
        coverage = _coverage(entry)
        if any(here.at(key).varies for key in _TESTS if key in here.part):
            # Its tests depend on options, so it shadows nothing, and only a catch-all shadows it.
            passed, meters = frozenset[str](), float("inf")
        else:
            passed, meters = coverage.tests | _implied(entry, tags), coverage.meters
            earlier.append((coverage, here))
        for first, there in earlier:
            if there is not here and first.tests <= passed and first.meters >= meters:
                yield here.warning(
                    f"this entry is never reached, because the one on line {there.mark.line} "
                    "matches first; put the more particular one above"
                )
                break


_TESTS = ("when", "viewer", "target", "teamRelation", "withinMeters", "zoneId", "zoneTag")


def _coverage(entry: Entry) -> _Coverage:
    if isinstance(entry, display.Visibility):
        tests = {f"viewer {one!r}" for one in entry.viewer} | {f"target {one!r}" for one in entry.target}
        coverage = _Coverage(frozenset(tests | ({entry.team_relation} - {"any"})))
        return coverage if entry.within_meters is None else coverage._replace(meters=entry.within_meters)
    tests = {repr(one) for one in entry.when}
    if isinstance(entry, display.ZoneLook):
        for sort, value in (("id", entry.zone_id), ("tag", entry.zone_tag)):
            if value:
                tests.add(f"{sort} {value.constant if isinstance(value.constant, str) else repr(value)}")
    return _Coverage(frozenset(tests))


def _implied(entry: Entry, tags: dict[str, list[str]]) -> set[str]:
    """The tag tests that an entry for one zone also passes."""
    zone_id = entry.zone_id.constant if isinstance(entry, display.ZoneLook) and entry.zone_id else None
    return {f"tag {tag}" for tag in tags.get(str(zone_id), ())}

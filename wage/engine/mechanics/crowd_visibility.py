"""The `visibility` entries applied to a whole crowd at once, for `visibility.py` alone to use.

The answers are those of its one-by-one code, but viewers who are alike share each test of a target.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from wage.engine.expressions.dependencies import shared, shared_verdicts
from wage.engine.expressions.filters import is_related
from wage.engine.state.binding import Binding, Test
from wage.engine.state.play import Play
from wage.engine.state.result_cache import POSITIONS, Dependencies
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.neighbours import Indexes, Mask, PositionIndex
from wage.geo.plane import TOLERANCE
from wage.ruleset.schema.display import Visibility

HIDDEN, LIVE = -1, 0

_LATEST_VIEWER = Dependencies(frozenset({POSITIONS}))
_SIGHTINGS = Dependencies(frozenset())


def periods(play: Play, viewer: Player) -> Indexes:
    """How often the viewer is shown each of `play.players`: `HIDDEN`, `LIVE`, or a period in milliseconds."""
    latest = play.results.of(_LATEST_VIEWER) if play.results else None
    if latest is None:
        return _periods(play, viewer)
    if viewer not in latest:
        latest.clear()  # Views are made one viewer after another.
        latest[viewer] = _periods(play, viewer)
    found: Indexes = latest[viewer]
    return found


def nearest_first(play: Play, viewer: Player, here: XY, among: Mask) -> Iterator[tuple[int, int]]:
    """The index and period of each player whom the viewer is shown, in order of where they are shown."""
    every = periods(play, viewer)
    if not play.rules.display_rules.periods:
        return ((index, LIVE) for index, _ in play.spots.around(here, among=among & (every == LIVE)))
    meters = np.where(every == LIVE, play.spots.distances(here), np.nan)
    for period, spots in shared(play, _SIGHTINGS, Binding(), partial(_sighted_spots, play)).items():
        meters = np.where(every == period, spots.distances(here), meters)
    (seen,) = (among & ~np.isnan(meters)).nonzero()
    micrometres = meters[seen] * 1e6
    keys = np.rint(micrometres)
    # The order is by `round(meters, 6)`, from which `rint` can differ only next to a half.
    for at in (abs(micrometres - keys) > 0.49).nonzero()[0].tolist():
        keys[at] = round(round(float(meters[seen[at]]), 6) * 1e6)
    seen = seen[keys.argsort(kind="stable")]
    return zip(seen.tolist(), every[seen].tolist(), strict=True)


def _periods(play: Play, viewer: Player) -> Indexes:
    rules, players = play.rules.display_rules, play.players
    found, undecided = np.full(len(players), LIVE), np.ones(len(players), dtype=bool)
    if revealed := {id for r in play.world.reveals if viewer.id in r.viewer_ids for id in r.target_ids}:
        undecided[:] = [player.id not in revealed for player in players]
    meters = play.spots.distances(viewer.position or (np.nan, np.nan))
    for (entry, *tests), dependencies in zip(rules.visibility, rules.visibility_dependencies, strict=True):
        within = entry.within_meters
        among = undecided if within is None else undecided & (meters <= within + TOLERANCE)
        test = partial(_matches, play, viewer, entry, tests)
        verdicts = shared_verdicts(play, dependencies, Binding(viewer), test)
        assert verdicts, "This module is used only for a crowd, and with a cache."
        matched = verdicts.passing(among)
        found[matched] = (entry.every_ms or LIVE) if entry.visible else HIDDEN
        undecided = undecided & ~matched
    return found


def _matches(play: Play, viewer: Player, entry: Visibility, tests: list[Test], target: Player) -> bool:
    (is_viewer, is_target), binding = tests, Binding(viewer, target)
    return (
        is_related(entry.team_relation, viewer, target)
        and is_viewer(play, binding, viewer)
        and is_target(play, binding, target)
    )


def _sighted_spots(play: Play) -> dict[int, PositionIndex]:
    """By period, where each of `play.players` was last sighted."""
    return {
        period: PositionIndex([one.position if (one := seen.get(p.id)) else None for p in play.players])
        for period, seen in play.world.sightings.items()
    }

"""Results that depend on the zones' state alone, kept for each team from one moment to the next.

On a trail one team's punch changes only that team's state, so the other teams' results stay.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from msgspec import msgpack

from wage.engine.state.kept_state import keeper_of
from wage.engine.state.world import KeptState, Player, World

_encode = msgpack.Encoder().encode


class ZoneResults:
    """Make a new one for a new layout."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._results: defaultdict[str | None, dict[Hashable, Any]] = defaultdict(dict)
        self._common_facts: object = None
        self._all_kept = b""
        self._kept_by_team: dict[str, bytes] = {}
        self.is_current = False
        """Set this to False after each input."""

    def of(self, viewer: Player | None) -> dict[Hashable, Any]:
        """Those that may read the state kept for a viewer and their team. With None, those that read none."""
        if not self.is_current:
            self._drop_outdated()
        return self._results[keeper_of(viewer) if viewer else None]

    def _drop_outdated(self) -> None:
        world = self._world
        teams = [team.color for team in world.teams.values()]
        members = [(player.id, player.name, player.team_id) for player in world.players.values()]
        # Zones that rules move or make have more to them than state, so then nothing outlasts the moment.
        is_fixed = not (world.warps or world.made_zones)
        facts = _encode((world.zone_states, world.options, teams, members)) if is_fixed else object()
        if facts != self._common_facts:
            self._results.clear()
        if (all_kept := _encode(world.kept_states)) != self._all_kept:
            by_team = self._encoded_by_team()
            for team, _ in by_team.items() ^ self._kept_by_team.items():
                self._results.pop(team, None)
            self._kept_by_team = by_team
        self._common_facts, self._all_kept, self.is_current = facts, all_kept, True

    def _encoded_by_team(self) -> dict[str, bytes]:
        """A player's own state counts as their team's."""
        teams = {keeper_of(player, "player"): keeper_of(player) for player in self._world.players.values()}
        states: defaultdict[str, list[KeptState]] = defaultdict(list)
        for id, kept in self._world.kept_states.items():
            keeper = id.rpartition("\x1f")[2]
            states[teams.get(keeper, keeper)].append(kept)
        return {team: _encode(kept) for team, kept in states.items()}

"""Builds phones' snapshots as `SplitView`s, working out again only what may have changed.

`Snapshots` builds the same from nothing, and a property test holds the two equal. This is made afresh after
any input but a tick or a fix, so it has to notice only what those two can change.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from msgspec import msgpack

from wage.engine.mechanics import visibility
from wage.engine.rules.scores import ranking
from wage.engine.state.play import Play
from wage.engine.state.world import Player, Sighting
from wage.engine.views.deadlines import with_deadlines
from wage.engine.views.markers import MAX_SEEN
from wage.engine.views.part_cache import PartCache
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.snapshot import Snapshots
from wage.engine.views.split_view import Look, NearestRows, Row, Rows, SplitView
from wage.engine.views.steady_rules import steady_rules
from wage.engine.wire.snapshot import GmSnapshot, Score, SeenPlayer, ZoneLook
from wage.geo import XY
from wage.i18n import in_english

_encode = msgpack.Encoder(enc_hook=in_english).encode
_VIEWERS_AT_ONCE = 64
_MAX_ZONE_LISTS = 256  # One is kept for each way in which viewers see the zones. Past this, all are dropped.


@dataclass(slots=True)
class _Kept:
    """What is kept of one player."""

    bare_look: Look
    """For their own row, when they are not shown everyone's."""
    facts: bytes = b""
    """All that steady rules can read of them. When it changes, `look` and `own` are dropped."""
    look: Look | None = None
    position: XY | None = None
    row: Row | None = None
    own: dict[str, Any] | None = None


class SplitViews:
    """For viewers who know the same about who is on which team."""

    _snapshots: Snapshots

    def __init__(self, play: Play, projection: ProjectionCache, parts: PartCache) -> None:
        self._play, self._projection, self._parts = play, projection, parts
        self._steady = steady_rules(play.rules)
        self._kept: dict[str, _Kept] = {}
        self._game_facts = self._zone_facts = b""
        self._ranking: list[Score] | None = None
        self._zones: dict[Hashable, list[ZoneLook]] = {}
        self._common: dict[str, Any] = {}
        self._everyone: dict[int, Row] | None = None
        self._nearest: dict[int, frozenset[int]] = {}
        self._rows_by_marker: dict[int, Row] = {}
        self.at_hand: dict[str, SplitView] = {}
        """By player id, the views of this moment that are made of nothing but shared and kept parts."""
        self.is_current = False
        """Set this to False after a tick or a fix."""

    def for_player(self, viewer: Player) -> SplitView:
        if not self.is_current:
            self._update()
        kept = self._kept[viewer.id]
        own = kept.own if self._snapshots.own.are_plain else None
        if own is None:
            you = self._snapshots.own.of(viewer)
            is_timed = you["prospects"] or you["claims"] or "turn" in you
            own = {"you": with_deadlines(you, self._play.world.elapsed_ms) if is_timed else you}
            kept.own = own if self._snapshots.own.is_steady(viewer, self._steady) else None
        if self._snapshots.has_varying_keys:
            own = {**own, **self._snapshots.varying_keys(viewer)}
        return SplitView(self._common, self._rows(viewer, kept), own)

    def for_gm(self, at_ms: int) -> GmSnapshot:
        if not self.is_current:
            self._update()
        return self._snapshots.for_gm(at_ms)

    def _update(self) -> None:
        play, world = self._play, self._play.world
        self._note_changes()
        if self._ranking is None:
            self._ranking = ranking(play)
        self._snapshots = Snapshots(
            play, self._projection, self._parts, split=True, ranked=self._ranking, zones=self._zones
        )
        self._common = self._snapshots.common_keys()
        self._rows_by_marker, self._everyone, self.at_hand = {}, None, {}
        if not play.rules.display_rules.visibility and world.status != "ended":
            self._make_live_rows()
        self.is_current = True

    def _note_changes(self) -> None:
        """Drop whatever was worked out from state that has since changed."""
        play, world, all_kept = self._play, self._play.world, self._kept
        states = [one.state for holders in (world.teams, world.leavers) for one in holders.values()]
        facts = _encode((world.status, world.phase, world.state, states, play.roster_edition))
        if facts != self._game_facts:
            self._game_facts, self._ranking = facts, None
            all_kept.clear()
            self._zones.clear()
        has_headings = bool(play.rules.display_rules.headings)
        for player in world.players.values():
            kept = all_kept.get(player.id) or all_kept.setdefault(player.id, _Kept({"id": player.id}))
            heading = has_headings and player.heading
            facts = _encode((player.state, player.stale, player.walled, player.fixes.verdict, heading))
            if facts != kept.facts:
                kept.facts, kept.look, kept.own, self._ranking = facts, None, None, None
        if world.warps or play.layout.made or not self._steady.zones or len(self._zones) > _MAX_ZONE_LISTS:
            self._zone_facts = b""
            self._zones.clear()
        elif (facts := _encode((world.zone_states, world.kept_states))) != self._zone_facts:
            self._zone_facts = facts
            self._zones.clear()

    def _make_live_rows(self) -> None:
        """Everyone's row as all viewers have it, unless some look depends on the viewer."""
        markers, is_steady = self._snapshots.markers, self._steady.markers
        everyone: dict[int, Row] = {}
        for player in self._play.players:
            kept = self._kept[player.id]
            if kept.look is None or not is_steady:
                if (look := markers.common_look(player)) is None:
                    return
                kept.look = self._parts.reuse(("look", player.id), look)
            if row := self._row(player, kept, kept.look):
                everyone[player.number] = row
        self._everyone, self._nearest = everyone, {}
        is_plain = self._snapshots.own.are_plain and not self._snapshots.has_varying_keys
        if is_plain and len(everyone) <= MAX_SEEN + 1 and self._play.world.status != "lobby":
            self.at_hand = {
                player.id: SplitView(self._common, everyone, own)
                for player in self._play.players
                if (own := self._kept[player.id].own)
            }

    def _row(self, player: Player, kept: _Kept, look: Look) -> Row | None:
        row, position = kept.row, player.position
        if position is None:
            return None
        if row is None or position != kept.position:
            kept.position, kept.row = position, (look, *self._projection.units(position))
        elif row[0] is not look:
            kept.row = look, row[1], row[2]
        return kept.row

    def _rows(self, viewer: Player, kept: _Kept) -> Rows:
        play, everyone = self._play, self._everyone
        if everyone and viewer.number in everyone and visibility.sees_everyone(play, viewer):
            if len(everyone) <= MAX_SEEN + 1:
                return everyone
            if viewer.number in (numbers := self._nearest.get(viewer.number) or self._find_nearest(viewer)):
                return NearestRows(everyone, numbers)
        seen = islice(visibility.players_seen(play, viewer), MAX_SEEN)
        rows = {player.number: self._row_as_shown(viewer, player, shown) for player, shown in seen}
        own = (everyone or {}).get(viewer.number) or self._row(viewer, kept, kept.bare_look)
        if own and play.world.status != "ended":
            rows[viewer.number] = own
        return rows

    def _find_nearest(self, viewer: Player) -> frozenset[int]:
        """The numbers of those nearest to a viewer. The next few to have joined are done in the same go."""
        play = self._play
        first = play.players.index(viewer)
        viewers = [one for one in play.players[first : first + _VIEWERS_AT_ONCE] if one.position]
        indexes = play.spots.nearest_to_each([one.position or (0, 0) for one in viewers], MAX_SEEN + 1)
        numbers = np.array([player.number for player in play.players])[indexes].tolist()
        self._nearest.update(zip([one.number for one in viewers], map(frozenset, numbers), strict=True))
        return self._nearest[viewer.number]

    def _row_as_shown(self, viewer: Player, player: Player, shown: Sighting) -> Row:
        marker = self._snapshots.markers.marker(viewer, player, shown)
        if (row := self._rows_by_marker.get(id(marker))) is None:
            row = self._rows_by_marker[id(marker)] = (
                _look_of(marker, shown),
                *self._projection.units(shown.position),
            )
        return row


def _look_of(marker: SeenPlayer, shown: Sighting) -> Look:
    look: dict[str, Any] = {key: value for key, value in marker.items() if key not in ("position", "ageMs")}
    return look if shown.at_ms is None else {**look, "atMs": shown.at_ms}

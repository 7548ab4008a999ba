"""The other players' markers on each phone at one moment. Where possible, phones share a marker."""

from collections.abc import Hashable
from itertools import islice
from typing import Any, NoReturn, cast

from wage.engine.mechanics import past_reveals, visibility
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.engine.state.world import Player, Sighting
from wage.engine.views.part_cache import PartCache
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.wire.snapshot import SeenPlayer

MAX_SEEN = 50

_Look = tuple[str, bool]
"""A marker's colour, and whether it has a heading."""


class PlayerMarkers:
    def __init__(self, play: Play, projection: ProjectionCache, parts: PartCache) -> None:
        self._play, self._projection, self._parts = play, projection, parts
        self._common_looks: dict[str, _Look | None] = {}
        self._markers: dict[Hashable, SeenPlayer] = {}
        self._common_markers: list[SeenPlayer | None] = [None] * len(play.players)

    def seen_by(self, viewer: Player) -> list[SeenPlayer]:
        play = self._play
        if viewer.position is None or not visibility.sees_everyone(play, viewer):
            seen = islice(visibility.players_seen(play, viewer), MAX_SEEN)
            return [self.marker(viewer, player, shown) for player, shown in seen]
        players, common = play.players, self._common_markers
        return [
            common[index] or self._live_marker(viewer, index)
            for index in play.spots.nearest(viewer.position, MAX_SEEN + 1)
            if players[index] is not viewer
        ][:MAX_SEEN]

    def _live_marker(self, viewer: Player, index: int) -> SeenPlayer:
        player = self._play.players[index]
        assert player.position
        marker = self.marker(viewer, player, Sighting(player.position, player.heading, player.stale))
        if self._common_looks[player.id]:
            self._common_markers[index] = marker
        return marker

    def marker(self, viewer: Player, player: Player, shown: Sighting) -> SeenPlayer:
        look = self._look_for_all(player) or self._look(Binding(viewer, player), player)
        key: Hashable = player.id, look, shown.at_ms
        trail: tuple[Sighting, ...] = ()
        if shown.at_ms is not None and self._play.world.past_reveals:
            trail = past_reveals.trail(self._play.world, viewer, player)
            key = key, shown, trail
        if key not in self._markers:
            marker = self._build_marker(player, shown, *look)
            if trail:
                project = self._projection.position
                marker["trail"] = [
                    {"position": project(one.position), "atMs": one.at_ms or 0} for one in trail
                ]
            self._markers[key] = self._parts.reuse(key, marker)
        return self._markers[key]

    def common_look(self, player: Player) -> dict[str, Any] | None:
        """A player's live marker without its position, or None if it depends on the viewer."""
        if (look := self._look_for_all(player)) is None:
            return None
        return self._described(player, Sighting((0, 0), player.heading, player.stale), *look)

    def _look_for_all(self, player: Player) -> _Look | None:
        if player.id not in self._common_looks:
            try:
                self._common_looks[player.id] = self._look(_AnyViewer(player), player)
            except _DependsOnTheViewer:
                self._common_looks[player.id] = None
        return self._common_looks[player.id]

    def _look(self, binding: Binding, player: Player) -> _Look:
        play, display_rules = self._play, self._play.rules.display_rules
        has_heading = bool(display_rules.headings) and visibility.sees_heading(play, binding, player)
        return display_rules.color(play, binding, player), has_heading

    def _build_marker(self, player: Player, shown: Sighting, color: str, has_heading: bool) -> SeenPlayer:
        marker = self._described(player, shown, color, has_heading)
        marker["position"] = self._projection.position(shown.position)
        return cast(SeenPlayer, marker)

    def _described(self, player: Player, shown: Sighting, color: str, has_heading: bool) -> dict[str, Any]:
        play = self._play
        marker: dict[str, Any] = {"id": player.id, "color": color}
        if has_heading and shown.heading is not None:
            marker["heading"] = shown.heading
        if shown.stale:
            marker["stale"] = True
        if shown.at_ms is not None:
            marker["ageMs"] = play.world.elapsed_ms - shown.at_ms
        if play.rules.spec.public_state and (state := visibility.public_state(play, player)):
            marker["state"] = state
        return marker


class _DependsOnTheViewer(Exception):
    pass


class _AnyViewer(Binding):
    """A binding that raises if the viewer is read. A result computed with it holds for every viewer."""

    __slots__ = ()

    def __init__(self, other: Player) -> None:
        self.other, self.zone, self.params, self.claim, self.proviso = other, None, {}, None, None

    def __getattr__(self, name: str) -> NoReturn:
        raise _DependsOnTheViewer

"""The other players, as each phone is shown them at one moment. Most look the same to everyone."""

from itertools import islice
from typing import Any, NoReturn

from wage.engine.mechanics import visibility
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.engine.state.world import Player, Sighting
from wage.engine.views.part_cache import Keepsakes
from wage.engine.views.projection_cache import Atlas

MAX_SEEN = 50

Data = dict[str, Any]
_Look = tuple[str, bool]
"""A marker's colour, and whether it has a heading."""


class Crowd:
    def __init__(self, play: Play, atlas: Atlas, keepsakes: Keepsakes) -> None:
        self._play, self._atlas, self._keepsakes = play, atlas, keepsakes
        self._common_looks: dict[str, _Look | None] = {}
        self._markers: dict[tuple[str, _Look, int | None], Data] = {}
        self._common_markers: list[Data | None] = [None] * len(play.players)

    def seen_by(self, viewer: Player) -> list[Data]:
        play = self._play
        if viewer.position is None or not visibility.sees_everyone(play, viewer):
            seen = islice(visibility.players_seen(play, viewer), MAX_SEEN)
            return [self._marker(viewer, player, shown) for player, shown in seen]
        players, common = play.players, self._common_markers
        return [
            common[index] or self._live_marker(viewer, index)
            for index in play.spots.nearest(viewer.position, MAX_SEEN + 1)
            if players[index] is not viewer
        ][:MAX_SEEN]

    def _live_marker(self, viewer: Player, index: int) -> Data:
        player = self._play.players[index]
        assert player.position
        marker = self._marker(viewer, player, Sighting(player.position, player.heading, player.stale))
        if self._common_looks[player.id]:
            self._common_markers[index] = marker
        return marker

    def _marker(self, viewer: Player, player: Player, shown: Sighting) -> Data:
        if player.id not in self._common_looks:
            try:
                self._common_looks[player.id] = self._look(_Anyone(player), player)
            except _DependsOnTheViewer:
                self._common_looks[player.id] = None
        look = self._common_looks[player.id] or self._look(Binding(viewer, player), player)
        key = player.id, look, shown.at_ms
        if key not in self._markers:
            self._markers[key] = self._keepsakes.kept(key, self._drawn(player, shown, *look))
        return self._markers[key]

    def _look(self, binding: Binding, player: Player) -> _Look:
        play, looks = self._play, self._play.book.looks
        has_heading = bool(looks.headings) and visibility.sees_heading(play, binding, player)
        return looks.color(play, binding, player), has_heading

    def _drawn(self, player: Player, shown: Sighting, color: str, has_heading: bool) -> Data:
        play = self._play
        marker: Data = {"id": player.id, "position": self._atlas.position(shown.position), "color": color}
        if has_heading and shown.heading is not None:
            marker["heading"] = shown.heading
        if shown.stale:
            marker["stale"] = True
        if shown.at_ms is not None:
            marker["ageMs"] = play.world.elapsed_ms - shown.at_ms
        if play.book.spec.public_state and (state := visibility.public_state(play, player)):
            marker["state"] = state
        return marker


class _DependsOnTheViewer(Exception):
    pass


class _Anyone(Binding):
    """A binding that will not say who is looking. What can be worked out with it holds for every viewer."""

    __slots__ = ()

    def __init__(self, other: Player) -> None:
        self.other, self.zone, self.params, self.claim, self.proviso = other, None, {}, None, None

    def __getattr__(self, name: str) -> NoReturn:
        raise _DependsOnTheViewer

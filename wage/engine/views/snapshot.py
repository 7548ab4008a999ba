"""Builds the snapshots of one moment, for each player and for the host."""

from collections.abc import Hashable
from itertools import islice
from operator import itemgetter
from typing import Any

from wage.engine.handlers.gm import tuning_of
from wage.engine.interactions.close_calls import describe_dispute
from wage.engine.mechanics import readiness, visibility
from wage.engine.rules.scores import ranking
from wage.engine.state.binding import Binding
from wage.engine.state.play import Play
from wage.engine.state.world import Item, Player, Status
from wage.engine.views.cards import decks_view, hands_view
from wage.engine.views.deadlines import with_deadlines
from wage.engine.views.holds import HoldViews
from wage.engine.views.map_markers import markers_view
from wage.engine.views.markers import MAX_SEEN, PlayerMarkers
from wage.engine.views.own_view import OwnViews
from wage.engine.views.part_cache import PartCache
from wage.engine.views.photos import photo_queue
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.rounds import round_view
from wage.engine.views.secret_team_and_code import code_view
from wage.engine.views.zone_looks import ONLOOKER, ZoneLooks
from wage.engine.wire import snapshot as wire
from wage.engine.wire.common import LatLng
from wage.i18n import as_builtins

MAX_SCORES = 20

_STATUS: dict[Status, wire.GameStatus] = {
    "lobby": "stopped",
    "paused": "stopped",
    "running": "started",
    "ended": "ended",
}


class Snapshots:
    """The parts that are the same for every viewer are computed once, and shared between their snapshots."""

    def __init__(
        self,
        play: Play,
        projection: ProjectionCache,
        parts: PartCache,
        *,
        plain: bool = False,
        split: bool = False,
        ranked: list[wire.Score] | None = None,
        zones: dict[Hashable, list[wire.ZoneLook]] | None = None,
    ) -> None:
        """A `plain` snapshot, which is for the host alone, leaves out the theme and the round.

        A `split` one has the deadlines and outlines of a `SplitView`.
        `ranked` and `zones` are what is known to be still true from an earlier moment.
        """
        self._play, self._projection, self._parts = play, projection, parts
        self._is_plain = plain
        world = play.world
        projection.trim(len(world.players) + len(world.items))
        parts.trim(len(world.players))
        self.markers = PlayerMarkers(play, projection, parts)
        known = {} if zones is None else zones
        self._zones = ZoneLooks(play, projection, parts, known, plain=plain, outlines=split)
        self.own = OwnViews(play, projection, parts, self._zones)
        self._common: dict[str, Any] = {}
        self.has_varying_keys = True
        self._map_items: dict[str, wire.MapItem] = {}
        self._is_over = world.status == "ended"
        self._ranking = world.standings if self._is_over else ranking(play) if ranked is None else ranked
        public = [] if play.rules.scoring.hidden and not self._is_over else self._ranking
        self._leaders = parts.reuse("scoreboard", public[:MAX_SCORES])
        self._lower_scores: dict[str | None, wire.Score] = {row["id"]: row for row in public[MAX_SCORES:]}
        self._progress: wire.Progress = {
            "tick": world.tick,
            "status": _STATUS[world.status],
            "paused": world.status == "paused",
            "elapsedMs": world.elapsed_ms,
            "remainingMs": play.remaining_ms,
            "phase": play.phase_id,
            "result": as_builtins(world.result),
        }
        if play.rules.spec.rounds and not plain:
            round: Any = round_view(play)
            if split and round:
                round = with_deadlines(round, world.elapsed_ms)
            self._progress["round"] = round
        names = {id: leaver.name for id, leaver in world.leavers.items()} | world.names
        if departed := {id: name for id, name in names.items() if not _is_in_the_game(play, id)}:
            self._progress["departed"] = departed

    def for_player(self, viewer: Player) -> wire.PlayerSnapshot:
        return {
            **self._progress,
            **self._phase(viewer),
            "you": {**self.own.of(viewer), "position": self._position(viewer)},
            "players": self.markers.seen_by(viewer),
            "items": self._items(viewer),
            "zones": self._zones.for_player(viewer),
            **markers_view(self._play, self._projection, viewer),
            "scoreboard": [*self._leaders, own] if (own := self._own_score(viewer)) else self._leaders,
        }

    def common_keys(self) -> dict[str, Any]:
        """The keys of `for_player` that are the same for everyone, with a deadline for the countdown."""
        common = self._common = dict[str, Any](self._progress)
        if (remaining_ms := common["remainingMs"]) is not None:
            common["endsAtMs"] = common["elapsedMs"] + remaining_ms
            del common["remainingMs"]
        if not self._play.held_by(None):
            common["items"] = []
        if self._zones.are_alike_for_all:
            common["zones"] = self._zones.for_player(ONLOOKER)
        common["scoreboard"] = self._leaders
        is_whole = "items" in common and "zones" in common
        self.has_varying_keys = bool(
            not is_whole or self._lower_scores or self._play.rules.spec.phases or self._play.world.markers
        )
        return common

    def varying_keys(self, viewer: Player) -> dict[str, Any]:
        """The rest of `for_player`, but for `you` and `players`. Its items are in the order of their ids."""
        play = self._play
        keys: dict[str, Any] = {**self._phase(viewer)} if play.rules.spec.phases else {}
        if play.world.markers:
            keys |= markers_view(play, self._projection, viewer)
        if "items" not in self._common:
            keys["items"] = sorted(self._items(viewer), key=itemgetter("id"))
        if "zones" not in self._common:
            keys["zones"] = self._zones.for_player(viewer)
        if own := self._own_score(viewer):
            keys["ownScore"] = own
        return keys

    def _items(self, viewer: Player) -> list[wire.MapItem]:
        seen = islice(visibility.items_seen(self._play, viewer), MAX_SEEN) if self._play.world.items else ()
        return [self._map_item(item) for item in seen]

    def _own_score(self, viewer: Player) -> wire.Score | None:
        """Unless it is among the leaders'."""
        return self._lower_scores.get(viewer.team_id if self._play.rules.scoring.by == "team" else viewer.id)

    def for_gm(self, at_ms: int) -> wire.GmSnapshot:
        play = self._play
        return {
            **self._progress,
            **self._phase(None),
            "players": [
                self._gm_player(p, at_ms) for p in play.world.players.values() if p.standing != "left"
            ],
            "items": [self._map_item(item) for item in play.held_by(None)],
            "zones": self._zones.for_gm(),
            "scoreboard": self._ranking,
            "state": dict(play.world.state),
            "teamStates": {team.id: dict(team.state) for team in play.world.teams.values()},
            "problems": readiness.problems(play),
            **self._disputes(),
            **HoldViews(play).for_gm(),
            **markers_view(play, self._projection, None),
            **photo_queue(play),
            **decks_view(play),
        }

    def _phase(self, viewer: Player | None) -> wire.WithPhaseInfo:
        play = self._play
        if not play.rules.spec.phases:
            return {}
        index, binding = play.world.phase, Binding(viewer)
        phase, lines = play.rules.spec.phases[index], play.rules.display_rules.phase_status[index]
        return {
            "phaseInfo": {"name": phase.name or phase.id, "status": [line(play, binding) for line in lines]}
        }

    def _disputes(self) -> wire.WithDisputes:
        disputes: list[wire.Dispute] = [
            {
                "id": id,
                "text": describe_dispute(self._play, one),
                "elapsedMs": one.elapsed_ms,
                "initiatorId": one.initiator_id,
                "targetId": one.target_id,
            }
            for id, one in self._play.world.disputes.items()
        ]
        return {"disputes": disputes} if disputes else {}

    def _gm_player(self, player: Player, at_ms: int) -> wire.GmPlayer:
        play, fix = self._play, None if self._is_over else player.last_known_fix
        extras: wire.GmPlayerExtras = {}
        if player.heading is not None:
            extras["heading"] = player.heading
        if player.bot:
            extras["tuning"] = tuning_of(play, player)
        return {
            "id": player.id,
            "position": self._position(player),
            "color": play.team_color(player)
            if self._is_plain
            else play.rules.display_rules.color(play, Binding(player, player), player),
            **extras,
            **code_view(play, player),
            **self._fix_problem(player),
            "stale": player.stale,
            "state": dict(player.state),
            "inventory": self.own.inventory(player),
            **hands_view(play, player),
            "lastFix": {
                **self._projection.position(fix.position),
                "accuracyMeters": fix.accuracy,
                "ageMs": at_ms - fix.at_ms,
            }
            if fix
            else None,
        }

    def _position(self, player: Player) -> LatLng | None:
        return self._projection.position(player.position) if player.position and not self._is_over else None

    def _fix_problem(self, player: Player) -> wire.WithFixProblem:
        problem = player.fix_problem
        return {"fixProblem": problem} if problem and not self._is_over else {}

    def _map_item(self, item: Item) -> wire.MapItem:
        assert item.position, "An item that nobody holds lies somewhere."
        if item.id not in self._map_items:
            position = self._projection.position(item.position)
            self._map_items[item.id] = {"id": item.id, "kind": item.kind, "position": position}
        return self._map_items[item.id]


def _is_in_the_game(play: Play, player_id: str) -> bool:
    return (player := play.world.players.get(player_id)) is not None and player.standing == "playing"

"""Builds the snapshots of one moment, for each player and for the host."""

from collections.abc import Hashable
from itertools import islice
from typing import Any

from msgspec import to_builtins

from wage.engine.expressions.dependencies import key_for
from wage.engine.handlers.gm import tuning_of
from wage.engine.interactions.offers import offers_and_prospects
from wage.engine.mechanics import audiences, readiness, visibility
from wage.engine.rules.scores import ranking
from wage.engine.state.binding import Binding
from wage.engine.state.kept_state import keeper_of
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, ZoneLook
from wage.engine.state.runs import Run
from wage.engine.state.world import Claim, Item, Player, Status
from wage.engine.views.cards import decks_view, hands_view
from wage.engine.views.holds import HoldViews
from wage.engine.views.map_markers import markers_view
from wage.engine.views.markers import MAX_SEEN, PlayerMarkers
from wage.engine.views.part_cache import PartCache
from wage.engine.views.photos import photo_queue, photos_by_keeper
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.questions import add_question
from wage.engine.views.rounds import navigation_view, own_turn, round_view
from wage.engine.views.route import stages_for
from wage.engine.views.secrets import code_view, own_secrets
from wage.engine.views.setup import zone_color
from wage.engine.wire import snapshot as wire
from wage.engine.wire.common import LatLng
from wage.engine.wire.photos import WithOwnPhotos
from wage.ruleset.schema.fields import is_color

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
        self, play: Play, projection: ProjectionCache, parts: PartCache, *, plain: bool = False
    ) -> None:
        """A `plain` snapshot, which is for the host alone, leaves out the theme and the round."""
        self._play, self._projection, self._parts = play, projection, parts
        self._is_plain = plain
        world = play.world
        projection.trim(len(world.players) + len(world.items))
        parts.trim(len(world.players))
        self._markers = PlayerMarkers(play, projection, parts)
        self._holds = HoldViews(play)
        self._shared_zones: dict[Hashable, list[wire.ZoneLook]] = {}
        self._route_zones: dict[tuple[str, str], wire.RouteZone] = {}
        self._map_items: dict[str, wire.MapItem] = {}
        self._photos = photos_by_keeper(world)
        self._run_splits: dict[Run, list[wire.OwnSplit]] = {}
        self._is_over = world.status == "ended"
        self._ranking = world.standings if self._is_over else ranking(play)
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
            "result": to_builtins(world.result),
        }
        if play.rules.spec.rounds and not plain:
            self._progress["round"] = round_view(play)
        names = {id: leaver.name for id, leaver in world.leavers.items()} | world.names
        if departed := {id: name for id, name in names.items() if not _is_in_the_game(play, id)}:
            self._progress["departed"] = departed

    def for_player(self, viewer: Player) -> wire.PlayerSnapshot:
        play = self._play
        items = islice(visibility.items_seen(play, viewer), MAX_SEEN) if play.world.items else ()
        own_score = self._lower_scores.get(viewer.team_id if play.rules.scoring.by == "team" else viewer.id)
        return {
            **self._progress,
            **self._phase(viewer),
            "you": self._you(viewer),
            "players": self._markers.seen_by(viewer),
            "items": [self._map_item(item) for item in items],
            "zones": self._zones(viewer),
            **markers_view(play, self._projection, viewer),
            "scoreboard": [*self._leaders, own_score] if own_score else self._leaders,
        }

    def for_gm(self, at_ms: int) -> wire.GmSnapshot:
        play = self._play
        return {
            **self._progress,
            **self._phase(None),
            "players": [
                self._gm_player(p, at_ms) for p in play.world.players.values() if p.standing != "left"
            ],
            "items": [self._map_item(item) for item in play.held_by(None)],
            "zones": self._zone_looks(None),
            "scoreboard": self._ranking,
            "state": dict(play.world.state),
            "teamStates": {team.id: dict(team.state) for team in play.world.teams.values()},
            "problems": readiness.problems(play),
            **self._disputes(),
            **self._holds.for_gm(),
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

    def _you(self, viewer: Player) -> wire.You:
        play, binding = self._play, Binding(viewer, viewer)
        offers, prospects = offers_and_prospects(play, viewer)
        return {
            "id": viewer.id,
            "teamId": viewer.team_id,
            "position": self._position(viewer),
            **self._fix_problem(viewer),
            "state": dict(viewer.state),
            "color": play.rules.display_rules.color(play, binding, viewer),
            "objective": self._objective(viewer),
            "hud": [
                {
                    "label": line.label(play, binding),
                    "value": line.value(play, binding),
                    "max": line.max(play, binding),
                    "format": line.format,
                }
                for line in play.rules.display_rules.hud
                if line.when(play, binding, viewer)
            ],
            "inventory": self._inventory(viewer),
            "offers": offers,
            "prospects": prospects,
            "claims": self._claims(viewer),
            **self._holds.for_player(viewer),
            **self._turn(viewer),
            **self._route(viewer),
            **self._own_photos(viewer),
            **self._splits(viewer),
            **hands_view(play, viewer),
            **own_secrets(play, viewer),
        }

    def _splits(self, viewer: Player) -> wire.WithSplits:
        run, zones = self._play.world.run_of(viewer), self._play.layout.zones
        if run is None or not run.punches or (run.is_open and not self._is_over):
            return {}
        if run not in self._run_splits:
            splits: list[wire.OwnSplit] = [
                {"name": zones[one.zone_id].name, "atMs": one.at_ms - run.start_ms, "points": one.points}
                for one in run.punches
                if one.zone_id in zones
            ]
            self._run_splits[run] = self._parts.reuse(("splits", run.runner_id), splits)
        return {"splits": self._run_splits[run]}

    def _own_photos(self, viewer: Player) -> WithOwnPhotos:
        own = self._photos and self._photos.get(keeper_of(viewer))
        return {"photos": own} if own else {}

    def _route(self, viewer: Player) -> wire.WithRoute:
        play = self._play
        is_under_way = play.world.status in ("running", "paused") and play.player(viewer.id)
        if not (play.rules.display_rules.route and is_under_way):
            return {}
        stages, hidden = [*stages_for(play, viewer)], visibility.hidden_zones(play, viewer)
        carried = [
            zone for _, zones in stages if hidden for zone in zones if zone in hidden and zone.placement
        ]
        route: wire.Route = {
            "stages": [stage for stage, _ in stages],
            "hiddenZones": [self._route_zone(zone, viewer) for zone in dict.fromkeys(carried)],
        }
        run = play.world.run_of(viewer)
        if run and run.is_open and any("clock" in stage for stage, _ in stages):
            route["run"] = {"startMs": run.start_ms, "punches": len(run.punches)}
        return {"route": route}

    def _route_zone(self, zone: Zone, viewer: Player) -> wire.RouteZone:
        key = zone.id, keeper_of(viewer)
        if key not in self._route_zones:
            look = self._look(zone, viewer, None)
            self._route_zones[key] = {
                "name": zone.name,
                "shape": self._projection.shape(zone.region),
                "look": look,
            }
        return self._route_zones[key]

    def _turn(self, viewer: Player) -> wire.WithTurn:
        play = self._play
        return {"turn": own_turn(play, self._projection, viewer)} if play.rules.spec.rounds else {}

    def _objective(self, viewer: Player) -> wire.Objective | None:
        play = self._play
        objective = play.rules.display_rules.objective(play, viewer)
        if objective is None:
            return None
        spot, zone = objective.find(play, viewer)
        navigation = None
        if spot and not self._is_over:
            navigation = navigation_view(self._projection, viewer, spot, objective.mode)
        shown: wire.Objective = {
            "text": objective.text(play, Binding(viewer, None, zone)),
            "navigation": navigation,
        }
        if (
            zone
            and (challenge := zone.spec.challenge)
            and (challenge.clue or challenge.hint or challenge.picture)
        ):
            shown["zoneId"] = zone.id
        return shown

    def _claims(self, viewer: Player) -> list[wire.Claim]:
        return [
            self._claim(claim)
            for claim in self._play.world.claims
            if claim.status == "waiting"
            and (viewer.id == claim.target_id or (viewer.id == claim.initiator_id and not claim.is_secret))
        ]

    def _claim(self, claim: Claim) -> wire.Claim:
        shown: wire.Claim = {
            "id": claim.id,
            "verb": claim.verb,
            "label": self._play.rules.verbs[claim.verb].label,
            "initiatorId": claim.initiator_id,
            "targetId": claim.target_id,
            "remainingMs": claim.expires_ms - self._play.world.elapsed_ms,
        }
        if claim.close_call:
            shown["closeCall"] = True
        return shown

    def _disputes(self) -> wire.WithDisputes:
        disputes: list[wire.Dispute] = [
            {
                "id": id,
                "text": one.text,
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
            "inventory": self._inventory(player),
            **hands_view(play, player),
            "lastFix": {
                **self._projection.position(fix.position),
                "accuracyMeters": fix.accuracy,
                "ageMs": at_ms - fix.at_ms,
            }
            if fix
            else None,
        }

    def _zones(self, viewer: Player) -> list[wire.ZoneLook]:
        dependencies = self._play.rules.display_rules.zone_dependencies
        key = key_for(self._play, dependencies, Binding(viewer)) if dependencies else viewer.id
        if self._play.layout.has_questions_by_team:
            key = key, keeper_of(viewer)
        if withheld := audiences.withheld_zones(self._play, viewer):
            key = key, frozenset(zone.id for zone in withheld)
        if key not in self._shared_zones:
            self._shared_zones[key] = self._parts.reuse(("zones", key), self._zone_looks(viewer))
        return self._shared_zones[key]

    def _zone_looks(self, viewer: Player | None) -> list[wire.ZoneLook]:
        return [look for zone in self._play.layout.every_zone if (look := self._zone(zone, viewer))]

    def _zone(self, zone: Zone, viewer: Player | None) -> wire.ZoneLook | None:
        look = None if self._is_plain else visibility.zone_look(self._play, viewer or _ONLOOKER, zone)
        if zone.placement is None or (viewer and look and not look.visible):
            return None
        if viewer and audiences.is_withheld(self._play, viewer, zone):
            return None
        return self._look(zone, viewer, look)

    def _look(self, zone: Zone, viewer: Player | None, look: ZoneLook | None) -> wire.ZoneLook:
        play, binding = self._play, Binding(viewer, None, zone)
        color: Any = look.color(play, binding) if look else None
        shown: wire.ZoneLook = {
            "id": zone.id,
            "color": color if is_color(color) else zone_color(play, zone),
            "label": look.label(play, binding) if look and look.label else zone.name,
        }
        if zone.made:
            shown["made"] = True
            if shown["label"]:
                shown["labelAt"] = self._projection.position(zone.region.interior_point)
        if zone.made or zone.warp or any(child.warp and child.spec.exclusion for child in zone.children):
            shown["shape"] = self._projection.shape(zone.region)
        if zone.spec.challenge:
            add_question(shown, play.world, zone, viewer)
        if viewer is None:
            shown["state"] = dict(zone.state)
        return shown

    def _position(self, player: Player) -> LatLng | None:
        return self._projection.position(player.position) if player.position and not self._is_over else None

    def _fix_problem(self, player: Player) -> wire.WithFixProblem:
        problem = player.fix_problem
        return {"fixProblem": problem} if problem and not self._is_over else {}

    def _inventory(self, player: Player) -> list[wire.Item]:
        return [{"id": item.id, "kind": item.kind} for item in self._play.held_by(player.id)]

    def _map_item(self, item: Item) -> wire.MapItem:
        assert item.position, "An item that nobody holds lies somewhere."
        if item.id not in self._map_items:
            position = self._projection.position(item.position)
            self._map_items[item.id] = {"id": item.id, "kind": item.kind, "position": position}
        return self._map_items[item.id]


def _is_in_the_game(play: Play, player_id: str) -> bool:
    return (player := play.world.players.get(player_id)) is not None and player.standing == "playing"


# The host sees zones in the colours that someone with no team and no state would.
_ONLOOKER = Player("", "", -1)

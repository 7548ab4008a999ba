"""The `you` of each player's snapshot at one moment."""

from wage.engine.interactions.offers import offers_and_prospects
from wage.engine.mechanics import visibility
from wage.engine.state.binding import Binding
from wage.engine.state.kept_state import keeper_of
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.runs import Run
from wage.engine.state.world import Claim, Player
from wage.engine.views.cards import hands_view
from wage.engine.views.holds import HoldViews
from wage.engine.views.part_cache import PartCache
from wage.engine.views.photos import photos_by_keeper
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.rounds import navigation_view, own_turn
from wage.engine.views.route import stages_for
from wage.engine.views.secret_team_and_code import own_secrets
from wage.engine.views.steady_rules import SteadyRules
from wage.engine.views.zone_looks import ZoneLooks
from wage.engine.wire import snapshot as wire
from wage.engine.wire.holds import WithHolds
from wage.engine.wire.photos import WithOwnPhotos


class OwnViews:
    def __init__(self, play: Play, projection: ProjectionCache, parts: PartCache, zones: ZoneLooks) -> None:
        self._play, self._projection, self._parts, self._zones = play, projection, parts, zones
        world, rules = play.world, play.rules
        self._is_over = world.status == "ended"
        self._route_zones: dict[tuple[str, str], wire.RouteZone] = {}
        self._run_splits: dict[Run, list[wire.OwnSplit]] = {}
        self._photos = photos_by_keeper(world) if world.photos else {}
        self._holds = HoldViews(play) if world.holds else None
        self._has_extras = bool(
            world.holds
            or world.photos
            or world.runs
            or world.decks
            or rules.spec.rounds
            or rules.display_rules.route
            or rules.has_player_codes
            or rules.secret_teams
        )
        self.are_plain = not (self._has_extras or world.claims or world.items)
        """Whether each holds only what `is_steady` looks at."""

    def of(self, viewer: Player) -> wire.You:
        """Its `position` is left null."""
        play, binding = self._play, Binding(viewer, viewer)
        offers, prospects = offers_and_prospects(play, viewer)
        you: wire.You = {
            "id": viewer.id,
            "teamId": viewer.team_id,
            "position": None,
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
            "inventory": self.inventory(viewer) if play.world.items else [],
            "offers": offers,
            "prospects": prospects,
            "claims": self._claims(viewer) if play.world.claims else [],
        }
        if (problem := viewer.fix_problem) and not self._is_over:
            you["fixProblem"] = problem
        return self._with_extras(you, viewer) if self._has_extras else you

    def is_steady(self, viewer: Player, steady: SteadyRules) -> bool:
        """Whether their `you` stays true until state changes, whoever moves and whatever the time."""
        if not (self.are_plain and steady.own):
            return False
        play = self._play
        objectives = play.rules.display_rules.objectives
        objective = play.rules.display_rules.objective(play, viewer)
        index = next((at for at, one in enumerate(objectives) if one is objective), None)
        return index in steady.objectives and not any(
            verb.spec.trigger == "manual" and verb.is_open_to(play, viewer)
            for verb in play.rules.verbs.values()
        )

    def _with_extras(self, you: wire.You, viewer: Player) -> wire.You:
        """The keys of features that few games use. `_has_extras` must say when any may be there."""
        holds: WithHolds = self._holds.for_player(viewer) if self._holds else {}
        return {
            **you,
            **holds,
            **self._turn(viewer),
            **self._route(viewer),
            **self._own_photos(viewer),
            **self._splits(viewer),
            **hands_view(self._play, viewer),
            **own_secrets(self._play, viewer),
        }

    def inventory(self, player: Player) -> list[wire.Item]:
        return [{"id": item.id, "kind": item.kind} for item in self._play.held_by(player.id)]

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
            look = self._zones.look(zone, viewer, None)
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

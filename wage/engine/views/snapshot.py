"""The world as it is this second: for a phone, and for the GM."""

from itertools import islice
from typing import Any

from msgspec import to_builtins

from wage.engine.handlers.gm import tuning_of
from wage.engine.interactions.offers import offers_and_prospects
from wage.engine.mechanics import readiness, visibility
from wage.engine.rules.scores import ranking
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Item, Player
from wage.engine.views.markers import MAX_SEEN, Crowd
from wage.engine.views.part_cache import Keepsakes
from wage.engine.views.projection_cache import Atlas
from wage.engine.views.rounds import own_turn, round_view
from wage.engine.views.setup import zone_color
from wage.geo.plane import distance
from wage.ruleset.schema.fields import is_color

MAX_SCORES = 20

Data = dict[str, Any]
_STATUS = {"lobby": "stopped", "paused": "stopped", "running": "started", "ended": "ended"}


class Snapshots:
    """Views of one moment. What every viewer gets alike is worked out once."""

    def __init__(self, play: Play, atlas: Atlas, keepsakes: Keepsakes) -> None:
        self._play, self._atlas, self._keepsakes = play, atlas, keepsakes
        world = play.world
        atlas.tidy(len(world.players) + len(world.items))
        keepsakes.tidy(len(world.players))
        self._crowd = Crowd(play, atlas, keepsakes)
        self._plain_zones: list[Data] | None = None
        self._is_over = world.status == "ended"
        self._ranking = world.standings if self._is_over else ranking(play)
        self._leaders = keepsakes.kept("scoreboard", self._ranking[:MAX_SCORES])
        self._scores = {row["id"]: row for row in self._ranking[MAX_SCORES:]}
        self._clock: Data = {
            "tick": world.tick,
            "status": _STATUS[world.status],
            "paused": world.status == "paused",
            "elapsedMs": world.elapsed_ms,
            "remainingMs": play.remaining_ms,
            "phase": play.phase_id,
            "result": to_builtins(world.result),
        }
        if play.book.spec.rounds:
            self._clock["round"] = round_view(play)
        if departed := {id: name for id, name in world.names.items() if not play.player(id)}:
            self._clock["departed"] = departed

    def for_player(self, viewer: Player) -> Data:
        play = self._play
        items = islice(visibility.items_seen(play, viewer), MAX_SEEN) if play.world.items else ()
        own_score = self._scores.get(viewer.team_id if play.book.scoring.by == "team" else viewer.id)
        return {
            **self._clock,
            **self._phase(viewer),
            "you": self._you(viewer),
            "players": self._crowd.seen_by(viewer),
            "items": [self._lying(item) for item in items],
            "zones": self._zones(viewer),
            "scoreboard": [*self._leaders, own_score] if own_score else self._leaders,
        }

    def for_gm(self, at_ms: int) -> Data:
        play = self._play
        return {
            **self._clock,
            **self._phase(None),
            "players": [self._whole(p, at_ms) for p in play.world.players.values() if p.standing != "left"],
            "items": [self._lying(item) for item in play.held_by(None)],
            "zones": self._looks(None),
            "scoreboard": self._ranking,
            "state": dict(play.world.state),
            "teamStates": {team.id: dict(team.state) for team in play.world.teams.values()},
            "problems": readiness.problems(play),
        }

    def _phase(self, viewer: Player | None) -> Data:
        play = self._play
        if not play.book.spec.phases:
            return {}
        index, binding = play.world.phase, Binding(viewer)
        phase, lines = play.book.spec.phases[index], play.book.looks.phase_status[index]
        return {
            "phaseInfo": {"name": phase.name or phase.id, "status": [line(play, binding) for line in lines]}
        }

    def _you(self, viewer: Player) -> Data:
        play, binding = self._play, Binding(viewer, viewer)
        offers, prospects = offers_and_prospects(play, viewer)
        return {
            "id": viewer.id,
            "teamId": viewer.team_id,
            "position": self._position(viewer),
            **self._fix_problem(viewer),
            "state": dict(viewer.state),
            "color": play.book.looks.color(play, binding, viewer),
            "objective": self._objective(viewer),
            "hud": [
                {
                    "label": line.label(play, binding),
                    "value": line.value(play, binding),
                    "max": line.max(play, binding),
                    "format": line.format,
                }
                for line in play.book.looks.hud
                if line.when(play, binding, viewer)
            ],
            "inventory": self._inventory(viewer),
            "offers": offers,
            "prospects": prospects,
            "claims": self._claims(viewer),
            **({"turn": own_turn(play, self._atlas, viewer)} if play.book.spec.rounds else {}),
        }

    def _objective(self, viewer: Player) -> Data | None:
        play = self._play
        objective = play.book.looks.objective(play, viewer)
        if objective is None:
            return None
        spot = objective.destination(play, viewer) if objective.destination and not self._is_over else None
        navigation = spot and {
            "position": self._atlas.position(spot),
            "distanceMeters": viewer.position and round(distance(viewer.position, spot), 1),
            "mode": objective.mode,
        }
        return {"text": objective.text(play, Binding(viewer)), "navigation": navigation}

    def _claims(self, viewer: Player) -> list[Data]:
        world = self._play.world
        return [
            {
                "id": claim.id,
                "verb": claim.verb,
                "label": self._play.book.verbs[claim.verb].label,
                "initiatorId": claim.initiator_id,
                "targetId": claim.target_id,
                "remainingMs": claim.expires_ms - world.elapsed_ms,
            }
            for claim in world.claims
            if claim.status == "waiting" and viewer.id in (claim.initiator_id, claim.target_id)
        ]

    def _whole(self, player: Player, at_ms: int) -> Data:
        play, fix = self._play, None if self._is_over else player.fixes.latest
        return {
            "id": player.id,
            "position": self._position(player),
            "color": play.book.looks.color(play, Binding(player, player), player),
            **({} if player.heading is None else {"heading": player.heading}),
            **({"tuning": tuning_of(play, player)} if player.bot else {}),
            **self._fix_problem(player),
            "stale": player.stale,
            "state": dict(player.state),
            "inventory": self._inventory(player),
            "lastFix": fix
            and self._atlas.position(fix.position)
            | {"accuracyMeters": fix.accuracy, "ageMs": at_ms - fix.at_ms},
        }

    def _zones(self, viewer: Player) -> list[Data]:
        if self._play.book.looks.zones:
            return self._looks(viewer)
        if self._plain_zones is None:
            self._plain_zones = self._keepsakes.kept("zones", self._looks(viewer))
        return self._plain_zones

    def _looks(self, viewer: Player | None) -> list[Data]:
        return [look for zone in self._play.layout.zones.values() if (look := self._zone(zone, viewer))]

    def _zone(self, zone: Zone, viewer: Player | None) -> Data | None:
        play, binding = self._play, Binding(viewer, None, zone)
        look = visibility.zone_look(play, viewer or _ONLOOKER, zone)
        if zone.placement is None or (viewer and look and not look.visible):
            return None
        color = look and look.color(play, binding)
        shown: Data = {
            "id": zone.id,
            "color": color if is_color(color) else zone_color(play, zone),
            "label": look.label(play, binding) if look and look.label else zone.name,
        }
        if zone.warp or any(child.warp and child.spec.exclusion for child in zone.children):
            shown["shape"] = self._atlas.shape(zone.region)
        if challenge := zone.spec.challenge:
            shown |= {"prompt": challenge.prompt, "challenge": "answer" if challenge.answers else "code"}
            shown |= {"scan": True} if challenge.qr else {}
        return shown if viewer else shown | {"state": dict(zone.state)}

    def _position(self, player: Player) -> Data | None:
        return self._atlas.position(player.position) if player.position and not self._is_over else None

    def _fix_problem(self, player: Player) -> Data:
        problem = player.fix_problem
        return {"fixProblem": problem} if problem and not self._is_over else {}

    def _inventory(self, player: Player) -> list[Data]:
        return [{"id": item.id, "kind": item.kind} for item in self._play.held_by(player.id)]

    def _lying(self, item: Item) -> Data:
        return {
            "id": item.id,
            "kind": item.kind,
            "position": item.position and self._atlas.position(item.position),
        }


# The GM sees zones in the colours that someone with no team and no state would.
_ONLOOKER = Player("", "", -1)

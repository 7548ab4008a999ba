"""Read-only questions about a game, for the scenario runner, the simulator, results and the CLI.

Code outside the engine asks here instead of using `game.play`, so that the engine's insides can change.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from wage.courses.model import Role
from wage.engine import inputs
from wage.engine.bots.turns import suggested_action
from wage.engine.expressions.scope import Scope, Zones
from wage.engine.game import Game
from wage.engine.interactions import player_codes
from wage.engine.mechanics import cards, challenges, secret_teams, visibility
from wage.engine.rounds import turns
from wage.engine.rounds.kinds import Round
from wage.engine.rules import scores
from wage.engine.rules.actions.runs import Punch
from wage.engine.spatial import walls
from wage.engine.state import kept_state
from wage.engine.state.binding import Binding, Check, Reader, Subject, Test
from wage.engine.state.course import course_zones
from wage.engine.state.forms import Ask
from wage.engine.state.holds import Hold
from wage.engine.state.layout import Zone
from wage.engine.state.world import Item, Player, Sighting
from wage.engine.views.setup import zone_color
from wage.engine.wire.snapshot import Score
from wage.geo import XY, Region
from wage.refusal import Refusal
from wage.ruleset.schema.display import Destination, ToItem, ToZone
from wage.ruleset.schema.interactions import Interaction, Param
from wage.ruleset.schema.map import Map
from wage.ruleset.schema.registry import Condition
from wage.ruleset.schema.selectors import Filter, Selector

T = TypeVar("T")


class PendingDecision(NamedTuple):
    """What a player's turn is waiting for."""

    key: object
    """Equal for as long as the same decision is pending."""
    timeout_ms: int


class DestinationQuery(NamedTuple):
    """A navigation target, compiled for `Inspector.destination_zones` and `.destination_items`."""

    item_kind: Reader | None
    zones: Zones | None
    zone_test: Test


class QueryCompiler:
    """Compiles single parts of a ruleset, for an `Inspector` to evaluate outside any rule.

    A `side` is "same" or "other": the player of a pair to whom the part applies.
    """

    def __init__(self) -> None:
        self._scope = Scope("simulation", [])  # The name keys random values, so changing it changes games.

    def filter(self, part: Filter, side: str) -> Check:
        test = self._scope.test([part])
        return lambda play, binding: test(play, binding, getattr(binding, side))

    def selector(self, part: Selector, side: str) -> Check:
        who = self._scope.who(part)
        return lambda play, binding: who.admits(play, binding, getattr(binding, side))

    def condition(self, part: Condition) -> Check:
        matches = self._scope.condition(part)
        return lambda play, binding: any(matches(play, binding))

    def destination(self, target: Destination) -> DestinationQuery:
        scope = self._scope
        return DestinationQuery(
            scope.value(target.item_kind) if isinstance(target, ToItem) else None,
            scope.zones(target.zone_id, target.zone_tag) if isinstance(target, ToZone) else None,
            scope.target_test(target.where if isinstance(target, ToZone) else []),
        )


class Inspector:
    """Answers questions about a game as it is now, even after a `restore`. No method changes the game.

    The players, zones and items that it returns are the game's own, so do not change them.
    Verbs are given by name, and must be in `verbs` unless a method says otherwise.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    # Time, players and items

    @property
    def tick(self) -> int:
        return self.game.play.world.tick

    @property
    def remaining_ms(self) -> int | None:
        """None in a game with no countdown."""
        return self.game.play.remaining_ms

    @property
    def phase_id(self) -> str | None:
        return self.game.play.phase_id

    def active_player(self, player_id: object) -> Player | None:
        """The player of that id, unless they are benched or have left."""
        return self.game.play.player(player_id)

    def inventory(self, player: Player) -> Sequence[Item]:
        return self.game.play.held_by(player.id)

    def hand(self, player: Player, deck_id: str) -> Sequence[str]:
        """The ids of the cards that they, or their team, hold from that deck."""
        return cards.hand(self.game.play, deck_id, player)

    def items_by_distance(self, center: XY) -> list[Item]:
        """The items that nobody holds, nearest first."""
        return [item for item, _ in self.game.play.items_around(center)]

    # The map

    @property
    def map_spec(self) -> Map:
        """The ruleset's map, with the host's edits."""
        return self.game.play.layout.spec

    @property
    def map_revision(self) -> object:
        """An opaque value that stays equal until the map is placed or edited again."""
        return self.game.play.layout

    @property
    def zones(self) -> Mapping[str, Zone]:
        """Every zone by id, whether or not it has been placed."""
        return self.game.play.layout.zones

    @property
    def made_zones(self) -> Mapping[str, Zone]:
        """The zones that rules have made, by id. They are not among `zones`."""
        return self.game.play.layout.made

    @property
    def points(self) -> Mapping[str, XY]:
        """The position of each point that has one, by id."""
        return self.game.play.layout.points

    @property
    def play_area(self) -> Zone | None:
        return self.game.play.layout.play_area

    @property
    def play_region(self) -> Region | None:
        """The ground that the play area covers, once it has a shape and has been placed."""
        area = self.game.play.layout.play_area
        return area.region if area and area.placed.pieces else None

    def course_zones(self, role: Role) -> list[Zone]:
        """The course's start, its controls or its finish, in order."""
        return course_zones(self.game.play.layout, role)

    @property
    def has_punches(self) -> bool:
        """Whether the rules record visits with `punch`."""
        return any(isinstance(part, Punch) for _, part in self.game.spec.walk())

    def zone_color(self, zone: Zone) -> str:
        return zone_color(self.game.play, zone)

    def printed_code(self, zone: Zone) -> str | None:
        """The text of the zone's QR code, if it has one."""
        return challenges.printed_code(self.game.play, zone)

    def has_photo_waiting(self, player: Player, target: Subject) -> bool:
        """Whether the host has yet to judge a photo that their team sent for that zone."""
        state = kept_state.read(self.game.world, target, player) if isinstance(target, Zone) else {}
        return state.get(kept_state.PHOTO) == "waiting"

    def is_printed_code(self, zone: Zone, answer: str) -> bool:
        """Whether the game would accept the answer as the zone's printed code."""
        return challenges.is_printed_code(self.game.play, zone, answer)

    # Walls

    @property
    def has_walls(self) -> bool:
        return bool(self.game.play.layout.walls)

    def is_blocked(self, player: Player, end: XY) -> bool:
        """Whether a wall would stop the player from moving to `end`."""
        return walls.wall_in_the_way(self.game.play, player, end) is not None

    def walk(self, player: Player, start: XY, goal: XY, meters: float, *, may_leave_area: bool) -> XY:
        """Where the player would be after `meters` along the shortest path round the walls that stop them."""
        ground = walls.ground_for(self.game.play, player, beyond_the_area=may_leave_area)
        return ground.walk(start, goal, meters)

    # Visibility

    def sighting(self, viewer: Player, target: Player) -> Sighting | None:
        """Where the viewer is shown the target, if anywhere."""
        play = self.game.play
        return secret_teams.as_known_to(play, viewer, visibility.sighting, play, viewer, target)

    def players_seen(self, viewer: Player) -> Iterator[tuple[Player, Sighting]]:
        """The other players that the viewer is shown, nearest first."""
        return self._as_known_to(viewer, visibility.players_seen(self.game.play, viewer))

    def items_seen(self, viewer: Player) -> Iterator[Item]:
        """The items on the ground that the viewer is shown, nearest first."""
        return visibility.items_seen(self.game.play, viewer)

    def sees_zone(self, viewer: Player, zone: Zone) -> bool:
        return visibility.sees_zone(self.game.play, viewer, zone)

    # Secret teams and players' codes

    @property
    def public_team_ids(self) -> list[str]:
        """The teams that people can be dealt to, or choose."""
        return self.game.play.public_team_ids

    def apparent_team(self, player: Player, viewer: Player | None = None) -> str | None:
        """The team that the player seems to be on, to the viewer or else to the public."""
        return secret_teams.apparent_team(self.game.play, player, viewer)

    def as_known_to(self, viewer: Player, work: Callable[..., T], *arguments: object) -> T:
        """Call `work` with the members of secret teams on the teams where the viewer takes them to be."""
        return secret_teams.as_known_to(self.game.play, viewer, work, *arguments)

    def player_code(self, player: Player) -> str:
        """The `answer` that names the player as the target of a verb with `byCode`."""
        return player_codes.code_of(self.game.play, player)

    def code_owner(self, typed: str | None) -> Player | None:
        return player_codes.owner_of(self.game.play, typed)

    def is_by_code(self, verb: str) -> bool:
        compiled = self.game.play.rules.verbs.get(verb)
        return compiled is not None and compiled.spec.by_code

    def wrong_code(self, player: Player) -> Refusal:
        """The answer to a wrong guess. The game accepts such an action, since it must count it."""
        return player_codes.wrong_guess(self.game.play, player)

    def _as_known_to(self, viewer: Player, lazy: Iterator[T]) -> Iterator[T]:
        play = self.game.play
        return iter(secret_teams.as_known_to(play, viewer, list, lazy)) if play.rules.secret_teams else lazy

    # Verbs and forms

    @property
    def verbs(self) -> dict[str, Interaction]:
        """The ruleset's interactions by verb, and `pass` if the game has rounds."""
        return {name: verb.spec for name, verb in self.game.play.rules.verbs.items()}

    def verb_label(self, verb: str) -> str:
        return self.game.play.rules.verbs[verb].label

    def may_initiate(self, player: Player, verb: str) -> bool:
        """Whether the player is in play and passes the verb's initiator filters, in any phase."""
        play = self.game.play
        return play.rules.verbs[verb].is_for(play, player)

    def may_initiate_in_phase(self, player: Player, verb: str) -> bool:
        """As `may_initiate`, and the current phase allows the verb."""
        play = self.game.play
        compiled = play.rules.verbs[verb]
        return compiled.is_in_phase(play) and compiled.is_for(play, player)

    def can_use(self, player: Player, verb: str) -> bool:
        """Whether the player could use the verb now, given a target. Turns and cooldowns count too."""
        play = self.game.play
        return play.rules.verbs[verb].refusal_now(play, player) is None

    def is_eligible_target(self, player: Player, verb: str, target: Subject) -> bool:
        """Whether the verb works on the target, at any distance."""
        play = self.game.play
        return secret_teams.as_known_to(play, player, play.rules.verbs[verb].accepts, play, player, target)

    def targets_in_reach(self, player: Player, verb: str) -> Iterator[tuple[Subject, float]]:
        """The eligible, unclaimed targets in reach, nearest first, with their distances."""
        play = self.game.play
        return self._as_known_to(player, play.rules.verbs[verb].targets(play, player))

    def pressed_hold(self, player: Player) -> Hold | None:
        """The hold that the player has started with a press, until it counts or breaks."""
        return self.game.world.holds.get(player.id)

    def verb_zones(self, player: Player, verb: str) -> Sequence[Zone]:
        """The zones that the verb names, before its target filters are applied."""
        play = self.game.play
        return play.rules.verbs[verb].zones(play, Binding(player))

    def verb_questions(self, player: Player, verb: str) -> Sequence[Ask | Param]:
        """The form that the player would fill in to use the verb now. Empty for an unknown verb."""
        play = self.game.play
        compiled = play.rules.verbs.get(verb)
        return compiled.questions(play, player) if compiled else ()

    @property
    def has_extensions(self) -> bool:
        return bool(self.game.play.rules.extensions_used)

    def is_extension_correction(self, kind: str) -> bool:
        return kind in self.game.play.rules.added("correction")

    def correction_questions(self, kind: str) -> Sequence[Ask]:
        """The form that the host would fill in for an extension's correction. Empty for any other kind."""
        play = self.game.play
        correction = play.rules.added("correction").get(kind)
        return (correction.form(play) or ()) if correction else ()

    # Objectives

    def objective_index(self, player: Player) -> int | None:
        """The index in `spec.objectives` of the objective that the player is shown."""
        play = self.game.play
        shown = play.rules.display_rules.objective(play, player)
        for index, objective in enumerate(play.rules.display_rules.objectives):
            if objective is shown:
                return index
        return None

    def objective_destination(self, player: Player, index: int) -> XY | None:
        """Where that objective's arrow points for the player, if anywhere."""
        play = self.game.play
        return play.rules.display_rules.objectives[index].find(play, player)[0]

    def destination_zones(self, player: Player, query: DestinationQuery) -> list[Zone]:
        """Every placed, visible zone at which the arrow could point. The phone shows only the nearest."""
        play, binding = self.game.play, Binding(player)
        return [
            zone
            for zone in (query.zones(play, binding) if query.zones else ())
            if zone.placed.pieces
            and query.zone_test(play, binding, zone)
            and visibility.sees_zone(play, player, zone)
        ]

    def destination_items(self, player: Player, query: DestinationQuery) -> Iterator[Item]:
        """Every visible item at which the arrow could point, nearest first."""
        if query.item_kind:
            kind = query.item_kind(self.game.play, Binding(player))
            yield from (item for item in self.items_seen(player) if item.kind == kind)

    # Rounds and turns

    @property
    def current_round(self) -> Round | None:
        return turns.current_round(self.game.play)

    def pending_decision(self, player: Player) -> PendingDecision | None:
        """None unless it is the player's turn."""
        play = self.game.play
        turn = turns.active_step(play, play.turn_of(player.id))
        return PendingDecision((turn.key, turn.uses), turn.step.timeout_ms) if turn else None

    def turn_key(self, player_id: str) -> object:
        """None unless it is the player's turn. It stays equal through all the steps of one turn."""
        turn, flow = self.game.play.turn_of(player_id), self.game.world.flow
        return (flow.rounds_begun, flow.turns_begun, turn.entity_id) if turn and turn.active else None

    def turn_destination(self, player: Player) -> XY | None:
        """Where the player must go to take the active step of their turn."""
        play = self.game.play
        turn = turns.active_step(play, play.turn_of(player.id))
        return turn.step.destination(turn, player) if turn else None

    def suggested_act(self, player: Player) -> inputs.Act | None:
        """What a bot would do with the player's turn."""
        return suggested_action(self.game.play, player)

    # Scores

    @property
    def is_scored_by_team(self) -> bool:
        return self.game.play.rules.scoring.by == "team"

    def scores(self) -> dict[str, float]:
        """The points of each player or team by id, the best first."""
        return {id: score.points for id, score in scores.scores(self.game.play).items()}

    def can_win(self, row: Score) -> bool:
        return scores.can_win(self.game.play, row.get("standing"))

    def participant_names(self) -> dict[str, str]:
        """Everyone who has a place in the result, by id. That includes the benched and those who left."""
        world = self.game.world
        return world.names if world.result else {p.id: p.name for p in scores.participants(self.game.play)}

    def scoreboard(self) -> dict[str, float]:
        """As `scores`, but empty in a game that keeps no score."""
        return self.scores() if scores.ranking(self.game.play) else {}

    # Compiled checks

    def all_hold(self, checks: Sequence[Check], same: Player, other: Player) -> bool:
        """Whether a pair of players passes every one of some checks from a `QueryCompiler`."""
        play, binding = self.game.play, Binding(same, other)
        for check in checks:  # noqa: SIM110 - the hottest loop of a simulation, and `all` is slower
            if not check(play, binding):
                return False
        return True

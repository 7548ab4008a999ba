"""One whole game: set up, played second by second, and summed up."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.engine.state.notices import Event, Log
from wage.engine.state.world import Player
from wage.geo import XY, rounded
from wage.geo.plane import ahead, distance
from wage.geo.region import random_point
from wage.lab.simulation.driver import Driver
from wage.lab.simulation.judging import verdicts
from wage.lab.simulation.outcome import CloseCallCounts, FinalScore, LoggedEvent, MatchOutcome, PlayerOutcome
from wage.lab.simulation.plan import Plan, Unplayable
from wage.lab.simulation.player.agent import SimulatedPlayer
from wage.lab.simulation.player.bodies import Bodies
from wage.lab.simulation.player.rule_knowledge import RuleKnowledge
from wage.lab.simulation.roles import Roles
from wage.refusal import Refusal
from wage.ruleset import Ruleset

_NAMES = "Ann Bob Cat Dev Eva Fin Gus Hana Ivo Jo Kai Lea Max Nia Oli Pia Raj Sam Tess Uma Vic Wen Yas Zoe"
_MAX_EVENTS = 10_000  # past this the earliest are forgotten
_JOIN_AND_LEAVE_SECONDS = 120  # or the first half of a shorter game


class Match:
    """A game with simulated people in it. The same ruleset, plan and seed always give the same game."""

    def __init__(self, ruleset: Ruleset, plan: Plan, seed: int, *, journal: bool = False) -> None:
        """Raises `Unplayable`."""
        try:
            self.game = Game(ruleset, seed, plan.options)
        except Refusal as refusal:
            raise Unplayable(refusal.message) from None
        self.driver = Driver(self.game, plan.gps_noise, journal=journal)
        self.feed = self.driver  # The name that this was released under.
        self.tracks: dict[str, list[XY]] = {}
        """Where each player has been, each second that they moved."""
        self._inspector = Inspector(self.game)
        self.limit_seconds = plan.limit_for(self.game.spec)
        self._rng = Random(f"{seed}:match")
        self._knowledge = RuleKnowledge(self._inspector)
        self._people: dict[str, SimulatedPlayer] = {}
        self._bodies = Bodies()
        self._close_calls: set[str] = set()  # the ids of all that were asked
        self._confirmed = 0
        self._players: dict[str, Player] = {}  # all who have taken part
        self._left_ms: dict[str, int] = {}
        self._events: deque[LoggedEvent] = deque(maxlen=_MAX_EVENTS)
        latest = max(1, int(min(_JOIN_AND_LEAVE_SECONDS, self.limit_seconds / 2)))
        self._arrivals = Counter(self._rng.randint(1, latest) for _ in range(plan.latecomers))
        self._departures = Counter(self._rng.randint(1, latest) for _ in range(plan.leavers))
        self._joined = 0
        self._start(plan)

    def play(self) -> MatchOutcome:
        for _ in self.seconds():
            pass
        return self.outcome()

    def seconds(self) -> Iterator[int]:
        """Play to the end or the limit, yielding the game time after each second."""
        inspector, world = self._inspector, self.game.world
        has_rounds = bool(self.game.spec.rounds)
        while self.game.running and world.tick < self.limit_seconds:
            self._apply_joins_and_leaves(world.tick)
            # All decide before any moves, and presses are shuffled, so that joining first is no advantage.
            in_play = [
                (person, me) for person in self._people.values() if (me := inspector.active_player(person.id))
            ]
            for person, me in in_play:
                person.step(inspector, me)
            for person, _ in in_play:
                self.driver.position(person.id, person.position)
            if self._knowledge.needs_bodies:
                self._touch(in_play)
            acts = [act for person, _ in in_play for act in person.buttons.due(world.tick)]
            acts += [act for person, _ in in_play for act in person.close_calls.due(world.tick)]
            if has_rounds:
                acts += [act for person, me in in_play if (act := person.turns.move(inspector, me))]
            self._rng.shuffle(acts)
            for act in acts:
                self._act(act)
            self.driver.tick()
            for verdict in verdicts(world, self._rng):
                self.driver.apply(verdict)
            self._record_tick()
            yield world.tick

    def outcome(self) -> MatchOutcome:
        inspector, world = self._inspector, self.game.world
        result = world.result
        named = world.teams if inspector.is_scored_by_team else world.leavers | world.players
        return MatchOutcome(
            seed=self.game.seed,
            ended=result is not None,
            end_reason=result.reason if result else None,
            elapsed_ms=world.elapsed_ms,
            winners=result.winners if result else [],
            winning_teams=result.teams if result else [],
            players=[self._player_outcome(player) for player in self._players.values()],
            scores=[FinalScore(id, named[id].name, n) for id, n in inspector.scoreboard().items()],
            rules_fired={rule.id: world.fired.get(rule.id, 0) for rule in self.game.spec.rules},
            verbs_used={verb: world.used.get(verb, 0) for verb in inspector.verbs},
            runaway_rules=list(world.runaways),
            events=list(self._events),
            close_calls=CloseCallCounts(len(self._close_calls), self._confirmed),
        )

    def _touch(self, in_play: list[tuple[SimulatedPlayer, Player]]) -> None:
        self._bodies.advance({person.id: person.position for person, _ in in_play})
        for person, me in in_play:
            for other in person.touch(self._inspector, me):
                self._people[other.id].close_calls.feel_touch(me.id, self.game.world.tick)

    def _act(self, act: inputs.Act) -> None:
        if self.driver.apply(act):
            return
        self._confirmed += act.verb == "confirm" and act.claim_id in self._close_calls
        for claim in self.game.world.claims:
            if claim.is_open_close_call and claim.id not in self._close_calls:
                self._close_calls.add(claim.id)
                self._people[claim.target_id].close_calls.ask(claim, self.game.world.tick)

    def _start(self, plan: Plan) -> None:
        if not self.game.world.venue.placements:
            self._apply_or_raise(inputs.Place())
        for _ in range(plan.players_for(self.game.spec)):
            if refusal := self._join():
                raise Unplayable(refusal.message)
        for class_id, count in plan.bots.items():
            if count:
                self._apply_or_raise(inputs.AddBots(class_id, count))
        if refusal := self.driver.apply(inputs.Start()):
            raise Unplayable(_start_problems_message(refusal.details["problems"]))
        self._roles = Roles(self._inspector)
        self._record_tick()
        self._events = deque((event for event in self._events if event.by_rule), _MAX_EVENTS)

    def _apply_or_raise(self, given: inputs.Input) -> None:
        if refusal := self.driver.apply(given):
            raise Unplayable(refusal.message)

    def _join(self) -> Refusal | None:
        names = _NAMES.split()
        lap, index = divmod(self._joined, len(names))
        name = f"{names[index]}{lap + 1 if lap else ''}"
        if refusal := self.driver.apply(inputs.Join(name.lower(), name)):
            return refusal
        self._joined += 1
        me, rng = self.game.world.players[name.lower()], Random(f"{self.game.seed}:{name}")
        person = SimulatedPlayer(me.id, self._knowledge, rng, self._starting_spot(me, rng), self._bodies)
        self._people[me.id] = person
        self.driver.position(person.id, person.position)
        return None

    def _starting_spot(self, me: Player, rng: Random) -> XY:
        """A random spot outside the walls, in the team's largest zone if it has one."""
        zones = self._inspector.zones.values()
        own = [z.region for z in zones if me.team_id and z.spec.team_id == me.team_id]
        ground = (
            max(own, key=lambda region: region.geometry.area, default=None)
            or self._inspector.play_region
            or self._knowledge.open_ground
        )
        for _ in range(50):
            inside = random_point(ground.geometry, rng.random) if ground else None
            spot = inside or rounded(*ahead((0, 0), rng.uniform(0, 360), rng.uniform(0, 50)))
            if not self._inspector.is_blocked(me, spot):
                break
        return spot

    def _apply_joins_and_leaves(self, second: int) -> None:
        for _ in range(self._arrivals[second]):
            if refusal := self._join():
                raise Unplayable(f"A latecomer was turned away. {refusal.message}")
        for _ in range(min(self._departures[second], len(self._people))):
            self.driver.apply(inputs.Leave(self._people.pop(self._rng.choice([*self._people])).id))

    def _record_tick(self) -> None:
        inspector, players, now = self._inspector, self.game.players, self.game.world.elapsed_ms
        for player in players:
            if player.id not in self._players:
                self._players[player.id] = player
                self.tracks[player.id] = []
            if player.position and self.tracks[player.id][-1:] != [player.position]:
                self.tracks[player.id].append(player.position)
        if len(self._players) > len(players) + len(self._left_ms):
            gone = [
                id
                for id, one in self._players.items()
                if one.standing != "playing" and id not in self._left_ms
            ]
            self._left_ms |= dict.fromkeys(gone, now)
        self._roles.watch(inspector)
        for notice in self.game.drain():
            if isinstance(notice, Log):
                self._events.append(LoggedEvent(notice.elapsed_ms, notice.text, notice.by_rule))
            elif isinstance(notice, Event) and (person := self._people.get(notice.to)):
                person.buzz()

    def _player_outcome(self, player: Player) -> PlayerOutcome:
        result = self.game.world.result
        return PlayerOutcome(
            id=player.id,
            name=player.name,
            is_bot=player.is_bot,
            team_id=player.team_id,
            role=self._roles.of(self._inspector, player),
            joined_ms=player.joined_ms,
            left_ms=self._left_ms.get(player.id),
            won=result is not None and player.id in result.winners,
            meters=round(sum(distance(a, b) for a, b in pairwise(self.tracks[player.id]))),
        )


def _start_problems_message(problems: list[dict[str, str]]) -> str:
    lines = ["The game cannot start.", *(f"  {problem['message']}" for problem in problems)]
    if any(problem["code"] in ("unplaced", "no_shape") for problem in problems):
        lines.append(
            "A simulation has no host to do that. Give each such point a position and each such zone a shape "
            "in the ruleset; the host can still move them."
        )
    return "\n".join(lines)

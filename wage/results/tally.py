"""What a game's results need beyond its state: who took part, how far they went, and their main events."""

from bisect import bisect_right
from functools import cached_property
from operator import itemgetter
from typing import Self

from msgspec import Struct, msgpack
from msgspec.structs import replace

from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.engine.outcome import Outcome
from wage.engine.state.notices import Log, Notice
from wage.engine.state.world import TICK_MS, Player, Status, ZoneStay
from wage.geo.gps_filter import FixFilter, GpsReading
from wage.i18n import in_english
from wage.journal.records import InputRecord, ShortFix, TickRun
from wage.journal.timeline import SavedFollower
from wage.results.late_route import LateRoute
from wage.results.participant import Participant, SavedParticipant
from wage.results.player_events import Line, PlayerEvents

MAX_ROUTE_STEPS = 32
"""A late fix is put in its place if no more than this many of its player's fixes were taken after it."""

_MAX_DATE_ERROR_MS = 250


class _Saved(Struct, array_like=True):
    status: Status
    participants: list[SavedParticipant]
    with_events: list[str]
    tick_marks: list[tuple[int, int]]
    finish_visits: list[tuple[tuple[str, int], int]]
    has_seen_all: bool


_decode = msgpack.Decoder(_Saved).decode


class Tally:
    """It follows a `Timeline`, live or replayed. It holds no track, and does not grow with the game's length.

    `played` runs for every input of a live game, so the paths of a fix and of a tick are kept short.
    """

    _max_route_steps: int | None = MAX_ROUTE_STEPS

    def __init__(self, game: Game, created_at: int) -> None:
        """`game` has not started. `created_at` is from its journal's header."""
        self.game = game
        self.created_at = created_at
        self.events = PlayerEvents()
        self.companions: dict[str, list[str]] = {}
        self.stored_outcome: Outcome | None = None
        """From the journal, if the replay could not be trusted to the end."""
        self.finish_visits: dict[tuple[str, int], int] = {}
        """By `Run.key`: when an open run first entered the finish after its latest punch."""
        self._participants: dict[str, Participant] = {}
        self._status = game.world.status
        self._has_seen_all = self._status == "lobby"
        self._roster: object = None
        # The tick and `at_ms` of the start, and of each tick that was not a whole number of seconds later.
        self._tick_marks: list[tuple[int, int]] = []
        # Quiet ticks are added to the players' times later, so that one costs the same in a game of any size.
        self._quiet_ticks = 0
        self._quiet_players: list[Participant] = []

    @property
    def participants(self) -> dict[str, Participant]:
        self._count_quiet_ticks()
        return self._participants

    @property
    def is_exact(self) -> bool:
        """False if only a `GameHistory` can give the results, as when a fix came very late."""
        routes = (one.route for one in self._participants.values() if one.route)
        return self._has_seen_all and all(route.is_in_order or not route.has_late_fixes for route in routes)

    def time_of(self, tick: int) -> int | None:
        """When a tick was played, in milliseconds since 1970. None if the game is undated or has not begun.

        Only a game with punches follows its pauses, since no other's results date a tick but the first.
        """
        if not (self.created_at and self._tick_marks):
            return None
        marked_tick, at_ms = self._tick_marks[bisect_right(self._tick_marks, tick, key=itemgetter(0)) - 1]
        return self.created_at + at_ms + (tick - marked_tick) * TICK_MS

    def save(self) -> SavedFollower:
        players, lines = self.game.world.players, self.events.lines
        participants = [one.saved(players) for one in self.participants.values()]
        visits = [*self.finish_visits.items()]
        saved = _Saved(self._status, participants, [*lines], self._tick_marks, visits, self._has_seen_all)
        return (msgpack.encode(saved, enc_hook=in_english),), *lines.values()

    def restored(self, game: Game, saved: SavedFollower) -> Self:
        other = type(self)(game, self.created_at)
        other.restore(saved)
        return other

    def restore(self, saved: SavedFollower) -> None:
        """Go on from `save`, which was called when the game was as it is now."""
        if not saved:
            return
        (encoded,), *lines = saved
        found, players = _decode(encoded), self.game.world.players
        for each in found.participants:
            one = Participant.restored(each, players)
            self._participants[one.player.id] = one
        self.events = PlayerEvents(zip(found.with_events, lines, strict=True))
        self._status, self._has_seen_all = found.status, found.has_seen_all
        self._tick_marks, self.finish_visits = found.tick_marks, dict(found.finish_visits)

    def played(self, seq: int, entry: InputRecord, notices: list[Notice] | None) -> None:
        """Count an input that the game has just applied, and the notices that it made."""
        if type(entry) is ShortFix and not notices and self._status == "running":
            self._moved(entry.player_id)
            return
        given, was = entry.input, self._status
        self._status = status = self.game.world.status
        if not self._counts(given, was):
            return
        if type(entry) is TickRun:
            self._stood(entry)
            return
        self._count_quiet_ticks()
        for notice in notices or ():
            if isinstance(notice, Log):
                self._note(seq, notice, is_correction=isinstance(given, inputs.Correct))
        if isinstance(given, inputs.Fix | inputs.Move):
            self._moved(given.player_id)
        elif isinstance(given, inputs.LateFix | inputs.Act) and given.age_ms is not None:
            self._take_late(given, entry.at_ms - given.age_ms)
            if status == "ended" and was != "ended":
                self._update_participants()
        elif not isinstance(given, inputs.Act):
            if status != "ended" or was != "ended":
                self._update_participants(after_tick=type(given) is inputs.Tick)
            for id, team_id in self.game.world.sides.items():
                if one := self._participants.get(id):
                    one.team_id = team_id
            self._follow(given, entry.at_ms)
            self.changed()

    def changed(self) -> None:
        """A hook for subclasses, called after each input other than a fix, a move or an action."""

    def _counts(self, given: inputs.Input, was: Status) -> bool:
        """Nothing counts in the lobby. After the end, only corrections and late inputs do."""
        return self._status != "lobby" and (
            was != "ended" or isinstance(given, inputs.Undoable | inputs.LateFix)
        )

    def _note(self, seq: int, log: Log, *, is_correction: bool) -> None:
        if log.player_ids:
            self.events.add(Line(log.elapsed_ms, log.text, is_correction or log.by_rule), log.player_ids)

    def _moved(self, player_id: str) -> None:
        if one := self._participants.get(player_id):
            in_play = self._status == "running" and one.standing == "playing"
            one.moved(in_play)
            if one.route and in_play:
                _add_to_route(one.route, one.player.fixes, self.game.world.tick + 1)

    def _stood(self, run: TickRun) -> None:
        if not self._quiet_ticks:
            self._quiet_players = self._playing()
        self._quiet_ticks += run.count
        self._mark_time(self.game.world.tick - run.count + 1, run.first(1).at_ms)

    def _count_quiet_ticks(self) -> None:
        if self._quiet_ticks:
            for one in self._quiet_players:
                one.played_ms += self._quiet_ticks * TICK_MS
            self._quiet_ticks = 0

    def _playing(self) -> list[Participant]:
        return [
            one
            for one in self._participants.values()
            if one.standing == "playing" == one.player.standing and not one.player.finished
        ]

    def _take_late(self, given: inputs.LateFix | inputs.Act, made_ms: int) -> None:
        world, one = self.game.world, self._participants.get(given.player_id)
        if not (one and one.route):
            return
        player, tick = one.player, (world.clock.tick_at(made_ms, world.tick) or 0) + 1
        if player.finished:
            run = world.run_of(player)
            last_tick = min(tick, run.finish_ms // TICK_MS) if run and run.finish_ms else tick
            if isinstance(given, inputs.LateFix) and last_tick == tick:
                one.route.add(GpsReading((given.x, given.y), given.accuracy, made_ms), tick, is_late=True)
            one.route.cut(made_ms, last_tick + 1, is_stop=True)
            one.played_ms = max(0, one.played_ms - (world.tick - last_tick + 1) * TICK_MS)
        elif player.late and isinstance(given, inputs.LateFix):
            _add_to_route(one.route, player.late.fixes, tick, is_late=True)
            self._note_finish_visits([(player, player.late.stays)])

    def _update_participants(self, *, after_tick: bool = False) -> None:
        game, participants = self.game, self._participants
        if not after_tick or game.players is not self._roster:
            self._roster = game.players
            for id, player in game.world.players.items():
                if id in participants:
                    participants[id].player = player  # another object, if they left and came back
                else:
                    is_late = game.has_late_play and not player.is_bot
                    participants[id] = Participant(
                        player, LateRoute(self._max_route_steps) if is_late else None
                    )
        for one in participants.values():
            player = one.player
            one.team_id = player.team_id
            if one.is_out or player.finished or not one.standing == "playing" == player.standing:
                self._update_standing(one)

    def _update_standing(self, one: Participant) -> None:
        player, world = one.player, self.game.world
        if one.standing != player.standing_in_result or player.finished:
            one.standing = player.standing_in_result
            one.odometer.break_path()
        was_out, one.is_out = one.is_out, one.standing != "playing" or player.finished
        if one.route and one.is_out and not was_out:
            one.route.cut(world.at_ms, world.tick + 1, is_stop=True)

    def _follow(self, given: inputs.Input, at_ms: int) -> None:
        playing, tick = self._playing(), self.game.world.tick
        if isinstance(given, inputs.Start | inputs.Resume):
            for one in playing:
                one.start_measuring()
                if one.route:
                    one.route.cut(at_ms, tick)
                    if fix := one.player.fixes.believed:
                        one.route.add(replace(fix, at_ms=at_ms), tick)
        if isinstance(given, inputs.Start | inputs.Tick):
            self._ticked(playing, at_ms)
        else:
            for one in playing:
                one.check_for_host_move()

    def _ticked(self, playing: list[Participant], at_ms: int) -> None:
        world = self.game.world
        self._mark_time(world.tick, at_ms)
        played_ms = TICK_MS if world.tick else 0
        for one in playing:
            one.position = one.player.position
            one.played_ms += played_ms
            if one.player.bot:
                one.measure()
        if world.runs:
            self._note_finish_visits([(one.player, one.player.stays) for one in playing])

    @cached_property
    def _has_punches(self) -> bool:
        return Inspector(self.game).has_punches

    def _mark_time(self, tick: int, at_ms: int) -> None:
        if self._tick_marks:
            marked_tick, marked_ms = self._tick_marks[-1]
            is_on_time = abs(at_ms - marked_ms - (tick - marked_tick) * TICK_MS) <= _MAX_DATE_ERROR_MS
            if is_on_time or not self._has_punches:
                return
        self._tick_marks.append((tick, at_ms))

    def _note_finish_visits(self, playing: list[tuple[Player, dict[str, ZoneStay]]]) -> None:
        """A runner who missed a control is never finished, so only this shows that they did not give up."""
        world = self.game.world
        for finish in Inspector(self.game).course_zones("finish"):
            for player, stays in playing:
                if finish.id in stays and (run := world.run_of(player)) and run.is_open:
                    entered_ms = stays[finish.id].since_ms
                    if entered_ms > run.last_punch_ms >= self.finish_visits.get(run.key, 0):
                        self.finish_visits[run.key] = entered_ms


def _add_to_route(route: LateRoute, fixes: FixFilter, tick: int, *, is_late: bool = False) -> None:
    if fixes.believed and fixes.verdict in ("good", "jumped"):
        if fixes.verdict == "jumped":
            route.cut(fixes.believed.at_ms, tick)
        route.add(fixes.believed, tick, is_late=is_late)

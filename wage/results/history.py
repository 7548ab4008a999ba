"""A game followed from input to input: who took part, where they went and what the log said."""

from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.engine.outcome import Outcome
from wage.engine.state.notices import Log
from wage.engine.state.world import TICK_MS, Player, ZoneStay
from wage.geo import Frame
from wage.geo.gps_filter import FixFilter, GpsReading
from wage.journal.records import Header, InputRecord, TickRun
from wage.journal.timeline import StepStatus
from wage.results.late_route import LateRoute
from wage.results.participant import Participant


class LogLine(Struct, rename="camel", omit_defaults=True):
    elapsed_ms: int
    text: str
    player_ids: tuple[str, ...]
    seq: int | None = None
    fate: StepStatus | None = None
    """On a line about an action or a correction. `skipped`: an undo of something earlier made it illegal."""
    main: bool = False
    """True for a line from a rule, the engine or a correction, as opposed to a player's action."""


class GameHistory:
    """What has happened in a game so far. `read_history` fills it in, one input at a time."""

    def __init__(self, header: Header, game: Game) -> None:
        self.header = header
        self.game = game
        self.participants: dict[str, Participant] = {}
        self.cast = self.participants  # The name that this was released under.
        self.companions: dict[str, list[str]] = {}
        self.stored_outcome: Outcome | None = None
        """From the journal, if the replay could not be trusted to the end."""
        self.log: list[LogLine] = []
        self.tick_times_ms: list[int] = []
        """When each tick was played, from 0, in milliseconds since 1970."""
        self.finish_visits: dict[tuple[str, int], int] = {}
        """By `Run.key`: when an open run first entered the finish after its latest punch."""
        self._has_late_inputs = False
        self._out: set[str] = set()
        self._nowhere = Frame(0.0, 0.0)
        self._status = game.world.status

    @property
    def frame(self) -> Frame:
        """A simulated game has no place on Earth, so it is shown at latitude and longitude 0."""
        return self.game.frame or self._nowhere

    def take(self, seq: int, entry: InputRecord, fate: StepStatus) -> None:
        """Record an input that the game has just applied, or skipped because of an undo."""
        given, was = entry.input, self._status
        self._status = status = self.game.world.status
        # Nothing counts in the lobby. After the end, only corrections and late inputs do.
        counts = status != "lobby" and (was != "ended" or isinstance(given, inputs.Undoable | inputs.LateFix))
        notices = self.game.drain()
        if not counts:
            return
        if fate != "played":
            self._note_what_was_not_played(seq, given, fate)
            return
        if isinstance(entry, TickRun):
            self._take_quiet_ticks(entry)
            return
        if notices:
            self._note(seq, given, [notice for notice in notices if isinstance(notice, Log)])
        if isinstance(given, inputs.Fix | inputs.Move):
            one = self.participants[given.player_id]
            one.moved(in_play=(in_play := status == "running" and one.standing == "playing"))
            if one.route and in_play:
                self._add_to_route(one.route, one.player.fixes, self.game.world.tick + 1)
        elif isinstance(given, inputs.LateFix | inputs.Act) and given.age_ms is not None:
            self._take_late(given, entry.at_ms - given.age_ms)
            if status == "ended" and was != "ended":
                self._update_participants()
        elif not isinstance(given, inputs.Act):
            if status != "ended" or was != "ended":
                self._update_participants()
            for id, team_id in self.game.world.sides.items():
                self.participants[id].team_id = team_id
            self._follow(given, entry.at_ms)
            self.changed()

    def conclude(self) -> None:
        """Call after the last input, to put what arrived late in its place."""
        if not self._has_late_inputs:
            return
        self.log.sort(key=attrgetter("elapsed_ms"))
        for one in self.participants.values():
            if one.route and one.route.has_late_fixes:
                one.track, one.odometer = one.route.rebuilt(len(self.tick_times_ms) - 1, self.frame)
        self.changed()

    def changed(self) -> None:
        """A hook for subclasses, called after each input other than a fix, a move or an action."""

    def _take_quiet_ticks(self, run: TickRun) -> None:
        last_ms, first_tick = self.header.created_at + run.at_ms, self.game.world.tick - run.count + 1
        self.tick_times_ms += range(last_ms - (run.count - 1) * TICK_MS, last_ms + 1, TICK_MS)
        for one in self._playing():
            one.stood(first_tick, run.count, self.frame)
        self.changed()

    def _playing(self) -> list[Participant]:
        in_game = (one for one in self.participants.values() if one.player.standing == "playing")
        return [one for one in in_game if one.standing == "playing" and not one.player.finished]

    def _take_late(self, given: inputs.LateFix | inputs.Act, made_ms: int) -> None:
        self._has_late_inputs = True
        world, one = self.game.world, self.participants[given.player_id]
        player, tick = one.player, (world.clock.tick_at(made_ms, world.tick) or 0) + 1
        assert one.route
        if player.finished:
            run = world.run_of(player)
            last_tick = min(tick, run.finish_ms // TICK_MS) if run and run.finish_ms else tick
            if isinstance(given, inputs.LateFix) and last_tick == tick:
                one.route.add(GpsReading((given.x, given.y), given.accuracy, made_ms), tick, is_late=True)
            one.route.cut(made_ms, last_tick + 1, is_stop=True)
            one.played_ms = max(0, one.played_ms - (world.tick - last_tick + 1) * TICK_MS)
        elif player.late and isinstance(given, inputs.LateFix):
            self._add_to_route(one.route, player.late.fixes, tick, is_late=True)
            self._note_finish_visits([(player, player.late.stays)])

    def _add_to_route(self, route: LateRoute, fixes: FixFilter, tick: int, *, is_late: bool = False) -> None:
        if fixes.believed and fixes.verdict in ("good", "jumped"):
            if fixes.verdict == "jumped":
                route.cut(fixes.believed.at_ms, tick)
            route.add(fixes.believed, tick, is_late=is_late)

    def _update_participants(self) -> None:
        for player in self.game.world.players.values():
            if player.id in self.participants:
                self.participants[player.id].player = player  # another object, if they left and came back
            else:
                is_late = self.game.has_late_play and not player.is_bot
                self.participants[player.id] = Participant(player, LateRoute() if is_late else None)
        for one in self.participants.values():
            one.team_id = one.player.team_id
            if one.standing != one.player.standing_in_result or one.player.finished:
                one.standing = one.player.standing_in_result
                one.odometer.break_path()
            is_out = one.standing != "playing" or one.player.finished
            if one.route and is_out and one.player.id not in self._out:
                one.route.cut(self.game.world.at_ms, self.game.world.tick + 1, is_stop=True)
            (self._out.add if is_out else self._out.discard)(one.player.id)

    def _follow(self, given: inputs.Input, at_ms: int) -> None:
        playing = self._playing()
        if isinstance(given, inputs.Start | inputs.Resume):
            for one in playing:
                one.start_measuring()
                if one.route:
                    one.route.cut(at_ms, self.game.world.tick)
                    if fix := one.player.fixes.believed:
                        one.route.add(replace(fix, at_ms=at_ms), self.game.world.tick)
        if isinstance(given, inputs.Start | inputs.Tick):
            self.tick_times_ms.append(self.header.created_at + at_ms)
            tick, frame = self.game.world.tick, self.frame
            for one in playing:
                one.ticked(tick, frame)
            if self.game.world.runs:
                self._note_finish_visits([(one.player, one.player.stays) for one in playing])
        else:
            for one in playing:
                one.check_for_host_move()

    def _note_finish_visits(self, playing: list[tuple[Player, dict[str, ZoneStay]]]) -> None:
        """A runner who missed a control is never finished, so only this shows that they did not give up."""
        world = self.game.world
        for finish in Inspector(self.game).course_zones("finish"):
            for player, stays in playing:
                if finish.id in stays and (run := world.run_of(player)) and run.is_open:
                    entered_ms = stays[finish.id].since_ms
                    if entered_ms > run.last_punch_ms >= self.finish_visits.get(run.key, 0):
                        self.finish_visits[run.key] = entered_ms

    def _note(self, seq: int, given: inputs.Input, said: list[Log]) -> None:
        is_correction = isinstance(given, inputs.Correct)
        for log in said:
            line = LogLine(log.elapsed_ms, log.text, log.player_ids)
            line.main = is_correction or log.by_rule or not log.player_ids
            if log.undoable:
                line.seq, line.fate = seq, "played"
            self.log.append(line)

    def _note_what_was_not_played(self, seq: int, given: inputs.Input, fate: StepStatus) -> None:
        if isinstance(given, inputs.Undoable):
            about = tuple(id for id in dict.fromkeys(_named_in(given)) if id in self.participants)
            self.log.append(
                LogLine(self.game.world.elapsed_ms, self.game.describe(given), about, seq, fate, True)
            )


def _named_in(given: inputs.Undoable) -> list[str]:
    if isinstance(given, inputs.Act):
        return [given.player_id, given.target_id or ""]
    target = given.fields.get("target")
    return [str(target.get("byId") if isinstance(target, dict) else ""), str(given.fields.get("other"))]

"""A replayed game's whole story: its tally, and also where everyone went and all that the log said."""

from operator import attrgetter

from msgspec import Struct

from wage.engine import Game, inputs
from wage.engine.state.notices import Log
from wage.engine.state.world import TICK_MS
from wage.geo import Frame
from wage.journal.records import Header, InputRecord, TickRun
from wage.journal.timeline import SavedFollower, StepStatus
from wage.results.participant import Participant
from wage.results.tally import Tally


class LogLine(Struct, rename="camel", omit_defaults=True):
    elapsed_ms: int
    text: str
    player_ids: tuple[str, ...]
    seq: int | None = None
    fate: StepStatus | None = None
    """On a line about an action or a correction. `skipped`: an undo of something earlier made it illegal."""
    main: bool = False
    """True for a line from a rule, the engine or a correction, as opposed to a player's action."""


class GameHistory(Tally):
    """What has happened in a game so far. `read_history` fills it in, one input at a time."""

    _max_route_steps = None

    def __init__(self, header: Header, game: Game) -> None:
        super().__init__(game, header.created_at)
        self.header = header
        self.cast = self.participants  # The name that this was released under.
        self.log: list[LogLine] = []
        self.tick_times_ms: list[int] = []
        """When each tick was played, from 0, in milliseconds since 1970."""
        self._has_late_inputs = False
        self._nowhere = Frame(0.0, 0.0)

    @property
    def frame(self) -> Frame:
        """A simulated game has no place on Earth, so it is shown at latitude and longitude 0."""
        return self.game.frame or self._nowhere

    def begin_at(self, saved: SavedFollower) -> None:
        """Begin in mid-game, from a saved tally. `tick_times_ms` then counts from there."""
        self.restore(saved)
        self._mark_tracks(self._playing(), ticks=1)
        self.changed()

    def take(self, seq: int, entry: InputRecord, fate: StepStatus) -> None:
        """Record an input that the game has just applied, or skipped because of an undo."""
        notices = self.game.drain(translatable=True)
        if fate == "played":
            self.played(seq, entry, notices)
        elif isinstance(given := entry.input, inputs.Undoable) and self._counts(given, self._status):
            about = tuple(id for id in dict.fromkeys(_named_in(given)) if id in self.participants)
            text = self.game.describe(given, translatable=True)
            self.log.append(LogLine(self.game.world.elapsed_ms, text, about, seq, fate, True))

    def conclude(self) -> None:
        """Call after the last input, to put what arrived late in its place."""
        if not self._has_late_inputs:
            return
        self.log.sort(key=attrgetter("elapsed_ms"))
        for one in self.participants.values():
            if one.route and one.route.has_late_fixes:
                one.track = one.route.track(self.game.world.tick, self.frame)
        self.changed()

    def _note(self, seq: int, log: Log, *, is_correction: bool) -> None:
        super()._note(seq, log, is_correction=is_correction)
        line = LogLine(log.elapsed_ms, log.text, log.player_ids)
        line.main = is_correction or log.by_rule or not log.player_ids
        if log.undoable:
            line.seq, line.fate = seq, "played"
        self.log.append(line)

    def _take_late(self, given: inputs.LateFix | inputs.Act, made_ms: int) -> None:
        self._has_late_inputs = True
        super()._take_late(given, made_ms)

    def _ticked(self, playing: list[Participant], at_ms: int) -> None:
        super()._ticked(playing, at_ms)
        self.tick_times_ms.append(self.created_at + at_ms)
        self._mark_tracks(playing, ticks=1)

    def _stood(self, run: TickRun) -> None:
        super()._stood(run)
        last_ms = self.created_at + run.at_ms
        self.tick_times_ms.extend(range(last_ms - (run.count - 1) * TICK_MS, last_ms + 1, TICK_MS))
        self._mark_tracks(self._quiet_players, run.count)
        self._clock_moved(run.count)

    def _clock_moved(self, ticks: int) -> None:
        """Quiet ticks have passed."""
        self.changed()

    def _mark_tracks(self, playing: list[Participant], ticks: int) -> None:
        first_tick, frame = self.game.world.tick - ticks + 1, self.frame
        for one in playing:
            if position := one.player.position:
                one.track.mark(first_tick, position, frame, ticks)


def _named_in(given: inputs.Undoable) -> list[str]:
    if isinstance(given, inputs.Act):
        return [given.player_id, given.target_id or ""]
    target = given.fields.get("target")
    return [str(target.get("byId") if isinstance(target, dict) else ""), str(given.fields.get("other"))]

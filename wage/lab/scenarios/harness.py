"""Runs a scenario's game without a server: a clock, simulated phones, and a record of toasts and logs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.engine.state import notices
from wage.engine.state.world import TICK_MS, Player
from wage.journal import Revision
from wage.journal.records import NamedInput, StepRecord, TickRun, UndoRecord, without_first
from wage.journal.timeline import Timeline
from wage.lab.scenarios.state_keys import StateKeys
from wage.refusal import Refusal
from wage.ruleset.errors.problems import advice, quoted


class StepFailure(Exception):
    """A scenario's step has failed. `route` leads from the step to the part that is wrong."""

    def __init__(self, message: str, *route: str | int) -> None:
        super().__init__(message)
        self.route = route


class Harness:
    def __init__(self, game: Game, folder: Path, *, restoring: bool, given_keys: Iterable[str] = ()) -> None:
        """With `restoring`, the game is saved and made afresh from that before every tick."""
        self.timeline = Timeline(game)
        self.labels: dict[str, int] = {}
        self.folder = folder
        self.state_keys = StateKeys(game, given_keys)
        self.tracks: dict[str, Iterator[inputs.Fix | None]] = {}  # by player id: one fix a second
        self.toasts: dict[str, list[str]] = defaultdict(list)
        self.notices: dict[str, list[str]] = defaultdict(list)  # the engine's own toasts
        self.log: list[str] = []
        self.rules_that_ran: list[str] = []
        self.silent_since: dict[str, int] = {}
        self.departed: list[str] = []
        self._offline: dict[str, list[tuple[int, inputs.Fix | inputs.Move | inputs.Act]]] = {}
        self._restoring = restoring
        self._now_ms = 0
        self._steps: list[StepRecord] = []

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def inspector(self) -> Inspector:
        return Inspector(self.game)

    def apply(self, given: inputs.Input) -> None:
        """Raises the game's `Refusal`."""
        if isinstance(given, inputs.Fix | inputs.Move | inputs.Act) and given.player_id in self._offline:
            self._offline[given.player_id].append((self._now_ms, given))
            return
        entry = NamedInput(self._now_ms, given)
        if refusal := self.timeline.feed(entry):
            raise refusal
        self._steps.append(entry)
        for notice in self.game.drain():
            if isinstance(notice, notices.Log) and notice.by_rule:
                self.log.append(notice.text)
            elif isinstance(notice, notices.Event) and notice.event.get("type") == "toast":
                shown = self.toasts if notice.by_rule else self.notices
                shown[notice.to].append(notice.event.get("text", ""))

    def revise(self, seq: int, *, undone: bool) -> None:
        """Undo or redo an earlier input. Raises a `Refusal`."""
        revision = Revision(self.timeline, seq, undone=undone)
        for step in without_first(revision.seq, self._steps):
            revision.retrace(step)
        mask = UndoRecord(self._now_ms, seq, undone)
        self.timeline = revision.conclude(mask, self.timeline)
        self._steps.append(mask)
        self.game.drain()

    def advance(self, seconds: int) -> None:
        """Let time pass. Quiet ticks pass at once."""
        while seconds:
            if self._restoring:
                self.game.restore(self.game.save())
            seconds -= self._pass_quiet_seconds(seconds) or self._play_one_second()

    def _pass_quiet_seconds(self, at_most: int) -> int:
        game = self.game
        if self.tracks or not (quiet := game.quiet_ticks()):
            return 0
        silent = (self.silent_since.get(player.id) for player in game.players if not player.stale)
        stale_in_ms = [
            since + game.stale_ms - self._now_ms
            for since in silent
            if since is not None and game.takes_positions
        ]
        seconds = max(0, min([quiet, at_most, *((ms - 1) // TICK_MS for ms in stale_in_ms)]))
        if seconds:
            self._now_ms += seconds * TICK_MS
            self._steps.append(run := TickRun(self._now_ms, seconds))
            self.timeline.feed(run)
            self.rules_that_ran = []
        return seconds

    def _play_one_second(self) -> int:
        game = self.game
        self._now_ms += TICK_MS
        for player_id, track in self.tracks.items():
            if (fix := next(track, None)) and game.player(player_id) and game.world.status != "ended":
                self.apply(fix)
        for player in game.players:
            since = self.silent_since.get(player.id)
            if (
                since is not None
                and game.takes_positions
                and not player.stale
                and self._now_ms - since >= game.stale_ms
            ):
                self.apply(inputs.Presence(player.id, stale=True))
        if game.running:
            before = dict(game.world.fired)
            self.apply(inputs.Tick())
            self.rules_that_ran = [
                rule for rule, runs in game.world.fired.items() if runs != before.get(rule)
            ]
        return 1

    def stop_track_and_silence(self, player: Player) -> None:
        """A step has moved or removed a player, so they no longer keep silent or follow a track."""
        if player.id not in self._offline:
            self.silent_since.pop(player.id, None)
        self.tracks.pop(player.id, None)

    def fall_silent(self, player: Player) -> None:
        self.tracks.pop(player.id, None)
        self.silent_since.setdefault(player.id, self._now_ms)

    def go_offline(self, player: Player) -> None:
        """From now on their phone keeps what it makes."""
        self._offline.setdefault(player.id, [])
        self.silent_since.setdefault(player.id, self._now_ms)

    def go_online(self, player: Player) -> None:
        """Send all that their phone has kept. Raises the first `Refusal` of an action, after the rest."""
        if (kept := self._offline.pop(player.id, None)) is None:
            raise StepFailure(f"{player.name} is not offline")
        self.silent_since.pop(player.id, None)
        self.apply(inputs.Presence(player.id, stale=False))
        refusals = []
        for made_ms, given in kept:
            age_ms = self._now_ms - made_ms
            if isinstance(given, inputs.Act):
                try:
                    self.apply(replace(given, age_ms=age_ms))
                except Refusal as refusal:
                    refusals.append(refusal)
            else:
                accuracy = given.accuracy if isinstance(given, inputs.Fix) else 0
                with suppress(Refusal):
                    self.apply(inputs.LateFix(player.id, given.x, given.y, accuracy, age_ms))
        if refusals:
            raise refusals[0]

    def clear_messages(self) -> None:
        self.toasts.clear()
        self.notices.clear()
        self.log.clear()

    @property
    def players(self) -> dict[str, Player]:
        """By name."""
        return {p.name: p for p in self.game.world.players.values() if p.standing != "left"}

    def player(self, name: str) -> Player:
        players = self.players
        if name not in players:
            raise StepFailure(f"no player {quoted(name)}{advice(name, players)}")
        return players[name]

"""Runs a scenario's game without a server: a clock, simulated phones, and a record of toasts and logs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from wage.engine import Game, inputs
from wage.engine.inspector import Inspector
from wage.engine.state import notices
from wage.engine.state.world import TICK_MS, Player
from wage.journal import Revision
from wage.journal.records import NamedInput, StepRecord, UndoRecord
from wage.journal.timeline import Timeline
from wage.lab.scenarios.state_keys import StateKeys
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
        self.log: list[str] = []
        self.rules_that_ran: list[str] = []
        self.silent_since: dict[str, int] = {}
        self.departed: list[str] = []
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
        entry = NamedInput(self._now_ms, given)
        if refusal := self.timeline.feed(entry):
            raise refusal
        self._steps.append(entry)
        for notice in self.game.drain():
            if isinstance(notice, notices.Log) and notice.by_rule:
                self.log.append(notice.text)
            elif isinstance(notice, notices.Event) and notice.by_rule and notice.event.get("type") == "toast":
                self.toasts[notice.to].append(notice.event.get("text", ""))

    def revise(self, seq: int, *, undone: bool) -> None:
        """Undo or redo an earlier input. Raises a `Refusal`."""
        revision = Revision(self.timeline, seq, undone=undone)
        for step in self._steps[revision.seq :]:
            revision.retrace(step)
        mask = UndoRecord(self._now_ms, seq, undone)
        self.timeline = revision.conclude(mask, self.timeline)
        self._steps.append(mask)
        self.game.drain()

    def advance_one_second(self) -> None:
        game = self.game
        if self._restoring:
            game.restore(game.save())
        self._now_ms += TICK_MS
        for player_id, track in self.tracks.items():
            if (fix := next(track, None)) and game.player(player_id) and game.world.status != "ended":
                self.apply(fix)
        for player in game.players:
            since = self.silent_since.get(player.id)
            if since is not None and not player.stale and self._now_ms - since >= game.stale_ms:
                self.apply(inputs.Presence(player.id, stale=True))
        if game.running:
            before = dict(game.world.fired)
            self.apply(inputs.Tick())
            self.rules_that_ran = [
                rule for rule, runs in game.world.fired.items() if runs != before.get(rule)
            ]

    def stop_track_and_silence(self, player: Player) -> None:
        """A step has moved or removed a player, so they no longer keep silent or follow a track."""
        self.silent_since.pop(player.id, None)
        self.tracks.pop(player.id, None)

    def fall_silent(self, player: Player) -> None:
        self.tracks.pop(player.id, None)
        self.silent_since.setdefault(player.id, self._now_ms)

    def clear_messages(self) -> None:
        self.toasts.clear()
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

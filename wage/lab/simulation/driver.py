"""Applies a simulation's inputs to its game, and optionally records them in a journal."""

from wage.engine import Game, inputs
from wage.engine.state.world import TICK_MS
from wage.geo import XY
from wage.journal import Recorder
from wage.lab.noise import FIX_EVERY_SECONDS, Noise, Receiver
from wage.refusal import Refusal

_COMMIT_EVERY_TICKS = 60


class Driver:
    """The only way in which a simulation changes its game. It uses public inputs alone."""

    def __init__(self, game: Game, noise: Noise | None = None, *, journal: bool = False) -> None:
        self._game = game
        self._recorder = Recorder(game) if journal else None
        self._written = bytearray()
        self._clock_ms = 0
        self._reported: dict[str, XY] = {}
        self._noise = noise
        self._receivers: dict[str, Receiver] = {}

    def apply(self, given: inputs.Input) -> Refusal | None:
        if self._recorder:
            return self._recorder.apply([given], self._clock_ms)
        return self._game.apply(given, self._clock_ms)

    def position(self, player_id: str, position: XY) -> None:
        """Report a player's true position, with GPS noise if any. Call it for everyone, every second."""
        if self._noise:
            self._fix(player_id, position, self._noise)
        elif self._reported.get(player_id) != position:
            self._reported[player_id] = position
            self.apply(inputs.Move(player_id, *position))

    def tick(self) -> None:
        self._clock_ms += TICK_MS
        self.apply(inputs.Tick())
        if self._game.world.tick % _COMMIT_EVERY_TICKS == 0:
            self._commit()

    def journal(self) -> bytes:
        """Every input so far, as the contents of a journal file."""
        self._commit()
        return bytes(self._written)

    def _fix(self, player_id: str, position: XY, noise: Noise) -> None:
        """Send a noisy fix if one is due. Phones are staggered, so that their fixes do not coincide."""
        if player_id not in self._receivers:
            self._receivers[player_id] = Receiver(noise, (self._game.seed, player_id))
        elif (self._game.world.tick + self._game.world.players[player_id].number) % FIX_EVERY_SECONDS:
            return
        receiver = self._receivers[player_id]
        if spot := receiver.read(position):
            self.apply(inputs.Fix(player_id, *spot, receiver.accuracy))

    def _commit(self) -> None:
        if self._recorder and self._recorder.behind:
            commit = self._recorder.take()
            self._written += commit.data
            self._recorder.confirm(commit)

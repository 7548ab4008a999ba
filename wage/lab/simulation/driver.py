"""The one way in which a simulation changes its game: public inputs, journaled if that is wanted."""

from wage.engine import Game, inputs
from wage.engine.state.world import TICK_MS
from wage.geo import XY
from wage.journal import Recorder
from wage.lab.noise import FIX_EVERY_SECONDS, Noise, Receiver
from wage.refusal import Refusal

_COMMIT_EVERY_TICKS = 60


class Feed:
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
        """Tell the game where someone truly is. It is called for everyone, every second."""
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
        """All that has been fed so far, as the contents of a journal file."""
        self._commit()
        return bytes(self._written)

    def _fix(self, player_id: str, position: XY, noise: Noise) -> None:
        """Phones take turns, so that not every fix arrives on the same second."""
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

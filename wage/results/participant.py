"""One person or bot, followed through a game."""

from wage.engine.state.world import TICK_MS, Player
from wage.geo import Frame
from wage.results.odometer import Odometer
from wage.results.track import Track


class Participant:
    """It outlasts the game's own `Player`, who is forgotten on leaving."""

    def __init__(self, player: Player) -> None:
        self.player = player
        # As the game ended. Afterwards people come, go and change sides for the next.
        self.standing, self.team_id = player.standing, player.team_id
        self.track = Track()
        self.odometer = Odometer()
        self.played_ms = 0
        self._position = player.position
        self._was_put = False

    def set_off(self) -> None:
        """Measure from where they stand now, as at the start and after a pause."""
        self.odometer.lift()
        self._measure()

    def moved(self, *, in_play: bool) -> None:
        """The game has taken a position from their phone."""
        verdict = self.player.fixes.verdict
        if verdict not in ("good", "jumped"):
            return
        if verdict == "jumped" or self._was_put or not in_play:
            self.track.cut()
            self.odometer.lift()
            self._was_put = False
        self._position = self.player.position
        if in_play:
            self._measure()

    def refereed(self) -> None:
        """The GM has done something, which may have put them elsewhere."""
        if self.player.position != self._position:
            self._position, self._was_put = self.player.position, True
            self.track.cut()
            self.odometer.lift()
            if self.player.is_bot:
                self._measure()

    def ticked(self, tick: int, frame: Frame) -> None:
        player = self.player
        self._position = player.position
        self.played_ms += TICK_MS if tick else 0
        if player.position:
            self.track.mark(tick, player.position, frame)
        if player.is_bot:
            self._measure()

    def _measure(self) -> None:
        """A person is where their phone says, even if a wall or the GM has the game keep them elsewhere."""
        player, fix = self.player, self.player.fixes.believed
        if fix and (player.margin or player.position != fix.position):
            self.odometer.read(fix)
        elif player.position and (fix or player.is_bot):
            self.odometer.step(player.position)

"""One person or bot, followed through a game."""

from wage.engine.state.world import TICK_MS, Player
from wage.geo import Frame
from wage.results.late_route import LateRoute
from wage.results.odometer import Odometer
from wage.results.track import Track


class Participant:
    """A player's track, distance and time in play. It is kept after the game forgets a player who leaves."""

    def __init__(self, player: Player, route: LateRoute | None = None) -> None:
        """`route` is for a game with late play."""
        self.route = route
        self.player = player
        # These two are frozen when the game ends, since people then leave and change teams for the next game.
        self.standing, self.team_id = player.standing, player.team_id
        self.track = Track()
        self.odometer = Odometer()
        self.played_ms = 0
        self._position = player.position
        self._was_moved_by_host = False

    def start_measuring(self) -> None:
        """Measure from where they stand now, as at the start and after a pause."""
        self.odometer.break_path()
        self._measure()

    def moved(self, *, in_play: bool) -> None:
        """The game has taken a position from their phone."""
        verdict = self.player.fixes.verdict
        if verdict not in ("good", "jumped"):
            return
        if verdict == "jumped" or self._was_moved_by_host or not in_play:
            self.track.cut()
            self.odometer.break_path()
            self._was_moved_by_host = False
        self._position = self.player.position
        if in_play:
            self._measure()

    def check_for_host_move(self) -> None:
        """Call after an input from the host, which may have moved the player."""
        if self.player.position != self._position:
            self._position, self._was_moved_by_host = self.player.position, True
            self.track.cut()
            self.odometer.break_path()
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

    def stood(self, first_tick: int, ticks: int, frame: Frame) -> None:
        """As `ticked`, for several ticks in which nobody moved."""
        self.played_ms += ticks * TICK_MS
        if self.player.position:
            self.track.mark(first_tick, self.player.position, frame, ticks)

    def _measure(self) -> None:
        """Measure by the phone's fixes, even if a wall or the host keeps the player elsewhere in the game."""
        player, fix = self.player, self.player.fixes.believed
        if fix and (player.margin or player.position != fix.position):
            self.odometer.read(fix)
        elif player.position and (fix or player.is_bot):
            self.odometer.step(player.position)

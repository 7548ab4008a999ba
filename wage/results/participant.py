"""One person or bot, followed through a game."""

from typing import Literal, Self

from msgspec import Struct

from wage.engine.state.world import Player
from wage.geo import XY
from wage.results.late_route import LateRoute
from wage.results.odometer import Odometer
from wage.results.track import Track


class SavedParticipant(Struct, array_like=True):
    player: str | Player
    """The id of a player that the game has, or else all of one that it has forgotten."""
    route: LateRoute | None
    standing: Literal["playing", "benched", "left"]
    team_id: str | None
    odometer: Odometer
    played_ms: int
    is_out: bool
    position: XY | None
    was_moved_by_host: bool


class Participant:
    """A player's distance and time in play. It is kept after the game forgets a player who leaves."""

    def __init__(self, player: Player, route: LateRoute | None = None) -> None:
        """`route` is for a game with late play."""
        self.route = route
        self.player = player
        # These two are frozen when the game ends, since people then leave and change teams for the next game.
        self.standing, self.team_id = player.standing, player.team_id
        self.track = Track()
        """Only a `GameHistory` adds to it."""
        self.odometer = Odometer()
        self.played_ms = 0
        self.is_out = False
        """They are benched, gone or finished."""
        self.position = player.position
        """Where the last tick or fix left them."""
        self._was_moved_by_host = False

    @property
    def meters(self) -> float:
        return self.route.meters if self.route and self.route.has_late_fixes else self.odometer.meters

    def saved(self, players: dict[str, Player]) -> SavedParticipant:
        """It shares parts with this object, so encode it at once."""
        player = self.player
        return SavedParticipant(
            player.id if players.get(player.id) is player else player,
            self.route,
            self.standing,
            self.team_id,
            self.odometer,
            self.played_ms,
            self.is_out,
            self.position,
            self._was_moved_by_host,
        )

    @classmethod
    def restored(cls, saved: SavedParticipant, players: dict[str, Player]) -> Self:
        one = cls(players[saved.player] if isinstance(saved.player, str) else saved.player, saved.route)
        one.standing, one.team_id, one.is_out = saved.standing, saved.team_id, saved.is_out
        one.odometer, one.played_ms = saved.odometer, saved.played_ms
        one.position, one._was_moved_by_host = saved.position, saved.was_moved_by_host
        return one

    def start_measuring(self) -> None:
        """Measure from where they stand now, as at the start and after a pause."""
        self.odometer.break_path()
        self.measure()

    def moved(self, in_play: bool) -> None:
        """The game has taken a position from their phone."""
        player = self.player
        verdict = player.fixes.verdict
        if verdict != "good" and verdict != "jumped":
            return
        if verdict == "jumped" or self._was_moved_by_host or not in_play:
            self.track.cut()
            self.odometer.break_path()
            self._was_moved_by_host = False
        self.position = player.position
        if in_play:
            self.measure()

    def check_for_host_move(self) -> None:
        """Call after an input from the host, which may have moved the player."""
        if self.player.position != self.position:
            self.position, self._was_moved_by_host = self.player.position, True
            self.track.cut()
            self.odometer.break_path()
            if self.player.is_bot:
                self.measure()

    def measure(self) -> None:
        """Measure by the phone's fixes, even if a wall or the host keeps the player elsewhere in the game."""
        player = self.player
        fix = player.fixes.believed
        if fix and (player.margin or player.position != fix.position):
            self.odometer.read(fix)
        elif player.position and (fix or player.is_bot):
            self.odometer.step(player.position)

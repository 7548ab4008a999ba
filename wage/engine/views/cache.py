"""Caches a game's views until an input makes them out of date."""

from collections.abc import Callable
from typing import TypeVar

from wage.engine.mechanics import visibility
from wage.engine.mechanics.roster import require_player
from wage.engine.state.play import Play
from wage.engine.state.result_cache import ResultCache
from wage.engine.views import GM, Viewer
from wage.engine.views.board import board_view
from wage.engine.views.displays import displays
from wage.engine.views.gm_setup import gm_setup_view
from wage.engine.views.part_cache import PartCache
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.setup import roster_view, setup_view
from wage.engine.views.snapshot import Snapshots
from wage.engine.wire.board import GameBoard
from wage.engine.wire.displays import Displays
from wage.engine.wire.setup import GameRosterEntry, GameSetup, GmGameSetup
from wage.engine.wire.snapshot import GmSnapshot, PlayerSnapshot
from wage.geo import Frame
from wage.ruleset import Ruleset

T = TypeVar("T")

_MAX_SETUPS = 256  # One is cached for each set of visible zones. Past this, the cache is emptied.


class ViewCache:
    def __init__(self, play: Play, ruleset: Ruleset) -> None:
        self._play, self._ruleset = play, ruleset
        self._snapshots: Snapshots | None = None
        self._board: GameBoard | None = None
        self._results: ResultCache | None = None
        self._gm_setup: tuple[object, GmGameSetup] | None = None
        self._roster: tuple[int, list[GameRosterEntry]] | None = None
        self._reset_for_layout()

    def invalidate(self) -> None:
        """Call this after each input that has changed the game."""
        self._snapshots = self._results = self._board = None
        if self._layout is not self._play.layout:
            self._reset_for_layout()

    def view(self, viewer: Viewer, at_ms: int) -> PlayerSnapshot | GmSnapshot:
        self._snapshots = self._snapshots or Snapshots(self._play, self.projection, self._parts)
        if viewer is GM:
            return self._sharing(self._snapshots.for_gm, at_ms)
        return self._sharing(self._snapshots.for_player, require_player(self._play, viewer))

    def plain_view(self, at_ms: int) -> GmSnapshot:
        return Snapshots(self._play, self.projection, self._parts, plain=True).for_gm(at_ms)

    def board(self) -> GameBoard:
        self._board = self._board or board_view(self._play)
        return self._board

    def displays(self, viewer: Viewer, forgiving: bool) -> Displays:
        if not self._play.rules.extensions_used:
            return {}
        player = None if viewer is GM else require_player(self._play, viewer)
        return displays(self._play, self.projection, self._parts, player, forgiving)

    def setup(self, viewer: Viewer) -> GameSetup:
        play = self._play
        if viewer is GM:
            if self._gm_setup is None or self._gm_setup[0] is not play.world.tuning:
                self._gm_setup = play.world.tuning, gm_setup_view(play, self.projection, self._ruleset)
            return self._gm_setup[1]
        hidden = self._sharing(visibility.hidden_zones, play, require_player(play, viewer))
        if hidden not in self._setups:
            if len(self._setups) >= _MAX_SETUPS:
                self._setups.clear()
            zones = [zone for zone in play.layout.zones.values() if zone not in hidden]
            self._setups[hidden] = setup_view(play, self.projection, zones)
        return self._setups[hidden]

    def roster(self) -> list[GameRosterEntry]:
        if self._roster is None or self._roster[0] != self._play.roster_edition:
            self._roster = self._play.roster_edition, roster_view(self._play)
        return self._roster[1]

    def _sharing(self, work: Callable[..., T], *arguments: object) -> T:
        self._results = self._results or ResultCache()
        return self._play.sharing(self._results, work, *arguments)

    def _reset_for_layout(self) -> None:
        self._layout = self._play.layout
        # A game that was never anchored, as in a test, is shown at latitude and longitude 0.
        self.projection = ProjectionCache(Frame(*self._play.world.origin or (0.0, 0.0)))
        self._parts = PartCache()
        self._setups: dict[object, GameSetup] = {}
        self._gm_setup = None

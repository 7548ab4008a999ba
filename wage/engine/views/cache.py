"""Caches a game's views until an input makes them out of date."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from wage.engine.mechanics import visibility
from wage.engine.mechanics.roster import require_player
from wage.engine.mechanics.secret_teams import as_known_to, secret_team_of
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.result_cache import ResultCache
from wage.engine.state.world import Player
from wage.engine.state.zone_results import ZoneResults
from wage.engine.views import GM, Viewer
from wage.engine.views.board import board_view
from wage.engine.views.displays import displays
from wage.engine.views.gm_setup import gm_setup_view
from wage.engine.views.part_cache import PartCache
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.setup import roster_view, setup_view
from wage.engine.views.snapshot import Snapshots
from wage.engine.views.split_view import SplitView
from wage.engine.views.split_views import SplitViews
from wage.engine.wire.board import GameBoard
from wage.engine.wire.displays import Displays
from wage.engine.wire.setup import GameRosterEntry, GameSetup, GmGameSetup
from wage.engine.wire.snapshot import GmSnapshot, PlayerSnapshot
from wage.geo import Frame
from wage.i18n import as_english
from wage.ruleset import Ruleset

T = TypeVar("T")

_ALL_IS_KNOWN = object()  # It stands for a key, and is quicker to hash than `GM`.
_NONE_HIDDEN = frozenset[Zone]()
_MAX_SETUPS = 256  # One is cached for each set of visible zones. Past this, the cache is emptied.


class ViewCache:
    def __init__(self, play: Play, ruleset: Ruleset) -> None:
        self._play, self._ruleset = play, ruleset
        self._snapshots: dict[object, Snapshots] = {}
        self._board: GameBoard | None = None
        self._results: ResultCache | None = None
        self._fresh_results: ResultCache | None = None
        self._gm_setup: tuple[object, GmGameSetup] | None = None
        self._rosters: dict[object, tuple[object, list[GameRosterEntry]]] = {}
        self._split_views: dict[object, SplitViews] = {}
        self._is_used = False
        """Whether anything of this moment is cached."""
        self.at_hand: Mapping[str, SplitView] = {}
        """By player id, the split views of this moment that needed no work of their own."""
        self._reset_for_layout()

    def invalidate(self, *, is_routine: bool = False) -> None:
        """Call this after each input that has changed the game. A routine one is a tick or a live fix."""
        if is_routine and not self._is_used and self._layout is self._play.layout:
            return
        self._snapshots, self._results, self._board, self.at_hand, self._is_used = {}, None, None, {}, False
        self._fresh_results, self._zone_results.is_current = None, False
        if not is_routine:
            self._split_views = {}
        for views in self._split_views.values():
            views.is_current = False
        if self._layout is not self._play.layout:
            self._reset_for_layout()

    def view(self, viewer: Viewer, at_ms: int) -> PlayerSnapshot | GmSnapshot:
        play, player, self._is_used = self._play, self._player(viewer), True
        if (snapshots := self._snapshots.get(key := self._knowledge_of(player))) is None:
            make = partial(Snapshots, play, self.projection, self._parts)
            snapshots = self._snapshots[key] = as_known_to(play, player, make) if player else make()
        if player is None:
            return self._from_nothing(snapshots.for_gm, at_ms)
        return self._from_nothing(lambda: as_known_to(play, player, snapshots.for_player, player))

    def split_view(self, player_id: str) -> SplitView:
        play = self._play
        play.disguises.take_off()
        player = require_player(play, player_id)
        views = self._split_views.get(key := self._knowledge_of(player)) or self._new_split_views(key)
        if play.rules.secret_teams:
            return self._sharing(lambda: as_known_to(play, player, views.for_player, player))
        view = self._sharing(views.for_player, player)
        if self.has_one_setup and not play.rules.extensions_used:
            self.at_hand = views.at_hand
        return view

    def short_gm_view(self, at_ms: int) -> GmSnapshot:
        self._play.disguises.take_off()
        views = self._split_views.get(_ALL_IS_KNOWN) or self._new_split_views(_ALL_IS_KNOWN)
        return self._sharing(views.for_gm, at_ms)

    def _new_split_views(self, key: object) -> SplitViews:
        views = self._split_views[key] = SplitViews(self._play, self.projection, self._parts)
        return views

    def plain_view(self, at_ms: int) -> GmSnapshot:
        return Snapshots(self._play, self.projection, self._parts, plain=True).for_gm(at_ms)

    def board(self) -> GameBoard:
        self._is_used = True
        self._board = self._board or as_known_to(self._play, None, board_view, self._play)
        return self._board

    def displays(self, viewer: Viewer, forgiving: bool) -> Displays:
        if not self._play.rules.extensions_used:
            return {}
        player = self._player(viewer)
        draw = partial(displays, self._play, self.projection, self._parts, player, forgiving)
        return as_known_to(self._play, player, draw) if player else draw()

    @property
    def has_one_setup(self) -> bool:
        """Whether every player has the same setup, whatever their state."""
        return not (self._play.rules.display_rules.can_hide_zones or self._play.rules.audience_readers)

    def setup(self, viewer: Viewer) -> GameSetup:
        play = self._play
        if viewer in self.at_hand and (setup := self._setups.get(_NONE_HIDDEN)):
            return setup
        if viewer is GM:
            if self._gm_setup is None or self._gm_setup[0] is not play.world.tuning:
                self._gm_setup = play.world.tuning, gm_setup_view(play, self.projection, self._ruleset)
            return self._gm_setup[1]
        player, hidden = self._player(viewer), _NONE_HIDDEN
        if not self.has_one_setup:
            hidden = self._sharing(as_known_to, play, player, visibility.hidden_zones, play, player)
        if play.layout.made:  # They are in no setup, and a new setup would tell of a hidden one.
            hidden = frozenset(zone for zone in hidden if not zone.made)
        if hidden not in self._setups:
            if len(self._setups) >= _MAX_SETUPS:
                self._setups.clear()
            zones = [zone for zone in play.layout.zones.values() if zone not in hidden]
            self._setups[hidden] = as_known_to(play, None, setup_view, play, self.projection, zones)
        return self._setups[hidden]

    def english_setup(self, viewer: Viewer) -> GameSetup:
        """With plain strings. Like `setup`, it is the same object until it changes."""
        setup = self.setup(viewer)
        if id(setup) not in self._english_setups:
            if len(self._english_setups) > _MAX_SETUPS:
                self._english_setups.clear()
            self._english_setups[id(setup)] = setup, as_english(setup)
        return self._english_setups[id(setup)][1]

    def roster(self, viewer: Viewer) -> list[GameRosterEntry]:
        play = self._play
        player = self._player(viewer) if play.rules.secret_teams else None
        key = self._knowledge_of(player)
        # The end of a game discloses its secret teams, and a correction can reopen it.
        edition = play.roster_edition, bool(play.rules.secret_teams and play.world.result)
        if key not in self._rosters or self._rosters[key][0] != edition:
            entries = as_known_to(play, player, roster_view, play) if player else roster_view(play)
            self._rosters[key] = edition, entries
        return self._rosters[key][1]

    def _player(self, viewer: Viewer) -> Player | None:
        self._play.disguises.take_off()  # A view that was interrupted may have left them on.
        return None if viewer is GM else require_player(self._play, viewer)

    def _knowledge_of(self, player: Player | None) -> object:
        """The same for viewers who know the same about who is on which team."""
        return (
            secret_team_of(self._play, player) if player and self._play.rules.secret_teams else _ALL_IS_KNOWN
        )

    def _sharing(self, work: Callable[..., T], *arguments: object) -> T:
        self._results, self._is_used = self._results or ResultCache(zones=self._zone_results), True
        return self._play.sharing(self._results, work, *arguments)

    def _from_nothing(self, work: Callable[..., T], *arguments: object) -> T:
        """As `_sharing`, with no result from an earlier moment."""
        self._fresh_results = self._fresh_results or ResultCache()
        return self._play.sharing(self._fresh_results, work, *arguments)

    def _reset_for_layout(self) -> None:
        self._layout = self._play.layout
        # A game that was never anchored, as in a test, is shown at latitude and longitude 0.
        self.projection = ProjectionCache(Frame(*self._play.world.origin or (0.0, 0.0)))
        self._parts = PartCache()
        self._zone_results = ZoneResults(self._play.world)
        self._split_views = {}
        self._setups: dict[object, GameSetup] = {}
        self._english_setups: dict[int, tuple[GameSetup, GameSetup]] = {}
        """By `id()` of a setup: that setup, so that its id stays its own, and its English copy."""
        self._gm_setup = None

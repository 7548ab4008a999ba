"""`Game`, the engine's entry point: it takes inputs and gives views."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple, cast, overload

from msgspec import msgpack

from wage.courses.model import Course
from wage.engine import corrections, inputs, undo_summary
from wage.engine.compiled_rules import compiled_rules_for
from wage.engine.course_export import course_of
from wage.engine.extension import Extension
from wage.engine.handlers import (
    course_edits,
    course_inputs,
    gm,
    late_play,
    lifecycle,
    location,
    map_history,
    overlay,
    zone_edits,
)
from wage.engine.handlers import placement as placing
from wage.engine.interactions import act, photos
from wage.engine.mechanics import area_parts, roster, teams
from wage.engine.outcome import Outcome, outcome_of
from wage.engine.quiet_ticks import QuietTicks
from wage.engine.state.dice import digest
from wage.engine.state.notices import Notice
from wage.engine.state.play import Play
from wage.engine.state.venue import Venue
from wage.engine.state.world import TICK_MS, Player, TeamEntry, World
from wage.engine.venue_export import venue_document
from wage.engine.views import GM, Host, Viewer
from wage.engine.views.cache import ViewCache
from wage.engine.views.split_view import SplitView
from wage.engine.wire.board import GameBoard
from wage.engine.wire.displays import Displays
from wage.engine.wire.setup import GameRosterEntry, GameSetup, GmGameSetup
from wage.engine.wire.snapshot import GmSnapshot, PlayerSnapshot
from wage.geo import XY, Frame
from wage.i18n import as_english, in_english, tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Ruleset, Spec
from wage.semantics import Semantics

# The handler of each input. A handler must raise any `Refusal` before it changes anything.
_HANDLERS: dict[type, Callable[[Play, Any], None]] = {
    inputs.Tick: lifecycle.tick,
    inputs.LocalTime: lifecycle.set_local_time,
    inputs.Start: lifecycle.start,
    inputs.Pause: lifecycle.pause,
    inputs.Resume: lifecycle.resume,
    inputs.End: lifecycle.end,
    inputs.Join: roster.join,
    inputs.Leave: roster.leave,
    inputs.AddBots: roster.add_bots,
    inputs.RemoveBot: roster.remove_bot,
    inputs.Fix: late_play.fix,
    inputs.LateFix: late_play.late_fix,
    inputs.Move: location.move,
    inputs.Presence: location.presence,
    inputs.Act: late_play.action,
    inputs.Anchor: placing.anchor,
    inputs.Place: placing.place,
    inputs.AdoptVenue: placing.adopt_venue,
    inputs.SetZone: zone_edits.set_zone,
    inputs.AddZone: zone_edits.add_zone,
    inputs.RemoveZone: zone_edits.remove_zone,
    inputs.SetCourse: course_edits.set_course,
    inputs.SetCheckpoint: course_edits.set_checkpoint,
    inputs.OrderCheckpoint: course_edits.order_checkpoint,
    inputs.SetOverlay: overlay.set_overlay,
    inputs.UndoMap: map_history.undo,
    inputs.RedoMap: map_history.redo,
    inputs.Rename: gm.rename,
    inputs.Assign: gm.assign,
    inputs.Bench: gm.bench,
    inputs.Tune: gm.tune,
    inputs.SpawnItems: gm.spawn_items,
    inputs.Correct: corrections.correct,
}
_LISTS_WITHOUT_ENGINE_TEXT = {"players", "items", "zones", "scoreboard"}
"""In a player's view. They are long and shared, so they are not searched for text."""
_DECODER = msgpack.Decoder(World)


class Contents(NamedTuple):
    """How much a game has in it, apart from people."""

    bots: int = 0
    items: int = 0
    zones: int = 0
    corners: int = 0


class Game:
    """One game: a pure function of its ruleset, seed, options and semantics, and of the inputs it takes.

    Texts come as plain English strings. With `translatable`, the engine's own come as `Translatable`.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        *,
        semantics: int | None = None,
    ) -> None:
        """`semantics` is by default the newest. Raises the `Refusal` `bad_option`."""
        self.ruleset = ruleset
        self.seed = seed
        self._semantics = Semantics(semantics)
        self._quiet = QuietTicks()
        self._enter(World({**ruleset.defaults, **(options or {})}, Venue(digest(seed, "venue").hex())))
        lifecycle.set_up(self.play)
        if origin := self.play.rules.spec.map.origin:
            placing.anchor(self.play, inputs.Anchor(origin.lat, origin.lng))
            placing.place(self.play, inputs.Place())
        self._views.invalidate()

    def apply(self, given: inputs.Input, at_ms: int | None = None) -> Refusal | None:
        """Apply one input, or return its refusal. A refused input changes nothing.

        `at_ms` is the caller's clock, which never goes back and runs on through pauses. Only the GPS filter
        and late play read it; rules use game time.
        """
        if type(given) is inputs.Fix and not self.fixes_run_rules:
            return self._apply_plain_fix(given, at_ms or 0)
        world, is_tick = self.play.world, type(given) is inputs.Tick
        if is_tick and self.quiet_ticks():
            self.pass_quiet_ticks(1, at_ms or 0)
            return None
        self.play.results = None  # A view that was interrupted may have left its own.
        self.play.disguises.take_off()
        before, options = world.at_ms, world.options
        world.at_ms = max(before, at_ms or 0)
        try:
            if isinstance(given, inputs.SetOptions):
                self._set_options(given.options)
            elif isinstance(given, inputs.SetTeams):
                self._set_teams(given.teams)
            elif isinstance(given, inputs.MapEdit):
                map_history.apply_edit(self.play, given, _HANDLERS[type(given)])
            else:
                _HANDLERS[type(given)](self.play, given)
            if world.options is not options and not isinstance(given, inputs.SetOptions):
                self._set_options({})  # A course, or its undo, has set one.
        except Refusal as refusal:
            world.at_ms = before
            return refusal.with_traceback(None)
        self._quiet.note_input(is_tick=is_tick)
        self._views.invalidate(is_routine=is_tick or (type(given) is inputs.Fix and not self.has_late_play))
        return None

    def tick(self, at_ms: int | None = None) -> None:
        """Play one second, if the game is running."""
        self.apply(inputs.Tick(), self.world.at_ms + TICK_MS if at_ms is None else at_ms)

    def quiet_ticks(self) -> int:
        """How many of the next ticks are known to change only the clock, unless an input comes first."""
        self.play.disguises.take_off()
        return self._quiet.count(self.play, self.seed)

    def pass_quiet_ticks(self, count: int, at_ms: int) -> None:
        """Play ticks that are known to be quiet. They are a second apart, and the last is at `at_ms`."""
        self._quiet.pass_over(count)
        self.world.at_ms = max(self.world.at_ms, at_ms)
        lifecycle.move_clock(self.play, count)
        self._views.invalidate(is_routine=True)

    @overload
    def view(self, viewer: str, at_ms: int = 0, *, translatable: bool = False) -> PlayerSnapshot: ...
    @overload
    def view(self, viewer: Host, at_ms: int = 0, *, translatable: bool = False) -> GmSnapshot: ...
    def view(
        self, viewer: Viewer, at_ms: int = 0, *, translatable: bool = False
    ) -> PlayerSnapshot | GmSnapshot:
        """The world as that viewer may know it. Parts are shared between viewers, so do not change it.

        For the host, the age of each fix is counted to `at_ms`, or else to the last input.
        """
        view = self._views.view(viewer, max(at_ms, self.world.at_ms))
        if translatable:
            return view
        if viewer is GM:
            return as_english(view)
        worded = {key: part for key, part in view.items() if key not in _LISTS_WITHOUT_ENGINE_TEXT}
        return cast(PlayerSnapshot, {**view, **as_english(worded)})

    def split_view(self, player_id: str) -> SplitView:
        """As `view`, in parts that are shared between viewers and kept while they stay true."""
        return self._views.split_view(player_id)

    def unchanged_split_view(self, player_id: str) -> SplitView | None:
        """The `split_view`, if it is at hand without running any of the ruleset's code."""
        return self._views.at_hand.get(player_id)

    def short_gm_view(self, at_ms: int = 0) -> GmSnapshot:
        """As `view` for the host, with the deadlines, the outlines and the kept parts of a `split_view`."""
        return self._views.short_gm_view(max(at_ms, self.world.at_ms))

    def plain_view(self, at_ms: int = 0) -> GmSnapshot:
        """The host's view without the theme or the round. It runs none of the ruleset's expressions."""
        return self._views.plain_view(max(at_ms, self.world.at_ms))

    def board(self) -> GameBoard:
        """The standings and the clock, fit for anyone to see. It is shared, so do not change it."""
        return self._views.board()

    def displays(self, viewer: Viewer, *, forgiving: bool = False, translatable: bool = False) -> Displays:
        """The layers and panels that the extensions draw for that viewer. A snapshot is this plus the view.

        With `forgiving`, a layer or panel that raises is left out and a panel says so, since play can go on
        without it.
        """
        displays = self._views.displays(viewer, forgiving)
        return displays if translatable else as_english(displays)

    @overload
    def setup(self, viewer: str, *, translatable: bool = False) -> GameSetup: ...
    @overload
    def setup(self, viewer: Host, *, translatable: bool = False) -> GmGameSetup: ...
    def setup(self, viewer: Viewer, *, translatable: bool = False) -> GameSetup:
        """The viewer's data that seldom changes, such as the map. It is the same object until it changes."""
        return self._views.setup(viewer) if translatable else self._views.english_setup(viewer)

    def roster(self, viewer: Viewer = GM) -> list[GameRosterEntry]:
        """Names and teams, as the viewer knows them. It is the same object until they change."""
        return self._views.roster(viewer)

    def player(self, player_id: str) -> Player | None:
        """The player of that id, for reading, unless they have left."""
        player = self.world.players.get(player_id)
        return player if player and player.standing != "left" else None

    def require_player(self, player_id: str) -> Player:
        """As `player`, but raises the `Refusal` `unknown_player`."""
        return roster.require_player(self.play, player_id)

    def require_team(self, team_id: str) -> None:
        """Raises a `Refusal` unless the game has such a team."""
        roster.check_team(self.play, team_id)

    def checked_name(self, typed: str) -> str:
        """The name that a newcomer would get. Raises a `Refusal` if it is unfit or taken."""
        return roster.checked_name(self.play, typed)

    def drain(self, *, translatable: bool = False) -> list[Notice]:
        """Return and clear the notices (log lines, phone events and alerts) made since the last call."""
        notices, self.play.notices = self.play.notices, []
        return notices if translatable else as_english(notices)

    @property
    def notices(self) -> list[Notice]:
        """What `drain` would return, for reading."""
        return self.play.notices

    def pinned(self, order: inputs.Correct) -> inputs.Correct:
        """The correction as it should be journaled: naming the target that it would now choose."""
        return corrections.pinned(self.play, order)

    def photo_act(self, player_id: str, zone_id: str, photo_id: str) -> inputs.Act:
        """The action that sends a zone's photo, not yet applied. Raises the `Refusal` that it would get."""
        return act.photo_act(self.play, player_id, zone_id, photo_id)

    def late_photo_act(self, player_id: str, zone_id: str, photo_id: str) -> inputs.Act | None:
        """As `photo_act`, but unchecked and yet to be given its age. None unless its verb can be late."""
        verb = photos.verb_for(self.play, self.require_player(player_id), zone_id)
        return inputs.Act(player_id, verb, zone_id, photo_id=photo_id) if self.takes_late(verb) else None

    def takes_late(self, verb: str) -> bool:
        return self.play.rules.takes_late(verb)

    def describe(self, given: inputs.Undoable, *, translatable: bool = False) -> str:
        """The log line for an action or a correction, without applying it."""
        line = undo_summary.describe(self.play, given)
        return line if translatable else str(line)

    def differences(self, before: "Game", *, translatable: bool = False) -> list[undo_summary.Difference]:
        """How this game differs from another version of it, such as the one before an undo."""
        found = list(undo_summary.differences(before.play, self.play))
        return found if translatable else as_english(found)

    def wording(self, given: inputs.Undoable) -> undo_summary.Wording:
        """What each player may be told of an action or a correction that is about to be applied."""
        return undo_summary.wording(self.play, given)

    def announce_undo(
        self,
        given: inputs.Undoable,
        text: str,
        *,
        undone: bool,
        before: "Game",
        wording: undo_summary.Wording | None = None,
    ) -> None:
        """Tell everyone that this game has taken the place of another, by an undo or a redo of `given`."""
        undo_summary.announce(self.play, given, text, undone, before.play, wording)

    def save(self) -> bytes:
        """The saved state: all that is mutable, as bytes.

        Only the same code is sure to be able to restore it.
        """
        self.play.disguises.take_off()
        return msgpack.encode(self.world, enc_hook=in_english)

    def restore(self, saved: bytes) -> None:
        """Replace the game's state with one from `save`."""
        self._enter(_DECODER.decode(saved))
        extended = self.world.extended
        for name, extension in self.play.rules.extensions_used.items():
            state_type = cast(Extension[Any, Any], extension).state_type
            extended[name] = msgpack.decode(msgpack.encode(extended[name]), type=state_type)

    def digest(self) -> bytes:
        """A hash of what players can tell about the state, which stays the same from release to release."""
        world = self.world
        facts: list[Any] = [
            [world.status, world.tick, world.phase, world.state],
            [[p.id, p.name, p.team_id, p.position, p.state] for p in self.play.players],
            [[team.id, team.state] for team in world.teams.values()],
            [[item.id, item.position, item.holder_id] for item in world.items.values()],
            world.zone_states,
            world.result and [world.result.reason, world.result.winners],
        ]
        if world.flow.round is not None or world.extended:
            turns = [[turn.entity_id, turn.active] for turn in world.flow.turns]
            facts += [world.flow.round, turns, world.extended]
        if world.kept_states:
            facts.append({id: kept.state for id, kept in world.kept_states.items()})
        if world.made_zones:
            facts.append([[zone.id, zone.center, zone.state] for zone in world.made_zones.values()])
        if world.decks:
            facts.append({id: deck.hands for id, deck in world.decks.items()})
        return blake2b(
            msgpack.encode(facts, enc_hook=in_english, order="deterministic"), digest_size=8
        ).digest()

    def outcome(self) -> Outcome | None:
        """The result and the standings, once the game has ended."""
        return outcome_of(self.play)

    def placing(
        self,
        lat: float,
        lng: float,
        rotation: float | None = None,
        scale: float | None = None,
        zone_id: str | None = None,
        point_id: str | None = None,
    ) -> list[inputs.Input]:
        """The inputs that put the map, or one zone or point, at a spot on Earth. Raises a `Refusal`."""
        order = inputs.Place(0.0, 0.0, rotation, scale, zone_id, point_id)
        return placing.as_inputs(self.play, self.frame, lat, lng, order)

    def outlining(self, zone_id: str, outline: Sequence[Sequence[Sequence[XY]]]) -> list[inputs.Input]:
        """The inputs that give a zone polygons of rings of (latitude, longitude). Raises a `Refusal`."""
        return zone_edits.as_inputs(self.play, self.frame, zone_id, outline)

    def setting_course(self, course: Course) -> list[inputs.Input]:
        """The inputs that make this the game's course, placing the map if need be. Raises a `Refusal`."""
        return course_inputs.setting(self.play, self.frame, course)

    def adding_checkpoint(self, lat: float, lng: float, name: str = "") -> list[inputs.Input]:
        """The inputs that add a checkpoint, which gets `free_checkpoint_id`. Raises a `Refusal`."""
        return course_inputs.adding(self.play, self.frame, lat, lng, name)

    def editing_checkpoint(self, zone_id: str, changes: Mapping[str, Any]) -> inputs.Input:
        """The input that changes some of `name`, `lat` with `lng`, `radius`, `points` and `challenge`."""
        return course_inputs.editing(self.play, self.frame, zone_id, changes)

    def free_checkpoint_id(self) -> str:
        return course_edits.free_id(self.play)

    def dividing(self) -> list[inputs.Input]:
        """The inputs that share the play area out again among its halves. Raises a `Refusal`."""
        return list(area_parts.dividing(self.play))

    def free_zone_id(self, copy_of: str | None = None) -> str:
        """An id for `AddZone`."""
        return zone_edits.free_id(self.play, copy_of)

    def new_zone_name(self) -> str | None:
        """A name in the game's language for an `AddZone` that copies nothing. None leaves the default."""
        return zone_edits.next_translated_name(self.play, tr("Zone"))

    def venue_document(self) -> dict[str, Any]:
        """A standalone ruleset with this game's placed map, options and printed codes. Raises a `Refusal`."""
        return venue_document(self.play, self.ruleset)

    def course(self) -> Course:
        """The checkpoints as they are placed, with their answers and printed codes. Raises a `Refusal`."""
        return course_of(self.play, self.frame)

    def bot_inputs(self) -> list[inputs.Input]:
        """The inputs that give a new game of the same ruleset the bots and tuning that this was given."""
        return list(gm.as_inputs(self.play))

    def venue_inputs(self, ruleset: Ruleset) -> list[inputs.Input]:
        """The inputs that place a new game where this one is.

        With the same map, they copy the whole venue.
        """
        origin, placement = self.world.origin, self.play.layout.placement
        if origin is None:
            return []
        if ruleset.document["map"] == self.ruleset.document["map"]:
            return [inputs.Anchor(*origin), inputs.AdoptVenue(self.world.venue.copy())]
        if placement is None or ruleset.spec.map.origin:
            return []
        placed: list[inputs.Input] = [
            inputs.Anchor(*origin),
            inputs.Place(placement.x, placement.y, placement.rotation),
        ]
        if (own_map := self.play.layout.spec.overlay) and not ruleset.spec.map.overlay:
            placed.append(inputs.SetOverlay(own_map.model_dump()))
        return placed

    @property
    def world(self) -> World:
        """The state, for reading."""
        return self.play.world

    @property
    def spec(self) -> Spec:
        """The ruleset, with this game's options filled in."""
        return self.play.rules.spec

    @property
    def players(self) -> Sequence[Player]:
        """The people and bots who are in play, in join order. It is the same object until they change."""
        return self.play.players

    @property
    def has_open_teams(self) -> bool:
        """Whether there are several teams, and it is left to the people who is on which."""
        return self.play.has_open_teams

    @property
    def contents(self) -> Contents:
        layout, bots = self.play.layout, sum(player.is_bot for player in self.players)
        return Contents(bots, len(self.world.items), len(layout.zones), layout.corners)

    @property
    def pictures(self) -> list[str]:
        """The names of the pictures that the map uses, with the host's edits."""
        return self.play.layout.spec.pictures()

    @property
    def semantics(self) -> int:
        """The version of the rules of play that this game follows."""
        return self._semantics.version

    @property
    def extension_versions(self) -> dict[str, int]:
        return {name: extension.version for name, extension in self.play.rules.extensions_used.items()}

    @property
    def extension_hashes(self) -> dict[str, bytes]:
        """A hash of each of its extensions' code."""
        return {name: extension.code_hash for name, extension in self.play.rules.extensions_used.items()}

    @property
    def frame(self) -> Frame | None:
        """The projection between latitude and longitude and the game's metres. None until it is anchored."""
        return self._views.projection.frame if self.world.origin else None

    @property
    def running(self) -> bool:
        return self.world.status == "running"

    @property
    def has_late_play(self) -> bool:
        return self.play.rules.has_late_play

    @property
    def fixes_run_rules(self) -> bool:
        """Whether a fix may run some of the ruleset's code: a wall's filters, or late play."""
        return bool(self.play.layout.walls) or self.play.rules.has_late_play

    @property
    def expects_silence(self) -> bool:
        """Whether phones are meant to be closed for most of the game."""
        return self.play.rules.expects_silence

    @property
    def takes_positions(self) -> bool:
        return self.play.rules.spec.gps.positions != "none"

    @property
    def keeps_real_time(self) -> bool:
        """Whether the ticks that its server misses are to be played afterwards."""
        return self.play.rules.keeps_real_time

    @property
    def length_ms(self) -> int | None:
        """The game time at which the countdown ends, if there is one."""
        remaining_ms = self.play.remaining_ms
        return None if remaining_ms is None else self.world.elapsed_ms + remaining_ms

    @property
    def next_tick_ms(self) -> int | None:
        """The `at_ms` at which the next tick is due. None unless the game keeps real time and is running."""
        world = self.play.world
        return (
            world.clock.time_of(world.tick + 1) if world.clock.marks and world.status == "running" else None
        )

    @property
    def stale_ms(self) -> int:
        """How long a phone may send nothing before its player is stale."""
        return self.play.rules.spec.gps.stale_ms

    def _apply_plain_fix(self, fix: inputs.Fix, at_ms: int) -> Refusal | None:
        world = self.play.world
        before = world.at_ms
        if at_ms > before:
            world.at_ms = at_ms
        try:
            _HANDLERS[inputs.Fix](self.play, fix)
        except Refusal as refusal:
            world.at_ms = before
            return refusal.with_traceback(None)
        self._quiet.note_input(is_tick=False)
        self._views.invalidate(is_routine=True)
        return None

    def _enter(self, world: World) -> None:
        self.play = Play(compiled_rules_for(self.ruleset, world.options), self.seed, world, self._semantics)
        self._views = ViewCache(self.play, self.ruleset)
        self._quiet = QuietTicks(since_input=self._quiet.since_input, wait=self._quiet.wait)

    def _set_options(self, options: Mapping[str, Any]) -> None:
        lifecycle.require_status(self.play, RefusalCode.ALREADY_STARTED, "lobby")
        values = {**self.world.options, **options}
        self.play.rules = compiled_rules_for(self.ruleset, values)
        self.world.options = values
        lifecycle.set_up(self.play)
        placing.map_edited(self.play)

    def _set_teams(self, entries: Sequence[TeamEntry]) -> None:
        lifecycle.require_status(self.play, RefusalCode.ALREADY_STARTED, "lobby")
        if not self.ruleset.has_interchangeable_teams:
            if self.spec.teams:
                message = tr("The teams cannot be changed: this game's rules depend on its own teams.")
            else:
                message = tr("The teams cannot be changed: this game's players each play for themselves.")
            raise Refusal(RefusalCode.FIXED_TEAMS, message)
        teams.check_entries(entries)
        self.world.host_teams = list(entries)
        lifecycle.set_up(self.play)
        placing.map_edited(self.play)

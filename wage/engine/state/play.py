"""A game as its rules see it (`Play`), one match of a rule (`Binding`), and the `CompiledRules`.

They share a module because their types refer to each other: a `Play` holds the compiled rules, which are
functions of a `Play` and a `Binding`. The code that compiles them is in higher layers.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeAlias, TypeVar

from shapely.geometry.base import BaseGeometry

from wage.engine.state.dice import Dice
from wage.engine.state.disguises import Disguises
from wage.engine.state.edited_map import edited_map
from wage.engine.state.forms import Ask
from wage.engine.state.indexed_world import IndexedWorld
from wage.engine.state.layout import Layout, Zone
from wage.engine.state.notices import Event, Log, Notice
from wage.engine.state.result_cache import Dependencies, ResultCache, Verdicts
from wage.engine.state.runs import Run
from wage.engine.state.world import Claim, Item, KeptState, Player, State, Status, Team, World
from wage.engine.wire.common import ValueFormat
from wage.engine.wire.events import ToastEvent
from wage.engine.wire.snapshot import NavigationMode
from wage.geo import XY, Region
from wage.geo.pathfinding import WalkableArea
from wage.refusal import Refusal
from wage.ruleset.extensions import ExtensionInfo
from wage.ruleset.schema.decks import Card, Deck
from wage.ruleset.schema.display import RouteStage as RouteStageSpec
from wage.ruleset.schema.display import Visibility
from wage.ruleset.schema.interactions import CloseCallBand, Interaction, ItemSpawn, ItemType, Param, Target
from wage.ruleset.schema.selectors import Filter
from wage.ruleset.schema.spec import BotClass, Rule, Scoring, Spec
from wage.semantics import Semantics

Subject: TypeAlias = Player | Item | Zone
"""What a filter tests, or a verb is used on."""
StateHolder: TypeAlias = Player | Team | Zone | World | KeptState

T = TypeVar("T")

_NO_PARAMS: State = {}
_TEAMLESS_COLOR = "#2563eb"


class WorkLimitExceeded(Exception):
    """A rule has used more than its share of a tick's work, or has filled a queue."""


class Play(IndexedWorld):
    """A game as its rules see it: the indexed world, the compiled rules, and the running rule's context.

    Only `world` is saved. The rest is rebuilt from it whenever a game is restored.
    """

    def __init__(
        self, book: "CompiledRules", seed: int, world: World, semantics: Semantics | None = None
    ) -> None:
        super().__init__(world)
        self.rules = book
        self.semantics = semantics or Semantics()
        self.dice = Dice(seed, world)
        self.notices: list[Notice] = []
        self.work_left = math.inf
        """How much more work the running rule may do. See `spend`."""
        self.event: str | None = None
        """The event that is being handled."""
        self.depth = 0
        """How deeply the event that is being handled is nested in other events."""
        self.before_next_rule: Callable[[], None] | None = None
        self.late_doubt_ms: int | None = None
        """Set while a late input is played: how much earlier than the clock shows it may have happened."""
        self.memo: dict[Any, Any] = {}
        """The running rule's cache of counts and pair lookups."""
        self.results: ResultCache | None = None
        """Set while work is under way that may share its results. See `sharing`."""
        self.disguises = Disguises()
        self.venue_changed()

    def venue_changed(self) -> None:
        self.layout = Layout(edited_map(self.rules.spec.map, self.world.venue), self.world)
        self.walkable_areas: dict[tuple[str, ...], WalkableArea] = {}
        self.spawn_area: tuple[list[Region], BaseGeometry] | None = None
        """The latest zone less its walls that a random spot was drawn from, after the regions of those."""

    def zones_moved(self) -> None:
        """Make the next tick check for the zone crossings that a change of the map has caused."""
        self.walkable_areas.clear()
        for player in self.world.players.values():
            player.settled = False

    def team_color(self, player: Player) -> str:
        return self.world.teams[player.team_id].color if player.team_id else _TEAMLESS_COLOR

    @property
    def _item_types(self) -> Mapping[str, ItemType]:
        return self.rules.item_types

    # `book`, `allowance` and `grounds` are the released names of `rules`, `work_left` and `walkable_areas`.
    @property
    def book(self) -> "CompiledRules":
        return self.rules

    @book.setter
    def book(self, rules: "CompiledRules") -> None:
        self.rules = rules

    @property
    def allowance(self) -> float:
        return self.work_left

    @allowance.setter
    def allowance(self, work: float) -> None:
        self.work_left = work

    @property
    def grounds(self) -> dict[tuple[str, ...], WalkableArea]:
        return self.walkable_areas

    @property
    def has_open_teams(self) -> bool:
        """As `Spec.has_open_teams`, counting the teams that the host has set."""
        return len(self.public_team_ids) > 1 and self.rules.spec.team_assignment is None

    @property
    def public_team_ids(self) -> list[str]:
        """The teams that people can be dealt to: all but the secret ones."""
        return [id for id in self.world.teams if id not in self.rules.secret_teams]

    @property
    def phase_id(self) -> str | None:
        phases = self.rules.spec.phases
        return phases[self.world.phase].id if phases else None

    @property
    def remaining_ms(self) -> int | None:
        seconds = self.rules.spec.countdown_seconds
        if seconds is None:
            return None
        return max(0, round(seconds * 1000) + self.world.extra_ms - self.world.elapsed_ms)

    def is_run_open(self, run: Run) -> bool:
        """For a late input, a run that was stopped only afterwards is still open."""
        if run.finish_ms is None:
            return True
        return (
            self.late_doubt_ms is not None and not run.is_complete and self.world.elapsed_ms <= run.finish_ms
        )

    def set_status(self, status: Status) -> None:
        world = self.world
        world.status = status
        if self.rules.keeps_real_time:
            world.clock.set_running(status == "running", world.at_ms, world.tick)

    def sharing(self, cache: ResultCache | None, work: Callable[..., T], *arguments: object) -> T:
        """Call `work` with `cache` as `results`."""
        before, self.results = self.results, cache
        try:
            return work(*arguments)
        finally:
            self.results = before

    def spend(self, work: int = 1) -> None:
        """Charge work to the running rule. Raises `WorkLimitExceeded` once its budget is used up."""
        self.work_left -= work
        if self.work_left < 0:
            raise WorkLimitExceeded

    def tell(self, player: Player, text: str, *, correction: bool = False) -> None:
        """Show a toast on a player's phone."""
        if not player.is_bot:
            toast: ToastEvent = {"type": "toast", "text": text}
            if correction:
                toast["correction"] = True
            self.notices.append(Event(player.id, dict(toast)))

    def log(
        self,
        text: str,
        *about: object,
        by_rule: bool = False,
        undoable: bool = False,
        photo_id: str | None = None,
    ) -> None:
        """Add a line to the host's log, linked to the players in `about`."""
        player_ids = tuple(player.id for player in about if isinstance(player, Player))
        self.notices.append(
            Log(self.world.elapsed_ms, text, player_ids, by_rule, undoable, photo_id=photo_id)
        )


class Binding:
    """One match of a rule: the players, item and zone that it is about.

    It is immutable: each condition makes new bindings from the one that it was given.
    """

    __slots__ = ("claim", "other", "params", "proviso", "same", "zone")

    def __init__(
        self,
        same: Player | None = None,
        other: Player | Item | None = None,
        zone: Zone | None = None,
        params: State = _NO_PARAMS,
        claim: Claim | None = None,
        proviso: "tuple[Check, Binding] | None" = None,
    ) -> None:
        self.same = same
        self.other = other
        self.zone = zone
        self.params = params
        self.claim = claim
        self.proviso = proviso

    def with_same(self, same: Player) -> "Binding":
        return Binding(same, self.other, self.zone, self.params, self.claim, self.proviso)

    def with_other(self, other: Player | Item) -> "Binding":
        return Binding(self.same, other, self.zone, self.params, self.claim, self.proviso)

    def with_zone(self, zone: Zone) -> "Binding":
        return Binding(self.same, self.other, zone, self.params, self.claim, self.proviso)

    def facing(self, target: Subject) -> "Binding":
        """With `target` as `zone` or as `other`, whichever it can be."""
        return self.with_zone(target) if isinstance(target, Zone) else self.with_other(target)

    def provided(self, check: "Check") -> "Binding":
        """This match, with a check that is run again just before its actions.

        The match is dropped if an earlier match's actions have made `check` false.
        """
        return Binding(self.same, self.other, self.zone, self.params, self.claim, (check, self))

    def still_holds(self, play: Play) -> bool:
        """Whether all the checks added by `provided` still pass."""
        proviso = self.proviso
        while proviso:
            check, binding = proviso
            if not check(play, binding):
                return False
            proviso = binding.proviso
        return True


NOBODY = Binding()

Reader: TypeAlias = Callable[[Play, Binding], Any]
"""A compiled value."""
Writer: TypeAlias = Callable[[Play, Binding], str]
"""A compiled text, which fills in its placeholders."""
Check: TypeAlias = Callable[[Play, Binding], bool]
Test: TypeAlias = Callable[[Play, Binding, Subject], bool]
"""Compiled filters."""
Picker: TypeAlias = Callable[[Play, Binding], Sequence[Player]]
Zones: TypeAlias = Callable[[Play, Binding], Sequence[Zone]]
Matcher: TypeAlias = Callable[[Play, Binding], Iterable[Binding]]
"""A compiled condition. It returns its matches."""
Gate: TypeAlias = Callable[[Play], bool]
"""A cheap pre-check of a condition. If it is false, the condition has no match and is not evaluated."""
Effect: TypeAlias = Callable[[Play, Binding], None]
"""Compiled actions."""
Finder: TypeAlias = Callable[[Play, Player], XY | Zone | None]
"""Returns the position or the zone at which a player's arrow points."""


@dataclass(frozen=True, slots=True)
class CompiledRule:
    """An entry of `rules`."""

    id: str
    spec: Rule
    match: Matcher
    gate: Gate | None
    run: Effect
    handles_events: bool
    writes: frozenset[str] | None = None
    """The state keys that its actions may write, or None if they may change anything else."""


class Verb(Protocol):
    """An entry of `interactions`. `interactions.verbs.CompiledVerb` implements and documents its methods."""

    spec: Interaction
    name: str
    label: str
    prompt: Writer
    has_range: bool
    close_call: CloseCallBand | None
    target: Target
    zones: Zones

    def is_for(self, play: Play, player: Player, *, by_host: bool = False) -> bool: ...
    def is_in_phase(self, play: Play) -> bool: ...
    def is_open_to(self, play: Play, player: Player) -> bool: ...
    def refusal_now(self, play: Play, player: Player, *, needs_position: bool = True) -> Refusal | None: ...
    def refusal_text(self, play: Play, player: Player, target: Subject | None = None) -> str | None: ...
    def shown_refusal(self, play: Play, player: Player) -> str | None: ...
    def is_inventory_full(self, play: Play, player: Player, *, counting_claims: bool = False) -> bool: ...
    def takes_kind(self, play: Play, player: Player, kind: str) -> bool: ...
    def find(self, play: Play, player: Player, target_id: str) -> Subject | None: ...
    def accepts(self, play: Play, player: Player, target: Subject) -> bool: ...
    def seems_to_accept(self, play: Play, player: Player, other: Player) -> bool: ...
    def eligible(self, play: Play, player: Player) -> Verdicts | None: ...
    def seemingly_eligible(self, play: Play, player: Player) -> Verdicts | None: ...
    def players_within(
        self, play: Play, player: Player, meters: float, *, look_back: bool = True
    ) -> Iterator[tuple[Player, float]]: ...
    def targets(self, play: Play, player: Player) -> Iterator[tuple[Subject, float]]: ...
    def binding_of(self, play: Play, claim: Claim) -> Binding | None: ...
    def log_text(self, player: Player, target: Subject) -> str: ...
    def questions(self, play: Play, player: Player) -> Sequence[Ask | Param]: ...


@dataclass(frozen=True, slots=True)
class ZoneLook:
    """An entry of `theme.zones`."""

    zones: Zones | None
    when: Test
    visible: bool
    color: Reader
    label: Writer | None

    def matches(self, play: Play, binding: Binding, viewer: Player, zone: Zone) -> bool:
        return (self.zones is None or zone in self.zones(play, binding)) and self.when(play, binding, viewer)


@dataclass(frozen=True, slots=True)
class Objective:
    """An entry of `objectives`."""

    when: Test
    text: Writer
    destination: Finder | None
    mode: NavigationMode

    def find(self, play: Play, viewer: Player) -> tuple[XY | None, Zone | None]:
        """The position at which the viewer's arrow points, and its zone if the destination is a zone."""
        found = self.destination(play, viewer) if self.destination else None
        return (found.region.interior_point, found) if isinstance(found, Zone) else (found, None)


@dataclass(frozen=True, slots=True)
class HudLine:
    """An entry of `hud`."""

    when: Test
    label: Writer
    value: Reader
    max: Reader
    format: ValueFormat


@dataclass(frozen=True, slots=True)
class RouteStage:
    """An entry of `route`."""

    when: Test
    zones: Zones
    where: Test
    first: Reader
    limit: Reader
    spec: RouteStageSpec
    dependencies: Dependencies | None


@dataclass(frozen=True, slots=True)
class CompiledDeck:
    """An entry of `decks`. Both mappings are by the card's id."""

    spec: Deck
    cards: dict[str, Card]
    texts: dict[str, Writer]


@dataclass(frozen=True, slots=True)
class DisplayRules:
    """The rules that decide what phones show. In each list but `hud`, the first entry that matches wins."""

    markers: list[tuple[Test, str]]
    headings: list[tuple[Test, bool]]
    visibility: list[tuple[Visibility, Test, Test]]
    """Each entry, with its tests of the viewer and of the target."""
    periods: list[int]
    """The distinct values of `everyMs` in `visibility`."""
    zones: list[ZoneLook]
    can_hide_zones: bool
    objectives: list[Objective]
    hud: list[HudLine]
    briefing: Writer
    phase_status: list[list[Writer]]
    visibility_dependencies: list[Dependencies | None]
    """Of each entry's `teamRelation` and tests."""
    zone_dependencies: Dependencies | None
    """Of how the zones look to a viewer."""
    hidden_zone_dependencies: Dependencies | None
    """Of which zones are hidden from a viewer."""
    route: Sequence[RouteStage] = ()

    def color(self, play: Play, binding: Binding, player: Player) -> str:
        """A player's marker colour. The binding has the viewer as `same`, and the player as `other`."""
        for test, color in self.markers:
            if test(play, binding, player):
                return color
        return play.team_color(player)

    def objective(self, play: Play, player: Player) -> Objective | None:
        binding = Binding(player, player)
        for objective in self.objectives:
            if objective.when(play, binding, player):
                return objective
        return None


@dataclass(frozen=True, eq=False)
class CompiledRules:
    """A ruleset compiled for one choice of its options. It holds no state, so many games can share it."""

    spec: Spec
    ranges: list[float]
    """The distances at which pairs of players must be tracked."""
    tick_rules: list[CompiledRule]
    event_rules: list[CompiledRule]
    on_start: Effect
    verbs: dict[str, Verb]
    stepped_verbs: set[str]
    """The verbs that belong to a step, and so can be used only in turn."""
    extensions_used: dict[str, ExtensionInfo]
    item_types: dict[str, ItemType]
    bot_classes: dict[str, BotClass]
    bot_movers: dict[str, Callable[[Play, Player], None]]
    """For each bot class, the function that moves one bot for one tick."""
    bot_spawns: dict[str, Reader]
    item_spawns: list[tuple[ItemSpawn, Reader]]
    winners: list[Picker]
    display_rules: DisplayRules
    scoring: Scoring
    wall_tests: dict[int, Test]
    """Keyed by the `id()` of the list of filters."""
    audience_readers: Mapping[int, Reader] = field(default_factory=dict)
    """By the `id()` of each `visibleTo`, what reads its `Audience` from a binding."""
    audience_tests: Sequence[Test] = ()
    decks: dict[str, CompiledDeck] = field(default_factory=dict)

    @cached_property
    def secret_teams(self) -> dict[str, str | None]:
        """Each one's id, and that of the team that its members appear to be on."""
        return {team.id: team.appears_as for team in self.spec.teams if team.secret}

    @cached_property
    def has_player_codes(self) -> bool:
        return any(verb.spec.by_code for verb in self.verbs.values())

    @cached_property
    def has_late_play(self) -> bool:
        return any(map(self.takes_late, self.verbs))

    @cached_property
    def has_automatic_verbs(self) -> bool:
        return any(verb.spec.trigger == "auto" for verb in self.verbs.values())

    @cached_property
    def expects_silence(self) -> bool:
        return self.spec.gps.positions != "live"

    @cached_property
    def keeps_real_time(self) -> bool:
        return self.has_late_play or self.expects_silence

    def takes_late(self, verb_name: str) -> bool:
        verb = self.verbs.get(verb_name)
        is_alone = (
            verb is not None and verb.target in ("zone", "self") and verb_name not in self.stepped_verbs
        )
        return verb is not None and is_alone and verb.spec.late

    def added(self, noun: str) -> dict[str, Any]:
        """Everything of one sort, such as "layer", that the game's extensions register, by name."""
        return {
            name: thing
            for extension in self.extensions_used.values()
            for name, thing in extension.kinds[noun].items()
        }

    def hooks(self, event: str) -> list[Effect]:
        return [
            hook for extension in self.extensions_used.values() for hook in extension.hooks.get(event, ())
        ]

    def wall_test(self, filters: Sequence[Filter] | None) -> Test | None:
        """A zone's compiled `blockedBy` or `confinedBy`. A copied zone shares the original's."""
        return self.wall_tests.get(id(filters))

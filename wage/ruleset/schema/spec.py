"""A whole ruleset, with its options filled in."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from wage.ruleset.schema.annotations import Added, AlternativeForm, PlainText, Shown, shown_or_id
from wage.ruleset.schema.decks import Deck
from wage.ruleset.schema.display import HudLine, Objective, RouteStage, Theme, Visibility
from wage.ruleset.schema.extension_settings import NAME_KEY, Settings
from wage.ruleset.schema.fields import (
    Color,
    Count,
    Duration,
    Id,
    OneOrMore,
    Period,
    PhaseId,
    StateBag,
    StateKey,
    TeamId,
    ZoneRef,
)
from wage.ruleset.schema.formulas import Formula, reads_same
from wage.ruleset.schema.interactions import Icon, Interaction, ItemSpawn, ItemType
from wage.ruleset.schema.languages import LanguageCode
from wage.ruleset.schema.map import Map
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.options import Option
from wage.ruleset.schema.registry import Action, Behavior, Condition
from wage.ruleset.schema.rounds import Round
from wage.ruleset.schema.selectors import Selector
from wage.ruleset.schema.state_limits import StateLimit
from wage.ruleset.schema.texts import Text
from wage.ruleset.schema.time_zones import TimeZone

Actions = OneOrMore[Action]
Category = Literal["chasing", "teams", "hiding", "trails", "turns"]


class Catalog(Model):
    """How the game is listed."""

    abstract: PlainText = ""
    """A sentence or two for the list of games."""
    players: str | None = None
    """How many it suits, such as `4-30`."""
    thumbnail: str | None = None
    """A picture's file name."""
    category: Added[Category | None] = None
    """The kind of game, by which the console groups and filters its list."""
    good_first_game: Added[bool] = False
    """Whether to suggest it to a new host, first in its category."""
    icon: Added[Icon | None] = None
    """Its emblem in the list, drawn in white on the icon's `color`."""


class Team(Model):
    """A side. A joiner goes to the one with the fewest members, the first on a tie."""

    id: Id
    """What rules call it."""
    name: Annotated[str | None, shown_or_id("team {id}")] = None
    """What players see. By default, its id."""
    color: Color | None = None
    """By default, the next of a palette."""
    state: Added[StateBag] = {}
    """The team's first state."""
    secret: Added[bool] = False
    """Only its members and the host know who is on it, until `disclose_team` or the end."""
    appears_as: Added[TeamId | None] = None
    """The team that the members of a secret team seem to be on. By default, none."""

    def check(self) -> None:
        if self.appears_as == self.id:
            raise mistake("a team cannot appear as itself; name the team that it hides among", "appearsAs")


class TeamAssignment(Model):
    """Puts all people on one team, and all bots on another."""

    human_team_id: TeamId
    """The team of every person."""
    bot_team_id: TeamId | None = None
    """The team of every bot whose class names none."""


def _once(data: Any) -> Any:
    return ["game"] if data is True else [] if data is False else data


Once = Annotated[
    OneOrMore[Literal["game", "player", "team", "zone"]], BeforeValidator(_once), AlternativeForm(bool)
]


# The conditions that cannot last, each with what to write instead.
_MOMENTARY = {
    "entered_zone": "use in_zone",
    "left_zone": "use in_zone with outside: true",
    "proximity": "use near",
    "interaction": "give the verb holdMs",
    "event": "emit it with delayMs",
}


class Rule(Model):
    """Finds every match of `when` that passes `if`, then runs `do` for each."""

    implied_fields = ("when",)

    id: Id
    """Its name in logs, scenarios and `extends`."""
    when: Condition
    """Who it runs for, and when. With only an `if`: every tick, and each player if that reads `same`."""
    do: Actions
    """Run in order, for each match."""
    once: Added[Once] = []
    """`true` for one match in the whole game; or one for each `player`, `team`, `zone` or list of these."""
    cooldown_ms: Added[Duration] = 0
    """The least time between two runs for one `same`."""
    phases: Added[OneOrMore[PhaseId] | None] = None
    """It exists only in these phases."""
    late: Added[bool] = False
    """It also runs for each second of a track that arrives late, with that player as `same`."""
    if_: Added[Formula | None] = None
    """Tested for each match."""
    for_ms: Added[Duration] = 0
    """It runs only for a match that has passed `when` and `if` on every tick for this long."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if not isinstance(data, dict):
            return data
        when, test = data.get("when"), data.get("if")
        # A condition under `if` is reported as that, and not also as a missing `when`.
        if when is None and test is not None:
            return data | {"when": {"kind": "each_player" if reads_same(test) else "tick"}}
        if isinstance(when, str) and reads_same(when):
            return data | {"when": {"kind": "and", "children": [{"kind": "each_player"}, when]}}
        return data

    def check(self) -> None:
        if not self.for_ms:
            return
        if self.late:
            raise mistake("a rule marked late cannot have forMs", "forMs")
        for part in getattr(self.when, "children", []) if self.when.kind == "and" else [self.when]:
            if part.kind in _MOMENTARY:
                raise mistake(
                    f"{part.kind} holds for one tick, so never for forMs; {_MOMENTARY[part.kind]}", "forMs"
                )


class Tunable(Model):
    """A number that the host may change for a bot class or one bot: `speedMps`, or a key of their state."""

    key: StateKey
    """What it changes."""
    label: Annotated[str | None, Shown(default=lambda data: data.get("key"))] = None
    """What the host sees."""
    min: float
    """The least that the host may set."""
    max: float
    """The most that the host may set."""
    step: float = Field(default=1, gt=0)
    """How far one press moves it."""


class BotClass(Model):
    """A sort of player that the server moves."""

    id: Id
    """What rules call it."""
    name: Annotated[str | None, shown_or_id("bot")] = None
    """Its bots are called this, with a number."""
    description: PlainText = ""
    """What the host reads before adding one."""
    team_id: TeamId | None = None
    """The team that its bots join."""
    initial_state: StateBag = {}
    """Each bot's first state."""
    speed_mps: float = Field(default=2, ge=0, le=1000)
    """In metres a second."""
    min_count: int = Field(default=0, ge=0, le=1000)
    """This many exist from the moment the game is made."""
    max_count: Count | None = None
    """The most that may exist at once."""
    behavior: Behavior | None = None
    """Without a tree, `state.behavior` of `chase`, `flee` or `retreat` decides, and anything else wanders."""
    tunable: list[Tunable] = []
    """What the host may adjust."""
    spawn_zone_id: Added[ZoneRef | None] = None
    """Where they appear, with the bot as `same`. By default, anywhere in the play area."""

    def check(self) -> None:
        if self.max_count is not None and self.max_count < self.min_count:
            raise mistake("maxCount is less than minCount", "maxCount")


class Scoring(Model):
    """Who leads."""

    key: StateKey = "score"
    """The state key that holds the score."""
    by: Literal["player", "team"] | None = None
    """By default teams are ranked where there are any."""
    team_total: Literal["sum", "max", "teamState"] = "sum"
    """A team's score: its members' total, its best member's, or that key of the team's own state."""
    order: Literal["high", "low"] = "high"
    """Whether a high or a low score wins."""
    tiebreak: StateKey | None = None
    """A second key, totalled and ordered in the same way, that decides between equal scores."""
    unscored: Literal["zero", "unranked"] = "zero"
    """Whoever has no number under `key` counts as 0, or is left off the scoreboard until they have one."""
    label: PlainText = "Score"
    """The scoreboard's heading."""
    format: Literal["time"] | None = None
    """Show milliseconds as minutes and seconds."""
    hidden: bool = False
    """Until the end, only the host sees the scoreboard: phones and the board do not."""


class Winners(Selector):
    """A selector, or `leaders` for those with the best score, even if that is 0."""

    words: ClassVar[tuple[str, ...]] = ("any", "leaders")


class Gps(Model):
    """What is expected of phones, and what counts as a usable fix."""

    max_accuracy_meters: float = Field(default=50, gt=0)
    """A fix that reports a worse accuracy moves nobody."""
    max_speed_mps: float = Field(default=12, gt=0)
    """A faster jump is held back until further fixes agree with it."""
    stale_ms: Period = 30_000
    """A player whose phone is silent for this long is stale."""
    hold_on_outage: Added[bool] = False
    """Without late play: stop the clock when most of 3 or more phones fall silent, or the server sleeps."""
    positions: Added[Literal["live", "occasional", "none"]] = "live"
    """Unless `live`, silence raises no alert and the clock keeps real time. `none` asks for no position."""


class Phase(Model):
    """A stage of the game. The first is current from the start, and they only go forward."""

    id: Id
    """What rules call it."""
    name: Annotated[str | None, shown_or_id("phase")] = None
    """What players see. By default, its id."""
    on: str | None = None
    """It begins when this event is emitted."""
    after_ms: Duration | None = None
    """It begins this long after the one before it began."""
    set: StateBag = {}
    """Written into the game's state as it begins."""
    status: OneOrMore[Text] = []
    """Lines shown on the phones."""
    events: OneOrMore[str] = []
    """Emitted as it begins."""


class Spec(Model):
    """A game."""

    name: Annotated[str, Shown("game")] = Field(min_length=1)
    """The game's title."""
    version: float
    """Your own number for this edition of the game."""
    language: Added[LanguageCode] = "en"
    """The language that it is written in. A game that it extends is translated into that, where it can be."""
    map: Map
    """Where it is played."""
    catalog: Catalog = Catalog()
    """How it is listed."""
    briefing: Added[Text] = ""
    """The rules as players read them before the start."""
    options: Added[list[Option]] = []
    """What the host may set before the start."""
    min_players: Count = 0
    """People, not bots."""
    max_players: Count | None = None
    """People, not bots. Nobody can join past it."""
    latecomers: Added[Literal["approve", "open"]] = "approve"
    """Whether someone who joins after the start waits for the host. The host can change it."""
    teams: list[Team] = []
    """With none, everyone plays for themselves."""
    team_assignment: TeamAssignment | None = None
    """Instead of dealing people out evenly."""
    player_join_states: list[StateBag] = []
    """People's first state, in the order they join. The last repeats."""
    game_state: Added[StateBag] = {}
    """The first state of the game as a whole."""
    public_state: Added[OneOrMore[StateKey]] = []
    """The keys of a player's state that other phones may see."""
    state_labels: Added[dict[str, str]] = {}
    """By state key: what people read in place of the key, on a pin or in the host's tables."""
    state_limits: Added[dict[str, StateLimit]] = {}
    """By state key: the bounds of the host's corrections."""
    countdown_seconds: float | None = Field(default=None, gt=0, le=10**9)
    """The game ends when this much game time has passed."""
    time_zone: Added[TimeZone | None] = None
    """Where `game.hour` is read, such as `Europe/London`. By default, the zone of the host's browser."""
    phases: Added[list[Phase]] = []
    """The game's stages, in order."""
    rounds: Added[list[Round]] = []
    """For a game with turns."""
    extensions: Added[dict[str, Settings]] = {}
    """The Python extensions that it uses, by name, each with its constants."""
    on_start: Actions = []
    """Run once at the start, with nobody bound, after the items have appeared."""
    rules: list[Rule] = []
    """Run on every tick, in this order."""
    interactions: list[Interaction] = []
    """What players can do."""
    item_types: list[ItemType] = []
    """The kinds of item that exist."""
    items: list[ItemSpawn] = []
    """The items that are there at the start."""
    decks: Added[list[Deck]] = []
    """The decks of cards."""
    bots: list[BotClass] = []
    """The sorts of bot that can play."""
    theme: Theme = Theme()
    """The colours of players and zones."""
    objectives: list[Objective] = []
    """Each player is shown the first that matches them."""
    visibility: list[Visibility] = []
    """Who sees whom. The first entry that matches decides."""
    hud: Added[list[HudLine]] = []
    """Each player is shown every line that matches them."""
    route: Added[list[RouteStage]] = []
    """Where a phone leads its player while it has no signal: every entry that matches them, in order."""
    scoring: Added[Scoring | None] = None
    """Without it, the highest `score` leads."""
    winners: Added[OneOrMore[Winners]] = []
    """Who wins when no rule says: the first of these that selects anybody."""
    gps: Added[Gps] = Gps()
    """Whether phones must report, and which fixes are believed."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(used := data.get("extensions"), dict):
            return data
        # Add each extension's name to its entry, so that `Settings` can find that extension's own model.
        named = {
            name: {**(part or {}), NAME_KEY: name} if isinstance(part, dict | None) else part
            for name, part in used.items()
        }
        return {**data, "extensions": named}

    @property
    def has_open_teams(self) -> bool:
        """Whether there are teams, and it is left to the people who is on which."""
        return sum(not team.secret for team in self.teams) > 1 and self.team_assignment is None

    def check(self) -> None:
        if self.max_players is not None and self.max_players < self.min_players:
            raise mistake("maxPlayers is less than minPlayers", "maxPlayers")
        self._check_secret_teams()

    def _check_secret_teams(self) -> None:
        secret = [team.id for team in self.teams if team.secret]
        for index, team in enumerate(self.teams):
            if team.appears_as and "secret" not in team.model_fields_set:
                raise mistake("appearsAs needs secret: true", "teams", index, "appearsAs")
            if team.secret and team.appears_as in secret:
                raise mistake("a team cannot appear as another secret team", "teams", index, "appearsAs")
            if secret == [team.id] and team.appears_as is None and len(self.teams) > 1:
                message = "its members would be the only players with no team; add appearsAs"
                raise mistake(message, "teams", index, "secret")
        for index, round in enumerate(self.rounds):
            if secret and round.entities == "teams":
                message = "turns by team would show who is on a secret team; give the turns to players"
                raise mistake(message, "rounds", index, "entities")

"""The syntax of filters, which test a player, and of selectors, which pick some."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from wage.ruleset.errors.problems import advice, as_typed, quoted
from wage.ruleset.schema.annotations import Added
from wage.ruleset.schema.fields import OneOrMore, TeamRef, ZoneRef
from wage.ruleset.schema.formulas import Formula
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.paths import Key
from wage.ruleset.schema.registry import Value
from wage.ruleset.schema.texts import Text

Op = Literal["eq", "ne", "gt", "gte", "lt", "lte"]

PUBLISHED_WORDS = ("any", "same", "other")

# The keys whose values are ids.
REFERENCES = {
    "teamId": "team",
    "player.teamId": "team",
    "player.inZone": "zone or tag",
    "game.phase": "phase",
}


class Filter(Model):
    """A test: a `formula`, a `key` of the one being tested with a `value`, or a `left` with a `right`."""

    text_form = "formula"

    formula: Added[Formula | None] = None
    """It reads the binding, in which the one being tested is usually `other`. It may be written bare."""
    key: Key | None = None
    """What to look at: `teamId`, a state key, or a path."""
    value: Value | None = None
    """What to compare it with."""
    left: Added[Value | None] = None
    """Instead of `key`."""
    right: Added[Value | None] = None
    """Instead of `value`."""
    op: Added[Op] = "eq"
    """How the two compare. An ordering is false unless both are numbers."""
    refusal: Added[Text | None] = None
    """Among an interaction's filters: what a player who fails this one is told, also on the button."""
    hides_button: Added[bool] = False
    """Among `initiatorFilters`: a player who fails this one has no button, although it has a `refusal`."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if isinstance(data, str):
            return {"formula": data}
        if not isinstance(data, dict):
            return data
        if "kind" in data:
            raise mistake(f"this is a condition, but a filter belongs here; write {_as_filter(data)}")
        noun = REFERENCES.get(str(data.get("key")))
        if noun and context is not None and isinstance(data.get("value"), str):
            context.require(noun, data["value"], "value")
        # Here null is a value to compare with, not a key left empty.
        nulls = {key: {"lit": None} for key in ("value", "left", "right") if data.get(key, ...) is None}
        return data | nulls

    def check(self) -> None:
        given = [self.has(name) for name in ("key", "value", "left", "right")]
        if self.has("formula"):
            if any(given) or self.op != "eq":
                raise mistake("a filter with a formula takes no key, value, left, right or op")
        elif given not in ([True, True, False, False], [False, False, True, True]):
            raise mistake("a filter has either key and value, or left and right, or a formula")
        if self.key == "inZone" and self.op not in ("eq", "ne"):
            raise mistake("player.inZone takes only eq and ne", "op")

    def survey(self, site: Any) -> None:
        if self.key:
            site.reads("key", "value" if self.op == "eq" else "")
        if self.key == "inZone" and isinstance(zone := site.constant("value"), str):
            site.note("zone", zone, "value")


def _as_filter(test: dict[str, Any]) -> str:
    if test["kind"] in ("and", "or"):
        return "a list of filters such as {key: it, value: true}, which must all pass"
    if test["kind"] == "in_zone":
        zone = test.get("zoneId", test.get("zoneTag"))
        test = {"key": "player.inZone", "value": zone} | ({"op": "ne"} if test.get("outside") else {})
    fields = as_typed(test, "key", "left", "op", "value", "right")
    return f"{{{fields}}}" if fields else "one such as {key: it, value: true}"


Filters = OneOrMore[Filter]


class Selector(Model):
    """Picks players: everyone, one who is bound, or those of a team, an id or some filters."""

    words: ClassVar[tuple[str, ...]] = PUBLISHED_WORDS

    word: str | None = Field(default=None, exclude=True)
    by_team: TeamRef | None = None
    """The members of that team."""
    by_id: Value | None = None
    """The player of that id."""
    where: Added[Filters | None] = None
    """The players who pass, each tested as `other`."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if isinstance(data, dict | cls):
            return data
        if data not in cls.words:
            if context is not None and isinstance(data, str) and context.declares("team", data):
                hint = f"for that team's members, write {{{as_typed({'byTeam': data}, 'byTeam')}}}"
                if "team" in cls.model_fields:
                    hint += f", or for the team's own state, {{{as_typed({'team': data}, 'team')}}}"
                raise mistake(f"{quoted(data)} selects nobody; {hint}")
            forms = [*cls.words, "{byTeam: …}", "{byId: …}", "{where: …}"]
            raise mistake(f"{quoted(data)} selects nobody{advice(data, forms)}")
        return {"word": data}

    def check(self) -> None:
        if self.word not in self.words:
            self.require_one("by_team", "by_id", "where")

    def survey(self, site: Any) -> None:
        if self.word in ("same", "other", "zone"):
            site.needs(self.word)
        site.facing("where")


class Holder(Selector):
    """Whoever keeps state: the players of a selector, the game, a team or a zone."""

    words: ClassVar[tuple[str, ...]] = (*Selector.words, "game", "zone", "zone.teamState", "zone.playerState")

    team: Added[TeamRef | None] = None
    """That team's own state. With `same` or `other`, that player's team's."""
    zone: Added[ZoneRef | None] = None
    """That zone's state."""
    kept_for: Added[Literal["player", "team"] | None] = None
    """With `zone`: the state that it keeps for the team of `same`, or for `same`. For the bound zone, the
    whole target can be written `zone.teamState` or `zone.playerState`."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if data in ("zone.teamState", "zone.playerState"):
            return {"zone": {"ref": "zone.id"}, "keptFor": data.removeprefix("zone.").removesuffix("State")}
        if isinstance(data, dict) and data.get("team") in ("same", "other"):
            return data | {"team": {"ref": f"{data['team']}.teamId"}}
        return super().shorthand(data, context)

    def check(self) -> None:
        if self.word not in self.words:
            self.require_one("by_team", "by_id", "where", "team", "zone")
        if self.kept_for and not self.zone:
            raise mistake("keptFor needs a zone", "keptFor")

    @property
    def owner(self) -> str:
        """Whose state this is: `player`, `team`, `zone`, `game`, `teamState` or `playerState`."""
        if self.kept_for:
            return f"{self.kept_for}State"
        if self.word in ("game", "zone"):
            return self.word
        return "team" if self.team else "zone" if self.zone else "player"


ANYONE = Selector(word="any")

"""What players can do, and the items they can do it with."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from wage.ruleset.schema.annotations import Added, Addition, AlternativeForm, Shown
from wage.ruleset.schema.fields import (
    Color,
    Count,
    DeckId,
    Duration,
    Id,
    ItemKind,
    ItemRef,
    Meters,
    OneOrMore,
    Period,
    PhaseId,
    PointRef,
    ZoneId,
    ZoneRef,
    ZoneTag,
)
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.options import Question
from wage.ruleset.schema.selectors import Filters
from wage.ruleset.schema.texts import Text
from wage.ruleset.schema.visible_to import VisibleTo, check_outside_rules

RESERVED_VERBS = ("confirm", "deny", "pass")
_BAND_WIDTH_METERS = 15
_RELATIONS = {"ally": "same", "teammate": "same", "enemy": "different", "opponent": "different"}


def _relation(word: Any) -> Any:
    return _RELATIONS.get(word, word) if isinstance(word, str) else word


TeamRelation = Annotated[
    Literal["any", "same", "different"],
    BeforeValidator(_relation),
    AlternativeForm(Literal[tuple(_RELATIONS)]),
    Addition(("same", "different", *_RELATIONS)),
]
Target = Annotated[
    Literal["player", "worldItem", "heldItem", "zone", "self"], Addition(("heldItem", "zone", "self"))
]


class Param(Question):
    """Something that the player fills in when they act. Rules read it as `params.ID`."""

    type: Literal["number", "choice", "text", "spot"]
    """What sort of answer it takes. A `spot` is picked on the phone's map."""
    from_: Added[Literal["hand", "drawn", "players", "zones"] | None] = None
    """Instead of `choices`: the player's cards, those that they have just drawn, the others, or the zones."""
    deck: Added[DeckId | None] = None
    """With `from: hand` or `drawn`, which deck."""
    discard: Added[bool] = True
    """With `from: hand`, the card is discarded when the verb takes effect. With false it is kept."""
    zone_tag: Added[ZoneTag | None] = None
    """With `from: zones`, only those with this tag."""
    where: Added[Filters] = []
    """Only the choices that pass, each tested as `params.ID`. A player is also `other`, and a zone `zone`."""
    within: ZoneId | None = None
    """A `spot` must be in this zone."""
    range_meters: Meters | None = None
    """A `spot` must be this near to the player."""

    @property
    def is_computed(self) -> bool:
        """Whether its choices are worked out in play."""
        return bool(self.from_ or self.where)

    def check(self) -> None:
        if self.type == "spot" and self.default is not None:
            raise mistake("a spot cannot have a default", "default")
        if self.type != "spot" and (self.within or self.range_meters is not None):
            raise mistake(
                "within and rangeMeters need type: spot", "within" if self.within else "rangeMeters"
            )
        if self.is_computed and self.type != "choice":
            raise mistake("from and where need type: choice", "from" if self.from_ else "where")
        if (self.from_ in ("hand", "drawn")) != self.has("deck"):
            raise mistake("a choice of cards needs both deck and from: hand or from: drawn")
        if self.has("zone_tag") and self.from_ != "zones":
            raise mistake("zoneTag needs from: zones", "zoneTag")
        if self.from_ == "drawn" and self.where:
            raise mistake("any card that was drawn may be kept, so from: drawn takes no where", "where")
        if self.from_ and self.choices:
            raise mistake("give only one of from and choices")
        if not self.from_:
            super().check()

    def survey(self, site: Any) -> None:
        site.facing("where", "zone" if self.from_ == "zones" else "other")


class CloseCallBand(Model):
    """A press from beyond the range but within this band asks its target, and counts if they agree."""

    meters: Meters | None = None
    """How far the band reaches: by default, 15 m beyond the range. A poor accuracy does not widen it."""
    timeout_ms: Period = 10_000
    """How long the target has to agree, and how soon one player may ask another again. Silence means no."""
    enabled: bool = True
    """For an option to turn close calls off."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        return {"enabled": data} if isinstance(data, bool) else data


def default_label(verb: str) -> str:
    return verb.replace("_", " ").capitalize()


class Interaction(Model):
    """A verb: who may use it, on what, and from how far."""

    verb: Id
    """What rules call it."""
    label: Annotated[
        str | None, Shown("button", default=lambda data: default_label(str(data.get("verb"))))
    ] = None
    """The words on its button."""
    target: Target = "player"
    """What it is done to. For a `zone`, the player stands inside."""
    trigger: Literal["manual", "auto", "host"] = "manual"
    """`auto` makes it on each tick, for the nearest eligible target. With `host`, only a host counts it."""
    range_meters: Meters = 10
    """How close a `player` or a `worldItem` must be."""
    by_code: Added[bool] = False
    """For a `manual` verb on players: the target is named by typing or scanning their code, from anywhere."""
    close_call: Added[Annotated[CloseCallBand, AlternativeForm(bool)] | None] = None
    """For a `manual` verb on players. GPS often puts two people who touch 10 to 25 m apart."""
    hold_ms: Added[Duration] = 0
    """It counts only after its filters and its range or zone have held for this long. One press starts it."""
    challenge: Added[bool] = True
    """With false, a `zone` verb does not ask the zone's question, and has no button outside the zone."""
    while_: Added[Literal["playing", "running", "finished"]] = "playing"
    """For those in play; those with an open run; or, with `target: self`, those who have finished."""
    late: Added[bool] = False
    """For a `zone` or `self` verb: a use that arrives late counts at the time it was made."""
    prompt: Added[Text] = ""
    """The phone shows this and waits for a second press, as for something that cannot be taken back."""
    confirm: Literal["none", "mutual"] = "none"
    """With `mutual` the target must agree."""
    confirm_timeout_ms: Period = 15_000
    """How long the target has to agree."""
    on_timeout: Added[Literal["expire", "accept"]] = "expire"
    """With `accept`, silence counts as agreeing."""
    initiator_filters: Filters = []
    """Who may do it."""
    target_filters: Filters = []
    """Who or what it may be done to."""
    item_kinds: OneOrMore[ItemRef] | None = None
    """Only items of these kinds."""
    team_relation: TeamRelation = "any"
    """`ally` and `teammate` mean `same`; `enemy` and `opponent` mean `different`, as having no team does."""
    zone_id: Added[ZoneRef | None] = None
    """With `target: zone`, that zone."""
    zone_tag: Added[ZoneTag | None] = None
    """With `target: zone`, any zone with this tag."""
    cooldown_ms: Added[Duration] = 0
    """Counted from the tick on which it took effect."""
    max_held: Added[Count | None] = None
    """The most items of these kinds that one player may hold."""
    params: Added[list[Param]] = []
    """What the player is asked."""
    phases: Added[OneOrMore[PhaseId] | None] = None
    """It exists only in these phases."""

    @property
    def close_call_meters(self) -> float:
        """How far the band of close calls reaches, if the verb has one."""
        meters = self.close_call.meters if self.close_call else None
        return self.range_meters + _BAND_WIDTH_METERS if meters is None else meters

    def check(self) -> None:
        if self.verb in RESERVED_VERBS:
            raise mistake(f'the verb "{self.verb}" is the engine\'s own; choose another', "verb")
        if self.close_call and (self.target != "player" or self.trigger != "manual"):
            raise mistake(
                "closeCall needs a verb that is pressed, and has a player as its target", "closeCall"
            )
        if self.by_code and (self.target != "player" or self.trigger != "manual"):
            raise mistake("byCode needs a verb that is pressed, and has a player as its target", "byCode")
        if self.by_code and self.close_call and self.close_call.enabled:
            raise mistake("a verb with byCode has no range, so it cannot have close calls", "closeCall")
        if self.hold_ms and (self.late or self.trigger == "host" or self.close_call or self.by_code):
            raise mistake("a verb with holdMs cannot have byCode, late, closeCall or trigger: host", "holdMs")
        if self.trigger == "auto" and any(param.type == "spot" for param in self.params):
            raise mistake("nobody can pick a spot for an automatic verb", "params")
        if self.while_ == "finished" and (self.target != "self" or self.trigger != "manual"):
            raise mistake("a verb for those who have finished must be pressed, with target: self", "while")
        self.require_one("zone_id", "zone_tag", optional=self.target != "zone")
        if self.target != "zone" and (self.zone_id or self.zone_tag):
            raise mistake("zoneId and zoneTag need target: zone", "zoneId" if self.zone_id else "zoneTag")


class Icon(Model):
    """An emoji or letter (`glyph`), or the name of a Material Design icon (`mdi`)."""

    type: Literal["glyph", "mdi"]
    """How to read `value`."""
    value: str
    """The glyph, or the icon's name."""
    color: Color | None = None
    """What it is drawn in."""


class ItemType(Model):
    """A kind of thing that lies in the world or is carried."""

    kind: Id
    """What rules call it."""
    label: Annotated[str | None, Shown("item", default=lambda data: data.get("kind"))] = None
    """What players see. By default, its kind."""
    icon: Icon = Icon(type="glyph", value="◆")
    """Its picture on the map."""
    use_label: Annotated[str | None, Shown("button")] = None
    """The words on the button that uses a held one."""
    supply: Added[Count | None] = None
    """The most that may exist at once."""
    visible_within_meters: Added[Meters | None] = None
    """Hide it from players farther off than this."""
    visible_to: VisibleTo = None
    """Nobody else is shown one that lies in the world, or can press a verb on it."""

    def check(self) -> None:
        check_outside_rules(self.visible_to)


class ItemSpawn(Model):
    """Items that appear at the start: at a point, or scattered over a zone (by default the play area)."""

    kind: ItemKind
    """Which kind."""
    count: int = Field(default=1, ge=0, le=10_000)
    """How many."""
    spawn_zone_id: ZoneRef | None = None
    """Scatter them over this zone."""
    spawn_point_id: PointRef | None = None
    """Put them all at this point."""
    visible_to: VisibleTo = None
    """As on an item type, for these items alone."""

    def check(self) -> None:
        check_outside_rules(self.visible_to)
        self.require_one("spawn_zone_id", "spawn_point_id", optional=True)

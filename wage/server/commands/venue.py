"""Commands that place the map, edit its zones, and save it as a venue."""

from functools import cache
from typing import Annotated, Any, Literal, Self

from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from wage.engine import inputs
from wage.geo import XY
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.schema.challenge import MAX_CHOICES
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.protocol.http_models import (
    Id,
    Latitude,
    LatLng,
    Longitude,
    Overlay,
    Placement,
    Private,
    Request,
    Text,
)
from wage.server.protocol.messages import MAX_NUMBER
from wage.server.protocol.replies import Accepted
from wage.server.storage.records import LibraryEntry
from wage.server.storage.saved_rulesets import revision_of
from wage.server.storage.unsaved_venue import venue_digest
from wage.server.storage.venue_source import venue_source
from wage.typed_text import one_line, without_controls


def require_both_or_neither(lat: float | None, lng: float | None) -> None:
    if (lat is None) != (lng is None):
        raise ValueError('give both "lat" and "lng", or neither')


def _as_polygons(outline: object) -> object:
    is_one_ring = isinstance(outline, list) and outline and isinstance(outline[0], dict)
    return [[outline]] if is_one_ring else outline


Polygons = list[list[list[LatLng]]]
Outline = Annotated[Polygons, BeforeValidator(_as_polygons, json_schema_input_type=list[LatLng] | Polygons)]


_KEPT = "Left out, it stays as it is."


class Challenge(Request):
    prompt: Text = ""
    answers: list[Text] = Field(default_factory=list, max_length=50)
    qr: bool = Field(False, description="Whether the zone's printed code will do.")
    code: Id | None = Field(None, description="Left out, the printed code stays as it is.")
    choices: list[Text] = Field(default_factory=list, max_length=MAX_CHOICES, description=_KEPT)
    tolerance: float | None = Field(None, description=_KEPT)
    attempts: int | None = Field(None, description=_KEPT)
    clue: Text = Field("", description=_KEPT)
    hint: Text = Field("", description=_KEPT)
    picture: Id | None = Field(None, description=_KEPT)
    photo: bool = Field(False, description=_KEPT)

    def as_edit(self) -> dict[str, Any]:
        edit = self.model_dump(exclude_unset=True) | self.model_dump(include={"prompt", "answers", "qr"})
        return {key: value for key, value in edit.items() if (key, value) != ("code", None)}


class MapCommand(BaseCommand):
    step: int | None = Field(
        None, ge=1, le=MAX_NUMBER, description="Commands in a row with the same number are undone together."
    )


class Place(MapCommand, Placement):
    """Put the whole map, or one zone or point, somewhere on Earth."""

    type: Literal["place"]
    zone_id: Id | None = None
    point_id: Id | None = None

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(
            *context.session.game.placing(
                self.lat, self.lng, self.rotation_degrees, self.scale, self.zone_id, self.point_id
            ),
            step=self.step,
        )


class SetZone(MapCommand):
    """Change a zone's name, outline or challenge: all that is given, or none of it."""

    type: Literal["set_zone"]
    zone_id: Id
    name: Text | None = None
    outline: Outline | None = Field(None, description="Null goes back to the ruleset's shape.")
    challenge: Challenge | None = Field(None, description="Null takes the challenge away.")

    async def run(self, context: CommandContext) -> Accepted:
        anchoring: list[inputs.Input] = []
        edit: inputs.Input = inputs.SetZone(self.zone_id)
        if self.outline is not None:
            corners = [[[(c.lat, c.lng) for c in ring] for ring in rings] for rings in self.outline]
            *anchoring, edit = context.session.game.outlining(self.zone_id, corners)
        elif "outline" in self.model_fields_set:
            edit = replace(edit, outline=[])
        if "challenge" in self.model_fields_set:
            challenge = self.challenge.as_edit() if self.challenge else {}
            edit = replace(edit, challenge=challenge)
        return context.submit(*anchoring, replace(edit, name=self.name), step=self.step)


class AddZone(MapCommand):
    """Add a small circle, or a copy of a zone with its tags, state and shape. Answers with its `zoneId`."""

    type: Literal["add_zone"]
    copy_of: Id | None = None
    name: Text | None = None
    lat: Latitude | None = None
    lng: Longitude | None = None

    @model_validator(mode="after")
    def _has_a_whole_position(self) -> Self:
        require_both_or_neither(self.lat, self.lng)
        return self

    async def run(self, context: CommandContext) -> Accepted:
        zone_id = context.session.game.free_zone_id(self.copy_of)
        at = None if self.lat is None or self.lng is None else to_local_position(context, self.lat, self.lng)
        name = self.name
        if name is None and self.copy_of is None:
            name = context.session.game.new_zone_name()
        return context.submit(
            inputs.AddZone(zone_id, self.copy_of, name, at), zone_id=zone_id, step=self.step
        )


class RemoveZone(MapCommand):
    """Take a zone and its children off the map."""

    type: Literal["remove_zone"]
    zone_id: Id

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.RemoveZone(self.zone_id), step=self.step)


class DivideArea(MapCommand):
    """Redraw the zones that share the play area out, such as two halves, to fit it and their teams' bases."""

    type: Literal["divide_area"]

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(*context.session.game.dividing(), step=self.step)


class SetOverlay(MapCommand):
    """Draw a picture as the map, as `POST /api/sessions/{code}/overlay` gives it."""

    type: Literal["set_overlay"]
    overlay: Overlay | None = Field(description="Null takes it away.")

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(
            inputs.SetOverlay(self.overlay.model_dump() if self.overlay else {}), step=self.step
        )


class UndoMap(BaseCommand):
    """Take back the last change to the venue, or make again the last one that was taken back."""

    type: Literal["undo_map", "redo_map"]

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.UndoMap() if self.type == "undo_map" else inputs.RedoMap())


class SaveAs(BaseCommand):
    """Keep the map where it lies, the options and the printed codes as a game. Needs the host key."""

    type: Literal["save_as"]
    id: Id
    name: Annotated[str, Field(pattern=r"\S", max_length=80)] | None = None
    replace: bool = Field(False, description="Without it, an id that is taken is refused with `exists`.")
    if_revision: Id | None = Field(
        None,
        description="Replace only this revision, as in `setup.saved`. Another is refused with `stale_save`.",
    )
    private: Private = None

    async def run(self, context: CommandContext) -> Accepted:
        if not context.has_host_key:
            raise Refusal(
                RefusalCode.HOST_ONLY,
                tr(
                    "Saving a venue needs the host key. Use the link that WAGE printed, "
                    "or your own as a host."
                ),
            )
        await context.session.stored()
        journal = context.session.journal
        document, game_number = journal.game.venue_document(), journal.game_number
        document["name"] = name = one_line(without_controls(one_line(self.name or ""))) or journal.game_name
        source, digest = cache(lambda: venue_source(document, context.rulesets)), venue_digest(journal.game)
        pictures = journal.game.pictures
        await context.rulesets.save(
            self.id,
            source,
            replace=self.replace,
            if_revision=self.if_revision,
            private=self.private,
            picture_sizes=dict(await context.session.pictures.sizes()),
        )
        if journal.game_number == game_number:
            context.session.writer.write(LibraryEntry(self.id, revision_of(source()), name, digest))
        await context.session.pictures.copy_to_library(pictures, context.rulesets)
        return context.done()


def to_local_position(context: CommandContext, lat: float, lng: float) -> XY:
    """A position on Earth in the map's local coordinates. Refused until the map is placed."""
    if (frame := context.session.game.frame) is None:
        raise Refusal(RefusalCode.NOT_PLACED, tr("Place the map first."))
    return frame.to_local(lat, lng)

"""The host's setup: a player's, plus everything that the host can edit or correct."""

from typing import cast

from wage.engine.handlers.map_changes import next_label
from wage.engine.handlers.zone_edits import is_removable
from wage.engine.mechanics.area_parts import misfits
from wage.engine.mechanics.challenges import printed_code
from wage.engine.mechanics.teams import MAX_TEAMS
from wage.engine.rounds.turns import PASS
from wage.engine.state.course import course_zones, points_of, radius_of, role_of, takes_course
from wage.engine.state.forms import field_limits, param_view
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.scalars import is_number
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.setup import setup_view
from wage.engine.wire import common, forms
from wage.engine.wire import setup as wire
from wage.geo import XY, Placement
from wage.ruleset import Ruleset
from wage.ruleset.errors.source_positions import option_named
from wage.ruleset.schema.options import Option
from wage.ruleset.schema.spec import BotClass
from wage.ruleset.schema.state_limits import StateLimit

_MILLISECONDS = {"minutes": 60_000, "seconds": 1000}
# Hours and days convert only a countdown. Released rulesets may use them for a plain number.
_SECONDS = {"days": 86_400, "hours": 3600, "minutes": 60}


def gm_setup_view(play: Play, projection: ProjectionCache, ruleset: Ruleset) -> wire.GmGameSetup:
    spec, layout = play.rules.spec, play.layout
    placement, zones = layout.placement, list(layout.zones.values())
    parents = {child.id: zone.id for zone in zones for child in zone.children}
    course = {zone.id for zone in course_zones(layout)} if takes_course(spec.map) else None
    view: wire.GmGameSetup = {
        **setup_view(play, projection, zones),
        "placement": _placement(projection, (placement.x, placement.y), placement) if placement else None,
        "venue": {
            "zones": [_zone(play, projection, zone, parents.get(zone.id)) for zone in zones],
            "points": [
                {
                    "id": point.id,
                    "name": point.name or point.id,
                    "position": projection.position(spot) if (spot := layout.point(point.id)) else None,
                }
                for point in layout.spec.points
            ],
            "prepared": _is_prepared(play),
            "misfits": misfits(play),
            "undo": next_label(play.world.map_undo),
            "redo": next_label(play.world.map_redo),
        },
        "options": [option_view(option, play.world.options[option.id], ruleset) for option in spec.options],
        "botClasses": [_bot_class(play, bots) for bots in spec.bots],
        "corrections": _correctable(play, ruleset),
        "suggestedPlayers": spec.catalog.players,
        "minPlayers": spec.min_players,
        "maxPlayers": spec.max_players,
        "maxTeams": MAX_TEAMS if ruleset.has_interchangeable_teams else None,
    }
    if spec.state_labels:
        view["stateLabels"] = spec.state_labels
    if course is not None:
        view["venue"]["takesCourse"] = True
        for shown in view["venue"]["zones"]:
            if shown["id"] in course:
                shown["checkpoint"] = _checkpoint(layout.zones[shown["id"]])
    return view


def option_view(option: Option, value: common.Scalar, ruleset: Ruleset) -> forms.Option:
    per_unit = _MILLISECONDS.get(option.unit or "", 1)
    if option_named(ruleset.document.get("countdownSeconds")) == option.id:
        per_unit = _SECONDS.get(option.unit or "", 1)
    return {
        "id": option.id,
        "label": option.label or option.id,
        "type": option.type,
        "default": option.default,
        **field_limits(option),
        "value": value,
        "unit": option.unit,
        "perUnit": per_unit,
    }


def _is_prepared(play: Play) -> bool:
    venue = play.world.venue
    is_arranged = any(one != play.layout.placement for one in venue.placements.values())
    return bool(
        play.rules.spec.map.origin
        or is_arranged
        or venue.edits
        or venue.points
        or venue.removed
        or venue.order
    )


def _correctable(play: Play, ruleset: Ruleset) -> wire.Correctable:
    spec = play.rules.spec
    correctable: wire.Correctable = {
        "stateLimits": {key: _state_limit(limit) for key, limit in spec.state_limits.items()},
        "verbs": [
            {
                "verb": verb.name,
                "label": verb.label,
                "target": verb.target,
                "params": [param_view(param) for param in verb.spec.params],
            }
            for verb in play.rules.verbs.values()
            if verb.name != PASS
        ],
        "phases": [{"id": phase.id, "name": phase.name or phase.id} for phase in spec.phases],
        "hasClock": spec.countdown_seconds is not None,
    }
    if play.layout.has_photo_tasks and "params.points" in str(ruleset.document.get("rules")):
        correctable["photoPoints"] = True
    if spec.scoring and spec.scoring.format == "time":
        correctable["timeKey"] = spec.scoring.key
    return correctable


def _state_limit(limit: StateLimit) -> wire.StateLimit:
    choices = None if limit.choices is None else list(limit.choices)
    shown: wire.StateLimit = {"type": limit.type, "min": limit.min, "max": limit.max, "choices": choices}
    if limit.whole:
        shown["whole"] = True
    return shown


def _placement(projection: ProjectionCache, spot: XY, placement: Placement) -> common.Placement:
    return {
        **projection.position(spot),
        "rotationDegrees": round(placement.rotation, 6),
        "scale": round(placement.scale, 6),
    }


def _zone(play: Play, projection: ProjectionCache, zone: Zone, parent_id: str | None) -> wire.VenueZone:
    edit, placement = play.world.venue.edits.get(zone.id), zone.placement
    center = zone.placed.center if zone.placed.pieces or not placement else (placement.x, placement.y)
    return {
        "id": zone.id,
        "name": zone.name,
        "tags": zone.spec.tags,
        "placement": _placement(projection, center, placement) if placement else None,
        "areaSquareMeters": round(zone.unwarped.geometry.area),
        "removable": is_removable(play, zone),
        "redrawn": bool(edit and edit.outline),
        "challenge": _challenge(play, zone),
        "parentId": parent_id,
    }


def _checkpoint(zone: Zone) -> wire.VenueCheckpoint:
    return {
        "role": role_of(zone.spec) or "control",
        "radius": radius_of(zone),
        "points": points_of(zone.spec),
    }


def _challenge(play: Play, zone: Zone) -> wire.Challenge | None:
    if (challenge := zone.spec.challenge) is None:
        return None
    always = {"prompt": "", "answers": [], "qr": False, "code": printed_code(play, zone)}
    return cast(wire.Challenge, always | challenge.model_dump(exclude={"code"}, exclude_defaults=True))


def _bot_class(play: Play, bots: BotClass) -> wire.BotClass:
    values = bots.initial_state | {"speedMps": bots.speed_mps} | play.world.tuning.get(bots.id, {})
    return {
        "id": bots.id,
        "name": bots.name or bots.id,
        "description": bots.description,
        "minCount": bots.min_count,
        "maxCount": bots.max_count,
        "tunable": [
            {
                "key": tunable.key,
                "label": tunable.label or tunable.key,
                "min": tunable.min,
                "max": tunable.max,
                "step": tunable.step,
                "value": values[tunable.key] if is_number(values.get(tunable.key)) else None,
            }
            for tunable in bots.tunable
        ],
    }

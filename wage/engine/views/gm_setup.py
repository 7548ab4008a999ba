"""What seldom changes, with all that the GM can change about it."""

from typing import Any

from wage.engine.handlers.zone_edits import is_removable
from wage.engine.mechanics.challenges import printed_code
from wage.engine.rounds.turns import PASS
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.scalars import is_number
from wage.engine.views.projection_cache import Atlas
from wage.engine.views.setup import setup_view
from wage.geo import XY, Placement
from wage.ruleset import Ruleset
from wage.ruleset.errors.source_positions import option_named
from wage.ruleset.schema.options import Option
from wage.ruleset.schema.spec import BotClass

Data = dict[str, Any]
_MILLISECONDS = {"minutes": 60_000, "seconds": 1000}


def gm_setup_view(play: Play, atlas: Atlas, ruleset: Ruleset) -> Data:
    spec, layout = play.book.spec, play.layout
    placement, zones = layout.placement, list(layout.zones.values())
    parents = {child.id: zone.id for zone in zones for child in zone.children}
    return setup_view(play, atlas, zones) | {
        "placement": placement and _placement(atlas, (placement.x, placement.y), placement),
        "venue": {
            "zones": [_zone(play, atlas, zone) | {"parentId": parents.get(zone.id)} for zone in zones],
            "points": [
                {
                    "id": point.id,
                    "name": point.name or point.id,
                    "position": (spot := layout.point(point.id)) and atlas.position(spot),
                }
                for point in layout.spec.points
            ],
        },
        "options": [option_view(option, play.world.options[option.id], ruleset) for option in spec.options],
        "botClasses": [_bot_class(play, bots) for bots in spec.bots],
        "corrections": _correctable(play),
        "suggestedPlayers": spec.catalog.players,
        "minPlayers": spec.min_players,
        "maxPlayers": spec.max_players,
    }


def option_view(option: Option, value: Any, ruleset: Ruleset) -> Data:
    per_unit = _MILLISECONDS.get(option.unit or "", 1)
    if per_unit > 1 and option_named(ruleset.document.get("countdownSeconds")) == option.id:
        per_unit //= 1000
    return option.described() | {"value": value, "unit": option.unit, "perUnit": per_unit}


def _correctable(play: Play) -> Data:
    spec = play.book.spec
    return {
        "stateLimits": {key: limit.model_dump() for key, limit in spec.state_limits.items()},
        "verbs": [
            {
                "verb": verb.name,
                "label": verb.label,
                "target": verb.target,
                "params": [param.described() for param in verb.spec.params],
            }
            for verb in play.book.verbs.values()
            if verb.name != PASS
        ],
        "phases": [{"id": phase.id, "name": phase.name or phase.id} for phase in spec.phases],
        "hasClock": spec.countdown_seconds is not None,
    }


def _placement(atlas: Atlas, spot: XY, placement: Placement) -> Data:
    turn = {"rotationDegrees": round(placement.rotation, 6), "scale": round(placement.scale, 6)}
    return atlas.position(spot) | turn


def _zone(play: Play, atlas: Atlas, zone: Zone) -> Data:
    challenge, edit, placement = zone.spec.challenge, play.world.venue.edits.get(zone.id), zone.placement
    center = zone.placed.center if zone.placed.pieces or not placement else (placement.x, placement.y)
    return {
        "id": zone.id,
        "name": zone.name,
        "tags": zone.spec.tags,
        "placement": placement and _placement(atlas, center, placement),
        "areaSquareMeters": round(zone.unwarped.geometry.area),
        "removable": is_removable(play, zone),
        "redrawn": bool(edit and edit.outline),
        "challenge": challenge and challenge.model_dump() | {"code": printed_code(play, zone)},
    }


def _bot_class(play: Play, bots: BotClass) -> Data:
    values = bots.initial_state | {"speedMps": bots.speed_mps} | play.world.tuning.get(bots.id, {})
    return {
        "id": bots.id,
        "name": bots.name or bots.id,
        "description": bots.description,
        "minCount": bots.min_count,
        "maxCount": bots.max_count,
        "tunable": [
            tunable.model_dump()
            | {
                "label": tunable.label or tunable.key,
                "value": values[tunable.key] if is_number(values.get(tunable.key)) else None,
            }
            for tunable in bots.tunable
        ],
    }

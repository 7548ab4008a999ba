"""What seldom changes: the map, the teams, the briefing and the roster."""

from collections.abc import Sequence
from typing import Any

from wage.engine.mechanics.roster import present
from wage.engine.state.binding import NOBODY
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.views.projection_cache import Atlas
from wage.geo import Placement
from wage.ruleset.schema.map import Annotation

Data = dict[str, Any]


def zone_color(play: Play, zone: Zone) -> str:
    team = play.world.teams.get(zone.spec.team_id or "")
    blocked = zone.spec.exclusion or not zone.spec.navigable
    return zone.spec.color or (team.color if team else "#57534e" if blocked else "#0f766e")


def roster_view(play: Play) -> list[Data]:
    return [
        {
            "id": player.id,
            "name": player.name,
            "teamId": player.team_id,
            "isBot": player.is_bot,
            "classId": player.bot and player.bot.class_id,
            **({"benched": True} if player.standing == "benched" else {}),
        }
        for player in present(play)
    ]


def setup_view(play: Play, atlas: Atlas, zones: Sequence[Zone]) -> Data:
    """For whoever sees just these zones."""
    spec, scoring, layout = play.book.spec, play.book.scoring, play.layout
    placement = layout.placement
    return {
        "name": spec.name,
        "abstract": spec.catalog.abstract,
        "briefing": play.book.looks.briefing(play, NOBODY),
        "teams": [
            {"id": team.id, "name": team.name, "color": team.color} for team in play.world.teams.values()
        ],
        "teamChoice": spec.has_open_teams,
        "itemTypes": [
            {"kind": t.kind, "label": t.label or t.kind, "icon": t.icon.model_dump(), "useLabel": t.use_label}
            for t in spec.item_types
        ],
        "map": {
            "zones": [_zone(play, atlas, zone) for zone in zones if zone.placement],
            "points": [
                {"id": point.id, "name": point.name or point.id, "position": atlas.position(spot)}
                for point in layout.spec.points
                if (spot := layout.point(point.id))
            ],
            "annotations": [_annotation(one, placement, atlas) for one in spec.map.annotations if placement],
        },
        "scoring": scoring.model_dump(include={"label", "by", "order", "format"}),
        "gps": {"maxAccuracyMeters": spec.gps.max_accuracy_meters, "staleMs": spec.gps.stale_ms},
    }


def _zone(play: Play, atlas: Atlas, zone: Zone) -> Data:
    return {
        "id": zone.id,
        "name": zone.name,
        "color": zone_color(play, zone),
        "playArea": zone is play.layout.play_area,
        "blocked": zone.spec.exclusion or not zone.spec.navigable,
        "shape": atlas.shape(zone.unwarped),
    }


def _annotation(note: Annotation, placement: Placement, atlas: Atlas) -> Data:
    spots = {
        "from": note.from_,
        "to": note.to,
        "center" if note.kind == "circle" else "position": note.position,
    }
    shown: Data = {key: atlas.position(placement.of(spot.xy)) for key, spot in spots.items() if spot}
    if note.kind == "circle":
        shown["radiusMeters"] = (note.radius or 0) * placement.scale
    return {"kind": note.kind, "color": note.color, "text": note.text, **shown}

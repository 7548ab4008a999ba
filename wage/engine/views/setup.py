"""What seldom changes: the map, the teams, the briefing and the roster."""

from collections.abc import Sequence
from typing import cast

from wage.engine.mechanics.roster import present
from wage.engine.state.binding import NOBODY
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.wire import setup as wire
from wage.engine.wire.common import LatLng
from wage.geo import Placement
from wage.ruleset.schema.map import Annotation, Position


def zone_color(play: Play, zone: Zone) -> str:
    team = play.world.teams.get(zone.spec.team_id or "")
    blocked = zone.spec.exclusion or not zone.spec.navigable
    return zone.spec.color or (team.color if team else "#57534e" if blocked else "#0f766e")


def roster_view(play: Play) -> list[wire.GameRosterEntry]:
    return [_roster_entry(player) for player in present(play)]


def _roster_entry(player: Player) -> wire.GameRosterEntry:
    entry: wire.GameRosterEntry = {
        "id": player.id,
        "name": player.name,
        "teamId": player.team_id,
        "isBot": player.is_bot,
        "classId": player.bot.class_id if player.bot else None,
    }
    if player.standing == "benched":
        entry["benched"] = True
    if player.finished:
        entry["finished"] = True
    return entry


def setup_view(play: Play, projection: ProjectionCache, zones: Sequence[Zone]) -> wire.GameSetup:
    """The setup for a viewer who may see just these zones."""
    spec, layout = play.rules.spec, play.layout
    placement = layout.placement
    setup: wire.GameSetup = {
        "name": spec.name,
        "abstract": spec.catalog.abstract,
        "briefing": play.rules.display_rules.briefing(play, NOBODY),
        "language": spec.language,
        "teams": [
            {"id": team.id, "name": team.name, "color": team.color} for team in play.world.teams.values()
        ],
        "teamChoice": play.has_open_teams,
        "itemTypes": [
            {
                "kind": t.kind,
                "label": t.label or t.kind,
                "icon": {"type": t.icon.type, "value": t.icon.value, "color": t.icon.color},
                "useLabel": t.use_label,
            }
            for t in spec.item_types
        ],
        "map": {
            "zones": [_zone(play, projection, zone) for zone in zones if zone.placement],
            "points": [
                {"id": point.id, "name": point.name or point.id, "position": projection.position(spot)}
                for point in layout.spec.points
                if (spot := layout.point(point.id))
            ],
            "annotations": [
                _annotation(one, placement, projection) for one in spec.map.annotations if placement
            ],
            **_overlay(play),
        },
        "scoring": scoring_view(play),
        "gps": {"maxAccuracyMeters": spec.gps.max_accuracy_meters, "staleMs": spec.gps.stale_ms},
    }
    if spec.gps.positions != "live":
        setup["gps"]["positions"] = spec.gps.positions
    if labels := {key: spec.state_labels[key] for key in spec.public_state if key in spec.state_labels}:
        setup["stateLabels"] = labels
    if spec.decks:
        setup["hasCards"] = True
    if play.rules.secret_teams:
        setup["secretTeams"] = list(play.rules.secret_teams)
    if play.rules.has_late_play:
        setup["latePlay"] = True
        setup["lateVerbs"] = [name for name in play.rules.verbs if play.rules.takes_late(name)]
    return setup


def scoring_view(play: Play) -> wire.Scoring:
    scoring = play.rules.scoring
    return {
        "by": scoring.by or "player",
        "order": scoring.order,
        "label": scoring.label,
        "format": scoring.format,
    }


def _overlay(play: Play) -> wire.WithOverlay:
    overlay = play.layout.spec.overlay
    return {"overlay": cast(wire.MapOverlay, overlay.model_dump())} if overlay else {}


def _zone(play: Play, projection: ProjectionCache, zone: Zone) -> wire.MapZone:
    return {
        "id": zone.id,
        "name": zone.name,
        "color": zone_color(play, zone),
        "playArea": zone is play.layout.play_area,
        "blocked": zone.spec.exclusion or not zone.spec.navigable,
        "shape": projection.shape(zone.unwarped),
    }


def _annotation(note: Annotation, placement: Placement, projection: ProjectionCache) -> wire.Annotation:
    def at(spot: Position | None) -> LatLng:
        assert spot, "Annotation.check requires the positions that its kind uses."
        return projection.position(placement.of(spot.xy))

    color, text = note.color, note.text
    if note.kind == "line" or note.kind == "arrow":
        line: wire.LineAnnotation = {
            "kind": note.kind,
            "color": color,
            "text": text,
            "from": at(note.from_),
            "to": at(note.to),
        }
        if note.position:
            line["position"] = at(note.position)
        return line
    ends: wire.UnusedEnds = {}
    if note.from_:
        ends["from"] = at(note.from_)
    if note.to:
        ends["to"] = at(note.to)
    if note.kind == "text":
        return {"kind": note.kind, "color": color, "text": text, **ends, "position": at(note.position)}
    center, radius = at(note.position), (note.radius or 0) * placement.scale
    return {"kind": note.kind, "color": color, "text": text, **ends, "center": center, "radiusMeters": radius}

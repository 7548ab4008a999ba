"""Why a game cannot start yet."""

from collections.abc import Iterator

from wage.engine.mechanics.roster import bots_of
from wage.engine.state.course import course_zones, takes_course
from wage.engine.state.play import Play
from wage.engine.wire.snapshot import StartProblem
from wage.i18n import tr, trn


def problems(play: Play) -> list[StartProblem]:
    if play.world.status != "lobby":
        return []
    return [
        {"code": code, "message": message}
        for code, message in (*_map_problems(play), *_roster_problems(play))
    ]


def _map_problems(play: Play) -> Iterator[tuple[str, str]]:
    layout = play.layout
    if not play.world.venue.placements and (layout.zones or layout.spec.points):
        yield "unplaced", tr("Place the map.")
        return
    is_empty = takes_course(play.rules.spec.map) and not course_zones(layout, "control")
    if is_empty and not play.semantics.course_may_be_empty:
        yield "no_shape", tr("Add a checkpoint.")
    for zone in layout.zones.values():
        spec, area = zone.spec, zone.region.geometry.area
        if zone.placement is None:
            if spec.placeable or spec.required:
                yield "unplaced", tr("Place {zone}.", zone=zone.name)
        elif area == 0:
            if spec.placeable or spec.required:
                yield "no_shape", tr("Draw the outline of {zone}.", zone=zone.name)
        elif spec.min_area is not None and area < spec.min_area:
            message = tr(
                "{zone} covers {area:,.0f} m², and needs at least {limit:,.0f} m².",
                zone=zone.name,
                area=area,
                limit=spec.min_area,
            )
            yield "area", message
        elif spec.max_area is not None and area > spec.max_area:
            message = tr(
                "{zone} covers {area:,.0f} m², and may cover at most {limit:,.0f} m².",
                zone=zone.name,
                area=area,
                limit=spec.max_area,
            )
            yield "area", message
    for point in layout.spec.points:
        if point.required and point.id not in layout.points:
            yield "unplaced", tr("Place {zone}.", zone=point.name or point.id)


def _roster_problems(play: Play) -> Iterator[tuple[str, str]]:
    spec, people = play.rules.spec, sum(not player.is_bot for player in play.players)
    if people < spec.min_players:
        message = trn(
            "It takes at least {count} player, and has {present}.",
            "It takes at least {count} players, and has {present}.",
            spec.min_players,
            present=people,
        )
        yield "players", message
    elif spec.max_players is not None and people > spec.max_players:
        message = trn(
            "It takes at most {count} player, and has {present}.",
            "It takes at most {count} players, and has {present}.",
            spec.max_players,
            present=people,
        )
        yield "players", message
    for bots in spec.bots:
        kind, present = bots.name or bots.id, len(bots_of(play, bots.id))
        if present < bots.min_count:
            message = trn(
                "It takes at least {count} {kind} bot, and has {present}.",
                "It takes at least {count} {kind} bots, and has {present}.",
                bots.min_count,
                kind=kind,
                present=present,
            )
            yield "bots", message
        elif bots.max_count is not None and present > bots.max_count:
            message = trn(
                "It takes at most {count} {kind} bot, and has {present}.",
                "It takes at most {count} {kind} bots, and has {present}.",
                bots.max_count,
                kind=kind,
                present=present,
            )
            yield "bots", message

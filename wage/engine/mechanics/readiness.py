"""Why a game cannot start yet."""

from collections.abc import Iterator

from wage.engine.mechanics.roster import bots_of
from wage.engine.state.course import course_zones, takes_course
from wage.engine.state.play import Play
from wage.engine.wire.snapshot import StartProblem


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
        yield "unplaced", "Place the map."
        return
    is_empty = takes_course(play.rules.spec.map) and not course_zones(layout, "control")
    if is_empty and not play.semantics.course_may_be_empty:
        yield "no_shape", "Add a checkpoint."
    for zone in layout.zones.values():
        spec, area = zone.spec, zone.region.geometry.area
        if zone.placement is None:
            if spec.placeable or spec.required:
                yield "unplaced", f"Place {zone.name}."
        elif area == 0:
            if spec.placeable or spec.required:
                yield "no_shape", f"Draw the outline of {zone.name}."
        elif spec.min_area is not None and area < spec.min_area:
            yield "area", f"{zone.name} covers {area:,.0f} m², and needs at least {spec.min_area:,.0f} m²."
        elif spec.max_area is not None and area > spec.max_area:
            yield "area", f"{zone.name} covers {area:,.0f} m², and may cover at most {spec.max_area:,.0f} m²."
    for point in layout.spec.points:
        if point.required and point.id not in layout.points:
            yield "unplaced", f"Place {point.name or point.id}."


def _roster_problems(play: Play) -> Iterator[tuple[str, str]]:
    spec, people = play.rules.spec, sum(not player.is_bot for player in play.players)
    yield from _count_problems("players", "player", people, spec.min_players, spec.max_players)
    for bots in spec.bots:
        noun = f"{bots.name or bots.id} bot"
        yield from _count_problems("bots", noun, len(bots_of(play, bots.id)), bots.min_count, bots.max_count)


def _count_problems(
    code: str, noun: str, count: int, least: int, most: int | None
) -> Iterator[tuple[str, str]]:
    if count < least:
        yield code, f"It takes at least {least} {noun}{'s' * (least != 1)}, and has {count}."
    elif most is not None and count > most:
        yield code, f"It takes at most {most} {noun}{'s' * (most != 1)}, and has {count}."

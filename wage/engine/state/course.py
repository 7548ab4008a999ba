"""Which of a map's zones make up its course: the play area's children with one of three first tags."""

from wage.courses.model import Role
from wage.engine.state.layout import Layout, Zone
from wage.ruleset.schema import map as drawn

_ROLES: dict[str, Role] = {"start": "start", "checkpoint": "control", "finish": "finish"}


def role_of(zone: drawn.Zone) -> Role | None:
    return _ROLES.get(zone.tags[0]) if zone.tags else None


def ruleset_zones(spec: drawn.Map, role: Role) -> list[drawn.Zone]:
    """The zones with that role before any edit. A new checkpoint copies the first."""
    return [zone for area in spec.zones[:1] for zone in area.zones if role_of(zone) == role]


def takes_course(spec: drawn.Map) -> bool:
    return bool(ruleset_zones(spec, "control"))


def course_zones(layout: Layout, role: Role | None = None) -> list[Zone]:
    """Those with that role, or with any, in the map's order."""
    wanted = (role,) if role else _ROLES.values()
    children = layout.play_area.children if layout.play_area else []
    return [zone for zone in children if role_of(zone.spec) in wanted]


def radius_of(zone: Zone) -> float | None:
    """On the ground, if the zone is one circle."""
    match zone.spec.shapes:
        case [drawn.Circle(radius=radius)]:
            return round(radius * (zone.placement.scale if zone.placement else 1), 2)
    return None


def points_of(zone: drawn.Zone) -> int | None:
    points = zone.state.get("points")
    return points if type(points) is int else None

"""A course game as a short ruleset: it extends its base game, and gives its map in latitude and longitude."""

from typing import Any

from wage.courses.model import DECIMALS
from wage.geo import Frame
from wage.ruleset.loading.yaml_writer import OneLine, as_yaml

Data = dict[str, Any]

_WRITTEN = ("name", "options", "teams", "map")
_ZONE_KEYS = ("id", "name", "tags", "placeable", "required", "shapes", "state", "challenge")
_CHALLENGE_KEYS = ("clue", "prompt", "choices", "answers")
_MAP_COMMENT = (
    "# `remove` takes away the map of the game that this extends. The checkpoints are in course order."
)


def can_extend(venue: Data, base: Data) -> bool:
    """Whether two documents differ only in their names, maps, teams and options' defaults."""
    return _fixed_part(venue) == _fixed_part(base)


def short_ruleset(venue: Data, base_id: str, base: Data) -> str:
    """YAML that loads as the venue does, with positions to within 10 cm. See `can_extend`."""
    assert can_extend(venue, base)
    options = [
        {"id": own["id"], "default": own.get("default")}
        for own, other in zip(venue.get("options") or [], base.get("options") or [], strict=True)
        if own.get("default") != other.get("default")
    ]
    teams = [OneLine(team) for team in _replacing(base.get("teams") or [], venue.get("teams") or [])]
    head = {"extends": base_id, "language": venue.get("language"), "name": venue["name"]}
    head |= {"options": options, "teams": teams}
    text = as_yaml(
        {key: part for key, part in head.items() if part} | {"map": _map(venue["map"], base["map"])}
    )
    return text.replace("\nmap:\n", f"\n\n{_MAP_COMMENT}\nmap:\n", 1)


def _fixed_part(document: Data) -> Data:
    options = [{**option, "default": None} for option in document.get("options") or []]
    return {key: part for key, part in document.items() if key not in _WRITTEN} | {"options": options}


def _replacing(old: list[Data], new: list[Data]) -> list[Data]:
    """The entries that turn one list into the other, since `extends` merges lists by id."""
    pairs = enumerate(zip(old, new, strict=False))
    same = next((index for index, (one, other) in pairs if one != other), min(len(old), len(new)))
    return [*({"id": entry["id"], "remove": True} for entry in old[same:]), *new[same:]]


def _map(drawn: Data, base: Data) -> Data:
    frame = Frame(drawn["origin"]["lat"], drawn["origin"]["lng"])
    short: Data = {}
    # Without an origin the map is given one of its own, from which nothing but a board is measured.
    if "board" in drawn or "origin" in base:
        short["origin"] = drawn["origin"]
    for key in dict.fromkeys([*drawn, *base]):
        part, old = drawn.get(key), base.get(key)
        if key == "zones":
            short[key] = _replacing(old or [], [_zone(_in_degrees(zone, frame)) for zone in part or []])
        elif key in ("points", "annotations") and (part or old):
            entries = [_in_degrees(entry, frame) for entry in part or []]
            short[key] = [*map(OneLine, _replacing(old or [], entries) if key == "points" else entries)]
        elif key != "origin" and (part or None) != (old or None):
            short[key] = part
    return short


def _in_degrees(part: Any, frame: Frame) -> Any:
    if isinstance(part, list):
        return [_in_degrees(one, frame) for one in part]
    if not isinstance(part, dict):
        return int(part) if isinstance(part, float) and part.is_integer() else part
    if part.keys() == {"x", "y"}:
        lat, lng = frame.to_earth(part["x"], part["y"])
        return {"lat": round(lat, DECIMALS), "lng": round(lng, DECIMALS) + 0.0}
    return {key: one if key == "state" else _in_degrees(one, frame) for key, one in part.items()}


def _zone(zone: Data) -> Data:
    """Each key on one line, in the order in which a reader wants them, and its children last."""
    if "challenge" in zone:
        zone["challenge"] = _ordered(zone["challenge"], _CHALLENGE_KEYS)
    children = [_zone(child) for child in zone.pop("zones", [])]
    lines = {key: OneLine(part) for key, part in _ordered(zone, _ZONE_KEYS).items()}
    return lines | ({"zones": children} if children else {})


def _ordered(mapping: Data, first: tuple[str, ...]) -> Data:
    return {key: mapping[key] for key in first if key in mapping} | mapping

"""Everyone's tracks, as GPX and as GeoJSON."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.sax.saxutils import escape

import shapely
from msgspec import json

from wage.engine import GM
from wage.engine.wire.common import LatLng
from wage.i18n import ENGLISH, joined, tr, translate, translator
from wage.results.history import GameHistory
from wage.results.models import PlayerResult, Results
from wage.results.times import iso_time

Data = dict[str, Any]
Games = Iterable[tuple[GameHistory, Results]]

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_gpx(games: Games, language: str = ENGLISH) -> bytes:
    """GPX 1.1, with a track for each player of each game."""
    parts = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<gpx version="1.1" creator="WAGE" xmlns="http://www.topografix.com/GPX/1/1">',
    ]
    for history, results in games:
        times = [f"<time>{time}</time>" if time else "" for time in map(iso_time, history.tick_times_ms)]
        for player in results.players:
            if segments := history.participants[player.id].track.segments:
                parts.append(f"<trk><name>{_text(player.name)}</name>")
                parts.append(f"<desc>{_text(translate(_description(results, player), language))}</desc>")
                for segment in segments:
                    points = (
                        f'<trkpt lat="{lat:.6f}" lon="{lng:.6f}">{times[tick]}</trkpt>'
                        for tick, lat, lng in segment.moves()
                    )
                    parts += ["<trkseg>", *points, "</trkseg>"]
                parts.append("</trk>")
    return "\n".join([*parts, "</gpx>\n"]).encode()


def as_geojson(games: Games, language: str = ENGLISH) -> bytes:
    """One collection of each game's zones, points and tracks."""
    features = [
        {"type": "Feature", "geometry": geometry, "properties": {"game": results.game_number, **properties}}
        for history, results in games
        for geometry, properties in (*_venue(history), *_tracks(history, results))
    ]
    return json.encode({"type": "FeatureCollection", "features": features}, enc_hook=translator(language))


def _venue(history: GameHistory) -> Iterator[tuple[Data, Data]]:
    drawn = history.game.setup(GM)["map"]
    for zone in drawn["zones"]:
        if polygons := [_polygon(rings) for rings in zone["shape"]]:
            named = {"kind": "zone", "id": zone["id"], "name": zone["name"], "fill": zone["color"]}
            yield {"type": "MultiPolygon", "coordinates": polygons}, named
    for point in drawn["points"]:
        named = {"kind": "point", "id": point["id"], "name": point["name"]}
        yield {"type": "Point", "coordinates": _lng_lat(point["position"])}, named


def _tracks(history: GameHistory, results: Results) -> Iterator[tuple[Data, Data]]:
    times = [iso_time(ms) for ms in history.tick_times_ms]
    for player in results.players:
        # A line needs two positions.
        lines = [
            moves
            for segment in history.participants[player.id].track.segments
            if len(moves := [*segment.moves()]) > 1
        ]
        if lines:
            coordinates = [[(lng, lat) for _, lat, lng in line] for line in lines]
            yield (
                {"type": "MultiLineString", "coordinates": coordinates},
                {
                    "kind": "track",
                    "id": player.id,
                    "name": player.name,
                    "team": results.team_name(player),
                    "isBot": player.is_bot,
                    "won": player.won,
                    "rank": player.rank,
                    "score": player.score,
                    "distanceMeters": player.distance_meters,
                    "coordinateProperties": {
                        "times": [[times[tick] for tick, _, _ in line] for line in lines]
                    },
                },
            )


def _polygon(rings: list[list[LatLng]]) -> list[list[tuple[float, ...]]]:
    """Closed, with the outside anticlockwise and holes clockwise, as RFC 7946 asks."""
    closed = [shapely.LinearRing([*map(_lng_lat, ring)]) for ring in rings]
    return [list((ring if ring.is_ccw == (ring is closed[0]) else ring.reverse()).coords) for ring in closed]


def _lng_lat(position: LatLng) -> tuple[float, float]:
    return position["lng"], position["lat"]


def _description(results: Results, player: PlayerResult) -> str:
    name, number = results.name, results.game_number
    game = tr("{name}, game {number}", name=name, number=number) if number else name
    return joined(filter(None, [game, results.team_name(player), f"{player.distance_meters} m"]), ", ")


def _text(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", text))

import json

import pytest

from tests.server.harness import PARK
from wage.geo.files import MAX_BYTES

CORNERS = [
    [PARK["lng"] + east, PARK["lat"] + north] for east, north in ((0, 0), (0.002, 0), (0, 0.001), (0, 0))
]
FILE = json.dumps(
    {
        "type": "FeatureCollection",
        "padding": " " * 4_000_000,  # more than any other request may be
        "features": [
            {"properties": {"name": "Lawn"}, "geometry": {"type": "Polygon", "coordinates": [CORNERS]}},
            {"properties": {"name": "Nowhere"}, "geometry": None},
        ],
    }
)


async def test_an_imported_outline_can_be_given_to_a_zone(game):
    found = (await game.request("POST", "/import", content=FILE)).json()
    assert found["skipped"] == [{"name": "Nowhere", "reason": "it has no geometry"}]
    (lawn,) = found["outlines"]
    zone_id = (await game.overview())["setup"]["venue"]["zones"][0]["id"]
    await game.command("set_zone", zoneId=zone_id, outline=lawn["shape"])
    area = (await game.overview())["setup"]["venue"]["zones"][0]["areaSquareMeters"]
    assert area == pytest.approx(lawn["areaSquareMeters"], abs=3)
    assert area == pytest.approx(138.9 * 111.3 / 2, rel=0.01)


async def test_a_point_without_a_name_is_flagged(game):
    gpx = b'<gpx><wpt lat="51" lon="1"><name>Oak</name></wpt><wpt lat="51" lon="2"/></gpx>'
    points = (await game.request("POST", "/import", content=gpx)).json()["points"]
    assert [(point["name"], point.get("unnamed")) for point in points] == [
        ("Oak", None),
        ("Waypoint 2", True),
    ]


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        (b"hello", 422, "not a map file"),
        (b"<gpx/>", 422, "no places"),
        (b" " * (MAX_BYTES + 1), 413, "20 MiB"),
    ],
    ids=["text", "nothing", "huge"],
)
async def test_a_bad_file_gets_a_message_and_leaves_the_map_as_it_was(game, content, status, message):
    before = (await game.overview())["setup"]
    reply = await game.request("POST", "/import", content=content)
    assert reply.status_code == status
    assert message in reply.json()["error"]["message"]
    assert (await game.overview())["setup"] == before

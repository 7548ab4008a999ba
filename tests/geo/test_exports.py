"""Map files as other apps export them, and as people edit them."""

import json
from pathlib import Path

import pytest

from tests.geo.test_files import SQUARE, areas, found, geojson, gpx, lng_lat, reasons, zipped
from wage.geo.files import MapFileError

FILES = Path(__file__).parent / "map_files"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
SIDES = [SQUARE[side : side + 2] for side in range(4)]


def points(data):
    return [(spot.name, *spot.position) for spot in found(data).points]


def kml(coordinates, kind="Point", name="Oak"):
    geometry = f"<{kind}><coordinates>{coordinates}</coordinates></{kind}>"
    return f"<kml><Placemark><name>{name}</name>{geometry}</Placemark></kml>"


def point(properties):
    return {"type": "Feature", "properties": properties, "geometry": {"type": "Point", "coordinates": [2, 1]}}


def collection(*features):
    return {"type": "FeatureCollection", "features": features}


@pytest.mark.parametrize("file", ["basecamp-route.gpx", "walk-paused-once.gpx"])
def test_a_route_with_shaping_points_and_a_paused_walk_give_the_whole_square(file):
    result = found((FILES / file).read_bytes())
    assert [outline.area for outline in result.outlines] == [pytest.approx(40_000, rel=0.001)]
    assert result.skipped == []


@pytest.mark.parametrize(
    ("file", "expected", "skipped"),
    [
        ("takeout-saved-places.json", [("Bandstand", 51.5, -0.12), ("Pond", 51.5005, -0.119)], 1),
        ("backup.umap", [("Oak", 51.5, -0.12), ("Pond", 51.5005, -0.119)], 0),
        ("organic-maps-all-lists.kmz", [("Oak", 51.5, -0.12), ("Pond", 51.50018, -0.118848)], 0),
        ("nested-collection.geojson", [("Feature 1", 51.5, -0.12), ("Feature 1", 51.5, -0.119)], 0),
        ("decimal-comma.kml", [("Bandstand", 52.520034, 13.405012)], 0),
        ("bare-ampersand.gpx", [("Fish & chips", 51.5, -0.12), ("Oak", 51.5, -0.11928)], 0),
    ],
)
def test_an_export_gives_its_points(file, expected, skipped):
    data = (FILES / file).read_bytes()
    assert (points(data), len(found(data).skipped)) == (expected, skipped)


@pytest.mark.parametrize(
    "data",
    [
        gpx(*SIDES),
        gpx(SQUARE[:2], [], [(100, 40), *SQUARE[2:]]),
        gpx(SQUARE[:4], SQUARE[3:]),
        gpx(SQUARE[:2], [(100, 50)], SQUARE[2:]),
        gpx(
            *([(x, 0)] for x in range(100)),
            *([(100, y)] for y in range(100)),
            *([(100 - x / 4, 100)] for x in range(400)),
            SIDES[3],
        ),
        gpx(SQUARE[:3], SQUARE[2:]).replace("</trkseg><trkseg>", "</trkseg></trk><trk><trkseg>"),
        gpx(SQUARE[:3], SQUARE[2:]).replace("<trkseg>", "", 1).replace("</trkseg>", "", 1),
        geojson(
            {
                "type": "MultiLineString",
                "coordinates": [lng_lat(s) for s in (SIDES[0], SIDES[2], SIDES[3][::-1], SIDES[1])],
            }
        ),
        geojson(*({"type": "LineString", "coordinates": lng_lat(side)} for side in SIDES[::-1])),
    ],
    ids=[
        "sides",
        "long pause",
        "nearly closed",
        "one point",
        "600 parts",
        "two tracks",
        "no trkseg",
        "any order",
        "features",
    ],
)
def test_lines_that_meet_end_to_end_are_one_outline(data):
    assert (areas(data), reasons(data)) == ([10000], "")
    assert "lines were joined" in found(data).outlines[0].notes[0]


def test_two_loops_from_one_gate_stay_two_outlines():
    assert areas(gpx(SQUARE, [(-x / 2, -y) for x, y in SQUARE])) == [10000, 5000]


def test_lines_that_do_not_close_together_are_each_reported():
    assert (
        reasons(gpx([(0, 0), (50, 1), (100, 0)], [(101, 0), (150, 1), (200, 0)])).count("not come back") == 2
    )


@pytest.mark.parametrize(
    "data",
    [
        '<gpx><wpt lat="0" lon="0.0"><name>Oak</name></wpt></gpx>',
        kml("0,0,0"),
        json.dumps({"type": "Point", "coordinates": [0, 0], "properties": {"name": "Oak"}}),
    ],
)
def test_a_point_at_0_0_has_no_position(data):
    assert points(data) == []
    assert reasons(data).startswith("Oak: it has no position")


@pytest.mark.parametrize(
    "data",
    [
        gpx(SQUARE).replace("<trkseg>", '<trkseg><trkpt lat="0" lon="0"/>'),
        kml(" ".join(f"{lng},{lat}" for lng, lat in [(0, 0), *lng_lat(SQUARE)]), "LineString"),
        geojson({"type": "Polygon", "coordinates": [[*lng_lat(SQUARE), [0, 0]]]}),
    ],
)
def test_0_0_is_left_out_of_an_outline_and_reported(data):
    assert areas(data) == [10000]
    assert "1 of its points had no position" in reasons(data)


@pytest.mark.parametrize(
    "text",
    [
        "13.405,52.52",
        "13.405 , 52.52 , 34",
        "13.405,52.52,",
        "13.405 52.52",
        "13.405\t52.52\t0",
        "13.405;52.52",
        "13,405,52,52",
        "13,405,52,52,0",
        "13,405,52,52,34,5",
        "13,405,52,52,0.0",
        "13,405, 52,52",
        "13,405 52,52",
        "13,405;52,52;0",
    ],
)
def test_a_kml_point_may_be_punctuated_in_any_clear_way(text):
    assert points(kml(text)) == [("Oak", 52.52, 13.405)]


@pytest.mark.parametrize("mark", [".", ","])
@pytest.mark.parametrize(
    ("within", "between", "height"),
    [
        (",", " ", ""),
        (",", ";", ",0"),
        (",", ", ", ""),
        (",", ", ", ",0"),
        (" ", "\n", " 0"),
        (" ", ", ", ""),
        (";", " ", ""),
    ],
)
def test_a_kml_line_may_be_punctuated_in_any_clear_way(mark, within, between, height):
    spelt = ([f"{degrees:.7f}".replace(".", mark) for degrees in corner] for corner in lng_lat(SQUARE))
    assert areas(kml(between.join(within.join(pair) + height for pair in spelt), "LineString")) == [10000]


@pytest.mark.parametrize("text", ["13,52,520034", "13,405012,52", "13,405012", "13.4,52.5,13.5,52.6,7"])
def test_unclear_kml_coordinates_are_not_guessed(text):
    assert points(kml(text)) == []
    assert "commas" in reasons(kml(text))


def test_gpx_takes_decimal_commas_and_other_minus_signs():
    assert points('<gpx><wpt lat="51,5" lon="\u22120,12"/></gpx>') == [("Waypoint 1", 51.5, -0.12)]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("B&Q &amp; co", "B&Q & co"),
        ("R&D; lab", "R&D; lab"),
        ("Caf&eacute;&nbsp;Oak", "Café Oak"),
        ("I <3 oaks < 5 m", "I <3 oaks < 5 m"),
        ("O\x0bak\x01", "Oak"),
        ("&#55358;&#56714;&#0; den", "🦊 den"),
        ("<![CDATA[&amp; <b>]]> & co", "&amp; <b> & co"),
        ("Oak</name><description>Tall<br>see <a href=x?a&b>this</description><name>", "Oak"),
    ],
)
def test_xml_with_one_possible_meaning_is_mended(written, name):
    assert points(kml("2,1", name=written)) == [(name, 1, 2)]


def test_an_xml_declaration_may_follow_a_comment():
    assert points(f'<!-- mine -->\n<?xml version="1.0"?>{kml("2,1")}') == [("Oak", 1, 2)]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(collection(collection(point({"name": "Oak"})), point({"Title": "Pond"}))),
        json.dumps([collection(point({"tags": {"name": "Oak"}})), [collection(point({"name": "Pond"}))]]),
        json.dumps({"ok": True, "data": collection(point({"name": "Oak"}), point({"name": "Pond"}))}),
        "".join(f"\x1e{json.dumps(point({'Location': {'Business Name': n}}))}\n" for n in ("Oak", "Pond")),
    ],
    ids=["nested", "listed", "wrapped", "sequence"],
)
def test_geojson_is_found_in_any_collection(text):
    assert points(text) == [("Oak", 1, 2), ("Pond", 1, 2)]


def test_a_umap_layer_that_is_kept_online_is_reported():
    layer = collection() | {
        "_umap_options": {"name": "Benches", "remoteData": {"url": "http://127.0.0.1:1/"}}
    }
    assert reasons(json.dumps({"type": "umap", "layers": [layer]})).startswith("Benches: it is only a link")


def test_every_map_in_a_zip_is_read_or_reported():
    links = "".join(
        f"<NetworkLink><name>{file}</name><Link><href>{file}</href></Link></NetworkLink>"
        for file in ("doc.kml", "My%20list.kmz", "gone.kml")
    )
    inner = zipped(doc_kml=kml("2,1"))
    data = zipped(**{"My list_kmz": inner}, doc_kml=f"<kml>{links}</kml>", about_json="{}")
    assert points(data) == [("Oak", 1, 2)]
    assert [skipped.name for skipped in found(data).skipped] == ["gone.kml", "about.json"]


def test_the_maps_in_a_zip_share_the_limit_on_size():
    with pytest.raises(MapFileError, match="once it is unpacked"):
        found(zipped(a_kml=" " * 11 * 2**20, b_kml=" " * 11 * 2**20))


def test_a_place_keeps_its_emoji_whole_and_loses_direction_overrides():
    long = "x" * 59 + SCOTLAND
    data = json.dumps([point({"name": name}) for name in (f"\u202eCamp {SCOTLAND}\a", long + "y", "\u200b")])
    assert [name for name, *_ in points(data)] == [f"Camp {SCOTLAND}", long, "Feature 3"]

import io
import json
import math
import zipfile

import pytest

from wage.geo import Frame
from wage.geo.files import MAX_BYTES, MapFileError, found_in, read_features

PARK = Frame(48.1, 11.6)
SQUARE = [(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)]
HOLE = [(10, 10), (20, 10), (20, 20), (10, 20), (10, 10)]


def lng_lat(ring, frame=PARK):
    return [list(reversed(frame.to_earth(*corner))) for corner in ring]


def found(data):
    return found_in(read_features(data.encode() if isinstance(data, str) else data))


def areas(data):
    return [round(outline.area, -1) for outline in found(data).outlines]


def reasons(data):
    return " | ".join(f"{skipped.name}: {skipped.reason}" for skipped in found(data).skipped)


def geojson(*geometries, **more):
    features = [{"type": "Feature", "properties": {"Name": "Café"}, "geometry": one} for one in geometries]
    return json.dumps({"type": "FeatureCollection", "features": features, **more}, ensure_ascii=False)


def polygon(*rings):
    return {"type": "Polygon", "coordinates": [lng_lat(ring) for ring in rings]}


def ring(corners):
    text = "\n".join(f"{lng}, {lat},0" for lng, lat in lng_lat(corners))
    return f"<LinearRing><coordinates>{text}</coordinates></LinearRing>"


KML = f"""<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder>
<Placemark><name><![CDATA[Café <b>]]></name><Polygon>
  <outerBoundaryIs>{ring(SQUARE)}</outerBoundaryIs><innerBoundaryIs>{ring(HOLE)}</innerBoundaryIs>
</Polygon></Placemark>
<Placemark><name>Oak</name><gx:balloonVisibility/><Point><coordinates>11.6,48.1</coordinates></Point></Placemark>
<Placemark><name>Hut</name><address>1 High Street</address></Placemark>
<NetworkLink><name>Live</name><Link><href>http://127.0.0.1:1/never</href></Link></NetworkLink>
</Folder></Document></kml>"""


def gpx(*segments, opening="<gpx>"):
    points = ("".join(f'<trkpt lat="{lat}" lon="{lng}"/>' for lng, lat in lng_lat(s)) for s in segments)
    return f"{opening}<trk><name>Lap</name>{''.join(f'<trkseg>{p}</trkseg>' for p in points)}</trk></gpx>"


def zipped(**files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name.replace("_", "."), text)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        KML.encode(),
        KML.encode("utf-8-sig"),
        KML.encode("utf-16"),
        KML.encode("cp1252"),
        f"\r\n  {KML}".encode(),
        zipped(doc_kml=KML, other_kml="<kml/>"),
    ],
    ids=["utf-8", "marked", "utf-16", "mislabelled", "indented", "kmz"],
)
def test_kml_gives_its_outline_and_point_and_names_what_it_skips(saved):
    result = found(saved)
    assert (result.outlines[0].name, areas(saved)) == ("Café <b>", [9900])
    assert [(spot.name, spot.position) for spot in result.points] == [("Oak", (48.1, 11.6))]
    assert "Hut: it has an address but no coordinates" in reasons(saved)
    assert "Live: it is only a link" in reasons(saved)


def test_geojson_takes_either_winding_a_third_coordinate_holes_and_multi_types():
    high = {"type": "Polygon", "coordinates": [[[*corner, 520] for corner in lng_lat(SQUARE[::-1])]]}
    beside = [(x + 200, y) for x, y in SQUARE]
    both = {"type": "MultiPolygon", "coordinates": [[lng_lat(SQUARE)], [lng_lat(beside)]]}
    data = geojson(
        high, None, polygon(SQUARE, HOLE), both, {"type": "MultiPoint", "coordinates": lng_lat(HOLE)}
    )
    assert (areas(data), len(found(data).points)) == ([10000, 9900, 20000], 5)
    assert reasons(data) == "Café: it has no geometry"
    assert areas(json.dumps(polygon(SQUARE))) == [10000]


def test_an_outline_across_the_date_line_is_as_small_as_it_is():
    corners = lng_lat([(x - 50, y) for x, y in SQUARE], Frame(-16.8, 180))
    assert areas(geojson({"type": "Polygon", "coordinates": [corners]})) == [10000]


def test_an_outline_that_crosses_itself_is_repaired_with_a_note():
    (outline,) = found(geojson(polygon([(0, 0), (100, 100), (100, 0), (0, 100), (0, 0)]))).outlines
    assert (round(outline.area, -1), "crossed itself" in outline.notes[0]) == (5000, True)


@pytest.mark.parametrize("opening", ["<gpx>", '<gpx xmlns="http://www.topografix.com/GPX/1/0">'])
def test_a_walk_round_a_field_is_an_outline_and_a_segment_elsewhere_is_not_joined_to_it(opening):
    data = gpx(SQUARE[:4], [], [(900, 0), (950, 1), (1000, 0)], opening=opening)
    assert areas(data) == [10000]
    assert reasons(data).startswith("Lap, part 2: it is a line that does not come back")


def test_two_wobbly_laps_make_one_simple_outline():
    laps = [(n * math.pi / 1500, 100 + 2 * math.sin(n / 3.1)) for n in range(6000)]
    (outline,) = found(gpx([(r * math.cos(a), r * math.sin(a)) for a, r in laps])).outlines
    assert outline.area == pytest.approx(math.pi * 100**2, rel=0.05)
    assert len(outline.polygons) == len(outline.polygons[0]) == 1


@pytest.mark.parametrize(
    ("geometry", "reason"),
    [
        ({"type": "Point", "coordinates": [691000, 5334000]}, "projected"),
        ({"type": "Point", "coordinates": [-33.9, 151.2]}, "the wrong way round"),
        ({"type": "Point", "coordinates": [1]}, "missing or not a number"),
        ({"type": "Polygon", "coordinates": [[1, 2]]}, "not nested as its type needs"),
        ({"type": "Polygon", "coordinates": [[[1, 0], [9, 0], [9, 9], [1, 0]]]}, "too far for a game"),
        (polygon([(0, 0), (1, 0), (1, 1), (0, 0)]), "less than 25 m²"),
        ({"type": "Circle"}, "(Circle)"),
    ],
)
def test_a_bad_feature_is_skipped_with_its_reason_and_the_rest_are_read(geometry, reason):
    data = geojson(geometry, polygon(SQUARE))
    assert reason in reasons(data)
    assert areas(data) == [10000]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n", "not a map file"),
        ("// Our park\n{}", "it begins with “// Our park”"),
        ("<!DOCTYPE html><p>Sign in", "web page"),
        ("<TrainingCenterDatabase/>", "TCX"),
        (KML[:400], "cut short at line"),
        (KML.replace("Oak</name>", "Oak</nmae>"), "broken at line .*Oak</nmae>.*mismatched tag"),
        (
            KML.replace("<name>Oak", "<description><name>Oak").replace("Hut</name>", "</name></description>"),
            "broken",
        ),
        (KML + KML, "junk after"),
        ('<!DOCTYPE kml [<!ENTITY a "aaaa">]><kml>&a;</kml>', "entities"),
        (geojson(polygon(SQUARE))[:90], "cut short"),
        ("[" * 100_000, "nested too deeply"),
        ('{"name": "package"}', "not GeoJSON"),
        (geojson(crs={"properties": {"name": "EPSG:27700"}}), "projected"),
        (zipped(park_shp=""), "shapefile"),
        (zipped(doc_kml=KML)[:-30], "damaged"),
        (zipped(doc_kml=" " * (MAX_BYTES + 1)), "20 MiB once it is unpacked"),
        (b" " * (MAX_BYTES + 1), "20 MiB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_file_that_cannot_be_used_gets_a_message_that_names_the_cause(data, message):
    with pytest.raises(MapFileError, match=message):
        found(data)


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_that_cannot_be_unpacked_within_the_limit_is_not_unpacked_at_all(method):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        archive.writestr("doc.kml", "<kml/>")
    with pytest.raises(MapFileError, match="packed in an unusual way"):
        read_features(packed.getvalue())

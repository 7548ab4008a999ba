import math

import pytest
from PIL import Image

from tests.pictures.samples import color_at, ground_overlay, kmz, opened, plain, png_claiming, saved, zipped
from wage import Refusal
from wage.geo.files import MAX_BYTES
from wage.pictures.overlay import read_overlay

SIDES = (60.001, 59.999, 10.002, 9.998)
ONE = ground_overlay("files/map.jpg", *SIDES, rotation=12.5)
PICTURE = {"files/map.jpg": plain("blue")}
QUARTERS = {(-1, 1): "red", (1, 1): "lime", (-1, -1): "blue", (1, -1): "yellow"}


def read(data):
    picture, sides = read_overlay(data, MAX_BYTES)
    return picture, tuple(sides.values())


def quarters_of(picture):
    return {(x, y): color_at(picture, 0.5 + x / 4, 0.5 - y / 4) for x, y in QUARTERS}


@pytest.mark.parametrize(
    "data",
    [
        kmz(ONE, PICTURE),
        kmz(ONE.replace(".", ",").replace("map,jpg", "map.jpg"), PICTURE),
        kmz(ONE.replace("files/map", " Files\\My%20Map"), {"files/my map.JPG": plain("blue")}),
        kmz(ONE.replace("files/", "C:\\Maps\\"), PICTURE),
        kmz(ONE + ground_overlay("old.jpg", 1, 0, 1, 0, more="<visibility>0</visibility>"), PICTURE),
        zipped({"download/park.kmz": kmz(ONE, PICTURE), "__MACOSX/._park.kmz": "x"}),
        zipped({"doc.kml": f"<kml>{ONE}</kml>".encode("utf-16"), **PICTURE}),
    ],
    ids=["plain", "decimal commas", "spelling", "full path", "hidden", "in a zip", "UTF-16"],
)
def test_one_overlay_keeps_its_box_and_rotation_however_it_was_saved(data):
    picture, box = read(data)
    assert (opened(picture).format, color_at(picture), box) == ("WEBP", "blue", (*SIDES, 12.5))


@pytest.mark.parametrize(("rotation", "middle"), [(0, 10), (30, 10), (-100, 10), (0, 180)])
def test_tiles_are_joined_without_a_seam(rotation, middle):
    """As map programs write them, each tile is turned about its own middle. At 60° a degree east is half."""
    cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    tiles = ""
    for (x, y), color in QUARTERS.items():
        lat, lng = 60 + 0.001 * (x * sin + y * cos), middle + 0.002 * (x * cos - y * sin)
        east, west = (math.remainder(lng + side, 360) for side in (0.002, -0.002))
        tiles += ground_overlay(f"{color}.jpg", lat + 0.001, lat - 0.001, east, west, rotation)
    picture, box = read(kmz(tiles, {f"{color}.jpg": plain(color, (200, 200)) for color in QUARTERS.values()}))
    assert box == pytest.approx((60.002, 59.998, middle + 0.004, middle - 0.004, rotation), abs=2e-6)
    assert (opened(picture).size, quarters_of(picture)) == ((400, 400), QUARTERS)
    assert opened(picture).convert("RGBA").getchannel("A").getextrema() == (255, 255)


def test_a_later_tile_covers_an_earlier_one_and_a_gap_is_transparent():
    tiles = (
        ground_overlay("top.png", 60.001, 60, 10.002, 10, more="<drawOrder>2</drawOrder>")
        + ground_overlay("under.png", 60.001, 60, 10.002, 9.998)
        + ground_overlay("top.png", 60, 59.999, 10.002, 10)
    )
    picture, _ = read(kmz(tiles, {"top.png": plain("red"), "under.png": plain("blue")}))
    assert list(quarters_of(picture).values()) == ["blue", "red", None, "red"]


def test_a_picture_placed_by_its_corners_lies_as_they_say():
    """Its bottom left is in the south-east, so it is turned a quarter anticlockwise."""
    image = Image.new("RGB", (100, 100), "blue")
    image.paste("red", (0, 0, 100, 50))
    corners = "10.002,59.999 10.002,60.001 9.998,60.001 9.998,59.999"
    quad = (
        f"<Icon><href>a.png</href></Icon><gx:LatLonQuad><coordinates>{corners}</coordinates></gx:LatLonQuad>"
    )
    picture, box = read(kmz(f"<GroundOverlay>{quad}</GroundOverlay>", {"a.png": saved(image, "PNG")}))
    assert box == pytest.approx((*SIDES, 90), abs=1e-6)
    assert (color_at(picture, down=0.2), color_at(picture, down=0.8)) == ("red", "blue")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (f"<kml>{ONE}</kml>".encode(), "not a KMZ"),
        (kmz(ONE, PICTURE)[:-40], "damaged"),
        (kmz("", PICTURE), "no picture of a map"),
        (kmz(ONE, {}), "map.jpg cannot be used: its picture is not in the KMZ"),
        (kmz(ONE.replace("files/", "https://example.org/"), PICTURE), "links are not fetched"),
        (kmz(ONE.replace("60.001", "59"), PICTURE), "north is not above its south"),
        (kmz(ONE.replace("60.001", "high"), PICTURE), "north is “high”, not a number"),
        (kmz(ONE.replace("10.002", "20"), PICTURE), "556 km across, and the limit is 100 km"),
        (kmz(ONE, {"files/map.jpg": b"text"}), "map.jpg: This is not a JPEG"),
        (kmz(ONE * 7, PICTURE), "limit of 6 deep"),
        (kmz(ONE * 501, PICTURE), "limit of 500 tiles"),
        (kmz(ONE * 4, {"files/map.jpg": png_claiming(7000, 7000)}), "limit of 150 megapixels"),
        (kmz(ONE, {"files/map.jpg": b"\0" * (MAX_BYTES + 1)}), "20 MiB once it is unpacked"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)

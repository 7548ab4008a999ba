import pytest
from PIL import ExifTags, Image, ImageOps

from tests.pictures.samples import SECRET, color_at, from_a_camera, opened, plain, png_claiming, saved
from wage import Refusal
from wage.pictures.encoding import as_jpeg


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_picture_comes_out_upright_and_without_metadata(format):
    result = as_jpeg(from_a_camera(format=format))
    assert (opened(result).format, opened(result).size) == ("JPEG", (300, 400))
    assert (color_at(result, down=0.2), color_at(result, down=0.8)) == ("red", "blue")
    assert SECRET not in result
    assert [marker for marker, _ in opened(result).applist] == ["APP0"]


@pytest.mark.parametrize(
    ("given", "size"), [((4000, 3000), (1600, 1200)), ((9000, 2), (1600, 1)), ((1, 1), (1, 1))]
)
def test_a_large_picture_is_shrunk_and_a_small_one_is_not_enlarged(given, size):
    assert opened(as_jpeg(plain(size=given))).size == size


@pytest.mark.parametrize(
    ("mode", "fill", "format", "options", "color"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", {}, "white"),
        ("LA", (0, 0), "PNG", {}, "white"),
        ("P", 0, "GIF", {"transparency": 0}, "white"),
        ("1", 0, "PNG", {}, "black"),
        ("I;16", 32768, "PNG", {}, "gray"),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, "red"),
        ("RGB", "red", "JPEG", {"progressive": True}, "red"),
        ("RGB", "red", "JPEG", {"exif": b"Exif\0\0not really"}, "red"),
    ],
)
def test_any_colour_mode_looks_as_it_did(mode, fill, format, options, color):
    assert color_at(as_jpeg(saved(Image.new(mode, (20, 20), fill), format, **options))) == color


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", "bad_picture", "not a JPEG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "bad_picture", "not a JPEG"),
        (plain(format="TIFF"), "bad_picture", "not a JPEG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "bad_picture", "HEIC"),
        (plain(size=(800, 800))[:2000], "bad_picture", "cut short"),
        (png_claiming(8000, 8000), "too_large", "50 megapixels"),
        (png_claiming(10_000, 10_000), "too_large", "50 megapixels"),
        (png_claiming(60_000, 60_000), "too_large", "50 megapixels"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_bad_picture_is_refused_with_its_cause(data, code, words):
    with pytest.raises(Refusal, match=words) as refused:
        as_jpeg(data)
    assert refused.value.code == code


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_applied_as_pillow_applies_it(orientation):
    image, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    image.paste("red", (0, 0, 32, 16))
    exif[ExifTags.Base.Orientation] = orientation
    data = saved(image, "JPEG", exif=exif)
    expected, result = saved(ImageOps.exif_transpose(opened(data)), "PNG"), as_jpeg(data)
    spots = [(x, y) for x in (0.2, 0.8) for y in (0.2, 0.8)]
    assert opened(result).size == opened(expected).size
    assert [color_at(result, *spot) for spot in spots] == [color_at(expected, *spot) for spot in spots]

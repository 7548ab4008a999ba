"""Decoding a picture and encoding its pixels again: upright, smaller, and with none of its metadata.

It takes tenths of a second, so a server calls it in a thread. A bad picture raises a `Refusal`.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, UnidentifiedImageError

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
PICTURE_SIDE = 1600
OVERLAY_SIDE = 4096
"""The longer side after shrinking, in pixels. Older phones cannot draw a larger picture."""

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_HEIF_BRANDS = (b"ftypheic", b"ftypheix", b"ftypmif1")
# A progressive JPEG is decoded once for each scan. Encoders write about ten.
_MAX_SCANS = 100
_START_OF_SCAN = b"\xff\xda"
# By EXIF orientation.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def as_jpeg(data: bytes) -> bytes:
    """For a photo or a question's picture. What was transparent becomes white."""
    picture = decoded(data, PICTURE_SIDE)
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    flat.save(file := io.BytesIO(), "JPEG", quality=80, optimize=True)
    return file.getvalue()


def as_webp(picture: Image.Image) -> bytes:
    """For an overlay."""
    picture.save(file := io.BytesIO(), "WEBP", quality=85, method=2)
    return file.getvalue()


def decoded(data: bytes, max_side: int) -> Image.Image:
    """The pixels alone, as RGB or RGBA."""
    with opened(data) as picture, _as_refusal():
        shrink = min(1, max_side / max(picture.size))
        # This lets the JPEG decoder skip most of the work on a large picture.
        picture.draft(None, (max(1, int(picture.width * shrink)), max(1, int(picture.height * shrink))))
        picture.load()
        # Not `ImageOps.exif_transpose`: it writes the other tags back, and fails on a camera's odd ones.
        transpose = _UPRIGHT.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
        # `convert` would clip 16-bit grey to white.
        eight_bits = picture.point(lambda grey: grey / 257) if picture.mode.startswith("I") else picture
        mode = "RGBA" if picture.has_transparency_data else "RGB"
        # `convert` would copy even a picture that has that mode, and a large one takes 200 MB.
        pixels = picture if picture.mode == mode else eight_bits.convert(mode)
        pixels.thumbnail((max_side, max_side), Image.Resampling.LANCZOS)
        pixels = pixels.copy() if transpose is None else pixels.transpose(transpose)
    pixels.info.clear()
    return pixels


def opened(data: bytes) -> Image.Image:
    """Reads only the header, so a picture past a limit is refused at once."""
    if data[4:12] in _HEIF_BRANDS:
        raise Refusal(RefusalCode.BAD_PICTURE, tr("This is a HEIC picture. Save it as a JPEG, and use that."))
    with _as_refusal():
        picture = Image.open(io.BytesIO(data), formats=_FORMATS)
    if picture.width * picture.height > MAX_PIXELS:
        raise too_many_pixels()
    if picture.info.get("progressive") and data.count(_START_OF_SCAN) > _MAX_SCANS:
        raise _damaged()
    return picture


def too_many_pixels() -> Refusal:
    message = tr(
        "The picture has more than the limit of {limit} megapixels. Make it smaller.",
        limit=MAX_PIXELS // 10**6,
    )
    return Refusal(RefusalCode.TOO_LARGE, message, limit=MAX_PIXELS)


def _damaged() -> Refusal:
    return Refusal(RefusalCode.BAD_PICTURE, tr("The picture is damaged or cut short."))


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError:
        raise Refusal(RefusalCode.BAD_PICTURE, tr("This is not a JPEG, PNG, WebP or GIF picture.")) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many_pixels() from None
    except Exception:  # Pillow's decoders raise many types for a malformed file.
        raise _damaged() from None

"""Picture files made for tests."""

import io
import struct
import zipfile
import zlib

from PIL import ExifTags, Image

SECRET = b"Taken at home by Ann"


def saved(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def plain(color="red", size=(40, 30), format="JPEG"):
    return saved(Image.new("RGB", size, color), format)


def from_a_camera(size=(400, 300), format="JPEG"):
    """Stored on its side, with a location and comments. Upright, its top half is red and the rest blue."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, SECRET.decode()
    exif[ExifTags.IFD.GPSInfo] = {
        ExifTags.GPS.GPSLatitudeRef: "N",
        ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0),
    }
    return saved(image, format, exif=exif, comment=SECRET, xmp=SECRET, icc_profile=SECRET) + SECRET


def png_claiming(width, height):
    """A small file whose header gives that size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    data = plain(format="PNG")
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def opened(data):
    return Image.open(io.BytesIO(data))


def color_at(data, across=0.5, down=0.5):
    """Which of a few colours a spot is nearest to, or None where it is transparent."""
    image = opened(data).convert("RGBA")
    *rgb, alpha = image.getpixel((int(image.width * across), int(image.height * down)))
    colors = {name: Image.new("RGB", (1, 1), name).getpixel((0, 0)) for name in _COLORS}
    nearest = min(colors, key=lambda name: sum(abs(a - b) for a, b in zip(colors[name], rgb, strict=True)))
    return nearest if alpha > 127 else None


_COLORS = ("red", "lime", "blue", "yellow", "white", "gray", "black")


def ground_overlay(href, north, south, east, west, rotation=0, more=""):
    sides = f"<north>{north}</north><south>{south}</south><east>{east}</east><west>{west}</west>"
    box = f"<LatLonBox>{sides}<rotation>{rotation}</rotation></LatLonBox>"
    return f"<GroundOverlay>{more}<Icon><href>{href}</href></Icon>{box}</GroundOverlay>"


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def kmz(features, files):
    kml = f'<kml xmlns="http://www.opengis.net/kml/2.2"><Folder>{features}</Folder></kml>'
    return zipped({"doc.kml": kml, **files})

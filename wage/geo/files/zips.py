"""Unpacking the maps in a KMZ, or in a zip that a download came wrapped in."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from wage.geo.files.features import MapFileError, UnknownFormat
from wage.i18n import tr

_MAX_MAPS = 200
_MAX_FILES = 2000
_MAP_SUFFIXES = (".kml", ".kmz", ".gpx", ".geojson", ".json", ".umap")


def maps_in(data: bytes, most_bytes: int) -> list[tuple[str, bytes]]:
    """Each map's file name and contents, a KMZ's main one first. Together they are within `most_bytes`."""
    with _as_map_file_error():
        return _Unpacker(most_bytes).maps(data, may_nest=True)


def kmz_files(data: bytes, most_bytes: int) -> dict[str, bytes]:
    """Every file by its path in lower case, within `most_bytes` in all. A KMZ inside it becomes a folder."""
    with _as_map_file_error():
        return dict(_Unpacker(most_bytes).files(data, may_nest=True))


@contextmanager
def _as_map_file_error() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        raise MapFileError(
            tr("This KMZ or zip is damaged, cut short or locked. Download it again.")
        ) from None


class _Unpacker:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = self._bytes_left = most_bytes
        self._maps_left = _MAX_MAPS
        self._files_left = _MAX_FILES

    def maps(self, data: bytes, *, may_nest: bool) -> list[tuple[str, bytes]]:
        found = []
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [one for one in archive.infolist() if not one.filename.startswith("__MACOSX/")]
            maps = [one for one in entries if one.filename.lower().endswith(_MAP_SUFFIXES)]
            if not maps:
                is_shapefile = any(one.filename.lower().endswith(".shp") for one in entries)
                raise UnknownFormat(
                    tr("This zip holds a shapefile.") if is_shapefile else tr("This zip holds no map.")
                )
            self._maps_left -= len(maps)
            if self._maps_left < 0:
                raise MapFileError(
                    tr("This zip holds more than {limit} maps. Unpack it, and choose one.", limit=_MAX_MAPS)
                )
            for entry in sorted(maps, key=lambda one: one.filename != "doc.kml"):
                name, content = PurePosixPath(entry.filename).name, self._read(archive, entry)
                if may_nest and content.startswith(b"PK"):
                    # The KMZ's main map takes the KMZ's name, which is what a link to it gives.
                    (_, main), *others = self.maps(content, may_nest=False)
                    found += [(name, main), *others]
                else:
                    found.append((name, content))
        return found

    def files(self, data: bytes, *, may_nest: bool) -> Iterator[tuple[str, bytes]]:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [one for one in archive.infolist() if not one.filename.startswith("__MACOSX/")]
            self._files_left -= len(entries)
            if self._files_left < 0:
                raise MapFileError(
                    tr("This zip holds more than the limit of {limit:,} files.", limit=_MAX_FILES)
                )
            for entry in entries:
                path = entry.filename.replace("\\", "/").lower()
                content = self._read(archive, entry)
                if may_nest and path.endswith(".kmz"):
                    yield from ((f"{path}/{name}", one) for name, one in self.files(content, may_nest=False))
                else:
                    yield path, content

    def _read(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
        # Python unpacks bzip2 and LZMA whole, however little is read, so the size limit would not hold.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise MapFileError(tr("This zip is packed in an unusual way. Unpack it, and choose the map."))
        with archive.open(entry) as file:
            content = file.read(self._bytes_left + 1)
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise MapFileError(
                tr(
                    "The file is larger than the limit of {size:g} MiB once it is unpacked.",
                    size=self._most_bytes / 2**20,
                )
            )
        return content

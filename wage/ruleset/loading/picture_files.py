"""Pictures that a game's folder holds as files. In the loaded ruleset each has its hash as its name."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from wage.pictures import names
from wage.refusal import Refusal
from wage.ruleset.errors.problems import Problem, quoted
from wage.ruleset.errors.source_positions import locate, mappings
from wage.ruleset.loading.misplaced_files import path_suggestion


def name_pictures_by_hash(document: Any, folder: Path, problems: list[Problem]) -> Iterator[tuple[str, Path]]:
    """Change the document's file names to hashes, as this is iterated. Gives each new name with its file."""
    for holder, suffix in _holders(document):
        written = holder["picture"]
        if names.NAME.fullmatch(written):
            yield written, folder / written
            continue
        file, data, cause = read_picture_in(folder, written)
        if cause:
            message = f"cannot use the picture {quoted(written)}: {cause}"
            problems.append(locate(holder, ("picture",)).problem(message))
        holder["picture"] = names.name_for(data, suffix)
        yield holder["picture"], file


def _holders(document: Any) -> Iterator[tuple[dict[str, Any], names.Suffix]]:
    for route, part in mappings(document.get("map")):
        if isinstance(part.get("picture"), str):
            if route == ("overlay",):
                yield part, names.OVERLAY
            elif route[-1:] == ("challenge",) and route[-3:-2] == ("zones",):
                yield part, names.QUESTION


def read_picture_in(folder: Path, written: str) -> tuple[Path, bytes, str]:
    """The file that `written` names in the folder, with its bytes or else why it is not a usable picture."""
    path = PurePosixPath(written.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in written:
        return folder / path, b"", "it must be in the game's folder"
    return folder / path, *_read(folder / path)


def _read(file: Path) -> tuple[bytes, str]:
    """The file's bytes, or why they are not a usable picture."""
    from wage.pictures import encoding  # Most games have no picture, and Pillow takes a while to import.

    try:
        if not file.is_file():
            return b"", f"there is no such file{path_suggestion(file)}"
        if file.stat().st_size > encoding.MAX_BYTES:
            return b"", f"it is larger than the limit of {encoding.MAX_BYTES // 2**20} MiB"
        encoding.opened(data := file.read_bytes())
    except OSError as error:
        return b"", error.strerror or "it cannot be read"
    except Refusal as refusal:
        return b"", refusal.message[0].lower() + refusal.message[1:].rstrip(".")
    return data, ""

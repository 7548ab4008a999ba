"""Hints about game files that are misnamed or in the wrong place."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from wage.ruleset.errors.problems import Problem, RulesetError, nearest, quoted
from wage.ruleset.errors.source_positions import Mark
from wage.ruleset.loading.text_file import read_text
from wage.ruleset.loading.yaml_reader import read_documents

_YAML = (".yaml", ".yml")
_MAX_OPENED = 20  # files of one folder; a game among the rest gets no warning


def ignored_game_warnings(folder: Path, games: Collection[Path]) -> Iterator[Problem]:
    """Warn of what looks like a game in a folder of games, but is not one of those that were found."""
    homes = {game.parent for game in games if game.stem == "game"}
    for entry in _entries(folder) if folder not in homes else ():
        if _has_extra_txt(entry):
            yield _warning(entry, f"this is passed over; {_rename(entry, entry.stem)}")
        elif entry not in homes and (file := misnamed_game_file(entry)) and not _is_extended(file, games):
            yield _warning(
                file, f"this is passed over, as its folder has no game.yaml; {rename_advice(file)}"
            )


def misnamed_game_file(folder: Path) -> Path | None:
    """The file that was probably meant to be a folder's `game.yaml`."""
    files = [
        file
        for file in _entries(folder)
        if file.suffix.lower() in _YAML or _has_extra_txt(file) or file.name.lower() == "game.txt"
    ]
    named = (file for file in files if file.name.lower().startswith("game."))
    alike = (file for file in files[:_MAX_OPENED] if _top_level(file).keys() & {"map", "extends"})
    return next(named, None) or next(alike, None)


def rename_advice(file: Path) -> str:
    return _rename(file, "game.yaml")


def path_suggestion(path: Path) -> str:
    """The end of a message about a path that leads nowhere: one that is spelt nearly so, if there is any."""
    meant = Path()
    for part in path.parts:
        if not os.path.exists(meant / part):  # noqa: PTH110 - it takes a name of any length
            if not (near := nearest(part, [entry.name for entry in _entries(meant)], 0.75)):
                return ""
            meant /= near
        else:
            meant /= part
    return f"; did you mean {meant}?" if meant != path else ""


def _rename(file: Path, name: str) -> str:
    hidden = " (your computer may be hiding the .txt)" if file.suffix.lower() == ".txt" else ""
    return f"rename {quoted(file.name)} to {quoted(name)}{hidden}"


def _has_extra_txt(file: Path) -> bool:
    return file.suffix.lower() == ".txt" and Path(file.stem).suffix.lower() in (*_YAML, ".json")


def _is_extended(file: Path, games: Collection[Path]) -> bool:
    """Whether a game extends something in this file's folder, which then needs no `game.yaml`."""
    return any(Path(str(_top_level(game).get("extends"))).parent.name == file.parent.name for game in games)


def _top_level(file: Path) -> dict[str, Any]:
    try:
        documents, _ = read_documents(read_text(file), str(file)) if file.is_file() else ([], [])
    except (RulesetError, OSError):
        return {}
    return documents[0] if documents and isinstance(documents[0], dict) else {}


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except (OSError, ValueError):
        return []


def _warning(file: Path, message: str) -> Problem:
    return Mark(str(file), 1, 1).problem(message, "warning")

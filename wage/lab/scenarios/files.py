"""Finding the scenario files that a path stands for."""

from pathlib import Path

from wage.ruleset import Library, RulesetError
from wage.ruleset.loading.library import SUFFIXES
from wage.ruleset.loading.text_file import read_text
from wage.ruleset.loading.yaml_reader import read_documents


def scenario_files(path: Path) -> list[Path]:
    """A scenario file itself; all those under a folder; or those of a game, named by its file or its id."""
    if not path.exists() and (bundled := Library().files().get(str(path))):
        path = bundled
    if path.is_file() and path.stem == "game" and _is_ruleset(path):
        path = path.parent
    if not path.is_dir():
        return [path]
    return [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and _is_scenario(file)
    ]


def _is_scenario(file: Path) -> bool:
    """Anything in a `tests` folder but a ruleset, so that a broken scenario fails and is not passed over."""
    if file.parent.name == "tests":
        return not _is_ruleset(file)
    keys = _top_keys(file)
    return file.stem != "game" if keys is None else bool(keys & {"steps", "ruleset", "players"})


def _is_ruleset(file: Path) -> bool:
    keys = _top_keys(file)
    return file.stem == "game" if keys is None else bool(keys & {"map", "extends"}) and "steps" not in keys


def _top_keys(file: Path) -> set[str] | None:
    try:
        documents, _ = read_documents(read_text(file), str(file))
    except RulesetError:
        return None
    return {key for document in documents if isinstance(document, dict) for key in document}

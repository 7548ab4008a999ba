"""Finding rulesets by id, by path or as text, and loading them with whatever they extend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wage.bundled import ORIGINAL_GAMES, RULESETS
from wage.i18n import ENGLISH
from wage.ruleset.errors.problems import Problem, RulesetError, advice, quoted
from wage.ruleset.errors.source_positions import Mark, MarkedDict, locate
from wage.ruleset.extensions import trust
from wage.ruleset.formulas.time_units import replace_times_with_numbers
from wage.ruleset.loading.extends import merged
from wage.ruleset.loading.inherited_close_calls import drop_unfit_close_calls
from wage.ruleset.loading.misplaced_files import misnamed_game_file, path_suggestion, rename_advice
from wage.ruleset.loading.picture_files import name_pictures_by_hash
from wage.ruleset.loading.text_file import read_text
from wage.ruleset.loading.yaml_reader import SizeCounter, read_documents
from wage.ruleset.ruleset import Ruleset
from wage.ruleset.schema.languages import LANGUAGE_CODE
from wage.ruleset.translation import catalogs

SUFFIXES = (".yaml", ".yml", ".json")
_MAX_CHAIN_LENGTH = 16

_FileVersion = tuple[int, int] | None


class UnknownRuleset(RulesetError):
    """There is no ruleset of that id or path."""


@dataclass
class _LoadState:
    """One load: the files that it has opened, and the problems that have not stopped it."""

    chain: list[Path] = field(default_factory=list)
    versions: dict[Path, _FileVersion] = field(default_factory=dict)
    """The modification time and size of each file that it read or looked for. None if it is not there."""
    is_by_path: bool = False
    """Whether a local user named the file, so that extensions in its games' folders can be trusted."""
    tally: SizeCounter = field(default_factory=SizeCounter)
    problems: list[Problem] = field(default_factory=list)
    catalog_folders: list[Path] = field(default_factory=list)

    def validated(self, document: Any) -> Ruleset:
        return Ruleset(document, self.problems, self.catalog_folders)


class Library:
    """The rulesets in some folders and then the bundled ones. An earlier id hides a later one."""

    def __init__(
        self, folders: Sequence[Path] = (), on_broken: Callable[[str, RulesetError], None] = lambda *_: None
    ) -> None:
        """`on_broken` is called for a ruleset that does not load, once for each edit that leaves it so."""
        self.folders = [*folders, RULESETS]
        for folder in reversed(folders):  # The last to be trusted hides the others.
            trust(folder)
        self.saved: Path | None = None
        """The folder of saved games. One that was saved before a bundled game took its id keeps that id."""
        self.picture_files: dict[str, Path] = {}
        """The file of each picture in a game that has been loaded, by the name that the ruleset now has."""
        self._on_broken = on_broken
        self._loaded: dict[Path, tuple[_LoadState, Ruleset | RulesetError]] = {}
        self._bundled_from: Library | None = None

    def sibling(self) -> "Library":
        """A library of the same folders, with no saved games. The two load each bundled game only once."""
        other = Library()
        other.folders, other._bundled_from = self.folders, self._bundled_from or self
        return other

    def ids(self) -> list[str]:
        return sorted(self.files())

    def files(self) -> dict[str, Path]:
        return {name: file for games in reversed(self._listings()) for name, file in games.items()}

    def load(self, name: str) -> Ruleset:
        """The ruleset of that id, read again only if one of its files has changed."""
        files = self.files()
        if name not in files:
            message = f"no ruleset {quoted(name)}{advice(name, sorted(files))}"
            raise UnknownRuleset([Mark("ruleset", 1, 1).problem(message)])
        outcome = self._outcome(name, files[name])
        if isinstance(outcome, RulesetError):
            raise RulesetError(outcome.problems)
        return outcome

    def playable(self) -> dict[str, Ruleset]:
        return {name: outcome for name, outcome in self._outcomes() if isinstance(outcome, Ruleset)}

    def broken(self) -> dict[str, RulesetError]:
        return {name: outcome for name, outcome in self._outcomes() if isinstance(outcome, RulesetError)}

    def open(self, name: str | Path, beside: Path = Path()) -> Ruleset:
        """The ruleset in a file or a game's folder; or, where there is no such path, the one of that id."""
        if file := game_file(beside / name):
            return self._open(file, _LoadState(is_by_path=True))
        if isinstance(name, str) and name in self.files():
            return self.load(name)
        if _is_dir(beside / name):
            misnamed = misnamed_game_file(beside / name)
            message = "this folder has no game.yaml" + (f"; {rename_advice(misnamed)}" if misnamed else "")
        elif isinstance(name, str) and name == Path(name).stem:
            hint = path_suggestion(beside / name) or advice(name, self.ids())
            message = f"no file, folder or ruleset {quoted(name)}{hint}"
        else:
            message = f"no such file or folder{path_suggestion(beside / name)}"
        raise UnknownRuleset([Mark(str(name), 1, 1).problem(message)])

    def has_own_folder(self, name: str | Path) -> bool:
        """Whether what `open` finds is a `game.yaml`, which can have catalogs beside it."""
        file = game_file(Path(name)) or self.files().get(str(name))
        return file is not None and file.stem == "game"

    def parse(self, text: str, name: str) -> Ruleset:
        """A ruleset from text that anyone may have sent: it can extend an id, but never name a path."""
        state = _LoadState()
        return state.validated(self._with_base(_read(text, name, state), None, state))

    def adopt(self, document: Any, file: Path) -> Ruleset:
        """A ruleset that was written inside another file, such as a scenario."""
        state = _LoadState(is_by_path=True)
        if isinstance(document, dict):
            self._find_pictures(document, file, state)
        return state.validated(self._with_base(document, file, state))

    def _listings(self) -> list[dict[str, Path]]:
        """Each folder's games by id. An earlier listing hides a later one."""
        listings = [games_in(folder) for folder in self.folders]
        if self.saved:
            saved = {id: file for id, file in games_in(self.saved).items() if id not in ORIGINAL_GAMES}
            listings.insert(-1, saved)
        return listings

    def _outcomes(self) -> list[tuple[str, Ruleset | RulesetError]]:
        return [(name, self._outcome(name, file)) for name, file in sorted(self.files().items())]

    def _outcome(self, name: str, file: Path) -> Ruleset | RulesetError:
        if (source := self._bundled_from) and file.is_relative_to(RULESETS):
            if isinstance(outcome := source._outcome(name, file), Ruleset):
                pictures = source.picture_files.keys() & outcome.spec.map.pictures()
                self.picture_files |= {picture: source.picture_files[picture] for picture in pictures}
            return outcome
        known = self._loaded.get(file)
        if known is None or any(
            _file_version(path) != version for path, version in known[0].versions.items()
        ):
            state = _LoadState()
            try:
                known = state, self._open(file, state)
            except RulesetError as error:
                known = state, error
                self._on_broken(name, error)
            self._loaded[file] = known
        return known[1]

    def _open(self, file: Path, state: _LoadState) -> Ruleset:
        return state.validated(self._read_with_base(file, state))

    def _read_with_base(self, file: Path, state: _LoadState) -> Any:
        state.chain.append(file.resolve())
        if state.is_by_path and file.stem == "game":
            trust(file.parent)
        if file.stem == "game":
            state.catalog_folders.append(file.parent / catalogs.FOLDER)
        state.versions[file] = _file_version(file)
        document = _read(read_text(file), str(file), state)
        self._find_pictures(document, file, state)
        return self._with_base(document, file, state)

    def _find_pictures(self, document: Any, file: Path, state: _LoadState) -> None:
        for name, picture in name_pictures_by_hash(document, file.parent, state.problems):
            state.versions[picture] = version = _file_version(picture)
            if version:
                self.picture_files[name] = picture

    def _with_base(self, document: Any, file: Path | None, state: _LoadState) -> Any:
        replace_times_with_numbers(document)
        if not isinstance(document, MarkedDict) or "extends" not in document:
            return document
        mark, name = document.marks["extends"], document["extends"]
        base_file = self._base_file(name, file) if isinstance(name, str) else None
        if file is not None and isinstance(name, str):
            # Watch every path where the base could be: it may appear later, or be hidden by another.
            folders = [file.parent, file.resolve().parent.parent, *self.folders, *filter(None, [self.saved])]
            endings = ["", *SUFFIXES, *(f"/game{suffix}" for suffix in SUFFIXES)]
            places = [folder / f"{name}{ending}" for folder in folders for ending in endings]
            state.versions |= {place: _file_version(place) for place in places if not _is_dir(place)}
        if base_file is None:
            message = f"no ruleset {quoted(name)} to extend{advice(name, self.ids())}"
        elif base_file.resolve() in state.chain:
            message = f"{quoted(name)} leads back to this ruleset, which cannot extend itself"
        elif len(state.chain) >= _MAX_CHAIN_LENGTH:
            message = f"rulesets extend one another more than the limit of {_MAX_CHAIN_LENGTH} deep"
        else:
            base = self._read_in_language(base_file, document.get("language"), state)
            whole = merged(base, document, state.problems)
            drop_unfit_close_calls(whole, base, document)
            return _without("extends", whole)
        raise RulesetError([*state.problems, mark.problem(message)])

    def _read_in_language(self, file: Path, language: Any, state: _LoadState) -> Any:
        """An extended game, in the language of the one that extends it."""
        own = len(state.catalog_folders)
        base = self._read_with_base(file, state)
        is_code = isinstance(language, str) and LANGUAGE_CODE.fullmatch(language)
        if not is_code or language == base.get("language", ENGLISH):
            return base
        # These catalogs are not inherited, since they translate from a language that the game is not in.
        used = catalogs.Catalogs(state.catalog_folders[own:])
        del state.catalog_folders[own:]
        state.versions |= {catalog: _file_version(catalog) for catalog in used.files(language)}
        return used.translate(base, language)

    def _base_file(self, name: str, file: Path | None) -> Path | None:
        candidates = [games.get(name) for games in self._listings()]
        if file is not None:
            sibling = games_in(file.resolve().parent.parent).get(name) if file.stem == "game" else None
            candidates = [
                game_file(file.parent / name),
                *(game_file(file.parent / f"{name}{suffix}") for suffix in SUFFIXES),
                sibling,
                *candidates,
            ]
        # A ruleset may hide a bundled one and extend it too.
        others = [found for found in candidates if found and (not file or found.resolve() != file.resolve())]
        return next(filter(None, [*others, *candidates]), None)


def load_ruleset(name: str | Path) -> Ruleset:
    """Load a file, a game's folder or a bundled game. Raises `RulesetError` with every problem found."""
    return Library().open(name)


def parse_ruleset(text: str, name: str = "ruleset.yaml", library: Library | None = None) -> Ruleset:
    """Load YAML or JSON text, which may extend a ruleset of `library` but cannot name a path."""
    return (library or Library()).parse(text, name)


def game_file(path: Path) -> Path | None:
    """The file that holds the ruleset at `path`, which is that file or a game's folder."""
    candidates = [path / f"game{suffix}" for suffix in SUFFIXES] if _is_dir(path) else [path]
    return next((file for file in candidates if _file_version(file) and file.is_file()), None)


def games_in(folder: Path) -> dict[str, Path]:
    """The rulesets directly inside a folder, by id; or the folder's own, if it is a game's."""
    if not _is_dir(folder):
        return {}
    if own := game_file(folder):
        return {folder.resolve().name: own}
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError:
        return {}
    return {
        entry.name if file != entry else entry.stem: file
        for entry in entries
        if (file := game_file(entry))
        and file.suffix.lower() in SUFFIXES
        and not file.name.endswith(".schema.json")
    }


def _read(text: str, name: str, state: _LoadState) -> Any:
    documents, problems = read_documents(text, name, state.tally)
    state.problems += problems
    if not documents:
        raise RulesetError(
            [Mark(name, 1, 1).problem("this is empty; a ruleset needs a name, version and map")]
        )
    if len(documents) > 1:
        message = "a second document starts here; a ruleset is one, so remove the --- above"
        state.problems.append(locate(documents[1], ())._replace(file=name).problem(message))
    if not isinstance(documents[0], dict):
        message = f"a ruleset is a mapping with a name, a version and a map, not {quoted(documents[0])}"
        raise RulesetError([*state.problems, Mark(name, 1, 1).problem(message)])
    return documents[0]


def _without(key: str, mapping: MarkedDict) -> MarkedDict:
    result = MarkedDict(mapping.mark)
    for other, part in mapping.items():
        if other != key:
            result.adopt(mapping, other, part)
    return result


def _file_version(path: Path) -> _FileVersion:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def _is_dir(path: Path) -> bool:
    return _file_version(path) is not None and path.is_dir()

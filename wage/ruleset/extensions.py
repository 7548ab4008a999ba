"""Finding the Python extensions that rulesets name.

A ruleset only ever names one. Its code comes from an installed package's `wage.extensions` entry point, or
from a package inside a game's folder that the operator has named.
"""

import importlib.util
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from importlib.metadata import entry_points
from pathlib import Path
from threading import RLock
from traceback import walk_tb
from typing import Any

from wage.bundled import RULESETS
from wage.release import source_hash
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.extension_settings import Settings

ENTRY_POINT = "wage.extensions"
_NAME = re.compile("[a-z][a-z0-9_]{0,63}")

_folders: dict[Path, None] = {RULESETS: None}
_loaded: dict[str, "ExtensionInfo"] = {}
_packages_loaded: dict[str, str] = {}  # the name of the extension in each
_loading = RLock()


class ExtensionInfo:
    """What the loader needs to know of an extension. `wage.extension.Extension` adds the rest."""

    def __init__(self, name: str, version: int, settings_model: type[Settings]) -> None:
        self.name = name
        self.version = version
        self.code_hash = b""
        """The hash of its package's source at the time of import."""
        self.settings_model = settings_model
        self.kinds: dict[str, dict[str, Any]] = defaultdict(dict)
        """The kinds that it adds, by their family's noun (such as "action") and then by name."""
        self.hooks: dict[str, list[Callable[..., None]]] = {}
        """By the event that they handle."""


class ExtensionUnavailable(Exception):
    """An extension cannot be found or imported. The message says why."""


def trust(folder: Path) -> None:
    """Let rulesets use the packages in this game's folder, or in the games' folders inside it."""
    _folders[folder.resolve()] = None


def trusted() -> list[Path]:
    return list(_folders)


def find(name: object) -> ExtensionInfo:
    """The extension of that name. Its code is imported once, so an edit needs a restart."""
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise ExtensionUnavailable(
            f"{quoted(name)} cannot name an extension; use small letters, digits and _"
        )
    with _loading:
        if name not in _loaded:
            _loaded[name] = _load(name)
        return _loaded[name]


class ExtensionReturnError(TypeError):
    """An extension returned the wrong thing. The message says where, since the traceback cannot."""


def describe_extension_fault(error: BaseException) -> str | None:
    """A message for an extension's author, with its innermost line in the traceback. None if it has none."""
    for cause in filter(None, (error, error.__cause__)):
        for frame, line in reversed([*walk_tb(cause.__traceback__)]):
            module, code = str(frame.f_globals.get("__name__")), frame.f_code
            if name := _packages_loaded.get(module.partition(".")[0]):
                what = f"{type(error).__name__}: {error}"
                return f"{code.co_filename}:{line}: the extension {name} failed in {code.co_qualname}: {what}"
    return str(error) if isinstance(error, ExtensionReturnError) else None


def _load(name: str) -> ExtensionInfo:
    packages = {file.parent.name: file for file in reversed([*_packages()])}
    installed = {point.name: point for point in entry_points(group=ENTRY_POINT)}
    if name not in packages and name not in installed:
        hint = advice(name, [*packages, *installed]).rstrip(".")
        raise ExtensionUnavailable(
            f"no extension {quoted(name)} is installed, or is in a game's folder here{hint}"
        )
    try:
        found = _imported(name, packages[name]) if name in packages else installed[name].load()
    except ExtensionUnavailable:
        raise
    except Exception as error:
        raise ExtensionUnavailable(
            f"the extension {quoted(name)} cannot be imported: {_where(error)}"
        ) from error
    extension = found if isinstance(found, ExtensionInfo) else getattr(found, "extension", None)
    if not isinstance(extension, ExtensionInfo) or extension.name != name:
        raise ExtensionUnavailable(
            f"the package {quoted(name)} must have `extension = Extension({name!r}, …)`"
        )
    package = name if name in packages else installed[name].module.partition(".")[0]
    _packages_loaded[package] = name
    module = sys.modules[package]
    sources = getattr(module, "__path__", [module.__file__])
    extension.code_hash = b"".join(source_hash(Path(source)) for source in sources)
    return extension


def _packages() -> Iterator[Path]:
    for folder in reversed(trusted()):
        for pattern in ("*/__init__.py", "*/*/__init__.py"):
            yield from (
                file for file in sorted(folder.glob(pattern)) if any(file.parent.parent.glob("game.*"))
            )


def _imported(name: str, file: Path) -> object:
    if (other := importlib.util.find_spec(name)) is not None:
        if other.origin and Path(other.origin).resolve() == file.resolve():
            return importlib.import_module(name)
        if other.origin:
            raise ExtensionUnavailable(
                f"Python already has a module called {quoted(name)}; rename the extension"
            )
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec
    assert spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        for part in [part for part in sys.modules if part.partition(".")[0] == name]:
            del sys.modules[part]  # so that it is imported again once it is fixed
        raise
    return module


def _where(error: BaseException) -> str:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace is None or isinstance(error, SyntaxError):
        return str(error)
    return f"{error!r} ({Path(trace.tb_frame.f_code.co_filename).name}, line {trace.tb_lineno})"

"""The data folder, and the folders of more games."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

import typer

from wage.cli.failure import fail
from wage.journal import FileStore, MemoryStore, Store
from wage.ruleset import Library, RulesetError
from wage.ruleset.loading.library import games_in
from wage.ruleset.loading.misplaced_files import ignored_game_warnings, path_suggestion
from wage.server.common.tokens import new_secret
from wage.server.storage import data_folder
from wage.typed_text import printable

_DISK_FULL = (
    "wage: the disk of {folder} is full. Games wait until there is room, and no new one can be opened. "
    "An SOS, a recall and announcements still work."
)


def open_data_folder(
    folder: Path, host_key: str | None, no_journal: bool, held: ExitStack
) -> tuple[Store, str]:
    try:
        folder = folder.expanduser()
        store: Store = MemoryStore()
        can_write = False
        if not no_journal:
            sessions = data_folder.prepare(folder)
            store, can_write = FileStore(sessions), data_folder.has_room(sessions)
            held.enter_context(data_folder.locked(folder))
            if not can_write:  # People may be out there, so the server starts all the same.
                typer.echo(printable(_DISK_FULL.format(folder=folder)), err=True)
        key = host_key or data_folder.kept_host_key(folder)
        key = key or (data_folder.keep_new_host_key(folder) if can_write else new_secret())
    except data_folder.FolderInUse:
        fail(f"another server is using the data folder {folder}. Stop it, or choose another with --data-dir.")
    except (OSError, RuntimeError) as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else getattr(error, "strerror", error)
        fail(f"cannot use the data folder {folder}: {cause}. Choose another with --data-dir.")
    if not data_folder.is_usable_key(key):
        fail(f"{folder / data_folder.HOST_KEY_FILE} does not hold a host key. Delete it to get a new one.")
    if not host_key and len(key) < data_folder.MIN_KEPT_KEY_LENGTH:
        fail(
            f"the key in {folder / data_folder.HOST_KEY_FILE} is cut short, and could be guessed. Delete the "
            f"file to get a new key, or write one of at least {data_folder.MIN_KEPT_KEY_LENGTH} characters."
        )
    return store, key


def open_library(folders: list[Path]) -> Library:
    for folder in folders:
        if not os.access(folder, os.R_OK | os.X_OK) or not folder.is_dir():
            fail(f"--rulesets {folder} is not a folder that you can read{path_suggestion(folder) or '.'}")
        for problem in ignored_game_warnings(folder, games_in(folder).values()):
            typer.echo(printable(str(problem)), err=True)
    library = Library(folders, _report_broken)
    # These are loaded now, so that a broken one is reported before the console's link. The bundled games
    # wait for their first use.
    for name in sorted({name for folder in folders for name in games_in(folder)}):
        with suppress(RulesetError):
            library.load(name)
    return library


def _report_broken(name: str, error: RulesetError) -> None:
    lines = [f'wage: the game "{name}" is left out until this is fixed:', *map(str, error.problems)]
    typer.echo("\n".join(map(printable, lines)), err=True)

"""The games that a host has saved from the console: one file each, in the data folder."""

import asyncio
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from wage.bundled import ORIGINAL_GAMES
from wage.i18n import tr, trn
from wage.journal import StorageError
from wage.journal.file_store import as_storage_error
from wage.journal.folders import PictureFolder
from wage.pictures import names
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Library, Ruleset
from wage.ruleset.loading.library import games_in
from wage.ruleset.loading.text_file import read_text
from wage.server.common.job_queue import JobQueue
from wage.server.protocol.replies import Origin
from wage.server.settings import MIB, Limits
from wage.server.storage.records import LibraryEntry
from wage.text_encoding import decode_text

# Lower case, since some disks cannot tell it from upper.
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
# A `game.yaml` would make the whole folder one game, and Windows keeps the other names for devices.
_RESERVED_ID = re.compile(r"game|con|prn|aux|nul|(com|lpt)\d")


def revision_of(source: str) -> str:
    """A hash of a game's text, by which a save can tell that it has changed."""
    return blake2b("\n".join(source.splitlines()).encode(errors="replace"), digest_size=8).hexdigest()


class SavedRulesets:
    """One host's library. Without a folder, nothing can be saved."""

    def __init__(self, library: Library, folder: Path | None, limits: Limits, host_id: str = "") -> None:
        self.library = library
        self.host_id = host_id
        self.max_games = limits.saved_rulesets
        self.max_bytes: int | None = None
        self._folder = folder
        self._jobs = JobQueue(limits.waiting_checks)
        *self._given, self._bundled = library.folders
        library.saved = folder
        # Trying a change out must not be reported as a broken game.
        self._trial = library.sibling()
        self._trial.saved = folder

    async def refresh(self) -> None:
        """Take in what other nodes have saved, where there are any."""

    def origins(self) -> dict[str, Origin]:
        origins: dict[str, Origin] = dict.fromkeys(games_in(self._bundled), "bundled")
        origins |= dict.fromkeys(self.saved_files().keys() - ORIGINAL_GAMES, "saved")
        for folder in self._given:
            origins |= dict.fromkeys(games_in(folder), "folder")
        return origins

    def saved_files(self) -> dict[str, Path]:
        return games_in(self._folder) if self._folder else {}

    def is_private(self, id: str) -> bool:
        """Whether a saved game is listed only to its host, as all of a named host's are."""
        return bool(self.host_id) or self._private_marker(id).exists()

    def source(self, id: str) -> str:
        """The text of any of the library's games, even one that does not load."""
        return read_text(self._file(id))

    def load(self, id: str) -> tuple[Ruleset, LibraryEntry | None]:
        """Any of the library's games, with its entry if it is a saved one. Call it in a thread."""
        # The revision is read first, so that a save in between makes it stale and not wrongly current.
        revision = revision_of(self.source(id)) if self.origins().get(id) == "saved" else None
        ruleset = self.library.load(id)
        return ruleset, LibraryEntry(id, revision, ruleset.spec.name) if revision else None

    async def save(
        self,
        id: str,
        write: Callable[[], str],
        *,
        replace: bool,
        if_revision: str | None = None,
        private: bool | None = None,
        picture_sizes: Mapping[str, int] | None = None,
    ) -> Ruleset:
        """Keep the text that `write` gives, if it loads. Raises a `Refusal` or a `RulesetError`.

        `if_revision` replaces that revision of the game and no other, whatever `replace` says. With `private`
        None, a game that is replaced stays as it was. `picture_sizes` is of those that will be written next.
        """
        sizes = {} if self.max_bytes is None else await self._picture_sizes()

        def check_and_write() -> Ruleset:
            self._check_id(id, source := write(), replace, if_revision)
            self._check_bytes(id, source, sizes, picture_sizes or {})
            return self._save(id, source, private)

        return await self._jobs.run(check_and_write)

    async def delete(self, id: str) -> None:
        await self._jobs.run(lambda: self._delete(id))

    async def read_picture(self, name: str) -> bytes | None:
        with as_storage_error():
            return await asyncio.to_thread(PictureFolder(self._folder).read, name) if self._folder else None

    async def write_picture(self, name: str, data: bytes) -> None:
        """Call it after saving the game that names it: each change deletes the pictures that none names."""
        assert self._folder
        if await self.read_picture(name) is None:
            with as_storage_error():
                await asyncio.to_thread(PictureFolder(self._folder).write, name, data)

    async def _picture_sizes(self) -> dict[str, int]:
        with as_storage_error():
            return await asyncio.to_thread(PictureFolder(self._folder).sizes) if self._folder else {}

    def _used_pictures(self) -> set[str]:
        """It searches the games' text, so that one that does not load keeps its pictures."""
        files = self.saved_files().values()
        return {name for file in files for name in names.NAME.findall(decode_text(file.read_bytes()).text)}

    def _delete_unused_pictures(self) -> None:
        assert self._folder
        with suppress(OSError):  # The next change deletes whatever this one leaves.
            if stored := (pictures := PictureFolder(self._folder)).sizes().keys():
                for name in filter(names.NAME.fullmatch, stored - self._used_pictures()):
                    pictures.delete(name)

    def _check_id(self, id: str, source: str, replace: bool, if_revision: str | None) -> None:
        if self._folder is None:
            raise Refusal(
                RefusalCode.SAVING_OFF,
                tr("This server writes nothing. Start it without --no-journal to save."),
            )
        if not _ID.fullmatch(id):
            raise Refusal(
                RefusalCode.BAD_ID, tr("An id is up to 64 small letters, digits, - and _, such as hyde_park.")
            )
        origins = self.origins()
        if _RESERVED_ID.fullmatch(id) or origins.get(id, "saved") != "saved":
            raise Refusal(
                RefusalCode.RESERVED_ID,
                tr('The id "{id}" is not free for a saved game. Choose another.', id=id),
            )
        if id in origins and if_revision is not None:
            # Saving the text that is there already loses nothing, as when a reply was lost.
            if (revision := revision_of(self.source(id))) not in (if_revision, revision_of(source)):
                message = tr(
                    '"{id}" has changed since you opened it. Save under another id to keep both.', id=id
                )
                raise Refusal(RefusalCode.STALE_SAVE, message, revision=revision)
        elif id in origins and not replace:
            raise Refusal(
                RefusalCode.EXISTS,
                tr('A game is already saved as "{id}". Replace it, or choose another id.', id=id),
            )
        if id not in origins and [*origins.values()].count("saved") >= self.max_games:
            raise Refusal(RefusalCode.TOO_MANY_SAVED, self._too_many(), limit=self.max_games)

    def _too_many(self) -> str:
        if self.host_id:
            return trn(
                "This server keeps at most {count} saved game for you. Delete one first.",
                "This server keeps at most {count} saved games for you. Delete one first.",
                self.max_games,
            )
        return trn(
            "This server keeps at most {count} saved game. Delete one first.",
            "This server keeps at most {count} saved games. Delete one first.",
            self.max_games,
        )

    def _check_bytes(self, id: str, source: str, stored: Mapping[str, int], new: Mapping[str, int]) -> None:
        """A save that adds nothing is allowed even past the limit, which the operator may have lowered."""
        if self.max_bytes is None:
            return
        with as_storage_error():
            texts = {other: file.read_bytes() for other, file in self.saved_files().items()}
        after = _total_bytes(texts | {id: source.encode(errors="replace")}, {**new, **stored})
        if after > max(self.max_bytes, _total_bytes(texts, stored)):
            message = tr(
                "Your saved games and their pictures would take more than {limit:g} MiB. Delete one first.",
                limit=self.max_bytes / MIB,
            )
            raise Refusal(RefusalCode.TOO_MANY_SAVED, message, limit=self.max_bytes)

    def _save(self, id: str, source: str, private: bool | None) -> Ruleset:
        assert self._folder
        ruleset, file = self.library.parse(source, f"{id}.yaml"), self.saved_files().get(id)
        was_private = file is not None and self.is_private(id)
        is_private = was_private if private is None else private
        # The marker comes first and goes last, so that a crash never leaves a private game listed.
        self._mark_private(id, was_private or is_private)
        try:
            self._change(id, file or self._folder / f"{id}.yaml", source.encode())
        except Exception:
            self._mark_private(id, was_private)
            raise
        self._mark_private(id, is_private)
        return ruleset

    def _private_marker(self, id: str) -> Path:
        assert self._folder
        return self._folder / f".{id}.private"

    def _mark_private(self, id: str, is_private: bool) -> None:
        if self.is_private(id) != is_private and not self.host_id:
            with as_storage_error():
                _write_atomically(self._private_marker(id), b"" if is_private else None)

    def _delete(self, id: str) -> None:
        file = self._file(id)
        if self.origins()[id] != "saved":
            raise Refusal(
                RefusalCode.NOT_SAVED, tr("Only a game that was saved from the console can be deleted.")
            )
        self._change(id, file, None)
        self._mark_private(id, False)

    def _file(self, id: str) -> Path:
        if (file := self.library.files().get(id)) is None:
            raise Refusal(RefusalCode.UNKNOWN_RULESET, tr("This server has no game of that id."))
        return file

    def _change(self, id: str, file: Path, data: bytes | None) -> None:
        """Write or remove a file, unless that stops a game that extends it from loading."""
        try:
            before = file.read_bytes() if file.exists() else None
            was_broken = self._trial.broken().keys() - {id}
            _write_atomically(file, data)
            if broken := sorted(self._trial.broken().keys() - was_broken):
                _write_atomically(file, before)
                message = tr(
                    'That would break "{id}", which extends it. Change that game first.', id=broken[0]
                )
                if id in broken:
                    message = tr('"{id}" would extend itself. Save it under another id.', id=id)
                raise Refusal(RefusalCode.IN_USE, message, ids=broken)
        except OSError as error:
            raise StorageError(error.strerror or str(error)) from error
        self._delete_unused_pictures()


def _total_bytes(texts: Mapping[str, bytes], picture_sizes: Mapping[str, int]) -> int:
    """Of these games, and of the pictures that they name."""
    used = {name for text in texts.values() for name in names.NAME.findall(decode_text(text).text)}
    return sum(map(len, texts.values())) + sum(picture_sizes.get(name, 0) for name in used)


def _write_atomically(file: Path, data: bytes | None) -> None:
    """Whenever the power fails, the file is whole: the old one or the new."""
    if data is None:
        file.unlink()
        return
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.draft")
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)

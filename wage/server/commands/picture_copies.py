"""Copying pictures between a session and the library. Each has its own, so either can be deleted."""

import asyncio
from pathlib import Path

from wage.i18n import tr
from wage.pictures import names
from wage.pictures.on_demand import as_jpeg, as_overlay
from wage.refusal import naming_file
from wage.ruleset import Ruleset
from wage.server.session.session import Session
from wage.server.storage.saved_rulesets import SavedRulesets


async def copy_to_session(ruleset: Ruleset, rulesets: SavedRulesets, session: Session) -> int:
    """Returns how many of the game's pictures cannot be found. It can be played without them."""
    missing = 0
    for name in ruleset.spec.map.pictures():
        if name not in await session.pictures.sizes():
            if data := await library_picture(rulesets, name):
                await session.pictures.write(name, data)
            else:
                missing += 1
    return missing


def report_missing(session: Session, count: int) -> None:
    if count:
        session.notifier.log(
            tr("This server lacks {count} of the game's pictures. Add them again", count=count)
        )


async def library_picture(rulesets: SavedRulesets, name: str) -> bytes | None:
    """A saved game's picture, or else a file in a game's folder, re-encoded."""
    if data := await rulesets.read_picture(name):
        return data
    if (file := rulesets.library.picture_files.get(name)) is None:
        return None
    try:
        with naming_file(file.name):
            return await asyncio.to_thread(_reencoded, file, name)
    except OSError:
        return None


def _reencoded(file: Path, name: str) -> bytes:
    data = file.read_bytes()
    return as_overlay(data) if name.endswith(names.OVERLAY) else as_jpeg(data)

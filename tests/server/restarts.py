"""Simulating a crash: a second server starts on a copy of the first's files."""

import asyncio
import itertools
import os
import shutil
from contextlib import asynccontextmanager

from tests.server.harness import HostedSession, Server
from wage.trackers.routes import router


@asynccontextmanager
async def crashes(home):
    """Gives a way to start a server on a copy of another's files as they are, which is what a kill leaves."""
    copies = itertools.count()
    async with Server() as servers:

        async def restart(server, down=0, damage=lambda folder: None, wait=True, **settings):
            for session in server.sessions:
                await session.journal._checkpoints.wait_for_write()
                await session.journal.cache.wait_for_writes()
            folder, now = home / str(next(copies)), server.sessions.settings.calendar()
            await asyncio.to_thread(shutil.copytree, server.folder.parent, folder)
            damage(folder / "sessions")
            for path in folder.rglob("*.wagej"):
                os.utime(path, (now, now))
            if "store" in settings:
                settings["store"] = settings["store"](folder / "sessions")
            again = await servers.enter_async_context(Server())
            await again.start(folder, today=now + down, routers=[router], **settings)
            if wait:
                await again.sessions.recovered()
            return again

        yield restart


def on(server, game):
    """The same session, on another server."""
    return HostedSession(server, game.created)

"""Each host's library: the bundled games, those of `--rulesets`, and that host's own saved games."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wage.journal import StorageError
from wage.ruleset import Library
from wage.server.settings import Limits, Settings
from wage.server.storage.host_list import HostList
from wage.server.storage.hosts import remove_folder
from wage.server.storage.saved_rulesets import SavedRulesets

MakeSavedRulesets = Callable[[Library, Path | None, Limits, str], SavedRulesets]


class Libraries:
    """The host id "" stands for the server's own key."""

    def __init__(
        self, library: Library, settings: Settings, hosts: HostList, make: MakeSavedRulesets = SavedRulesets
    ) -> None:
        self._library = library
        self._settings = settings
        self._hosts = hosts
        self._make = make
        self._by_host = {"": make(library, settings.saved_rulesets, settings.limits, "")}
        self._forgotten: set[str] = set()

    def of(self, host_id: str) -> SavedRulesets:
        """With the host's present limits. Call its `refresh` before reading it."""
        limits = self._settings.limits
        if (rulesets := self._by_host.get(host_id)) is None:
            rulesets = self._make(self._library.sibling(), self._folder_of(host_id), limits, host_id)
            self._by_host[host_id] = rulesets
        if host := self._hosts.get(host_id):
            own = host.limits
            rulesets.max_games = limits.saved_rulesets if own.saved_games is None else own.saved_games
            rulesets.max_bytes = limits.host_saved_bytes if own.saved_bytes is None else own.saved_bytes
            if host.erased:
                rulesets.max_games = 0
        return rulesets

    async def refreshed(self, host_id: str) -> SavedRulesets:
        await (rulesets := self.of(host_id)).refresh()
        return rulesets

    async def holding(self, id: str, host_id: str) -> SavedRulesets:
        """The library to read a game from: the host's own, or for the operator the only one that has it."""
        own = await self.refreshed(host_id)
        if host_id or not [*self._hosts] or id in await asyncio.to_thread(own.origins):
            return own
        others = [await self.refreshed(host.id) for host in self._hosts]
        holders = await asyncio.to_thread(lambda: [other for other in others if id in other.saved_files()])
        return holders[0] if len(holders) == 1 else own

    async def forget_erased(self) -> None:
        """Remove erased hosts' folders. In a cluster, each node has its own copy of one."""
        for host_id in set(self._hosts.erased_ids()) - self._forgotten:
            self._by_host.pop(host_id, None)
            with suppress(StorageError):  # The next call tries again.
                if folder := self._folder_of(host_id):
                    await remove_folder(folder)
                self._forgotten.add(host_id)

    def _folder_of(self, host_id: str) -> Path | None:
        folder = self._settings.folder_of_hosts
        return folder / host_id if folder else None

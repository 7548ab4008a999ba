"""The server's process, from the first request to the signal that stops it."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from wage.cli.serving.addresses import is_this_computer, local_address, url_of
from wage.cli.serving.certificate import Certificate
from wage.cli.serving.console_output import Announcer
from wage.cli.serving.fd_limit import allow_many_sockets
from wage.journal import Store
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Library
from wage.server.registry.sessions import Sessions
from wage.server.running import running
from wage.server.settings import Settings
from wage.trackers.broker import Mqtt
from wage.trackers.links import app_links
from wage.trackers.routes import router

if TYPE_CHECKING:
    from wage.cluster.node import Node


def tune_garbage_collector() -> None:
    """Snapshots make and free many objects, and no cycles.

    By default each batch would start a collection, and every few seconds one that stops the loop to look
    through all the games.
    """
    gc.freeze()
    gc.set_threshold(50_000)


@dataclass
class Process:
    listener: socket.socket
    settings: Settings
    store: Store
    library: Library
    mqtt: Mqtt | None
    certificate: Certificate | None
    cloudflared: str | None
    announcer: Announcer
    node: "Node | None" = None

    def run(self) -> None:
        allow_many_sockets(self.settings.limits)
        tune_garbage_collector()
        if sys.platform == "win32":
            # Windows' usual loop cannot watch the MQTT client's socket.
            new_loop = asyncio.SelectorEventLoop if self.mqtt else None
        else:
            from uvloop import new_event_loop as new_loop
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(self._serve_until_stopped())

    @property
    def _local_url(self) -> str:
        scheme = "https" if self.certificate else "http"
        return url_of(scheme, local_address(self.listener), self.listener.getsockname()[1])

    async def _serve_until_stopped(self) -> None:
        stop, loop, mqtt = asyncio.Event(), asyncio.get_running_loop(), self.mqtt
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        links = partial(app_links, broker=mqtt.for_phones if mqtt else None)
        settings = replace(self.settings, app_links=links, local_url=self._local_url)
        tls = self.certificate.context if self.certificate else None
        async with AsyncExitStack() as parts:
            store, routers = self.store, [router]
            if node := self.node:
                await parts.enter_async_context(node.joined())
                store, routers = node.store, [router, node.router]
                settings = replace(settings, calendar=node.leases.calendar)
            sessions = await parts.enter_async_context(
                running(self.listener, settings, store, self.library, routers=routers, tls=tls, peers=node)
            )
            if mqtt:
                from wage.trackers.mqtt import subscribed  # Other servers need no MQTT client.

                await parts.enter_async_context(subscribed(mqtt, sessions.trackers.receive))
            self._announce()
            if self.cloudflared:
                tunnel = asyncio.create_task(self._keep_tunnel_open(self.cloudflared, sessions))
                parts.push_async_callback(_finish, tunnel)
            await stop.wait()

    async def _keep_tunnel_open(self, program: str, sessions: Sessions) -> None:
        # Imported here, so that a server without a tunnel does not load the DNS and HTTP clients.
        from wage.cli.serving.tunnel import Tunnel
        from wage.cli.serving.tunnel_checks import TunnelChecks

        reporter, checks = _TunnelReporter(sessions, self.announcer), TunnelChecks()
        async with checks.transport:
            await Tunnel(program, self._local_url, reporter.opened, reporter.failed, checks).keep_open()

    def _announce(self) -> None:
        announcer, public_url = self.announcer, self.settings.public_url
        # Prefer the public URL: a certificate does not cover the local one, and logs are read from elsewhere.
        prefers_public_url = self.certificate or announcer.to_log
        announcer.started(public_url if public_url and prefers_public_url else self._local_url)
        if self.cloudflared:
            announcer.say("Opening a tunnel through Cloudflare, which takes about 10 seconds...")
        else:
            announcer.reachable_at(public_url or self._local_url)
        if self.certificate:
            for warning in self.certificate.warnings:
                announcer.warn(warning)
            if (host := self.listener.getsockname()[0]) not in ("0.0.0.0", "::") and is_this_computer(host):
                announcer.warn("Only this computer can connect. For phones, add --host 0.0.0.0.")


class _TunnelReporter:
    """Reports the tunnel's state in the terminal and in the consoles, which hosts are likelier to see."""

    def __init__(self, sessions: Sessions, announcer: Announcer) -> None:
        self._sessions = sessions
        self._announcer = announcer
        self._is_open = False

    def opened(self, url: str) -> None:
        self._is_open, before = True, self._sessions.public_url
        if url == before:
            self._announcer.say("The tunnel is back, at the same address.")
            for session in self._sessions:
                session.notifier.log_now("The tunnel is back.")
            return
        self._sessions.move_to(url)
        self._announcer.reachable_at(url)
        if before or any(session.people() for session in self._sessions):
            self._announcer.warn(
                "The address is new, and links to the old one are dead. "
                "Whoever had joined needs a new link: open their name in the console, and press New phone."
            )

    def failed(self, message: str) -> None:
        self._announcer.warn(message)
        if self._is_open:
            self._is_open = False
            advice = "The tunnel is down, so phones are cut off. Check that the server's computer is online."
            for session in self._sessions:
                session.notifier.warn_host(Refusal(RefusalCode.TUNNEL_DOWN, advice))


async def _finish(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task

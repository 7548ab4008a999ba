"""What a node must ask the others: all the sessions, whose a tracker is, and what it missed while cut off."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from wage.cluster.leases import Leases
from wage.cluster.membership import Membership
from wage.cluster.ownership import Ownership
from wage.cluster.rpc import (
    CheckSecrets,
    GetMembership,
    GetNodeId,
    GetVersion,
    ListSessions,
    NoAnswer,
    RpcClient,
    RpcRequest,
    TrackerReport,
)
from wage.release import RELEASE
from wage.semantics import Semantics
from wage.server.common.rate_limit import lru_put
from wage.server.common.tokens import token_hash_of
from wage.server.protocol.http_models import SessionCard
from wage.server.registry.sessions import Sessions
from wage.server.registry.unloaded import Pending
from wage.server.session.control.trackers import Report

TRACKERS_REMEMBERED = 20_000
"""Past this the one heard from longest ago is forgotten, and all the nodes are asked about it again."""


class PeerQueries:
    def __init__(self, sessions: Sessions, leases: Leases, estate: Ownership, asker: RpcClient) -> None:
        self._sessions = sessions
        self._leases = leases
        self._estate = estate
        self._asker = asker
        self._tracked_at: OrderedDict[bytes, str] = OrderedDict()
        leases.borrow_chart = self._chart

    async def summaries(self) -> list[tuple[int, SessionCard]]:
        answers = await self._ask_all(
            await self._leases.look(), ListSessions(), list[tuple[int, dict[str, Any]]]
        )
        return [
            (at, SessionCard.model_validate(summary))
            for summaries in answers.values()
            for at, summary in summaries
        ]

    async def has_secret(self, code: str, secrets: Iterable[str | None]) -> bool:
        chart, offered = await self._leases.look(), [secret for secret in secrets if secret]
        if offered and (node := chart.owner(code)) and node != self._leases.node:
            with suppress(NoAnswer):
                return bool(await self._ask(chart, node, CheckSecrets(code, offered), bool))
        return False

    async def track(self, token: str, report: Report | None) -> bool:
        question, key, chart = TrackerReport(token, report), token_hash_of(token), self._leases.chart
        if (node := self._tracked_at.pop(key, "")) in chart.nodes:
            with suppress(NoAnswer):
                if await self._ask(chart, node, question, bool | None):
                    lru_put(self._tracked_at, key, node, TRACKERS_REMEMBERED)
                    return True
        answers = await self._ask_all(chart := await self._leases.look(), question, bool | None)
        for node in filter(answers.get, answers):
            lru_put(self._tracked_at, key, node, TRACKERS_REMEMBERED)
            return True
        answers[self._leases.node] = await self.answer(question)
        if answers[self._leases.node]:
            return True
        if any(answers.get(node) is None for node in chart.nodes):
            raise Pending("it may be moving to another server").refusal()
        return False

    async def newer_node(self) -> str | None:
        """The node with the highest version, if that is above this node's."""
        versions = await self._ask_all(await self._leases.look(), GetVersion(), list[int])
        newer = [node for node, version in versions.items() if version > _version()]
        return max(newer, key=versions.__getitem__, default=None)

    async def answer(self, question: RpcRequest) -> object:
        sessions = self._sessions
        match question:
            case ListSessions():
                return [
                    (at, summary.model_dump(by_alias=True))
                    for at, summary in sessions.directory.dated_summaries()
                ]
            case CheckSecrets():
                return sessions.directory.has_secret(question.code, question.secrets)
            case TrackerReport():
                if (tracker := sessions.trackers.find(question.token)) and question.report:
                    tracker.receive(question.report)
                if tracker or sessions.directory.has_sleeping_tracker(question.token):
                    return True
                return False if self._estate.is_settled else None
            case GetMembership():
                chart = await self._leases.look()
                return None if self._leases.trouble else chart
            case GetNodeId():
                return self._leases.node
            case GetVersion():
                return _version()

    async def _chart(self) -> Membership | None:
        charts = await self._ask_all(self._leases.chart, GetMembership(), Membership | None)
        return next(filter(None, charts.values()), None)

    async def _ask_all(self, chart: Membership, question: RpcRequest, answer: Any) -> dict[str, Any]:
        """By node, less those that gave none."""
        answers = {}

        async def ask(node: str) -> None:
            with suppress(NoAnswer):
                answers[node] = await self._ask(chart, node, question, answer)

        await asyncio.gather(*(ask(node) for node in chart.nodes if node != self._leases.node))
        return answers

    async def _ask(self, chart: Membership, node: str, question: RpcRequest, answer: Any) -> Any:
        # A beat waits for bearings, and the node's leases wait for the beat.
        beats = 1 if isinstance(question, GetMembership) else 3
        return await self._asker.ask(chart.nodes[node], question, answer, beats * self._leases.beat_seconds)


def _version() -> list[int]:
    return [Semantics().version, *map(int, re.findall(r"\d+", RELEASE)[:3])]

"""Asking the other nodes about sessions, secrets, trackers and the membership, and answering them."""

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
from wage.i18n import tr
from wage.release import RELEASE
from wage.semantics import Semantics
from wage.server.common.rate_limit import lru_put
from wage.server.common.tokens import token_hash_of
from wage.server.protocol.http_models import SessionCard
from wage.server.registry.sessions import Sessions
from wage.server.registry.unloaded import Pending
from wage.server.session.control.trackers import Report

MAX_REMEMBERED_TRACKERS = 20_000
"""Past this the one heard from longest ago is forgotten, and all the nodes are asked about it again."""


class PeerQueries:
    def __init__(self, sessions: Sessions, leases: Leases, ownership: Ownership, rpc: RpcClient) -> None:
        self._sessions = sessions
        self._leases = leases
        self._ownership = ownership
        self._rpc = rpc
        self._tracker_nodes: OrderedDict[bytes, str] = OrderedDict()
        leases.ask_peers_for_membership = self._membership_from_peers

    async def summaries(self) -> list[tuple[int, SessionCard]]:
        answers = await self._ask_all(
            await self._leases.fresh_membership(), ListSessions(), list[tuple[int, dict[str, Any]]]
        )
        return [
            (at, SessionCard.model_validate(summary))
            for summaries in answers.values()
            for at, summary in summaries
        ]

    async def has_secret(self, code: str, secrets: Iterable[str | None]) -> bool:
        membership, offered = await self._leases.fresh_membership(), [secret for secret in secrets if secret]
        if offered and (node := membership.owner(code)) and node != self._leases.node:
            with suppress(NoAnswer):
                return bool(await self._ask(membership, node, CheckSecrets(code, offered), bool))
        return False

    async def track(self, token: str, report: Report | None) -> bool:
        question, key, membership = (
            TrackerReport(token, report),
            token_hash_of(token),
            self._leases.membership,
        )
        if (node := self._tracker_nodes.pop(key, "")) in membership.nodes:
            with suppress(NoAnswer):
                if await self._ask(membership, node, question, bool | None):
                    lru_put(self._tracker_nodes, key, node, MAX_REMEMBERED_TRACKERS)
                    return True
        answers = await self._ask_all(
            membership := await self._leases.fresh_membership(), question, bool | None
        )
        for node in filter(answers.get, answers):
            lru_put(self._tracker_nodes, key, node, MAX_REMEMBERED_TRACKERS)
            return True
        answers[self._leases.node] = await self.answer(question)
        if answers[self._leases.node]:
            return True
        if any(answers.get(node) is None for node in membership.nodes):
            raise Pending(tr("it may be moving to another server")).refusal()
        return False

    async def newer_node(self) -> str | None:
        """The node with the highest version, if that is above this node's."""
        versions = await self._ask_all(await self._leases.fresh_membership(), GetVersion(), list[int])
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
                return False if self._ownership.is_settled else None
            case GetMembership():
                membership = await self._leases.fresh_membership()
                return None if self._leases.failure else membership
            case GetNodeId():
                return self._leases.node
            case GetVersion():
                return _version()

    async def _membership_from_peers(self) -> Membership | None:
        memberships = await self._ask_all(self._leases.membership, GetMembership(), Membership | None)
        return next(filter(None, memberships.values()), None)

    async def _ask_all(self, membership: Membership, question: RpcRequest, answer: Any) -> dict[str, Any]:
        """Each other node's answer, by node. One that gives no answer is left out."""
        answers = {}

        async def ask(node: str) -> None:
            with suppress(NoAnswer):
                answers[node] = await self._ask(membership, node, question, answer)

        await asyncio.gather(*(ask(node) for node in membership.nodes if node != self._leases.node))
        return answers

    async def _ask(self, membership: Membership, node: str, question: RpcRequest, answer: Any) -> Any:
        # `GetMembership` gets less time, because it is asked within a heartbeat, which renews the leases.
        heartbeats = 1 if isinstance(question, GetMembership) else 3
        return await self._rpc.ask(
            membership.nodes[node], question, answer, heartbeats * self._leases.heartbeat_seconds
        )


def _version() -> list[int]:
    return [Semantics().version, *map(int, re.findall(r"\d+", RELEASE)[:3])]

"""All that a session would need to go on after a crash, beside its game.

The same `add` builds it during play and during recovery, so the two cannot differ.
"""

from collections import deque
from typing import Any, Self

from msgspec import Struct, field, msgpack

from wage.engine.state.notices import Log
from wage.i18n.storing import pack, unpack
from wage.server.protocol.messages import MessageId
from wage.server.settings import Limits
from wage.server.storage.record_index import RecordIndex
from wage.server.storage.records import (
    ActionApplied,
    AnyRecord,
    Companions,
    Erased,
    NoticesSent,
    Record,
    Seated,
    SessionOpened,
)

DurableRecord = Record | ActionApplied | NoticesSent


class PhoneState(Struct, array_like=True):
    last_event: int = 0
    events: list[dict[str, Any]] = field(default_factory=list)
    """The latest, up to the one numbered `last_event`."""

    action_ids: dict[MessageId, tuple[int, int]] = field(default_factory=dict)


class _Packed(Struct):
    records: bytes
    """Packed apart from the notices, or a chat message that reads like one of those would be translated."""
    notices: bytes
    seats_given: int
    at_ms: int
    companions: dict[str, list[str]]


class DurableState:
    def __init__(self, limits: Limits) -> None:
        self.records = RecordIndex()
        self.phones: dict[str, PhoneState] = {}
        self.log: deque[tuple[Log, int | None]] = deque(maxlen=limits.log_lines)
        """Each line with the `seq` of its cause."""
        self.seats_given = 0
        self.at_ms = 0
        self.companions: dict[str, list[str]] = {}
        """For this game's results, so it keeps those of a player who has left."""
        self._limits = limits

    def pack(self) -> bytes:
        records, notices = pack(list(self.records)), pack((self.phones, list(self.log)))
        return msgpack.encode(_Packed(records, notices, self.seats_given, self.at_ms, self.companions))

    @classmethod
    def unpack(cls, data: bytes, limits: Limits) -> Self:
        packed, state = msgpack.decode(data, type=_Packed), cls(limits)
        for record in unpack(packed.records, list[AnyRecord]):
            state.records.write(record)
        state.phones, log = unpack(packed.notices, tuple[dict[str, PhoneState], list[tuple[Log, int | None]]])
        state.log.extend(log)
        state.seats_given, state.at_ms, state.companions = packed.seats_given, packed.at_ms, packed.companions
        return state

    def add(self, record: DurableRecord) -> None:
        if isinstance(record, NoticesSent):
            self._add_notices(record)
        elif isinstance(record, ActionApplied):
            self._add_action(record)
        else:
            self._add_record(record)

    def _add_record(self, record: Record) -> None:
        self.records.write(record)
        if isinstance(record, SessionOpened):
            self.log.clear()
            self.seats_given = record.seats_given
            self.companions = {one.player_id: one.names for one in self.records.all(Companions)}
        elif isinstance(record, Companions):
            self.companions[record.player_id] = record.names
        elif isinstance(record, Seated):
            phone = self._phone(record.player_id)
            phone.last_event, phone.action_ids = max(phone.last_event, record.events), dict(record.action_ids)
            self.seats_given = max(self.seats_given, record.number)
        elif isinstance(record, Erased) and self.records.get(Seated, record.of) is None:
            self.phones.pop(record.of, None)

    def _add_notices(self, sent: NoticesSent) -> None:
        self.log.extend((line, sent.seq) for line in sent.lines)
        for notice in sent.events:
            phone = self._phone(notice.to)
            phone.last_event += 1
            phone.events.append(notice.event)
            if len(phone.events) > self._limits.events:
                del phone.events[0]

    def _add_action(self, acted: ActionApplied) -> None:
        ids, opened = self._phone(acted.player_id).action_ids, self.records.get(SessionOpened)
        ids[acted.action_id] = opened.game_number if opened else 0, acted.seq
        if len(ids) > self._limits.action_ids:
            del ids[next(iter(ids))]

    def _phone(self, player_id: str) -> PhoneState:
        if player_id not in self.phones:
            self.phones[player_id] = PhoneState()
        return self.phones[player_id]

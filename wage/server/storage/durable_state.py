"""All that a session would need to go on after a crash, beside its game.

It is fed the same way as a session is played and as its journal is read, so the two cannot drift apart.
"""

from collections import deque
from typing import Any, Self

from msgspec import Struct, field, msgpack

from wage.engine.state.notices import Log
from wage.server.protocol.messages import MessageId
from wage.server.settings import Limits
from wage.server.storage.record_index import RecordIndex
from wage.server.storage.records import (
    ActionApplied,
    AnyRecord,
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
    notes: list[AnyRecord]
    phones: dict[str, PhoneState]
    log: list[tuple[Log, int | None]]
    seats_given: int
    at_ms: int


class DurableState:
    def __init__(self, limits: Limits) -> None:
        self.notebook = RecordIndex()
        self.phones: dict[str, PhoneState] = {}
        self.log: deque[tuple[Log, int | None]] = deque(maxlen=limits.log_lines)
        """Each line with the `seq` of its cause."""
        self.seats_given = 0
        self.at_ms = 0
        self._limits = limits

    def pack(self) -> bytes:
        notes: list[Any] = list(self.notebook)
        return msgpack.encode(_Packed(notes, self.phones, list(self.log), self.seats_given, self.at_ms))

    @classmethod
    def unpack(cls, data: bytes, limits: Limits) -> Self:
        packed, memory = msgpack.decode(data, type=_Packed), cls(limits)
        for note in packed.notes:
            memory.notebook.write(note)
        memory.log.extend(packed.log)
        memory.phones, memory.seats_given, memory.at_ms = packed.phones, packed.seats_given, packed.at_ms
        return memory

    def take_in(self, record: DurableRecord) -> None:
        if isinstance(record, NoticesSent):
            self._hear(record)
        elif isinstance(record, ActionApplied):
            self._acted(record)
        else:
            self._note(record)

    def _note(self, note: Record) -> None:
        self.notebook.write(note)
        if isinstance(note, SessionOpened):
            self.log.clear()
            self.seats_given = note.seats_given
        elif isinstance(note, Seated):
            phone = self._phone(note.player_id)
            phone.last_event, phone.action_ids = max(phone.last_event, note.events), dict(note.action_ids)
            self.seats_given = max(self.seats_given, note.number)
        elif isinstance(note, Erased) and self.notebook.get(Seated, note.of) is None:
            self.phones.pop(note.of, None)

    def _hear(self, told: NoticesSent) -> None:
        self.log.extend((line, told.seq) for line in told.lines)
        for notice in told.events:
            phone = self._phone(notice.to)
            phone.last_event += 1
            phone.events.append(notice.event)
            if len(phone.events) > self._limits.events:
                del phone.events[0]

    def _acted(self, acted: ActionApplied) -> None:
        ids, opened = self._phone(acted.player_id).action_ids, self.notebook.get(SessionOpened)
        ids[acted.action_id] = opened.game_number if opened else 0, acted.seq
        if len(ids) > self._limits.action_ids:
            del ids[next(iter(ids))]

    def _phone(self, player_id: str) -> PhoneState:
        if player_id not in self.phones:
            self.phones[player_id] = PhoneState()
        return self.phones[player_id]

"""A group of people behind one join code, playing one game after another."""

from functools import partial

from msgspec.structs import replace

from wage.engine import Game
from wage.engine.inputs import Anchor, Input, Pause, Tick
from wage.engine.state.notices import Alert, Notice
from wage.engine.state.world import Player
from wage.journal import Recorder, Revision, Store
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.refusals import node_lost, storage_unavailable
from wage.server.protocol.sender import Sender
from wage.server.session import teams
from wage.server.session.admission import Admission
from wage.server.session.alerts import Alerts
from wage.server.session.broadcast import Broadcaster
from wage.server.session.chat import Chat
from wage.server.session.credentials import Credentials
from wage.server.session.faults import FaultHandler
from wage.server.session.idle import IdleTimer
from wage.server.session.players import Players
from wage.server.session.recall import Recall
from wage.server.session.reconnect_wait import ReconnectWait
from wage.server.session.standings import record_result
from wage.server.session.views import Views
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.record_index import RecordIndex, erasure_of
from wage.server.storage.records import Lineup, NoticesSent, Record, Seated, SessionOpened, SessionSettings
from wage.server.storage.recovery import RecoveredSession


class Session:
    def __init__(self, opened: SessionOpened, store: Store, settings: Settings) -> None:
        """It has no game until `begin` or `resume`."""
        self.code = opened.code
        self.opened_at = opened.opened_at
        self.base_url = settings.public_url or opened.base_url
        self.settings = settings
        self.mishaps = FaultHandler(self)
        self.table = JournaledGame(self.code, store, settings, self.mishaps.storage_changed)
        self.keys = Credentials(self, opened)
        self.door = Admission(self)
        self.phones = Players(self)
        self.chat = Chat(self)
        self.alerts = Alerts(self)
        self.recall = Recall(self)
        self.reunion = ReconnectWait(self)
        self.lifetime = IdleTimer(self)
        self.views = Views(self)
        self.audience = Broadcaster(self)
        self.outbox = Outbox(self._commit, self.audience.post_updates, settings.limits.outbox)
        self._opened = opened
        self._store = store
        self.closed = False
        self.dropped = False
        """Another node has it now."""

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def notebook(self) -> RecordIndex:
        return self.table.notebook

    @property
    def house(self) -> SessionSettings:
        return self.notebook.get(SessionSettings) or SessionSettings()

    @property
    def join_url(self) -> str:
        return f"{self.base_url}/j/{self.code}#invite={self._opened.invite_key}"

    @property
    def was_tunnelled(self) -> bool:
        return self._opened.tunnelled

    @property
    def idle(self) -> bool:
        return self.lifetime.is_over

    def now_ms(self) -> int:
        return round(self.settings.calendar() * 1000)

    def people(self) -> list[Player]:
        return teams.people(self.game)

    def stir(self) -> None:
        """A person has done something, so the session is not idle."""
        self.lifetime.stir()

    def gm_url(self, token: str) -> str:
        return f"{self.base_url}/gm#code={self.code}&token={token}"

    def move_to(self, base_url: str) -> None:
        """A browser keeps a token by address, so the phones that joined at the old one cannot follow."""
        if base_url != self.base_url:
            self.base_url = base_url
            self.audience.refresh_consoles()
            if self.people():
                advice = (
                    "The address has changed. To bring a player back, open their name and press New phone."
                )
                self.audience.warn_gm(Refusal(RefusalCode.NEW_ADDRESS, advice))

    def begin(self, recorder: Recorder, *notes: Record) -> None:
        """Move on to this game, which already has its venue and everyone in it."""
        self._check_open()
        table, phones = self.table, self.phones
        opened = replace(
            self._opened,
            game_number=table.game_number + 1,
            seats_given=phones.seats_given,
            began_at=self.now_ms(),
        )
        table.begin(recorder, opened, *map(phones.as_noted, self.notebook.all(Seated)), *notes)
        self.erase(Lineup)
        self.stir()
        self.outbox.post(self.audience.clear_log)
        notices = self.game.drain()
        phones.locate_everyone(recent_only=True)
        # Clients forget the last game when they get the new setup, so it must come before what this one says.
        self.audience.refresh(*self.audience)
        self.audience.post_updates(all_at_once=True)
        self.tell(*notices)

    def resume(self, rebuilt: RecoveredSession, *, was_cut_off: bool) -> None:
        """Go on from what was stored."""
        self.table.resume(rebuilt, self.now_ms())
        self.lifetime.resume(was_cut_off=was_cut_off)
        self.phones.resume(rebuilt.memory)
        self.audience.resume_log(rebuilt.memory.log)
        self.door.forget_the_unreachable()
        self.reunion.begin()

    def submit(self, *inputs: Input) -> int:
        """Apply all of the inputs and return the last one's `seq`, or raise a `Refusal` and change nothing.

        This alone starts no commit: a fix that nobody hears of waits for the next tick's.
        """
        self._check_open()
        result = self.game.world.result
        self.table.apply(*inputs)
        seq = self.table.seq
        self._follow_up(None if isinstance(inputs[-1], Tick) else seq, result)
        if any(isinstance(input, Anchor) for input in inputs):
            self.phones.locate_everyone()
        return seq

    def revise(self, revision: Revision) -> None:
        """Make an undo or a redo, or raise a `Refusal`. A game that it reopens is left paused."""
        self._check_open()
        result = self.game.world.result
        self.table.recorder.revise(revision, self.table.at_ms)
        self._follow_up(self.table.seq, result)
        if result and self.game.running:
            self.table.apply(Pause())
            self._follow_up(self.table.seq, None)

    def tell(self, *notices: Notice) -> None:
        """Say something in the server's own voice."""
        if notices and self.table.writable:
            self.table.record(NoticesSent.of(notices))
        self.outbox.post(partial(self.audience.tell, list(notices), None))

    def note(self, *notes: Record) -> None:
        """Remember these, or raise a `Refusal`. To complete a change that is under way, use the table."""
        self._check_open()
        for note in notes:
            self.table.note(note)

    def erase(self, kind: type[Record], key: str = "") -> None:
        if note := self.notebook.get(kind, key):
            self.table.note(erasure_of(note))

    async def stored(self) -> None:
        """Wait until all that has happened is in the journal. Raises a `Refusal` if it was lost instead."""
        is_stored = await self.outbox.stored()
        if self.dropped:
            raise node_lost()
        if not is_stored:
            raise storage_unavailable()

    def beat(self) -> None:
        """Once a second: tick if the game is running, and bring everyone up to date."""
        if self.outbox.full:
            return
        try:
            self.alerts.repeat()
            self.door.admit_if_open()
            if not self.reunion.holds_the_clock():
                self.phones.mark_the_silent()
                if self.game.running:
                    self.submit(Tick())
        except Refusal as refusal:
            if refusal.code == RefusalCode.GAME_FAULT:
                self.mishaps.pause_for_fault()
            elif refusal.code == RefusalCode.TOO_DEMANDING:
                self.mishaps.pause_for_overrun("its rules or its bots")
        if self.game.world.status != "paused":
            self.table.watch.beat()
        self.audience.refresh(*self.audience)

    async def close(self, goodbye: str | None) -> None:
        """Store what is left and take no more. With a goodbye, the clients are told not to come back."""
        self.closed = True
        if not self.table.writable:
            await self.outbox.stored()  # One more try, for an SOS that is yet to be stored.
        await self.outbox.stored()
        await self.table.close(for_good=goodbye is not None or self.dropped)
        if goodbye:
            for line in self._lines():
                line.say_goodbye("session_closed", goodbye)

    def drop(self) -> None:
        """Store and say nothing more. With no goodbye the clients come back, and are led to the new owner."""
        self.closed = self.dropped = True
        for line in self._lines():
            line.close()

    async def _commit(self) -> bool:
        is_stored = self.dropped or await self.table.commit()
        # Even with nothing to store, a node that has been frozen must not show an old game as the live one.
        if not await self._store.is_ours(self.code):
            self.drop()
        return is_stored

    def _lines(self) -> list[Sender]:
        return [*(viewer.line for viewer in self.audience), *self.door.lines()]

    def _follow_up(self, cause: int | None, result_before: object) -> None:
        if notices := self.table.drain(cause):
            self.outbox.post(partial(self.audience.tell, notices, cause))
        for notice in notices:
            if isinstance(notice, Alert):
                self.alerts.noticed(notice)
        if self.game.world.result != result_before:
            record_result(self)
        if not self.game.running:
            self.reunion.call_off()

    def _check_open(self) -> None:
        if self.dropped:
            raise storage_unavailable()
        if self.closed:
            raise Refusal(RefusalCode.UNKNOWN_SESSION, "This session has closed.")
        if self.outbox.full or not self.table.writable:
            raise storage_unavailable()

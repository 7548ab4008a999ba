"""A group of people behind one join code, playing one game after another."""

from msgspec.structs import replace

from wage.engine import Game
from wage.engine.inputs import Anchor, Input
from wage.engine.state.world import Player
from wage.i18n import tr
from wage.journal import Recorder, Store
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol.refusals import node_lost, storage_unavailable
from wage.server.protocol.sender import Sender
from wage.server.push.sender import PushSender
from wage.server.session.control.catch_up import CatchUp
from wage.server.session.control.faults import FaultHandler
from wage.server.session.control.input_runner import InputRunner
from wage.server.session.control.late_inputs import LateInputs
from wage.server.session.control.late_queue import LateQueue
from wage.server.session.control.photos import Photos, photos_taken
from wage.server.session.control.players import Players
from wage.server.session.control.positions import Positions
from wage.server.session.control.provisional import ProvisionalResults
from wage.server.session.control.recall import Recall
from wage.server.session.control.roll_call import RollCall
from wage.server.session.control.starter import Starter
from wage.server.session.control.trackers import SessionTrackers
from wage.server.session.control.undo import Revisions
from wage.server.session.joining.admission import Admission
from wage.server.session.joining.player_tokens import PlayerTokens
from wage.server.session.messaging.alerts import Alerts
from wage.server.session.messaging.chat import Chat
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.messaging.reconnect_wait import ReconnectWait
from wage.server.session.push.hosts import HostPushes
from wage.server.session.push.players import PlayerPushes
from wage.server.session.push.queue import PushQueue
from wage.server.session.push.subscriptions import PushSubscriptions
from wage.server.session.state import teams
from wage.server.session.state.credentials import Credentials
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.links import Links
from wage.server.session.state.pictures import SessionPictures
from wage.server.session.state.seats import Seats
from wage.server.session.state.shared_links import SharedLinks
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.session.sync.broadcast import Broadcaster
from wage.server.session.sync.updates import Updates
from wage.server.session.sync.views import Views
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.record_index import RecordIndex
from wage.server.storage.records import Lineup, Record, Seated, SessionOpened
from wage.server.storage.recovery import RecoveredSession


class Session:
    """Builds a session's parts, and runs its life: each game's beginning, each tick, each commit, the close.

    A part is given only the parts that it uses, which are always made before it. None refers back to the
    session, so there is no reference cycle, and a session is freed as soon as it is unloaded.
    """

    def __init__(self, opened: SessionOpened, store: Store, settings: Settings, push: PushSender) -> None:
        """It has no game until `begin` or `resume`."""
        self.code = opened.code
        self.opened_at = opened.opened_at
        self.host_id = opened.host_id
        self.settings = settings
        self._opened = opened
        self._store = store
        self._push = push
        limits = settings.limits

        # State
        self.links = links = Links(opened.code, settings.public_url or opened.base_url, opened.invite_key)
        self.journal = journal = JournaledGame(opened.code, store, settings)
        self.outbox = outbox = Outbox(self._before_commit, self._commit, limits.outbox)
        self.writer = writer = RecordWriter(journal, outbox)
        self.credentials = Credentials(journal, opened)
        self.idle = idle = IdleTimer(journal, writer, settings)
        self.seats = seats = Seats(journal, settings)
        self.subscribers = subscribers = Subscribers(outbox)
        self.shared_links = SharedLinks(journal, writer, subscribers)
        self.pictures = SessionPictures(opened.code, store, writer, limits)

        # Push
        self.push_subscriptions = subscriptions = PushSubscriptions(journal, writer, settings)
        self.push_queue = pushes = PushQueue(opened.code, subscriptions, subscribers, push, settings)
        self.host_pushes = to_hosts = HostPushes(journal, subscriptions, pushes, settings)
        self._player_pushes = to_players = PlayerPushes(journal, subscriptions, pushes)

        # Messaging
        self.notifier = notifier = Notifier(journal, outbox, seats, subscribers, to_players, limits)
        self.chat = chat = Chat(
            journal, writer, outbox, seats, subscribers, notifier, to_hosts, to_players, settings
        )
        self.alerts = alerts = Alerts(
            journal, writer, outbox, seats, subscribers, notifier, to_hosts, settings
        )
        self.reconnect_wait = wait = ReconnectWait(journal, seats, subscribers, notifier, settings)

        # Control
        self.provisional = provisional = ProvisionalResults(journal, writer, seats, subscribers, notifier)
        self.runner = runner = InputRunner(
            journal, writer, outbox, notifier, alerts, wait, provisional, idle, settings
        )
        self.faults = faults = FaultHandler(journal, outbox, runner, seats, subscribers, notifier)
        self.positions = positions = Positions(journal, runner, seats, idle, settings)
        self.roll_call = roll_call = RollCall(journal, writer, seats, settings)
        players = Players(
            journal, writer, outbox, runner, seats, positions, roll_call, provisional, subscribers, limits
        )
        self.players = players
        catch_up = CatchUp(journal, runner, seats, faults, notifier, settings)
        self.late_queue = queue = LateQueue(writer, runner, catch_up, limits)
        self.late_inputs = LateInputs(
            journal, outbox, queue, positions, players, provisional, subscribers, settings
        )
        self.photos = Photos(journal, runner, queue, self.pictures, subscribers, limits)
        self.revisions = Revisions(journal)
        recall = Recall(
            journal, writer, outbox, runner, seats, positions, roll_call, notifier, to_players, settings
        )
        self.trackers = SessionTrackers(
            journal, writer, seats, positions, self.late_inputs, subscribers, links, settings
        )
        self.recall = recall
        self.starter = Starter(journal, writer, recall, notifier, idle, settings)

        # Sync
        views = Views(
            journal, seats, subscribers, recall, roll_call, alerts, wait, faults, links, idle, settings
        )
        self.views = views
        updates = Updates(journal, views, chat, alerts, links)
        self.broadcaster = Broadcaster(journal, outbox, subscribers, views, updates, notifier, faults)

        # Joining
        self.player_tokens = PlayerTokens(journal, writer, outbox, seats, subscribers, idle, settings)
        self.admission = Admission(
            journal,
            writer,
            outbox,
            players,
            subscribers,
            self.broadcaster,
            self.credentials,
            idle,
            faults,
            limits,
            settings.clock,
            settings.now_ms,
        )

    @property
    def game(self) -> Game:
        """After an undo or a roll-back this is another object, so do not keep hold of it."""
        return self.journal.game

    @property
    def records(self) -> RecordIndex:
        return self.journal.records

    @property
    def was_tunnelled(self) -> bool:
        return self._opened.tunnelled

    @property
    def may_unload(self) -> bool:
        """Whether nothing is lost if it leaves memory. A game stays while its clock runs or is to start."""
        if not (self.idle.is_unused and self.journal.writable) or self._senders():
            return False
        if starts_at := self.journal.schedule.pending_start:
            return self.settings.now_ms() < starts_at
        return not self.game.running or self.reconnect_wait.is_open_ended

    def people(self) -> list[Player]:
        return teams.people(self.game)

    def submit(self, *inputs: Input) -> int:
        """As `InputRunner.submit`, for a command's inputs, which may move the game's frame."""
        seq = self.runner.submit(*inputs)
        if any(isinstance(input, Anchor) for input in inputs):
            self.positions.resubmit_all()
        return seq

    def move_to(self, base_url: str) -> None:
        """A browser keeps a token by address, so the phones that joined at the old one cannot follow."""
        if base_url != self.links.base_url:
            self.links.base_url = base_url
            self.subscribers.refresh_consoles()
            if self.people():
                advice = tr(
                    "The address has changed. To bring a player back, open their name and press New phone."
                )
                self.notifier.warn_host(Refusal(RefusalCode.NEW_ADDRESS, advice))

    def begin(self, recorder: Recorder, *records: Record) -> None:
        """Move on to this game, which already has its venue and everyone in it."""
        self.writer.check_open()
        opened = replace(
            self._opened,
            game_number=self.journal.game_number + 1,
            seats_given=self.seats.given,
            began_at=self.settings.now_ms(),
        )
        if last_number := self.journal.game_number:
            records = (
                *records,
                *photos_taken(self.game, last_number),
                *self.provisional.closed_for_next_game(),
            )
        self.journal.begin(recorder, opened, *map(self.seats.updated, self.records.all(Seated)), *records)
        self.journal.erase(Lineup)
        self.idle.mark_active()
        self.outbox.post(self.notifier.clear_log)
        notices = self.game.drain(translatable=True)
        self.positions.resubmit_all(recent_only=True)
        # Clients forget the last game when they get the new setup, so it must come before this one's notices.
        self.subscribers.refresh_all()
        self.broadcaster.post_updates(all_at_once=True)
        self.notifier.announce(*notices)

    def resume(self, recovered: RecoveredSession, *, after_outage: bool) -> None:
        """Go on from what was stored."""
        self.journal.resume(recovered, self.settings.now_ms())
        self.idle.resume(after_outage=after_outage)
        self.seats.restore(recovered.state)
        self.trackers.restore()
        self.notifier.restore_log(recovered.state.log)
        self.admission.drop_applicants_without_join_id()
        self.reconnect_wait.begin()
        self.late_queue.start()
        if self.push_subscriptions.all():
            self._push.load_key_early()

    def tick(self) -> None:
        """Once a second: tick the game if it is running, and bring everyone up to date."""
        self.revisions.forget_unused()
        self.host_pushes.tick()
        self._player_pushes.tick()
        self.push_queue.tick()
        if self.outbox.full:
            return
        try:
            self.late_queue.start()
            self.alerts.repeat()
            self.trackers.poll()
            self.provisional.forget_finished()
            self.roll_call.mark_arrivals()
            self.recall.keep_paused()
            self.admission.admit_if_open()
            if not (self.starter.start_if_due() or self.reconnect_wait.poll()):
                self.positions.mark_silent_phones_stale()
                if self.game.running:
                    self.runner.tick()
        except Refusal as refusal:
            self.faults.pause_for_failed_tick(refusal)
        if self.game.world.status != "paused":
            self.journal.watchdog.refill()
        self.subscribers.refresh_all()

    async def stored(self, *, urgent: bool = False) -> None:
        """Wait until all that has happened is in the journal. Raises a `Refusal` if it was lost instead.

        What is `urgent` survives a failed write, so then the clients are only told again.
        """
        is_stored = await self.outbox.stored()
        if self.writer.dropped:
            raise node_lost()
        if not is_stored and urgent:
            self.subscribers.refresh_all()
            await self.outbox.stored()
        elif not is_stored:
            raise storage_unavailable()

    async def close(self, goodbye: str | None) -> None:
        """Store what is left and take no more. With a goodbye, the clients are told not to reconnect."""
        self.writer.closed = True
        self.journal.stop_waiting()
        self.late_queue.clear()
        self.push_queue.close()
        if not self.journal.writable:
            await self.outbox.stored()  # One more try, for an SOS that is yet to be stored.
        await self.outbox.stored()
        await self.pictures.wait_for_changes()
        await self.journal.close(for_good=goodbye is not None or self.writer.dropped)
        if goodbye:
            for sender in self._senders():
                sender.say_goodbye("session_closed", goodbye)

    def drop(self) -> None:
        """Store and send nothing more. The clients get no goodbye, so they reconnect to the new owner."""
        self.writer.closed = self.writer.dropped = True
        self.late_queue.clear()
        self.push_queue.close()
        for sender in self._senders():
            sender.close()

    def _before_commit(self) -> None:
        self.broadcaster.post_updates()

    async def _commit(self) -> bool:
        was_writable = self.journal.writable
        is_stored = self.writer.dropped or await self.journal.commit()
        if self.journal.writable != was_writable:
            self.faults.storage_changed(self.journal.failure)
        # Even with nothing to store, a node that has been frozen must not show an old game as the live one.
        if not await self._store.is_ours(self.code):
            self.drop()
        return is_stored

    def _senders(self) -> list[Sender]:
        return [*(subscriber.sender for subscriber in self.subscribers), *self.admission.senders()]

"""All that a player or the host may know: the engine's views, and what the session adds to them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from wage.engine import GM
from wage.engine.views.split_view import SplitView
from wage.engine.wire.setup import GameRosterEntry
from wage.refusal import Refusal
from wage.server.common.keep_until import in_iso
from wage.server.common.watchdog import GcPaused, Overrun
from wage.server.protocol.host_table import with_table
from wage.server.protocol.refusals import too_demanding
from wage.server.protocol.split_delta import unsplit
from wage.server.protocol.views import (
    ClassListEntry,
    Evening,
    GmSetup,
    GmWorld,
    Group,
    RosterEntry,
    SessionRosterKeys,
    Setup,
    WithStart,
    World,
)
from wage.server.session.control.faults import FaultHandler
from wage.server.session.control.recall import Recall
from wage.server.session.control.roll_call import RollCall
from wage.server.session.control.standings import evening_of
from wage.server.session.messaging.alerts import Alerts
from wage.server.session.messaging.reconnect_wait import ReconnectWait
from wage.server.session.state import class_list
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.links import Links
from wage.server.session.state.seats import Seats
from wage.server.session.state.shared_links import listed_links
from wage.server.session.state.subscribers import Subscribers
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import (
    Applicant,
    Companions,
    GameFinished,
    Handover,
    LibraryEntry,
    PersonalLink,
    PhotoTaken,
    PushSubscription,
)
from wage.server.storage.unsaved_venue import has_unsaved_venue

T = TypeVar("T")


@dataclass(eq=False)
class Views:
    _journal: JournaledGame
    _seats: Seats
    _subscribers: Subscribers
    _recall: Recall
    _roll_call: RollCall
    _alerts: Alerts
    _reconnect_wait: ReconnectWait
    _faults: FaultHandler
    _links: Links
    _idle: IdleTimer
    _settings: Settings

    def __post_init__(self) -> None:
        self._made_from: tuple[object, object] = None, None
        self._roster: list[RosterEntry] = []
        self._disguised_rosters: dict[int, tuple[object, list[RosterEntry]]] = {}
        """With secret teams: each of the engine's rosters by its `id()`, and what phones get of it."""
        self._evening: Evening | None = None
        self._class_list: list[ClassListEntry] = []
        self._version = object()
        self.is_recalled = False
        """As of the latest `version`."""
        self._overran: dict[bool, object] = {}

    def under_watchdog(self, build: Callable[..., T], *arguments: object, as_player: bool) -> T:
        """Call `build`, or raise a `Refusal` if it takes too long.

        After that, views of the same kind are refused at once until the game moves on.
        """
        if self._overran and self._overran.get(as_player) == self._moment():
            raise too_demanding()
        with GcPaused():
            try:
                with self._journal.watchdog.watching(routine=as_player, view=True):
                    return build(*arguments)
            except Overrun:
                pass
        self._faults.pause_for_overrun(f"what {'phones' if as_player else 'consoles'} are shown")
        self._overran[as_player] = self._moment()
        raise too_demanding()

    def version(self) -> object:
        """The same object until the roster, the standings or the session's settings change."""
        self._refresh_shared()
        return self._version

    def now_ms(self) -> int:
        return self._settings.now_ms()

    def player_setup(self, player_id: str) -> Setup:
        setup = self._journal.game.setup(player_id, translatable=True)
        starts_at = in_iso(self._journal.schedule.pending_start)
        start: WithStart = {"startsAt": starts_at} if starts_at else {}
        return {
            **setup,
            **start,
            "name": self._journal.game_name,
            "code": self._links.code,
            "gameNumber": self._journal.game_number,
            "teamChoice": setup["teamChoice"] and self._journal.session_settings.team_choice,
        }

    def host_setup(self) -> GmSetup:
        entry = self._journal.records.get(LibraryEntry)
        return {
            **self._journal.game.setup(GM, translatable=True),
            "name": self._journal.game_name,
            "saved": {"id": entry.id, "revision": entry.revision} if entry else None,
            "unsavedVenue": has_unsaved_venue(self._journal),
            "code": self._links.code,
            "gameNumber": self._journal.game_number,
            "joinUrl": self._links.join,
        }

    def player_snapshot(self, player_id: str) -> World:
        game, recall = self._journal.game, self._recall
        return {
            **recall.for_player(game.view(player_id, translatable=True)),
            **game.displays(player_id, forgiving=True, translatable=True),
            **recall.snapshot_keys(),
        }

    def split_snapshot(self, player_id: str) -> SplitView:
        game = self._journal.game
        if self.is_recalled:
            return unsplit(self.player_snapshot(player_id))
        view = game.split_view(player_id)
        if displays := game.displays(player_id, forgiving=True, translatable=True):
            return view._replace(own={**view.own, **displays})
        return view

    def split_host_snapshot(self) -> SplitView:
        now_ms = max(self._journal.at_ms, self._journal.game.world.at_ms)
        return unsplit(with_table(self.host_snapshot(short=True), now_ms))

    def host_snapshot(self, *, short: bool = False) -> GmWorld:
        """It is never refused: if the ruleset's part of it takes too long, that part is left out."""
        game, timeline, at_ms = self._journal.game, self._journal.recorder.timeline, self._journal.at_ms
        build = game.short_gm_view if short else lambda at_ms: game.view(GM, at_ms, translatable=True)
        try:
            view, displays = self.under_watchdog(
                lambda: (build(at_ms), game.displays(GM, forgiving=True, translatable=True)), as_player=False
            )
        except Refusal:
            view, displays = self._journal.game.plain_view(at_ms), {}
        return {
            **self._recall.for_console(view),
            **displays,
            "undone": sorted(timeline.undone),
            "skipped": sorted(timeline.skipped),
            **self._recall.snapshot_keys(),
        }

    def roster(self, player_id: str | None) -> list[RosterEntry]:
        """For a player, or with None for the host."""
        self._refresh_shared()
        if player_id:
            known = self._journal.game.roster(player_id)
            if known is self._made_from[0]:
                return self._roster
            if id(known) not in self._disguised_rosters:
                self._disguised_rosters[id(known)] = known, self._with_companions(known)
            return self._disguised_rosters[id(known)][1]
        return [
            entry if entry["isBot"] else {**entry, **self._phone_of(entry["id"])} for entry in self._roster
        ]

    def evening(self) -> Evening | None:
        self._refresh_shared()
        return self._evening

    def group(self) -> Group:
        """The session's settings, who is waiting and who is accounted for, for the consoles alone."""
        chosen, settings = self._journal.session_settings, self._settings
        group: Group = {
            "admission": self._journal.admission_mode,
            "admissionIsSet": chosen.admission is not None,
            "teamChoice": chosen.team_choice,
            "waiting": [
                {"id": one.id, "name": one.name, "companions": one.companions}
                for one in self._journal.records.all(Applicant)
            ],
            "keepUntil": in_iso(chosen.keep_until),
            "keeping": {
                "journal": settings.journaled,
                "keepDays": settings.finished_days,
                "idleMinutes": settings.limits.idle_seconds / 60,
            },
            "maxKeepDays": settings.limits.keep_days,
            "keptUntil": in_iso(self._idle.kept_until),
            "waitingForPhones": self._reconnect_wait.progress(),
            "canSave": self._journal.writable,
            "beingHelped": self._alerts.being_helped(),
            "back": self._roll_call.back(),
            "departed": self._roll_call.departed(),
        }
        self._refresh_shared()
        if self._idle.is_long_game and self._journal.game.world.status != "ended":
            group["resultsDays"] = settings.limits.unattended_days
        elif self._idle.is_kept_for_game:
            group["unattendedDays"] = settings.limits.unattended_days
        if (schedule := self._journal.schedule).opens_at or schedule.starts_at:
            opens_at, starts_at = in_iso(schedule.opens_at), in_iso(schedule.starts_at)
            group["schedule"] = {"opensAt": opens_at, "startsAt": starts_at, "failure": schedule.failure}
        if self._class_list:
            group["classList"] = self._class_list
        if photos := len(self._journal.records.all(PhotoTaken)) + len(self._journal.game.world.photos):
            group["photos"] = photos
        subscriptions = self._journal.records.all(PushSubscription) if settings.push else []
        if devices := [one for one in subscriptions if one.is_host]:
            group["hostDevices"] = [{"id": one.id, "failing": one.failing} for one in devices]
        if links := listed_links(self._journal.records, self._subscribers):
            group["links"] = links
        return group

    def _moment(self) -> object:
        world = self._journal.game.world
        return self._journal.game_number, world.tick, world.status, self._journal.game.roster()

    def _phone_of(self, player_id: str) -> SessionRosterKeys:
        seat = self._seats.get(player_id)
        keys: SessionRosterKeys = {"online": self._subscribers.is_online(player_id)}
        if seat and seat.gps_stopped and keys["online"]:
            keys["gpsStopped"] = True
        if seat and seat.tracker and seat.tracker.status:
            keys["tracker"] = seat.tracker.status
        if (phone := self._subscribers.phones.get(player_id)) and phone.screen_may_lock:
            keys["screenMayLock"] = True
        if handover := self._journal.records.get(Handover, player_id):
            keys["handoverId"] = handover.id
        if self._journal.records.get(PersonalLink, player_id):
            keys["hasPersonalLink"] = True
        return keys

    def _with_companions(self, entries: list[GameRosterEntry]) -> list[RosterEntry]:
        sharing: dict[str, SessionRosterKeys] = {
            record.player_id: {"companions": record.names} for record in self._journal.records.all(Companions)
        }
        nothing: SessionRosterKeys = {}
        return [{**entry, **sharing.get(entry["id"], nothing)} for entry in entries]

    def _refresh_shared(self) -> None:
        """The roster and the standings stay the same objects until they change, so comparing is quick."""
        entries, records = self._journal.game.roster(), self._journal.records
        if self._made_from[0] is entries and self._made_from[1] is records.version:
            return
        self._made_from, self._version = (entries, records.version), object()
        self.is_recalled = self._recall.meeting is not None
        self._disguised_rosters = {}
        if (roster := self._with_companions(entries)) != self._roster:
            self._roster = roster
        self._class_list = class_list.entries(self._journal.game, records)
        games = records.all(GameFinished)
        evening = evening_of(games, {entry["id"]: entry["name"] for entry in entries}) if games else None
        if evening != self._evening:
            self._evening = evening

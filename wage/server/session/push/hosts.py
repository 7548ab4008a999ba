"""What is pushed to the hosts: an SOS until it is answered, other alerts, and players' messages."""

from dataclasses import dataclass
from functools import partial

from wage.i18n import joined, tr, trn
from wage.refusal import Refusal, RefusalCode
from wage.server.session.push import topics
from wage.server.session.push.queue import PushQueue, Words
from wage.server.session.push.subscriptions import PushSubscriptions
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import AlertRaised, Departed, RollCallMark

REMINDER_SECONDS = 30
MAX_REMINDERS = 20
MAX_NAMED = 3


@dataclass(eq=False)
class HostPushes:
    _journal: JournaledGame
    _subscriptions: PushSubscriptions
    _queue: PushQueue
    _settings: Settings

    def __post_init__(self) -> None:
        # A session that has just come back sends a reminder at once, as a crash may have lost the push.
        self._reminders_left = MAX_REMINDERS
        self._remind_at = self._settings.clock()
        self._told: set[tuple[int, str]] = set()
        self._records_version: object = None

    def sos(self, *, is_repeated: bool) -> None:
        """A player who presses again before any answer prolongs the reminders, and adds no push."""
        self._reminders_left = MAX_REMINDERS
        if not is_repeated:
            self._push_sos()

    def message(self, name: str, text: str) -> None:
        self._queue.add(self._subscriptions.of_hosts(), topics.CHAT, lambda: Words(name, text))

    def test(self, id: str, delay_seconds: float) -> None:
        if id not in self._subscriptions.of_hosts():
            raise Refusal(RefusalCode.NOT_SUBSCRIBED, tr("Turn notifications on for this device first."))
        words = Words(
            tr("This is a test"),
            tr("An SOS in {code} would reach this device like this.", code=self._journal.code),
        )
        self._queue.add([id], topics.TEST, lambda: words, delay_seconds)

    def tick(self) -> None:
        if not (ids := self._subscriptions.of_hosts()):
            return
        if self._reminders_left and self._settings.clock() >= self._remind_at:
            self._reminders_left = self._reminders_left - 1 if _sos_words(self._journal) else 0
            self._push_sos()
        if self._records_version is not (version := self._journal.records.version):
            alerts = set(_open_alerts(self._journal))
            if alerts - self._told:
                self._queue.add(ids, topics.ALERTS, partial(_alert_words, self._journal))
            self._told, self._records_version = alerts, version

    def _push_sos(self) -> None:
        if ids := self._subscriptions.of_hosts():
            self._remind_at = self._settings.clock() + REMINDER_SECONDS
            self._queue.add(ids, topics.SOS, partial(_sos_words, self._journal))


def _sos_words(journal: JournaledGame) -> Words | None:
    calls = [one for one in journal.records.all(AlertRaised) if one.kind == "sos" and not one.acked]
    if not calls:
        return None
    names = [one.name for one in sorted(calls, key=lambda one: -one.raised_at)]
    return Words(
        tr("SOS from {players}", players=_listed(names, ", ")),
        tr("Tap to see where, and to answer. Game {code}.", code=journal.code),
    )


def _alert_words(journal: JournaledGame) -> Words | None:
    if not (alerts := _open_alerts(journal)):
        return None
    texts = [alerts[key] for key in sorted(alerts, reverse=True)]
    if len(texts) == 1:
        return Words(texts[0], tr("Tap to open game {code}.", code=journal.code))
    return Words(
        trn("{count} alert in {code}", "{count} alerts in {code}", len(texts), code=journal.code),
        _listed(texts, "; "),
    )


def _open_alerts(journal: JournaledGame) -> dict[tuple[int, str], str]:
    """The text of each alert but an SOS that a host has yet to deal with, by its time and id."""
    records = journal.records
    alerts = {
        (one.raised_at, one.id): _alert_text(one)
        for one in records.all(AlertRaised)
        if one.kind != "sos" and not (one.acked or one.resolved)
    }
    for one in records.all(Departed):
        if one.unexpected and not ((mark := records.get(RollCallMark, one.player_id)) and mark.is_back):
            alerts[one.left_at, one.player_id] = tr("{player} left the game while still out", player=one.name)
    if (schedule := journal.schedule).failure:
        alerts[schedule.starts_at or 0, "start"] = tr(
            "The game did not start. {cause}", cause=schedule.failure
        )
    return alerts


def _alert_text(alert: AlertRaised) -> str:
    if alert.kind == "stale":
        return tr("{player} has sent no position for a while", player=alert.name)
    if alert.kind == "out_of_area":
        return tr("{player} has left the area", player=alert.name)
    return tr("{player}'s position jumped", player=alert.name)


def _listed(texts: list[str], separator: str) -> str:
    first, more = joined(texts[:MAX_NAMED], separator), len(texts) - MAX_NAMED
    return trn("{list} and {count} more", "{list} and {count} more", more, list=first) if more > 0 else first

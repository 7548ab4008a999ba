"""Starting a game, at the host's word or at a set time."""

from dataclasses import dataclass

from msgspec.structs import replace

from wage.engine import inputs
from wage.i18n import joined, tr
from wage.i18n.dates import weekday_name
from wage.refusal import Refusal, RefusalCode
from wage.server.session.control.local_time import local_now
from wage.server.session.control.recall import Recall
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.state import teams
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import Lineup, Schedule

MAX_LATE_MS = 10 * 60_000
"""After this, people who gathered for a live game have given up, so it does not start by itself."""


@dataclass(eq=False)
class Starter:
    _journal: JournaledGame
    _writer: RecordWriter
    _recall: Recall
    _notifier: Notifier
    _idle: IdleTimer
    _settings: Settings

    def start(self) -> None:
        """Leave the lobby, or raise a `Refusal`."""
        journal = self._journal
        lineup = Lineup({person.id: person.team_id for person in teams.people(journal.game)})
        self._recall.start_or_resume(inputs.Start())
        journal.erase(Schedule)
        if journal.game.world.teams:
            journal.write(lineup)
        if journal.game.ruleset.reads_local_time:
            now = local_now(journal, self._settings.now_ms())
            self._notifier.log(
                tr(
                    "The game's time of day is {weekday} {time} ({time_zone})",
                    weekday=weekday_name(now),
                    time=f"{now:%H:%M}",
                    time_zone=str(now.tzinfo),
                )
            )

    def start_if_due(self) -> bool:
        """Once a tick. Returns whether the game started. While the store is failing, the start waits."""
        schedule = self._journal.records.get(Schedule)
        if not (schedule and schedule.pending_start and self._writer.is_open):
            return False
        if (late_ms := self._settings.now_ms() - schedule.pending_start) < 0:
            return False
        self._idle.mark_active()
        try:
            self._check_unattended_start(late_ms)
            self.start()
        except Refusal as refusal:
            reasons = [problem["message"] for problem in refusal.translatable_details.get("problems", ())]
            failure = joined(reasons) or refusal.translatable_message
            self._journal.write(replace(schedule, failure=failure))
            self._notifier.log(tr("The game did not start at its set time. {cause}", cause=failure))
            return False
        return True

    def _check_unattended_start(self, late_ms: int) -> None:
        if self._recall.meeting:  # A start would end the recall.
            raise Refusal(RefusalCode.NOT_READY, tr("Everyone was being called back."))
        if late_ms > MAX_LATE_MS and not self._journal.game.expects_silence:
            raise Refusal(RefusalCode.NOT_READY, tr("The server was off, asleep or unable to save."))

"""The results of a game with punches: a row for each run, and a split for each checkpoint."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from wage.engine.inspector import Inspector
from wage.engine.outcome import Standing
from wage.engine.state.layout import Zone
from wage.engine.state.runs import Run
from wage.engine.state.scalars import normalize_number
from wage.engine.state.world import TICK_MS
from wage.results.models import CourseResults, RunResult, RunStatus, Split
from wage.results.tally import Tally
from wage.results.times import iso_time

_STATUS_ORDER = ("finished", "outOfTime", "running", "missingPunch", "didNotFinish", "didNotStart")


def course_results(history: Tally, standings: Mapping[str, Standing]) -> CourseResults | None:
    """None for a game without punches."""
    if not Inspector(history.game).has_punches:
        return None
    table = _Table(history)
    rows = [row for id in table.runners for row in table.rows_of(id, standings.get(id))]
    rows.sort(key=lambda row: (not row.counts, row.rank is None, row.rank, _STATUS_ORDER.index(row.status)))
    return CourseResults("line" if table.is_line else "score", [zone.name for zone in table.zones], rows)


class _Table:
    def __init__(self, history: Tally) -> None:
        self._history, self._world = history, history.game.world
        inspector, scoring = Inspector(history.game), history.game.spec.scoring
        self.is_line = scoring is not None and scoring.format == "time"
        self._must_finish = self.is_line or bool(inspector.course_zones("finish"))
        self.zones = self._checkpoints(inspector)
        self._runs = defaultdict[str, list[Run]](list)
        for run in self._world.runs:
            self._runs[run.runner_id].append(run)
        self.runners = self._runners()
        """By id, the name and the members of each team or player."""

    def rows_of(self, id: str, standing: Standing | None) -> Iterator[RunResult]:
        name, members = self.runners[id]
        unstarted = RunResult(
            id=id,
            name=name,
            members=members,
            number=None,
            counts=True,
            status="didNotStart",
            rank=None,
            score=None,
            penalty=0,
            started_at=None,
            finished_at=None,
            time_ms=None,
            splits=[None] * len(self.zones),
        )
        # Walking through the start opens a run. With no punch it is not worth a row beside a real one.
        runs = [run for run in self._runs[id] if run.punches or run.is_complete] or self._runs[id][-1:]
        rows = [self._row(run, unstarted) for run in runs] or [unstarted]
        best = min((row for row in rows if row.status == "finished"), key=self._merit, default=rows[-1])
        best.counts = True
        if standing:  # It includes the host's corrections.
            best.score, best.rank = standing.score, None if standing.standing == "left" else standing.rank
        yield from rows

    def _checkpoints(self, inspector: Inspector) -> list[Zone]:
        """The controls, and any other zone that was punched. Only a line course repeats a control."""
        punched = {punch.zone_id for run in self._world.runs for punch in run.punches}
        ends = {zone.id for role in ("start", "finish") for zone in inspector.course_zones(role)}
        wanted, names = punched - ends, set()
        for zone in inspector.course_zones("control"):
            if self.is_line or zone.name not in names or zone.spec.state.get("points") != 0:
                wanted.add(zone.id)
            names.add(zone.name)
        return [zone for zone in inspector.zones.values() if zone.id in wanted]

    def _runners(self) -> dict[str, tuple[str, list[str]]]:
        """Those who ran, and those like them who did not: the teams that have members, or else the people."""
        history, world = self._history, self._world
        by_team = any(run.team_id for run in world.runs) if world.runs else bool(world.teams)
        members, runners = defaultdict[str | None, list[str]](list), {}
        for id, one in history.participants.items():
            companions = history.companions.get(id, [])
            members[one.team_id] += [one.player.name, *companions]
            if id in self._runs or not (by_team or one.player.is_bot):
                runners[id] = one.player.name, companions
        for id, team in world.teams.items():
            if id in self._runs or (by_team and id in members):
                runners[id] = team.name, members[id]
        return runners

    def _row(self, run: Run, unstarted: RunResult) -> RunResult:
        splits = self._splits(run)
        status, end_ms = self._status(run, is_whole=all(splits))
        time_ms = None if end_ms is None else end_ms - run.start_ms
        score: float | None = None
        if self.is_line:
            score = time_ms if status == "finished" else None
        elif status in ("finished", "outOfTime", "running"):
            score = normalize_number(run.points - run.penalty)
        return replace(
            unstarted,
            number=run.number,
            counts=False,
            status=status,
            score=score,
            penalty=run.penalty,
            started_at=self._date(run.start_ms),
            finished_at=None if end_ms is None or status == "running" else self._date(end_ms),
            time_ms=time_ms,
            splits=splits,
        )

    def _status(self, run: Run, *, is_whole: bool) -> tuple[RunStatus, int | None]:
        """With the game time at which the run's clock is read."""
        now_ms, runner = self._world.elapsed_ms, self._history.participants.get(run.player_id or "")
        if run.is_complete:
            return "missingPunch" if self.is_line and not is_whole else "finished", run.finish_ms
        if (
            run.is_open
            and self._world.status != "ended"
            and not (runner and runner.player.standing == "left")
        ):
            return "running", now_ms
        if not self._must_finish:
            return "outOfTime", run.start_ms + run.elapsed_ms(now_ms)
        at_finish_ms = self._history.finish_visits.get(run.key, 0)
        if self.is_line and not is_whole and at_finish_ms > run.last_punch_ms:
            return "missingPunch", at_finish_ms
        return "didNotFinish", None

    def _splits(self, run: Run) -> list[Split | None]:
        """A zone that was punched again keeps its first time, and adds up the points."""
        found: dict[str, Split] = {}
        previous_ms = run.start_ms
        for punch in run.punches:
            split = Split(punch.at_ms - run.start_ms, punch.at_ms - previous_ms, 0)
            split = found.setdefault(punch.zone_id, split)
            split.points, previous_ms = normalize_number(split.points + punch.points), punch.at_ms
        return [found.get(zone.id) for zone in self.zones]

    def _merit(self, row: RunResult) -> tuple[float, int]:
        """Lower is better."""
        return 0 if self.is_line else -(row.score or 0), row.time_ms or 0

    def _date(self, game_ms: int) -> str | None:
        time_ms = self._history.time_of(game_ms // TICK_MS)
        return None if time_ms is None else iso_time(time_ms)

"""A course's results as an IOF XML 3.0 `ResultList`. The schema fixes the order of the elements."""

import math
from collections.abc import Sequence
from itertools import accumulate
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from wage.i18n import ENGLISH, tr, translate
from wage.results.models import CourseResults, Results, RunResult, RunStatus
from wage.typed_text import printable

_NAMESPACE = "http://www.orienteering.org/datastandard/3.0"
_STATUSES: dict[RunStatus, str] = {
    "finished": "OK",
    "outOfTime": "OK",
    "running": "Active",
    "missingPunch": "MissingPunch",
    "didNotFinish": "DidNotFinish",
    "didNotStart": "DidNotStart",
}


def as_iof(games: Sequence[tuple[Results, CourseResults]], language: str = ENGLISH) -> bytes:
    """A class for each game. Nobody may be in a class twice, so their other runs are in a second class."""
    is_over = all(results.status == "ended" and not results.provisional for results, _ in games)
    status = "Complete" if is_over else "Snapshot"
    root = Element("ResultList", xmlns=_NAMESPACE, iofVersion="3.0", creator="WAGE", status=status)
    first, event = games[0][0], SubElement(root, "Event")
    _add(event, "Name", first.name)
    if first.started_at:
        start, (date, time) = SubElement(event, "StartTime"), first.started_at.split("T")
        _add(start, "Date", date)
        _add(start, "Time", time)
    for results, course in games:
        name = f"{results.ordinal or results.game_number}. {results.name}" if games[1:] else results.name
        _add_class(root, name, results, course, [run for run in course.runs if run.counts])
        if others := [run for run in course.runs if not run.counts]:
            _add_class(
                root, translate(tr("{game}, other runs", game=name), language), results, course, others
            )
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def _add_class(
    root: Element, name: str, results: Results, course: CourseResults, runs: list[RunResult]
) -> None:
    found = SubElement(root, "ClassResult")
    _add(SubElement(found, "Class"), "Name", name)
    _add(SubElement(found, "Course"), "NumberOfControls", len(course.checkpoints))
    team_ids = {team["id"] for team in results.teams}
    best_ms = min((run.score or 0 for run in runs if _position(run)), default=0)
    for run in runs:
        person = SubElement(found, "PersonResult")
        # IOF's teams are relays, so a team that goes round together is written as one competitor.
        given, _, family = ("", "", run.name) if run.id in team_ids else run.name.rpartition(" ")
        names = SubElement(SubElement(person, "Person"), "Name")
        _add(names, "Family", family)
        _add(names, "Given", given)
        result = SubElement(person, "Result")
        _add_outcome(result, run, course, best_ms, is_over=results.status == "ended")
        _add_splits(result, run, course)


def _add_outcome(
    result: Element, run: RunResult, course: CourseResults, best_ms: float, *, is_over: bool
) -> None:
    _add(result, "StartTime", run.started_at)
    _add(result, "FinishTime", run.finished_at)
    # On a line course the score is the time as the host may have corrected it.
    time_ms = run.score if course.kind == "line" and run.status == "finished" else run.time_ms
    if time_ms is not None and run.status != "running":
        _add(result, "Time", _seconds(time_ms))
        if course.kind == "line" and _position(run):
            _add(result, "TimeBehind", _seconds(time_ms - best_ms))
    _add(result, "Position", _position(run))
    _add(
        result, "Status", "Inactive" if run.status == "didNotStart" and not is_over else _STATUSES[run.status]
    )
    if course.kind == "score":
        _add(result, "Score", run.score, type="Score")
        _add(result, "Score", run.penalty or None, type="Penalty")


def _add_splits(result: Element, run: RunResult, course: CourseResults) -> None:
    """A line course lists every control. On a score course, the runner's course is the controls they took."""
    visits = list(zip(course.checkpoints, run.splits, strict=True))
    if course.kind == "score":
        visits = sorted((visit for visit in visits if visit[1]), key=lambda v: v[1].at_ms if v[1] else 0)
    # A control that the host accepted afterwards is timed after later ones. IOF allows a split with no time.
    times = [split.at_ms if split else math.inf for _, split in visits]
    earliest_from_here = reversed(list(accumulate(reversed(times), min)))
    for (name, split), earliest_ms in zip(visits, earliest_from_here, strict=True):
        element = SubElement(result, "SplitTime", {} if split else {"status": "Missing"})
        _add(element, "ControlCode", name)
        if split and split.at_ms == earliest_ms:
            _add(element, "Time", _seconds(split.at_ms))


def _position(run: RunResult) -> int | None:
    return run.rank if _STATUSES[run.status] == "OK" else None


def _seconds(ms: float) -> str:
    return f"{ms / 1000:.3f}".rstrip("0").removesuffix(".")


def _add(parent: Element, tag: str, value: object, **attributes: str) -> None:
    """Add an element, unless the value is None."""
    if value is not None:
        SubElement(parent, tag, attributes).text = printable(str(value))

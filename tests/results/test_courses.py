"""The results of games with punches: the table, its CSV, IOF XML, the board and a phone's own splits."""

import csv
import io
from xml.etree import ElementTree

import pytest

from tests.results.games import Course, Hunt, made, results
from wage.engine import inputs
from wage.engine.state.world import TeamEntry
from wage.results import ExportRequest, RecordedGame, export
from wage.results.exports import NoPunches

LINE = ["one", "two", "three", "four", "five", "six"]
IOF = "{http://www.orienteering.org/datastandard/3.0}"
# The order of `PersonRaceResult`'s children in the standard's schema, up to the last that WAGE writes.
RESULT_ORDER = (
    "BibNumber StartTime FinishTime Time TimeBehind Position Status Score OverallResult Course SplitTime"
)


@pytest.fixture(scope="module")
def line():
    course = Course("orienteering", ["Ann van Dijk", "<Bob & Co>", "Cy", "Di", "Ed", "Flo"])
    course.visit("p1", "start", *LINE, "finish")
    course.apply(inputs.Act("p1", "run_again"))
    course.tick()
    course.visit("p1", "start", *LINE, "finish", seconds=12)
    course.visit("p2", "start", *LINE, "finish", seconds=11)
    course.apply(inputs.Leave("p2"))
    course.visit("p3", "start", "one", "three", "finish")
    course.visit("p4", "start", "finish", "one")
    course.visit("p6", "start", "one")
    course.apply(inputs.Leave("p6"))
    course.tick()
    course.under_way, course.board = course.data, course.game.board()
    course.apply(inputs.End())
    return course


@pytest.fixture(scope="module")
def trail():
    teams = [
        TeamEntry("foxes", "=Red Foxes", "red"),
        TeamEntry("owls", "Owls", "blue"),
        TeamEntry("x", "X", "tan"),
    ]
    course = Course("quiz_trail", ["Ann", "Bob"], inputs.SetTeams(teams))
    course.answer("p1", "three")
    course.answer("p2", "two")
    course.answer("p1", "one")
    course.apply(inputs.End())
    return course


def summary(data):
    keys = ("name", "number", "counts", "status", "rank", "score", "timeMs")
    return [tuple(run[key] for key in keys) for run in results(data)["course"]["runs"]]


def iof(data, **more):
    root = ElementTree.fromstring(made(data, "iof", **more))
    assert (root.tag, root.get("iofVersion")) == (f"{IOF}ResultList", "3.0")
    for element in root.iter():
        element.tag = element.tag.removeprefix(IOF)
    for result in root.iter("Result"):
        tags = [child.tag for child in result]
        assert tags == sorted(tags, key=RESULT_ORDER.split().index)
    return root


def outcomes(class_result):
    fields = ("Person/Name/Family", "Result/Status", "Result/Time", "Result/TimeBehind", "Result/Position")
    return [tuple(map(person.findtext, fields)) for person in class_result.iter("PersonResult")]


def splits(person):
    return [
        (s.findtext("ControlCode"), s.findtext("Time") or s.get("status")) for s in person.iter("SplitTime")
    ]


def test_each_run_has_a_row_and_the_best_counts(line):
    assert summary(line.data) == [
        ("Ann van Dijk", 1, True, "finished", 1, 70_000, 70_000),
        ("<Bob & Co>", 1, True, "finished", 2, 77_000, 77_000),
        ("Cy", 1, True, "missingPunch", None, None, 30_000),
        ("Di", 1, True, "didNotFinish", None, None, None),
        ("Flo", 1, True, "didNotFinish", None, None, None),
        ("Ed", None, True, "didNotStart", None, None, None),
        ("Ann van Dijk", 2, False, "finished", None, 84_000, 84_000),
    ]


def test_a_line_course_as_iof_xml(line):
    root = iof(line.data)
    assert ([child.tag for child in root], root.get("status")) == (
        ["Event", *["ClassResult"] * 2],
        "Complete",
    )
    counted, others = root.iter("ClassResult")
    assert outcomes(counted) == [
        ("Dijk", "OK", "70", "0", "1"),
        ("Co>", "OK", "77", "7", "2"),
        ("Cy", "MissingPunch", "30", None, None),
        ("Di", "DidNotFinish", None, None, None),
        ("Flo", "DidNotFinish", None, None, None),
        ("Ed", "DidNotStart", None, None, None),
    ]
    assert outcomes(others) == [("Dijk", "OK", "84", None, None)]
    ann, _, cy, *_, ed = counted.iter("PersonResult")
    assert splits(ann) == [("31", "10"), ("32", "20"), ("33", "30"), ("34", "40"), ("32", "50"), ("35", "60")]
    assert [time for _, time in splits(cy)] == ["10", *["Missing"] * 5]
    assert [time for _, time in splits(ed)] == ["Missing"] * 6
    assert ann.findtext("Result/StartTime") < ann.findtext("Result/FinishTime")


def test_a_skipped_control_is_a_missing_punch_until_the_host_accepts_it():
    course = Course("orienteering", ["Ann"])
    course.visit("p1", "start", "one")
    course.apply(inputs.Act("p1", "skip"))
    course.visit("p1", *LINE[2:], "finish")
    person = iof(course.data).find("ClassResult/PersonResult")
    assert person.findtext("Result/Status") == "MissingPunch"
    assert [time for _, time in splits(person)] == ["10", "Missing", "20", "30", "40", "50"]

    course.tick(100)
    accepted = {"target": {"byId": "p1"}, "verb": "accept_skipped", "other": "two"}
    course.apply(inputs.Correct("interact", accepted))
    assert outcomes(iof(course.data)) == [("Ann", "OK", "60", "0", "1")]
    assert [time for _, time in splits(iof(course.data))] == ["10", None, "20", "30", "40", "50"]


def test_iof_xml_of_a_game_under_way_is_a_snapshot(line):
    root = iof(line.under_way)
    assert root.get("status") == "Snapshot"
    assert [row[:3] for row in outcomes(root.find("ClassResult"))[2:]] == [
        ("Cy", "Active", None),
        ("Di", "Active", None),
        ("Flo", "DidNotFinish", None),
        ("Ed", "Inactive", None),
    ]


def test_the_board_lists_the_finishers_and_then_those_still_out(line):
    rows = [(row["name"], row["score"], row.get("run", {}).get("isOpen")) for row in line.board["standings"]]
    assert rows == [
        ("Ann van Dijk", 70_000, False),
        ("<Bob & Co>", 77_000, False),
        ("Cy", None, True),
        ("Di", None, True),
        ("Ed", None, None),
        ("Flo", None, False),
    ]


def test_a_score_course_has_each_control_once_and_each_run_its_penalty():
    course = Course("orienteering", ["Ann", "Bob"], course="score", limitMs=60_000)
    course.visit("p1", "start", "four", "two", "finish", seconds=25)
    course.apply(inputs.Act("p1", "run_again"))
    course.tick()
    course.visit("p1", "start", "one", "finish")
    course.visit("p2", "start", "three")
    course.apply(inputs.End())
    assert results(course.data)["course"]["checkpoints"] == ["31", "32", "33", "34", "35"]
    assert summary(course.data) == [
        ("Ann", 1, True, "finished", 1, 30, 75_000),
        ("Bob", 1, True, "didNotFinish", None, None, None),
        ("Ann", 2, False, "finished", None, 10, 20_000),
    ]
    ann = iof(course.data).find("ClassResult/PersonResult")
    assert [(score.get("type"), score.text) for score in ann.iter("Score")] == [
        ("Score", "30"),
        ("Penalty", "10"),
    ]
    assert splits(ann) == [("34", "25"), ("32", "50")]


def test_a_trail_has_a_row_for_each_team_with_members_and_a_column_for_each_checkpoint(trail):
    foxes, owls = csv.DictReader(io.StringIO(made(trail.data, "splits").decode("utf-8-sig")))
    assert {heading: cell for heading, cell in foxes.items() if cell} == {
        "game": "1",
        "title": "Quiz Trail",
        "rank": "1",
        "name": "'=Red Foxes",
        "members": "Ann",
        "run": "1",
        "counts": "yes",
        "status": "outOfTime",
        "score": "30",
        "time": "0:00:30",
        "checkpoints": "2",
        "1. Trees": "0:00:30",
        "3. Sun": "0:00:10",
        "1. Trees leg": "0:00:20",
        "3. Sun leg": "0:00:10",
        "1. Trees points": "10",
        "3. Sun points": "20",
    }
    assert (owls["rank"], owls["2. Spiders points"]) == ("2", "10")
    assert outcomes(iof(trail.data)) == [
        ("=Red Foxes", "OK", "30", None, "1"),
        ("Owls", "OK", "30", None, "2"),
    ]


def test_a_phone_gets_its_own_splits_once_its_run_is_over(trail):
    assert trail.game.view("p2")["you"]["splits"] == [{"name": "Spiders", "atMs": 20_000, "points": 10}]
    course = Course("orienteering", ["Ann"])
    course.visit("p1", "start", *LINE)
    assert "splits" not in course.game.view("p1")["you"]
    course.visit("p1", "finish")
    assert len(course.game.view("p1")["you"]["splits"]) == 6


def test_anonymous_splits_have_no_name_or_date(line):
    root = iof(line.data, anonymous=True)
    assert root.find(".//StartTime") is None
    assert outcomes(root)[0] == ("1", "OK", "70", "0", "1")


def test_several_games_leave_out_those_without_punches(line, trail):
    games = [RecordedGame(game.data, number) for number, game in enumerate([line, Hunt().tick(), trail], 1)]
    root = ElementTree.fromstring(export(ExportRequest(games, "iof", several=True)).content)
    names = [name.text for name in root.iterfind(f"{IOF}ClassResult/{IOF}Class/{IOF}Name")]
    assert names == ["1. Orienteering", "1. Orienteering, other runs", "3. Quiz Trail"]
    text = export(ExportRequest(games, "splits", several=True)).content.decode("utf-8-sig")
    assert [row[:1] for row in csv.reader(io.StringIO(text))][7:11] == [["1"], [], ["game"], ["3"]]
    with pytest.raises(NoPunches):
        made(games[1].journal, "iof")

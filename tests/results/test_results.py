import csv
import io
import json
from xml.etree import ElementTree

import pytest
import shapely

from tests.i18n.small_catalogs import small_catalogs
from tests.results.games import Hunt, made, players, replay, results
from wage.engine.inputs import (
    Act,
    AddBots,
    Assign,
    Bench,
    End,
    Fix,
    Join,
    Leave,
    Move,
    Pause,
    Resume,
)
from wage.geo.gps_filter import FixFilter, GpsReading
from wage.journal import JournalError
from wage.lab.noise import Noise, Receiver
from wage.results.exports import ExportRequest, RecordedGame, export
from wage.results.odometer import Odometer
from wage.results.player_events import MAX_EVENTS

GPX = {"": "http://www.topografix.com/GPX/1/1"}


def walk(hunt, xs, y=0):
    for x in xs:
        hunt.apply(Move("p1", x, y))
        hunt.tick()


def test_results_give_the_standings_and_what_each_player_did():
    hunt = Hunt()
    hunt.poke("p2", "p1")
    walk(hunt, (3, 6, 9))
    hunt.apply(End())
    found = results(hunt.data)
    assert found["result"]["winners"] == ["p2"]
    assert [(s["name"], s["score"], s["rank"], s["won"]) for s in found["standings"]] == [
        ("Bob", 1, 1, True),
        ("Ann", 0, 2, False),
    ]
    bob, ann = found["players"]
    assert (bob["actions"], bob["distanceMeters"], bob["playedMs"]) == ({"Poke": 1}, 0, 4000)
    assert (ann["actions"], ann["distanceMeters"]) == ({}, 9)
    assert [event["text"] for event in ann["events"]] == ["Bob: Poke → Ann", "Bob poked Ann"]


def test_a_csv_file_has_its_events_in_the_readers_language_and_its_column_names_in_english(tmp_path):
    hunt = Hunt()
    hunt.apply(Leave("p1"))
    with small_catalogs(tmp_path, de={"{player} left": "{player} ist gegangen"}):
        text = made(hunt.data, "csv", language="de").decode("utf-8-sig")
    ann = next(row for row in csv.DictReader(io.StringIO(text)) if row["name"] == "Ann")
    assert (ann["events"], ann["note"], ann["won"]) == ("0:00 Ann ist gegangen", "left", "no")


def test_what_was_undone_does_not_count_until_it_is_redone():
    hunt = Hunt()
    seq = hunt.poke()
    hunt.undo(seq)
    ann = players(hunt.data)["Ann"]
    assert (ann["score"], ann["actions"], ann["events"]) == (0, {}, [])
    hunt.undo(seq, undone=False)
    assert players(hunt.data)["Ann"]["actions"] == {"Poke": 1}


def test_getting_ready_for_the_next_game_changes_nothing_but_a_correction_does():
    hunt = Hunt()
    hunt.poke()
    hunt.apply(End())
    before = results(hunt.data)
    hunt.apply(Assign(["p1"], "blue"), Join("p3", "Cat"), Leave("p2"))
    assert results(hunt.data) == before
    hunt.correct("set_state", target={"byId": "p2"}, key="score", value=5)
    after = players(hunt.data)
    assert [(name, one["won"], one["teamId"]) for name, one in after.items()] == [
        ("Bob", True, "blue"),
        ("Ann", False, "red"),
    ]


def test_someone_who_left_keeps_their_distance_and_has_no_rank():
    hunt = Hunt()
    walk(hunt, (4, 8))
    hunt.apply(Leave("p1"))
    ann = players(hunt.tick(5).data)["Ann"]
    assert (ann["standing"], ann["distanceMeters"], ann["playedMs"], ann["rank"]) == ("left", 8, 2000, None)


def test_the_games_own_events_are_kept_first_when_there_are_too_many():
    hunt = Hunt()
    for _ in range(MAX_EVENTS):
        hunt.poke()
    assert [event["text"] for event in players(hunt.data)["Bob"]["events"]] == ["Ann poked Bob"] * MAX_EVENTS


@pytest.mark.parametrize(
    "away",
    [
        [Pause(), Move("p1", 100, 0), Resume()],
        [Bench("p1"), Move("p1", 100, 0), Bench("p1", on=False)],
    ],
    ids=["paused", "benched"],
)
def test_walking_out_of_play_is_not_counted(away):
    hunt = Hunt()
    walk(hunt, (3,))
    hunt.apply(*away)
    walk(hunt, (100, 104))
    assert players(hunt.data)["Ann"]["distanceMeters"] == 7


def test_a_move_by_the_host_and_the_next_fix_add_no_distance():
    hunt = Hunt(lobby=[AddBots("stroller")])
    walk(hunt, (3,))
    hunt.correct("put", target="any", position=[0, 350])
    hunt.tick(2)
    walk(hunt, (3, 7))
    found = players(hunt.data)
    assert found["Ann"]["distanceMeters"] == 7
    assert 3 <= found["Stroller 1"]["distanceMeters"] <= 5
    assert [stint["from"] for stint in replay(hunt.data)["cast"][0]["track"]] == [0, 2, 4]


def test_a_jump_faster_than_anyone_runs_is_not_walking():
    hunt = Hunt()
    for _ in range(6):
        hunt.apply(Fix("p1", 300, 0, 5))
        hunt.tick()
    assert hunt.recorder.game.player("p1").position == (300, 0)
    assert players(hunt.data)["Ann"]["distanceMeters"] == 0


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("speed", "least", "most"), [(0, 0, 150), (1.3, 4450, 4900)], ids=["stands", "walks"]
)
def test_an_hour_of_noisy_fixes_measures_the_walk_and_not_the_noise(seed, speed, least, most):
    phone, judge, odometer = Receiver(Noise(), seed), FixFilter(), Odometer()
    for second in range(0, 3600, 2):
        if spot := phone.read((speed * second, 0)):
            fix = GpsReading(spot, phone.accuracy, second * 1000)
            if judge.judge(fix, 50, 12) == "good":
                odometer.read(fix)
    assert least <= odometer.meters <= most


def test_csv_escapes_names_that_a_spreadsheet_would_run_as_formulas():
    names = ["=1+1", "+44", "-x", "@home", "a;=1+1", 'Zoë "李", Jr']
    hunt = Hunt(names)
    hunt.correct("set_state", target={"byId": "p1"}, key="score", value=-2)
    content = made(hunt.tick(65).data, "csv")
    assert content.startswith(b"\xef\xbb\xbf")
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""))}
    assert set(rows) == {"'=1+1", "'+44", "'-x", "'@home", "a;'=1+1", 'Zoë "李", Jr'}
    assert (rows["'=1+1"]["score"], rows["'=1+1"]["played"]) == ("-2", "0:01:05")


def test_gpx_has_a_timed_track_for_each_player_where_they_really_were():
    hunt = Hunt(["<Ann> & co", "Bob"])
    walk(hunt, (0, 0, 0, 0), y=11.13)
    ann, _ = ElementTree.fromstring(made(hunt.data, "gpx")).findall("trk", GPX)
    assert ann.findtext("name", namespaces=GPX) == "<Ann> & co"
    points = ann.findall("trkseg/trkpt", GPX)
    assert [(p.get("lat"), p.get("lon")) for p in points] == [
        ("51.536200", "-0.040300"),
        *[("51.536300", "-0.040300")] * 2,
    ]
    times = [point.findtext("time", namespaces=GPX) for point in points]
    assert times == sorted(set(times))
    assert times[0] == results(hunt.data)["startedAt"]


def test_geojson_has_the_venue_wound_the_right_way_and_the_tracks():
    hunt = Hunt()
    hunt.apply(Act("p1", "say", params={"words": "hello"}))
    walk(hunt, (3, 6))
    features = {f["properties"]["id"]: f for f in json.loads(made(hunt.data, "geojson"))["features"]}
    assert list(features) == ["field", "statue", "tree", "gate", "p1", "p2"]
    ((outside, hole),) = features["field"]["geometry"]["coordinates"]
    assert outside[0] == outside[-1]
    assert (shapely.LinearRing(outside).is_ccw, shapely.LinearRing(hole).is_ccw) == (True, False)
    track = shapely.geometry.shape(features["p1"]["geometry"])
    assert shapely.geometry.shape(features["statue"]["geometry"]).contains(track)
    assert [len(times) for times in features["p1"]["properties"]["coordinateProperties"]["times"]] == [3]


@pytest.mark.parametrize(("format", "anonymous"), [("csv", False), ("journal", False), ("csv", True)])
def test_an_export_of_several_games_names_the_one_that_fails(format, anonymous):
    games = [RecordedGame(Hunt().data, 1), RecordedGame(b"eggs, milk and string", 2)]
    with pytest.raises(JournalError, match=r"^Game 2: This is not a WAGE journal"):
        export(ExportRequest(games, format, anonymous, several=True))

from itertools import accumulate
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from tests.results.games import Hunt, made, replay, results
from wage.engine import GM
from wage.engine.inputs import Act, End, Move, Pause, Place, Resume, SpawnItems, Tick
from wage.journal import Damage, JournalError, Recovery
from wage.journal.frames import PREAMBLE, frame, frames
from wage.journal.records import TickMark
from wage.ruleset import load_ruleset

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


def at(timeline, tick):
    return next((value for since, value in reversed(timeline) if since <= tick), None)


def position_at(member, tick):
    for stint in member["track"]:
        spots = list(zip(accumulate(stint["steps"][::2]), accumulate(stint["steps"][1::2]), strict=True))
        if 0 <= tick - stint["from"] < len(spots):
            return spots[tick - stint["from"]]
    return None


def microdegrees(position):
    return pytest.approx((position["lat"] * 1e6, position["lng"] * 1e6), abs=0.6)


@pytest.mark.parametrize("game", ["capture_the_flag", "king_of_the_hill", "manhunt", "zombie"])
def test_a_replay_shows_each_second_as_the_host_saw_it(game):
    data = (FIXTURES / f"{game}.wagej").read_bytes()
    film, live = replay(data), Recovery(data)
    cast, items, zones = ({one["id"]: one for one in film[part]} for part in ("cast", "items", "zones"))
    seen = [live.game.view(GM) for step in live if isinstance(step, TickMark)]
    assert film["ticks"] == len(seen) > 100
    # Someone who joins or leaves between two ticks does so at the first of them.
    for world in seen[5:-1:20]:
        tick = world["tick"]
        for player in world["players"]:
            member = cast[player["id"]]
            assert position_at(member, tick) == microdegrees(player["position"])
            assert at(member["color"], tick) == player["color"]
            assert at(member["marks"], tick) == [
                key for key, value in player["state"].items() if value is True
            ]
        for item in world["items"]:
            assert tuple(at(items[item["id"]]["place"], tick)) == microdegrees(item["position"])
        for zone in world["zones"]:
            assert [at(zones[zone["id"]][key], tick) for key in ("color", "label")] == [
                zone["color"],
                zone["label"],
            ]
        assert all(at(film["scores"][row["id"]], tick) == row["score"] for row in world["scoreboard"])
        assert at(film["deadlineMs"], tick) == world["elapsedMs"] + world["remainingMs"]


def test_the_log_says_whether_each_action_was_played_undone_or_skipped():
    hunt = Hunt()
    hunt.apply(Move("p2", 100, 0))
    put = hunt.correct("put", "phone died", target={"byId": "p2"}, position=[5, 0])
    poke = hunt.poke()
    said = hunt.apply(Act("p1", "say", params={"words": "hi"}))
    hunt.undo(put)
    lines = [line for line in replay(hunt.data)["log"] if "seq" in line]
    assert [(line["seq"], line["fate"]) for line in lines] == [
        (put, "undone"),
        (poke, "skipped"),
        (said, "played"),
    ]
    assert "phone died" in lines[0]["text"]
    assert lines[0]["playerIds"] == ["p2"]
    assert (lines[1]["text"], lines[1]["playerIds"]) == ("Ann: Poke → Bob", ["p1", "p2"])


def test_an_item_is_followed_from_the_ground_to_a_hand_and_out_of_the_game():
    hunt = Hunt().tick()
    hunt.apply(SpawnItems("coin", at=(0, 0)))
    (coin,) = hunt.tick().recorder.game.world.items
    hunt.correct("give_item", target={"byId": "p2"}, itemId=coin)
    hunt.tick().correct("remove_item", itemId=coin)
    assert replay(hunt.data)["items"][0]["place"] == [[1, [51_536_200, -40_300]], [2, "p2"], [3, None]]


def test_a_zone_moved_in_a_pause_is_shown_where_it_was_until_then():
    hunt = Hunt().tick(3)
    hunt.apply(Pause(), Place(50, 50, zone_id="tree"), Resume(), Tick())
    shapes = {zone["id"]: zone["shape"] for zone in replay(hunt.data)["zones"]}
    (start, before), moved = shapes["tree"]
    assert (start, moved) == (0, [3, None])
    assert before[0][0][0]["lng"] > -0.037
    assert shapes["statue"] == [[0, None]]


def test_a_game_that_never_started_has_its_map_and_nobody_in_it():
    film = replay(b"".join(Hunt().commits[:-1]))
    assert (film["ticks"], film["cast"], film["results"]["status"]) == (0, [], "lobby")
    assert film["setup"]["map"]["zones"]


@pytest.fixture(scope="module")
def finished():
    hunt = Hunt()
    hunt.poke()
    hunt.tick(100).apply(Move("p1", 9, 9))
    hunt.tick(30).apply(End())
    return hunt


def test_a_damaged_journal_of_an_unfinished_game_shows_what_came_before_the_damage(finished):
    before = b"".join(finished.commits[:50])
    spoilt = bytearray(b"".join(finished.commits[:-1]))
    spoilt[len(before) + 14] ^= 1
    found = results(bytes(spoilt))
    assert (found["flaw"]["kind"], found["flaw"]["byte"]) == ("damage", len(before))
    assert {**found, "flaw": None} == results(before)


def test_a_journal_whose_header_is_damaged_has_no_replay(finished):
    with pytest.raises(Damage, match="byte 12"):
        replay(finished.data.replace(b"countdownSeconds", b"countdownMinutes"))


def test_a_torn_tail_is_mentioned(finished):
    found = results(finished.data[:-3])
    assert (found["flaw"]["kind"], found["status"], found["elapsedMs"]) == ("torn", "running", 131_000)


def reframed(data, change):
    return PREAMBLE + b"".join(frame(change(payload)) for _, _, payload in frames(data))


def test_a_diverging_journal_is_shown_up_to_the_last_hash_that_matched(finished):
    was, now = (msgpack.encode(Move("p1", 9.0, y)) for y in (9.0, 8.0))
    film = replay(reframed(finished.data, lambda payload: payload.replace(was, now)))
    assert (film["results"]["flaw"]["kind"], film["results"]["flaw"]["tick"]) == ("divergence", 120)
    assert (film["ticks"], film["results"]["result"]["winners"]) == (60, ["p1"])


@settings(max_examples=40)
@given(st.data())
def test_any_changed_byte_with_a_valid_checksum_gives_a_file_or_a_journal_error(data):
    hunt = Hunt()
    hunt.undo(hunt.poke())
    payloads = [bytearray(payload) for _, _, payload in frames(hunt.data)]
    payload = data.draw(st.sampled_from(payloads))
    payload[data.draw(st.integers(0, len(payload) - 1))] = data.draw(st.integers(0, 255))
    changed = PREAMBLE + b"".join(frame(bytes(payload)) for payload in payloads)
    try:
        assert made(changed, data.draw(st.sampled_from(["replay", "csv", "gpx", "geojson"])))
    except JournalError as error:
        assert str(error)  # noqa: PT017


def test_a_made_zone_is_shown_for_as_long_as_it_lasted():
    traps = load_ruleset(Path(__file__).parents[1] / "engine" / "traps.yaml")
    hunt = Hunt(ruleset=traps, lobby=[Place()])
    hunt.apply(Act("p1", "camp"))
    hunt.tick(3).apply(Act("p1", "shrink"))
    ((made, shrunk, gone),) = replay(hunt.tick(12).data)["madeZones"]
    assert (made[0], shrunk[0], gone) == (1, 4, [11, None])
    assert made[1]["label"] == "Camp"
    assert made[1]["shape"] != shrunk[1]["shape"]

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wage.server.protocol.messages import Position
from wage.server.session.control.trackers import Report
from wage.trackers.parsers import MAX_POST_BYTES, read_post

POSTS = Path(__file__).with_name("posts")
TAKEN = 1_750_000_000
REPORT = Report(Position(51.5012, -0.1534, 7, 270), TAKEN)


def owntracks(**fields):
    return json.dumps({"_type": "location", "lat": 51.5, "lon": -0.15, "tst": TAKEN, **fields}).encode()


@pytest.mark.parametrize("name", ["owntracks.json", "traccar.json", "traccar-form.txt", "osmand-query.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_form_gives_the_same_fix(name, encoding):
    assert read_post((POSTS / name).read_text("utf-8").encode(encoding)) == REPORT


def test_a_query_string_is_read_like_a_form():
    assert read_post(b"", (POSTS / "osmand-query.txt").read_text().strip()) == REPORT


@pytest.mark.parametrize(
    "lon", ["-0,1201", "-0%2C1201", "%E2%88%920,1201", "%E2%80%8E-%D9%A0%D9%AB%D9%A1%D9%A2%D9%A0%D9%A1"]
)
def test_numbers_may_be_in_the_phones_language(lon):
    report = read_post(b"", f"lat=51,5001&lon={lon}&accuracy=7,5&timestamp={TAKEN},0")
    assert report == Report(Position(51.5001, -0.1201, 7.5, None), TAKEN)


def test_json_may_hold_its_numbers_as_text_with_decimal_commas():
    assert read_post(owntracks(lat="51,5001")).position.lat == 51.5001


def test_a_query_string_on_the_address_does_not_hide_the_body():
    assert read_post((POSTS / "owntracks.json").read_bytes(), "u=ann&d=phone") == REPORT
    assert read_post((POSTS / "traccar-form.txt").read_bytes(), "lat={0}&lon={1}") == REPORT


@pytest.mark.parametrize(
    "timestamp",
    [
        "1750000000",
        "1750000000.0",
        "1750000000000",
        "2025-06-15T15:06:40Z",
        "2025-06-15T15:06:40.000Z",
        "2025-06-15T17:06:40%2B02:00",
        "2025-06-15T17:06:40+02:00",
        "2025-06-15T10:06:40-0500",
        "2025-06-15+15:06:40",
    ],
)
def test_a_time_is_seconds_milliseconds_or_iso(timestamp):
    assert read_post(b"", f"lat=1&lon=2&timestamp={timestamp}").taken_at == TAKEN


def test_what_is_left_out_is_unknown():
    assert read_post(owntracks()) == Report(Position(51.5, -0.15), TAKEN)
    assert read_post(b"lat=51.5&lon=0&accuracy=&bearing=") == Report(Position(51.5, 0), None)


def test_an_iphones_minus_one_is_unknown():
    assert read_post(owntracks(acc=-1, cog=-1)).position == Position(51.5, -0.15)


def test_a_fix_said_again_keeps_both_of_its_times():
    report = read_post(owntracks(t="t", created_at=TAKEN + 300))
    assert (report.taken_at, report.sent_at) == (TAKEN, TAKEN + 300)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"{}",
        b"{",
        b"\xff\xfe\xfd",
        b'{"location": null}',
        b'{"location": {"coords": []}}',
        b'{"_type": "location", "lat": 51.5}',
        b'{"_type": "encrypted", "data": "abcd"}',
        b'{"a":' * 3000,
        owntracks(_type="lwt"),
        owntracks(_type="waypoint"),
        owntracks(_type="transition"),
        owntracks(lat=91),
        owntracks(lon=-181),
        owntracks(lat=True),
        owntracks(lat=float("nan")),
        owntracks(lat=10**400),
        owntracks(lat=0, lon=0),
        owntracks(acc=float("inf")),
        owntracks(tst="yesterday"),
        owntracks(padding="x" * MAX_POST_BYTES),
        b"lat={0}&lon={1}",
        b"// a note\n" + (POSTS / "traccar.json").read_bytes(),
        b"lat=51,5,0&lon=-0,15",
        b"lat=51.5&lon=-0.15&valid=false",
    ],
    ids=lambda body: repr(body[:90]),
)
def test_a_post_with_no_usable_position_gives_no_fix(body):
    assert read_post(body) is None


ANY = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=3
)


@given(st.dictionaries(st.sampled_from(["lat", "lon", "acc", "cog", "tst", "created_at"]), ANY, max_size=2))
def test_whatever_the_fields_hold_a_fix_is_within_bounds(fields):
    if report := read_post(owntracks(**fields)):
        at = report.position
        assert abs(at.lat) <= 90
        assert abs(at.lng) <= 180
        assert 0 <= (at.accuracy_meters or 0) <= 40_000_000
        assert 0 <= (at.heading_degrees or 0) < 360

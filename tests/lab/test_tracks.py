from statistics import median

import pytest

from wage.geo import Frame
from wage.geo.plane import distance
from wage.lab.noise import Noise, Receiver
from wage.lab.scenarios import run_file
from wage.lab.tracks import tracks_in


def gpx(tmp_path, *points):
    """Each point is metres east, and a second of the minute or None."""
    body = ""
    for east, second in points:
        lat, lng = Frame(60, 5).to_earth(east, 0)
        time = "" if second is None else f"<time>2020-01-01T10:00:{second:02}Z</time>"
        body += f'<trkpt lat="{lat}" lon="{lng}">{time}</trkpt>'
    (tmp_path / "walk.gpx").write_text(f"<gpx><trk><trkseg>{body}</trkseg></trk></gpx>")
    return tmp_path / "walk.gpx"


def test_points_with_missing_or_repeated_times_are_skipped(tmp_path):
    (track,) = tracks_in(gpx(tmp_path, (0, 0), (90, 0), (90, None), (6, 3)))
    assert track == [(0, 0), (2, 0), (4, 0), (6, 0)]


def test_a_track_with_no_times_is_played_at_a_walking_pace(tmp_path):
    (track,) = tracks_in(gpx(tmp_path, (0, None), (14, None)))
    assert (len(track), track[5]) == (11, (7, 0))


@pytest.mark.parametrize(
    ("track", "expected", "failure"),
    [
        ("file: walk.gpx", "30", None),
        ("file: walk.gpx, noise: 3", "{min: 20, max: 40}", None),
        ("file: walk.gpx, noise: 3", "30", "expected 30"),
        ("file: run.gpx", "30", "run.gpx: The file cannot be read"),
    ],
)
def test_a_scenario_plays_a_track_from_where_the_player_stands(tmp_path, track, expected, failure):
    gpx(tmp_path, (0, 0), (100, 50))
    (tmp_path / "s.yaml").write_text(f"""
        ruleset: tag
        players: [{{name: Ann, at: [10, 5]}}]
        steps: [start, track: {{who: Ann, {track}}}, tick: 10, expect: {{players.Ann.x: {expected}}}]
    """)
    (outcome,) = run_file(tmp_path / "s.yaml")
    assert failure in outcome.failure if failure else outcome.failure is None


def readings_of(noise):
    receiver = Receiver(noise, seed=1)
    return [receiver.read((0, 0)) for _ in range(50_000)]


def test_noise_has_the_configured_drift_outliers_and_dropouts():
    readings = readings_of(
        Noise(8, 30, outliers=0.02, outlier_meters=200, dropouts=0.005, dropout_seconds=10)
    )
    errors = [distance(reading, (0, 0)) for reading in readings if reading]
    ordinary = [error for error in errors if error < 100]
    assert sum(error <= 8 for error in ordinary) / len(ordinary) == pytest.approx(0.68, abs=0.03)
    assert 1 - len(ordinary) / len(errors) == pytest.approx(0.02, abs=0.004)
    assert readings.count(None) / len(readings) == pytest.approx(0.025, abs=0.006)


def test_the_default_noise_is_a_slow_drift_of_the_size_that_real_phones_have():
    # The bounds are the figures of real phones in a suburb and in a city.
    readings = readings_of(Noise())
    errors = sorted(distance(reading, (0, 0)) for reading in readings if reading)
    assert 4.3 < median(errors) < 6.3
    assert 11 < errors[len(errors) * 95 // 100] < 15.7
    assert errors[-1] < 76
    assert 3 < median(distance(a, b) for a, b in zip(readings, readings[5:], strict=False) if a and b) < 4


def test_a_fix_never_claims_to_be_better_than_its_drift():
    assert [Receiver(Noise(drift), seed=1).accuracy for drift in (3, 7, 25)] == [10, 10, 25]

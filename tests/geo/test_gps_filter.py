from wage.geo.gps_filter import FixFilter, GpsReading


def verdicts(*fixes):
    """The verdicts on fixes two seconds apart, each as metres east and accuracy."""
    gps = FixFilter()
    return [
        gps.judge(GpsReading((x, 0), accuracy, 2000 * n), 50, 12) for n, (x, accuracy) in enumerate(fixes)
    ]


def test_an_inaccurate_fix_is_rejected_and_one_of_unknown_accuracy_is_accepted():
    assert verdicts((0, 51), (0, 50), (0, 0)) == ["inaccurate", "good", "good"]


def test_a_lone_jump_is_held_back():
    assert verdicts((0, 5), (200, 2), (3, 5)) == ["good", "held", "good"]


def test_a_jump_is_believed_once_three_more_fixes_agree():
    assert verdicts((0, 5), *[(900, 5)] * 5) == ["good", "held", "held", "held", "jumped", "good"]


def test_jumps_that_disagree_are_never_believed():
    assert set(verdicts((0, 5), *[(900, 5), (-900, 5)] * 4)[1:]) == {"held"}


def timed_verdicts(*fixes):
    """Each fix is seconds and metres east."""
    gps = FixFilter()
    return [gps.judge(GpsReading((x, 0), 5, seconds * 1000), 50, 12) for seconds, x in fixes]


def test_a_far_fix_after_a_quiet_spell_waits_for_a_second_one():
    assert timed_verdicts((0, 0), (20, 200), (22, 3)) == ["good", "held", "good"]
    assert timed_verdicts((0, 0), (20, 200), (22, 205)) == ["good", "held", "good"]
    assert timed_verdicts((0, 0), (20, 200), (22, -200)) == ["good", "held", "held"]


def test_a_walker_who_reports_once_a_minute_never_waits_and_a_runner_only_once():
    assert set(timed_verdicts(*[(60 * n, 75 * n) for n in range(5)])) == {"good"}
    assert timed_verdicts(*[(60 * n, 200 * n) for n in range(5)]) == ["good", "held", "good", "good", "good"]

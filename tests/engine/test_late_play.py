"""Fixes and actions that arrive late count as if they had not, and change nothing else."""

import math
from collections import defaultdict
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from wage import GM, Game, inputs, load_ruleset, parse_ruleset
from wage.lab.noise import Noise, Receiver

SPOTS = {zone.id: zone.shapes[0].center.xy for zone in load_ruleset("orienteering").spec.map.zones[0].zones}
LINE = ["start", "one", "two", "three", "four", "five", "six", "finish"]


class Phone:
    """Ann's. What it makes during an outage is sent, in order, when the signal returns."""

    def __init__(self, game, **options):
        self.game = Game(load_ruleset(game) if isinstance(game, str) else game, 1, options)
        self.now, self.queue, self.heard_ms, self.refusals = 0, [], 0, []
        for given in inputs.Place(), inputs.Join("ann", "Ann"), inputs.Join("bob", "Bob"), inputs.Start():
            assert not self.apply(given)

    def apply(self, given):
        return self.game.apply(given, self.now)

    def play(self, script, outages=(), seconds=None):
        """`script` has the inputs of each second. An outage is a range of seconds."""
        for second in range(seconds or max(script) + 3):
            self.now = second * 1000 + 400
            self.queue += [(self.now, given) for given in script.get(second, ())]
            if not any(second in outage for outage in outages):
                self.upload()
            elif self.now - self.heard_ms > self.game.stale_ms:
                self.apply(inputs.Presence("ann", stale=True))
            self.now = (second + 1) * 1000
            self.game.tick(self.now)
        self.now += 5000
        self.upload()
        return self

    def upload(self, doubt_ms=0):
        self.heard_ms = self.now
        self.apply(inputs.Presence("ann", stale=False))
        for made_ms, given in self.queue:
            if age_ms := self.now - made_ms:
                given = (
                    replace(given, age_ms=age_ms)
                    if isinstance(given, inputs.Act)
                    else inputs.LateFix("ann", given.x, given.y, given.accuracy, age_ms, doubt_ms)
                )
            if refusal := self.apply(given):
                self.refusals.append(refusal.code)
        self.queue = []

    @property
    def result(self):
        world = self.game.world
        runs = [
            (
                run.start_ms,
                run.finish_ms,
                run.is_complete,
                [(p.zone_id, p.at_ms, p.points) for p in run.punches],
            )
            for run in world.runs
        ]
        scores = self.game.view(GM)["scoreboard"]
        return scores, runs, {id: team.state for id, team in world.teams.items()}, world.result


def walk(spots, seed=None, wait=20, answers=()):
    """A fix every two seconds at 4 m/s. There is a wait at the first spot, and for each answer."""
    script, second, answers = defaultdict(list), 0, iter(answers)
    gps = Receiver(Noise(), (seed, "ann")) if seed is not None else None

    def go(start, end, seconds):
        nonlocal second
        for step in range(1, seconds + 1):
            spot = tuple(a + (b - a) * step / seconds for a, b in zip(start, end, strict=True))
            if second % 2 == 0 and (seen := gps.read(spot) if gps else spot):
                script[second].append(inputs.Fix("ann", *seen, 5))
            second += 1

    go(spots[0], spots[0], wait)
    for start, end in pairwise(spots):
        go(start, end, math.ceil(math.dist(start, end) / 4))
        go(end, end, 6)
        for answer in next(answers, ()):
            script[second].append(inputs.Act("ann", "check_in", answer=answer))
            go(end, end, 4)
    return script


def outages_in(script, rng):
    """Short and long ones. Some last from the start, or until after the end."""
    last = max(script)
    starts = [rng.choice([0, rng.randrange(last), rng.randrange(40)]) for _ in range(rng.randint(1, 6))]
    return [range(start, start + rng.choice([3, 12, 45, 200, 10_000])) for start in starts]


QUIZ = [(0, 0), (0, 110), (105, 34), (65, -89), (-65, -89), (-105, 34)]
QUIZ_ANSWERS = [["elm", "oak"], ["6", "8"], ["20", "8"], ["tadpole"], ["East"]]
HUNT = [(0, 0), (0, 120), (104, 60), (104, -60), (0, -120), (-104, -60), (-104, 60)]
HUNT_ANSWERS = [["tree"], ["sea", "river"], ["map"], ["shadow"], ["compass"], ["fire"]]
COURSES = {
    "a line course": ("orienteering", {}, [SPOTS[id] for id in LINE], ()),
    "a score course, late": (
        "orienteering",
        {"course": "score", "limitMs": 120_000},
        [SPOTS[id] for id in ("start", "six", "four", "two", "one", "finish")],
        (),
    ),
    "a quiz": ("quiz_trail", {}, QUIZ, QUIZ_ANSWERS),
    "a quiz that runs out of time": ("quiz_trail", {"gameSeconds": 180}, QUIZ, QUIZ_ANSWERS),
    "a quiz whose first team runs out of time": (
        "quiz_trail",
        {"gameSeconds": 120, "staggerMs": 300_000},
        QUIZ,
        QUIZ_ANSWERS,
    ),
    "a hunt": ("scavenger_hunt", {}, HUNT, HUNT_ANSWERS),
}


@pytest.mark.parametrize("name", COURSES)
def test_any_pattern_of_outages_gives_the_same_result_as_none(name):
    game, options, spots, answers = COURSES[name]
    for seed in range(3):
        script, rng = walk(spots, seed, answers=answers), Random(seed)
        expected = Phone(game, **options).play(script).result
        assert len(expected[1][0][3]) >= 1
        for _ in range(6):
            outages = outages_in(script, rng)
            assert Phone(game, **options).play(script, outages).result == expected, (seed, outages)


def run_line_course(**more):
    return Phone("orienteering").play(walk([SPOTS[id] for id in LINE]), **more)


def test_a_late_track_survives_saving_at_any_point_and_moves_nobody():
    phone = Phone("orienteering")
    script = walk([SPOTS[id] for id in LINE[:4]])
    phone.upload = lambda: None
    phone.apply(inputs.Fix("ann", 0, -100, 5))
    phone.play({second + 30: given for second, given in script.items()}, [range(10_000)])
    for entry in [*phone.queue]:
        phone.queue = [entry]
        Phone.upload(phone)
        phone.game.restore(phone.game.save())
        assert phone.game.player("ann").position == (0, -100)
    assert [punch[0] for punch in phone.result[1][0][3]] == ["one", "two", "three"]


def test_doubt_about_the_phones_clock_lengthens_a_run():
    honest = run_line_course().result[0][0]["score"]
    phone = Phone("orienteering")
    phone.upload = lambda: None
    phone.play(walk([SPOTS[id] for id in LINE]), [range(10_000)])
    Phone.upload(phone, doubt_ms=15_000)
    assert phone.result[0][0]["score"] == honest + 15_000


def test_a_phone_that_wakes_far_from_the_start_does_not_restart_its_clock():
    phone = Phone("orienteering")
    phone.play({0: [inputs.Fix("ann", *SPOTS["start"], 5)]}, [range(1, 100)], seconds=110)
    assert phone.result[1][0][0] == 31_000


def test_a_jump_in_a_late_track_punches_nothing():
    script = walk([SPOTS["start"], (-30, -100)])
    script[31] = [inputs.Fix("ann", *SPOTS["one"], 5)]
    assert Phone("orienteering").play(script, [range(10, 10_000)]).result[1][0][3] == []


def test_a_late_answer_needs_a_track_that_was_there():
    script = walk([(0, 0), (0, 40)], answers=[["oak"]])
    phone = Phone("quiz_trail").play(script, [range(10_000)])
    assert (phone.refusals, phone.result[0][0]["score"]) == (["no_target"], 0)


def test_nothing_counts_from_before_the_start_a_pause_or_after_the_end():
    game = Game(load_ruleset("quiz_trail"))
    moments = [(inputs.Place(), 0), (inputs.Join("ann", "Ann"), 0), (inputs.Start(), 10_000)]
    moments += [(inputs.Tick(), 11_000), (inputs.Pause(), 11_500), (inputs.Resume(), 50_000)]
    moments += [(inputs.Tick(), 50_300), (inputs.Tick(), 51_300), (inputs.End(), 52_000)]
    for given, at_ms in moments:
        assert not game.apply(given, at_ms)
    before = game.save()
    for taken_ms in 9000, 12_000, 49_000, 53_000, 70_000:
        late = inputs.LateFix("ann", 0, 110, 5, 60_000 - taken_ms)
        assert game.apply(late, 60_000).code == "not_running"
    assert game.apply(inputs.Act("ann", "check_in", answer="oak", age_ms=9000), 60_000).code == "no_position"
    assert game.save() == before
    assert not game.apply(inputs.LateFix("ann", 0, 110, 5, 9500), 60_000)
    assert not game.apply(inputs.Act("ann", "check_in", answer="oak", age_ms=9000), 60_000)
    assert [(punch.zone_id, punch.at_ms) for punch in game.world.runs[0].punches] == [("one", 3000)]
    assert game.world.standings == [{"id": "foxes", "score": 10, "rank": 1}]


CHASE = """
extends: quiz_trail
interactions: [{verb: tag, late: true}]
rules:
  - {id: tagged, when: {kind: interaction, verb: tag}, do: {kind: log, message: Tagged}}
  - {id: met, when: {kind: near, a: any, b: any, meters: 10}, do: {kind: log, message: Met}}
  - {id: came, when: {kind: entered_zone, who: any, zoneId: one}, do: {kind: log, message: Came}}
"""


def test_a_late_input_never_affects_a_chase():
    phone = Phone(parse_ruleset(CHASE))
    phone.apply(inputs.Move("bob", 0, 85))
    script = walk([(0, 0), (0, 85), (0, 110), (0, 0)])
    script[44].append(inputs.Act("ann", "tag"))
    phone.play(script, [range(5, 10_000)])
    assert phone.refusals == ["too_late"]
    assert not {"tagged", "met", "came"} & phone.game.world.fired.keys()


def test_a_game_without_late_verbs_takes_nothing_late():
    phone = Phone("tag")
    phone.play({2: [inputs.Fix("ann", 0, 0, 5)]}, [range(10)])
    assert phone.refusals == ["too_late"]


@pytest.mark.parametrize("carried", [False, True])
def test_a_hunts_later_checkpoints_reach_a_phone_only_if_it_may_carry_the_route(carried):
    phone = Phone("scavenger_hunt", carryRoute=carried)
    phone.game.tick()
    view = phone.game.view("bob")
    (stage,), hidden = view["you"]["route"]["stages"], view["you"]["route"]["hiddenZones"]
    assert stage["zoneIds"] == ["three", "four", "five", "six", "one", "two"][: 6 if carried else 1]
    assert [zone["look"]["id"] for zone in hidden] == stage["zoneIds"][1:]
    assert ("needle" in str(view), "compass" in str(view)) == (carried, False)


@pytest.mark.parametrize(("course", "limit_ms"), [("line", None), ("score", 600_000)])
def test_a_runners_phone_is_told_how_to_give_up_and_of_any_time_limit(course, limit_ms):
    phone = Phone("orienteering", course=course, limitMs=600_000.0)
    phone.game.tick()
    finish = phone.game.view("ann")["you"]["route"]["stages"][-1]
    assert (finish["quit"]["verb"], finish.get("timeLimitMs")) == ("give_up", limit_ms)

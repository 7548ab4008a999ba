# ruff: noqa: E501 - tables of one ruleset a line
import pytest

from wage import load_ruleset, parse_ruleset
from wage.bundled import RULESETS
from wage.lint import lint_ruleset
from wage.ruleset import Library

HEAD = """\
name: Test
version: 1
countdownSeconds: 60
"""
FIELD = "{id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]}"
RANGE = "options: [{id: reach, type: number, default: 12, %s}]\n"
HIDDEN = "visibility: [{teamRelation: different, visible: false}]\n"


def warnings(text):
    """The text starts on line 4."""
    text = text if "map:" in text else f"{text}\n{zones()}"
    return [
        str(problem).replace("warning: ", "")
        for problem in lint_ruleset(parse_ruleset(HEAD + text, "game.yaml"))
    ]


def zones(*more, points=""):
    return f"map:\n  zones: [{', '.join([FIELD, *more])}]\n  points: [{points}]\n"


def circle(radius, x=0, more=""):
    return f"{{id: hill, {more} shapes: [{{kind: circle, center: {{x: {x}, y: 0}}, radius: {radius}}}]}}"


def rules(*pairs):
    return "rules:\n" + "".join(
        f"- id: r{n}\n  when: {when}\n  do: [{do}]\n" for n, (when, do) in enumerate(pairs)
    )


def rule(when="{kind: tick}", do=""):
    return rules((when, do))


def verb(fields):
    return f"interactions: [{{verb: poke, {fields}}}]\n" + rule("{kind: interaction, verb: poke}")


def say(text):
    return f'{{kind: log, message: "{text}"}}'


def emit(name):
    return f"{{kind: emit, name: {name}}}"


def event(name):
    return f"{{kind: event, name: {name}}}"


IN_FIELD = "{kind: entered_zone, zoneId: field}"
IN_HILL = rule("{kind: in_zone, zoneId: hill}")
IS_IT = "{kind: state_equals, key: it, value: true}"
TEAM_SCORE = "teams: [{id: a, state: {score: 0}}]\nscoring: {by: team, teamTotal: teamState}\n"


def flag(value, key="it"):
    return f"{{kind: state_equals, key: {key}, value: {value}}}"


def put(value, key="it", target="same"):
    return f"{{kind: set_state, target: {target}, key: {key}, value: {value}}}"


def point(target="same", key="score"):
    return f"{{kind: increment_state, target: {target}, key: {key}}}"


def toast(text):
    return rule(do=f"{{kind: send_event, to: any, event: {{type: toast, text: {text}}}}}")


TOGGLE = (flag("true"), put("false")), (flag("false"), put("true"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        # State
        ("playerJoinStates: [{lives: 3}]\nhud: [{label: L, value: {ref: same.state.livs}}]", '5:31: the state key "livs" is read, but nothing writes it; did you mean "lives"?'),
        (rule(IS_IT), '6:35: the state key "it" is read, but nothing writes it'),
        ("publicState: [it]", '4:15: the state key "it" is read'),
        ("scoring: {key: points}", '4:16: the state key "points" is read'),
        ("gameState: {it: true}\n" + rule(IS_IT), "\"it\" is read from a player's state, but written only to the game's"),
        ("playerJoinStates: [{it: yes}]\n" + rule(IS_IT), 'nothing sets "it" to true, so this never holds; it is only ever set to "yes"'),
        ("playerJoinStates: [{role: zombie}]\nobjectives: [{when: {key: role, value: zombi}, text: x}]", 'did you mean "zombie"?'),
        ("playerJoinStates: [{it: true}, {}]\nobjectives: [{when: {key: it, value: false}, text: x}]", "never set is null"),
        ("playerJoinStates: [{frozen: 0}]\npublicState: frozen\n" + rule(IN_FIELD, "{kind: set_state, target: same, key: frozn, value: 1}"), 'nothing reads the state key "frozn"; did you mean "frozen"?'),
        (rule(do=say("{params.bid}")), 'no interaction or event has the param "bid"'),
        ("objectives: [{when: {key: team, value: red}, text: x}]", "for a player's team, write teamId"),
        ("playerJoinStates: [{it: no}]\n" + rules(*TOGGLE), '4:21: "it" is tested for true or false, but "no" is only text; write false'),
        ("playerJoinStates: [{it: true}, {it: ture}]\n" + rule(IS_IT), '"ture" is only text; did you mean true?'),
        ("playerJoinStates: [{it: true}, {it: false}]\n" + rule(IS_IT, put("flase")), '"flase" is only text; did you mean false?'),
        ("playerJoinStates: [{it: true}]\n" + rule(IS_IT, put("fals")), '"fals" is only text; did you mean false?'),
        ("playerJoinStates: [{it: true}]\nobjectives: [{when: {key: it, op: ne, value: ture}, text: x}]", "did you mean true?"),
        ("playerJoinStates: [{it: true}]\n" + rule("{kind: compare, who: any, left: {ref: same.state.it}, op: eq, right: Treu}"), "did you mean true?"),
        (rule(IN_FIELD, "{kind: set_state, target: same, key: won, value: tru}"), "did you mean true?"),
        ('teams: [{id: red, name: "Red\\u202e"}]', "has an invisible character that no emoji or script needs"),
        ("playerJoinStates: [{it: true}]\nobjectives: [{when: {key: it, value: ture}, text: x}]", 'nothing sets "it" to "ture"'),
        ("objectives: [{text: '{zone.name}'}]", 'this needs "zone"'),
        (rules(*TOGGLE), '9:35: this never holds: "it" does not start as false'),
        ("interactions: [{verb: v, targetFilters: {key: it, value: true}}]\n" + rules(("{kind: interaction, verb: v}", put("false")), TOGGLE[1]), '"it" does not start as false'),
        ("rules: [{id: a, if: same.state.it == false, do: same.state.it = true}, {id: b, if: same.state.it, do: same.state.it = false}]", '"it" does not start as false'),
        ("interactions: [{verb: v, initiatorFilters: not same.isBot and false == same.state.it}]\n" + rules(("{kind: interaction, verb: v}", put("false"))), '"it" does not start as false'),
        (rules(("same.state.it", put("true", target="any"))), '"it" does not start as true'),
        (verb("holdMs: 20s"), '4:37: a player can start "poke", lock their phone and walk away'),
        (rules((flag("true"), put("true", target="any"))), '"it" does not start as true'),
        ("playerJoinStates:\n- it: false\n- lives: 3", '6:3: each dash is one player\'s state, so only the first to join gets "it"'),
        ("playerJoinStates: [{it: true}]\n" + verb("targetFilters: {key: same.state.it, value: true}"), 'not the target; write "it"'),
        (verb("targetFilters: [{key: same.isBot, value: true}]"), 'write "player.isBot"'),
        # Points
        (TEAM_SCORE + rule(IN_FIELD, point()), "counts a team's \"score\"; write target: {team: same}"),
        (TEAM_SCORE + rule(IN_FIELD, point("{team: same}", "points")), "; write key: score"),
        ("teams: [{id: a}]\n" + rule(IN_FIELD, point("{team: same}")), "scoring: {key: score, by: team, teamTotal: teamState}"),
        (rule(IN_FIELD, point(key="points")), "write key: score, or give the game scoring: {key: points}"),
        ("teams: [{id: a}]\nscoring: {key: score}\n" + rule(IN_FIELD, point("{team: same}")), "written only to a team's"),
        # Times and colours
        (verb("cooldownMs: 30"), "4:41: this is in milliseconds, so 30 is under a second; for 30 s, write 30000"),
        (rule(do="{kind: set_state_delayed, key: k, value: 1, delayMs: 5}"), "write 5000"),
        ("teams: [{id: a, color: gren}]", '4:24: phones know no colour "gren"; did you mean "green"?'),
        ("theme: {zones: [{color: bleu}]}", 'did you mean "blue"?'),
        # Bindings
        (rule(do="{kind: set_state, target: same, key: k, value: 1}"), '7:34: this needs "same", which nothing binds here'),
        (rule(IN_FIELD, say("{player} met {other}")), 'this needs "other"'),
        (rule("{kind: proximity, meters: 10}", say("{zone.name}")), 'this needs "zone"'),
        (rule(f"{{kind: not, child: {IN_FIELD}}}", say("{player}")), 'this needs "same"'),
        (rule("{kind: in_zone, who: same, zoneId: field}", say("{player}")), '6:30: this needs "same"'),
        (rule(f"{{kind: and, children: [{{kind: compare, left: {{ref: same.id}}, right: 1}}, {IN_FIELD}]}}"), 'this needs "same"'),
        (rule(do=f"{{kind: if, when: {IN_FIELD}, do: {say('{player}')}}}"), 'this needs "same"'),
        (rule() + "  once: player", '8:9: this needs "same"'),
        ("briefing: Hello {player}", 'this needs "same"'),
        (f"onStart: {say('{player}')}", 'this needs "same"'),
        ("interactions: [{verb: v, target: self}]\n" + rule("{kind: interaction, verb: v}", say("{other}")), 'this needs "other"'),
        (rules((event("b"), say("{player} {other}")), (event("a"), emit("b")), (IN_FIELD, emit("a"))), 'this needs "other"'),
        (f"onStart: {emit('beat')}\n" + rule(event("beat"), f"{emit('beat')}, {say('{player}')}"), 'this needs "same"'),
        # Names
        (zones(circle(20, more="tags: post,")) + rule("{kind: each_zone, zoneTag: posts}"), 'no zone has the tag "posts"; did you mean "post"?'),
        ("theme: {zones: [{zoneTag: field, visible: false}]}", "that is a zone's id, so write zoneId"),
        (rules((IN_FIELD, emit("scored")), (event("scord"), say("{other}"))), 'nothing emits the event "scord", so this never happens; did you mean "scored"?'),
        (rule(do=emit("boom")), 'no rule or phase waits for the event "boom"'),
        ("interactions: [{verb: poke}]", '4:23: no rule uses the verb "poke"'),
        (RANGE % "", '4:16: nothing uses the option "reach"'),
        # Phases
        ("phases: [{id: a}, {id: b}]", '4:24: the phase "b" can never begin'),
        ("phases: [{id: a}, {id: b, on: go}]", 'nothing emits the event "go"'),
        ("phases: [{id: a, afterMs: 5000}]", "the first phase begins at the start"),
        # First-match lists
        ("objectives:\n- {text: a}\n- {when: {key: player.stale, value: true}, text: b}", "6:3: this entry is never reached, because the one on line 5"),
        ("theme:\n  playerMarkers:\n  - {when: {key: player.stale, value: true}, color: red}\n  - {when: [{key: player.isBot, value: true}, {key: player.stale, value: true}], color: blue}", "7:5: this entry is never reached"),
        ("visibility: [{withinMeters: 30, visible: true}, {withinMeters: 20, teamRelation: enemy, visible: false}]", "never reached"),
        (zones(circle(20, more="tags: post,")) + "theme: {zones: [{zoneTag: post, color: red}, {zoneId: hill, color: blue}]}", "never reached"),
        # Text
        (rule(IN_FIELD, say("{plyer} ran")), '"{plyer}" is shown as it is typed; did you mean "{player}"?'),
        (rule(IN_FIELD, say("{player.name}")), 'did you mean "{same.name}"?'),
        ("playerJoinStates: [{lives: 3}]\nobjectives: [{text: 'You have {lives}'}]", 'did you mean "{same.state.lives}"?'),
        (verb("label: 'Poke {other}'"), "this field is not filled in"),
        ("hud: [{label: L, value: same.state.lives}]", "write {ref: same.state.lives}"),
        (rule(do="{kind: send_event, to: any, event: {type: toast, message: Hi}}"), "a toast shows its text"),
        (rule(do="{kind: send_event, to: any, event: {type: tost, text: Hi}}"), 'did you mean "toast"?'),
        (toast("Shh, you are it."), 'the comma cuts this text short, and "you are it." is lost'),
        (toast("Ready, steady, go!"), '"steady" is lost'),
        (toast("\u201cOnly fish.\u201d"), 'so they will be shown; write "Only fish."'),
        ("catalog: {abstract: \u2018Don\u2019t stop\u2019}", "curly quotes"),
        # Outdoors
        (rule("{kind: proximity, meters: 3}"), "6:35: a range of 3 m is too small for GPS"),
        (verb("rangeMeters: 9.5"), "a range of 9.5 m is too small for GPS"),
        (verb("rangeMeters: 25, closeCall: {meters: 25}"), "a band of 25 m is not beyond its range of 25 m"),
        (RANGE % "max: 30" + verb("rangeMeters: {option: reach}, closeCall: {meters: 25}"), "can be set to 30"),
        (HIDDEN + verb("rangeMeters: 26"), 'the button for "poke" betrays a hidden target from 26 m'),
        ("itemTypes: [{kind: gem, visibleWithinMeters: 15}]\n" + verb("target: worldItem, rangeMeters: 40"), "betrays a hidden target"),
        (zones(circle(7)) + IN_HILL, 'the zone "hill" is too small for GPS'),
        (zones("{id: hill, shapes: [{kind: rectangle, from: {x: 0, y: 0}, to: {x: 90, y: 4}}]}") + IN_HILL, "too small for GPS"),
        (zones("{id: hill}") + IN_HILL, 'nobody can be in "hill"'),
        (zones("{id: bow, shapes: [{kind: polygon, points: [{x: 0, y: 0}, {x: 9, y: 9}, {x: 9, y: 0}, {x: 0, y: 9}]}]}"), "this outline crosses"),
        (zones(circle(20, x=500)), 'the zone "hill" lies outside the play area'),
        (zones(points="{id: far, at: {x: 101, y: 0}}"), 'the point "far" lies outside the play area'),
        # Options
        (RANGE % "min: -1" + verb("rangeMeters: {option: reach}"), '4:55: "reach" can be set to -1, which does not suit line 5: rangeMeters must be at least 0'),
        (RANGE % "min: 2" + verb("rangeMeters: {option: reach}"), "can be set to 2, which does not suit line 5: a range of 2 m"),
        (RANGE % "max: 40" + HIDDEN + verb("rangeMeters: {option: reach}"), "can be set to 40"),
        (RANGE % "step: 0.5" + "minPlayers: {option: reach}", "minPlayers must be a whole number"),
        ("options: [{id: o, type: choice, choices: [field, moon], default: field}]\n" + rule("{kind: in_zone, zoneId: {option: o}}"), '"moon", which does not suit line 7: no zone "moon"'),
    ],
)  # fmt: skip
def test_a_likely_problem_gets_one_warning_at_its_position(text, message):
    (found,) = warnings(text)
    assert message in found


@pytest.mark.parametrize(
    "text",
    [
        "itemTypes: [{kind: gem}]\ninteractions: [{verb: take, target: worldItem}]",
        rule(event("player_left"), say("{player}")),
        rules((event("a"), say("{player} {other} {zone.id}")), (IN_FIELD, emit("a")), ("{kind: near, meters: 10}", emit("a"))),
        rule(f"{{kind: or, children: [{{kind: tick}}, {IN_FIELD}]}}", say("{player}")),
        rule(do=f"{{kind: for_each, who: any, do: {say('{player}')}}}"),
        rule(do=f"{{kind: assign_state_random, notify: {{type: toast, text: '{{player}}'}}, do: {say('{other}')}}}"),
        rule(do="{kind: remove_bot, target: {where: {left: {ref: other.stale}, right: true}}}"),
        rule(do="{kind: send_event, to: any, event: {type: confetti}}"),
        rule(do=say("smile :-} or {not a path}")),
        "hud: [{label: L, value: {lit: same.state.lives}}]",
        "options: [{id: o, type: boolean, default: false}]\nplayerJoinStates: [{it: {option: o}}]\n" + rule(IS_IT),
        "options: [{id: o, type: boolean, default: true}]\nobjectives: [{when: {key: player.stale, value: {option: o}}, text: a}, {when: {key: player.stale, value: true}, text: b}]",
        RANGE % "" + "briefing: Within {options.reach} m",
        "playerJoinStates: [{it: 1}]\nobjectives: [{when: {key: it, value: null}, text: a}]",
        "playerJoinStates: [{key1: 1, key2: 2, lives: 3, store: 1}]\npublicState: key1",
        "phases: [{id: a}, {id: b}, {id: c, on: go}, {id: d, afterMs: 5000}]\n" + rule(do=emit("go")),
        "visibility: [{withinMeters: 20, visible: true}, {withinMeters: 30, visible: false}]",
        "playerJoinStates: [{it: false}]\n" + rules(*TOGGLE),
        rules(*TOGGLE, (IN_FIELD, put("true"))),
        rules(TOGGLE[0], (f"{{kind: or, children: [{flag('false')}, {IN_FIELD}]}}", put("true"))),
        "playerJoinStates: [{it: no}]\n" + rule(flag("no")),
        "playerJoinStates: [{it: true}, {runner: true}]",
        "playerJoinStates: [{lives: 5}, {lives: 3}]",
        verb("targetFilters: {key: same.id, op: ne, value: {ref: other.id}}"),
        TEAM_SCORE + rule(IN_FIELD, f"{point()}, {point('{team: same}')}"),
        TEAM_SCORE + "hud: [{label: Mine, value: {ref: same.state.score}}]\n" + rule(IN_FIELD, point()),
        rule(IN_FIELD, point(key="visits")),
        verb("cooldownMs: 0, confirmTimeoutMs: 1000"),
        "teams: [{id: a, color: RebeccaPurple}, {id: b, color: '#abc'}]",
        toast("'Shh, you are it.', sound: null"),
        toast("'\u201cOnly fish.\u201d'"),
        toast("\u201cUp\u201d or \u201cdown\u201d"),
        HIDDEN + verb("rangeMeters: 25"),
        HIDDEN + verb("rangeMeters: 50, teamRelation: ally"),
        "visibility: [{withinMeters: 50, visible: true}, {visible: false}]\n" + verb("rangeMeters: 50"),
        "visibility: [{target: {key: player.isBot, value: true}, visible: false}]\n" + verb("rangeMeters: 50, targetFilters: {key: player.isBot, value: false}"),
        verb("target: self, rangeMeters: 0"),
        zones(circle(7.5)) + IN_HILL,
        zones(circle(2)),
        zones(circle(20, x=500, more="placeable: true,")),
        zones("{id: hill, required: true}") + IN_HILL,
        zones(circle(20, more="tags: post, state: {up: true},")) + "hud: [{label: L, value: {countZones: {tag: post, where: {key: up, value: true}}}}]",
    ],
)  # fmt: skip
def test_a_plausibly_intended_ruleset_gets_no_warning(text):
    assert warnings(text) == []


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("", False),
        (rule(do="{kind: end_game}"), True),
        (rule(IN_FIELD, "{kind: set_state, target: same, key: alive, value: false}"), False),
        ("teams: [{id: a}, {id: b}]\nplayerJoinStates: [{alive: true}]", False),
        ("teams: [{id: a}, {id: b}]\n" + rule(IN_FIELD, "{kind: set_state, target: same, key: alive, value: false}"), True),
    ],
)  # fmt: skip
def test_a_game_with_no_clock_needs_an_ending_or_an_elimination(text, ends):
    found = lint_ruleset(parse_ruleset(f"name: Test\nversion: 1\n{zones()}{text}"))
    assert ["only the host can end" in problem.message for problem in found] == ([] if ends else [True])


def test_a_warning_about_what_is_extended_points_into_that_file(tmp_path):
    (tmp_path / "base.yaml").write_text(HEAD + zones() + "interactions: [{verb: poke}]")
    (tmp_path / "child.yaml").write_text("extends: base")
    (found,) = lint_ruleset(load_ruleset(tmp_path / "child.yaml"))
    assert (found.file, found.line, found.severity) == (str(tmp_path / "base.yaml"), 7, "warning")


@pytest.mark.parametrize("name", Library().ids())
def test_the_bundled_games_get_no_warnings(name):
    assert [str(problem) for problem in lint_ruleset(load_ruleset(name))] == []


@pytest.mark.parametrize("game", ["tag", "zombie", "manhunt", "capture_the_flag"])
def test_a_game_whose_rules_act_on_silent_phones_is_advised_to_hold_on_an_outage(game):
    source = (RULESETS / game / "game.yaml").read_text()

    def advice(gps):
        ruleset = parse_ruleset(source.replace("gps: {holdOnOutage: true}", gps))
        return sum("holdOnOutage" in problem.message for problem in lint_ruleset(ruleset))

    assert [advice(gps) for gps in ("", "gps: {holdOnOutage: true}", "gps: {holdOnOutage: false}")] == [
        1,
        0,
        0,
    ]


@pytest.mark.parametrize(
    "text",
    [
        verb("holdMs: 3s"),
        verb("holdMs: 1min"),
        verb("holdMs: 20s, target: self"),
        "gps: {staleMs: 30s}\n" + verb("holdMs: 20s"),
        "rules: [{id: a, if: not same.state.it, do: same.state.it = true}]",
        "playerJoinStates: [{it: 1}]\nrules: [{id: a, if: same.state.it, do: same.state.it = true}]",
    ],
)
def test_a_hold_or_a_formula_that_can_work_gets_no_warning(text):
    assert warnings(text) == []


def test_a_range_in_a_game_with_no_positions_is_pointed_out():
    source = (RULESETS / "tag" / "game.yaml").read_text().replace("holdOnOutage: true", "positions: none")
    [warning] = lint_ruleset(parse_ruleset(source))
    assert "nobody is ever in range" in warning.message

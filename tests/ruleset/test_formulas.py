# ruff: noqa: E501 - tables of one formula a line
import json
from random import Random

import pytest

from wage import Game, RulesetError, inputs, parse_ruleset
from wage.lint import lint_ruleset
from wage.ruleset import Library, Ruleset

HEAD = """\
name: Test
version: 1
map: {zones: [{id: hill, tags: high, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}]}]}
teams: [{id: red}, {id: blue}]
countdownSeconds: 60
playerJoinStates: [{lives: 3, role: spy, it: false, half: 0.5, from: 7}]
"""


def results(values):
    """What each value comes to, for one player on the first tick."""
    do = [
        {"kind": "set_state", "target": "same", "key": f"v{n}", "value": one} for n, one in enumerate(values)
    ]
    document = parse_ruleset(HEAD).document | {
        "rules": [{"id": "r", "when": {"kind": "each_player"}, "do": do}]
    }
    game = Game(Ruleset.from_document(document), seed=1)
    for given in (
        inputs.Place(),
        inputs.Join("ann", "Ann"),
        inputs.Move("ann", 30, 40),
        inputs.Start(),
        inputs.Tick(),
    ):
        assert game.apply(given) is None
    return [json.dumps(game.player("ann").state[f"v{n}"]) for n in range(len(values))]


def problems(tail):
    with pytest.raises(RulesetError) as caught:
        parse_ruleset(HEAD + tail, "g")
    return [str(problem).removeprefix("g:") for problem in caught.value.problems]


def rule(test):
    """The formula's first character is at 9:9 if it is bare."""
    return f"rules:\n  - id: r\n    if: {test}\n    do: []\n"


RIGHT_RESULTS = {
    "1 + 2 * 3": 7, "(1 + 2) * 3": 9, "10 - 2 - 3": 5, "10 - (2 - 3)": 11, "12 / 2 / 3": 2, "2 * -3": -6, "- -2": 2,
    "-7 % 3": 2, "-same.state.lives + 1": -2, "0.1 + .2 == 0.3": True, "1 / 0": 0, "5 % 0": 0, "1e3": 1000,
    "'a' + true + null + 1": 1, "true == 1": False, "null == 0": False, "'' == false": False, "'2' < 3": False,
    "null <= 0": False, "not 1 == 2": True, "not 0 and 0": False, "1 or 0 and 0": True, "not ''": True, "not '0'": False,
    "not not same.state.role": True, "same.state.nothing or 0": False, "2.0 == 2": True, "\"it's\"": "it's",
    "round(2.5)": 3, "round(-2.5)": -3, "round(0.49999999999999994)": 0, "ceil(-0.5)": 0, "floor(-0.5)": -1,
    "abs(-1.5)": 1.5, "min(3)": 3, "max(1, 5, 2)": 5, "firstOf(null, false, 1)": False, "if(0, 1, 2)": 2,
    "1.5min + 10s + 5ms": 100_005, "2h + 1d": 93_600_000, "text('a', 1.234, null, true)": "a1.23true",
    "same.state.from": 7, "same.state['lives']-1": 2, "players[same.id].team.name": "red", "teams['blue'].order": 2,
    "count()": 1, "count(other.state.it)": 0, "countZones('high', distance(same, zone) < 31)": 1,
    "distance(same, zones.hill)": 30, "distance(same, other)": None, "position(same)": {"x": 30.0, "y": 40.0},
    "1 +\n 2": 3,
}  # fmt: skip


def test_formulas_come_to_the_right_results():
    found = results([{"formula": formula} for formula in RIGHT_RESULTS])
    assert dict(zip(RIGHT_RESULTS, found, strict=True)) == {
        f: json.dumps(r) for f, r in RIGHT_RESULTS.items()
    }


BINARY = {
    "or": (0, "or"), "and": (1, "and"), "eq": (3, "=="), "ne": (3, "!="), "lt": (3, "<"), "lte": (3, "<="), "gt": (3, ">"),
    "gte": (3, ">="), "add": (4, "+"), "sub": (4, "-"), "mul": (5, "*"), "div": (5, "/"), "mod": (5, "%"),
}  # fmt: skip
PATHS = [f"same.state.{key}" for key in ("lives", "role", "it", "half", "unset")] + [
    "game.elapsedMs",
    "same.isBot",
]


def random_pair(luck, depth):
    """A nested value, its formula with only the brackets that precedence needs, and that formula's precedence."""

    def operand(weakest):
        nested, text, precedence = random_pair(luck, depth - 1)
        return nested, f"({text})" if precedence < weakest or luck.random() < 0.1 else text

    sort = luck.random()
    if depth == 0 or sort < 0.1:
        if luck.random() < 0.5:
            return (number := round(luck.uniform(-9, 9), luck.choice([None, 3]))), str(number), 9
        if luck.random() < 0.4:
            return {"ref": (path := luck.choice(PATHS))}, path, 9
        constant = luck.choice(
            [None, True, False, "", "spy", 0, luck.randint(-9, 9), round(luck.uniform(-9, 9), 3)]
        )
        return constant, json.dumps(constant), 9
    if sort < 0.2:
        nested, text = operand(2)
        return {"not": nested}, f"not {text}", 2
    if sort < 0.4:
        name = luck.choice(["min", "max", "abs", "floor", "ceil", "round"])
        nested, texts = zip(
            *[operand(0) for _ in range(luck.randint(1, 3) if name[0] == "m" else 1)], strict=True
        )
        return {name: list(nested) if name[0] == "m" else nested[0]}, f"{name}({', '.join(texts)})", 9
    kind = luck.choice([*BINARY, *["add", "sub", "mul", "div", "mod"] * 2])
    precedence, symbol = BINARY[kind]
    (a, left), (b, right) = operand(precedence + (precedence == 3)), operand(precedence + 1)
    space = " " if precedence < 2 else luck.choice(["", " "])
    return {kind: [a, b]}, space.join([left, symbol, right]), precedence


@pytest.mark.parametrize("seed", range(3))
def test_a_formula_equals_its_nested_form(seed):
    luck = Random(seed)
    nested, formulas, _ = zip(*[random_pair(luck, luck.randint(1, 5)) for _ in range(250)], strict=True)
    expected = results(nested)
    assert len(set(expected)) > 30
    found = results([{"formula": formula} for formula in formulas])
    assert list(zip(formulas, found, strict=True)) == list(zip(formulas, expected, strict=True))


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        (rule("1 + same.sate.lives"), '9:13: no path "same.sate.lives"; did you mean "same.state.lives"?'),
        (rule('"1 + same.lives"'), '9:14: no path "same.lives"; did you mean "same.state.lives"?'),
        (rule("1 + lives"), '9:13: no value called "lives"; for a player\'s state write same.state.lives'),
        (rule("same.state.it == True"), '9:26: no value called "True"; did you mean "true"?'),
        (rule("mx(1, 2)"), '9:9: no function "mx"; did you mean "max"?'),
        (rule("1 + floor(1, 2)"), "9:13: write this as floor(number); it has 2"),
        (rule("same.state.it = true"), '9:23: expected an operator here, not "="; to compare, write =='),
        (rule("true AND false"), '9:14: expected an operator here, not "AND"; did you mean "and"?'),
        (rule("true && false"), '9:14: "&&" means nothing here in a formula; write and'),
        (rule("same.state.role == \u2018spy\u2019"), "9:28: \"\u2018\" means nothing here in a formula; write a straight quote"),
        (rule("1 < 2 < 3"), "9:15: compare two things at a time"),
        (rule("2 * (1 + 2"), '9:13: this "(" is never closed'),
        (rule("1 + 2)"), '9:14: this ")" closes no bracket'),
        (rule("1 +"), "9:12: expected a value here, not the end of the formula"),
        (rule('""'), "9:9: expected a value here"),
        (rule("1 + 'a"), "9:13: this quote is never closed"),
        (rule("1 > 5m"), '9:14: no unit "m"; a time takes ms, s, min, h, d, and metres take none'),
        (rule("1e999 > 1"), "9:9: this number is too large"),
        (rule("same == other"), "9:9: same is not a value; go on with a dot, as in same.name"),
        (rule("same.teamId == 'rde'"), '9:24: no team "rde"; did you mean "red"?'),
        (rule("distance(same, zones.hil) > 1"), '9:24: no zone "hil"; did you mean "hill"?'),
        (rule("distance(same, 'hil') > 1"), '9:24: no zone or point "hil"; did you mean "hill"?'),
        (rule("count(inZone(other, 'hgh'))"), '9:29: no zone or tag "hgh"; did you mean "high"?'),
        (rule("__import__('os').system('x')"), '9:9: no function "__import__"'),
        (rule("same.__class__"), '9:9: no path "same.__class__"'),
        (rule("{kind: tick}"), "9:9: a formula belongs here"),
        # Escapes, anchors and line breaks do not move the column.
        (rule("'''a'' == ''b'' or same.nme'"), '9:28: no path "same.nme"'),
        (rule('"\\"a\\" == same.nme"'), '9:19: no path "same.nme"'),
        (rule("&same same.nme"), '9:15: no path "same.nme"'),
        (rule(">-  # same\n      true and\n      1 + same.nme > 2"), '11:11: no path "same.nme"'),
        (rule("true and\n        same.nme"), '10:9: no path "same.nme"'),
        ('hud: [{label: A, value: {formula: "1 + gme.elapsedMs"}}]', '7:40: no path "gme.elapsedMs"; did you mean "game.elapsedMs"?'),
        ("objectives: [{when: same.state.it and other.nme, text: A}]", '7:39: no path "other.nme"'),
        ("objectives: [{when: {formula: 'true', op: ne}, text: A}]", "7:21: a filter with a formula takes no key"),
        ('briefing: "Left: {= 3 - same.state.lives +}"', "7:43: expected a value here"),
        ("onStart: game.state.a = 1 + game.phse", '7:29: no path "game.phse"'),
        ("onStart: teams.rde.state.a = 1", '7:10: no team "rde"'),
        ("onStart: game.elapsedMs = 1", "7:10: only state and teamId can be set"),
        ("onStart: game.state.a == 1", "7:10: an action written as text is a path, then =, += or -=, then a formula"),
        ("onStart: end_game", '7:10: expected one action, written as a mapping with a kind, not "end_game"; write {kind: end_game}'),
        ("onStart: {tell: Hello}", "write {kind: tell, to: …, text: …}"),
        ("onStart: {kind: assign_state_random, notify: Hide}", "write {type: toast, text: …}"),
        ("interactions: [{verb: tag}]\nrules: [{id: r, when: tag, do: []}]", "write {kind: interaction, verb: tag}"),
        ("interactions: [{verb: tag, cooldownMs: 2 minutes}]", "a time such as 90s or 5min"),
        ("onStart: {kind: make_zone, at: same.stat.spot, radius: 20}", '7:32: no path "same.stat.spot"'),
        (rule("count(same.state.it) > 0"), "count tests each player as other, and this reads only same"),
        (rule("countItems('flag') > 0"), "countItems(same, 'flag'), or countItems(ground, 'flag')"),
        (rule("distance(same, ground) > 0"), "9:24: ground is only for countItems"),
        ("rules: [{id: r, do: []}]", '7:9: missing key "when"'),
        ("rules: [{id: r, when: {kind: entered_zone, zoneId: hill}, forMs: 5000, do: []}]", "7:66: entered_zone holds for one tick, so never for forMs; use in_zone"),
        # The limits.
        (rule("1 + " * 500 + "1"), "9:9: this formula is longer than the limit of 2,000 characters"),
        (rule("(" * 900 + "1" + ")" * 900), "9:41: this formula is nested deeper than the limit of 32 levels"),
        (rule("not " * 400 + "1"), "nested deeper than the limit of 32"),
        (rule("2 * " * 400 + "1"), "nested deeper than the limit of 32"),
        (f"x-f: &f {{formula: {'1+' * 999}1}}\nhud: [{{label: A, value: {{add: [{'*f,' * 900}]}}}}]", "more than the limit of 100,000 characters in all"),
    ],
    ids=lambda text: text[-40:],
)  # fmt: skip
def test_a_problem_is_reported_once_at_its_column(tail, message):
    (found,) = problems(tail)
    assert message in found


def test_every_wrong_path_of_a_formula_is_reported():
    assert [one[:4] for one in problems(rule("same.nme == other.nme"))] == ["9:9:", "9:21"]


@pytest.mark.parametrize("call", ["abs(%s)", "count(%s)", "distance(same, %s)", "players[%s].id"])
def test_the_deepest_formula_in_the_deepest_file_loads_and_plays(call):
    formula = "1"
    for _ in range({"count": 10, "dista": 16}.get(call[:5], 32)):
        formula = call % formula
    value = f'{{formula: "{formula}"}}'
    for _ in range(59):
        value = f"{{floor: {value}}}"
    ruleset = parse_ruleset(f"{HEAD}hud: [{{label: A, value: {value}}}]")
    lint_ruleset(ruleset)
    game = Game(ruleset)
    for given in inputs.Place(), inputs.Join("ann", "Ann"), inputs.Start():
        game.apply(given)
    assert game.view("ann")["you"]["hud"][0]["value"] in (0, 1)


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        (rule("true and same.state.lifes > 1"), '9:18: warning: the state key "lifes" is read, but nothing writes it; did you mean "lives"?'),
        (rule("true and same.state.role == 'spi'"), '9:18: warning: nothing sets "role" to "spi", so this never holds; did you mean "spy"?'),
        (rule("1 < distance(same, other)"), '9:28: warning: this needs "other"'),
        ("onStart: game.state.a = 1 + same.state.lives", '7:29: warning: this needs "same"'),
        ("onStart: game.state.a = 'Round ' + 1", "7:25: warning: text counts as 0 in a sum; to join texts, write text(a, b)"),
        ('briefing: "A {= 1 + game.state.b}"', '7:21: warning: the state key "b" is read'),
        ("hud: [{label: A, value: same.state.lives - 1}]", "7:25: warning: \"same.state.lives - 1\" is only text here; to work it out, write {formula: …}"),
    ],
)  # fmt: skip
def test_a_warning_points_into_the_formula(tail, message):
    (found,) = map(str, lint_ruleset(parse_ruleset(HEAD + tail, "g")))
    assert message in found


@pytest.mark.parametrize(
    ("tail", "is_named"),
    [
        ("onStart: game.state.a = count(other.teamId == 'red')", True),
        ("onStart: teams['red'].state.a = 1", True),
        ("briefing: \"{= count(other.teamId == 'red')}\"", True),
        ("briefing: Say 'red' to win.\nonStart: game.state.a = count()", False),
    ],
)
def test_a_team_that_a_formula_names_cannot_be_removed(tail, is_named):
    assert parse_ruleset(HEAD + tail).has_interchangeable_teams is not is_named


@pytest.mark.parametrize(
    ("overlay", "kind", "keeps_if"),
    [
        ("{zoneTag: high}", "in_zone", True),
        ("{kind: in_zone, zoneId: hill}", "in_zone", False),
        ("{children: [{kind: tick}]}", "and", False),
    ],
)
def test_a_whole_new_when_replaces_an_inherited_if(tmp_path, overlay, kind, keeps_if):
    (tmp_path / "base.yaml").write_text(
        HEAD + "rules: [{id: r, when: {kind: in_zone, zoneTag: high}, if: same.state.it, do: []}]"
    )
    (tmp_path / "own.yaml").write_text(f"extends: ./base.yaml\nrules: [{{id: r, when: {overlay}}}]")
    (merged,) = Library([]).open(tmp_path / "own.yaml").spec.rules
    assert (merged.when.kind, merged.if_ is not None) == (kind, keeps_if)

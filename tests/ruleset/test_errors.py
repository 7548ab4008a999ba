# ruff: noqa: E501 - a table of one problem a line
import cmath

import pytest

from wage import RulesetError, parse_ruleset

HEAD = """\
name: Test
version: 1
map:
  zones:
    - {id: hill, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}]}
teams: [{id: red}]
"""


def problems(text):
    with pytest.raises(RulesetError) as caught:
        parse_ruleset(text, "game.yaml")
    return [str(problem) for problem in caught.value.problems]


def rule(when="{kind: tick}", do="[]"):
    return f"rules:\n  - id: r\n    when: {when}\n    do: {do}\n"


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        (rule("{kind: entered_zone, zoneId: hil}"), '9:40: no zone "hil"; did you mean "hill"?'),
        (rule("{kind: enterd_zone}"), '9:18: no condition of kind "enterd_zone"; did you mean "entered_zone"?'),
        (rule("{kind: proximity, metres: 5}"), '9:29: unknown key "metres"; did you mean "meters"?'),
        (rule("{kind: proximity}"), '9:11: missing key "meters"'),
        (rule("{kind: proximity, meters: -1}"), "9:37: meters must be at least 0, not -1"),
        (rule("{kind: proximity, meters: 5m}"), '9:37: meters must be a number, not "5m"; write digits alone'),
        (rule("{kind: interaction, verb: tag}"), '9:37: no verb "tag"; none is declared'),
        (rule("{kind: in_zone}"), "9:11: this needs zoneId or zoneTag"),
        (rule(do="{kind: set_team, target: sam, teamId: red}"), '10:34: "sam" selects nobody; did you mean "same"?'),
        (rule(do="{kind: set_team, target: same, teamId: rde}"), '10:48: no team "rde"; did you mean "red"?'),
        (rule(do='{kind: log, message: "{same.lives}"}'), 'no path "same.lives"; did you mean "same.state.lives"?'),
        (rule(do='{kind: log, message: "{teams.blue.name}"}'), 'no team "blue"; choose from red'),
        (rule(do="{kind: set_state, target: game, key: k, value: {rf: 1}}"), 'did you mean "ref"?'),
        ("countdownSecond: 5", '7:1: unknown key "countdownSecond"; did you mean "countdownSeconds"?'),
        ("countdownSeconds: {option: lenght}\noptions: [{id: length, type: number, default: 5}]", '7:28: no option "lenght"; did you mean "length"?'),
        ("options: [{id: a, type: number, default: 5, max: 3}]", "7:42: the default must be at most 3, not 5"),
        ("interactions: [{verb: a, target: plyer}]", '7:34: target cannot be "plyer"; did you mean "player"?'),
        ("interactions: [{verb: a}, {verb: a}]", '7:34: duplicate verb "a"; it is already declared on line 7'),
        ("objectives: [{when: {key: teamId, value: bleu}, text: x}]", '7:42: no team "bleu"'),
        ("phases: [{id: a, events: [boom]}]", '7:27: no rule handles the event "boom"'),
        ("extends: tog", '7:10: no ruleset "tog" to extend; did you mean "tag"?'),
        ("extends: ../rulesets/tag/game.yaml", '7:10: no ruleset "../rulesets/tag/game.yaml" to extend'),
        # One form where another belongs.
        (rule(do="{kind: if, when: {kind: tick}, then: []}"), 'unknown key "then"; did you mean "do"?'),
        ("rules: [{id: r, when: {kind: tick}, then: []}]", 'unknown key "then"; did you mean "do"?'),
        ("rules: [{id: r, when: {kind: tick}, do: [], whn: 1}]", 'unknown key "whn"; choose from once, cooldownMs, phases'),
        ("timeLimit: 600", 'did you mean "countdownSeconds"?'),
        ("game_duration: 600", 'did you mean "countdownSeconds"?'),
        ("objectives: [{when: {kind: state_equals, who: same, key: it, value: true}, text: x}]", "7:21: this is a condition, but a filter belongs here; write {key: it, value: true}"),
        ("objectives: [{when: {kind: in_zone, zoneId: hill}, text: x}]", "write {key: player.inZone, value: hill}"),
        (rule("{key: it, value: true}"), "a condition belongs here; write {kind: state_equals, who: same, key: it, value: true}"),
        (rule("{key: lives, op: gt, value: 0}"), "write {kind: compare, left: {ref: same.state.lives}, op: gt, right: 0}"),
        (rule("[{kind: tick}, {kind: tick}]"), "write {kind: and, children: [...]}"),
        (rule("{kind: in_zone, who: red, zoneId: hill}"), "for that team's members, write {byTeam: red}"),
        (rule(do="{kind: increment_state, target: red, key: score}"), "for the team's own state, {team: red}"),
        # YAML as people type it.
        ("visibility: [{visible: no}]", '7:24: visible must be true or false, not "no"; in YAML that word is only text'),
        ("theme:\n  playerMarkers:\n    - color: #ff0000", '9:13: # starts a comment, so this value is empty; write it in quotes: "#ff0000"'),
        ("theme:\n  playerMarkers: [{color: #ff0000}]\nhud: []", "8:27: # starts a comment; put the colour in quotes"),
        ("gps:\n\tstaleMs: 5", "8:1: a tab as indentation"),
        ("gps:\n\u00a0\u00a0staleMs: 5", "8:1: a non-breaking space"),
        ("interactions: [{verb: \u201ctag\u201d}]", '7:23: curly quotes are not YAML\'s quotes; write "tag"'),
        ("name: Again", '7:1: duplicate key "name"; it is already set on line 1'),
        ("briefing: !python/object x", '7:11: unknown tag "!python/object"'),
        ("briefing: {player} runs", "7:11: text that starts with { needs quotes"),
        ("briefing: Rules: none", "7:16: text with a colon in it needs quotes"),
        ("objectives: [{text: Run, and hide}]", "7:26: unknown key \"and hide\"; inside { }, text with a comma"),
        ('briefing: "Run\nhud: []', "the quote on line 7 is never closed"),
        ("```", "7:1: ``` marks an example"),
        ("briefing: \x07", "7:11: a character that is not text (U+0007)"),
        ("---\nname: Two", "8:1: a second document starts here"),
    ],
)  # fmt: skip
def test_a_problem_is_reported_at_its_position_with_how_to_fix_it(tail, message):
    found = problems(HEAD + tail)
    assert message in found[0]
    assert found[0].startswith("game.yaml:")
    assert len(found) == 1


def test_a_position_written_as_a_list_is_shown_as_a_mapping():
    (found,) = problems(HEAD.replace("{x: 0, y: 0}", "[80, -5]"))
    assert "5:50: a position is written as {x: 80, y: -5}" in found


def test_all_problems_are_reported_together_in_order():
    text = HEAD.replace("version: 1", "version: one") + rule("{kind: left_zone, zoneId: x}", "{kind: lg}")
    assert [problem.split(":")[1] for problem in problems(text + "name: Again")] == ["2", "9", "10", "11"]


@pytest.mark.parametrize("text", ["", "# nothing", "- a list", "words", "{", "a: *b", "? [a]\n: b"])
def test_text_that_is_not_a_ruleset_gets_a_message(text):
    assert problems(text)[0].startswith("game.yaml:1:")


def test_aliases_that_expand_without_bound_are_refused():
    lines = ["x-0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]"]
    lines += [f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    assert "limit of 200,000 nodes" in problems(HEAD + "\n".join(lines))[0]


def test_nesting_is_limited_whether_typed_or_aliased():
    assert "limit of 64 levels" in problems(HEAD + "x-deep: " + "[" * 5000)[0]
    chain = "x-0: &a0 1\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 80))
    assert "limit of 64 levels" in problems(HEAD + chain)[0]


def test_size_is_limited():
    assert "limit of 1 MiB" in problems(HEAD + "#" * 2**20)[0]


def test_the_deepest_ruleset_allowed_loads():
    when = "{kind: not, child: " * 59 + "{kind: tick}" + "}" * 59
    assert parse_ruleset(HEAD + rule(when)).spec.rules[0].when.kind == "not"


@pytest.mark.parametrize(
    ("tail", "messages"),
    [
        (rule("{kind: in_zone, forMs: soon}"), ["this needs zoneId or zoneTag", "forMs must be a whole number"]),
        (rule("{kind: in_zone, zoneId: hil, zoneTag: t}"), ["give only one of", 'no zone "hil"']),
        (rule("{kind: in_zone, zonId: hill}"), ['unknown key "zonId"']),
        ("minPlayers: 5\nmaxPlayers: 2\nhud: 1", ["maxPlayers is less than minPlayers", "hud must be a list"]),
        ("minPlayers: five\nmaxPlayers: 2", ["minPlayers must be a whole number"]),
        ("objectives: [{when: {key: teamId, value: bleu, op: is}, text: x}]", ['no team "bleu"', 'op cannot be "is"']),
        ("theme: {zones: [{color: '#12', visible: no}]}", ["is not a colour", "visible must be true or false"]),
        ("briefing: '{game.a} {game.b}'", ['no path "game.a"', 'no path "game.b"']),
        ("options: [{id: o, label: [], type: choice, choices: [a], default: b}]", ["label must be text", 'the default cannot be "b"']),
        ("options: [{id: o, type: number, default: five}]\nminPlayers: {option: o}\nmaxPlayers: {option: o}", ["the default must be a number"]),
        ("options: [{id: o, type: number}]\nminPlayers: {option: o}", ['missing key "default"']),
        ("options: [{id: o, type: number, default: [1]}]\n" + rule("{kind: in_zone, zoneId: {option: o}}"), ["not a list"]),
        ("options: [{id: o, type: number, default: -1}]\ninteractions: [{verb: a, rangeMeters: {option: o}}, {verb: b, rangeMeters: {option: o}}]", ['with the default of the option "o", rangeMeters must be at least 0']),
        ("options: [{id: a, type: number, default: 1}, {id: b, type: number, default: {option: a}}]\nminPlayers: {option: b}", ["an option cannot depend on another"]),
        (rule(do="{kind: remove_bot, target: {option: o}}"), ['no option "o"']),
    ],
)  # fmt: skip
def test_one_problem_neither_hides_another_nor_is_reported_twice(tail, messages):
    found = problems(HEAD + tail)
    assert len(found) == len(messages)
    assert all(message in problem for message, problem in zip(messages, found, strict=True))


def test_past_200_problems_the_last_says_that_there_are_more():
    found = problems(HEAD + "rules:\n" + "- {}\n" * 5000)
    assert len(found) == 201
    assert "more problems than the limit of 200" in found[-1]


def test_numbers_as_ids_are_accepted_however_many():
    teams = ", ".join(f"{{id: {number}}}" for number in range(1000))
    assert parse_ruleset(HEAD.replace("{id: red}", teams)).spec.teams[-1].id == "999"


@pytest.mark.parametrize("use", ["*long", "{option: o}"])
def test_text_that_is_repeated_without_bound_is_refused(use):
    option = f"options: [{{id: o, type: choice, choices: [&long {'x' * 100_000}], default: *long}}]\n"
    uses = f"gameState: {{all: [{', '.join([use] * 30)}]}}"
    assert "limit of 2,000,000 characters" in problems(HEAD + option + uses)[0]


@pytest.mark.parametrize(("stride", "is_refused"), [(2, False), (3, True)])
def test_an_outline_may_cross_itself_100_times(stride, is_refused):
    # A star that joins every nth of 61 corners crosses itself 61 * (n - 1) times.
    corners = [cmath.rect(100, cmath.tau * stride * number / 61) for number in range(61)]
    points = ", ".join(f"{{x: {corner.real:.2f}, y: {corner.imag:.2f}}}" for corner in corners)
    text = HEAD.replace("circle, center: {x: 0, y: 0}, radius: 20", f"polygon, points: [{points}]")
    assert "limit of 100 times" in problems(text)[0] if is_refused else parse_ruleset(text)


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ("{line: 1}", 'there is no case for "score"'),
        ("{line: 1, score: 2, scor: 3}", 'the option has no choice "scor"; did you mean "score"?'),
        ("{line: 1, score: [2]}", "a case is a number, a word, true, false or null"),
        ("[1, 2]", "cases gives a value for each choice of a choice or boolean option"),
    ],
)
def test_cases_must_fit_their_option(cases, message):
    source = f"extends: orienteering\ngameState: {{k: {{option: course, cases: {cases}}}}}\n"
    with pytest.raises(RulesetError) as caught:
        parse_ruleset(source)
    assert [(problem.line, problem.message) for problem in caught.value.problems] == [(2, message)]

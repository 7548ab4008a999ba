import json

from tests.fuzz.harness import fuzz
from tests.fuzz.test_rulesets import load_and_play
from tests.ruleset.test_formulas import HEAD, RIGHT_RESULTS, random_pair
from wage import parse_ruleset
from wage.ruleset.formulas.functions import FUNCTIONS
from wage.ruleset.formulas.parser import OPERATORS

PIECES = [
    *(f"{name}(" for name in FUNCTIONS), *OPERATORS, *"()[],.'\"=\\{}\n\t:\0é٣\u202e",
    "not", "+=", "null", "1e308", "9" * 15, "5min", "same", "other", "zone", "any", "zones.hill", "points.x",
    "teams[", "zones[", "players[", ".state", ".team", "game",
]  # fmt: skip
SITES = [
    "rules: [{id: r, if: %s, do: game.state.a = 1}]",
    "rules: [{id: r, when: {kind: in_zone, zoneId: hill}, do: %s}]",
    "hud: [{when: %s, label: A, value: 1}]",
    "briefing: %s",
]
TARGETS = ["same.state.a", "zone.teamState.a", "teams[same.teamId].state.a", "same.teamId", "zones.hill"]


async def test_a_mutated_formula_is_refused_or_plays():
    def target(trial):
        luck = trial.luck
        text = luck.choice([random_pair(luck, 3)[1], luck.choice(list(RIGHT_RESULTS))])
        if luck.random() < 0.3:
            arguments = luck.choices([text, "same", "zone", "other", "zones.hill"], k=luck.randint(1, 2))
            text = f"{luck.choice(list(FUNCTIONS))}({', '.join(arguments)})"
        site = luck.choice(SITES)
        if "do: %s" in site:
            text = f"{luck.choice(TARGETS)} {luck.choice(['=', '-='])} {text}"
        for _ in range(luck.choice([0, 1, 1, 2, 5])):
            at = luck.randint(0, len(text))
            text = text[:at] + luck.choice(PIECES) + text[at + luck.choice([0, 1, 5, 99]) :]
        text = f"{{= {text} + count()}}" if "briefing" in site else text
        source = HEAD + trial.trying(site % json.dumps(text))
        load_and_play(trial, lambda: parse_ruleset(source))

    assert {"played", "bad_ruleset"} <= (await fuzz(target, trials=250)).keys()

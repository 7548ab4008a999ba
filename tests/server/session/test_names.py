# ruff: noqa: RUF001 - names in many scripts
"""Every name keeps what emoji and scripts need, and none holds a control or a direction override."""

import pytest

from wage import Game, load_ruleset
from wage.engine import inputs


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


NEEDED = [
    f"Ann {flag('gbsct')}",
    f"Ann {flag('gbwls')}",
    flag("gbeng") * 6,
    "👩\u200d👩\u200d👧 ❤\ufe0f 1\ufe0f\u20e3",
    "\U0001fae9",  # an emoji that is newer than Python's tables
    "علی\u200cرضا",
    "דן (2)\u200f",
    "ශ්\u200dරී",
    "ᠬᠠᠷ\u180eᠠ",
    "សុខ\u200bដារា",
    "葛\U000e0100城",
]
CONTROLS = ["\x1b", "\x00", "\x9b", "\u202e", "\u202a", "\u2066", "\u200b", "\ufeff", "\U000e0041"]


async def test_players_companions_zones_saved_games_and_chat_keep_what_scripts_need(server, game):
    zone_id = (await game.overview())["setup"]["venue"]["zones"][0]["id"]
    for name in NEEDED:
        phone = await game.phone(name, companions=[name])
        await phone.send("chat", text=name, channel="all")
        assert (await phone.heard("chat"))[-1]["message"]["text"] == name
        await game.command("set_zone", zoneId=zone_id, name=name)
        assert (await game.overview())["setup"]["venue"]["zones"][0]["name"] == name
    assert await game.roster() == NEEDED
    assert await game.roster("companions") == [[name] for name in NEEDED]

    title = " ".join(NEEDED[:1] + NEEDED[3:])
    (await game.save_as("ours", name=f"\u202e{title}\x1b")).raise_for_status()
    saved = (await (await server.host(ruleset="ours", placement=None)).overview())["setup"]
    assert (saved["name"], saved["venue"]["zones"][0]["name"]) == (title, NEEDED[-1])


async def test_controls_are_refused_in_peoples_names_and_taken_out_of_the_rest(game):
    zone_id, ann = (await game.overview())["setup"]["venue"]["zones"][0]["id"], await game.phone("Ann")
    for control in CONTROLS:
        assert await ann.refusal("companions", names=[f"B{control}ob"]) == "bad_name"
        await game.command("chat", text=f"Come{control}\nback")
        assert (await ann.heard("chat"))[-1]["message"]["text"] == "Come\nback"
        await game.command("set_zone", zoneId=zone_id, name=f"O{control}ak")
        assert (await game.overview())["setup"]["venue"]["zones"][0]["name"] == "Oak"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((f"B{control}ob", "bad_name") for control in CONTROLS),
        ("\u3164", "bad_name"),
        ("B" + "\u200d" * 300, "bad_name"),
        ("A\u200dnn\ufe0f", "name_taken"),
    ],
)
def test_invisible_characters_cannot_hide_or_copy_a_name(name, code):
    game = Game(load_ruleset("tag"), seed=1)
    game.apply(inputs.Join("ann", "Ann"))
    assert game.apply(inputs.Join("new", name)).code == code


def test_a_game_of_semantics_1_keeps_the_names_that_it_took():
    game = Game(load_ruleset("tag"), seed=1, semantics=1)
    for player_id, name in (("a", "Ann"), ("b", "Ann\u200d")):
        game.apply(inputs.Join(player_id, name))
    assert [player["name"] for player in game.roster()] == ["Ann", "Ann\u200d"]

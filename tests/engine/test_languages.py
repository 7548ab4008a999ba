"""The engine's text stays translatable on its way out, also from a restored game."""

import re
from gettext import NullTranslations

import pytest
from msgspec import msgpack

from wage import GM, Game, inputs, load_ruleset, parse_ruleset
from wage.engine.state.notices import Event, Log
from wage.i18n import translatable, translate

CHASE = """
name: Chase
version: 1
minPlayers: 1
countdownSeconds: 600
options: [{id: lives, label: Lives, type: number, default: 3, min: 1.5}]
map: {zones: [{id: field, name: Field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}]}
playerJoinStates: [{score: 0}]
interactions: [{verb: tag, rangeMeters: 10, closeCall: {meters: 25, timeoutMs: 10000}}]
rules:
  - {id: tag, when: {kind: interaction, verb: tag}, do: {kind: increment_state, target: same, key: score}}
"""


class Shouting(NullTranslations):
    """A catalog that puts all but the placeholders in capitals, so a text that is not marked stands out."""

    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[^{]+", lambda found: found[1] or found[0].upper(), message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.fixture(autouse=True)
def shouting_catalog(monkeypatch):
    monkeypatch.setattr(translatable, "translations", lambda language: Shouting())


def read(text):
    return translate(text, "de")


def lobby(**east):
    game = Game(parse_ruleset(CHASE))
    game.apply(inputs.Place())
    for name, meters in east.items():
        game.apply(inputs.Join(name, name))
        game.apply(inputs.Move(name, meters, 0))
    return game


def started(**east):
    game = lobby(**east)
    assert game.apply(inputs.Start()) is None
    game.drain(translatable=True)
    return game


def restored(game):
    copy = Game(game.ruleset)
    copy.restore(game.save())
    return copy


def said(game):
    """The log's lines, and each player's toast."""
    notices = game.drain(translatable=True)
    toasts = {one.to: read(one.event["text"]) for one in notices if isinstance(one, Event)}
    return [read(one.text) for one in notices if isinstance(one, Log)], toasts


def test_a_refusal_is_translated_with_the_texts_that_it_is_made_of():
    game = lobby()
    assert read(game.apply(inputs.Start()).translatable_message) == (
        "THE GAME CANNOT START YET. IT TAKES AT LEAST 1 PLAYER, AND HAS 0."
    )
    assert (
        read(game.apply(inputs.SetOptions({"lives": 1})).translatable_message)
        == "Lives MUST BE AT LEAST 1,5, NOT 1."
    )
    assert read(game.apply(inputs.RemoveZone("feild")).translatable_message) == (
        'THIS MAP HAS NO ZONE "feild"; DID YOU MEAN "field"?'
    )
    refusal = started(ann=0, bob=90).apply(inputs.Act("ann", "tag", "bob"))
    assert read(refusal.translatable_message) == "bob IS 90 M AWAY. GET WITHIN 10 M."


def test_a_correction_is_translated_in_the_log_and_in_each_toast():
    game = started(ann=0, bob=90)
    fields = {"target": {"byId": "ann"}, "key": "score", "value": 2}
    assert game.apply(inputs.Correct("set_state", fields, "fair play")) is None
    line = "THE HOST SET score TO 2 FOR ann (fair play)"
    assert said(game) == ([line], {"ann": line, "bob": line})


def test_an_undo_is_translated_with_what_it_changes():
    before, after = started(ann=0), started(ann=0)
    correction = inputs.Correct("set_state", {"target": "any", "key": "score", "value": 2})
    before.apply(correction)
    after.announce_undo(correction, after.describe(correction, translatable=True), undone=True, before=before)
    assert said(after) == (
        ["UNDONE: THE HOST SET score TO 2 FOR EVERYONE"],
        {"ann": "THE HOST TOOK BACK A CORRECTION THAT SET score TO 2 FOR EVERYONE. SCORE: 2 → 0."},
    )


def test_a_disputed_close_call_is_translated_after_a_restore():
    game = started(ann=0, bob=18)
    game.apply(inputs.Act("ann", "tag", "bob"))
    game.apply(inputs.Act("bob", "deny"))
    (dispute,) = restored(game).view(GM, translatable=True)["disputes"]
    assert read(dispute["text"]) == "bob DENIED ann: Tag, A CLOSE CALL AT 18 M"


def test_the_map_history_is_translated_after_a_restore():
    game = lobby()
    assert game.apply(inputs.SetZone("field", "Meadow", step=1)) is None
    assert game.apply(inputs.Place(5, 5, step=1)) is None
    assert (
        read(restored(game).setup(GM, translatable=True)["venue"]["undo"]) == "RENAME Field AND 1 MORE CHANGE"
    )


@pytest.mark.parametrize(("scoring", "label"), [("", "SCORE"), ("scoring: {label: Score}", "Score")])
def test_only_a_default_label_is_translated(scoring, label):
    assert (
        read(Game(parse_ruleset(CHASE + scoring)).setup(GM, translatable=True)["scoring"]["label"]) == label
    )


@pytest.mark.parametrize(("language", "name"), [("en", None), ("de", "ZONE 1")])
def test_a_new_zone_is_named_in_the_games_language(language, name):
    assert Game(parse_ruleset(f"{CHASE}language: {language}")).new_zone_name() == name


def test_a_program_that_does_not_ask_gets_plain_strings_which_any_encoder_takes():
    game = Game(load_ruleset("honey_raid"))
    refusal, lobby_view = game.apply(inputs.Start()), game.view(GM)
    for given in (
        *game.placing(51.5, -0.12),
        inputs.Join("a", "Ann"),
        inputs.Join("b", "Bob"),
        inputs.Start(),
    ):
        assert game.apply(given) is None
    game.tick()
    given = [refusal.message, refusal.details, lobby_view, game.view("a"), game.setup(GM), game.drain()]
    assert b"The game started" in msgpack.encode(given)
    assert game.setup(GM) is game.setup(GM)
    with pytest.raises(TypeError):
        msgpack.encode(refusal.translatable_message)

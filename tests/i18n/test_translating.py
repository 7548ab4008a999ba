"""Translating the server's texts, encoding them, and reading them back."""

import pickle

import pytest
from msgspec import Struct, json, msgpack

from tests.i18n.small_catalogs import small_catalogs
from wage.engine.state.notices import Log
from wage.i18n import as_builtins, in_english, joined, listed, negotiate, tr, translate, translator, trc, trn
from wage.i18n.errors import TranslatableError
from wage.i18n.storing import pack, unpack
from wage.i18n.translatable import from_parts
from wage.ruleset.loading.yaml_writer import as_yaml

GERMAN = {
    "{name} is safe": "{name} ist in Sicherheit",
    "{metres:.1f} m to go": "Noch {metres:.1f} m",
    ("{count} bot", "{count} bots"): ("{count} Bot", "{count} Bots"),
    "Missing: {what}": "Es fehlen: {what}",
    "verb|Open": "Öffnen",
    "a team": "ein Team",
}
TEXTS = [
    (tr("{name} is safe", name="{Ann}"), "{Ann} is safe", "{Ann} ist in Sicherheit"),
    (tr("{metres:.1f} m to go", metres=2.54), "2.5 m to go", "Noch 2,5 m"),
    (trn("{count} bot", "{count} bots", 1), "1 bot", "1 Bot"),
    (trn("{count} bot", "{count} bots", 3), "3 bots", "3 Bots"),
    (trc("verb", "Open"), "Open", "Öffnen"),
    (trc("state", "Open"), "Open", "Open"),
    (
        tr("Missing: {what}", what=listed([tr("a team"), "Bob"])),
        "Missing: a team and Bob",
        "Es fehlen: ein Team und Bob",
    ),
    (joined([tr("a team"), tr("no entry")], "; "), "a team; no entry", "ein Team; no entry"),
    (tr("{name} is safe", name=KeyError(2**70)), f"{2**70} is safe", f"{2**70} ist in Sicherheit"),
    (tr("Missing: {what}", what=TranslatableError(tr("a team"))), "Missing: a team", "Es fehlen: ein Team"),
]


@pytest.fixture(autouse=True)
def german(tmp_path):
    with small_catalogs(tmp_path, de=GERMAN):
        yield


def read_back(text):
    return unpack(pack(text), str)


@pytest.mark.parametrize(("text", "english", "translation"), TEXTS)
def test_a_text_is_translated_however_it_has_been_kept(text, english, translation):
    stored = read_back(text)
    for one in (text, stored, read_back(stored), pickle.loads(pickle.dumps(stored)), as_builtins([text])[0]):
        assert (one, translate(one, "de"), translate(one, "xx")) == (english, translation, english)
        assert json.decode(json.encode([one], enc_hook=translator("de"))) == [translation]
        assert msgpack.encode([one], enc_hook=in_english) == msgpack.encode([english])
    assert as_yaml({"name": text}) == as_yaml({"name": english})


@pytest.mark.parametrize("hook", [in_english, translator("de")])
def test_a_hook_refuses_other_types(hook):
    with pytest.raises(TypeError, match="type object is unsupported"):
        msgpack.encode(object(), enc_hook=hook)


class Nested(Struct, frozen=True):
    lines: tuple[Log, ...]
    events: list[dict[str, str]]


def test_texts_are_found_in_structs_dataclasses_and_collections():
    data = Nested((Log(0, tr("a team")),), [{"text": trc("verb", "Open"), "name": "Ann"}])
    again = unpack(pack(data), Nested)
    assert again == data
    translated = json.decode(json.encode(again, enc_hook=translator("de")), type=Nested)
    assert translated == Nested((Log(0, "ein Team"),), [{"text": "Öffnen", "name": "Ann"}])


@pytest.mark.parametrize(
    "broken", ["{nme}", "{name", "{}", "{name:d}", "{name.__class__}", "{name[0]}", "{name!x}"]
)
def test_a_translation_with_a_broken_placeholder_gives_english(tmp_path, broken):
    text = tr("{name} is safe", name="Ann")
    with small_catalogs(tmp_path, de={"{name} is safe": broken}):
        assert translate(text, "de") == translate(read_back(text), "de") == "Ann is safe"


@pytest.mark.parametrize(
    "parts",
    [
        ["entry", None, "{name} was reworded", None, {"name": "Ann"}],
        ["entry", None, "{name:>99}", None, {"name": "Ann"}],
        ["entry", None, "", None, {}],
        ["entry", "gone", "a team", None, {}],
        ["entry", None, "{count} cat", "{count} cats", {"count": 2}],
        ["entry", None, "{count} bot", "{count} bots", {"count": float("inf")}],
        ["entry", None, "{name} is safe", None, {}],
        ["entry", None, "{metres:.1f} m to go", None, {"metres": "far"}],
        ["entry", None, "a team", None, None],
        ["series", [1], ", ", None],
        ["of a later release"],
        None,
    ],
)
def test_stored_parts_that_fit_no_catalog_entry_give_the_stored_english(parts):
    assert translate(from_parts("As {stored}", parts), "de") == "As {stored}"


def test_the_stored_form_of_a_text_is_still_read():
    what = ["a team or Bob", ["series", [["a team", ["entry", None, "a team", None, {}]], "Bob"], ", ", "or"]]
    text = from_parts("Missing: a team or Bob", ["entry", None, "Missing: {what}", None, {"what": what}])
    assert translate(text, "de") == "Es fehlen: ein Team oder Bob"


@pytest.mark.parametrize(
    ("header", "language"),
    [
        (None, "en"),
        ("de-CH", "de"),
        ("DE", "de"),
        ("sv, de;q=0.8, en;q=0.5", "de"),
        ("en, de", "en"),
        ("de;q=0", "en"),
        ("de;q=x", "en"),
        ("../de", "en"),
        ("*", "en"),
    ],
)
def test_the_best_language_on_offer_is_chosen(header, language):
    assert negotiate(header) == language

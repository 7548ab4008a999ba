import json
import os

import pytest

from wage import Ruleset, RulesetError, load_ruleset, parse_ruleset
from wage.ruleset import Library, UnknownRuleset

CAFE = """\
name: Café 🌰
version: 1
x-note: mine
gameState: {on: no, n: 1, y: off, code: 0451}
map:
  zones:
    - id: gate
      challenge: {prompt: Which?, answers: [0451, 1.50, 42, true]}
      shapes: [{kind: circle, center: {x: 0, y: 0}, radiusMeters: 20}]
rules:
"""


def test_words_and_codes_stay_as_they_were_typed():
    spec = parse_ruleset(CAFE).spec
    assert spec.game_state == {"on": "no", "n": 1, "y": "off", "code": "0451"}
    assert spec.map.zones[0].challenge.answers == ["0451", "1.50", "42", "true"]


def test_the_document_alone_makes_the_same_ruleset():
    ruleset = parse_ruleset(CAFE)
    assert Ruleset.from_document(json.loads(json.dumps(ruleset.document))).spec == ruleset.spec


@pytest.mark.parametrize(
    "saved",
    [
        CAFE.encode("utf-8-sig"),
        CAFE.replace("\n", "\r\n").encode(),
        CAFE.replace("\n", "\r").encode(),
        CAFE.encode("utf-16"),
        CAFE.encode("utf-16-le"),
        CAFE.encode("utf-16-be"),
        CAFE.encode("utf-32"),
        f"---\n{CAFE}...\n".encode(),
        f"%YAML 1.2\n---\n{CAFE}---\n".encode(),
        json.dumps(parse_ruleset(CAFE).document, indent="\t").encode(),
    ],
)
def test_a_file_loads_however_it_was_saved(tmp_path, saved):
    (tmp_path / "game.yaml").write_bytes(saved)
    assert load_ruleset(tmp_path).spec == parse_ruleset(CAFE).spec


def test_a_file_from_old_notepad_keeps_its_accents(tmp_path):
    (tmp_path / "game.yml").write_bytes(CAFE.replace(" 🌰", "").encode("cp1252"))
    assert load_ruleset(tmp_path).spec.name == "Café"


def test_extends_merges_named_entries_and_replaces_the_rest():
    tag = load_ruleset("tag").spec
    spec = parse_ruleset("""
        extends: tag
        name: Slow tag
        options: [{id: roundSeconds, default: 600}]
        rules:
          - {id: warn, remove: true}
          - {id: clock, when: {kind: tick}}
          - {id: extra, when: {kind: tick}, do: []}
        hud: []
    """).spec
    assert (spec.name, spec.countdown_seconds, spec.hud, spec.map) == ("Slow tag", 600, [], tag.map)
    assert [rule.id for rule in spec.rules] == [rule.id for rule in tag.rules if rule.id != "warn"] + [
        "extra"
    ]
    assert (spec.rules[0].when.kind, spec.rules[0].do) == ("tick", tag.rules[0].do)


def test_a_problem_in_what_is_extended_is_reported_in_that_file(tmp_path):
    (tmp_path / "base.yaml").write_text(CAFE + "minPlayer: 2")
    (tmp_path / "child.yaml").write_text("extends: base.yaml")
    with pytest.raises(RulesetError, match=r"base\.yaml:11:1: unknown key"):
        load_ruleset(tmp_path / "child.yaml")


def test_rulesets_cannot_extend_each_other_in_a_cycle(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: b")
    (tmp_path / "b.yaml").write_text("extends: a")
    with pytest.raises(RulesetError, match="cannot extend itself"):
        load_ruleset(tmp_path / "a.yaml")


def test_a_library_sees_edits_and_a_broken_file_hides_only_itself(tmp_path):
    file, library = tmp_path / "mine.yaml", Library([tmp_path])
    file.write_text("extends: tag\nname: First")
    assert library.load("mine") is library.load("mine")
    file.write_text("extends: tag\nname: [")
    os.utime(file, (1, 1))
    assert list(library.broken()) == ["mine"]
    assert "tag" in library.playable()
    file.write_text("extends: tag\nname: Second")
    assert library.load("mine").spec.name == "Second"


def test_a_ruleset_may_hide_a_bundled_one_and_extend_it(tmp_path):
    (tmp_path / "tag.yaml").write_text("extends: tag\nname: House rules")
    assert Library([tmp_path]).load("tag").spec.name == "House rules"


@pytest.mark.parametrize(
    ("name", "message"), [("tga", 'did you mean "tag"'), ("no/game.yaml", "no such file")]
)
def test_a_ruleset_that_is_not_there_is_named(name, message):
    with pytest.raises(UnknownRuleset, match=message):
        load_ruleset(name)


def test_a_library_sees_what_is_extended_appear_change_and_be_hidden(tmp_path):
    library = Library([tmp_path])
    (tmp_path / "base").mkdir()
    (tmp_path / "mine.yaml").write_text("extends: base")
    assert list(library.broken()) == ["mine"]
    (tmp_path / "base" / "game.yaml").write_text("extends: tag")
    assert library.load("mine").spec.name == "Tag"
    (tmp_path / "tag.yaml").write_text("extends: tag\nname: House rules")
    assert library.load("mine").spec.name == "House rules"


def test_files_that_extend_one_another_share_the_limits(tmp_path):
    wide = f"x-row: &row [{'1,' * 999}]\nx-all: [{'*row,' * 120}]\n"
    (tmp_path / "base.yaml").write_text(CAFE + wide, encoding="utf-8")
    (tmp_path / "child.yaml").write_text("extends: base\n" + wide)
    assert load_ruleset(tmp_path / "base.yaml").spec.version == 1
    with pytest.raises(RulesetError, match="limit of 200,000 nodes"):
        load_ruleset(tmp_path / "child.yaml")


def test_a_chain_of_extends_is_limited(tmp_path):
    for number in range(17):
        (tmp_path / f"g{number}.yaml").write_text(f"extends: g{number + 1}")
    with pytest.raises(RulesetError, match="limit of 16 deep"):
        load_ruleset(tmp_path / "g0.yaml")


def test_an_id_finds_a_file_beside_a_game(tmp_path):
    (tmp_path / "base.yaml").write_text(CAFE)
    (tmp_path / "game.yaml").write_text("extends: base")
    assert load_ruleset(tmp_path).spec.version == 1


def test_an_authors_own_keys_are_free_in_and_around_an_option():
    text = "extends: tag\nminPlayers: {option: rangeMeters, x-why: because}\nx-idea: {option: later}"
    assert parse_ruleset(text).spec.min_players == 10

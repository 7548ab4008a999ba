"""A game's catalogs: what they translate, and what `wage translate` and `wage check` do with them."""

import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from wage import GM, Game, inputs
from wage.cli import app
from wage.i18n.po_files import read_catalog
from wage.ruleset import Library, RulesetError
from wage.ruleset.translation.translatable_game import TranslatableGame

TRAIL = Path(__file__).parents[1] / "fixtures" / "translated" / "trail"
GAME, CATALOG = Path("trail/game.yaml"), Path("trail/locales/de.po")


@pytest.fixture(autouse=True)
def _beside_a_copy_of_the_game(monkeypatch, tmp_path):
    shutil.copytree(TRAIL, tmp_path / "trail")
    monkeypatch.chdir(tmp_path)


def wage(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    return result.exit_code, result.output.replace("\\\\", "/")


def edit(file, old, new):
    """Returns the number of the line on which `old` began."""
    before, found, after = file.read_text(encoding="utf-8").partition(old)
    assert found
    file.write_text(before + new + after, encoding="utf-8")
    return before.count("\n") + 1


def german(game="trail"):
    return TranslatableGame(Library().open(game)).in_language("de")


def write_variant(text):
    Path("variant").mkdir()
    Path("variant/game.yaml").write_text(f"extends: trail\n{text}", encoding="utf-8")


def test_state_keys_get_labels_and_a_phone_only_those_of_public_state():
    write_variant("publicState: [mood]\nstateLabels: {score: Posts found}")
    game = Game(german("variant"), 1)
    game.apply(inputs.Join("ann", "Ann"))
    assert game.setup(GM)["stateLabels"] == {"mood": "Laune", "score": "Posts found"}
    assert game.setup("ann")["stateLabels"] == {"mood": "Laune"}


def test_a_game_whose_teams_have_labelled_state_is_listed_in_its_translation():
    write_variant("teams: [{id: foxes, name: Foxes, state: {mood: null}}]")
    assert TranslatableGame(Library().open("variant")).listed_in("de").name == "Pfad"


def test_a_correction_names_a_state_key_by_its_label():
    game = Game(german(), 1)
    game.apply(inputs.Join("ann", "Ann"))
    game.apply(inputs.Correct("set_state", {"target": {"byId": "ann"}, "key": "mood", "value": 1}))
    assert "The host set Laune to 1 for Ann" in repr(game.drain())


def test_shown_text_is_translated_and_ids_and_compared_values_are_not():
    game = german()
    spec, (_, mood, tell, event, marker) = game.spec, game.document["rules"][0]["do"]
    assert (spec.language, spec.name, spec.briefing) == ("de", "Pfad", "Findet {options.goal} Posten.")
    assert [(team.id, team.name) for team in spec.teams] == [("foxes", "Füchse"), ("owls", "Eulen")]
    assert [(one.label, one.unit) for one in spec.options[:2]] == [
        ("Zu findende Posten", "Posten"),
        ("Wartezeit", "minutes"),
    ]
    assert [(one.value, one.label) for one in spec.options[2].choices] == [
        ("slow", "langsam"),
        ("fast", "schnell"),
    ]
    assert game.with_options({"pace": "fast"}).scoring.label == "Spurts"
    assert (spec.interactions[0].label, spec.interactions[0].initiator_filters[0].refusal) == (
        "Melden",
        "Zu spät.",
    )
    assert (mood, tell["text"]) == ("same.state.mood = 'Happy'", "{zone.name}: von {player} gefunden!")
    assert event["event"] == {"type": "toast", "text": "Gut gemacht.", "sound": "Fanfare"}
    formula = """if(same.state.mood == 'Happy', "Gut geht's", "Traurig")"""
    assert (marker["id"], marker["label"]) == ("Found it", f"{{= {formula}}}")
    assert game.document["hud"][0]["value"] == {"formula": formula}
    assert [rule.do[0].reason for rule in spec.rules[1:]] == ["Alle gefunden", "countdown"]


def test_a_riddle_gets_its_own_answers_and_a_right_choice_stays_right():
    riddle, choice = (zone.challenge for zone in german().spec.map.zones[0].zones)
    assert (riddle.answers, riddle.hint) == (["Pilz", "ein Pilz", "Pilze"], "Er wächst im Wald.")
    assert (choice.choices, choice.answers) == (["Osten", "Westen"], ["Osten"])


@pytest.mark.parametrize("missing", ["Was hat einen Hut, aber keinen Kopf?", "Pilz | ein Pilz | Pilze"])
def test_a_question_is_translated_with_its_answers_or_not_at_all(missing):
    edit(CATALOG, f'msgstr "{missing}"', 'msgstr ""')
    riddle = german().spec.map.zones[0].zones[0].challenge
    assert riddle == Library().open("trail").spec.map.zones[0].zones[0].challenge


BRIEFING = 'msgid "Find {options.goal} posts."\nmsgstr "Findet {options.goal} Posten."'


@pytest.mark.parametrize(
    ("entry", "warning"),
    [
        ("", "there is no entry for"),
        (BRIEFING.replace("Findet {options.goal} Posten.", ""), "is not translated"),
        (BRIEFING.replace("Findet {options.goal} Posten.", " "), "is not translated"),
        (f"#, fuzzy\n{BRIEFING}", "is marked fuzzy"),
        (BRIEFING.replace("Findet {options.goal}", "Findet"), "has lost {options.goal}"),
        (BRIEFING.replace("Posten.", "{Posten}."), "has {Posten}, which"),
        (BRIEFING.replace("posts.", "poles."), "is stale"),
    ],
)
def test_an_entry_that_cannot_be_used_stays_english_and_is_warned_of(entry, warning):
    assert wage("check", "trail") == (0, "1 game checked: no errors, no warnings\n")
    edit(CATALOG, BRIEFING, entry)
    code, output = wage("check", "trail")
    assert code == 0
    assert warning in output
    assert (german().spec.name, german().spec.briefing) == ("Pfad", "Find {options.goal} posts.")
    assert wage("translate", "trail")[1].endswith("31 of 32 translated\n")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('msgstr "Laune"', 'msgstr "Laune', "not valid in a PO file"),
        ('msgstr "Laune"', 'msgstr "Die "Laune""', "not valid in a PO file"),
        ('msgstr "Laune"', "msgstr „Laune“", "straight quotes"),
        ('msgstr "Laune"', 'msgstr "Wie geht\\\'s"', "is not a known escape"),
        ('msgid "Mood"\nmsgstr', "msgstr", "needs a msgid of its own"),
        ('msgid "Mood"', 'msgid "Sad"', "has an entry already"),
        ('msgid "East"\nmsgstr "Osten"', 'msgid "East"\nmsgstr "Westen"', "makes the game invalid: choices"),
    ],
)
def test_a_broken_catalog_is_an_error_at_its_line_and_leaves_the_english_game(old, new, error):
    line = edit(CATALOG, old, new)
    if "already" in error:
        line = CATALOG.read_text(encoding="utf-8").rpartition(new)[0].count("\n") + 1
    with pytest.raises(RulesetError, match=error) as raised:
        german()
    assert [(Path(one.file), one.line) for one in raised.value.problems] == [(CATALOG, line)]
    code, output = wage("check", "trail")
    assert code == 1
    assert error in output
    assert Library().open("trail").spec.name == "Trail"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_catalog_reads_and_updates_the_same_however_an_editor_saved_it(encoding):
    clean, expected = CATALOG.read_bytes(), german().document
    CATALOG.write_bytes(clean.decode().replace("\n", "\r\n").encode(encoding))
    assert german().document == expected
    assert wage("translate", "trail")[0] == 0
    assert CATALOG.read_bytes() == clean


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('msgid "', 'msgid   "'),
        ('msgstr "', 'msgstr\t"'),
        ('msgstr "Laune"', 'msgstr ""\n"Lau"\n"ne"'),
        ('msgid "Mood"', '#--------\nmsgid "Mood"'),
        ('"Laune"\n', '"Laune"\n\n#, fuzzy\n#~| msgid "Hat"\n#~ msgid "Hut"\n#~ msgstr "Hütte"\n'),
        ('"Language: de', '"PO-Revision-Date: 2026-05-01T12:00:00Z\\n"\n"Language: de_DE'),
        ("nplurals=2; plural=(n != 1)", "nplurals=INTEGER; plural=EXPRESSION"),
    ],
)
def test_a_catalog_is_read_as_poedit_and_gettexts_tools_write_it(old, new):
    text, expected = CATALOG.read_text(encoding="utf-8"), german().document
    assert old in text
    CATALOG.write_text(text.replace(old, new), encoding="utf-8")
    assert german().document == expected
    assert wage("translate", "trail")[1].endswith("32 of 32 translated\n")
    assert german().document == expected


def write_polish(charset, encoding):
    header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={charset}\\n"\n'
    entry = 'msgctxt "game"\nmsgid "Trail"\nmsgstr "Ścieżka"\n'
    CATALOG.with_stem("pl").write_text(header + entry, encoding=encoding)


@pytest.mark.parametrize(
    ("charset", "encoding"),
    [("ISO-8859-2", "iso8859-2"), ("CP1250", "cp1250"), ("windows-1250", "cp1250"), ("ISO-8859-2", "utf-8")],
)
def test_a_catalog_may_be_in_the_charset_that_its_header_names(charset, encoding):
    write_polish(charset, encoding)
    wage("translate", "trail", "pl")
    assert TranslatableGame(Library().open("trail")).in_language("pl").spec.name == "Ścieżka"


def test_a_polish_catalog_in_an_unnamed_code_page_is_refused_and_not_read_as_western():
    write_polish("utf-8", "cp1250")
    code, output = wage("translate", "trail", "pl")
    assert code == 1
    assert "save it as UTF-8" in output


def test_a_new_catalog_has_every_text_with_where_it_is_used():
    assert wage("translate", "trail", "fr-CA")[1].endswith("fr.po: 0 of 32 translated\n")
    entry = read_catalog(Path("trail/locales/fr.po")).get("Check in", "button")
    assert entry.auto_comments == ["interactions.check_in.label: The words on its button."]
    assert TranslatableGame(Library().open("trail")).languages == ["en", "de", "fr"]


def test_an_update_loses_none_of_a_translators_work():
    edit(
        CATALOG,
        'msgid ""\nmsgstr ""\n',
        '# For cubs.\nmsgid ""\nmsgstr ""\n"Last-Translator: Jo <jo@example.org>\\n"\n',
    )
    edit(CATALOG, 'msgid "Mood"', '# Not "Stimmung".\nmsgid "Mood"')
    edit(GAME, "Walk and answer.", "Walk and then answer.")
    edit(GAME, "Too late.", "The gate has shut.")
    wage("translate", "trail")
    catalog = read_catalog(CATALOG)
    changed = catalog["Walk and then answer."]
    assert (changed.string, changed.fuzzy) == ("Laufen und antworten.", True)
    assert catalog["Mood"].user_comments == ['Not "Stimmung".']
    assert (catalog.header_comment, catalog.last_translator) == ("# For cubs.", "Jo <jo@example.org>")
    edit(GAME, "The gate has shut.", "Too late.")
    wage("translate", "trail")
    assert german().spec.interactions[0].initiator_filters[0].refusal == "Zu spät."


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("trail", "german"), "is not a language"),
        (("trail", "en"), "needs no catalog"),
        (("loose.yaml", "de"), "Move it into one of its own"),
        (("trail", "de"), "not valid in a PO file"),
    ],
)
def test_translate_refuses_clearly_and_writes_nothing(arguments, message):
    Path("loose.yaml").write_text("extends: trail")
    CATALOG.write_text("Hallo")
    code, output = wage("translate", *arguments)
    assert code == 1
    assert message in output
    assert [(file, file.read_text()) for file in Path().rglob("*.po")] == [(CATALOG, "Hallo")]


def test_check_says_what_a_misnamed_catalog_should_be_called():
    CATALOG.rename(CATALOG.with_stem("de_DE"))
    assert 'rename it to "de.po"' in wage("check", "trail")[1]


def test_a_game_inherits_catalogs_and_its_own_list_only_what_it_adds():
    write_variant("name: Night trail\nmap: {zones: [{id: pond, name: Oak}]}")
    spec = german("variant").spec
    assert (spec.name, spec.catalog.abstract) == ("Night trail", "Laufen und antworten.")
    assert [zone.name for zone in spec.map.all_zones()] == ["Grünanlage", "Eiche", "Windrose", "Oak"]
    wage("translate", "variant", "de")
    own = Path("variant/locales/de.po")
    assert [entry.id for entry in read_catalog(own) if entry.id] == ["Night trail", "Oak"]
    edit(
        own,
        'msgid "Night trail"\nmsgstr ""',
        'msgid "Night trail"\nmsgstr "Nachtpfad"\n\nmsgid "Mood"\nmsgstr "Stimmung"',
    )
    wage("translate", "variant")
    assert (german("variant").spec.name, german("variant").spec.hud[0].label) == ("Nachtpfad", "Stimmung")


def test_a_game_written_in_german_extends_the_german_of_its_base_and_follows_its_catalog():
    write_variant("language: de\nname: Nachtpfad")
    library = Library([Path()])
    assert TranslatableGame(library.load("variant")).languages == ["de"]
    assert library.load("variant").spec.hud[0].label == "Laune"
    edit(CATALOG, "Laune", "Stimmung")
    assert library.load("variant").spec.hud[0].label == "Stimmung"

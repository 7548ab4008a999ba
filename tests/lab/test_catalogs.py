"""The tool that `make generate` and `make lint` run on the catalogs of the apps and the server."""

import pytest

from wage.i18n.po_files import read_catalog, update_catalog
from wage.lab.catalogs import problems_in, template_of, texts_in_python

SOURCE = """
tr("{player} is <b>safe</b>", player=name)
trn("{count} player", "{count} players", 3)
trc("button", "Open")
"""
GERMAN = {
    'safe</b>"\nmsgstr ""': 'safe</b>"\nmsgstr "{player} ist <b>sicher</b>"',
    'msgstr[0] ""': 'msgstr[0] "eine Person"',
    'msgstr[1] ""': 'msgstr[1] "{count} Personen"',
    '"Open"\nmsgstr ""': '"Open"\nmsgstr "Öffnen"',
}


def template(source=SOURCE, file="phone/app"):
    return template_of("Test", texts_in_python(source, file))


def edit(file, changes):
    text = file.read_text("utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    file.write_text(text, "utf-8")


def problems(file, wanted):
    return [problem.partition(": ")[2] for problem in problems_in(file, wanted)]


@pytest.fixture
def german(tmp_path):
    update_catalog(file := tmp_path / "de.po", template())
    assert len(problems(file, template())) == 3
    edit(file, GERMAN)
    return file


def test_a_full_catalog_passes_and_an_update_leaves_it_alone(german):
    before = german.read_bytes()
    update_catalog(german, template())
    assert (problems(german, template()), german.read_bytes()) == ([], before)


def test_a_new_text_is_missing_and_after_an_update_untranslated(german):
    wanted = template(SOURCE + 'tr("Help is coming")')
    assert problems(german, wanted) == ['there is no entry for "Help is coming"']
    update_catalog(german, wanted)
    assert problems(german, wanted) == ['"Help is coming" is not translated']


def test_a_reworded_text_keeps_its_translation_for_review(german):
    wanted = template(SOURCE.replace("</b>", "</b> now"))
    assert problems(german, wanted)[1] == '"{player} is <b>safe</b>" is stale: no such text is used'
    update_catalog(german, wanted)
    assert read_catalog(german).get("{player} is <b>safe</b> now").string == "{player} ist <b>sicher</b>"
    assert problems(german, wanted) == [
        'the translation of "{player} is <b>safe</b> now" is marked fuzzy, so it is not used'
    ]


def test_the_translation_of_a_removed_text_stays_as_a_comment(german):
    update_catalog(german, wanted := template(SOURCE.replace('trc("button", "Open")', "")))
    assert problems(german, wanted) == []
    assert '#~ msgstr "Öffnen"' in german.read_text("utf-8")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"{player} ist": "Jemand ist"}, "has lost {player}"),
        ({"sicher</b>": "sicher"}, "has lost </b>"),
        ({"Öffnen": "{was} öffnen"}, "has {was}, which the original has not"),
        ({'"{count} Personen"': '""'}, "is not translated"),
        ({'msgstr "Öffnen"': "Öffnen"}, "this is not valid in a PO file: Öffnen"),
    ],
)
def test_a_translators_slip_is_reported(german, change, problem):
    edit(german, change)
    (found,) = problems(german, template())
    assert problem in found


def test_a_text_that_another_app_begins_to_use_needs_an_update(german):
    assert set(problems(german, template(file="gm/app"))) == {"this text is now used in other folders"}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('tr(f"{name} is safe")', "needs its text as a literal"),
        ("trn('one', many, 2)", "needs its text as a literal"),
        ('tr("{name} is safe", who=1)', "is given no name"),
        ('tr("Player"); trn("Player", "Players", 2)', "clashes with"),
    ],
)
def test_a_call_that_cannot_be_translated_is_refused(source, cause):
    with pytest.raises(SystemExit, match=cause):
        template(source)

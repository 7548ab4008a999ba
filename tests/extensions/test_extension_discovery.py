"""Where an extension's code may come from, and where not."""

import shutil

import pytest
from msgspec import msgpack
from msgspec.structs import replace
from typer.testing import CliRunner

import wage
from tests.extensions.bundles import Bundle
from wage.cli import app
from wage.journal import JournalError, NewerJournal, Recorder, read_journal
from wage.journal.frames import PREAMBLE, frame
from wage.ruleset import Library


def test_an_installed_package_is_found_by_its_entry_point(tmp_path, monkeypatch):
    bundle, site = Bundle(tmp_path), tmp_path / "site"
    shutil.copytree(bundle.code.parent, site / "acme_games")
    info = site / "acme_games-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: acme-games\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[wage.extensions]\n{bundle.name} = acme_games:extension\n")
    with pytest.raises(wage.RulesetError, match=f'no extension "{bundle.name}"'):
        wage.parse_ruleset(bundle.text)
    monkeypatch.syspath_prepend(site)
    assert wage.Game(wage.parse_ruleset(bundle.text)).extension_versions == {bundle.name: 2}
    assert not bundle.was_imported


def test_a_bundle_in_a_named_folder_is_imported_only_when_a_ruleset_names_it(tmp_path):
    bundle = Bundle(tmp_path)
    library = Library([tmp_path])
    library.load("tag")
    assert not bundle.was_imported
    assert wage.Game(library.parse(bundle.text, "sent.yaml")).extension_versions == {bundle.name: 2}


def test_a_package_that_is_merely_on_pythons_path_is_no_extension(tmp_path, monkeypatch):
    bundle = Bundle(tmp_path)
    monkeypatch.syspath_prepend(bundle.folder)
    with pytest.raises(wage.RulesetError, match="no extension"):
        wage.parse_ruleset(bundle.text)
    assert not bundle.was_imported


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("1 / 0", r"cannot be imported: ZeroDivisionError.*__init__.py, line 16"),
        ("def (", r"cannot be imported: invalid syntax \(__init__.py, line 16\)"),
        ("del extension", "must have `extension = Extension"),
        ("Misbehave.check = lambda self: {}['x']", r"__init__.py:16: the extension \w+ failed in .*KeyError"),
    ],
)
def test_a_broken_extension_affects_only_the_games_that_name_it(tmp_path, more, words):
    bundle = Bundle(tmp_path, more=more)
    library = Library([tmp_path])
    with pytest.raises(wage.RulesetError, match=rf"game.yaml:5:\d+: .*{words}"):
        library.load(bundle.name)
    assert list(library.broken()) == [bundle.name]


@pytest.mark.parametrize(("version", "error"), [(3, NewerJournal), (1, JournalError)])
def test_a_journal_of_another_version_of_an_extension_is_refused_by_name(tmp_path, version, error):
    bundle = Bundle(tmp_path)
    header = read_journal(Recorder(wage.Game(wage.load_ruleset(bundle.folder))).take().data).header
    data = PREAMBLE + frame(msgpack.encode(replace(header, extensions={bundle.name: version})))
    with pytest.raises(error, match=f"version {version} of the extension {bundle.name}, and version 2 is"):
        wage.replay(data)


def test_wage_replay_runs_a_bundles_code_only_when_told_its_folder(tmp_path):
    bundle, journal = Bundle(tmp_path), tmp_path / "game.wagej"
    header = read_journal(Recorder(wage.Game(wage.load_ruleset("tag"))).take().data).header
    header = replace(header, ruleset=header.ruleset | {"extensions": {bundle.name: {}}})
    journal.write_bytes(PREAMBLE + frame(msgpack.encode(header)))
    assert f'no extension "{bundle.name}"' in CliRunner().invoke(app, ["replay", str(journal)]).stderr
    assert not bundle.was_imported
    assert "Verified" in CliRunner().invoke(app, ["replay", str(journal), "--rulesets", str(tmp_path)]).stdout

import io
from pathlib import Path
from zipfile import ZipFile

import pytest

import wage
from tests.results.games import HUNT, Hunt, made, players, results
from wage.engine.inputs import (
    Act,
    AddZone,
    AdoptVenue,
    Anchor,
    End,
    Fix,
    Join,
    Leave,
    Rename,
    SetZone,
)
from wage.engine.mechanics.challenges import printed_code
from wage.engine.state.venue import Venue, ZoneEdit
from wage.journal import Damage, read_journal
from wage.journal.records import ShortFix, UndoRecord
from wage.results import ExportRequest, NotAnonymous, RecordedGame, anonymise, export

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*/*.wagej"))
TELLING = ("hackney", "victoria", "burdett", "annabel", "bobby", "51.53", "0.040")


@pytest.fixture(scope="module")
def hunt():
    """A game with an identifying name or location in every field that can hold text."""
    quiz = {"prompt": "Victoria's dog?", "answers": ["Hackney Rex"]}
    hunt = Hunt(
        ["Annabel", "Bobby"],
        lobby=[
            Anchor(51.5371, -0.0409),
            AdoptVenue(Venue("secret", edits={"field": ZoneEdit("Victoria lawn", challenge=quiz)})),
            wage.inputs.Place(),
            SetZone("field", "Hackney lawn", challenge=quiz),
            AddZone("zone_2", name="Hackney cafe", at=(90, 90)),
            Join("p9", "Annabel's mum", state={"note": "from Hackney"}),
            Leave("p9"),
            *(Fix("p1", 5000 - meters, 0, 5) for meters in range(5)),
        ],
    )
    game = hunt.recorder.game
    for zone, answer in [
        ("statue", " burdett-COUTTS"),
        ("statue", "hackney1"),
        ("field", "hackney rex"),
        ("tree", printed_code(game.play, game.play.layout.zones["tree"]).lower()),
    ]:
        hunt.apply(Act("p1", "visit", zone, answer=answer))
        hunt.tick()
    hunt.apply(Act("p2", "say", claim_id="Bobby", answer="Bobby", params={"words": "Annabel smells"}))
    hunt.apply(Rename("p2", "Bobby T"))
    hunt.undo(hunt.poke())
    hunt.correct(
        "set_state", "Bobby fell over", target={"byId": "p2"}, key="bobbys_note", value="see Annabel"
    )
    hunt.correct("set_state", target={"byId": "p2"}, key="score", value=7)
    hunt.correct("interact", target={"byId": "p1"}, verb="say", params={"words": "Bobby is in Hackney"})
    hunt.tick(60).apply(End())
    return hunt


@pytest.mark.parametrize("format", ["journal", "json", "csv", "gpx", "geojson", "replay"])
def test_an_anonymous_export_holds_no_name_location_or_date(hunt, format):
    def telling(content):
        text = repr(read_journal(content)) if format == "journal" else content.decode()
        return {word for word in (*TELLING, results(hunt.data)["startedAt"][:10]) if word in text.lower()}

    assert telling(made(hunt.data, format)) >= {"annabel", "bobby", "hackney"}
    assert telling(made(hunt.data, format, anonymous=True)) == set()


def test_an_anonymous_journal_verifies_and_has_the_same_result_and_the_same_undo(hunt):
    copy = anonymise(hunt.data)
    assert wage.replay(copy).world.result == hunt.recorder.game.world.result
    assert [(name, one["score"]) for name, one in players(copy).items()] == [
        ("Player 1", 40),
        ("Player 2", 7),
    ]
    journal = read_journal(copy)
    assert journal.header.created_at == 0
    assert sum(isinstance(record, UndoRecord) for record in journal.records) == 1


def test_all_but_the_last_lobby_fixes_are_left_out(hunt):
    def has_far_fixes(data):
        return any(
            isinstance(record, ShortFix) and record.x > 400_000 for record in read_journal(data).records
        )

    assert has_far_fixes(hunt.data)
    assert not has_far_fixes(anonymise(hunt.data))


@pytest.mark.parametrize("journal", FIXTURES, ids=lambda file: file.stem)
def test_each_bundled_game_keeps_its_title_standings_and_distances(journal):
    def gist(found):
        figures = [(one["id"], one["won"], one["score"], one["distanceMeters"]) for one in found["players"]]
        return found["name"], found["teams"], found["result"], found["flaw"], figures

    data = journal.read_bytes()
    assert gist(results(data, anonymous=True)) == gist(results(data))


def test_a_player_has_one_alias_in_every_game_of_a_session():
    first, second = Hunt(["Ann"], lobby=[Join("p7", "Gus")]), Hunt([], lobby=[Join("p7", "Gus")])
    file = export(
        ExportRequest(
            [RecordedGame(first.data, 1), RecordedGame(second.data, 2)],
            "journal",
            anonymous=True,
            several=True,
        )
    )
    archive = ZipFile(io.BytesIO(file.content))
    assert [wage.replay(archive.read(name)).player("p7").name for name in archive.namelist()] == [
        "Player 2"
    ] * 2


def test_a_game_whose_rules_depend_on_a_name_is_refused_rather_than_changed():
    favoured = HUNT.read_text().replace(
        "key: score, by: 1}",
        "key: score, by: 1}\n      - {kind: set_state, target: same, key: who, value: {ref: same.name}}",
    )
    favoured += "winners: [{where: {key: who, value: Ann}}, {byId: p2}]\n"
    hunt = Hunt(ruleset=wage.parse_ruleset(favoured))
    hunt.poke()
    hunt.apply(End())
    assert hunt.recorder.game.world.result.winners == ["p1"]
    with pytest.raises(NotAnonymous):
        anonymise(hunt.data)


def test_a_damaged_journal_cannot_be_anonymised(hunt):
    with pytest.raises(Damage):
        anonymise(hunt.data.replace(b"Bobby T", b"Bobby U"))


def test_wrong_answers_stay_wrong_and_a_course_keeps_no_text_or_place():
    source = (Path(__file__).parents[1] / "engine" / "quiz.yaml").read_text()
    hunt = Hunt(ruleset=wage.parse_ruleset(source.replace("{x: 0, y: 0}", "{lat: 51.5371, lng: -0.0409}")))
    for who, verb, answer in ("p1", "hint", None), ("p1", "check_in", "Owl"), ("p1", "check_in", "Crow"):
        hunt.tick().apply(Act(who, verb, answer=answer))
    hunt.tick().apply(End())
    copy = anonymise(hunt.data)
    assert players(copy)["Player 1"]["score"] == players(hunt.data)["Ann"]["score"] == 2
    assert [
        word for word in ("Owl", "Crow", "black", "paths", "51.53") if word in repr(read_journal(copy))
    ] == []


def test_a_scavenger_hunt_that_names_its_solvers_can_be_made_anonymous():
    hunt = Hunt(["Annabel"], wage.load_ruleset("scavenger_hunt"), [wage.inputs.Place()])
    hunt.apply(wage.inputs.Move("p1", 0, 120))
    hunt.tick().apply(Act("p1", "check_in", answer="tree"))
    hunt.tick().apply(End())
    assert "Annabel" not in repr(wage.replay(anonymise(hunt.data)).world)

"""What is said of a host's file, and what is made for them, is in the request's language."""

import pytest

from tests.i18n.small_catalogs import small_catalogs
from tests.server.harness import bearer

GERMAN = {
    "“{text}”": "„{text}“",
    "The cell under {heading}": "Die Zelle unter {heading}",
    "{cell} is {text}, which is not a number.": "{cell} enthält {text}, keine Zahl.",
    "{row} has no position.": "{row} hat keine Position.",
    "Checkpoint {number}": "Posten {number}",
    "Waypoint {number}": "Wegpunkt {number}",
    "it has no points": "keine Punkte",
    "This is XML, but not a map.": "Das ist keine Karte.",
    "Use a CSV, XLSX, KML, KMZ, GPX or IOF XML file.": "Nimm eine Tabelle.",
    "Old oak": "Alte Eiche",
    "Team {number}": "Gruppe {number}",
    "It has a team but no name.": "Der Name fehlt.",
}


@pytest.fixture
def ask(game, tmp_path_factory):
    async def in_german(method, path, **more):
        address = path if path.startswith("/api/") else f"/api/sessions/{game.code}{path}"
        headers = bearer(game.token) | {"Accept-Language": "de"}
        return await game.server.http.request(method, address, headers=headers, **more)

    with small_catalogs(tmp_path_factory.mktemp("locales"), de=GERMAN):
        yield in_german


async def test_a_sheets_problems_and_made_up_names(ask):
    rows = "Name;Breite;Länge;Punkte\n;52,5;13,4;\nTeich;;;\nTurm;52,5;13,4;viele"
    found = (await ask("POST", "/courses/read", content=rows)).json()
    assert found["courses"][0]["checkpoints"][0]["name"] == "Posten 1"
    assert [one["message"] for one in found["problems"][1:]] == [
        "„Teich“ hat keine Position.",
        "Die Zelle unter „Punkte“ enthält „viele“, keine Zahl.",
    ]


async def test_a_file_that_is_refused(ask):
    reply = await ask("POST", "/courses/read", content="<svg/>")
    assert reply.json()["error"]["message"] == "Das ist keine Karte. Nimm eine Tabelle."


async def test_what_a_map_file_holds(ask):
    found = (await ask("POST", "/import", content='<gpx><wpt lat="52.5" lon="13.4"/><trk/></gpx>')).json()
    assert (found["points"][0]["name"], found["skipped"][0]["reason"]) == ("Wegpunkt 1", "keine Punkte")


async def test_the_template(ask):
    headings, first, *_ = (await ask("GET", "/api/courses/template?format=csv")).text.splitlines()
    assert (headings.split(",")[1], first.split(",")[0]) == ("Breitengrad", "Alte Eiche")


async def test_a_class_list(ask):
    command = {"type": "set_class_list", "text": "Vorname;Gruppe\nAda;1\n;2", "preview": True}
    found = (await ask("POST", "/commands", json=command)).json()["classList"]
    assert found["names"] == [{"name": "Ada", "team": "Gruppe 1"}]
    assert found["problems"] == [{"row": 3, "message": "Der Name fehlt."}]

import pytest

from tests.courses.reading import FILES
from tests.server.harness import HOST_KEY, bearer

ROWS = "name\tlat\tlng\tnotes\nOak\t51.5\t-0.12\t\nPond\t\t\tMuddy\n"


async def test_pasted_rows_are_answered_with_what_was_understood_and_change_nothing(game):
    before = (await game.overview())["setup"]
    found = (await game.request("POST", "/courses/read?filename=Park.csv", content=ROWS)).json()
    (course,) = found["courses"]
    assert (course["name"], [one["name"] for one in course["checkpoints"]]) == ("Park", ["Oak"])
    assert found["problems"] == [
        {"course": 0, "row": 3, "severity": "error", "message": "“Pond” has no position."}
    ]
    assert [one["field"] for one in found["columns"]] == ["name", "lat", "lng", None]
    assert (await game.overview())["setup"] == before


async def test_a_file_with_no_course_is_refused(game):
    reply = await game.request("POST", "/courses/read", content=b"%PDF-1.7" + b" " * 4_000_000)
    assert (reply.status_code, reply.json()["error"]["code"]) == (422, "bad_map_file")


async def test_the_template_needs_no_credential_and_reads_without_a_problem(server):
    template = await server.http.get("/api/courses/template")
    assert template.headers["content-disposition"] == 'attachment; filename="course-template.xlsx"'
    reply = await server.http.post("/api/courses/read", content=template.content, headers=bearer(HOST_KEY))
    assert (len(reply.json()["courses"][0]["checkpoints"]), reply.json()["problems"]) == (4, [])


async def test_a_picture_that_the_session_lacks_is_dropped_with_a_warning(game):
    found = await read(game, "name,lat,lng,picture\nOak,51.5,-0.12,oak.jpg")
    assert found["courses"][0]["checkpoints"][0]["picture"] is None
    assert [one["severity"] for one in found["problems"]] == ["warning"]


async def read(game, content):
    return (await game.request("POST", "/courses/read", content=content)).json()


async def exported(game, format="csv"):
    found = await read(game, (await game.request("GET", f"/course?format={format}")).content)
    assert found["problems"] == []
    return found["courses"][0]["checkpoints"]


@pytest.fixture
async def trail(server):
    """A hunt with the sample trail, whose first checkpoint has a printed code."""
    game = await server.host(ruleset="scavenger_hunt")
    game.given = (await read(game, (FILES / "trail.csv").read_bytes()))["courses"][0]["checkpoints"]
    game.given = [one | {"radius": 12.5} for one in game.given]
    game.given[0]["qr"] = True
    await game.command("set_course", checkpoints=game.given)
    return game


@pytest.mark.parametrize("format", ["csv", "xlsx"])
async def test_an_exported_course_reads_back_the_same_with_its_printed_codes(trail, format):
    back = await exported(trail, format)
    assert back[0]["code"] in (await trail.request("GET", "/print")).text
    assert [one | {"code": None} for one in back] == trail.given


async def test_a_game_with_no_checkpoints_has_no_course_to_export(game):
    assert (await game.request("GET", "/course")).json()["error"]["code"] == "bad_course"


async def test_a_saved_course_is_short_and_opens_the_same_however_often_it_is_saved(server, trail):
    await trail.command("set_options", options={"gameSeconds": 600})
    await trail.command("set_teams", teams=[{"id": "foxes", "name": "Foxes"}, {"name": "Class 5"}])
    wanted, teams = await exported(trail), (await trail.overview())["setup"]["teams"]
    for id in "first", "second":
        assert (await trail.save_as(id, name="Our park")).status_code == 200
        source = (await server.http.get(f"/api/rulesets/{id}", headers=bearer(HOST_KEY))).json()["source"]
        assert source.startswith("extends: scavenger_hunt\nname: Our park\n")
        assert len(source.splitlines()) < 45
        trail = await server.host(ruleset=id, placement=None)
        assert await exported(trail) == wanted
        assert (await trail.overview())["setup"]["teams"] == teams
        assert trail.session.game.world.options["gameSeconds"] == 600


async def test_a_course_in_a_game_with_other_rules_is_saved_whole(server):
    game = await server.host(ruleset=None, source="extends: scavenger_hunt\nminPlayers: 3")
    await game.command("set_course", checkpoints=[{"name": "Oak", "lat": 51.5, "lng": -0.12}])
    await game.save_as("own")
    source = (await server.http.get("/api/rulesets/own", headers=bearer(HOST_KEY))).json()["source"]
    assert "extends" not in source
    assert "minPlayers: 3" in source

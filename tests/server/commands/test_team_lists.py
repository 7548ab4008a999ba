"""The host's own teams, and the class list."""

from itertools import combinations

import pytest
import yaml

from tests.server.harness import bearer
from tests.server.restarts import on
from wage.engine.mechanics.teams import MAX_TEAMS
from wage.ruleset import parse_ruleset

HUNT = """
name: Hunt
version: 1
options: [{id: lives, type: number, default: 3, min: 1, max: 9}]
teams:
  - {id: foxes, name: Foxes, color: "#ea580c", state: {lives: {option: lives}}}
  - {id: owls, name: Owls, color: "#7c3aed", state: {lives: {option: lives}}}
map:
  zones:
    - id: park
      placeable: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 99}]
      challenge: {prompt: Who hoots, answers: [owls]}
"""
CLASS = "Name\tTeam\nAda Lee\tBadgers\nBen Kim\tHerons\nCyrus Orr\tBadgers\nDilys Ng\n"


@pytest.fixture
async def game(server):
    return await server.host(ruleset=None, source=HUNT)


def numbered(count):
    return [{"name": f"Patrol {number}"} for number in range(1, count + 1)]


async def teams_of(game):
    return (await game.overview())["setup"]["teams"]


async def sides(game):
    names = {team["id"]: team["name"] for team in await teams_of(game)}
    return {entry["name"]: names[entry["teamId"]] for entry in (await game.overview())["roster"]}


async def free_names(game):
    answer = await game.server.http.get(f"/api/sessions/{game.code}/names", headers=bearer(game.invite))
    return answer.json()["names"]


async def not_joined(game):
    return [one["name"] for one in (await game.overview())["group"]["classList"] if not one["joined"]]


@pytest.mark.parametrize(("count", "least_gap"), [(30, 48), (MAX_TEAMS, 8)])
async def test_each_team_gets_a_colour_of_its_own(game, count, least_gap):
    await game.command("set_teams", teams=numbered(count))
    colors = [bytes.fromhex(team["color"][1:]) for team in await teams_of(game)]
    assert len(colors) == count
    gaps = [sum(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in combinations(colors, 2)]
    assert min(gaps) >= least_gap


async def test_teams_outlast_new_options_a_restart_and_the_game(server, game, crash):
    ann = await game.phone("Ann")
    await game.command("set_teams", teams=numbered(30))
    teams = await teams_of(game)
    assert (await ann.heard("setup"))[-1]["setup"]["teams"] == teams
    await game.command("assign", playerIds=[ann.id], teamId=teams[20]["id"])
    await game.command("set_options", options={"lives": 5})
    assert (await game.world())["teamStates"] == {team["id"]: {"lives": 5} for team in teams}
    game = on(await crash(server), game)
    for ruleset in (None, "scavenger_hunt"):
        await game.command("next_game", ruleset=ruleset)
        assert await teams_of(game) == teams
        assert await sides(game) == {"Ann": "Patrol 21"}


async def test_only_the_members_of_a_removed_team_are_moved(game):
    for name in ("Ann", "Bob", "Cy", "Di"):
        await game.phone(name)
    await game.command("set_teams", teams=[{"id": "owls", "name": "Barn owls"}, *numbered(2)])
    assert await sides(game) == {"Ann": "Patrol 1", "Bob": "Barn owls", "Cy": "Patrol 2", "Di": "Barn owls"}
    assert (await teams_of(game))[0] == {"id": "owls", "name": "Barn owls", "color": "#7c3aed"}


async def test_teams_are_saved_with_the_venue_and_the_class_list_is_not(server, game):
    await game.command("set_class_list", text=CLASS)
    assert (await game.save_as("mine")).status_code == 200
    (saved,) = server.rulesets_folder.rglob("*.yaml")
    assert "Ada" not in saved.read_text()
    again = await server.host(ruleset="mine", placement=None, options={"lives": 7})
    assert await teams_of(again) == await teams_of(game)
    assert list((await again.world())["teamStates"].values()) == [{"lives": 7}] * 2
    await again.command("set_teams", teams=numbered(3))


async def test_a_saved_trail_has_the_hosts_teams_in_their_order(server):
    game = await server.host(ruleset="quiz_trail")
    await game.command("set_teams", teams=[*numbered(28), {"name": "Owls"}, {"id": "foxes", "name": "007"}])
    assert (await game.save_as("mine")).status_code == 200
    assert await teams_of(await server.host(ruleset="mine", placement=None)) == await teams_of(game)


@pytest.mark.parametrize(
    ("teams", "message"),
    [
        ([{"name": "A"}, {"name": " a"}], "Team number 2 has the same name as another, A."),
        ([{"name": "\u200b"}], "Team number 1 needs a name."),
        ([{"name": "x" * 33}], "Team number 1 has a name of more than 32 characters."),
        ([{"name": "Foxes"}, {"name": "B", "color": "#EA580C"}], "has the same colour as Foxes."),
        ([{"name": "A", "color": "url(x)"}], 'has the colour "url(x)"'),
        ([{"name": "A", "id": "owls"}, {"name": "B", "id": "owls"}], "has the same id as A."),
        ([{"name": "A", "id": "ada"}], 'This game has no team "ada"'),
        (numbered(MAX_TEAMS + 1), "at most 100"),
    ],
)
async def test_unfit_teams_are_refused_with_the_cause(game, teams, message):
    before = await teams_of(game)
    assert message in (await game.attempt("set_teams", teams=teams)).json()["error"]["message"]
    assert await teams_of(game) == before


async def test_teams_are_fixed_once_the_game_starts_and_where_rules_name_them(server, game):
    await game.command("start")
    assert await game.refusal("set_teams", teams=numbered(3)) == "already_started"
    for ruleset in ("capture_the_flag", "tag"):
        other = await server.host(ruleset=ruleset)
        assert (await other.overview())["setup"]["maxTeams"] is None
        assert await other.refusal("set_teams", teams=numbered(3)) == "fixed_teams"


@pytest.mark.parametrize(
    "addition",
    [
        "teamAssignment: {humanTeamId: owls}",
        "winners: {byTeam: owls}",
        "hud: [{label: '{teams.owls.name}', value: 1}]",
        "objectives: [{text: Go, when: {left: {ref: same.teamId}, right: owls}}]",
        "teams: [{id: a, state: {base: north}}, {id: b, state: {base: south}}]",
    ],
)
def test_a_ruleset_that_treats_one_team_differently_has_fixed_teams(addition):
    document = yaml.safe_load(HUNT)
    assert parse_ruleset(HUNT).has_interchangeable_teams
    assert not parse_ruleset(yaml.safe_dump(document | yaml.safe_load(addition))).has_interchangeable_teams


async def test_a_class_list_makes_its_teams_and_puts_each_joiner_in_theirs(game):
    await game.phone("Ben Kim")
    preview = (await game.command("set_class_list", text=CLASS, preview=True))["classList"]
    assert (preview["newTeams"], preview["removedTeams"]) == (["Badgers", "Herons"], ["Foxes", "Owls"])
    assert (await sides(game), await free_names(game)) == ({"Ben Kim": "Foxes"}, [])

    await game.command("set_class_list", text=CLASS)
    ada = await game.phone("Ada Lee")
    await game.phone("cyrus orr", invite=None)
    await game.phone("Visitor")
    assert await sides(game) == {
        "Ben Kim": "Herons",
        "Ada Lee": "Badgers",
        "cyrus orr": "Badgers",
        "Visitor": "Herons",
    }
    assert await free_names(game) == await not_joined(game) == ["Dilys Ng"]
    assert (await game.request_join("Ada Lee")).answer["code"] == "name_taken"
    assert await ada.refusal("choose_team", teamId=(await teams_of(game))[1]["id"]) == "no_team_choice"


async def test_a_name_is_free_until_someone_has_it_waits_with_it_or_shares_a_phone(game):
    await game.command("set_class_list", text=CLASS)
    ada = await game.phone("Ada Lee", companions=["Dilys Ng"])
    await game.command("rename", playerId=ada.id, name="Addie")
    await game.command("admission", mode="approve")
    await game.request_join("Ben Kim")
    assert (await free_names(game), await not_joined(game)) == (["Cyrus Orr"], ["Ben Kim", "Cyrus Orr"])
    await game.command("rename", playerId=ada.id, name="Cyrus Orr")
    assert await free_names(game) == ["Ada Lee"]
    await game.command("kick", playerId=ada.id)
    assert await free_names(game) == ["Ada Lee", "Cyrus Orr", "Dilys Ng"]
    await game.command("admission", mode="locked")
    assert await free_names(game) == []


async def test_the_list_follows_a_renamed_team_through_a_restart_and_into_the_next_game(server, game, crash):
    await game.command("set_class_list", text=CLASS)
    badgers, herons = await teams_of(game)
    await game.command("set_teams", teams=[badgers, herons | {"name": "Storks"}])
    game = on(await crash(server), game)
    await game.command("next_game")
    await game.phone("Ben Kim")
    assert await sides(game) == {"Ben Kim": "Storks"}
    await game.command("set_class_list", text="")
    assert await free_names(game) == []


async def test_adding_to_the_list_keeps_the_hosts_own_teams_and_moves(game):
    await game.command("set_teams", teams=[{"name": "Staff"}])
    await game.command("set_class_list", text=CLASS)
    ada = await game.phone("Ada Lee")
    await game.command("assign", playerIds=[ada.id], teamId=(await teams_of(game))[0]["id"])
    await game.command("set_class_list", text=CLASS.replace("Herons", "Hares"))
    assert [team["name"] for team in await teams_of(game)] == ["Staff", "Badgers", "Hares"]
    assert await sides(game) == {"Ada Lee": "Staff"}


async def test_a_game_with_fixed_teams_takes_the_list_and_names_the_teams_it_lacks(server):
    game = await server.host(ruleset="capture_the_flag")
    reply = await game.command("set_class_list", text="Ada\tblue\nBen\tGreen")
    assert reply["classList"]["unknownTeams"] == ["Green"]
    await game.phone("Ada")
    assert await sides(game) == {"Ada": "Blue"}


async def test_a_list_with_a_bad_row_changes_nothing(game):
    error = (await game.attempt("set_class_list", text=f"{CLASS}Ada Lee\tHerons")).json()["error"]
    assert (error["code"], error["details"]["problems"][0]["row"]) == ("bad_class_list", 6)
    assert (await free_names(game), (await teams_of(game))[0]["name"]) == ([], "Foxes")


async def test_no_phone_or_export_holds_the_list_and_an_anonymous_copy_no_team_name(game):
    await game.command("set_class_list", text=CLASS)
    stranger = await game.phone("Stranger", invite=None)
    await game.command("start")
    await game.tick()
    assert "Ada" not in repr([stranger.welcome, await stranger.heard()])
    journal = (await game.request("GET", "/journal")).content
    assert (b"Badgers" in journal, b"Ada Lee" in journal) == (True, False)
    anonymous = (await game.request("GET", "/journal?anonymous=true")).raise_for_status().content
    assert b"badgers" not in anonymous.lower()

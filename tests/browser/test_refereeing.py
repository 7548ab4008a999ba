import math
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot


@pytest.fixture
def crown(server):
    source = Path(__file__).with_name("crown.yaml").read_text()
    return server.create(source=source, placement=MIDDLE.position)


def rule(gm, answer):
    gm.button(answer).click()
    expect(gm.dialog).to_have_count(0)


def choose(gm, name):
    gm.dialog.get_by_role("radio", name=name).check()


def test_a_player_is_corrected_from_their_sheet_on_a_phone(server, crown, new_console, audit):
    code = crown["code"]
    with Crowd(server, code) as crowd:
        ann = crowd.add("Ann", None, teamId="red")
        crowd.add("Bob", Spot(east=80), teamId="blue")
        crowd.add("Cy", Spot(east=-60), teamId="blue")
        server.command(code, "start")
        gm = new_console(crown["gmUrl"], kind=PHONE)
        gm.open_sheet("Ann")

        gm.button("Put on the map").click()
        gm.map.click()
        rule(gm, "Put them there")
        assert math.dist(Spot.of(server.player(code, "Ann")["position"]), MIDDLE) < 5

        gm.button("Count: Crown").click()
        expect(gm.dialog.get_by_role("radiogroup")).to_have_text(re.compile(r"Cy \d+ m\s*Bob \d+ m"))
        choose(gm, "Bob")
        gm.button("I saw it").click()
        audit(gm.page)
        rule(gm, "Count it on Bob")
        expect(gm.state("king")).to_have_text("king No")
        gm.until(lambda: any("I saw it" in each["event"].get("text", "") for each in ann.heard("event")))

        gm.state("king").click()
        rule(gm, "Set to Yes")
        gm.state("rest time").click()
        gm.button("+1 min").click()
        rule(gm, "Set to 1:00")

        gm.state("lives").click()
        gm.dialog.get_by_label("New value").fill("9")
        gm.button("Set to 9").click()
        expect(gm.dialog.get_by_role("alert")).to_contain_text("5")
        gm.button("+1").click()
        rule(gm, "Set to 5")
        assert server.player(code, "Ann")["state"] == {"king": True, "lives": 5, "restMs": 60_000}

        gm.button("Change team").click()
        rule(gm, "Move to Blue")
        assert {entry["teamId"] for entry in server.overview(code)["roster"]} == {"blue"}

        gm.button("Give an item").click()
        rule(gm, "Give: Orb")
        gm.button("Take away: Orb").click()
        choose(gm, "Onto the ground")
        rule(gm, "Take it away")
        expect(gm.sheet).to_contain_text("They carry nothing")
        gm.button("Give an item").click()
        choose(gm, "Orb lying")
        rule(gm, "Give: Orb")
        expect(gm.rows("Inventory")).to_contain_text(["Orb"])
        assert server.overview(code)["world"]["items"] == []


def test_the_game_itself_is_corrected_from_the_game_tab(server, crown, new_console):
    code = crown["code"]
    with Crowd(server, code) as crowd:
        crowd.add("Ann")
        server.command(code, "start")
        gm = new_console(crown["gmUrl"])

        gm.button("Change the clock").click()
        gm.button("+5 min").click()
        rule(gm, "Add 5 min")
        gm.button("Skip ahead").click()
        rule(gm, "Begin: Dusk")
        gm.button("<u>Keep</u>").click()
        gm.state("owner").click()
        choose(gm, "Blue")
        rule(gm, "Set to Blue")
        gm.button("The game").click()
        gm.state("motto").click()
        gm.dialog.get_by_label("New value").fill("Homeward")
        rule(gm, "Set to Homeward")
        gm.button("Place an item").click()
        gm.map.click()
        rule(gm, "Place: Orb")

        world = server.overview(code)["world"]
        assert 800_000 < world["remainingMs"] <= 900_000
        assert (world["phase"], world["state"]["motto"], len(world["items"])) == ("dusk", "Homeward", 1)
        assert [zone["state"] for zone in world["zones"] if zone["id"] == "keep"] == [{"owner": "blue"}]

        gm.button("Remove an item").click()
        gm.map.click()
        rule(gm, "Remove: Orb")
        assert server.overview(code)["world"]["items"] == []


def test_an_undo_reopens_a_finished_game_and_a_correction_changes_its_result(
    server, crown, new_console, new_phone, audit
):
    code = crown["code"]
    ann = new_phone().join(crown["joinUrl"], "Ann")
    with Crowd(server, code) as crowd:
        bob, cy = crowd.add("Bob", Spot(east=20)), crowd.add("Cy", Spot(east=45))
        server.command(code, "assign", playerIds=[server.player(code, "Ann")["id"]], teamId="red")
        server.command(code, "assign", playerIds=[bob.id, cy.id], teamId="blue")
        server.command(code, "start")
        gm = new_console(crown["gmUrl"], kind=PHONE)
        ann.ready_action("Crown").click()
        gm.until(lambda: server.player(code, "Bob")["state"]["king"])
        bob.send("action", actionId="crown", payload={"targetId": cy.id})
        expect(ann.heading("Blue wins")).to_be_visible()

        gm.open("Log")
        gm.page.get_by_label("Search the log").fill("bob crown")
        gm.page.get_by_role("button", name="Undo: Ann").click()
        expect(gm.rows("What changes").filter(has_text="Ann king")).to_have_text("Ann king No → Yes")
        expect(gm.rows("These would no longer count")).to_have_text([re.compile("Bob.*Cy")])
        expect(gm.dialog).to_contain_text("This reopens the game")
        audit(gm.page)
        assert server.overview(code)["world"]["status"] == "ended"
        rule(gm, "Undo it")
        expect(gm.log.locator("li:has(s)")).to_contain_text(["skipped", "undone"])
        expect(gm.button("Resume")).to_be_visible()

        expect(ann.heading("Paused")).to_be_visible()
        expect(ann.toasts.locator("[data-kind=correction]").first).to_be_visible()
        ann.run_to(Spot(north=3))
        gm.until(lambda: Spot.of(server.player(code, "Ann")["lastFix"]).north > 2)

        gm.page.get_by_role("button", name="Redo: Ann").click()
        expect(gm.rows("These would count again")).to_have_count(1)
        expect(gm.dialog).to_contain_text("This ends the game")
        rule(gm, "Redo it")
        expect(gm.log.locator("s")).to_have_count(0)
        expect(ann.heading("Blue wins")).to_be_visible()

        gm.open("Game")
        gm.heading("Referee").click()
        gm.state("points").click()
        gm.button("+5").click()
        rule(gm, "Set to 5")
        expect(gm.heading("Red wins")).to_be_visible()
        expect(ann.heading("You win!")).to_be_visible()
        expect(ann.toasts).to_contain_text("The result has changed. Red wins.")


def test_a_counted_action_takes_its_params_and_needs_no_answer(server, market, new_console):
    code = market["code"]
    with Crowd(server, code) as crowd:
        ann = crowd.add("Ann", Spot(east=-60))
        crowd.add("Bob", Spot(east=60))
        server.command(code, "start")
        gm = new_console(market["gmUrl"])
        gm.open_sheet("Ann")
        gm.button("Count: Pay").click()
        gm.dialog.get_by_label("Coins").fill("4")
        gm.dialog.get_by_label("Manner").select_option("sadly")
        rule(gm, "Count it on Bob")
        gm.until(lambda: any("4 to Bob, sadly" in each["event"]["text"] for each in ann.heard("event")))

        gm.button("Count: Wish").click()
        choose(gm, "Well")
        rule(gm, "Count it on Well")
        expect(gm.state("score")).to_have_text("score 1")

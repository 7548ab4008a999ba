"""Mister X: a sighting with its trail, a radar's shading, tickets on the phone and the console."""

import re

from playwright.sync_api import expect

from tests.browser.park import MIDDLE, Spot


def test_a_radar_question_gives_mister_x_a_ticket_that_only_the_host_also_sees(
    server, new_phone, new_console, audit
):
    game = server.create(ruleset="mister_x", placement=MIDDLE.position)
    code = game["code"]
    ann = new_phone().join(game["joinUrl"], "Ann")
    xena = new_phone(at=Spot(east=150)).join(game["joinUrl"], "Xena")
    xena_id = server.player(code, "Xena")["id"]
    server.command(code, "assign", playerIds=[xena_id], teamId="x")
    server.command(code, "start")
    server.command(code, "correct", kind="set_phase", phase="hunt")
    expect(xena.text("You are Mister X")).to_be_visible()
    sight_now = {"kind": "set_state", "target": "game", "key": "nextSightingMs", "value": 0}
    server.command(code, "correct", **sight_now)
    expect(ann.page.get_by_text(re.compile("Xena · .* ago"))).to_be_visible()
    server.command(code, "correct", kind="put", target={"byId": xena_id}, position=Spot(north=-170).position)
    server.command(code, "correct", **sight_now)
    expect(ann.page.locator(".pin-sighting")).to_have_count(1)

    ann.ready_action("Radar").click()
    ann.choose("200 m")
    ann.submit("Radar")
    expect(ann.page.locator("path[fill=slategray]")).to_have_count(1)

    xena.open("Cards")
    expect(xena.heading("Keep 1 of these")).to_be_visible()
    audit(xena.page)
    xena.open("Map")
    xena.ready_action("Keep ticket").click()
    expect(xena.page.get_by_role("radio", name=re.compile("sighting|question")).first).to_be_attached()
    xena.submit("Keep ticket")
    expect(xena.tab("Cards")).to_contain_text("2")
    ann.open("Cards")
    expect(ann.text("You have no cards.")).to_be_visible()

    gm = new_console(game["gmUrl"])
    gm.open_sheet("Xena")
    gm.button("Give a card").click()
    gm.page.get_by_role("radio", name="Bus ticket").check()
    gm.button("Give: Bus ticket").click()
    expect(gm.rows("Tickets").filter(has_text="Bus ticket")).to_be_visible()
    audit(gm.page)
    xena.open("Cards")
    xena.page.get_by_role("listitem").filter(has_text="Bus ticket").get_by_role("button", name="Play").click()
    expect(ann.toasts).to_contain_text("Bus ticket! The next sighting comes a minute later.")

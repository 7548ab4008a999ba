import re

from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot

# For one player with no bots, and a company that floats on its third share and has no token to place.
SHORT_LINE = """
extends: park_railways
onStart: []
extensions:
  park_railways:
    privates: []
    companies: [{id: OAK, floatPercent: 30, tokens: [0]}]
"""
IN_B3, IN_C4 = Spot(-35, 26), Spot(-26, 10)


def test_a_president_buys_a_share_walks_to_a_hex_lays_a_tile_and_pays_a_dividend(server, new_phone, audit):
    game = server.create(source=SHORT_LINE, placement=MIDDLE.position)
    ann = new_phone(IN_B3, tiles=False).join(game["joinUrl"], "Ann")
    server.command(game["code"], "start")

    ann.ready_action("Start a company").click()
    ann.choose("Oak Valley")
    ann.choose("$70")
    ann.submit("Start a company")
    cash = ann.hud("Cash")
    ann.ready_action("Buy a share").click()
    ann.button("Market").click()
    oak = ann.sheet.last.get_by_role("row", name="OAK")
    expect(oak).to_contain_text(re.compile(r"\$70.*20%"))
    ann.button("Back to Buy a share").click()
    ann.submit("Buy a share")
    ann.open("Info")
    expect(ann.page.get_by_role("row", name="OAK")).to_contain_text("30%")
    audit(ann.page)
    ann.open("Map")
    ann.button("Pass").click()

    expect(ann.turn).to_contain_text(re.compile("Your turn: Oak Valley.*Lay track"))
    expect(ann.objective).to_contain_text(re.compile("Walk to .*C4"))
    expect(ann.action("Lay a tile")).to_contain_text("Not where you are standing")
    ann.run_to(IN_C4)
    ann.ready_action("Lay a tile").click()
    tile = ann.sheet.locator(".choice-options label", has_text="D5")
    expect(tile.locator(".picture")).to_be_visible()
    tile.get_by_role("radio").check()
    audit(ann.page)
    ann.submit("Lay a tile")
    ann.ready_action("Buy a train").click()
    ann.submit("Buy a train")
    ann.button("Done").click()

    ann.button("Pass").click()
    ann.button("No track").click()
    expect(ann.objective).to_contain_text("OAK earned $40")
    before = cash.inner_text()
    ann.ready_action("Pay the dividend").click()
    expect(cash).to_have_text(f"${int(before.lstrip('$')) + 12}")


def test_the_host_puts_a_tile_and_moves_cash_and_is_told_why_a_token_cannot_go(server, new_console):
    game = server.create(source=SHORT_LINE, placement=MIDDLE.position)
    gm = new_console(game["gmUrl"], kind=PHONE)
    with Crowd(server, game["code"]) as crowd:
        crowd.add("Ann", MIDDLE)
        server.command(game["code"], "start")
        server.command(game["code"], "pause")

    def rule(label, *choices):
        for name in choices:
            gm.dialog.get_by_role("radio", name=name, exact=True).check()
        gm.dialog.get_by_role("button", name=label).click()

    gm.open("Game")
    gm.button("Put a tile").click()
    expect(gm.dialog.get_by_role("radio", name="300°")).to_be_in_viewport()
    gm.dialog.get_by_label("Hex").select_option("C6")
    rule("Put a tile", "120°", "yellow straight tile")
    expect(gm.dialog).to_be_hidden()

    gm.button("Place a token").click()
    rule("Place a token", "Elm Park", "C4 Bandstand")
    expect(gm.dialog.locator(".notice")).to_contain_text("ELM")
    gm.close_dialog()

    gm.button("Give or take cash").click()
    gm.dialog.get_by_role("spinbutton").fill("-12")
    rule("Give or take cash", "Ann")
    gm.open("Log")
    expect(gm.log).to_contain_text("put a yellow straight tile in C6")
    expect(gm.log).to_contain_text("took $12 from Ann")

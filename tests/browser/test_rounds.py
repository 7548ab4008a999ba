import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.park import MIDDLE, Spot

FEEL_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern.join());"
TURN_BUZZ, HURRY_BUZZ = "300,100,300,100,600", "80,70,80,70,80,70,80"


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_turns_go_round_in_a_game_of_yaml_alone_and_the_host_skips_one(server, new_phone, new_console, audit):
    fair = server.create(source=Path(__file__).with_name("fair.yaml").read_text(), placement=MIDDLE.position)
    ann = new_phone()
    ann.page.add_init_script(FEEL_BUZZES)
    with Crowd(server, fair["code"]) as crowd:
        crowd.add("<b>Bob</b>", Spot(east=20))
        ann.join(fair["joinUrl"], "Ann")
        server.command(fair["code"], "start")
        gm = new_console(fair["gmUrl"])
        expect(ann.turn).to_contain_text(re.compile(r"Waiting for <b>Bob</b>.*Auction · Bidding.*1:\d\d"))
        assert HURRY_BUZZ in ann.page.evaluate("buzzes.splice(0)")
        expect(ann.objective).to_have_text("Look round the stalls.")
        expect(ann.action("Bid")).to_have_count(0)
        expect(ann.tab("Info")).to_have_count(0)

        expect(gm.rows("Turns")).to_contain_text(["<b>Bob</b> Bidding"])
        gm.button("Skip this step").click()
        gm.button("Skip it").click()
        expect(ann.turn).to_contain_text("Your turn")
        expect(ann.objective).to_have_text("Make your bid.")
        expect(ann.button("Pass")).to_be_enabled()
        assert TURN_BUZZ in ann.page.evaluate("buzzes")

        gm.button("Skip this step").click()
        ann.ready_action("Bid").click()
        ann.button("More").click()
        ann.choose("A goldfish")
        audit(ann.page)
        ann.submit("Bid")
        expect(ann.hud("Bid")).to_have_text("10")
        expect(gm.button("That step is over")).to_be_disabled()
        gm.close_dialog()

        expect(gm.rows("Turns")).to_have_count(2)
        ann.ready_action("Vote").click()
        ann.sheet.get_by_label("Stall").select_option(label="M")
        gm.button("Skip this step for everyone").click()
        gm.button("Skip it").click()
        expect(ann.toasts).to_contain_text("“Vote” is closed")
        expect(ann.sheet).to_have_count(0)


def test_an_extension_draws_asks_and_corrects_in_both_apps(server, new_phone, new_console, audit):
    # Turned a quarter clockwise, B2 lies north-west of the middle and B3 north-east.
    rush = server.create(ruleset="gold_rush", placement=MIDDLE.position | {"rotationDegrees": 90}, seed=1)
    ann = new_phone(Spot(-5, 12.5), tiles=False).join(rush["joinUrl"], "Ann")
    gm = new_console(rush["gmUrl"])
    server.command(rush["code"], "start")
    ann.ready_action("Dig").click()
    (b2_x, b2_y), (b3_x, _) = middle_of(ann.drawn("B2")), middle_of(ann.drawn("B3"))
    own = middle_of(ann.map.locator(".pin-player"))
    assert own == pytest.approx((b2_x + (b3_x - b2_x) * 7.5 / 25, b2_y), abs=2)

    ann.choose("B2")
    ann.button("Finds").click()
    expect(ann.sheet.last).to_contain_text("Still buried: 5")
    ann.button("Back to Dig").click()
    expect(ann.sheet.get_by_role("radio", name="B2")).to_be_checked()
    ann.run_to(Spot(12, 12.5))
    expect(ann.sheet).to_contain_text("The choices have changed")
    expect(ann.sheet.get_by_role("button", name="Dig", exact=True)).to_be_disabled()
    ann.choose("B3")
    ann.submit("Dig")
    expect(ann.drawn("B3")).to_have_count(0)

    gm.button("Fill in a hole").click()
    gm.dialog.get_by_role("button", name="Fill in a hole").click()
    expect(ann.drawn("B3")).to_be_visible()

    nuggets = gm.map.locator(".layer > .svg-shapes > [fill='#facc15']")
    expect(nuggets).to_have_count(5)
    gm.open_sheet("Ann")
    gm.button("See as").click()
    expect(gm.sheet).to_contain_text("Still buried: 5")
    expect(nuggets).to_have_count(0)

    gm.open("Log")
    gm.button("Replay the game so far").click()
    gm.page.get_by_role("slider", name="Time").press("End")
    replay = gm.page.get_by_role("region", name="Replay map")
    expect(replay).to_contain_text(re.compile("B3.*Day 2"))
    expect(gm.page.get_by_role("region", name="Panels at this moment")).to_contain_text("Still buried: 5")

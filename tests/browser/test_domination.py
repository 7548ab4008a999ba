"""Holds, a spot picked on the map and a team's markers, on the phones and the console."""

from playwright.sync_api import expect

from tests.browser.park import MIDDLE


def test_a_commander_marks_the_map_and_is_hit_while_capturing(server, new_phone, new_console, audit):
    game = server.create(ruleset="domination", placement=MIDDLE.position, options={"captureMs": 60000})
    code = game["code"]
    ann = new_phone().join(game["joinUrl"], "Ann")
    server.command(code, "start")
    commander = {"byId": server.player(code, "Ann")["id"]}
    server.command(code, "correct", kind="set_state", target=commander, key="role", value="commander")

    ann.action("Mark the map").click()
    form = ann.page.get_by_role("dialog")
    expect(form.get_by_role("button", name="Mark the map")).to_be_disabled()
    form.get_by_role("region", name="Where").click(position={"x": 140, "y": 60})
    expect(form).to_contain_text("m away")
    audit(ann.page)
    ann.submit("Mark the map")
    expect(ann.pin("Attack")).to_be_attached()
    gm = new_console(game["gmUrl"])
    expect(gm.pin("Red: Attack")).to_be_attached()

    progress = ann.page.get_by_role("progressbar", name="Capture: Bravo")
    ann.ready_action("Capture").click()
    ann.button("Cancel").click()
    expect(progress).to_be_hidden()
    ann.ready_action("Capture").click()
    expect(progress).to_be_visible()
    expect(gm.page.get_by_role("progressbar", name="Ann: Capture → Bravo")).to_be_attached()
    audit(ann.page)
    ann.action("I'm hit").click()
    expect(ann.toasts).to_contain_text("Capture stopped. You are hit.")
    expect(progress).to_be_hidden()

    gm.open_sheet("Ann")
    gm.button("Count: Mark the map").click()
    expect(gm.button("Choose: What")).to_be_disabled()

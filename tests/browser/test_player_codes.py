"""Humans vs Zombies, on phones that have no GPS."""

from playwright.sync_api import expect


def test_a_secret_zombie_reports_a_tag_by_code(server, new_console, new_phone, audit):
    made = server.create(ruleset="humans_vs_zombies", options={"fromHour": 0, "untilHour": 24})
    oz, ann = (new_phone(at=None).join(made["joinUrl"], name) for name in ("Oz", "Ann"))
    server.command(made["code"], "assign", playerIds=["p1"], teamId="first")
    server.command(made["code"], "start")
    expect(ann.hud("Humans")).to_contain_text("2")
    ann.button("My code").click()
    expect(ann.page.get_by_role("img", name="Your code, as a QR code")).to_be_visible()
    code = ann.sheet.locator("code").inner_text()
    audit(ann.page)

    oz.say("Brains", to="Secret")
    oz.open("Game")
    oz.ready_action("Report a tag").click()
    oz.page.get_by_label("Their code").fill("aaaa aaaa")
    oz.page.get_by_label("Their code").press("Enter")
    expect(oz.sheet).to_contain_text("That is not the code of anyone")
    expect(oz.page.get_by_label("Their code")).to_have_value("aaaa aaaa")
    audit(oz.page)
    oz.page.evaluate("code => { location.hash = `player=${code}` }", code)
    expect(oz.page.get_by_label("Their code")).to_have_value(code)
    oz.submit("Report a tag")
    expect(ann.hud("Starving in")).to_be_attached()

    gm = new_console(made["gmUrl"])
    gm.open_sheet("Ann")
    gm.page.get_by_text("Their code").click()
    gm.button("New code").click()
    expect(ann.sheet.locator("code")).not_to_have_text(code)

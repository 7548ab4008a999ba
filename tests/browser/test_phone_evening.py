import re

from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.park import Spot

WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => (locks.push({ release() {} }), locks.at(-1));
navigator.vibrate = () => (window.buzzed = true);
"""


def test_a_player_picks_a_team_chats_sits_out_and_sees_the_evenings_standings(
    server, market, new_phone, audit
):
    code = market["code"]
    ann = new_phone().join(market["joinUrl"], "Ann")
    ann.choose_team("Blue")
    ann.button("Sharing this phone?").click()
    audit(ann.page)
    ann.answer("Tim, Little Jo")
    expect(ann.button("With Tim and Little Jo")).to_be_visible()
    audit(ann.page)
    (entry,) = server.overview(code)["roster"]
    assert (entry["teamId"], entry["companions"]) == ("blue", ["Tim", "Little Jo"])

    with Crowd(server, code) as crowd:
        bob, cy = (
            crowd.add("Bob", Spot(east=40), teamId="blue"),
            crowd.add("Cy", Spot(east=-40), teamId="red"),
        )
        bob.send("chat", text="Go left", channel="team")
        expect(ann.toasts).to_contain_text("Bob: Go left")
        server.command(code, "chat", text="Two minutes", playerId=entry["id"])
        expect(ann.tab("Chat 2 unread")).to_be_visible()
        ann.say("On my way", to="My team")
        ann.say("Good luck")
        expect(ann.chat).not_to_contain_text("Not sent yet")
        expect(ann.tab("Chat")).to_have_accessible_name("Chat")
        audit(ann.page)

        server.command(code, "start")
        expect(ann.tab("Map")).to_have_attribute("aria-selected", "true")
        server.command(code, "bench", playerId=entry["id"], on=True)
        expect(ann.objective).to_contain_text("You are sitting out")
        server.command(code, "bench", playerId=entry["id"], on=False)
        ann.ready_action("Wish").click()
        ann.answer("a tree")
        expect(ann.hud("Points")).to_have_text("1")
        ann.open("Players")
        expect(ann.page.get_by_role("list", name="Blue")).to_contain_text(
            re.compile("Tim and Little Jo.*Bob.*40 m")
        )
        audit(ann.page)
        assert [[said["message"]["text"] for said in extra.heard("chat")] for extra in (bob, cy)] == [
            ["Go left", "On my way", "Good luck"],
            ["Good luck"],
        ]

        server.command(code, "pause")
        ann.open("Map")
        expect(ann.heading("Paused")).to_be_visible()
        audit(ann.page)
        for command in ("end", "next_game", "start", "end"):
            server.command(code, command)
    expect(ann.heading("After 2 games")).to_be_visible()
    expect(ann.standings.get_by_role("row").nth(1)).to_have_text(re.compile(r"1\s*Ann you\s*2"))
    audit(ann.page)


def test_settings_are_remembered_and_the_screen_is_kept_awake(server, market, new_phone, audit):
    ann = new_phone()
    ann.page.add_init_script(WAKE_LOCK)
    ann.join(market["joinUrl"], "Ann")
    server.command(market["code"], "start")
    expect(ann.objective).to_contain_text("60 m")
    assert ann.page.evaluate("[locks.length, window.buzzed]") == [1, True]
    ann.page.evaluate("locks[0].onrelease(), document.dispatchEvent(new Event('visibilitychange'))")
    assert ann.page.evaluate("locks.length") == 2

    arrow = ann.objective.locator(".direction-arrow")
    expect(arrow).to_have_attribute("style", re.compile(r"rotate\((0|360)deg\)"))
    facing_east = "{absolute: true, alpha: 270}"
    ann.page.evaluate(
        f"dispatchEvent(new DeviceOrientationEvent('deviceorientationabsolute', {facing_east}))"
    )
    expect(arrow).to_have_attribute("style", re.compile(r"rotate\((-90|270)deg\)"))

    ann.open("Settings")
    audit(ann.page)
    ann.page.get_by_role("radio", name="Feet").check()
    ann.page.get_by_role("radio", name="Dark").check()
    ann.page.reload()
    expect(ann.objective).to_contain_text("197 ft")
    expect(ann.page.locator("body")).to_have_css("background-color", "rgb(15, 21, 18)")


def test_a_tracker_that_posts_to_the_shown_address_is_heard_and_moves_its_player(
    server, market, new_phone, audit
):
    ann = new_phone(at=None).join(market["joinUrl"], "Ann")
    ann.open("Settings")
    ann.button("Background tracking").click()
    expect(ann.sheet.get_by_role("link")).to_have_attribute("href", re.compile("^owntracks:///config"))
    ann.text("The app is on another phone").click()
    expect(ann.sheet.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    audit(ann.page)

    ann.sheet.get_by_role("radio", name="Traccar").check()
    expect(ann.sheet).to_contain_text("No tracker has been heard yet.")
    address, spot = ann.sheet.get_by_role("code").inner_text(), Spot(north=20).position
    assert address.startswith(f"{server.url}/track/")
    assert ann.page.request.post(address, form={"lat": spot["lat"], "lon": spot["lng"], "accuracy": 5}).ok
    expect(ann.sheet).to_contain_text("The game hears your tracker")
    audit(ann.page)
    server.command(market["code"], "start")
    expect(ann.objective).to_contain_text("40 m")

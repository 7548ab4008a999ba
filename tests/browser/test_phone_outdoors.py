"""What goes wrong in a park: the signal, the GPS, the tiles, and people."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.devices import INSECURE_HOST
from tests.browser.park import MIDDLE, Spot
from tests.browser.reception import Reception

ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36"


def calls_for_help(server, code):
    return [alert for alert in server.overview(code)["alerts"] if alert["kind"] == "sos"]


def test_each_gps_failure_is_explained_and_none_keeps_a_player_out(server, tag, new_phone, audit):
    # It takes a while to be given up on, so it goes first.
    in_app = new_phone(user_agent=f"{ANDROID} Instagram 340.0")
    in_app.page.add_init_script("navigator.geolocation.watchPosition = () => 1")
    in_app.page.goto(tag["joinUrl"])
    expect(in_app.text("This page is open inside another app")).to_be_visible()
    in_app.ask_to_join("Cy")
    expect(in_app.text("Finding you…")).to_be_visible()

    insecure = new_phone().join(tag["joinUrl"].replace("127.0.0.1", INSECURE_HOST), "Bob")
    expect(insecure.alert).to_contain_text("Ask your host for an https:// link")

    ann = new_phone(at=None, user_agent=ANDROID).join(tag["joinUrl"], "Ann")
    expect(ann.alert).to_contain_text("Location is blocked")
    expect(ann.alert).to_contain_text("left of the address")
    audit(ann.page)
    ann.page.context.grant_permissions(["geolocation"])
    ann.page.context.set_geolocation(MIDDLE.as_geolocation(accuracy=2000))
    expect(ann.alert).to_contain_text("Your location may be 2 km off")
    expect(ann.alert).to_contain_text("Use precise location")
    ann.page.context.set_geolocation(MIDDLE.as_geolocation(accuracy=80))
    expect(ann.text("Move away from buildings and trees")).to_be_visible()
    ann.page.context.set_geolocation(MIDDLE.as_geolocation())
    expect(ann.text("Location found, to within 4 m")).to_be_visible()

    expect(in_app.alert).to_contain_text("This app's browser does not share your location")
    in_app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    in_app.button("Copy my link").click()
    expect(in_app.button("Copied")).to_be_visible()
    chrome = new_phone()
    chrome.page.goto(in_app.page.evaluate("navigator.clipboard.readText()"))
    expect(chrome.heading("You're in, Cy")).to_be_visible()

    server.command(tag["code"], "start")
    expect(ann.pin("You")).to_be_visible()
    ann.page.context.set_geolocation(Spot(east=5000).as_geolocation())
    expect(ann.text("Your GPS jumped")).to_be_visible()


def test_thirty_seconds_offline_without_tiles_loses_no_player_message_or_sos(
    server, market, new_phone, audit
):
    code = market["code"]
    ann = new_phone(tiles=False)
    reception = Reception(ann.page)
    ann.join(market["joinUrl"], "Ann")
    server.command(code, "start")
    expect(ann.pin("Stall")).to_be_visible()
    expect(ann.map.locator(".map-scale")).to_have_text("20 m")
    expect(ann.tiles).to_have_count(0)
    before = server.player(code, "Ann")

    reception.cut()
    back_at = ann.page.evaluate("Date.now()") + 30_000
    server.command(code, "announce", text="Mind the pond")
    ann.say("Where is everyone?")
    expect(ann.chat).to_contain_text("Not sent yet")
    ann.call_for_help()
    ann.open("Map")
    expect(ann.sos).to_contain_text("SOS not sent yet")
    expect(ann.connection).to_have_text("Reconnecting…")
    expect(ann.text("is under a minute old. Your place is kept.")).to_be_visible()
    audit(ann.page)
    ann.page.wait_for_timeout(max(0, back_at - ann.page.evaluate("Date.now()")))
    assert calls_for_help(server, code) == []

    reception.restore()
    expect(ann.connection).to_have_text("Connected")
    expect(ann.sheet).to_contain_text("Mind the pond")
    audit(ann.page)
    ann.button("Got it").click()
    expect(ann.sos).to_contain_text("SOS sent")
    assert len(calls_for_help(server, code)) == 1
    ann.open("Chat")
    expect(ann.chat).not_to_contain_text("Not sent yet")
    expect(ann.chat.get_by_text("Where is everyone?")).to_have_count(1)

    ann.open("Map")
    ann.ready_action("Wish").click()
    ann.answer("a tree")
    expect(ann.hud("Points")).to_have_text("1")
    assert server.player(code, "Ann")["id"] == before["id"]


@pytest.mark.animated
def test_an_sos_takes_a_hold_outlasts_a_reload_and_shows_when_it_is_seen(server, market, new_phone, audit):
    code = market["code"]
    ann = new_phone(at=Spot(east=30))
    reception = Reception(ann.page)
    ann.join(market["joinUrl"], "Ann")
    ann.button("SOS").click()
    call = ann.sheet.get_by_role("button", name="Alert my host")
    call.click()
    audit(ann.page)
    assert reception.sent_of("sos") == []

    reception.cut()
    call.hover()
    ann.page.mouse.down()
    expect(ann.sos).to_contain_text("SOS not sent yet")
    ann.page.mouse.up()
    ann.page.reload()
    expect(ann.sos).to_contain_text("SOS not sent yet")
    audit(ann.page)
    reception.restore()
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.sos).to_contain_text("SOS sent")

    (alert,) = calls_for_help(server, code)
    assert round(Spot.of(alert["position"]).east) == 30
    reception.cut()
    server.command(code, "ack_alert", id=alert["id"])
    reception.restore()
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.sos).to_contain_text("Your host has seen your SOS")
    audit(ann.page)
    ann.button("Dismiss").click()
    expect(ann.sos).to_be_hidden()


def test_after_the_end_no_fix_is_sent_until_the_host_recalls_everyone(server, market, new_phone, audit):
    code = market["code"]
    ann = new_phone()
    reception = Reception(ann.page)
    ann.join(market["joinUrl"], "Ann")
    with Crowd(server, code) as crowd:
        crowd.add("Bob")
        server.command(code, "start")
        server.command(code, "end")

    def fixes_in_the_time_of_two():
        reception.sent.clear()
        ann.run_to(Spot(north=0.5 - ann.spot.north))  # A phone that is still may make no fix in that time.
        ann.page.wait_for_timeout(4200)
        return len(reception.sent_of("location"))

    expect(ann.text("This phone has stopped sharing where you are")).to_be_visible()
    assert fixes_in_the_time_of_two() == 0

    ann.open("Settings")
    server.command(code, "recall", text="Back to the hut", **Spot(east=120).position)
    expect(ann.recall).to_contain_text("Back to the hut")
    expect(ann.recall.get_by_role("button", name="120 m east")).to_be_visible()
    expect(ann.pin("Meeting place")).to_be_visible()
    expect(ann.text("Your host can see where you are")).to_be_visible()
    audit(ann.page)
    assert fixes_in_the_time_of_two() > 0

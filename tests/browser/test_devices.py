"""Browsers that are old, that stop their sound, or that let the screen lock."""

import pytest
from playwright.sync_api import expect

from tests.browser.console import Console
from tests.browser.crowd import Crowd
from tests.browser.devices import PHONE

# Real audio contexts. `interrupt` does to the newest what an iPhone does, and `notes` counts what is played.
IPHONE_AUDIO = """
navigator.audioSession = { type: "auto" };
window.notes = 0;
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
  get state() { return this.interrupted ? "interrupted" : super.state; }
  get currentTime() { return this.frozen ? 1 : super.currentTime; }
  resume() { return this.stuck ? Promise.reject() : ((this.interrupted = false), super.resume()); }
  interrupt(stuck) { Object.assign(this, { interrupted: true, stuck }); return this.suspend(); }
};
window.OscillatorNode = class extends OscillatorNode { start(at) { notes++; super.start(at); } };
"""
BATTERY_SAVER = """
window.saving = true;
navigator.wakeLock.request = async () => (saving ? Promise.reject() : (window.lock = { release() {} }));
"""


def test_the_console_says_when_an_sos_would_be_silent_and_one_tap_puts_it_right(server, tag, devices):
    page = devices.open(PHONE)
    page.add_init_script(IPHONE_AUDIO)
    page.goto(tag["gmUrl"])
    gm, silent = Console(page), page.get_by_text("Sound is off")
    with Crowd(server, tag["code"]) as crowd:
        ann = crowd.add("Ann")
        gm.button("Turn it on").tap()
        expect(silent).to_be_hidden()
        assert page.evaluate("navigator.audioSession.type") == "playback"

        page.evaluate("audio.interrupt(false)")
        expect(silent).to_be_visible()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
        expect(silent).to_be_hidden()

        for fault in ("audio.frozen = true", "audio.interrupt(true)"):
            page.evaluate(fault)
            expect(silent).to_be_visible()
            page.wait_for_timeout(500)
            gm.button("Turn it on").tap()
            expect(silent).to_be_hidden()

        page.evaluate("notes = 0")
        ann.send("sos")
        gm.until(lambda: page.evaluate("notes") > 0)
        gm.button("Show on the map").tap()
        gm.button("I'm on it").tap()
        expect(gm.button("Safe now")).to_be_visible()


def test_the_notice_about_sound_stays_put_between_a_touch_and_its_click(server, tag, new_console):
    gm = new_console(tag["gmUrl"], kind=PHONE)
    with Crowd(server, tag["code"]) as crowd:
        crowd.add("Ann")
        expect(gm.alerts).to_contain_text("Sound is off")
        shown_at_click = gm.page.evaluate("""async () => {
            dispatchEvent(new Event("touchend"));
            await new Promise((done) => setTimeout(done, 250));
            return document.body.innerText.includes("Sound is off");
        }""")
        assert shown_at_click
        expect(gm.alerts).to_be_empty()


def test_a_phone_says_when_its_sound_has_stopped_unless_the_player_turned_it_off(server, market, new_phone):
    ann = new_phone()
    ann.page.add_init_script(IPHONE_AUDIO)
    ann.join(market["joinUrl"], "Ann")
    server.command(market["code"], "start")
    expect(ann.objective).to_be_visible()
    expect(silent := ann.text("Sound is off")).to_be_hidden()
    ann.page.evaluate("audio.interrupt(true)")
    expect(silent).to_be_visible()
    ann.page.wait_for_timeout(500)
    ann.page.keyboard.press("a")
    expect(silent).to_be_hidden()

    ann.open("Settings")
    ann.page.get_by_role("checkbox", name="Sound").uncheck()
    ann.open("Map")
    expect(silent).to_be_hidden()
    assert ann.page.evaluate("navigator.audioSession.type") == "auto"


def test_a_screen_that_may_lock_is_shown_to_its_player_and_to_the_host(
    server, market, new_phone, devices, audit
):
    page = devices.open(PHONE)
    page.add_init_script("delete Navigator.prototype.wakeLock")
    page.goto(market["gmUrl"])
    gm, ann = Console(page), new_phone()
    ann.page.add_init_script(BATTERY_SAVER)
    ann.join(market["joinUrl"], "Ann")
    expect(warning := ann.text("Your screen may lock")).to_be_in_viewport()
    expect(gm.readiness).to_contain_text("1 phone may lock")
    expect(gm.alerts).to_contain_text("This screen may lock")
    audit(page)
    gm.button("Got it").click()
    expect(gm.alerts).to_be_empty()

    ann.page.evaluate("saving = false")
    warning.tap()
    expect(warning).to_be_hidden()
    expect(gm.readiness).not_to_contain_text("may lock")

    server.command(market["code"], "start")
    expect(ann.objective).to_be_visible()
    ann.page.evaluate("saving = true, lock.onrelease()")
    expect(ann.text("turn off battery saving")).to_be_in_viewport()
    ann.button("Got it").tap()
    expect(warning).to_be_hidden()
    gm.open("People")
    expect(page.locator(".roster-row", has_text="Ann")).to_contain_text("screen may lock")


@pytest.mark.parametrize("link", ["joinUrl", "gmUrl"])
@pytest.mark.parametrize("runs_modules", [True, False])
def test_an_old_browser_is_told_what_it_needs_and_keeps_its_link(tag, devices, link, runs_modules):
    page = devices.open(PHONE)
    page.add_init_script("delete window.HTMLDialogElement")
    if not runs_modules:
        page.route(
            lambda url: url.endswith(".js") and "browser-check" not in url, lambda route: route.abort()
        )
    page.goto(tag[link])
    expect(page.get_by_role("heading")).to_have_text("This browser is too old")
    expect(page.get_by_text("iOS 15.4 on an iPhone")).to_be_in_viewport()
    assert page.url == tag[link]

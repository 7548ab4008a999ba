from playwright.sync_api import expect

from tests.browser.park import Spot

# While `gpsIsDead`, the browser gives neither a position nor an error, as Android's provider can.
MORTAL_GPS = """for (const name of ["watchPosition", "getCurrentPosition"]) {
    const real = navigator.geolocation[name].bind(navigator.geolocation);
    const unlessDead = (callback) => (result) => window.gpsIsDead || callback?.(result);
    navigator.geolocation[name] = (report, fail, options) =>
        real(unlessDead(report), unlessDead(fail), options);
}"""


def test_a_stopped_gps_is_noticed_and_a_still_phone_or_one_without_gps_plays_on(
    server, touch, new_phone, new_console, audit
):
    code = touch["code"]
    ann = new_phone()
    ann.page.add_init_script(MORTAL_GPS)
    ann.join(touch["joinUrl"], "Ann")
    still = new_phone(at=Spot(east=40)).join(touch["joinUrl"], "Bob")
    new_phone(at=None).join(touch["joinUrl"], "Cy")
    expect(ann.text("Location found")).to_be_visible()
    server.command(code, "start")
    ann.page.evaluate("window.gpsIsDead = true")
    gm = new_console(touch["gmUrl"])
    gm.open("People")

    expect(ann.alert).to_contain_text("Your GPS has stopped")
    expect(ann.text("get under open sky")).to_be_visible()
    audit(ann.page)
    expect(gm.row("Ann")).to_contain_text("GPS stopped")
    expect(gm.row("Ann")).to_contain_text("last fix 20 s ago")
    expect(gm.alerts).to_contain_text("Ann's GPS has stopped")
    assert [server.player(code, name)["stale"] for name in ("Ann", "Bob", "Cy")] == [True, False, False]
    assert server.player(code, "Bob")["lastFix"]["ageMs"] < 10_000
    expect(still.alert).to_have_count(0)
    expect(gm.row("Bob")).to_contain_text("GPS ±4 m")

    ann.page.evaluate("window.gpsIsDead = false")
    expect(ann.toasts).to_contain_text("Your GPS is back")
    expect(ann.alert).to_have_count(0)
    expect(gm.row("Ann")).to_contain_text("GPS ±4 m")
    assert not server.player(code, "Ann")["stale"]

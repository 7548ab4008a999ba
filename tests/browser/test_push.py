"""Notifications in both apps. The browser's own push service is replaced, and all else is real."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.console import Console
from tests.browser.crowd import Crowd
from tests.browser.devices import LAPTOP, PHONE, launch_with_notifications
from tests.browser.park import MIDDLE
from tests.browser.phone import Phone
from tests.browser.server import serving
from tests.server.push.service import base64url, push_service

STAND_IN = """
const wrap = ({ key, json }) => ({
    endpoint: json.endpoint,
    options: { applicationServerKey: new Uint8Array(key).buffer },
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem("subscription"),
});
PushManager.prototype.getSubscription = async () =>
    localStorage.subscription ? wrap(JSON.parse(localStorage.subscription)) : null;
PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    const key = [...applicationServerKey];
    localStorage.subscription = JSON.stringify({ key, json: await window.newSubscription(key) });
    return this.getSubscription();
};
"""
IPHONE = """
Object.defineProperty(navigator, "standalone", { value: %s });
if (!navigator.standalone) delete window.PushManager;
"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, requireInteraction }) => [title, body, requireInteraction])"""
SET_VISIBILITY = """(value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# No test can tap the system's notification, and without a real tap a worker may not focus or open a window.
TAP = """async () => {
    const done = new Promise((resolve) => {
        WindowClient.prototype.focus = async function () { resolve(["focus", new URL(this.url).pathname]); };
        clients.openWindow = async (url) => resolve(["open", String(url)]);
    });
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", { notification });
    event.waitUntil = () => {};
    dispatchEvent(event);
    return done;
}"""


class Browser:
    """A phone's browser that allows notifications, and subscribes at the stand-in service."""

    def __init__(self, devices, service):
        self.page = devices.open(PHONE | {"service_workers": "allow"}, MIDDLE)
        self.subscriptions, self._service = [], service
        self.page.context.grant_permissions(["notifications", "geolocation"])
        self.page.context.expose_function("newSubscription", self._subscribe)
        self.page.context.add_init_script(STAND_IN)
        self.until = Console(self.page).until

    def _subscribe(self, key):
        self.subscriptions.append(self._service.new_device(base64url(bytes(key))))
        return self.subscriptions[-1].subscription

    def deliver(self, origin, data):
        """As the browser does once it has decrypted a push."""
        protocol, ids = self.page.context.new_cdp_session(self.page), []
        protocol.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda update: ids.extend(one["registrationId"] for one in update["registrations"]),
        )
        protocol.send("ServiceWorker.enable")
        self.until(lambda: ids)
        protocol.send(
            "ServiceWorker.deliverPushMessage", {"origin": origin, "registrationId": ids[0], "data": data}
        )

    def show_next_push(self, origin, title):
        device = self.subscriptions[-1]
        self.until(lambda: title in device.titles())
        self.deliver(origin, json.dumps(device.received[device.titles().index(title)]))
        self.until(lambda: title in [shown[0] for shown in self.shown()])

    def shown(self):
        return self.page.evaluate(SHOWN)

    def tap(self):
        return self.page.context.service_workers[0].evaluate(TAP)


@pytest.fixture(scope="module")
def browser(browser):
    full = launch_with_notifications(browser) or pytest.skip(
        "Notifications need the full Chromium or Chrome."
    )
    yield full
    full.close()


@pytest.fixture(scope="module")
def service():
    with push_service() as service:
        yield service


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("push"), 0, "--push-service", service.origin) as server:
        yield server


def test_a_host_turns_notifications_on_and_an_sos_is_shown(server, service, devices, tag, audit):
    browser = Browser(devices, service)
    gm, code = Console(browser.page), tag["code"]
    gm.page.goto(tag["gmUrl"])
    with Crowd(server, code) as crowd:
        ann = crowd.add("Ann")
        expect(gm.alerts).to_contain_text("An SOS will not ring a locked phone")
        audit(gm.page)
        gm.button("Turn on").click()
        expect(gm.dialog).to_contain_text("An SOS is sent to this device")
        expect(gm.alerts).not_to_contain_text("Notifications are off")

        browser.subscriptions[0].status = 403
        gm.button("Send a test").click()
        gm.page.set_viewport_size(LAPTOP["viewport"])
        expect(gm.dialog).to_contain_text("Do not count on it")
        audit(gm.page)
        gm.close_dialog()
        expect(gm.alerts).to_contain_text("Notifications are failing")

        # The service ends the subscription, and the console makes another by itself.
        browser.subscriptions[0].status = 410
        ann.send("sos")
        gm.until(lambda: len(browser.subscriptions) == 2 and len(host_devices(server, code)) == 1)
        crowd.add("Bob").send("sos")
        gm.page.evaluate("location.hash = ''")
        browser.show_next_push(server.url, "SOS from Bob, Ann")
        assert browser.shown() == [
            ["SOS from Bob, Ann", f"Tap to see where, and to answer. Game {code}.", True]
        ]
        assert browser.tap() == ["focus", "/gm"]
        expect(gm.page.get_by_role("alertdialog")).to_contain_text("SOS")
        for alert in server.overview(code)["alerts"]:
            server.command(code, "ack_alert", id=alert["id"])

    gm.button("More").click()
    gm.button("Notifications").click()
    gm.button("Turn off notifications").click()
    expect(gm.dialog).to_contain_text("An SOS will not reach this device")
    assert host_devices(server, code) == []


def host_devices(server, code):
    return server.overview(code)["group"].get("hostDevices", [])


def test_a_player_is_notified_only_while_the_page_is_off_the_screen(server, service, devices, tag, audit):
    browser, code = Browser(devices, service), tag["code"]
    ann = Phone(browser.page, MIDDLE).join(tag["joinUrl"], "Ann")
    ann.button("Turn on notifications").scroll_into_view_if_needed()
    audit(ann.page)
    ann.button("Turn on notifications").click()
    expect(ann.heading("If your phone locks")).to_be_hidden()
    ann.page.reload()
    ann.open("Settings")
    expect(ann.text("Notifications are on")).to_be_visible()
    audit(ann.page)

    server.command(code, "chat", text="Seen on the screen")
    ann.page.wait_for_timeout(1500)  # The server asks at its next tick.
    ann.page.evaluate(SET_VISIBILITY, "hidden")
    server.command(code, "announce", text="<b>Lunch</b>")
    browser.show_next_push(server.url, "Announcement from your host")
    (device,) = browser.subscriptions
    assert len(device.received) == 1
    assert browser.shown() == [["Announcement from your host", "<b>Lunch</b>", False]]
    ann.page.evaluate(SET_VISIBILITY, "visible")
    browser.until(lambda: browser.shown() == [])

    browser.deliver(server.url, "not JSON")
    browser.until(lambda: browser.shown() == [["WAGE", "Tap to open the game.", False]])
    assert browser.tap() == ["focus", f"/j/{code}"]
    ann.page.goto(f"{server.url}/board")
    browser.show_next_push(server.url, "Announcement from your host")
    assert browser.tap() == ["open", f"{server.url}/j/{code}"]


def test_an_iphones_home_screen_app_opens_as_the_same_person(server, devices, new_phone, tag, audit):
    def home_screen_app(link):
        page = devices.open(PHONE | {"service_workers": "allow"}, MIDDLE)
        page.context.add_init_script(IPHONE % "true")
        page.goto(link)
        return page

    ann = new_phone()
    ann.page.add_init_script(IPHONE % "false")
    ann.join(tag["joinUrl"], "Ann").button("Show me how").click()
    expect(ann.heading("Put WAGE on your home screen")).to_be_visible()
    audit(ann.page)
    manifest = ann.page.context.new_cdp_session(ann.page).send("Page.getAppManifest")["manifest"]
    link = ann.page.url
    assert manifest["startUrl"] == link
    app = Phone(home_screen_app(link), MIDDLE)
    expect(app.heading("You're in, Ann")).to_be_visible()

    host = Console(devices.open(PHONE))
    host.page.add_init_script(IPHONE % "false")
    host.page.goto(tag["gmUrl"])
    host.button("Details").click()
    audit(host.page)
    host.button("Show me how").click()
    host.page.wait_for_url("**/install#*")
    expect(Console(home_screen_app(host.page.url)).button(tag["code"])).to_be_visible()

    # The icon keeps its first link, yet opens the game that was joined last, even with no connection.
    app.join(server.create(ruleset="tag")["joinUrl"], "Annie")
    host.until(lambda: app.page.evaluate("navigator.serviceWorker.controller !== null"))
    app.page.goto("about:blank")
    app.page.route("**/install", lambda route: route.abort())
    app.page.goto(link)
    expect(app.heading("You're in, Annie")).to_be_visible()

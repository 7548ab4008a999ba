"""Browser windows that stand for phones and laptops, and reach nothing but this machine."""

import re
import shutil

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, Playwright, Route

from tests.browser.park import Spot

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 20_000
# A service worker's requests pass by a page's routes, so only a test that asks for one gets one.
_NO_WORKER = {"service_workers": "block"}
# This machine, by a name that a browser does not trust as it does 127.0.0.1.
INSECURE_HOST = "park.test"

# The headless shell has no browser window to draw, so each page costs less CPU.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--disable-gpu",
    # A page lives for seconds, too short a time for V8's optimising compilers to repay their cost.
    "--js-flags=--max-opt=1",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_ELSEWHERE = re.compile(rf"^https?://(?!(127\.0\.0\.1|{re.escape(INSECURE_HOST)})[:/])")
_FORBIDDEN = re.compile("(Content.Security|Permissions).Policy", re.IGNORECASE)
# Headless Chromium has no screen to keep on, and refuses.
_GRANT_WAKE_LOCK = "if (navigator.wakeLock) navigator.wakeLock.request = async () => ({ release() {} });"
_TILE = re.compile(r"/\d+/\d+/\d+\.png$")
_BLANK_TILE = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="256" height="256" fill="#cfe8bd"/></svg>'


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


def launch_with_notifications(beside: Browser) -> Browser | None:
    """The full browser, if there is one, since the headless shell refuses all notifications."""
    path = next(filter(None, map(shutil.which, _NAMES[1:])), None)
    flags = [*_FLAGS, "--disable-features=NativeNotifications,SystemNotifications"]
    return beside.browser_type.launch(executable_path=path, args=flags) if path else None


class Devices:
    """Each has storage and a GPS of its own.

    Script errors, breaches of the content security policy and requests to other hosts go in `faults`.
    """

    def __init__(self, browser: Browser, animated: bool = True):
        self.faults: list[str] = []
        self._motion = "no-preference" if animated else "reduce"
        self._browser = browser
        self._contexts: list[BrowserContext] = []

    def open(self, kind: dict, at: Spot | None = None, tiles: bool = True) -> Page:
        """Without `at`, it refuses to share its location."""
        gps = {"geolocation": at.as_geolocation(), "permissions": ["geolocation"]} if at else {}
        context = self._browser.new_context(**(_NO_WORKER | kind), **gps, reduced_motion=self._motion)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack or fault.error.message))
        context.add_init_script(_GRANT_WAKE_LOCK)
        context.on("console", self._overhear)
        context.route(_ELSEWHERE, lambda route: self._intercept(route, tiles))
        return context.new_page()

    def close(self) -> None:
        for context in self._contexts:
            context.close()

    def _overhear(self, message: ConsoleMessage) -> None:
        if _FORBIDDEN.search(message.text):
            self.faults.append(message.text)

    def _intercept(self, route: Route, tiles: bool) -> None:
        if not _TILE.search(route.request.url):
            self.faults.append(f"requested {route.request.url}")
        elif tiles:
            return route.fulfill(content_type="image/svg+xml", body=_BLANK_TILE)
        return route.abort()

"""The phone app, as a player finds their way round it."""

import math
import re
from urllib.parse import urljoin

from playwright.sync_api import FrameLocator, Locator, Page, expect

from tests.browser.park import Spot

RUNNING_MPS = 7
STRIDE_SECONDS = 0.25
READING_MS = 700


class PhoneScreen:
    """What is on it, whether it is a page or the console's practice phone."""

    def __init__(self, root: Page | FrameLocator):
        self.root = root
        self.objective = root.get_by_role("region", name="Objective")
        self.turn = root.get_by_role("region", name="Turn").first
        self.map = root.get_by_role("region", name="Map")
        self.tiles = self.map.locator(".leaflet-tile-loaded")
        self.clock = root.get_by_role("timer")
        self.toasts = root.get_by_role("log", name="Messages")
        self.alert = root.get_by_role("alert")
        self.scores = root.get_by_role("table", name="Scores")
        self.standings = root.get_by_role("table", name="Standings")
        self.chat = root.get_by_role("log", name="Chat")
        self.sheet = root.get_by_role("dialog")
        self.close_call = root.get_by_role("alertdialog")
        self.sos = root.get_by_role("region", name="SOS")
        self.recall = root.get_by_role("region", name="Recall")
        self.connection = root.locator(".connection-badge")

    def heading(self, name: str | re.Pattern) -> Locator:
        return self.root.get_by_role("heading", name=name, exact=True)

    def button(self, name: str) -> Locator:
        return self.root.get_by_role("button", name=name, exact=True)

    def action(self, label: str) -> Locator:
        return self.root.get_by_role("region", name="Actions").locator(".action", has_text=label)

    def ready_action(self, label: str) -> Locator:
        return self.action(label).and_(self.root.locator("[data-ready=true]"))

    def pin(self, name: str) -> Locator:
        return self.map.get_by_text(name, exact=True)

    def drawn(self, label: str) -> Locator:
        """One of the labels of an extension's layers."""
        return self.map.locator(".layer > .svg-shapes").get_by_text(label, exact=True)

    def text(self, text: str) -> Locator:
        return self.root.get_by_text(text)

    def hud(self, label: str) -> Locator:
        return self.root.locator(".hud > div", has_text=label).get_by_role("definition")

    def tab(self, name: str) -> Locator:
        """The first is Lobby, Map or Result, as the game goes on."""
        return self.root.get_by_role("tab", name=name)

    def open(self, tab: str) -> None:
        self.tab(tab).click()

    def choose_team(self, name: str) -> None:
        self.root.locator(".team-choice").get_by_role("button", name=name).click()
        expect(self.root.locator(".headline")).to_contain_text(f"Your team: {name}")

    def say(self, text: str, to: str = "Everyone") -> None:
        self.open("Chat")
        self.root.get_by_role("radio", name=to).check()
        self.root.get_by_role("textbox", name="Message").fill(text)
        self.button("Send").click()

    def answer(self, text: str) -> None:
        """An answer or a checkpoint's code, in the sheet that an action has opened."""
        self.sheet.get_by_role("textbox").fill(text)
        self.sheet.get_by_role("textbox").press("Enter")

    def choose(self, name: str | re.Pattern) -> None:
        self.sheet.get_by_role("radio", name=name).check()

    def submit(self, label: str) -> None:
        self.sheet.get_by_role("button", name=label, exact=True).click()
        expect(self.sheet).to_have_count(0)

    def call_for_help(self) -> None:
        self.button("SOS").click()
        self.sheet.get_by_role("button", name="Alert my host").click(click_count=3)


class Phone(PhoneScreen):
    def __init__(self, page: Page, spot: Spot | None):
        super().__init__(page)
        self.page = page
        self.spot = spot

    def ask_to_join(self, name: str, code: str | None = None) -> None:
        """Without a code, the link that was opened must have filled it in."""
        if code:
            self.page.get_by_label("Game code").fill(code)
        self.page.get_by_label("Your name").fill(name)
        self.button("Join").click()

    def join(self, url: str, name: str, code: str | None = None) -> "Phone":
        self.page.goto(url)
        self.ask_to_join(name, code)
        expect(self.heading(f"You're in, {name}")).to_be_visible()
        return self

    def scan_with_camera_app(self, code: str) -> "Phone":
        """The phone's own camera opens a printed code's link in a new tab, which is returned."""
        page = self.page.context.new_page()
        page.goto(urljoin(self.page.url, f"/#scan={code}"))
        return Phone(page, self.spot)

    def answer_close_call(self, answer: str) -> None:
        """After reading it, since a tap that comes at once is taken for an accident."""
        expect(self.close_call).to_be_visible()
        self.page.wait_for_timeout(READING_MS)
        self.close_call.get_by_role("button", name=answer, exact=True).click()

    def run_to(self, goal: Spot) -> None:
        """In real time, because the server holds back a jump that no one could have run."""
        start = self.spot
        strides = math.ceil(math.dist(start, goal) / (RUNNING_MPS * STRIDE_SECONDS))
        for stride in range(1, strides + 1):
            self.page.wait_for_timeout(STRIDE_SECONDS * 1000)
            self.spot = Spot(*(a + (b - a) * stride / strides for a, b in zip(start, goal, strict=True)))
            self.page.context.set_geolocation(self.spot.as_geolocation())

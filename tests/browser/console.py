"""The console, as a GM finds their way round it."""

import re
import time
from collections.abc import Callable

from playwright.sync_api import Locator, Page, expect

from tests.browser.devices import PATIENCE_MS
from tests.browser.phone import PhoneScreen


class Console:
    def __init__(self, page: Page):
        self.page = page
        self.map = page.get_by_role("region", name="Live map")
        self.roster = self.rows("Players")
        self.readiness = page.get_by_role("button", name="Checklist")
        self.alerts = page.get_by_role("region", name="Alerts")
        self.sheet = page.get_by_role("complementary", name="About")
        self.dialog = page.get_by_role("dialog")
        self.thread = page.get_by_role("log", name="Chat")
        self.log = page.get_by_role("list", name="Log")
        self.scores = page.get_by_role("table", name="Scores")
        self.toasts = page.get_by_role("log", name="Messages")
        self.practice_phone = PhoneScreen(page.frame_locator("iframe[title='Practice phone']"))

    @property
    def code(self) -> str:
        return self.page.locator(".console-tools > button").inner_text()

    @property
    def join_link(self) -> str:
        self.button(self.code).click()
        link = self.dialog.get_by_role("link").get_attribute("href")
        self.close_dialog()
        return link

    def tab(self, name: str) -> Locator:
        return self.page.get_by_role("navigation", name="Desk").get_by_role("button", name=name)

    def open(self, tab: str) -> None:
        self.tab(tab).click()

    def rows(self, list_name: str) -> Locator:
        return self.page.get_by_role("list", name=list_name).get_by_role("listitem")

    def row(self, name: str) -> Locator:
        return self.roster.filter(has=self.page.get_by_text(name, exact=True))

    def open_sheet(self, name: str) -> None:
        self.open("People")
        self.row(name).click()

    def fact(self, name: str) -> Locator:
        row = self.sheet.get_by_role("row").filter(
            has=self.page.get_by_role("rowheader", name=name, exact=True)
        )
        return row.get_by_role("cell")

    def state(self, key: str) -> Locator:
        """A row of a player's, a team's, a zone's or the game's state, which is pressed to correct it."""
        table = self.page.get_by_role("list", name="State of").last
        return table.get_by_role("button").filter(has=self.page.get_by_text(key, exact=True))

    def conversation(self, name: str) -> Locator:
        return self.page.get_by_role("group", name="Conversations").get_by_role("button", name=name)

    def say(self, text: str) -> None:
        self.page.get_by_role("textbox", name="Message").fill(text)
        self.button("Send").click()

    def until(self, condition: Callable[[], object]) -> None:
        """For what is not on the page: the server's state, or what a player without a browser was sent."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            self.page.wait_for_timeout(100)

    def close_dialog(self) -> None:
        self.dialog.get_by_role("button", name="Close", exact=True).click()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def heading(self, name: str | re.Pattern) -> Locator:
        return self.page.get_by_role("heading", name=name, exact=True)

    def pin(self, name: str) -> Locator:
        return self.map.get_by_text(name, exact=True)

    def enter(self, label: str, text: str) -> None:
        field = self.page.get_by_label(label).first
        field.fill(text)
        field.press("Enter")

    def end_game(self) -> None:
        self.button("End").click()
        self.button("End the game").click()

    def next_game(self, name: str | None = None, teams: str | None = None) -> None:
        """Without a name, the same game again."""
        self.button("Next game").click()
        if name:
            self.dialog.get_by_role("radio", name=re.compile(f"^{re.escape(name)}(?! again)")).check()
        if teams:
            self.dialog.get_by_role("radio", name=teams).check()
        self.button("Open its lobby").click()
        expect(self.readiness).to_be_visible()

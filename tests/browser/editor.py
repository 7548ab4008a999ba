"""The ruleset editor, as an author finds their way round it."""

from playwright.sync_api import Page


class Editor:
    def __init__(self, page: Page):
        self.page = page
        self.text = page.get_by_role("textbox", name="Ruleset")
        self.verdict = page.get_by_role("region", name="Problems").get_by_role("status")
        self.problems = page.get_by_role("region", name="Problems").get_by_role("button")
        self.preview = page.get_by_role("region", name="Map preview")
        self.underlined = page.locator(".cm-lintRange")
        self.suggestions = page.get_by_role("listbox", name="Completions").get_by_role("option")
        self.help = page.get_by_role("region", name="Help")
        self.tooltip = page.locator(".cm-tooltip .explanation")
        self.current_line = page.locator(".cm-lineNumbers .cm-activeLineGutter")

    def write(self, source: str) -> None:
        """In place of all that is there, as if pasted."""
        self.text.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

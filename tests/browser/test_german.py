"""The apps, the server and a game with their real German catalogs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.park import MIDDLE, Spot
from tests.browser.shown_text import RecordingDevices, words_of
from wage.bundled import RULESETS
from wage.i18n.catalogs import LOCALES
from wage.i18n.po_files import read_catalog
from wage.lab.catalogs import ROOT
from wage.ruleset.translation.catalogs import IN_BRACES

APPS = ROOT / "clients" / "locales"


def translations(*files):
    """By English text, the forms of each of its translations."""
    found = {}
    for entry in (entry for file in files for entry in read_catalog(file) if entry.id):
        text, forms = (entry.id[0], entry.string) if entry.pluralizable else (entry.id, [entry.string])
        found.setdefault(text, []).extend(forms)
    return found


@pytest.fixture(scope="module")
def german():
    return translations(APPS / "de.po", LOCALES / "de.po", RULESETS / "tag" / "locales" / "de.po")


@pytest.fixture
def devices(browser):
    devices = RecordingDevices(browser)
    yield devices
    devices.close()
    assert devices.faults == []


def test_a_game_goes_from_joining_through_an_sos_to_the_result_with_no_english_word(
    server, german, devices, new_console, new_phone
):
    def de(text, **values):
        """Matches the German of this text in any of its contexts."""
        forms = "|".join(re.escape(form.format(**values)) for form in german[text])
        return re.compile(f"^({forms})$")

    def press(screen, *buttons, **values):
        for button in buttons:
            screen.page.get_by_role("button", name=de(button, **values)).last.click()

    gm, ann = new_console(at=MIDDLE), new_phone()
    press(gm, "Host {game}", game=german["Tag"][0])
    code = gm.code
    devices.texts.clear()  # The home page lists games that are in English only.
    press(gm, "Use my location")

    ann.page.goto(server.url)
    ann.page.get_by_label(german["Game code"][0]).fill(code)
    ann.page.get_by_label(german["Your name"][0]).fill("Ann")
    press(ann, "Join")
    with Crowd(server, code) as crowd:
        expect(ann.heading(de("You're in, {player}", player="Ann"))).to_be_visible()
        crowd.add("Bob", Spot(east=30))
        press(gm, "Start the game")
        expect(ann.clock).to_be_visible()
        press(ann, "SOS")
        ann.sheet.locator(".hold-button").click(click_count=3)
        press(gm, "Show on the map", "I'm on it")
        expect(ann.page.get_by_role("region", name=de("SOS"))).to_be_visible()
        press(gm, "Safe now", "They are safe", "End", "End the game")
        expect(ann.page.get_by_role("table", name=de("Scores"))).to_be_visible()
        expect(gm.page.get_by_role("button", name=de("Next game"))).to_be_visible()
    vocabulary = words_of(*(IN_BRACES.sub("", form) for forms in german.values() for form in forms))
    assert devices.untranslated(vocabulary) == {}


def test_a_phone_loads_only_its_own_catalog_and_keeps_the_language_that_is_chosen(
    server, tag, german, new_phone
):
    ann, catalogs = new_phone(), []
    ann.page.on("request", lambda request: catalogs.extend(re.findall(r"/(\w+-\w\w)-\w+\.json", request.url)))
    ann.page.goto(tag["joinUrl"])
    ann.page.get_by_label(german["Your name"][0]).fill("Ann")
    ann.page.keyboard.press("Enter")
    ann.open(german["Settings"][0])
    assert catalogs == ["phone-de"]

    french = translations(APPS / "fr.po")
    ann.page.get_by_label(german["Language"][0]).select_option("fr")
    expect(ann.tab(french["Settings"][0])).to_be_visible()
    ann.page.goto(server.url)
    expect(ann.heading(french["You're in, {player}"][0].format(player="Ann"))).to_be_visible()
    expect(ann.page.locator("html")).to_have_attribute("lang", "fr")
    assert catalogs == ["phone-de", "phone-fr"]

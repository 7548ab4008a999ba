import csv
import io
import json
import re
import zipfile
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot
from tests.results.games import HUNT, Hunt
from wage.engine.inputs import Move
from wage.ruleset import load_ruleset
from wage.ruleset.loading.cache import shared_from

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
MARKUP = "<img src=x onerror=alert(1)>"

DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


class Review:
    """The replay and the results of one game."""

    def __init__(self, gm):
        self.gm, self.page = gm, gm.page
        self.map = self.page.get_by_role("region", name="Replay map")
        self.time = self.page.get_by_role("timer", name="Time played")
        self.slider = self.page.get_by_role("slider", name="Time")
        self.lines = gm.rows("Replay log")
        self.scores = self.page.get_by_role("region", name="Scores at this moment")
        self.trails = self.map.locator(".replay-trail")

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def select(self, name, label):
        self.page.get_by_role("combobox", name=name).select_option(label=label)

    def download(self, format):
        with self.page.expect_download() as saving:
            self.page.get_by_role("button", name=re.compile(f"^{format} ")).click()
        return saving.value.suggested_filename, saving.value.path().read_bytes()


@pytest.fixture
def crown(server):
    source = Path(__file__).with_name("crown.yaml").read_text()
    return server.create(source=source, placement=MIDDLE.position)


def pass_the_crown(server, code, crowd):
    """Starts the game, and has Ann crown Bob. Returns that action's number."""
    ann, bob = crowd.add("Ann", teamId="red"), crowd.add("Bob", Spot(east=20), teamId="blue")
    crowd.add(MARKUP, Spot(east=40), teamId="blue")
    server.command(code, "start")
    crowning = {"kind": "interact", "target": {"byId": ann.id}, "verb": "crown", "other": bob.id}
    return server.command(code, "correct", **crowning)["seq"]


def test_a_downloaded_journal_is_played_scrubbed_and_followed_by_its_log(new_console, audit):
    gm = new_console()
    review, keys = Review(gm), gm.page.keyboard
    scripts = []
    gm.page.on("request", lambda request: scripts.append(request.url))
    with gm.page.expect_file_chooser() as choosing:
        gm.button("Open a journal").click()
    choosing.value.set_files(FIXTURES / "tag.wagej")
    expect(review.time).to_have_text("0:00")
    assert any(re.search(r"/Review-.*\.js$", url) for url in scripts)

    for key, time in [("ArrowRight", "0:05"), ("ArrowRight", "0:10"), ("Shift+ArrowLeft", "0:09")]:
        keys.press(key)
        expect(review.time).to_have_text(time)

    scores_before = review.scores.inner_text()
    tag = review.lines.filter(has_text=": Tag").last
    tag.get_by_role("button").click()
    # Space is for playing, though the line that was clicked has the focus.
    keys.press("Space")
    expect(gm.button("Pause")).to_be_visible()
    tag.get_by_role("button").click()
    expect(gm.page.get_by_title(re.compile(f"^{tag.locator('time').inner_text()} .*Tag"))).to_be_visible()
    expect(review.time).to_have_text(tag.locator("time").inner_text())
    expect(tag).to_have_attribute("data-when", "now")
    assert review.scores.inner_text() != scores_before
    expect(review.map.locator(".pin-mark", has_text=re.compile("^it$"))).to_have_count(1)
    audit(gm.page)

    everyone = review.map.locator(".pin-player").count()
    expect(review.trails).to_have_count(everyone)
    gm.page.get_by_role("combobox", name="Pick out").select_option(index=1)
    expect(review.trails).to_have_count(1)
    recent = len(review.trails.get_attribute("d"))
    review.select("Trails", "Whole game")
    gm.until(lambda: len(review.trails.get_attribute("d")) > recent)
    gm.button("Show everyone").click()
    review.select("Trails", "None")
    expect(review.trails).to_have_count(0)

    review.slider.fill("20000")
    pin = review.map.locator(".pin:has(.pin-player)").first
    place = pin.bounding_box()
    review.select("Speed", "64\u00d7")
    review.slider.press("Space")
    gm.until(lambda: pin.bounding_box() != place)
    keys.press("End")
    expect(gm.button("Play again")).to_be_visible()
    expect(review.lines.last).to_be_in_viewport()

    review.choose("Results")
    recorded = json.loads(review.download("JSON")[1])
    first = gm.rows("Players' results").first
    expect(first).to_contain_text(re.compile(rf"{recorded['players'][0]['name']}.*\d k?m"))
    first.click()
    first.get_by_title("Watch it").first.click()
    expect(gm.button("Pause")).to_be_visible()
    expect(gm.page.get_by_text(f"Only lines about {recorded['players'][0]['name']}")).to_be_visible()
    gm.page.go_back()
    expect(gm.heading("Host a game")).to_be_visible()


def test_a_bad_file_gets_the_servers_reason_and_a_damaged_one_is_shown_up_to_the_damage(new_console):
    gm = new_console(kind=PHONE)
    expect(gm.button("Open a journal")).to_be_in_viewport()
    with gm.page.expect_response("**/api/replay?*") as answer:
        gm.page.evaluate(DROP, ["shopping.txt", list(b"eggs, milk and string")])
    expect(gm.page.get_by_role("alert")).to_have_text(answer.value.json()["error"]["message"])
    expect(gm.button("Choose another file")).to_be_visible()

    journal = bytearray((FIXTURES / "tag.wagej").read_bytes())
    journal[len(journal) * 3 // 4] ^= 0xFF
    with gm.page.expect_response("**/api/replay?*") as answer:
        gm.page.evaluate(DROP, ["tag.wagej", list(journal)])
    expect(gm.page.get_by_role("status")).to_contain_text(answer.value.json()["results"]["flaw"]["message"])
    expect(Review(gm).map.locator(".pin-player").first).to_be_visible()

    gm.page.reload()
    expect(gm.button("Open a journal")).to_be_in_viewport()


def test_a_dispute_is_replayed_in_mid_game_and_an_sos_comes_through(server, crown, new_console, audit):
    code = crown["code"]
    with Crowd(server, code) as crowd:
        crowning = pass_the_crown(server, code, crowd)
        gm = new_console(crown["gmUrl"], kind=PHONE)
        review = Review(gm)
        gm.open("Log")
        gm.button("Replay the game so far").click()
        expect(review.lines.filter(has_text="Crown").first).to_be_visible()
        expect(review.lines.locator("s")).to_have_count(0)

        server.command(code, "undo", seq=crowning)
        gm.button("Catch up").click()
        expect(review.lines.filter(has=gm.page.locator("s")).first).to_contain_text(
            re.compile("Crown.*undone")
        )
        review.slider.press("End")
        expect(review.map.get_by_text(MARKUP)).to_be_attached()
        audit(gm.page)

        at_home = new_console(kind=PHONE)
        at_home.page.locator("input[type=file]").set_input_files(FIXTURES / "tag.wagej")
        expect(Review(at_home).map).to_be_visible()
        crowd["Bob"].send("sos", position=crowd["Bob"].spot.position)
        expect(gm.page.get_by_role("alertdialog")).to_contain_text("SOS from Bob")
        gm.button("Show on the map").click()
        expect(gm.pin("SOS")).to_be_in_viewport()
        expect(review.map).to_have_count(0)
        gm.page.go_back()
        expect(review.map).to_be_visible()
        expect(gm.button("I'm on it")).to_be_in_viewport()
        expect(at_home.button(f"Open {code}")).to_be_in_viewport()
        gm.button("I'm on it").click()
        expect(at_home.button(f"Open {code}")).to_have_count(0)


def test_an_evenings_results_are_downloaded_anonymised_and_then_deleted(server, crown, new_console, audit):
    code = crown["code"]
    with Crowd(server, code) as crowd:
        pass_the_crown(server, code, crowd)
        server.command(code, "end")
        server.command(code, "next_game")
        server.command(code, "start")
        gm = new_console(crown["gmUrl"], kind=PHONE)
        review = Review(gm)
        gm.heading("The evening so far").click()
        expect(gm.button("Replay game 1")).to_be_visible()
        server.command(code, "end")
        expect(gm.button("Watch the replay")).to_be_visible()
        gm.button("Results of game 1").click()
        expect(gm.page).to_have_url(re.compile(f"#code={code}&results=1$"))
        expect(gm.heading("Blue wins")).to_be_visible()
        expect(gm.page.get_by_role("table", name="Teams")).to_contain_text(re.compile(r"Blue\s*1"))
        expect(gm.rows("Players' results")).to_contain_text(["Bob", MARKUP, "Ann"])
        audit(gm.page)

        def rows():
            return list(csv.reader(io.StringIO(review.download("CSV")[1].decode("utf-8-sig"))))[1:]

        assert sorted(row[2] for row in rows()) == [MARKUP, "Ann", "Bob"]
        for format, ending in [("GPX", ".gpx"), ("GeoJSON", ".geojson")]:
            assert review.download(format)[0].endswith(ending)
        review.choose("All games")
        assert len(zipfile.ZipFile(io.BytesIO(review.download("Journal")[1])).namelist()) == 2
        gm.page.get_by_role("switch", name="Anonymise").check()
        anonymous = rows()
        assert len(anonymous) == 6
        assert not any("Ann" in row for row in anonymous)

        expect(gm.page.get_by_role("main").get_by_text("idle for 1 hour")).to_be_visible()
        gm.button("Delete everything now").click()
        gm.button("Delete it all").click()
        expect(gm.heading("Host a game")).to_be_visible()
        with pytest.raises(httpx.HTTPStatusError, match="404"):
            server.journal(code)


def test_a_long_game_is_replayed_in_parts(new_console, audit, tmp_path):
    document = load_ruleset(HUNT).document | {"countdownSeconds": 99_999, "bots": []}
    hunt = Hunt([f"Scout {number}" for number in range(1, 9)], shared_from(document))
    for second in range(11_000):
        if second < 4600:
            hunt.apply(Move("p3", second % 200, 40))
        hunt.tick()
    hunt.poke()
    (journal := tmp_path / "long.wagej").write_bytes(hunt.data)

    gm = new_console()
    review, part = Review(gm), gm.page.get_by_role("combobox", name="Part")
    with gm.page.expect_file_chooser() as choosing:
        gm.button("Open a journal").click()
    choosing.value.set_files(journal)
    expect(gm.button("Earlier part")).to_be_disabled(timeout=90_000)
    expect(part.get_by_role("option").last).to_contain_text("to 3:03:21")

    review.choose("Results")
    first = gm.rows("Players' results").first
    first.click()
    first.get_by_title("Watch it").last.click()
    expect(gm.button("Later part")).to_be_disabled(timeout=90_000)
    expect(review.lines.last).to_contain_text("Scout 1 poked Scout 2")
    expect(review.map.locator(".pin-player")).to_have_count(8)
    review.slider.press("Home")
    expect(review.time).to_have_text(part.get_by_role("option").last.inner_text().split()[0])
    audit(gm.page)
    gm.page.set_viewport_size({"width": 360, "height": 700})
    audit(gm.page)


def test_a_long_name_is_whole_in_the_results_header_on_a_phone(server, new_console):
    game = server.create(ruleset="tag", placement=MIDDLE.position)
    gm = new_console(game["gmUrl"], kind=PHONE)
    with Crowd(server, game["code"]) as crowd:
        crowd.fill(4)
        for ruleset, language in ("capture_the_flag", "en"), ("assassin", "nl"):
            server.command(game["code"], "next_game", ruleset=ruleset, language=language)
            for command in "start", "end":
                server.command(game["code"], command)
            name = server.overview(game["code"])["setup"]["name"]
            expect(gm.heading(name)).to_be_visible()
            gm.button("Results and downloads").click()
            expect(gm.page.get_by_role("radio", name="Results")).to_be_checked()
            assert gm.heading(name).evaluate("(title) => title.scrollWidth <= title.clientWidth")
            gm.button("Back").click()

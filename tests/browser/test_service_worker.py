import re
import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.park import MIDDLE, Spot
from tests.browser.server import serving
from tests.browser.stand_ins import bad_gateway, hanging, tile_server
from tests.browser.test_eyes_free import RECORD_SPEECH, expect_spoken
from tests.pictures.samples import ground_overlay, kmz, plain
from wage.bundled import CLIENTS

KEPT = """async () => {
    const kept = {};
    for (const name of await caches.keys())
        kept[name] = (await (await caches.open(name)).keys()).map((request) => request.url);
    return kept;
}"""
SCRIPT = "script[type=module]"


def tile_url(port):
    return ("--tile-url", f"http://127.0.0.1:{port}/{{z}}/{{x}}/{{y}}.png")


def with_worker(new_phone, url, at=MIDDLE):
    phone = new_phone(at, service_workers="allow")
    phone.page.goto(url)
    until(phone, lambda: phone.page.evaluate("navigator.serviceWorker.controller !== null"))
    return phone


def until(phone, condition):
    for _ in range(200):
        if condition():
            return
        phone.page.wait_for_timeout(100)
    raise AssertionError("It never happened.")


def kept(phone, cache):
    return phone.page.evaluate(KEPT).get(cache, [])


def add_pictures(server, page, session):
    def upload(route, data):
        address = f"{server.url}/api/sessions/{session['code']}/{route}"
        headers = {"Authorization": f"Bearer {session['gmToken']}"}
        return page.request.post(address, data=data, headers=headers).json()

    low, high = Spot(-200, -150).position, Spot(200, 150).position
    overlay = ground_overlay("map.jpg", high["lat"], low["lat"], high["lng"], low["lng"])
    placed = upload("overlay", kmz(overlay, {"map.jpg": plain("khaki")}))
    server.command(session["code"], "set_overlay", overlay=placed)
    picture = upload("pictures", plain("seagreen"))["picture"]
    question = {"prompt": "What is this?", "answers": ["a lawn"], "picture": picture}
    server.command(session["code"], "set_zone", zoneId="one", challenge=question)
    upload("pictures", plain("red"))  # No zone names this one.


def test_the_game_opens_without_its_server_and_nothing_is_kept_after_leaving(new_phone, tmp_path, audit):
    with tile_server() as (tile_port, asked), serving(tmp_path, 0, *tile_url(tile_port)) as server:
        trail = server.create(ruleset="quiz_trail", placement=MIDDLE.position)
        code, port = trail["code"], urlsplit(server.url).port
        ann = with_worker(new_phone, trail["joinUrl"])
        add_pictures(server, ann.page, trail)
        ann.ask_to_join("Ann")
        expect(ann.heading("You're in, Ann")).to_be_visible()
        with Crowd(server, code) as crowd:
            crowd.add("Bob", Spot(east=30))
            server.command(code, "start")
            expect(ann.objective.get_by_role("button", name=re.compile(r"\d+ m"))).to_be_visible()
        expect(ann.tiles.first).to_be_visible()
        until(ann, lambda: len(kept(ann, "wage.pictures")) == 2)
        until(ann, lambda: {urlsplit(url).path for url in kept(ann, "wage.tiles")} == set(asked))
        objective = ann.objective.get_by_role("paragraph").first.inner_text()
        server.kill()

    def expect_the_game():
        expect(ann.objective).to_contain_text(objective)
        expect(ann.page.locator(".play-on")).to_contain_text("Scores are under a minute old")
        expect(ann.map.locator(".ground-overlay img")).to_be_visible()
        expect(ann.tiles.first).to_be_visible()

    ann.page.add_init_script(RECORD_SPEECH + "localStorage.setItem('wage.speech', true)")
    ann.page.reload()
    expect_the_game()
    expect_spoken(ann, "110 metres")
    with hanging(port):
        ann.page.goto(server.url)
        expect_the_game()
    with bad_gateway(port):
        ann.page.goto(trail["joinUrl"])
        expect_the_game()
        ann.page.context.set_geolocation(Spot(north=60).as_geolocation())
        expect(ann.objective.get_by_role("button", name="50 m north")).to_be_visible()
        audit(ann.page)
        ann.button("How to play").click()
        expect(ann.sheet).to_contain_text("question")
        ann.button("Close").click()
        ann.call_for_help()
        expect(ann.sos).to_contain_text("SOS not sent yet")

        console = ann.page.context.new_page()
        assert console.goto(f"{server.url}/gm").status == 502
        console.close()

    with serving(tmp_path, port, *tile_url(tile_port)) as server:
        expect(ann.sos).to_contain_text("SOS sent")
        ann.open("Settings")
        ann.button("Leave the game").click()
        ann.button("Leave").click()
        until(ann, lambda: kept(ann, "wage.pictures") + kept(ann, "wage.tiles") == [])
        assert ann.page.evaluate("localStorage.getItem('wage.view')") is None


def next_release(folder):
    """The built apps, with the phone's script and its scanner under new names."""
    shutil.copytree(CLIENTS, folder, ignore=shutil.ignore_patterns("mdi-*"))
    old_name = re.compile(r"\b(phone|decode)-[\w-]{8}\.js")
    for file in [*folder.rglob("*.js"), *folder.rglob("*.html")]:
        text = old_name.sub(r"\1-next.js", file.read_text("utf-8"))
        file.unlink()
        renamed = file.with_name(old_name.sub(r"\1-next.js", file.name))
        renamed.write_text(re.sub(r"(pageHash:.)", r"\1next", text), "utf-8")
    return folder


def test_a_new_release_waits_until_no_tab_is_in_play(new_phone, tmp_path):
    (scanner,) = (f"/assets/{file.name}" for file in CLIENTS.glob("assets/decode-*.js"))
    with tile_server(cors=False) as (tile_port, _):
        with serving(tmp_path / "data", 0, *tile_url(tile_port)) as server:
            tag, port = server.create(ruleset="tag", placement=MIDDLE.position), urlsplit(server.url).port
            ann = with_worker(new_phone, tag["joinUrl"])
            ann.ask_to_join("Ann")
            expect(ann.heading("You're in, Ann")).to_be_visible()
            server.command(tag["code"], "start")
            expect(ann.objective).to_be_visible()
            expect(ann.tiles.first).to_be_visible()
            assert kept(ann, "wage.tiles") == []
            old_script = ann.page.locator(SCRIPT).get_attribute("src")

        clients = next_release(tmp_path / "next")
        with serving(tmp_path / "data", port, *tile_url(tile_port), clients=clients) as server:
            is_waiting = "navigator.serviceWorker.ready.then((registration) => registration.waiting !== null)"
            until(ann, lambda: ann.page.evaluate(is_waiting))
            idle_tab = ann.page.context.new_page()
            idle_tab.goto(f"{server.url}/j/ZZZZ")
            ann.page.goto("about:blank")
            ann.page.wait_for_timeout(1500)  # The idle tab looks for its chance each second.
            ann.page.goto(server.url)
            expect(ann.connection).to_have_text("Connected")
            assert ann.page.evaluate(is_waiting)
            assert ann.page.locator(SCRIPT).get_attribute("src") == old_script
            assert ann.page.request.get(server.url + scanner).status == 404
            assert ann.page.evaluate("(path) => import(path).then((it) => 'decodeQR' in it)", scanner)

            server.command(tag["code"], "end")
            for page in (ann.page, idle_tab):
                expect(page.locator(SCRIPT)).to_have_attribute("src", "/assets/phone-next.js")
            expect(ann.tab("Result")).to_be_visible()

            assert ann.page.evaluate("localStorage.getItem('wage.view')") is not None
            server.delete(tag["code"])
            expect(ann.heading("Join the game")).to_be_visible()
            assert ann.page.evaluate("localStorage.getItem('wage.view')") is None

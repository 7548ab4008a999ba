"""Takes the docs' pictures. Build the apps, then run `python -m tests.browser.screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.console import Console
from tests.browser.crowd import Crowd
from tests.browser.devices import LAPTOP, PHONE, Devices, launch
from tests.browser.editor import Editor
from tests.browser.park import MIDDLE, Spot
from tests.browser.phone import Phone
from tests.browser.server import Server, serving
from tests.browser.test_park_railways import IN_B3, IN_C4, SHORT_LINE

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PATIENCE_MS = 60_000
# They join the two teams in turn, after Ann, who is Red.
OTHERS = {
    "Bob": Spot(40, 5),
    "Cy": Spot(-75, -5),
    "Dee": Spot(85, 10),
    "Eli": Spot(-20, -45),
    "Fay": Spot(15, 45),
    "Gus": Spot(-45, 35),
    "Hana": Spot(55, -25),
}
CHECKPOINTS = {
    "Old oak": (Spot(-90, -40), "What year is on the plaque?\t1887\t\tLook low\t10"),
    "Weather vane": (Spot(80, 45), "Which bird is it?\tCrow\tOwl|Crow|Swan\t\t20"),
    "Pond": (Spot(-40, 110), "Stand like a heron.\t\t\t\t10\tyes"),
    "Kiosk": (None, "What does a tea cost?\t2.50"),
    "Bandstand": (Spot(130, -70), "How many pillars has it?\t8\t\t\t10"),
    "Footbridge": (Spot(10, -120), "Who built it?\tBrunel\t\tRead the arch\t30"),
}
ROW = """<body style="display: flex; justify-content: center; gap: 32px; margin: 28px; background: #123f26">
<style>img { border: 8px solid #070b09; border-radius: 28px }</style>"""


def open_page(devices: Devices, kind: dict, at: Spot | None = None) -> Page:
    """With no tiles, the maps show their metre grid."""
    page = devices.open(kind, at, tiles=False)
    page.set_default_timeout(PATIENCE_MS)
    return page


def join(devices: Devices, session: dict, name: str, at: Spot) -> Phone:
    return Phone(open_page(devices, PHONE, at), at).join(session["joinUrl"], name)


def settled(page: Page) -> bytes:
    """Once the toasts have gone."""
    expect(page.locator(".toast")).to_have_count(0)
    return page.screenshot(animations="disabled")


def capture_the_flag(server: Server, devices: Devices) -> tuple[bytes, bytes, bytes]:
    session = server.create(ruleset="capture_the_flag", placement=MIDDLE.position, seed=1)
    ann = join(devices, session, "Ann", Spot(-14, 2))
    with Crowd(server, session["code"]) as crowd:
        for name, spot in OTHERS.items():
            crowd.add(name, spot)
        lobby = settled(ann.page)
        console = open_page(devices, LAPTOP)
        console.goto(session["gmUrl"])
        console.get_by_role("button", name="Start the game").click()
        for east in range(36, -9, -4):
            crowd["Bob"].spot = Spot(east, 5)
            console.wait_for_timeout(1000)
        expect(ann.ready_action("Tag")).to_be_visible()
        raid = settled(ann.page)
        ann.ready_action("Tag").click()
        expect(console.get_by_role("list", name="Log")).to_contain_text("Tag")
        return lobby, raid, settled(console)


def scavenger_hunt(server: Server, devices: Devices) -> bytes:
    session = server.create(ruleset="scavenger_hunt", placement=MIDDLE.position, seed=1)
    sam = join(devices, session, "Sam", Spot(-30, 60))
    server.command(session["code"], "start")
    expect(sam.pin("Checkpoint 1")).to_be_visible()
    sam.page.emulate_media(color_scheme="dark")
    return settled(sam.page)


def park_railways(server: Server, devices: Devices) -> list[bytes]:
    session = server.create(source=SHORT_LINE, placement=MIDDLE.position, seed=1)
    ann = join(devices, session, "Ann", IN_B3)
    server.command(session["code"], "start")
    for deed in ("Start a company", "Buy a share"):
        ann.ready_action(deed).click()
        ann.submit(deed)
    ann.open("Info")
    expect(ann.page.get_by_role("row", name="OAK")).to_contain_text("30%")
    market = settled(ann.page)
    ann.open("Map")
    ann.button("Pass").click()
    expect(ann.turn).to_contain_text("Lay track")
    board = settled(ann.page)
    ann.run_to(IN_C4)
    ann.ready_action("Lay a tile").click()
    return [market, board, settled(ann.page)]


def editor(server: Server, devices: Devices) -> bytes:
    page = open_page(devices, LAPTOP)
    page.goto(server.console_link)
    page.get_by_role("button", name="Write a game").click()
    expect(Editor(page).verdict).to_contain_text("No problems")
    page.locator(".cm-line", has_text="placeable").click()
    page.keyboard.press("End")
    page.keyboard.type('\ncolour: "#17703c"')
    expect(Editor(page).problems).to_contain_text("did you mean")
    return settled(page)


def trail(server: Server, devices: Devices) -> dict[str, bytes]:
    gm = Console(open_page(devices, LAPTOP))
    gm.page.goto(server.console_link)
    gm.button("Make a trail").click()
    rows = ["name\tcoordinates\tquestion\tanswers\tchoices\thint\tpoints\tphoto"]
    for name, (spot, rest) in CHECKPOINTS.items():
        place = "{lat:.5f}, {lng:.5f}".format(**spot.position) if spot else "by the gate"
        rows.append(f"{name}\t{place}\t{rest}")
    gm.dialog.get_by_label("Or paste the rows").fill("\n".join(rows))
    gm.button("Read the rows").click()
    expect(gm.button("Use 5 checkpoints")).to_be_visible()
    preview = settled(gm.page)
    gm.button("Use 5 checkpoints").click()
    ann = join(devices, {"joinUrl": gm.join_link}, "Ann", Spot(40, 25))
    expect(gm.pin("Ann")).to_be_visible()
    course = settled(gm.page)
    gm.button("Start the game").click()
    expect(ann.objective).to_contain_text("Weather vane")
    on_the_way = settled(ann.page)
    ann.run_to(Spot(75, 40))
    ann.ready_action("Check in").click()
    ann.choose("Crow")
    question = settled(ann.page)
    ann.submit("Check in")
    expect(ann.hud("Checkpoints")).to_contain_text("1")
    gm.end_game()
    expect(ann.scores).to_be_visible()
    phones = side_by_side(devices, [on_the_way, question, settled(ann.page)])
    return {"trail-import": preview, "trail-course": course, "trail-phones": phones}


def side_by_side(devices: Devices, screens: list[bytes]) -> bytes:
    page = devices.open({"viewport": {"width": 1280, "height": 812}})
    sources = (f"data:image/png;base64,{base64.b64encode(screen).decode()}" for screen in screens)
    page.set_content(ROW + "".join(f'<img src="{source}" height="740">' for source in sources))
    return page.screenshot()


def main() -> None:
    expect.set_options(timeout=PATIENCE_MS)
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        serving(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch(playwright))
        lobby, raid, console = capture_the_flag(server, devices)
        phones = side_by_side(devices, [lobby, raid, scavenger_hunt(server, devices)])
        for name, picture in {
            "console": console,
            "phones": phones,
            "turns": side_by_side(devices, park_railways(server, devices)),
            "editor": editor(server, devices),
            **trail(server, devices),
        }.items():
            (IMAGES / f"{name}.png").write_bytes(picture)
            print(f"docs/images/{name}.png: {len(picture) // 1000} kB")


if __name__ == "__main__":
    main()

import json
import re
from pathlib import Path

import segno
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.park import MIDDLE, Spot

# A camera that sees whatever picture is put in `window.poster`.
CAMERA = """
navigator.mediaDevices.getUserMedia = async () => {
    if (!window.poster) throw new DOMException("", "NotAllowedError");
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const pen = canvas.getContext("2d");
    setInterval(() => {
        pen.fillStyle = "#8a9";
        pen.fillRect(0, 0, 640, 480);
        pen.drawImage(window.poster, 170, 90, 300, 300);
    }, 100);
    return (window.camera = canvas.captureStream());
};
"""


def hold_up(phone, text):
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(scale=8)]
    phone.page.evaluate(
        """(json) => {
            const rows = JSON.parse(json);
            const shades = rows.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
            window.poster = new OffscreenCanvas(rows.length, rows.length);
            const picture = new ImageData(new Uint8ClampedArray(shades), rows.length);
            poster.getContext("2d").putImageData(picture, 0, 0);
        }""",
        json.dumps(rows),
    )


def test_a_player_chooses_a_target_fills_in_a_form_answers_and_uses_an_item(server, market, new_phone, audit):
    code = market["code"]
    ann = new_phone().join(market["joinUrl"], "Ann")
    with Crowd(server, code) as crowd:
        crowd.add("Bob", Spot(east=3))
        crowd.add("Cy", Spot(east=-8))
        server.command(code, "start")
        expect(ann.ready_action("Pay")).to_contain_text("Bob")
        expect(ann.objective.get_by_role("button", name="60 m north")).to_be_visible()
        audit(ann.page)
        ann.button("Choose a target: Pay").click()
        audit(ann.page)
        ann.button("Cy 8 m").click()
        ann.sheet.get_by_label("Coins").fill("7")
        ann.sheet.get_by_role("radio", name="sadly").check()
        ann.sheet.get_by_label("Note").fill("for apples")
        audit(ann.page)
        ann.sheet.get_by_role("button", name="Pay").click()
        expect(ann.toasts).to_contain_text("7 to Cy, sadly: for apples")

    ann.ready_action("Wish").click()
    expect(ann.sheet).to_contain_text("What has a bark but no bite?")
    ann.answer("a dog")
    expect(ann.sheet.get_by_role("alert")).to_have_text("That is not the answer.")
    audit(ann.page)
    ann.answer("A Tree")
    expect(ann.hud("Points")).to_have_text("1")

    ann.button("How to play").click()
    expect(ann.sheet).to_contain_text("7 to Cy")
    audit(ann.page)
    ann.button("Close").click()

    server.command(code, "spawn_items", kind="apple", count=2, playerId=server.player(code, "Ann")["id"])
    ann.open("Inventory 2 held")
    apples = ann.page.get_by_role("list", name="Inventory")
    expect(apples.locator(".item-icon path")).to_be_visible()
    audit(ann.page)
    apples.get_by_role("button", name="Eat").click()
    expect(ann.text("You are not carrying anything.")).to_be_visible()
    expect(ann.page.locator(".countdown")).to_be_visible()


def test_a_checkpoints_code_counts_when_typed_scanned_or_opened_by_the_camera_app(
    server, market, new_phone, audit
):
    ann = new_phone(at=None)
    ann.page.add_init_script(CAMERA)
    ann.join(market["joinUrl"], "Ann")
    zones = server.overview(market["code"])["setup"]["venue"]["zones"]
    (printed,) = (zone["challenge"]["code"] for zone in zones if zone["id"] == "stall")
    server.command(market["code"], "start")

    ann.action("Visit").click()
    ann.button("Scan the code").click()
    expect(ann.sheet).to_contain_text("The camera is blocked")
    ann.answer("WRONG")
    expect(ann.sheet.get_by_role("alert")).to_contain_text("not the code")
    ann.answer(printed.lower())
    expect(ann.hud("Points")).to_have_text("1")

    hold_up(ann, market["joinUrl"])
    ann.action("Visit").click()
    ann.button("Scan the code").click()
    expect(ann.sheet).to_contain_text("That is not a checkpoint's code.")
    audit(ann.page)
    hold_up(ann, f"{server.url}/#scan={printed}")
    expect(ann.hud("Points")).to_have_text("2")
    assert ann.page.evaluate("camera.active") is False

    new_tab = ann.scan_with_camera_app(printed)
    expect(new_tab.hud("Points")).to_have_text("3")
    expect(new_tab.page).to_have_url(f"{server.url}/")
    expect(ann.heading("You are playing somewhere else")).to_be_visible()

    stranger = new_phone()
    stranger.page.goto(f"{server.url}/#scan={printed}")
    expect(stranger.text(f"This checkpoint's code is {printed}")).to_be_visible()


def test_an_open_question_says_who_has_solved_it_and_keeps_what_was_typed(server, new_phone, audit):
    session = server.create(ruleset="scavenger_hunt", placement=MIDDLE.position)
    code, post = session["code"], Spot(north=120)
    ann = new_phone(at=post).join(session["joinUrl"], "Ann")
    with Crowd(server, code) as crowd:
        bob = crowd.add("Bob", post)
        server.command(code, "assign", playerIds=["p1", "p2"], teamId="foxes")
        server.command(code, "start")
        ann.root.get_by_role("button", name=re.compile("Check in.*Checkpoint 1")).click()
        ann.sheet.get_by_role("textbox").fill("a do")
        bob.send("action", actionId="check_in", payload={"answer": "tree"})
        expect(ann.sheet.locator(".notice")).to_contain_text("Bob solved Checkpoint 1")
        expect(ann.sheet.get_by_role("textbox")).to_have_value("a do")
        audit(ann.page)


def test_a_question_with_a_clue_a_hint_choices_and_attempts(server, new_phone, audit):
    source = (Path(__file__).parents[1] / "engine" / "quiz.yaml").read_text()
    session = server.create(source=source, placement=MIDDLE.position)
    ann = new_phone().join(session["joinUrl"], "Ann")
    server.command(session["code"], "start")
    expect(ann.text("Where the paths cross")).to_be_visible()
    ann.root.get_by_role("button", name=re.compile("Hint.*old oak")).click()
    expect(ann.text("Hint: It is black")).to_be_visible()
    audit(ann.page)
    for choice, left in ("Owl", "2 attempts left"), ("Crow", "1 attempt left"):
        ann.root.get_by_role("button", name=re.compile("Check in.*old oak")).click()
        expect(ann.sheet).to_contain_text(left)
        ann.sheet.get_by_role("radio", name=choice).check()
        audit(ann.page)
        ann.sheet.get_by_role("button", name="Check in").click()
        expect(ann.sheet).to_be_hidden()
    expect(ann.text("Find pond")).to_be_visible()

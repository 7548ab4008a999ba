"""A teacher's whole job: from a spreadsheet to a finished trail."""

import csv
import io

from playwright.sync_api import expect

from tests.browser.park import MIDDLE, Spot
from tests.browser.test_pictures import choose
from tests.pictures.samples import plain

POND = Spot(north=28)
SECRETS = "Look under the ivy", "1887", "Never bought"


def spreadsheet():
    """As a German Excel saves it."""
    oak, pond = (
        ";".join(f"{n:.6f}".replace(".", ",") for n in at.position.values()) for at in (MIDDLE, POND)
    )
    rows = [
        "Name;Latitude;Longitude;Question;Answer;Hint;Points;Photo;Radius",
        f"Old oak;{oak};What year is on the plaque?;1887;Look under the ivy;20;;10",
        f"Café pond;{pond};Stand like a heron.;;Never bought;10;yes;10",
    ]
    return "\r\n".join(rows).encode("utf-8-sig")


def test_a_spreadsheet_becomes_a_trail_with_a_hint_a_judged_photo_and_a_board(
    new_console, new_phone, devices, audit
):
    gm = new_console()
    gm.button("Make a trail").click()
    choose(gm.page, "Choose a file", "trail.csv", spreadsheet())
    gm.button("Use 2 checkpoints").click()
    expect(gm.rows("Checkpoints")).to_contain_text(["Old oak", "Café pond"])
    audit(gm.page)
    gm.button("More").click()
    gm.button("Show the board").click()
    board = devices.open({"viewport": {"width": 1280, "height": 720}})
    board.goto(gm.page.get_by_role("link", name="Open the board").get_attribute("href"))
    gm.close_dialog()

    ann, received = new_phone(), bytearray()

    def note(frame):
        received.extend(frame.encode() if isinstance(frame, str) else frame)

    ann.page.on("websocket", lambda socket: socket.on("framereceived", note))
    ann.join(gm.join_link, "Ann")
    gm.button("Start the game").click()
    expect(ann.ready_action("Get a hint")).to_be_visible()
    audit(ann.page)
    assert b"What year is on the plaque?" in received
    assert [secret for secret in SECRETS if secret.encode() in received] == []
    ann.ready_action("Get a hint").click()
    audit(ann.page)
    ann.submit("Get a hint")
    ann.ready_action("Check in").click()
    expect(ann.sheet).to_contain_text("Look under the ivy")
    audit(ann.page)
    ann.answer("1887")
    standings = board.get_by_role("list", name="Standings")
    expect(standings).to_contain_text("15")

    ann.run_to(POND)
    ann.ready_action("Check in").filter(has_text="Café pond").click()
    choose(ann.page, "Take a photo", "heron.jpg", plain("skyblue"))
    ann.submit("Send the photo")
    gm.button("Accept").click()
    expect(standings).to_contain_text("25")
    expect(ann.scores).to_contain_text("25")
    expect(ann.text("Every team has finished")).to_be_visible()
    audit(ann.page)
    audit(board)
    assert b"Never bought" not in received

    gm.button("Results and downloads").click()
    with gm.page.expect_download() as download:
        gm.page.get_by_role("button", name="Splits").click()
    audit(gm.page)
    (row,) = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert {"Foxes", "25", "15", "10"} <= set(row.values())

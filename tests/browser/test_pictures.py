import zipfile

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot
from tests.pictures.samples import color_at, from_a_camera, ground_overlay, kmz, opened, plain

TURNED_20_DEGREES_ANTICLOCKWISE = "matrix(0.939693, -0.34202, 0.34202, 0.939693, 0, 0)"


def as_file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def choose(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button, exact=True).click()
    chooser.value.set_files(as_file(name, data))


def test_a_photo_is_rejected_and_another_is_accepted_on_a_trail_with_its_own_map(
    server, new_console, new_phone, audit
):
    trail = server.create(ruleset="quiz_trail", placement=MIDDLE.position)
    code, console = trail["code"], new_console(trail["gmUrl"])
    low, high = Spot(-200, -150).position, Spot(200, 150).position
    overlay = ground_overlay("map.jpg", high["lat"], low["lat"], high["lng"], low["lng"], rotation=20)
    console.heading("Your own map").click()
    choose(console.page, "Choose a KMZ", "park.kmz", kmz(overlay, {"map.jpg": plain("khaki")}))
    expect(console.map.locator(".ground-overlay img")).to_have_css(
        "transform", TURNED_20_DEGREES_ANTICLOCKWISE
    )
    audit(console.page)
    picture = console.page.request.post(
        f"{server.url}/api/sessions/{code}/pictures",
        data=plain("seagreen", (800, 600)),
        headers={"Authorization": f"Bearer {trail['gmToken']}"},
    ).json()["picture"]
    task = {"prompt": "Stand as this statue does.", "photo": True, "picture": picture}
    server.command(code, "set_zone", zoneId="one", challenge=task)
    ann = new_phone(Spot(north=110)).join(trail["joinUrl"], "Ann")
    server.command(code, "start")
    expect(ann.map.locator(".ground-overlay img")).to_be_visible()

    ann.ready_action("Check in").click()
    expect(ann.sheet.get_by_role("img", name="The task's picture")).to_be_visible()
    audit(ann.page)
    choose(ann.page, "Take a photo", "dark.jpg", plain("black"))
    ann.submit("Send the photo")
    expect(ann.text("The photo from Trees is waiting for your host.")).to_be_visible()
    audit(ann.page)
    expect(console.page.get_by_role("img", name="Ann's photo")).to_be_visible()
    console.page.get_by_label("Comment for the team").fill("Too dark")
    audit(console.page)
    console.button("Reject").click()
    expect(ann.text("Your host rejected the photo from Trees: Too dark")).to_be_visible()
    audit(ann.page)

    # A failed upload keeps the photo, even if the form is closed.
    ann.ready_action("Check in").click()
    choose(ann.page, "Take another", "big.jpg", from_a_camera((3200, 2400)))
    sent = []
    ann.page.route("**/photos?*", lambda route: (sent.append(route.request), route.abort()), times=1)
    ann.button("Send the photo").click()
    expect(ann.alert).to_contain_text("not answering")
    audit(ann.page)
    assert opened(sent[0].post_data_buffer).size == (1200, 1600)
    ann.button("Close").click()
    ann.ready_action("Check in").click()
    ann.submit("Send the photo")

    server.command(code, "end")
    expect(ann.text("The result may still change.")).to_be_visible()
    audit(ann.page)
    console.page.set_viewport_size(PHONE["viewport"])
    console.page.get_by_role("spinbutton", name="Points").fill("25")
    audit(console.page)
    console.button("Accept").click()
    expect(ann.scores).to_contain_text("25")
    console.page.get_by_role("button", name="Undo the verdict: The host accepted").click()
    console.dialog.get_by_role("button", name="Undo").click()
    expect(ann.scores).not_to_contain_text("25")
    with console.page.expect_download() as download:
        console.button("Download photos").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert color_at(archive.read("game 1/Foxes/Trees (waiting).jpg"), down=0.2) == "red"

    console.page.get_by_role("img", name="Ann's photo").click()
    audit(console.page)
    console.button("Delete the photo").click()
    console.button("Delete it").click()
    expect(console.page.get_by_role("img", name="This picture is no longer there")).to_be_visible()

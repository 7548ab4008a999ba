"""A tour of the apps in the pseudo-language. Each test fails if a page ever showed an untranslated word."""

import json
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import pseudo_language
from tests.browser.crowd import Crowd
from tests.browser.devices import LAPTOP
from tests.browser.editor import Editor
from tests.browser.park import MIDDLE, Spot
from tests.browser.pseudo_language import LANGUAGE, MARK
from tests.browser.server import HOST_KEY, serving
from tests.browser.shown_text import RecordingDevices, words_of
from tests.browser.test_park_railways import IN_B3
from tests.browser.venue import Venue
from tests.pictures.samples import plain
from tests.server.push.service import push_service

GAMES = [Path(__file__).with_name(f"{name}.yaml") for name in ("crown", "fair", "market", "touch")]
TYPED = "ξψζ"
HEADINGS = "name,lat,lng,question,answer,choices,hint,photo,points,qr"
# An import quotes the file's headings, the editor shows the names in a new game's YAML, and a zone in
# crown.yaml has a tag in its name.
NOT_TRANSLATED = words_of(HEADINGS, "Pond Dash, Home", "<u>")


@pytest.fixture(scope="module")
def service():
    with push_service() as service:
        yield service


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory, service):
    pseudo_language.make_checkout(checkout := tmp_path_factory.mktemp("pseudo"), GAMES)
    data = tmp_path_factory.mktemp("data")
    with serving(data, 0, "--push-service", service.origin, checkout=checkout) as server:
        yield server


@pytest.fixture(scope="module")
def apps_catalog():
    catalog = pseudo_language.apps_catalog()
    # The server refuses a player's name that has an invisible character.
    return catalog | {key: [TYPED] for key in catalog if key.endswith("\x04Rookie")}


@pytest.fixture
def devices(browser, apps_catalog):
    devices = RecordingDevices(browser, apps_catalog)
    yield devices
    untranslated = devices.untranslated(NOT_TRANSLATED)
    devices.close()
    assert not untranslated, "\n".join(f"{words} in {text!r}" for text, words in untranslated.items())
    assert any(MARK in text for text in devices.texts)
    assert devices.faults == []


@pytest.fixture
def lobby(server):
    return lambda game, **more: server.create(
        ruleset=game, language=LANGUAGE, placement=MIDDLE.position, **more
    )


def press(screen, *buttons):
    for button in buttons:
        screen.button(button).last.click()


def glance(screen, *buttons, until=None):
    """Opens a dialog with these buttons, waits for the text `until` in it, and closes it."""
    press(screen, *buttons)
    dialog = screen.page.get_by_role("dialog").last
    if until:
        expect(dialog).to_contain_text(until)
    dialog.get_by_role("button", name="Close", exact=True).click()


def upload(screen, button, name, data):
    with screen.page.expect_file_chooser() as chooser:
        press(screen, button)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def print_sheet(gm, button):
    with gm.page.expect_popup() as sheet:
        press(gm, button)
    expect(sheet.value.locator("html")).to_have_attribute("lang", LANGUAGE)
    sheet.value.wait_for_function("() => window.recordWholePage")


def subscribe(server, service, code, token):
    """A device at the stand-in push service, for the player or host with this token."""
    headers = {"Authorization": f"Bearer {token}", "Accept-Language": LANGUAGE}
    with httpx.Client(base_url=f"{server.url}/api/sessions/{code}", headers=headers, trust_env=False) as api:
        device = service.new_device(api.get("push").json()["key"])
        api.put("push", json=device.subscription).raise_for_status()
    return device


def test_the_home_page_the_hosts_and_the_editor(server, lobby, new_console):
    lobby("tag")
    gm = new_console(f"{server.url}/gm")
    gm.enter("Host key", "wrong")
    expect(gm.page.get_by_role("alert")).to_be_visible()
    gm.enter("Host key", HOST_KEY)
    gm.enter("Find a game", TYPED)
    press(gm, "Show all games", "Make a trail")
    upload(gm, "Choose a file", "letter.txt", TYPED.encode())
    expect(gm.dialog.get_by_role("alert")).to_be_visible()
    upload(gm, "Choose a file", "trail.csv", f"name,lat,lng\n{TYPED},47.3,8.5".encode())
    expect(gm.dialog.get_by_label("Play it as")).to_be_visible()
    gm.close_dialog()

    press(gm, "Share this server", "Add a host")
    gm.dialog.get_by_label("Name").fill("Ann")
    glance(gm, "Make their link")
    press(gm, "Withdraw", "Withdraw the host", "Delete", "Delete the host", "All games", "Write a game")

    editor = Editor(gm.page)
    expect(editor.verdict).to_contain_text("No problems")
    glance(gm, "Open another game", until="Capture the Flag")
    glance(gm, "Save to the library")
    editor.write(f"name: {TYPED}\nver")
    expect(editor.suggestions.first).to_be_visible()
    expect(editor.problems.first).to_be_visible()
    gm.page.keyboard.press("ControlOrMeta+f")
    press(gm, "Try it", "Discard the draft", "Discard")


def test_the_venue_tools_and_the_lobby(server, new_console, devices):
    gm = new_console()
    press(gm, "Host Turf", "Use my location")
    expect(gm.toasts).to_contain_text("Location is blocked")
    gm.enter("Coordinates", TYPED)
    gm.enter("Coordinates", "{lat}, {lng}".format(**MIDDLE.position))
    press(gm, "Arrange")
    venue = Venue(gm, server)
    venue.chosen.select_option(index=2)
    for button in "Redraw", "Cancel", "Copy", "Remove":
        venue.button(button).click()
    press(gm, "Remove the zone", "Done")

    gm.heading("Zones and clues").click()
    glance(gm, "Edit Bravo")
    spots = [Spot(east).position for east in (0, 50)]
    points = [{"type": "Point", "coordinates": [at["lng"], at["lat"]]} for at in spots]
    features = [{"type": "Feature", "geometry": geometry} for geometry in (*points, None)]
    upload(gm, "Import a file", "letter.txt", TYPED.encode())
    expect(gm.dialog.get_by_role("alert")).to_be_visible()
    upload(gm, "Choose another file", "park.geojson", json.dumps(features).encode())
    gm.page.get_by_role("button", name="Use the points for").click()
    press(gm, "Put on the map")
    gm.heading("Save and print").click()
    glance(gm, "Save venue")
    print_sheet(gm, "Print codes")

    code = gm.code
    glance(gm, code)
    for item in "Notifications", "Play a different game", "Call everyone back":
        glance(gm, "More", item)
    press(gm, "More", "Add a co-host")
    gm.dialog.get_by_label("Who is it for?").fill("Sam")
    glance(gm, "Make the link")
    glance(gm, "More", "Withdraw a link", until="Sam")

    with Crowd(server, code) as crowd:
        crowd.add("Ann", companions=["Jo"])
        crowd.add("Bob", None)
        crowd.add("Cy", accuracy=300)
        crowd.add("Dee", Spot(north=900))
        crowd.add("Eli").socket.close()
        gm.readiness.click()
        expect(gm.dialog).to_contain_text("offline")
        press(gm, "Cy")
        for button in "New phone", "Rename":
            glance(gm, button)
        press(gm, "Bench", "Bring back")
        gm.open("People")
        press(gm, "Move", "Done")
        for heading in "Teams", "Class list":
            gm.heading(heading).click()
        glance(gm, "Set the teams")
        press(gm, "Shuffle the teams", "Shuffle", "Paste a class list")
        gm.page.get_by_role("textbox", name="Names").fill("Fay\tξ\nGus\tξ\nFay\tψ")
        expect(gm.dialog.get_by_role("alert")).to_be_visible()
        gm.page.get_by_role("textbox", name="Names").fill("Fay\nGus")
        press(gm, "Use 2 names", "More", f"Close {code}", "Close and delete")

    gm.page.goto(f"{server.url}/install#code={code}&role=host")
    expect(gm.button("Back to the game")).to_be_visible()


def test_a_course_from_its_import_to_its_results(server, lobby, new_console, new_phone, devices):
    trail = lobby("quiz_trail")
    code, gm = trail["code"], new_console(trail["gmUrl"])
    press(gm, "More", "Show the board")
    board = devices.open(LAPTOP)
    board.goto(gm.page.get_by_role("link", name="Open the board").get_attribute("href"))
    gm.close_dialog()

    here, far = ("{lat},{lng}".format(**spot.position) for spot in (MIDDLE, Spot(north=9000)))
    rows = [
        f"{HEADINGS},{TYPED}",
        f"ξ,{here},ξ;,ξ,ξ|ψ,ζ,,5,,",
        f"ψ,{here},ψ;,,,,yes,,,",
        f"ζ,{far},ζ;,ζ,,,,,yes,",
        "ω,,,ω;,ω,,,,,,",
        f"φ,{far},,,,,,{TYPED},,",
    ]
    gm.page.get_by_role("button", name="Import").first.click()
    gm.dialog.get_by_label("Or paste the rows").fill("\n".join(rows))
    press(gm, "Read the rows")
    expect(gm.rows("Left out").first).to_be_visible()
    gm.dialog.get_by_role("button", name="Use ").click()
    press(gm, "Edit ξ")
    task = gm.dialog.get_by_label("Task")
    for index in range(task.get_by_role("option").count()):
        task.select_option(index=index)
    gm.close_dialog()
    press(gm, "Add by tap", "Done", "Print")
    for sheet in "Print the cards", "Print the answer sheet":
        print_sheet(gm, sheet)
    gm.close_dialog()

    server.command(code, "admission", mode="approve")
    ann = new_phone()
    ann.page.goto(trail["joinUrl"])
    ann.ask_to_join("Ann")
    expect(ann.text("let you in")).to_be_visible()
    press(gm, "Let in")
    ann.open("Settings")
    ann.page.get_by_label("Speak objectives").check()
    server.command(code, "start")
    ann.root.get_by_role("button", name="Hint").first.click()
    ann.submit("Get a hint")
    ann.page.context.set_offline(True)
    expect(ann.text("Play on")).to_be_visible()
    ann.ready_action("Check in").click()
    ann.choose("ξ")
    ann.submit("Check in")
    expect(ann.text("Not sent yet: 1 answer")).to_be_attached()
    ann.page.context.set_offline(False)
    expect(ann.page.locator(".verdicts li")).to_contain_text("counted")
    ann.ready_action("Check in").filter(has_text="ψ").click()
    upload(ann, "Take a photo", "photo.jpg", plain())
    ann.submit("Send the photo")
    gm.page.get_by_role("img", name="Ann's photo").click()
    gm.close_dialog()
    server.command(code, "end")
    expect(ann.text("The result may still change.")).to_be_visible()
    press(gm, "Reject")
    expect(ann.text("rejected").first).to_be_visible()
    expect(board.get_by_role("list", name="Standings")).to_be_visible()
    press(gm, "Results and downloads")
    gm.page.get_by_role("radio", name="Legs").check()
    gm.until(lambda: devices.has_recorded("The game is over."))  # Only speech says this.


def test_a_live_game_with_corrections_an_undo_and_its_replay(server, lobby, new_console):
    crown = lobby("crown")
    code, gm = crown["code"], new_console(crown["gmUrl"])
    with Crowd(server, code) as crowd:
        crowd.add("Ann", teamId="red")
        bob, cy = (
            crowd.add("Bob", Spot(east=20), teamId="blue"),
            crowd.add("Cy", Spot(east=45), teamId="blue"),
        )
        press(gm, "Start the game")
        expect(gm.button("Pause")).to_be_visible()  # Before the start, Dee would not have to be let in.
        crowd.add("Dee")
        press(
            gm,
            "Let in",
            "Change the clock",
            "+5 min",
            "Add 5 min",
            "Skip ahead",
            "Begin: Dusk",
            "Place an item",
        )
        gm.map.click(position={"x": 300, "y": 300})
        press(gm, "Place: Orb", "Remove an item")
        gm.map.click(position={"x": 300, "y": 300})
        press(gm, "Remove: Orb")

        gm.open_sheet("Ann")
        gm.state("lives").click()
        gm.dialog.get_by_label("New value").fill("9")
        press(gm, "Set to 9")
        expect(gm.dialog.get_by_role("alert")).to_be_visible()
        press(gm, "+1", "Set to 5", "Give an item", "Give: Orb")
        for button in "Take away: Orb", "Change team":
            glance(gm, button)
        press(gm, "See as", "Count: Crown")
        gm.dialog.get_by_role("radio", name="Dee").check()
        press(gm, "Count it on Dee", "Close the sheet")
        bob.send("chat", text=TYPED, channel="gm")
        press(gm, "Read")
        gm.say(TYPED)
        crowd["Dee"].send("action", actionId="crown", payload={"targetId": bob.id})
        cy.send("leave")
        expect(gm.button("Next game")).to_be_visible()

        gm.open("Log")
        gm.page.get_by_role("button", name="Undo: ").last.click()
        press(gm, "Undo it")
        gm.page.get_by_role("button", name="Redo: ").click()
        press(gm, "Redo it")
        gm.open("Game")
        glance(gm, "Next game")
        press(gm, "Delete everything now", "Cancel", "Watch the replay")
        gm.page.get_by_role("slider", name="Time").press("End")
        gm.page.get_by_role("radio", name="Results").check()
        gm.rows("Players' results").first.click()


def test_the_phone_from_joining_through_an_sos_and_a_recall_to_the_result(
    server, service, lobby, new_console, new_phone, devices
):
    market = lobby("market")
    code, gm, ann = market["code"], new_console(market["gmUrl"], at=MIDDLE), new_phone()
    ann.page.goto(server.url)
    ann.ask_to_join("Ann", "ZZZZ")
    expect(ann.alert).to_be_visible()
    ann.ask_to_join("Ann", code)
    ann.choose_team("Blue")
    press(ann, "Sharing this phone?")
    ann.answer("Jo, Kai")
    ann.open("Settings")
    glance(ann, "My personal link", until="Make a new link")
    glance(ann, "Leave the game")
    press(ann, "Background tracking")
    ann.choose("Traccar")
    press(ann, "Close")

    with Crowd(server, code) as crowd:
        bob = crowd.add("Bob", Spot(east=3), teamId="blue")
        hosts, bobs = (subscribe(server, service, code, token) for token in (market["gmToken"], bob.token))
        crowd.add("Cy", Spot(east=-8), teamId="red")
        server.command(code, "start")
        glance(ann, "Choose a target: Pay", "Cy 8 m")
        ann.ready_action("Wish").click()
        ann.answer(TYPED)
        expect(ann.sheet.get_by_role("alert")).to_be_visible()
        press(ann, "Close")
        ann.action("Visit").click()
        glance(ann, "Scan the code", until="camera")
        glance(ann, "How to play")
        server.command(code, "spawn_items", kind="apple", count=2, playerId="p1")
        for tab in "Inventory 2 held", "Players":
            ann.open(tab)
        ann.say(TYPED, to="My team")
        ann.open("Map")
        press(ann, "Pocket screen")
        ann.page.get_by_role("button", name="Unlock").press("Enter")
        server.command(code, "announce", text=TYPED)
        press(ann, "Got it")

        ann.call_for_help()
        gm.until(hosts.titles)
        press(gm, "Show on the map", "I'm on it")
        expect(ann.sos).to_contain_text("seen")
        press(gm, "Safe now", "They are safe", "Call back")
        gm.page.get_by_label("What to tell them").fill(TYPED)
        press(gm, "Meet where I am")
        expect(ann.recall).to_be_visible()
        gm.until(lambda: {"announcement", "recall"} <= {push["topic"] for push in bobs.received})
        devices.texts.update(
            push[part] for push in hosts.received + bobs.received for part in ("title", "body")
        )
        press(gm, "End recall")
        gm.end_game()
    expect(ann.tab("Result")).to_be_visible()
    for command in "next_game", "start", "end":
        server.command(code, command)
    expect(ann.standings).to_be_visible()
    # The last game's teams have no names in this one, so drawing them with its setup would show their ids.
    server.command(code, "next_game", ruleset="quiz_trail")
    expect(ann.tab("Lobby")).to_be_visible()
    expect(gm.readiness).to_be_visible()
    for screen in ann, gm:
        screen.page.context.set_offline(True)
    expect(gm.alerts).to_contain_text("No connection")


def test_close_calls_turns_cards_and_players_codes(server, lobby, new_console, new_phone):
    gm, ann = new_console("about:blank"), new_phone()

    @contextmanager
    def playing(game, **more):
        """Yields the other player."""
        session = lobby(game, **more)
        gm.page.goto(session["gmUrl"])
        ann.join(session["joinUrl"], "Ann")
        with Crowd(server, session["code"]) as crowd:
            bob = crowd.add("Bob", Spot(east=17))
            if game == "humans_vs_zombies":
                server.command(session["code"], "assign", playerIds=["p1"], teamId="first")
            server.command(session["code"], "start")
            yield bob
        server.delete(session["code"])
        expect(ann.heading("Join the game")).to_be_visible()

    with playing("touch") as bob:
        expect(ann.action("Tag")).to_contain_text("Bob will be asked")
        bob.send("action", actionId="tag")
        ann.answer_close_call("No")
        expect(gm.rows("Close calls")).to_have_count(1)

    with playing("fair"):
        expect(ann.turn).to_be_visible()
        gm.page.get_by_role("button", name="Skip this step").first.click()
        gm.close_dialog()

    with playing("mister_x"):
        gm.open_sheet("Ann")
        press(gm, "Give a card")
        gm.page.get_by_role("radio", name="Bus ticket").check()
        press(gm, "Give: Bus ticket")
        ann.open("Cards")
        expect(ann.text("Bus ticket").first).to_be_visible()

    with playing("humans_vs_zombies", options={"fromHour": 0, "untilHour": 24}):
        glance(ann, "My code")
        ann.ready_action("Report a tag").click()
        ann.answer("AAAA AAAA")
        expect(ann.sheet.get_by_role("alert")).to_be_visible()
        gm.open("People")
        gm.heading("Players' codes").click()
        print_sheet(gm, "Print players' cards")


def test_the_frame_around_an_extensions_panels_and_forms(server, lobby, new_console, new_phone, devices):
    railways = lobby("park_railways")
    gm, ann = new_console("about:blank"), new_phone(IN_B3, tiles=False)
    for screen in gm, ann:
        devices.exempt_what_is_sent_to(screen.page)
    gm.page.goto(railways["gmUrl"])
    ann.join(railways["joinUrl"], "Ann")
    with Crowd(server, railways["code"]) as crowd:
        for name in "Bob", "Cy":
            crowd.add(name)
        server.command(railways["code"], "start")
        ann.open("Info")
        for panel in ann.page.get_by_role("radiogroup", name="Panel").get_by_role("radio").all():
            panel.check()
        glance(gm, "Put a tile")


def test_a_practice_game(new_console):
    gm = new_console()
    press(gm, "Try Capture the Flag")
    expect(gm.page.frame_locator("iframe").get_by_role("timer")).to_be_visible()
    gm.open("People")
    expect(gm.row(TYPED)).to_be_visible()
    gm.roster.last.click()
    gm.open("Log")

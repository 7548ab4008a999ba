import re
import time

import httpx
from playwright.sync_api import expect

from tests.browser.console import Console
from tests.browser.crowd import Crowd
from tests.browser.devices import PHONE
from tests.browser.park import LAT, LNG, MIDDLE, Spot

MARKUP = "<img src=x onerror=alert(1)>"

# Lets players jump about and fall silent within seconds.
MEADOW = """
name: Meadow
version: 1
minPlayers: 1
gps: {staleMs: 5000, maxSpeedMps: 500}
map: {zones: [{id: meadow, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 150}]}]}
"""

COUNT_BUZZES_AND_TONES = """
    window.buzzes = window.tones = 0;
    navigator.vibrate = () => buzzes++;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""


def test_an_sos_takes_over_the_console_and_stays_until_it_is_acknowledged(
    server, devices, new_console, audit
):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    page = devices.open(PHONE)
    page.add_init_script(COUNT_BUZZES_AND_TONES)
    page.goto(session["gmUrl"])
    gm, cohost = Console(page), new_console(session["gmUrl"])
    with Crowd(server, session["code"]) as crowd:
        lost = crowd.add(MARKUP, Spot(east=900), companions=["Tom"])
        gm.open("Chat")
        gm.button("More").click()
        lost.send("sos", position=lost.spot.position)

        alarm = page.get_by_role("alertdialog")
        expect(alarm).to_contain_text(f"SOS from {MARKUP}With Tom.")
        expect(page).to_have_title(f"🆘 SOS from {MARKUP}")
        gm.until(lambda: page.evaluate("buzzes >= 2 && tones > 6"))
        audit(page)
        gm.button("Show on the map").click()
        expect(gm.dialog).to_have_count(0)
        expect(gm.pin("SOS")).to_be_in_viewport()
        expect(gm.sheet).to_contain_text("{lat:.5f}, {lng:.5f}".format(**lost.spot.position))
        audit(page)

        home = new_console(kind=PHONE)
        expect(home.alerts).to_contain_text(f"SOS in {session['code']}")
        expect(home.page.get_by_role("link", name=session["code"])).to_contain_text("2 people on 1 phone")
        audit(home.page)

        page.reload()
        gm.button("Show on the map").click()
        expect(cohost.page.get_by_role("alertdialog")).to_be_visible()
        assert [each["status"] for each in lost.heard("sos")] == ["sent"]
        gm.button("I'm on it").click()
        expect(gm.alerts).not_to_contain_text("SOS from")
        expect(page).to_have_title(f"{session['code']} · Meadow")
        expect(cohost.page.get_by_role("alertdialog")).to_be_hidden()
        gm.until(lambda: lost.heard("sos")[-1]["status"] == "seen")
        expect(home.button(f"Open {session['code']}")).to_be_hidden()


def test_a_silent_phone_and_a_stray_stay_listed_after_they_come_back(server, new_console, audit):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    gm = new_console(session["gmUrl"])
    with Crowd(server, session["code"]) as crowd:
        ann, bob = crowd.add("Ann", Spot(east=140)), crowd.add("Bob")
        server.command(session["code"], "start")
        gm.button("Turn it on").click()
        expect(gm.alerts).to_be_empty()

        ann.spot, bob.spot = Spot(east=200), None
        expect(gm.alerts).to_contain_text("2 alerts")
        gm.button("Review").click()
        expect(gm.dialog).to_contain_text("Ann has left the area")
        expect(gm.dialog).to_contain_text("Bob's phone is silent")
        audit(gm.page)

        ann.spot, bob.spot = Spot(east=120), MIDDLE
        expect(gm.dialog).to_contain_text("Ann left the area, and is back")
        expect(gm.dialog).to_contain_text("Bob's phone was silent, and is back")
        gm.button("Show Ann on the map").click()
        expect(gm.sheet).to_have_accessible_name("About Ann")
        gm.button("Review").click()
        gm.button("Acknowledge all").click()
        expect(gm.alerts).to_be_empty()


def test_a_recall_after_the_end_counts_heads_until_everyone_is_back(server, new_console, audit):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    code = session["code"]
    gm = new_console(session["gmUrl"], at=MIDDLE, kind=PHONE)
    with Crowd(server, code) as crowd:
        ann = crowd.add("Ann", Spot(east=10))
        bob = crowd.add("Bob", Spot(east=100), companions=["Tom"])
        crowd.add("Cy", None)
        dee = crowd.add("Dee", Spot(north=100))
        gm.button("Start the game").click()
        gm.end_game()
        expect(gm.button("Next game")).to_be_visible()

        gm.page.context.set_geolocation(Spot(north=5150).as_geolocation())
        gm.button("Call back").click()
        gm.button("Meet where I am").click()
        expect(gm.dialog).to_contain_text(re.compile(r"This place is 5(\.0)?\skm from the play area"))
        gm.button("Cancel").click()
        assert "recall" not in server.overview(code)["world"]

        gm.page.context.set_geolocation(MIDDLE.as_geolocation())
        gm.button("Call back").click()
        gm.page.get_by_label("What to tell them").fill("Pizza at the gate")
        audit(gm.page)
        gm.button("Meet where I am").click()
        expect(gm.heading("1 of 5 are back")).to_be_visible()
        expect(gm.rows("Register")).to_have_text(
            ["Ann", re.compile("Bob with Tom +100 m"), re.compile("Cy +no GPS"), re.compile("Dee +100 m")]
        )
        assert server.overview(code)["world"]["recall"]["text"] == "Pizza at the gate"
        audit(gm.page)

        gm.page.get_by_label("Cy is back").check()
        gm.page.context.set_geolocation(Spot(east=20).as_geolocation(accuracy=400))
        gm.button("Change the meeting place").click()
        gm.button("Meet where I am").click()
        expect(gm.dialog).to_contain_text("Your location may be 400 m off.")
        gm.button("Meet there").click()
        expect(gm.rows("Register").nth(1)).to_contain_text("80 m")
        expect(gm.page.locator(".console-panels")).to_have_js_property("scrollTop", 0)
        expect(gm.heading("2 of 5 are back")).to_be_visible()
        gm.page.get_by_label("Cy is back").uncheck()

        ann.socket.close()
        dee.send("leave")
        bob.spot = Spot(east=20)
        expect(gm.heading("3 of 5 are back")).to_be_visible()
        gm.page.reload()
        expect(gm.rows("Register").nth(3)).to_contain_text(re.compile(r"Dee +left at .* 10\d m"))
        audit(gm.page)
        gm.button("End recall").click()
        expect(gm.dialog).to_contain_text("Still out: Cy and Dee.")
        gm.button("Cancel").click()

        cohost = new_console(session["gmUrl"])
        gm.page.get_by_label("Cy is back").check()
        cohost.page.get_by_label("Dee is back").check()
        for console in gm, cohost:
            expect(console.heading("5 of 5 are back")).to_be_visible()
        gm.button("End recall").click()
        expect(gm.button("Call back")).to_be_visible()
        assert "recall" not in server.overview(code)["world"]


def test_a_recall_to_a_spot_on_the_map_pauses_the_game_until_it_resumes(server, new_console):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    gm = new_console(session["gmUrl"])
    with Crowd(server, session["code"]) as crowd:
        crowd.add("Ann")
        crowd.add("Bob", Spot(east=100))
        gm.button("Start the game").click()
        gm.button("Call back").click()
        gm.button("Meet where I am").click()
        expect(gm.page.get_by_text("Location is blocked")).to_be_in_viewport()
        gm.button("Choose on the map").click()
        gm.map.click()
        expect(gm.page.get_by_label("Ann is back")).to_be_checked()
        expect(gm.page.get_by_text("Still out: Bob")).to_be_visible()
        gm.button("Resume").click()
        expect(gm.dialog).to_contain_text("1 person is still out")
        gm.button("Resume anyway").click()
        expect(gm.page.get_by_role("region", name="Recall")).to_be_hidden()


def test_an_acknowledged_sos_stays_marked_with_its_position_until_they_are_safe(server, new_console):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    gm = new_console(session["gmUrl"], kind=PHONE)
    ditch = Spot(north=400).position
    with Crowd(server, session["code"]) as crowd:
        ann = crowd.add("Ann")
        server.command(session["code"], "start")
        server.command(session["code"], "end")
        ann.spot = None
        ann.send("sos", position=ditch)
        gm.button("Show on the map").click()
        gm.button("I'm on it").click()
        expect(gm.alerts).to_contain_text("Ann is being helped")

        gm.page.reload()
        gm.open("People")
        expect(gm.row("Ann")).to_contain_text("being helped")
        gm.open_sheet("Ann")
        expect(gm.sheet).to_contain_text("{lat:.5f}, {lng:.5f}".format(**ditch))
        expect(gm.pin("being helped")).to_be_in_viewport()
        gm.button("Safe now").click()
        gm.button("They are safe").click()
        expect(gm.page.get_by_text("being helped")).to_have_count(0)


def test_a_player_with_a_tracker_is_not_called_offline_when_their_page_closes(server, new_console):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    gm = new_console(session["gmUrl"])
    gm.open("People")
    with Crowd(server, session["code"]) as crowd:
        ann = crowd.add("Ann", None)
        ann.send("tracker")
        gm.until(lambda: ann.heard("tracker"))
    expect(gm.row("Ann")).to_contain_text("offline")
    fix = {"_type": "location", "lat": LAT, "lon": LNG, "acc": 7}

    def posted_and_shown():
        httpx.post(ann.heard("tracker")[0]["url"], json=fix | {"tst": int(time.time())}, trust_env=False)
        return "tracker ±7 m" in gm.row("Ann").inner_text()

    gm.until(posted_and_shown)


def test_someone_who_is_being_helped_shows_everywhere_until_any_host_says_safe(
    server, new_console, new_phone, audit
):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    gm, ann = new_console(session["gmUrl"]), new_phone()
    ann.join(session["joinUrl"], "Ann")
    ann.call_for_help()
    gm.button("Show on the map").click()
    gm.button("I'm on it").click()
    cohost, home, editor = new_console(session["gmUrl"], kind=PHONE), new_console(kind=PHONE), new_console()
    editor.button("Write a game").click()
    expect(editor.page.locator(".editor")).to_be_visible()
    for console in gm, cohost, home, editor:
        expect(console.alerts).to_contain_text("Ann is being helped")
    audit(editor.page)
    audit(home.page)
    ann.page.reload()
    expect(ann.page.get_by_text("Your host has seen your SOS")).to_be_visible()

    cohost.button("Safe now").click()
    cohost.button("They are safe").click()
    expect(ann.page.get_by_text("Your host has marked you as safe")).to_be_visible()
    expect(ann.page.get_by_text("Stay where you are")).to_be_hidden()
    for console in gm, cohost, home, editor:
        expect(console.page.get_by_text("Ann is being helped")).to_have_count(0)


def test_whoever_leaves_in_mid_game_is_named_and_closing_names_all_who_are_out(server, new_console, audit):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    gm = new_console(session["gmUrl"], kind=PHONE)
    with Crowd(server, session["code"]) as crowd:
        ann, bob = crowd.add("Ann", Spot(east=40), companions=["Tom"]), crowd.add("Bob")
        server.command(session["code"], "start")
        ann.spot = None
        ann.send("leave")
        bob.send("sos")
        gm.button("Show on the map").click()
        for button in "Pause", "Call back":
            expect(gm.button(button)).to_be_in_viewport()
        gm.button("I'm on it").click()
        gm.page.reload()
        expect(gm.alerts).to_contain_text("Ann and Tom left while still out")

        gm.button("More").click()
        gm.button(f"Close {session['code']}").click()
        question = gm.page.get_by_role("dialog", name=f"Close {session['code']}?")
        expect(question).to_contain_text(
            re.compile("An SOS is still open: Bob.*Still out.*Ann, Tom,? and Bob")
        )
        audit(gm.page)
        gm.page.reload()

        gm.button("Review").click()
        audit(gm.page)
        gm.button("Show where Ann left").click()
        expect(gm.pin("left here")).to_be_in_viewport()
        audit(gm.page)
        gm.button("Review").click()
        gm.button("Accounted for").click()
        gm.button("They are safe").click()
        expect(gm.alerts).not_to_contain_text("left while still out")
        gm.until(lambda: server.overview(session["code"])["group"]["departed"] == [])


def test_every_way_out_warns_of_an_open_sos_and_of_a_map_that_is_not_saved(
    server, new_console, new_phone, audit
):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    code, gm = session["code"], new_console(session["gmUrl"], kind=PHONE)
    ann = new_phone(Spot(east=90)).join(session["joinUrl"], "Ann")
    server.command(code, "set_zone", zoneId="meadow", name="Long meadow")
    server.command(code, "start")
    server.command(code, "announce", text="A storm is coming")
    expect(ann.sheet).to_contain_text("A storm is coming")
    ann.page.reload()
    ann.button("Got it").click()
    ann.page.reload()
    ann.call_for_help()
    gm.button("Show on the map").click()
    gm.button("I'm on it").click()
    gm.button("Remove").click()
    expect(gm.dialog).to_contain_text("Their SOS is still open")

    server.command(code, "end")
    gm.page.reload()
    gm.button("Delete everything now").click()
    warnings = re.compile("An SOS is still open: Ann.*Still out.*Ann.*changes to the map are not saved")
    expect(gm.dialog).to_contain_text(warnings)
    audit(gm.page)
    server.command(code, "next_game")
    gm.page.reload()
    gm.button("More").click()
    gm.button(f"Close {code}").click()
    expect(gm.page.get_by_role("dialog", name=f"Close {code}?")).to_contain_text(warnings)
    gm.page.reload()

    server.command(code, "recall", **MIDDLE.position)
    ann.open("Settings")
    ann.button("Leave the game").click()
    expect(ann.sheet).to_contain_text(re.compile("Your SOS is still open.*you cannot send an SOS"))
    ann.page.context.set_offline(True)
    expect(ann.sheet).to_contain_text("your host will not be told")
    audit(ann.page)
    ann.page.context.set_offline(False)
    expect(ann.sheet).not_to_contain_text("your host will not be told")
    ann.button("Leave").click()
    expect(gm.rows("Register")).to_contain_text(re.compile("Ann +being helped.* left at"))
    audit(gm.page)


def test_a_console_with_no_connection_says_that_it_would_miss_an_sos(server, new_console):
    gm = new_console(server.create(source=MEADOW, placement=MIDDLE.position)["gmUrl"], kind=PHONE)
    expect(gm.button("Start the game")).to_be_visible()
    gm.page.context.set_offline(True)
    expect(gm.alerts).to_contain_text("No connection, so an SOS would not show")
    gm.page.context.set_offline(False)
    expect(gm.alerts).not_to_contain_text("No connection")


def test_a_cohost_who_presses_all_games_finds_their_session(server, devices, audit):
    session = server.create(source=MEADOW, placement=MIDDLE.position)
    cohost = Console(devices.open(PHONE))
    cohost.page.goto(server.command(session["code"], "cohost")["url"])
    cohost.button("All games").click()
    audit(cohost.page)
    cohost.button(f"Back to {session['code']}").click()
    expect(cohost.button("Start the game")).to_be_visible()


def test_the_console_explains_an_outage_and_the_host_can_go_on(server, new_console, audit):
    source = MEADOW.replace("staleMs: 5000", "staleMs: 5000, holdOnOutage: true")
    session = server.create(source=source, placement=MIDDLE.position)
    gm = new_console(session["gmUrl"], kind=PHONE)
    with Crowd(server, session["code"]) as crowd:
        for name in "Ann", "Bob", "Cy":
            crowd.add(name)
        server.command(session["code"], "start")
    notice = gm.page.get_by_text(
        "Most phones lost their connection. The game goes on when 2 more phones are back."
    )
    expect(notice).to_be_visible()
    audit(gm.page)
    gm.button("Go on now").click()
    expect(notice).to_be_hidden()

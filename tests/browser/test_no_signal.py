import re
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.park import Spot
from tests.browser.server import serving
from tests.browser.test_pictures import choose
from tests.browser.test_service_worker import until, with_worker
from tests.pictures.samples import plain

STORED_ENTRIES = """() => new Promise((resolve) => {
    indexedDB.open("wage.queue").onsuccess = ({ target }) => {
        const count = target.result.transaction("entries").objectStore("entries").count();
        count.onsuccess = () => resolve(count.result);
    };
})"""


def checkpoint(name, east, **fields):
    return {"name": name, **Spot(east).position, "radius": 10, **fields}


def seconds(time_text):
    minutes, rest = time_text.split(":")
    return 60 * int(minutes) + int(rest)


def test_a_whole_course_is_run_with_the_server_stopped_and_has_the_right_splits(new_phone, tmp_path, audit):
    course = [
        checkpoint("Start", 0, role="start"),
        checkpoint("31", 35),
        checkpoint("32", 70),
        checkpoint("Finish", 105, role="finish"),
    ]
    with serving(tmp_path) as server:
        race, port = server.create(ruleset="orienteering"), urlsplit(server.url).port
        server.command(race["code"], "set_course", checkpoints=course)
        ann = with_worker(new_phone, race["joinUrl"], Spot(-15))
        ann.ask_to_join("Ann")
        expect(ann.heading("You're in, Ann")).to_be_visible()
        server.command(race["code"], "start")
        expect(ann.objective).to_contain_text("Go to the start")
        server.kill()
    expect(ann.text("Play on")).to_be_visible()

    def punch(name, east):
        ann.run_to(Spot(east))
        expect(ann.toasts).to_contain_text(f"Reached {name}")
        return re.search(rf"Reached {name}( at (\d+:\d+))?", ann.toasts.inner_text())[2]

    punch("Start", -5)
    began = time.monotonic()
    beeps = [punch("31", 28)]
    expect(ann.objective).to_contain_text("Go to 32")
    expect(ann.ready_action("Skip control")).to_be_visible()
    audit(ann.page)
    ann.page.reload()
    expect(ann.objective).to_contain_text("Go to 32")
    expect(ann.pin("✓ 31")).to_be_visible()
    assert seconds(ann.hud("Your time").inner_text()) >= seconds(beeps[0])
    beeps += [punch("32", 63), punch("Finish", 98)]
    # She needs 2 s to leave the start, and the phone takes a fix every 2 s.
    assert seconds(beeps[-1]) == pytest.approx(time.monotonic() - began - 2, abs=4)
    expect(ann.objective).to_contain_text(f"You finished in about {beeps[-1]}")
    expect(ann.text("Not sent yet: your track")).to_be_hidden()
    ann.text("Play on").click()
    expect(ann.text("Not sent yet: your track")).to_be_visible()

    with serving(tmp_path, port) as server:
        expect(ann.objective).to_contain_text("Your best is")
        server.command(race["code"], "end")
        splits = ann.page.get_by_role("table", name="Splits").locator("tbody tr")
        expect(splits.get_by_role("rowheader")).to_have_text(["31", "32"])
        times = [seconds(text) for text in splits.locator("td:nth-child(4)").all_inner_texts()]
        times.append(seconds(re.search(r"\d+:\d+", ann.scores.inner_text())[0]))
        # The server waits for proof that she has left the start, so its clock begins a little later.
        behind = [seconds(beep) - judged for beep, judged in zip(beeps, times, strict=True)]
        assert max(behind) - min(behind) <= 2, (beeps, times)
        assert -1 <= behind[0] <= 6, (beeps, times)


def test_answers_a_photo_a_message_and_an_sos_wait_for_a_signal(server, new_phone, audit):
    trail = server.create(ruleset="quiz_trail")
    code = trail["code"]
    course = [
        checkpoint("Trees", 0, question="What grows from an acorn?", answers=["oak"]),
        checkpoint("Spiders", 1, question="How many legs?", choices=["6", "8"], answers=["8"], attempts=1),
        checkpoint("Statue", 2, question="Stand as it does.", photo=True),
    ]
    server.command(code, "set_course", checkpoints=course)
    ann = new_phone().join(trail["joinUrl"], "Ann")
    server.command(code, "start")
    expect(ann.ready_action("Check in")).to_be_visible()
    ann.page.context.set_offline(True)
    expect(ann.text("Play on")).to_be_visible()

    ann.ready_action("Trees").click()
    expect(ann.sheet).to_contain_text("saved and judged later")
    ann.answer("oak")
    ann.ready_action("Spiders").click()
    ann.choose("6")
    audit(ann.page)
    ann.submit("Check in")
    ann.ready_action("Statue").click()
    choose(ann.page, "Take a photo", "pose.jpg", plain("teal"))
    ann.submit("Send the photo")
    ann.say("We are in the dell", to="Host")
    expect(ann.chat).to_contain_text("Not sent yet")
    expect(ann.text("No connection")).to_be_visible()
    ann.button("SOS").click()
    expect(ann.sheet).to_contain_text("Your host will not get this until there is one")
    ann.page.keyboard.press("Escape")
    ann.call_for_help()
    ann.open("Settings")
    ann.button("Leave the game").click()
    expect(ann.sheet).to_contain_text("Not sent yet: 2 answers, 1 photo, 1 message, your track")
    ann.page.keyboard.press("Escape")
    ann.open("Map")
    expect(ann.sos).to_contain_text("SOS not sent yet")
    audit(ann.page)

    # The page that saved them is gone before the signal returns.
    address = ann.page.url
    ann.page.goto("about:blank")
    ann.page.context.set_offline(False)
    ann.page.goto(address)
    expect(ann.sos).to_contain_text("SOS sent")
    expect(ann.page.locator(".verdicts li")).to_have_text(
        [
            "Trees: “oak” counted.",
            re.compile("Spiders: “6” did not count. That is not the answer"),
            "Statue: your photo was sent.",
        ]
    )
    expect(ann.hud(": points")).to_have_text("10")
    expect(ann.text("The photo from Statue is waiting for your host.")).to_be_visible()
    audit(ann.page)
    ann.open("Chat")
    expect(ann.chat.get_by_text("We are in the dell")).to_have_count(1)
    expect(ann.chat).not_to_contain_text("Not sent yet")
    assert [alert["kind"] for alert in server.overview(code)["alerts"]].count("sos") == 1

    ann.open("Settings")
    ann.button("Leave the game").click()
    ann.button("Leave").click()
    until(ann, lambda: ann.page.evaluate(STORED_ENTRIES) == 0)


def test_a_hunt_goes_on_in_a_second_tab_and_a_wrong_answer_loses_none_of_the_later_ones(
    new_phone, tmp_path, audit
):
    course = [
        checkpoint("Gate", 0, qr=True, code="GATE42"),
        checkpoint("Pond", 1, question="What swims here?", answers=["duck"]),
        checkpoint("Bench", 2, question="What year is on it?", answers=["1987"]),
        checkpoint("Tower", 60, question="How many steps?", answers=["99"]),
    ]
    with serving(tmp_path) as server:
        hunt = server.create(ruleset="scavenger_hunt", options={"carryRoute": True})
        port = urlsplit(server.url).port
        server.command(hunt["code"], "set_course", checkpoints=course)
        first_tab = with_worker(new_phone, hunt["joinUrl"])
        first_tab.ask_to_join("Ann")
        first_tab.choose_team("Foxes")
        server.command(hunt["code"], "start")
        expect(first_tab.ready_action("Gate")).to_be_visible()
        server.kill()

    ann = first_tab.scan_with_camera_app("GATE42")
    expect(first_tab.text("You are playing somewhere else")).to_be_visible()
    expect(ann.ready_action("Pond")).to_be_visible()
    ann.page.evaluate("location.hash = 'scan=GATE42'")
    expect(ann.toasts).to_contain_text("saved already")
    for name, answer in (("Pond", "swan"), ("Bench", "1987")):
        ann.ready_action(name).click()
        expect(ann.sheet).to_contain_text("you will have to come back")
        ann.answer(answer)
    expect(ann.objective).to_contain_text("Go to Tower")

    with serving(tmp_path, port):
        expect(ann.page.locator(".verdicts li")).to_contain_text(
            ["“GATE42” counted", "“swan” did not count", "The checkpoint before it was not solved"]
        )
        expect(ann.objective).to_contain_text("Find Pond")
        audit(ann.page)
        ann.ready_action("Pond").click()
        ann.answer("duck")
        ann.ready_action("Bench").click()
        expect(ann.sheet.get_by_role("textbox")).to_have_value("1987")
        ann.submit("Check in")
        expect(ann.objective).to_contain_text("Find Tower")

from playwright.sync_api import expect

from tests.browser.park import MIDDLE, Spot
from tests.browser.phone import READING_MS

# Headless Chromium has no voices.
RECORD_SPEECH = """
window.spoken = [];
window.voices = {};
speechSynthesis.speak = (utterance) => {
    spoken.push(utterance.text);
    voices[utterance.text] = utterance.lang;
    for (const name of ["start", "end"]) setTimeout(() => utterance.dispatchEvent(new Event(name)));
};
"""


def expect_spoken(phone, text):
    phone.page.wait_for_function("(text) => spoken.some((line) => line.includes(text))", arg=text)


def slide(phone, label, share=1.0):
    box = phone.page.locator(".slider", has_text=label).bounding_box()
    x, y = box["x"] + 30, box["y"] + box["height"] / 2
    length, screen = share * (box["width"] - 60), phone.page.context.new_cdp_session(phone.page)
    for type, along in (("touchStart", [0]), ("touchMove", [0.5]), ("touchMove", [1]), ("touchEnd", [])):
        points = [{"x": x + part * length, "y": y} for part in along]
        screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})


def test_a_player_is_led_by_speech_from_a_pocket_and_can_still_call_for_help(server, new_phone, audit):
    trail = server.create(ruleset="quiz_trail", placement=MIDDLE.position)
    code, ann = trail["code"], new_phone(Spot(north=80))
    pocket = ann.page.get_by_role("dialog", name="Pocket screen")
    ann.page.add_init_script(RECORD_SPEECH)
    ann.join(trail["joinUrl"], "Ann")
    ann.open("Settings")
    ann.page.get_by_label("Speak objectives").check()
    server.command(code, "start")
    expect_spoken(ann, "Find Trees")
    expect_spoken(ann, "30 metres north")

    ann.button("Pocket screen").click()
    expect(pocket).to_contain_text("30 m")
    audit(ann.page)
    # Both sliders, and where SOS, the action button and the Settings tab are.
    for x, y in ((50, 55), (50, 665), (320, 25), (180, 610), (320, 715)):
        ann.page.touchscreen.tap(x, y)
    slide(ann, "Slide to unlock", 0.6)
    ann.page.keyboard.press("Escape")
    expect(ann.sheet).to_have_accessible_name("Pocket screen")
    ann.run_to(Spot(north=98))
    expect_spoken(ann, "Very close")
    assert Spot.of(server.player(code, "Ann")["position"]).north > 85
    assert sum("Find Trees" in line for line in ann.page.evaluate("spoken")) == 1

    server.command(code, "announce", text="Mind the pond")
    server.command(code, "recall", **MIDDLE.position, text="Rain is coming")
    expect(pocket.get_by_role("heading")).to_have_text(
        ["Go to the meeting place. Rain is coming", "From your host: Mind the pond"]
    )
    for text in ("Mind the pond", "Rain is coming", "100 metres south"):
        expect_spoken(ann, text)

    slide(ann, "Slide for SOS")
    ann.page.get_by_role("button", name="Alert my host").click(click_count=3)
    expect(pocket).to_contain_text("SOS sent")
    expect_spoken(ann, "SOS sent")
    audit(ann.page)
    slide(ann, "Slide to unlock")
    expect(ann.sheet).to_have_accessible_name("From your host")


def test_the_servers_toasts_have_the_readers_voice_and_the_games_have_its_own(server, new_phone):
    trail = server.create(ruleset="quiz_trail", language="nl")
    course = [
        {"name": "Bomen", **MIDDLE.position, "question": "Welke boom?", "answers": ["eik"], "attempts": 2}
    ]
    server.command(trail["code"], "set_course", checkpoints=course)
    ann = new_phone(locale="en-GB")
    ann.page.add_init_script(RECORD_SPEECH + "localStorage.setItem('wage.speech', true)")
    ann.join(trail["joinUrl"], "Ann")
    server.command(trail["code"], "start")
    for answer, text, voice in ("beuk", "That is not the answer", "en-GB"), ("eik", "opgelost", "nl"):
        ann.ready_action("Bomen").click()
        ann.answer(answer)
        expect_spoken(ann, text)
        assert [lang for line, lang in ann.page.evaluate("voices").items() if text in line] == [voice]


def test_a_close_call_opens_over_the_pocket_screen_and_takes_two_taps(server, touch, new_phone, audit):
    ann = new_phone().join(touch["joinUrl"], "Ann")
    bob = new_phone(at=Spot(east=17))
    bob.page.add_init_script(RECORD_SPEECH + "localStorage.setItem('wage.speech', true)")
    bob.join(touch["joinUrl"], "Bob")
    server.command(touch["code"], "start")
    bob.button("Pocket screen").click()
    expect(ann.action("Tag")).to_contain_text("Bob will be asked")
    ann.action("Tag").click()
    expect_spoken(bob, "Did Ann touch you?")
    bob.page.wait_for_timeout(READING_MS)
    bob.close_call.get_by_role("button", name="No").click()
    expect(bob.close_call).to_contain_text("Tap again")
    audit(bob.page)
    bob.close_call.get_by_role("button", name="Yes").dblclick()
    expect(ann.hud("Tags")).to_have_text("1")
    expect(bob.sheet).to_have_accessible_name("Pocket screen")

    bob.page.get_by_role("button", name="Unlock").press("Enter")
    expect(bob.map).to_be_visible()

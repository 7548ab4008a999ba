"""A press from just beyond the range: the target's question, the presser's wait and the host's ruling."""

from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.devices import PHONE
from tests.browser.park import Spot
from tests.browser.reception import Reception

# Taps Yes the moment that it appears, as a thumb that was on its way to another button would.
STRAY_TAP = """new MutationObserver((_, observer) => {
    const yes = document.querySelector(".close-call [data-agrees]");
    if (!yes) return;
    observer.disconnect();
    yes.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
    yes.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
}).observe(document.body, {childList: true, subtree: true})"""


def test_a_close_call_counts_if_its_target_agrees_or_the_host_counts_it(
    server, touch, new_phone, new_console, audit
):
    ann = new_phone().join(touch["joinUrl"], "Ann")
    bob = new_phone(at=Spot(east=17)).join(touch["joinUrl"], "Bob")
    server.command(touch["code"], "start")
    expect(ann.action("Tag")).to_contain_text("Bob will be asked")
    bob.open("Chat")
    draft = bob.page.get_by_role("textbox", name="Message")
    draft.fill("Half a thought")
    bob.page.evaluate(STRAY_TAP)
    bob.page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; null")

    ann.action("Tag").click()
    expect(ann.text("Waiting for Bob")).to_be_visible()
    expect(ann.action("Tag")).to_contain_text("Get closer, and press again")
    expect(bob.close_call).to_have_accessible_name("Did Ann touch you?")
    audit(bob.page)
    bob.page.keyboard.press("Escape")
    bob.page.wait_for_function("() => window.buzzes >= 2")
    expect(ann.hud("Tags")).to_have_text("0")
    bob.answer_close_call("Yes")
    expect(ann.hud("Tags")).to_have_text("1")
    expect(bob.close_call).to_be_hidden()
    expect(draft).to_have_value("Half a thought")

    bob.open("Map")
    bob.action("Tag").click()
    ann.answer_close_call("No")
    expect(bob.toasts).to_contain_text("Ann said no.")
    expect(bob.hud("Tags")).to_have_text("0")

    gm = new_console(touch["gmUrl"], kind=PHONE)
    expect(gm.rows("Close calls")).to_contain_text(["Ann denied Bob: Tag, a close call at 17 m"])
    audit(gm.page)
    gm.open("Log")
    expect(gm.tab("Game")).to_have_accessible_name("Game 1 close call")
    gm.log.get_by_role("button", name="Count it").click()
    expect(bob.hud("Tags")).to_have_text("1")
    expect(gm.log.get_by_role("button", name="Count it")).to_have_count(0)
    expect(gm.tab("Game")).to_have_accessible_name("Game")


def test_a_hidden_player_is_asked_by_each_in_turn_and_can_still_call_for_help(server, touch, new_phone):
    code = touch["code"]
    ann = new_phone().join(touch["joinUrl"], "Ann")
    dee = new_phone(at=Spot(east=17)).join(touch["joinUrl"], "Dee")
    with Crowd(server, code) as crowd:
        cy = crowd.add("Cy", Spot(east=34))
        server.command(code, "start")
        expect(ann.action("Tag")).to_contain_text("Touch someone, then press")
        ann.action("Tag").click()
        expect(ann.toasts).to_contain_text("it counts once they agree")
        expect(ann.text("Waiting for")).to_have_count(0)
        cy.send("action", actionId="tag")
        expect(dee.close_call).to_contain_text("1 more to answer")

        dee.close_call.get_by_role("button", name="SOS").click()
        dee.sheet.get_by_role("button", name="Alert my host").click(click_count=3)
        expect(dee.close_call).to_have_accessible_name("Did Ann touch you?")
        dee.answer_close_call("Yes")
        expect(dee.close_call).to_have_accessible_name("Did Cy touch you?")
        dee.answer_close_call("No")
        expect(dee.sos).to_contain_text("SOS sent")
        expect(ann.hud("Tags")).to_have_text("1")
        assert server.player(code, "Cy")["state"]["score"] == 0


def test_a_press_that_waited_for_a_reconnect_is_too_late(server, touch, new_phone):
    code = touch["code"]
    ann = new_phone()
    reception = Reception(ann.page)
    ann.join(touch["joinUrl"], "Ann")
    with Crowd(server, code) as crowd:
        crowd.add("Bob", Spot(east=5))
        server.command(code, "start")
        expect(ann.ready_action("Tag")).to_be_visible()
        reception.cut()
        ann.action("Tag").click()
        ann.page.wait_for_timeout(2000)
        reception.restore()
        ann.page.evaluate("dispatchEvent(new Event('online'))")
        expect(ann.toasts).to_contain_text("came too late to count. Press again.")
        assert server.player(code, "Ann")["state"]["score"] == 0
        ann.action("Tag").click()
        expect(ann.hud("Tags")).to_have_text("1")

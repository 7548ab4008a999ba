"""Results and rulings as the console and a phone show them."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.park import MIDDLE


@pytest.mark.parametrize("kind", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_false_start_is_discarded_and_the_next_lobby_opens_quietly(
    server, tag, new_console, new_phone, audit, kind
):
    code = tag["code"]
    ann = new_phone(MIDDLE).join(tag["joinUrl"], "Ann")
    with Crowd(server, code) as crowd:
        bob, cy = crowd.add("Bob"), crowd.add("Cy")
        server.command(code, "start")
        server.command(code, "bench", playerId=bob.id)
        server.command(code, "kick", playerId=cy.id)
        gm = new_console(tag["gmUrl"], kind=kind)
        gm.button("End").click()
        audit(gm.page)
        gm.button("Discard it").click()
        gm.open("Game")
        for screen in (gm, ann):
            expect(screen.heading("This game does not count")).to_be_visible()
            scores = screen.page.get_by_role("table", name="Scores")
            expect(scores.get_by_role("row", name="Bob")).to_contain_text("benched")
            expect(scores.get_by_role("row", name="Cy")).to_contain_text("left")
            audit(screen.page)
        gm.button("Count this game again").dblclick(delay=150)
        expect(ann.heading("You win!")).to_be_visible()
        gm.page.get_by_role("list", name="Games played").scroll_into_view_if_needed()
        audit(gm.page)
        server.command(code, "next_game")
        expect(ann.heading("You win!")).to_have_count(0)
        expect(gm.button("Start the game")).to_be_visible()
        assert ann.page.get_by_text("not over after all").count() == 0


def test_a_second_tap_on_a_button_that_has_become_its_opposite_does_nothing(server, tag, new_console):
    code = tag["code"]
    with Crowd(server, code) as crowd:
        crowd.fill(2)
        server.command(code, "start")
        server.command(code, "pause")
        gm = new_console(tag["gmUrl"])
        # The second tap comes the moment that the button changes, however slow the machine is.
        gm.button("Resume").evaluate(
            """button => {
                new MutationObserver((_, observer) => {
                    if (!button.textContent.includes("Pause")) return;
                    observer.disconnect();
                    button.click();
                }).observe(button, {subtree: true, childList: true, characterData: true});
                button.click();
            }"""
        )
        expect(gm.button("Pause")).to_be_enabled()
        assert not server.overview(code)["world"]["paused"]
        gm.button("Pause").click()
        expect(gm.button("Resume")).to_be_visible()


def test_a_new_phones_code_goes_once_it_is_used(server, tag, new_console, new_phone, audit):
    with Crowd(server, tag["code"]) as crowd:
        crowd.add("Ann")
        gm = new_console(tag["gmUrl"], kind=PHONE)
        gm.open_sheet("Ann")
        gm.button("New phone").click()
        link = gm.page.get_by_role("textbox", name="The handover link")
        new_phone(MIDDLE).page.goto(link.input_value())
        expect(gm.dialog).to_contain_text("Ann is on the new phone.")
        expect(link).to_have_count(0)
        audit(gm.page)


def test_a_slow_undo_shows_its_progress_and_completes(server, tag, new_console, audit):
    code, held = tag["code"], []
    with Crowd(server, code) as crowd:
        crowd.fill(2)
        server.command(code, "start")
        server.command(code, "correct", kind="clock", addMs=60_000)
        gm = new_console(tag["gmUrl"], kind=PHONE)

        def hurry(route):
            """The server gets time for one step of the replay, and the third request is held."""
            held.append(route)
            if len(held) != 3:
                route.continue_(
                    post_data=route.request.post_data_json | ({"waitMs": 0} if len(held) < 3 else {})
                )

        gm.page.route("**/commands", hurry)
        gm.open("Log")
        gm.page.get_by_role("button", name="Undo: The host added").click()
        expect(gm.dialog.get_by_role("progressbar")).to_be_visible()
        audit(gm.page)
        gm.until(lambda: len(held) == 3)
        held[2].continue_()
        gm.button("Undo it").click()
        expect(gm.dialog).to_have_count(0)
        assert len(server.overview(code)["world"]["undone"]) == 1

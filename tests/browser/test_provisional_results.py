from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.park import MIDDLE


def test_results_are_provisional_until_the_host_closes_them(server, new_console, new_phone, audit):
    game = server.create(ruleset="quiz_trail", placement=MIDDLE.position)
    code = game["code"]
    ann = new_phone(MIDDLE).join(game["joinUrl"], "Ann")
    gm = new_console(game["gmUrl"])
    with Crowd(server, code) as crowd:
        bob, cy = crowd.add("Bob", spot=None), crowd.add("Cy", spot=None)
        server.command(code, "start")
        bob.send("chat", text="No signal here", ageMs=600_000)
        server.command(code, "end")
        gm.open("Game")
        expect(gm.page.get_by_text("Waiting for the phones of Bob and Cy.")).to_be_visible()
        cy.send("ping")
        expect(gm.page.get_by_text("Waiting for the phone of Bob.")).to_be_visible()
        for screen in (gm, ann):
            expect(screen.page.get_by_text("Provisional result")).to_be_visible()
            audit(screen.page)

        gm.button("Next game").click()
        expect(gm.page.get_by_text("nothing that is still on the phone of Bob will count")).to_be_visible()
        audit(gm.page)
        gm.page.keyboard.press("Escape")
        gm.button("Close results").click()
        gm.button("Close them").click()
        for screen in (gm, ann):
            expect(screen.page.get_by_text("Provisional result")).to_have_count(0)
        gm.open("Chat")
        expect(gm.page.get_by_text("written", exact=False)).to_be_visible()
        audit(gm.page)

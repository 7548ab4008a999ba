import re

from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot

MARKUP = "<img src=x onerror=alert(1)>"


def teams_of(server, code):
    return {entry["name"]: entry["teamId"] for entry in server.overview(code)["roster"]}


def test_the_checklist_says_what_stops_the_start_and_whose_phone_needs_a_look(server, new_console, audit):
    session = server.create(ruleset="capture_the_flag")
    code = session["code"]
    gm = new_console(session["gmUrl"], kind=PHONE)
    expect(gm.readiness).to_contain_text("Place the map.")
    expect(gm.button("Start the game")).to_be_disabled()
    server.command(code, "place", **MIDDLE.position)
    expect(gm.readiness).to_contain_text("It takes at least 1 player")

    with Crowd(server, code) as crowd:
        crowd.add("Ann", teamId="red")
        crowd.add("Bob", None, teamId="red")
        crowd.add("Cy", accuracy=300, teamId="red")
        crowd.add("Dee", Spot(north=90), teamId="red")
        crowd.add("Eli", teamId="red").socket.close()
        gm.readiness.click()
        expect(gm.rows("Checklist")).to_have_text(
            [
                re.compile("^1 phone offline.*Eli$"),
                re.compile("^1 phone with no GPS.*Bob$"),
                re.compile("^1 phone with poor GPS.*Cy$"),
                re.compile("^1 player outside the play area.*Dee$"),
                re.compile("^Nobody in Blue"),
                "None of this stops you starting.",
            ]
        )
        audit(gm.page)
        gm.button("Cy").click()
        expect(gm.sheet).to_contain_text("±300 m")
        expect(gm.sheet).to_contain_text("not using it: it is rougher than the ±50 m allowed")
        audit(gm.page)

        gm.open_sheet("Eli")
        gm.button("Bench").click()
        gm.open_sheet("Dee")
        gm.sheet.get_by_role("radio", name="Blue").check()
        crowd["Bob"].spot, crowd["Cy"].accuracy, crowd["Dee"].spot = MIDDLE, 5, Spot(north=65)
        gm.open("Game")
        expect(gm.readiness).to_contain_text("Every phone is online, with good GPS")
        expect(gm.button("Start the game")).to_be_enabled()


def test_thirty_are_counted_found_moved_and_shuffled_on_a_phone(server, new_console, audit):
    session = server.create(ruleset="capture_the_flag", placement=MIDDLE.position)
    code = session["code"]
    with Crowd(server, code) as crowd:
        crowd.add(MARKUP, companions=["<b>Tom</b>", "Ida"])
        crowd.add("Bob", None)
        crowd.fill(30)
        gm = new_console(session["gmUrl"], kind=PHONE)
        gm.open("People")
        expect(gm.heading("32 people on 30 phones")).to_be_visible()
        expect(gm.row(MARKUP)).to_contain_text("with <b>Tom</b> and Ida")
        assert gm.page.locator(".console-panels:visible").evaluate("list => list.scrollWidth") == 360
        audit(gm.page)

        search = gm.page.get_by_label("Find a player")
        search.fill("ida")
        expect(gm.roster).to_contain_text([MARKUP])
        expect(gm.roster).to_have_count(1)
        search.clear()
        for count in (1, 30):
            gm.page.get_by_role("button", name="Problems").click()
            expect(gm.roster).to_have_count(count)

        reds = [name for name, team in teams_of(server, code).items() if team == "red"]
        gm.button("Move").click()
        for name in reds[:3]:
            gm.row(name).click()
        audit(gm.page)
        gm.button("Blue").click()
        expect(gm.rows("Players in Blue")).to_have_count(18)
        assert {teams_of(server, code)[name] for name in reds[:3]} == {"blue"}
        gm.button("Done").click()

        gm.heading("Teams").click()
        gm.button("Shuffle the teams").click()
        gm.button("Shuffle").click()
        expect(gm.rows("Players in Blue")).to_have_count(15)
        allowed = server.overview(code)["group"]["teamChoice"]
        gm.page.get_by_label("Players may choose their team").set_checked(not allowed)
        gm.until(lambda: server.overview(code)["group"]["teamChoice"] is not allowed)


def test_a_player_is_renamed_benched_handed_to_another_phone_and_removed(server, tag, new_console, new_phone):
    code = tag["code"]
    gm = new_console(tag["gmUrl"])
    old = new_phone().join(tag["joinUrl"], "Ann")
    player_id = server.player(code, "Ann")["id"]
    with Crowd(server, code) as crowd:
        crowd.add("Bob", Spot(east=20))
        gm.open_sheet("Ann")
        gm.button("Rename").click()
        gm.enter("New name", "bob")
        expect(gm.page.get_by_text("already called bob")).to_be_in_viewport()
        gm.enter("New name", "Anna")
        expect(old.heading("You're in, Anna")).to_be_visible()

        gm.button("Bench").click()
        expect(gm.row("Anna")).to_contain_text("sitting out")
        expect(gm.heading("2 people")).to_be_visible()
        gm.button("Bring back").click()
        expect(gm.row("Anna")).not_to_contain_text("sitting out")

        gm.button("New phone").click()
        expect(gm.dialog.get_by_role("img", name="QR code")).to_be_visible()
        new = new_phone()
        new.page.goto(gm.dialog.get_by_role("textbox").input_value())
        expect(new.heading("You're in, Anna")).to_be_visible()
        expect(old.heading("You're in, Anna")).to_be_hidden()
        assert server.player(code, "Anna")["id"] == player_id
        gm.close_dialog()

        gm.button("Remove").click()
        gm.dialog.get_by_role("button", name="Remove").click()
        expect(new.alert).to_contain_text("out of the game")
        expect(gm.sheet).to_be_hidden()
        expect(gm.roster).to_have_text([re.compile("Bob")])


def test_latecomers_wait_to_be_let_in_or_turned_away(server, tag, new_console, audit):
    code = tag["code"]
    gm = new_console(tag["gmUrl"], kind=PHONE)
    with Crowd(server, code) as crowd:
        crowd.add("Ann")
        crowd.add("Bob", Spot(east=20))
        gm.button("Start the game").click()
        expect(gm.button("Pause")).to_be_visible()

        cy = crowd.add("Cy")
        expect(gm.alerts).to_contain_text("Cy wants to join")
        gm.button("Let in").click()
        gm.until(lambda: cy.heard("welcome"))

        stranger, dee, eli = (crowd.add(name) for name in (MARKUP, "Dee", "Eli"))
        expect(gm.alerts).to_contain_text("3 want to join")
        gm.button("Review").click()
        audit(gm.page)
        gm.button(f"Turn {MARKUP} away").click()
        expect(gm.rows("Waiting to join")).to_have_count(2)
        gm.button("Let all in").click()
        gm.until(lambda: dee.heard("welcome") and eli.heard("welcome") and stranger.heard("goodbye"))
        expect(gm.roster).to_have_count(5)

        gm.heading("Invite and admit").click()
        with gm.page.expect_response("**/commands"):
            gm.page.get_by_label("Who may join").select_option("Anyone with the code")
        assert crowd.add("Fay").id is not None


def test_the_next_game_swaps_sides_or_changes_the_rules_and_adds_up_the_wins(server, new_console, audit):
    session = server.create(ruleset="capture_the_flag", placement=MIDDLE.position)
    code = session["code"]
    gm = new_console(session["gmUrl"], kind=PHONE)
    with Crowd(server, code) as crowd:
        crowd.add(MARKUP)
        crowd.fill(8)
        before = teams_of(server, code)
        gm.button("Start the game").click()
        gm.end_game()

        standings = gm.page.get_by_role("table", name="Standings").get_by_role("rowheader")
        expect(standings).to_have_count(6)
        gm.button("Show all 8").click()
        expect(standings.filter(has_text=MARKUP)).to_have_count(1)
        audit(gm.page)
        gm.next_game(teams="Swap sides")
        other_side = {"red": "blue", "blue": "red"}
        assert teams_of(server, code) == {name: other_side[team] for name, team in before.items()}

        gm.button("More").click()
        gm.button("Play a different game").click()
        gm.dialog.get_by_role("radio", name=re.compile("^Tag")).check()
        expect(gm.dialog.get_by_role("radio", name="Shuffle")).to_be_hidden()
        audit(gm.page)
        gm.button("Open its lobby").click()
        expect(gm.heading("Tag")).to_be_visible()
        assert teams_of(server, code) == dict.fromkeys(before)

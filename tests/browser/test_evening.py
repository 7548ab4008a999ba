"""A whole evening, with nothing but the console and the phone app: no step uses the API."""

import re

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot
from tests.browser.venue import Venue

# Where the bundled maps put things, at a quarter of their size.
RED_BASE, BLUE_BASE = Spot(-24, -7), Spot(22, 7)
FIRST_CHECKPOINT, SECOND_CHECKPOINT = Spot(0, 29), Spot(25, 15)
FOXES_WIN = re.compile("^Foxes win")


def shrink_the_map(gm):
    with gm.page.expect_response("**/commands"):
        gm.page.get_by_role("slider", name="Size").fill("0.25")


def play_capture_the_flag(gm, ann, bob):
    gm.button("Start the game").click()
    for phone in (ann, bob):
        expect(phone.objective).to_contain_text("Take their flag, or guard yours.")

    bob.run_to(Spot(-8, 4))
    ann.ready_action("Tag").click()
    expect(bob.objective).to_contain_text("Walk to jail")
    expect(gm.log).to_contain_text(re.compile("Ann.*Tag.*Bob"))

    ann.run_to(BLUE_BASE)
    ann.ready_action("Take the flag").click()
    expect(ann.objective).to_contain_text("You have the flag!")
    expect(gm.pin("carrier")).to_be_attached()
    ann.run_to(RED_BASE)

    expect(gm.heading("Red wins")).to_be_visible()
    expect(ann.heading("You win!")).to_be_visible()
    expect(bob.heading("Red wins")).to_be_visible()


def lay_out_two_checkpoints(gm, venue):
    """Returns the second one's code."""
    gm.button("Edit Checkpoint 2").click()
    code = gm.dialog.get_by_role("code").inner_text()
    gm.close_dialog()

    gm.button("Arrange").click()
    for number in range(3, 7):
        venue.choose(f"Checkpoint {number}")
        venue.button("Remove").click()
        gm.dialog.get_by_role("button", name="Remove").click()
        expect(venue.chosen).not_to_contain_text(f"Checkpoint {number}")
    venue.button("Done").click()
    return code


def play_scavenger_hunt(gm, ann, bob, code):
    gm.button("Start the game").click()
    expect(ann.hud("found")).to_have_text(re.compile(r"^0\D+2$"))

    ann.run_to(FIRST_CHECKPOINT)
    ann.ready_action("Check in").click()
    expect(ann.sheet).to_contain_text("What has a bark but no bite?")
    ann.answer("a dog")
    expect(ann.sheet.get_by_role("alert")).to_have_text("That is not the answer.")
    ann.answer("A Tree")
    expect(ann.objective).to_contain_text("Find Checkpoint 2")
    expect(bob.hud("found")).to_have_text(re.compile(r"^0\D+2$"))
    expect(gm.log).to_contain_text("Foxes found Checkpoint 1")

    ann.run_to(SECOND_CHECKPOINT)
    ann.ready_action("Check in").click()
    ann.answer(code)
    expect(gm.heading(FOXES_WIN)).to_be_visible()
    expect(bob.heading(FOXES_WIN)).to_be_visible()


def test_one_group_plays_capture_the_flag_and_then_a_scavenger_hunt_without_rejoining(
    server, new_console, new_phone
):
    gm = new_console(at=MIDDLE, kind=PHONE)
    gm.button("Host Capture the Flag").click()
    gm.button("Use my location").click()
    shrink_the_map(gm)
    flags = gm.page.get_by_role("spinbutton", name="Flags to win")
    flags.fill("1")
    with gm.page.expect_response("**/commands"):
        flags.press("Enter")
    ann = new_phone(at=Spot(east=-6)).join(gm.join_link, "Ann")
    bob = new_phone(at=Spot(east=6)).join(server.url, "Bob", gm.code)
    expect(gm.readiness).to_contain_text("Every phone is online, with good GPS")
    play_capture_the_flag(gm, ann, bob)

    gm.next_game("Scavenger Hunt")
    expect(ann.heading("You're in, Ann")).to_be_visible()
    ann.choose_team("Foxes")
    bob.choose_team("Owls")
    shrink_the_map(gm)
    code = lay_out_two_checkpoints(gm, Venue(gm, server))
    play_scavenger_hunt(gm, ann, bob, code)

    expect(gm.rows("Games played")).to_have_text(
        ["Capture the Flag won by Red", "Scavenger Hunt won by Foxes"]
    )
    standings = [re.compile(r"1\s*Ann\D*2\s*2"), re.compile(r"2\s*Bob\D*2\s*0")]
    for screen in (gm.page, bob.page):
        expect(screen.get_by_role("table", name="Standings").locator("tbody tr")).to_have_text(standings)


def test_the_host_picks_each_games_language_and_is_told_which_games_lack_it(server, new_console, audit):
    gm = new_console(kind=PHONE)
    language = gm.page.get_by_label("Language of the game")
    expect(language).to_have_value("en")
    language.select_option("de")
    railways = gm.page.get_by_role("listitem").filter(has=gm.button("Host Park Railways"))
    expect(railways).to_contain_text("English only")
    gm.button("Host Tag").click()
    code = gm.code
    assert server.overview(code)["setup"]["language"] == "de"

    gm.button("More").click()
    gm.button("Play a different game").click()
    gm.dialog.get_by_role("radio", name=re.compile("^Zombie")).check()
    expect(language).to_have_value("de")
    language.select_option("nl")
    audit(gm.page)
    gm.button("Open its lobby").click()
    gm.until(lambda: server.overview(code)["setup"]["language"] == "nl")

    # The same game again keeps its language, although the console's choice for new games is German.
    for number, change, expected in (3, None, "nl"), (4, "fr", "fr"):
        expect(gm.dialog).to_be_hidden()
        gm.button("More").click()
        gm.button("Play a different game").click()
        expect(language).to_have_value("nl")
        if change:
            language.select_option(change)
        gm.button("Open its lobby").click()
        gm.until(lambda number=number: server.overview(code)["setup"]["gameNumber"] == number)
        assert server.overview(code)["setup"]["language"] == expected

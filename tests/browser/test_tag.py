import re

import pytest
from playwright.sync_api import expect

from tests.browser.park import MIDDLE, Spot
from wage.engine import GM
from wage.journal import replay


@pytest.mark.animated
def test_tag_is_played_to_a_winner_and_its_journal_replays(server, new_console, new_phone):
    gm = new_console(at=MIDDLE)
    gm.button("Host Tag").click()
    expect(gm.button("Start the game")).to_be_disabled()
    gm.button("Use my location").click()
    code = gm.code

    ann = new_phone(at=Spot(east=-20)).join(server.url, "Ann", code.lower())
    bob = new_phone(at=Spot(east=22.6), tiles=False).join(server.url, "Bob", code)
    gm.open("People")
    expect(gm.roster).to_contain_text([re.compile("Ann.*GPS ±4 m"), re.compile("Bob.*GPS ±4 m")])
    gm.open("Game")
    gm.button("Start the game").click()

    expect(ann.action("Tag")).to_contain_text("Get within 10 m of Bob")
    expect(ann.tiles.first).to_be_visible()
    expect(bob.pin("Ann")).to_be_visible()
    expect(bob.tiles).to_have_count(0)
    ann.action("Tag").click()
    expect(ann.toasts).to_contain_text("Bob is 43 m away. Get within 10 m.")
    assert server.player(code, "Ann")["state"]["it"] is True

    ann.run_to(Spot(east=17))
    ann.ready_action("Tag").click()
    expect(gm.log).to_contain_text(re.compile("Ann.*Tag.*Bob"))
    expect(bob.objective).to_contain_text(re.compile("you.re it", re.IGNORECASE))
    tagged = server.player(code, "Bob")
    assert tagged["state"]["it"] is True

    bob.page.reload()
    expect(bob.heading("Bob")).to_be_visible()
    expect(bob.objective).to_contain_text(re.compile("you.re it", re.IGNORECASE))
    assert server.player(code, "Bob")["id"] == tagged["id"]
    expect(gm.tab("People")).to_have_accessible_name("People 2 here")

    # Who has been "it" for longer depends on this machine's speed, so stop the clock and look.
    gm.button("Pause").click()
    expect(ann.heading("Paused")).to_be_visible()
    scores = {entry["id"]: entry["score"] for entry in server.overview(code)["world"]["scoreboard"]}
    winners = [id for id, score in scores.items() if score == min(scores.values())]
    gm.end_game()
    for phone, id in ((ann, server.player(code, "Ann")["id"]), (bob, tagged["id"])):
        expect(phone.heading("You win!" if id in winners else re.compile("(Ann|Bob) wins"))).to_be_visible()
        expect(phone.scores.get_by_role("rowheader")).to_have_count(2)
    expect(gm.scores.get_by_role("img", name="Winner")).to_have_count(len(winners))

    live = server.overview(code)["world"]
    assert live["result"]["winners"] == winners
    assert replay(server.journal(code)).view(GM) | {"undone": [], "skipped": []} == live


def test_time_runs_out_and_the_same_phones_play_again(server, new_console, new_phone):
    session = server.create(ruleset="tag", placement=MIDDLE.position, options={"roundSeconds": 10})
    gm = new_console(session["gmUrl"])
    ann = new_phone().join(gm.join_link, "Ann")
    bob = new_phone(at=Spot(north=30)).join(gm.join_link, "Bob")
    gm.button("Start the game").click()

    expect(bob.heading("You win!")).to_be_visible()
    expect(ann.heading("Bob wins")).to_be_visible()
    expect(ann.scores.get_by_role("row").last).to_have_text(re.compile(r"2\s*Ann you\s*0:10"))
    expect(gm.heading("Bob wins")).to_be_visible()

    gm.next_game()
    expect(ann.heading("You're in, Ann")).to_be_visible()
    gm.button("Start the game").click()
    expect(bob.action("Tag")).to_contain_text("Get within 10 m of Ann")
    expect(ann.clock).to_be_visible()

import re

from playwright.sync_api import expect

from tests.browser.console import Console
from tests.browser.devices import PHONE
from tests.browser.server import HOST_KEY


def test_the_host_key_is_asked_for_checked_and_remembered(server, new_console):
    gm = new_console(f"{server.url}/gm")
    gm.enter("Host key", "wrong")
    expect(gm.page.get_by_role("alert")).to_contain_text("not this server's host key")
    gm.enter("Host key", HOST_KEY)
    expect(gm.button("Host Tag")).to_be_visible()
    gm.page.reload()
    expect(gm.button("Host Tag")).to_be_visible()


def test_a_new_host_finds_a_game_by_its_kind_by_the_groups_size_and_by_a_word(new_console, audit):
    gm = new_console(kind=PHONE)
    games = gm.page.get_by_role("heading", level=4)
    chasing = gm.page.get_by_role("region", name="Run and chase").get_by_role("listitem")
    expect(chasing.first).to_contain_text(re.compile("^Tag.*Good first game"))
    audit(gm.page)

    gm.button("Team against team").click()
    gm.enter("Group size", "35")
    expect(games).to_have_text(["Domination", "King of the Hill"])
    gm.enter("Find a game", "treasure")
    expect(gm.page.get_by_text("No game matches.")).to_be_visible()
    gm.button("Show all games").click()
    gm.enter("Find a game", "treasure")
    expect(games).to_have_text(["Pirates' Booty"])


def test_secrets_leave_the_address_and_a_reload_keeps_the_session(server, tag, new_console):
    host = new_console()
    expect(host.page).to_have_url(f"{server.url}/gm")
    host.page.get_by_role("link", name=tag["code"]).click()
    assert host.code == tag["code"]

    cohost = new_console(tag["gmUrl"])
    expect(cohost.page).to_have_url(f"{server.url}/gm#code={tag['code']}")
    cohost.page.reload()
    assert cohost.code == tag["code"]


def test_a_co_host_runs_the_game_until_their_link_is_withdrawn(tag, new_console, new_phone, audit):
    host = new_console(tag["gmUrl"])
    ann = new_phone().join(tag["joinUrl"], "Ann")
    host.button("More").click()
    audit(host.page)
    host.button("Add a co-host").click()
    host.dialog.get_by_label("Who is it for?").fill("Sam")
    host.button("Make the link").click()
    cohost = new_console(
        host.dialog.get_by_role("textbox", name="The co-host link").input_value(), kind=PHONE
    )
    audit(host.page)
    host.close_dialog()

    cohost.page.get_by_role("button", name=re.compile("^One .* more$")).first.click()
    cohost.button("Start the game").click()
    cohost.button("Pause").click()
    expect(ann.heading("Paused")).to_be_visible()
    host.button("Resume").click()
    expect(ann.heading("Paused")).to_be_hidden()
    expect(cohost.button("Pause")).to_be_visible()

    cohost.button("More").click()
    cohost.button("Show the board").click()
    host.button("More").click()
    host.button("Withdraw a link").click()
    links = host.dialog.get_by_role("listitem")
    expect(links).to_contain_text(["Open on 1 device", "by Sam"])
    audit(host.page)
    links.first.get_by_role("button").click()
    audit(host.page)
    host.button("Withdraw the link").click()
    expect(cohost.page.get_by_text("Your co-host link has been withdrawn.")).to_be_visible()
    expect(links).to_have_count(0)


def test_the_screen_is_kept_awake_while_a_session_is_open(tag, devices):
    page = devices.open(PHONE)
    page.add_init_script("""
        window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
    """)
    page.goto(tag["gmUrl"])
    gm = Console(page)
    expect(gm.readiness).to_be_visible()
    gm.until(lambda: page.evaluate("locks") == 1)
    gm.button("All games").click()
    gm.until(lambda: page.evaluate("locks") == 0)


def test_closing_a_session_tells_its_phones(tag, new_console, new_phone):
    gm = new_console(tag["gmUrl"])
    ann = new_phone().join(tag["joinUrl"], "Ann")
    gm.button("More").click()
    gm.button(f"Close {tag['code']}").click()
    gm.button("Close and delete").click()
    expect(ann.heading("Join the game")).to_be_visible()
    expect(ann.text("closed")).to_be_visible()


def test_a_number_field_takes_a_decimal_comma(new_console):
    gm = new_console()
    gm.button("Share this server").click()
    gm.button("Add a host").click()
    gm.dialog.get_by_text("Limits").click()
    limit = gm.dialog.get_by_label("Saved games, MiB")
    limit.press_sequentially("1,5")
    expect(limit).to_have_value("1.5")

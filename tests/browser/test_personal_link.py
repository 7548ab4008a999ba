from playwright.sync_api import expect


def test_a_player_of_a_long_game_comes_back_by_their_personal_link(server, new_phone, new_console, audit):
    session = server.create(ruleset="humans_vs_zombies")
    first = new_phone().join(session["joinUrl"], "Ann")
    expect(first.button("Get my link")).to_be_visible()
    audit(first.page)
    first.button("Get my link").click()
    link = first.page.get_by_label("Your link", exact=True).input_value()
    audit(first.page)

    def open_link(phone):
        phone.page.goto("about:blank")
        phone.page.goto(link)

    def token_of(phone):
        expect(phone.heading("You're in, Ann")).to_be_visible()
        expect(phone.page).to_have_url(link.partition("#")[0])
        expect(phone.button("Get my link")).to_be_hidden()
        return phone.page.evaluate("JSON.parse(localStorage['wage.seat']).token")

    second = new_phone()
    open_link(second)
    expect(first.text("Your personal link was opened in another browser")).to_be_visible()
    token = token_of(second)
    open_link(second)
    assert token_of(second) == token, "a bookmark resumes, and so keeps what is waiting to be sent"

    # The second browser is closed when it loses the seat, so it still has its token when it opens the link.
    second.page.goto("about:blank")
    open_link(first)
    token_of(first)
    open_link(second)
    assert token_of(second) != token

    gm = new_console(session["gmUrl"])
    gm.open_sheet("Ann")
    gm.button("Renew link").click()
    gm.button("Renew the link").click()
    expect(gm.page.get_by_role("textbox", name="The personal link")).to_be_visible()
    audit(gm.page)
    open_link(first)
    expect(first.alert).to_contain_text("That link no longer works")
    second.open("Settings")
    second.button("My personal link").click()
    second.button("Make a new link").click()
    second.button("Replace the link").click()
    expect(second.page.get_by_label("Your link", exact=True)).not_to_have_value(link)

from playwright.sync_api import expect

from tests.browser.devices import PHONE


def test_the_operator_adds_a_host_withdraws_them_and_lets_them_back_in(server, tag, new_console, audit):
    operator = new_console()
    operator.button("Share this server").click()
    operator.button("Add a host").click()
    operator.dialog.get_by_label("Name").fill("Otters")
    operator.dialog.get_by_text("Limits", exact=True).click()
    operator.dialog.get_by_label("Sessions at one time").fill("2")
    audit(operator.page)
    operator.button("Make their link").click()
    link = operator.page.get_by_role("textbox", name="The host link")
    otters = new_console(link.input_value(), kind=PHONE)
    operator.close_dialog()

    account = otters.page.get_by_role("region", name="Whose console this is")
    expect(account).to_contain_text("Otters 0 of 2 sessions")
    expect(otters.page.get_by_role("link", name=tag["code"])).to_be_hidden()
    otters.button("Host Tag").click()
    code = otters.code

    operator.button("Withdraw").click()
    operator.page.set_viewport_size(PHONE["viewport"])
    assert operator.button("Withdraw the host").evaluate("button => button.scrollWidth <= button.clientWidth")
    audit(operator.page)
    operator.button("Withdraw the host").click()
    expect(otters.heading(f"{code} is not open")).to_be_visible()
    operator.button("Let back in").click()
    otters.page.goto(link.input_value())
    operator.close_dialog()
    expect(otters.page.get_by_role("link", name=code)).to_be_visible()
    otters.page.goto(f"{server.url}/gm#code={code}&token=from-before-the-withdrawal")
    otters.button("All games").click()
    operator.button("All games").click()
    expect(operator.page.get_by_role("link", name=code)).to_contain_text("Otters")

    otters.button("Sign out").click()
    otters.button("Sign out now").click()
    expect(otters.page.get_by_label("Host key")).to_be_visible()
    assert not {"wage.host-key", "wage.gm-tokens"} & {*otters.page.evaluate("Object.keys(localStorage)")}

    operator.button("Hosts").click()
    for button in "Withdraw", "Withdraw the host", "Delete", "Delete the host":
        operator.button(button).click()
    expect(operator.page.get_by_text("There are no other hosts yet.")).to_be_visible()


def test_hosts_who_share_a_browser_see_nothing_of_each_other_and_lose_no_draft(server, new_console, audit):
    otters, badgers = (server.add_host(name) for name in ("Sea Otters", "Badgers"))
    gm = new_console(otters["url"], kind=PHONE)
    account = gm.page.get_by_role("region", name="Whose console this is")
    message, text = gm.page.get_by_role("textbox", name="Message"), gm.page.locator(".cm-content")
    gm.button("Write a game").click()
    text.fill("name: Otter secret")
    gm.page.go_back()
    gm.button("Host Tag").click()
    code = gm.code
    gm.open("Chat")
    message.fill("Meet at the holt")
    other_tab = gm.page.context.new_page()
    other_tab.goto(gm.page.url)
    expect(other_tab.get_by_role("button", name=code, exact=True)).to_be_visible()

    gm.page.goto(f"{server.url}/gm#key=mistyped")
    expect(gm.page.get_by_text("That is not this server's host key")).to_be_visible()
    expect(gm.page.get_by_text(code)).to_be_hidden()
    gm.page.goto(badgers["url"])
    expect(gm.heading("Someone else is signed in")).to_be_visible()
    audit(gm.page)
    gm.button("Cancel").click()
    expect(account).to_contain_text("Sea Otters")

    gm.page.goto(badgers["url"])
    gm.button("Switch host").click()
    expect(account).to_contain_text("Badgers")
    expect(other_tab).to_have_url(f"{server.url}/gm")
    other_tab.close()
    gm.button("Write a game").click()
    expect(text).to_contain_text("name:")
    expect(text).not_to_contain_text("Otter secret")
    gm.page.goto(f"{server.url}/gm#code={code}")
    expect(gm.heading(f"{code} is not open")).to_be_visible()

    gm.page.goto(otters["url"])
    gm.button("Switch host").click()
    expect(account).to_contain_text("Sea Otters")
    gm.page.goto(server.renew_host(otters["id"])["url"])
    gm.button("Write a game").click()
    expect(text).to_contain_text("Otter secret")
    gm.page.goto(f"{server.url}/gm#code={code}")
    gm.open("Chat")
    expect(message).to_have_value("Meet at the holt")

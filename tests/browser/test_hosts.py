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

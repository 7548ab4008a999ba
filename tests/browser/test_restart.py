import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.console import Console
from tests.browser.devices import LAPTOP
from tests.browser.park import MIDDLE
from tests.browser.server import serving
from tests.upgrade.test_outcomes import with_header


def test_a_console_and_a_phone_come_back_by_themselves_after_a_kill(devices, new_phone, tmp_path):
    with serving(tmp_path) as server:
        session, port = server.create(ruleset="tag", placement=MIDDLE.position), urlsplit(server.url).port
        code, gm = session["code"], Console(devices.open(LAPTOP))
        gm.page.goto(session["gmUrl"])
        ann = new_phone().join(server.url, "Ann", code)
        gm.button("Start the game").click()
        expect(ann.objective).to_contain_text(re.compile("you.re it", re.IGNORECASE))
        ann.page.context.set_offline(True)
        server.kill()

    with serving(tmp_path, port) as server:
        waiting = gm.page.get_by_text("The game goes on when 1 more phone is back")
        expect(waiting).to_be_visible()
        ann.page.context.set_offline(False)
        expect(waiting).to_be_hidden()
        expect(gm.log).to_contain_text(re.compile("1 of 1 phone back.*The server restarted.*Ann joined"))
        gm.button("Pause").click()
        expect(ann.heading("Paused")).to_be_visible()
        server.kill()

    journal = tmp_path / "sessions" / code / "1.wagej"
    journal.write_bytes(journal.read_bytes().replace(b"Ann", b"Anm", 1))
    with serving(tmp_path, port) as server:
        for page in (gm.page, ann.page):
            expect(page.get_by_text("The journal is damaged at byte")).to_be_visible()
        gm.page.goto(server.console_link)
        card = gm.page.get_by_role("listitem").filter(has_text=code)
        expect(card).to_contain_text(re.compile("Cannot be opened.*damaged at byte"))
        gm.button(f"Delete {code}").click()
        gm.button("Delete it").click()
        expect(card).to_have_count(0)
        assert not journal.exists()


def test_a_session_that_cannot_be_replayed_still_shows_its_results(devices, new_phone, tmp_path):
    with serving(tmp_path) as server:
        code = server.create(ruleset="tag", placement=MIDDLE.position)["code"]
        new_phone().join(server.url, "Ann", code)
        gm = Console(devices.open(LAPTOP))
        gm.page.goto(f"{server.console_link}&code={code}")
        gm.button("Start the game").click()
        expect(gm.button("Pause")).to_be_visible()
        server.command(code, "end")

    journal = tmp_path / "sessions" / code / "1.wagej"
    journal.write_bytes(with_header(semantics=99, wage="9.0")(journal.read_bytes()))
    with serving(tmp_path) as server:
        gm.page.goto(server.console_link)
        expect(gm.page.get_by_text("stay until you delete them")).to_be_visible()
        gm.button("Results").click()
        gm.button("Results of game 1").click()
        expect(gm.page.get_by_text("Upgrade WAGE. The result and the standings")).to_be_visible()
        expect(gm.page.get_by_label("Players' results")).to_contain_text("Ann")
        with gm.page.expect_download() as download:
            gm.page.get_by_role("button", name="CSV").click()
        assert ",Ann," in download.value.path().read_text("utf-8-sig")


def test_an_sos_that_the_server_lost_stays_an_alarm_and_is_made_again(devices, new_phone, tmp_path):
    with serving(tmp_path) as server:
        session, port = server.create(ruleset="tag", placement=MIDDLE.position), urlsplit(server.url).port
        code, gm = session["code"], Console(devices.open(LAPTOP))
        gm.page.goto(session["gmUrl"])
        ann, bob = (new_phone().join(server.url, name, code) for name in ("Ann", "Bob"))
        journal = tmp_path / "sessions" / code / "1.wagej"
        before_the_calls = journal.read_bytes()
        for phone in (ann, bob):
            phone.call_for_help()
            expect(phone.sos).to_contain_text("SOS sent")
            gm.button("Show on the map").click()
        bob.page.close()
        server.kill()

    journal.write_bytes(before_the_calls)
    for file in set(journal.parent.iterdir()) - {journal}:
        file.unlink()
    with serving(tmp_path, port) as server:
        gm.button("Show on the map").click()  # for Ann's call, which rings anew
        assert [alert["name"] for alert in server.overview(code)["alerts"]] == ["Ann"]
        expect(gm.alerts).to_contain_text("SOS from Ann and Bob")
        gm.button("Review").click()
        for name in ("Bob", "Ann"):
            gm.alerts.get_by_role("listitem").filter(has_text=name).get_by_text("I'm on it").click()
        expect(ann.sos).to_contain_text("Your host has seen your SOS")
        gm.page.reload()
        expect(gm.alerts).to_contain_text("Bob and Ann are being helped")

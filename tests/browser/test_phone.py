import gzip
import json
import struct
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.park import MIDDLE, Spot
from tests.browser.phone import Phone
from tests.browser.reception import Reception

ATTACK = "<img src=x onerror=alert(1)>"


@pytest.fixture
def duel(server):
    return server.create(source=Path(__file__).with_name("duel.yaml").read_text(), placement=MIDDLE.position)


def test_a_refused_join_says_why_and_keeps_what_was_typed(server, tag, new_phone, audit):
    new_phone().join(tag["joinUrl"], "Sam")
    phone = new_phone()
    phone.page.goto(server.url)
    phone.ask_to_join("Sam", "QQQQ")
    expect(phone.alert).to_contain_text("No game has that code")
    audit(phone.page)
    phone.ask_to_join("Sam", tag["code"])
    expect(phone.alert).to_contain_text("Sam")
    phone.ask_to_join("Sam B")
    expect(phone.heading("You're in, Sam B")).to_be_visible()


def test_a_claim_counts_only_when_confirmed_and_all_text_stays_text(server, duel, new_phone, audit):
    ann = new_phone().join(duel["joinUrl"], "<b>Ann</b>")
    bob = new_phone(at=Spot(east=6)).join(duel["joinUrl"], "Bob")
    expect(bob.page.get_by_text("<i>Duel</i> at dawn.")).to_be_visible()
    server.command(duel["code"], "start")

    for answer in ("Deny", "Confirm"):
        ann.ready_action("Duel").click()
        expect(ann.page.get_by_text("Waiting for Bob to confirm")).to_be_visible()
        expect(bob.button(answer)).to_be_visible()
        if answer == "Deny":
            audit(bob.page)
            bob.open("Players")
        bob.button(answer).click()
        expect(bob.button(answer)).to_be_hidden()
    expect(bob.toasts).to_contain_text("<b>Ann</b> beat Bob")
    assert server.player(duel["code"], "<b>Ann</b>")["state"]["score"] == 1

    markup = bob.page.locator("b, i, u, s, em, img[src=x]")
    bob.open("Map")
    expect(bob.objective).to_contain_text("<em>Win</em> a duel")
    for label in ("<b>Ann</b>", "<u>Camp</u>", "<s>Oak</s>"):
        expect(bob.pin(label)).to_be_visible()
    ann.say(ATTACK)
    server.command(duel["code"], "announce", text=ATTACK)
    expect(bob.sheet).to_contain_text(ATTACK)
    expect(markup).to_have_count(0)
    bob.button("Got it").click()
    for tab, text in (("Chat", ATTACK), ("Players", "<b>Ann</b>")):
        bob.open(tab)
        expect(bob.page.locator(".phone-page")).to_contain_text(text)
        expect(markup).to_have_count(0)


def test_after_a_dead_socket_an_unanswered_action_counts_once_and_its_toast_arrives(server, duel, new_phone):
    ann = new_phone()
    reception = Reception(ann.page)
    ann.join(duel["joinUrl"], "Ann")
    server.command(duel["code"], "start")
    ann.ready_action("Cheer").click()
    expect(ann.toasts).to_contain_text("Hooray")
    expect(ann.toasts).to_be_empty()

    reception.go_deaf()
    ann.action("Cheer").click()
    expect(ann.action("Cheer")).to_have_attribute("aria-busy", "true")
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ann.toasts).to_contain_text("Hooray")
    expect(ann.action("Cheer")).to_have_attribute("aria-busy", "false")
    expect(ann.connection).to_have_text("Connected")

    _, lost, resent = (message["id"] for message in reception.sent if message["type"] == "action")
    assert resent == lost
    server.command(duel["code"], "end")
    assert server.player(duel["code"], "Ann")["state"]["cheers"] == 2


def test_a_second_tab_takes_over_and_the_first_can_be_someone_else(server, tag, new_phone, audit):
    first = new_phone().join(tag["joinUrl"], "Ann")
    second = Phone(first.page.context.new_page(), MIDDLE)
    second.page.goto(server.url)
    expect(second.heading("You're in, Ann")).to_be_visible()

    expect(first.heading("You are playing somewhere else")).to_be_visible()
    audit(first.page)
    first.button("Join as someone else").click()
    first.ask_to_join("Bob")
    expect(first.heading("You're in, Bob")).to_be_visible()
    second.page.reload()
    expect(second.heading("You're in, Ann")).to_be_visible()


def test_leaving_gives_up_the_seat(server, tag, new_phone, audit):
    ann = new_phone().join(tag["joinUrl"], "Ann")
    ann.open("Settings")
    ann.button("Leave the game").click()
    audit(ann.page)
    ann.button("Leave").click()
    ann.page.reload()
    expect(ann.heading("Join the game")).to_be_visible()
    expect(ann.alert).to_have_count(0)
    assert server.overview(tag["code"])["roster"] == []


def test_a_latecomer_waits_through_a_reload_and_is_later_handed_to_another_phone(
    server, duel, new_phone, audit
):
    code = duel["code"]
    server.command(code, "admission", mode="approve")
    old = new_phone()
    old.page.goto(f"{server.url}/j/{code}")
    old.ask_to_join("Ann")
    expect(old.heading("Nearly in, Ann")).to_be_visible()
    audit(old.page)
    old.page.reload()
    expect(old.heading("Nearly in, Ann")).to_be_visible()
    assert len(server.overview(code)["group"]["waiting"]) == 1
    server.command(code, "admit")
    expect(old.heading("You're in, Ann")).to_be_visible()

    link = urljoin(
        server.url, server.command(code, "handover", playerId=server.player(code, "Ann")["id"])["url"]
    )
    new = new_phone()
    for _ in range(2):
        new.page.goto("about:blank")
        new.page.goto(link)
        expect(new.heading("You're in, Ann")).to_be_visible()
        expect(new.page).to_have_url(f"{server.url}/j/{code}")
    expect(old.heading("Join the game")).to_be_visible()
    old.page.goto(link)
    expect(old.alert).to_contain_text("That link no longer works")


def test_the_phone_is_installable_and_loads_under_170_kb_gzipped(server, tag, new_phone):
    ann, loaded = new_phone(), []
    ann.page.on("response", lambda reply: reply.url.startswith(server.url) and loaded.append(reply))
    ann.join(tag["joinUrl"], "Ann")
    for tab in ("Chat", "Players", "Inventory", "Settings"):
        ann.open(tab)
    # The page, its scripts, styles and icons, and the service worker, which this phone has blocked.
    loaded.append(ann.page.request.get(f"{server.url}/sw.js"))
    assert 100_000 < sum(len(gzip.compress(reply.body())) for reply in loaded) < 170_000

    manifest = ann.page.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        png = ann.page.request.get(server.url + icon["src"]).body()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_a_dimmed_button_names_a_player_only_when_the_objective_points_at_them(server, duel, tag, new_phone):
    # The duel's arrow points at a tree, and that of Tag at the nearest runner.
    for game, label, hint in (
        (duel, "Duel", "No target within 10 m"),
        (tag, "Tag", "Get within 10 m of Bob"),
    ):
        ann = new_phone().join(game["joinUrl"], "Ann")
        with Crowd(server, game["code"]) as crowd:
            crowd.add("Bob", Spot(east=30))
            server.command(game["code"], "start")
            expect(ann.pin("Bob")).to_be_visible()
            expect(ann.action(label)).to_contain_text(hint)

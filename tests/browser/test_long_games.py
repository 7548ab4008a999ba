"""A week of Humans vs Zombies, set up ahead and played without positions."""

import re
import time
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

COUNT_REQUESTS = """
window.asked = [];
for (const [api, name] of [[Geolocation, "watchPosition"], [Geolocation, "getCurrentPosition"]]) {
  const real = api.prototype[name];
  api.prototype[name] = function (...given) { asked.push(name); return real.apply(this, given); };
}
"""


def soon():
    return round(time.time() * 1000) + 700


def test_a_game_opens_and_starts_by_itself_and_asks_for_no_position(server, new_console, new_phone, audit):
    made = server.create(ruleset="humans_vs_zombies", options={"fromHour": 0, "untilHour": 24})
    gm, ann = new_console(made["gmUrl"]), new_phone()
    for label, days in ("People can join from", 2), ("The game starts", 9):
        gm.page.get_by_label(label).fill(f"{datetime.now(UTC) + timedelta(days):%Y-%m-%d}T18:00")
    gm.button("Set the times").click()
    expect(gm.page.get_by_text("Starts by itself")).to_be_visible()
    audit(gm.page)

    ann.page.add_init_script(COUNT_REQUESTS)
    ann.page.goto(made["joinUrl"])
    ann.page.get_by_label("Your name").fill("Ann")
    ann.button("Join").click()
    expect(ann.page.get_by_text("Come back to this page then")).to_be_visible()
    server.command(made["code"], "schedule", opensAt=None)
    ann.button("Join").click()
    expect(ann.page.locator(".waiting")).to_contain_text("Starts ")

    server.command(made["code"], "schedule", startsAt=soon())
    expect(gm.page.get_by_role("alert")).to_contain_text("It takes at least 2 players, and has 1.")
    expect(ann.page.locator(".waiting")).to_have_text("Waiting for the host to start")
    new_phone(at=None).join(made["joinUrl"], "Bob").page.close()
    server.command(made["code"], "schedule", startsAt=soon())
    expect(ann.page.get_by_role("timer")).to_have_text("6d 23h")
    expect(ann.page.get_by_text("Ends ")).to_be_visible()
    expect(gm.page.get_by_label("Overview")).to_contain_text("Ends ")
    audit(ann.page)

    ann.call_for_help()
    expect(gm.page.get_by_text("Their phone gave no position")).to_be_visible()
    expect(gm.button("Open the call")).to_be_visible()
    assert ann.page.evaluate("asked") == []
    ann.button("Send my location").click()
    expect(gm.page.get_by_text("Their phone gave no position")).to_be_hidden()
    assert ann.page.evaluate("asked") == ["getCurrentPosition"]
    expect(gm.button("Show on the map")).to_be_visible()

    server.command(made["code"], "end")
    expect(ann.page.locator(".result-next")).to_have_text(re.compile("^Keep this page open"))

    gm.button("Show on the map").click()
    gm.button("Results and downloads").click()
    expect(gm.page.get_by_label("Downloads")).to_contain_text("CSV")
    expect(gm.page.locator(".results")).not_to_contain_text(re.compile(r"GPX|GeoJSON|Distance|covered|0 m"))
    audit(gm.page)
    gm.page.get_by_role("radio", name="Replay").check()
    expect(gm.page.get_by_label("Replay log")).to_contain_text("The game started")
    expect(gm.page.get_by_label("Replay map")).to_have_count(0)
    audit(gm.page)

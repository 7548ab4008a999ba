import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.crowd import NAMES, Crowd
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.park import MIDDLE
from tests.results.games import Course
from wage.engine.inputs import End

PROJECTOR = LAPTOP | {"viewport": {"width": 1280, "height": 720}}
CLASS = "Name\tGroup\n" + "".join(f"{name}\t{number}\n" for number, name in enumerate(NAMES, start=1))


def test_a_class_picks_its_names_in_thirty_teams_and_follows_the_board(
    server, devices, new_console, new_phone, audit
):
    session = server.create(ruleset="scavenger_hunt", placement=MIDDLE.position)
    code = session["code"]
    gm = new_console(session["gmUrl"], kind=PHONE)
    gm.open("People")
    gm.heading("Class list").click()
    gm.button("Paste a class list").click()
    gm.page.get_by_role("textbox", name="Names").fill(f"{CLASS}ann\t2")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Row 32: ann is on row 2 too")
    gm.page.get_by_role("textbox", name="Names").fill(CLASS)
    expect(gm.dialog).to_contain_text("This makes 30 teams")
    audit(gm.page)
    gm.button("Use 30 names").click()

    gm.heading("Teams").click()
    gm.button("Set the teams").click()
    gm.page.get_by_label("Name of team 2", exact=True).fill("Otters")
    gm.page.get_by_label("Number of teams").fill("31")
    audit(gm.page)
    gm.button("Save 31 teams").click()

    gm.button("More").click()
    gm.button("Show the board").click()
    board = devices.open(PROJECTOR)
    board.goto(gm.page.get_by_role("link", name="Open the board").get_attribute("href"))
    audit(gm.page)
    gm.close_dialog()
    rows = board.get_by_role("list", name="Standings").get_by_role("listitem")

    with Crowd(server, code) as crowd:
        crowd.add("Ann")
        phone = new_phone()
        phone.page.goto(session["joinUrl"])
        names = phone.page.get_by_role("combobox", name="Your name")
        expect(names.get_by_role("option")).to_have_count(1 + 29)
        audit(phone.page)
        names.select_option("Bob")
        phone.button("Join").click()
        expect(phone.text("Your team: Otters")).to_be_visible()
        expect(rows).to_have_text(["Team 1", "Otters"])
        audit(board)
        for name in NAMES[2:-1]:
            crowd.add(name)
        expect(gm.rows("Not joined")).to_have_text(["Noor Team 30"])
        audit(gm.page)

        gm.button("Move").click()
        gm.row("Ann").click()
        gm.page.get_by_label("Move to").select_option("Team 31")
        expect(gm.rows("Players in Team 31")).to_contain_text(["Ann"])
        server.command(code, "start")
        expect(board.get_by_role("status")).to_contain_text("Live")
        expect(rows).to_have_count(29)
        expect(rows.last).to_be_in_viewport(ratio=1)
        expect(board.get_by_role("timer")).to_have_text(re.compile(r"^Time left\d+:\d\d$"))
        audit(board)

        server.command(code, "end")
        server.command(code, "next_game", ruleset="tag")
        expect(board.get_by_role("heading")).to_have_text("Tag")
        expect(board.get_by_text("Page 1 of 2")).to_be_visible()  # Its times need wider columns.


def test_a_course_s_results_show_each_checkpoint_and_download_as_iof_xml(new_console, audit, tmp_path):
    course = Course("orienteering", ["Maximiliana Featherstonehaugh", "Bob", "Cy"])
    course.visit("p1", "start", "one", "two", "three", "four", "five", "six", "finish")
    course.visit("p2", "start", "one", "finish", seconds=7)
    course.apply(End())
    (journal := tmp_path / "run.wagej").write_bytes(course.data)
    gm = new_console()
    gm.page.locator("input[type=file]").first.set_input_files(journal)
    gm.page.get_by_role("radio", name="Results").check()
    rows = gm.page.get_by_role("region", name="Results by checkpoint").get_by_role("row")
    expect(rows.nth(1).get_by_role("cell")).to_have_text(
        ["1:10", "0:10", "0:20", "0:30", "0:40", "0:50", "1:00"]
    )
    expect(rows.nth(2)).to_contain_text("Bob missed a control")
    audit(gm.page)
    gm.page.set_viewport_size(PHONE["viewport"])
    gm.page.get_by_role("radio", name="Legs").check()
    expect(rows.nth(1).get_by_role("cell").last).to_have_text("0:10")
    audit(gm.page)
    with gm.page.expect_download() as download:
        gm.page.get_by_role("button", name="IOF XML").click()
    assert "<Status>MissingPunch</Status>" in Path(download.value.path()).read_text()

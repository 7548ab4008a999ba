import json

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.editor import Editor

MISSPELT = """\
name: Sprint
version: 1
map:
  zones:
    - {id: hill, name: Hill, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 40}]}
objectives:
  - {text: "🏃🏃 Run!", navigation: {target: {kind: zone, zoneId: hil}}}
"""
MARKUP = "<img src=x onerror=alert(1)>"


def test_an_error_shows_at_its_line_and_the_mended_game_is_saved(server, new_console, audit):
    gm = new_console()
    expect(gm.button("Host Tag")).to_be_visible()
    assert not any(
        "Editor" in r["name"] for r in gm.page.evaluate("performance.getEntries().map(e => e.toJSON())")
    )
    gm.button("Write a game").click()
    editor = Editor(gm.page)
    expect(editor.verdict).to_contain_text("No problems")
    expect(editor.preview).to_contain_text("Pond")

    editor.write(MISSPELT)
    expect(editor.problems).to_contain_text(["Line 7"])
    expect(editor.problems).to_contain_text(['did you mean "hill"?'])
    expect(editor.underlined).to_have_text("hil")
    audit(gm.page)

    gm.page.reload()
    expect(editor.verdict).to_have_text("1 error")
    gm.button("Try it").click()
    expect(gm.toasts).to_contain_text("Mend the errors first")
    expect(editor.current_line).to_have_text("7")
    gm.page.keyboard.press("ArrowRight")
    gm.page.keyboard.press("ArrowRight")
    gm.page.keyboard.type("l")
    expect(editor.preview).to_be_visible()
    expect(editor.verdict).not_to_contain_text("error")
    mended = MISSPELT.replace("hil}", "hill}")
    with gm.page.expect_download() as download:
        gm.button("Download").click()
    assert download.value.suggested_filename == "sprint.yaml"
    assert download.value.path().read_text() == mended

    gm.button("Save to the library").click()
    gm.enter("File name", "tag")
    expect(gm.dialog.get_by_role("alert")).to_be_visible()
    gm.enter("File name", "sprint")
    expect(gm.page).to_have_url(f"{server.url}/gm#edit=sprint")
    expect(gm.page.get_by_text("In the library")).to_be_visible()

    editor.write(
        mended + "minPlayers: 1\ngameState: {unread: 1}\noptions: [{id: n, type: number, default: 1}]\n"
    )
    expect(editor.problems.filter(has_text="Line 10").get_by_role("img", name="warning")).to_be_visible()
    gm.page.keyboard.press("ControlOrMeta+s")
    gm.button("Save").click()
    expect(gm.toasts).to_contain_text("Saved")
    gm.button("All games").click()
    gm.button("Host Sprint").click()
    expect(gm.page.get_by_role("spinbutton", name="n")).to_have_value("1")
    gm.button("All games").click()
    gm.button("Delete Sprint").click()
    gm.button("Delete").click()
    expect(gm.heading("Sprint")).to_be_hidden()


def test_each_game_keeps_its_own_draft_on_a_phone_and_offline(server, new_console, audit):
    gm = new_console(kind=PHONE)
    editor = Editor(gm.page)
    expect(gm.button("Host Tag")).to_be_visible()
    audit(gm.page)
    gm.button("Open Tag in the editor").tap()
    expect(editor.verdict).to_contain_text("No problems")

    gm.page.context.set_offline(True)
    editor.write("extends: tag\nname: Night Tag\n")
    expect(editor.verdict).to_contain_text("Not checked")
    gm.page.context.set_offline(False)
    expect(gm.heading("Night Tag")).to_be_visible()

    gm.button("Open another game").tap()
    expect(gm.dialog).to_be_visible()
    audit(gm.page)
    gm.dialog.get_by_role("link", name="Capture the Flag").tap()
    expect(gm.heading("Capture the Flag")).to_be_visible()
    gm.button("Map").tap()
    expect(editor.preview).to_contain_text("Red base")
    audit(gm.page)

    gm.page.go_back()
    expect(gm.heading("Night Tag")).to_be_visible()
    gm.button("Discard the draft").tap()
    gm.button("Discard").tap()
    expect(gm.heading("Tag")).to_be_visible()
    expect(gm.page.get_by_text("In the library")).to_be_visible()


def test_html_in_a_ruleset_stays_text_from_the_editor_to_the_phone(server, new_console):
    circle = [{"kind": "circle", "center": {"x": 0, "y": 0}, "radius": 30}]
    spot = {
        "id": "spot",
        "name": MARKUP,
        "shapes": circle,
        "challenge": {"prompt": MARKUP, "answers": [MARKUP]},
    }
    game = {
        "name": MARKUP,
        "version": 1,
        "catalog": {"abstract": MARKUP, "players": "1"},
        "briefing": MARKUP,
        "teams": [{"id": "a", "name": MARKUP, "color": "#dc2626"}],
        "options": [{"id": "n", "label": MARKUP, "unit": MARKUP, "type": "number", "default": 1}],
        "map": {"zones": [{"id": "field", "placeable": True, "shapes": circle, "zones": [spot]}]},
        "objectives": [{"text": MARKUP}],
    }
    gm = new_console()
    editor = Editor(gm.page)

    def expect_text_in(*places):
        for place in places:
            expect(place).to_contain_text(MARKUP)
        assert [frame.locator("img[src=x]").count() for frame in gm.page.frames] == [0] * len(gm.page.frames)

    gm.button("Write a game").click()
    editor.write(f"{MARKUP}: 1\n" + "".join(f"{key}: {json.dumps(value)}\n" for key, value in game.items()))
    editor.underlined.first.hover()
    expect_text_in(editor.problems, gm.page.locator(".cm-tooltip"))

    editor.write(json.dumps(game))
    expect_text_in(editor.preview, gm.page.get_by_role("heading", level=1))
    gm.button("Save to the library").click()
    gm.enter("File name", "markup")
    expect(gm.page.get_by_text("In the library")).to_be_visible()
    gm.button("All games").click()
    expect_text_in(gm.page.get_by_role("region", name="Your venues and games"))
    gm.button(f"Try {MARKUP}").click()
    expect_text_in(gm.practice_phone.objective, gm.map)
    gm.button("Pause").click()
    gm.heading("Zones and clues").click()
    expect_text_in(gm.page.get_by_role("list", name="Zones and points"))

    gm.button("All games").click()
    gm.button(f"Delete {MARKUP}").click()
    expect_text_in(gm.dialog)
    gm.button("Delete").click()
    expect(gm.heading(MARKUP)).to_be_hidden()


def test_a_rule_is_written_from_suggestions_and_its_words_are_explained(server, new_console, audit):
    gm = new_console(f"{server.console_link}&edit=")
    editor, keyboard = Editor(gm.page), gm.page.keyboard
    editor.write(MISSPELT.replace("hil}", "hill}") + "gameState: {laps: 0}\nrules:\n  - id: lap\n    ")

    def take(typed, suggestion):
        keyboard.type(typed)
        expect(editor.suggestions.first).to_contain_text(suggestion)
        keyboard.press("Tab")

    take("wh", "when")
    take("entered", "entered_zone")
    take(", zoneI", "zoneId")
    editor.suggestions.filter(has_text="hill").click()
    keyboard.press("End")
    keyboard.insert_text("\n    do: ")
    take("gam", "game")
    take("st", "state")
    expect(editor.suggestions).to_have_text(["lapsgame state"])
    keyboard.press("ArrowDown")
    expect(editor.tooltip).to_contain_text("gameState sets it to 0")
    audit(gm.page)
    keyboard.press("Enter")
    keyboard.type(" += game.state.lap")
    expect(editor.suggestions).to_have_count(1)
    keyboard.press("Enter")  # With nothing selected, it keeps what was typed.
    expect(editor.text).to_contain_text("when: { kind: entered_zone, zoneId: hill }")
    expect(gm.page.locator(".cm-line").nth(-2)).to_have_text("do: game.state.laps += game.state.lap")
    expect(editor.verdict).not_to_contain_text("error")

    editor.text.get_by_text("placeable").hover()
    expect(editor.tooltip).to_contain_text("placeable")
    editor.text.get_by_text("gameState").click()
    expect(editor.help).to_contain_text("The first state of the game as a whole.")

    gm.page.set_viewport_size(PHONE["viewport"])
    keyboard.press("ControlOrMeta+End")
    gm.button("Suggest (Ctrl+Space)").click()
    expect(editor.suggestions.filter(has_text="cooldownMs")).to_be_visible()
    keyboard.press("ArrowDown")
    expect(editor.help).to_contain_text("The least time between two runs")

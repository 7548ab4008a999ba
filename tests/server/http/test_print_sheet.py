import re

import segno

from tests.server.harness import POKE, north


def qr_of(link):
    return re.search(r' d="[^"]+"', segno.make_qr(link, error="m").svg_inline())[0]


async def test_the_sheet_has_the_join_link_and_each_printed_code_but_no_answer(server, game):
    for number in range(8):
        id = (await game.command("add_zone"))["zoneId"]
        await game.command("set_zone", zoneId=id, challenge={"answers": ["walnut"], "qr": number > 0})
    response = await game.request("GET", "/print")
    assert response.headers["Content-Type"] == "text/html; charset=utf-8"
    sheet = response.text
    assert qr_of(game.created["joinUrl"]) in sheet
    assert "".join(re.findall(r"<b>(.)</b>", sheet)) == game.code
    for zone in (await game.overview())["setup"]["venue"]["zones"][2:]:
        code = zone["challenge"]["code"]
        assert qr_of(f"{server.url}/#scan={code}") in sheet
        assert f">{code}<" in sheet
    assert (sheet.count("<article>"), sheet.count("<section")) == (7, 3)
    assert "walnut" not in sheet
    assert game.token not in sheet
    assert not re.search(r"<script|src=|href=|url\(", sheet)


async def test_a_hosts_text_stays_text_on_the_sheet(server):
    markup = "</title><i>&"
    game = await server.host(ruleset=None, source=POKE.read_text().replace("Poke", f'"{markup}"', 1))
    await game.command("set_zone", zoneId="field", name=markup, challenge={"qr": True, "code": markup})
    sheet = (await game.request("GET", "/print")).text
    assert "<i>" not in sheet
    assert sheet.count("&lt;/title&gt;&lt;i&gt;&amp;") == 5
    assert qr_of(f"{server.url}/#scan=%3C%2Ftitle%3E%3Ci%3E%26") in sheet


async def test_a_trail_has_a_card_for_each_place_and_its_answers_only_on_the_answer_sheet(server):
    game = await server.host(ruleset="quiz_trail")
    secrets = {"answers": ["<i>walnut"], "hint": "<i>nutty"}
    course = [
        {"name": "Oak", **north(0), "question": "Which <i>nut?", **secrets},
        {"name": "Gate", **north(50), "qr": True, **secrets},
        {"name": "Pond", **north(99)},
        {"name": "Vane", **north(150), "question": "Bird?", "answers": ["Owl"], "choices": ["Owl", "Crow"]},
        {"name": "Pond", **north(99), "points": 0},
    ]
    await game.command("set_course", checkpoints=course)
    cards, answers = [
        (await game.request("GET", f"/print?sheet={name}")).text for name in ("cards", "answers")
    ]
    code = (await game.overview())["setup"]["venue"]["zones"][2]["challenge"]["code"]
    assert cards.count("<article>") == 4
    assert all(text in cards for text in ("Which &lt;i&gt;nut?", "Crow", qr_of(f"{server.url}/#scan={code}")))
    assert not any(text in cards for text in ("walnut", "nutty", "<i>"))
    assert all(text in answers for text in ("&lt;i&gt;walnut", "&lt;i&gt;nutty", code))
    assert answers.count("<tr>") == 1 + len(course)
    assert not any(text in answers for text in ("<i>", "<article>"))

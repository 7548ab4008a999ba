import re

import segno

from tests.server.harness import POKE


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

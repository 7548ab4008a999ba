"""The sheet to print: a poster with the join code, and a cut-out for each checkpoint's code."""

from functools import cache
from html import escape
from importlib.resources import files
from urllib.parse import quote

import segno

from wage.server.protocol.views import GmSetup

CARDS_PER_PAGE = 6


def print_sheet(setup: GmSetup, base_url: str) -> str:
    """A self-contained HTML page, from the console's `setup`. It shows no challenge's prompt or answer."""
    name, code = escape(setup["name"]), escape(setup["code"])
    cards = [
        _card(name, zone["name"], printed, base_url)
        for zone in setup["venue"]["zones"]
        if zone["challenge"] and (printed := zone["challenge"]["code"])
    ]
    pages = "".join(
        f'<section class="page cards">{"".join(cards[first : first + CARDS_PER_PAGE])}</section>'
        for first in range(0, len(cards), CARDS_PER_PAGE)
    )
    advice = " Cut the checkpoints out along the dashed lines, and hang each in its place." if cards else ""
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=760">
<title>{name}: {code}</title>
<style>{_style()}</style>
<main>
<p class="advice">Print this from your browser's menu, on A4 or Letter.{advice}</p>
<section class="page poster">
<header><p class="kicker">Come and play</p><h1 dir="auto">{name}</h1></header>
{_qr(setup["joinUrl"], "QR code to join the game")}
<p class="lead">Point your phone's camera here. There is nothing to install.</p>
<div>
<p>Or open <strong>{escape(base_url.removeprefix("https://"))}</strong> and type</p>
<p class="letters">{"".join(f"<b>{letter}</b>" for letter in code)}</p>
</div>
<ol><li>Type your name</li><li>Allow your location</li><li>Keep the screen on</li></ol>
</section>
{pages}
</main>
</html>
"""


def _card(game: str, zone: str, code: str, base_url: str) -> str:
    return f"""<article>
<header><p class="kicker" dir="auto">{game}</p><h2 dir="auto">{escape(zone)}</h2></header>
{_qr(f"{base_url}/#scan={quote(code, safe='')}", "QR code of this checkpoint")}
<p class="code{" long" if len(code) > 12 else ""}">{escape(code)}</p>
<p class="note">Scan it, or type the code.<br>Part of a game: please leave it here.</p>
</article>"""


def _qr(link: str, label: str) -> str:
    try:
        qr = segno.make_qr(link, error="m")
    except segno.DataOverflowError:
        return "<p>This is too long for a QR code.</p>"
    svg = qr.svg_inline(omitsize=True, svgclass=None, lineclass=None)
    return f'<div class="qr" role="img" aria-label="{label}">{svg}</div>'


@cache
def _style() -> str:
    return files("wage.server.http").joinpath("print_sheet.css").read_text(encoding="utf-8")

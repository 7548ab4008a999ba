"""A poster with the join code, cards to hang at the checkpoints, and players' own. None shows an answer."""

from collections.abc import Sequence
from html import escape
from math import ceil
from unicodedata import east_asian_width
from urllib.parse import quote

import segno

from wage.engine.wire.setup import VenueZone
from wage.server.http.printing.page import course_marks, page
from wage.server.protocol.views import GmSetup
from wage.typed_text import comparison_key

CARDS_PER_PAGE = 6
# The columns and lines that fit on a card in each size of type. A longer question is left to the phone.
_TEXT_SIZES = {"large": (22, 6), "medium": (31, 9), "small": (47, 14)}
_NOTE = "Part of a game: please leave it here."


def poster_and_cards(setup: GmSetup, base_url: str, *, whole_course: bool) -> str:
    """A card for each printed code and, with `whole_course`, for each other zone of the course too."""
    name, code, zones = escape(setup["name"]), escape(setup["code"]), setup["venue"]["zones"]
    marks = course_marks(zones) if whole_course else {}
    cards, seen = [], set()
    for zone in zones:
        # A control that a course visits twice has one card.
        is_repeat = (visit := repr([zone[key] for key in ("name", "placement", "challenge")])) in seen
        seen.add(visit)
        if not is_repeat and (zone["id"] in marks or (zone["challenge"] and zone["challenge"]["code"])):
            cards.append(_card(name, zone, marks.get(zone["id"], ""), base_url))
    advice = "Cut the checkpoints out along the dashed lines, and hang each in its place." if cards else ""
    poster = f"""<section class="page poster">
<header><p class="kicker">Come and play</p><h1 dir="auto">{name}</h1></header>
{_qr(setup["joinUrl"], "QR code to join the game")}
<p class="lead">Point your phone's camera here. There is nothing to install.</p>
<div>
<p>Or open <strong>{escape(base_url.removeprefix("https://"))}</strong> and type</p>
<p class="letters">{"".join(f"<b>{letter}</b>" for letter in code)}</p>
</div>
<ol><li>Type your name</li><li>Allow your location</li><li>Keep the screen on</li></ol>
</section>
"""
    return page(f"{setup['name']}: {setup['code']}", advice, poster + _pages(cards))


def player_cards(setup: GmSetup, base_url: str, holders: Sequence[tuple[str, str]]) -> str:
    """A card for each name and code, in alphabetical order."""
    game = escape(setup["name"])
    cards = [
        f"""<article>
<header><p class="kicker" dir="auto">{game}</p><h2 dir="auto">{escape(name)}</h2></header>
{_qr(f"{base_url}/#player={code}", "QR code of this player")}
<p class="code">{code}</p>
<p class="note">Keep this hidden until the rules say to show it.</p>
</article>"""
        for name, code in sorted(holders, key=lambda holder: comparison_key(holder[0]))
    ]
    advice = "Cut the cards out, and give each player only their own." if cards else "Nobody has joined yet."
    return page(f"{setup['name']}: players' codes", advice, _pages(cards))


def _pages(cards: list[str]) -> str:
    return "".join(
        f'<section class="page cards">{"".join(cards[first : first + CARDS_PER_PAGE])}</section>'
        for first in range(0, len(cards), CARDS_PER_PAGE)
    )


def _card(game: str, zone: VenueZone, mark: str, base_url: str) -> str:
    code = zone["challenge"] and zone["challenge"]["code"]
    number = f'<b class="mark">{mark}</b>' if mark else ""
    size = ' class="long"' if len(zone["name"]) > 30 else ""
    return f"""<article>{number}
<header><p class="kicker" dir="auto">{game}</p><h2 dir="auto"{size}>{escape(zone["name"])}</h2></header>
{_code(code, base_url) if code else _question(zone)}
</article>"""


def _code(code: str, base_url: str) -> str:
    return f"""{_qr(f"{base_url}/#scan={quote(code, safe='')}", "QR code of this checkpoint")}
<p class="code{" long" if len(code) > 12 else ""}">{escape(code)}</p>
<p class="note">Scan it, or type the code.<br>{_NOTE}</p>"""


def _question(zone: VenueZone) -> str:
    challenge = zone["challenge"]
    if not challenge or not (challenge["answers"] or challenge.get("photo")):
        return f'<div class="flag"></div><p class="note">You have found it.<br>{_NOTE}</p>'
    prompt, choices = challenge["prompt"], challenge.get("choices", [])
    lines = [*prompt.splitlines(), *choices]
    size = next((size for size, room in _TEXT_SIZES.items() if _fits(lines, *room)), None)
    if size is None or not prompt:
        size, prompt, choices = "large", "The question is on your phone.", []
    listed = "".join(f'<li dir="auto">{escape(choice)}</li>' for choice in choices)
    task = "Take the photo in the game." if challenge.get("photo") else "Answer on your phone."
    return f"""<div class="question {size}"><p dir="auto">{escape(prompt)}</p><ul>{listed}</ul></div>
<p class="note">{task}<br>{_NOTE}</p>"""


def _fits(lines: list[str], columns: int, rows: int) -> bool:
    widths = (sum(1 + (east_asian_width(letter) in "WF") for letter in line) for line in lines)
    return sum(ceil(width / columns) or 1 for width in widths) <= rows


def _qr(link: str, label: str) -> str:
    try:
        qr = segno.make_qr(link, error="m")
    except segno.DataOverflowError:
        return "<p>This is too long for a QR code.</p>"
    svg = qr.svg_inline(omitsize=True, svgclass=None, lineclass=None)
    return f'<div class="qr" role="img" aria-label="{label}">{svg}</div>'

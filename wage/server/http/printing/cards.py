"""A poster with the join code, cards to hang at the checkpoints, and players' own. None shows an answer."""

from collections.abc import Sequence
from html import escape
from math import ceil
from unicodedata import east_asian_width
from urllib.parse import quote

import segno

from wage.engine.wire.setup import VenueZone
from wage.i18n import tr, translate
from wage.server.http.printing.page import as_html, course_marks, page
from wage.server.protocol.views import GmSetup
from wage.typed_text import comparison_key

CARDS_PER_PAGE = 6
_MARKUP = "\0"  # Stands in a sentence for a part that is HTML.
# The columns and lines that fit on a card in each size of type. A longer question is left to the phone.
_TEXT_SIZES = {"large": (22, 6), "medium": (31, 9), "small": (47, 14)}
_NOTE = tr("Part of a game: please leave it here.")
_STEPS = tr("Type your name"), tr("Allow your location"), tr("Keep the screen on")


def poster_and_cards(setup: GmSetup, base_url: str, language: str, *, whole_course: bool) -> str:
    """A card for each printed code and, with `whole_course`, for each other zone of the course too."""
    name, code, zones = escape(setup["name"]), escape(setup["code"]), setup["venue"]["zones"]
    marks = course_marks(zones) if whole_course else {}
    cards, seen = [], set()
    for zone in zones:
        # A control that a course visits twice has one card.
        is_repeat = (visit := repr([zone[key] for key in ("name", "placement", "challenge")])) in seen
        seen.add(visit)
        if not is_repeat and (zone["id"] in marks or (zone["challenge"] and zone["challenge"]["code"])):
            cards.append(_card(name, zone, marks.get(zone["id"], ""), base_url, language))
    advice = (
        tr("Cut the checkpoints out along the dashed lines, and hang each in its place.") if cards else ""
    )
    lead = tr("Point your phone's camera here. There is nothing to install.")
    before, _, after = as_html(tr("Or open {address} and type", address=_MARKUP), language).partition(_MARKUP)
    poster = f"""<section class="page poster">
<header><p class="kicker">{as_html(tr("Come and play"), language)}</p><h1 dir="auto">{name}</h1></header>
{_qr(setup["joinUrl"], tr("QR code to join the game"), language)}
<p class="lead">{as_html(lead, language)}</p>
<div>
<p>{before}<strong>{escape(base_url.removeprefix("https://"))}</strong>{after}</p>
<p class="letters">{"".join(f"<b>{letter}</b>" for letter in code)}</p>
</div>
<ol>{"".join(f"<li>{as_html(step, language)}</li>" for step in _STEPS)}</ol>
</section>
"""
    return page(f"{setup['name']}: {setup['code']}", advice, poster + _pages(cards), language)


def player_cards(setup: GmSetup, base_url: str, holders: Sequence[tuple[str, str]], language: str) -> str:
    """A card for each name and code, in alphabetical order."""
    game = escape(setup["name"])
    note = as_html(tr("Keep this hidden until the rules say to show it."), language)
    cards = [
        f"""<article>
<header><p class="kicker" dir="auto">{game}</p><h2 dir="auto">{escape(name)}</h2></header>
{_qr(f"{base_url}/#player={code}", tr("QR code of this player"), language)}
<p class="code">{code}</p>
<p class="note">{note}</p>
</article>"""
        for name, code in sorted(holders, key=lambda holder: comparison_key(holder[0]))
    ]
    advice = (
        tr("Cut the cards out, and give each player only their own.")
        if cards
        else tr("Nobody has joined yet.")
    )
    return page(tr("{game}: players' codes", game=setup["name"]), advice, _pages(cards), language)


def _pages(cards: list[str]) -> str:
    return "".join(
        f'<section class="page cards">{"".join(cards[first : first + CARDS_PER_PAGE])}</section>'
        for first in range(0, len(cards), CARDS_PER_PAGE)
    )


def _card(game: str, zone: VenueZone, mark: str, base_url: str, language: str) -> str:
    code = zone["challenge"] and zone["challenge"]["code"]
    number = f'<b class="mark">{as_html(mark, language)}</b>' if mark else ""
    size = ' class="long"' if len(zone["name"]) > 30 else ""
    return f"""<article>{number}
<header><p class="kicker" dir="auto">{game}</p><h2 dir="auto"{size}>{escape(zone["name"])}</h2></header>
{_code(code, base_url, language) if code else _question(zone, language)}
</article>"""


def _code(code: str, base_url: str, language: str) -> str:
    link = f"{base_url}/#scan={quote(code, safe='')}"
    return f"""{_qr(link, tr("QR code of this checkpoint"), language)}
<p class="code{" long" if len(code) > 12 else ""}">{escape(code)}</p>
{_note(tr("Scan it, or type the code."), language)}"""


def _question(zone: VenueZone, language: str) -> str:
    challenge = zone["challenge"]
    if not challenge or not (challenge["answers"] or challenge.get("photo")):
        return '<div class="flag"></div>' + _note(tr("You have found it."), language)
    prompt, choices = challenge["prompt"], challenge.get("choices", [])
    lines = [*prompt.splitlines(), *choices]
    size = next((size for size, room in _TEXT_SIZES.items() if _fits(lines, *room)), None)
    if size is None or not prompt:
        size, prompt, choices = "large", translate(tr("The question is on your phone."), language), []
    listed = "".join(f'<li dir="auto">{escape(choice)}</li>' for choice in choices)
    task = tr("Take the photo in the game.") if challenge.get("photo") else tr("Answer on your phone.")
    return f"""<div class="question {size}"><p dir="auto">{escape(prompt)}</p><ul>{listed}</ul></div>
{_note(task, language)}"""


def _note(task: str, language: str) -> str:
    return f'<p class="note">{as_html(task, language)}<br>{as_html(_NOTE, language)}</p>'


def _fits(lines: list[str], columns: int, rows: int) -> bool:
    widths = (sum(1 + (east_asian_width(letter) in "WF") for letter in line) for line in lines)
    return sum(ceil(width / columns) or 1 for width in widths) <= rows


def _qr(link: str, label: str, language: str) -> str:
    try:
        qr = segno.make_qr(link, error="m")
    except segno.DataOverflowError:
        return f"<p>{as_html(tr('This is too long for a QR code.'), language)}</p>"
    svg = qr.svg_inline(omitsize=True, svgclass=None, lineclass=None)
    return f'<div class="qr" role="img" aria-label="{escape(translate(label, language))}">{svg}</div>'

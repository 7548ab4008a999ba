"""The host's answer sheet."""

from html import escape

from wage.engine.wire.setup import Challenge, VenueZone
from wage.i18n import tr, translate, trc
from wage.server.http.printing.page import as_html, course_marks, page
from wage.server.protocol.views import GmSetup

_HEADINGS = (
    trc("short for number", "No."),
    tr("Checkpoint"),
    tr("Question"),
    trc("noun", "Answer"),
    trc("score", "Points"),
)


def answer_sheet(setup: GmSetup, language: str) -> str:
    """A row for each zone of the course, and for each other zone that has a challenge."""
    zones = setup["venue"]["zones"]
    marks = course_marks(zones)
    rows = "".join(
        _row(zone, marks.get(zone["id"], ""), language)
        for zone in zones
        if zone["id"] in marks or zone["challenge"]
    )
    headings = "".join(f"<th>{as_html(text, language)}</th>" for text in _HEADINGS)
    kicker = as_html(tr("Answers, for the host only"), language)
    body = f"""<section class="answers">
<header><p class="kicker">{kicker}</p><h2 dir="auto">{escape(setup["name"])}</h2></header>
<table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>
</section>"""
    return page(
        tr("Answers: {game}", game=setup["name"]), tr("Keep it away from the players."), body, language
    )


def _row(zone: VenueZone, mark: str, language: str) -> str:
    def detail(label: str, value: object) -> str:
        return _detail(f"{as_html(label, language)} ", value)

    challenge = zone["challenge"] or Challenge(prompt="", answers=[], qr=False, code=None)
    spot, points = zone["placement"], zone["checkpoint"]["points"] if "checkpoint" in zone else None
    place = f"{spot['lat']:.5f}, {spot['lng']:.5f}" if spot else ""
    answer = tr("A photo, which you judge") if challenge.get("photo") else " | ".join(challenge["answers"])
    if tolerance := challenge.get("tolerance"):
        answer = tr("{answer} ± {tolerance:g}", answer=answer, tolerance=tolerance)
    cells = [
        as_html(mark, language),
        _main(zone["name"]) + _detail("", place) + detail(tr("Clue:"), challenge.get("clue")),
        _main(challenge["prompt"])
        + detail(tr("Choices:"), " | ".join(challenge.get("choices", [])))
        + detail(tr("Hint:"), challenge.get("hint")),
        _main(translate(answer, language))
        + detail(tr("Attempts:"), challenge.get("attempts"))
        + detail(tr("Code:"), challenge["code"]),
        "" if points is None else str(points),
    ]
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"


def _main(text: str) -> str:
    return f'<p dir="auto">{escape(text)}</p>'


def _detail(label: str, value: object) -> str:
    return f"<small>{label}<bdi>{escape(str(value))}</bdi></small>" if value else ""

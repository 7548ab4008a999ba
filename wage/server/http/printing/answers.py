"""The host's answer sheet."""

from html import escape

from wage.engine.wire.setup import Challenge, VenueZone
from wage.server.http.printing.page import course_marks, page
from wage.server.protocol.views import GmSetup


def answer_sheet(setup: GmSetup) -> str:
    """A row for each zone of the course, and for each other zone that has a challenge."""
    zones = setup["venue"]["zones"]
    marks = course_marks(zones)
    rows = "".join(
        _row(zone, marks.get(zone["id"], "")) for zone in zones if zone["id"] in marks or zone["challenge"]
    )
    headings = "".join(f"<th>{text}</th>" for text in ("No.", "Checkpoint", "Question", "Answer", "Points"))
    body = f"""<section class="answers">
<header><p class="kicker">Answers, for the host only</p><h2 dir="auto">{escape(setup["name"])}</h2></header>
<table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>
</section>"""
    return page(f"Answers: {setup['name']}", "Keep it away from the players.", body)


def _row(zone: VenueZone, mark: str) -> str:
    challenge = zone["challenge"] or Challenge(prompt="", answers=[], qr=False, code=None)
    spot, points = zone["placement"], zone["checkpoint"]["points"] if "checkpoint" in zone else None
    place = f"{spot['lat']:.5f}, {spot['lng']:.5f}" if spot else ""
    tolerance = f" ± {challenge['tolerance']:g}" if challenge.get("tolerance") else ""
    answer = "A photo, which you judge" if challenge.get("photo") else " | ".join(challenge["answers"])
    cells = [
        mark,
        _main(zone["name"]) + _detail("", place) + _detail("Clue: ", challenge.get("clue")),
        _main(challenge["prompt"])
        + _detail("Choices: ", " | ".join(challenge.get("choices", [])))
        + _detail("Hint: ", challenge.get("hint")),
        _main(answer + tolerance)
        + _detail("Attempts: ", challenge.get("attempts"))
        + _detail("Code: ", challenge["code"]),
        "" if points is None else str(points),
    ]
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"


def _main(text: str) -> str:
    return f'<p dir="auto">{escape(text)}</p>'


def _detail(label: str, value: object) -> str:
    return f"<small>{label}<bdi>{escape(str(value))}</bdi></small>" if value else ""

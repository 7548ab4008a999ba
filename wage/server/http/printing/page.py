"""What the printed sheets share: the page round them, and the numbers of the checkpoints."""

from functools import cache
from html import escape
from importlib.resources import files
from itertools import count

from wage.engine.wire.setup import VenueZone
from wage.i18n import tr, translate, trc

_ROLE_MARKS = {
    "start": trc("one letter for a course's start", "S"),
    "finish": trc("one letter for a course's finish", "F"),
}


def page(title: str, advice: str, body: str, language: str) -> str:
    """`body` is HTML. `advice` is shown on the screen, and not printed."""
    how = tr("Print this from your browser's menu, on A4 or Letter.")
    return f"""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=760">
<title>{escape(translate(title, language))}</title>
<style>{_style()}</style>
<main>
<p class="advice">{as_html(how, language)} {as_html(advice, language)}</p>
{body}
</main>
</html>
"""


def as_html(text: str, language: str) -> str:
    """Translated and escaped, for an element's content."""
    return escape(translate(text, language), quote=False)


def course_marks(zones: list[VenueZone]) -> dict[str, str]:
    """By zone id, as in the console: a checkpoint's number in the course, or S or F."""
    numbers = count(1)
    roles = {zone["id"]: zone["checkpoint"]["role"] for zone in zones if "checkpoint" in zone}
    return {id: str(next(numbers)) if role == "control" else _ROLE_MARKS[role] for id, role in roles.items()}


@cache
def _style() -> str:
    return files(__package__).joinpath("page.css").read_text(encoding="utf-8")

"""What the printed sheets share: the page round them, and the numbers of the checkpoints."""

from functools import cache
from html import escape
from importlib.resources import files
from itertools import count

from wage.engine.wire.setup import VenueZone


def page(title: str, advice: str, body: str) -> str:
    """`body` is HTML. `advice` is shown on the screen, and not printed."""
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=760">
<title>{escape(title)}</title>
<style>{_style()}</style>
<main>
<p class="advice">Print this from your browser's menu, on A4 or Letter. {advice}</p>
{body}
</main>
</html>
"""


def course_marks(zones: list[VenueZone]) -> dict[str, str]:
    """By zone id, as in the console: a checkpoint's number in the course, or S or F."""
    numbers = count(1)
    roles = {zone["id"]: zone["checkpoint"]["role"] for zone in zones if "checkpoint" in zone}
    return {id: str(next(numbers)) if role == "control" else role[0].upper() for id, role in roles.items()}


@cache
def _style() -> str:
    return files(__package__).joinpath("page.css").read_text(encoding="utf-8")

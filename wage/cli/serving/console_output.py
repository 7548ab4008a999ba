"""What a running server prints for its operator."""

import io
import logging
import sys
from dataclasses import dataclass
from urllib.parse import quote

import segno
import typer

from wage.cli.serving.addresses import why_phones_cannot_use
from wage.typed_text import printable

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Announcer:
    host_key: str
    to_log: bool
    """Log instead of printing. Logs are collected and kept, so they get no link with the host key in it."""

    def started(self, console_url: str) -> None:
        if self.to_log:
            log.info("WAGE is running. Its console is at %s/gm, and asks for the host key.", console_url)
        else:
            link = self._link(console_url)
            typer.echo(f"WAGE is running. Open the console, and keep this link to yourself:\n\n{link}\n")
            typer.echo("Press Ctrl-C to stop.\n")

    def reachable_at(self, url: str) -> None:
        if reason := why_phones_cannot_use(url):
            self.say(f"{reason} To play on phones, start with --tunnel, or an https:// --public-url.")
            return
        self.say(f"Players join at {url}")
        if not self.to_log:
            typer.echo(
                f"\nTo host from your own phone, open this, and show it to nobody:\n\n{self._link(url)}\n"
            )
            _draw_qr_code(self._link(url))

    def say(self, message: str) -> None:
        if self.to_log:
            log.info("%s", message)
        else:
            typer.echo(message)

    def warn(self, message: str) -> None:
        if self.to_log:
            log.warning("%s", message)
        else:
            typer.secho(f"wage: {printable(message)}", err=True, fg="yellow")

    def _link(self, url: str) -> str:
        return f"{url}/gm#key={quote(self.host_key, safe='')}"


def _draw_qr_code(text: str) -> None:
    if sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf"):
        drawing = io.StringIO()
        segno.make_qr(text, error="L").terminal(drawing, border=2, compact=True)
        for row in drawing.getvalue().splitlines():
            # segno draws the light squares as blocks, so force white on black whatever the terminal's theme.
            typer.secho(row, fg="bright_white", bg="black")

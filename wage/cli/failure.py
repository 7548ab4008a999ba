"""Ending a command with an error message and exit status 1."""

from typing import NoReturn

import typer

from wage.typed_text import printable


def fail(message: str, *details: str) -> NoReturn:
    typer.echo("\n".join(map(printable, [f"wage: {message}", *details])), err=True)
    raise typer.Exit(1)

"""`wage schema`"""

from pathlib import Path
from typing import Annotated

import typer

from wage.cli.failure import fail
from wage.lab.starter import SCHEMA_FILE, schema_text


def schema(
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write it here, and not to the screen."),
    ] = None,
) -> None:
    """Print the JSON Schema of a ruleset, with which an editor can complete keys and explain them."""
    if output is None:
        typer.echo(schema_text(), nl=False)
        return
    try:
        output = output / SCHEMA_FILE if output.is_dir() else output
        # A mistyped file name must not overwrite someone's ruleset.
        if output.is_file() and output.stat().st_size and b"json-schema.org" not in output.read_bytes()[:200]:
            fail(
                f"{output} is not a schema, and is left as it is. Choose another name, such as {SCHEMA_FILE}."
            )
        output.write_text(schema_text(), encoding="utf-8")
    except OSError as error:
        fail(f"cannot write {output}: {error.strerror}.")
    typer.echo(f"Wrote {output}. Put its path, from the game's folder, on the first line of game.yaml:\n")
    typer.echo(f"  # yaml-language-server: $schema={output.name}")

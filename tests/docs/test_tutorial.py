"""Follow the tutorial as a reader does, and compare what it shows with what happens.

After a change to what a command prints, run this with REWRITE_DOCS=1, and read the prose round what changed.
"""

import os
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.docs.pages import TUTORIAL, read
from wage.cli import app


@pytest.mark.long
def test_the_tutorial_shows_what_really_happens(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played = [(example, follow(example)) for example in read(TUTORIAL).examples]
    assert output_of("$ wage check acorns").endswith("no errors, no warnings\n")
    assert output_of("$ wage test acorns").endswith(" 0 failed\n")
    if os.environ.get("REWRITE_DOCS"):
        rewrite(played)
        return
    for example, real in played:
        assert example.text == real, f"{example} is out of date; {__doc__.splitlines()[-1]}"


def follow(example):
    """Do what a block tells the reader to, and return the text that it ought to have."""
    files = {note: Path(name) for note, name in example.notes.items()}
    match example.language, *files:
        case "yaml", "append":
            append(files["append"], example.text)
        case "yaml", "whole":
            return files["whole"].read_text(encoding="utf-8")
        case "diff", "patch":
            patch(files["patch"], example.text)
        case "console", "touch":
            append(files["touch"], "")
            return transcript(example.text)
        case ["console"]:
            return transcript(example.text)
        case ["sh"]:
            pass  # making folders and starting the server, whose flags test_examples.py checks
        case _:
            raise AssertionError(f"nothing checks {example}; say which file it is for")
    return example.text


def append(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8") as stream:
        stream.write(text)


def patch(file, diff):
    lines, text = diff.splitlines(keepends=True), file.read_text(encoding="utf-8")
    old, new = ("".join(line[1:] for line in lines if line[0] != unwanted) for unwanted in "+-")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), encoding="utf-8")


def transcript(shown):
    commands = [line for line in shown.splitlines() if line.startswith("$ ")]
    assert commands
    return "".join(f"{command}\n{output_of(command)}" for command in commands)


def output_of(command):
    _, program, *arguments = shlex.split(command)
    assert program == "wage"
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


def rewrite(played):
    lines = TUTORIAL.read_text(encoding="utf-8").splitlines(keepends=True)
    for example, real in reversed(played):
        lines[example.line : example.line + example.text.count("\n")] = [real]
    TUTORIAL.write_text("".join(lines), encoding="utf-8")

import json
import logging
import sys

import pytest
import segno
import typer.main
from click import unstyle

from tests.deploy.served import refusal
from wage.cli import app
from wage.cli.serving.addresses import checked_public_url
from wage.cli.serving.console_output import Announcer
from wage.cli.serving.logs import JsonLines, TextLines


def test_every_flag_has_a_variable_of_the_same_name():
    for flag in typer.main.get_command(app).commands["serve"].params:
        assert flag.envvar == "WAGE" + flag.opts[0][1:].replace("-", "_").upper()


@pytest.mark.parametrize(
    ("given", "used"),
    [
        (" HTTPS://Games.Example:443/ ", "https://games.example"),
        ("https://games.example:8443", "https://games.example:8443"),
        ("http://[2001:db8::1]:80", "http://[2001:db8::1]"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(given, used):
    assert checked_public_url(given) == used


@pytest.mark.parametrize(
    "url",
    [
        "https://",
        "https://a..b",
        "https://a:0",
        "https://a:70000",
        "https://me@a",
        "https://a#b",
        "https://[1]",
    ],
)
def test_a_public_url_that_is_no_site_is_refused(url):
    assert "such as https://games.example.org" in refusal("--public-url", url)


def test_a_server_whose_key_nobody_could_learn_is_refused():
    assert "Give one as WAGE_HOST_KEY" in refusal("--log-format", "json", "--no-journal")


@pytest.mark.parametrize(
    ("url", "warning"),
    [
        ("http://127.0.0.1:8000", "only on this computer"),
        ("https://localhost", "only on this computer"),
        ("http://[::1]:8000", "only on this computer"),
        ("http://192.168.1.5:8000", "no GPS"),
    ],
)
def test_the_terminal_says_when_phones_cannot_play(url, warning, capsys):
    Announcer("key", to_log=False).reachable_at(url)
    said = capsys.readouterr().out
    assert warning in said
    assert "--tunnel" in said


def test_a_terminal_gets_the_consoles_public_link_as_a_qr_code(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    Announcer("a&b", to_log=False).reachable_at("https://games.example")
    link = "https://games.example/gm#key=a%26b"
    rows = unstyle(capsys.readouterr().out).partition(f"{link}\n\n")[2].splitlines()
    dark = [[int(square not in light) for square in row] for row in rows for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=2)]


def test_a_log_entry_is_one_line_with_no_tracker_token_or_coordinate():
    trouble = "GET /track/TOKEN?lat=1 near 51.50123,-0.15456\nfrom 192.0.2.100"
    record = logging.LogRecord("wage", logging.ERROR, "", 0, "Session %s: %s", ("ZOOT", trouble), None)
    record.created = 0
    assert json.loads(JsonLines().format(record)) == {
        "time": "1970-01-01T00:00:00.000+00:00",
        "level": "error",
        "logger": "wage",
        "session": "ZOOT",
        "message": "Session ZOOT: GET /track/[hidden] near [hidden],[hidden]\nfrom 192.0.2.100",
    }
    assert len(TextLines().format(record).splitlines()) == 1

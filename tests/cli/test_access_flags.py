"""`--limit`, `--trusted-proxy` and `--allow-origin`."""

from ipaddress import ip_network

import pytest
from typer.testing import CliRunner

from wage.cli import app
from wage.cli.serving import process


@pytest.fixture
def serve(monkeypatch):
    """Gives the result of `wage serve`, and the settings that it would have run with."""
    made = []
    monkeypatch.setattr(process.Process, "run", lambda process: made.append(process.settings))
    monkeypatch.setattr("wage.cli.serve.start_logging", lambda *_: None)

    def run(*flags, **env):
        result = CliRunner().invoke(
            app, ["serve", "--port", "0", "--no-journal", "--host-key", "k", *flags], env=env
        )
        return result, made.pop() if made else None

    return run


def test_the_flags_may_be_repeated(serve):
    _, settings = serve(
        *("--limit", "players=200", "--limit", "message-bytes=4KiB", "--limit", "join_seconds=2.5"),
        *(
            "--trusted-proxy",
            "::1",
            "--trusted-proxy",
            "10.1.2.3/8",
            "--allow-origin",
            "https://App.example/",
        ),
    )
    assert (settings.limits.players, settings.limits.message_bytes, settings.limits.join_seconds) == (
        200,
        4096,
        2.5,
    )
    assert settings.trusted_proxies == (ip_network("::1"), ip_network("10.0.0.0/8"))
    assert settings.allowed_origins == ("https://app.example",)


def test_push_can_be_set_up_or_turned_off(serve):
    _, settings = serve("--push-service", "https://Push.example.org/", "--push-contact", "it@example.org")
    assert (settings.push, settings.push_contact) == (True, "it@example.org")
    assert settings.push_services == ("https://push.example.org",)
    assert not serve(WAGE_NO_PUSH="1")[1].push


def test_a_variable_holds_several(serve):
    _, settings = serve(
        WAGE_LIMIT="sockets=20,000,bots=5 items=7", WAGE_TRUSTED_PROXY="10.0.0.1,172.18.0.0/16"
    )
    assert (settings.limits.sockets, settings.limits.bots, settings.limits.items) == (20_000, 5, 7)
    assert settings.trusted_proxies == (ip_network("10.0.0.1"), ip_network("172.18.0.0/16"))


@pytest.mark.parametrize(
    ("flag", "value", "said"),
    [
        ("--push-service", "http://push.example.org", "Only 127.0.0.1 may have http://"),
        ("--push-contact", "nobody", "must be an email address"),
        ("--limit", "player=3", "Did you mean players?"),
        ("--limit", "zzz=3", "There are: action_ids, "),
        ("--limit", "players", "must be NAME=VALUE"),
        ("--limit", "players=1001", "players can be at most 1,000"),
        ("--limit", "players=1.5", "must be a whole number above 0, not '1.5'"),
        ("--limit", "players=1KiB", "must be a whole number"),
        ("--limit", "join_seconds=0", "must be a number above 0"),
        ("--limit", "join_seconds=nan", "must be a number above 0"),
        ("--limit", "request_bytes=-1", "must be a size"),
        ("--trusted-proxy", "caddy", "must be an address or a network"),
        ("--trusted-proxy", "0.0.0.0/0", "would let anyone claim any address"),
        ("--allow-origin", "*", "must be a site with no path"),
    ],
)
def test_a_wrong_value_is_explained(serve, flag, value, said):
    result, settings = serve(flag, value)
    assert (result.exit_code, settings) == (1, None)
    assert said in result.output

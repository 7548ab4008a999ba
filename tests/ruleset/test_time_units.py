import pytest

from wage import parse_ruleset
from wage.ruleset import Ruleset

HEAD = "name: Test\nversion: 1\nmap: {zones: []}\n"


@pytest.mark.parametrize(
    ("written", "milliseconds"),
    [("500ms", 500), ("1.1s", 1100), ("2 min", 120_000), ("1h", 3_600_000), ("7d", 604_800_000)],
)
def test_a_time_with_a_unit_becomes_a_number_in_its_keys_own_unit(written, milliseconds):
    ruleset = parse_ruleset(
        f"{HEAD}countdownSeconds: {written}\ngameState: {{fuelMs: {written}, sign: {written}}}\n"
        f"onStart: {{kind: emit, name: go, delayMs: {written}}}"
    )
    assert ruleset.spec.countdown_seconds == milliseconds / 1000
    assert ruleset.document["gameState"] == {"fuelMs": milliseconds, "sign": written}
    assert ruleset.document["onStart"]["delayMs"] == milliseconds


def test_a_journals_document_keeps_such_a_text():
    document = parse_ruleset(HEAD).document | {"gameState": {"fuelMs": "5s"}}
    assert Ruleset.from_document(document).document["gameState"] == {"fuelMs": "5s"}

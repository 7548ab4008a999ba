"""An author edits games while `wage serve --rulesets` is running."""

import httpx
import pytest

from tests.cli.test_serve import _isolated_environment, serve  # noqa: F401 - fixtures


def test_edits_reach_new_games_and_a_broken_file_hides_only_itself(serve, tmp_path):  # noqa: F811
    games = tmp_path / "games"
    games.mkdir()
    (games / "mine.yaml").write_text("extends: tag\nname: First")
    served = serve("--rulesets", str(games))

    def listed():
        return {card["id"]: card["name"] for card in served.call("GET", "/api/rulesets")}

    def sessions():
        return [card["name"] for card in served.call("GET", "/api/sessions")]

    served.call("POST", "/api/sessions", ruleset="mine")
    (games / "mine.yaml").write_text("extends: tag\nname: Second")
    (games / "other.yaml").write_text("extends: tag\nname: Other")
    served.call("POST", "/api/sessions", ruleset="mine")
    assert sessions() == ["First", "Second"]

    whole = listed()
    (games / "mine.yaml").write_text("extends: tag\nnam: Slipped")
    assert whole.keys() - listed().keys() == {"mine"}
    with pytest.raises(httpx.HTTPStatusError) as refused:
        served.call("POST", "/api/sessions", ruleset="mine")
    assert refused.value.response.status_code == 422
    assert "unknown key" in refused.value.response.text
    served.call("POST", "/api/sessions", ruleset="other")

    (games / "mine.yaml").write_text("extends: tag\nname: Mended")
    assert listed()["mine"] == "Mended"
    assert sessions() == ["First", "Second", "Other"]
    assert served.stop()[1].count('mine.yaml:2:1: unknown key "nam"; did you mean "name"?') == 1

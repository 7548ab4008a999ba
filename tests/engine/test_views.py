import pytest

from wage import GM, Game, Ruleset, inputs, load_ruleset, parse_ruleset

SECRETS = parse_ruleset("""
name: Secrets
version: 1
publicState: [hat]
playerJoinStates: [{hat: red, spy: true, score: 0}]
map:
  zones:
    - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}
    - {id: lair, challenge: {prompt: Psst, answers: [swordfish]}, shapes: [{kind: circle, center: {x: 9, y: 9}, radius: 9}]}
theme: {zones: [{zoneId: lair, when: {key: player.id, op: ne, value: p0}, visible: false}]}
""")  # noqa: E501


def game_of(ruleset, *spots, invited=True):
    game = Game(ruleset)
    game.apply(inputs.Place())
    for number, spot in enumerate(spots):
        game.apply(inputs.Join(f"p{number}", f"Player {number}", invited=invited))
        game.apply(inputs.Move(f"p{number}", *spot))
    return game


def test_only_published_state_reaches_other_phones():
    game = game_of(SECRETS, (0, 0), (1, 1))
    assert game.view("p0")["players"][0]["state"] == {"hat": "red"}
    assert game.view(GM)["players"][0]["state"]["spy"] is True


def test_a_hidden_zone_and_every_answer_stay_off_the_phone():
    game = game_of(SECRETS, (0, 0), (1, 1))
    insider, outsider = (str([game.view(id), game.setup(id)]) for id in ("p0", "p1"))
    assert "Psst" in insider
    assert "swordfish" not in insider
    assert "lair" not in outsider
    assert "Psst" not in outsider


def test_an_uninvited_player_sees_nobody_until_the_start():
    game = game_of(SECRETS, (0, 0), (1, 1), invited=False)
    assert game.view("p0")["players"] == []
    game.apply(inputs.Start())
    assert len(game.view("p0")["players"]) == 1


def test_no_position_is_sent_after_the_end():
    game = game_of(load_ruleset("tag"), (0, 0), (1, 1))
    game.apply(inputs.Start())
    game.apply(inputs.End())
    assert "lat" not in str([game.view("p0"), game.view(GM)]).replace("lastFix", "")


def test_a_phone_gets_the_fifty_nearest_and_the_top_twenty_with_its_own_score():
    game = game_of(SECRETS, *[(60 - n, 0) for n in range(60)])
    view = game.view("p59")
    assert [seen["id"] for seen in view["players"]] == [f"p{n}" for n in range(58, 8, -1)]
    assert [row["id"] for row in view["scoreboard"]] == [*(f"p{n}" for n in range(20)), "p59"]


def test_a_tag_out_of_range_is_a_prospect_and_its_refusal_has_the_distance():
    game = game_of(load_ruleset("tag"), (0, 0), (30, 40))
    game.apply(inputs.Start())
    (prospect,) = game.view("p0")["you"]["prospects"]
    refusal = game.apply(inputs.Act("p0", prospect["verb"], prospect["nearestId"]))
    assert refusal.message == "Player 1 is 50 m away. Get within 10 m."
    assert (refusal.details["distanceMeters"], refusal.details["rangeMeters"]) == (50, 10)


def test_setup_and_roster_are_the_same_objects_until_they_change():
    game = game_of(load_ruleset("tag"), (0, 0))
    setup, roster = game.setup("p0"), game.roster()
    game.apply(inputs.Move("p0", 5, 5))
    assert game.setup("p0") is setup
    assert game.roster() is roster
    game.apply(inputs.SetOptions({"rangeMeters": 17}))
    game.apply(inputs.AddBots("runner"))
    assert "17 m" in game.setup("p0")["briefing"]
    assert len(game.roster()) == 2


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "bad_name"),
        (" \u200b ", "bad_name"),
        ("x" * 33, "bad_name"),
        ("a\u202eb", "bad_name"),
        (" PLAYER  0", "name_taken"),
    ],
)
def test_a_name_must_be_visible_short_and_free(name, code):
    assert game_of(SECRETS, (0, 0)).apply(inputs.Join("new", name)).code == code


@pytest.mark.parametrize("options", [{"rangeMeters": 5}, {"rangeMeters": "far"}, {"range": 10}])
def test_an_option_out_of_bounds_is_refused(options):
    assert game_of(load_ruleset("tag")).apply(inputs.SetOptions(options)).code == "bad_option"


def test_the_final_standings_survive_later_joins_and_leaves():
    game = game_of(load_ruleset("tag"), (0, 0), (1, 1))
    for given in inputs.Start(), inputs.Tick(), inputs.End():
        game.apply(given)
    standings = game.view(GM)["scoreboard"]
    game.apply(inputs.Leave("p1"))
    game.apply(inputs.Join("p2", "Late"))
    view = game.view("p2")
    assert (view["scoreboard"], view["result"]["winners"]) == (standings, ["p1"])
    assert view["departed"] == {"p1": "Player 1"}


def test_a_refusal_is_in_the_authors_words_where_the_failed_filter_has_some():
    game = game_of(load_ruleset("tag"), (0, 0), (1, 1), (40, 40))
    for given in inputs.Start(), inputs.Act("p0", "tag"), *[inputs.Tick()] * 5:
        game.apply(given)
    assert game.apply(inputs.Act("p0", "tag")).message == "You are not it."
    assert game.apply(inputs.Act("p1", "tag", "p0")).message.startswith("No tag-backs!")


@pytest.mark.parametrize(("key", "nearest"), [("hat", "p2"), ("spy", "p1")])
def test_a_prospects_nearest_target_depends_only_on_public_state(key, nearest):
    verb = {"verb": "spot", "targetFilters": {"key": key, "value": None}}
    game = game_of(Ruleset.from_document(SECRETS.document | {"interactions": [verb]}), (0, 0), (20, 0))
    game.apply(inputs.Join("p2", "Bare", state={key: None}))
    game.apply(inputs.Move("p2", 40, 0))
    game.apply(inputs.Start())
    assert game.view("p0")["you"]["prospects"][0]["nearestId"] == nearest

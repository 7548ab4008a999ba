from typing import get_args

from tests.fuzz.harness import fuzz
from tests.fuzz.in_memory_session import GAMES, names_in, session_with_clients
from tests.fuzz.mutation import Mutator, as_json, damaged
from tests.server.harness import HOST_KEY, PARK, POKE, bearer, north
from wage.server.commands import Command

HEADERS = bearer(HOST_KEY) | {"Content-Type": "application/json"}
TOMORROW = "2030-06-02T12:00:00Z"
PLAIN = ["shuffle_teams", "cohost", "close", "start", "resume", "pause", "end"]
PLAIN += ["divide_area", "undo_map", "redo_map", "board", "discard", "close_results"]


def commands(game, luck):
    a, spot = names_in(game, luck), north(luck.uniform(-30, 30))
    who, seq = {"playerId": a["player"]}, game.session.journal.seq - luck.randrange(4)
    ring = [
        {"lat": PARK["lat"] + y / 2000, "lng": PARK["lng"] + x / 2000} for x, y in [(0, 0), (1, 0), (0, 1)]
    ]
    challenge = {"prompt": "Which tree?", "answers": ["oak"], "qr": True, "code": "ABCD"}
    target = luck.choice(
        [a["player"], "any", {"byTeam": a["team"]}, {"where": {"key": a["key"], "value": 0}}]
    )
    link_ids = [link["id"] for link in game.session.views.group().get("links", [])]
    corrections = [
        {"kind": "set_state", "target": target, "key": a["key"], "value": 1, "reason": "A slip"},
        {"kind": "set_state", "target": "game", "key": "note", "value": "x"},
        {"kind": "set_team", "target": target, "teamId": a["team"]},
        {"kind": "renew_code", "target": target},
        {"kind": "put", "target": target, "position": spot},
        {"kind": "clock", "addMs": 1000},
        {"kind": "set_phase", "phase": a["phase"]},
        {"kind": "skip_step", "target": target},
        {"kind": "interact", "target": target, "verb": a["verb"], "other": a["target"], "params": {}},
        {"kind": "give_item", "target": target, "itemKind": a["kind"]},
        {"kind": "place_item", "itemId": a["item"], "position": spot},
        {"kind": "give_card", "target": target, "deckId": "loot", "cardId": "gold"},
        {"kind": "take_card", "target": target, "deckId": "loot", "cardId": "gold"},
        {"kind": "remove_item", "itemId": a["item"]},
    ]
    return [
        *({"type": type} for type in PLAIN),
        *({"type": "correct", **fields} for fields in corrections * 2),
        *({"type": type, **who} for type in ["kick", "admit", "handover", "personal_link", "remove_bot"]),
        {"type": "withdraw_link", "linkId": luck.choice(["none", *link_ids])},
        *({"type": type, "seq": seq, "preview": False} for type in ["undo", "undo", "redo"]),
        *({"type": type, "text": "Hello", "teamId": a["team"]} for type in ["chat", "announce"]),
        {"type": "place", **spot, "rotationDegrees": 30, "scale": 1.5},
        {"type": "place", **spot, "zoneId": a["zone"], "scale": 2},
        {"type": "set_zone", "zoneId": a["zone"], "name": "Oak", "challenge": challenge},
        {"type": "set_zone", "zoneId": a["zone"], "outline": luck.choice([ring, [[ring]]])},
        {"type": "add_zone", "copyOf": a["zone"], "name": "Elm", **spot},
        {"type": "remove_zone", "zoneId": a["zone"]},
        {"type": "set_course", "kind": "line", "checkpoints": [{"name": "Oak", **spot, "answers": ["oak"]}]},
        {"type": "add_checkpoint", **spot, "name": "Elm"},
        {
            "type": "set_checkpoint",
            "zoneId": a["zone"],
            **spot,
            "radius": 20,
            "points": 5,
            "challenge": challenge,
        },
        {"type": "order_checkpoint", "zoneId": a["zone"], "before": None},
        {
            "type": "set_overlay",
            "overlay": {"picture": f"{'a' * 32}.webp", "north": 52, "south": 51, "east": 0, "west": -1},
        },
        {"type": "judge", "photoId": "a", "accept": True, "points": 5, "comment": "Good"},
        {"type": "set_teams", "teams": [{"name": "Foxes"}, {"name": "Owls"}]},
        {"type": "set_class_list", "text": "Ann\tFoxes\nBob\tOwls", "preview": False},
        {"type": "test_push", "pushId": "h1", "delaySeconds": 5},
        {"type": "mark_safe", "id": "sos:p1"},
        {"type": "roll_call", **who, "back": True},
        {"type": "save_as", "id": "ours", "name": "Ours", "replace": True},
        {"type": "rename", **who, "name": "Zed"},
        {"type": "assign", "playerIds": [a["player"]], "teamId": a["team"]},
        {"type": "bench", **who, "on": luck.random() < 0.5},
        {"type": "team_choice", "on": True},
        {"type": "admission", "mode": "approve"},
        {"type": "keep", "until": TOMORROW},
        {"type": "schedule", "opensAt": None, "startsAt": TOMORROW},
        {"type": "ack_alert", "id": "sos:p1"},
        {"type": "recall", **spot, "text": "Tea"},
        {"type": "set_options", "options": {a["option"]: 120}},
        {"type": "add_bots", "classId": a["class"], "count": 2},
        {"type": "tune", "classId": a["class"], "key": "speedMps", "value": 2},
        {"type": "spawn_items", "kind": a["kind"], "count": 2, **luck.choice([who, {"position": spot}, {}])},
        {"type": "next_game", "ruleset": luck.choice(GAMES), "options": {}, "teams": "swap"},
    ]


async def send(server, trial, method, path, body):
    data = damaged(as_json(body), trial.luck) if trial.luck.random() < 0.1 else as_json(body)
    response = await server.http.request(method, path, content=trial.trying(data), headers=HEADERS)
    trial.saw("ok" if response.is_success else response.json()["error"]["code"])
    return response


async def test_any_command_is_carried_out_or_refused(server):
    listed = set()

    async def target(trial):
        luck = trial.luck
        async with session_with_clients(server, trial, start=luck.random() < 0.7) as (game, _):
            mutator = Mutator(commands(game, luck))
            for _ in range(40):
                command = luck.choice(known := commands(game, luck))
                listed.update(one["type"] for one in known)
                if luck.random() < 0.7:
                    fields = mutator.mutated(command, luck)
                    command = {"type": command["type"], **fields} if isinstance(fields, dict) else fields
                await send(server, trial, "POST", f"/api/sessions/{game.code}/commands", command)
                await game.tick()
            await game.overview()
            (await game.request("GET", "/print")).raise_for_status()

    outcomes = await fuzz(target, trials=5)
    assert {"ok", "bad_request", "bad_correction"} <= outcomes.keys()
    kinds = get_args(get_args(Command)[0])
    assert listed == {type for kind in kinds for type in get_args(kind.model_fields["type"].annotation)}


async def test_any_other_body_is_taken_or_refused(server):
    placement, source = PARK | {"rotationDegrees": 10, "scale": 1}, POKE.read_text()
    host = await server.named_host("Hill")
    requests = [
        (
            "POST",
            "/api/sessions",
            {"ruleset": "tag", "options": {"roundSeconds": 120}, "placement": placement},
        ),
        ("POST", "/api/sessions", {"source": source, "seed": 1, "keepUntil": TOMORROW}),
        ("POST", "/api/check", {"source": source}),
        ("PUT", "/api/rulesets/ours", {"source": source, "replace": True, "private": True}),
        ("POST", "/api/hosts", {"name": "Hill", "limits": {"sessions": 2, "savedBytes": 1000}}),
        ("PATCH", f"/api/hosts/{host['id']}", {"name": "Lake", "limits": {"players": 30, "sessions": None}}),
    ]
    mutator = Mutator([body for *_, body in requests])

    async def target(trial):
        method, path, body = trial.luck.choice(requests)
        response = await send(server, trial, method, path, mutator.mutated(body, trial.luck))
        if response.status_code == 201 and path == "/api/sessions":
            await server.sessions.delete(response.json()["code"], HOST_KEY)

    assert {"ok", "bad_request"} <= (await fuzz(target, trials=100)).keys()

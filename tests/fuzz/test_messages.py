from typing import get_args

from tests.fuzz.harness import fuzz
from tests.fuzz.in_memory_session import Socket, names_in, session_with_clients
from tests.fuzz.mutation import Mutator, damaged
from tests.server.harness import north
from wage.server.protocol.messages import Incoming


def messages(game, luck):
    a, id = names_in(game, luck), luck.randrange(1000)
    position = north(luck.uniform(-30, 30)) | {"accuracyMeters": 5, "headingDegrees": 90}
    join = {"type": "join", "sessionId": game.code, "name": f"N{id}", "invite": game.invite}
    return [
        join | {"teamId": a["team"], "companions": ["Di"], "joinId": "12345678", "lastEvent": 0},
        {"type": "spectate", "sessionId": game.code, "token": game.token},
        *[{"type": "location", "position": position}] * 3,
        *(
            {"type": "action", "id": id, "actionId": verb, "payload": payload}
            for verb, payload in [
                (a["verb"], {}),
                (a["verb"], {"targetId": a["target"]}),
                (a["verb"], {"targetId": a["zone"], "answer": "oak", "params": {"amount": 1, "pick": "a"}}),
                (luck.choice(["confirm", "deny"]), {"claimId": a["claim"]}),
            ]
        ),
        {
            "type": "late",
            "id": id,
            "gameNumber": 1,
            "clockMs": 0,
            "doubtMs": 0,
            "more": False,
            "entries": [
                {"ageMs": 2000, "position": position},
                {"ageMs": 1000, "action": {"id": id, "actionId": a["verb"], "payload": {"answer": "oak"}}},
            ],
        },
        {"type": "choose_team", "teamId": a["team"]},
        {"type": "companions", "names": ["Ed", "Flo"]},
        {
            "type": "chat",
            "id": id,
            "text": "Hello",
            "ageMs": 20_000,
            "channel": luck.choice(["all", "team", "gm"]),
        },
        {"type": "sos", "id": id, "ageMs": 20_000, "position": position},
        {"type": "personal_link", "renew": luck.random() < 0.5},
        {"type": "screen", "mayLock": True},
        {"type": "on_screen", "pushId": a["player"]},
        {"type": "see_as", "playerId": a["player"]},
        {"type": luck.choice(["tracker", "leave", "ping", "ping"])},
    ]


async def test_any_message_is_taken_or_refused(server):
    sent = set()

    async def target(trial):
        luck = trial.luck
        async with session_with_clients(server, trial, start=luck.random() < 0.8) as (game, sockets):
            mutator = Mutator(messages(game, luck))
            for count in range(150):
                message, socket = luck.choice(messages(game, luck)), luck.choice(sockets)
                sent.add(message["type"])
                if message["type"] in ("join", "spectate"):
                    sockets.append(socket := Socket(server, trial))
                else:
                    socket = luck.choice([socket, *sockets[:5]])
                data = socket.encode(mutator.mutated(message, luck) if luck.random() < 0.7 else message)
                read = luck.choice([socket.connection.received] * 9 + [socket.connection.received_over_rate])
                read(trial.trying(damaged(data, luck) if luck.random() < 0.2 else data))
                await (game.session.outbox.stored() if count % 10 else game.tick())

    outcomes = await fuzz(target, trials=12)
    assert {"ok", "bad_message"} <= outcomes.keys()
    assert sent == {kind.__struct_config__.tag for kind in get_args(Incoming)}

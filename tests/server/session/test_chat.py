from tests.server.harness import NOON


def texts(messages):
    return [message.get("message", message)["text"] for message in messages]


async def test_each_phone_gets_only_what_was_sent_to_it_at_the_time_and_again_when_it_resumes(server, game):
    ann, bob = await game.phone("Ann", teamId="red"), await game.phone("Bob", teamId="blue", binary=False)
    cy, console = await game.phone("Cy", teamId="red"), await game.console()
    outsider = await (await server.host()).phone("Eve")
    for text, channel in [("all", "all"), ("reds", "team"), ("private", "gm")]:
        await ann.send("chat", text=text, channel=channel)
    assert texts(await ann.heard("chat")) == ["all", "reds", "private"]
    await game.command("chat", text="blues", teamId="blue")
    await game.command("chat", text="for Cy", playerId=cy.id)
    await game.command("assign", playerIds=[bob.id], teamId="red")
    await game.command("next_game")

    assert await ann.heard("chat") == await outsider.heard("chat") == []
    for phone, expected in [(bob, ["all", "blues"]), (cy, ["all", "reds", "for Cy"])]:
        assert texts(await phone.heard("chat")) == expected
        assert texts((await game.phone(token=phone.token)).history) == expected
    assert (await game.phone("Late", teamId="red")).history == []
    everything = [message["message"] for message in await console.heard("chat")]
    assert texts(everything) == ["all", "reds", "private", "blues", "for Cy"]
    assert (await game.console()).history == everything
    assert everything[4] == {
        "number": 5,
        "from": "gm",
        "name": "Host",
        "text": "for Cy",
        "channel": "gm",
        "playerId": cy.id,
        "sentAt": NOON * 1000,
    }


async def test_a_message_sent_again_is_said_once_and_one_that_was_not_stored_not_at_all(server, game):
    ann, bob = await game.under_way()
    ack = await ann.say("once", id=0)
    await game.tick()
    server.disk.full = True
    assert (await ann.say("again"))["code"] == (await ann.say("again"))["code"] == "storage_unavailable"
    assert texts((await game.console()).history) == ["once"]
    server.disk.full = False
    await game.tick()
    assert await ann.say("once", id=0) == ack
    assert (await ann.say("again"))["type"] == "ack"
    assert texts(await bob.heard("chat")) == ["once", "again"]


async def test_an_announcement_takes_over_the_screens_of_those_it_is_for_even_if_offline(game):
    ann, bob = await game.under_way()
    await ann.socket.close()
    await game.command("announce", text="Reds, come in", teamId="red")
    await game.command("announce", text="Ten minutes")
    ann = await game.phone(token=ann.token, lastEvent=0)
    assert [m["event"]["text"] for m in await ann.heard("event")] == ["Reds, come in", "Ten minutes"]
    assert [m["event"] for m in await bob.heard("event")] == [{"type": "announcement", "text": "Ten minutes"}]
    assert texts(ann.history) == ["Reds, come in", "Ten minutes"]


async def test_a_message_for_nobody_or_with_no_words_is_refused(server):
    game = await server.host(ruleset="tag")
    ann = await game.phone("Ann")
    assert (await ann.say("hi", channel="team"))["code"] == "no_team"
    assert (await ann.say(" \n"))["code"] == "bad_text"
    assert await game.refusal("chat", text="hi", teamId="red") == "bad_team"
    assert await game.refusal("chat", text="hi", playerId="p9") == "unknown_player"
    assert await game.refusal("chat", text="hi", playerId=ann.id, teamId="red") == "bad_request"
    assert (await game.console()).history == []


async def test_past_the_limit_the_oldest_messages_are_forgotten(start_server):
    game = await (await start_server(chat_messages=2)).host()
    for text in "abc":
        await game.command("chat", text=text)
    assert [(m["number"], m["text"]) for m in (await game.console()).history] == [(2, "b"), (3, "c")]

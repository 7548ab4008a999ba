"""Against a real Mosquitto."""

import asyncio
import json
import logging
import re
import time
from contextlib import asynccontextmanager

import aiomqtt
import httpx
import pytest
from websockets.asyncio.client import connect

from tests import preloaded
from tests.environment import without_settings
from tests.server.harness import HOST_KEY, PARK, POKE, TIMEOUT_SECONDS, Client, bearer, eventually
from tests.trackers.mosquitto import HOST, PASSWORD
from tests.trackers.tracked_player import TrackedPlayer, location, meters_north, owntracks_settings
from wage.trackers.broker import Mqtt
from wage.trackers.mqtt import NewestMessages, subscribed


@pytest.fixture
def said(caplog):
    """Waits until the server has logged this so many times."""
    caplog.set_level(logging.DEBUG, "wage.trackers")
    return lambda text, times=1: eventually(lambda: caplog.text.count(text) >= times)


@pytest.fixture
def listening(server, mosquitto, said):
    @asynccontextmanager
    async def listen(url=None, ca_file=None, until="MQTT: listening"):
        async with subscribed(
            Mqtt.from_flags(url or mosquitto.url(), ca_file, None), server.sessions.trackers.receive
        ):
            await said(until)
            yield

    return listen


async def publish(phone, owner, message, **more):
    """Returns once the broker has dealt with it."""
    await phone.publish(f"owntracks/{owner.token}/phone", json.dumps(message), qos=1, **more)


async def walk(mosquitto, player, meters):
    async with mosquitto.phone(player.token) as phone, asyncio.timeout(TIMEOUT_SECONDS):
        await publish(phone, player, player.location(meters))
        while await player.where() != meters:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_player_moves_before_and_after_a_restart_of_the_broker(
    mosquitto, listening, said, ann, caplog
):
    await mosquitto.start()
    async with listening():
        await walk(mosquitto, ann, 5)
        await mosquitto.stop()
        await said("the connection was lost")
        await mosquitto.start()
        await said("MQTT: listening", times=2)
        await walk(mosquitto, ann, 10)
    for secret in (ann.token, "s3cret", "51.5"):
        assert secret not in caplog.text + mosquitto.log.read_text()


async def test_games_go_on_while_the_broker_is_down(mosquitto, listening, said, game, ann):
    async with listening(until="MQTT: not connected"):
        await game.command("start")
        assert await ann.post(5) == 5
        await mosquitto.start()
        await said("MQTT: listening")
        await walk(mosquitto, ann, 10)


async def test_retained_late_future_and_unreadable_messages_move_nobody(mosquitto, listening, game, ann):
    bob = await TrackedPlayer.of(game, "Bob")
    await mosquitto.start()
    async with mosquitto.phone(ann.token) as phone:
        await publish(phone, ann, ann.location(1), retain=True)
        async with listening():
            for message in (ann.location(2, age=120), ann.location(3, age=-120), {"_type": "lwt"}, "?"):
                await publish(phone, ann, message)
            await walk(mosquitto, bob, 1)  # Messages keep their order, so Ann's have all been read.
            assert await ann.where() is None

            # OwnTracks asks for its fixes to be retained unless told not to. They are live all the same.
            await publish(phone, ann, ann.location(4), retain=True)
            await publish(phone, ann, ann.location(5, age=5))
            await walk(mosquitto, bob, 2)
            assert await ann.where() == 4


@pytest.mark.parametrize("name", ["her own", "wage", "#", "+"])
async def test_no_phone_reads_a_position_or_posts_as_another(mosquitto, listening, game, ann, name):
    bob, cy = await TrackedPlayer.of(game, "Bob"), await TrackedPlayer.of(game, "Cy")
    await mosquitto.start()
    async with listening(), mosquitto.phone(ann.token if name == "her own" else name) as phone:
        await phone.subscribe(
            [(topic, 0) for topic in ("#", "owntracks/+/+", f"owntracks/{bob.token}/#", "$SYS/#")]
        )
        await walk(mosquitto, bob, 5)
        await publish(phone, bob, bob.location(10))
        await walk(mosquitto, cy, 1)
        assert await bob.where() == 5
        await phone.unsubscribe("#")  # Whatever the broker had for this phone comes before its answer.
        assert len(phone.messages) == 0


async def test_the_servers_port_needs_its_password(mosquitto, listening, caplog):
    await mosquitto.start()
    with pytest.raises(aiomqtt.MqttCodeError, match="Not authorized"):
        await aiomqtt.Client(HOST, mosquitto.server_port).__aenter__()
    async with listening(mosquitto.url(password="hunter2"), until="it refused the user name or the password"):
        assert "hunter2" not in caplog.text


async def test_a_broker_whose_certificate_is_not_trusted_is_not_used(mosquitto, listening, caplog):
    mosquitto.give_the_server_tls()
    await mosquitto.start()
    async with listening(mosquitto.url("mqtts"), until="its certificate is not trusted"):
        assert "MQTT: listening" not in caplog.text


def test_a_full_queue_drops_its_oldest_message():
    queue = NewestMessages(2)
    for message in "abc":
        queue.put_nowait(message)
    assert [queue.get_nowait() for _ in range(queue.qsize())] == ["b", "c"]


@asynccontextmanager
async def wage_serve(*flags, **variables):
    """Yields its address once it is listening to the broker, and checks that it stops cleanly."""
    environment = without_settings()
    command = [preloaded.python(), "-m", "wage", "serve", "--port=0", f"--host-key={HOST_KEY}", *flags]
    process = await asyncio.create_subprocess_exec(
        *command,
        env=environment | variables,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        output = await asyncio.wait_for(process.stdout.readuntil(b"MQTT: listening"), 6 * TIMEOUT_SECONDS)
        yield re.search(rb"http://([\d.:]+)/gm", output)[1].decode()
        process.terminate()
        output += await asyncio.wait_for(process.stdout.read(), TIMEOUT_SECONDS)
        assert await process.wait() == 0
        assert PASSWORD[:6].encode() not in output
        assert b"Traceback" not in output
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def test_wage_serve_over_tls_moves_a_player_set_up_by_the_link(mosquitto, tmp_path):
    mosquitto.give_the_server_tls()
    await mosquitto.start()
    flags = [f"--mqtt-ca={mosquitto.ca_file}", f"--mqtt-public-url=mqtts://{HOST}:{mosquitto.phones_port}"]
    async with (
        wage_serve(*flags, f"--data-dir={tmp_path / 'data'}", WAGE_MQTT=mosquitto.url("mqtts")) as address,
        httpx.AsyncClient(base_url=f"http://{address}", trust_env=False, timeout=TIMEOUT_SECONDS) as http,
        connect(f"ws://{address}/ws", proxy=None) as socket,
    ):
        request = {"source": POKE.read_text(), "placement": PARK}
        created = await http.post("/api/sessions", json=request, headers=bearer(HOST_KEY))
        page = Client(socket)
        await page.send("join", sessionId=created.json()["code"], name="Ann")
        await page.send("tracker")
        setup = await page.next("tracker")
        app = owntracks_settings(setup["owntracksMqtt"]["link"])
        assert (app["host"], app["port"], app["tls"]) == (HOST, mosquitto.phones_port, True)

        async with mosquitto.phone(app["username"], app["password"], identifier=app["clientId"]) as phone:
            await phone.publish(app["pubTopicBase"], json.dumps(location(5, time.time())), app["pubQos"])
            assert (await page.next("tracker_status"))["status"] == "heard"
        assert meters_north((await page.next("world"))["world"]["you"]["position"]) == 5
        assert (await http.post(setup["url"])).text == "[]"

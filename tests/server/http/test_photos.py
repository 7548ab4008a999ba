import asyncio
import io
import zipfile

import pytest

from tests.pictures.samples import SECRET, color_at, from_a_camera, plain
from tests.server.harness import bearer, north
from tests.server.late_phone import pass_time, send_batch
from tests.server.restarts import on
from wage.journal import replay

HUNT = """
extends: scavenger_hunt
map: {zones: [{id: park, zones: [{id: one, name: "Oak: 1/2", challenge: {answers: [], photo: true}}]}]}
"""
AT_THE_OAK = 120


class Hunt:
    """A running game, in which Ann and Al of the Foxes stand at a photo task. Bob is an Otter."""

    async def start(self, server):
        self.game = await server.host(ruleset=None, source=HUNT)
        self.ann = await self.game.phone("Ann", at=AT_THE_OAK, teamId="foxes")
        self.al = await self.game.phone("Al", at=AT_THE_OAK, teamId="foxes")
        self.bob = await self.game.phone("Bob", at=0, teamId="otters")
        await self.game.command("start")
        await self.game.tick()
        return self

    async def request(self, phone, method, path, **more):
        url = f"/api/sessions/{self.game.code}/photos{path}"
        return await self.game.server.http.request(method, url, headers=bearer(phone.token), **more)

    async def send(self, data, phone=None, query="zoneId=one"):
        return await self.request(phone or self.ann, "POST", f"?{query}", content=data)

    async def sent(self, data):
        answer = await self.send(data)
        assert answer.status_code == 201, answer.text
        return answer.json()["photoId"]

    async def queue(self):
        return [photo["id"] for photo in (await self.game.world())["photos"]["next"]]

    async def found(self):
        return (await self.game.world())["teamStates"]["foxes"]["found"]

    def files(self):
        return list(self.game.server.folder.rglob("*.jpg"))


@pytest.fixture
async def hunt(server):
    return await Hunt().start(server)


async def test_a_photo_is_stored_clean_and_is_seen_by_its_team_and_the_host_alone(hunt):
    photo_id = await hunt.sent(from_a_camera())
    answers = [await hunt.request(who, "GET", f"/{photo_id}") for who in (hunt.game, hunt.al, hunt.bob)]
    assert [answer.status_code for answer in answers] == [200, 200, 404]
    assert (SECRET in answers[0].content, color_at(answers[0].content, down=0.2)) == (False, "red")
    assert answers[0].headers["cache-control"] == "no-store"
    assert (await hunt.game.request("GET", f"/pictures/photo-{photo_id}.jpg")).status_code == 404
    await hunt.game.command("judge", photoId=photo_id, accept=False, comment="Too dark")
    team, rival = str(await hunt.al.heard()), str(await hunt.bob.heard())
    assert "The host rejected Ann's photo from Oak: 1/2 (Too dark)" in team
    assert (photo_id in team, "photo" in rival) == (True, False)


async def test_a_photo_that_is_sent_again_counts_once(hunt):
    first, second = await asyncio.gather(hunt.sent(plain()), hunt.sent(plain()))
    assert await hunt.queue() == [first] == [second]
    await hunt.game.command("judge", photoId=first, accept=True)
    assert (await hunt.send(plain())).json() == {"photoId": first, "status": "accepted"}
    assert await hunt.game.refusal("judge", photoId=first, accept=True) == "already_judged"
    assert (await hunt.queue(), await hunt.found(), len(hunt.files())) == ([], 1, 1)


async def test_photos_and_verdicts_outlast_a_crash_and_a_verdict_can_still_be_undone(hunt, crash):
    photo_id = await hunt.sent(plain("blue"))
    verdict = await hunt.game.command("judge", photoId=photo_id, accept=True)
    hunt.game = on(await crash(hunt.game.server), hunt.game)
    lines = await (await hunt.game.console()).heard("log")
    assert [(line["photoId"], line["seq"]) for line in lines if "photoId" in line] == [
        (photo_id, verdict["seq"])
    ]
    await hunt.game.command("undo", seq=verdict["seq"])
    assert (await hunt.queue(), await hunt.found()) == ([photo_id], 0)
    assert color_at((await hunt.request(hunt.al, "GET", f"/{photo_id}")).content) == "blue"


async def test_a_refused_photo_leaves_nothing_behind(hunt):
    answers = [
        await hunt.send(b"not a picture"),
        await hunt.send(plain(), hunt.bob),
        await hunt.send(plain(), query="zoneId=nowhere"),
        await hunt.send(plain(), query="zoneId=one&gameNumber=2"),
    ]
    await hunt.game.command("pause")
    answers.append(await hunt.send(plain()))
    errors = [answer.json()["error"] for answer in answers]
    assert [error["code"] for error in errors] == [
        "bad_picture",
        "no_target",
        "no_target",
        "other_game",
        "not_running",
    ]
    assert errors[1] == errors[2]  # The zone is hidden from Bob.
    assert (await hunt.queue(), hunt.files()) == ([], [])


async def test_a_photo_that_the_journal_could_not_take_can_be_sent_again(hunt, server):
    server.disk.full = True
    assert (await hunt.send(plain())).status_code == 503
    server.disk.full = False
    await hunt.game.tick()
    photo_id = await hunt.sent(plain())
    assert await hunt.queue() == [photo_id]


async def test_photos_past_a_limit_are_refused(start_server):
    hunt = await Hunt().start(await start_server(photos=1, photo_bytes=5000, photos_per_minute=3))
    await hunt.sent(plain())
    answers = [await hunt.send(data) for data in (b"\0" * 5001, plain("blue"), plain("lime"))]
    assert [answer.json()["error"]["code"] for answer in answers] == [
        "too_large",
        "too_many_pictures",
        "too_fast",
    ]


async def test_uploads_are_refused_only_while_too_much_is_arriving(start_server):
    hunt = await Hunt().start(await start_server(arriving_photo_bytes=len(plain()) + 100))
    assert (await hunt.send(b"\0" * 2000)).json()["error"]["code"] == "busy"
    assert [await hunt.sent(plain(color)) for color in ("red", "blue")] == await hunt.queue()


async def test_the_zip_has_every_games_photos_and_the_clue_pictures_even_after_a_crash(hunt, crash):
    game = hunt.game
    for color in "red", "blue":
        await game.command("judge", photoId=await hunt.sent(plain(color)), accept=False)
    await game.request("DELETE", f"/photos/{await hunt.sent(plain('black'))}")
    await game.command("end")
    await game.command("next_game")
    picture = (await game.request("POST", "/pictures", content=plain("lime"))).json()["picture"]
    await game.command("set_zone", zoneId="two", challenge={"qr": True, "picture": picture})
    await game.command("start")
    await game.tick()
    await hunt.sent(plain("red"))
    game = on(await crash(game.server), game)
    with zipfile.ZipFile(io.BytesIO((await game.request("GET", "/photos")).content)) as archive:
        assert {name: color_at(archive.read(name)) for name in archive.namelist()} == {
            "game 1/Foxes/Oak_ 1_2 (rejected).jpg": "red",
            "game 1/Foxes/Oak_ 1_2 (rejected) 2.jpg": "blue",
            "game 2/Foxes/Oak_ 1_2 (waiting).jpg": "red",
            "clues/Checkpoint 2.jpg": "lime",
        }


async def test_no_journal_holds_a_photo_and_closing_the_session_deletes_it(hunt):
    game, photo_id = hunt.game, await hunt.sent(plain())
    await game.command("judge", photoId=photo_id, accept=True, comment="Nice hat, Ann")
    anonymous = (await game.request("GET", "/journal?anonymous=true")).raise_for_status().content
    assert b"JFIF" not in game.journal().read_bytes()
    copy = replay(anonymous).save()
    assert b"accepted" in copy
    assert (photo_id.encode() in copy, b"Ann" in copy) == (False, False)
    await game.request("DELETE")
    assert hunt.files() == []


async def test_a_photo_that_waited_on_the_phone_is_judged_by_the_late_track_and_counts_once(server):
    hunt = await Hunt().start(server)
    await pass_time(hunt.game, 300)
    await send_batch(hunt.bob, [{"ageMs": 200_000, "position": north(0)}], more=True)
    assert (await hunt.send(plain(), hunt.bob, "zoneId=one&ageMs=199000")).status_code == 409
    assert hunt.files() == []
    await send_batch(hunt.al, [{"ageMs": 200_000, "position": north(AT_THE_OAK)}], more=True)
    await hunt.game.command("end")
    for _ in range(2):
        assert (await hunt.send(plain(), hunt.al, "zoneId=one&ageMs=199000")).status_code == 201
    (photo,) = hunt.game.session.game.world.photos.values()
    assert photo.sent_ms == 102_000
    await hunt.game.command("judge", photoId=photo.id, accept=True)
    assert await hunt.found() == 1

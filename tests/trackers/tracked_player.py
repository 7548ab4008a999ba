"""A player with a tracker app."""

import base64
import json
from urllib.parse import parse_qs, urlsplit

from tests.server.harness import PARK, north


def owntracks_settings(link):
    assert link.startswith("owntracks:///config?inline=")
    (inline,) = parse_qs(urlsplit(link).query)["inline"]
    return json.loads(base64.b64decode(inline, validate=True))


def location(meters, taken_at, **more):
    at = north(meters)
    return {"_type": "location", "lat": at["lat"], "lon": at["lng"], "tst": int(taken_at), "acc": 5, **more}


def meters_north(position):
    return position and round((position["lat"] - PARK["lat"]) * 111_258)


class TrackedPlayer:
    @classmethod
    async def of(cls, game, name, **join):
        self = cls()
        self.game, self.server = game, game.server
        self.page = await game.phone(name, **join)
        self.setup = await self.ask()
        self.token, self.url = self.setup["token"], self.setup["url"]
        return self

    @property
    def now(self):
        return self.server.sessions.settings.calendar()

    async def ask(self):
        await self.page.send("tracker")
        return await self.page.next("tracker", "error")

    def location(self, meters, age=0, **more):
        return location(meters, self.now - age, **more)

    async def post(self, meters, age=0, **more):
        """As OwnTracks does. Returns where the player then is."""
        return await self.send(self.location(meters, age, **more))

    async def send(self, message):
        response = await self.server.http.post(self.url, json=message)
        assert (response.status_code, response.text) == (200, "[]")
        return await self.where()

    async def is_refused(self):
        response = await self.server.http.post(self.url, json=self.location(0))
        return response.status_code == 401 and response.json()["error"]["code"] == "bad_token"

    async def where(self):
        """In metres north of the middle of the park, as the host sees it."""
        return meters_north((await self.game.player(self.page))["position"])

    async def is_stale(self):
        return (await self.game.player(self.page)).get("stale", False)

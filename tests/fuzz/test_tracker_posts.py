import json
from pathlib import Path
from urllib.parse import parse_qsl, quote_from_bytes, urlencode

from tests.fuzz.harness import fuzz
from tests.fuzz.in_memory_session import session_with_clients
from tests.fuzz.mutation import Mutator, as_json, damaged
from wage.trackers.broker import token_in, topic_for
from wage.trackers.parsers import read_post

POSTS = sorted((Path(__file__).parents[1] / "trackers/posts").iterdir())


def post_from(file, now, luck):
    """One of the apps' posts, made timely so that it reaches the game, and then mutated."""
    text = file.read_text().strip().replace("1750000000", str(round(now)))
    is_json = file.suffix == ".json"
    fields = json.loads(text) if is_json else dict(parse_qsl(text))
    if "location" in fields:
        fields["location"]["timestamp"] = now
    fields = Mutator(fields).mutated(fields, luck)
    is_form = not is_json and isinstance(fields, dict)
    data = urlencode(fields, errors="surrogatepass").encode() if is_form else as_json(fields)
    return damaged(data, luck) if luck.random() < 0.3 else data


async def test_any_post_is_used_or_ignored(server):
    async def target(trial):
        luck = trial.luck
        async with session_with_clients(server, trial) as (game, (phone, *_)):
            phone.say({"type": "tracker"})
            if not game.session.game.takes_positions:
                return
            await game.tick(6)  # The page must have been quiet for a while.
            token = phone.latest["tracker"]["token"]
            for _ in range(60):
                post = trial.trying(post_from(luck.choice(POSTS), server.sessions.settings.calendar(), luck))
                seq, way = game.session.journal.seq, luck.randrange(6)
                if way == 0:
                    (await server.http.post(f"/track/{token}", content=post)).raise_for_status()
                elif way == 1:
                    query = quote_from_bytes(post[:4000], safe="=&%+")
                    (await server.http.get(f"/track/{token}?{query}")).raise_for_status()
                elif report := read_post(post):  # As the MQTT subscription does.
                    topic = topic_for(token).encode()
                    topic = damaged(topic, luck) if way == 2 else topic
                    server.sessions.trackers.receive(token_in(topic.decode(errors="ignore")), report)
                trial.saw("used" if game.session.journal.seq > seq else "ignored")
                await game.tick()

    assert {"used", "ignored"} <= (await fuzz(target, trials=4)).keys()

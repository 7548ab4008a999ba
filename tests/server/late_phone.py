"""A phone that keeps what it makes without a connection, and a course for it to run."""

import itertools

from tests.engine.test_late_play import LINE, SPOTS, walk
from tests.server.harness import PARK
from wage.engine import inputs
from wage.geo import Frame

FRAME = Frame(PARK["lat"], PARK["lng"])
_ids = itertools.count()


def at(x, y, accuracy=5):
    lat, lng = FRAME.to_earth(x, y)
    return {"lat": lat, "lng": lng, "accuracyMeters": accuracy}


def entry_of(given):
    """An engine's input as an entry of a batch, without its age."""
    if isinstance(given, inputs.Fix):
        return {"position": at(given.x, given.y, given.accuracy)}
    return {"action": {"id": f"a{next(_ids)}", "actionId": given.verb, "payload": {"answer": given.answer}}}


def entries_of(script, now):
    """All of a script that began `now` seconds ago."""
    return [
        {"ageMs": round((now - second) * 1000), **entry_of(given)}
        for second, made in sorted(script.items())
        for given in made
    ]


def line_course(seed=None):
    return walk([SPOTS[id] for id in LINE], seed)


async def send_batch(phone, entries, **fields):
    await phone.send("late", **{"id": f"b{next(_ids)}", "gameNumber": 1, "entries": entries, **fields})
    return await phone.next("late_ack", "error")


async def send_all(phone, entries):
    """Returns the codes of the actions that were refused."""
    refused = []
    for start in range(0, len(entries), 200):
        ack = await send_batch(phone, entries[start : start + 200], more=start + 200 < len(entries))
        refused += [one["code"] for one in ack["refused"]]
    return refused


async def started(server, ruleset="orienteering", names=("Ann",), **options):
    game = await server.host(ruleset=ruleset, options=options)
    phones = [await game.phone(name) for name in names]
    await game.command("start")
    return game, *phones


async def pass_time(game, seconds):
    """Quicker than ticking, since the server makes the ticks up in one go."""
    game.server.clock.now += seconds
    game.session.tick()
    await game.session.late_queue.drained()
    await game.session.outbox.stored()


def runs_of(game):
    return [
        (run.start_ms, run.finish_ms, [(one.zone_id, one.at_ms, one.points) for one in run.punches])
        for run in game.session.game.world.runs
    ]

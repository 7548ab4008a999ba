"""Trackers over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Path, Request

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.http.dependencies import FAILURES, AllSessions
from wage.trackers.parsers import read_post

router = APIRouter(tags=["trackers"], responses=FAILURES)


@router.get("/track/{trackerToken}", name="track_by_query")
@router.post("/track/{trackerToken}", name="track")
# A redirect to the address without the slash could lead out of a proxy, and the apps may not follow it.
@router.api_route("/track/{trackerToken}/", methods=["GET", "POST"], include_in_schema=False)
async def track(
    token: Annotated[str, Path(alias="trackerToken")], request: Request, sessions: AllSessions
) -> list[None]:
    """Take a position from OwnTracks, Traccar Client or OsmAnd. A good token is always answered `[]`."""
    report = read_post(await request.body(), request.url.query)
    if sessions.trackers.find(token) is None:
        await sessions.recovered()
    if (tracker := sessions.trackers.find(token)) is None:
        peers = sessions.peers
        if sessions.directory.has_sleeping_tracker(token) or (peers and await peers.track(token, report)):
            return []
        raise Refusal(
            RefusalCode.BAD_TOKEN,
            tr("This tracker is in no game. Turn it off, or set it up again from the game."),
        )
    # OwnTracks would post a refused message again for ever, and nothing behind it.
    if report:
        tracker.receive(report)
    return []

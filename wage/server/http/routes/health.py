"""The health check and the Prometheus metrics."""

from collections.abc import Iterator
from http import HTTPStatus

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from wage.server.http.dependencies import FAILURES, AllSessions, OperatorSessions
from wage.server.metrics import REGISTRY, TRAFFIC
from wage.server.protocol.http_models import Health
from wage.server.registry.sessions import Sessions

router = APIRouter()


@router.get("/healthz", responses={"503": {"model": Health, "description": "Players would notice."}})
async def check_health(sessions: AllSessions, response: Response) -> Health:
    """Whether journals are being stored, and ticks are on time."""
    if sessions.sync_failed or not all(session.journal.writable for session in sessions):
        health = Health(status="storage_failing")
    else:
        health = Health(status="lagging" if sessions.tick_lag.lagging else "ok")
    if health.status != "ok":
        response.status_code = HTTPStatus.SERVICE_UNAVAILABLE
    return health


@router.get("/metrics", response_class=PlainTextResponse, responses=FAILURES)
async def get_metrics(sessions: OperatorSessions) -> Response:
    """In Prometheus's text format. Needs the server's key."""
    return Response(generate_latest(_ServerCollector(sessions)), media_type=CONTENT_TYPE_PLAIN_0_0_4)


class _ServerCollector(Collector):
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions

    def collect(self) -> Iterator[Metric]:
        live = list(self._sessions)
        running = sum(session.game.running for session in live)
        players = sum(len(session.people()) for session in live)
        for name, meaning, value in (
            ("sessions", "Sessions in memory.", len(live)),
            ("games_running", "Sessions whose game's clock is running.", running),
            ("players", "People in those sessions, connected or not.", players),
            ("sockets", "Open websockets.", TRAFFIC.sockets),
            ("lagging", "1 while ticks keep coming late.", self._sessions.tick_lag.lagging),
        ):
            yield GaugeMetricFamily(f"wage_{name}", meaning, value)
        for name, meaning, value in (
            ("sent_messages", "Websocket messages sent.", TRAFFIC.messages_sent),
            ("sent_bytes", "Their size, without framing.", TRAFFIC.bytes_sent),
            ("received_messages", "Websocket messages received.", TRAFFIC.messages_received),
        ):
            yield CounterMetricFamily(f"wage_{name}", meaning, value)
        for metric in REGISTRY.collect():
            metric.samples = [sample for sample in metric.samples if not sample.name.endswith("_created")]
            yield metric
        yield from ProcessCollector(registry=None).collect()

"""What an operator, or a test, can choose about a server."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import NotRequired, TypedDict, cast

KIB = 1024
MIB = 1024 * KIB
DAY_SECONDS = 86_400
NOTABLE_WAIT_MS = 10_000
MAX_LIMIT = 10**12

TILE_URL = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
TILE_ATTRIBUTION = "© OpenStreetMap contributors"
PUSH_CONTACT = "wage@example.com"


class AppLink(TypedDict):
    link: str
    """Opens the app and gives it its settings."""
    qr: str
    """The link's QR code, black on white, as an SVG data URI."""


class AppLinks(TypedDict):
    owntracks: AppLink
    traccar: AppLink
    osmandUrl: str
    """OsmAnd's "Web address", with its `{0}` placeholders, to be pasted as it is."""
    owntracksMqtt: NotRequired[AppLink]
    """Present when the server has an MQTT broker that phones can reach."""


Network = IPv4Network | IPv6Network

CEILINGS = {
    "name_characters": 32,
    "chat_characters": 500,
    "players": 1000,
    "bots": 1000,
    "items": 10_000,
    "ruleset_bytes": MIB,
    "ruleset_depth": 64,
    "ruleset_nodes": 200_000,
    "import_bytes": 20 * MIB,
}
"""The engine and the file readers enforce these limits themselves, so a setting can only lower them."""


@dataclass(frozen=True, slots=True)
class Limits:
    """Every limit that the server enforces, and what happens past it."""

    # More are refused with `server_full`.
    sessions: int = 1000
    sockets: int = 10_000

    # From one address. More wrong codes get `throttled`. After more leaves, its new joins get `too_fast`.
    wrong_codes_per_minute: int = 10
    leaves_per_minute: int = 60
    # One address's HTTP connections, and sockets that are in no session. Past it the oldest is dropped.
    unjoined_sockets: int = 1000
    # Those counts are kept for this many addresses. The one that was counted longest ago is forgotten.
    addresses: int = 20_000

    # On one socket. More get `too_fast`, and a socket is dropped for this many of those in a minute.
    messages_per_second: float = 20
    message_burst: int = 40
    flood_messages: int = 200

    # From one player. More get `too_fast`. A change is of team or companions, which others are told of.
    chats_per_minute: int = 30
    changes_per_minute: int = 30
    resumes_per_minute: int = 60
    # More are answered as usual, but a tracker's post is ignored, and an SOS counts as a resend of the last.
    tracker_posts_per_minute: int = 240
    sos_per_minute: int = 30

    # More get `bad_name`, `bad_text`, `session_full`, `too_many_bots` and `too_many_items`.
    name_characters: int = CEILINGS["name_characters"]
    chat_characters: int = CEILINGS["chat_characters"]
    players: int = CEILINGS["players"]
    bots: int = CEILINGS["bots"]
    items: int = CEILINGS["items"]

    # Of a ruleset or a map file that is sent to the server.
    ruleset_bytes: int = CEILINGS["ruleset_bytes"]
    ruleset_depth: int = CEILINGS["ruleset_depth"]
    ruleset_nodes: int = CEILINGS["ruleset_nodes"]
    import_bytes: int = CEILINGS["import_bytes"]

    # A larger message gets `bad_message`. One past the second size is not even read: its socket is closed.
    message_bytes: int = 16 * KIB
    unread_message_bytes: int = MIB
    # A larger HTTP body gets 413. It leaves room for a ruleset of 1 MiB, escaped as JSON.
    request_bytes: int = 3 * MIB
    # No more than this is read until the sender has shown the host key or a GM token.
    anonymous_request_bytes: int = 32 * KIB
    # For a request's head to arrive, then its body, and for a client to read any of the answer.
    request_seconds: float = 30

    # A socket is closed if it has not joined by then, or has answered no ping for that long.
    join_seconds: float = 10
    silent_seconds: float = 60

    # With more than this waiting to be sent, a socket skips snapshots. It is dropped if that lasts for
    # `congested_seconds`, or the bytes pass `buffered_bytes`.
    congested_bytes: int = 64 * KIB
    congested_seconds: float = 30
    buffered_bytes: int = MIB

    # Kept for a phone or console that comes back. Older ones are forgotten.
    events: int = 100
    action_ids: int = 256
    log_lines: int = 1000

    # Kept for the whole session. The oldest are forgotten; of alerts, an SOS last.
    chat_messages: int = 300
    games: int = 100
    alerts: int = 4000

    # People waiting to be let in. Another takes the place of one who has no socket, or gets `session_full`.
    waiting: int = 50
    # For each phone, and for each session. More get `too_many_companions` and `too_many_cohosts`.
    companions: int = 10
    cohosts: int = 100

    # Deliveries waiting on a slow store. Past it the game waits and inputs get `storage_unavailable`.
    outbox: int = 10_000

    # CPU time. An input or a view may take `work_seconds`, and then draw on the session's budget of
    # `spare_work_seconds`. Past both it gets `too_demanding`, and the game is paused. So does a tick, an
    # action or a phone's view that passes `shared_work_seconds`. While no other game is running, any of
    # them may take `lone_work_seconds`. All four grow on a slow machine, and a large game gets more.
    work_seconds: float = 0.04
    spare_work_seconds: float = 0.5
    shared_work_seconds: float = 0.05
    lone_work_seconds: float = 2

    # Rulesets waiting to be checked or saved, one at a time. Another gets `busy`.
    waiting_checks: int = 4
    # Another gets `too_many_saved`.
    saved_rulesets: int = 500

    # Replays and results are made this many at a time, with this many waiting. Another gets `busy`.
    exports: int = 2
    waiting_exports: int = 8
    # One that needs more gets `too_demanding`. Both grow with the size of the journal.
    export_seconds: float = 120
    export_memory_bytes: int = 1024 * MIB
    # A larger uploaded journal gets `too_large`.
    journal_bytes: int = 256 * MIB

    # A session is deleted after this long without a join, action, chat, command or walk of this length.
    idle_seconds: float = 3600
    idle_meters: float = 25
    # The host can put that off, or set a start, by this much. More gets `bad_keep_until` or `bad_schedule`.
    keep_days: float = 90

    # A game with no countdown that was under way when the server stopped is recovered for this long.
    outage_seconds: float = 12 * 3600
    # Then it waits this long for half its phones, and goes on without them.
    reunion_seconds: float = 60

    # In a cluster, a node that has been silent for this long loses its sessions to the others.
    lease_seconds: float = 5

    # A press on a player or an item that was held up on the network for longer gets `too_late`.
    press_seconds: float = 4
    # From one player. A phone is told to wait before it would send more `late` batches, which get `too_fast`.
    late_batches_per_minute: int = 60
    # A `late` batch may be this large, in place of `message_bytes`.
    late_batch_bytes: int = 160 * KIB
    # One player's fixes and actions that the server has yet to play. More get `busy`, or are dropped.
    waiting_late_entries: int = 10_000
    # People who left while still out and are not accounted for. The earliest are forgotten.
    departed: int = 500
    # With an open SOS or someone who is not accounted for, a session may be idle for this long.
    unaccounted_seconds: float = 24 * 3600

    # A larger upload, by a host or by a player, gets `too_large`.
    picture_bytes: int = 20 * MIB
    photo_bytes: int = 10 * MIB
    # What one session stores of the host's pictures, and of players' photos. More get `too_many_pictures`.
    pictures: int = 1000
    stored_picture_bytes: int = 200 * MIB
    photos: int = 2000
    stored_photo_bytes: int = 500 * MIB
    # From one player. More get `too_fast`.
    photos_per_minute: int = 20
    # What one session holds of photos that are still arriving or waiting to be re-encoded. More get `busy`.
    arriving_photo_bytes: int = 100 * MIB
    # Uploads waiting to be re-encoded, one at a time. Another gets `busy`.
    waiting_pictures: int = 40

    # Hosts' devices that get one session's notifications. Another gets `too_many_subscriptions`.
    host_subscriptions: int = 100

    # For each named host who has no limit of their own. More get `too_many_sessions` and `too_many_saved`.
    host_sessions: int = 100
    host_saved_bytes: int = 500 * MIB

    # An idle session is kept this long after a set time, or after the end of a long or unattended game.
    unattended_days: float = 7


@dataclass(frozen=True, slots=True)
class Settings:
    """How one server is set up. Only the host key is required."""

    host_key: str = field(repr=False)
    public_url: str | None = None
    tile_url: str = TILE_URL
    tile_attribution: str = TILE_ATTRIBUTION
    limits: Limits = field(default_factory=Limits)

    trusted_proxies: tuple[Network, ...] = ()
    """The only peers whose `X-Forwarded-` headers are believed."""

    allowed_origins: tuple[str, ...] = ()
    """Other sites whose pages may use this server."""

    local_url: str | None = None
    """The server's address on its own computer."""

    saved_rulesets: Path | None = None
    """The folder for the games that a host saves. Without one, none can be."""

    journaled: bool = True
    """Whether the store outlives the process."""

    finished_games: Path | None = None
    finished_days: float = 0
    """The folder in which finished games are kept after their session is deleted, and for how many days."""

    app_links: Callable[[str, str], AppLinks] = lambda token, url: cast(AppLinks, {})
    """From a tracker token and the address to post to, the links that set tracker apps up.

    `wage serve` always gives this. The default gives no links.
    """

    tick_seconds: float = 1.0
    """Real time between ticks. A tick is one second of game time whatever this is."""

    clock: Callable[[], float] = time.monotonic
    """Never-decreasing seconds. It stamps inputs, and measures silence, congestion and idleness."""

    calendar: Callable[[], float] = time.time
    """Seconds since 1970, for the times that people read or set."""

    slowdown: Callable[[], float] | None = None
    """How many times the limits on CPU time are stretched for this machine. By default it is measured."""

    push: bool = True
    """Whether notifications are sent, by Web Push."""

    push_key_file: Path | None = None
    """Where the key that signs them is kept. Without one it lasts as long as the process."""

    push_contact: str = PUSH_CONTACT
    """An email address that every push gives to its push service."""

    push_services: tuple[str, ...] = ()
    """The origins of push services to trust, beside those of the browsers' makers."""

    hosts_folder: Path | None = None
    """The folder for named hosts and their saved games. By default it is `.hosts` in `saved_rulesets`."""

    @property
    def folder_of_hosts(self) -> Path | None:
        """None if nothing is saved. Then named hosts last as long as the process."""
        return self.hosts_folder or (self.saved_rulesets / ".hosts" if self.saved_rulesets else None)

    def made_at(self, waited_ms: int) -> int | None:
        """By the calendar, when something was made. None unless it has waited for long enough to mention."""
        return max(0, self.now_ms() - waited_ms) if waited_ms >= NOTABLE_WAIT_MS else None

    def now_ms(self) -> int:
        """The calendar, in milliseconds."""
        return round(self.calendar() * 1000)

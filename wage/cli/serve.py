"""`wage serve`"""

import re
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from wage.cli.failure import fail
from wage.cli.serving import cloudflared
from wage.cli.serving.addresses import checked_public_url, take_port, url_of
from wage.cli.serving.certificate import load_certificate
from wage.cli.serving.cluster import cluster_from
from wage.cli.serving.console_output import Announcer
from wage.cli.serving.flag_parsing import (
    limits_from,
    origins_from,
    proxies_from,
    push_services_from,
    this_computer,
)
from wage.cli.serving.folders import open_data_folder, open_library
from wage.cli.serving.logs import LogFormat, LogLevel, start_logging
from wage.journal import StorageError
from wage.server.settings import PUSH_CONTACT, TILE_ATTRIBUTION, TILE_URL, Limits, Settings
from wage.server.storage import data_folder
from wage.trackers.broker import Mqtt

MAX_KEEP_DAYS = 3650


def _flag(variable: str, value: str, help: str) -> object:
    return Option(envvar=variable, metavar=value, help=help)


def serve(
    host: Annotated[
        str, _flag("WAGE_HOST", "ADDRESS", "The address to listen on; 0.0.0.0 for all.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="WAGE_PORT", metavar="PORT", min=0, max=65535, help="0 picks a free port.")
    ] = 8000,
    host_key: Annotated[
        str | None,
        _flag("WAGE_HOST_KEY", "KEY", "The secret that creates sessions. By default one is made and kept."),
    ] = None,
    data_dir: Annotated[
        Path, _flag("WAGE_DATA_DIR", "FOLDER", "Where the host key, journals and saved games are kept.")
    ] = data_folder.default_folder(),  # noqa: B008
    rulesets: Annotated[
        list[Path] | None, _flag("WAGE_RULESETS", "FOLDER", "A folder of more games. May be repeated.")
    ] = None,
    tunnel: Annotated[
        bool,
        Option(
            "--tunnel", envvar="WAGE_TUNNEL", help="Get an https:// address for phones, with cloudflared."
        ),
    ] = False,
    public_url: Annotated[
        str | None,
        _flag("WAGE_PUBLIC_URL", "URL", "The address that phones use, for links and QR codes."),
    ] = None,
    tls_cert: Annotated[
        Path | None,
        _flag("WAGE_TLS_CERT", "FILE", "Serve HTTPS with this certificate and its chain, in PEM."),
    ] = None,
    tls_key: Annotated[Path | None, _flag("WAGE_TLS_KEY", "FILE", "The certificate's key, in PEM.")] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag("WAGE_TRUSTED_PROXY", "ADDRESS", "A proxy, or its network, whose word is taken. Repeatable."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        _flag("WAGE_ALLOW_ORIGIN", "URL", "Another site whose pages may use this server. Repeatable."),
    ] = None,
    limit: Annotated[
        list[str] | None, _flag("WAGE_LIMIT", "NAME=VALUE", "Set a limit, as in players=200. Repeatable.")
    ] = None,
    idle_minutes: Annotated[
        float,
        _flag("WAGE_IDLE_MINUTES", "MINUTES", "Delete a session when nobody has played for this long."),
    ] = 60,
    keep_days: Annotated[
        float,
        _flag("WAGE_KEEP_DAYS", "DAYS", "Keep an idle session's finished games for this much longer."),
    ] = 0,
    no_journal: Annotated[
        bool,
        Option("--no-journal", envvar="WAGE_NO_JOURNAL", help="Keep games in memory, and write nothing."),
    ] = False,
    tile_url: Annotated[
        str, _flag("WAGE_TILE_URL", "URL", "The map's tiles, with {z}, {x} and {y}.")
    ] = TILE_URL,
    tile_attribution: Annotated[
        str, _flag("WAGE_TILE_ATTRIBUTION", "TEXT", "The credit shown on the map.")
    ] = TILE_ATTRIBUTION,
    mqtt_url: Annotated[
        str | None,
        Option(
            "--mqtt",
            envvar="WAGE_MQTT",
            metavar="URL",
            help="A broker that OwnTracks posts to: mqtt[s]://USER:PASSWORD@HOST:PORT",
        ),
    ] = None,
    mqtt_ca: Annotated[
        Path | None, _flag("WAGE_MQTT_CA", "FILE", "The authority that signed the broker's certificate.")
    ] = None,
    mqtt_public_url: Annotated[
        str | None,
        _flag("WAGE_MQTT_PUBLIC_URL", "URL", "The broker's address for phones, for their setup link."),
    ] = None,
    no_push: Annotated[
        bool, Option("--no-push", envvar="WAGE_NO_PUSH", help="Send no notifications to locked phones.")
    ] = False,
    push_contact: Annotated[
        str, _flag("WAGE_PUSH_CONTACT", "EMAIL", "Whom a push service can write to about this server.")
    ] = PUSH_CONTACT,
    push_service: Annotated[
        list[str] | None,
        _flag("WAGE_PUSH_SERVICE", "URL", "A push service to trust, beside the browsers' own. Repeatable."),
    ] = None,
    cluster_url: Annotated[
        str | None,
        Option(
            "--cluster",
            envvar="WAGE_CLUSTER",
            metavar="URL",
            help="Be one of several nodes on this Valkey or Redis: redis[s]://:PASSWORD@HOST:PORT",
        ),
    ] = None,
    cluster_address: Annotated[
        str | None, _flag("WAGE_CLUSTER_ADDRESS", "HOST:PORT", "Where the other nodes reach this one.")
    ] = None,
    log_format: Annotated[
        LogFormat,
        Option(
            envvar="WAGE_LOG_FORMAT", case_sensitive=False, help="With json, the host key is never printed."
        ),
    ] = LogFormat.TEXT,
    log_level: Annotated[
        LogLevel, Option(envvar="WAGE_LOG_LEVEL", case_sensitive=False, help="The least that is logged.")
    ] = LogLevel.INFO,
) -> None:
    """Run the game server, and print the link to its console."""
    if not idle_minutes > 0:
        fail("--idle-minutes must be more than 0.")
    if not 0 <= keep_days <= MAX_KEEP_DAYS:
        fail(f"--keep-days must be from 0 to {MAX_KEEP_DAYS}.")
    if keep_days and no_journal:
        fail("--keep-days needs the journals that --no-journal does not write. Leave one of them out.")
    if host_key is not None and not data_folder.is_usable_key(host_key):
        fail("--host-key must be 1 to 256 plain letters, digits or punctuation marks, with no spaces.")
    if tile_url and not all(part in tile_url for part in ("{z}", "{x}", "y}")):
        fail(f"--tile-url must hold {{z}}, {{x}} and {{y}}, as in {TILE_URL}")
    if not re.fullmatch(r"[^@\s:]+@[^@\s]+\.[^@\s]+", push_contact):
        fail("--push-contact must be an email address, as in you@example.org")
    if tunnel and (public_url or tls_cert or tls_key):
        fail("--tunnel brings its own address and certificate. Leave out --public-url and the --tls flags.")
    if tunnel and mqtt_url and sys.platform == "win32":
        fail("--tunnel does not work with --mqtt on Windows. Run cloudflared yourself, and use --public-url.")
    if log_format is LogFormat.JSON and no_journal and not host_key:
        fail("--log-format json prints no host key, and --no-journal keeps none. Give one as WAGE_HOST_KEY.")
    cluster = cluster_from(
        cluster_url,
        cluster_address,
        has_host_key=bool(host_key),
        no_journal=no_journal,
        serves_https=bool(tunnel or tls_cert or tls_key),
    )
    public_url = checked_public_url(public_url) if public_url else None
    certificate = load_certificate(tls_cert, tls_key)
    if certificate and public_url and public_url.startswith("http:"):
        fail("--public-url must begin with https:// when there is a --tls-cert.")
    program = cloudflared.find() if tunnel else None
    try:
        mqtt = Mqtt.from_flags(mqtt_url, mqtt_ca, mqtt_public_url)
        limits = limits_from(limit, Limits(idle_seconds=idle_minutes * 60))
        proxies, origins = proxies_from(trusted_proxy), origins_from(allow_origin)
        push_services = push_services_from(push_service)
    except ValueError as error:
        fail(str(error))
    library = open_library(rulesets or [])
    # FastAPI takes a while to import, and other commands need none of it.
    from wage.cli.serving.process import Process

    # The port comes before the data folder: if it is taken, both may belong to a running server.
    with take_port(host, port) as listener, ExitStack() as held:
        store, host_key = open_data_folder(data_dir, host_key, no_journal, held)
        if certificate and certificate.name and not public_url:
            public_url = url_of("https", certificate.name, listener.getsockname()[1])
        if tunnel:
            proxies += this_computer(listener.getsockname()[0])
        settings = Settings(
            host_key,
            public_url,
            tile_url,
            tile_attribution,
            limits,
            proxies,
            origins,
            journaled=not no_journal,
            push=not no_push,
            push_contact=push_contact,
            push_services=push_services,
        )
        if not no_journal:
            saved = data_folder.COPIES_FOLDER if cluster else data_folder.RULESETS_FOLDER
            hosts = data_folder.HOST_COPIES_FOLDER if cluster else data_folder.HOSTS_FOLDER
            settings = replace(
                settings,
                saved_rulesets=data_dir.expanduser() / saved,
                hosts_folder=data_dir.expanduser() / hosts,
                finished_games=data_dir.expanduser() / data_folder.FINISHED_FOLDER,
                finished_days=keep_days,
                push_key_file=data_dir.expanduser() / data_folder.PUSH_KEY_FILE,
            )
        start_logging(log_format, log_level)
        announcer = Announcer(host_key, to_log=log_format is LogFormat.JSON)
        node = cluster.node(listener, settings) if cluster else None
        try:
            Process(listener, settings, store, library, mqtt, certificate, program, announcer, node).run()
        except StorageError as error:
            if cluster:
                fail(f"cannot join the cluster at {cluster.store}: {error}.")
            fail(f"cannot read the sessions in {data_dir}: {error}.")

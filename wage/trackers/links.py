"""The links that set each app up for a game."""

import base64
import json
from typing import Any
from urllib.parse import quote, urlencode

import segno

from wage.server.common.tokens import token_hash_of
from wage.server.settings import AppLink, AppLinks
from wage.trackers.broker import Broker, topic_for

FIX_SECONDS = 2
"""The apps are set to report as often as the phone app does."""

_OWNTRACKS = {
    "_type": "configuration",
    "monitoring": 2,  # "Move", the one mode that keeps the GPS on.
    # Android, moving or not. Unpegged, it posts every fix that another app asks for as well.
    "moveModeLocatorInterval": FIX_SECONDS,
    "pegLocatorFastestIntervalToInterval": True,
    # An iPhone posts after this many metres, and says its last fix again after this many seconds.
    "locatorDisplacement": 2,
    "locatorInterval": 5,
    # Or it might leave Move mode when it lies still, or when its battery runs low.
    "adapt": 0,
    "downgrade": 0,
    # These stay on the phone: its Wi-Fi network's name, and a key from earlier use that we could not read.
    "extendedData": False,
    "encryptionKey": "",
    "cmd": False,
    "tid": "WG",
}

_TRACCAR = {
    "accuracy": "highest",
    # With no least distance and no stop detection, a still phone goes on posting.
    "distance": 0,
    "stop_detection": "false",
    "interval": FIX_SECONDS,
    "fastest_interval": FIX_SECONDS,
    "wakelock": "true",
    # Fixes saved up in a dead spot are of no use, and would hold up the new ones.
    "buffer": "false",
}


def app_links(token: str, url: str, broker: Broker | None = None) -> AppLinks:
    """What a phone needs to set up any of the apps. `broker` is the broker as phones reach it."""
    traccar = "org.traccar.client://config?" + urlencode({"url": url, **_TRACCAR})
    links: AppLinks = {
        "owntracks": _owntracks({"mode": 3, "url": url}),
        "traccar": _with_qr(traccar),
        "osmandUrl": url + "?lat={0}&lon={1}&timestamp={2}&accuracy={3}&bearing={6}",
    }
    if broker:
        links["owntracksMqtt"] = _owntracks(_over_mqtt(token, broker))
    return links


def _over_mqtt(token: str, broker: Broker) -> dict[str, Any]:
    return {
        "mode": 0,
        "host": broker.host,
        "port": broker.port,
        "tls": broker.tls,
        "ws": False,
        "auth": True,
        "username": broker.username or token,
        # Never empty, so that it replaces a password from earlier use rather than send that one here.
        "password": broker.password or "unused",
        # Phones that share an account must differ in this, and a broker writes it to its log.
        "clientId": "wage" + token_hash_of(token).hex()[:16],
        "deviceId": "phone",
        "pubTopicBase": topic_for(token),
        "pubQos": 0,
        "pubRetain": False,
        "cleanSession": True,
        "keepalive": 30,
        "sub": False,
    }


def _owntracks(connection: dict[str, Any]) -> AppLink:
    configuration = json.dumps({**_OWNTRACKS, **connection}, separators=(",", ":"))
    return _with_qr("owntracks:///config?inline=" + quote(base64.b64encode(configuration.encode()), safe=""))


def _with_qr(link: str) -> AppLink:
    # Any mask can be read, and trying all eight for the best would hold up every game on the server.
    code = segno.make_qr(link, error="L", mask=2)
    return {"link": link, "qr": code.svg_data_uri(light="white", omitsize=True)}

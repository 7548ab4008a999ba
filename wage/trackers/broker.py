"""Where an MQTT broker is, for the server and for phones."""

import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

TOPICS = "owntracks/+/+"

_PORTS = {"mqtt": 1883, "mqtts": 8883}


def topic_for(token: str) -> str:
    """The token stands where OwnTracks has a user's name, so that an ACL can tie the two together."""
    return f"owntracks/{token}/phone"


def token_in(topic: str) -> str:
    return topic.partition("/")[2].partition("/")[0]


@dataclass(frozen=True, slots=True)
class Broker:
    host: str
    port: int
    tls: bool = False
    username: str | None = None
    password: str | None = field(default=None, repr=False)

    @classmethod
    def from_url(cls, url: str) -> "Broker":
        """Raises a `ValueError` that repeats none of the URL, since any part might be a password."""
        try:
            parts = urlsplit(url.strip())
            host, port = parts.hostname or "", parts.port
            host = host if ":" in host else host.encode("idna").decode()
        except ValueError:
            raise _not_an_address() from None
        more = parts.path.strip("/") or parts.query or parts.fragment
        if parts.scheme not in _PORTS or not re.fullmatch(r"[\w.:-]+", host) or port == 0 or more:
            raise _not_an_address()
        username, password = (unquote(part) if part else None for part in (parts.username, parts.password))
        if password and not username:
            raise ValueError("has a password but no user name")
        return cls(host, port or _PORTS[parts.scheme], parts.scheme == "mqtts", username, password)

    def __str__(self) -> str:
        """Without the account, so that it can be logged."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'mqtts' if self.tls else 'mqtt'}://{host}:{self.port}"


@dataclass(frozen=True, slots=True)
class Mqtt:
    """The MQTT flags: the server's broker, the certificates to trust, and the broker as phones reach it."""

    broker: Broker
    trust: ssl.SSLContext | None = None
    for_phones: Broker | None = None

    @classmethod
    def from_flags(cls, url: str | None, ca_file: Path | None, public_url: str | None) -> "Mqtt | None":
        """Raises a `ValueError` that names the flag."""
        if not url:
            if ca_file or public_url:
                raise ValueError(f"{'--mqtt-ca' if ca_file else '--mqtt-public-url'} needs --mqtt as well.")
            return None
        broker = _broker_in("--mqtt", url)
        for_phones = _broker_in("--mqtt-public-url", public_url) if public_url else None
        if for_phones and for_phones.username and for_phones.username == broker.username:
            raise ValueError(
                "--mqtt-public-url is given to every player, so it must not hold the server's account, "
                "which can read everyone's position."
            )
        if ca_file and not broker.tls:
            raise ValueError("--mqtt-ca is for TLS, so --mqtt must begin with mqtts://")
        return cls(broker, _trusting(ca_file) if broker.tls else None, for_phones)


def _broker_in(flag: str, url: str) -> Broker:
    try:
        return Broker.from_url(url)
    except ValueError as error:
        raise ValueError(f"{flag} {error}.") from None


def _trusting(ca_file: Path | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        cause = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
        raise ValueError(f"cannot use --mqtt-ca {ca_file}: {cause}.") from None


def _not_an_address() -> ValueError:
    return ValueError(
        "must be like mqtt://HOST or mqtts://USER:PASSWORD@HOST:PORT. "
        "In a password, write / as %2F, ? as %3F, # as %23 and % as %25"
    )

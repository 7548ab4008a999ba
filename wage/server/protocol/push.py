"""Web Push on the wire: subscribing over HTTP, and what a push carries to the service worker."""

from base64 import urlsafe_b64decode
from typing import Annotated, Literal, TypedDict

from pydantic import AfterValidator, Field

from wage.server.protocol.http_models import Reply, Request

PushTopic = Literal["sos", "alerts", "chat", "test", "recall", "announcement", "claim", "turn", "notice"]


class PushPayload(TypedDict):
    """One notification. It holds no position and no token."""

    topic: PushTopic
    tag: str
    """It replaces an earlier notification with the same tag."""
    title: str
    body: str
    url: str
    """The page that a tap opens, from the site's root."""
    sentAt: int


def _public_key(text: str) -> str:
    # A server that nobody subscribes to never loads this. Asking for its key already has, in a thread.
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(f"{text}=="))
    except ValueError:
        raise ValueError("expected a P-256 public key") from None
    return text


class PushKeys(Request):
    p256dh: Annotated[
        str, Field(alias="p256dh", pattern=r"^[A-Za-z0-9_-]{87}=?$"), AfterValidator(_public_key)
    ]
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class PushRequest(Request):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: str = Field(max_length=2048)
    keys: PushKeys
    expiration_time: float | None = None


class PushSetup(Reply):
    key: str | None = Field(description="The `applicationServerKey`, or null if the server sends no pushes.")


class PushSubscribed(Reply):
    id: str
    is_new: bool = Field(description="If it was sent before, its push service has ended it. Make a new one.")

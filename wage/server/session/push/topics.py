"""The kinds of notification, and how urgently and how often each is sent."""

from typing import Literal, NamedTuple

from wage.server.protocol.push import PushTopic


class Topic(NamedTuple):
    name: PushTopic
    ttl_seconds: int
    """After this long it is no use to anyone, and is dropped."""
    gap_seconds: float
    """One device gets no two of these within this long. Of those that come meanwhile, the last is sent."""
    urgency: Literal["normal", "high"] = "high"
    even_on_screen: bool = False
    """It is sent without first asking whether the device has the page on its screen."""


# For hosts
SOS = Topic("sos", ttl_seconds=3600, gap_seconds=0, even_on_screen=True)
ALERTS = Topic("alerts", ttl_seconds=600, gap_seconds=60)
TEST = Topic("test", ttl_seconds=60, gap_seconds=3, even_on_screen=True)

# For players
RECALL = Topic("recall", ttl_seconds=3600, gap_seconds=0, even_on_screen=True)
ANNOUNCEMENT = Topic("announcement", ttl_seconds=900, gap_seconds=5)
CLAIM = Topic("claim", ttl_seconds=30, gap_seconds=5)
TURN = Topic("turn", ttl_seconds=120, gap_seconds=10)
NOTICE = Topic("notice", ttl_seconds=120, gap_seconds=30, urgency="normal")

# For both
CHAT = Topic("chat", ttl_seconds=900, gap_seconds=20)

SHOWN_BY_THE_PAGE = (ALERTS, ANNOUNCEMENT, CLAIM, TURN, NOTICE, CHAT)
"""Those that are not sent `even_on_screen`."""

"""Photos that players have sent, for their team and for the host."""

from typing import Literal, NotRequired, TypedDict

PhotoStatus = Literal["waiting", "accepted", "rejected", "unneeded"]
"""`unneeded`: it was waiting when the team did its zone in another way, such as with another photo."""


class Photo(TypedDict):
    id: str
    """For `GET /api/sessions/{code}/photos/{photoId}`."""
    zoneId: str
    zoneName: str
    playerName: str
    status: PhotoStatus
    comment: NotRequired[str]
    """The host's, given with the verdict."""


class QueuedPhoto(Photo):
    teamId: str | None
    sentMs: int
    """In game time."""
    prompt: str


class PhotoQueue(TypedDict):
    waiting: int
    next: list[QueuedPhoto]
    """The first few of those that wait, oldest first."""
    total: int
    """Of this game's photos, judged or not."""


class WithOwnPhotos(TypedDict, total=False):
    photos: list[Photo]
    """For each zone whose photo task is still open, the team's photo that waits or was last rejected."""


class WithPhotoQueue(TypedDict, total=False):
    photos: PhotoQueue
    """Left out if the game has no photo task and no photo."""

"""The server's jobs on pictures. Each runs in a thread, where the first also imports Pillow."""


def as_jpeg(data: bytes) -> bytes:
    from wage.pictures import encoding

    return encoding.as_jpeg(data)


def as_overlay(data: bytes) -> bytes:
    from wage.pictures import encoding

    return encoding.as_webp(encoding.decoded(data, encoding.OVERLAY_SIDE))


def read_overlay(kmz: bytes, most_bytes: int) -> tuple[bytes, dict[str, float]]:
    from wage.pictures import overlay

    return overlay.read_overlay(kmz, most_bytes)

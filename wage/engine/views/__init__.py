"""Builds what each viewer is sent. `wage.engine.wire` has the types; `visibility` decides who sees what."""

import enum
from typing import Final


class Host(enum.Enum):
    GM = "gm"


GM: Final = Host.GM
"""The viewer who sees everything."""

Viewer = str | Host
"""A player's id, or `GM`."""

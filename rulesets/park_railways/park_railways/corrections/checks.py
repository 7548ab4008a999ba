"""Checks that several corrections share."""

from collections.abc import Mapping
from typing import Any

from wage.extension import Play, invariant


def require_known(noun: str, name: str, known: Mapping[str, Any]) -> None:
    if name not in known:
        raise invariant(f'There is no {noun} "{name[:40]}".')


def require_start(play: Play) -> None:
    if play.world.status == "lobby":
        raise invariant("The game has not started.")

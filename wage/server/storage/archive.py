"""Finished games that an operator keeps for some days after their session has gone."""

import re
from datetime import UTC, datetime
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from wage.i18n import in_english
from wage.journal import export
from wage.journal.disk import write_atomically
from wage.journal.file_store import SUFFIX
from wage.journal.salvage import without_damaged_frames
from wage.results import Results

_STAMP = "%Y%m%dT%H%M%SZ"
_KEPT = re.compile(rf"[A-Z]{{4}}-\d+-until-(\d{{8}}T\d{{6}}Z)({re.escape(SUFFIX)}|\.json)(\.new)?")


class Archive:
    """Each file's name says when it expires, so it is deleted on time whatever flags a later server has.

    Both methods wait for the disk, and raise `OSError`.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(
        self,
        code: str,
        game_number: int,
        journal: bytes,
        until: float,
        host_id: str = "",
        results: Results | None = None,
    ) -> None:
        """A named host's games go in a folder of their own. `results` go beside the journal, as JSON."""
        self._folder.mkdir(mode=0o700, exist_ok=True)
        (folder := self._folder / host_id).mkdir(mode=0o700, exist_ok=True)
        path = folder / f"{code}-{game_number}-until-{_stamp(until)}{SUFFIX}"
        write_atomically(path, export(without_damaged_frames(journal)), durably=True)
        if results:  # Like the journal's copy, they name no companions.
            write_atomically(
                path.with_suffix(".json"),
                json.encode(_without_companions(results), enc_hook=in_english),
                durably=True,
            )

    def sweep(self, now: float) -> None:
        for path in [*self._folder.glob("*-until-*"), *self._folder.glob("*/*-until-*")]:
            if (kept := _KEPT.fullmatch(path.name)) and kept[1] <= _stamp(now):
                path.unlink(missing_ok=True)


def _without_companions(results: Results) -> Results:
    companions = {name for player in results.players for name in player.companions}
    course = results.course and replace(
        results.course,
        runs=[
            replace(run, members=[name for name in run.members if name not in companions])
            for run in results.course.runs
        ],
    )
    return replace(
        results, players=[replace(player, companions=[]) for player in results.players], course=course
    )


def _stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(_STAMP)

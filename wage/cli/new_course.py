"""`wage new --course`: reading the file, saying what was understood, and setting the course in a game."""

import secrets
import sys
from pathlib import Path
from typing import Any, NamedTuple

import typer

from wage.cli.failure import fail
from wage.courses.files import read_courses
from wage.courses.model import Checkpoint, Course
from wage.courses.pictures import resolve_pictures
from wage.courses.report import CourseFileError, Reading, excerpt
from wage.engine import Game
from wage.geo.files import MAX_BYTES
from wage.pictures import names
from wage.pictures.on_demand import read_overlay
from wage.refusal import Refusal
from wage.ruleset import Ruleset
from wage.ruleset.errors.source_positions import mappings
from wage.ruleset.loading.picture_files import read_picture_in
from wage.typed_text import comparison_key, printable

OVERLAY_FILE = "map.webp"


class PictureFile(NamedTuple):
    path: str
    """From the sheet's folder, and so from the game's."""
    data: bytes


def read_file(file: Path) -> bytes:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}.")


def chosen_reading(data: bytes, file: Path, wanted: str | None) -> Reading:
    """`wanted` is the name or the number of one of the file's courses."""
    try:
        readings = read_courses(data, file.name)
    except CourseFileError as error:
        fail(f"cannot use {file}. {error}")
    if wanted is None and len(readings) == 1:
        return readings[0]
    numbered = {str(number): one for number, one in enumerate(readings, start=1)}
    named = {comparison_key(one.course.name): one for one in reversed(readings)}
    if wanted is None or (reading := (numbered | named).get(comparison_key(wanted))) is None:
        cause = f"no course {excerpt(wanted)}" if wanted else f"{len(readings)} courses"
        listed = (
            f"  {number}. {one.course.name}: {_summary(one.course)}" for number, one in numbered.items()
        )
        fail(f"{file} has {cause}. Choose with --course-name, by name or number:", *listed)
    return reading


def gather_pictures(reading: Reading, folder: Path) -> dict[str, PictureFile]:
    """Give the course's pictures their stored names. Returns their files, by those names."""
    found = {}

    def find(written: str) -> str | None:
        file, data, cause = read_picture_in(folder, written)
        if cause:
            return None
        found[name := names.name_for(data, names.QUESTION)] = PictureFile(
            file.relative_to(folder).as_posix(), data
        )
        return name

    resolve_pictures(reading, find, "It must be a picture file in the same folder as the sheet.")
    return found


def report(reading: Reading, *, skip_bad_rows: bool) -> None:
    """Print what was understood. Stops the command at a bad row, unless those are to be skipped."""
    checkpoints = reading.course.checkpoints
    typer.echo(f"Read {_summary(reading.course)}{':' if checkpoints else '.'}\n")
    width = max((len(one.name) for one in checkpoints), default=0)
    for one in checkpoints:
        typer.echo(printable(f"  {one.name:{width}}  {one.lat:.6f}, {one.lng:.6f}  {_details(one)}".rstrip()))
    if checkpoints:
        lat, lng = checkpoints[0].lat, checkpoints[0].lng
        typer.echo(f"\nThe first is here: https://www.openstreetmap.org/?mlat={lat:f}&mlon={lng:f}")
    if unread := [excerpt(column.heading) for column in reading.columns if column.field is None]:
        typer.echo(f"Columns that are not read: {', '.join(unread)}")
    for problem in reading.problems:
        typer.echo(printable(f"{problem.severity}: {problem}"), err=True)
    if not checkpoints:
        fail("no checkpoint could be read, so nothing was made.")
    if not skip_bad_rows and any(problem.severity == "error" for problem in reading.problems):
        fail("nothing was made. Mend the file, or add --skip-bad-rows to go on without those checkpoints.")
    typer.echo()


def venue_with(course: Course, base: Ruleset, pictures: dict[str, PictureFile]) -> dict[str, Any]:
    """The base game's document once it has the course, exactly as the console would set it."""
    # The seed decides the printed codes, which must not be the same in every trail.
    game = Game(base, seed=secrets.randbits(52))
    try:
        # The base's own checkpoints go first, so that none passes its id or its picture to a namesake.
        for step in Course(checkpoints=[]), course:
            for given in game.setting_course(step):
                if refusal := game.apply(given):
                    raise refusal
        venue = game.venue_document()
    except Refusal as refusal:
        fail(f"cannot put the course in {base.spec.name}. {refusal.message}")
    printed = {one.code for one in course.checkpoints}
    for challenge in (part for route, part in mappings(venue["map"]) if route[-1:] == ("challenge",)):
        if not challenge.get("qr") and challenge.get("code") not in printed:
            challenge.pop("code", None)
        if challenge.get("picture") in pictures:
            challenge["picture"] = pictures[challenge["picture"]].path
    return venue


def add_overlay(venue: dict[str, Any], kmz: bytes) -> dict[str, bytes]:
    """Make a KMZ's ground overlay the venue's map. Returns the picture's file, unless it cannot be used."""

    try:
        picture, sides = read_overlay(kmz, MAX_BYTES)
    except Refusal as refusal:
        typer.echo(printable(f"warning: The picture of the map is left out. {refusal.message}"), err=True)
        return {}
    venue["map"]["overlay"] = {"picture": OVERLAY_FILE, **sides}
    return {OVERLAY_FILE: picture}


def _summary(course: Course) -> str:
    count = sum(one.role == "control" for one in course.checkpoints)
    checkpoints = f"{count} checkpoint{'s' * (count != 1)}"
    return f"a {course.kind} course of {checkpoints}" if course.kind else checkpoints


def _details(one: Checkpoint) -> str:
    within = "" if one.tolerance is None else f" ± {one.tolerance:g}"
    details = [
        one.role != "control" and one.role,
        one.points is not None and f"{one.points} points",
        one.radius and f"within {one.radius:g} m",
        one.question and excerpt(one.question),
        one.choices and f"choices: {' | '.join(one.choices)}",
        one.answers and f"answer: {' | '.join(one.answers)}{within}",
        one.attempts and f"attempts: {one.attempts}",
        *(name for name in ("clue", "hint", "picture", "photo", "qr") if getattr(one, name)),
    ]
    return "; ".join(str(detail) for detail in details if detail)

"""A course from a map file's points, in their order. MapRun names its start S1 and its finish F1."""

import re
from collections.abc import Iterable

from wage.courses.model import DECIMALS, MAX_CHECKPOINTS, Checkpoint, Course, CourseKind
from wage.courses.outliers import without_outliers
from wage.courses.repeats import with_repeats_marked
from wage.courses.report import TOO_MANY_CHECKPOINTS, CourseFileError, Problem, Reading, excerpt, warning
from wage.geo.files import Feature, Skipped, Spot
from wage.geo.files.kml import IS_A_PICTURE
from wage.i18n import tr, translate


def course_of(features: Iterable[Feature], name: str, language: str) -> Reading:
    checkpoints, problems, has_overlay = [], [], False
    for feature in features:
        if isinstance(feature, Spot):
            lat, lng = (round(degrees, DECIMALS) for degrees in feature.position)
            checkpoints.append(Checkpoint(name=translate(feature.name, language), lat=lat, lng=lng))
        elif isinstance(feature, Skipped) and feature.reason == IS_A_PICTURE:
            has_overlay = True
        elif isinstance(feature, Skipped):
            problems.append(Problem(_left_out(feature, language)))
        if len(checkpoints) + len(problems) > MAX_CHECKPOINTS:
            raise CourseFileError(TOO_MANY_CHECKPOINTS)
    if has_overlay and not checkpoints:
        raise CourseFileError(
            tr("This file has a map and no checkpoints. Import a course, and add this under “Your own map”.")
        )
    if not checkpoints and not problems:
        raise CourseFileError(
            tr("There are no points in this file. Put a marker or a waypoint at each checkpoint.")
        )
    checkpoints, far = without_outliers([(one, None) for one in checkpoints])
    problems += far
    kind: CourseKind | None = None
    starts, finishes = _named(checkpoints, "S"), _named(checkpoints, "F")
    if starts and finishes:
        # MapRun puts a course's kind only in its file's name, as in "Park PXAS ScoreQ60".
        kind = "score" if re.search("score", name, re.IGNORECASE) else "line"
        problems += [
            warning(tr("{name} is left out: a course has one start and one finish.", name=excerpt(one.name)))
            for one in (*starts[1:], *finishes[1:])
        ]
        checkpoints = [
            starts[0].model_copy(update={"role": "start"}),
            *with_repeats_marked([one for one in checkpoints if one not in (*starts, *finishes)]),
            finishes[0].model_copy(update={"role": "finish"}),
        ]
    return Reading(Course(name=name, kind=kind, checkpoints=checkpoints), problems, has_overlay=has_overlay)


def _left_out(feature: Skipped, language: str) -> str:
    name = excerpt(translate(feature.name, language))
    if feature.reason.endswith("."):  # It is about a whole file in a zip.
        return tr("{name} is left out: {sentence}", name=name, sentence=feature.reason)
    return tr("{name} is left out: {reason}.", name=name, reason=feature.reason)


def _named(checkpoints: list[Checkpoint], letter: str) -> list[Checkpoint]:
    """S1 and then any S2, S3 and so on. Empty without the first."""
    found = [one for one in checkpoints if re.fullmatch(rf"{letter}[1-9]", one.name, re.IGNORECASE)]
    found.sort(key=lambda one: one.name[1])
    return found if found and found[0].name[1] == "1" else []

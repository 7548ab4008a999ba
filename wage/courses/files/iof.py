"""IOF XML 3.0 `CourseData`, as Purple Pen, OCAD and Condes export it."""

from xml.etree.ElementTree import Element

from wage.courses.model import DECIMALS, MAX_CHECKPOINTS, MAX_POINTS, Checkpoint, Course, CourseKind, Role
from wage.courses.outliers import without_outliers
from wage.courses.repeats import with_repeats_marked
from wage.courses.report import TOO_MANY_CHECKPOINTS, CourseFileError, Problem, Reading, excerpt, warning
from wage.geo.files.features import PositionReader, UnusableFeature, clean_name
from wage.i18n import joined, tr, translate
from wage.typed_text import parse_number

MAX_COURSES = 100
EXPORT_IT = tr("Export the courses as IOF XML 3.0 course data.")

_ROLES: dict[str, Role] = {"Start": "start", "Control": "control", "Finish": "finish"}
_ON_PAPER_ONLY = tr(
    "The controls in this file have places on the printed map (MapPosition), but no latitude "
    "and longitude. Georeference the map in the course-setting program, and export the courses "
    "again."
)


def courses_in(root: Element, file_name: str, language: str) -> list[Reading]:
    """A file with controls and no courses gives one score course of them all."""
    if root.find("IOFVersion") is not None:
        raise CourseFileError(
            joined([tr("This is IOF XML version 2, which has no latitude and longitude."), EXPORT_IT])
        )
    if root.find("RaceCourseData/Control") is None:
        raise CourseFileError(joined([tr("There are no controls in this file."), EXPORT_IT]))
    if root.find("RaceCourseData/Control/Position") is None:
        raise CourseFileError(_ON_PAPER_ONLY)
    if len(root.findall("RaceCourseData/Course")) + len(root.findall("RaceCourseData")) - 1 > MAX_COURSES:
        raise CourseFileError(
            tr("There are more than the limit of {limit} courses. Export only some.", limit=MAX_COURSES)
        )
    readings: list[Reading] = []
    for race in root.iterfind("RaceCourseData"):
        controls = {_text(one.find("Id")): one for one in race.iterfind("Control")}
        for course in race.iterfind("Course"):
            unnamed = translate(tr("Course {number}", number=len(readings) + 1), language)
            name = clean_name(course.findtext("Name"), unnamed)
            visits = course.findall("CourseControl")
            readings.append(_course(name, _kind(visits), visits, controls))
        if controls and race.find("Course") is None:
            name = clean_name(root.findtext("Event/Name"), file_name)
            readings.append(_course(name, "score", list(controls.values()), controls))
    return readings


def _kind(visits: list[Element]) -> CourseKind:
    controls = [one for one in visits if one.get("type", "Control") == "Control"]
    is_scored = any(_text(one.find("Score")) not in ("", "0") for one in controls)
    in_any_order = controls and all(one.get("randomOrder") in ("true", "1") for one in controls)
    return "score" if is_scored or in_any_order else "line"


def _course(name: str, kind: CourseKind, visits: list[Element], controls: dict[str, Element]) -> Reading:
    if len(visits) > MAX_CHECKPOINTS:
        raise CourseFileError(TOO_MANY_CHECKPOINTS)
    checkpoints, problems = [], []
    for visit in visits:
        code, *others = [_text(one) for one in visit.findall("Control") or visit.findall("Id")] or [""]
        control = controls.get(code)
        role = _ROLES.get(
            visit.get("type") or ("Control" if control is None else control.get("type", "Control"))
        )
        if role is None:  # A crossing point, or the end of a marked route.
            continue
        try:
            checkpoints.append(_checkpoint(code, role, visit, control))
        except UnusableFeature as reason:
            problems.append(
                Problem(tr("Control {code} is left out: {reason}.", code=excerpt(code), reason=str(reason)))
            )
        if others:
            problems.append(
                warning(tr("Control {code} has alternatives, which are left out.", code=excerpt(code)))
            )
    if kind == "line" and any(one.get("randomOrder") in ("true", "1") for one in visits):
        problems.append(
            warning(tr("Some controls may be taken in any order. Here they are taken as listed."))
        )
    if kind == "line":  # Any scores are all 0, which in a game marks a repeated control.
        checkpoints = [one.model_copy(update={"points": None}) for one in checkpoints]
    checkpoints, far = without_outliers([(one, None) for one in checkpoints])
    checkpoints.sort(key=lambda one: list(_ROLES.values()).index(one.role))
    return Reading(Course(name=name, kind=kind, checkpoints=with_repeats_marked(checkpoints)), problems + far)


def _checkpoint(code: str, role: Role, visit: Element, control: Element | None) -> Checkpoint:
    if control is None:
        raise UnusableFeature(tr("the course names it, but the file does not list it"))
    if (position := control.find("Position")) is None:
        raise UnusableFeature(tr("it has no latitude and longitude"))
    ((lat, lng),) = PositionReader().all([(position.get("lat"), position.get("lng"))])
    points = _points(score) if role == "control" and (score := _text(visit.find("Score"))) else None
    return Checkpoint(name=code, lat=round(lat, DECIMALS), lng=round(lng, DECIMALS), role=role, points=points)


def _points(score: str) -> int:
    try:
        if 0 <= (points := parse_number(score)) <= MAX_POINTS and points.is_integer():
            return int(points)
    except ValueError:
        pass
    raise UnusableFeature(
        tr(
            "its score, {score}, is not a whole number from 0 to {limit:,}",
            score=excerpt(score),
            limit=MAX_POINTS,
        )
    )


def _text(element: Element | None) -> str:
    return "" if element is None else clean_name(element.text, "")

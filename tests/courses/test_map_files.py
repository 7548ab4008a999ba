import io
import re
import zipfile

import pytest

from tests.courses.reading import FILES, OAK, POND, checkpoints, read
from wage.courses.files import read_courses
from wage.courses.report import CourseFileError

IOF = (FILES / "course.xml").read_text()
KML = (FILES / "course.kml").read_text()
COURSE = [
    ("S1", "start", 51.5, -0.12),
    ("31", "control", 51.500539, -0.12),
    ("32", "control", 51.500539, -0.119136),
    ("F1", "finish", 51.5, -0.119136),
]


def with_course(name, *visits):
    listed = "".join(f"<CourseControl {one}</CourseControl>" for one in visits)
    return IOF.replace("</RaceCourseData>", f"<Course><Name>{name}</Name>{listed}</Course></RaceCourseData>")


def zipped(text):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("doc.kml", text)
    return file.getvalue()


@pytest.mark.parametrize(
    "content", [IOF, KML, zipped(KML), IOF.encode("utf-16")], ids=["iof", "kml", "kmz", "utf-16"]
)
def test_iof_xml_and_maprun_kml_give_the_same_line_course(content):
    assert [(one.name, one.role, one.lat, one.lng) for one in checkpoints(content)] == COURSE
    assert read(content).course.kind == "line"


def test_a_maprun_file_that_is_named_as_a_score_course_is_one():
    assert read(KML, "Park PXAS ScoreQ45.kml").course.kind == "score"


def test_points_without_both_s1_and_f1_are_all_controls():
    course = read(KML.replace("F1", "S2")).course
    assert (course.kind, {one.role for one in course.checkpoints}) == (None, {"control"})


@pytest.mark.parametrize(("opening", "tag", "closing"), [("", "wpt", ""), ("<rte>", "rtept", "</rte>")])
def test_gpx_waypoints_or_else_the_stops_of_a_route_are_checkpoints(opening, tag, closing):
    stops = "".join(
        f'<{tag} lat="{one.lat}" lon="{one.lng}"><name>{one.name}</name></{tag}>' for one in (OAK, POND)
    )
    assert checkpoints(f"<gpx>{opening}{stops}{closing}</gpx>") == [OAK, POND]


def test_a_point_that_cannot_be_read_is_named():
    reading = read(KML.replace("-0.120000,51.500539,0", "0,0,0"))
    assert [one.name for one in reading.course.checkpoints] == ["S1", "32", "F1"]
    assert "“31” is left out" in reading.problems[0].message


def test_each_course_of_an_iof_file_is_read_and_a_second_visit_is_worth_nothing():
    visits = [f"><Control>{code}</Control>" for code in (31, 32, 31, 99)]
    short, loop = read_courses(
        with_course("Loop", *visits, 'type="CrossingPoint"><Control>X</Control>').encode()
    )
    assert (short.course.name, loop.course.name, short.problems) == ("Short", "Loop", [])
    assert [(one.name, one.points) for one in loop.course.checkpoints] == [
        ("31", None),
        ("32", None),
        ("31", 0),
    ]
    assert [one.message for one in loop.problems] == [
        "Control “99” is left out: the course names it, but the file does not list it."
    ]


def test_an_iof_course_with_scores_is_a_score_course():
    text = with_course("Score", "><Control>31</Control><Score>30.0</Score>")
    course = read_courses(text.encode())[1].course
    assert (course.kind, course.checkpoints[0].points) == ("score", 30)


def test_iof_controls_with_no_course_make_a_score_course():
    text = re.sub("<Course>.*</Course>", "", IOF, flags=re.DOTALL).replace(
        "<Control><Id>S1", '<Control type="Start"><Id>S1'
    )
    course = read(text).course
    assert (course.name, course.kind) == ("Park sprint", "score")
    assert [one.role for one in course.checkpoints] == ["start", "control", "control", "control"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (re.sub("<Position [^>]*>", '<MapPosition x="1" y="2"/>', IOF), "Georeference the map"),
        ('<CourseData><IOFVersion version="2.0.3"/></CourseData>', "version 2"),
        ('<ResultList iofVersion="3.0"/>', "IOF ResultList"),
        ("<course-scribe-event/>", "Purple Pen"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><CourseData/>', "entities"),
        ('<gpx><trk><trkpt lat="51" lon="1"/></trk></gpx>', "no points"),
        ("<gpx>" + '<wpt lat="51" lon="1"/>' * 501 + "</gpx>", "limit of 500"),
        ("<svg/>", "Use a CSV, XLSX"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_with_no_usable_points_is_explained(content, cause):
    with pytest.raises(CourseFileError, match=cause):
        read(content)


def test_scores_of_0_on_a_line_course_do_not_make_its_controls_repeats():
    text = (FILES / "course.xml").read_text()
    scored = read(text.replace("</Control></CourseControl>", "</Control><Score>0</Score></CourseControl>"))
    assert scored.course == read(text).course

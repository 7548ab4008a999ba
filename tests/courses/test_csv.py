import pytest

from tests.courses.reading import FILES, OAK, POND, checkpoints, read
from wage.courses.model import Checkpoint
from wage.courses.report import CourseFileError

TRAIL = [
    Checkpoint(
        name="Old oak",
        lat=51.5,
        lng=-0.12,
        clue="Older than the gate",
        question="What year is on the plaque?",
        answers=["1887"],
        hint="Look low",
        points=10,
    ),
    Checkpoint(
        name="Weather vane",
        lat=51.5,
        lng=-0.119136,
        clue="Look up",
        question="Which bird is it?",
        answers=["Crow"],
        choices=["Owl", "Crow", "Swan"],
        points=20,
    ),
    Checkpoint(
        name="Café",
        lat=51.500539,
        lng=-0.119136,
        clue="Tea, cake, and a view",
        question="How tall is the door, in metres?",
        answers=["2.5"],
        tolerance=0.3,
        points=30,
    ),
]


@pytest.mark.parametrize("name", ["trail.csv", "trail-excel-de.csv"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_trail_is_the_same_however_it_was_saved(name, encoding):
    assert checkpoints((FILES / name).read_text("utf-8-sig").encode(encoding)) == TRAIL


def test_a_legacy_code_page_is_read_as_western_european_with_a_warning():
    reading = read((FILES / "trail.csv").read_text("utf-8").encode("cp1252"))
    assert reading.course.checkpoints == TRAIL
    assert [(one.severity, "CSV UTF-8" in one.message) for one in reading.problems] == [("warning", True)]


@pytest.mark.parametrize(
    "text",
    [
        "name\tlat\tlng\rOak\t51,5\t-0,12\rPond\t51,501\t\u22120,121",
        "sep=;\nname;lat;lng\nOak;51.5;-0.12\nPond;51.501;-0.121",
        'name, lat, lng\n"Oak", "51,5", "-0,12"\n \n,,\nPond, 51.501, -0.121' + "\n,," * 100_000,
        "Name,Class 5\nDate,today\n\nNo.,LONGITUDE,Latitude (deg),Checkpoint name\n"
        "1,-0.12,51.5,Oak\n2,-0.121,51.501,Pond",
        "Location,Latitude (°N),Longitude (°W)\nOak,51.5,0.12\nPond,51.501,0.121",
        "Name;Breite;Länge\nOak;51°30' N;0° 7,2' W\nName;Breite;Länge\nPond;51.501°N;W 0.121",
        'Place,Location\nOak,"51.5, -0.12"\nPond,"https://www.google.com/maps/@51.501,-0.121,17z"',
        "name\tmy pins\nOak\t51.5,-0.12\nPond\tgeo:51.501,-0.121",
        "name\tlat\tlng\nOak\t51.5, -0.12\t\nPond\t51.501\t-0.121",
        'WKT,name,description\n"POINT (-0.12 51.5)",Oak,\n"POINT (-0.121 51.501)",Pond,',
        "name,lat,lng,attempts,photo\nOak,51.5,-0.12,2,no\nPond,51.501,-0.121,2,FALSE\n,,,2,FALSE",
        "```csv\nname,lat,lng\n,°N,(degrees)\nOak,51.5,-0.12\nPond,51.501,-0.121\nTotal,103.001,-0.241\n```",
        "Oak\t51.5\t-0.12\nPond\t51.501\t-0.121",
        "Oak;51,5;-0,12\nPond;51,501;-0,121",
        "51.5,-0.12,Oak\n51.501,-0.121,Pond",
    ],
    ids=lambda text: text[:30],
)
def test_these_sheets_all_hold_the_oak_and_the_pond(text):
    assert checkpoints(text) == [OAK, POND]


def test_a_bare_list_of_coordinates_is_numbered():
    assert [(one.name, one.lat) for one in checkpoints("51.5, -0.12\n51.501, -0.121")] == [
        ("Checkpoint 1", 51.5),
        ("Checkpoint 2", 51.501),
    ]


def test_rows_pasted_without_headings_are_taken_in_the_order_of_the_template_with_a_warning():
    reading = read("Oak\t51.5\t-0.12\tBy the gate\tWhat is the code?\t0451")
    (oak,) = reading.course.checkpoints
    assert (oak.clue, oak.question, oak.answers) == ("By the gate", "What is the code?", ["0451"])
    assert "name, lat, lng, clue, question, answers" in reading.problems[0].message


@pytest.mark.parametrize(
    ("headings", "cells", "answers", "choices"),
    [
        ("Answer,Choice 1,Choice 2,Choice 3", "Crow,Owl,Crow,", ["Crow"], ["Owl", "Crow"]),
        ("A,B,C,Correct", "Owl,Crow,Swan,b", ["Crow"], ["Owl", "Crow", "Swan"]),
        ("answer,choices", "A,B|A", ["A"], ["B", "A"]),
        ("Answer 1,Answer 2,Correct answer", "Owl,Crow,Owl", ["Owl"], ["Owl", "Crow"]),
        ("Answer,Answer 2,Answer 3", "crow,rook | raven,", ["crow", "rook", "raven"], []),
        ("answer,choices", 'Owl,"Owl\nCrow"', ["Owl"], ["Owl", "Crow"]),
        ("answer", '="0451"', ["0451"], []),
    ],
)
def test_answers_and_choices_may_be_laid_out_in_several_ways(headings, cells, answers, choices):
    (one,) = checkpoints(f"name,lat,lng,question,{headings}\nOak,51.5,-0.12,Which?,{cells}")
    assert (one.answers, one.choices) == (answers, choices)


def test_a_photo_task_needs_no_answer_and_keeps_its_attempts():
    (one,) = checkpoints("name,lat,lng,task,photo,attempts\nOak,51.5,-0.12,Hug it,Yes,2")
    assert one.challenge() == {"prompt": "Hug it", "attempts": 2, "photo": True}


def test_a_control_that_is_listed_again_is_worth_nothing_unless_it_asks_something():
    found = checkpoints(
        "name,lat,lng,answer\n31,51.5,-0.12\n32,51.501,-0.12\n31,51.5,-0.12\n31,51.5,-0.12,oak"
    )
    assert [one.points for one in found] == [None, None, 0, None]


@pytest.mark.parametrize("points", ["1,500", "1.500", "1\u00a0500", "1500.0"])
def test_points_may_have_a_mark_between_their_thousands(points):
    assert checkpoints(f"name;lat;lng;points\nOak;51.5;-0.12;{points}")[0].points == 1500


def test_numbers_may_have_their_units():
    (one,) = checkpoints("name,lat,lng,points,Radius (ft),answer,tolerance\nOak,51.5,-0.12,10 pts,100,7,±2")
    assert (one.points, one.radius, one.tolerance) == (10, 30.48, 2)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Elm", "“Elm” has no position"),
        ("Elm,51.5,", "has no longitude"),
        ("Elm,0,0", "only 0, 0"),
        ("Elm,near the gate,-0.12", "“near the gate”, is not a number"),
        ("Elm,nan,-0.12", "not a number"),
        ("Elm,#REF!,-0.12", "shows the error #REF!"),
        ("Elm,51.500.539,-0.12", "lost its decimal point"),
        ("Elm,530000,180000", "grid reference"),
        ("Elm,151.2,-33.8", "swapped"),
        ("Elm,-0.12,51.5", "swapped"),
        ("Elm,51.5,0.12", "west is negative"),
        ("Elm,15.5,-0.12", "3,993 km from the other checkpoints"),
        ("Elm,51.5,-0.12,Why?", "a question but no answer"),
        ("Elm,51.5,-0.12,Which?,Crwo,Owl|Crow", "Did you mean “Crow”?"),
        ("Elm,51.5,-0.12,Which?,Owl,Owl/Crow", "Put a | between"),
        ("Elm,51.5,-0.12,How many?,lots,,2", "the answer is a number"),
        ("Elm,51.5,-0.12,,,,,ten", "under “points” is “ten”, which is not a number"),
        ("Elm,51.5,-0.12,,,,,2.5", "a whole number"),
        ("Elm,51.5,-0.12,,,,,1.000", "Write 1000 or 1."),
        ("Elm,51.5,-0.12,Red, or blue?,Red,,,10", "more cells than there are headings"),
        ("Elm,51,5,-0,12,,,,,", "more cells than there are headings"),
        ("Elm,51.5,-0.12," + "?" * 501, "limit of 500 characters"),
        ("E" * 61 + ",51.5,-0.12", "limit of 60 characters"),
        ('Elm,51.5,-0.12,"Why?\nAsh,51.5,-0.12', "quotation mark that is not closed"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_row_is_named_by_its_number_and_cause_beside_the_good_ones(row, cause):
    headings = "name,lat,lng,question,answer,choices,tolerance,points"
    reading = read(f'sep=,\n"A title\non two lines"\n\n{headings}\nOak,51.5,-0.12\nPond,51.501,-0.121\n{row}')
    assert reading.course.checkpoints == [OAK, POND]
    ((message, number, severity),) = reading.problems
    assert (number, severity) == (6, "error")
    assert cause in message


def test_a_checkpoint_that_is_only_far_is_kept_with_a_warning():
    reading = read("name,lat,lng\nOak,51.5,-0.12\nPond,51.501,-0.121\nHill,51.6,-0.12")
    assert len(reading.course.checkpoints) == 3
    assert [(one.row, one.severity) for one in reading.problems] == [(4, "warning")]


def test_a_comma_that_may_have_moved_a_value_into_an_empty_column_gets_a_warning():
    reading = read("name,lat,lng,clue,hint\nOak,51.5,-0.12,Tea,\nPond,51.501,-0.121,Tea, cake,\n,,,,\n")
    assert [(one.row, one.severity) for one in reading.problems] == [(3, "warning")]


def test_a_course_may_cross_the_180th_meridian():
    assert len(checkpoints("name,lat,lng\nA,-16.8,179.999\nB,-16.8,-179.999\nC,-16.801,179.998")) == 3


def test_the_columns_are_reported_and_a_misspelt_heading_gets_advice():
    reading = read("Title,lat,lng,Pionts,Teacher's notes\nOak,51.5,-0.12,5,Muddy")
    assert [field for _, field in reading.columns] == ["name", "lat", "lng", None, None]
    assert [one.message for one in reading.problems] == [
        "The column “Pionts” is not read. Did you mean “points”?"
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("hello", "No row of headings"),
        ("name,lat,lng\n", "no checkpoints below"),
        ("name,lat,question\nOak,51.5,Why?", "no column for longitude"),
        ("name,address,question\nOak,High Street,Why?", "no column for the positions"),
        ("name,lat,lng\n" + "Oak,51.5,-0.12\n" * 501, "limit of 500 checkpoints"),
        ("name,lat,lng\n" + "Oak,51.5,-0.12\n" * 5001, "limit of 5,000 rows"),
        ("name,lat,lng" + ",x" * 100, "limit of 100 columns"),
        ("x\n" * 1_100_000, "limit of 2 MiB"),
        ('name,lat,lng\n"' + "x" * 200_000, "row 2 is far too long"),
        ("<!DOCTYPE html><html>", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0", "not a course file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Excel file"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_file_with_no_course_is_refused_with_its_cause(content, cause):
    with pytest.raises(CourseFileError, match=cause):
        read(content)


def test_unlimited_attempts_are_any_number():
    (oak,) = checkpoints("name,lat,lng,question,answer,attempts\nOak,51.5,-0.12,Bark?,tree,Unlimited")
    assert (oak.answers, oak.attempts) == (["tree"], None)

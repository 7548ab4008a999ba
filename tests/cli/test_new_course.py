"""`wage new --course`"""

from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from tests.courses.reading import FILES, read
from tests.pictures.samples import color_at, ground_overlay, kmz, plain
from wage import Game, load_ruleset
from wage.cli import app

CLEAN = (0, "1 game checked: no errors, no warnings\n")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def wage(*arguments, stdin=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    return result.exit_code, result.output


def course_in(folder):
    return Game(load_ruleset(folder)).course().checkpoints


@pytest.mark.parametrize("game", ["quiz_trail", "scavenger_hunt"])
def test_a_spreadsheet_becomes_a_placed_game_that_checks_clean_and_starts(game):
    chosen = [] if game == "quiz_trail" else ["--from", game]
    code, output = wage("new", "park", "--course", FILES / "trail-excel-de.csv", *chosen)
    assert code == 0
    assert "Weather vane  51.500000, -0.119136  20 points; “Which bird is it?”" in output
    assert f"\nextends: {game}\nname: Park\n" in Path("park/game.yaml").read_text("utf-8")
    wanted = read((FILES / "trail.csv").read_bytes()).course.checkpoints
    assert [one.model_dump() for one in course_in("park")] == [
        one.model_dump() | {"radius": 20} for one in wanted
    ]
    assert wage("check", "park") == CLEAN
    assert wage("test", "park") == (0, "1 passed, 0 failed\n")


@pytest.mark.parametrize("file", ["course.xml", "course.kml"])
def test_an_orienteering_file_becomes_an_orienteering_game(file):
    assert wage("new", "sprint", "--course", FILES / file)[0] == 0
    assert "extends: orienteering" in Path("sprint/game.yaml").read_text("utf-8")
    assert [(one.name, one.role) for one in course_in("sprint")] == [
        ("S1", "start"),
        ("31", "control"),
        ("32", "control"),
        ("F1", "finish"),
    ]
    assert wage("check", "sprint") == CLEAN


def test_a_trail_of_25_is_short_and_its_text_and_printed_codes_are_kept():
    rows = [f"No: {n},51.5{n:02},0,{{a}} #{n}?,0451|no|1e3,5,yes,{'CARD1' * (n == 1)}" for n in range(1, 26)]
    stdin = "\n".join(["name,lat,lng,question,answers,points,qr,printed code", *rows])
    assert wage("new", "long", "--course", "-", stdin=stdin)[0] == 0
    assert len(Path("long/game.yaml").read_text("utf-8").splitlines()) < 170
    first, *others = course_in("long")
    assert (first.name, first.question, first.answers) == ("No: 1", "{a} #1?", ["0451", "no", "1e3"])
    assert first.code == "CARD1"
    another_session = Game(load_ruleset("long"), seed=99).course().checkpoints
    assert [one.code for one in another_session[1:]] == [one.code for one in others]
    assert wage("check", "long") == CLEAN


def test_a_file_with_several_courses_lists_them_until_one_is_chosen():
    score = "<CourseControl><Control>31</Control><Score>30</Score></CourseControl>"
    score = f"<Course><Name>Score</Name>{score}</Course>"
    Path("event.xml").write_text((FILES / "course.xml").read_text().replace("</Course>", f"</Course>{score}"))
    code, output = wage("new", "race", "--course", "event.xml")
    assert (code, Path("race").exists()) == (1, False)
    assert "2. Score: a score course of 1 checkpoint" in output
    for folder, choice in ("named", "score"), ("numbered", 2):
        assert wage("new", folder, "--course", "event.xml", "--course-name", choice)[0] == 0
        assert load_ruleset(folder).defaults["course"] == "score"


def test_a_bad_row_stops_it_unless_bad_rows_are_skipped():
    Path("t.csv").write_text("name,lat,lng\nOak,51.5,-0.12\nPond,,")
    code, output = wage("new", "park", "--course", "t.csv")
    assert (code, Path("park").exists()) == (1, False)
    assert "Row 3: “Pond” has no position." in output
    assert wage("new", "park", "--course", "t.csv", "--skip-bad-rows")[0] == 0
    assert [one.name for one in course_in("park")] == ["Oak"]
    assert wage("check", "park") == CLEAN


def test_a_kmzs_ground_overlay_becomes_the_games_map():
    oak = "<Placemark><name>Oak</name><Point><coordinates>-0.15,51.5</coordinates></Point></Placemark>"
    overlay = ground_overlay("a.jpg", 51.502, 51.498, -0.147, -0.153, rotation=3)
    assert wage("new", "park", "--course", "-", stdin=kmz(overlay + oak, {"a.jpg": plain("blue")}))[0] == 0
    drawn = load_ruleset("park").spec.map.overlay
    assert (drawn.north, drawn.rotation, color_at(Path("park/map.webp").read_bytes())) == (51.502, 3, "blue")


def test_a_picture_beside_the_sheet_is_copied_into_the_game():
    Path("in/photos").mkdir(parents=True)
    Image.new("RGB", (8, 8)).save("in/photos/oak.png")
    Path("in/t.csv").write_text(
        "name,lat,lng,picture\nOak,51.5,-0.12,photos/oak.png\nPond,51.501,-0.12,pond.png"
    )
    code, output = wage("new", "park", "--course", "in/t.csv")
    assert code == 0
    assert "“pond.png”, is left out" in output
    assert Path("park/photos/oak.png").read_bytes() == Path("in/photos/oak.png").read_bytes()
    assert [bool(one.picture) for one in course_in("park")] == [True, False]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--course", "none.csv"], "cannot read none.csv"),
        (["--course", "-"], "cannot use"),
        (["--course", FILES / "trail.csv", "--from", "tag"], "cannot take a course"),
        (["--course", FILES / "course.xml", "--course-name", "Long"], "no course “Long”"),
        (["--skip-bad-rows"], "need --course"),
    ],
)
def test_a_refusal_says_why_and_makes_nothing(arguments, message):
    code, output = wage("new", "park", *arguments)
    assert (code, list(Path().iterdir())) == (1, [])
    assert message in output

# ruff: noqa: RUF001 - look-alike characters are the subject
import pytest

from wage import parse_ruleset
from wage.ruleset import RulesetError
from wage.ruleset.schema.challenge import Challenge


@pytest.mark.parametrize(
    ("meant", "right", "wrong"),
    [
        (
            "St. John's",
            ["st johns", "ST JOHN’S!", "St-John`s", "stjohn´s", "\u200eSt John's\u00a0"],
            ["St John", ""],
        ),
        ("Grüne Mühle", ["gruene muhle", "GRUNE MUEHLE", "Gru\u0308ne Mu\u0308hle"], ["grine mühle"]),
        ("Muehle", ["Mühle"], ["Mahle"]),
        ("Straße", ["STRASSE", "strasse"], ["strase"]),
        ("Ærø", ["aero", "Aeroe"], ["ero"]),
        ("Łódź", ["lodz"], []),
        ("İzmir", ["izmir", "ızmır", "IZMIR"], []),
        ("Hà Nội", ["ha noi"], []),
        ("Αθήνας", ["ΑΘΗΝΑΣ", "αθηνασ"], ["athinas"]),
        ("ガラス", ["ｶﾞﾗｽ", "ガラス。", "カ\u3099ラス"], ["カラス"]),
        ("мой", ["МОЙ"], ["мои"]),
        ("कुल", [], ["कल"]),
        ("3.5", ["3,5", "3.50", "03.5", "٣٫٥", "３．５", "+3.5", "3.5."], ["35", "-3.5", "3 5", "3.05"]),
        ("0.5", [".5", ",5", "0,50"], ["5"]),
        ("-4", ["−4", "– 4", "-4.0"], ["4"]),
        ("1500", ["1,500", "1.500", "1 500", "1'500", "१५००", "1.500,0"], ["1.5", "15,00"]),
        ("1,234.5", ["1234,5", "1.234,50"], ["12345"]),
        ("0451", ["0451", "04 51", "٠٤٥١"], ["451"]),
        ("3.5 m", ["3,5m"], ["35 m"]),
        ("-4 °C", ["−4°c"], ["4 °C"]),
        ("1/2", ["½"], ["12"]),
        ("1914-1918", ["1914 – 1918", "1914 1918"], ["1914"]),
        ("C#", ["c#"], ["C"]),
        ("C++", ["c ++"], ["C"]),
        ("?", [" ? "], ["!", ""]),
        ("❤️", ["❤"], ["💙"]),
    ],
)
def test_an_answer_matches_as_people_type_it(meant, right, wrong):
    challenge = Challenge(answers=[meant])
    assert [typed for typed in (meant, *right, *wrong) if challenge.is_right(typed)] == [meant, *right]


def test_a_tolerance_includes_its_ends_and_allows_a_unit():
    challenge = Challenge(answers=["1.1"], tolerance=0.1)
    typed = ["1.2", "1,0", "1.15 m", "1.21", "-1.1", "tall", "1 or 2", "nan", "9" * 5000]
    assert [one for one in typed if challenge.is_right(one)] == ["1.2", "1,0", "1.15 m"]


def test_choices_that_differ_only_in_an_accent_are_told_apart():
    challenge = Challenge(answers=["résumé"], choices=["resume", "résumé"])
    assert [challenge.is_right(one) for one in challenge.choices] == [False, True]


@pytest.mark.parametrize(
    ("challenge", "message"),
    [
        (
            "{choices: [Owl, Crow], answers: [Crown]}",
            'the answer "Crown" is not one of the choices; did you mean "Crow"',
        ),
        ("{choices: [Owl, Owl], answers: [Owl]}", "two or more, all different"),
        ("{choices: [Owl], answers: [Owl]}", "two or more"),
        ("{answers: [tall], tolerance: 1}", 'the answer is a number, not "tall"'),
        ("{qr: true, attempts: 2}", "attempts needs answers"),
        ("{prompt: Why?, clue: Here}", "needs answers, or qr: true"),
    ],
)
def test_a_question_that_cannot_work_is_refused(challenge, message):
    with pytest.raises(RulesetError, match=message):
        parse_ruleset(f"name: Q\nversion: 1\nmap:\n  zones:\n  - id: a\n    challenge: {challenge}")

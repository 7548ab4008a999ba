import csv
import io

import pytest
from openpyxl import load_workbook

from tests.courses.reading import checkpoints, read, saved, workbook
from tests.courses.test_writing_sheets import AWKWARD
from wage.courses.files import read_courses
from wage.courses.model import Checkpoint
from wage.courses.sheets.columns import FIELDS
from wage.courses.sheets.coordinates import position_in
from wage.courses.sheets.writing import as_sheet, example_course
from wage.ruleset.schema.challenge import Challenge

LANGUAGES = ["de", "nl", "fr", "es"]
OAK = Checkpoint(
    name="Oak",
    lat=51.5,
    lng=4.25,
    clue="Tall",
    question="How old?",
    answers=["90"],
    tolerance=5,
    hint="Count",
    points=10,
    radius=25,
    qr=True,
    role="finish",
)


def fields(headings):
    """What each of these headings is read as, beside a position."""
    reading = read(f"lat;lng;{headings}\n51.5;4.25")
    return [column.field for column in reading.columns[2:]]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        (
            "Station;Breitengrad;Längengrad;Rätsel;Frage;Lösung;Abweichung;Tipp;Punktzahl;Umkreis;Versuche",
            "10 Punkte;25 Meter;beliebig;Ja;nein;Ziel",
        ),
        (
            "POSTEN;GEOGR. BREITE;LAENGE [°];Raetsel;Aufgabe;Antwort(en);Toleranz;Hinweis;"
            "Pkt.;Radius in m;Versuche",
            "10 P.;25 m;keine;WAHR;FALSCH;Ende",
        ),
        (
            "Naam;Breedtegraad;Lengtegraad;Aanwijzing;Vraag;Juiste antwoord;Marge;Hint;"
            "Punten;Straal (m);Pogingen",
            "10 punten;25;onbeperkt;J;nee;einde",
        ),
        (
            "Balise;Latitude;Longitude;Enigme;Question;Bonne(s) réponse(s);Marge d\u2019erreur;Indice;Barème;"
            "Rayon en kilomètres;Nombre d'essais",
            "10 pts;0,025;illimité;O;N;Arrivée",
        ),
        (
            "Nombre;Latitud (grados);Longitud;Acertijo;Pregunta;Solucion;Margen;Pista;"
            "Puntuación;Radio;Intentos",
            "10 puntos;25 metros;sin límite;Sí;No;Meta",
        ),
    ],
)
def test_a_teachers_sheet_is_read_in_each_language(headings, cells):
    sheet = f"{headings};QR;Foto;role\nOak;51,5;4,25;Tall;How old?;90;5;Count;{cells}"
    assert checkpoints(sheet) == [OAK]


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        ("Nombre;Nom;Réponse", [None, "name", "answers"]),
        ("Índice;Nombre;Pregunta", [None, "name", "question"]),
        ("name;Indice", ["name", "clue"]),
        ("name;Radio;Est.;NB", ["name", None, None, None]),
        ("Nombre;Radio", ["name", "radius"]),
        ("Hinweis;Tipp", ["clue", "hint"]),
        ("Hinweis;Wegbeschreibung", ["hint", "clue"]),
        ("Punt;Punten", ["name", "points"]),
        ("Réponse A;Réponse B;Bonne réponse", ["choices", "choices", "answers"]),
    ],
)
def test_the_other_headings_decide_a_word_with_two_meanings(headings, expected):
    assert fields(headings) == expected


def test_an_o_is_yes_only_in_french():
    (problem,) = read("name,lat,lng,qr\nOak,51.5,4.25,o").problems
    assert problem.message.endswith("Write yes or no.")


def test_a_misspelt_heading_gets_a_suggestion_in_its_language():
    (problem,) = read("Naam;Breedte;Lengte;Pogigen\nEik;52,1;5,1;3").problems
    assert problem.message.endswith("Did you mean “Pogingen”?")


@pytest.mark.parametrize("error", ["#WAARDE!", "#VALEUR!", "#¡VALOR!", "#¿NOMBRE?", "#N/B", "#ZAHL!"])
def test_a_formulas_error_is_not_taken_for_an_answer(error):
    (problem,) = read(f"name;lat;lng;answer\nOak;51.5;4.25;{error}").problems
    assert "Mend its formula" in problem.message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("52,5° Nord, 13,4° Ost", (52.5, 13.4)),
        ("Breite: 52,5 Länge: 13,4", (52.5, 13.4)),
        ("52°30' NB 4°15' OL", (52.5, 4.25)),
        ("12,5 Z, 68,25 WL", (-12.5, -68.25)),
        ("48,5° nord 4,25° ouest", (48.5, -4.25)),
        ("34,5 Sur; 58,25 Oeste", (-34.5, -58.25)),
    ],
)
def test_points_of_the_compass_may_be_words(text, expected):
    assert position_in(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("sheet", "host_language", "lng", "doubt"),
    [
        ("Name;Koordinaten\nA;48,5° N, 4,25° O", "fr", 4.25, None),
        ("Naam;Breedte;Lengte\nA;N 48,5;O 4,25", "es", 4.25, None),
        ("Nom;Coordonnées\nA;48°30'N 4°15'O", "de", -4.25, None),
        ("Nombre;Latitud;Longitud\nA;48,5 N;4,25 o", "en", -4.25, None),
        ("Nombre;Latitud;Longitud (O)\nA;48,5;4,25", "en", -4.25, None),
        ("Nom;Latitude;Longitude ouest\nA;48,5;4,25", "en", -4.25, None),
        ("Name;Breite;Länge (O)\nA;48,5;4,25", "en", 4.25, None),
        ("name;lat;lng\nA;48,5 N;4,25 O", "en", 4.25, "east"),
        ("name;lat;lng\nA;48,5 N;4,25 O", "fr", -4.25, "west"),
        ("name;lat;lng (O)\nA;48,5;4,25", "es", -4.25, "west"),
        ("name;lat;lng\nA;48,5 N 4,25 O;", "de", 4.25, "east"),
        ("name;lat;lng;Foto\nA;48,5 N;4,25 O", "es", -4.25, "west"),
        ("A;48,5° N;4,25° O", "nl", 4.25, "east"),
        ("name;lat;lng\nA;48,5 N;0,001 O\nB;48,5 N;0,001 E", "de", -0.001, "west"),
        ("Name;Breite;Länge\nA;48,5 N;0,001 O\nB;48,5 N;0,001 E", "de", 0.001, "east"),
    ],
)
def test_an_o_follows_the_headings_and_any_guess_is_reported(sheet, host_language, lng, doubt):
    (reading,) = read_courses(sheet.encode(), language=host_language)
    assert reading.course.checkpoints[0].lng == lng
    warned = [problem.message.partition(".")[0] for problem in reading.problems]
    assert warned == ([f"O was read as {doubt}"] if doubt else [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sheet_that_is_written_in_a_language_reads_back_the_same(language):
    for course in example_course(language), AWKWARD:
        for format in "csv", "xlsx":
            assert checkpoints(as_sheet(course, format, language)) == course.checkpoints


def test_the_template_has_the_hosts_headings():
    headings = next(csv.reader(io.StringIO(as_sheet(example_course("de"), "csv", "de").decode("utf-8-sig"))))
    assert headings[:3] == ["Name", "Breitengrad", "Längengrad"]
    sheet = load_workbook(io.BytesIO(as_sheet(example_course("fr"), "xlsx", "fr"))).active
    assert sheet.cell(5, FIELDS.index("photo") + 1).value == "oui"


@pytest.mark.parametrize(
    ("headings", "true", "false", "half"),
    [
        ("lat;lng;question;answer;A;B", "TRUE", "FALSE", "0.5"),
        ("Breite;Länge;Frage;Lösung;A;B", "WAHR", "FALSCH", "0,5"),
        ("Breedte;Lengte;Vraag;Antwoord;A;B", "WAAR", "ONWAAR", "0,5"),
        ("Latitude;Longitude;Question;Réponse;A;B", "VRAI", "FAUX", "0,5"),
        ("Latitud;Longitud;Pregunta;Respuesta;A;B", "VERDADERO", "FALSO", "0,5"),
    ],
)
def test_a_workbooks_booleans_and_decimals_are_read_as_its_language_shows_them(headings, true, false, half):
    rows = [[True], [False, True, False], [0.5, 2, 0.5], ["TRUE"]]
    book = workbook(
        headings.split(";"), *([51.5 + at / 1000, 4.25, "?", *row] for at, row in enumerate(rows))
    )
    assert [(one.answers, one.choices) for one in checkpoints(saved(book))] == [
        ([true], []),
        ([false], [true, false]),
        ([half], ["2", half]),
        (["TRUE"], []),
    ]


@pytest.mark.parametrize("letter", ["B", "b)", "(b)", "B."])
def test_a_choices_letter_may_have_a_bracket_or_a_full_stop(letter):
    sheet = f"Latitud;Longitud;Opciones;Respuesta\n40,4;-3,7;Goya|Miró;{letter}"
    assert checkpoints(sheet)[0].answers == ["Miró"]


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [("8.848", 100, "8800", "5"), ("8,848", 100, "8.900", "5"), ("42,195", 2, "42", "5")],
)
def test_a_thousands_mark_does_not_make_a_small_guess_right(answer, tolerance, right, wrong):
    (one,) = checkpoints(f"Breite;Länge;Antwort;Toleranz\n51,5;4,25;{answer};{tolerance}")
    challenge = Challenge.model_validate(one.challenge())
    assert (challenge.is_right(right), challenge.is_right(wrong)) == (True, False)

import pytest

from wage.server.common.pasted_names import MAX_NAMES, read_names

CLASS = [("Ada Lee", "Foxes"), ("Zoë Kim", "Owls"), ("Cy Orr", "Foxes")]
SURNAMES = "Ada\tLee\nBen\tKim\nCy\tOrr\nDi\tFox\nEd\tLee\nFlo\tNg\n"


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lee\tFoxes\nZoë Kim\tOwls\nCy Orr\tFoxes",
        "\ufeffAda  Lee \tFoxes\t\r\n\t\t\r\nZoe\u0308\u00a0Kim\tOwls\r\nCy Orr\tfoxes\r\n",
        "Ada Lee, Foxes\rZoë Kim, Owls\rCy Orr, Foxes",
        '"Ada\nLee";Foxes\nZoë Kim;"Owls"\nCy Orr;Foxes',
        "1.\tAda\tLee\tFoxes\n2.\tZoë\tKim\tOwls\n3.\tCy\tOrr\tFoxes",
        "Class 7b; autumn\n\nName,Team\nAda Lee,Foxes\nZoë Kim,Owls\nCy Orr,Foxes",
        "Group\tSurname\tBorn\tFirst name\nFoxes\tLee\t2014\tAda\nOwls\tKim\t2014\tZoë\nFoxes\tOrr\t2015\tCy",
        "Name;Vorname;Gruppe\nLee;Ada;Foxes\nKim;Zoë;Owls\nOrr;Cy;Foxes",
        "Nr.;Name, Vorname;Klasse;Sippe\n1;Ada Lee;7b;Foxes\n2;Zoë Kim;7b;Owls\n3;Cy Orr;7b;Foxes",
        "Groep;Achternaam;Roepnaam;Ploeg\n7;Lee;Ada;Foxes\n7;Kim;Zoë;Owls\n7;Orr;Cy;Foxes",
        "Nombre;NOM;PRENOM;Equipe\n1;Lee;Ada;Foxes\n1;Kim;Zoë;Owls\n1;Orr;Cy;Foxes",
        "Apellidos;Nombre(s);Patrulla\nLee;Ada;Foxes\nKim;Zoë;Owls\nOrr;Cy;Foxes",
        "Schüler*in\tMannschaft\nAda Lee\tFoxes\nZoë Kim\tOwls\nCy Orr\tFoxes",
        "\tStudent name\tTeam name\n\tAda Lee\tFoxes\n\tZoë Kim\tOwls\n\tCy Orr\tFoxes",
        "Name, Team\nAda Lee, Foxes\nZoë Kim\tOwls\nCy Orr\tFoxes",
        "```csv\nName,Team\nAda Lee,Foxes\nZoë Kim,Owls\nCy Orr,Foxes\n```\n",
        "```\nAda Lee\tFoxes\nZoë Kim\tOwls\nCy Orr\tFoxes\n```",
        "Ada Lee, Foxes\nZoë Kim,\tOwls\nCy Orr, Foxes",
        "Name, Team\nAda\tLee, Foxes\nZoë Kim, Owls\t\nCy Orr\t, Foxes",
    ],
)
def test_a_list_reads_the_same_however_it_was_copied(text):
    found = read_names(text, 32)
    assert (found.names, found.problems) == (CLASS, [])


def test_a_last_column_that_seldom_repeats_is_a_surname_unless_the_host_says_otherwise():
    guessed = read_names(SURNAMES, 32)
    assert guessed.is_guess
    assert guessed.names[0] == ("Ada Lee", None)
    assert read_names(SURNAMES, 32, last_is_team=True).names[0] == ("Ada", "Lee")


def test_a_comma_in_a_cell_from_a_spreadsheet_is_part_of_the_name():
    assert read_names("Lee, Ada\t1\nKim, Zoë\t\n", 32).names == [("Lee, Ada", "Team 1"), ("Kim, Zoë", None)]
    assert read_names("Name, Team\nBen, 2\nLee, Ada\t1\n", 32).names[1] == ("Lee, Ada", "Team 1")
    assert read_names("Name\nLee, Ada\n", 32).names == [("Lee, Ada", None)]


def test_a_bad_row_is_named_by_its_number_and_cause():
    found = read_names(f"Name\tTeam\nAda\tA\n\nADA\tB\n\tB\n{'x' * 33}\tB\nBen\tB", 32)
    assert found.names == [("Ada", "A"), ("Ben", "B")]
    assert found.problems == [
        (4, "ADA is on row 2 too. Add an initial to tell them apart."),
        (5, "It has a team but no name."),
        (6, f"“{'x' * 33}” has more than 32 characters."),
    ]


def test_a_list_past_the_limit_says_so():
    found = read_names("\n".join(f"Child {n}" for n in range(2 * MAX_NAMES)), 32)
    assert found.problems == [(MAX_NAMES + 1, f"A list takes at most {MAX_NAMES} names.")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Achternaam;Tussenvoegsel;Voornaam\nBerg;van den;Els", "Els van den Berg"),
        ("Primer apellido;Segundo apellido;Nombre\nGil;Sanz;Ana", "Ana Gil Sanz"),
        ("Name, Vorname\nLee, Ada", "Ada Lee"),
        ("Élève\nLee, Ada", "Lee, Ada"),
    ],
)
def test_the_parts_of_a_name_are_put_in_their_spoken_order(text, name):
    assert read_names(text, 32).names == [(name, None)]

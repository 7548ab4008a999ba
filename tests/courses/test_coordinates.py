import pytest

from tests.courses.reading import read
from wage.courses.sheets.coordinates import position_in


@pytest.mark.parametrize(
    "text",
    [
        " (51.5095; \u22120.161) ",
        "+51.5095 -0.161",
        "51,5095 -0,161",
        "51,5095, -0,161",
        "51,5095,-0,161",
        "\u200e51,5095° N, 0,161° W",
        "0.161W 51.5095N",
        "Lat: 51.5095, Lon: -0.161",
        "51°30'34.2\"N 0°09'39.6\"W",
        "51° 30\u2032 34.2\u2033 N, 0° 9\u2032 39.6\u2033 W",
        "51°30'34.2\" -0°09'39.6\"",
        "51 30 34.2 N 0 9 39.6 W",
        "N 51° 30.570 W 000° 09.660",
        "geo:51.5095,-0.161,25;u=30?z=17",
        "geo:0,0?q=51.5095,-0.161(The big oak)",
        "https://www.google.co.uk/maps/place/Hyde+Park/@51.4,-0.3,12z/data=!4m6!8m2!3d51.5095!4d-0.161!16z",
        "https://www.google.com/maps/place/51%C2%B030'34.2%22N+0%C2%B009'39.6%22W/@51.4,-0.3,12z",
        "https://www.google.com/maps/search/?api=1&query=51.5095%2C-0.161",
        "maps.google.com/?q=loc:51.5095,-0.161",
        "Meet here https://maps.apple.com/?ll=51.5095,-0.161&q=Dropped%20Pin",
        "https://www.openstreetmap.org/#map=17/51.5095/-0.161&layers=C",
        "https://www.openstreetmap.org/?mlat=51.5095&mlon=-0.161#map=12/51.4/-0.3",
    ],
)
def test_these_are_all_one_point_in_hyde_park(text):
    assert position_in(text) == pytest.approx((51.5095, -0.161))


@pytest.mark.parametrize(
    "text",
    ["the big oak", "51.5095", "51,5095", "51 30 0", "3, 4", "51°61'N 0°9'W", "51.5N 0.16S", "https://["],
)
def test_these_are_not_positions(text):
    assert position_in(text) is None


def test_a_short_link_is_explained_and_not_fetched():
    (problem,) = read("name,link\nOak,https://maps.app.goo.gl/AbCdEf").problems
    assert "Open the link" in problem.message

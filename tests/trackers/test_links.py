from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from tests.trackers.tracked_player import owntracks_settings
from wage.trackers.broker import Broker
from wage.trackers.links import app_links

TOKEN = "Zm9v-YmFy_YmF6cXV4MTIz"
URL = f"https://games.example.org/track/{TOKEN}"


def test_owntracks_is_set_to_post_often_whether_or_not_the_phone_moves():
    settings = owntracks_settings(app_links(TOKEN, URL)["owntracks"]["link"])
    expected = {"_type": "configuration", "mode": 3, "url": URL, "monitoring": 2, "adapt": 0}
    assert settings.items() >= expected.items()
    assert max(settings["moveModeLocatorInterval"], settings["locatorInterval"]) <= 5
    assert settings["locatorDisplacement"] <= 2


def test_traccar_is_set_to_go_on_posting_when_the_phone_is_still():
    link = urlsplit(app_links(TOKEN, URL)["traccar"]["link"])
    assert link.scheme == "org.traccar.client"
    expected = {"url": [URL], "distance": ["0"], "interval": ["2"], "stop_detection": ["false"]}
    assert parse_qs(link.query).items() >= expected.items()


def test_mqtt_is_offered_only_with_a_broker_for_phones():
    assert "owntracksMqtt" not in app_links(TOKEN, URL)


@pytest.mark.parametrize(
    ("account", "username", "password"), [("", TOKEN, "unused"), ("phones:shared@", "phones", "shared")]
)
def test_over_mqtt_a_phone_signs_in_with_its_token_or_the_shared_account(account, username, password):
    broker = Broker.from_url(f"mqtts://{account}mqtt.example.org")
    settings, other = (
        owntracks_settings(app_links(token, URL, broker)["owntracksMqtt"]["link"])
        for token in (TOKEN, "other")
    )
    expected = {
        "mode": 0,
        "host": "mqtt.example.org",
        "port": 8883,
        "tls": True,
        "sub": False,
        "pubRetain": False,
    }
    assert settings.items() >= expected.items()
    assert (settings["username"], settings["password"]) == (username, password)
    assert settings["pubTopicBase"] == f"owntracks/{TOKEN}/phone"
    assert settings["clientId"] != other["clientId"]


def test_a_qr_code_scales_and_is_on_white_in_any_theme():
    kind, _, svg = app_links(TOKEN, URL)["owntracks"]["qr"].partition(",")
    assert kind.startswith("data:image/svg+xml")
    assert "viewBox=" in unquote(svg)
    assert "fill='#fff'" in unquote(svg)

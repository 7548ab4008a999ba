from types import SimpleNamespace

from wage.i18n.catalogs import translations
from wage.server.protocol.sender import Sender
from wage.server.settings import Settings


def test_a_socket_loads_its_catalog_before_any_view_is_made_under_the_watchdog():
    translations.cache_clear()
    socket, settings = SimpleNamespace(subprotocol=None), Settings(host_key="k" * 20)
    Sender(socket, settings)
    assert translations.cache_info().currsize == 0
    Sender(socket, settings, "de")
    assert translations.cache_info().currsize == 1

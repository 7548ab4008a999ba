import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.accessibility import AXE, serious_faults
from tests.browser.console import Console
from tests.browser.devices import LAPTOP, PATIENCE_MS, PHONE, Devices, find_chromium, launch
from tests.browser.park import MIDDLE
from tests.browser.phone import Phone
from tests.browser.server import serving
from wage.bundled import CLIENTS

expect.set_options(timeout=PATIENCE_MS)


def _missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


# Playwright keeps an event loop running while it is open, so it must close before any asyncio test begins.
@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        _missing("Browser tests need Chromium or Chrome on the PATH.")
    if not (CLIENTS / "phone" / "index.html").exists():
        _missing("Browser tests need the built apps. `make test` builds them.")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """A test's sessions end with it. They would go on ticking, and lengthen every later home page."""
    yield shared_server
    shared_server.delete_all()
    shared_server.erase_hosts()


@pytest.fixture
def devices(browser, request):
    # Drawing animations without a GPU takes about a third of a test's CPU time.
    devices = Devices(browser, animated=request.node.get_closest_marker("animated") is not None)
    yield devices
    devices.close()
    assert devices.faults == []


@pytest.fixture
def new_phone(devices):
    return lambda at=MIDDLE, tiles=True, **traits: Phone(devices.open(PHONE | traits, at, tiles), at)


@pytest.fixture
def new_console(devices, server):
    def open_console(link=server.console_link, at=None, kind=LAPTOP):
        page = devices.open(kind, at)
        page.goto(link)
        return Console(page)

    return open_console


@pytest.fixture
def tag(server):
    """A lobby for Tag, placed in the middle of the park."""
    return server.create(ruleset="tag", placement=MIDDLE.position)


@pytest.fixture
def touch(server):
    """A lobby for a tag with close calls."""
    return server.create(source=Path(__file__).with_name("touch.yaml").read_text(), placement=MIDDLE.position)


@pytest.fixture
def audit():
    """`audit(page)` fails if axe finds anything serious on the present screen, in either theme."""
    if not AXE.exists():
        _missing("Accessibility checks need axe-core. `make test` installs it.")

    def check(page):
        faults = serious_faults(page)
        assert not faults, "\n".join(faults)

    return check


@pytest.fixture
def market(server):
    """A lobby for a game of two teams that asks for targets, params, answers and codes."""
    return server.create(
        source=Path(__file__).with_name("market.yaml").read_text(), placement=MIDDLE.position
    )

import gc
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tests import preloaded
from wage.cli.serving.process import tune_garbage_collector
from wage.server.http import export_runner

# The same examples on every run and every machine, however busy it is.
settings.register_profile(
    "wage",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("wage")

# A test gets a marker when it uses one of these fixtures, or its own body names one of these classes or
# functions. `long` is applied by hand. The files run in this order, which puts the slowest first.
MARKED_BY = {
    "package_index": {"package_index"},
    "browser": {"browser"},
    "other_server": {"redis", "RedisServer", "mosquitto", "Mosquitto", "caddy"},
    "long": set(),
}


@pytest.hookimpl(tryfirst=True)  # before `-m` selects by marker
def pytest_collection_modifyitems(items):
    ranks = {}
    for item in items:
        used = {*item.fixturenames, *item.function.__code__.co_names}
        for rank, (marker, names) in enumerate(MARKED_BY.items()):
            if used & names:
                item.add_marker(marker)
            if item.get_closest_marker(marker):
                ranks[item.path] = min(rank, ranks.get(item.path, rank))
    # With the short files last, no process is left to finish a long one alone.
    items.sort(key=lambda item: ranks.get(item.path, len(MARKED_BY)))


def pytest_collection_finish():
    # As in `wage serve`. Otherwise each full garbage collection goes through every module and test.
    gc.collect()
    tune_garbage_collector()


@pytest.fixture(autouse=True)
def _preloaded_export_workers(monkeypatch):
    """The servers of tests/upgrade still start theirs afresh."""

    def start(command, **options):
        return subprocess.Popen([preloaded.python(), *command[1:]], **options)

    monkeypatch.setattr(export_runner, "Popen", start)

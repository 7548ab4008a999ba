"""Keeps a developer's own `WAGE_*` settings from the servers that tests start."""

import os


def without_settings():
    return {name: value for name, value in os.environ.items() if not name.startswith("WAGE_")}


def isolate(monkeypatch, folder):
    """Clear this process's settings, and give it a free port and a data folder under `folder`."""
    for name in os.environ.keys() - without_settings().keys():
        monkeypatch.delenv(name)
    monkeypatch.setenv("WAGE_DATA_DIR", str(folder / "data"))
    monkeypatch.setenv("WAGE_PORT", "0")

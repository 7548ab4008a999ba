"""WAGE as its users get it: installed into an empty environment, and run away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import threading
import zipfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest

ROOT = Path(__file__).resolve().parents[2]
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
# Nothing may lead back to the checkout. NODE_ENV=production is what makes npm leave out Vite.
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "WAGE_"))},
    "NODE_ENV": "production",
}


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def require(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="module", autouse=True)
def package_index(tmp_path_factory):
    require(shutil.which("npm"), "Node and npm")
    probe = (*PIP, "download", "--no-deps", "--retries=1", "--timeout=10", "segno")
    reply = subprocess.run(probe, cwd=tmp_path_factory.mktemp("probe"), capture_output=True)
    require(reply.returncode == 0, "a connection to the package index")


def sdist_of(source, folder):
    run(sys.executable, "-m", "hatchling", "build", "--target=sdist", f"--directory={folder}", cwd=source)
    return next(folder.glob("*.tar.gz"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built as pip builds one, from an sdist of the files that git tracks.

    So this one slow build shows that a clone and an sdist each have all that an install needs.
    """
    source, folder = ROOT, tmp_path_factory.mktemp("wheel")
    if shutil.which("git") and (ROOT / ".git").exists():
        source = tmp_path_factory.mktemp("clone")
        for name in subprocess.check_output(("git", "ls-files", "-z"), cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (source / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, source / name)
    run(*PIP, "wheel", "--no-deps", sdist_of(source, folder), cwd=folder)
    return next(folder.glob("*.whl"))


@contextmanager
def serving(wage, folder):
    """Runs `wage serve` with no Node in reach, and gives the console's link."""
    with subprocess.Popen(
        (wage, "serve", "--port", "0", "--data-dir", folder / "data"),
        cwd=folder,
        env={**ENVIRONMENT, "PATH": str(wage.parent)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        # Ends the reading below if the link never comes.
        watchdog = threading.Timer(60, server.kill)
        watchdog.start()
        try:
            printed = ""
            while not (link := re.search(r"http://127\.0\.0\.1:\d+/gm#key=\S+", printed)):
                line = server.stdout.readline()
                assert line, f"wage serve printed no link:\n{printed}"
                printed += line
            yield link[0]
        finally:
            watchdog.cancel()
            server.kill()


def assert_serves_both_apps_and_tag(link):
    with httpx.Client(trust_env=False, timeout=30) as client:

        def get(base, path):
            return client.get(urljoin(base, path)).raise_for_status()

        phone, console = get(link, "/"), get(link, "/gm")
        assert phone.text != console.text
        for page in (phone, console):
            paths = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', page.text)
            types = " ".join(get(str(page.url), path).headers["content-type"] for path in paths)
            assert "javascript" in types
            assert "text/css" in types
            assert "text/html" not in types
        languages = {game["id"]: game["languages"] for game in get(link, "/api/rulesets").json()}
        assert "park_railways" in languages
        assert "de" in languages["tag"]


def test_an_installed_wheel_serves_both_apps_and_tag(wheel, tmp_path):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*PIP, "--python", venv, "install", "--no-compile", wheel)
    with serving(venv / "bin" / "wage", tmp_path) as link:
        assert_serves_both_apps_and_tag(link)


def test_the_wheel_holds_the_package_and_no_tests_or_client_sources(wheel):
    with zipfile.ZipFile(wheel) as archive:
        paths = [Path(name) for name in archive.namelist()]
    assert {path.parts[0] for path in paths if not path.parts[0].endswith(".dist-info")} == {"wage"}
    assert {"py.typed", "LICENSE"} <= {path.name for path in paths}
    assert [path for path in paths if {"tests", "node_modules", "__pycache__"} & set(path.parts)] == []
    assert [path for path in paths if path.suffix in {".ts", ".tsx"}] == []


def test_the_sdist_holds_nothing_built_or_installed(tmp_path):
    with tarfile.open(sdist_of(ROOT, tmp_path)) as archive:
        parts = {part for name in archive.getnames() for part in Path(name).parts}
    assert "package-lock.json" in parts
    assert parts & {"node_modules", "dist", ".venv", "__pycache__"} == set()

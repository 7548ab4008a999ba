"""Every link in the Markdown pages resolves, and every repository path that they name in backticks exists."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import PAGES, ROOT, read

FOLDERS = ("benchmarks", "clients", "deploy", "docs", "examples", "rulesets", "tests", "wage")
OTHER_PAGES = [
    ROOT / "CHANGELOG.md",
    ROOT / "clients" / "README.md",
    *sorted(
        page
        for folder in ("benchmarks", "deploy", "examples", "rulesets")
        for page in (ROOT / folder).rglob("README.md")
        if "node_modules" not in page.parts
    ),
]
REPOSITORY_PATH = re.compile(rf"(?:{'|'.join(FOLDERS)})/[\w./*-]+")
# These look like repository paths, but are made by a build, or are in a data folder or a reader's own game.
NOT_IN_THE_REPOSITORY = {
    "rulesets/pictures/NAME",
    "clients/dist",
    "clients/node_modules",
    "wage/_bundled/",
    "rulesets/ID.yaml",
    "tests/*.yaml",
}

each_page = pytest.mark.parametrize(
    "page", [*PAGES, *OTHER_PAGES], ids=lambda page: str(page.relative_to(ROOT))
)


def resolves(page, link):
    parts = urlsplit(link)
    if parts.scheme:
        return True
    target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
    if not target.exists() or not target.is_relative_to(ROOT):
        return False
    return not parts.fragment or target.suffix != ".md" or unquote(parts.fragment) in read(target).anchors


def missing_paths(code_spans):
    paths = {word for span in code_spans for word in span.split() if REPOSITORY_PATH.fullmatch(word)}
    return sorted(path for path in paths - NOT_IN_THE_REPOSITORY if not any(ROOT.glob(path.rstrip("/"))))


@each_page
def test_relative_links_and_anchors_resolve(page):
    assert [link for link in read(page).links if not resolves(page, link)] == []


@each_page
def test_repository_paths_in_backticks_exist(page):
    assert missing_paths(read(page).code_spans) == []


def test_the_readme_links_to_every_page():
    linked = {ROOT / urlsplit(link).path for link in read(ROOT / "README.md").links}
    assert [page for page in PAGES if page not in linked] == [ROOT / "README.md"]


@pytest.mark.parametrize(
    "link", ["nowhere.md", "#nowhere", "layers.md#nowhere", "../hosting/gps.md#nowhere", "../../../"]
)
def test_a_dead_link_is_noticed(link):
    assert not resolves(ROOT / "docs" / "authoring" / "language.md", link)


def test_a_missing_path_is_noticed():
    spans = ["wage/nowhere.py", "python benchmarks/nowhere.py --fast", "wage/engine/", "docs/*/tutorial.md"]
    assert missing_paths(spans) == ["benchmarks/nowhere.py", "wage/nowhere.py"]

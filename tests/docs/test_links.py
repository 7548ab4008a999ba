from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import PAGES, ROOT, read

GAME_PAGES = sorted((ROOT / "rulesets").rglob("README.md"))


def leads_somewhere(page, link):
    parts = urlsplit(link)
    if parts.scheme:
        return True
    target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
    if not target.exists() or not target.is_relative_to(ROOT):
        return False
    return not parts.fragment or target.suffix != ".md" or unquote(parts.fragment) in read(target).anchors


@pytest.mark.parametrize("page", [*PAGES, *GAME_PAGES], ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_and_anchors_resolve(page):
    assert [link for link in read(page).links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("link", ["nowhere.md", "#nowhere", "layers.md#nowhere", "../../../"])
def test_a_dead_link_is_noticed(link):
    assert not leads_somewhere(ROOT / "docs" / "authoring" / "language.md", link)

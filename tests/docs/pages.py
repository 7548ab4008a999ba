"""Parses the docs' pages into their examples, headings, links and inline code."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COOKBOOK = ROOT / "docs" / "authoring" / "cookbook.md"
TUTORIAL = ROOT / "docs" / "authoring" / "tutorial.md"


@dataclass(frozen=True)
class Example:
    """A block of code. Words after its language, such as `append=game.yaml`, are its `notes`."""

    page: Path
    line: int
    anchor: str
    language: str
    notes: dict
    text: str

    def __str__(self):
        return f"{self.page.name}:{self.line}"


@dataclass(frozen=True)
class Page:
    examples: list
    anchors: set
    links: list
    code_spans: list


@cache
def read(path):
    page, anchor, repeats = Page([], set(), [], []), "", Counter()
    tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            slug = _slug(tokens[index + 1])
            anchor = f"{slug}-{repeats[slug]}" if repeats[slug] else slug
            repeats[slug] += 1
            page.anchors.add(anchor)
        elif token.type in ("fence", "code_block"):
            language, *words = token.info.split() or [""]
            notes = dict(word.split("=", 1) for word in words if "=" in word)
            page.examples.append(Example(path, token.map[0] + 1, anchor, language, notes, token.content))
        for part in [token, *(token.children or ())]:
            if part.type in ("link_open", "image"):
                page.links.append(part.attrs.get("href") or part.attrs["src"])
            elif part.type == "code_inline":
                page.code_spans.append(part.content)
            elif part.type in ("html_inline", "html_block"):
                page.links.extend(re.findall(r'\b(?:href|src)="([^"]+)"', part.content))
                page.anchors.update(re.findall(r'\b(?:id|name)="([^"]+)"', part.content))
    return page


def examples(*languages):
    """The examples in these languages, or in all. Omits the tutorial's edits, which must run in order."""
    return [
        example
        for page in PAGES
        for example in read(page).examples
        if not (page == TUTORIAL and example.notes) and (not languages or example.language in languages)
    ]


def _slug(heading):
    """The anchor that GitHub gives a heading."""
    text = "".join(part.content for part in heading.children if part.type in ("text", "code_inline"))
    return re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")

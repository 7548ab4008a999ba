import re
from pathlib import Path

import pytest

from wage.lab.language import reference
from wage.lab.language.type_descriptions import PLUS, anchor
from wage.ruleset.schema import registry

PAGE = reference()


def section(heading):
    return PAGE.partition(f"# {heading}\n")[2].partition("\n#")[0]


def test_the_page_is_up_to_date():
    path = "docs/authoring/reference.md"
    is_current = (Path(__file__).parents[3] / path).read_text(encoding="utf-8") == PAGE
    assert is_current, f"{path} is out of date; run: python -m wage.lab.language {path}"


def test_every_field_has_a_meaning():
    assert re.findall(r"^.*\|  \|$", PAGE, re.MULTILINE) == [], "give each of these fields a docstring"


def test_every_link_within_it_leads_to_one_heading():
    anchors = [anchor(heading) for heading in re.findall("^#+ (.*)", PAGE, re.MULTILINE)]
    assert [link for link in re.findall(r"\]\(#(.*?)\)", PAGE) if anchors.count(link) != 1] == []


def test_every_kind_is_listed_and_additions_are_marked():
    for noun in ("condition", "action"):
        for kind, model in getattr(registry, noun).kinds.items():
            assert (section(f"`{kind}` {noun}").strip()[0] == PLUS) == model.addition


@pytest.mark.parametrize(
    ("heading", "published"),
    [
        (
            "Ruleset",
            "name version map catalog minPlayers maxPlayers teams teamAssignment playerJoinStates "
            "countdownSeconds onStart rules interactions itemTypes items bots theme objectives visibility",
        ),
        ("Rule", "id when do"),
        ("Filter", "key value"),
        (
            "Interaction",
            "verb label target trigger rangeMeters confirm confirmTimeoutMs initiatorFilters targetFilters "
            "itemKinds teamRelation",
        ),
        ("`spawn_item` action", "item atPoint inZone at"),
    ],
)
def test_only_the_published_fields_go_unmarked(heading, published):
    assert re.findall(r"^\| `(\w+)`", section(heading), re.MULTILINE) == published.split()

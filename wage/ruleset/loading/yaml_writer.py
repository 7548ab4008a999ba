"""A ruleset as YAML that an author can read, and that loads back the same."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from wage.ruleset.loading.yaml_reader import typed_value

# PyYAML writes YAML 1.1 and rulesets are read as 1.2, so only what is plainly a word or a phrase goes bare.
_BARE = re.compile(r"[^\W\d][\w .'!/()-]*")


@dataclass(frozen=True)
class OneLine:
    """Has a list or a mapping written in brackets, with all that it holds."""

    data: Any


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style: str | None = '"'
    if _BARE.fullmatch(text) and typed_value(text) == text:
        style = None
    elif "\n" in text and text.replace("\n", "").isprintable():
        style = "|"
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style)


def _one_line(dumper: _Dumper, wrapped: OneLine) -> yaml.Node:
    node = dumper.represent_data(wrapped.data)
    if isinstance(node, yaml.CollectionNode):
        node.flow_style = True
    return node


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(OneLine, _one_line)


def as_yaml(document: dict[str, Any]) -> str:
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=1000
    )

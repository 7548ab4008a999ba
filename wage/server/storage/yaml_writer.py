"""A ruleset as YAML that an author can read, and that loads back the same."""

import re
from typing import Any

import yaml

from wage.ruleset.loading.yaml_reader import typed_value

# PyYAML writes YAML 1.1 and rulesets are read as 1.2, so only what is plainly a word or a phrase goes bare.
_BARE = re.compile(r"[^\W\d][\w .'!/()-]*")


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
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def as_yaml(document: dict[str, Any]) -> str:
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=1000
    )

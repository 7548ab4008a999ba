"""The files of a new game: a small one of its own, or a variant of another."""

import json
import re
from importlib.resources import files
from string import Template
from textwrap import fill

from wage.lab.language import json_schema
from wage.ruleset import Spec
from wage.ruleset.loading.yaml_reader import typed_value

SCHEMA_FILE = "wage.schema.json"
_SCHEMA_COMMENT = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def starter(title: str, folder: str) -> dict[str, str]:
    """Each file's text, by its path. `folder` is how a command line names the game."""
    about = "Coins lie all over the field. Whoever picks up the most wins."
    return _game(title, folder, about, "game.yaml", "playing.yaml")


def variant(title: str, folder: str, base: str, spec: Spec) -> dict[str, str]:
    """As `starter`, for a game that extends `base`. `spec` is the base's."""
    options = [f"  - {{id: {_yaml(option.id)}, default: {_yaml(option.default)}}}" for option in spec.options]
    rules = []
    if spec.rules:
        listed = f"Its rules are {', '.join(rule.id for rule in spec.rules)}. To drop one:"
        rules = [
            fill(listed, 110, initial_indent="# ", subsequent_indent="# "),
            "# rules:",
            f"#   - {{id: {_yaml(spec.rules[0].id)}, remove: true}}",
        ]
    return _game(
        title,
        folder,
        f"A variant of {spec.name}.",
        "variant.yaml",
        "starting.yaml",
        base=_yaml(base),
        options="\n".join(["options:", *options, ""] if options else []),
        rules="\n".join(rules),
        players=_players(spec),
    )


def trail(title: str, folder: str, spec: Spec, source: str) -> dict[str, str]:
    """As `variant`, for a course whose ruleset is `source`."""
    about = f"A course for {spec.name}."
    return _game(title, folder, about, "trail.yaml", "starting.yaml", source=source, players=_players(spec))


def _players(spec: Spec) -> str:
    count = max(spec.min_players, min(2, spec.max_players or 2))
    names = [*_NAMES, *(f"Player {number + 1}" for number in range(len(_NAMES), count))][:count]
    return "\n".join(f"  - {{name: {name}}}" for name in names)


def schema_text() -> str:
    return json.dumps(json_schema(), indent=1) + "\n"


def _game(title: str, folder: str, about: str, ruleset: str, scenario: str, **more: str) -> dict[str, str]:
    def filled(name: str) -> str:
        template = Template(files(__name__).joinpath(f"files/{name}.in").read_text(encoding="utf-8"))
        return template.substitute(more, title=_yaml(title), heading=title, folder=folder, about=about)

    return {
        "game.yaml": _SCHEMA_COMMENT + filled(ruleset),
        "tests/playing.yaml": filled(scenario),
        "README.md": filled("README.md"),
        SCHEMA_FILE: schema_text(),
    }


def _yaml(value: object) -> str:
    """In quotes only where YAML needs them."""
    is_plain = (
        isinstance(value, str) and re.fullmatch(r"\w([\w ./-]*\w)?", value) and typed_value(value) == value
    )
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)

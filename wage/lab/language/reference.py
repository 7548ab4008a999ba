"""The reference page: every field and kind, in Markdown."""

from collections.abc import Iterator
from importlib.resources import files
from textwrap import fill
from typing import Any

from wage.lab.language.type_descriptions import PLUS, anchor, default_of, marked, title_of, type_of
from wage.ruleset import Spec
from wage.ruleset.description.field_types import EXTENDS, FieldType, ModelField, model_fields_of, paragraphs
from wage.ruleset.formulas.functions import FUNCTIONS
from wage.ruleset.formulas.parser import OPERATORS
from wage.ruleset.schema.annotations import Addition
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.paths import BRANCH_MEANINGS, PUBLISHED_STEPS, ROOTS
from wage.ruleset.schema.places import Place
from wage.ruleset.schema.registry import Action, Condition, Registry, Value, family_of, value
from wage.ruleset.schema.selectors import PUBLISHED_WORDS, Filter, Holder, Selector

_WIDTH = 120
# These are used all over, so they have sections of their own and do not follow their first user.
_COMMON: tuple[type[Model], ...] = (Selector, Holder, Place, Filter)
_ORDER: dict[type, int] = {Condition: 0, Action: 1, Value: 2}


def reference() -> str:
    page = _Page()
    parts = list(page.section(Spec, is_addition=False))
    common = [block for model in _COMMON for block in page.section(model, is_addition=False)]
    families: list[str] = []
    while page.families:
        family = min(page.families, key=lambda family: _ORDER.get(family.base, len(_ORDER)))
        page.families.remove(family)
        families += page.family(family)
    blocks = [
        "## Parts of a game",
        _links(page.parts),
        *parts,
        "## Selectors and filters",
        *common,
        *families,
        *_formulas(),
        *_paths(),
        *_text("checking.md").split("\n\n"),
    ]
    headings = [block.removeprefix("## ") for block in blocks if block.startswith("## ")]
    contents = "\n".join(f"- [{heading}](#{anchor(heading)})" for heading in headings)
    return "\n\n".join([_text("preface.md").replace("CONTENTS", contents), *blocks]) + "\n"


class _Page:
    """Writes each model once, after the first model that uses it."""

    def __init__(self) -> None:
        self.families: list[Registry[Any]] = []
        self.parts: list[str] = []
        self._seen: set[type[Model]] = {Spec, *_COMMON}

    def section(self, model: type[Model], is_addition: bool, level: int = 3) -> Iterator[str]:
        """A model's section. `is_addition` says that the whole model is marked, so its fields are not."""
        title, fields = title_of(model), model_fields_of(model)
        yield f"{'#' * level} {title}"
        yield from _prose(model, is_addition)
        if words := getattr(model, "words", ()):
            spelled = [marked(f"`{word}`", not is_addition and word not in PUBLISHED_WORDS) for word in words]
            yield f"Write one of {', '.join(spelled)}, or a mapping with one of these keys:"
        if model is Spec:
            fields.append(
                ModelField(("extends",), FieldType("string", addition=Addition()), False, None, EXTENDS)
            )
        if level == 3 and model not in _COMMON:
            self.parts.append(title)
        if fields:
            yield _table(fields, is_addition)
        yield from self._used_by(fields, is_addition, level)

    def family(self, family: Registry[Any]) -> Iterator[str]:
        yield f"## {title_of(family.base)}s"
        yield from _prose(family.base, is_addition=False)
        if family.base is Value:
            yield from self._values(family)
            return
        kinds = sorted(family.kinds.items())
        yield _wrapped(
            ", ".join(marked(f"[`{k}`](#{anchor(_heading(family, k))})", m.addition) for k, m in kinds)
        )
        for kind, model in kinds:
            yield f"### {_heading(family, kind)}"
            yield from _prose(model, model.addition)
            if fields := model_fields_of(model):
                yield _table(fields, model.addition)
                yield from self._used_by(fields, model.addition, level=4)

    def _values(self, family: Registry[Any]) -> Iterator[str]:
        rows = ["| Write | With | Gives |", "|---|---|---|"]
        for model in family.kinds.values():
            keys = ", ".join(f"{entry.keys[0]}: …" for entry in model_fields_of(model))
            types = "; ".join(type_of(entry.field_type) for entry in model_fields_of(model))
            rows.append(
                f"| {marked(f'`{{{keys}}}`', model.addition)} | {types} | {' '.join(paragraphs(model))} |"
            )
        rows.append(
            f"| {PLUS}`{{option: …}}` | an option's id | Its value. It may stand wherever a scalar may. |"
        )
        yield "\n".join(rows)
        for model in family.kinds.values():
            yield from self._used_by(model_fields_of(model), model.addition, level=4)

    def _used_by(self, fields: list[ModelField], is_addition: bool, level: int) -> Iterator[str]:
        for entry in fields:
            for model in entry.field_type.models():
                if model not in self._seen:
                    self._seen.add(model)
                    if family := family_of(model):
                        self.families.append(family)
                    else:
                        yield from self.section(model, is_addition or entry.is_addition, level)


def _text(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8").rstrip()


def _heading(family: Registry[Any], kind: str) -> str:
    """Two families may share a kind's name, and a link must tell them apart."""
    return f"`{kind}` {family.noun.split()[-1]}"


def _prose(model: type[Model], is_addition: bool) -> Iterator[str]:
    first, *rest = paragraphs(model)
    return map(_wrapped, [f"{PLUS} {first}" if is_addition else first, *rest])


def _table(fields: list[ModelField], is_addition: bool) -> str:
    rows = ["| Field | Type | Default | Meaning |", "|---|---|---|---|"]
    for entry in fields:
        key = marked(" or ".join(f"`{key}`" for key in entry.keys), entry.is_addition and not is_addition)
        rows.append(f"| {key} | {type_of(entry.field_type)} | {default_of(entry)} | {entry.meaning} |")
    return "\n".join(rows)


def _formulas() -> Iterator[str]:
    yield "## Formulas"
    yield _wrapped(
        f"{PLUS} A [formula](language.md#formulas) is another way to write [values](#values). Its operators "
        f"are {', '.join(f'`{symbol}` ({kind})' for symbol, (_, kind) in OPERATORS.items())} and `not`."
    )
    rows = ["| Function | Gives |", "|---|---|"]
    for name, function in FUNCTIONS.items():
        rows.append(f"| `{function.signature(name)}` | {paragraphs(value.kinds[function.kind])[0]} |")
    yield "\n".join(rows)


def _paths() -> Iterator[str]:
    yield "## Paths"
    yield "What `{ref: …}` can read, and formulas, and braces in a template. See [paths](language.md#paths)."
    yield "\n".join(["| Path | Gives |", "|---|---|", *_path_rows(ROOTS, (), {})])


def _path_rows(tree: dict[str, Any], before: tuple[str, ...], seen: dict[int, str]) -> Iterator[str]:
    """`seen` has the first path to each branch, so that a branch that several paths share is listed once."""
    for step, below in tree.items():
        steps = (*before, "ID" if step.startswith("<") else step)
        meaning = below if isinstance(below, str) else BRANCH_MEANINGS.get(step, "")
        if isinstance(below, dict) and "KEY" in below:
            steps, below = (*steps, "KEY"), meaning
        path = ".".join(steps)
        is_addition = steps[0] not in PUBLISHED_WORDS or ".".join(steps[1:]) not in ("", *PUBLISHED_STEPS)
        if isinstance(below, str):
            yield f"| {marked(f'`{path}`', is_addition)} | {meaning} |"
        elif (first := seen.setdefault(id(below), path)) != path:
            yield f"| {marked(f'`{path}.…`', is_addition)} | {f'{meaning} As `{first}.…`.'.strip()} |"
        else:
            if meaning:
                yield f"| {marked(f'`{path}.…`', is_addition)} | {meaning} |"
            yield from _path_rows(below, steps, seen)


def _links(titles: list[str]) -> str:
    return _wrapped(", ".join(f"[{title}](#{anchor(title)})".replace(" ", "\0") for title in titles))


def _wrapped(text: str) -> str:
    return fill(text, _WIDTH, break_long_words=False, break_on_hyphens=False).replace("\0", " ")

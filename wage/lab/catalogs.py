"""Keeps the catalogs of the apps and the server in step with the source. It needs a checkout, and Node.

python -m wage.lab.catalogs update [NEW_LANGUAGE ...]
python -m wage.lab.catalogs check       # the bundled games' catalogs too
"""

import argparse
import ast
import json
import re
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Catalog

from wage.i18n.po_files import CatalogError, catalog_problems, read_catalog, update_catalog
from wage.lint.catalogs import check_catalogs
from wage.ruleset import Library

ROOT = Path(__file__).parents[2]
_PLACEHOLDER_OR_TAG = re.compile(r"\{[^{}]*\}|</?\w+>")
_ARGUMENTS = {"tr": ["text"], "trn": ["text", "plural"], "trc": ["context", "text"]}
"""What the first arguments of each marking function are."""


def texts_in_python(source: str, file: str) -> Iterator[dict[str, str]]:
    """Babel's own extractor would pass over an f-string in silence."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not (isinstance(call.func, ast.Name) and (roles := _ARGUMENTS.get(call.func.id))):
            continue
        parts = {
            role: given.value
            for role, given in zip(roles, call.args, strict=False)
            if isinstance(given, ast.Constant) and isinstance(given.value, str)
        }
        if len(parts) < len(roles):
            raise SystemExit(f"{file}:{call.lineno}: {call.func.id}() needs its text as a literal")
        names = {keyword.arg for keyword in call.keywords} | ({"count"} if "plural" in parts else set())
        if None not in names and (lacking := set(re.findall(r"\{(\w+)", " ".join(parts.values()))) - names):
            raise SystemExit(f"{file}:{call.lineno}: {call.func.id}() is given no {min(lacking)}")
        yield {"file": file, **parts}


def server_template() -> Catalog:
    files = sorted((ROOT / "wage").rglob("*.py"))
    texts = (texts_in_python(file.read_text("utf-8"), file.relative_to(ROOT).as_posix()) for file in files)
    return template_of("WAGE server", (text for in_file in texts for text in in_file))


def apps_template() -> Catalog:
    done = subprocess.run(["node", ROOT / "clients/scripts/extract-messages.js"], stdout=subprocess.PIPE)
    if done.returncode:
        raise SystemExit(done.returncode)
    return template_of("WAGE apps", json.loads(done.stdout))


def template_of(project: str, texts: Iterable[dict[str, str]]) -> Catalog:
    template = Catalog(project=project)
    for text in texts:
        id = (text["text"], text["plural"]) if "plural" in text else text["text"]
        # gettext finds an entry by its singular alone, so two uses must agree on the plural.
        if (known := template.get(id, text.get("context"))) and known.id != id:
            raise SystemExit(f"{text['file']}: {id!r} clashes with {known.id!r} in {known.locations[0][0]}")
        template.add(id, context=text.get("context"), locations=[(text["file"], 0)])
    return template


def problems_in(file: Path, template: Catalog) -> Iterator[str]:
    try:
        catalog = read_catalog(file)
    except CatalogError as error:
        yield f"{file}:{error.problem.line}: {error}"
        return
    for line, message in catalog_problems(catalog, template, _PLACEHOLDER_OR_TAG):
        yield f"{file}:{line}: {message}"
    # The build gives each app the entries that its own folders use, so those folders must be right.
    for entry in filter(lambda entry: entry.id, catalog):
        wanted = template.get(entry.id, entry.context)
        if wanted and _top_folders(wanted.locations) != _top_folders(entry.locations):
            yield f"{file}:{entry.lineno}: this text is now used in other folders"


def _top_folders(locations: Iterable[tuple[str, int | None]]) -> set[str]:
    return {path.partition("/")[0] for path, _ in locations}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=["update", "check"])
    parser.add_argument("new_languages", nargs="*")
    given = parser.parse_args()
    templates = {ROOT / "clients/locales": apps_template(), ROOT / "wage/i18n/locales": server_template()}
    languages = {*given.new_languages, *(file.stem for folder in templates for file in folder.glob("*.po"))}
    problems: list[str] = []
    for folder, template in templates.items():
        for file in (folder / f"{language}.po" for language in sorted(languages)):
            if given.task == "update":
                update_catalog(file, template)
            else:
                problems += problems_in(file, template) if file.exists() else [f"{file} is missing"]
    if given.task == "check":
        games = Library()
        problems += (str(problem) for id in games.ids() for problem in check_catalogs(games.load(id)))
    if problems:
        advice = "Run `make generate`, or for a game `wage translate GAME`, and then translate what is new."
        raise SystemExit("\n".join([*problems, advice]))


if __name__ == "__main__":
    main()

"""Common YAML typos, each with a message that says how to fix it."""

import re

import yaml

from wage.ruleset.errors.problems import Problem, RulesetError, quoted
from wage.ruleset.errors.source_positions import Mark

_ODD_SPACES = "\u00a0\u2007\u202f\u3000"
_ODD_SPACE = "a non-breaking space, as left by copying from a web page; type an ordinary space"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_IN_CURLY_QUOTES = re.compile("[\u2018\u201c\u201e](\\S*)[\u2019\u201c\u201d]")
_AFTER_ODD_SPACE = re.compile(f"^(-|[\\w-]+:)?[{_ODD_SPACES}]")
_HASH_VALUE = re.compile(r"\s+(#\w+)")

# What to look for, at or before the line where the parser gave up. Group 1 is the place to point at.
_ANYWHERE_ABOVE = (
    (re.compile(f"^ *(?:-|[\\w-]+:)?([{_ODD_SPACES}])"), _ODD_SPACE),
    (
        re.compile(r"[{,] *\w+: +(#[0-9a-fA-F]{3,8})\b"),
        '# starts a comment; put the colour in quotes, as in "#ff0000"',
    ),
)
_ON_THE_LINE = (
    (re.compile(r"^ *(```)"), "``` marks an example in a document and is not YAML; remove the line"),
    (re.compile(r"^ *(?:- *)?(\t)"), "a tab as indentation; YAML takes only spaces"),
    (re.compile(r": +(\{[\w.]+\}) *[^\s,}\]]"), "text that starts with { needs quotes round all of it"),
    (
        re.compile(r"^[ -]*\w+: +[^\"'{\[#]*?(:)(?: |$)"),
        "text with a colon in it needs quotes round all of it",
    ),
    (re.compile(r"\w+: +([@`%])"), "text that starts with this character needs quotes"),
)
_NO_SPACE_AFTER_COLON = re.compile(r"^[ -]*\w+(:)[^\s/]")


def refuse_unprintable(text: str, file: str) -> None:
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        column = found.start() - text.rfind("\n", 0, found.start())
        message = f"a character that is not text (U+{ord(found[0]):04X}); remove it"
        raise RulesetError([Problem(file, line, column, message)])


def bare_scalar_problem(text: str, mark: Mark, lines: list[str]) -> str | None:
    """The message for a typo in an unquoted scalar, which is valid YAML but not what the author meant."""
    if not text:
        line = lines[mark.line - 1] if mark.line <= len(lines) else ""
        if found := _HASH_VALUE.match(line, mark.column - 1):
            return f"# starts a comment, so this value is empty; write it in quotes: {quoted(found[1])}"
    elif not text.isascii():
        if _AFTER_ODD_SPACE.match(text):
            return _ODD_SPACE
        if found := _IN_CURLY_QUOTES.fullmatch(text):
            return f"curly quotes are not YAML's quotes; write {quoted(found[1])}"
    return None


def explain(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Problem:
    """A syntax error in the author's terms where we recognise it, and else in the parser's."""
    where = error.problem_mark or error.context_mark
    row, column = (min(where.line, len(lines) - 1), where.column) if where else (0, 0)
    suspects = [(row, pattern, message) for pattern, message in _ON_THE_LINE]
    suspects += [(above, *typo) for above in range(row + 1) for typo in _ANYWHERE_ABOVE]
    for near in range(max(row - 1, 0), row + 1):
        suspects.append((near, _NO_SPACE_AFTER_COLON, "a key's colon needs a space after it"))
    for index, pattern, message in suspects:
        if found := pattern.search(lines[index][:500]):
            return Problem(file, index + 1, found.start(1) + 1, message)
    return Problem(file, row + 1, column + 1, _reworded(error))


def _reworded(error: yaml.MarkedYAMLError) -> str:
    context, problem = error.context or "", error.problem or "cannot be read"
    opened = f"on line {error.context_mark.line + 1}" if error.context_mark else "above"
    if "flow mapping" in context:
        return f"the {{ {opened} needs a comma or its }} here; text with , [ ] {{ or }} in it needs quotes"
    if "flow node" in context:
        return "a value is missing here, or a bracket above is never closed"
    if "flow" in context:
        return f"the bracket {opened} needs a comma or its closing bracket here"
    if "quoted scalar" in context and "escape" not in problem:
        return f"the quote {opened} is never closed"
    if "simple key" in context:
        return f"the key {opened} has no colon after it"
    if "block" in context or "not allowed" in problem:
        return "this does not line up with the lines above; check its indentation, its colons and its quotes"
    return f"this is not valid YAML: {problem}"

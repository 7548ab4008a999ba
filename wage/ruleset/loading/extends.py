"""Merging a ruleset into the one that it extends."""

from contextlib import suppress
from typing import Any

from wage.ruleset.errors.problems import MAX_PROBLEMS, Problem, advice, quoted
from wage.ruleset.errors.source_positions import MarkedDict, MarkedList
from wage.ruleset.formulas.assignments import parse_assignment
from wage.ruleset.formulas.reading import expanded
from wage.ruleset.formulas.tokens import FormulaError
from wage.ruleset.schema.registry import value

# Conditions, actions and shapes have a `kind` too, but only an item's kind names it.
_NAMED_BY = {"interactions": "verb", "itemTypes": "kind", "items": "kind"}
_BAGS = ("state", "gameState", "initialState", "set", "event", "notify", "params")
_FORMER_WHEN = "x-formerWhen"
_SELECTOR_KEYS = ("byTeam", "byId", "where", "team", "zone")


def merged(base: Any, overlay: Any, problems: list[Problem], key: str = "") -> Any:
    """Mappings merge, lists of named entries merge by name, and anything else replaces."""
    if (
        isinstance(base, MarkedDict)
        and isinstance(overlay, MarkedDict)
        and (key in _BAGS or _same_sort(base, overlay))
    ):
        return _merged_mapping(base, overlay, problems)
    name = naming_key(key)
    if _all_named(base, name) and _all_named(overlay, name):
        return _merged_list(base, overlay, name, problems)
    return overlay


def naming_key(list_key: str) -> str:
    """The key by which the entries of a list are told apart."""
    return _NAMED_BY.get(list_key, "id")


def _same_sort(base: MarkedDict, overlay: MarkedDict) -> bool:
    """Whether two mappings have the same form, and so can merge. `{ref: …}` and `{add: …}` do not."""
    forms = [{*side} & {*value.kinds, "option", *_SELECTOR_KEYS} for side in (base, overlay)]
    if len(base) == len(overlay) == 1 and all(forms) and forms[0] != forms[1]:
        return False
    for one, another in ((base, overlay), (overlay, base)):
        is_formula = one.keys() - {"refusal", "hidesButton"} == {"formula"}
        if is_formula and another.keys() & {*value.kinds, "key", "left"} - {"formula"}:
            return False
    if ("x" in base and "lat" in overlay) or ("lat" in base and "x" in overlay):
        return False
    return bool(overlay.get("kind", base.get("kind")) == base.get("kind"))


def _all_named(entries: Any, name: str) -> bool:
    return (
        isinstance(entries, MarkedList)
        and len(entries) > 0
        and all(isinstance(entry, MarkedDict) and isinstance(entry.get(name), str | int) for entry in entries)
    )


def _merged_mapping(base: MarkedDict, overlay: MarkedDict, problems: list[Problem]) -> MarkedDict:
    result = MarkedDict(overlay.mark)
    for key, part in base.items():
        result.adopt(base, key, part)
    for key, part in overlay.items():
        inherited = _long_action(base, key, part) if key == "do" and key in base else base.get(key)
        result.adopt(overlay, key, merged(inherited, part, problems, key))
    return result


def _long_action(base: MarkedDict, key: str, overlay: Any) -> Any:
    """The long form of a lone assignment or `tell`, so that an overlay can change one of its keys."""
    action, mark = base[key], base.marks[key]
    if not isinstance(overlay, MarkedDict):
        return action
    if isinstance(action, str):
        with suppress(FormulaError):
            return expanded(parse_assignment, action, mark).part
    is_tell = (
        isinstance(action, MarkedDict) and action.get("kind") == "tell" and action.keys() >= {"to", "text"}
    )
    if is_tell and ("event" in overlay or overlay.get("kind") == "send_event"):
        event, long = MarkedDict(mark), MarkedDict(mark)
        event.put("type", "toast", mark, mark)
        event.adopt(action, "text", action["text"])
        long.put("kind", "send_event", mark, mark)
        long.adopt(action, "to", action["to"])
        long.put("event", event, mark, mark)
        return long
    return action


def _merged_entry(base: MarkedDict, overlay: MarkedDict, problems: list[Problem]) -> MarkedDict:
    """A rule's `when` and `if` are one condition, so a whole new `when` replaces both."""
    result, when = _merged_mapping(base, overlay, problems), overlay.get("when")
    if isinstance(when, MarkedDict) and _fits(when, former := base.get(_FORMER_WHEN)):
        result["when"] = merged(former, when, problems)
    elif "if" in base and when == {
        "kind": "and"
    }:  # It changed nothing while the base was written as an `and`.
        result.pop("when")
        if "when" in base:
            result.adopt(base, "when", base["when"])
    elif "if" in base and isinstance(when, MarkedDict) and when.keys() & {"kind", "children"}:
        result["when"] = whole = _merged_mapping(when, MarkedDict(when.mark), problems)
        if "kind" not in whole:
            whole.put("kind", "and", when.mark, when.mark)
        for key in {"if", "forMs"} - overlay.keys():
            result.pop(key, None)
    if "when" in overlay and _FORMER_WHEN not in overlay:
        result.pop(_FORMER_WHEN, None)
    return result


def _fits(when: MarkedDict, former: Any) -> bool:
    """Whether an overlay's `when` changes some keys of the condition that its rule used to have."""
    return (
        isinstance(former, MarkedDict)
        and bool(when)
        and when.keys() <= former.keys()
        and _same_sort(former, when)
    )


def _merged_list(base: MarkedList, overlay: MarkedList, name: str, problems: list[Problem]) -> MarkedList:
    entries: list[Any] = list(base)
    unmerged = {entry[name]: index for index, entry in reversed(list(enumerate(base)))}
    removed = set()
    for entry in overlay:
        index = unmerged.pop(entry[name], None)
        if entry.get("remove") is not True:
            if index is None:
                entries.append(entry)
            else:
                entries[index] = _merged_entry(base[index], entry, problems)
        elif index is not None:
            removed.add(entry[name])
        elif len(problems) <= MAX_PROBLEMS:
            hint = advice(entry[name], map(str, unmerged))
            problems.append(entry.marks[name].problem(f"there is no {quoted(entry[name])} to remove{hint}"))
    result = MarkedList(overlay.mark)
    for index, entry in enumerate(entries):
        if index >= len(base) or entry[name] not in removed:
            result.put(entry, entry.mark)
    return result

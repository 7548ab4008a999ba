"""Dropping the close calls that a ruleset inherits but cannot have.

A ruleset that makes an inherited verb automatic, or replaces the options, need not know that its base
has close calls.
"""

from collections.abc import Iterator
from typing import Any

from wage.ruleset.errors.source_positions import MarkedDict, MarkedList, mappings, option_named


def drop_unfit_close_calls(whole: MarkedDict, base: Any, overlay: MarkedDict) -> None:
    """Change `whole`, the merge of the other two. What the overlay itself wrote is left to validation."""
    switches = {_switch(verb) for verb in _entries(base, "interactions")} - {None}
    declared = {None, *(str(option.get("id")) for option in _entries(whole, "options"))}
    own = {str(verb.get("verb")) for verb in _entries(overlay, "interactions") if "closeCall" in verb}
    for verb in _entries(whole, "interactions"):
        is_pressed = verb.get("trigger") in (None, "manual") and verb.get("target") in (None, "player")
        if str(verb.get("verb")) not in own and not (is_pressed and _switch(verb) in declared):
            verb.pop("closeCall", None)
    if switches and isinstance(options := whole.get("options"), MarkedList):
        # The host must not be shown a switch that no longer does anything.
        unused = switches - {str(option_named(mapping)) for _, mapping in mappings(whole)}
        unused -= {str(option.get("id")) for option in _entries(overlay, "options")}
        whole["options"] = kept = MarkedList(options.mark)
        for option, mark in zip(options, options.marks, strict=True):
            if not (isinstance(option, dict) and str(option.get("id")) in unused):
                kept.put(option, mark)


def _switch(verb: MarkedDict) -> str | None:
    """The option that turns a verb's close calls on and off."""
    band = verb.get("closeCall")
    name = option_named(band.get("enabled", band)) if isinstance(band, dict) else None
    return name if isinstance(name, str) else None


def _entries(document: Any, key: str) -> Iterator[MarkedDict]:
    entries = document.get(key) if isinstance(document, dict) else None
    return (one for one in (entries if isinstance(entries, list) else ()) if isinstance(one, MarkedDict))

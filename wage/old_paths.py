"""Public modules that have moved. Each can still be imported by the path that was released."""

import sys
from importlib import import_module

MOVED = {
    "wage.engine.actions": "wage.engine.rules.actions",
    "wage.engine.behaviors": "wage.engine.bots.behaviors",
    "wage.engine.binding": "wage.engine.state.binding",
    "wage.engine.conditions": "wage.engine.rules.conditions",
    "wage.engine.notices": "wage.engine.state.notices",
    "wage.engine.scope": "wage.engine.expressions.scope",
    "wage.engine.values": "wage.engine.expressions.values",
    "wage.ruleset.fields": "wage.ruleset.schema.fields",
    "wage.ruleset.registry": "wage.ruleset.schema.registry",
    "wage.ruleset.selectors": "wage.ruleset.schema.selectors",
}


def install() -> None:
    for old, new in MOVED.items():
        parent, _, name = old.rpartition(".")
        setattr(sys.modules[parent], name, import_module(new))
        # A package's modules get their old paths too. Imported afresh, they would register their kinds twice.
        for path, module in list(sys.modules.items()):
            if path == new or path.startswith(f"{new}."):
                sys.modules[old + path.removeprefix(new)] = module

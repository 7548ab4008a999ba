"""What a program written against a release may use. `CHANGELOG.md` says what that covers."""

import ast
import json
import pickle
from importlib import import_module
from pathlib import Path

import pytest
from msgspec import msgpack

import wage
from tests.fixtures.recording.public_api import MODULES, describe
from wage import Refusal, RefusalCode

RELEASED = sorted((Path(__file__).parent / "fixtures").glob("release-*/public-api.json"))
assert RELEASED


def is_kept(released, today):
    """Today's call takes the released arguments, in their order and by their names, and needs no more."""
    if released is None:
        return True
    added = (today or [])[len(released) :]
    names = [name.rstrip("=") for name in today or ()]
    return (
        today is not None
        and names[: len(released)] == [name.rstrip("=") for name in released]
        and all(name in today for name in released if name.endswith("="))
        and all(name.endswith("=") or name.startswith("*") for name in added)
    )


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parent.name)
@pytest.mark.parametrize("module", MODULES)
def test_every_released_name_and_argument_is_still_there(file, module):
    released = json.loads(file.read_text())[module]
    today = describe(module, {name.partition(".")[0] for name in released})
    assert [name for name in released if name not in today] == []
    assert {name: today[name] for name in released if not is_kept(released[name], today[name])} == {}


def test_a_moved_module_is_one_module_under_both_of_its_paths():
    for old, new in wage.old_paths.MOVED.items():
        assert import_module(old) is import_module(new)
    assert import_module("wage.engine.actions.state") is import_module("wage.engine.rules.actions.state")


def test_a_refusal_code_passes_for_its_string():
    code = wage.Game(wage.load_ruleset("tag")).apply(wage.inputs.Start()).code
    assert code is RefusalCode.NOT_READY
    assert (code, repr(code), f"{code}", json.dumps(code)) == (
        "not_ready",
        "'not_ready'",
        "not_ready",
        '"not_ready"',
    )
    assert msgpack.decode(msgpack.encode(code)) == pickle.loads(pickle.dumps(code)) == "not_ready"
    assert Refusal("an_extensions_own", "No.").code == "an_extensions_own"


def test_wage_itself_spells_no_refusal_code_as_a_string():
    spelt = [
        f"{file}:{node.lineno}"
        for file in Path(wage.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) == "Refusal"
        and isinstance(node.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert spelt == []

"""One object for all the games that have the same rules, so that those are compiled and held only once."""

from typing import Any
from weakref import WeakValueDictionary

from msgspec import msgpack

from wage.i18n import in_english
from wage.ruleset.ruleset import Ruleset

_encode = msgpack.Encoder(enc_hook=in_english).encode
_in_use: WeakValueDictionary[bytes, Ruleset] = WeakValueDictionary()


def shared(ruleset: Ruleset) -> Ruleset:
    """An equal ruleset that is already in use, or else this one."""
    return _in_use.setdefault(_encode(ruleset.document), ruleset)


def shared_from(document: dict[str, Any]) -> Ruleset:
    """The shared ruleset for a document, validated only if it is not in use. Raises `RulesetError`."""
    return _in_use.get(_encode(document)) or shared(Ruleset.from_document(document))

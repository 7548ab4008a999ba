"""Comparing a release's description of its fields with today's. Whatever only accepts more is no break."""

import math

_WIDER = {"int": "float", "choice": "str"}


def breaks(released, today):
    """A line for each way in which today's code refuses, or reads differently, what the release stored."""
    comparison = _Comparison(released, today)
    for root in (place for place in released if place.startswith("/")):
        if root in today:
            yield from comparison.types(released[root], today[root], root[1:])
        else:
            yield f"{root[1:]} is gone"


class _Comparison:
    """Follows both descriptions key by key, since an addition can change the place that names a mapping."""

    def __init__(self, released, today):
        self._released, self._today = released, today
        self._compared = set()

    def types(self, old, new, where):
        for before in _alternatives(old):
            sorts = (before["is"], _WIDER.get(before["is"]), "any")
            fitting = [now for sort in sorts for now in _alternatives(new) if now["is"] == sort]
            if not fitting:
                yield f"{where} no longer takes {before['is']}"
            elif all(found := [list(self._same_sort(before, now, where)) for now in fitting]):
                yield from found[0]

    def _same_sort(self, old, new, where):
        yield from _narrowed(old, new, where)
        if new["is"] != old["is"]:
            return
        if old["is"] == "mapping":
            yield from self._mappings(old["at"], new["at"])
        elif lost := [one for one in old.get("choices", ()) if one not in new["choices"]]:
            yield f"{where} no longer takes {lost}"
        elif len(old.get("of", ())) != len(new.get("of", ())):
            yield f"{where} has another number of parts"
        else:
            for before, now in zip(old.get("of", ()), new.get("of", ()), strict=True):
                yield from self.types(before, now, where)

    def _mappings(self, place, todays_place):
        if (place, todays_place) in self._compared:
            return
        self._compared.add((place, todays_place))
        old, new = self._released[place], self._today[todays_place]
        for kind, before in old.get("kinds", {}).items():
            if now := new.get("kinds", {}).get(kind):
                yield from self.types(before, now, f"{place}({kind})")
            else:
                yield f"{place}({kind}) is gone"
        if "fields" not in old:
            return
        if lost := [word for word in old["words"] if word not in new.get("words", ())]:
            yield f"{place} no longer takes {lost}"
        if old["open"] and not new.get("open"):
            yield f"{place} no longer ignores other keys"
        if old.get("tagKey") != new.get("tagKey"):
            yield f"{place} no longer has its tag under {old.get('tagKey')}"
        yield from self._fields(old["fields"], new.get("fields", {}), place)

    def _fields(self, old, new, place):
        usual_key = {spelling: key for key, field in new.items() for spelling in _spellings(key, field)}
        for key, before in old.items():
            where = f"{place}.{key}"
            yield from (f"{place}.{one} is gone" for one in _spellings(key, before) if one not in usual_key)
            if now := new.get(usual_key.get(key)):
                if "default" in before and "default" not in now:
                    yield f"{where} is now required"
                elif "default" in before and before["default"] != now["default"]:
                    yield f"{where} had the default {before['default']!r}, and now has {now['default']!r}"
                yield from self.types(before["type"], now["type"], where)
        known = {usual_key.get(key) for key in old}
        for key, now in new.items():
            if key not in known and "default" not in now:
                yield f"{place}.{key} is new and has no default"


def _spellings(key, field):
    return [key, *field.get("also", ())]


def _alternatives(described):
    if described["is"] != "union":
        return [described]
    return [one for part in described["of"] for one in _alternatives(part)]


def _narrowed(old, new, where):
    for name, tightness in _TIGHTNESS.items():
        if tightness(new) > tightness(old):
            yield f"{where} has a tighter {name}"
    for name in ("pattern", "multiple_of", "mustBeDeclared"):
        if name in new and new[name] != old.get(name):
            yield f"{where} has a new check: {name}"
    if old.get("orOne") and not new.get("orOne"):
        yield f"{where} no longer takes one entry in place of a list"


# Each gives something that sorts later for a bound that accepts less.
_TIGHTNESS = {
    "lower bound": lambda type: max((type.get("ge", -math.inf), 0), (type.get("gt", -math.inf), 1)),
    "upper bound": lambda type: max((-type.get("le", math.inf), 0), (-type.get("lt", math.inf), 1)),
    "least length": lambda type: type.get("min_length", 0),
    "greatest length": lambda type: -type.get("max_length", math.inf),
}

"""Games with a crowd in one spot, or with a large map."""

import json
from copy import deepcopy
from random import Random

from wage import GM, Game, inputs, load_ruleset, parse_ruleset
from wage.bundled import RULESETS

LIVE_GAMES = [
    path.parent.name
    for path in sorted(RULESETS.glob("*/game.yaml"))
    if not load_ruleset(path).spec.extensions
]


def bundled(name, zones=0):
    """With no limit on players, bots or items, and with copies of its last zone up to that many."""
    document = deepcopy(dict(load_ruleset(RULESETS / name / "game.yaml").document))
    inner = (document["map"]["zones"] or [{}])[0].setdefault("zones", [])
    for n in range(len(inner), zones):
        circle = {"kind": "circle", "center": {"x": n % 20 * 30, "y": n // 20 * 30}, "radius": 12}
        inner.append(inner[-1] | {"id": f"zone_{n}", "shapes": [circle]})
    for owner in (document, *document.get("bots", ()), *document.get("itemTypes", ())):
        for limit in ("maxPlayers", "maxCount", "supply"):
            owner.pop(limit, None)
    return parse_ruleset(json.dumps(document))


class Crowd:
    """People within `meters` of the middle, who send noisy fixes. Their game is past any head start."""

    def __init__(self, ruleset, people, meters=5, bots=0, items=0):
        self.game = game = Game(ruleset, seed=1)
        self._rng, self._now = (rng := Random(1)), 0
        self._spots = {f"p{n}": [rng.uniform(-meters, meters) for _ in "xy"] for n in range(people)}
        for given in (inputs.Anchor(51.5, 0), inputs.Place(), *(inputs.Join(id, id) for id in self._spots)):
            assert not game.apply(given)
        if bots:
            assert not game.apply(inputs.AddBots(game.spec.bots[0].id, bots))
        self.send_fixes()
        assert not game.apply(inputs.Start())
        if items:
            assert not game.apply(inputs.SpawnItems(game.spec.item_types[0].kind, items))
        self.tick()
        if len(game.spec.phases) > 1:
            game.apply(inputs.Correct("set_phase", {"phase": game.spec.phases[1].id}))

    def send_fixes(self):
        for id, (x, y) in self._spots.items():
            if self._rng.random() < 0.9:
                noisy = x + self._rng.gauss(0, 2), y + self._rng.gauss(0, 2)
                self.game.apply(inputs.Fix(id, *noisy, accuracy=6), self._now)

    def tick(self):
        self._now += 1000
        self.game.tick(self._now)

    def views(self):
        return {viewer: (self.game.setup(viewer), self.game.view(viewer)) for viewer in (*self._spots, GM)}

    def press_some_buttons(self):
        for id in self._rng.sample(list(self._spots), 6):
            for offer in self.game.view(id)["you"]["offers"]:
                self.game.apply(inputs.Act(id, offer["verb"], self._rng.choice([None, *offer["targets"]])))

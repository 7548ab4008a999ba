"""Games that bring an extension. A process imports each name once, so every bundle has one of its own."""

from itertools import count
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"

CODE = """\
from pathlib import Path

import wage.extension as wage

extension = wage.Extension({name!r}, {version}, wage.Settings, wage.NoState)
Path(__file__).with_name("imported").touch()


@extension.action("misbehave")
class Misbehave(wage.Action):
    def compile(self, scope):
        def run(play, binding):
            {body}

        return run
"""
DEEDS_LINE = 13
GAME = """\
name: Mischief
version: 1
countdownSeconds: 5
map: {{zones: [{{id: field, shapes: [{{kind: circle, center: {{x: 0, y: 0}}, radius: 90}}]}}]}}
extensions: {{{name}: {{}}}}
rules: [{{id: mischief, when: {{kind: tick, everyMs: 3000}}, do: {{kind: misbehave}}}}]
"""
SCENARIO = "players: [{name: Ann}]\nsteps:\n- start\n- tick: 3\n- expect: {fired.mischief: 1}\n"

_numbers = count()


class Bundle:
    def __init__(self, parent, body="pass", more=""):
        self.name = f"mischief{next(_numbers)}"
        self.folder = parent / self.name
        self.code = self.folder / self.name / "__init__.py"
        self.text = GAME.format(name=self.name)
        self.code.parent.mkdir(parents=True)
        (self.folder / "game.yaml").write_text(self.text)
        (self.folder / "scenario.yaml").write_text(SCENARIO)
        self.code.write_text(CODE.format(name=self.name, version=2, body=body) + more)

    @property
    def was_imported(self):
        return self.code.with_name("imported").exists()

"""A checkpoint is used only by the code that wrote it, whatever the version number says."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import wage

EXAMPLE = Path(__file__).parents[2] / "examples" / "gold_rush"

# It leaves a journal and a checkpoint if there are none, and says whether it can use the checkpoint.
PROGRAM = """
from pathlib import Path
import wage
from wage.journal import Recorder, Recovery
assert Path(wage.__file__).is_relative_to(Path.cwd())
ruleset, journal, checkpoint = wage.load_ruleset("gold_rush"), Path("journal"), Path("checkpoint")
if not journal.exists():
    recorder = Recorder(wage.Game(ruleset))
    journal.write_bytes(recorder.take().data)
    checkpoint.write_bytes(recorder.checkpoint().to_bytes(b"memo"))
print(Recovery(journal.read_bytes(), checkpoint.read_bytes()).server == b"memo")
"""


def test_an_edit_to_wage_or_to_an_extension_makes_a_checkpoint_be_ignored(tmp_path):
    shutil.copytree(Path(wage.__file__).parent, tmp_path / "wage")
    shutil.copytree(EXAMPLE, tmp_path / "gold_rush")

    def is_used():
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        printed = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=tmp_path, env=environment)
        return {b"True": True, b"False": False}[printed.strip()]

    assert is_used()
    for file in (tmp_path / "wage/geo/gps_filter.py", tmp_path / "gold_rush/gold_rush/__init__.py"):
        source = file.read_bytes()
        file.write_bytes(source + b"\nEDITED = True\n")
        assert not is_used(), file
        file.write_bytes(source)
    assert is_used()

"""`python -m wage.lab.language docs/authoring/reference.md` writes the reference."""

import sys
from pathlib import Path

from wage.lab.language import reference

if len(sys.argv) != 2:
    sys.exit(__doc__)
Path(sys.argv[1]).write_text(reference(), encoding="utf-8", newline="\n")

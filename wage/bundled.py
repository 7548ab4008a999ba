"""Where the files that come with WAGE are: the built apps and the bundled games."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries them inside the package (see hatch_build.py). A checkout reads them in place, so an
# edited game or a rebuilt app needs no reinstall.
_PACKED = _PACKAGE / "_bundled"
_ROOT = _PACKED if _PACKED.is_dir() else _PACKAGE.parent

CLIENTS: Path = _ROOT / "clients" / "dist"
"""The built apps: `phone/index.html`, `gm/index.html` and their assets."""

RULESETS: Path = _ROOT / "rulesets"
"""The bundled games, one folder each."""

ORIGINAL_GAMES = frozenset(
    {
        "assassin", "bomb_tag", "bots_vs_humans", "capture_the_flag", "freeze_tag", "honey_raid",
        "king_of_the_hill", "manhunt", "park_railways", "park_tramways", "pirates_booty", "scavenger_hunt",
        "tag", "turf", "zombie",
    }
)  # fmt: skip
"""The ids that every release has had, so that no host can have saved a game under one. Never add to it."""

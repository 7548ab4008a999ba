"""Whether a host's work on the map exists only in their session."""

import json
from hashlib import blake2b

import msgspec

from wage.engine import Game
from wage.i18n import in_english
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import LibraryEntry


def venue_digest(game: Game) -> str:
    """It is the same after an undo and a redo, a restart, or a next game on the same map."""
    venue = msgspec.structs.replace(game.world.venue, last_checkpoint=0)  # An undo leaves that counter.
    encoded = msgspec.json.encode((game.world.origin, venue), enc_hook=in_english, order="sorted")
    # A replay may give 1.0 where the live game had 1.
    return blake2b(ascii(json.loads(encoded, parse_int=float)).encode(), digest_size=8).hexdigest()


def has_unsaved_venue(journal: JournaledGame) -> bool:
    """A map that has only been placed, turned or resized as a whole is no work to lose."""
    venue, entry = journal.game.world.venue, journal.records.get(LibraryEntry)
    is_arranged = len(set(venue.placements.values())) > 1
    if not (is_arranged or venue.points or venue.removed or venue.edits or venue.order or venue.overlay):
        return False
    return not (entry and entry.venue_digest == venue_digest(journal.game))

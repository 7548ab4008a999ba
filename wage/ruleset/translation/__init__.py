"""A game's own text in other languages: finding it in a ruleset, and replacing it from PO catalogs."""

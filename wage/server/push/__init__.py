"""Web Push for the whole server: its key, the push services that it trusts, and posting to them."""

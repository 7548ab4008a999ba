"""All of a server's sessions: their join codes, loading, ticking and removal."""

"""Parts that know nothing of sessions: rate limits, the watchdog, tokens and log redaction."""

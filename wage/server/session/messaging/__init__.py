"""What a session tells people: events, the log, chat and alerts."""

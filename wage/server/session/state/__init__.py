"""What a session knows beside its game: seats, connected clients, credentials and links."""

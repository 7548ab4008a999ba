"""What the server stores, and how it recovers a session from the store."""

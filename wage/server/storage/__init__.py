"""What the server writes down, and how it reads a session back."""

"""One session and its parts."""

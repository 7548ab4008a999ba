"""The websocket, from its frames to the messages of one connection."""

"""What travels between the server and its clients: messages, HTTP bodies, deltas and errors."""

"""The load generator: walking phones, and a server of its own for them to play on."""

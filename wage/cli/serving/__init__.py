"""The parts of `wage serve`: its flags, port, folders, certificate, tunnel and terminal output."""

"""This file makes the folder a package, so that its tests can share fixtures of package scope."""

"""The HTTP application and its middleware."""

"""The types of what the engine shows to clients. Each value is a plain dict, and its keys are the wire's.

The TypeScript types and the OpenAPI schemas are generated from these, with their docstrings. After a change,
run `make generate`.
"""

"""Tools for authors and operators: scenarios, simulation, load tests, the schema and starter games."""

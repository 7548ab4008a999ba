"""Picture files: their names, and re-encoding them. `names` and `on_demand` import without Pillow."""

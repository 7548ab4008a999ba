"""Picture files: their names, and re-encoding them. Only `names` can be imported without loading Pillow."""

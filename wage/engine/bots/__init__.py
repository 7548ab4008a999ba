"""Players whom the engine moves: behaviour trees, movement and turns."""

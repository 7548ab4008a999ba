"""How bots choose among the legal moves. They play like a careful beginner."""

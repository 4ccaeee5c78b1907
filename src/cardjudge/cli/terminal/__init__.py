"""A seat at a whole game, in the terminal."""

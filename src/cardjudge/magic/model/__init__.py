"""What a game consists of: stored objects, derived characteristics, effects, and what is under way."""

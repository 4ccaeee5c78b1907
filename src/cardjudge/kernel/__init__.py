"""The mechanisms that both games share. Nothing here knows a game."""

"""Input as people really save and type it: one intake for situations, decks and card definitions."""

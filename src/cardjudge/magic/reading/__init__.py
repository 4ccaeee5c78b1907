"""Reading the game through the vocabulary: which objects, whether, and how many. Nothing here changes it."""

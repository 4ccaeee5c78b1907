"""The formats in which other tools and people write decks."""

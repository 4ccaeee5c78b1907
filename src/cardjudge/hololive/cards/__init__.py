"""The cards: their definitions, and finding them among the built-in ones and the user's."""

"""Saved games: what one holds (`record`), its JSON, and playing it again."""

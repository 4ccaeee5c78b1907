"""A rules engine and judge for trading card games."""

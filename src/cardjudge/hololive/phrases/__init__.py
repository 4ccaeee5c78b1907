"""Shorthand for card files. Each phrase only builds words, so that one wording has one definition."""

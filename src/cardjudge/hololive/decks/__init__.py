"""Deck lists: the built-in ones, those that people bring, and the rules that they must meet (6.1)."""

"""The final board put into words, in English and Japanese."""

"""The hololive OFFICIAL CARD GAME, rules 1.9.0."""

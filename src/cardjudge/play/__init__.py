"""Whole hololive games: agents, simulation and saved games."""

"""Whole hololive games: most of the documented `cardjudge.play` API, saves and PettingZoo."""

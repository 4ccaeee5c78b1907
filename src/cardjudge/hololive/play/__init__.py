"""Whole games: the documented `cardjudge.play` API, views, saves and PettingZoo."""

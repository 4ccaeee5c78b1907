"""Situation in, ruling out."""

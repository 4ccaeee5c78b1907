"""Cheer cards hY01."""

from cardjudge.hololive.cards import shorthand as h

CARDS = h.cheers("hY01", "白エール", "White Cheer", "W", 1, 2, 3, 4, 5, 6, 7, 9, 10, 12, 13)

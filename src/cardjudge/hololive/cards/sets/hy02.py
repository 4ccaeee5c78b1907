"""Cheer cards hY02."""

from cardjudge.hololive.cards import shorthand as h

CARDS = h.cheers("hY02", "緑エール", "Green Cheer", "G", 1, 2, 3, 4, 5, 6, 7, 8, 10, 11)

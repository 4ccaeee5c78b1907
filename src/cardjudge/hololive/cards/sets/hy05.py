"""Cheer cards hY05."""

from cardjudge.hololive.cards import shorthand as h

CARDS = h.cheers("hY05", "紫エール", "Purple Cheer", "P", 1, 2, 3, 4, 5, 7, 8, 9, 10)

"""Cheer cards hY04."""

from cardjudge.hololive.cards import shorthand as h

CARDS = h.cheers("hY04", "青エール", "Blue Cheer", "B", 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12)

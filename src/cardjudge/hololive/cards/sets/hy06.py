"""Cheer cards hY06."""

from cardjudge.hololive.cards import shorthand as h

CARDS = h.cheers("hY06", "黄エール", "Yellow Cheer", "Y", 1, 2, 3, 4, 5, 6, 7, 9, 10)

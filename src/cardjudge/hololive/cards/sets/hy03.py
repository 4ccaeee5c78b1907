"""Cheer cards hY03."""

from cardjudge.hololive.cards import shorthand as h

CARDS = h.cheers("hY03", "赤エール", "Red Cheer", "R", 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15)

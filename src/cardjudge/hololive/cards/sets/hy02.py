"""Cheer cards hY02."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.cheer("hY02-001", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-002", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-003", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-004", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-005", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-006", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-007", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-008", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-010", "緑エール", "Green Cheer", "G"),
    h.cheer("hY02-011", "緑エール", "Green Cheer", "G"),
)

"""Cheer cards hY01."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.cheer("hY01-001", "白エール", "White Cheer", "W"),
    h.cheer("hY01-002", "白エール", "White Cheer", "W"),
    h.cheer("hY01-003", "白エール", "White Cheer", "W"),
    h.cheer("hY01-004", "白エール", "White Cheer", "W"),
    h.cheer("hY01-005", "白エール", "White Cheer", "W"),
    h.cheer("hY01-006", "白エール", "White Cheer", "W"),
    h.cheer("hY01-007", "白エール", "White Cheer", "W"),
    h.cheer("hY01-009", "白エール", "White Cheer", "W"),
    h.cheer("hY01-010", "白エール", "White Cheer", "W"),
    h.cheer("hY01-012", "白エール", "White Cheer", "W"),
    h.cheer("hY01-013", "白エール", "White Cheer", "W"),
)

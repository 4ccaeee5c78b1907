"""Cheer cards hY04."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.cheer("hY04-001", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-002", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-003", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-004", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-005", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-006", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-007", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-009", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-010", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-011", "青エール", "Blue Cheer", "B"),
    h.cheer("hY04-012", "青エール", "Blue Cheer", "B"),
)

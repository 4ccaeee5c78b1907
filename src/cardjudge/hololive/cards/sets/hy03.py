"""Cheer cards hY03."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.cheer("hY03-001", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-002", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-003", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-004", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-005", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-006", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-007", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-008", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-009", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-011", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-012", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-013", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-014", "赤エール", "Red Cheer", "R"),
    h.cheer("hY03-015", "赤エール", "Red Cheer", "R"),
)

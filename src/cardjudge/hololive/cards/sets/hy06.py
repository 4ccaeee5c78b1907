"""Cheer cards hY06."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.cheer("hY06-001", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-002", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-003", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-004", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-005", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-006", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-007", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-009", "黄エール", "Yellow Cheer", "Y"),
    h.cheer("hY06-010", "黄エール", "Yellow Cheer", "Y"),
)

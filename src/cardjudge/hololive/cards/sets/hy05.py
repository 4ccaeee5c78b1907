"""Cheer cards hY05."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.cheer("hY05-001", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-002", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-003", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-004", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-005", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-007", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-008", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-009", "紫エール", "Purple Cheer", "P"),
    h.cheer("hY05-010", "紫エール", "Purple Cheer", "P"),
)

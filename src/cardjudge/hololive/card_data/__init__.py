"""Card definitions as plain data, for card files and saved games. Reading data never runs code."""

from cardjudge.hololive.card_data.reading import from_data
from cardjudge.hololive.card_data.writing import to_data

__all__ = ["from_data", "to_data"]

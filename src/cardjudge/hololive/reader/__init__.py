"""Card definitions as plain data, for card files and saved games. Reading data never runs code."""

from cardjudge.hololive.reader.definitions import from_data
from cardjudge.hololive.reader.word_json import to_data

__all__ = ["from_data", "to_data"]

"""Colour words, in both games and both languages."""

from typing import Final

from cardjudge.intake.names import fold
from cardjudge.kernel.text import Text

COLORS: Final = {
    "white": Text("white", "白"),
    "blue": Text("blue", "青"),
    "black": Text("black", "黒"),
    "red": Text("red", "赤"),
    "green": Text("green", "緑"),
    "purple": Text("purple", "紫"),
    "yellow": Text("yellow", "黄"),
    "colorless": Text("colourless", "無色"),
}
_KANA: Final = ("しろ", "あお", "くろ", "あか", "みどり", "むらさき", "きいろ", "むしょく")
_LETTERS: Final = {"w": "white", "u": "blue", "b": "black", "r": "red", "g": "green", "c": "colorless"}
_WORDS: Final = {
    fold(word): name
    for (name, text), kana in zip(COLORS.items(), _KANA, strict=True)
    for word in (name, text.en, text.ja, f"{text.ja}色", kana, f"{name} cheer", f"{text.ja}エール")
}


def color(word: str) -> str | None:
    """The format's name for a colour such as `Blue`, `青`, `青エール` or Magic's `U`."""
    key = fold(word)
    return _WORDS.get(key) or _LETTERS.get(key.strip("{}"))

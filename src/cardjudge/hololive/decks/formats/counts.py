"""Counts as people type them, in digits or words, and the figures that are never counts. Text is in NFKC."""

import re
import unicodedata
from typing import Final

_ENGLISH: Final = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_KANA: Final = {"いち": 1, "ひと": 1, "に": 2, "ふた": 2, "さん": 3, "みっ": 3, "よん": 4, "よっ": 4}
_WORDS: Final = {word: value for value, word in enumerate(_ENGLISH.split())} | _KANA
_DIGIT: Final = "[〇零一二三四五六七八九壱弐参]"
_FIGURE: Final = (
    r"(?:(?:(?<![^\s,;|\"])[-−])?(?<![\d.])\d+(?:\.\d+)?(?!\d)"
    rf"|(?<![a-wyz])(?<![a-z]-)(?:{_ENGLISH.replace(' ', '|')})(?![a-wyz]|-[a-z])"
    rf"|(?<!{_DIGIT}|十)(?:{_DIGIT}?十{_DIGIT}?|{_DIGIT}{{1,2}})(?![^\W枚ま個つ積投x])"
    r"|(?:いち|に|さん|よん)(?=まい\b)|(?:ひと|ふた|みっ|よっ)(?=つ\b))"
)
_TIMES: Final = r"[x×✕✖*]\ufe0f?"
_UNIT: Final = r"(?:枚(?!目)|(?:まい|個|点|つ|積み?|投|cop(?:y|ies)|pcs|pieces?)\b)"
COUNT: Final = re.compile(
    rf"(?<![a-z\d])(?P<before>{_FIGURE})(?:{_TIMES}| {_TIMES}(?![a-z]| ?\d)| ?{_UNIT})"
    rf"|(?:(?<![a-z])x|[×✕✖*]\ufe0f?) ?(?P<after>{_FIGURE})(?![a-z])枚?"
    rf"|(?<![a-z\d])(?P<bare>{_FIGURE})(?![a-z]|期生)",
    re.IGNORECASE,
)
# After a comma, "4,500円" is two cells of a table.
_AMOUNT: Final = r"(?<![\d.])(?:(?<!,)\d{1,3}(?:,\d{3})++|\d++)(?:\.\d++)?"
_CURRENCY: Final = r"(?:[¥$€£]|(?<![a-z])(?:yen|jpy|usd|eur|hp)(?![a-z]))"
PRICE_OR_HP: Final = re.compile(
    rf"(?:(?<!\d)1枚(?:あたり)?)?(?:(?:{_CURRENCY}:? ?|[@\\](?=\d\d)){_AMOUNT}円?"
    rf"|{_AMOUNT} ?(?:[万千]?円|ドル|dollars?|euros?|cents?|{_CURRENCY}(?!:? ?\d)))(?:/枚| each| ea\b)?",
    re.IGNORECASE,
)


def figure(count: re.Match[str]) -> str:
    """What a match of `COUNT` says, in digits."""
    word = (count["before"] or count["after"] or count["bare"]).lower()
    if word in _WORDS or (not word[0].isalpha() and word[0] != "〇"):
        return str(_WORDS.get(word, word))
    tens, ten, units = (
        "".join(str(int(unicodedata.numeric(letter))) for letter in part) for part in word.partition("十")
    )
    return f"{tens or 1}{units or 0}" if ten else tens

"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from cardjudge.kernel.text import Text, joined

_IGNORED: Final = " \t\r\n・·•,、'’‘`ʼ′\"“”„〈〉《》「」『』⟨⟩<>\u200b\u200c\u200d\ufeff\ufe0f®™"
_FOLDED: Final = {
    **dict.fromkeys(map(ord, _IGNORED)),
    **dict.fromkeys(range(0x300, 0x370)),  # accents, but not the voicing marks of kana
    **dict.fromkeys(map(ord, "〜∼〰"), "~"),
    **dict.fromkeys(map(ord, "‐‑‒–—―−"), "-"),
    **{code: chr(code + 0x60) for code in range(ord("ぁ"), ord("ゖ") + 1)},
    **{ord(letter): plain for letter, plain in (("æ", "ae"), ("œ", "oe"), ("ø", "o"), ("꞉", ":"))},
}
_CARD_NUMBER: Final = re.compile(r"(h[a-z]+\d*)[-ー](\d{3})(?:_[a-z0-9_]+)?")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A key that is the same for every way of typing `name`.

    It ignores width, case, spaces, commas, `・`, quotes and name brackets, accents, hiragana against
    katakana, the kind of wave dash, and a card number's printing suffix (`_RR`).
    """
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name.replace("´", "").replace("™", ""))
    key = name.casefold().translate(_FOLDED)
    number = _CARD_NUMBER.fullmatch(key)
    return f"{number[1]}-{number[2]}" if number else key


def card_number(word: str) -> str:
    """A hololive card number as it is printed, however it is typed. Any other word stays as it is."""
    key = fold(word)
    return f"h{key[1:].upper()}" if _CARD_NUMBER.fullmatch(key) else word


def nearest(word: str, candidates: Iterable[str], most: int = 3) -> list[str]:
    """The candidates that `word` may be a slip for, or a part of, best first."""
    from difflib import SequenceMatcher  # only a mistake pays for the import

    key = fold(word)[:100]
    matcher = SequenceMatcher(b=key, autojunk=False)
    scores: dict[str, float] = {}
    for candidate in candidates:
        other = fold(candidate)
        matcher.set_seq1(other)
        if len(key) >= (3 if key.isascii() else 2) and key in other:
            scores[candidate] = max(0.75 if other.startswith(key) else 0.7, matcher.ratio())
        elif matcher.real_quick_ratio() >= 0.6 and matcher.quick_ratio() >= 0.6 and matcher.ratio() >= 0.6:
            scores[candidate] = matcher.ratio()
    best = sorted(scores, key=lambda each: -scores[each])[:most]
    return [each for each in best if scores[each] >= scores[best[0]] - 0.1]


def did_you_mean(word: str, candidates: Iterable[str]) -> Text | None:
    """A sentence that suggests the nearest candidates, if any is near."""
    near = [Text('"{name}"', "「{name}」", name=each) for each in nearest(word, candidates)]
    if not near:
        return None
    return Text(
        "Did you mean {near}?", "{near}の間違いではありませんか。", near=joined(near, ja="か", last_en=" or ")
    )

"""Single terms: types, colours, keywords, zones. One that has no Japanese is shown in English."""

from collections.abc import Iterable
from typing import Final

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.text.japanese import TABLES
from cardjudge.magic.text.phrases import NOTHING, in_a_row, t

JAPANESE: Final = dict(entry.strip().rsplit(" ", 1) for table in TABLES for entry in table.split(","))
_BRITISH: Final = {
    "color": "colour",
    "colorless": "colourless",
    "monocolored": "monocoloured",
    "multicolored": "multicoloured",
    "word": "listed option",
}


def term(word: str) -> Text:
    word = str(word)
    return Text(_BRITISH.get(word, word), JAPANESE.get(word, word))


def counters_text(kind: str | None, count: int | Text) -> Text:
    counter = Text("counter", "カウンター") if kind is None else t("{0} counter", "{0}カウンター", term(kind))
    if count == 1:
        return t("one {0}", "{0}1個", counter)
    return t("{1} {0}s", "{0}{1}個", counter, count)


def type_line(types: Iterable[str]) -> Text:
    words = list(types)
    if v.CREATURE_TYPES.issubset(words):
        words = [*(word for word in words if word not in v.CREATURE_TYPES), v.Family.CREATURE]
    main = in_a_row((term(word) for word in words if word in v.NOT_SUBTYPES), ja="・")
    main = Text(main.en, main.ja.replace("の・", "の").replace("基本・", "基本").replace("氷雪・", "氷雪"))
    subtypes = in_a_row((term(word) for word in words if word not in v.NOT_SUBTYPES), ja="・")
    return t("{0} — {1}", "{0} ― {1}", main, subtypes) if subtypes.en else main


def counter_kind(kind: str | None) -> Text:
    """What stands before "counter"."""
    return t("{0} ", "{0}", term(kind)) if kind else NOTHING

"""Agreement in English and conjugation in Japanese.

Descriptions are built from `Text`s that hold finished strings. A Japanese clause ends in its plain form,
perhaps with remarks in brackets after it, and is conjugated by its ending.
"""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from cardjudge.kernel.text import Text

NOTHING: Final = Text("", "")
_REMARKS: Final = re.compile(r"(?:（[^（）]*）)*$")
_FORMS: Final = (  # the plain ending, the form that leads on to another clause, and the te form
    ("である", "で", "で"),
    ("する", "し", "して"),
    ("ている", "ていて", "ていて"),
    ("でいる", "でいて", "でいて"),
    ("いる", "いて", "いて"),
    ("ある", "あり", "あって"),
    ("よい", "よく", "よくて"),
    ("ていない", "ておらず", "ていなくて"),
    ("いない", "いなくて", "いなくて"),
    ("い", "く", "くて"),
    *((f"{stem}る", stem, f"{stem}て") for stem in "えけせれめき見得出"),
    ("る", "り", "って"),
    ("つ", "ち", "って"),
    ("う", "い", "って"),
    ("く", "き", "いて"),
    ("す", "し", "して"),
    ("ぶ", "び", "んで"),
    ("む", "み", "んで"),
    ("た", "ており", "て"),
)
_NEGATIVES: Final = (
    ("である", "ではない"),
    ("ある", "ない"),
    ("いる", "いない"),
    ("つ", "たない"),
    ("む", "まない"),
    ("た", "ていない"),
)
_IRREGULAR: Final = {
    "be": ("is", "are", "was", "were"),
    "have": ("has", "have", "had", "had"),
    "take": ("takes", "take", "took", "took"),
    "deal": ("deals", "deal", "dealt", "dealt"),
    "lose": ("loses", "lose", "lost", "lost"),
    "begin": ("begins", "begin", "began", "began"),
    "become": ("becomes", "become", "became", "became"),
    "collab": ("collabs", "collab", "collabed", "collabed"),
}


class Noun(NamedTuple):
    en: str
    ja: str
    plural: bool = False


def verb(base: str, plural: bool, past: bool = False) -> str:
    """An English verb that agrees with its subject."""
    regular = f"{base}d" if base.endswith("e") else f"{base}ed"
    return _IRREGULAR.get(base, (f"{base}s", base, regular, regular))[2 * past + plural]


def plural_of(noun: str) -> str:
    return noun if noun.endswith(("holomem", "cheer", "staff", "oshi", "⟩")) else f"{noun}s"


def a(noun: str) -> str:
    """With its indefinite article."""
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if re.match(r"[⟨#]?(?:[aeioAEIO]|Us?[nm]|SP\b)", noun) else f"a {noun}"


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def _conjugated(clause: str, form: int, ending: str) -> str:
    remarks = _REMARKS.search(clause)
    assert remarks is not None
    body = clause[: remarks.start()]
    forms = next(each for each in _FORMS if body.endswith(each[0]))
    return body.removesuffix(forms[0]) + forms[form] + ending + remarks[0]


def leading_on(clause: str) -> str:
    """引く becomes 引き."""
    return _conjugated(clause, 1, "")


def te_form(clause: str, ending: str = "") -> str:
    """引く becomes 引いて, with `ending` after it."""
    return _conjugated(clause, 2, ending)


def past_form(clause: str) -> str:
    """引く becomes 引いた."""
    te = te_form(clause)
    return te[:-1] + ("だ" if te.endswith("で") else "た")


def negative(predicate: str) -> str:
    plain, denied = next(each for each in _NEGATIVES if predicate.endswith(each[0]))
    return predicate.removesuffix(plain) + denied


def during(predicate: str, noun: str) -> str:
    """A predicate before a noun such as 間 or 場合: 3以下である becomes 3以下の間."""
    if noun == "間" and predicate.endswith("〉である"):  # 〈X〉の間 would mean "between"
        return predicate + noun
    return (predicate.removesuffix("である") + "の" if predicate.endswith("である") else predicate) + noun


def listed(items: Iterable[Text | Noun], conjunction: str = "or") -> Text:
    """A, B or C; A, B and C."""
    items = list(items)
    english = [each.en for each in items]
    if len(english) > 1:
        english[-2:] = [f"{english[-2]} {conjunction} {english[-1]}"]
    return Text(", ".join(english), ("か" if conjunction == "or" else "と").join(each.ja for each in items))


def remark(en: str, ja: str) -> Text:
    return Text(f" ({en})", f"（{ja}）")


def run_on(*pieces: Text) -> Text:
    return Text("".join(each.en for each in pieces), "".join(each.ja for each in pieces))


def in_a_row(sentences: Iterable[Text]) -> Text:
    sentences = [each for each in sentences if each.ja]
    return Text(" ".join(each.en for each in sentences), "".join(each.ja for each in sentences))


def bounded(op: str, value: object, unit: str = "") -> Text:
    """3 or more, 3枚以上."""
    en, ja = {
        "<": ("less than {}", "未満"),
        "<=": ("{} or less", "以下"),
        "==": ("{}", ""),
        ">=": ("{} or more", "以上"),
        ">": ("more than {}", "超"),
    }[op]
    return Text(en.format(value), f"{value}{unit}{ja}")

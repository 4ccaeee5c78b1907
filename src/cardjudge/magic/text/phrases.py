"""Putting phrases together. Everything here returns finished text, in which braces are only braces."""

import re
from collections.abc import Iterable
from typing import Final

from cardjudge.kernel.text import Text

NOTHING: Final = Text("", "")
_AGREEMENT: Final = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")
_SAME_IN_PLURAL: Final = (
    "Plains",
    "Merfolk",
    "Treefolk",
    "Kithkin",
    "Eldrazi",
    "Myr",
    "Kor",
    "Equipment",
    "Fish",
    "Samurai",
)
_CONTINUING: Final = (
    ("できない", "できず"),
    ("れない", "れず"),
    ("しない", "せず"),
    ("ならない", "ならず"),
    ("でない", "でなく"),
    ("ない", "なく"),
    ("である", "であり"),
    ("する", "し"),
    ("なる", "なり"),
    ("得る", "得て"),
    ("持つ", "持ち"),
    ("失う", "失い"),
    ("振る", "振り"),
    ("る", ""),
)


def t(en: str, ja: str, *parts: object, plural: bool = False) -> Text:
    """Fill in `{0}`, `{1}`... In English, `[gets|get]` agrees with the subject."""
    if "[" in en:
        en = _AGREEMENT.sub(lambda found: found[1 + plural], en)
    return Text(
        en.format(*(part.render("en") if isinstance(part, Text) else part for part in parts)),
        ja.format(*(part.render("ja") if isinstance(part, Text) else part for part in parts)),
    )


def listed(items: Iterable[Text], last: str = " and ", ja: str = "と", comma: str = ", ") -> Text:
    texts = [each for each in items if each.en or each.ja]
    english = [each.render("en") for each in texts if each.en]
    head = comma.join(english[:-1])
    return Text(
        head + last + english[-1] if head else "".join(english), ja.join(each.render("ja") for each in texts)
    )


def either(items: Iterable[Text]) -> Text:
    return listed(items, " or ", "か")


def in_a_row(items: Iterable[Text], en: str = " ", ja: str = "") -> Text:
    return listed(items, en, ja, en)


def chained(clauses: Iterable[Text]) -> Text:
    """Predicates of one subject. In Japanese all but the last take their continuing form."""
    texts = list(clauses)
    return listed([*(Text(each.en, _continuing(each.ja)) for each in texts[:-1]), *texts[-1:]], ja="、")


def _continuing(clause: str) -> str:
    return next(
        (clause.removesuffix(end) + stem for end, stem in _CONTINUING if clause.endswith(end)), clause
    )


def sentence(clause: Text) -> Text:
    en, ja = clause.render("en"), clause.render("ja")
    if not en:
        return clause
    return Text(
        en[:1].upper() + en[1:] + ("" if en.endswith((".", '."')) else "."),
        ja + ("" if ja.endswith("。") else "。"),
    )


def clause(text: Text) -> Text:
    """Sentences, made fit to follow a comma."""
    return Text(text.en[:1].lower() + text.en[1:].removesuffix("."), text.ja.removesuffix("。"))


def article(noun: Text) -> Text:
    if noun.en.partition(" ")[0] == "one":
        return noun
    if noun.en.startswith("other "):
        return Text("an" + noun.en, noun.ja)
    return Text(("an " if noun.en[:1].lower() in "aeiou" else "a ") + noun.en, noun.ja)


def pluralised(noun: str) -> str:
    if noun.endswith(_SAME_IN_PLURAL):
        return noun
    if noun.endswith(("lf", "rf")):
        return noun[:-1] + "ves"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")

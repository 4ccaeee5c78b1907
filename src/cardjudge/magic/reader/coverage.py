"""How much of a card pool the reader reads."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from cardjudge.kernel.grammar import Refused
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.card import read_card
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.grammar import ORACLE
from cardjudge.magic.reader.text_box import paragraphs, unlabelled, unread_parts

_KEYWORD = (
    r"flying|first strike|double strike|deathtouch|defender|haste|hexproof|indestructible|lifelink|menace"
    r"|reach|trample|vigilance|shroud|fear|intimidate|protection|ward|\w+walk|infect|wither|banding|shadow|flanking"
    r"|prowess|skulk|horsemanship|toxic|persist|undying|exalted"
)
_COLOR = "white|blue|black|red|green|colorless|all colors"
SIGNS: Final = {
    "1 copy": r"\b(as|becomes?) (a copy|copies) of",
    "2 control": r"\b(gains?|exchange) control\b|\byou control enchanted\b",
    "3 text": r"\bchange the text\b|\bthe full text\b",
    "4 "
    "type": r"\bin addition to (its|their) other\b|\bevery (creature|basic land) type\b|\bisn't a creature\b"
    r"|\bbecomes? (an? (?!copy)|\d+/\d+ |the (creature|basic land) type)"
    r"|(^|, )(enchanted|equipped|each|all|nonbasic) [\w ]+ (is an? |are (?!put|dealt))",
    "5 color": rf"\bbecomes? ({_COLOR}|the colou?r)\b"
    rf"|(^|, )(enchanted|equipped|all) [\w ]+ (is|are) ({_COLOR})\b",
    "6 ability": rf'\b(gains?|has|have|loses?) (your choice of )?(({_KEYWORD})\b|all [\w ]*abilities|")',
    "7 size": r"\bgets? (an additional )?[+-][\dX]+/[+-][\dX]+|\bbase (power|toughness)\b"
    r"|\b(power|toughness) (is|are each) equal to\b|\b(switch|double) [\w' ]*power\b",
}
"""A card has effects that change characteristics or control if its text shows one of these, by layer."""
_ANY_SIGN: Final = re.compile("|".join(SIGNS.values()), re.IGNORECASE | re.MULTILINE)
_NOT_IN_A_DECK: Final = re.compile(
    r"\b(Token|Emblem|Plane|Phenomenon|Scheme|Vanguard|Conspiracy|Dungeon|Contraption)\b"
)


@dataclass
class Coverage:
    cards: int = 0
    with_effects: int = 0
    read: int = 0
    pauper_with_effects: int = 0
    pauper_read: int = 0
    phrases: Counter[str] = field(default_factory=Counter)
    """Where the reader stopped, with the number of cards on which it did."""
    examples: dict[str, str] = field(default_factory=dict)


def has_layer_effects(record: Mapping[str, Any]) -> bool:
    """Judged from the text alone, so that it does not depend on what the reader can read."""
    faces = record.get("card_faces") or [record]
    if _NOT_IN_A_DECK.search(faces[0].get("type_line") or ""):
        return False
    return any(_ANY_SIGN.search("\n".join(paragraphs(face.get("oracle_text") or ""))) for face in faces)


def is_read_in_full(card: v.MagicCard) -> bool:
    return not any(unread_parts(face.abilities) for face in card.faces)


def measure(records: Iterable[tuple[Mapping[str, Any], bool]]) -> Coverage:
    """`records` are cards, each with whether it is legal in Pauper."""
    coverage = Coverage()
    for record, pauper in records:
        coverage.cards += 1
        if not has_layer_effects(record):
            continue
        card = read_card(record)
        phrases = {sticking_point(text, face) for face in card.faces for text in unread_parts(face.abilities)}
        coverage.with_effects += 1
        coverage.read += not phrases
        coverage.pauper_with_effects += pauper
        coverage.pauper_read += pauper and not phrases
        coverage.phrases.update(sorted(phrases))
        for phrase in phrases:
            coverage.examples.setdefault(phrase, card.name)
    return coverage


def sticking_point(text: str, face: v.Face) -> str:
    """The few words around the furthest place that the grammar got to."""
    parser = ORACLE.parse(
        unlabelled(text).replace(face.name, "this card"), Context(face.name, face.types, text)
    )
    try:
        for phrase in ("keyword-line", "ability", "spell"):
            parser.read(phrase, 0)
    except (Refused, RecursionError):
        return "…"
    at = parser.furthest if parser.furthest < len(parser.words) - 2 else 1
    words = (
        " ".join(parser.words[max(at - 1, 0) : at + 3])
        .replace(" 's", "'s")
        .replace(" ,", ",")
        .replace(" .", ".")
    )
    return re.sub(r"(\{\S+\})", "{…}", re.sub(r"\d+", "N", words)).strip()[:60]

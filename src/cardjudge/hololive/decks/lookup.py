"""From what a list calls a card to a slot."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import Final, Protocol

from cardjudge.hololive.cards.index import index
from cardjudge.hololive.decks.deck import Section, Slot
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.intake import limits
from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.text import Text

NUMBER: Final = re.compile(
    r"(?<![a-wyz])(h[a-z]{1,3}\d{0,2}) ?[-‐‑‒–—―−ー] ?(\d{3})(?!\d)(?:_([a-z0-9]+(?:_[a-z0-9]+)*))?",
    re.IGNORECASE | re.ASCII,
)
"""A card number in NFKC text: its set, its serial and its printing."""
CHEER_SETS: Final = {
    "white": "hY01",
    "green": "hY02",
    "red": "hY03",
    "blue": "hY04",
    "purple": "hY05",
    "yellow": "hY06",
}
_NOT_IN_A_NAME: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]+")
_TYPES: Final = {"oshi": ("oshi",), "main": ("holomem", "support"), "cheer": ("cheer",), None: ()}
_SET_UNKNOWN: Final = Text(
    "{number} is from {set}, a set that cardjudge does not have. Define its cards in a file, and give that "
    "with --cards.",
    "{number} の収録弾 {set} は未収録です。カードをファイルに定義し、--cards で指定してください。",
)


class CardSource(Protocol):
    """The built-in cards and the user's: the judge's `Catalogue`."""

    def card(self, number: str) -> HololiveCard | None: ...
    def matching(self, word: str) -> Sequence[HololiveCard]: ...
    def resolve(self, node: Node, types: Collection[str] = ()) -> HololiveCard: ...
    def names(self) -> Sequence[str]: ...


def known(word: str, cards: CardSource) -> Sequence[HololiveCard]:
    """The cards that have this number or name, or the cheer of this colour."""
    if found := cards.matching(word):
        return found
    is_letter = len(fold(word)) == 1 and fold(word).isascii()  # in a deck list, C, U and R are rarities
    card_set = None if is_letter else CHEER_SETS.get(color(word) or "")
    return cards.matching(f"{card_set}-001") if card_set else ()


def slot_for(node: Node, count: int, cards: CardSource, section: Section | None = None) -> Slot:
    """`node` is a number, a name or a cheer's colour. The section decides between namesakes."""
    written = NUMBER.fullmatch(unicodedata.normalize("NFKC", node.text()).strip())
    if written is None:
        found = known(node.text(), cards)
        card = found[0] if len(found) == 1 else cards.resolve(node, _TYPES[section])
        return Slot(card, count, line=node.line)
    card_set, serial, printing = "h" + written[1][1:].upper(), written[2], (written[3] or "").upper()
    number = f"{card_set}-{serial}"
    if found := cards.matching(number):
        return Slot(found[0], count, printing=printing, line=node.line)
    if card_set in CHEER_SETS.values():  # every card of such a set is the same plain cheer
        cheer = cards.matching(f"{card_set}-001")[0]
        return Slot(cheer, count, printing=printing, alias=number, line=node.line)
    if not any(entry.number.startswith(f"{card_set}-") for entry in index()):
        node.fail(_SET_UNKNOWN(number=number, set=card_set))
    return Slot(cards.resolve(node), count, line=node.line)


def copies(node: Node) -> int:
    return node.integer(0, limits.PILE)


def tidy_name(name: str) -> str:
    """A deck's name on one line, with no control characters."""
    return _NOT_IN_A_NAME.sub(" ", name).strip()

"""index.tsv, which lists the built-in cards so that one can be found without importing its set."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple, cast

if TYPE_CHECKING:
    from cardjudge.hololive.vocabulary.abilities import HololiveCard
    from cardjudge.hololive.vocabulary.base import CardType

INDEX_FILE: Final = Path(__file__).with_name("index.tsv")


class Entry(NamedTuple):
    """Enough of a card to find it by name. `abilities` are the names of its abilities and Arts, in order."""

    number: str
    name: str
    name_en: str
    type: "CardType"
    abilities: tuple[str, ...]

    @staticmethod
    def of(card: "HololiveCard") -> "Entry":
        abilities = tuple(each.name for each in card.abilities if each.name)
        return Entry(card.number, card.name, card.name_en, card.type, abilities)


@cache
def index() -> tuple[Entry, ...]:
    """An entry for every card, in order of number, without importing any set."""
    rows = (line.split("\t") for line in INDEX_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(
        Entry(number, name, name_en, cast("CardType", card_type), tuple(abilities))
        for number, name, name_en, card_type, *abilities in rows
    )

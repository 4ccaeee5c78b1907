"""Rewrite the index of hololive cards. Run it after adding a card or a set, or changing a name."""

from pkgutil import iter_modules

from cardjudge.hololive.cards import sets
from cardjudge.hololive.cards.built_in import cards_of
from cardjudge.hololive.cards.index import INDEX_FILE, Entry


def index_text() -> str:
    """A line for each card of each module in `sets`. The product knows only the sets that the index has."""
    cards = (card for module in iter_modules(sets.__path__) for card in cards_of(module.name).values())
    return "".join("\t".join((*entry[:4], *entry.abilities)) + "\n" for entry in map(Entry.of, cards))


if __name__ == "__main__":
    INDEX_FILE.write_text(index_text(), encoding="utf-8", newline="\n")

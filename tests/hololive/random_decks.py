"""Random legal decks, for testing the engine on cards that real decks leave out."""

from collections import Counter
from collections.abc import Sequence

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.decks.deck import Deck, Slot
from cardjudge.hololive.decks.legality import MOST_COPIES, SIZES
from cardjudge.hololive.decks.lookup import CHEER_SETS
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.kernel.shuffle import Shuffler


def random_deck(seed: int, including: Sequence[HololiveCard] = ()) -> Deck:
    """A deck that meets 6.1, though perhaps not the restricted list, with four of each of `including`.

    Its holomem share a few names, the oshi's first, and its cheer has their colours, so that they can Bloom
    and use their Arts.
    """
    shuffler = Shuffler.seeded(seed)
    pool = built_in.all_cards()
    shuffler.shuffle(pool)
    oshi = next(card for card in (*including, *pool) if card.type == "oshi")
    main = {card: MOST_COPIES for card in including if card.type in ("holomem", "support")}

    def fill(cards: Sequence[HololiveCard], copies: int) -> None:
        goal = min(sum(main.values()) + copies, SIZES["main"])
        for card in cards:
            if (room := goal - sum(main.values())) > 0 and card not in main:
                main[card] = min(2 + shuffler.below(MOST_COPIES - 1), room)

    debuts = [card for card in pool if card.level == "debut"]
    names = {oshi.name, *(card.name for card in main), *(card.name for card in debuts[: shuffler.below(3)])}
    fill([card for card in debuts if card.name in names] + debuts, 12)
    names = {card.name for card in main}
    fill([card for card in pool if card.level == "1st" and card.name in names], 11)
    fill([card for card in pool if card.level == "2nd" and card.name in names], 6)
    fill([card for card in pool if card.level == "spot"], shuffler.below(3))
    fill([card for card in pool if card.type == "support"], SIZES["main"])

    colors = [color for card in main for color in card.colors if color in CHEER_SETS] or ["white"]
    cheer = Counter(f"{CHEER_SETS[colors[shuffler.below(len(colors))]]}-001" for _ in range(SIZES["cheer"]))
    return Deck(
        f"random {seed}",
        (Slot(oshi),),
        tuple(Slot(card, count) for card, count in main.items()),
        tuple(Slot(card, cheer[card.number]) for card in pool if card.number in cheer),
    )

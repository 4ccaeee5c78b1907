"""Phrases for instructions."""

from typing import Literal, TypeAlias

from cardjudge.hololive.phrases.nouns import pick, seen, your
from cardjudge.hololive.vocabulary.base import Amount, Condition, Effect, Effects, Filter, What, Who
from cardjudge.hololive.vocabulary.effects import Attach, If, Lasting, Look, May, Move, Pay, Roll, They
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus

Does: TypeAlias = Effect | Effects
"""One instruction, or a phrase that is several."""


def flat(*does: Does) -> Effects:
    return tuple(effect for each in does for effect in (each if isinstance(each, tuple) else (each,)))


def if_(condition: Condition, *then: Does, otherwise: Does = ()) -> Effect:
    return If(condition, flat(*then), flat(otherwise))


def may(*does: Does) -> Effect:
    return May(flat(*does))


def may_pay(cost: Does, *then: Does) -> Effect:
    """An optional cost before a colon."""
    return Pay(flat(cost), flat(*then))


def by_paying(cost: Does, *then: Does) -> Effect:
    """A cost that must be paid if it can be."""
    return Pay(flat(cost), flat(*then), optional=False)


def may_roll(*then: Does, count: Amount = 1) -> Effect:
    return may_pay(Roll(count), *then)


def opponent_does(*does: Does) -> Effect:
    return They("opponent", flat(*does))


def both_do(*does: Does) -> Effect:
    return They("both", flat(*does))


def archive(cards: What) -> Effect:
    return Move(cards, "archive")


def to_hand(cards: What, reveal: bool = False) -> Effect:
    return Move(cards, "hand", reveal=reveal)


def to_deck(cards: What, end: Literal["top", "bottom", "shuffled"], reveal: bool = False) -> Effect:
    return Move(cards, "deck", end, reveal)


def discard(count: Amount = 1, up_to: int | None = None) -> Effect:
    """Archive cards from your hand."""
    return archive(pick(your.hand(), count, up_to))


def mill(count: Amount = 1, up_to: int | None = None) -> Effect:
    """Archive the top of your deck."""
    return archive(your.top("deck", count, up_to))


def gain_holo_power(count: Amount = 1) -> Effect:
    return Move(your.top("deck", count), "holo_power")


def search(*where: Filter, count: Amount = 1, up_to: int | None = None) -> Effect:
    """Reveal such cards from your deck, add them to your hand, and shuffle."""
    return to_hand(pick(your.deck(*where), count, up_to), reveal=True)


def recover(*where: Filter, count: Amount = 1, up_to: int | None = None) -> Effect:
    """Return such cards from your archive to your hand."""
    return to_hand(pick(your.archive(*where), count, up_to))


def dig(depth: Amount, take: What) -> Effects:
    """Look at the top of your deck, reveal `take` and add it to your hand, and put the rest on the bottom."""
    return Look(your.top("deck", depth)), to_hand(take, reveal=True), to_deck(seen(), "bottom")


def send_top_cheer(to: Who, count: Amount = 1) -> Effect:
    return Attach(your.top("cheer_deck", count), to)


def arts_this_turn(who: Who, amount: Amount) -> Effect:
    return Lasting(ArtsBonus(who, amount))

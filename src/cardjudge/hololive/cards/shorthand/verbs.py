"""Phrases for instructions."""

from typing import Final, Literal, TypeAlias

from cardjudge.hololive.cards.shorthand.conditions import first_turn_going_second, is_, no, oshi_is, per
from cardjudge.hololive.cards.shorthand.nouns import (
    ACTIVE,
    CHEER,
    Where,
    cheer_on,
    chosen,
    one_each,
    pick,
    seen,
    their,
    this,
    your,
)
from cardjudge.hololive.vocabulary.base import Amount, Condition, Effect, Effects, What, Who
from cardjudge.hololive.vocabulary.effects import (
    Attach,
    Boost,
    Choose,
    If,
    Lasting,
    Look,
    May,
    Move,
    OneOf,
    Pay,
    Reposition,
    Roll,
    Swap,
    They,
)
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, BatonCost

Does: TypeAlias = Effect | Effects
"""One instruction, or a phrase that is several."""


def flat(*does: Does) -> Effects:
    return tuple(effect for each in does for effect in (each if isinstance(each, tuple) else (each,)))


def if_(condition: Condition, *then: Does, otherwise: Does = ()) -> Effect:
    return If(condition, flat(*then), flat(otherwise))


def if_oshi(name: str, *then: Does) -> Effect:
    return if_(oshi_is(name), *then)


def if_first_turn_going_second(*then: Does) -> Effect:
    return if_(first_turn_going_second, *then)


def boost_if(condition: Condition, amount: Amount) -> Effect:
    """This Arts deals that much more."""
    return if_(condition, Boost(amount))


def boost_per(each: int, of: Amount | Who | What, every: int = 1, at_most: int | None = None) -> Effect:
    return Boost(per(each, of, every, at_most))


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


def one_of(*options: Does) -> Effect:
    return OneOf(tuple(flat(option) for option in options))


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


def to_cheer_deck(cards: What, end: Literal["bottom", "shuffled"]) -> Effect:
    return Move(cards, "cheer_deck", end)


def archive_cheer(*where: Where, count: Amount = 1) -> Effect:
    """From this holomem."""
    return archive(pick(cheer_on(this, *where), count))


def archive_stage_cheer(*where: Where, count: Amount = 1) -> Effect:
    """From any of your holomem."""
    return archive(pick(your.cheer(*where), count))


def archive_top_cheer(count: Amount = 1, up_to: int | None = None) -> Effect:
    return archive(your.top("cheer_deck", count, up_to))


def archive_holo_power(count: Amount = 1) -> Effect:
    return archive(your.top("holo_power", count))


def discard(count: Amount = 1, *where: Where, up_to: int | None = None) -> Effect:
    """Archive cards from your hand."""
    return archive(pick(your.hand(*where), count, up_to))


def mill(count: Amount = 1, up_to: int | None = None) -> Effect:
    """Archive the top of your deck."""
    return archive(your.top("deck", count, up_to))


def gain_holo_power(count: Amount = 1) -> Effect:
    return Move(your.top("deck", count), "holo_power")


def search(*where: Where, count: Amount = 1, up_to: int | None = None) -> Effect:
    """Reveal such cards from your deck, add them to your hand, and shuffle."""
    return to_hand(pick(your.deck(*where), count, up_to), reveal=True)


def search_one_each(*kinds: Where | tuple[Where, ...]) -> Effect:
    """One search, for a card of each kind."""
    groups = (your.deck(*each) if isinstance(each, tuple) else your.deck(each) for each in kinds)
    return to_hand(one_each(*groups), reveal=True)


def search_to_stage(
    *where: Where, count: Amount = 1, up_to: int | None = None, reveal: bool = True
) -> Effect:
    return Move(pick(your.deck(*where), count, up_to), "stage", reveal=reveal)


def take_from_holo_power(*where: Where, reveal: bool = True) -> Effects:
    """Look at your holo power, and add one card of it to your hand."""
    return Look(your.holo_power()), to_hand(pick(seen(*where)), reveal)


def recover(*where: Where, count: Amount = 1, up_to: int | None = None) -> Effect:
    """Return such cards from your archive to your hand."""
    return to_hand(pick(your.archive(*where), count, up_to))


def dig(depth: Amount, take: What) -> Effects:
    """Look at the top of your deck, reveal `take` and add it to your hand, and put the rest on the bottom."""
    return Look(your.top("deck", depth)), to_hand(take, reveal=True), to_deck(seen(), "bottom")


def dig_for(depth: Amount, *where: Where) -> Effects:
    """As `dig`, taking one such card."""
    return dig(depth, pick(seen(*where)))


def dig_and_archive(depth: Amount, take: What) -> Effects:
    """As `dig`, but the rest are archived."""
    return Look(your.top("deck", depth)), to_hand(take, reveal=True), archive(seen())


def take_from_top(depth: int, count: int = 1) -> Effects:
    """Look at the top of your deck, take cards without revealing them, and put the rest back."""
    return Look(your.top("deck", depth)), to_hand(pick(seen(), count)), to_deck(seen(), "top")


def send_top_cheer(to: Who, count: Amount = 1) -> Effect:
    return Attach(your.top("cheer_deck", count), to)


def send_from_cheer_deck(to: Who, *where: Where, reveal: bool = True) -> Effect:
    """A search, and not the top card."""
    return Attach(pick(your.cheer_deck(*where)), to, reveal=reveal)


def send_from_archive(to: Who, *where: Where, count: Amount = 1, up_to: int | None = None) -> Effect:
    """All the cheer goes to one holomem."""
    return Attach(pick(your.archive(CHEER, *where), count, up_to), to)


def send_each_from_archive(to: Who, *where: Where) -> Effect:
    """Each of them gets one cheer."""
    return Attach(your.archive(CHEER, *where), to, "each")


def send_one_of_top_cheer(depth: int, to: Who) -> Effects:
    """Look at the top of your cheer deck, send one, and put the rest on the bottom."""
    return (
        Look(your.top("cheer_deck", depth)),
        Attach(pick(seen()), to, reveal=True),
        to_cheer_deck(seen(), "bottom"),
    )


def pass_cheer(to: Who, *where: Where, count: Amount = 1, up_to: int | None = None) -> Effect:
    """From this holomem to one other."""
    return Attach(pick(cheer_on(this, *where), count, up_to), to)


def move_cheer(to: Who, count: Amount = 1, up_to: int | None = None) -> Effect:
    """From anywhere on your stage to one holomem."""
    return Attach(pick(your.cheer(), count, up_to), to)


def attach_from_deck(to: Who, *where: Where, reveal: bool = True) -> Effect:
    return Attach(pick(your.deck(*where)), to, reveal=reveal)


def attach_from_archive(to: Who, *where: Where) -> Effect:
    return Attach(pick(your.archive(*where)), to)


def arts_this_turn(who: Who, amount: Amount) -> Effect:
    return Lasting(ArtsBonus(who, amount))


def arts_this_turn_or_more(among: Who, amount: int, instead: int, *if_it_is: Where) -> Effects:
    """One of them gets the bonus, or the larger one if it passes the filters."""
    return (
        Choose(pick(among)),
        if_(
            is_(chosen, *if_it_is), arts_this_turn(chosen, instead), otherwise=arts_this_turn(chosen, amount)
        ),
    )


def raise_their_baton_cost(amount: int) -> Effect:
    """Of the holomem that is their centre now, to the end of their next turn."""
    return Lasting(BatonCost(pick(their.center()), amount), "through_opponents_turn")


swap_your_center: Final = Swap(your.center(), your.one_back(ACTIVE))
swap_their_center: Final = Swap(their.center(), their.one_back())
fill_their_collab: Final = if_(no(their.collab()), opponent_does(Reposition(your.one_back(), "collab")))

"""10.9: the instructions that move cards."""

from collections.abc import Callable
from typing import Any

from cardjudge.hololive.rules import (
    evaluate,
    feasibility,
    moves,
    picking,
    restrictions,
    shuffles,
    substitutes,
    triggers,
)
from cardjudge.hololive.rules.frame import Asking, Frame, Occurrence, ask_holomem, ask_one_of
from cardjudge.hololive.rules.picking import Taker
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.base import Effect
from cardjudge.hololive.vocabulary.groups import PickCards
from cardjudge.kernel.decision import Flow


def _draw(frame: Frame, effect: words.Draw) -> Flow[None]:
    return _draw_cards(frame, evaluate.value_of(frame, effect.count), effect.from_bottom)


def _draw_until(frame: Frame, effect: words.DrawUntil) -> Flow[None]:
    count = max(0, evaluate.value_of(frame, effect.size) - len(frame.game.players[frame.player].hand))
    return _draw_cards(frame, count if effect.at_most is None else min(count, effect.at_most), False)


def _draw_cards(frame: Frame, count: int, from_bottom: bool) -> Flow[None]:
    if frame.game.mixed:
        yield from shuffles.uncover(frame.game, frame.player, "deck", count, from_bottom)
    moves.draw(frame.game, frame, frame.player, count, from_bottom)


def _shuffle(frame: Frame, effect: words.Shuffle) -> None:
    shuffles.shuffle(frame.game, frame.player, effect.zone)


def _look(frame: Frame, effect: words.Look) -> Flow[None]:
    game = frame.game
    frame.seen = yield from picking.pick_cards(frame, effect.cards)
    frame.seen_by_all = effect.reveal
    if game.tell:
        game.tell.looked(frame, frame.seen, effect.reveal)
    if effect.reveal and frame.seen and "reveal" in game.words:
        event = Occurrence(game, "reveal", frame.player, None, frame)
        event.cards = frame.seen
        triggers.announce(game, event)


class _Newcomers(Taker):
    """4.4.6.1: no more than the stage has room for."""

    def __init__(self, frame: Frame) -> None:
        self.game = frame.game

    def allows(self, card: int, taken: list[int]) -> bool:
        has_room = len(taken) < restrictions.room_on_stage(self.game, self.game.owners[card])
        return has_room and self.game.cards[card].type == "holomem"


def _move(frame: Frame, effect: words.Move) -> Flow[None]:
    game, to, end = frame.game, effect.to, effect.end
    if to == "stage":
        cards = yield from picking.pick_cards(frame, effect.cards, _Newcomers(frame))
        origins = [game.locate(card)[0] for card in cards]
        frame.affected = [moves.put_on_stage(game, frame, card) for card in cards]
        _finish(frame, effect, cards, origins)
        return
    stand_ins = substitutes.available(frame, effect.cards) if to == "archive" else []
    if stand_ins:
        cards = yield from substitutes.pick_to_archive(frame, effect.cards, stand_ins)
    else:
        cards = yield from picking.pick_cards(frame, effect.cards)
    if to in ("deck", "cheer_deck") and end != "shuffled":
        # Cards that were picked one by one already have an order.
        if not isinstance(effect.cards, PickCards):
            cards = yield from picking.put_in_order(frame, cards)
        if end == "top":
            cards.reverse()
    origins = yield from moves.move(game, frame, cards, to, end)
    if end == "shuffled":
        for owner in sorted({game.owners[card] for card in cards}) or [frame.player]:
            shuffles.shuffle(game, owner, to)
    _finish(frame, effect, cards, origins)


def _finish(frame: Frame, effect: words.Move | words.Attach, cards: list[int], origins: list[str]) -> None:
    game = frame.game
    if game.tell and not cards:
        game.tell.impossible(frame, effect, feasibility.bar_to_cards(frame, effect, resolving=True))
    frame.moved, frame.moved_from = cards, origins
    if frame.seen:
        frame.seen = [card for card in frame.seen if card not in cards]
    if frame.searched is not None:
        shuffles.shuffle(game, frame.player, frame.searched)  # Q97: also when nothing was found
        frame.searched = None


class _Delivery(Taker):
    """Attaches each card as it is picked, so that the next pick sees the limits as they then stand."""

    def __init__(self, frame: Frame, effect: words.Attach, candidates: list[Holomem]) -> None:
        self.frame = frame
        self.effect = effect
        self.candidates = candidates
        self.recipients: list[Holomem] = []
        self.origins: list[str] = []

    def _fits(self, card: int, holomem: Holomem) -> bool:
        at_most = self.effect.at_most
        has_quota = at_most is None or self.recipients.count(holomem) < at_most
        return has_quota and restrictions.can_attach(self.frame.game, card, holomem)

    def allows(self, card: int, taken: list[int]) -> bool:
        return any(self._fits(card, holomem) for holomem in self.candidates)

    def take(self, card: int) -> Flow[None]:
        frame = self.frame
        holomem = self.candidates[0]
        if len(self.candidates) > 1 or not self.recipients:  # Q65: the card is shown first
            able, about = [h for h in self.candidates if self._fits(card, h)], Asking(frame, cards=[card])
            holomem = yield from ask_holomem(frame.game, frame.player, "recipient", able, about)
        if self.effect.share == "one":
            self.candidates = [holomem]
        self.recipients.append(holomem)
        self.origins.append(moves.attach(frame.game, frame, card, holomem))


def _attach(frame: Frame, effect: words.Attach) -> Flow[None]:
    if effect.share == "each":
        yield from _attach_one_each(frame, effect)
        return
    delivery = _Delivery(frame, effect, evaluate.on_stage(frame, effect.to))
    cards = yield from picking.pick_cards(frame, effect.cards, delivery)
    frame.affected = list(dict.fromkeys(delivery.recipients))
    _finish(frame, effect, cards, delivery.origins)


def _attach_one_each(frame: Frame, effect: words.Attach) -> Flow[None]:
    game = frame.game
    supply = evaluate.cards_in(frame, effect.cards)
    eligible = feasibility.able_to_receive(frame, effect.to, supply)
    cards: list[int] = []
    origins: list[str] = []
    frame.affected = yield from picking.pick_holomem(frame, effect.to, eligible, cap=len(supply))
    for holomem in frame.affected:
        options = [
            card
            for card in picking.distinct(game, supply, cards)
            if restrictions.can_attach(game, card, holomem)
        ]
        if options:
            card = yield from ask_one_of(game, frame.player, "card", options, Asking(frame))
            cards.append(card)
            origins.append(moves.attach(game, frame, card, holomem))
    _finish(frame, effect, cards, origins)


HANDLERS: dict[type[Effect], Callable[[Frame, Any], Flow[None] | None]] = {
    words.Draw: _draw,
    words.DrawUntil: _draw_until,
    words.Shuffle: _shuffle,
    words.Look: _look,
    words.Move: _move,
    words.Attach: _attach,
}

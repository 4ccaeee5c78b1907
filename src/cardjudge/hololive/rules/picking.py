"""10.7.2.3: choosing holomem and cards, one at a time, as the text reaches them."""

from cardjudge.hololive.rules import evaluate, shuffles
from cardjudge.hololive.rules.frame import Asking, Frame, ask_one_of
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.vocabulary.base import ANY_NUMBER, What, Who
from cardjudge.hololive.vocabulary.filters import Kind
from cardjudge.hololive.vocabulary.groups import (
    JoinedCards,
    JoinedHolomem,
    On,
    PickCards,
    PickHolomem,
    Pile,
    Those,
    Top,
)
from cardjudge.kernel.decision import Decision, Flow

HIDDEN = ("deck", "cheer_deck", "holo_power")
_ANY_CHEER = (Kind(("cheer",)),)


def pick_holomem(
    frame: Frame, who: Who, eligible: list[Holomem] | None = None, cap: int = ANY_NUMBER
) -> Flow[list[Holomem]]:
    """The holomem that an instruction acts on: only `eligible` ones if given, and no more than `cap`."""
    taken: list[Holomem] = []
    groups = who.groups if isinstance(who, JoinedHolomem) else (who,)
    for index, group in enumerate(groups, 1):
        if isinstance(group, JoinedHolomem):
            left = [each for each in eligible or evaluate.on_stage(frame, group) if each not in taken]
            taken += yield from pick_holomem(frame, group, left, cap - len(taken))
            continue
        candidates = [
            holomem
            for holomem in evaluate.on_stage(frame, group)
            if holomem not in taken and (eligible is None or holomem in eligible)  # Q535
        ]
        if index < len(groups) and isinstance(group, PickHolomem):
            candidates = _sparing(frame, group, candidates, groups[index:])
        taken += yield from _pick_among(frame, group, candidates, cap - len(taken))
    return taken


def _sparing(
    frame: Frame, pick: PickHolomem, candidates: list[Holomem], later: tuple[Who, ...]
) -> list[Holomem]:
    """10.7.2.3.1: as many as possible must be chosen, so those that a later pick needs are left to it."""
    needed: list[Holomem] = []
    for group in later:
        fitting = evaluate.on_stage(frame, group)
        if isinstance(group, PickHolomem) and len(fitting) <= evaluate.value_of(frame, group.count):
            needed += fitting
    spare = [holomem for holomem in candidates if holomem not in needed]
    return spare if len(spare) >= evaluate.value_of(frame, pick.count) else candidates


def _pick_among(frame: Frame, group: Who, candidates: list[Holomem], cap: int) -> Flow[list[Holomem]]:
    game = frame.game
    least = most = len(candidates)
    unlike, is_pick = None, isinstance(group, PickHolomem)
    if isinstance(group, PickHolomem):
        least = evaluate.value_of(frame, group.count)
        most, unlike = group.up_to or least, group.unlike
    least, most = min(least, cap), min(most, cap)
    if (
        len(candidates) <= least
        and unlike is None
        and not (is_pick and game.asks_all and len(candidates) == 1)
    ):
        return candidates  # 10.7.2.3.3
    taken: list[Holomem] = []
    while candidates and len(taken) < most:
        options: list[int | None] = [holomem.id for holomem in candidates]
        if len(taken) >= least:
            options.append(None)  # 10.7.2.3.2
        answer = options[0]
        if len(options) > 1 or game.asks_all:
            answer = yield Decision(
                frame.player, "holomem", options, Asking(frame, taken=[h.id for h in taken])
            )
        if answer is None:
            break
        picked = game.holomem(answer)
        taken.append(picked)
        candidates = [each for each in candidates if each is not picked]
        if unlike is not None:
            trait = evaluate.trait_of(game, unlike, picked.top, picked)
            candidates = [
                h for h in candidates if trait.isdisjoint(evaluate.trait_of(game, unlike, h.top, h))
            ]
    return taken


class Taker:
    """What an instruction does with each card as it is picked. This one takes any card, and waits."""

    def allows(self, card: int, taken: list[int]) -> bool:
        return True

    def take(self, card: int) -> Flow[None]:
        yield from ()


def pick_cards(frame: Frame, what: What, taker: Taker | None = None) -> Flow[list[int]]:
    """The cards that an instruction acts on."""
    taken: list[int] = []
    yield from _gather(frame, what, taker, taken, None)
    return taken


def _gather(frame: Frame, what: What, taker: Taker | None, taken: list[int], alike: str | None) -> Flow[None]:
    if isinstance(what, JoinedCards):
        for each in what.groups:
            yield from _gather(frame, each, taker, taken, what.alike)
        return
    if isinstance(what, PickCards):
        yield from _pick(frame, what, taker, taken, alike)
        return
    for card in (yield from _settle(frame, what)):
        if card not in taken and (taker is None or taker.allows(card, taken)):
            taken.append(card)
            if taker is not None:
                yield from taker.take(card)


def _settle(frame: Frame, what: What) -> Flow[list[int]]:
    """A group's cards, once the player has said whose they are or how many."""
    if isinstance(what, On) and isinstance(what.holder, (PickHolomem, JoinedHolomem)):
        frame.affected = yield from pick_holomem(frame, what.holder)
        cards = [card for holomem in frame.affected for card in evaluate.part_of(holomem, what.part)]
        return [card for card in cards if evaluate.passes(frame, what.where, card, None)]
    if isinstance(what, Top) and what.up_to is not None:  # Q516: the number is announced first
        most = len(evaluate.top_cards(frame, what, what.up_to))
        options = list(range(min(evaluate.value_of(frame, what.count), most), most + 1))
        count = yield from ask_one_of(frame.game, frame.player, "count", options, Asking(frame))
        yield from shuffles.uncover_top(frame, what, count)
        return evaluate.top_cards(frame, what, count)
    return evaluate.cards_in(frame, what)


def _pick(
    frame: Frame, pick: PickCards, taker: Taker | None, taken: list[int], alike: str | None
) -> Flow[None]:
    game, among = frame.game, pick.among
    least = evaluate.value_of(frame, pick.count)
    most = pick.up_to or least
    if most <= 0:
        return  # 1.3.2.2
    if isinstance(among, Pile) and among.zone in ("deck", "cheer_deck"):
        frame.searched = among.zone
    if may_fail(frame, among):
        least = 0
    candidates = yield from _settle(frame, among)
    if frame.paying and frame.pays_from:
        candidates = [card for card in candidates if card in frame.pays_from]
    start, is_pile = len(taken), isinstance(among, Pile) and among.zone != "stage"
    while len(taken) - start < most:
        picked = taken[start:]
        offered = one_of_each(game, candidates, taken) if is_pile else distinct(game, candidates, taken)
        if taker is not None:
            offered = [card for card in offered if taker.allows(card, taken)]
        if alike is not None and taken:
            offered = [card for card in offered if evaluate.all_share(game, alike, [*taken, card])]
        if pick.alike is not None or pick.unlike is not None:
            offered = [card for card in offered if completes(game, pick, [*picked, card], candidates, least)]
        if not offered:
            return  # 10.7.2.3.3, 10.7.2.3.4
        options: list[int | None] = [*offered]
        if len(picked) >= least:
            options.append(None)  # 10.7.2.3.2
        answer = options[0]
        if len(options) > 1 or game.asks_all:
            answer = yield Decision(frame.player, "card", options, Asking(frame, taken=picked))
        if answer is None:
            return
        taken.append(answer)
        if taker is not None:
            yield from taker.take(answer)


def may_fail(frame: Frame, among: What) -> bool:
    """10.7.2.3.5: nobody can check whether hidden cards fit a description. Any card at all must be taken."""
    if not isinstance(among, (Pile, Those)) or among.where in ((), _ANY_CHEER):  # Q265, Q582
        return False
    if isinstance(among, Pile):
        return among.zone in HIDDEN
    return among.role == "seen" and not frame.seen_by_all


def completes(game: GameState, pick: PickCards, picked: list[int], candidates: list[int], least: int) -> bool:
    """Whether `picked` obeys the pick's `alike` and `unlike`, and can grow to `least` cards that do."""
    if picked and pick.alike is not None and not evaluate.all_share(game, pick.alike, picked):
        return False
    if pick.unlike is not None:
        traits = [evaluate.trait_of(game, pick.unlike, card, None) for card in picked]
        if any(not traits[-1].isdisjoint(other) for other in traits[:-1]):
            return False
    return len(picked) >= least or any(
        completes(game, pick, [*picked, card], candidates, least)
        for card in distinct(game, candidates, picked)
    )


def one_of_each(game: GameState, cards: list[int], without: list[int]) -> list[int]:
    """Of cards that lie together: one of each kind, in an order that tells nothing about a hidden pile's."""
    kinds: dict[str, int] = {}
    for card in cards:
        key = game.cards[card].key
        if key not in kinds and card not in without:
            kinds[key] = card
    return [kinds[key] for key in sorted(kinds)]


def distinct(game: GameState, cards: list[int], without: list[int]) -> list[int]:
    """As `one_of_each`, but copies on different holomem are different."""
    by_printing = one_of_each(game, cards, without)
    if len(by_printing) == len(cards):
        return by_printing
    holders: dict[int, int] = {}
    for holomem in game.players[0].stage + game.players[1].stage:
        for card in holomem.cheer + holomem.attached + holomem.stack:
            holders[card] = holomem.id
    kinds: dict[tuple[str, int], int] = {}
    for card in cards:
        if card not in without:
            kinds.setdefault((game.cards[card].key, holders.get(card, 0)), card)
    return [kinds[kind] for kind in sorted(kinds)]


def put_in_order(frame: Frame, cards: list[int]) -> Flow[list[int]]:
    """4.1.5: the order in which the player wants the cards to lie, top first."""
    left = cards.copy()
    ordered: list[int] = []
    while len(options := distinct(frame.game, left, [])) > 1:
        card = yield Decision(
            frame.player, "order", options, Asking(frame, cards=cards, taken=ordered.copy())
        )
        left.remove(card)
        ordered.append(card)
    return ordered + left

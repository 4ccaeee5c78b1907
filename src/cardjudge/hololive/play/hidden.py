"""What a player cannot see (4.1.2), and dealing it afresh for looking ahead."""

from random import Random
from typing import Final, TypeAlias

from cardjudge.hololive.rules import turn
from cardjudge.hololive.rules.decisions import CARD_KINDS
from cardjudge.hololive.rules.frame import Asking, Occurrence
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState
from cardjudge.kernel.decision import Decision
from cardjudge.kernel.play import Play
from cardjudge.kernel.shuffle import Shuffler

Position: TypeAlias = Play[GameState]
"""The rules, paused at a decision, with nothing hidden."""

_FACE_DOWN: Final = ("deck", "cheer_deck", "holo_power", "life")


def shown_cards(state: GameState, pending: Decision | None, viewer: int) -> list[int]:
    """The cards that the pending decision shows to `viewer`, wherever they lie, in the order shown."""
    if pending is None or not isinstance(about := pending.about, Asking):
        return []
    cards: list[int] = []
    frame = about.frame
    if frame is not None and frame.seen_by_all:
        cards += frame.seen
    elif frame is not None and frame.player == viewer:
        cards += [card for card in frame.seen if viewer in (state.owners[card], state.owners[frame.card])]
    if pending.player == viewer or pending.kind in ("send_cheer", "send_life"):  # 5.21.2: cheer is revealed
        cards += about.cards
    if pending.player == viewer and pending.kind in CARD_KINDS:
        cards += about.taken
        cards += [card for card in pending.options if card is not None]
    return list(dict.fromkeys(cards))


def searched_pile(state: GameState, pending: Decision | None, viewer: int) -> list[int]:
    """The face-down pile that `viewer` is looking through, if any. They learn its cards, not its order."""
    if pending is None or pending.player != viewer or not isinstance(pending.about, Asking):
        return []
    frame, player = pending.about.frame, state.players[viewer]
    if frame is None:
        return []
    if frame.searched is not None:
        return player.pile(frame.searched)
    if pending.kind == "card" and pending.options[0] not in frame.seen:
        for zone in _FACE_DOWN:
            if pending.options[0] in player.pile(zone):
                return player.pile(zone)
    return []


def looked_at(state: GameState, pending: Decision | None, viewer: int) -> list[int]:
    """The cards outside `viewer`'s hand and the public zones that they can see just now."""
    searched = searched_pile(state, pending, viewer)
    shown = [
        card
        for card in shown_cards(state, pending, viewer)
        if card not in searched
        and (
            (zone := state.locate(card)[0]) in _FACE_DOWN or (zone == "hand" and state.owners[card] != viewer)
        )
    ]
    return shown + sorted(searched, key=lambda card: state.cards[card].key)


def redealt(twin: Position, viewer: int, seed: int) -> Position:
    """In a fresh copy, deal again all that `viewer` cannot see. The deal follows from their view and `seed`.

    In mid-action, the result cannot itself be copied before its next play timing.
    """
    pending = twin.pending
    _redeal(twin.state, pending, viewer, seed)
    if pending is not None and pending.quiet:
        # Started anew, so that later copies go back no further than this. Another hand has other options.
        return Play(twin.state, turn.play, paused_at=pending if pending.player == viewer else None)
    return twin


def _redeal(state: GameState, pending: Decision | None, viewer: int, seed: int) -> None:
    """Cards keep their ids and places and change what they are, since paused rules hold lists of ids."""
    random = Random(seed)
    shown = shown_cards(state, pending, viewer)
    searched = searched_pile(state, pending, viewer)
    before = state.cards
    cards = state.cards = before.copy()
    remembered = _remembered(state, pending)
    for index, player in enumerate(state.players):
        main = [player.deck, player.holo_power] + ([] if index == viewer else [player.hand])
        for piles in (main, [player.cheer_deck, player.life]):
            piles = [pile for pile in piles if pile is not searched]
            slots = [card for pile in piles for card in pile if card not in shown]
            faces = [before[card] for card in slots]
            if state.step == "setup" and index != viewer and piles[0] is player.deck:
                faces += [holomem.printed for holomem in player.stage]
                _deal_face_down(state, index, pending, slots, faces, random)
            else:
                _deal(cards, slots, faces, random)
                if not remembered.isdisjoint(slots):
                    _restore(cards, before, remembered.intersection(slots), slots, piles)
    if searched:
        searched.sort(key=lambda card: cards[card].key)
        random.shuffle(searched)
    state.shuffler = Shuffler.seeded(random.getrandbits(64))


def _key(printed: Printed) -> str:
    return printed.key


def _deal(cards: list[Printed], slots: list[int], faces: list[Printed], random: Random) -> None:
    faces.sort(key=_key)
    draw = random.random
    for card, (_, index) in zip(slots, sorted([(draw(), n) for n in range(len(faces))]), strict=True):
        cards[card] = faces[index]


def _deal_face_down(
    state: GameState,
    owner: int,
    pending: Decision | None,
    slots: list[int],
    faces: list[Printed],
    random: Random,
) -> None:
    """6.2.1.9, 6.2.1.10: only what could have been placed, and a Debut for a center that is still to come."""
    player = state.players[owner]
    faces.sort(key=_key)

    def deal_one(card: int, levels: tuple[str, ...]) -> None:
        fitting = [index for index, face in enumerate(faces) if face.level in levels]
        state.cards[card] = faces.pop(random.choice(fitting))

    for holomem in player.stage:
        deal_one(holomem.top, ("debut",) if holomem.at == "center" else ("debut", "spot"))
        holomem.printed = state.cards[holomem.top]
    if not player.stage and pending is not None and pending.kind.startswith("opening"):
        deal_one(player.hand[0], ("debut",))
        slots = [card for card in slots if card != player.hand[0]]
    _deal(state.cards, slots, faces, random)


def _remembered(state: GameState, pending: Decision | None) -> set[int]:
    """The cards that effects and past events refer to. They may have gone face down since."""
    found = {effect.card for effect in state.in_force}
    frames = state.waiting + state.repeats
    if pending is not None and isinstance(pending.about, Asking):
        frames += pending.about.frames or []
        frames += [] if pending.about.frame is None else [pending.about.frame]
    events: list[Occurrence] = state.history.copy()
    for frame in frames:
        found.update((frame.card, *frame.moved))
        events += [] if frame.event is None else [frame.event]
    for event in events:
        found.update((event.by_card, *event.cards))
        for holomem in (event.holomem, event.by_holomem):
            if holomem is not None:
                found.update((holomem.top, *holomem.stack, *holomem.cheer, *holomem.attached))
    return found


def _restore(
    cards: list[Printed],
    before: list[Printed],
    remembered: set[int],
    slots: list[int],
    piles: list[list[int]],
) -> None:
    """Give each remembered card its own face back, by trading ids. The deal looks just the same."""
    free = slots.copy()
    for card in sorted(remembered):
        other = next(each for each in (card, *free) if cards[each] is before[card])
        free.remove(card)
        cards[card], cards[other] = cards[other], cards[card]
        places = [(pile, pile.index(each)) for each in (card, other) for pile in piles if each in pile]
        for (pile, index), newcomer in zip(places, (other, card), strict=True):
            pile[index] = newcomer

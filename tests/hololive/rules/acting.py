"""Counts the clauses of cards that really do something in play."""

import random
from contextlib import contextmanager
from unittest.mock import patch

from cardjudge.hololive.rules import invariants, layers, turn
from cardjudge.hololive.rules.listener import Listener
from cardjudge.hololive.vocabulary.abilities import Arts, OnlyIf, OnlyOn, PlayCost, WhenPlayed
from cardjudge.kernel.play import Play
from tests.hololive.rules.boards import Builder, friends_of

TURNS = 3


def clauses_of(printed):
    """Each as (card number, position of the ability, index of the clause or "text" for what is played)."""
    found = set()
    tables = [printed.powers, {"": printed.archive_powers}, *[arts.powers for arts in printed.arts]]
    for power in [power for table in tables for powers in table.values() for power in powers]:
        if not isinstance(power.part, OnlyIf | OnlyOn | PlayCost):
            found.add(
                _clause(printed, power.ability, "text" if isinstance(power.part, WhenPlayed) else power.index)
            )
    return found | {_clause(printed, arts.arts, "text") for arts in printed.arts}


def _clause(printed, ability, clause):
    return printed.card.number, printed.card.abilities.index(ability), clause


class Witness(Listener):
    """An ability has acted once it has changed something. Paying for it does not count."""

    def __init__(self):
        self.acted = set()

    def saw(self, frame, did=True):
        if frame is not None and did and not frame.paying and frame.lasting is None:
            clause = "text" if frame.power is None else frame.power.index
            self.acted.add(_clause(frame.game.cards[frame.card], frame.ability, clause))

    def damaged(self, source, hit, original):
        is_plain_arts = isinstance(source.ability, Arts) and not source.ability.does
        self.saw(source, hit.amount > 0 and (hit.special or is_plain_arts))

    def moved(self, source, cards, origin, to, end, rule):
        self.saw(source, rule != "12.1.3")

    def drew(self, source, player, cards, wanted):
        self.saw(source, cards)

    def dice_settled(self, frame, values):
        """A roll alone changes nothing."""

    def replacement_begins(self, frame):
        self.saw(frame)

    def boosted(self, frame, amount):
        self.saw(frame, amount)

    def healed(self, frame, holomem, amount):
        self.saw(frame, amount)

    def _changed(self, source, *details):
        self.saw(source)

    entered = attached = bloomed = reverted = repositioned = rested = hp_set = struck_down = _changed
    put_in_force = repeat_promised = life_damaged = life_saved = extra_turn_promised = _changed


@contextmanager
def watching_continuous_effects(witness):
    """A continuous effect has applied once the rules have asked for it and got it."""

    def watched(find):
        def find_and_tell(*arguments):
            frames = find(*arguments)
            for frame in frames:
                witness.saw(frame, not hasattr(frame.power.part, "amount") or layers.amount_of(frame))
            return frames

        return find_and_tell

    with (
        patch.object(layers, "applying", watched(layers.applying)),
        patch.object(layers, "for_player", watched(layers.for_player)),
    ):
        yield


def play_around(printed, friends, seed, witness):
    """A few eager turns on a random board that has the card."""
    chance = random.Random(f"{printed.card.number} {seed}")
    game = Builder(chance, printed, friends).game()
    game.tell = witness
    last_turn = game.turn + TURNS
    play = Play(game, turn.play)
    while (decision := play.pending) and game.turn < last_turn:
        options = list(decision.options)
        wanted = [index for index, each in enumerate(options) if each not in (None, False, ("pass",))]
        play.answer(chance.choice(wanted if wanted and chance.random() < 0.85 else range(len(options))))
    assert play.pending is None or not play.pending.quiet or not invariants.breaches(game, play.pending)


def inert_clauses(cards, most_boards, excused):
    witness = Witness()
    inert = set()
    with watching_continuous_effects(witness):
        for printed in cards:
            wanted, friends = clauses_of(printed) - excused, None
            for seed in range(most_boards):
                if wanted <= witness.acted:
                    break
                friends = friends or friends_of(printed)
                play_around(printed, friends, seed, witness)
            inert |= wanted
    return inert - witness.acted

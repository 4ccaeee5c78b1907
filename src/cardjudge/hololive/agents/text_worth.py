"""What a card's text is worth to its player just now, read from its definition without playing it.

Nothing here depends on a card that the player cannot see, or on the order of a pile.
"""

from collections.abc import Callable
from typing import Any, Final

from cardjudge.hololive.agents.stage_worth import (
    CARD,
    CHEER,
    HOLO_POWER,
    LIFE,
    down_worth,
    hp_left,
    invested,
    power_now,
)
from cardjudge.hololive.rules import evaluate, feasibility
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.state import STAGE_LIMIT, Holomem
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary import groups, modifiers, numbers
from cardjudge.hololive.vocabulary.base import Amount, Effect, Effects, What, Who, Word
from cardjudge.kernel.tree import walk

_ZONE_WORTH: Final = {"hand": CARD, "holo_power": HOLO_POWER, "stage": 1.6 * CARD, "life": LIFE}
_PART_WORTH: Final = {"cheer": 0.8 * CHEER, "attached": 0.7 * CARD, "under": 3.0, "top": 45.0, "stack": 50.0}
_NOT_YET_KNOWN: Final = (groups.Top, numbers.DiceShowing, numbers.DiceTotal, numbers.OddTotal, numbers.Fact)
_LOW_DECK: Final = 7

_known: dict[int, tuple[Word, bool]] = {}


def is_known(word: Word) -> bool:
    """Whether it can be read now: it needs no hidden card, die, or earlier part of the text."""
    entry = _known.get(id(word))  # by id, since hashing a tree costs more than reading it
    if entry is None:
        if len(_known) > 50_000:
            _known.clear()
        entry = _known[id(word)] = (word, not any(_is_unknown(each) for each in walk(word)))
    return entry[1]


def _is_unknown(word: object) -> bool:
    if isinstance(word, groups.Pile):
        is_own_hand = word.zone == "hand" and word.side == "you"
        return not is_own_hand and word.zone not in ("archive", "stage", "oshi")
    if isinstance(word, groups.That):
        return word.role in ("chosen", "affected")
    if isinstance(word, groups.Those):
        return word.role in ("seen", "moved")
    return isinstance(word, _NOT_YET_KNOWN)


def worth(frame: Frame, effects: Effects) -> float:
    total = 0.0
    for effect in effects:
        appraise = _APPRAISERS.get(type(effect))
        if appraise is not None:
            total += appraise(frame, effect)
    return total


def amount(frame: Frame, value: Amount, guess: int) -> int:
    if isinstance(value, int):
        return value
    if is_known(value):
        return evaluate.value_of(frame, value)
    return 2 * value.each if isinstance(value, numbers.Per) else guess


def card_worth(frame: Frame, count: float, each: float = CARD) -> float:
    """Cards that leave the deck. The last few are worth more where they are (7.3.2.1)."""
    zones = frame.game.players[frame.player]
    if len(zones.deck) - count < _LOW_DECK:
        return -CARD * count
    return count * each * (0.4 if len(zones.hand) > 8 else 1.0)


def _if(frame: Frame, effect: words.If) -> float:
    if is_known(effect.condition):
        return worth(frame, effect.then if evaluate.holds(frame, effect.condition) else effect.otherwise)
    return 0.5 * (worth(frame, effect.then) + worth(frame, effect.otherwise))


def paid_for(frame: Frame, effect: words.Pay) -> float:
    return worth(frame, effect.cost) + worth(frame, effect.then)


def _pay(frame: Frame, effect: words.Pay) -> float:
    if all(map(is_known, effect.cost)) and not feasibility.can_pay(frame, effect.cost):
        return 0.0
    return max(0.0, paid_for(frame, effect)) if effect.optional else paid_for(frame, effect)


def _they(frame: Frame, effect: words.They) -> float:
    """The opponent's part is not read, since it may turn on their hand."""
    return (worth(frame, effect.does) if effect.side != "opponent" else 0.0) + 0.5 * CARD


def _draw_until(frame: Frame, effect: words.DrawUntil) -> float:
    short = amount(frame, effect.size, 4) - len(frame.game.players[frame.player].hand) + frame.is_support
    return card_worth(frame, max(0, min(short, effect.at_most or short)))


def _count(frame: Frame, what: What) -> float:
    """How many cards an instruction is likely to get."""
    if isinstance(what, groups.Top):
        pile = frame.game.players[frame.player].pile(what.zone)
        return min(len(pile), what.up_to or amount(frame, what.count, 2))
    among, most = what, 99
    if isinstance(what, groups.PickCards):
        among, most = what.among, min(what.up_to or amount(frame, what.count, 2), 3)
    if is_known(among):
        return min(most, len(evaluate.cards_in(frame, among)))
    if isinstance(among, groups.Pile) and among.side == "you":
        zones = frame.game.players[frame.player]
        # Which of two face-down piles holds a card is not known, but that one of them does is.
        unseen = (
            zones.cheer_deck + zones.life if among.zone == "cheer_deck" else zones.deck + zones.holo_power
        )
        is_there = any(evaluate.passes(frame, among.where, card, None) for card in unseen)
        return min(most, 3, len(zones.pile(among.zone))) if is_there else 0.0
    return min(0.75 * most, 1.3)


def _origin(what: What) -> tuple[float, bool, bool]:
    """What each card is worth where it lies, whether it is the opponent's, and whether that is the deck."""
    among = what.among if isinstance(what, groups.PickCards) else what
    if isinstance(among, groups.Pile | groups.Top):
        return _ZONE_WORTH.get(among.zone, 0.0), among.side == "opponent", among.zone == "deck"
    if isinstance(among, groups.On):
        return _PART_WORTH[among.part], is_theirs(among.holder), False
    if isinstance(among, groups.Those) and among.role == "this_card":
        return 0.7 * CARD, False, False
    return 0.0, False, isinstance(among, groups.Those) and among.role == "seen"


def is_theirs(who: Who) -> bool:
    among = who.among if isinstance(who, groups.PickHolomem) else who
    if isinstance(among, groups.JoinedHolomem):
        return is_theirs(among.groups[0])
    return among.side == "opponent" if isinstance(among, groups.Stage) else among == groups.That("target")


def _pieces(what: What) -> tuple[What, ...]:
    return what.groups if isinstance(what, groups.JoinedCards) else (what,)


def _move(frame: Frame, effect: words.Move) -> float:
    total = 0.0
    for what in _pieces(effect.cards):
        before, theirs, from_deck = _origin(what)
        gain = _ZONE_WORTH.get(effect.to, 0.0) - before
        if gain == 0:
            continue
        count = _count(frame, what)
        if effect.to == "stage":
            count = min(count, STAGE_LIMIT - len(frame.game.players[frame.player].stage))
        if from_deck:  # a chosen card is better than a drawn one
            total += card_worth(frame, count, gain * (1.4 if isinstance(what, groups.PickCards) else 1.0))
        elif isinstance(what, groups.Pile) and what.zone == "hand":
            total += count * gain * (-0.3 if theirs else 0.75)  # what is left in a hand is its worst
        else:
            total += count * (-gain if theirs else gain)
    return total


def _attach(frame: Frame, effect: words.Attach) -> float:
    if is_known(effect.to) and not evaluate.on_stage(frame, effect.to):
        return 0.0
    total = 0.0
    for what in _pieces(effect.cards):
        before = _origin(what)[0]
        total += (CHEER - before if before < CARD else 2.0) * min(_count(frame, what), 3)
    return total


def _each(frame: Frame, who: Who, value: Callable[[Holomem], float], guess: float) -> float:
    """The sum over those that the player would pick."""
    if not is_known(who):
        return guess
    values = [value(holomem) for holomem in evaluate.on_stage(frame, who)]
    if isinstance(who, groups.PickHolomem):
        values = sorted(values, reverse=True)[: who.up_to or amount(frame, who.count, 1)]
    return sum(values)


def hit_worth(frame: Frame, holomem: Holomem, damage: float, no_life: bool = False) -> float:
    left = hp_left(frame.game, holomem)
    value = damage * (0.6 if holomem.at == "back" else 1.0)
    if damage >= left:
        value = left + (invested(holomem) if no_life else down_worth(holomem))
    return -value if holomem.owner == frame.player else value


def _damage(frame: Frame, effect: words.Damage | words.SpreadDamage) -> float:
    damage = amount(frame, effect.amount, 30)
    if isinstance(effect, words.SpreadDamage):
        return 0.8 * damage
    return _each(frame, effect.who, lambda each: hit_worth(frame, each, damage, effect.no_life), 0.8 * damage)


def _heal(frame: Frame, effect: words.Heal) -> float:
    most = 999 if effect.amount is None else amount(frame, effect.amount, 30)
    return _each(frame, effect.who, lambda each: 0.6 * min(most, each.damage), 10.0)


def _swap(frame: Frame, effect: words.Swap | words.Reposition) -> float:
    return 20.0 if is_theirs(effect.who) else -1.0


def _lasting(frame: Frame, effect: words.Lasting) -> float:
    part = effect.part
    if effect.until == "game":
        return 60.0
    if not isinstance(part, modifiers.ArtsBonus | modifiers.Tokkou) or is_theirs(part.who):
        return 18.0
    state = frame.game
    if state.turn == 1 or state.turn_player != frame.player:
        return 0.0
    bonus = 0.9 * amount(frame, part.amount, 30)

    def gain(holomem: Holomem) -> float:
        return bonus if holomem.at != "back" and not holomem.resting and power_now(state, holomem) else 0.0

    return _each(frame, part.who, gain, bonus)


def _change_damage(frame: Frame, effect: words.ChangeDamage | words.PreventDamage) -> float:
    hit = frame.event
    if hit is None or hit.holomem is None:
        return 20.0
    after = max(0, hit.amount + effect.amount) if isinstance(effect, words.ChangeDamage) else 0
    return hit_worth(frame, hit.holomem, after) - hit_worth(frame, hit.holomem, hit.amount)


def _flat(value: float) -> Callable[[Frame, Any], float]:
    return lambda frame, effect: value


_APPRAISERS: Final[dict[type[Effect], Callable[[Frame, Any], float]]] = {
    words.If: _if,
    words.May: lambda frame, effect: max(0.0, worth(frame, effect.does)),
    words.Pay: _pay,
    words.OneOf: lambda frame, effect: max(worth(frame, each) for each in effect.options),
    words.Alternative: lambda frame, effect: worth(frame, effect.otherwise),
    words.Repeat: lambda frame, effect: amount(frame, effect.times, 2) * worth(frame, effect.does),
    words.ForEach: lambda frame, effect: 1.5 * worth(frame, effect.does),
    words.They: _they,
    words.RockPaperScissors: lambda frame, effect: 0.5 * worth(frame, effect.then),
    words.Draw: lambda frame, effect: card_worth(frame, amount(frame, effect.count, 2)),
    words.DrawUntil: _draw_until,
    words.Move: _move,
    words.Attach: _attach,
    words.Damage: _damage,
    words.SpreadDamage: _damage,
    words.Heal: _heal,
    words.SetHp: lambda frame, effect: _each(
        frame, effect.who, lambda each: hit_worth(frame, each, hp_left(frame.game, each) - effect.hp_left), 50
    ),
    words.Down: lambda frame, effect: _each(
        frame, effect.who, lambda each: hit_worth(frame, each, 9999, effect.no_life), 60.0
    ),
    words.Rest: lambda frame, effect: 15.0 if effect.resting == is_theirs(effect.who) else -10.0,
    words.Swap: _swap,
    words.Reposition: _swap,
    words.Bloom: _flat(35.0),
    words.RevertToDebut: lambda frame, effect: 50.0 if is_theirs(effect.who) else -10.0,
    words.Boost: lambda frame, effect: amount(frame, effect.amount, 40),
    words.Reach: _flat(15.0),
    words.ArtsAgain: _flat(90.0),
    words.LoseLife: lambda frame, effect: LIFE * effect.amount * (1 if effect.side == "opponent" else -1),
    words.SaveLife: _flat(LIFE),
    words.ExtraTurn: _flat(200.0),
    words.Lasting: _lasting,
    words.ChangeDamage: _change_damage,
    words.PreventDamage: _change_damage,
    words.RedirectDamage: _flat(20.0),
    words.Reroll: _flat(2.0),
    words.SetDice: _flat(15.0),
    words.MultiplyDice: _flat(15.0),
}

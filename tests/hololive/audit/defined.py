"""What an ability's definition mentions, in the terms of `printed.py`. It does not use the descriptions."""

from dataclasses import fields, is_dataclass

from cardjudge.hololive.vocabulary import abilities as p
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary import filters as f
from cardjudge.hololive.vocabulary import groups as g
from cardjudge.hololive.vocabulary import modifiers as m
from cardjudge.hololive.vocabulary import numbers as n
from cardjudge.hololive.vocabulary.base import ANY_NUMBER, COLORS, Number, Word
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.kernel.tree import walk

from .printed import KINDS, plain, tallied

_DECKS = ("deck", "cheer_deck")


def _limit_of(word):
    """The positions, if it says that this holomem is in one of them."""
    match word:
        case n.Every(g.That("this"), (f.Among(g.Stage("you", at, ())),)):
            return at
    return None


def _words(tree, swapped=False):
    """Each word but the position limits, and whether the opponent is the one who says it."""
    if isinstance(tree, tuple):
        for each in tree:
            yield from _words(each, swapped)
    elif is_dataclass(tree) and not _limit_of(tree):
        yield tree, swapped
        for field in fields(tree):
            yield from _words(getattr(tree, field.name), swapped or isinstance(tree, e.They))


def _unit(amount):
    """The number that is printed: 20 in "20 for each...", and 1 in "a card for each..."."""
    return amount.each if isinstance(amount, n.Per) else amount if isinstance(amount, int) else 1


class Defined:
    def __init__(self, ability):
        self.ability = ability
        self.tree = (getattr(ability, "does", ()), ability.parts)
        self.is_skill = getattr(ability, "kind", "") in ("oshi_skill", "sp_oshi_skill")
        self.words = [word for word, _ in _words(self.tree)]

    def all(self, kind):
        return [word for word in self.words if isinstance(word, kind)]

    def values(self, *keys):
        found = (getattr(word, key, None) for word in self.words for key in keys)
        return {each for value in found for each in (value if isinstance(value, tuple) else (value,))} - {
            None
        }

    def present(self, facts):
        return {fact for fact, holds in facts.items() if holds}

    def events(self, owner=(p.Triggered, p.Replacement, p.Substitute)):
        return [word.on for word in self.all(owner)]

    def names(self):
        return tallied(plain(name) for word in self.all(f.Named) for name in word.names)

    def quoted_names(self):
        return set(map(plain, self.values("ability", "arts", "skill", "text")))

    def tags(self):
        return tallied(tag.lower() for word in self.all(f.Tagged) for tag in word.tags)

    def colors(self):
        return self.values("colors", "color") & set(COLORS)

    def levels(self):
        return self.values("levels") | self.values("quality") & {"buzz", "limited", "unlimited"}

    def kinds(self):
        return self.values("kinds", "subtype") & set(KINDS.values())

    def piles(self):
        tests = [each for pile in self.all(g.Pile) if pile.zone == "archive" for each in walk(pile.where)]
        kinds = {kind for each in tests if isinstance(each, f.Kind) for kind in each.kinds}
        levelled = any(isinstance(each, f.Level) for each in tests)
        return kinds & {"cheer", "holomem"} | self.present({"holomem": levelled})

    def exclusions(self):
        return self.present({"other than": self.all(f.Except)})

    def numbers(self):
        skipped = (n.DiceShowing, e.ChooseNumber)
        found = (
            getattr(word, field.name)
            for word in self.words
            if not isinstance(word, skipped)
            for field in fields(word)
        )
        found = {abs(each) for each in found if type(each) is int}
        units = {word.unit for word in self.all(e.SpreadDamage)}
        return (found | units) - {0, 1, ANY_NUMBER}

    def amounts(self):
        jobs = {
            e.Damage: "special damage",
            e.SpreadDamage: "special damage",
            e.Boost: "this arts",
            m.ArtsBonus: "arts",
            m.HpBonus: "hp",
            e.Heal: "heal",
            e.ChangeDamage: "damage change",
            m.ArtsCost: "arts cost",
            m.BatonCost: "baton cost",
        }
        found = {(jobs[type(word)], word.amount) for word in self.all(tuple(jobs))}
        found = {
            (job, _unit(amount)) for job, amount in found if isinstance(amount, int | n.Per) or "cost" in job
        }
        found |= {("draw", _unit(word.count)) for word in self.all(e.Draw)}
        found |= {("dice", _unit(word.count)) for word in self.all(e.Roll)}
        found |= {("top", _unit(word.count)) for word in self.all(g.Top)}
        return found | {("at most", each) for each in self.values("at_most")}

    def ranges(self):
        spans = {(word.count, word.up_to) for word in self.words if getattr(word, "up_to", None)}
        return {(low, "any" if high == ANY_NUMBER else high) for low, high in spans}

    def bounds(self):
        found = {(word.right, word.op) for word in self.all(n.Compare)}
        found |= {(word.value, word.op) for word in self.all(f.Has)}
        found |= {(word.count, ">=") for word in self.all(f.Holds)}
        found |= {(word.least, ">=") for word in self.all(Event) if word.least and not word.most}
        return {(bound, op) for bound, op in found if isinstance(bound, int) and op != "=="} - {(1, ">=")}

    def relations(self):
        return {word.op for word in self.all(n.Compare) if not isinstance(word.right, int)}

    def instructions(self):
        jobs = {
            "draw": e.Draw | e.DrawUntil,
            "special damage": e.Damage | e.SpreadDamage,
            "this arts": e.Boost,
            "heal": e.Heal,
            "roll": e.Roll,
            "rest": e.Rest,
            "send": e.Attach,
        }
        given = [job for job, kind in jobs.items() for _ in self.all(kind)]
        given += ["recover" for word in self.all(e.Move) if word.to == "hand"]
        return tallied(given + ["reveal" for word in self.words if getattr(word, "reveal", False)])

    def damaged(self):
        picks = (
            [each for each in walk(word.who) if isinstance(each, g.PickHolomem)]
            for word in self.all(e.Damage)
        )
        return {"picked" if each else "all" for each in picks}

    def dice_faces(self):
        return {word.faces for word in self.all(n.DiceShowing)}

    def positions(self):
        found = set()
        for word, swapped in _words(self.tree):
            if isinstance(word, g.Stage):
                found |= {(word.side, at) for at in word.at}
            elif isinstance(word, Event):
                found |= {(getattr(word.who, "side", "you"), at) for at in word.at}
            elif isinstance(word, e.Reposition):
                found.add(("opponent" if word.who == g.That("chosen") and not swapped else "you", word.to))
        return found

    def opponent(self):
        theirs = [word for word in self.words if getattr(word, "side", "you") in ("opponent", "both")]
        zones = {word.zone for word in theirs if isinstance(word, g.Pile | g.Top)}
        events = self.all(Event)
        return zones | self.present(
            {
                "holomem": any(isinstance(word, g.Stage) for word in theirs) or self._tests_the_target(),
                "life": any(isinstance(word, e.LoseLife) for word in theirs),
                "acts": self.all(e.They) or any(each.side == "opponent" and not each.step for each in events),
                "is the source": any(each.by_side == "opponent" for each in events),
                "turn": "opponent" in self.values("turn")
                or any(each.side == "opponent" and each.step for each in events),
                "last turn": "opponents_last_turn" in self.values("period"),
            }
        )

    def _tests_the_target(self):
        return any(each.group == g.That("target") for each in self.all(n.Every))

    def sources(self):
        picked = [word.among for word in self.all(g.PickCards)]
        found = {f"search {each.zone}" for each in picked if getattr(each, "zone", "") in _DECKS}
        found |= {f"top of {each.zone}" if each.zone in _DECKS else each.zone for each in self.all(g.Top)}
        found |= {each.zone for each in self.all(g.Pile)} - set(_DECKS)
        return found | self.present(
            {"under": self.values("part") & {"under", "stack"}, "hand": self.all(m.MayBloom)}
        )

    def destinations(self):
        ordered = (*_DECKS, "holo_power")
        found = {f"{each.to} {each.end}" if each.to in ordered else each.to for each in self.all(e.Move)}
        return found | self.present({"a holomem": self.all(e.Attach)})

    def manner(self):
        counted = [getattr(word, key, None) for word in self.words for key in ("count", "times")]
        return self.present(
            {
                "prevent": self.all(e.PreventDamage),
                "reroll": self.all(e.Reroll),
                "again": self.all(e.ArtsAgain),
                "look": any(not each.reveal for each in self.all(e.Look)),
                "spread": "spread" in self.values("share") or self.all(e.SpreadDamage),
                "costs no life": True in self.values("no_life"),
                "for each": self.all(n.Per) or any(isinstance(each, Number) for each in counted),
                "different names": "name" in self.values("distinct", "unlike"),
                "first turn going second": self.all(n.FirstTurnGoingSecond),
                "life loss": self.all(e.LoseLife),
                "life saved": self.all(e.SaveLife),
                "swap": self.all(e.Swap),
                "bloom": self.all(e.Bloom | m.MayBloom),
                "grant": self.all(p.Granted),
                "usable only if": self.all(p.OnlyIf | p.PlayCost),
                "attached only to": self.all(p.OnlyOn),
            }
        )

    def choices(self):
        return sum(map(self._is_choice, self.words))

    def _is_choice(self, word: Word):
        if isinstance(word, p.Triggered | p.Replacement):
            return bool(word.optional or getattr(word, "cost", ()))
        if isinstance(word, p.Activated):
            return not self.is_skill
        return isinstance(word, e.May | e.Alternative | p.Substitute) or getattr(word, "optional", False)

    def durations(self):
        periods = {f"earlier this {each}" for each in self.values("period") - {"opponents_last_turn"}}
        return self.values("until") - {"arts"} | periods

    def timings(self):
        groups = {"before_roll": "roll", "sp_skill": "skill"}
        groups |= dict.fromkeys(("step_start", "step_end", "turn_end"), "step")
        kinds = {each.kind for each in self.events(p.Triggered)}
        kinds |= {each.kind for each in self.events(p.Replacement)} - {"damage"}
        return {groups.get(each, each) for each in kinds} & {
            *("down", "arts", "damage", "roll", "step", "attach", "skill", "level_up")
        }

    def position_limits(self):
        return {at for word in walk(self.tree) if (at := _limit_of(word))}

    def use_limits(self):
        delayed = {id(word.part) for word in self.all(e.Lasting)}
        limits = {getattr(word, "limit", None) for word in self.words if id(word) not in delayed}
        return limits - {None} | ({"game"} if self.all(e.Alternative) else set())

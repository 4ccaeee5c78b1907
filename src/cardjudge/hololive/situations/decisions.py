"""Decisions as the judge needs them: with what `use`, `decline` and `pick` may call them, and a default."""

from functools import cache
from typing import Final

from cardjudge.hololive.narration.names import listed
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.narration.prompts import Option, ability_words, card_option, prompt
from cardjudge.hololive.rules import evaluate, feasibility, picking
from cardjudge.hololive.rules.dice import Throwing
from cardjudge.hololive.rules.frame import Asking
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.groups import PickCards, PickHolomem
from cardjudge.judge.table import Choice, Question
from cardjudge.kernel.chance import Draw
from cardjudge.kernel.decision import Decision
from cardjudge.kernel.text import Text

_DECKS: Final = ("deck", "cheer_deck")


class Asker:
    """One action's questions."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.offered: set[str] = set()
        self._batches = 0
        self._throws = 0

    def question(self, decision: Decision) -> Question:
        names, kind = self.narrator.names, decision.kind
        if kind == "shuffled":
            return self._shuffled(*decision.about)
        about: Asking = decision.about
        worded = prompt(names, decision)
        if kind == "next_ability" or worded.rule in ("12.1.5.3", "10.8.3.1.1"):
            self.narrator.hand_over(decision.player)
        self._explain_limits(decision, about, worded.binding.text if worded.binding else None)
        self.offered.update(word for option in worded.options for word in option.words)
        if kind in ("card", "holomem", "baton_cheer", "keep") and not about.taken:
            self._batches += 1
        if isinstance(about, Throwing) and about.is_first:
            self._throws += 1
        doing, counts = about.doing, _counts(decision, about)
        buries = isinstance(doing, words.Move) and doing.to in _DECKS and doing.end != "shuffled"
        return Question(
            worded.text,
            worded.rule,
            _die_choices(worded.options) if kind == "die" else _choices(worded.options),
            default=self._default(decision),
            about=() if about.frame is None else ability_words(names, about.frame),
            binding=worded.binding,
            batch=self._batches if _is_one_of_a_set(kind, doing) else None,
            hides_order=kind == "order" or (kind == "card" and buries),
            asks_how_many=counts is not None and bool(about.taken) and not _is_a_search(about),
            counts=counts,
            is_die=kind == "die",
            throw=self._throws if kind == "die" else None,
            voids=self._throws - 1 if isinstance(about, Throwing) and about.replaces_all else None,
            moot=kind == "die" and bool(about.taken),
        )

    def _shuffled(self, player: int, zone: str, draw: Draw) -> Question:
        names = self.narrator.names
        self._batches += not draw.taken
        text = Text(
            "Which card comes from {pile} after the shuffle{nth}?",
            "シャッフルした{pile}から出るカード{nth}はどれですか？",
            pile=names.zone(player, zone),
            nth=Text(" (card {n})", "（{n}枚目）", n=draw.taken + 1) if draw.taken else "",
        )
        options = tuple(card_option(names, card, draw.cards) for card in draw.cards)
        return Question(text, "5.6.1", _choices(options), batch=self._batches, ways=draw.ways, former=())

    def _default(self, decision: Decision) -> int:
        before = self.narrator.last_target
        if decision.kind == "repeat_target" and before is not None and before.id in decision.options:
            return decision.options.index(before.id)
        return len(decision.options) - 1 if decision.kind in ("count", "x") else 0

    def _explain_limits(self, decision: Decision, about: Asking, binding: Text | None) -> None:
        """Say why a choice that the card's text would allow is not on offer."""
        narrator, frame, doing = self.narrator, about.frame, about.doing
        if frame is None:
            return
        if binding is not None:
            note = narrator.dispute("support_must_change", frame.is_support and not frame.committed)
            rule = "12.3.3.2" if frame.committed else "10.7.2.3.7" if note else "10.11.4"
            narrator.say("bound", rule, binding, frame, note=note)
        elif decision.kind == "recipient" and isinstance(doing, words.Attach):
            if full := feasibility.at_their_limit(frame, doing, about.cards):
                text = Text("There is no room for it on {who}.", "{who}には、これ以上付けられません。")
                text = text(who=listed(map(narrator.names.holomem, full)))
                narrator.say("bound", "5.17.3", text, frame, note=narrator.dispute("attachment_limit"))
        elif frame.is_support and isinstance(doing, words.Heal | words.Choose) and not about.taken:
            idle = [h for h in evaluate.on_stage(frame, doing.who) if h.id not in decision.options]
            if idle and decision.kind == "holomem" and isinstance(doing.who, PickHolomem):
                text = Text(
                    "Choosing {who} would change nothing, so that is not allowed.",
                    "{who}を選んでも何も変化しないため、選べません。",
                )
                text = text(who=listed(map(narrator.names.holomem, idle)))
                narrator.say("bound", "10.7.2.3.7", text, frame, note=narrator.dispute("support_must_change"))


def _choices(options: tuple[Option, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(each.text, each.words, each.declines) for each in options)


_die_choices: Final = cache(_choices)
"""Every die has the same ones, and a search of all outcomes keeps thousands of dice."""


def _is_one_of_a_set(kind: str, doing: object) -> bool:
    """Whether the same picks in another order would come to the same."""
    if kind in ("baton_cheer", "keep"):
        return True
    is_one_by_one = isinstance(doing, words.ForEach) or (
        isinstance(doing, words.Attach) and doing.share != "one"
    )
    return kind in ("card", "holomem") and not is_one_by_one


def _is_a_search(about: Asking) -> bool:
    pick = getattr(about.doing, "cards", None)
    return (
        isinstance(pick, PickCards) and about.frame is not None and picking.may_fail(about.frame, pick.among)
    )


def _counts(decision: Decision, about: Asking) -> range | None:
    """Where the player may stop: how many they would then have, up to the most that they may take."""
    if decision.options[-1] is not None or about.frame is None:
        return None
    fields = ("cards",) if decision.kind == "card" else ("who", "to")
    picks = [getattr(about.doing, name, None) for name in fields]
    pick = next((each for each in picks if isinstance(each, PickCards | PickHolomem)), None)
    most = 0 if pick is None else pick.up_to or evaluate.value_of(about.frame, pick.count)
    return range(len(about.taken), most + 1) if most > 1 else None

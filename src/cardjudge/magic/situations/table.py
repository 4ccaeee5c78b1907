"""A Magic situation as the judge's `Table`."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, Final

from cardjudge.intake import limits
from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.table import Choice, Grid, Question, Unread
from cardjudge.kernel.decision import Decision, Flow
from cardjudge.kernel.steps import Log, Step
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.cards.source import names_of
from cardjudge.magic.layers.effort import TooMuchWork
from cardjudge.magic.narration.continuous import log_layers
from cardjudge.magic.narration.headline import grids_of, headline
from cardjudge.magic.rules.asking import Ask
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.stack import settle
from cardjudge.magic.rules.unread_text import look_over
from cardjudge.magic.situations.actions import Action, with_suspect
from cardjudge.magic.situations.board import Setup, choose_on_entering, counter_kind
from cardjudge.magic.situations.format_1_links import former_choices
from cardjudge.magic.situations.state import picture_of, state_of
from cardjudge.magic.situations.verbs import VERBS
from cardjudge.magic.text.terms import JAPANESE
from cardjudge.magic.vocabulary.keywords import is_known

_SUBTYPES: Final = (
    v.CREATURE_TYPES
    | v.LAND_TYPES
    | v.ARTIFACT_TYPES
    | v.ENCHANTMENT_TYPES
    | v.PLANESWALKER_TYPES
    | v.SPELL_TYPES
    | v.BATTLE_TYPES
)
_OPTION_WORDS: Final = ("blank", "tap", "untap", "win", "lose", "heads", "tails", "another name")


@contextmanager
def _within_reach(node: Node, game: MagicGame | None = None) -> Iterator[None]:
    try:
        yield
    except TooMuchWork:
        text = Text(
            "This is too much to work out. Leave out the permanents and actions that do not matter.",
            "計算量が多すぎます。質問に関係のないパーマネントや行動を減らしてください。",
        )
        node.fail(text if game is None else with_suspect(text, game))


@dataclass(frozen=True)
class _Situation:
    """What all the copies of a table share."""

    lookup: Catalogue
    board: Node
    actions: Sequence[Action]
    reserved: frozenset[str]
    undecided: Sequence[int]
    cards: Sequence[v.MagicCard]
    labels: Sequence[str]

    @cached_property
    def faces(self) -> list[v.Face]:
        """Those of the cards, and of the tokens that they can make."""
        return [word for card in self.cards for word in walk(card) if isinstance(word, v.Face)]

    @cached_property
    def words(self) -> list[str]:
        return list(
            dict.fromkeys(
                (*self.labels, *self.reserved, *(name for card in self.cards for name in names_of(card)))
            )
        )

    @cached_property
    def known(self) -> frozenset[str]:
        in_cards = (word for card in self.cards for word in walk(card) if isinstance(word, str))
        terms = (*_SUBTYPES, *v.NOT_SUBTYPES, *JAPANESE, *JAPANESE.values(), *_OPTION_WORDS)
        return frozenset(map(fold, (*self.words, *in_cards, *terms)))


class MagicTable:
    def __init__(self, situation: _Situation, game: MagicGame) -> None:
        self.situation = situation
        self.game = game

    @property
    def log(self) -> Log:
        return self.game.log

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def work(self) -> int:
        return self.game.effort.spent

    def copy(self) -> MagicTable:
        return MagicTable(self.situation, self.game.copy())

    def settle(self) -> Flow[None]:
        self.game.given.reserved = self.situation.reserved
        with _within_reach(self.situation.board):
            for id_ in self.situation.undecided:
                yield from choose_on_entering(self.game, id_)
            yield from settle(self.game)

    def act(self, index: int) -> Flow[None]:
        action = self.situation.actions[index]
        with _within_reach(action.node, self.game):
            yield from action.play(self.game, self.situation.reserved, VERBS[action.verb])

    def conclude(self) -> None:
        with _within_reach(self.situation.board):
            look_over(self.game, at_end=True)
            log_layers(self.game)

    def question(self, decision: Decision) -> Question:
        ask: Ask = decision.about
        choices = tuple(Choice(*option) for option in ask.options)
        return Question(
            ask.text,
            ask.rule,
            choices,
            ask.default,
            ask.about,
            beyond=ask.beyond,
            is_die=decision.kind == "die",
            ways=ask.ways,
            batch=ask.batch,
            covers=ask.covers,
            steps_only=ask.steps_only,
            quiet=ask.quiet,
            former=former_choices(ask),
            hides_order=ask.hides_order,
            moot=ask.moot,
        )

    def knows(self, word: str) -> bool:
        base = word.rstrip("0123456789").strip()  # "Soldier Token 2"
        names = (word, base, base.removesuffix(" Token"))
        return (
            "/" in word
            or any(fold(name) in self.situation.known for name in names)
            or self._is_token_name(base)
        )

    def _is_token_name(self, name: str) -> bool:
        words = name.split()
        return words[-1:] == ["Token"] and all(word in _SUBTYPES for word in words[:-1])

    def vocabulary(self) -> Sequence[str]:
        return self.situation.words

    def why_not_offered(self, word: str, since: int) -> tuple[str, Text] | None:
        key = fold(word)
        cards = [card for card in self.situation.cards if key in map(fold, names_of(card))]
        cards += [
            self.game.obj(id_).card for label, id_ in self.game.state.labels.items() if fold(label) == key
        ]
        names = {face.name for card in cards for face in card.faces}
        steps = [step for step in self.log.steps[since:] if step.card in names]
        for step in steps:
            if step.kind in ("no_trigger", "nothing"):
                return step.rule, step.text
        optional = any(isinstance(word_, v.May) for card in cards for word_ in walk(card))
        if steps and not optional:
            return None
        if any(step.kind in ("ability", "resolve", "declined") for step in steps):
            return "608.2d", Text(
                "What {name} allows could not be done.",
                "{name}の効果で選べることは実行できなかった。",
                name=word,
            )
        return "603.2", Text(
            "Nothing set off {name}, or it did not have the ability at the time.",
            "{name}は、誘発するきっかけがなかったか、その時点で能力を持っていなかった。",
            name=word,
        )

    def state(self) -> dict[str, Any]:
        return state_of(self.game)

    def expected(self, key: str, word: Node) -> str:
        text = word.text()
        if key in ("hand", "graveyard", "exile", "card", "name"):
            return self._card_name(key, word)
        if key in ("colors", "mana"):
            found = color(text)
            if found is None or found not in (*v.Color, *(("colorless",) if key == "mana" else ())):
                word.unknown(Text("colour", "色"), list(v.Color))
            return found
        if key == "zone":
            return _among(word, [zone.value for zone in v.Zone][:7], Text("zone", "領域"))
        if key in ("types", "supertypes"):
            return (
                "Kindred"
                if fold(text) == "tribal"
                else _among(word, v.CARD_TYPES if key == "types" else v.SUPERTYPES, Text("type", "タイプ"))
            )
        if key == "subtypes":
            printed = {each for face in self.situation.faces for each in face.types if isinstance(each, str)}
            return _among(word, sorted(_SUBTYPES | printed - v.NOT_SUBTYPES), Text("subtype", "サブタイプ"))
        if key == "keywords":
            return self._keyword(word)
        return counter_kind(word) if key == "counters" else text

    def _card_name(self, key: str, word: Node) -> str:
        wanted = fold(word.text())
        if wanted == "blank" or self._is_token_name(word.text()):
            return word.text()
        for card in self.situation.cards:
            if wanted in map(fold, names_of(card)) and key not in ("card", "name"):
                return card.name
        for face in self.situation.faces:
            if wanted in (fold(face.name), fold(face.name_ja or "")):
                return face.name
        if key == "name" and self._is_token_name(f"{word.text()} Token"):
            return f"{word.text()} Token"  # 111.4
        if key == "name" and self.knows(word.text()):
            return word.text()
        return self.situation.lookup.card(word).name

    def _keyword(self, word: Node) -> str:
        text = " ".join(word.text().lower().replace("_", " ").split())
        english = next(
            (name for name, japanese in JAPANESE.items() if fold(japanese) == fold(text) and is_known(name)),
            text,
        )
        open_ended = english.startswith(("protection from", "hexproof from")) or english.endswith(
            ("walk", "cycling")
        )
        if not (open_ended or is_known(english) or fold(english) in self.situation.known):
            word.unknown(Text("keyword", "キーワード"), filter(is_known, JAPANESE))
        return english

    def fingerprint(self) -> Hashable:
        return self.game.state.fingerprint(), repr(self.game.given)

    def answer(self, start: MagicTable, steps: Sequence[Step]) -> Sequence[Text]:
        return headline(self.game, start.game)

    def grids(self) -> Sequence[Grid]:
        return grids_of(self.game)

    def unread(self) -> Sequence[Unread]:
        return [Unread(card.en, text) for card, text in self.game.state.doubts]

    def picture(self) -> Mapping[str, object]:
        return picture_of(self.game)


def _among(word: Node, words: Sequence[str], what: Text) -> str:
    key = fold(word.text())
    found = next((each for each in words if key in (fold(each), fold(JAPANESE.get(each, each)))), None)
    return word.unknown(what, words) if found is None else found


def read_table(lookup: Catalogue, board: Node, nodes: Sequence[Node]) -> MagicTable:
    taken: set[str] = set()
    later = frozenset(label.text() for node in nodes if (label := node.get("as")) is not None)
    setup = Setup(lookup, taken, later)
    with _within_reach(board):
        game = setup.read(board)
    actions = [Action(lookup, node, taken) for node in nodes]
    for action, plays in zip(actions, accumulate(each.times for each in actions), strict=True):
        if plays > limits.PLAYS:
            cause = Text(
                "With `times`, there are more than {n} actions.",
                "times を含めると、行動が上限の{n}回を超えます。",
            )
            action.node.fail(cause(n=limits.PLAYS))
    for action in actions:
        action.finish_reading(game)
    cards = [obj.card for obj in game.state.objects.values()]
    cards += [
        card
        for action in actions
        for card in (action.card, *(action.how.splice or () if action.how else ()))
        if card
    ]
    game.cards = [card for card in cards if card.name]
    situation = _Situation(
        lookup, board, actions, later, setup.undecided, list(dict.fromkeys(cards)), list(game.state.labels)
    )
    table = MagicTable(situation, game)
    for name in (name for action in actions for name in action.names):
        if fold(name.text()) not in ("a", "b") and not table.knows(name.text()):
            name.unknown(Text("label", "ラベル"), situation.words)
    return table

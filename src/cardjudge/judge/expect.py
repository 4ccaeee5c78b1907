"""Reading `expect`. A word that can mean nothing is bad input: under `never` it would always pass."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardjudge.intake import limits
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import RESERVED_LABELS
from cardjudge.judge.outcome import FORMAT_KINDS, STEP_FACTS, Outcome
from cardjudge.judge.ruleset import about, all_layers
from cardjudge.judge.situation import Situation
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text

CLAUSES: Final = ("always", "possible", "never")
REASONS: Final = ("dependency", "cda", "timestamp")
WINNERS: Final = (*PLAYER_NAMES, "draw")
_FIXED_WORDS: Final = {"controller": PLAYER_NAMES, "player": PLAYER_NAMES, "reason": REASONS}


@dataclass(frozen=True, slots=True)
class Contains:
    """`{has: [...], lacks: [...]}`."""

    has: tuple[str, ...]
    lacks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Wanted:
    """One expected value, spelt as the state spells it."""

    value: "bool | int | str | tuple[str, ...] | Contains | dict[str, Wanted] | None"
    written: Node


@dataclass(frozen=True, slots=True)
class PartialStep:
    facts: dict[str, str | int | None]
    written: Node


@dataclass(frozen=True, slots=True)
class Match:
    """One entry under `always`, `possible` or `never`."""

    clause: str
    state: dict[str, Wanted]
    order: tuple[PartialStep, ...]
    illegal: int | None
    written: Node


def read_expect(situation: Situation, outcomes: Sequence[Outcome]) -> list[Match]:
    """The file's matches. `outcomes` tell which labels there are, since play makes new ones."""
    if situation.expect is None:
        return []
    reader = _Reader(situation, outcomes)
    clauses = situation.expect.mapping(CLAUSES)
    return [reader.match(clause, each) for clause, matches in clauses.items() for each in matches.items()]


class _Reader:
    def __init__(self, situation: Situation, outcomes: Sequence[Outcome]) -> None:
        self.situation = situation
        self.outcomes = outcomes
        self.objects = {
            label: state
            for each in outcomes
            for label, state in each.state.items()
            if label not in RESERVED_LABELS
        }
        promised = (action.written.get("as") for action in situation.actions)
        self.labels = [*self.objects, *(each.text() for each in promised if each and not each.is_null)]
        self.kinds = list(dict.fromkeys([*FORMAT_KINDS, *(s.kind for each in outcomes for s in each.steps)]))

    def match(self, clause: str, node: Node) -> Match:
        if node.is_null:
            node.fail(Text("This match is empty.", "条件が空です。"))
        fields = node.mapping([*RESERVED_LABELS, *(self._others(node))])
        order, illegal = fields.pop("order", None), fields.pop("illegal", None)
        return Match(
            clause,
            state=dict(self._part(key, value) for key, value in fields.items()),
            order=tuple(self._step(each) for each in order.items()) if order else (),
            illegal=self._action_number(illegal) if illegal else None,
            written=node,
        )

    def _others(self, match: Node) -> list[str]:
        own = {fold(key) for key in RESERVED_LABELS}
        written = [key.text() for key, _ in match.entries()]
        return [key for key in written if key in self.labels or fold(key) not in own]

    def _action_number(self, node: Node) -> int | None:
        if node.is_null or node.value is False:
            return None
        return node.integer(1, len(self.situation.actions))

    def _part(self, key: str, node: Node) -> tuple[str, Wanted]:
        if key == "winner":
            return key, Wanted(None if node.is_null else node.one_of(WINNERS), node)
        keys = self.situation.game.keys.player_state
        if key not in PLAYER_NAMES:
            key = self._label(Node(key, node.file, node.key_line), RESERVED_LABELS)
            keys = self.situation.game.keys.object_state
        if node.is_null:
            node.fail(
                Text('Nothing is expected of "{key}".', "「{key}」に期待する内容がありません。", key=key)
            )
        return key, Wanted({name: self._value(name, each) for name, each in node.mapping(keys).items()}, node)

    def _value(self, key: str, node: Node) -> Wanted:
        if node.is_null or isinstance(node.value, bool):
            return Wanted(None if node.is_null else node.flag(), node)
        if node.is_integer:
            return Wanted(node.integer(-limits.NUMBER), node)
        if node.is_list:
            return Wanted(self._words(key, node), node)
        if not node.is_mapping:
            return Wanted(node.flag() if self._is_flag(key) else self._word(key, node), node)
        if node.get("has") or node.get("lacks") or self._is_a(list, key):
            parts = {name: self._words(key, each) for name, each in node.mapping(("has", "lacks")).items()}
            return Wanted(Contains(parts.get("has", ()), parts.get("lacks", ())) if parts else (), node)
        counts = {self._word(key, name): Wanted(count.integer(), count) for name, count in node.entries()}
        return Wanted(counts, node)

    def _is_flag(self, key: str) -> bool:
        return self._is_a(bool, key)

    def _is_a(self, kind: type, key: str) -> bool:
        states = [*self.objects.values(), *(self.outcomes[0].state[player] for player in PLAYER_NAMES)]
        return any(isinstance(state.get(key), kind) for state in states)

    def _words(self, key: str, node: Node) -> tuple[str, ...]:
        words: list[str] = []
        for each in node.items():  # as in a pile, a number stands for that many blank cards
            words += ["blank"] * each.integer(0, limits.PILE) if each.is_integer else [self._word(key, each)]
        return tuple(words)

    def _word(self, key: str, node: Node) -> str:
        if key in _FIXED_WORDS:
            return node.one_of(_FIXED_WORDS[key])
        if key == "layer":
            return node.one_of(all_layers())
        if key == "target" or key in about(self.situation.game_name).label_keys:
            return self._label(node, PLAYER_NAMES)
        return self.situation.table.expected(key, node)

    def _label(self, node: Node, others: Sequence[str]) -> str:
        word = node.text()
        known = [*self.labels, *others]
        found = word if word in known else next((each for each in known if fold(each) == fold(word)), None)
        if found is not None:
            return found
        if (token := re.sub(r"( \d+)?$", r" Token\1", word, count=1)) in known:
            return token  # players leave out the last word of a token's name
        for label, state in self.objects.items():
            if fold(label) != fold(word) and fold(word) in _names_of(state):
                cause = Text(
                    'Here "{word}" goes by its label, "{label}".',
                    "「{word}」はラベル「{label}」で指定してください。",
                )
                node.fail(cause(word=word, label=label))
        # A newcomer is labelled with its name, and it may rightly be expected never to come.
        name = re.sub(r" \d+$", "", word)
        if name not in self.labels and not self.situation.table.knows(name):
            node.unknown(Text("label", "ラベル"), known)
        return word

    def _step(self, node: Node) -> PartialStep:
        facts: dict[str, str | int | None] = {}
        for key, value in node.mapping(STEP_FACTS).items():
            if value.is_null:
                facts[key] = None
            elif key == "amount":
                facts[key] = value.integer(-limits.NUMBER)
            elif key == "kind":
                facts[key] = value.one_of(self.kinds)
            else:
                facts[key] = value.text() if key == "rule" else self._word(key, value)
        if not facts:
            node.fail(Text("This step is empty.", "ステップの条件が空です。"))
        return PartialStep(facts, node)


def _names_of(state: dict[str, object]) -> set[str]:
    names = state.get("names")
    words = [state.get("name"), state.get("card"), *(names if isinstance(names, list) else ())]
    return {fold(word) for word in words if isinstance(word, str)}

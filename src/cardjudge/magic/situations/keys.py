"""Every key of a Magic situation. The readers, the schema and the normal spelling all follow it."""

import unicodedata
from functools import cache
from typing import Final

from cardjudge.intake import limits
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge import keys as k
from cardjudge.judge.keys import FLAG, LABEL, PLAYER, WORD, Either, Keys, ListOf, Number, OneOf
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text
from cardjudge.magic.cards.on_the_spot import DEFINING_KEYS
from cardjudge.magic.model.state import Phase
from cardjudge.magic.text.terms import JAPANESE
from cardjudge.magic.vocabulary.keywords import ALTERNATIVE_COSTS


@cache
def _english() -> dict[str, str]:
    return {fold(japanese): english for english, japanese in JAPANESE.items()}


def counter_kind(node: Node) -> str:
    word = fold(node.text()).removesuffix("かうんたー").removesuffix("counters").removesuffix("counter")
    if "/" in word:
        size = unicodedata.normalize("NFKC", node.text()).replace("−", "-").replace(" ", "")
        size = size.removesuffix("カウンター").removesuffix("counters").removesuffix("counter")
        if not all(part[:1] in ("+", "-") and part[1:].isdecimal() for part in size.split("/", 1)):
            text = Text(
                'Write such a counter with its signs, like "+1/+1".',
                "このカウンターは「+1/+1」のように符号をつけて書いてください。",
            )
            node.fail(text)
        return size
    return _english().get(word) or " ".join(node.text().lower().replace("_", " ").split())


class Counters(k.Kind):
    def read(self, node: Node) -> dict[str, int]:
        return {counter_kind(kind): count.integer() for kind, count in node.entries()}


class Times(Either):
    """A flag, or how often."""

    def read(self, node: Node) -> int:
        return int((self.others[0] if node.is_integer else self.first).read(node))


class Permanent(Keys):
    def normal(self, node: Node, spell: k.Spell) -> k.Json:
        """A card that is defined under `card` is defined in the permanent itself."""
        normal = super().normal(node, spell)
        return normal.pop("card") | normal if isinstance(normal.get("card"), dict) else normal


_NAME: Final = k.Card(type="string", description="A card's English or Japanese name.")
_TEXT: Final = k.Word(type="string")
_NOT_TEXT: Final = {"colors": ListOf(_TEXT, or_one=True), "power": WORD, "toughness": WORD, "loyalty": WORD}
_DEFINITION: Final = {key: _NOT_TEXT.get(key, _TEXT).as_written() for key in DEFINING_KEYS}
_CARD: Final = Either(_NAME, Keys(_DEFINITION))
_LABELS: Final = ListOf(LABEL, or_one=True)
_COUNTERS: Final = Counters(type="object", additionalProperties=Number().schema)
_COUNTERS.default = {}

PERMANENT: Final = Permanent(
    {
        "card": _NAME,
        "as": LABEL,
        "controller": PLAYER,
        "owner": PLAYER,
        "tapped": FLAG,
        "counters": _COUNTERS,
        "damage": Number(default=0),
        "attached_to": Either(LABEL, k.NULL),
        **dict.fromkeys(("face_down", "transformed", "token"), FLAG),
        "copy_of": LABEL,
        "pick": ListOf(WORD, or_one=True).described("What was chosen as it entered.").as_written(),
        "prepared": FLAG.as_written(),
        **_DEFINITION,
    },
    short="card",
)
TURN: Final = Keys(
    {
        "player": PLAYER,
        "step": OneOf(
            (Phase.MAIN, Phase.COMBAT, Phase.SECOND_MAIN, Phase.END, Phase.UPKEEP), Phase.MAIN
        ).as_written(),
        "number": Number(1, default=1).as_written(),
        "seed": Number(0, 2**31).as_written(),
    }
)
SIDE: Final = Keys(
    {
        "life": Number(-limits.NUMBER),
        "counters": _COUNTERS.as_written(),
        **{
            pile: k.Pile(_NAME, size, _DEFINITION)
            for pile, size in {"hand": 7, "library": 40, "graveyard": 0, "exile": 0}.items()
        },
    }
)
_GOALS: Final = (Phase.COMBAT, Phase.SECOND_MAIN, Phase.END, Phase.MAIN, Phase.UPKEEP, Phase.END_OF_COMBAT)
_FOR_TRIGGERS: Final = ("as", "target", "mode")
_HOW_CAST: Final = ("kicked", "face_down", "bestow", "splice", "mutate", "paying")
ACTION_KEYS: Final[dict[str, k.Kind]] = {
    **dict.fromkeys(("to", "as"), LABEL),
    **dict.fromkeys(("face_down", "bestow", "tapped"), FLAG),
    "player": PLAYER,
    "target": _LABELS,
    "x": Number(),
    "mode": ListOf(Number(1, 20), or_one=True),
    "kicked": Times(FLAG, Number(0, limits.TIMES)),
    "splice": ListOf(_CARD, 20, or_one=True),
    "mutate": OneOf(("over", "under")),
    "paying": OneOf(sorted(ALTERNATIVE_COSTS)),
    "ability": Number(1, 1000),
    "times": Number(1, limits.TIMES, default=1),
}
ACTIONS: Final = k.action_keys(
    {
        "cast": (_CARD, ("player", "target", "as", "x", "mode", *_HOW_CAST)),
        "activate": (k.Card(), ("ability", "target", "times", "x", "mode", "player", "as")),  # or its label
        "enter": (_CARD, ("player", *_FOR_TRIGGERS, "x", "tapped")),
        "turn_face_up": (LABEL, (*_FOR_TRIGGERS, "x")),
        "attach": (LABEL, ("to",)),
        "counters": (_COUNTERS, ("to", "as")),
        "damage": (Number(), ("to", "as")),
        **dict.fromkeys(("remove", "tap", "untap"), (_LABELS, _FOR_TRIGGERS)),
        "transform": (LABEL, _FOR_TRIGGERS),
        "attack": (_LABELS, _FOR_TRIGGERS),
        "block": (k.Kind(type="object", additionalProperties=_LABELS.schema), _FOR_TRIGGERS),
        "go_to": (OneOf(_GOALS), _FOR_TRIGGERS),
    },
    ACTION_KEYS,
    required=["to"],
)
_BATTLEFIELD: Final = ListOf(PERMANENT, limits.BOARD).described(
    "What is already there, oldest timestamp first."
)
KEYS: Final = k.KeyTable(
    board=Keys({"turn": TURN, **dict.fromkeys(PLAYER_NAMES, SIDE), "battlefield": _BATTLEFIELD}),
    actions=ACTIONS,
    player_state=("life", "library", "hand", "graveyard", "exile", "battlefield", "counters"),
    object_state=(
        *("zone", "name", "controller", "supertypes", "types", "subtypes", "colors", "mana", "mana_value"),
        *("power", "toughness", "keywords", "abilities", "counters", "damage", "tapped", "attached_to"),
        *("face_down", "owner", "token"),
    ),
)

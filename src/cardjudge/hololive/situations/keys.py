"""Every key of a hololive situation. The readers, the schema and the normal spelling all follow it."""

from typing import Any, Final, get_args

from cardjudge.hololive.narration.names import BLANK
from cardjudge.hololive.vocabulary.base import Position, TurnStep, Zone
from cardjudge.hololive.vocabulary.events import EventKind
from cardjudge.intake import limits
from cardjudge.intake.node import Node
from cardjudge.judge import keys as k
from cardjudge.judge.keys import FLAG, LABEL, PLAYER, WORD, Card, Keys, ListOf, Number, OneOf
from cardjudge.kernel.decision import PLAYER_NAMES

STEPS: Final = ("main", "performance")
PILES: Final = {"holo_power": 0, "hand": 0, "archive": 0, "deck": 20, "cheer_deck": 10, "life": 5}
"""With their default sizes."""
SKILL_WORDS: Final = {"normal": "oshi_skill", "sp": "sp_oshi_skill"}


class Oshi(Card):
    def normal(self, node: Node, spell: k.Spell) -> Any:
        return BLANK if node.is_null else super().normal(node, spell)


class Seats(ListOf):
    """The holomem in one position. A number stands for that many blanks."""

    def __init__(self, is_lone: bool) -> None:
        super().__init__(HOLOMEM)
        self.is_lone = is_lone
        if is_lone:
            self.schema = k.Either(k.NULL, HOLOMEM).schema

    def normal(self, node: Node, spell: k.Spell) -> Any:
        entries = (
            [Node(BLANK)] * each.integer(0, 100) if each.is_integer else [each] for each in node.items(100)
        )
        seated = Node([each for several in entries for each in several])
        found = [HOLOMEM.normal(each, spell) for each in seated.items(1 if self.is_lone else limits.PILE)]
        return next(iter(found), None) if self.is_lone else found


def _several(item: k.Kind) -> ListOf:
    return ListOf(item, limits.BOARD).as_written()


HOLOMEM: Final = Keys(
    {
        "card": Card("card"),
        "as": LABEL,
        **{place: k.Pile(Card(place)) for place in ("under", "cheer", "attached")},
        "damage": Number(),
        "hp_left": Number(),
        "hp": Number(1),
        **dict.fromkeys(("resting", "placed_this_turn", "bloomed_this_turn"), FLAG),
    },
    required=["card"],
    short="card",
)
EARLIER_HOLOMEM: Final = Keys(
    {"card": Card(), "at": OneOf(get_args(Position), "center"), "label": LABEL}, ["card"], "card"
)
PERFORMED: Final = Keys({"by": LABEL, "at": OneOf(("center", "collab"))}, short="by")
USED: Final = Keys(
    {"ability": WORD, "by": LABEL, "clause": Number(1), "times": Number(1, limits.TIMES)},
    ["ability"],
    "ability",
).as_written()
EVENT: Final = Keys(
    {
        "event": OneOf(get_args(EventKind)),
        "player": PLAYER,
        "turn": Number(),
        "turn_player": PLAYER,
        "step": OneOf(get_args(TurnStep), "main"),
        "holomem": EARLIER_HOLOMEM,
        "cards": _several(Card()),
        "origin": OneOf((*get_args(Zone), "resolving")),
        "amount": Number(),
        "special": FLAG,
        "by": EARLIER_HOLOMEM,
        "by_player": PLAYER,
        "by_card": Card(),
        "ability": WORD,
    },
    required=["event", "player"],
)
LASTING: Final = Keys(
    {
        "card": Card(),
        "ability": WORD,
        "effect": Number(1),
        "clause": Number(1),
        "on": _several(LABEL),
        "amount": Number(-limits.NUMBER),
        "by": LABEL,
        "chosen": _several(LABEL),
        "number": Number(default=0),
        "turn": Number(),
        "used": Number(),
        "not_for": _several(LABEL),
        "order": Number(default=0),
    },
    required=["card"],
    short="card",
)
TURN: Final = Keys(
    {
        "player": PLAYER,
        "number": Number(1, default=5).described("Turn 1 is the first player's first turn."),
        "step": OneOf(STEPS, "main"),
        "first": PLAYER.as_written(),
        "extra_turns": ListOf(PLAYER).as_written(),
        "seed": ListOf(Number(0, 2**31), 2, or_one=True).as_written(),
        "collabed": FLAG,
        "baton_passed": FLAG,
        "limited": Number().as_written(),
        "performed": _several(PERFORMED),
        "history": _several(EVENT),
    }
)
SIDE: Final = Keys(
    {
        "oshi": Oshi("oshi"),
        **{place: k.Pile(Card(place), size) for place, size in PILES.items()},
        "center": Seats(is_lone=True),
        "collab": Seats(is_lone=True),
        "back": Seats(is_lone=False),
        "turns": Number().as_written(),
        "last_turn": Number().as_written(),
        "lasting": _several(LASTING),
        "used": ListOf(USED, limits.BOARD),
        "played": _several(Card()),
        "downed_last_turn": _several(EARLIER_HOLOMEM),
    }
)
ACTIONS: Final = k.action_keys(
    {
        "arts": (WORD, ("by", "target", "as")),
        "place": (Card(), ("as",)),
        "bloom": (Card(), ("onto", "as")),
        "support": (Card(), ("onto", "as")),
        "collab": (LABEL, ("as",)),
        "baton_pass": (LABEL, ("as",)),
        "skill": (WORD, ("as",)),
        "activate": (Card(), ("by", "as")),
        "go_to": (OneOf(STEPS), ("as",)),
    },
    dict.fromkeys(("by", "target", "onto", "as"), LABEL),
)
KEYS: Final = k.KeyTable(
    board=Keys({"turn": TURN, **dict.fromkeys(PLAYER_NAMES, SIDE)}),
    actions=ACTIONS,
    player_state=("life", "holo_power", "deck", "cheer_deck", "hand", "archive", "center", "collab", "back"),
    object_state=(
        *("zone", "card", "names", "under", "hp", "damage", "hp_left", "resting", "colors"),
        *("cheer", "attached"),
    ),
)

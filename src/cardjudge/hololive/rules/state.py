"""Chapters 3 and 4: the players, their zones, and the holomem. Only stored facts; see `layers` for the rest.

A card is an id into `Game.cards`. In every pile the top card is the last.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardjudge.hololive.rules.printed import Power, Printed
from cardjudge.kernel.chance import Mixed
from cardjudge.kernel.last_known import LastKnown
from cardjudge.kernel.shuffle import Shuffler

if TYPE_CHECKING:
    from cardjudge.hololive.rules.frame import Frame, Occurrence
    from cardjudge.hololive.rules.listener import Listener

STAGE_LIMIT: Final = 6  # 4.6.2.1
NO_CARD: Final = -1
DRAW: Final = -1
"""As a winner: both players lost (1.2.2)."""
# Every pile but the hand, the likeliest first.
_PILES: Final = ("holo_power", "deck", "archive", "cheer_deck", "life")
_CHEER_PILES: Final = ("cheer_deck", "life", "archive", "holo_power", "deck")


class Holomem:
    """A stack of holomem cards with what is attached to it (4.4). Blooms and moves keep its id."""

    __slots__ = (
        "at",
        "attached",
        "bloomed_on",
        "cause",
        "cheer",
        "damage",
        "downed",
        "gone",
        "id",
        "owner",
        "placed_on",
        "printed",
        "resting",
        "stack",
        "top",
    )

    def __init__(self, id: int, owner: int, top: int, printed: Printed, at: str, placed_on: int) -> None:
        self.id = id
        self.owner = owner
        self.top = top  # once it has gone: the card that was on top
        self.printed = printed
        self.at = at
        self.placed_on = placed_on  # turn numbers
        self.bloomed_on = 0
        self.stack = [top]
        self.cheer: list[int] = []
        self.attached: list[int] = []
        self.damage = 0
        self.resting = False
        self.gone = False
        self.downed = False  # 4.4.9
        self.cause: Occurrence | None = None  # what downed it, until the next rule processing

    def copy(self) -> Holomem:
        twin = Holomem(self.id, self.owner, self.top, self.printed, self.at, self.placed_on)
        twin.bloomed_on = self.bloomed_on
        twin.stack = self.stack.copy()
        twin.cheer = self.cheer.copy()
        twin.attached = self.attached.copy()
        twin.damage = self.damage
        twin.resting = self.resting
        return twin


class Known:
    """A holomem as it last was on the stage (10.12.1)."""

    __slots__ = ("colors", "holomem", "hp")

    def __init__(self, holomem: Holomem, colors: frozenset[str], hp: int) -> None:
        self.holomem = holomem
        self.colors = colors
        self.hp = hp


class Player:
    __slots__ = (
        "archive",
        "center",
        "cheer_deck",
        "collab",
        "deck",
        "hand",
        "holo_power",
        "last_turn",
        "life",
        "life_damage",
        "oshi",
        "stage",
        "turns",
    )

    def __init__(self, oshi: int) -> None:
        self.oshi = oshi
        self.deck: list[int] = []
        self.hand: list[int] = []
        self.archive: list[int] = []
        self.holo_power: list[int] = []
        self.cheer_deck: list[int] = []
        self.life: list[int] = []
        self.stage: list[Holomem] = []
        self.center: Holomem | None = None  # both are also in `stage`
        self.collab: Holomem | None = None
        self.life_damage = 0  # 3.2.1
        self.turns = 0  # begun so far
        self.last_turn = 0  # the number of the latest that has ended

    def pile(self, zone: str) -> list[int]:
        if zone == "hand":
            return self.hand
        if zone == "deck":
            return self.deck
        if zone == "archive":
            return self.archive
        if zone == "cheer_deck":
            return self.cheer_deck
        if zone == "holo_power":
            return self.holo_power
        if zone == "life":
            return self.life
        if zone == "oshi":
            return [self.oshi]
        return [card for each in self.stage for card in (each.top, *each.cheer, *each.attached)]

    def seat(self, holomem: Holomem) -> None:
        """Add a holomem to the stage, in the position that it says."""
        self.stage.append(holomem)
        if holomem.at == "center":
            self.center = holomem
        elif holomem.at == "collab":
            self.collab = holomem

    def copy(self) -> Player:
        twin = Player(self.oshi)
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.archive = self.archive.copy()
        twin.holo_power = self.holo_power.copy()
        twin.cheer_deck = self.cheer_deck.copy()
        twin.life = self.life.copy()
        for holomem in self.stage:
            twin.seat(holomem.copy())
        twin.life_damage = self.life_damage
        twin.turns = self.turns
        twin.last_turn = self.last_turn
        return twin


class InForce:
    """A lasting effect of an ability that has resolved. It never changes, so copies of a game share it."""

    def __init__(self, serial: int, power: Power, player: int, card: int, until: str, turn: int) -> None:
        self.serial = serial
        self.power = power
        self.player = player
        self.card = card
        self.until = until
        self.turn = turn
        self.this = 0  # holomem ids
        self.chosen: list[int] = []
        self.settled_who: list[int] | None = None
        self.settled_amount: int | None = None
        self.number = 0


class GameState:
    """A whole position. It is copied or saved only at a play timing, when nothing waits or resolves."""

    __slots__ = (
        "asks_all",
        "baton_passed",
        "busy",
        "cards",
        "changed",
        "collabed",
        "ending",
        "extra_turns",
        "first_player",
        "history",
        "in_force",
        "last_known",
        "limited_played",
        "mixed",
        "orphans",
        "owners",
        "performed",
        "players",
        "repeats",
        "resolving",
        "serial",
        "shuffler",
        "since",
        "step",
        "target",
        "tell",
        "turn",
        "turn_player",
        "used_this_game",
        "used_this_turn",
        "waiting",
        "winner",
        "words",
    )

    def __init__(
        self,
        cards: list[Printed],
        owners: list[int],
        players: list[Player],
        shuffler: Shuffler,
        words: frozenset[str] | None = None,
    ) -> None:
        self.cards = cards
        self.owners = owners
        # What no card of either player mentions, the rules need not look for.
        self.words = frozenset().union(*[card.words for card in cards]) if words is None else words
        self.players = players
        self.shuffler = shuffler
        self.mixed: Mixed | None = None  # None if the shuffler has the last word, as in a whole game
        self.tell: Listener | None = None  # copies do not keep it
        self.asks_all = False  # whether to ask decisions that have one option

        self.first_player: int | None = None
        self.turn = 0
        self.turn_player = 0
        self.step = "setup"
        self.winner: int | None = None
        self.ending: str | None = None  # why the loser lost
        self.extra_turns: list[int] = []
        self.serial = 0  # the last holomem id or timestamp given out
        self.since: dict[int, int] = {}  # when each card came to its place on the stage (10.10.1.6.1)
        self.in_force: list[InForce] = []
        self.history: list[Occurrence] = []
        self.used_this_game: dict[str, int] = {}

        self.used_this_turn: dict[str, int] = {}
        self.collabed = False
        self.baton_passed = False
        self.limited_played = 0
        self.performed: list[str | int] = []  # the positions and the holomem that have played an Arts

        # The rest is empty at a play timing.
        self.changed = False  # whether the next check timing could find anything
        self.waiting: list[Frame] = []
        self.repeats: list[Frame] = []  # 5.25.1
        self.resolving: list[int] = []  # 4.16
        self.orphans: list[Holomem] = []  # gone, with cards still on the stage (11.4.1)
        self.target: Holomem | None = None  # of the Arts being resolved
        self.last_known: LastKnown[Known] = LastKnown()
        self.busy: list[str] = []  # the continuous effects being worked out, which do not see themselves

    def copy(self) -> GameState:
        players = [self.players[0].copy(), self.players[1].copy()]
        twin = GameState(self.cards, self.owners, players, self.shuffler.copy(), self.words)
        twin.asks_all = self.asks_all
        twin.mixed = self.mixed
        twin.first_player = self.first_player
        twin.turn = self.turn
        twin.turn_player = self.turn_player
        twin.step = self.step
        twin.winner = self.winner
        twin.ending = self.ending
        twin.extra_turns = self.extra_turns.copy()
        twin.serial = self.serial
        twin.since = self.since.copy()
        twin.in_force = self.in_force.copy()
        twin.history = self.history.copy()
        twin.used_this_game = self.used_this_game.copy()
        twin.used_this_turn = self.used_this_turn.copy()
        twin.collabed = self.collabed
        twin.baton_passed = self.baton_passed
        twin.limited_played = self.limited_played
        twin.performed = self.performed.copy()
        return twin

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def kind_of(self, card: int) -> str | int:
        """Equal for cards in a pile that cannot be told apart. One that was on the stage may have a label."""
        return card if card in self.since else self.cards[card].key

    def find(self, holomem_id: int) -> Holomem | None:
        for player in self.players:
            for holomem in player.stage:
                if holomem.id == holomem_id:
                    return holomem
        return None

    def holomem(self, holomem_id: int) -> Holomem:
        found = self.find(holomem_id)
        assert found is not None
        return found

    def locate(self, card: int) -> tuple[str, list[int], Holomem | None]:
        """The card's zone, the list that holds it, and the holomem that it is part of."""
        player = self.players[self.owners[card]]
        if card in player.hand:
            return "hand", player.hand, None
        if card in self.resolving:
            return "resolving", self.resolving, None
        for zone in _CHEER_PILES if self.cards[card].type == "cheer" else _PILES:
            pile = player.pile(zone)
            if card in pile:
                return zone, pile, None
        for holomem in player.stage + self.orphans:
            for pile in (holomem.cheer, holomem.attached, holomem.stack):
                if card in pile:
                    return "stage", pile, holomem
        return "oshi", [card], None

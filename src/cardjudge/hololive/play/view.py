"""What one player can see of a game (4.1.2)."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from cardjudge.hololive.play import hidden
from cardjudge.hololive.play.cards import Card, card_of
from cardjudge.hololive.play.decision import Decision
from cardjudge.hololive.play.moment import Moment
from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules import state as rules

if TYPE_CHECKING:
    from cardjudge.hololive.play.game import Game


@dataclass(frozen=True, slots=True)
class Holomem:
    """A holomem on the stage. It keeps its `id` through Blooms and moves."""

    id: int
    position: str
    """center, collab or back."""
    card: Card | None
    """The top card. None while it lies face down, during the setup."""
    under: tuple[Card, ...] = ()
    cheer: tuple[Card, ...] = ()
    attached: tuple[Card, ...] = ()
    hp: int = 0
    """With all effects applied, and before damage."""
    damage: int = 0
    resting: bool = False
    placed_this_turn: bool = False
    bloomed_this_turn: bool = False
    performed_this_turn: bool = False


@dataclass(frozen=True, slots=True)
class Side:
    """One player's cards. Face-down piles are given by their size."""

    oshi: Card
    stage: tuple[Holomem, ...]
    """The center, the collab, then the back in the order in which they came there."""
    hand: tuple[Card, ...] | None
    """None for the opponent's."""
    hand_size: int
    archive: tuple[Card, ...]
    deck: int
    cheer_deck: int
    holo_power: int
    life: int
    effects: tuple[Card, ...]
    """The card behind each of this player's lasting effects."""
    skill_used: bool
    """Whether the oshi skill has been used this turn."""
    sp_skill_used: bool

    @property
    def center(self) -> Holomem | None:
        return next((each for each in self.stage if each.position == "center"), None)

    @property
    def collab(self) -> Holomem | None:
        return next((each for each in self.stage if each.position == "collab"), None)

    @property
    def back(self) -> tuple[Holomem, ...]:
        return tuple(each for each in self.stage if each.position == "back")


class View:
    """A game as one player sees it at one moment. It stays the same when the game moves on."""

    def __init__(self, game: "Game", player: int) -> None:
        self._game = game
        self._moment = Moment(game._line)
        self._player = player

    @property
    def player(self) -> int:
        return self._player

    @cached_property
    def decision(self) -> Decision | None:
        """The pending decision, if it is this player's."""
        pending = self._moment.position.pending
        return None if pending is None or pending.player != self._player else Decision(self._moment, pending)

    @cached_property
    def you(self) -> Side:
        return side_of(self._state, self._player, is_own=True)

    @cached_property
    def opponent(self) -> Side:
        return side_of(self._state, 1 - self._player, is_own=False)

    @property
    def turn(self) -> int:
        """Both players' turns are counted, from 1. During the setup it is 0."""
        return self._state.turn

    @property
    def turn_player(self) -> int | None:
        """None until it is settled who goes first."""
        return None if self._state.first_player is None else self._state.turn_player

    @property
    def step(self) -> str:
        """setup, reset, draw, cheer, main, performance or end."""
        return self._state.step

    @property
    def looking_at(self) -> tuple[Card, ...]:
        """Hidden cards that the player sees just now: looked at, revealed, or in a pile being searched."""
        position = self._moment.position
        cards = hidden.looked_at(position.state, position.pending, self._player)
        return _cards(position.state, cards)

    def holomem(self, holomem_id: int) -> Holomem:
        """The holomem that an option names, on either stage."""
        for each in self.you.stage + self.opponent.stage:
            if each.id == holomem_id:
                return each
        raise KeyError(holomem_id)

    def redeal(self, seed: int) -> "Game":
        """A whole game that looks just like this view, to look ahead in.

        The cards that the player cannot see are dealt afresh from what is left of the two deck lists, and
        later shuffles and dice follow from `seed`. In mid-action, only the player to decide can redeal.
        """
        return self._game._redealt(self._moment, self._player, seed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._everything() == other._everything()

    def __hash__(self) -> int:
        return hash(self._everything())

    def __repr__(self) -> str:
        return f"<View of player {self._player}, turn {self.turn}, {self.step}>"

    @property
    def _state(self) -> rules.GameState:
        return self._moment.position.state

    def _everything(self) -> tuple[object, ...]:
        decision = self.decision
        asked = decision and (decision.kind, decision.source, *decision._keys)
        when = (self.turn, self.turn_player, self.step)
        return self._player, when, self.you, self.opponent, self.looking_at, asked


def _cards(state: rules.GameState, cards: list[int]) -> tuple[Card, ...]:
    return tuple([card_of(state.cards[card]) for card in cards])


def _in_seat_order(stage: list[rules.Holomem]) -> list[rules.Holomem]:
    return sorted(stage, key=lambda each: (each.at != "center", each.at != "collab"))


def side_of(state: rules.GameState, index: int, is_own: bool) -> Side:
    player = state.players[index]
    is_face_up = is_own or state.step != "setup"  # 6.2.1.12
    oshi = f"{player.oshi}/"
    return Side(
        oshi=card_of(state.cards[player.oshi]),
        stage=tuple(
            _holomem(state, each) if is_face_up else Holomem(each.id, each.at, None)
            for each in _in_seat_order(player.stage)
        ),
        hand=_cards(state, player.hand) if is_own else None,
        hand_size=len(player.hand),
        archive=_cards(state, player.archive),
        deck=len(player.deck),
        cheer_deck=len(player.cheer_deck),
        holo_power=len(player.holo_power),
        life=len(player.life),
        effects=_cards(state, [effect.card for effect in state.in_force if effect.player == index]),
        skill_used=any(key.startswith(oshi) and uses for key, uses in state.used_this_turn.items()),
        sp_skill_used=any(key.startswith(oshi) and uses for key, uses in state.used_this_game.items()),
    )


def _holomem(state: rules.GameState, holomem: rules.Holomem) -> Holomem:
    in_play = state.step != "setup"  # 4.2.2.1: a face-down card has no abilities
    return Holomem(
        id=holomem.id,
        position=holomem.at,
        card=card_of(holomem.printed),
        under=_cards(state, holomem.stack[:-1]),
        cheer=_cards(state, holomem.cheer),
        attached=_cards(state, holomem.attached),
        hp=layers.hp(state, holomem) if in_play else holomem.printed.hp,
        damage=holomem.damage,
        resting=holomem.resting,
        placed_this_turn=in_play and holomem.placed_on == state.turn,
        bloomed_this_turn=in_play and holomem.bloomed_on == state.turn,
        performed_this_turn=holomem.id in state.performed,
    )

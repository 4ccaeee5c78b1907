"""The cards on the table, as far as a player can see them (4.1.2)."""

from dataclasses import dataclass

from cardjudge.hololive.play.cards import Card, card_of, cards_of
from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules import state as rules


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


@dataclass(frozen=True, slots=True)
class Board:
    turn: int
    turn_player: int
    step: str
    sides: tuple[Side, Side]


def board_of(state: rules.GameState, viewer: int | None) -> Board:
    """With no `viewer`, both hands are open."""
    one, other = (side_of(state, index, viewer in (None, index)) for index in (0, 1))
    return Board(state.turn, state.turn_player, state.step, (one, other))


def side_of(state: rules.GameState, index: int, is_own: bool) -> Side:
    player = state.players[index]
    is_face_up = is_own or state.step != "setup"  # 6.2.1.12
    oshi = f"{player.oshi}/"
    return Side(
        oshi=card_of(state.cards[player.oshi]),
        stage=tuple(
            _holomem(state, each) if is_face_up else Holomem(each.id, each.at, None)
            for each in sorted(player.stage, key=lambda each: (each.at != "center", each.at != "collab"))
        ),
        hand=cards_of(state, player.hand) if is_own else None,
        hand_size=len(player.hand),
        archive=cards_of(state, player.archive),
        deck=len(player.deck),
        cheer_deck=len(player.cheer_deck),
        holo_power=len(player.holo_power),
        life=len(player.life),
        effects=cards_of(state, [effect.card for effect in state.in_force if effect.player == index]),
        skill_used=any(key.startswith(oshi) and uses for key, uses in state.used_this_turn.items()),
        sp_skill_used=any(key.startswith(oshi) and uses for key, uses in state.used_this_game.items()),
    )


def _holomem(state: rules.GameState, holomem: rules.Holomem) -> Holomem:
    in_play = state.step != "setup"  # 4.2.2.1: a face-down card has no abilities
    return Holomem(
        id=holomem.id,
        position=holomem.at,
        card=card_of(holomem.printed),
        under=cards_of(state, holomem.stack[:-1]),
        cheer=cards_of(state, holomem.cheer),
        attached=cards_of(state, holomem.attached),
        hp=layers.hp(state, holomem) if in_play else holomem.printed.hp,
        damage=holomem.damage,
        resting=holomem.resting,
        placed_this_turn=in_play and holomem.placed_on == state.turn,
        bloomed_this_turn=in_play and holomem.bloomed_on == state.turn,
        performed_this_turn=holomem.id in state.performed,
    )

"""A whole game, one decision at a time."""

import operator
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.play import hidden
from cardjudge.hololive.play.cards import DeckSource, playable_deck, printed_deck
from cardjudge.hololive.play.decision import Decision, Option
from cardjudge.hololive.play.hidden import Position
from cardjudge.hololive.play.line import Line
from cardjudge.hololive.play.moment import Moment
from cardjudge.hololive.play.view import View
from cardjudge.hololive.rules import setup, turn
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import DRAW
from cardjudge.kernel.play import Play
from cardjudge.kernel.shuffle import Shuffler


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended."""

    winner: int | None
    """0 or 1, or None for a draw."""
    ending: str
    """Why the loser lost: life, stage, deck or redraws. An endless loop is a draw by `loop`."""
    turns: int
    first: int
    """The player who went first."""


class Game:
    """A game of the hololive OFFICIAL CARD GAME between player 0 and player 1, with nothing hidden.

    A deck is a `Deck`, a starter deck's number or the path of a deck list. The same decks, seed and answers
    always give the same game. Without `first`, a player drawn by lot decides who starts. With `roll_dice`
    off, each die is a decision of `CHANCE` for the caller to answer.
    """

    __slots__ = ("_decks", "_dice", "_first", "_line", "_seed")

    def __init__(
        self,
        deck: DeckSource,
        other_deck: DeckSource,
        /,
        *,
        seed: int | None = None,
        first: int | None = None,
        roll_dice: bool = True,
    ) -> None:
        self._decks = (playable_deck(deck), playable_deck(other_deck))
        self._seed = secrets.randbits(128) if seed is None else operator.index(seed)
        self._first = None if first is None else _player(first)
        self._dice = dice_for(self._seed) if roll_dice else None
        start = partial(_start, [printed_deck(each) for each in self._decks], self._seed, self._first)
        self._line = Line(start, [], start())

    @property
    def decks(self) -> tuple[Deck, Deck]:
        return self._decks

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def decision(self) -> Decision | None:
        """What must be answered next. None once the game is over."""
        pending = self._line.position.pending
        return None if pending is None else Decision(Moment(self._line), pending)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        state = self._line.position.state
        if state.winner is None:
            return None
        winner = None if state.winner == DRAW else state.winner
        return Result(winner, state.ending or "", state.turn, state.first_player or 0)

    def answer(self, option: Option | int | str) -> None:
        """Take an option, given as itself, its index or its key, and play on to the next decision."""
        self._take(self._index_of(option))

    def view(self, player: int) -> View:
        """The game as `player` sees it now."""
        return View(self, _player(player))

    def copy(self) -> Self:
        """An independent game at the same decision, with the same shuffles and dice to come."""
        return self._of(
            self._decks, self._seed, self._first, self._line.copy(), self._dice and self._dice.copy()
        )

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        """For handing a game to another process. To keep one, use `save_game`."""
        if self._line.is_redealt:
            raise TypeError("a redealt game cannot be pickled: send the game, and redeal there")
        dice = self._dice and (self._dice.first, self._dice.second)
        return _rebuilt, (self._decks, self._seed, self._first, self._line.answers, dice)

    def __repr__(self) -> str:
        state = self._line.position.state
        return f"<Game {self.result or f'at turn {state.turn}, {state.step}'}>"

    def _take(self, index: int) -> None:
        self._line.take(index, self._dice)

    def _index_of(self, option: Option | int | str) -> int:
        line = self._line
        pending = line.position.pending
        if pending is None:
            raise ValueError("the game is over")
        if isinstance(option, Option):
            decision = option._decision
            if decision._moment.line is line and decision._moment.count == len(line.answers):
                return option.index
            option = option.key  # from a copy, a redeal or another moment
        if isinstance(option, str):
            keys = Decision(Moment(line), pending)._keys
            if option not in keys:
                raise ValueError(f"{option!r} is not an option here. The options are: {', '.join(keys)}")
            return keys.index(option)
        if isinstance(option, bool) or not hasattr(option, "__index__"):
            raise TypeError(f"an answer is an Option, its index or its key, not {option!r}")
        index = operator.index(option)
        if not 0 <= index < len(pending.options):
            raise ValueError(f"there is no option {index}: the decision has {len(pending.options)}")
        return index

    @classmethod
    def _of(
        cls, decks: tuple[Deck, Deck], seed: int, first: int | None, line: Line, dice: Shuffler | None
    ) -> Self:
        game = object.__new__(cls)
        game._decks, game._seed, game._first, game._line, game._dice = decks, seed, first, line, dice
        return game

    def _redealt(self, moment: Moment, viewer: int, seed: int) -> Self:
        pending = moment.position.pending
        if pending is not None and not pending.quiet and pending.player != viewer:
            raise ValueError("in mid-action, only the player who is to decide can redeal")
        seed = operator.index(seed)
        source = moment.line.copy(moment.count)

        def start() -> Position:
            return hidden.redealt(source.copy().position, viewer, seed)

        line = Line(start, [], start())
        line.is_redealt = line.is_unsettled = True
        return self._of(self._decks, seed, self._first, line, self._dice and dice_for(seed))


def _rebuilt(
    decks: tuple[Deck, Deck], seed: int, first: int | None, answers: list[int], dice: tuple[int, int] | None
) -> Game:
    game = Game(*decks, seed=seed, first=first, roll_dice=False)
    for index in answers:
        game.answer(index)
    game._dice = None if dice is None else Shuffler(*dice)
    return game


def _start(decks: list[list[Printed]], seed: int, first: int | None) -> Position:
    return Play(setup.new_game(decks, seed, first), turn.play)


def dice_for(seed: int) -> Shuffler:
    """A stream of its own, so that a game is the same whoever rolls its dice."""
    return Shuffler.seeded(~seed * 1_000_003)


def _player(player: int) -> int:
    if player not in (0, 1):
        raise ValueError(f"a player is 0 or 1, not {player!r}")
    return int(player)

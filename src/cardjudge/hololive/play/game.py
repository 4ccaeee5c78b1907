"""A whole game, one decision at a time, and a player's view of it, which can be dealt into a game again."""

import operator
import secrets
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, Self

from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.play import hidden
from cardjudge.hololive.play.board import Holomem, Side, side_of
from cardjudge.hololive.play.cards import Card, DeckSource, cards_of, playable_deck, printed_deck
from cardjudge.hololive.play.decision import Decision, Option
from cardjudge.hololive.play.hidden import Position
from cardjudge.hololive.rules import setup, turn
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import DRAW, GameState
from cardjudge.kernel.play import Play
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.play.history import Bookmark, History
from cardjudge.play.result import Result
from cardjudge.play.seeds import dice_for


class Game:
    """A game of the hololive OFFICIAL CARD GAME between player 0 and player 1, with nothing hidden.

    A deck is a `Deck`, a starter deck's number or the path of a deck list. The same decks, seed and answers
    always give the same game. Without `first`, a player drawn by lot decides who starts. With `roll_dice`
    off, each die is a decision of `CHANCE` for the caller to answer.
    """

    __slots__ = ("_decks", "_dice", "_first", "_history", "_seed")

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
        self._history = History(start, [], start())

    @property
    def decks(self) -> tuple[Deck, Deck]:
        return self._decks

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def decision(self) -> Decision | None:
        """What must be answered next. None once the game is over."""
        pending = self._history.position.pending
        return None if pending is None else Decision(Bookmark(self._history), pending)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        state = self._history.position.state
        if state.winner is None:
            return None
        winner = None if state.winner == DRAW else state.winner
        return Result(winner, state.ending or "", state.turn, state.first_player or 0)

    def answer(self, option: Option | int | str) -> None:
        """Take an option, given as itself, its index or its key, and play on to the next decision."""
        self._history.take(self._index_of(option), self._dice)

    def view(self, player: int) -> "View":
        """The game as `player` sees it now."""
        return View(self, _player(player))

    def copy(self) -> Self:
        """An independent game at the same decision, with the same shuffles and dice to come."""
        return self._of(
            self._decks, self._seed, self._first, self._history.copy(), self._dice and self._dice.copy()
        )

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        """For handing a game to another process. To keep one, use `save_game`."""
        if self._history.is_redealt:
            raise TypeError("a redealt game cannot be pickled: send the game, and redeal there")
        dice = self._dice and (self._dice.first, self._dice.second)
        return _rebuilt, (self._decks, self._seed, self._first, self._history.answers, dice)

    def __repr__(self) -> str:
        state = self._history.position.state
        return f"<Game {self.result or f'at turn {state.turn}, {state.step}'}>"

    def _index_of(self, option: Option | int | str) -> int:
        history = self._history
        pending = history.position.pending
        if pending is None:
            raise ValueError("the game is over")
        if isinstance(option, Option):
            decision = option._decision
            if decision._bookmark.history is history and decision._bookmark.count == len(history.answers):
                return option.index
            option = option.key  # from a copy, a redeal or another moment
        if isinstance(option, str):
            keys = Decision(Bookmark(history), pending)._keys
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
        cls,
        decks: tuple[Deck, Deck],
        seed: int,
        first: int | None,
        history: History[GameState],
        dice: Shuffler | None,
    ) -> Self:
        game = object.__new__(cls)
        game._decks, game._seed, game._first, game._history, game._dice = decks, seed, first, history, dice
        return game

    def _redealt(self, bookmark: Bookmark[GameState], viewer: int, seed: int) -> Self:
        pending = bookmark.position.pending
        if pending is not None and not pending.quiet and pending.player != viewer:
            raise ValueError("in mid-action, only the player who is to decide can redeal")
        seed = operator.index(seed)
        source = bookmark.history.copy(bookmark.count)

        def start() -> Position:
            return hidden.redealt(source.copy().position, viewer, seed)

        history = History(start, [], start())
        history.is_redealt = history.is_unsettled = True
        return self._of(self._decks, seed, self._first, history, self._dice and dice_for(seed))


class View:
    """A game as one player sees it at one moment. It stays the same when the game moves on."""

    def __init__(self, game: Game, player: int) -> None:
        self._game = game
        self._bookmark = Bookmark(game._history)
        self._player = player

    @property
    def player(self) -> int:
        return self._player

    @cached_property
    def decision(self) -> Decision | None:
        """The pending decision, if it is this player's."""
        pending = self._bookmark.position.pending
        return (
            None if pending is None or pending.player != self._player else Decision(self._bookmark, pending)
        )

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
        position = self._bookmark.position
        cards = hidden.looked_at(position.state, position.pending, self._player)
        return cards_of(position.state, cards)

    def holomem(self, holomem_id: int) -> Holomem:
        """The holomem that an option names, on either stage."""
        for each in self.you.stage + self.opponent.stage:
            if each.id == holomem_id:
                return each
        raise KeyError(holomem_id)

    def redeal(self, seed: int) -> Game:
        """A whole game that looks just like this view, to look ahead in.

        The cards that the player cannot see are dealt afresh from what is left of the two deck lists, and
        later shuffles and dice follow from `seed`. In mid-action, only the player to decide can redeal.
        """
        return self._game._redealt(self._bookmark, self._player, seed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._everything() == other._everything()

    def __hash__(self) -> int:
        return hash(self._everything())

    def __repr__(self) -> str:
        return f"<View of player {self._player}, turn {self.turn}, {self.step}>"

    @property
    def _state(self) -> GameState:
        return self._bookmark.position.state

    def _everything(self) -> tuple[object, ...]:
        decision = self.decision
        asked = decision and (decision.kind, decision.source, *decision._keys)
        when = (self.turn, self.turn_player, self.step)
        return self._player, when, self.you, self.opponent, self.looking_at, asked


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


def _player(player: int) -> int:
    if player not in (0, 1):
        raise ValueError(f"a player is 0 or 1, not {player!r}")
    return int(player)

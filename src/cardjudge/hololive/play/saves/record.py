"""What a saved game holds: enough to play it again, and enough to show it whole without doing so."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.play import options
from cardjudge.hololive.play.board import Board
from cardjudge.hololive.play.cards import printed_deck
from cardjudge.hololive.play.hidden import Position
from cardjudge.hololive.rules import saving, setup
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState
from cardjudge.kernel.decision import CHANCE, PLAYER_NAMES
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text
from cardjudge.play.result import Result

FORMAT: Final = 1
ROLL: Final = "chance "
"""How an answer of chance begins."""


class Answer(NamedTuple):
    name: str
    """As `A main: bloom hSD01-005 A.back1`."""
    check: str = ""
    """The `fingerprint` of the position that it led to, if that was a play timing or the end."""


class LoggedStep(NamedTuple):
    after: int
    """How many answers had been given when it happened."""
    step: Step


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A play timing (or the very start), as `rules.saving` writes it."""

    after: int
    state: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Failure:
    """The error that broke the game off."""

    answer: str | None
    """The answer on which the rules failed. None if it was an agent that failed."""
    error: str


@dataclass(frozen=True, slots=True)
class Opening:
    """What a game starts from."""

    decks: tuple[Deck, Deck]
    seed: int
    first: int | None
    checkpoint: Checkpoint | None = None
    """Set once a game has had to go on from its saved position. Earlier answers are then only history."""

    @property
    def after(self) -> int:
        return 0 if self.checkpoint is None else self.checkpoint.after

    def state(self) -> GameState:
        lists = [printed_deck(deck) for deck in self.decks]
        if self.checkpoint is None:
            return setup.new_game(lists, self.seed, self.first)
        cards: dict[str, Printed] = {each.card.number: each for cards in lists for each in cards}
        return saving.game_from_data(self.checkpoint.state, cards.__getitem__)


@dataclass(frozen=True, slots=True)
class Saved:
    opening: Opening
    agents: tuple[str | None, str | None]
    """None is a person."""
    answers: Sequence[Answer]
    steps: Sequence[LoggedStep]
    board: Board
    checkpoint: Checkpoint
    result: Result | None
    failure: Failure | None = None


def answer_names(position: Position) -> list[str]:
    pending = position.pending
    if pending is None:
        return []
    who = ROLL if pending.player == CHANCE else f"{PLAYER_NAMES[pending.player]} "
    return [f"{who}{pending.kind}: {key}" for key in options.keys(position.state, pending)]


def fingerprint(position: Position) -> str:
    """Of where the cards lie at a play timing. It is part of the format, so it reads no inner detail."""
    state = position.state
    if position.pending is not None and not position.pending.quiet:
        return ""
    cards = state.cards

    def faces(pile: list[int], is_ordered: bool = False) -> str:
        keys = [cards[card].key for card in pile]
        return " ".join(keys if is_ordered else sorted(keys))

    facts = [f"{state.turn} {state.turn_player} {state.winner}"]
    for zones in state.players:
        facts += [faces(pile, True) for pile in (zones.deck, zones.cheer_deck, zones.life, zones.holo_power)]
        facts += [faces(zones.hand), faces(zones.archive)]
        facts += sorted(
            f"{each.at} {each.damage} {each.resting} {faces(each.stack, True)} "
            + faces(each.cheer + each.attached)
            for each in zones.stage
        )
    return _digest("|".join(facts))


def checksum(state: dict[str, Any]) -> str:
    return _digest(json.dumps(state, sort_keys=True))


def _digest(words: str) -> str:
    return f"{zlib.crc32(words.encode('utf-8', 'replace')):08x}"


def outcome(result: Result) -> Text:
    if result.winner is None:
        return Text("The game is a draw, after {n:turn|turns}.", "{n}ターンで引き分けです。", n=result.turns)
    why = _ENDINGS.get(result.ending, Text("{loser} has lost", "{loser}の敗北です"))
    text = Text("{winner} wins on turn {n}: {why}.", "第{n}ターン、{winner}の勝利です（{why}）。")
    return text(
        winner=PLAYER_NAMES[result.winner], n=result.turns, why=why(loser=PLAYER_NAMES[1 - result.winner])
    )


_ENDINGS: Final = {
    "life": Text("{loser} has no life left", "{loser}のライフが0枚"),
    "stage": Text("{loser} has no holomem on the stage", "{loser}のステージにホロメンがいない"),
    "deck": Text("{loser} has no card to draw", "{loser}のデッキ切れ"),
    "redraws": Text("{loser} drew no Debut in six redraws", "{loser}が6回引き直してもDebutがない"),
}

"""A game with people at it: the computer's moves, undo, what each may see, and saving. Fronts share this."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Final, Self, TypeAlias

from cardjudge.hololive.agents.agent import Agent, picker
from cardjudge.hololive.agents.loading import load_agent
from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks.deck import Deck
from cardjudge.hololive.decks.legality import require_playable
from cardjudge.hololive.narration.picture import picture
from cardjudge.hololive.play.board import Board, board_of
from cardjudge.hololive.play.game import Game
from cardjudge.hololive.play.saves import from_json, record, replaying, to_json
from cardjudge.hololive.play.saves.record import Answer, Checkpoint, Failure, LoggedStep, Opening, Saved
from cardjudge.hololive.play.saves.replaying import NarratedGame
from cardjudge.hololive.rules import saving
from cardjudge.hololive.rules.state import GameState
from cardjudge.intake.errors import InputError
from cardjudge.kernel.decision import CHANCE, PLAYER_NAMES
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text
from cardjudge.play.history import History
from cardjudge.play.result import Result
from cardjudge.play.saves import files
from cardjudge.play.seeds import agent_seed, dice_for

Agents: TypeAlias = tuple[str | None, str | None]
"""Each player's agent by name, or None for a person."""

_BUILT_IN: Final = re.compile(r"random|greedy|search(:(10|[0-9](\.[0-9]+)?))?")
_STAND_IN: Final = Text(
    "A saved game never starts “{name}” by itself, so greedy plays {player}.",
    "保存されたゲームから「{name}」を自動では起動しません。{player}は greedy が担当します。",
)
_RESUMED: Final = Text(
    "A card or rule has been corrected since this game was saved. It goes on from its saved position, "
    "and what came before cannot be undone.",
    "保存後にカードかルールが修正されています。保存された盤面から再開します（それより前には戻せません）。",
)
_AGENT_FAILED: Final = Text(
    "The agent “{name}” has failed ({error}).", "エージェント「{name}」でエラーが起きました（{error}）。"
)
_NOT_AGREED: Final = Text(
    "Nothing is undone unless both players agree.", "ふたりとも同意しなければ、戻せません。"
)
_NOT_QUIET: Final = Text(
    "A position can be exported only in the main or performance step, when nothing is being resolved.",
    "盤面を書き出せるのは、メインステップかパフォーマンスステップで、何も解決中でないときだけです。",
)


@dataclass(frozen=True, slots=True)
class Choice:
    """An option in words, with what it is about."""

    key: str
    text: Text
    action: str
    card: str | None
    holomem: int | None
    target: int | None


@dataclass(frozen=True, slots=True)
class Prompt:
    """For its player's eyes only."""

    player: int
    kind: str
    text: Text
    rule: str
    choices: tuple[Choice, ...]
    looking_at: tuple[str, ...]


class Session:
    """Where a method takes a `viewer`, it shows only what that player may see. None sees everything."""

    def __init__(
        self, opening: Opening, agents: Agents, history: History[GameState], answers: Sequence[Answer] = ()
    ) -> None:
        self.agents = agents
        self.warnings: list[Text] = []
        self._opening = opening
        self._answers = list(answers)
        self._saved_steps: Sequence[LoggedStep] = ()  # as they were told when it was saved
        self._saved_count = -1  # the answers that those cover
        self._own_agents: dict[int, Agent] = {}
        self._seat(history)

    @classmethod
    def new(
        cls,
        decks: Sequence[Deck],
        agents: Agents = (None, "greedy"),
        seed: int | None = None,
        first: int | None = None,
    ) -> Self:
        """The computer has made its moves when this returns, as it has after `answer`."""
        game = Game(decks[0], decks[1], seed=seed, first=first)
        session = cls(Opening(game.decks, game.seed, first), agents, game._history)
        for name, deck in zip(PLAYER_NAMES, decks, strict=True):
            text = Text("{player}'s deck: {warning}", "{player}のデッキ：{warning}", player=name)
            session.warnings += [text(warning=each) for each in require_playable(deck)]
        for player, agent in enumerate(agents):
            if agent is not None:
                session._agent(player, agent)  # a wrong name fails now, and not in mid-game
        session.advance()
        return session

    @classmethod
    def load(
        cls, data: Any, cards: Catalogue | None = None, agents: Agents | None = None, file: str | None = None
    ) -> Self:
        """Nothing moves until `advance` or `answer`. Only `agents` can name code: the save cannot."""
        saved = from_json.from_data(data, cards, file)
        opening, warnings = saved.opening, []
        history, difference = replaying.follow(opening, saved.answers)
        answers = saved.answers
        if difference is not None:
            opening, warnings = replace(opening, checkpoint=saved.checkpoint), [_RESUMED]
            history, difference = replaying.follow(opening, answers)
            if difference is not None:  # the action in progress must be taken again
                answers, history = answers[: opening.after], replaying.new_history(opening)
        seats = list(agents or saved.agents)
        for player, name in enumerate(seats):
            if agents is None and name is not None and not _BUILT_IN.fullmatch(name):
                seats[player] = "greedy"
                warnings.append(_STAND_IN(name=name[:80], player=PLAYER_NAMES[player]))
        session = cls(opening, (seats[0], seats[1]), history, answers)
        session.warnings = warnings
        session._saved_steps, session._saved_count = saved.steps, len(answers)
        return session

    @property
    def to_decide(self) -> int | None:
        pending = self.game._history.position.pending
        return None if pending is None else pending.player

    @property
    def result(self) -> Result | None:
        return self.game.result

    @property
    def version(self) -> int:
        """The answers so far."""
        return len(self._answers)

    @property
    def is_quiet(self) -> bool:
        pending = self.game._history.position.pending
        return pending is not None and pending.quiet

    @property
    def is_between_people(self) -> bool:
        return self.agents == (None, None)

    @property
    def can_undo(self) -> bool:
        return self._last_by_a_person() is not None

    def outcome(self) -> Text | None:
        return None if self.result is None else record.outcome(self.result)

    def prompt(self) -> Prompt | None:
        """The pending decision, if it is a person's."""
        decision = self.game.decision
        if decision is None or not self._waits_for_a_person():
            return None
        worded = decision._prompt
        choices = []
        for each, words in zip(decision.options, worded.options, strict=True):
            card = each.card.number if each.card else None
            choices.append(Choice(each.key, words.text, each.action, card, each.holomem, each.target))
        seen = tuple(each.number for each in self.game.view(decision.player).looking_at)
        return Prompt(decision.player, decision.kind, worded.text, worded.rule, tuple(choices), seen)

    def answer(self, choice: str | int) -> None:
        """A person's answer, by its key or index."""
        if not self._waits_for_a_person():
            raise InputError(Text("There is nothing to answer now.", "今は回答するものがありません。"))
        try:
            index = self.game._index_of(choice)
        except (ValueError, TypeError):
            raise InputError(Text("That is not one of the choices.", "その選択肢はありません。")) from None
        self._give(index)
        self.advance()

    def advance(self) -> None:
        """Roll the dice and make the computer's moves, until a person is to decide or the game is over."""
        history = self.game._history
        while (pending := history.position.pending) is not None:
            if pending.player == CHANCE:
                self._give(self._dice.below(len(pending.options)))
            elif (name := self.agents[pending.player]) is not None:
                self._give(self._ask(pending.player, name))
            else:
                return

    def undo(self, agreed: Collection[int] = ()) -> None:
        """Back to a person's previous decision. The cards and dice to come stay as they were.

        Two people must both have `agreed`.
        """
        count = self._last_by_a_person()
        if count is None:
            raise InputError(Text("There is nothing to undo.", "これ以上は戻せません。"))
        if self.is_between_people and set(agreed) != {0, 1}:
            raise InputError(_NOT_AGREED)
        del self._answers[count:]
        self._saved_count = min(self._saved_count, count)
        self._seat(self.game._history.copy(count - self._opening.after))

    def steps(self, viewer: int | None) -> list[Step]:
        """If the game went on from a saved position, a player's steps begin there."""
        return [
            logged.step for logged in (self._all_steps() if viewer is None else self._narration(viewer).steps)
        ]

    def picture(self, viewer: int | None) -> dict[str, Any]:
        return picture(self._narration(viewer).narrator)

    def board(self, viewer: int | None) -> Board:
        return board_of(self.game._history.position.state, viewer)

    def situation(self, viewer: int | None) -> dict[str, Any]:
        """The position as a situation file's data. What `viewer` cannot see is blank."""
        if not self.is_quiet:
            raise InputError(_NOT_QUIET)
        from cardjudge.hololive.situations.export import export_situation  # it brings in the judge

        return export_situation(self.game._history.position.state, viewer)

    def save(self, failure: Failure | None = None) -> dict[str, Any]:
        """JSON values. They hold every hidden card."""
        base, since = self.game._history.position.snapshot()
        checkpoint = Checkpoint(len(self._answers) - len(since), saving.game_to_data(base))
        steps, board = self._all_steps(), self.board(None)
        saved = Saved(
            self._opening, self.agents, self._answers, steps, board, checkpoint, self.result, failure
        )
        return to_json.to_data(saved)

    def _waits_for_a_person(self) -> bool:
        return self.to_decide in (0, 1) and self.agents[self.to_decide or 0] is None

    def _seat(self, history: History[GameState]) -> None:
        opening = self._opening
        self.game = Game._of(opening.decks, opening.seed, opening.first, history, None)
        self._narrations: dict[int | None, NarratedGame] = {}
        self._dice = dice_for(opening.seed)
        for name, _ in self._answers:
            if name.startswith(record.ROLL):
                self._dice.below(1)

    def _give(self, index: int) -> None:
        history = self.game._history
        name = record.answer_names(history.position)[index]
        given = len(history.answers)
        try:
            history.take(index, None)
            self._answers.append(Answer(name, record.fingerprint(history.position)))
        except BaseException:  # Ctrl-C too: the game stays where it was, so that it can be saved
            del self._answers[self._opening.after + given :]
            self._seat(History(history.start, history.answers[:given], history.replayed(given)))
            raise

    def _ask(self, player: int, name: str) -> int:
        try:
            return picker(self.game, player, self._agent(player, name))(self.game._history)
        except Exception as error:
            if _BUILT_IN.fullmatch(name):
                raise
            raise InputError(_AGENT_FAILED(name=name, error=replaying.described(error))) from error

    def _agent(self, player: int, name: str) -> Agent:
        """A built-in agent is seeded afresh for each decision, so that saving and undoing change nothing."""
        if _BUILT_IN.fullmatch(name):
            return load_agent(name, agent_seed(self._opening.seed, player) + len(self._answers))
        if player not in self._own_agents:
            self._own_agents[player] = load_agent(name, agent_seed(self._opening.seed, player))
        return self._own_agents[player]

    def _last_by_a_person(self) -> int | None:
        people = tuple(
            f"{name} " for name, agent in zip(PLAYER_NAMES, self.agents, strict=True) if agent is None
        )
        counts = range(len(self._answers) - 1, self._opening.after - 1, -1)
        return next((count for count in counts if self._answers[count].name.startswith(people)), None)

    def _narration(self, viewer: int | None) -> NarratedGame:
        narration = self._narrations.pop(viewer, None) or NarratedGame(
            self._opening, viewer
        )  # dropped if cut short
        self._narrations[viewer] = narration.catch_up(self.game._history.answers)
        return narration

    def _all_steps(self) -> list[LoggedStep]:
        steps = [logged for logged in self._saved_steps if logged.after <= self._saved_count]
        if self._saved_count < len(self._answers):
            steps += [logged for logged in self._narration(None).steps if logged.after > self._saved_count]
        return steps


def save_game(
    game: Game,
    path: Path | str,
    agents: Sequence[str | None] = (None, None),
    error: BaseException | None = None,
    *,
    force: bool = False,
) -> None:
    """Write a game for `cardjudge replay`, even one that an error has broken off.

    `agents` only names who played. `error` is the one that an agent raised, if it did. An earlier save of
    this game is replaced. Any other file raises `InputError` without `force`, and a deck's file always does.
    """
    inputs = [deck.source for deck in game.decks if deck.source]
    files.write_once(Path(path), saved_data(game, agents, error), inputs, force=force)


def saved_data(game: Game, agents: Sequence[str | None], error: BaseException | None) -> dict[str, Any]:
    if game._history.is_redealt:
        raise ValueError("a game that was redealt, or went on from a saved position, cannot be saved here")
    opening = Opening(game.decks, game.seed, game._first)
    session = Session(opening, (agents[0], agents[1]), replaying.new_history(opening))
    failure = None if error is None else Failure(None, replaying.described(error))
    for index in game._history.answers:
        try:
            session._give(index)
        except Exception as again:
            failure = Failure(
                record.answer_names(session.game._history.position)[index], replaying.described(again)
            )
            break
    return session.save(failure)


def load_game(path: Path | str, /, *, roll_dice: bool = True) -> Game:
    """A saved game, at the decision where it was left. Raises `InputError` for a file that is not one."""
    session = Session.load(files.read_data(Path(path)), agents=(None, None), file=str(path))
    game = session.game
    game._history.is_redealt = session._opening.checkpoint is not None  # its seed does not lead here
    game._dice = session._dice if roll_dice else None
    return game

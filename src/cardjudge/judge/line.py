"""One line of play: each action in turn, with its decisions answered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final, NoReturn, TypeAlias

from cardjudge.intake import limits
from cardjudge.judge.answers import Answering, Answers
from cardjudge.judge.situation import Situation
from cardjudge.judge.table import Question, Table, Unread
from cardjudge.kernel.check import EndlessLoop
from cardjudge.kernel.decision import CHANCE, PLAYER_NAMES, Decision, Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text, joined

Picture: TypeAlias = Mapping[str, object]

CHOSEN: Final = Text("{question} → {choice}", "{question} → {choice}")
_ASSUMED: Final = Text("Assumed: {question} → {choice}", "仮定：{question} → {choice}")
_ILLEGAL: Final = Text("Action {n} is illegal. {why:^}", "{n}番目の行動はできません。{why}")
_UNUSED_PICK: Final = Text(
    'Action {n}: no open decision offered "{word}", so that pick was not used.',
    "{n}番目の行動：「{word}」を選べる場面がなかったため、この pick は使われませんでした。",
)
_UNUSED_DICE: Final = Text(
    "Action {n}: fewer dice were rolled than the file gives. Not used: {dice}.",
    "{n}番目の行動：dice のうち {dice} は、サイコロを振る場面がなく使われませんでした。",
)
_DROPPED: Final = Text(
    "The game is over, so play stops before action {n}.",
    "ゲームが終了したため、{n}番目以降の行動は行いません。",
)


@dataclass(frozen=True, slots=True)
class Fork:
    """A decision with more than one option."""

    question: Question
    player: str | None
    """None for chance."""
    allowed: tuple[int, ...]
    """The choices that the file allows, by index. If there are several, the decision is open."""
    action: int
    """From 1. While the starting board settles it is 0."""
    step: int
    """How many steps came before it."""

    @property
    def is_open(self) -> bool:
        return len(self.allowed) > 1

    @property
    def default(self) -> int:
        return self.question.default if self.question.default in self.allowed else self.allowed[0]


@dataclass(frozen=True, slots=True)
class Decided:
    fork: Fork
    taken: int
    assumed: bool
    """Nobody chose: the default was taken."""

    @property
    def choice(self) -> Text:
        return self.fork.question.choices[self.taken].text


Chooser: TypeAlias = Callable[[Fork, Sequence[Step]], int | None]
"""Given an open decision and the steps so far: one of its allowed choices, or None for the default."""


@dataclass(frozen=True, slots=True)
class IllegalAction:
    action: int
    """From 1."""
    rule: str
    text: Text
    note: Text | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """A line of play between two actions. Its table is never played on: `advance` takes a copy."""

    table: Table
    stage: int = 0
    """What comes next: 0 is the settling of the starting board, and N is action N."""
    decisions: tuple[Decided, ...] = ()
    remarks: tuple[Text, ...] = ()
    illegal: IllegalAction | None = None
    unread: tuple[Unread, ...] = ()
    """What an illegal action met before it was undone."""
    pictures: tuple[Picture, ...] | None = None
    """The board after each step, if it is being recorded."""

    def is_finished(self, situation: Situation) -> bool:
        ended = self.stage > 0 and self.table.over
        return ended or self.illegal is not None or self.stage > len(situation.actions)


def advance(situation: Situation, line: Line, choose: Chooser) -> Line:
    """`line` after its next stage."""
    return Stage(situation, line, line.table.copy(), choose).play()


def conclude(situation: Situation, line: Line) -> Line:
    """A finished line with its last words: why it stopped, and the final board's continuous effects.

    It uses `line` up. Only after an illegal action is the table an earlier line's too, and so copied.
    """
    table = line.table if line.illegal is None else line.table.copy()
    stage = Stage(situation, line, table, lambda fork, steps: None)
    if line.illegal is not None:
        text = _ILLEGAL(n=line.illegal.action, why=line.illegal.text)
        stage.table.log.add(Step("illegal", line.illegal.rule, text, note=line.illegal.note))
    elif line.stage <= len(situation.actions):
        stage.remarks.append(_DROPPED(n=line.stage))
    stage.table.conclude()
    return stage.reached()


class Stage:
    """One stage, being played on `table`."""

    def __init__(self, situation: Situation, line: Line, table: Table, choose: Chooser) -> None:
        action = situation.actions[line.stage - 1] if 0 < line.stage <= len(situation.actions) else None
        self.line = line
        self.choose = choose
        self.written = action.written if action else situation.written
        self.answering = Answering(action.answers if action else Answers())
        self.table = table
        self.table.log.watcher = self._watch
        self.decisions = list(line.decisions)
        self.remarks = list(line.remarks)
        self.pictures = None if line.pictures is None else list(line.pictures)

    def play(self) -> Line:
        """An illegal action leaves the board as it was."""
        line, table = self.line, self.table
        try:
            self._run(table.act(line.stage - 1) if line.stage else table.settle())
        except Illegal as refusal:
            illegal = IllegalAction(line.stage, refusal.rule, refusal.text, refusal.note)
            return replace(line, decisions=(*self.decisions,), illegal=illegal, unread=(*table.unread(),))
        except (EndlessLoop, RecursionError):
            self.refuse_loop()
        self._account_for_answers()
        return self.reached()

    def so_far(self) -> Line:
        """For looking at, in mid-action."""
        return replace(self.line, table=self.table, decisions=(*self.decisions,))

    def _run(self, flow: Flow[None]) -> None:
        try:
            decision = next(flow)
            for _ in range(limits.DECISIONS):
                decision = flow.send(decision.options[self._decide(decision)])
        except StopIteration:
            return
        self.refuse_loop()

    def _account_for_answers(self) -> None:
        """Say what came of each answer that found no decision."""
        log, number = self.table.log, self.line.stage
        log.depth = 1
        for word in self.answering.never_offered:
            if reason := self.table.why_not_offered(word, len(self.line.table.log.steps)):
                log.add(Step("not_offered", *reason, details={"word": word}))
        log.depth = 0
        self.remarks += [_UNUSED_PICK(n=number, word=word) for word in self.answering.unused_picks]
        if self.answering.unused_dice:
            self.remarks.append(_UNUSED_DICE(n=number, dice=joined(self.answering.unused_dice)))

    def reached(self) -> Line:
        log = self.table.log
        log.watcher = None
        return Line(
            self.table,
            stage=self.line.stage + 1,
            decisions=tuple(self.decisions),
            remarks=tuple(self.remarks),
            illegal=self.line.illegal,
            unread=self.line.unread,
            pictures=None if self.pictures is None else tuple(self.pictures[: len(log.steps)]),
        )

    def refuse_loop(self) -> NoReturn:
        """Name the abilities that came up more than once in the last steps."""
        recent = [step for step in self.table.log.steps[-200:] if step.kind in ("ability", "replace", "arts")]
        names = [" ".join(filter(None, (step.card, step.ability))) for step in recent]
        culprits = sorted({name for name in names if name and names.count(name) > 1})
        if culprits:
            loop = Text(
                "There is an endless loop of {culprits}. If a part of it is optional, decline that.",
                "{culprits} が無限ループになります。任意の効果なら decline で止めてください。",
            )
            self.written.fail(loop(culprits=joined(culprits, last_en=" and ")))
        long = Text(
            "Play does not end within the limits ({steps:,} steps, {decisions:,} decisions an action).",
            "処理が上限（{steps:,}ステップ、1つの行動につき{decisions:,}回の選択）までに終わりません。",
        )
        self.written.fail(long(steps=limits.STEPS, decisions=limits.DECISIONS))

    def _decide(self, decision: Decision) -> int:
        question, log = self.table.question(decision), self.table.log
        is_die = question.is_die
        allowed = self.answering.roll(decision.options) if is_die else self.answering.narrow(question)
        if len(decision.options) == 1 or question.moot:
            return allowed[0] if question.moot else 0
        player = None if decision.player == CHANCE else PLAYER_NAMES[decision.player]
        fork = Fork(question, player, tuple(allowed), self.line.stage, len(log.steps))
        taken = self.choose(fork, log.steps) if fork.is_open else allowed[0]
        decided = Decided(fork, fork.default if taken is None else taken, assumed=taken is None)
        if decided.assumed or not is_die:  # the game logs each roll
            text = (_ASSUMED if decided.assumed else CHOSEN)(question=question.text, choice=decided.choice)
            log.add(Step("choice", question.rule, text, player=player, details={"assumed": decided.assumed}))
        self.decisions.append(decided)
        return decided.taken

    def _watch(self, step: Step) -> None:
        count = len(self.table.log.steps)
        if count > limits.STEPS:
            self.refuse_loop()
        if self.pictures is not None:
            del self.pictures[count - 1 :]
            self.pictures += [self.table.picture()] * (count - len(self.pictures))

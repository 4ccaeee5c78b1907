"""What a search for all outcomes left out, and how to pin it down."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardjudge.intake import limits
from cardjudge.judge.line import Decided, Fork
from cardjudge.kernel.text import Text, joined

_MOST_NAMED: Final = 5


@dataclass(frozen=True, slots=True)
class Unexplored:
    rule: str
    text: Text


def at(fork: Fork) -> Unexplored | None:
    """The branches of an open decision that cannot be walked."""
    question = fork.question
    if question.ways > limits.OUTCOMES:
        text = Text(
            "Action {n}: the cards can fall in {ways:,} ways, which is too many to try. "
            "Name the cards with pick, fix the shuffle with turn.seed, or write those that do not matter as "
            "a number of blanks.",
            "{n}番目の行動：カードの出方が{ways:,}通りあり、すべては調べられません。"
            "pick でカードを指定するか、turn.seed でシャッフルを固定するか、関係のないカードを枚数だけで"
            "書いてください。",
        )
        return Unexplored(question.rule, text(n=fork.action, ways=question.ways))
    if question.beyond is None:
        return None
    text = Text(
        "Action {n}: {question} Not tried: {beyond}. Give the answer in the situation.",
        "{n}番目の行動：{question}　{beyond}は調べていません。状況の中で指定してください。",
    )
    return Unexplored(question.rule, text(n=fork.action, question=question.text, beyond=question.beyond))


def past_a_limit(decisions: Sequence[Decided], outcomes: int) -> Unexplored:
    """Names the decisions that multiply a line the most."""
    alike: dict[tuple[int, str], list[Fork]] = {}
    for fork in (each.fork for each in decisions if each.fork.is_open):
        alike.setdefault((fork.action, str(fork.question.text)), []).append(fork)
    worst = sorted(alike.values(), key=lambda forks: -(len(forks[0].allowed) ** len(forks)))[:_MOST_NAMED]
    cause = (
        Text("There are more than {n:,} outcomes.", "結果が{n:,}通りを超えます。", n=limits.OUTCOMES)
        if outcomes > limits.OUTCOMES
        else Text("There are too many lines of play to try.", "分岐が多すぎて、すべては調べられません。")
    )
    advice = Text("{cause} Pin down these decisions: {list}", "{cause}次の選択を指定してください。{list}")
    listed = joined(map(_to_pin_down, worst), "; ", "／")
    return Unexplored(worst[0][0].question.rule, advice(cause=cause, list=listed))


def _to_pin_down(forks: Sequence[Fork]) -> Text:
    fork = forks[0]
    optional = any(choice.declines for choice in fork.question.choices)
    return Text(
        "action {action}, with {key}: {question} ({ways} ways, {times:time|times})",
        "{action}番目の行動の {key}：{question}（{ways}通り、{times}回）",
        action=fork.action,
        key="dice" if fork.question.is_die else "use / decline" if optional else "pick",
        question=fork.question.text,
        ways=len(fork.allowed),
        times=len(forks),
    )

"""`--ask`: open decisions put to the user. The dialogue goes to standard error, apart from the ruling."""

import sys
from collections.abc import Sequence

from cardjudge.cli import console
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.answers import named
from cardjudge.judge.blocks import Block, Heading, Item, Steps
from cardjudge.judge.line import Fork
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text

_PROMPT = Text("Your choice [{default}]: ", "番号を入力 [{default}]: ")
_AGAIN = Text("Type a number from 1 to {n}.", "1から{n}までの番号を入力してください。")


class Asker:
    def __init__(self) -> None:
        self._shown = 0

    def __call__(self, fork: Fork, steps: Sequence[Step]) -> int | None:
        """Show what has happened since the last question, and ask. With no more input, take the default."""
        question = fork.question
        blocks: list[Block] = [Steps(steps[self._shown :])] if steps[self._shown :] else []
        self._shown = len(steps)
        title = Text("{text} ({rule})", "{text}（{rule}）", text=question.text, rule=question.rule)
        blocks.append(Heading(title, level=3))
        for number, index in enumerate(fork.allowed, 1):
            choice = Text("{n}. {text}", "{n}. {text}", n=number, text=question.choices[index].text)
            blocks.append(Item(choice, bullet=False))
        console.show(blocks, sys.stderr)
        while True:
            prompt = console.say(_PROMPT(default=fork.allowed.index(fork.default) + 1))
            print(prompt, end="", file=sys.stderr, flush=True)
            typed = sys.stdin.readline()
            taken = _understand(typed.strip(), fork)
            if not typed or taken is not None:
                console.warn("")
                return taken if typed else None
            console.warn(_AGAIN(n=len(fork.allowed)))


def _understand(typed: str, fork: Fork) -> int | None:
    """A choice by its number, its wording, or a word that `pick` would take."""
    if not typed:
        return fork.default
    if Node(typed).is_integer:
        numbers = {str(number): index for number, index in enumerate(fork.allowed, 1)}
        return numbers.get(fold(typed))
    worded = [i for i in fork.allowed if fold(console.say(fork.question.choices[i].text)) == fold(typed)]
    meant = worded or named(typed, fork.question, fork.allowed)
    return meant[0] if len(meant) == 1 else None

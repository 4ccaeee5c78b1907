"""The grammar of English rules text, which `rules/` fills. In a pattern, `draw/s` is "draw" or "draws"."""

from typing import Any, Final, TypeAlias

from cardjudge.kernel import grammar
from cardjudge.kernel.grammar import Rule, fallback, longest, same
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.tokenizer import tokenize

Parser: TypeAlias = grammar.Parser[Context]


def _forms(word: str) -> tuple[str, ...]:
    stem, _, ending = word.rpartition("/")
    return (stem, stem + ending) if ending in ("s", "es") else (word,)


ORACLE: Final = grammar.Grammar[Context](tokenize, _forms)
rules, primitive = ORACLE.rules, ORACLE.primitive


def in_order(first: Any, rest: tuple[Any, ...] | None) -> tuple[Any, ...]:
    return (first, *(rest or ()))


def run_together(first: tuple[Any, ...], rest: tuple[Any, ...] | None) -> tuple[Any, ...]:
    return (*first, *(rest or ()))


def series(name: str, item: str, joint: str, *, alone: bool = True, fewest: bool = False) -> None:
    """Define `name` as a tuple of `item`: "a", "a and b" or "a, b, and c", where `joint` is the "and".

    `fewest` is for an item that can have a `joint` of its own, at which it must not be split.
    """
    two = Rule(lambda *pair: pair, longest=fewest)
    more = fallback(longest(in_order)) if fewest else in_order
    several = f"{name}-of-several"
    rules(several, {f"<{item}> [,] {joint} <{item}>": two, f"<{item}> (,|{joint}) <{several}>": more})
    if alone:
        rules(name, {f"<{item}>": lambda only: (only,)})
    rules(name, {f"<{several}>": fallback(same) if fewest else same})

"""Looking inside a tree without entering the abilities, tokens and scripts that are nested in it."""

from collections.abc import Iterator
from functools import lru_cache

from cardjudge.magic import vocabulary as v


def _inside(node: object) -> Iterator[v.Word]:
    if isinstance(node, tuple):
        for item in node:
            yield from _inside(item)
    elif isinstance(node, v.Word) and not isinstance(node, v.Ability | v.Face | v.Instruction):
        yield from _inside(node.field_values())
        yield node


@lru_cache(maxsize=16384)
def words_in(word: v.Word) -> tuple[v.Word, ...]:
    """The words that make up `word`, innermost first, and then `word` itself."""
    return (*_inside(word.field_values()), word)


@lru_cache(maxsize=16384)
def mentions(word: v.Word, kind: type[v.Word]) -> bool:
    return any(isinstance(each, kind) for each in words_in(word))

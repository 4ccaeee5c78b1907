"""Every word of the vocabulary, with its name in data and its fields."""

import re
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from typing import Any, Final, get_type_hints

from cardjudge.hololive.vocabulary import abilities, effects, events, filters, groups, modifiers, numbers
from cardjudge.hololive.vocabulary.base import Word

REQUIRED: Final = MISSING


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    hint: Any
    default: object
    """`REQUIRED` if it has none."""


@cache
def all_words() -> tuple[type[Word], ...]:
    return tuple(
        each
        for module in (abilities, effects, modifiers, events, groups, filters, numbers)
        for each in vars(module).values()
        if isinstance(each, type) and is_dataclass(each) and each.__module__ == module.__name__
        if issubclass(each, Word)
    )


def name_of(word: type[Word]) -> str:
    """`PickCards` is `pick_cards`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", word.__name__.removeprefix("Hololive")).lower()


def fields_of(word: Any) -> tuple[Field, ...]:
    if word not in _FIELDS:
        hints = get_type_hints(word)
        _FIELDS[word] = tuple(Field(each.name, hints[each.name], each.default) for each in fields(word))
    return _FIELDS[word]


_FIELDS: Final[dict[type, tuple[Field, ...]]] = {}


def words_of(*kinds: type[Word]) -> dict[str, type[Word]]:
    """The words of these parts of speech, by name."""
    return {name_of(each): each for each in all_words() if issubclass(each, kinds)}


def headline(word: Any) -> Field | None:
    """The field whose value follows the word's name: the first, unless that is a flag."""
    first = next(iter(fields_of(word)), None)
    return None if first is None or first.hint is bool else first

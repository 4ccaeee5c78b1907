"""Made-up trees of every word, built from the vocabulary's type hints."""

from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from cardjudge.hololive.reader.words import REQUIRED, fields_of, words_of
from cardjudge.hololive.vocabulary.base import Word

_NAMES = ("ときのそら", "AZKi", "JP", "{x}")


def made_up(hint, rng, depth=3):
    """A random value of this type. Below `depth`, fields keep their defaults and words are plain."""
    if get_origin(hint) in (Union, UnionType):
        options = get_args(hint)
        return made_up(int if depth <= 0 and int in options else rng.choice(options), rng, depth)
    if get_origin(hint) is Literal:
        return rng.choice(get_args(hint))
    if get_origin(hint) is tuple:
        items = get_args(hint)
        items = [items[0]] * rng.choice((1, 1, 2)) if items[-1] is ... else items
        return tuple(made_up(each, rng, depth) for each in items)
    if issubclass(hint, Word):
        return _word(hint, rng, depth)
    return {NoneType: None, bool: rng.random() < 0.5, int: rng.randint(1, 6), str: rng.choice(_NAMES)}[hint]


def _nests(hint):
    if isinstance(hint, type) and get_origin(hint) is None:
        return issubclass(hint, Word)
    return int not in get_args(hint) and any(map(_nests, get_args(hint)))


def _word(kind, rng, depth):
    words = list(words_of(kind).values())
    plain = [
        word for word in words if not any(_nests(f.hint) for f in fields_of(word) if f.default is REQUIRED)
    ]
    word = rng.choice(plain if depth <= 0 and plain else words)
    chosen = [f for f in fields_of(word) if f.default is REQUIRED or (depth > 0 and rng.random() < 0.35)]
    return word(**{field.name: made_up(field.hint, rng, depth - 1) for field in chosen})

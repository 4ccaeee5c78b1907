"""A tree of words as JSON values."""

from typing import Any

from cardjudge.hololive.reader.words import fields_of, headline, name_of
from cardjudge.hololive.vocabulary.base import Word
from cardjudge.hololive.vocabulary.groups import That


def to_data(tree: object) -> Any:
    """A word is `{its_name: its first field, other_field: value}`, less the fields at their defaults."""
    if isinstance(tree, tuple):
        items = [to_data(each) for each in tree]
        return items[0] if len(tree) == 1 and not isinstance(tree[0], Word | tuple) else items
    if isinstance(tree, That):
        return tree.role
    if not isinstance(tree, Word):
        return tree
    word = type(tree)
    first = headline(word)
    rest = {
        each.name: to_data(value)
        for each in fields_of(word)
        if each is not first and (value := getattr(tree, each.name)) != each.default
    }
    if first is None:
        return {name_of(word): None, **rest} if rest else name_of(word)
    return {name_of(word): to_data(getattr(tree, first.name)), **rest}

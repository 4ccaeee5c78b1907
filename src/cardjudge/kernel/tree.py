"""Cards are trees of frozen dataclasses, tuples and plain values. These read and rewrite any such tree."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

T = TypeVar("T")


def walk(tree: object) -> Iterator[object]:
    """Every node and plain value in `tree`, parents first."""
    if isinstance(tree, tuple | frozenset):
        for item in tree:
            yield from walk(item)
        return
    yield tree
    if is_dataclass(tree):
        for each in fields(tree):
            yield from walk(getattr(tree, each.name))


def rewrite(tree: T, change: Callable[[Any], Any]) -> T:
    """A copy of `tree` in which `change` has been applied to every node and plain value, leaves first."""
    if isinstance(tree, tuple | frozenset):
        return cast(T, type(tree)(rewrite(item, change) for item in tree))
    if is_dataclass(tree) and not isinstance(tree, type):
        parts = {each.name: rewrite(getattr(tree, each.name), change) for each in fields(tree) if each.init}
        return cast(T, change(replace(tree, **parts)))
    return cast(T, change(tree))

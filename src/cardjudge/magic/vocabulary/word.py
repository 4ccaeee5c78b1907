"""The parts of speech."""

from cardjudge.kernel.word import Word as Word


class Ref(Word):
    """Stands for objects or players: none, one or many."""


class Predicate(Word):
    """Is true or false. As a filter it is asked of each candidate; as a condition, of the game."""


class Quantity(Word):
    """A number that is read from the game."""


class Modification(Word):
    """One part of a continuous effect. It belongs to one layer."""


class Instruction(Word):
    """Something to do: a one-shot effect, or a cost."""


class Ability(Word):
    """One ability (113.2c): a paragraph of rules text, or one keyword."""

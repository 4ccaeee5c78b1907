"""The parts of continuous effects, by layer (613.1).

In a resolved effect, amounts and choices are fixed as it begins (608.2h). In a static one they are read anew.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from cardjudge.magic.vocabulary.refs import Amount, Chosen, ValuesOf, You
from cardjudge.magic.vocabulary.terms import Color, Law, Until
from cardjudge.magic.vocabulary.word import Ability, Modification, Predicate, Ref, Word

TypeWord: TypeAlias = str | Chosen | ValuesOf
"""A supertype, card type or subtype as printed, a `Family`, or a choice."""
ColorWord: TypeAlias = Color | Chosen | ValuesOf


class While(Word):
    """A duration that ends for good once `condition` is false (611.2b). It is asked for each `Affected`."""

    condition: Predicate


Duration: TypeAlias = Until | While


class BecomeCopy(Modification):
    """Layer 1a: it takes the copiable values of `of`, changed by `exceptions` (707.9).

    With `keep_ability` it also has the ability that made the copy; with `keep_name` or `keep_color`, its own.
    """

    of: Ref
    exceptions: tuple[Modification, ...] = ()
    keep_ability: bool = False
    keep_name: bool = False
    keep_color: bool = False
    keep_others: bool = False
    """It also has its own abilities, but for the one that made the copy."""


class CopyOfChosen(Modification):
    """Layer 1a: it takes the copiable values of what its source chose on entering, as they were (707.2c)."""


class NoManaCost(Modification):
    """Only as an exception to a copy: it has no mana cost."""


class Control(Modification):
    """Layer 2: `player` controls it."""

    player: Ref = You()


class ChangeWord(Modification):
    """Layer 3: one colour word or subtype stands for another in its rules text and type line (612.2)."""

    old: Color | str | Chosen
    new: Color | str | Chosen


class FullText(Modification):
    """Layer 3: it has the whole text of `of`, name and numbers too, and also `plus` (612.6)."""

    of: Ref
    plus: tuple[Ability, ...] = ()


class SetName(Modification):
    """Layer 3: this is its only name (612.8)."""

    name: str | Chosen


class AddTypes(Modification):
    """Layer 4: it has these too. For "in addition to", "still a land" and "artifact creature" (205.1b)."""

    types: tuple[TypeWord, ...]


class SetTypes(Modification):
    """Layer 4: each sort of word that is given replaces the words of that sort (205.1a).

    Card types replace the card types, creature types the creature types, and so on; supertypes are only
    added. A basic land type also takes a land's printed abilities away (305.7). A "Golem artifact creature"
    is `AddTypes(("Artifact", "Creature"))` and then `SetTypes(("Golem",))`.
    """

    types: tuple[TypeWord, ...]


class RemoveTypes(Modification):
    """Layer 4: it loses these, and the subtypes that depended on them."""

    types: tuple[TypeWord, ...]


class SetColors(Modification):
    """Layer 5: these are its only colours. None at all is colourless."""

    colors: tuple[ColorWord, ...]


class AddColors(Modification):
    """Layer 5: it has these colours too."""

    colors: tuple[ColorWord, ...]


class Grant(Modification):
    """Layer 6: it has these abilities. A player can be given hexproof, shroud or protection (613.10).

    Within one effect, abilities are lost before they are granted, whatever the order of the words.
    """

    abilities: tuple[Ability, ...]


class GrantAbilitiesOf(Modification):
    """Layer 6: it has the abilities of one kind that `of` has. For "keyword", only those in `names`."""

    of: Ref
    kind: Literal["activated", "triggered", "loyalty", "keyword"] = "activated"
    names: tuple[str, ...] = ()


class LoseAllAbilities(Modification):
    """Layer 6: it loses every ability, or with `except_mana` all but its mana abilities."""

    except_mana: bool = False


class LoseThisAbility(Modification):
    """Layer 6, in a resolved effect: it loses the ability that made the effect."""


class Lose(Modification):
    """Layer 6: it loses these. A `Keyword` without parameters stands for all of that name.

    With `for_good` it also can't have or gain them (113.11).
    """

    abilities: tuple[Ability, ...]
    for_good: bool = False


class SetPT(Modification):
    """Layer 7b, or 7a in `Defines`: its base power and toughness. None leaves one as it is."""

    power: Amount | None
    toughness: Amount | None


class ModifyPT(Modification):
    """Layer 7c: it gets this much more. An X that works out below 0 is 0, unless this `doubles` (107.1b)."""

    power: Amount
    toughness: Amount
    doubles: bool = False


class SwitchPT(Modification):
    """Layer 7d: its power and toughness change places."""


class Rule(Modification):
    """No layer: a change to the rules (613.11). `Law` says what the parameters mean.

    When resolved for `Each`, it also covers objects that come later (611.2c).
    """

    law: Law
    filter: Predicate | None = None
    amount: Amount | None = None
    detail: str | None = None

"""Words that no card says: what an effect or a status has come to in a game."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.traits import Name


class Values(v.Modification):
    """Layer 1a: these are its copiable values. A resolved copy effect comes to this (707.2b)."""

    face: v.Face
    copied: bool = True


class Merge(v.Modification):
    """Layer 1a: a card has mutated over or under it (702.140e)."""

    face: v.Face
    over: bool


class Flipped(v.Modification):
    """Last in layer 1a: it uses the other half of whatever flip card it is by then (707.3, 710.2)."""


class FaceDown(v.Modification):
    """Layer 1b: it has only these values (708.2)."""

    face: v.Face


class TextBox(v.Modification):
    """Layer 3: this rules text, which was on `name`, replaces its own (612.5)."""

    name: Name
    abilities: tuple[v.Ability, ...]


class Player(v.Ref):
    """One player, once a resolved effect has settled which."""

    number: int

"""The built-in cards were written directly in the vocabulary. The reader must come to the same trees."""

from dataclasses import replace

import pytest

from cardjudge.kernel.tree import rewrite
from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.reader import read_card
from tests.magic.oracle.pool import by_name

IN_ANY_ORDER = {
    v.AllOf: "tests",
    v.AnyOf: "tests",
    v.AddTypes: "types",
    v.SetTypes: "types",
    v.Grant: "abilities",
    v.Apply: "modifications",
    v.Static: "modifications",
    v.Face: "types",
}


def normal(node):
    """Evens out what has no meaning: the order of a set, and where a spell's paragraphs break."""
    if isinstance(node, v.Face):
        spells = [each for each in node.abilities if isinstance(each, v.Spell)]
        whole = v.Spell(sum((each.do for each in spells), ()), sum((each.cost for each in spells), ()))
        others = tuple(each for each in node.abilities if each not in spells)
        node = replace(node, abilities=(*others, whole), name_ja=None)
    field = IN_ANY_ORDER.get(type(node))
    return replace(node, **{field: tuple(sorted(getattr(node, field), key=repr))}) if field else node


OLDER_IN_THE_FILE = {"Inkmoth Nexus"}
"""The file's text is from before it became a Phyrexian."""


@pytest.mark.parametrize("name", sorted(BUILT_IN.keys() - OLDER_IN_THE_FILE))
def test_the_reader_agrees_with_the_built_in_card(name):
    assert rewrite(read_card(by_name()[name]), normal) == rewrite(BUILT_IN[name], normal)

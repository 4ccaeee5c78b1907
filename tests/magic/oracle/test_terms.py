"""The Japanese names of types."""

from collections import Counter

from cardjudge.magic import vocabulary as v
from cardjudge.magic.text import type_line
from cardjudge.magic.text.terms import JAPANESE

SUBTYPES = frozenset().union(*v.FAMILIES.values(), v.PLANESWALKER_TYPES, v.SPELL_TYPES, v.BATTLE_TYPES)


def test_a_japanese_subtype_stands_for_one_term_only():
    """A situation may be written with them, so each must lead back to its English."""
    uses = Counter(JAPANESE.values())
    assert [word for word in SUBTYPES if word in JAPANESE and uses[JAPANESE[word]] > 1] == []


def test_a_type_line_is_all_in_japanese():
    assert type_line(("Creature", "Mutant", "Time Lord")).ja == "クリーチャー ― ミュータント・タイムロード"

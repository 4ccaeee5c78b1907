"""Wordings that can be taken in two ways, on invented cards."""

import pytest

from cardjudge.kernel.grammar import Ambiguous
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.paragraph import meaning
from tests.magic.oracle.test_readings import ability, script
from tests.magic.rules.boards import BEAR, GIANT, after, invented, size


def test_text_with_two_meanings_is_unread():
    """The counter may be one that the Otter has, or one that it is given."""
    text = "Exile target Otter with a tide counter on it."
    assert ability(text, "Sorcery") == v.Unread(text, "spell")
    with pytest.raises(Ambiguous) as raised:
        meaning("spell", text, Context("Probe", ("Sorcery",), text))
    assert {spell.do[0].counters for spell in raised.value.meanings} == {(), (("tide", 1),)}


def test_a_card_in_a_graveyard_gets_its_counter_as_it_is_exiled():
    """122.2"""
    (exile,) = script("Exile target Otter card from a graveyard with a tide counter on it.")
    assert (exile.what.filter, exile.counters) == (v.Is("Otter"), (("tide", 1),))


def test_a_paragraph_after_the_modes_belongs_to_no_mode():
    modal, last = script("Choose one —\n• Scry 9.\n• Mill nine cards.\nDraw nine cards.")
    assert ([len(mode) for mode in modal.modes], last) == ([1, 1], v.Draw(9))


def test_the_player_who_may_pay_decides_before_you_do():
    """118.12a"""
    (payment,) = script("You may draw nine cards unless target opponent pays {9}.")
    assert (payment.do, payment.otherwise) == ((v.PayMana("{9}"),), (v.May((v.Draw(9),)),))


def test_what_you_may_do_later_is_decided_later():
    """608.2d: the choice is made as the delayed ability resolves."""
    assert script("You may draw nine cards at the beginning of the next end step.") == (
        v.Later((v.Event(v.On.END_STEP),), (v.May((v.Draw(9),)),)),
    )


def test_the_last_card_exiled_is_only_the_last():
    text = (
        "{1}: Exile target creature.\nAs long as a card exiled with Mimic is a creature card, Mimic has the "
        "power, toughness, and creature types of the last creature card exiled with Mimic. It's still an Elf."
    )
    uses = [{"activate": "mimic", "target": each} for each in ("bear", "giant")]
    assert size(after([BEAR, GIANT, invented("mimic", text)], *uses)["mimic"]) == (3, 3)


def test_counters_on_enchanted_creature_are_those_of_one_creature():
    (draw,) = ability(
        "{9}: Draw a card for each tide counter on enchanted creature.", "Enchantment — Aura"
    ).do
    assert draw.count == v.CountersOn("tide", v.Host())


def test_a_qualifier_belongs_to_the_nearest_noun():
    (destroy,) = script("Destroy target Aura attached to an Otter you control.")
    assert destroy.what.filter == v.all_of("Aura", v.AttachedTo(v.Each(v.all_of("Otter", v.YOURS))))


def test_a_search_for_cards_that_nothing_is_done_with_is_unread():
    text = "Exile target Otter. Search your library for a Crab card."
    assert ability(text, "Sorcery") == v.Unread(text, "spell")

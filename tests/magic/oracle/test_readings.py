"""What invented cards mean, one turn of phrase at a time."""

import pytest

from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader import read_card

Zone, Stat, On = v.Zone, v.Stat, v.On
TURN = v.Until.END_OF_TURN
OTTER = v.Target(v.Is("Otter"))
MOVED = v.Result("moved")
REACH = v.Grant((v.Keyword("reach"),))


def face(text, type_line="Creature — Otter", **more):
    return read_card({"name": "Mira, the Probe", "type_line": type_line, "oracle_text": text, **more}).faces[
        0
    ]


def ability(text, type_line="Legendary Creature — Otter"):
    (only,) = face(text, type_line).abilities
    return only


def script(text):
    return ability(text, "Sorcery").do


def pump(to, power, toughness):
    return v.Apply(to, (v.ModifyPT(power, toughness),), TURN)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "When Mira, the Probe enters the battlefield, mill nine cards.",
            "When this creature enters, mill nine cards.",
        ),
        (
            "Mira gets +7/+0 for each tribal card in your graveyard.",
            "This Otter gets +7/+0 for each kindred card in your graveyard.",
        ),
        (
            "Otters with converted mana cost 9 or less have reach.",
            "Otters with mana value 9 or less have reach.",
        ),
        (
            "Whenever an Otter enters the battlefield under your control, scry 9.",
            "Whenever an Otter you control enters, scry 9.",
        ),
        ("{9}: Target player discards his or her hand.", "{9}: Target player discards their hand."),
        ("[−9]: Scry 9.", "-9: Scry 9."),
        ("Splash Zone — Mira can’t block Otters. (It is shy.)", "Mira can't block Otters."),
    ],
)
def test_old_and_new_wordings_give_one_tree(old, new):
    assert ability(old) == ability(new)
    assert not isinstance(ability(new), v.Unread)


@pytest.mark.parametrize(
    ("words", "test"),
    [
        ("Otter or Crab creature", v.all_of(v.any_of("Otter", "Crab"), "Creature")),
        ("snow Otter or Crab", v.all_of("Snow", v.any_of("Otter", "Crab"))),
        ("Food or Otter you control", v.all_of(v.any_of("Food", "Otter"), v.YOURS)),
        ("nonsnow, non-Otter permanent", v.all_of(v.non("Snow"), v.non("Otter"))),
        ("land or creature with shadow", v.any_of("Land", v.all_of("Creature", v.HasKeyword("shadow")))),
        (
            "land or creature with mana value 9",
            v.all_of(v.any_of("Land", "Creature"), v.With(Stat.MANA_VALUE, "==", 9)),
        ),
    ],
)
def test_how_far_a_qualifier_reaches(words, test):
    assert script(f"Untap target {words}.") == (v.Untap(v.Target(test)),)


def test_two_targets_are_two_and_a_pronoun_is_the_later():
    second = v.Target(v.Is("Otter"), slot=1)
    assert script("Tap target Otter. Untap target Otter. It gets +9/+0 until end of turn.") == (
        v.Tap(OTTER),
        v.Untap(second),
        pump(second, 9, 0),
    )


def test_a_moved_object_is_new_but_is_asked_about_as_it_was():
    assert script(
        "Exile target Otter. Its controller mills cards equal to its power. Put it into its owner's hand."
    ) == (
        v.Move(OTTER, Zone.EXILE),
        v.Mill(v.StatOf(Stat.POWER, OTTER), v.ControllerOf(OTTER)),
        v.Move(MOVED, Zone.HAND),
    )


def test_otherwise_does_not_see_what_the_other_branch_moved():
    (choice,) = script("If target Otter is snow, exile it. Otherwise, put it into its owner's hand.")
    assert choice.otherwise == (v.Move(OTTER, Zone.HAND),)


def test_they_are_the_objects_that_were_meant_at_first():
    same = v.Same(v.Each(v.all_of("Otter", v.Has(v.Status.TAPPED))))
    assert script("Untap all tapped Otters. They get +9/+0 until end of turn.") == (
        v.Untap(same),
        pump(same, 9, 0),
    )


def test_a_sentence_about_what_a_condition_brought_up_is_under_it():
    assert script(
        "You may pay {9}. If you do, tap target Otter. It gets +9/+0 until end of turn. Scry 9."
    ) == (
        v.May((v.PayMana("{9}"),), (v.Tap(OTTER), pump(OTTER, 9, 0))),
        v.Act("scry", 9),
    )


def test_instead_replaces_only_its_own_kind():
    text = (
        "Tap target Otter and it gets +1/+9 until end of turn. "
        "If it's snow, it gets +2/+9 until end of turn instead."
    )
    assert script(text) == (
        v.Tap(OTTER),
        v.If(v.Fits(OTTER, v.Is("Snow")), (pump(OTTER, 2, 9),), (pump(OTTER, 1, 9),)),
    )


def test_an_x_that_serves_two_instructions_is_fixed_once():
    assert script(
        "Target Otter gets +X/+9 until end of turn and you mill X cards, where X is its power."
    ) == (
        v.Let(v.StatOf(Stat.POWER, OTTER)),
        pump(OTTER, v.X(), 9),
        v.Mill(v.X()),
    )


def test_other_is_measured_against_the_subject():
    bonus = ability("Enchanted creature gets +0/+1 for each other snow creature.", "Enchantment — Aura")
    others = v.Each(v.all_of("Creature", "Snow", v.Not(v.Among(v.Host()))))
    assert bonus == v.Static(v.Host(), (v.ModifyPT(0, v.Count(others)),))


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("a Crab", {v.SetTypes(("Crab",))}),
        ("a Crab in addition to its other types", {v.AddTypes(("Crab",))}),
        ("a Crab artifact creature", {v.AddTypes(("Artifact", "Creature")), v.SetTypes(("Crab",))}),
        ("a 9/1 Crab creature that's still a land", {v.AddTypes(("Crab", "Creature")), v.SetPT(9, 1)}),
        ("a red Crab in addition to its other types", {v.AddTypes(("Crab",)), v.SetColors((v.Color.RED,))}),
        (
            "a red Crab in addition to its other colors and types",
            {v.AddTypes(("Crab",)), v.AddColors((v.Color.RED,))},
        ),
    ],
)
def test_which_types_are_kept(words, changes):  # 205.1a, 205.1b
    (effect,) = script(f"Target Otter becomes {words}.")
    assert set(effect.modifications) == changes


def test_only_a_printed_unconditional_ability_defines_a_size():  # 604.3a
    size = "power is equal to the number of Otters you control"
    changes = (v.SetPT(v.Count(v.Each(v.all_of("Otter", v.YOURS))), None),)
    assert ability(f"Mira's {size}.") == v.Defines(changes)
    assert ability(f"During your turn, Mira's {size}.") == v.Static(v.This(), changes, v.TurnOf())
    granted = ability(f'Crabs have "This creature\'s {size}."')
    assert granted.modifications == (v.Grant((v.Static(v.This(), changes),)),)


def test_a_name_in_quotes_is_the_card_that_granted_the_ability():  # 201.5a
    (grant,) = ability('Crabs have "Sacrifice Mira: Untap this creature."').modifications
    assert grant.abilities == (v.Activated((v.Sacrifice(v.Granter()),), (v.Untap(),)),)


def test_an_ability_works_from_the_zone_that_it_names():  # 113.6m
    assert ability("{9}: Return Mira from your graveyard to your hand.").zone == Zone.GRAVEYARD
    assert ability("{9}, Discard Mira: Scry 9.").zone == Zone.HAND
    assert ability("When Mira dies, return Mira from your graveyard to your hand.").zone == Zone.BATTLEFIELD


def test_a_level_is_one_static_ability():  # 711.2a
    level = v.CountersOn("level")
    assert face("LEVEL 2-9\n9/1\nReach").abilities == (
        v.Static(
            v.This(), (REACH, v.SetPT(9, 1)), v.all_of(v.Compare(level, ">=", 2), v.Compare(level, "<=", 9))
        ),
    )


def test_devoid_leaves_the_colours_of_the_cost_for_layer_5():
    assert face("Devoid", mana_cost="{U}", colors=[]).colors == (v.Color.BLUE,)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Otters you control get +1/+1 on Tuesdays.", "static"),
        ("Otters get +X/+X.", "static"),
        ("It gets +9/+0.", "static"),
        ("{9}: Target Otter whistles.", "activated"),
        ("{T}: Add one mana of a pretty color.", "static"),
        ("Whenever Mira blocks an Otter, exile it.", "triggered"),
        ("Whenever Mira whistles, scry 9.", "triggered"),
    ],
)
def test_what_is_unknown_or_in_doubt_is_carried_unread(text, kind):
    unread = ability(text)
    assert (type(unread), unread.text, unread.kind) == (v.Unread, text, kind)


def test_an_unread_ability_keeps_its_trigger_and_can_be_granted():
    text = "When this creature dies, whistle."
    (grant,) = ability(f'Crabs have "{text}"').modifications
    assert grant.abilities == (v.Unread(text, "triggered", (v.Event(On.DIES, v.SELF),)),)


def test_that_many_can_count_the_cards_of_a_search():
    text = "Discard two cards. Search your library for up to that many Crab cards and exile them."
    assert script(text)[1].what.most == v.Count(v.Result("discarded"))

"""Enchantments and artifacts that stand on their own."""

from typing import Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.shorthand import (
    BLACK,
    CHOSEN_TYPE,
    DISCARD,
    GREEN,
    NO_ABILITIES,
    SIZED_BY_COST,
    TAP,
    WHITE,
    also,
    as_enters,
    at_least,
    card,
    colored,
    each,
    has,
    loses,
    only,
    paying,
    static,
    taps_for,
    this_turn,
    when,
    your,
)

_KIN: Final = v.Count(
    each("Creature", v.Not(v.Among(v.Affected())), v.Shares(v.Aspect.CREATURE_TYPE, v.Affected()))
)

CARDS: Final = (
    card(
        "Blood Moon",
        "血染めの月",
        "{2}{R}",
        "Enchantment",
        static(each("Land", v.non("Basic")), only("Mountain")),
    ),
    card(
        "Conversion",
        None,
        "{2}{W}{W}",
        "Enchantment",
        when(v.Event(v.On.UPKEEP, player=v.You()), v.May((v.PayMana("{W}{W}"),), otherwise=(v.Sacrifice(),))),
        static(each("Mountain"), only("Plains")),
    ),
    card(
        "Prismatic Omen",
        "虹色の前兆",
        "{1}{G}",
        "Enchantment",
        static(your("Land"), also(v.Family.BASIC_LAND)),
    ),
    card("Humility", None, "{2}{W}{W}", "Enchantment", static(each("Creature"), NO_ABILITIES, v.SetPT(1, 1))),
    card(
        "Opalescence",
        None,
        "{2}{W}{W}",
        "Enchantment",
        static(each("Enchantment", v.non("Aura"), v.OTHER), also("Creature"), SIZED_BY_COST),
    ),
    card(
        "Starfield of Nyx",
        "ニクスの星原",
        "{4}{W}",
        "Enchantment",
        when(
            v.Event(v.On.UPKEEP, player=v.You()),
            v.May(
                (
                    v.Move(
                        v.Target(v.all_of("Enchantment", v.OwnedBy()), zone=v.Zone.GRAVEYARD),
                        v.Zone.BATTLEFIELD,
                    ),
                )
            ),
        ),
        static(
            your("Enchantment", v.non("Aura"), v.OTHER),
            also("Creature"),
            SIZED_BY_COST,
            only_if=at_least(5, your("Enchantment")),
        ),
    ),
    card(
        "Enchanted Evening", "魔法の夜", "{3}{W/U}{W/U}", "Enchantment", static(each(), also("Enchantment"))
    ),
    card(
        "March of the Machines",
        "機械の行進",
        "{3}{U}",
        "Enchantment",
        static(each("Artifact", v.non("Creature")), also("Artifact", "Creature"), SIZED_BY_COST),
    ),
    card(
        "Mycosynth Lattice",
        "マイコシンスの格子",
        "{6}",
        "Artifact",
        static(each(), also("Artifact")),
        static(each(zone=v.Zone.ANYWHERE), colored()),
        v.OutOfScope(v.Topic.MANA),
    ),
    card(
        "Life and Limb",
        "生命と枝",
        "{3}{G}",
        "Enchantment",
        static(
            each(v.any_of("Forest", "Saproling")),
            also("Saproling", "Creature", "Forest", "Land"),
            colored(GREEN),
            v.SetPT(1, 1),
        ),
    ),
    card(
        "Kormus Bell",
        None,
        "{4}",
        "Artifact",
        static(each("Swamp"), also("Creature"), colored(BLACK), v.SetPT(1, 1)),
    ),
    card(
        "Living Lands", None, "{3}{G}", "Enchantment", static(each("Forest"), also("Creature"), v.SetPT(1, 1))
    ),
    card(
        "Nature's Revolt",
        None,
        "{3}{G}{G}",
        "Enchantment",
        static(each("Land"), also("Creature"), v.SetPT(2, 2)),
    ),
    card(
        "Xenograft",
        "異種移植",
        "{4}{U}",
        "Enchantment",
        as_enters(v.Choose(v.Aspect.CREATURE_TYPE)),
        static(your("Creature"), also(CHOSEN_TYPE)),
    ),
    card(
        "Conspiracy",
        "奸謀",
        "{3}{B}{B}",
        "Enchantment",
        as_enters(v.Choose(v.Aspect.CREATURE_TYPE)),
        static(each("Creature", v.YOURS, zone=v.Zone.ANYWHERE), only(CHOSEN_TYPE)),
    ),
    card(
        "Glorious Anthem",
        "栄光の頌歌",
        "{1}{W}{W}",
        "Enchantment",
        static(your("Creature"), v.ModifyPT(1, 1)),
    ),
    card(
        "Honor of the Pure",
        "清浄の名誉",
        "{1}{W}",
        "Enchantment",
        static(your(WHITE, "Creature"), v.ModifyPT(1, 1)),
    ),
    card("Crusade", "十字軍", "{W}{W}", "Enchantment", static(each(WHITE, "Creature"), v.ModifyPT(1, 1))),
    card("Bad Moon", "不吉の月", "{1}{B}", "Enchantment", static(each(BLACK, "Creature"), v.ModifyPT(1, 1))),
    card(
        "Night of Souls' Betrayal",
        "魂の裏切りの夜",
        "{2}{B}{B}",
        "Legendary Enchantment",
        static(each("Creature"), v.ModifyPT(-1, -1)),
    ),
    card("Darkest Hour", None, "{B}", "Enchantment", static(each("Creature"), colored(BLACK))),
    card("Fervor", "熱情", "{2}{R}", "Enchantment", static(your("Creature"), has("haste"))),
    card("Levitation", "空中浮遊", "{2}{U}{U}", "Enchantment", static(your("Creature"), has("flying"))),
    card("Gravity Sphere", None, "{2}{R}", "World Enchantment", static(each("Creature"), loses("flying"))),
    card("Coat of Arms", "旗印", "{5}", "Artifact", static(each("Creature"), v.ModifyPT(_KIN, _KIN))),
    card(
        "Chromatic Lantern",
        "彩色の灯籠",
        "{3}",
        "Artifact",
        static(your("Land"), has(taps_for("WUBRG"))),
        taps_for("WUBRG"),
    ),
    card("Sol Ring", "太陽の指輪", "{1}", "Artifact", taps_for("C")),
    card(
        "Liquimetal Coating",
        "液鋼の塗膜",
        "{2}",
        "Artifact",
        paying(TAP, do=this_turn(v.Target(v.ANY_OBJECT), also("Artifact"))),
    ),
    card(
        "Elsewhere Flask",
        "他所のフラスコ",
        "{2}",
        "Artifact",
        when(v.On.ENTERS, v.Draw()),
        paying(
            v.Sacrifice(),
            do=(
                v.Choose(v.Aspect.BASIC_LAND_TYPE),
                this_turn(your("Land"), only(v.Chosen(v.Aspect.BASIC_LAND_TYPE))),
            ),
        ),
    ),
    card(
        "Smuggler's Copter",
        "密輸人の回転翼機",
        "{2}",
        "Artifact — Vehicle",
        "flying",
        v.Triggered(
            (v.Event(v.On.ATTACKS, v.SELF), v.Event(v.On.BLOCKS, v.SELF)), (v.May((v.Draw(),), (DISCARD,)),)
        ),
        v.Keyword("crew", amount=1),
        size=(3, 3),
    ),
)

"""Enchantments and artifacts that stand on their own."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards import shorthand as m

_KIN = v.Count(
    m.each("Creature", v.Not(v.Among(v.Affected())), v.Shares(v.Aspect.CREATURE_TYPE, v.Affected()))
)

CARDS = (
    m.frame("Blood Moon", "血染めの月", "{2}{R}", "Enchantment").has(
        m.static(m.each("Land", v.non("Basic")), m.only("Mountain")),
    ),
    m.frame("Conversion", None, "{2}{W}{W}", "Enchantment").has(
        m.when(
            v.Event(v.On.UPKEEP, player=v.You()), v.May((v.PayMana("{W}{W}"),), otherwise=(v.Sacrifice(),))
        ),
        m.static(m.each("Mountain"), m.only("Plains")),
    ),
    m.frame("Prismatic Omen", "虹色の前兆", "{1}{G}", "Enchantment").has(
        m.static(m.your("Land"), m.also(v.Family.BASIC_LAND)),
    ),
    m.frame("Humility", None, "{2}{W}{W}", "Enchantment").has(
        m.static(m.each("Creature"), m.NO_ABILITIES, v.SetPT(1, 1)),
    ),
    m.frame("Opalescence", None, "{2}{W}{W}", "Enchantment").has(
        m.static(m.each("Enchantment", v.non("Aura"), v.OTHER), m.also("Creature"), m.SIZED_BY_COST),
    ),
    m.frame("Starfield of Nyx", "ニクスの星原", "{4}{W}", "Enchantment").has(
        m.when(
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
        m.static(
            m.your("Enchantment", v.non("Aura"), v.OTHER),
            m.also("Creature"),
            m.SIZED_BY_COST,
            only_if=m.at_least(5, m.your("Enchantment")),
        ),
    ),
    m.frame("Enchanted Evening", "魔法の夜", "{3}{W/U}{W/U}", "Enchantment").has(
        m.static(m.each(), m.also("Enchantment")),
    ),
    m.frame("March of the Machines", "機械の行進", "{3}{U}", "Enchantment").has(
        m.static(m.each("Artifact", v.non("Creature")), m.also("Artifact", "Creature"), m.SIZED_BY_COST),
    ),
    m.frame("Mycosynth Lattice", "マイコシンスの格子", "{6}", "Artifact").has(
        m.static(m.each(), m.also("Artifact")),
        m.static(m.each(zone=v.Zone.ANYWHERE), m.colored()),
        v.OutOfScope(v.Topic.MANA),
    ),
    m.frame("Life and Limb", "生命と枝", "{3}{G}", "Enchantment").has(
        m.static(
            m.each(v.any_of("Forest", "Saproling")),
            m.also("Saproling", "Creature", "Forest", "Land"),
            m.colored(m.GREEN),
            v.SetPT(1, 1),
        ),
    ),
    m.frame("Kormus Bell", None, "{4}", "Artifact").has(
        m.static(m.each("Swamp"), m.also("Creature"), m.colored(m.BLACK), v.SetPT(1, 1)),
    ),
    m.frame("Living Lands", None, "{3}{G}", "Enchantment").has(
        m.static(m.each("Forest"), m.also("Creature"), v.SetPT(1, 1)),
    ),
    m.frame("Nature's Revolt", None, "{3}{G}{G}", "Enchantment").has(
        m.static(m.each("Land"), m.also("Creature"), v.SetPT(2, 2)),
    ),
    m.frame("Xenograft", "異種移植", "{4}{U}", "Enchantment").has(
        m.as_enters(v.Choose(v.Aspect.CREATURE_TYPE)),
        m.static(m.your("Creature"), m.also(m.CHOSEN_TYPE)),
    ),
    m.frame("Conspiracy", "奸謀", "{3}{B}{B}", "Enchantment").has(
        m.as_enters(v.Choose(v.Aspect.CREATURE_TYPE)),
        m.static(m.each("Creature", v.YOURS, zone=v.Zone.ANYWHERE), m.only(m.CHOSEN_TYPE)),
    ),
    m.frame("Glorious Anthem", "栄光の頌歌", "{1}{W}{W}", "Enchantment").has(
        m.static(m.your("Creature"), v.ModifyPT(1, 1)),
    ),
    m.frame("Honor of the Pure", "清浄の名誉", "{1}{W}", "Enchantment").has(
        m.static(m.your(m.WHITE, "Creature"), v.ModifyPT(1, 1)),
    ),
    m.frame("Crusade", "十字軍", "{W}{W}", "Enchantment").has(
        m.static(m.each(m.WHITE, "Creature"), v.ModifyPT(1, 1)),
    ),
    m.frame("Bad Moon", "不吉の月", "{1}{B}", "Enchantment").has(
        m.static(m.each(m.BLACK, "Creature"), v.ModifyPT(1, 1)),
    ),
    m.frame("Night of Souls' Betrayal", "魂の裏切りの夜", "{2}{B}{B}", "Legendary Enchantment").has(
        m.static(m.each("Creature"), v.ModifyPT(-1, -1)),
    ),
    m.frame("Darkest Hour", None, "{B}", "Enchantment").has(m.static(m.each("Creature"), m.colored(m.BLACK))),
    m.frame("Fervor", "熱情", "{2}{R}", "Enchantment").has(m.static(m.your("Creature"), m.has("haste"))),
    m.frame("Levitation", "空中浮遊", "{2}{U}{U}", "Enchantment").has(
        m.static(m.your("Creature"), m.has("flying")),
    ),
    m.frame("Gravity Sphere", None, "{2}{R}", "World Enchantment").has(
        m.static(m.each("Creature"), m.loses("flying")),
    ),
    m.frame("Coat of Arms", "旗印", "{5}", "Artifact").has(
        m.static(m.each("Creature"), v.ModifyPT(_KIN, _KIN)),
    ),
    m.frame("Chromatic Lantern", "彩色の灯籠", "{3}", "Artifact").has(
        m.static(m.your("Land"), m.has(m.taps_for("WUBRG"))),
        m.taps_for("WUBRG"),
    ),
    m.frame("Sol Ring", "太陽の指輪", "{1}", "Artifact").has(m.taps_for("C")),
    m.frame("Liquimetal Coating", "液鋼の塗膜", "{2}", "Artifact").has(
        m.paying(m.TAP, do=m.this_turn(v.Target(v.ANY_OBJECT), m.also("Artifact"))),
    ),
    m.frame("Elsewhere Flask", "他所のフラスコ", "{2}", "Artifact").has(
        m.when(v.On.ENTERS, v.Draw()),
        m.paying(
            v.Sacrifice(),
            do=(
                v.Choose(v.Aspect.BASIC_LAND_TYPE),
                m.this_turn(m.your("Land"), m.only(v.Chosen(v.Aspect.BASIC_LAND_TYPE))),
            ),
        ),
    ),
    m.frame("Smuggler's Copter", "密輸人の回転翼機", "{2}", "Artifact — Vehicle", size=(3, 3)).has(
        "flying",
        v.Triggered(
            (v.Event(v.On.ATTACKS, v.SELF), v.Event(v.On.BLOCKS, v.SELF)), (v.May((v.Draw(),), (m.DISCARD,)),)
        ),
        v.Keyword("crew", amount=1),
    ),
)

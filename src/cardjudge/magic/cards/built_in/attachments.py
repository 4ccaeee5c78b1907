"""Auras and Equipment."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards import shorthand as m

CARDS = (
    m.aura("Spreading Seas", "広がりゆく海", "{1}{U}", "Land").has(
        m.when(v.On.ENTERS, v.Draw()),
        m.static(m.HOST, m.only("Island")),
    ),
    m.aura("Nylea's Presence", "ナイレアの存在", "{1}{G}", "Land").has(
        m.when(v.On.ENTERS, v.Draw()),
        m.static(m.HOST, m.also(v.Family.BASIC_LAND)),
    ),
    m.aura("Evil Presence", "邪悪の気配", "{B}", "Land").has(m.static(m.HOST, m.only("Swamp"))),
    m.aura("Wind Zendikon", "風のゼンディコン", "{U}", "Land").has(
        m.static(m.HOST, m.also("Elemental", "Creature"), m.colored(m.BLUE), m.has("flying"), v.SetPT(2, 2)),
        m.when(v.Event(v.On.DIES, v.Among(m.HOST)), v.Move(v.That(), v.Zone.HAND)),
    ),
    m.aura("Frogify", "蛙化", "{1}{U}", "Creature").has(
        m.static(m.HOST, m.only("Frog", "Creature"), m.colored(m.BLUE), m.NO_ABILITIES, v.SetPT(1, 1)),
    ),
    m.frame("Lignify", "木化", "{1}{G}", "Kindred Enchantment — Treefolk Aura").has(
        m.enchant("Creature"),
        m.static(m.HOST, m.only("Treefolk"), m.NO_ABILITIES, v.SetPT(0, 4)),
    ),
    m.aura("Darksteel Mutation", "ダークスティールの突然変異", "{1}{W}", "Creature").has(
        m.static(
            m.HOST,
            m.only("Insect", "Artifact", "Creature"),
            m.NO_ABILITIES,
            m.has("indestructible"),
            v.SetPT(0, 1),
        ),
    ),
    m.aura("Kenrith's Transformation", None, "{1}{G}", "Creature").has(
        m.when(v.On.ENTERS, v.Draw()),
        m.static(m.HOST, m.only("Elk", "Creature"), m.colored(m.GREEN), m.NO_ABILITIES, v.SetPT(3, 3)),
    ),
    m.aura("Imprisoned in the Moon", "月への封印", "{2}{U}", "Creature", "Land", "Planeswalker").has(
        m.static(m.HOST, m.only("Land"), m.colored(), m.NO_ABILITIES, m.has(m.taps_for("C"))),
    ),
    m.aura("Song of the Dryads", "ドライアドの歌", "{2}{G}").has(
        m.static(m.HOST, m.only("Forest", "Land"), m.colored()),
    ),
    m.aura("Ensoul Artifact", "アーティファクトの魂込め", "{1}{U}", "Artifact").has(
        m.static(m.HOST, m.also("Creature"), v.SetPT(5, 5)),
    ),
    m.aura("Gift of Orzhova", "オルゾヴァの贈り物", "{1}{W/B}{W/B}", "Creature").has(
        m.static(m.HOST, m.has("flying", "lifelink"), v.ModifyPT(1, 1)),
    ),
    m.aura("Flight", "飛行", "{U}", "Creature").has(m.static(m.HOST, m.has("flying"))),
    m.aura("Holy Strength", "聖なる力", "{W}", "Creature").has(m.static(m.HOST, v.ModifyPT(1, 2))),
    m.aura("Rancor", "怨恨", "{G}", "Creature").has(
        m.static(m.HOST, m.has("trample"), v.ModifyPT(2, 0)),
        m.when(v.On.DIES, v.Move(m.THIS, v.Zone.HAND)),
    ),
    m.aura("Pacifism", "平和な心", "{1}{W}", "Creature").has(
        m.static(m.HOST, v.Rule(v.Law.CANT_ATTACK), v.Rule(v.Law.CANT_BLOCK)),
    ),
    m.aura("Mind Control", "精神の制御", "{3}{U}{U}", "Creature").has(m.static(m.HOST, v.Control())),
    m.aura("Control Magic", "支配魔法", "{2}{U}{U}", "Creature").has(m.static(m.HOST, v.Control())),
    m.aura("Confiscate", "押収", "{4}{U}{U}").has(m.static(m.HOST, v.Control())),
    m.equipment("Amorphous Axe", None, "{2}", equip="{3}").has(
        m.static(m.HOST, m.also(v.Family.CREATURE), v.ModifyPT(3, 0)),
    ),
    m.equipment("Bonesplitter", "骨断ちの矛槍", "{1}", equip="{1}").has(m.static(m.HOST, v.ModifyPT(2, 0))),
    m.equipment("Colossus Hammer", None, "{1}", equip="{8}").has(
        m.static(m.HOST, m.loses("flying"), v.ModifyPT(10, 10)),
    ),
    m.equipment("Lightning Greaves", "稲妻のすね当て", "{2}", equip="{0}").has(
        m.static(m.HOST, m.has("haste", "shroud")),
    ),
)

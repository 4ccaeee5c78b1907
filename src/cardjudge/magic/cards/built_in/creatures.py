"""Creatures."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards import shorthand as m

_SHAMANS = m.target(m.WHITE, "Enchantment", v.YOURS, v.Not(v.HasKeyword("cumulative upkeep")))
_TOP_CARD = v.Top(zone=v.Zone.GRAVEYARD)
_RUMMAGE = m.paying("{2}", do=m.DISCARD)
_TYPES_BURIED = v.Distinct(v.Aspect.CARD_TYPE, m.each(zone=v.Zone.GRAVEYARD))
_BURIED = v.Target(v.CREATURE, zone=v.Zone.GRAVEYARD)
_SNAKE = v.Face(
    "", "", ("Enchantment", "Creature", "Snake"), (m.BLACK, m.GREEN), 1, 1, (v.Keyword("deathtouch"),)
)


def _clay(*changes: v.Modification, wall: bool = False) -> v.Script:
    types = m.also("Wall", "Artifact", "Creature") if wall else m.also("Artifact", "Creature")
    return (v.Apply(m.THIS, (types, *changes)),)


CARDS = (
    m.card("Grizzly Bears", "灰色熊", "{1}{G}", "Creature — Bear", size=(2, 2)),
    m.card("Runeclaw Bear", "ルーン爪の熊", "{1}{G}", "Creature — Bear", size=(2, 2)),
    m.card("Hill Giant", "丘巨人", "{3}{R}", "Creature — Giant", size=(3, 3)),
    m.card("Craw Wurm", "大喰らいのワーム", "{4}{G}{G}", "Creature — Wurm", size=(6, 4)),
    m.card("Savannah Lions", "サバンナ・ライオン", "{W}", "Creature — Cat", size=(2, 1)),
    m.card("Silvercoat Lion", "銀毛のライオン", "{1}{W}", "Creature — Cat", size=(2, 2)),
    m.card("Gray Ogre", None, "{2}{R}", "Creature — Ogre", size=(2, 2)),
    m.creature("Wind Drake", "風のドレイク", "{2}{U}", "Drake", 2, 2).has("flying"),
    m.creature("Ornithopter", "羽ばたき飛行機械", "{0}", "Thopter", 0, 2, also="Artifact").has("flying"),
    m.creature("Serra Angel", "セラの天使", "{3}{W}{W}", "Angel", 4, 4).has("flying", "vigilance"),
    m.creature("Llanowar Elves", "ラノワールのエルフ", "{G}", "Elf Druid", 1, 1).has(m.taps_for("G")),
    m.creature("Woodland Changeling", "森林の変わり身", "{1}{G}", "Shapeshifter", 2, 2).has("changeling"),
    m.creature("Mistform Ultimus", "霧衣の究極体", "{3}{U}", "Illusion", 3, 3, also="Legendary").has(
        v.Defines((m.also(v.Family.CREATURE),)),
    ),
    m.creature("Wild Mongrel", "野生の雑種犬", "{1}{G}", "Dog", 2, 2).has(
        m.paying(
            m.DISCARD,
            do=(v.Choose(v.Aspect.COLOR), m.this_turn(m.THIS, m.colored(m.CHOSEN_COLOR), v.ModifyPT(1, 1))),
        ),
    ),
    m.creature("Tireless Tribe", "不屈の部族", "{W}", "Human Nomad", 1, 1).has(
        m.paying(m.DISCARD, do=m.this_turn(m.THIS, v.ModifyPT(0, 4))),
    ),
    m.creature("Primal Clay", "原初の土", "{4}", "Shapeshifter", 0, 0, also="Artifact").has(
        m.as_enters(
            v.Either(
                (
                    _clay(v.SetPT(3, 3)),
                    _clay(m.has("flying"), v.SetPT(2, 2)),
                    _clay(m.has("defender"), v.SetPT(1, 6), wall=True),
                )
            )
        ),
    ),
    m.creature("Clone", "クローン", "{3}{U}", "Shapeshifter", 0, 0).has(m.may_copy(v.CREATURE)),
    m.creature("Clever Impersonator", "賢いなりすまし", "{2}{U}{U}", "Shapeshifter", 0, 0).has(
        m.may_copy(v.non("Land")),
    ),
    m.creature(
        "Phyrexian Metamorph",
        "ファイレクシアの変形者",
        "{3}{U/P}",
        "Phyrexian Shapeshifter",
        0,
        0,
        also="Artifact",
    ).has(
        m.may_copy(v.any_of("Artifact", "Creature"), m.also("Artifact")),
    ),
    m.creature("Vulpikeet", None, "{3}{W}", "Fox Bird", 2, 3).has(
        m.keyword("mutate", "{2}{W}"),
        "flying",
        m.when(v.On.MUTATES, v.PutCounters("+1/+1")),
    ),
    m.creature("Exalted Angel", None, "{4}{W}{W}", "Angel", 4, 5).has(
        "flying",
        m.when(v.On.DEALS_DAMAGE, v.GainLife(v.ThatMuch())),
        m.keyword("morph", "{2}{W}{W}"),
    ),
    m.creature("Balduvian Shaman", None, "{U}", "Human Cleric Shaman", 1, 1).has(
        m.paying(
            m.TAP,
            do=(
                v.ChangeText(_SHAMANS, (v.Aspect.COLOR,)),
                v.Apply(_SHAMANS, (m.has(m.keyword("cumulative upkeep", "{1}")),)),
            ),
        ),
    ),
    m.creature("Volrath's Shapeshifter", None, "{1}{U}{U}", "Shapeshifter", 0, 1).has(
        m.static(m.THIS, v.FullText(_TOP_CARD, (_RUMMAGE,)), only_if=v.Fits(_TOP_CARD, v.CREATURE)),
        _RUMMAGE,
    ),
    m.creature("Hunter Sliver", "狩人スリヴァー", "{1}{R}", "Sliver", 1, 1).has(
        m.static(m.each("Sliver", "Creature"), m.has("provoke")),
    ),
    m.creature("Predatory Sliver", "捕食スリヴァー", "{1}{G}", "Sliver", 1, 1).has(
        m.static(m.your("Sliver", "Creature"), v.ModifyPT(1, 1)),
    ),
    m.creature("Muscle Sliver", None, "{1}{G}", "Sliver", 1, 1).has(
        m.static(m.each("Sliver", "Creature"), v.ModifyPT(1, 1)),
    ),
    m.creature("Tempered Sliver", None, "{2}{G}", "Sliver", 2, 2).has(
        m.static(
            m.your("Sliver", "Creature"),
            m.has(
                m.when(
                    v.Event(v.On.DEALS_DAMAGE, v.SELF, other=v.IsPlayer(), detail="combat"),
                    v.PutCounters("+1/+1"),
                )
            ),
        ),
    ),
    m.creature("Lord of Atlantis", "アトランティスの王", "{U}{U}", "Merfolk", 2, 2).has(
        m.static(m.each("Merfolk", v.OTHER), m.has(m.walk("Island")), v.ModifyPT(1, 1)),
    ),
    m.creature("Goblin King", "ゴブリンの王", "{1}{R}{R}", "Goblin", 2, 2).has(
        m.static(m.each("Goblin", v.OTHER), m.has(m.walk("Mountain")), v.ModifyPT(1, 1)),
    ),
    m.creature(
        "Elesh Norn, Grand Cenobite",
        "大修道士、エリシュ・ノーン",
        "{5}{W}{W}",
        "Phyrexian Praetor",
        4,
        7,
        also="Legendary",
    ).has(
        "vigilance",
        m.static(m.your("Creature", v.OTHER), v.ModifyPT(2, 2)),
        m.static(m.each("Creature", v.THEIRS), v.ModifyPT(-2, -2)),
    ),
    m.creature("Matca Rioters", "マトカの暴動者", "{2}{G}", "Human Warrior", 0, 0).has(
        m.sized(v.Distinct(v.Aspect.BASIC_LAND_TYPE, m.your("Land"))),
    ),
    m.creature("Scion of the Wild", "野生の末裔", "{1}{G}{G}", "Avatar", 0, 0).has(
        m.sized(v.Count(m.your("Creature"))),
    ),
    m.creature("Nightmare", "夢魔", "{5}{B}", "Nightmare Horse", 0, 0).has(
        "flying",
        m.sized(v.Count(m.your("Swamp"))),
    ),
    m.creature("Maro", "マロー", "{2}{G}{G}", "Elemental", 0, 0).has(
        m.sized(v.Count(m.each(v.OwnedBy(), zone=v.Zone.HAND))),
    ),
    m.creature("Tarmogoyf", "タルモゴイフ", "{1}{G}", "Lhurgoyf", 0, 1).has(
        v.Defines((v.SetPT(_TYPES_BURIED, v.Sum((_TYPES_BURIED, 1))),)),
    ),
    m.creature(
        "Master of Etherium", "エーテリウムの達人", "{2}{U}", "Vedalken Wizard", 0, 0, also="Artifact"
    ).has(
        m.sized(v.Count(m.your("Artifact"))),
        m.static(m.your("Artifact", "Creature", v.OTHER), v.ModifyPT(1, 1)),
    ),
    m.creature("Ashaya, Soul of the Wild", None, "{3}{G}{G}", "Elemental", 0, 0, also="Legendary").has(
        m.sized(v.Count(m.your("Land"))),
        m.static(m.your("Creature", v.Not(v.Has(v.Status.TOKEN))), m.also("Forest", "Land")),
    ),
    m.creature("Kird Ape", "密林の猿人", "{R}", "Ape", 1, 1).has(
        m.static(m.THIS, v.ModifyPT(1, 2), only_if=v.Exists(m.your("Forest"))),
    ),
    m.creature("Ambush Commander", "待ち伏せ司令官", "{3}{G}{G}", "Elf", 2, 2).has(
        m.static(m.your("Forest"), m.also("Elf", "Creature"), m.colored(m.GREEN), v.SetPT(1, 1)),
        m.paying("{1}{G}", v.Sacrifice(v.Pick(v.Is("Elf"))), do=m.this_turn(m.A_CREATURE, v.ModifyPT(3, 3))),
    ),
    m.creature("Nightsky Mimic", "夜空のミミック", "{1}{W/B}", "Shapeshifter", 2, 1).has(
        m.when(
            v.Event(v.On.CAST, v.all_of(m.WHITE, m.BLACK), v.You()),
            m.this_turn(m.THIS, m.has("flying"), v.SetPT(4, 4)),
        ),
    ),
    m.creature("Magus of the Moon", "月の大魔術師", "{2}{R}", "Human Wizard", 2, 2).has(
        m.static(m.each("Land", v.non("Basic")), m.only("Mountain")),
    ),
    m.creature("Dryad of the Ilysian Grove", None, "{2}{G}", "Nymph Dryad", 2, 4, also="Enchantment").has(
        v.OutOfScope(v.Topic.LAND_PLAYS),
        m.static(m.your("Land"), m.also(v.Family.BASIC_LAND)),
    ),
    m.creature(
        "Archetype of Imagination", "空想の元型", "{4}{U}{U}", "Human Wizard", 3, 2, also="Enchantment"
    ).has(
        m.static(m.your("Creature"), m.has("flying")),
        m.static(m.each("Creature", v.THEIRS), m.loses("flying", for_good=True)),
    ),
    m.creature("Painter's Servant", "絵描きの召使い", "{2}", "Scarecrow", 1, 3, also="Artifact").has(
        m.as_enters(v.Choose(v.Aspect.COLOR)),
        m.static(m.each(zone=v.Zone.ANYWHERE), v.AddColors((m.CHOSEN_COLOR,))),
    ),
    m.creature("Yixlid Jailer", "イクスリッドの看守", "{1}{B}", "Zombie Wizard", 2, 1).has(
        m.static(m.each(zone=v.Zone.GRAVEYARD), m.NO_ABILITIES),
    ),
    m.creature("Necrotic Ooze", "壊死のウーズ", "{2}{B}{B}", "Ooze", 4, 3).has(
        m.static(m.THIS, v.GrantAbilitiesOf(m.each("Creature", zone=v.Zone.GRAVEYARD))),
    ),
    m.creature("Wonder", "不可思議", "{3}{U}", "Incarnation", 2, 2).has(
        "flying",
        v.Static(m.your("Creature"), (m.has("flying"),), v.Exists(m.your("Island")), v.Zone.GRAVEYARD),
    ),
    m.creature("Hopeful Eidolon", "希望の幻霊", "{W}", "Spirit", 1, 1, also="Enchantment").has(
        m.keyword("bestow", "{3}{W}"),
        "lifelink",
        m.static(m.HOST, m.has("lifelink"), v.ModifyPT(1, 1)),
    ),
    m.creature("Aquamoeba", None, "{1}{U}", "Elemental Beast", 1, 3).has(
        m.paying(m.DISCARD, do=m.this_turn(m.THIS, v.SwitchPT())),
    ),
    m.creature(
        "Pharika, God of Affliction",
        "苦悶の神、ファリカ",
        "{1}{B}{G}",
        "God",
        5,
        5,
        also="Legendary Enchantment",
    ).has(
        "indestructible",
        m.static(
            m.THIS,
            v.RemoveTypes(("Creature",)),
            only_if=v.Compare(v.Symbols((m.BLACK, m.GREEN), m.your()), "<", 7),
        ),
        m.paying(
            "{B}{G}", do=(v.Move(_BURIED, v.Zone.EXILE), v.CreateToken(_SNAKE, player=v.OwnerOf(_BURIED)))
        ),
    ),
    m.creature(
        "Emrakul, the Aeons Torn",
        "引き裂かれし永劫、エムラクール",
        "{15}",
        "Eldrazi",
        15,
        15,
        also="Legendary",
    ).has(
        v.OutOfScope(v.Topic.COUNTERING),
        m.when(v.On.CAST, v.ExtraTurn()),
        "flying",
        v.Keyword("protection", filter=v.all_of(v.InZone(v.Zone.STACK), v.Not(v.Has(v.Status.COLORLESS)))),
        v.Keyword("annihilator", amount=6),
        m.when(
            v.On.PUT_INTO_GRAVEYARD,
            v.Move(m.each(v.OwnedBy(v.OwnerOf(m.THIS)), zone=v.Zone.GRAVEYARD), v.Zone.LIBRARY),
            v.Shuffle(v.OwnerOf(m.THIS)),
        ),
    ),
)

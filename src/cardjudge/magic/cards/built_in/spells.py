"""Instants and sorceries."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards import shorthand as m

_MODEL = m.target("Creature", v.non("Legendary"))
_SPELL_OR_PERMANENT = v.Target(
    v.any_of(v.InZone(v.Zone.STACK), v.InZone(v.Zone.BATTLEFIELD)), zone=v.Zone.ANYWHERE
)

CARDS = (
    m.card("Giant Growth", "巨大化", "{G}", "Instant", m.spell(m.this_turn(m.A_CREATURE, v.ModifyPT(3, 3)))),
    m.card(
        "Disfigure", "見栄え損ない", "{B}", "Instant", m.spell(m.this_turn(m.A_CREATURE, v.ModifyPT(-2, -2)))
    ),
    m.card(
        "Overrun",
        "踏み荒らし",
        "{2}{G}{G}{G}",
        "Sorcery",
        m.spell(m.this_turn(m.your("Creature"), m.has("trample"), v.ModifyPT(3, 3))),
    ),
    m.card("Jump", "ジャンプ", "{U}", "Instant", m.spell(m.this_turn(m.A_CREATURE, m.has("flying")))),
    m.card("Lightning Bolt", "稲妻", "{R}", "Instant", m.spell(v.DealDamage(3, v.ANY_TARGET))),
    m.card("Shock", "ショック", "{R}", "Instant", m.spell(v.DealDamage(2, v.ANY_TARGET))),
    m.card(
        "Doom Blade",
        "破滅の刃",
        "{1}{B}",
        "Instant",
        m.spell(v.Destroy(m.target("Creature", v.non(m.BLACK)))),
    ),
    m.card(
        "Disenchant",
        "解呪",
        "{1}{W}",
        "Instant",
        m.spell(v.Destroy(m.target(v.any_of("Artifact", "Enchantment")))),
    ),
    m.card("Unsummon", "送還", "{U}", "Instant", m.spell(v.Move(m.A_CREATURE, v.Zone.HAND))),
    m.card(
        "Mirrorweave",
        "鏡編み",
        "{2}{W/U}{W/U}",
        "Instant",
        m.spell(m.this_turn(m.each("Creature", v.Not(v.Among(_MODEL))), v.BecomeCopy(_MODEL))),
    ),
    m.card(
        "Cackling Counterpart",
        "大笑いの写し身",
        "{1}{U}{U}",
        "Instant",
        m.spell(v.CreateToken(m.target("Creature", v.YOURS))),
        m.keyword("flashback", "{5}{U}{U}"),
    ),
    m.card("Soul Summons", "魂の召喚", "{1}{W}", "Sorcery", m.spell(v.Manifest())),
    m.card("Reach Through Mists", "霧中の到達", "{U}", "Instant — Arcane", m.spell(v.Draw())),
    m.card(
        "Kodama's Might",
        "木霊の力",
        "{G}",
        "Instant — Arcane",
        m.spell(m.this_turn(m.A_CREATURE, v.ModifyPT(2, 2))),
        m.keyword("splice", "{G}", v.Is("Arcane")),
    ),
    m.card(
        "Unexpected Fangs",
        "予想外の牙",
        "{1}{B}",
        "Instant",
        m.spell(v.PutCounters("+1/+1", 1, m.A_CREATURE), v.PutCounters("lifelink", 1, m.A_CREATURE)),
    ),
    m.card(
        "Act of Treason",
        "反逆の行動",
        "{2}{R}",
        "Sorcery",
        m.spell(
            m.this_turn(m.A_CREATURE, v.Control()),
            v.Untap(m.A_CREATURE),
            m.this_turn(m.A_CREATURE, m.has("haste")),
        ),
    ),
    m.card(
        "Mark of Mutiny",
        "反逆の印",
        "{2}{R}",
        "Sorcery",
        m.spell(
            m.this_turn(m.A_CREATURE, v.Control()),
            v.PutCounters("+1/+1", 1, m.A_CREATURE),
            v.Untap(m.A_CREATURE),
            m.this_turn(m.A_CREATURE, m.has("haste")),
        ),
    ),
    m.card(
        "Switcheroo",
        "どんでん返し",
        "{4}{U}",
        "Sorcery",
        m.spell(v.ExchangeControl(v.Target(v.CREATURE, least=2, most=2))),
    ),
    m.card(
        "Inside Out",
        "裏返し",
        "{1}{U/R}",
        "Instant",
        m.spell(m.this_turn(m.A_CREATURE, v.SwitchPT())),
        m.spell(v.Draw()),
    ),
    m.card(
        "Twisted Image",
        "よじれた映像",
        "{U}",
        "Instant",
        m.spell(m.this_turn(m.A_CREATURE, v.SwitchPT())),
        m.spell(v.Draw()),
    ),
    m.card(
        "Water Wings",
        None,
        "{1}{U}",
        "Instant",
        m.spell(m.this_turn(m.target("Creature", v.YOURS), m.has("flying", "hexproof"), v.SetPT(4, 4))),
    ),
    m.card(
        "Turn to Frog",
        "蛙変化",
        "{1}{U}",
        "Instant",
        m.spell(m.this_turn(m.A_CREATURE, m.only("Frog"), m.colored(m.BLUE), m.NO_ABILITIES, v.SetPT(1, 1))),
    ),
    m.card(
        "Humble",
        "お粗末",
        "{1}{W}",
        "Instant",
        m.spell(m.this_turn(m.A_CREATURE, m.NO_ABILITIES, v.SetPT(0, 1))),
    ),
    m.card(
        "Magical Hack",
        None,
        "{U}",
        "Instant",
        m.spell(v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.BASIC_LAND_TYPE,))),
    ),
    m.card(
        "Sleight of Mind",
        None,
        "{U}",
        "Instant",
        m.spell(v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.COLOR,))),
    ),
    m.card(
        "Artificial Evolution",
        None,
        "{U}",
        "Instant",
        m.spell(v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.CREATURE_TYPE,), excluding=("Wall",))),
    ),
)

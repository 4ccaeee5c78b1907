"""Instants and sorceries."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards import shorthand as m

_MODEL = m.target("Creature", v.non("Legendary"))
_SPELL_OR_PERMANENT = v.Target(
    v.any_of(v.InZone(v.Zone.STACK), v.InZone(v.Zone.BATTLEFIELD)), zone=v.Zone.ANYWHERE
)

CARDS = (
    m.frame("Giant Growth", "巨大化", "{G}", "Instant").does(m.this_turn(m.A_CREATURE, v.ModifyPT(3, 3))),
    m.frame("Disfigure", "見栄え損ない", "{B}", "Instant").does(
        m.this_turn(m.A_CREATURE, v.ModifyPT(-2, -2)),
    ),
    m.frame("Overrun", "踏み荒らし", "{2}{G}{G}{G}", "Sorcery").does(
        m.this_turn(m.your("Creature"), m.has("trample"), v.ModifyPT(3, 3)),
    ),
    m.frame("Jump", "ジャンプ", "{U}", "Instant").does(m.this_turn(m.A_CREATURE, m.has("flying"))),
    m.frame("Lightning Bolt", "稲妻", "{R}", "Instant").does(v.DealDamage(3, v.ANY_TARGET)),
    m.frame("Shock", "ショック", "{R}", "Instant").does(v.DealDamage(2, v.ANY_TARGET)),
    m.frame("Doom Blade", "破滅の刃", "{1}{B}", "Instant").does(
        v.Destroy(m.target("Creature", v.non(m.BLACK))),
    ),
    m.frame("Disenchant", "解呪", "{1}{W}", "Instant").does(
        v.Destroy(m.target(v.any_of("Artifact", "Enchantment"))),
    ),
    m.frame("Unsummon", "送還", "{U}", "Instant").does(v.Move(m.A_CREATURE, v.Zone.HAND)),
    m.frame("Mirrorweave", "鏡編み", "{2}{W/U}{W/U}", "Instant").does(
        m.this_turn(m.each("Creature", v.Not(v.Among(_MODEL))), v.BecomeCopy(_MODEL)),
    ),
    m.frame("Cackling Counterpart", "大笑いの写し身", "{1}{U}{U}", "Instant").has(
        m.spell(v.CreateToken(m.target("Creature", v.YOURS))),
        m.keyword("flashback", "{5}{U}{U}"),
    ),
    m.frame("Soul Summons", "魂の召喚", "{1}{W}", "Sorcery").does(v.Manifest()),
    m.frame("Reach Through Mists", "霧中の到達", "{U}", "Instant — Arcane").does(v.Draw()),
    m.frame("Kodama's Might", "木霊の力", "{G}", "Instant — Arcane").has(
        m.spell(m.this_turn(m.A_CREATURE, v.ModifyPT(2, 2))),
        m.keyword("splice", "{G}", v.Is("Arcane")),
    ),
    m.frame("Unexpected Fangs", "予想外の牙", "{1}{B}", "Instant").does(
        v.PutCounters("+1/+1", 1, m.A_CREATURE),
        v.PutCounters("lifelink", 1, m.A_CREATURE),
    ),
    m.frame("Act of Treason", "反逆の行動", "{2}{R}", "Sorcery").does(
        m.this_turn(m.A_CREATURE, v.Control()),
        v.Untap(m.A_CREATURE),
        m.this_turn(m.A_CREATURE, m.has("haste")),
    ),
    m.frame("Mark of Mutiny", "反逆の印", "{2}{R}", "Sorcery").does(
        m.this_turn(m.A_CREATURE, v.Control()),
        v.PutCounters("+1/+1", 1, m.A_CREATURE),
        v.Untap(m.A_CREATURE),
        m.this_turn(m.A_CREATURE, m.has("haste")),
    ),
    m.frame("Switcheroo", "どんでん返し", "{4}{U}", "Sorcery").does(
        v.ExchangeControl(v.Target(v.CREATURE, least=2, most=2)),
    ),
    m.frame("Inside Out", "裏返し", "{1}{U/R}", "Instant").has(
        m.spell(m.this_turn(m.A_CREATURE, v.SwitchPT())),
        m.spell(v.Draw()),
    ),
    m.frame("Twisted Image", "よじれた映像", "{U}", "Instant").has(
        m.spell(m.this_turn(m.A_CREATURE, v.SwitchPT())),
        m.spell(v.Draw()),
    ),
    m.frame("Water Wings", None, "{1}{U}", "Instant").does(
        m.this_turn(m.target("Creature", v.YOURS), m.has("flying", "hexproof"), v.SetPT(4, 4)),
    ),
    m.frame("Turn to Frog", "蛙変化", "{1}{U}", "Instant").does(
        m.this_turn(m.A_CREATURE, m.only("Frog"), m.colored(m.BLUE), m.NO_ABILITIES, v.SetPT(1, 1)),
    ),
    m.frame("Humble", "お粗末", "{1}{W}", "Instant").does(
        m.this_turn(m.A_CREATURE, m.NO_ABILITIES, v.SetPT(0, 1)),
    ),
    m.frame("Magical Hack", None, "{U}", "Instant").does(
        v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.BASIC_LAND_TYPE,)),
    ),
    m.frame("Sleight of Mind", None, "{U}", "Instant").does(
        v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.COLOR,)),
    ),
    m.frame("Artificial Evolution", None, "{U}", "Instant").does(
        v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.CREATURE_TYPE,), excluding=("Wall",)),
    ),
)

"""Instants and sorceries."""

from typing import Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.shorthand import (
    A_CREATURE,
    BLACK,
    BLUE,
    NO_ABILITIES,
    card,
    colored,
    each,
    has,
    keyword,
    only,
    spell,
    target,
    this_turn,
    your,
)

_MODEL: Final = target("Creature", v.non("Legendary"))
_SPELL_OR_PERMANENT: Final = v.Target(
    v.any_of(v.InZone(v.Zone.STACK), v.InZone(v.Zone.BATTLEFIELD)), zone=v.Zone.ANYWHERE
)

CARDS: Final = (
    card("Giant Growth", "巨大化", "{G}", "Instant", spell(this_turn(A_CREATURE, v.ModifyPT(3, 3)))),
    card("Disfigure", "見栄え損ない", "{B}", "Instant", spell(this_turn(A_CREATURE, v.ModifyPT(-2, -2)))),
    card(
        "Overrun",
        "踏み荒らし",
        "{2}{G}{G}{G}",
        "Sorcery",
        spell(this_turn(your("Creature"), has("trample"), v.ModifyPT(3, 3))),
    ),
    card("Jump", "ジャンプ", "{U}", "Instant", spell(this_turn(A_CREATURE, has("flying")))),
    card("Lightning Bolt", "稲妻", "{R}", "Instant", spell(v.DealDamage(3, v.ANY_TARGET))),
    card("Shock", "ショック", "{R}", "Instant", spell(v.DealDamage(2, v.ANY_TARGET))),
    card("Doom Blade", "破滅の刃", "{1}{B}", "Instant", spell(v.Destroy(target("Creature", v.non(BLACK))))),
    card(
        "Disenchant",
        "解呪",
        "{1}{W}",
        "Instant",
        spell(v.Destroy(target(v.any_of("Artifact", "Enchantment")))),
    ),
    card("Unsummon", "送還", "{U}", "Instant", spell(v.Move(A_CREATURE, v.Zone.HAND))),
    card(
        "Mirrorweave",
        "鏡編み",
        "{2}{W/U}{W/U}",
        "Instant",
        spell(this_turn(each("Creature", v.Not(v.Among(_MODEL))), v.BecomeCopy(_MODEL))),
    ),
    card(
        "Cackling Counterpart",
        "大笑いの写し身",
        "{1}{U}{U}",
        "Instant",
        spell(v.CreateToken(target("Creature", v.YOURS))),
        keyword("flashback", "{5}{U}{U}"),
    ),
    card("Soul Summons", "魂の召喚", "{1}{W}", "Sorcery", spell(v.Manifest())),
    card("Reach Through Mists", "霧中の到達", "{U}", "Instant — Arcane", spell(v.Draw())),
    card(
        "Kodama's Might",
        "木霊の力",
        "{G}",
        "Instant — Arcane",
        spell(this_turn(A_CREATURE, v.ModifyPT(2, 2))),
        keyword("splice", "{G}", v.Is("Arcane")),
    ),
    card(
        "Unexpected Fangs",
        "予想外の牙",
        "{1}{B}",
        "Instant",
        spell(v.PutCounters("+1/+1", 1, A_CREATURE), v.PutCounters("lifelink", 1, A_CREATURE)),
    ),
    card(
        "Act of Treason",
        "反逆の行動",
        "{2}{R}",
        "Sorcery",
        spell(this_turn(A_CREATURE, v.Control()), v.Untap(A_CREATURE), this_turn(A_CREATURE, has("haste"))),
    ),
    card(
        "Mark of Mutiny",
        "反逆の印",
        "{2}{R}",
        "Sorcery",
        spell(
            this_turn(A_CREATURE, v.Control()),
            v.PutCounters("+1/+1", 1, A_CREATURE),
            v.Untap(A_CREATURE),
            this_turn(A_CREATURE, has("haste")),
        ),
    ),
    card(
        "Switcheroo",
        "どんでん返し",
        "{4}{U}",
        "Sorcery",
        spell(v.ExchangeControl(v.Target(v.CREATURE, least=2, most=2))),
    ),
    card(
        "Inside Out",
        "裏返し",
        "{1}{U/R}",
        "Instant",
        spell(this_turn(A_CREATURE, v.SwitchPT())),
        spell(v.Draw()),
    ),
    card(
        "Twisted Image",
        "よじれた映像",
        "{U}",
        "Instant",
        spell(this_turn(A_CREATURE, v.SwitchPT())),
        spell(v.Draw()),
    ),
    card(
        "Water Wings",
        None,
        "{1}{U}",
        "Instant",
        spell(this_turn(target("Creature", v.YOURS), has("flying", "hexproof"), v.SetPT(4, 4))),
    ),
    card(
        "Turn to Frog",
        "蛙変化",
        "{1}{U}",
        "Instant",
        spell(this_turn(A_CREATURE, only("Frog"), colored(BLUE), NO_ABILITIES, v.SetPT(1, 1))),
    ),
    card("Humble", "お粗末", "{1}{W}", "Instant", spell(this_turn(A_CREATURE, NO_ABILITIES, v.SetPT(0, 1)))),
    card(
        "Magical Hack",
        None,
        "{U}",
        "Instant",
        spell(v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.BASIC_LAND_TYPE,))),
    ),
    card(
        "Sleight of Mind", None, "{U}", "Instant", spell(v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.COLOR,)))
    ),
    card(
        "Artificial Evolution",
        None,
        "{U}",
        "Instant",
        spell(v.ChangeText(_SPELL_OR_PERMANENT, (v.Aspect.CREATURE_TYPE,), excluding=("Wall",))),
    ),
)

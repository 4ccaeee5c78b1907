"""The predefined tokens (111.10)."""

from typing import Final

from cardjudge.magic import vocabulary as v

_TAP: Final = v.Tap(symbol=True)
_ONE: Final = v.PayMana("{1}")
_TWO: Final = v.PayMana("{2}")
_SACRIFICE: Final = v.Sacrifice()
_ATTACKS: Final = (v.Event(v.On.ATTACKS, v.SELF),)
_PLUS_ONE: Final = v.ModifyPT(1, 1)
_ENCHANTMENTS: Final = v.Count(v.Each(v.all_of("Enchantment", v.YOURS)))


def _artifact(subtype: str, name_ja: str, *abilities: v.Ability) -> v.MagicCard:
    types = ("Artifact", subtype)
    return v.MagicCard(
        (v.Face(f"{subtype} Token", types=types, abilities=abilities, name_ja=f"{name_ja}・トークン"),)
    )


def _role(name: str, name_ja: str, *changes: v.Modification, also: tuple[v.Ability, ...] = ()) -> v.MagicCard:
    abilities = (v.Keyword("enchant", filter=v.CREATURE), v.Static(v.Host(), changes), *also)
    return v.MagicCard(
        (v.Face(name, types=("Enchantment", "Aura", "Role"), abilities=abilities, name_ja=name_ja),)
    )


def _gains(ability: v.Ability) -> v.Grant:
    return v.Grant((ability,))


_FETCH: Final = v.Move(
    v.Pick(v.all_of("Basic", "Land"), v.Zone.LIBRARY, least=0), v.Zone.BATTLEFIELD, tapped=True
)
_SMALL: Final = v.Fits(v.This(), v.With(v.Stat.TOUGHNESS, "<=", 3))

PREDEFINED: Final[dict[str, v.MagicCard]] = {
    "Treasure": _artifact("Treasure", "宝物", v.ManaAbility("WUBRG", (_TAP, _SACRIFICE))),
    "Food": _artifact("Food", "食物", v.Activated((_TWO, _TAP, _SACRIFICE), (v.GainLife(3),))),
    "Gold": _artifact("Gold", "金", v.ManaAbility("WUBRG", (_SACRIFICE,))),
    "Clue": _artifact("Clue", "手掛かり", v.Activated((_TWO, _SACRIFICE), (v.Draw(),))),
    "Blood": _artifact(
        "Blood", "血", v.Activated((_ONE, _TAP, v.Discard(v.Pick(zone=v.Zone.HAND)), _SACRIFICE), (v.Draw(),))
    ),
    "Powerstone": _artifact("Powerstone", "パワーストーン", v.ManaAbility("C", (_TAP,))),
    "Vibranium": _artifact(
        "Vibranium", "ヴィブラニウム", v.Keyword("indestructible"), v.ManaAbility("C", (_TAP,))
    ),
    "Map": _artifact(
        "Map",
        "地図",
        v.Activated(
            (_ONE, _TAP, _SACRIFICE), (v.Act("explore", subject=v.Target(v.all_of("Creature", v.YOURS))),)
        ),
    ),
    "Junk": _artifact(
        "Junk",
        "ジャンク",
        v.Activated((_TAP, _SACRIFICE), (v.Move(v.Top(), v.Zone.EXILE), v.Unchecked(v.Topic.TIMING))),
    ),
    "Lander": _artifact("Lander", "着陸船", v.Activated((_TWO, _TAP, _SACRIFICE), (_FETCH, v.Shuffle()))),
    "Mutagen": _artifact(
        "Mutagen",
        "ミュータジェン",
        v.Activated((_ONE, _TAP, _SACRIFICE), (v.PutCounters("+1/+1", 1, v.Target(v.CREATURE)),)),
    ),
    "Shard": v.MagicCard(
        (
            v.Face(
                "Shard Token",
                types=("Enchantment", "Shard"),
                abilities=(v.Activated((_TWO, _SACRIFICE), (v.Act("scry"), v.Draw())),),
                name_ja="破片・トークン",
            ),
        )
    ),
    "Walker": v.MagicCard((v.Face("Walker", "", ("Creature", "Zombie"), (v.Color.BLACK,), 2, 2),)),
    "Incubator": v.MagicCard(
        (
            *_artifact("Incubator", "培養器", v.Activated((_TWO,), (v.Turn(v.This(), "transform"),))).faces,
            v.Face("Phyrexian Token", "", ("Artifact", "Creature", "Phyrexian"), (), 0, 0),
        ),
        "transform",
    ),
    "Cursed Role": _role("Cursed", "呪われし者", v.SetPT(1, 1)),
    "Monster Role": _role("Monster", "怪物", _gains(v.Keyword("trample")), _PLUS_ONE),
    "Royal Role": _role("Royal", "王族", _gains(v.Keyword("ward", (_ONE,))), _PLUS_ONE),
    "Sorcerer Role": _role("Sorcerer", "魔術師", _gains(v.Triggered(_ATTACKS, (v.Act("scry"),))), _PLUS_ONE),
    "Virtuous Role": _role("Virtuous", "聖者", v.ModifyPT(_ENCHANTMENTS, _ENCHANTMENTS)),
    "Wicked Role": _role(
        "Wicked",
        "ひねくれ者",
        _PLUS_ONE,
        also=(v.Triggered((v.Event(v.On.DIES, v.SELF),), (v.LoseLife(1, v.Opponent()),)),),
    ),
    "Young Hero Role": _role(
        "Young Hero", "若き英雄", _gains(v.Triggered(_ATTACKS, (v.PutCounters("+1/+1"),), _SMALL))
    ),
}


def creature_token(
    size: v.Amount, colors: tuple[v.Color, ...], *types: str, has: str | None = None
) -> v.Face:
    """A token with equal power and toughness, as keywords make them."""
    return v.Face("", "", ("Creature", *types), colors, size, size, (v.Keyword(has),) if has else ())

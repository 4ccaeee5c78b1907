"""Text about what a situation does not check: mana, costs, timing, decks. It is read, and does nothing."""

from itertools import chain

from cardjudge.kernel.grammar import need, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, series
from cardjudge.magic.reader.rules.nouns import Noun

Topic = v.Topic
ANY_COLOR = "WUBRG"


def _types(symbols: str) -> str:
    need(set(symbols) <= set("{}WUBRGC"))
    return symbols


def _in_mana_order(*options: str) -> str:
    return "".join(letter for letter in "WUBRGC" if letter in chain.from_iterable(options))


def _spells(noun: Noun) -> None:
    need(noun.zone == v.Zone.STACK)


def _topic(topic: v.Topic, *patterns: str) -> dict[str, object]:
    return {pattern: lambda *_: topic for pattern in patterns}


rules("symbols", {"<mana>": _types})
series("any-symbols", "symbols", "(or|and/or)")
rules(
    "mana-kind",
    {
        "[<count>] [additional] <any-symbols>": lambda _, options: _in_mana_order(*options),
        "<count> [additional] mana (of any [one] color|in "
        "any combination of colors|of different colors)": lambda _: ANY_COLOR,
        "<count> mana in any combination of <any-symbols>": lambda _, options: _in_mana_order(*options),
        "<count> [additional] mana of (the chosen|that) color": lambda _: v.Chosen(v.Aspect.COLOR),
        "an amount of <any-symbols> equal to <amount>": lambda options, _: _in_mana_order(*options),
    },
)
rules("mana-made", {"<mana-kind> [<for-each>] [<where-x>]": lambda kinds, *_: kinds})
rules("action", {"add/s <mana-made>": lambda _: (v.Unchecked(Topic.MANA),)})
rules("spells", {"each <noun>": _spells, "<noun>": _spells, "<self>": lambda _: None})
rules("cheaper", {"cost/s [up to] <mana> (less|more) to (cast|activate) [<cost-detail>]": lambda *_: None})
rules(
    "cost-detail",
    {"[,] (for each|if|as long as|where x is|during|unless|this turn|except) [<anything>]": same},
)
rules(
    "permission",
    {
        **_topic(
            Topic.COST,
            "<spells> [you cast|your opponents cast] [this turn] <cheaper>",
            "the (first|second|next) <spells> you cast (each|this) turn <cheaper>",
            "this ability <cheaper>",
            "(equip|cycling|activated|ninjutsu) abilities (you activate|of <nouns>) <cheaper>",
            "(equip|morph|dash|flashback|buyback) costs you pay cost <mana> less",
            "this effect (can't reduce|reduces only) <anything>",
            "you may pay <mana> rather than pay (this spell 's mana cost|the mana cost for <anything>)",
            "you may <action> [and <action>] rather than pay <its> mana cost",
            "you may cast <self> without paying its mana cost",
            "x can't be 0",
            "(the|its) (flashback|embalm|encore|scavenge|escape|replicate|unearth|blitz|"
            "emerge|madness|ninjutsu) cost is equal to (its|that card 's|the card 's) mana cost",
            "this cost is reduced by <anything>",
            "<spells> (you cast|your opponents cast) that target <self> <cheaper>",
            "<spells> (you cast|your opponents cast) (during your turn|from <zone>|<qualifier>) <cheaper>",
            "the first <spells> you cast during each of your turns <cheaper>",
            "exhaust abilities of <nouns> <cheaper>",
            "[equip|exhaust] abilities you activate (that target <object>|of <nouns>) <cheaper>",
            "the first activated ability of <a-noun> you activate each turn <cheaper>",
            "<self> 's equip (ability|abilities) <cheaper>",
            "<spells> you cast have (convoke|improvise|delve|affinity for artifacts)",
            "you may pay <mana> rather than pay the (equip|echo) cost <anything>",
            "rather than pay this spell 's mana cost , you may <anything>",
        ),
        **_topic(
            Topic.MANA,
            "spend (this mana only|only) <anything>",
            "this mana can't be spent <anything>",
            "(you|players) may spend [<color>] mana as though "
            "it were mana of any (color|type) [to <anything>]",
            "mana of any type can be spent to <anything>",
            "you may spend other mana only as though it were colorless mana",
            "if you would lose unspent mana , that mana becomes colorless instead",
            "(you|players) don't lose (this|unspent) [<color>] mana as steps [and phases] end",
        ),
        **_topic(
            Topic.TIMING,
            "you may cast <spells> [this turn] as though (it|they) "
            "had flash [if you pay <mana> more to cast it]",
            "you may play <object> [<duration>]",
            "you may pay <mana> to end this effect",
            "each opponent can cast spells only any time they could cast a sorcery",
            "you may look at and play <object> for as long as it remains exiled",
            "you may cast <object> <duration>",
            "<duration> , you may cast <object>",
            "<duration> , you may cast spells from among <object>",
            "you may activate (<its> loyalty abilities|loyalty abilities of <nouns> on any player 's turn) "
            "any time you could cast an instant",
            "you may (play|cast) <object> for as long as (it remains|they remain) exiled",
            "for as long as (it|that card) remains exiled , (you|its owner) may (play|cast) it",
            "you may (cast|play) <self> from your graveyard [(as long as|if) <condition>]",
            "you may cast <self> from your graveyard by paying <mana> rather than paying its mana cost",
            "[once] during each of your turns , you may (cast|play a land or cast|play a "
            "land and cast) (a|an) <spells> from (your graveyard|exile|the top of your library)",
            "you may (play lands and cast|cast) [a] <spells> from your graveyard [this turn]",
            "you may cast <self> as though it had flash if <anything>",
            "(your opponents|players) can't cast spells during (your turn|combat)",
            "you may (play|cast) <object> without paying (its mana cost|their mana costs) <duration>",
            "you may (play lands and cast|cast) <spells> from the top of your library",
            "you may play lands from (your graveyard|the top of your library)",
            "cast <self> only (during|before|after) <time-of-turn>",
        ),
        **_topic(
            Topic.LAND_PLAYS,
            "<player> may play (an|up to <numeral>|<numeral>) "
            "additional land/s (on each of (your|their) turns|this turn)",
        ),
        **_topic(
            Topic.COUNTERING,
            "<spells> [you cast [this turn]] can't be countered [by spells or abilities|this turn]",
        ),
        **_topic(
            Topic.INFORMATION,
            "you may look at the top card of your library any time",
            "(play|players play) with the top card of (your library|their libraries) revealed",
            "(your opponents|players) play with their hands revealed",
        ),
        **_topic(
            Topic.DECK,
            "this ability doesn't affect its color identity",
            "<self> can be your commander",
            "a deck can have (any number of|up to <numeral>) cards named <name>",
            "if <self> is in your opening hand , you may begin the game with it on the battlefield",
        ),
    },
)
rules(
    "time-word",
    {
        "(the|your|an|opponent|'s|turn|declare|attackers|blockers|"
        "step|combat|upkeep|before|after|during|are|declared"
        "|damage|end|of|phase|main|on|and|only|,|any|draw|a|their)": None
    },
)
rules("time-of-turn", {"<time-word> [<time-of-turn>]": lambda *_: None})

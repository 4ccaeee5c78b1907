"""Power and toughness that are set, switched, doubled or taken from other objects."""

from cardjudge.kernel.grammar import fallback, idiom, need, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules
from cardjudge.magic.reader.mentions import Lasting, OneOf
from cardjudge.magic.reader.rules.changes import Changes, size_of
from cardjudge.magic.reader.rules.effects import start
from cardjudge.magic.reader.rules.nouns import Noun

Aspect, Stat, THIS = v.Aspect, v.Stat, v.This()


def _takes_after(ref: v.Ref, noun: Noun, _: object, kept: tuple[str, ...]) -> v.Static:
    need(ref == THIS and set(kept) <= v.CREATURE_TYPES)
    last = v.Newest(v.Only(v.Linked(), noun.filter))
    types = v.SetTypes((v.ValuesOf(Aspect.CREATURE_TYPE, last), *kept))
    return v.Static(THIS, (types, size_of(last)), v.Exists(last))


def _two_amounts(duration: v.Duration | None, power: v.Amount, toughness: v.Amount) -> Changes:
    return (v.ModifyPT(power, toughness), *([Lasting(duration)] if duration else []))


def _doubled(ref: v.Ref, what: str, duration: v.Duration | None) -> v.Script:
    power, toughness = (
        v.StatOf(stat, v.Affected()) if stat in what else 0 for stat in (v.Stat.POWER, v.Stat.TOUGHNESS)
    )
    return start(ref, (((v.ModifyPT(power, toughness, doubles=True),), duration),))  # 701.10b


def _exchange_life(who: v.Ref, ref: v.Ref, stat: str) -> v.Script:
    """701.12g."""
    life = v.StatOf(v.Stat.LIFE, who)
    size = v.SetPT(life, None) if stat == "power" else v.SetPT(None, life)
    exchange = (v.Let(v.StatOf(v.Stat(stat), ref)), v.Apply(ref, (size,)), v.SetLife(v.X(), who))
    return (v.If(v.Fits(ref, v.all_of(v.CREATURE, v.InZone(v.Zone.BATTLEFIELD))), exchange),)


rules(
    "change",
    {
        "get/s +x/+y [<duration>] , where x is <its> power and y is its toughness": idiom(
            lambda duration, ref: _two_amounts(
                duration, v.StatOf(Stat.POWER, ref), v.StatOf(Stat.TOUGHNESS, ref)
            )
        ),
        "get/s +x/+y [<duration>] , where x is <amount> [,] and y is <amount>": _two_amounts,
    },
)
rules(
    "action",
    {
        "switch (<its> power and toughness|<group> 's power and toughness|the power and toughness "
        "of <objects>) [<duration>]": lambda ref, duration: start(ref, (((v.SwitchPT(),), duration),)),
        "double <its> {power|toughness|power and toughness} [<duration>]": _doubled,
        "double the {power|toughness|power and "
        "toughness} of <objects> [<duration>]": lambda what, ref, duration: _doubled(ref, what, duration),
        "exchange <whose> life total with <its> {power|toughness}": _exchange_life,
    },
)
rules(
    "effect",
    {
        "<its> power (is equal to|becomes) the total power of <set> "
        "and its toughness (is equal to|becomes) their total toughness": lambda ref, others: (
            ref,
            (size_of(others),),
        ),
        "<its> [base] power and [base] toughness (are each equal "
        "to|each become equal to|become equal to|each become) <amount>": (
            lambda ref, amount: (ref, (v.SetPT(amount, amount),))
        ),
        "<its> [base] power (is equal to|become/s equal to|becomes|is) <amount>": lambda ref, amount: (
            ref,
            (v.SetPT(amount, None),),
        ),
        "<its> [base] toughness (is equal to|becomes equal to|becomes|is) <amount>": lambda ref, amount: (
            ref,
            (v.SetPT(None, amount),),
        ),
        "<its> power is equal to <amount> and (its|his|her) "
        "toughness is equal to that number plus <numeral>": (
            lambda ref, amount, more: (ref, (v.SetPT(amount, v.Sum((amount, more))),))
        ),
        "<its> power is equal to <amount> and its toughness is equal to <numeral> minus that number": (
            lambda ref, amount, total: (ref, (v.SetPT(amount, v.Sum((total, v.Times(-1, amount)))),))
        ),
        "<its> power is equal to <amount> [,] and (its|his|her) toughness is equal to <amount>": fallback(
            lambda ref, power, toughness: (ref, (v.SetPT(power, toughness),))
        ),
        "<whose-size> (become/s|are) <new-size>": lambda ref, size: (ref, size),
        "<its> power and toughness are each <numeral>": lambda ref, size: (ref, (v.SetPT(size, size),)),
    },
)
rules(
    "ability",
    {"as long as a card exiled with <exiler> is a creature card , <takes-after>": lambda _, static: static},
)
rules(
    "takes-after",
    {
        "<self> has the power , toughness , and creature types "
        "of the last <simple-noun> exiled with <exiler> . it is still (a|an) <type-words> .": _takes_after
    },
)
rules(
    "whose-size",
    {"<its> base power and [base] toughness": same, "the base power and toughness of <objects>": same},
)
rules(
    "new-size",
    {
        "<size>": lambda size: (v.SetPT(*size),),
        "<size> or <size>": lambda *sizes: (OneOf(tuple((v.SetPT(*size),) for size in sizes)),),
        "[equal to] <its> power and toughness": lambda ref: (size_of(ref),),
        "[equal to] the power and toughness of <object>": lambda ref: (size_of(ref),),
    },
)
rules(
    "resizing",
    {
        "<whose-size> to <new-size>": lambda ref, size: (ref, size),
        "<its> base power to <amount>": lambda ref, amount: (ref, (v.SetPT(amount, None),)),
        "<its> base toughness to <amount>": lambda ref, amount: (ref, (v.SetPT(None, amount),)),
    },
)

"""Continuous effects that are not worded as "<object> <does something>".

Each is what it affects, and its changes.
"""

from dataclasses import replace

from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.context import Context
from cardjudge.magic.oracle.grammar import need, refuse, rules, same
from cardjudge.magic.oracle.mentions import OneOf
from cardjudge.magic.oracle.rules.changes import Changes, size_of
from cardjudge.magic.oracle.rules.laws import as_source, law
from cardjudge.magic.oracle.rules.nouns import TOKEN, Noun, Where

Law = v.Law


def _exiled_instead(ref: v.Ref, context: Context) -> tuple[v.Ref, Changes]:
    """A back face is only ever on the battlefield or the stack (712.8a), so "from anywhere" is "dies"."""
    need(context.is_back and not context.is_spell)
    return ref, law(Law.EXILE_INSTEAD_OF_DYING)


def _more_counters(kind: str | None, noun: Noun, more: str, again: str | None) -> tuple[v.Ref, Changes]:
    need(kind == again)
    if more == "twice that many":
        return _each(noun), law(Law.DOUBLE_COUNTERS, detail=kind)
    return _each(noun), law(Law.EXTRA_COUNTERS, amount=1, detail=kind)


def _kept_from_graveyard(noun: Noun, where: Where, when: v.Duration | None) -> tuple[v.Ref, Changes]:
    need(where.zone == v.Zone.GRAVEYARD)
    cards = replace(where.place(noun).also(v.Not(TOKEN)), zone=v.Zone.ANYWHERE).each()
    return cards, law(Law.EXILE_INSTEAD_OF_GRAVEYARD, when)


def _sources(noun: Noun) -> v.Each:
    need(noun.zone is not None)
    return noun.each()


def _each(noun: Noun) -> v.Each:
    need(noun.zone == v.Zone.BATTLEFIELD)
    return noun.each()


def _for_players(keywords: tuple[v.Keyword, ...]) -> tuple[v.Keyword, ...]:
    need(all(each.name in ("hexproof", "shroud", "protection") for each in keywords))
    return keywords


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
rules("damage-kind", {"[{combat|noncombat}] damage": same})
rules(
    "decree",
    {
        "you control <group>": lambda ref: (ref, (v.Control(),)),
        "all <nouns> able to block <object> [<now>] do so": lambda noun, ref, when: (
            ref,
            law(Law.LURE, when, filter=None if noun.filter == v.CREATURE else noun.filter),
        ),
        "<its> activated abilities can't be activated [unless they are mana abilities]": lambda ref: (
            ref,
            law(Law.CANT_ACTIVATE),
        ),
        "activated abilities of <objects> can't be activated [unless they are mana abilities]": lambda ref: (
            ref,
            law(Law.CANT_ACTIVATE),
        ),
        "prevent all <damage-kind> that would be dealt [<now>]": lambda kind, when: (
            v.Each(zone=v.Zone.BATTLEFIELD if kind == "combat" else v.Zone.ANYWHERE),
            law(Law.PREVENT_DAMAGE_BY, when, detail=kind),
        ),
        "prevent all <damage-kind> that would be dealt [<now>] to <recipients> [<now>] [by <such>]": (
            lambda kind, early, ref, late, source: (
                ref,
                law(Law.PREVENT_DAMAGE_TO, early or late, filter=source, detail=kind),
            )
        ),
        "prevent all <damage-kind> that would be dealt [<now>] by <objects>": lambda kind, when, ref: (
            ref,
            law(Law.PREVENT_DAMAGE_BY, when, detail=kind),
        ),
        "prevent all <damage-kind> [that] <objects> would deal": lambda kind, ref: (
            ref,
            law(Law.PREVENT_DAMAGE_BY, detail=kind),
        ),
        "prevent all <damage-kind> that would be dealt to and [dealt] by <objects>": lambda kind, ref: (
            ref,
            (v.Rule(Law.PREVENT_DAMAGE_TO, detail=kind), v.Rule(Law.PREVENT_DAMAGE_BY, detail=kind)),
        ),
        "if <object> would die [<now>] , exile it instead": lambda ref, when: (
            ref,
            law(Law.EXILE_INSTEAD_OF_DYING, when),
        ),
        "if <here> <a-noun> would die [<now>] , exile it instead": lambda _, noun, when: (
            _each(noun),
            law(Law.EXILE_INSTEAD_OF_DYING, when),
        ),
        "if a (creature|permanent) dealt damage this way would die <now> , exile it instead": lambda when: (
            v.Result("damaged"),
            law(Law.EXILE_INSTEAD_OF_DYING, when),
        ),
        "a creature dealt damage this way can't be regenerated": (
            v.Result("damaged"),
            law(Law.CANT_BE_REGENERATED),
        ),
        "if <object> would leave the battlefield , "
        "exile it instead [of putting it anywhere else]": lambda ref: (
            ref,
            law(Law.EXILE_INSTEAD_OF_LEAVING),
        ),
        "you may choose not to untap <self> during your untap step": lambda ref: (
            ref,
            law(Law.MAY_STAY_TAPPED),
        ),
        "<player> can't gain life": lambda who: (who, law(Law.CANT_GAIN_LIFE)),
        "<player> (has|have) no maximum hand size": lambda who: (who, law(Law.NO_MAXIMUM_HAND_SIZE)),
        "you can't lose the game and your opponents can't win the game": (v.You(), law(Law.CANT_LOSE)),
        "<player> (has|have|gain/s) <keywords>": lambda who, keywords: (
            who,
            (v.Grant(_for_players(keywords)),),
        ),
        "<its> [base] power and [base] toughness (are each equal "
        "to|each become equal to|become equal to|each become) <amount>": (
            lambda ref, amount: (ref, (v.SetPT(amount, amount),))
        ),
        "<its> base power and [base] toughness (become|are) <size>": lambda ref, size: (
            ref,
            (v.SetPT(*size),),
        ),
        "<its> [base] power (is equal to|becomes equal to|becomes|is) <amount>": lambda ref, amount: (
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
        "<its> power is equal to <amount> [,] and (its|his|her) toughness is equal to <amount>": (
            lambda ref, power, toughness: (ref, (v.SetPT(power, toughness),))
        ),
        "<player> and <objects> (has|have|gain/s) <keywords>": lambda who, things, keywords: (
            v.Both((who, things)),
            (v.Grant(_for_players(keywords)),),
        ),
        "the <legend-rule> doesn't apply to <objects>": lambda _, ref: (ref, law(Law.NO_LEGEND_RULE)),
        "the <legend-rule> doesn't apply": lambda _: (v.Each(), law(Law.NO_LEGEND_RULE)),
        "if <self> would be put into a graveyard from anywhere , exile it instead <context>": _exiled_instead,
        "if one or more tokens would be created under your control "
        ", twice that many of those tokens are created instead": (
            v.You(),
            law(Law.DOUBLE_TOKENS),
        ),
        "if an effect would create one or more tokens under your "
        "control , it creates twice that many of those tokens instead": (
            v.You(),
            law(Law.DOUBLE_TOKENS),
        ),
        "if one or more [<counter-kind>] counters would be put on <a-noun> , {that many plus one|twice "
        "that many} [<counter-kind>] counters are put "
        "on (it|that creature|that permanent) instead": _more_counters,
        "if an effect would put one or more counters on <a-noun> , it "
        "puts twice that many of those counters on that permanent instead": lambda noun: (
            _each(noun),
            law(Law.DOUBLE_EFFECT_COUNTERS),
        ),
        "if one or more counters would be put on <a-noun> , {that many plus one|twice that many} "
        "of each of those kinds of counters are put on (it|that permanent) instead": lambda noun, more: (
            _more_counters(None, noun, more, None)
        ),
        "if you would get one or more counters , you get that many "
        "plus one of each of those kinds of counters instead": (v.You(), law(Law.EXTRA_COUNTERS, amount=1)),
        "if <a-noun> would deal <damage-kind> to "
        "<recipient> , prevent <numeral> of that damage": lambda noun, kind, to, amount: (
            to,
            law(
                Law.PREVENT_DAMAGE_TO,
                filter=as_source(noun) if noun.tests else None,
                amount=amount,
                detail=kind,
            ),
        ),
        "<whose-size> (become/s|are) <new-size>": lambda ref, size: (ref, size),
        "<its> base power become equal to <amount>": lambda ref, amount: (ref, (v.SetPT(amount, None),)),
        "all instances of color words in the text of spells "
        "and permanents are changed to the chosen color word": (
            v.Both((v.Each(), v.Each(zone=v.Zone.STACK))),
            tuple(v.ChangeWord(color, v.Chosen(v.Aspect.COLOR)) for color in v.Color),
        ),
        "<its> power and toughness are each <numeral>": lambda ref, size: (ref, (v.SetPT(size, size),)),
        "<player> can't get <counter-kind> counters": lambda who, kind: (
            who,
            law(Law.CANT_GET_COUNTERS, detail=kind),
        ),
        "creatures with <walked> can be blocked as though they didn't have <walked>": lambda land, again: (
            v.Each(v.CREATURE),
            law(Law.LANDWALK_IGNORED, detail=land if land == again else refuse()),
        ),
        "you may have <objects> assign (its|his|her|their) "
        "combat damage as though (it|he|she|they) were not blocked": lambda ref: (
            ref,
            law(Law.MAY_ASSIGN_UNBLOCKED),
        ),
        "if you would gain life , you gain that much life plus <numeral> instead": lambda more: (
            v.You(),
            law(Law.EXTRA_LIFE, amount=more),
        ),
        "if you would gain life , you gain twice that much life instead": (v.You(), law(Law.DOUBLE_LIFE)),
        "<nouns> entering [the battlefield] don't "
        "cause abilities [of <nouns>] to trigger": lambda noun, whose: (
            _each(noun),
            law(Law.ENTERS_UNNOTICED, filter=whose and _each(whose).filter),
        ),
        "if <a-noun> entering [the battlefield] [{under your control}] causes a triggered ability "
        "of <a-noun> to trigger , that ability triggers an additional time": lambda noun, yours, whose: (
            _each(whose),
            law(Law.TRIGGERS_AGAIN, filter=_each(noun.also(v.YOURS) if yours else noun).filter),
        ),
        "if <a-noun> would enter and it was not cast , exile it instead": lambda noun: (
            _each(noun.also(v.Not(v.Has(v.Status.CAST)))),
            law(Law.EXILE_INSTEAD_OF_ENTERING),
        ),
        "skip your draw step": (v.You(), law(Law.SKIPS_DRAW_STEP)),
        "if a card or token would be put into a graveyard from anywhere , exile it instead": (
            v.Each(zone=v.Zone.ANYWHERE),
            law(Law.EXILE_INSTEAD_OF_GRAVEYARD),
        ),
        "if <a-noun> would be put into <zone> from "
        "anywhere [<now>] , exile (it|that card) instead": _kept_from_graveyard,
        "if <a-noun> would deal <damage-kind> to a permanent or player , "
        "it deals double that damage to that permanent or player instead": lambda noun, kind: (
            _sources(noun),
            law(Law.DOUBLE_DAMAGE_BY, detail=kind),
        ),
        "<player> , <nouns> , and <nouns> have <keywords>": lambda who, first, second, keywords: (
            v.Both((who, _each(first), _each(second))),
            (v.Grant(_for_players(keywords)),),
        ),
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

"""Replacement and prevention effects (614, 615). Each is what it affects, and its changes."""

from dataclasses import replace

from cardjudge.kernel.grammar import need, refuse, same
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.context import Context
from cardjudge.magic.reader.grammar import rules
from cardjudge.magic.reader.rules.changes import Changes
from cardjudge.magic.reader.rules.nouns import TOKEN, Noun, Where, permanents
from cardjudge.magic.reader.rules.rule_changes import as_source, law

Law = v.Law


def _exiled_instead(ref: v.Ref, context: Context) -> tuple[v.Ref, Changes]:
    """A back face is only ever on the battlefield or the stack (712.8a), so "from anywhere" is "dies"."""
    need(context.is_back and not context.is_spell)
    return ref, law(Law.EXILE_INSTEAD_OF_DYING)


def _more_counters(kind: str | None, noun: Noun, more: str, again: str | None) -> tuple[v.Ref, Changes]:
    need(kind == again)
    if more == "twice that many":
        return permanents(noun), law(Law.DOUBLE_COUNTERS, detail=kind)
    return permanents(noun), law(Law.EXTRA_COUNTERS, amount=1, detail=kind)


def _kept_from_graveyard(noun: Noun, where: Where, when: v.Duration | None) -> tuple[v.Ref, Changes]:
    need(where.zone == v.Zone.GRAVEYARD)
    cards = replace(where.place(noun).also(v.Not(TOKEN)), zone=v.Zone.ANYWHERE).each()
    return cards, law(Law.EXILE_INSTEAD_OF_GRAVEYARD, when)


rules("damage-kind", {"[{combat|noncombat}] damage": same})
rules(
    "effect",
    {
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
            permanents(noun),
            law(Law.EXILE_INSTEAD_OF_DYING, when),
        ),
        "if a (creature|permanent) dealt damage this way would die <now> , exile it instead": lambda when: (
            v.Result("damaged"),
            law(Law.EXILE_INSTEAD_OF_DYING, when),
        ),
        "if <object> would leave the battlefield , "
        "exile it instead [of putting it anywhere else]": lambda ref: (
            ref,
            law(Law.EXILE_INSTEAD_OF_LEAVING),
        ),
        "if <self> would be put into a graveyard from anywhere , exile it instead <context>": _exiled_instead,
        "if (one or more tokens would be created under your control , twice that many of those "
        "tokens are created|an effect would create one or more tokens under your control , it "
        "creates twice that many of those tokens) instead": (v.You(), law(Law.DOUBLE_TOKENS)),
        "if one or more [<counter-kind>] counters would be put on <a-noun> , {that many plus one|twice "
        "that many} [<counter-kind>] counters are put "
        "on (it|that creature|that permanent) instead": _more_counters,
        "if an effect would put one or more counters on <a-noun> , it "
        "puts twice that many of those counters on that permanent instead": lambda noun: (
            permanents(noun),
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
        "if you would gain life , you gain that much life plus <numeral> instead": lambda more: (
            v.You(),
            law(Law.EXTRA_LIFE, amount=more),
        ),
        "if you would gain life , you gain twice that much life instead": (v.You(), law(Law.DOUBLE_LIFE)),
        "if <a-noun> would enter and it was not cast , exile it instead": lambda noun: (
            permanents(noun.also(v.Not(v.Has(v.Status.CAST)))),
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
            noun.each(),
            law(Law.DOUBLE_DAMAGE_BY, detail=kind),
        ),
        "if one or more <counter-kind> counters would be put on <self> , that many plus one <counter-kind> "
        "counters are put on (it|him|her) instead": lambda kind, ref, again: (
            ref,
            law(Law.EXTRA_COUNTERS, amount=1, detail=kind if kind == again else refuse()),
        ),
    },
)

"""Changes to the rules (613.11): what an object can't do, must do, or may do."""

from dataclasses import replace

from cardjudge.magic import vocabulary as v
from cardjudge.magic.oracle.context import Context
from cardjudge.magic.oracle.grammar import need, refuse, rules, same
from cardjudge.magic.oracle.mentions import Lasting, OneOf
from cardjudge.magic.oracle.rules.changes import Changes, size_of
from cardjudge.magic.oracle.rules.nouns import TOKEN, Noun, Where

Law, Until = v.Law, v.Until


def law(which: v.Law, duration: v.Duration | None = None, **parameters: object) -> Changes:
    return (v.Rule(which, **parameters), *([Lasting(duration)] if duration else []))  # type: ignore[arg-type]


def _several(*laws: v.Law) -> Changes:
    return tuple(map(v.Rule, laws))


def _source(noun: Noun) -> v.Predicate:
    if noun.zone == v.Zone.STACK:
        return v.all_of(noun.filter, v.InZone(v.Zone.STACK))
    need(noun.zone is not None)
    return noun.filter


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


rules("now", {"this turn": Until.END_OF_TURN, "this combat": Until.END_OF_COMBAT})
rules("such", {"<nouns>": _source, "<object>": v.Among})
rules(
    "law",
    {
        "can't attack": law(Law.CANT_ATTACK),
        "can't block": law(Law.CANT_BLOCK),
        "can't attack or block": _several(Law.CANT_ATTACK, Law.CANT_BLOCK),
        "can't attack alone": law(Law.CANT_ATTACK_ALONE),
        "can't block alone": law(Law.CANT_BLOCK_ALONE),
        "can't attack or block alone": _several(Law.CANT_ATTACK_ALONE, Law.CANT_BLOCK_ALONE),
        "can't attack , block , or crew vehicles": _several(Law.CANT_ATTACK, Law.CANT_BLOCK, Law.CANT_CREW),
        "can't attack , block , or transform": _several(Law.CANT_ATTACK, Law.CANT_BLOCK, Law.CANT_TRANSFORM),
        "can't block (or be blocked|and can't be blocked)": _several(Law.CANT_BLOCK, Law.CANT_BE_BLOCKED),
        "can't block or be blocked by <such>": lambda test: (
            v.Rule(Law.CANT_BLOCK, test),
            v.Rule(Law.CANT_BE_BLOCKED, test),
        ),
        "can't block <such>": lambda test: law(Law.CANT_BLOCK, filter=test),
        "can block only <such>": lambda test: law(Law.CANT_BLOCK, filter=v.Not(test)),
        "can't be blocked": law(Law.CANT_BE_BLOCKED),
        "can't be blocked [<now>] by <such>": lambda when, test: law(Law.CANT_BE_BLOCKED, when, filter=test),
        "can't be blocked [<now>] except by <such>": lambda when, test: law(
            Law.CANT_BE_BLOCKED, when, filter=v.Not(test)
        ),
        "can't be blocked by more than one creature [each combat]": law(Law.MAX_BLOCKERS, amount=1),
        "can't be blocked [<now>] except by <numeral> or more creatures": lambda when, least: law(
            Law.MIN_BLOCKERS, when, amount=least
        ),
        "can block an additional creature [each combat]": law(Law.EXTRA_BLOCKS, amount=1),
        "can block (an additional <numeral>|up to <numeral> additional) creatures each combat": lambda more: (
            law(Law.EXTRA_BLOCKS, amount=more)
        ),
        "can block any number of creatures": law(Law.EXTRA_BLOCKS),
        "attack/s each (combat|turn) if able": law(Law.MUST_ATTACK),
        "attack/s <now> if able": lambda when: law(Law.MUST_ATTACK, when),
        "block/s each (combat|turn) if able": law(Law.MUST_BLOCK),
        "attack/s or block/s each combat if able": _several(Law.MUST_ATTACK, Law.MUST_BLOCK),
        "block/s <now> if able": lambda when: law(Law.MUST_BLOCK, when),
        "block/s <object> <now> if able": lambda ref, when: law(Law.MUST_BLOCK, when, filter=v.Among(ref)),
        "must be blocked [each combat] [<now>] if able": lambda when: law(Law.MUST_BE_BLOCKED, when),
        "can attack [<now>] as though (it|they) didn't have defender": lambda when: law(
            Law.IGNORES_DEFENDER, when
        ),
        "assign/s combat damage equal to (its|their) toughness rather than (its|their) power": law(
            Law.DAMAGE_BY_TOUGHNESS
        ),
        "assign/s no combat damage": law(Law.ASSIGNS_NO_DAMAGE),
        "(doesn't|don't) untap during (its controller|their "
        "controllers|their controller) 's untap step/s": law(Law.DOESNT_UNTAP),
        "(doesn't|don't) untap during your untap step": law(Law.DOESNT_UNTAP),
        "(doesn't|don't) untap during (its controller 's|their "
        "controllers 's|their controller 's|your|that player 's) "
        "next untap step/s": law(Law.DOESNT_UNTAP, Until.AFTER_ITS_NEXT_UNTAP),
        "can't be regenerated": law(Law.CANT_BE_REGENERATED),
        "can't be sacrificed": law(Law.CANT_BE_SACRIFICED),
        "can't transform": law(Law.CANT_TRANSFORM),
        "can't have [<counter-kind>] counters put on (it|them)": lambda kind: law(
            Law.CANT_GET_COUNTERS, detail=kind
        ),
        "can't be the target/s of spells or abilities your opponents control": law(
            Law.CANT_BE_TARGETED, filter=v.THEIRS
        ),
        "can't be the target/s of <such>": lambda test: law(Law.CANT_BE_TARGETED, filter=_spells_only(test)),
        "can't be the target/s of <adjective> "
        "spells or abilities from <adjective> sources": lambda test, again: law(
            Law.CANT_BE_TARGETED, filter=_twice(test, again)
        ),
        "[,] [and] (its|their) activated abilities can't be activated [unless they are mana abilities]": law(
            Law.CANT_ACTIVATE
        ),
        "(is|are) goaded": law(Law.MUST_ATTACK, detail="goaded"),
        "attack/s or block/s <now> if able": lambda when: (*law(Law.MUST_ATTACK), *law(Law.MUST_BLOCK, when)),
        "can block up to <numeral> additional creatures": lambda more: law(Law.EXTRA_BLOCKS, amount=more),
        "can't be the target/s of abilities your opponents control": law(
            Law.CANT_BE_TARGETED, filter=v.all_of(v.THEIRS, v.Not(v.InZone(v.Zone.STACK)))
        ),
        "can't attack you or [a] planeswalker/s you control": law(Law.CANT_ATTACK_YOU),
        "can block creatures with shadow as though (they didn't have shadow)": law(Law.BLOCKS_SHADOW),
        "[{saddles mounts and}] crews vehicles as "
        "though its power were <numeral> greater": lambda saddles, more: law(
            Law.CREWS_AS_GREATER, amount=more, detail=saddles and "saddle"
        ),
        "can be attached only to <a-noun>": lambda noun: law(Law.ATTACHED_ONLY_TO, filter=noun.filter),
    },
)


def _spells_only(test: v.Predicate) -> v.Predicate:
    on_the_stack = v.InZone(v.Zone.STACK)
    need(test == on_the_stack or (isinstance(test, v.AllOf) and on_the_stack in test.tests))
    return test


def _twice(test: v.Predicate, again: v.Predicate) -> v.Predicate:
    need(test == again)
    return test


# Effects that are not worded as "<object> <does something>". Each is (what it affects, its changes).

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
                filter=_source(noun) if noun.tests else None,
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


def _each(noun: Noun) -> v.Each:
    need(noun.zone == v.Zone.BATTLEFIELD)
    return noun.each()


def _for_players(keywords: tuple[v.Keyword, ...]) -> tuple[v.Keyword, ...]:
    need(all(each.name in ("hexproof", "shroud", "protection") for each in keywords))
    return keywords


rules(
    "resizing",
    {
        "<whose-size> to <new-size>": lambda ref, size: (ref, size),
        "<its> base power to <amount>": lambda ref, amount: (ref, (v.SetPT(amount, None),)),
        "<its> base toughness to <amount>": lambda ref, amount: (ref, (v.SetPT(None, amount),)),
    },
)

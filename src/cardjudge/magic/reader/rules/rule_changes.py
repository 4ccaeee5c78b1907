"""Changes to the rules (613.11): what an object or a player can't do, must do, or may do."""

from cardjudge.kernel.grammar import need, refuse
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules
from cardjudge.magic.reader.mentions import Lasting, StaysTappedForYou
from cardjudge.magic.reader.rules.changes import Changes
from cardjudge.magic.reader.rules.nouns import Noun, permanents

Law, Until = v.Law, v.Until


def law(which: v.Law, duration: v.Duration | None = None, **parameters: object) -> Changes:
    return (v.Rule(which, **parameters), *([Lasting(duration)] if duration else []))  # type: ignore[arg-type]


def _several(*laws: v.Law) -> Changes:
    return tuple(map(v.Rule, laws))


def as_source(noun: Noun) -> v.Predicate:
    if noun.zone == v.Zone.STACK:
        return v.all_of(noun.filter, v.InZone(v.Zone.STACK))
    need(noun.zone is not None)
    return noun.filter


def _spells_only(test: v.Predicate) -> v.Predicate:
    on_the_stack = v.InZone(v.Zone.STACK)
    need(test == on_the_stack or (isinstance(test, v.AllOf) and on_the_stack in test.tests))
    return test


def _for_players(keywords: tuple[v.Keyword, ...]) -> tuple[v.Keyword, ...]:
    need(all(each.name in ("hexproof", "shroud", "protection") for each in keywords))
    return keywords


rules("now", {"this turn": Until.END_OF_TURN, "this combat": Until.END_OF_COMBAT})
rules("such", {"<nouns>": as_source, "<object>": v.Among})
rules(
    "rule-change",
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
        "can block (an additional <numeral> creatures each combat|up to <numeral> additional "
        "creatures [each combat])": lambda more: law(Law.EXTRA_BLOCKS, amount=more),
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
        "(doesn't|don't) untap during ((its controller|their controller/s) 's untap step/s|your "
        "untap step)": law(Law.DOESNT_UNTAP),
        "(doesn't|don't) untap during (its controller 's|their "
        "controllers 's|their controller 's|that player 's) "
        "next untap step/s": law(Law.DOESNT_UNTAP, Until.AFTER_ITS_NEXT_UNTAP),
        "(doesn't|don't) untap during your next untap step": (
            StaysTappedForYou(),
            Lasting(Until.AFTER_ITS_NEXT_UNTAP),
        ),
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
            Law.CANT_BE_TARGETED, filter=test if test == again else refuse()
        ),
        "[,] [and] (its|their) activated abilities can't be activated [unless they are mana abilities]": law(
            Law.CANT_ACTIVATE
        ),
        "(is|are) goaded": law(Law.MUST_ATTACK, detail="goaded"),
        "attack/s or block/s <now> if able": lambda when: (*law(Law.MUST_ATTACK), *law(Law.MUST_BLOCK, when)),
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
rules(
    "effect",
    {
        "counters can't be put on <nouns>": lambda noun: (noun.each(), law(v.Law.CANT_GET_COUNTERS)),
        "all <nouns> able to block <object> [<now>] do so": lambda noun, ref, when: (
            ref,
            law(Law.LURE, when, filter=None if noun.filter == v.CREATURE else noun.filter),
        ),
        "(<its> activated abilities|activated abilities of <objects>) can't be activated [unless "
        "they are mana abilities]": lambda ref: (ref, law(Law.CANT_ACTIVATE)),
        "a creature dealt damage this way can't be regenerated": (
            v.Result("damaged"),
            law(Law.CANT_BE_REGENERATED),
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
        "<player> and <objects> (has|have|gain/s) <keywords>": lambda who, things, keywords: (
            v.Both((who, things)),
            (v.Grant(_for_players(keywords)),),
        ),
        "the <legend-rule> doesn't apply [to <objects>]": lambda _, ref: (
            ref or v.Each(),
            law(Law.NO_LEGEND_RULE),
        ),
        "<player> can't get [<counter-kind>] counters": lambda who, kind: (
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
        "<nouns> entering [the battlefield] don't "
        "cause abilities [of <nouns>] to trigger": lambda noun, whose: (
            permanents(noun),
            law(Law.ENTERS_UNNOTICED, filter=whose and permanents(whose).filter),
        ),
        "if <a-noun> entering [the battlefield] [{under your control}] causes a triggered ability "
        "of <a-noun> to trigger , that ability triggers an additional time": lambda noun, yours, whose: (
            permanents(whose),
            law(Law.TRIGGERS_AGAIN, filter=permanents(noun.also(v.YOURS) if yours else noun).filter),
        ),
        "<player> , <nouns> , and <nouns> have <keywords>": lambda who, first, second, keywords: (
            v.Both((who, permanents(first), permanents(second))),
            (v.Grant(_for_players(keywords)),),
        ),
    },
)

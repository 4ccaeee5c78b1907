"""Sentences of instructions: who does what, in which order, and on what condition."""

from dataclasses import replace

from cardjudge.kernel.grammar import Noted, fallback, idiom, longest, need, same
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.grammar import rules, run_together
from cardjudge.magic.reader.mentions import Fact, Mention, Pronoun
from cardjudge.magic.reader.rules.changes import combined
from cardjudge.magic.reader.rules.effects import lasting, start, timed, with_choices
from cardjudge.magic.reader.rules.nouns import Noun
from cardjudge.magic.reader.rules.object_actions import done_by
from cardjudge.magic.reader.rules.player_actions import scaled
from cardjudge.magic.reader.rules.triggers import Trigger

On, Until = v.On, v.Until


def _and(first: v.Script, rest: v.Script | None) -> v.Script:
    """In "A gets +1/+1 and B gets -1/-1 until end of turn", the duration is for both."""
    if not rest or not first:
        return run_together(first, rest)
    match first[-1], rest:
        case v.Apply() as gains, (v.Apply(Pronoun("it"), (v.LoseAllAbilities(),) as loses, Until.FOREVER),):
            # "... and it loses all other abilities" is part of the same effect, and spares what that grants.
            return (*first[:-1], replace(gains, modifications=combined((*gains.modifications, *loses))))
    earlier, later = first[-1], next((each for each in rest if isinstance(each, v.Apply)), None)
    if (
        isinstance(earlier, v.Apply)
        and earlier.duration == Until.FOREVER
        and later
        and later.duration != Until.FOREVER
    ):
        need(later is rest[0] and later.duration != Until.AFTER_ITS_NEXT_UNTAP)
        first = (*first[:-1], replace(earlier, duration=later.duration))
    return (*first, *rest)


def _actor(who: v.Ref) -> Noted:
    return Noted(who, Fact("actor", who))


def may(who: v.Ref, script: v.Script) -> v.Script:
    need(script and who != v.EachPlayer())
    match script:
        case (v.Later() as delayed,):  # "you may ... at the next end step" is decided then
            return (replace(delayed, do=may(who, delayed.do)),)
        case (v.May(otherwise=unpaid) as payment,) if unpaid:  # 118.12a: "unless they pay" is decided first
            return (replace(payment, otherwise=may(who, unpaid)),)
    return (v.May(script, player=who),)


def later(events: tuple[v.Event, ...], script: v.Script, **how: bool) -> v.Script:
    """A delayed trigger's own targets would be chosen only when it triggers, which `Later` cannot say."""
    need(script and not any(isinstance(each, v.Target) for each in walk(script)))
    return (v.Later(events, script, **how),)


def _this_turn(trigger: Trigger, script: v.Script, repeats: bool) -> v.Script:
    need(trigger.events and not trigger.batch and trigger.condition is None)
    return later(trigger.events, script, this_turn=True, repeats=repeats)


def _delayed(script: v.Script, event: v.Event) -> v.Script:
    need(len(script) == 1 or not isinstance(script[0], v.Apply | v.Tap | v.Untap))
    match script:
        case (v.Move(to=v.Zone.EXILE) as away, v.Move(to=v.Zone.BATTLEFIELD) as back):
            return (away, *later((event,), (back,)))  # "exile it and return it at ...": it leaves now
    return later((event,), script)


def where_x(script: v.Script, amount: v.Amount | None) -> v.Script:
    if amount is None:
        return script
    first = next((at for at, each in enumerate(script) if v.X() in walk(each)), 0)
    return (*script[:first], v.Let(amount), *script[first:])


def _each_in_turn(noun: Noun) -> Noted:
    return Noted(noun.each(), Mention(v.Affected(), noun=noun.words))


def _for_each(ref: v.Ref, script: v.Script) -> v.Script:
    need(not any(isinstance(each, v.Target) for each in walk(script)))
    return (v.ForEach(ref, script),)


def _unless(script: v.Script, who: v.Ref, cost: v.Script) -> v.Script:
    need(who != v.EachPlayer() and cost)
    return (v.May(cost, otherwise=script, player=who),)


def _either(who: v.Ref, first: v.Script, second: v.Script) -> v.Script:
    need(first and second and not any(isinstance(each, v.Target) for each in walk(second)))
    return (v.Either((first, second), who),)


def _joined_by_and(name: str, item: str) -> None:
    """Each item takes all that it can, so whatever follows "you may" is a part of what you may do."""
    rules(f"{name}-together", {f"<{item}> [(and|, and|,) <{name}-together>]": longest(_and)})


def _chain(name: str, item: str) -> None:
    """Define `name` as items joined by "and" and "then". An "if" binds no further back than a "then"."""
    _joined_by_and(name, item)
    rules(
        f"{name}-step",
        {
            f"<{name}-together>": idiom(same),
            f"<{name}-together> if <condition>": lambda script, condition: (v.If(condition, script),),
            f"<{name}-together> unless <actor> <price>": _unless,
            f"<{name}-together> unless <condition>": lambda script, condition: (
                v.If(v.Not(condition), script),
            ),
            f"<{name}-together> <moment>": _delayed,
        },
    )
    rules(name, {f"<{name}-step> [(, then|then|, and then|and then) <{name}>]": longest(run_together)})


def _times_over(count: v.Amount, words: tuple[str, ...], script: v.Script) -> v.Script:
    """ "For each card discarded this way, creatures get +1/+0": the same thing, that many times."""
    need(script and "controller" not in words[:4] and "owner" not in words[:4])  # who that is would vary
    need(
        not any(
            isinstance(each, v.Pick | v.Target) or (isinstance(each, Pronoun) and each.kind == "it")
            for each in walk(script)
        )
    )
    return (v.Repeat(count, script),)


rules("actor", {"<player>": _actor})
rules("you", {"": _actor(v.You())})
rules("opponent-in-turn", {"": Noted(None, Mention(v.Opponent(), "player"))})
rules(
    "counted-action",
    {
        "[also] <action>": with_choices,
        "<action> <for-each>": scaled,
        "have <objects> <object-actions>": done_by,
        "have <actor> <action>": lambda _, script: script,
        "(have <effect>|change <resizing>) [<duration>]": lambda effect, duration: start(
            effect[0], (timed(effect[1], duration),)
        ),
    },
)
rules(
    "bare-action",
    {
        "<bare> <counted-action>": lambda _, script: script,
        "<who> <bare> <action> or <action>": lambda who, _, *options: _either(who, *options),
    },
)
rules(
    "inflected-action",
    {"<inflected> <counted-action>": lambda _, script: script, "also <inflected-action>": same},
)
rules("price", {"<counted-action>": same, "<who> <action> or <action>": _either})
rules(
    "moment",
    {
        "at the beginning of the next end step": v.Event(On.END_STEP),
        "at the beginning of your next end step": v.Event(On.END_STEP, player=v.You()),
        "at the beginning of the next (turn 's upkeep|upkeep)": v.Event(On.UPKEEP),
        "at the beginning of your next upkeep": v.Event(On.UPKEEP, player=v.You()),
        "at [the] end of combat": v.Event(On.END_OF_COMBAT),
        "at the end of combat on your turn": v.Event(On.END_OF_COMBAT, player=v.You()),
        "at the beginning of the next cleanup step": v.Event(On.CLEANUP),
    },
)
_chain("bare-actions", "bare-action")
_joined_by_and("inflected-actions", "inflected-action")
rules(
    "clause",
    {
        "it becomes {day|night}": lambda time: (v.Mark(time, v.You()),),
        "if you search your library this way , shuffle [it]": (v.Shuffle(),),
        "<both-players> each <bare-actions-together>": lambda _, script: script,
        "<permission>": lambda topic: (v.Unchecked(topic),),
        "<actor> may <bare-actions>": may,
        "<objects> [each] <object-actions>": done_by,
        "<actor> [each] <inflected-actions-together>": lambda _, script: script,
        "<actor> [each] <bare-actions-together>": lambda who, script: _by_you_or_them(who, script),
        "<you> <bare-action>": lambda _, script: script,
        "<effect> [<duration>]": lambda effect, duration: start(effect[0], (timed(effect[1], duration),)),
        "<whose> life total becomes <amount>": lambda who, amount: (v.SetLife(amount, who),),
        "the owner of <object> shuffles it into their library": lambda what: (
            v.Move(what, v.Zone.LIBRARY),
            v.Shuffle(v.OwnerOf(v.Result("moved"))),
        ),
    },
)


def _by_you_or_them(who: v.Ref, script: v.Script) -> v.Script:
    need(who == v.You() or isinstance(who, Pronoun | v.Target))
    return script


rules("continued", {"<clause>": same, "<inflected-action>": same})
_chain("clauses", "continued")
rules("where-x", {", where x is [equal to] <amount>": same})
rules("each-in-turn", {"<one-noun>": _each_in_turn})
rules(
    "instructions",
    {
        # The X of "add X mana, where X is" stays with the mana.
        "<clauses> [<where-x>]": longest(where_x),
        "<clauses> <where-x> , (then|and) <clauses>": lambda script, amount, rest: (
            *where_x(script, amount),
            *rest,
        ),
        "<duration> , <instructions>": lambda duration, script: lasting(script, duration),
        "if <condition> , <instructions>": lambda condition, script: (v.If(condition, script),),
        "<clauses> , then if <condition> , <instructions>": lambda first, condition, script: (
            *first,
            v.If(condition, script),
        ),
        "unless <actor> <price> , <instructions>": lambda who, cost, script: _unless(script, who, cost),
        "<moment> , <instructions>": lambda event, script: later((event,), script),
        "for each (opponent|other player) <opponent-in-turn> , <instructions>": lambda _, script: script,
        "for each <each-in-turn> , <instructions>": _for_each,
        "{when|whenever} <trigger> this turn , <instructions>": lambda word, trigger, script: _this_turn(
            trigger, script, word == "whenever"
        ),
        "until end of turn , whenever <trigger> , <instructions>": lambda trigger, script: _this_turn(
            trigger, script, True
        ),
        "(after this [main|combat] phase , there is an additional combat phase|there is an "
        "additional combat phase after this phase) [followed by an additional main phase]": (
            v.ExtraCombat(),
        ),
        "for each of <those-in-turn> , <instructions>": _for_each,
        "for each <tally> , <ahead> <instructions>": fallback(_times_over),
        "<clauses> unless any player <price>": lambda script, cost: _unless(
            _unless(script, v.Opponent(), cost), v.You(), cost
        ),
        "when <object> {leaves the battlefield|dies} , <instructions>": lambda ref, verb, script: later(
            (v.Event(On.DIES if verb == "dies" else On.LEAVES, v.Among(ref)),), script
        ),
        "when you lose control of <object> , <instructions>": lambda ref, script: later(
            tuple(v.Event(on, v.Among(ref), v.You()) for on in (On.CHANGES_HANDS, On.LEAVES)), script
        ),
        "when <self> leaves the battlefield or becomes untapped , <instructions>": lambda ref, script: later(
            (v.Event(v.On.LEAVES, v.Among(ref)), v.Event(v.On.UNTAPPED, v.Among(ref))), script
        ),
    },
)

rules("both-players", {"you and <player>": lambda other: _actor(v.Both((v.You(), other)))})

rules(
    "those-in-turn", {"<object>": lambda ref: Noted(ref, Mention(v.Affected(), noun=frozenset({"Creature"})))}
)

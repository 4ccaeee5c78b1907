"""Conditions as statements. The Japanese ends in a plain form, before which なら or 間 can stand."""

from typing import Final

from cardjudge.hololive.text import events, filters, groups, numbers, terms
from cardjudge.hololive.text.grammar import Noun, a, bounded, leading_on, negative, verb
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import groups as g
from cardjudge.hololive.vocabulary import numbers as n
from cardjudge.hololive.vocabulary.base import Amount, Condition, Filters, What, Who
from cardjudge.hololive.vocabulary.filters import BloomedFrom, Except
from cardjudge.kernel.text import Text

_OPPOSITE: Final = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
_RELATIONS: Final = {
    "<": Text("less than", "より少ない"),
    "<=": Text("at most", "以下である"),
    "==": Text("equal to", "と同じである"),
    ">=": Text("at least", "以上である"),
    ">": Text("greater than", "より多い"),
}


def statement(condition: Condition, voice: Voice) -> Text:
    match condition:
        case n.Compare(left, op, right):
            return _compare(left, op, right, voice)
        case n.Every(group, where):
            return _every(group, where, voice)
        case n.Alike(group, trait):
            cards, name = groups.members(group, voice, "and"), terms.TRAITS[trait]
            return Text(f"{cards.en} all have the same {name.en}", f"{cards.ja}の{name.ja}がすべて同じである")
        case n.OddTotal(odd):
            parity = Text("odd", "奇数") if odd else Text("even", "偶数")
            total = numbers.value(n.DiceTotal(), voice)
            return Text(f"{total.en} is {parity.en}", f"{total.ja}が{parity.ja}である")
        case n.During(turn, step):
            whose = Text("either player's", "どちらかの") if turn == "both" else voice.whose(turn)
            name = terms.STEPS[step] if step else Text("turn", "ターン")
            return Text(f"it is {whose.en} {name.en}", f"{whose.ja}{name.ja}である")
        case n.FirstTurnGoingSecond():
            en = f"it is {voice.whose().en} first turn and {voice.player().en} went second"
            return Text(en, f"後攻の{voice.whose().ja}最初のターンである")
        case n.Not(inner):
            return _denial(inner, voice)
        case n.And(conditions):
            *first, last = (_nested(each, voice) for each in conditions)
            ja = "".join(f"{leading_on(each.ja)}、" for each in first) + last.ja
            return Text(" and ".join(each.en for each in (*first, last)), ja)
        case n.Or(conditions):
            said = [_nested(each, voice) for each in conditions]
            ja = "か、".join([*(each.ja.removesuffix("である") for each in said[:-1]), said[-1].ja])
            return Text(" or ".join(each.en for each in said), ja)
    raise TypeError(condition)


def supposing(condition: Condition, voice: Voice) -> Text:
    """If it holds."""
    said = statement(condition, voice)
    return Text(f"if {said.en}", f"{said.ja.removesuffix('である')}なら")


def _nested(condition: Condition, voice: Voice) -> Text:
    said = statement(condition, voice)
    return (
        Text(f"({said.en})", f"［{said.ja.removesuffix('である')}］である")
        if isinstance(condition, n.And | n.Or)
        else said
    )


def _denial(condition: Condition, voice: Voice) -> Text:
    match condition:
        case n.Compare(left, op, right) if op in _OPPOSITE:
            return _compare(left, _OPPOSITE[op], right, voice)
        case n.Every(group, (test,)) if isinstance(group, g.That | g.Pile) and groups.is_single(group):
            return _every(group, (Except(test),), voice)
        case n.Every(g.Stage(side, at, ()) as group, where) if groups.is_single(group):
            return _compare(n.Count(g.Stage(side, at, where)), "==", 0, voice)
        case n.During():
            said = statement(condition, voice)
            return Text(said.en.replace("it is", "it is not"), negative(said.ja))
    said = statement(condition, voice)
    return Text(f"it is not true that {said.en}", f"［{said.ja}］ということはない")


def _every(group: Who | What, where: Filters, voice: Voice) -> Text:
    subject = groups.whole(group, voice)
    if isinstance(group, g.Those) and group.role == "moved":
        sort, place = groups.located(group, voice)
        en, ja = ("the", "") if voice.moved_one else ("every", "すべて")
        subject = Noun(f"{en} {sort.one} {place.en}", f"{place.ja}{sort.ja}{ja}")
    if not where:
        return Text(f"{subject.en} {verb('be', subject.plural)} there", f"{subject.ja}が存在している")
    if len(where) > 1:
        sort = filters.sort_of(where, voice, "holomem" if isinstance(group, Who) else "card")
        said = Text(f"are {sort.many}" if subject.plural else f"is {a(sort.one)}", f"{sort.ja}である")
    else:
        said = filters.predicate(where[0], voice).said(subject.plural)
    if group == g.That("this") and len(where) == 1 and "ポジションに" in said.ja:
        said = Text(said.en.replace("in your ", "in the "), said.ja.removeprefix("自分の"))
    if group == g.That("this") and len(where) == 1 and isinstance(where[0], BloomedFrom):
        return Text(f"{subject.en} {said.en.removeprefix('is ')}", said.ja)
    particle = "が" if "が" not in said.ja else "に" if "付いて" in said.ja else "の"
    return Text(f"{subject.en} {said.en}", subject.ja + particle + said.ja)


def _compare(left: Amount, op: str, right: Amount, voice: Voice) -> Text:
    if not isinstance(right, int):
        this, that, relation = numbers.value(left, voice), numbers.value(right, voice), _RELATIONS[op]
        return Text(f"{this.en} is {relation.en} {that.en}", f"{this.ja}が{that.ja}{relation.ja}")
    if op in ("<", ">") and not isinstance(left, n.Total | n.Fact):
        op, right = ("<=", right - 1) if op == "<" else (">=", right + 1)
    some, none = (op, right) == (">=", 1), op in ("<=", "==") and right == 0
    match left:
        case n.DiceShowing(shown) if some or none:
            face, (en, ja) = (
                numbers.faces(shown),
                ("rolled", "出た") if some else ("did not roll", "出ていない"),
            )
            return Text(f"{voice.player().en} {en} {face.en}", f"{face.ja}が{ja}")
        case n.Happened(event, period) if some:
            clause, when = events.happening(event, voice, "past"), numbers.PERIODS[period]
            lead = when.ja.removesuffix("に") + "の" if event.step and not event.turn else when.ja
            return Text(f"{clause.en} {when.en}", lead + clause.ja[:-1] + _has_done(clause.ja))
        case n.Happened(event) if none and event.kind == "play" and event.side == "you":
            done, player = _compare(left, ">=", 1, voice), voice.player()
            denial = f" {verb('have', player.plural)} not played "
            return Text(done.en.replace(" played ", denial, 1), negative(done.ja))
        case n.Happened(event, "turn") if none and event.kind == "damage" and event.who is not None:
            done = _compare(left, ">=", 1, voice)
            if " took " in done.en:
                denial = f" {verb('have', groups.whole(event.who, voice).plural)} not yet taken "
                return Text(done.en.replace(" took ", denial, 1), negative(done.ja))
            return _how_many(left, op, right, voice, some, none)
        case n.Count(g.Pile("life", _, ()), None):
            pass
        case n.Count(g.Pile(zone, side, ()), None) if zone != "archive":
            pile, size = groups.zone_of(side, zone, voice), bounded(op, right, "枚")
            cards = (
                "no cards"
                if none
                else f"{size.en.replace('less', 'fewer')} {'card' if size.en == '1' else 'cards'}"
            )
            return Text(f"{pile.en} has {cards}", f"{pile.ja}が{'0枚' if none else size.ja}である")
        case n.Count() | n.DiceShowing() | n.Happened():
            return _how_many(left, op, right, voice, some, none)
    this, bound = numbers.value(left, voice), bounded(op, right)
    return Text(f"{this.en} is {bound.en}", f"{this.ja}が{bound.ja}である")


def _has_done(past: str) -> str:
    return "でいる" if past.endswith("だ") else "ている"


def _how_many(number: Amount, op: str, bound: int, voice: Voice, some: bool, none: bool) -> Text:
    many = numbers.counted(number, voice)
    assert many is not None
    lead, singular = "there", some or none or (op, bound) == ("==", 1)
    match number:
        case n.Count(g.Stage("you" | "opponent" as side) as group, None):
            sort, player = groups.on_stage(group, voice), voice.player(side)
            ja = (
                many.ja
                if group.at or not (op == ">=" or none)
                else f"{groups.zone_of(side, 'stage', voice).ja}に{sort.ja}"
            )
            many = many._replace(one=sort.one, many=sort.many, ja=ja)
            lead = f"{player.en} {verb('have', player.plural)}"
        case n.Count(g.Pile() | g.On() | g.Those("seen" | "event") as cards, None) if op == ">=" or none:
            sort, place = groups.located(cards, voice)
            if place.ja.endswith("の"):
                many = many._replace(ja=f"{place.ja[:-1]}に{sort.ja}")
        case n.Count(Who(), "color"):
            many = many._replace(ja=f"{many.ja}の色")
    if lead == "there":
        lead = "there is" if singular else "there are"
    count = bounded(op, bound, many.unit)
    exists = "いる" if many.unit == "人" else "ある"
    noun = many.one if singular else many.many
    if some or none:
        en, ja = (a(noun), exists) if some else (f"no {noun}", negative(exists))
    else:
        en = f"{f'exactly {bound}' if op == '==' else count.en.replace('less', 'fewer')} {noun}"
        ja = count.ja + (exists if op == ">=" and not many.ja.endswith("数") else "である")
    if (
        isinstance(number, n.Count)
        and getattr(number.group, "role", "") == "moved"
        and number.distinct is None
    ):
        was = verb("be", not singular, past=True)
        return Text(en.replace(f" {voice.moved.en} ", f" {was} {voice.moved.en} "), f"{many.ja}が{ja}")
    return Text(f"{lead} {en}", f"{many.ja}が{ja}")

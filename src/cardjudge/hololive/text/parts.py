"""The parts of an ability, each as finished sentences whose first letter is left small."""

from typing import Final

from cardjudge.hololive.text import conditions, effects, events, filters, groups, modifiers, references, terms
from cardjudge.hololive.text.grammar import (
    NOTHING,
    a,
    capital,
    during,
    in_a_row,
    listed,
    remark,
    run_on,
    te_form,
)
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import abilities as p
from cardjudge.hololive.vocabulary.base import Condition, Effects, Modifier, Part, Position
from cardjudge.hololive.vocabulary.effects import May, Pay
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Among
from cardjudge.hololive.vocabulary.groups import PickCards, Pile, Stage, That
from cardjudge.hololive.vocabulary.numbers import Compare, Every, Happened
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_LIMITS: Final = {
    None: NOTHING,
    "turn": Text("[Once per turn] ", "【ターンに1回】"),
    "game": Text("[Once per game] ", "【ゲームに1回】"),
    "turn_by_name": Text(
        "[Once per turn for all your abilities of this name] ", "【同名の能力を合わせてターンに1回】"
    ),
}


def all_parts(parts: tuple[Part, ...], voice: Voice) -> Text:
    return apart([part(each, voice) for each in parts])


def apart(pieces: list[Text]) -> Text:
    """One after another, with a stroke where the reach of a colon or a limit would not be plain."""
    pieces = [Text(capital(each.en), each.ja) for each in pieces]
    if any(each.ja.count("。") > 1 or "【" in each.ja or "：" in each.ja for each in pieces[:-1]):
        return Text(" / ".join(each.en for each in pieces), "／".join(each.ja for each in pieces))
    return in_a_row(pieces)


def part(one: Part, voice: Voice) -> Text:
    match one:
        case Modifier():
            said = modifiers.modifier(one, voice)
            return Text(f"{said.en}.", f"{said.ja}。")
        case p.Activated() | p.Triggered() | p.Replacement() | p.Substitute():
            return _marked(_LIMITS[one.limit], _usable(one, voice))
        case p.While(condition, parts):
            return _while(condition, parts, voice)
        case p.Granted(holder, parts):
            sort = filters.sort_of(holder, voice, "holomem")
            body = all_parts(parts, voice._replace(this=Voice().this))
            en = f'if this card is attached to {a(sort.one)}, that holomem gains: "{body.en}"'
            return Text(en, f"付け先が{sort.ja}なら、そのホロメンは次の能力を得る：『{body.ja}』")
        case p.WhenPlayed(does):
            return effects.sentences(does, voice)
        case p.OnlyIf(condition):
            return _only_if(condition, voice)
        case p.PlayCost(cost):
            return effects.governed(
                Text("as a cost to play this card", "このカードを使うコストとして"), cost, voice, False
            )
        case p.OnlyOn(holder):
            sort = filters.sort_of(holder, voice, "holomem")
            return Text(
                f"this card can be attached only to {a(sort.one)}.",
                f"このカードは{sort.ja}にしか付けられない。",
            )
    raise TypeError(one)


def innermost(one: Part) -> Part:
    """The part inside any conditions that wrap it alone."""
    while isinstance(one, p.While | p.Granted) and len(one.parts) == 1:
        one = one.parts[0]
    return one


def _marked(mark: Text, body: Text) -> Text:
    return run_on(mark, Text(capital(body.en), body.ja)) if mark.ja else body


def timing(one: p.Activated | p.Triggered | p.Replacement | p.Substitute, voice: Voice) -> Text:
    """When it is used or happens."""
    if isinstance(one, p.Activated):
        if one.in_archive:
            return Text(
                "in your main step, if this card is in your archive",
                "このカードがアーカイブにあるなら、自分のメインステップに",
            )
        return Text("in your main step", "自分のメインステップに")
    before = not isinstance(one, p.Triggered) and one.on.kind != "roll"
    return events.moment(one.on, voice, "would" if before else "when")


def _usable(one: p.Activated | p.Triggered | p.Replacement | p.Substitute, voice: Voice) -> Text:
    lead = timing(one, voice)
    if not isinstance(one, p.Activated):
        voice = references.during(one.on, voice)
    if isinstance(one, p.Substitute):
        using = groups.whole(one.using if groups.is_single(one.using) else PickCards(one.using), voice, True)
        return Text(
            f"{lead.en}, you may archive {using.en} instead, for each such card.",
            f"{lead.ja}、その1枚ごとに、かわりに{using.ja}をアーカイブしてもよい。",
        )
    cost = () if isinstance(one, p.Triggered) else one.cost
    if isinstance(one, p.Replacement) and one.on.kind == "archive":
        lead = Text(f"{lead.en}, instead", f"{lead.ja}、かわりに")
    if cost:
        return _for_a_cost(lead, cost, one.does, voice)
    if isinstance(one, p.Activated):
        return _used(lead, "", one.does, voice)
    if voice.optional or (one.optional and effects.may(one.does, voice, True).form == "branch"):
        return _used(lead, "に", one.does, voice)
    return _tidy(effects.introduced(lead, (May(one.does),) if one.optional else one.does, voice))


def _tidy(said: Text) -> Text:
    return Text(said.en.replace(", instead, ", ", instead "), said.ja.replace("かわりに、", "かわりに"))


def _used(lead: Text, particle: str, does: Effects, voice: Voice) -> Text:
    body = effects.sentences(does, voice)
    ja = lead.ja if lead.ja.endswith("に") else lead.ja + particle
    return Text(f"{lead.en}, you may use this: {capital(body.en)}", f"{ja}使える：{body.ja}")


def _for_a_cost(lead: Text, cost: Effects, does: Effects, voice: Voice) -> Text:
    price = effects.one_clause(cost, voice)
    if price is None or price.form != "order":
        return effects.introduced(lead, (Pay(cost, does),), voice)
    body = effects.sentences(does, references.after(cost, voice))
    return Text(
        f"{lead.en}, you may {price.en} to use this: {capital(body.en)}",
        f"{lead.ja}、{te_form(price.ja, '使える')}：{body.ja}",
    )


def position_limit(condition: Condition) -> tuple[Position, ...]:
    """The positions, if the condition is that this holomem is in one of them."""
    match condition:
        case Every(That("this"), (Among(Stage("you", at, ())),)):
            return at
    return ()


def _while(condition: Condition, parts: tuple[Part, ...], voice: Voice) -> Text:
    body = all_parts(parts, voice)
    if at := position_limit(condition):
        return _marked(_only_in(at), body)
    said = conditions.statement(condition, voice)
    if len(parts) == 1 and isinstance(parts[0], Modifier):
        inner = part(parts[0], voice)
        if any(isinstance(each, Happened) for each in walk(condition)):
            case = conditions.supposing(condition, voice)
            return Text(f"{case.en}, {inner.en}", f"{case.ja}、{inner.ja}")
        return Text(f"while {said.en}, {inner.en}", f"{during(said.ja, '間')}、{inner.ja}")
    return _marked(Text(f"[Only if {said.en}] ", f"【{during(said.ja, '場合')}のみ】"), body)


def _only_in(at: tuple[Position, ...]) -> Text:
    places = [terms.POSITIONS[each] for each in at]
    return Text(f"[{capital(listed(places).en)} only] ", f"【{'・'.join(each.ja for each in places)}限定】")


def _only_if(condition: Condition, voice: Voice) -> Text:
    match condition:
        case Compare(Happened(Event("play") as event, "turn"), "==", 0) if event == Event(
            "play", side="you", cards=event.cards
        ):
            sort = filters.sort_of(event.cards, voice, "support")
            return Text(
                f"you cannot play this if you have already played {a(sort.one)} this turn.",
                f"このターンにすでに{sort.ja}を使っていたら使えない。",
            )
    said = conditions.statement(condition, voice)
    what = Text("use this Arts", "このアーツ") if voice.in_arts else Text("play this card", "このカード")
    counts_hand = not voice.in_arts and any(each == Pile("hand") for each in walk(condition))
    aside = remark("not counting this card", "このカードは手札に数えない") if counts_hand else NOTHING
    ja = f"{what.ja}は、{during(said.ja, '場合')}にだけ使える{aside.ja}。"
    return Text(f"you can {what.en} only if {said.en}{aside.en}.", ja)

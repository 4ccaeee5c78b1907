"""Lists of instructions as sentences, in which the reach of every "if" and "may" is plain.

What depends on a condition stays inside its sentence. If it needs several sentences, they follow a colon and
run to the end of the text, or stand in brackets when more comes after them.
"""

from dataclasses import replace
from typing import Final, Literal, NamedTuple

from cardjudge.hololive.text import conditions, groups, modifiers, numbers, parts, references
from cardjudge.hololive.text.grammar import capital, in_a_row, leading_on, te_form
from cardjudge.hololive.text.instructions import instruction
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary.abilities import Replacement, Triggered
from cardjudge.hololive.vocabulary.base import Condition, Effect, Effects, Modifier
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus
from cardjudge.hololive.vocabulary.numbers import And, DiceShowing, DiceTotal, OddTotal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

DURATIONS: Final = {
    "arts": Text("this time", "今回"),
    "turn": Text("this turn", "このターンの間"),
    "through_opponents_turn": Text(
        "until the end of your opponent's next turn", "次の相手のターンが終わるまで"
    ),
    "in_opponents_turn": Text("during your opponent's next turn", "次の相手のターンの間"),
    "game": Text("for the rest of the game", "このゲームの間"),
}
_MOST_IN_A_SENTENCE: Final = 3


class Clause(NamedTuple):
    en: str
    ja: str
    form: Literal["order", "statement", "branch"]
    """An order can follow "you may". A branch is finished sentences, which nothing can be joined to."""


def sentences(effects: Effects, voice: Voice, last: bool = True) -> Text:
    """The first letter is left small. `last` says that no text follows."""
    said: list[Text] = []
    for index, clause in enumerate(_clauses(effects, voice, last)):
        en, ja = (clause.en, clause.ja) if clause.form == "branch" else (f"{clause.en}.", f"{clause.ja}。")
        if index and _is_conditional(effects[index - 1]) and not isinstance(effects[index], e.If):
            en, ja = f"either way, {en}", f"どちらの場合も、{ja}"
        elif isinstance(effect := effects[index], e.If) and _bonuses(effect) & _bonuses(effects[:index]):
            en, ja = f"in addition, {en}", f"さらに、{ja}"
        said.append(Text(capital(en) if index else en, ja))
    return in_a_row(said) if said else Text("nothing happens.", "何も起きない。")


def _bonuses(tree: object) -> set[object]:
    """What it adds to, so that a second bonus is not taken to replace the first."""
    return {getattr(each, "who", None) for each in walk(tree) if isinstance(each, e.Boost | ArtsBonus)}


def one_clause(effects: Effects, voice: Voice) -> Clause | None:
    """All of them joined by "then", if that reads well."""
    clauses = _clauses(effects, voice, False)
    if not 0 < len(clauses) <= _MOST_IN_A_SENTENCE or any(each.form == "branch" for each in clauses):
        return None
    if len(clauses) > 1 and any(_stands_alone(each) for each in clauses):
        return None
    ja = "".join(f"{leading_on(each.ja)}、" for each in clauses[:-1]) + clauses[-1].ja
    return Clause(", then ".join(each.en for each in clauses), ja, clauses[-1].form)


def _stands_alone(clause: Clause) -> bool:
    """Whether its "may", "for each" or "this turn" would seem to cover a clause joined to it."""
    return (
        clause.form != "order" or clause.ja.endswith("見る") or "につき、" in clause.ja or "（" in clause.ja
    )


def governed(
    lead: Text, effects: Effects, voice: Voice, last: bool = True, before_otherwise: bool = False
) -> Text:
    """`lead` ("if you do"), and the sentences that depend on it."""
    clause = one_clause(effects, voice)
    if clause is not None:
        return Text(f"{lead.en}, {clause.en}.", f"{lead.ja}、{clause.ja}。")
    if len(effects) == 1 and not getattr(effects[0], "otherwise", ()) and not before_otherwise:
        return introduced(lead, effects, voice, last)
    return _after_colon(lead, sentences(effects, voice), last)


def introduced(lead: Text, effects: Effects, voice: Voice, last: bool = True) -> Text:
    """The sentences after a `lead` whose reach is plain, such as a trigger."""
    body = sentences(effects, voice, last)
    return Text(f"{lead.en}, {body.en}", f"{lead.ja}、{body.ja}")


def _after_colon(lead: Text, body: Text, last: bool) -> Text:
    if last:
        return Text(f"{lead.en}: {capital(body.en)}", f"{lead.ja}：{body.ja}")
    return Text(f"{lead.en}: [{capital(body.en)}]", f"{lead.ja}：｛{body.ja}｝")


def _is_conditional(effect: Effect) -> bool:
    return isinstance(effect, e.If | e.Pay | e.Alternative | e.RockPaperScissors)


def _clauses(effects: Effects, voice: Voice, last: bool) -> list[Clause]:
    clauses = []
    for index, effect in enumerate(effects):
        clauses.append(_clause(effect, voice, last and index == len(effects) - 1))
        voice = references.after((effect,), voice)
    return clauses


def _branch(*said: Text) -> Clause:
    whole = in_a_row([said[0], *(Text(capital(each.en), each.ja) for each in said[1:])])
    return Clause(whole.en, whole.ja, "branch")


def _clause(effect: Effect, voice: Voice, last: bool) -> Clause:
    match effect:
        case e.If(outer, (e.If(inner, then, ()),), ()):
            return _clause(e.If(And((*_conjuncts(outer), *_conjuncts(inner))), then), voice, last)
        case e.If(condition, then, otherwise):
            lead = conditions.supposing(condition, voice)
            if not otherwise:
                return _branch(governed(lead, then, voice, last))
            alternative = governed(Text("otherwise", "そうでなければ"), otherwise, voice, last)
            return _branch(governed(lead, then, voice, False, before_otherwise=True), alternative)
        case e.May(does):
            return may(does, voice, last)
        case e.Pay(cost, then, optional):
            return _pay(cost, then, optional, voice, last)
        case e.OneOf(options):
            said = [sentences(option, voice) for option in options]
            numbered = [
                Text(f"({n}) {capital(each.en)}", f"({n}) {each.ja}") for n, each in enumerate(said, 1)
            ]
            return _branch(
                _after_colon(Text("do one of these", "次のうち1つを選んで行う"), in_a_row(numbered), last)
            )
        case e.Alternative(condition, instead, otherwise):
            usual, case = sentences(otherwise, voice, False), conditions.supposing(condition, voice)
            lead = Text(
                f"{case.en}, you may do this instead, once per game for cards of this name",
                f"{case.ja}、同名のカードを通じてゲームに1回だけ、かわりに次を行ってもよい",
            )
            return _branch(usual, _after_colon(lead, sentences(instead, voice), last))
        case e.Repeat(times, does):
            n = groups.shown(times)
            lead = Text("do this once" if n == "1" else f"do this {n} times", f"次を{n}回行う")
            return _branch(_after_colon(numbers.scaled(lead, effect, voice), sentences(does, voice), last))
        case e.ForEach(who, does):
            each = groups.members(who, voice, "and")
            lead = Text(f"for each of {each.en}", f"{each.ja}それぞれについて")
            return _branch(governed(lead, does, references.in_turn(voice), last))
        case e.They(side, does):
            return _they(side, does, voice, last)
        case e.RockPaperScissors(then):
            play = Text(
                "play rock-paper-scissors until somebody wins.", "勝負がつくまで相手とじゃんけんをする。"
            )
            return _branch(play, governed(Text("if you win", "自分が勝ったなら"), then, voice, last))
        case e.Lasting():
            return _lasting(effect, voice, last)
    order = instruction(effect, voice)
    return Clause(order.en, order.ja, "order")


def _conjuncts(condition: Condition) -> tuple[Condition, ...]:
    return condition.conditions if isinstance(condition, And) else (condition,)


def may(does: Effects, voice: Voice, last: bool) -> Clause:
    clause, player = one_clause(does, voice), voice.player()
    if clause is not None and clause.form == "order":
        return Clause(f"{player.en} may {clause.en}", te_form(clause.ja, "もよい"), "statement")
    lead = Text(f"{player.en} may do this", "次を行ってもよい")
    return _branch(_after_colon(lead, sentences(does, voice), last))


def _pay(cost: Effects, then: Effects, optional: bool, voice: Voice, last: bool) -> Clause:
    offer = sentences((e.May(cost),) if optional else cost, voice, False)
    voice = references.after(cost, voice)
    if all(isinstance(each, e.Roll) for each in cost) and all(map(_needs_a_roll, then)):
        return _branch(offer, sentences(then, voice, last))
    lead = Text(f"if {voice.player().en} do", "そうしたら")
    return _branch(offer, governed(lead, then, voice, last))


def _needs_a_roll(effect: Effect) -> bool:
    """Whether it plainly does nothing unless dice were rolled, so that "if you do" can go unsaid."""
    if not isinstance(effect, e.If) or effect.otherwise:
        return False
    return isinstance(getattr(effect.condition, "left", effect.condition), DiceShowing | DiceTotal | OddTotal)


def _they(side: str, does: Effects, voice: Voice, last: bool) -> Clause:
    player = voice.player(side)
    who = (
        Text("each player, turn player first,", "ターンプレイヤーから順に、各プレイヤー")
        if side == "both"
        else player
    )
    inner = voice._replace(they=side != "you" or voice.they)
    match does:
        case (e.May(offered),) if (clause := one_clause(offered, inner)) and clause.form == "order":
            return Clause(
                f"{who.en} may {clause.en}", f"{who.ja}は、{te_form(clause.ja, 'もよい')}", "statement"
            )
    clause = one_clause(does, inner)
    if clause is not None and clause.form == "order":
        return Clause(f"{who.en} must {clause.en}", f"{who.ja}は、{clause.ja}", "statement")
    return _branch(
        _after_colon(Text(f"{who.en} must do this", f"{who.ja}は次を行う"), sentences(does, inner), last)
    )


def _lasting(effect: e.Lasting, voice: Voice, last: bool) -> Clause:
    time = DURATIONS[effect.until]
    voice = voice._replace(optional=False, in_arts=effect.until == "arts")
    if isinstance(effect.part, Modifier):
        said = modifiers.modifier(effect.part, voice, time)
        return Clause(said.en, said.ja, "statement")
    match effect:
        case e.Lasting(Triggered(Event("turn_end") as on, does, None | "turn", False), "turn") if on == Event(
            "turn_end"
        ):
            return _branch(governed(Text("at the end of this turn", "このターンの終了時"), does, voice, last))
        case e.Lasting(
            Triggered(limit="turn") | Replacement(limit="turn") as once, "turn" | "in_opponents_turn"
        ):
            time = Text(f"{time.en}, one time only", f"{time.ja}に1回だけ")
            effect = e.Lasting(replace(once, limit=None))
    body = parts.part(effect.part, voice)
    if body.ja.count("。") == 1 and not body.en.startswith("["):
        return _branch(Text(f"{time.en}, {body.en}", f"{time.ja}、{body.ja}"))
    return _branch(_after_colon(time, body, last))

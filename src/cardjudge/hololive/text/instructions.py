"""Single instructions, as English imperatives and Japanese plain forms."""

from typing import Final

from cardjudge.hololive.text import groups, moves, numbers, terms
from cardjudge.hololive.text.grammar import NOTHING, listed, remark, run_on
from cardjudge.hololive.text.modifiers import signed
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary.base import Amount, Effect
from cardjudge.hololive.vocabulary.filters import Is
from cardjudge.hololive.vocabulary.groups import PickCards, PickHolomem
from cardjudge.hololive.vocabulary.numbers import Fact
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_NO_LIFE: Final = remark("a down by this costs no life", "これでダウンしてもライフは減らない")
_REVERTED: Final = remark(
    "it loses its damage and keeps one Debut card and its cheer, and its other cards return to the hand",
    "ダメージは消え、Debut1枚とエール以外のカードは手札に戻る",
)
_WAIVED: Final = {
    None: NOTHING,
    "once": remark("even if it has already Bloomed this turn", "このターンにBloom済みでもよい"),
    "new": remark("even if it came on stage this turn", "このターンにステージに出たホロメンでもよい"),
    "first_turn": remark("even on your first turn", "最初のターンでもよい"),
}
_THOUGH_NEW: Final = remark("despite the usual rule against that", "出たばかりでもBloomできる")


def instruction(effect: Effect, voice: Voice) -> Text:
    if isinstance(effect, e.SetDice) and isinstance(effect.value, Fact):
        return _set_dice(effect.which, Text(*numbers.value(effect.value, voice)[:2]))
    if isinstance(effect, e.DrawUntil):
        return _draw_until(effect, voice)
    for words in (_with_cards, _to_holomem, _to_the_game, _to_the_event):
        if said := words(effect, voice):
            return numbers.scaled(said, effect, voice)
    raise TypeError(effect)


def _draw_until(effect: e.DrawUntil, voice: Voice) -> Text:
    player, size = voice.player().en, effect.size
    if isinstance(size, int):
        said = Text(f"{player} have {_many(size, 'card', 'cards')} in hand", f"{size}枚")
    else:
        goal = numbers.value(size, voice)
        said = Text(
            f"{voice.whose().en} hand has as many cards as {goal.en}",
            f"{goal.ja.removesuffix('の枚数')}と同じ枚数",
        )
    said = Text(f"draw until {said.en}", f"手札が{said.ja}になるまでデッキを引く")
    most = effect.at_most
    return said if most is None else run_on(said, remark(f"drawing {most} at most", f"引くのは{most}枚まで"))


def _many(amount: Amount, one: str, many: str) -> str:
    number = groups.shown(amount)
    return f"a {one}" if number == "1" else f"{number} {many}"


def _with_cards(effect: Effect, voice: Voice) -> Text | None:
    match effect:
        case e.Draw(count, from_bottom):
            en, ja = f"draw {_many(count, 'card', 'cards')}", f"{groups.shown(count)}枚引く"
            if from_bottom:
                return Text(f"{en} from the bottom of {voice.whose().en} deck", f"デッキの下から{ja}")
            return Text(en, f"デッキを{ja}")
        case e.Look():
            return moves.look(effect, voice)
        case e.Move():
            return moves.move(effect, voice)
        case e.Attach():
            return moves.attach(effect, voice)
        case e.Shuffle(zone):
            pile = groups.zone_of("you", zone, voice)
            return Text(f"shuffle {pile.en}", f"{pile.ja}をシャッフルする")
    return None


def _to_holomem(effect: Effect, voice: Voice) -> Text | None:
    if not hasattr(effect, "who"):
        return None
    who = groups.whole(effect.who, voice)
    them = groups.as_object(who)
    free = _NO_LIFE if getattr(effect, "no_life", False) else NOTHING
    match effect:
        case e.Choose():
            return Text(f"choose {who.en}", f"{them}選ぶ")
        case e.Damage(_, amount):
            n = groups.shown(amount)
            return run_on(
                Text(f"deal {n} special damage to {who.en}", f"{who.ja}に特殊ダメージ{n}を与える"), free
            )
        case e.SpreadDamage(among, amount, unit):
            who = groups.members(among, voice, "and")
            en = f"divide {amount} special damage among {who.en}, in units of {unit}"
            return run_on(
                Text(en, f"{who.ja}に、合計{amount}の特殊ダメージを{unit}単位で割り振って与える"), free
            )
        case e.Heal(_, amount):
            if amount is None:
                return Text(f"restore all the HP of {who.en}", f"{who.ja}のHPをすべて回復する")
            n = groups.shown(amount)
            return Text(f"restore {n} HP to {who.en}", f"{who.ja}のHPを{n}回復する")
        case e.SetHp(_, left):
            return Text(f"set the remaining HP of {who.en} to {left}", f"{who.ja}の残りHPを{left}にする")
        case e.Down():
            return run_on(Text(f"down {who.en}", f"{them}ダウンさせる"), free)
        case e.Rest(_, resting):
            if resting:
                return Text(f"rest {who.en}", f"{them}お休みさせる")
            return Text(f"make {who.en} active", f"{them}アクティブにする")
        case e.Swap(_, other):
            partner = groups.whole(other, voice)
            return Text(f"swap {who.en} with {partner.en}", f"{who.ja}と{partner.ja}を交代させる")
        case e.Reposition(_, to):
            place = terms.POSITIONS[to]
            said = Text(
                f"move {who.en} to the {place.en} position", f"{them}{place.ja}ポジションに移動させる"
            )
            return (
                run_on(said, remark("this is not a collab", "コラボにはならない")) if to == "collab" else said
            )
        case e.Bloom(among, using, waives):
            if not groups.is_single(among):
                who = groups.whole(PickHolomem(among), voice)
            card = groups.whole(using if groups.is_single(using) else PickCards(using), voice, source=True)
            is_said = waives == "new" and Is("placed_this_turn") in walk(among)
            return run_on(
                Text(f"Bloom {who.en} with {card.en}", f"{who.ja}を、{card.ja}でBloomさせる"),
                _THOUGH_NEW if is_said else _WAIVED[waives],
            )
        case e.RevertToDebut():
            return run_on(
                Text(f"turn {who.en} back into a Debut holomem", f"{them}Debutホロメンに戻す"), _REVERTED
            )
        case e.Reach(others):
            who = groups.members(others, voice)
            return Text(f"let this Arts target {who.en} as well", f"このアーツは{who.ja}も対象にできる")
    return None


def _to_the_game(effect: Effect, voice: Voice) -> Text | None:
    match effect:
        case e.ChooseNumber(options):
            choice = listed(Text(str(each), str(each)) for each in options)
            if len(options) > 2 and options == tuple(range(options[0], options[-1] + 1)):
                choice = Text(
                    f"a number from {options[0]} to {options[-1]}", f"{options[0]}～{options[-1]}の数字1つ"
                )
            return Text(f"declare {choice.en}", f"{choice.ja}を宣言する")
        case e.Roll(count):
            return Text(
                f"roll {_many(count, 'die', 'dice')}",
                f"サイコロを{groups.shown(count)}個振る",
            )
        case e.Boost(amount):
            return Text(f"give this Arts {signed(amount)}", f"このアーツを{signed(amount)}する")
        case e.ArtsAgain(same_target):
            target = Text(" on the same target", "同じ対象に") if same_target else NOTHING
            return Text(f"use the same Arts again{target.en}", f"同じアーツを{target.ja}もう1回使う")
        case e.LoseLife(side, amount):
            life = groups.zone_of(side, "life", voice)
            return Text(f"reduce {life.en} by {amount}", f"{life.ja}を{amount}減らす")
        case e.SaveLife(amount):
            return Text(
                f"lose {amount} less life for this down", f"このダウンで減るライフを{amount}少なくする"
            )
        case e.ExtraTurn():
            return Text("take another turn after this one", "このターンの後に、もう1回自分のターンを行う")
    return None


def _to_the_event(effect: Effect, voice: Voice) -> Text | None:
    match effect:
        case e.ChangeDamage(amount, everyone):
            damage = Text("that damage", "そのダメージ")
            if everyone is not None:
                who = groups.members(everyone, voice)
                en = f"that damage, and any dealt to {who.en} at the same time,"
                damage = Text(en, f"そのダメージと、同時に{who.ja}が受けるダメージ")
            change = "reduce" if amount < 0 else "increase"
            return Text(f"{change} {damage.en} by {abs(amount)}", f"{damage.ja}を{signed(amount)}する")
        case e.PreventDamage():
            return Text("prevent that damage", "そのダメージを受けない")
        case e.RedirectDamage(to):
            who = groups.whole(to, voice)
            return Text(
                f"have {who.en} take that damage instead", f"そのダメージを、かわりに{who.ja}が受ける"
            )
        case e.Reroll(one):
            if one:
                return Text("reroll one of those dice", "そのサイコロのうち1個を振り直す")
            return Text("reroll all of those dice", "そのサイコロをすべて振り直す")
        case e.SetDice(value, which):
            return _set_dice(which, Text(groups.shown(value), groups.shown(value)))
        case e.MultiplyDice(factor):
            return Text(f"multiply each die's number by {factor}", f"それぞれの出目を{factor}倍として扱う")
    return None


def _set_dice(which: str, number: Text) -> Text:
    dice = {
        "all": Text("all of those dice", "その出目すべて"),
        "next": Text("the next die", "次の出目"),
        "one": Text("one of those dice", "その出目のうち1つ"),
    }[which]
    return Text(f"treat {dice.en} as {number.en}", f"{dice.ja}を{number.ja}として扱う")

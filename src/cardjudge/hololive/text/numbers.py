"""Numbers: as a value ("the dice total"), as things counted ("cheer on this holomem"), and as a scale."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Final, NamedTuple

from cardjudge.hololive.text import events, filters, groups, terms
from cardjudge.hololive.text.grammar import Noun, listed, plural_of, remark, run_on
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import groups as g
from cardjudge.hololive.vocabulary import numbers as n
from cardjudge.hololive.vocabulary.base import Amount, Number, What, Who
from cardjudge.kernel.text import Text

PERIODS: Final = {
    "turn": Text("this turn", "このターンに"),
    "opponents_last_turn": Text("during your opponent's last turn", "直前の相手のターンに"),
    "game": Text("this game", "このゲーム中に"),
}
_FACTS: Final = {
    "damage": Text("the damage dealt", "与えたダメージ"),
    "excess": Text("the damage beyond the remaining HP", "残りHPを超えた分のダメージ"),
    "healed": Text("the HP restored", "回復したHP"),
    "x": Text("the holo power paid", "支払ったホロパワーの枚数"),
    "number": Text("the declared number", "宣言した数"),
    "starting_life": Text("the life printed on your oshi", "自分の推しホロメンの初期ライフ"),
}


class Counted(NamedTuple):
    one: str
    many: str
    ja: str
    unit: str


def faces(shown: tuple[int, ...]) -> Text:
    """An odd number, 4 or more."""
    ordered = tuple(sorted(shown))
    if ordered in ((1, 3, 5), (2, 4, 6)):
        return Text("an odd number", "奇数") if 1 in ordered else Text("an even number", "偶数")
    if len(ordered) > 2 and ordered == tuple(range(ordered[0], 7)):
        return Text(f"{ordered[0]} or more", f"{ordered[0]}以上")
    if len(ordered) > 2 and ordered == tuple(range(1, ordered[-1] + 1)):
        return Text(f"{ordered[-1]} or less", f"{ordered[-1]}以下")
    return listed(Text(str(each), str(each)) for each in ordered)


def things(group: Who | What, voice: Voice) -> Counted:
    match group:
        case g.Stage(side):
            sort, stage = groups.on_stage(group, voice), groups.zone_of(side, "stage", voice)
            ja = groups.members(group, voice).ja
            return Counted(f"{sort.one} on {stage.en}", f"{sort.many} on {stage.en}", ja, "人")
        case g.JoinedHolomem(joined) | g.JoinedCards(joined):
            each = [things(one, voice) for one in joined]
            one = listed((Text(part.one, part.ja) for part in each), "and")
            many = listed((Text(part.many, "") for part in each), "and")
            return Counted(one.en, many.en, f"［{one.ja}］", each[0].unit if each else "枚")
        case Who():
            who = groups.whole(group, voice)
            return Counted(f"holomem among {who.en}", f"holomem among {who.en}", who.ja, "人")
    assert isinstance(group, What)
    sort, place = groups.located(group, voice)
    ja = place.ja.removesuffix("の") if _is_whole_pile(group) else place.ja + sort.ja
    return Counted(f"{sort.one} {place.en}", f"{sort.many} {place.en}", ja, "枚")


def _is_whole_pile(group: What) -> bool:
    return isinstance(group, g.Pile) and not group.where and group.zone != "archive"


def counted(amount: Amount, voice: Voice) -> Counted | None:
    """What the number counts, if it counts things."""
    match amount:
        case n.Count(group, None):
            return things(group, voice)
        case n.Count(group, distinct) if distinct is not None:
            among, trait = things(group, voice), terms.TRAITS[distinct]
            one, many = (f"different {word} among the {among.many}" for word in (trait.en, f"{trait.en}s"))
            if distinct == "color":
                return Counted(one, many, among.ja, "色")
            return Counted(one, many, f"{among.ja}のカード名", "種類")
        case n.Fact("x"):
            return Counted("holo power paid", "holo power paid", "支払ったホロパワー", "枚")
        case n.DiceShowing(shown):
            face = faces(shown)
            return Counted(
                f"die that shows {face.en}", f"dice that show {face.en}", f"{face.ja}が出たサイコロ", "個"
            )
        case n.Happened(event, period):
            when = PERIODS[period]
            if event == type(event)("play", side=event.side, cards=event.cards) and event.side:
                sort, player = filters.sort_of(event.cards, voice, "support"), voice.player(event.side)
                sort = sort.followed_by(f"that {player.en} played {when.en}")
                return Counted(sort.one, sort.many, f"{when.ja}{player.ja}が使った{sort.ja}", "枚")
            clause = events.happening(event, voice, "past")
            if event.kind in ("archive", "attach", "reveal") and event.side:
                one = many = f"{clause.en.removeprefix('one ').replace(' was ', ' ', 1)} {when.en}"
                return Counted(one, many, f"{when.ja}{clause.ja}枚数", "枚")
            one, many = (f"{word} that {clause.en} {when.en}" for word in ("time", plural_of("time")))
            return Counted(one, many, f"{when.ja}{clause.ja}回数", "回")
    return None


def value(amount: Amount, voice: Voice) -> Noun:
    match amount:
        case int():
            return Noun(str(amount), str(amount))
        case n.Count(g.Pile("life", side, ()), None):
            life = groups.zone_of(side, "life", voice)
            return Noun(life.en, life.ja)
        case n.Total(stat, who):
            name, holders = terms.STATS[stat], groups.whole(who, voice)
            ja = f"{holders.ja}{'が' if stat == 'damage' else 'の'}{name.ja}"
            if holders.plural:
                return Noun(f"the total {name.en} of {holders.en}", f"{ja}の合計")
            return Noun(f"the {name.en} {'on' if stat == 'damage' else 'of'} {holders.en}", ja)
        case n.DiceTotal(side):
            whose = voice.whose(side)
            roll = Text("roll", "出目") if voice.one_die else Text("dice total", "出目の合計")
            if voice.arts_dice:
                roll = Text(f"{roll.en} for that Arts", f"そのアーツでの{roll.ja}")
            return Noun(f"{whose.en} {roll.en}", roll.ja if side == "you" else whose.ja + roll.ja)
        case n.Fact(name):
            return Noun(_FACTS[name].en, _FACTS[name].ja)
        case n.Minus(larger, less):
            left, right = value(larger, voice), value(less, voice)
            return Noun(f"{left.en} minus {right.en}", f"{left.ja}から{right.ja}を引いた数")
        case n.Per(each):
            rate, cap = _rate(amount, voice)
            return Noun(f"{each} {rate.en}{cap.en}", f"{rate.ja}{each}として数えた数{cap.ja}")
    many = counted(amount, voice)
    assert many is not None
    measure = (
        ""
        if many.ja.endswith("枚数")
        else {"回": "", "枚": "の枚数", "人": "の人数", "色": "の色の数"}.get(many.unit, "の数")
    )
    return Noun(f"the number of {many.many}", many.ja + measure)


def _rate(per: n.Per, voice: Voice) -> tuple[Text, Text]:
    """For each..., and any limit on how many count."""
    many = counted(per.amount, voice)
    if many is None:
        total = value(per.amount, voice)
        of = total.en.removeprefix("the ") if isinstance(per.amount, n.Fact) else f"of {total.en}"
        en = f"for each point of {total.en}" if per.every == 1 else f"for every {per.every} {of}"
        rate = Text(en, f"{total.ja}{per.every}につき")
    else:
        en = f"for each {many.one}" if per.every == 1 else f"for every {per.every} {many.many}"
        rate = Text(en, f"{many.ja}{per.every}{many.unit}につき")
    if per.at_most is None:
        return rate, Text("", "")
    most = per.at_most * per.every
    return rate, remark(f"counting {most} at most", f"{most}{many.unit if many else ''}まで数える")


def _own_numbers(word: object) -> Iterator[Number]:
    """The numbers that `groups.shown` stands in for, in one instruction or modifier."""
    if isinstance(word, tuple):
        yield from (number for each in word if isinstance(each, Who | What) for number in _own_numbers(each))
    elif is_dataclass(word):
        for each in (getattr(word, field.name) for field in fields(word)):
            if isinstance(each, Number):
                yield each
            elif isinstance(each, Who | What | tuple):
                yield from _own_numbers(each)


def scaled(clause: Text, word: object, voice: Voice) -> Text:
    """The clause for `word`, with what its amounts depend on."""
    for number in _own_numbers(word):
        if per := groups.as_rate(number):
            rate, cap = _rate(per, voice)
            clause = run_on(Text(f"{clause.en} {rate.en}", f"{rate.ja}、{clause.ja}"), cap)
        else:
            x = value(number, voice)
            clause = run_on(clause, remark(f"X is {x.en}", f"Xは{x.ja}"))
    return clause

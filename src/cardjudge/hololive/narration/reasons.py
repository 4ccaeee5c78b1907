"""Why an ability is not offered or not at work, or why an instruction comes to nothing."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from cardjudge.hololive import text as describe
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import Later, Names, as_clause, listed, sentences
from cardjudge.hololive.rules import evaluate, feasibility, layers, moves, performance, picking
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.printed import PrintedArts
from cardjudge.hololive.rules.state import Holomem, InForce
from cardjudge.hololive.text import terms
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.abilities import Arts
from cardjudge.hololive.vocabulary.base import Condition, Effect, Effects, Who
from cardjudge.hololive.vocabulary.groups import JoinedCards, PickCards, PickHolomem, Top
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined
from cardjudge.kernel.tree import walk

_WHO_KEYS: Final = ("who", "other")


def title_of(names: Names, effect: InForce) -> Text:
    name = effect.power.ability.name
    return names.card(effect.card) if name is None else terms.ability_name(name)


def said(frame: Frame, effects: Effects) -> Text:
    ability = frame.ability
    return Later(lambda: describe.describe_effects(effects, ability))


def has_option(effects: Effects) -> bool:
    """Whether a player could have a say in whether any of it is done."""
    return any(
        isinstance(each, words.May | words.Pay | words.Alternative | PickCards)
        or (isinstance(each, PickHolomem) and each.up_to is not None)
        for each in walk(effects)
    )


def to_using(names: Names, frame: Frame, code: str) -> tuple[str, Text]:
    """For `playing.bar_to_using`, `main_step.bar_to_activate` and `Listener.unusable`."""
    power = frame.power
    assert power is not None
    if code == "limit":
        text = Text(
            "It has been used as often as it may be this turn.", "このターンの使用回数の上限に達しています。"
        )
        if power.limit == "game":
            text = Text(
                "It may be used once a game, and has been.", "ゲームに1回の能力で、すでに使っています。"
            )
        return "10.7.2.1.1" if power.holo_power is None else "12.1.4", text
    if code == "holo_power":
        text = Text(
            "It costs {cost} holo power, and {player} has {n}.",
            "ホロパワーが{cost}枚必要ですが、{player}には{n}枚しかありません。",
        )
        held = len(names.game.players[frame.player].holo_power)
        if not held:
            text = Text(text.en, "ホロパワーが{cost}枚必要ですが、{player}には1枚もありません。")
        return "12.1.3", text(cost=layers.holo_power_cost(frame), player=names.player(frame.player), n=held)
    if code == "cost":
        return "10.4.2.2", unpayable(frame, getattr(power.part, "cost", ()))
    if code == "unreducible":
        return "5.22.3.1", Text("This damage cannot be reduced.", "このダメージは軽減できません。")
    if code == "condition":
        return "10.3.3", unmet(names, frame)
    assert code == "no_change"
    text = Text(
        "An ability with no cost and no limit cannot be used when it would change nothing.",
        "コストも回数制限もない能力は、何も変化しない場合には使えません。",
    )
    return "14.1.1.2", sentences(text, why_idle(names, frame, getattr(power.part, "does", ())))


def why_idle(names: Names, frame: Frame, effects: Effects) -> Text | None:
    """For a text that would change nothing: what its first instruction lacks, if that is plain."""
    cause = _lack(names, frame, effects[0]) if effects else None
    if cause is None:
        return None
    text = Text('It says "{what}". {cause}', "「{what}」という指示ですが、{cause}")
    return text(what=as_clause(said(frame, effects[:1])), cause=cause)


def unpayable(frame: Frame, cost: Effects) -> Text:
    return Text(
        "The cost cannot be paid in full: {cost}", "コストを支払えません：{cost}", cost=said(frame, cost)
    )


def first_unmet(frame: Frame, conditions: Iterable[Condition]) -> Text | None:
    ability = frame.ability
    failed = next((each for each in conditions if not evaluate.holds(frame, each)), None)
    if failed is None:
        return None
    what = Later(lambda: describe.describe_condition(failed, ability))
    return Text('Its condition, "{what}", is not met.', "条件「{what}」を満たしていません。", what=what)


def unmet(names: Names, frame: Frame) -> Text:
    """Why a clause is not live (`powers.is_live`), asked while that is so."""
    power, this = frame.power, frame.this
    assert power is not None
    holder = power.holder
    if holder is not None and this is not None and not evaluate.passes(frame, holder, this.top, this):
        text = Text(
            "It works only on {wanted}, and {who} is not one.",
            "{wanted}に付いている時だけ有効ですが、{who}は該当しません。",
        )
        return text(
            wanted=Later(lambda: describe.describe_filters(holder, "holomem")), who=names.holomem(this)
        )
    if failed := first_unmet(frame, power.conditions):
        return failed
    if power.is_passive_arts and this is not None and isinstance(power.ability, Arts):
        arts = performance.arts_frame(names.game, this, PrintedArts(power.ability, []), frame.card)
        return cost_and_supply(names, arts)
    return Text("It is not in force at this time.", "今は有効ではありません。")


def to_doing(names: Names, frame: Frame, effect: Effect) -> tuple[str, Text, str | None]:
    """For `Listener.impossible`: the rule, the words, and the point of `DISPUTES` if there is one."""
    point = "attachment_limit" if names.sees(frame.player) and _meets_a_limit(frame, effect) else None
    if isinstance(effect, words.Pay):
        return "10.4.2.2", unpayable(frame, effect.cost), point
    if isinstance(effect, words.Alternative):
        text = first_unmet(frame, [effect.condition]) or Text(
            "It has been used this game, or would do nothing.",
            "このゲームで使用済みか、変更しても何も起こりません。",
        )
        return "5.20.1", sentences(Text("The other text is not open.", "能力変更はできません。"), text), None
    text = Text(
        "Nothing comes of this: {what}", "次の指示では何も起こりません：{what}", what=said(frame, (effect,))
    )
    if cause := _lack(names, frame, effect):
        text = sentences(text, cause)
    elif isinstance(getattr(effect, "cards", None), PickCards | JoinedCards):
        text = sentences(text, Text("No card is chosen.", "カードは1枚も選ばれません。"))
    return "5.10.2" if isinstance(effect, words.Swap) else "1.3.2", text, point


def _lack(names: Names, frame: Frame, effect: Effect) -> Text | None:
    """What the instruction finds missing, if that is plain. A player may also have chosen to take nothing."""
    game = frame.game
    if isinstance(effect, words.May) and len(effect.does) == 1:
        return _lack(names, frame, effect.does[0])
    if isinstance(effect, words.Draw) and not game.players[frame.player].deck:
        return Text("The deck is empty.", "デッキが0枚です。")
    if (
        isinstance(effect, words.Move)
        and effect.to == "stage"
        and moves.room_on_stage(game, frame.player) <= 0
    ):
        return Text("The stage is full.", "ステージに空きがありません。")
    if isinstance(effect, words.Move | words.Attach | words.Look):
        if not names.sees(frame.player):
            return None  # the cause would tell what a hidden pile holds
        cards, group = evaluate.cards_in(frame, effect.cards), effect.cards
        if isinstance(group, Top | PickCards) and not (group.up_to or evaluate.value_of(frame, group.count)):
            return Text("The number of cards comes to 0.", "枚数が0枚になります。")
        if not cards and isinstance(group, Top):
            return Text("That pile is empty.", "その領域のカードは0枚です。")
        if not cards:
            return Text("There is no such card.", "該当するカードがありません。")
        if isinstance(effect, words.Attach) and not feasibility.able_to_receive(frame, effect.to, cards):
            return Text("No holomem can take it.", "付けられるホロメンがいません。")
        return None
    groups = [
        getattr(each, key, None) for each in (effect, getattr(effect, "part", None)) for key in _WHO_KEYS
    ]
    found = [evaluate.on_stage(frame, each) for each in groups if isinstance(each, Who)]
    if not all(found):
        return Text("No such holomem is on the stage.", "該当するホロメンがいません。")
    if isinstance(effect, words.Heal) and not any(each.damage for each in found[0]):
        return Text("There is no damage to heal.", "回復するダメージがありません。")
    if isinstance(effect, words.Reposition):
        if not any(moves.can_move(game, each) for each in found[0]):
            return Text("An effect keeps it from moving.", "効果により移動できません。")
        return Text("That position is taken.", "そのポジションには、すでにホロメンがいます。")
    if isinstance(effect, words.RevertToDebut):
        return Text(
            "It has no Debut card under it (5.15.1.1).", "下にDebutホロメンが重なっていません（5.15.1.1）。"
        )
    if isinstance(effect, words.Bloom) and names.sees(frame.player):
        return Text("No such Bloom meets the conditions of 8.3.", "8.3の条件を満たすBloomがありません。")
    return None


def _meets_a_limit(frame: Frame, effect: Effect) -> bool:
    inner = (
        effect.does
        if isinstance(effect, words.May)
        else effect.cost
        if isinstance(effect, words.Pay)
        else (effect,)
    )
    return any(
        isinstance(each, words.Attach) and at_their_limit(frame, each, evaluate.cards_in(frame, each.cards))
        for each in inner
    )


def at_their_limit(frame: Frame, effect: words.Attach, cards: list[int]) -> list[Holomem]:
    """Those whom the instruction names, but who have no room for one of the cards."""
    game = frame.game
    return [
        holomem
        for holomem in evaluate.on_stage(frame, effect.to)
        if any(
            card not in holomem.attached
            and moves.suits(game, card, holomem)
            and not layers.has_room_for(game, holomem, game.cards[card], holomem.attached)
            for card in picking.distinct(game, cards, [])
        )
    ]


def to_declining(names: Names, frame: Frame, kind: str) -> Illegal:
    """For a yes or no that has been left with only yes."""
    title = names.title(frame)
    if frame.committed is not None and frame.target is not None:
        text = Text(
            "{title} can target {target} only by paying its optional cost.",
            "{title}で{target}を対象にするには、任意のコストを支払う必要があります。",
        )
        return Illegal(
            "12.3.3.2", text(title=title, target=names.holomem(frame.target)), DISPUTES["paid_target"]
        )
    if kind == "use":
        text = Text(
            "The cost can be paid only by using {title}.", "コストを支払うには{title}を使う必要があります。"
        )
        return Illegal("10.11.4", text(title=title))
    text = Text(
        "{title} would change nothing without its optional part, so that part must be done.",
        "{title}は、任意の部分を行わないと何も変化しないため、必ず行います。",
    )
    return Illegal("10.7.2.3.7", text(title=title), DISPUTES["support_must_change"])


def cost_and_supply(names: Names, frame: Frame) -> Text:
    game, holomem, arts = names.game, frame.this, frame.arts
    assert holomem is not None and arts is not None
    cost = layers.arts_cost(game, holomem, arts, frame.card)
    supply = [names.cards(holomem.cheer)] if holomem.cheer else []
    for card, colors in layers.cheer_for_arts(game, holomem)[len(holomem.cheer) :]:
        color = terms.COLORS[min(colors)]
        supply.append(
            Text(
                "{card}, which counts as a {color} cheer",
                "{color}エールとして扱う{card}",
                card=names.card(card),
                color=color,
            )
        )
    text = Text(
        "{arts} needs {cost}, and {who} has {supply}.",
        "{arts}に必要なエールは{cost}で、{who}に付いているのは{supply}です。",
    )
    if not supply:
        text = Text(
            "{arts} needs {cost}, and {who} has no cheer.",
            "{arts}に必要なエールは{cost}で、{who}にエールは付いていません。",
        )
    needs = _cost(cost)
    if sorted(cost) != sorted(arts.arts.cost):
        needs = Text(
            "{now} (printed: {printed})", "{now}（本来は{printed}）", now=needs, printed=_cost(arts.arts.cost)
        )
    return text(arts=names.title(frame), cost=needs, who=names.holomem(holomem), supply=listed(supply))


def _cost(colors: Iterable[str]) -> Text:
    parts = [
        Text("{n} {color}", "{color}{n}", n=n, color=terms.COLORS[each])
        for each, n in Counter(colors).items()
    ]
    return joined(parts, " + ", "＋") if parts else Text("nothing", "0枚")

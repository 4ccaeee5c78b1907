"""The words for each bar that keeps an ability from working, or an instruction from acting."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from cardjudge.hololive import text as describe
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import Later, Names, as_clause, listed, sentences
from cardjudge.hololive.rules import layers, performance
from cardjudge.hololive.rules.frame import Bar, Frame
from cardjudge.hololive.rules.printed import PrintedArts
from cardjudge.hololive.rules.state import InForce
from cardjudge.hololive.text import terms
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.abilities import Arts
from cardjudge.hololive.vocabulary.base import Condition, Effect, Effects
from cardjudge.hololive.vocabulary.groups import JoinedCards, PickCards, PickHolomem
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined
from cardjudge.kernel.tree import walk

_LACKS: Final[dict[Bar | None, Text]] = {
    "deck_empty": Text("The deck is empty.", "デッキが0枚です。"),
    "stage_full": Text("The stage is full.", "ステージに空きがありません。"),
    "no_holomem": Text("No such holomem is on the stage.", "該当するホロメンがいません。"),
    "no_damage": Text("There is no damage to heal.", "回復するダメージがありません。"),
    "immobile": Text("An effect keeps it from moving.", "効果により移動できません。"),
    "already_there": Text("It is in that position already.", "すでにそのポジションにいます。"),
    "occupied": Text("That position is taken.", "そのポジションには、すでにホロメンがいます。"),
    "no_debut": Text(
        "It has no Debut card under it (5.15.1.1).", "下にDebutホロメンが重なっていません（5.15.1.1）。"
    ),
}
# These could tell what a hidden pile holds.
_PRIVATE_LACKS: Final[dict[Bar | None, Text]] = {
    "zero_cards": Text("The number of cards comes to 0.", "枚数が0枚になります。"),
    "pile_empty": Text("That pile is empty.", "その領域のカードは0枚です。"),
    "no_card": Text("There is no such card.", "該当するカードがありません。"),
    "no_recipient": Text("No holomem can take it.", "付けられるホロメンがいません。"),
    "no_bloom": Text("No such Bloom meets the conditions of 8.3.", "8.3の条件を満たすBloomがありません。"),
}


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


def to_using(names: Names, frame: Frame, code: Bar) -> tuple[str, Text]:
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
    if isinstance(code, Condition) or code in ("holder", "cheer", "not_now"):
        return "10.3.3", to_working(names, frame, code)
    text = Text(
        "An ability with no cost and no limit cannot be used when it would change nothing.",
        "コストも回数制限もない能力は、何も変化しない場合には使えません。",
    )
    return "14.1.1.2", sentences(text, why_idle(names, frame, getattr(power.part, "does", ()), code))


def why_idle(names: Names, frame: Frame, effects: Effects, code: Bar) -> Text | None:
    """For a text that would change nothing: what its first instruction lacks, if that is plain."""
    cause = _lack(names, frame, code)
    if cause is None:
        return None
    text = Text('It says "{what}". {cause}', "「{what}」という指示ですが、{cause}")
    return text(what=as_clause(said(frame, effects[:1])), cause=cause)


def unpayable(frame: Frame, cost: Effects) -> Text:
    return Text(
        "The cost cannot be paid in full: {cost}", "コストを支払えません：{cost}", cost=said(frame, cost)
    )


def unmet(frame: Frame, condition: Condition) -> Text:
    ability = frame.ability
    what = Later(lambda: describe.describe_condition(condition, ability))
    return Text('Its condition, "{what}", is not met.', "条件「{what}」を満たしていません。", what=what)


def to_working(names: Names, frame: Frame, code: Bar) -> Text:
    if isinstance(code, Condition):
        return unmet(frame, code)
    if code == "not_now":
        return Text("It is not in force at this time.", "今は有効ではありません。")
    power, this = frame.power, frame.this
    assert power is not None and this is not None
    if code == "cheer" and isinstance(power.ability, Arts):
        arts = performance.arts_frame(names.game, this, PrintedArts(power.ability, []), frame.card)
        return cost_and_supply(names, arts)
    text = Text(
        "It works only on {wanted}, and {who} is not one.",
        "{wanted}に付いている時だけ有効ですが、{who}は該当しません。",
    )
    wanted = Later(lambda: describe.describe_filters(power.holder or (), "holomem"))
    return text(wanted=wanted, who=names.holomem(this))


def to_doing(names: Names, frame: Frame, effect: Effect, code: Bar | None) -> tuple[str, Text]:
    """For `Listener.impossible`."""
    if isinstance(effect, words.Pay):
        return "10.4.2.2", unpayable(frame, effect.cost)
    if isinstance(effect, words.Alternative):
        text = Text(
            "It has been used this game, or would do nothing.",
            "このゲームで使用済みか、変更しても何も起こりません。",
        )
        why = unmet(frame, code) if isinstance(code, Condition) else text
        return "5.20.1", sentences(Text("The other text is not open.", "能力変更はできません。"), why)
    text = Text("Nothing comes of this: {what}", "次の指示では何も起こりません：{what}")
    cause = _lack(names, frame, code)
    if cause is None and isinstance(getattr(effect, "cards", None), PickCards | JoinedCards):
        cause = Text("No card is chosen.", "カードは1枚も選ばれません。")
    rule = "5.10.2" if isinstance(effect, words.Swap) else "1.3.2"
    return rule, sentences(text(what=said(frame, (effect,))), cause)


def _lack(names: Names, frame: Frame, code: Bar | None) -> Text | None:
    return _LACKS.get(code) or (_PRIVATE_LACKS.get(code) if names.sees(frame.player) else None)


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

"""Why something cannot be done: the words and the rule for each code that a `bar_to_` function gives."""

from collections import Counter
from collections.abc import Iterable

from cardjudge.hololive import describe
from cardjudge.hololive.describe import terms
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import Later, Names, listed, sentences
from cardjudge.hololive.rules import layers, main_step, moves, performance, picking, reading
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.printed import PrintedArts
from cardjudge.hololive.rules.state import Holomem, InForce
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.abilities import Arts
from cardjudge.hololive.vocabulary.base import Condition, Effect, Effects
from cardjudge.hololive.vocabulary.groups import PickCards, PickHolomem
from cardjudge.hololive.vocabulary.modifiers import MustTarget
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined
from cardjudge.kernel.tree import walk

_IMMOBILE = Text("An effect keeps {who} from moving.", "{who}は効果により移動できません。")
_RESTING = Text("{who:^} is resting.", "{who}はお休みしています。")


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


# Abilities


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
        return "10.4.2.2", _unpayable(frame, getattr(power.part, "cost", ()))
    if code == "unreducible":
        return "5.22.3.1", Text("This damage cannot be reduced.", "このダメージは軽減できません。")
    if code == "condition":
        return "10.3.3", unmet(names, frame)
    assert code == "no_change"
    return "14.1.1.2", Text(
        "It is free and would change nothing, so it could be used for ever.",
        "コストも回数制限もなく、使っても何も変化しないため、永久に繰り返せてしまいます。",
    )


def _unpayable(frame: Frame, cost: Effects) -> Text:
    return Text(
        "The cost cannot be paid in full: {cost}", "コストを支払えません：{cost}", cost=said(frame, cost)
    )


def _first_unmet(frame: Frame, conditions: Iterable[Condition]) -> Text | None:
    ability = frame.ability
    failed = next((each for each in conditions if not reading.holds(frame, each)), None)
    if failed is None:
        return None
    what = Later(lambda: describe.describe_condition(failed, ability))
    return Text("Its condition is not met: {what}.", "条件を満たしていません：{what}。", what=what)


def unmet(names: Names, frame: Frame) -> Text:
    """Why a clause is not live (`powers.is_live`), asked while that is so."""
    power, this = frame.power, frame.this
    assert power is not None
    holder = power.holder
    if holder is not None and this is not None and not reading.passes(frame, holder, this.top, this):
        text = Text(
            "It works only on {wanted}, and {who} is not one.",
            "{wanted}に付いている時だけ有効ですが、{who}は該当しません。",
        )
        return text(
            wanted=Later(lambda: describe.describe_filters(holder, "holomem")), who=names.holomem(this)
        )
    if failed := _first_unmet(frame, power.conditions):
        return failed
    if power.is_passive_arts and this is not None and isinstance(power.ability, Arts):
        arts = performance.arts_frame(names.game, this, PrintedArts(power.ability, []), frame.card)
        return cost_and_supply(names, arts)
    return Text("It is not in force at this time.", "今は有効ではありません。")


def to_doing(names: Names, frame: Frame, effect: Effect) -> tuple[str, Text, str | None]:
    """For `Listener.impossible`: the rule, the words, and the point of `DISPUTES` if there is one."""
    point = "attachment_limit" if names.sees(frame.player) and _meets_a_limit(frame, effect) else None
    if isinstance(effect, words.Pay):
        return "10.4.2.2", _unpayable(frame, effect.cost), point
    if isinstance(effect, words.Alternative):
        text = _first_unmet(frame, [effect.condition]) or Text(
            "It has been used this game, or would do nothing.",
            "このゲームで使用済みか、変更しても何も起こりません。",
        )
        return "5.20.1", sentences(Text("The other text is not open.", "能力変更はできません。"), text), None
    text = Text(
        "Nothing comes of this: {what}", "次の指示では何も起こりません：{what}", what=said(frame, (effect,))
    )
    return "5.10.2" if isinstance(effect, words.Swap) else "1.3.2", text, point


def _meets_a_limit(frame: Frame, effect: Effect) -> bool:
    inner = (
        effect.does
        if isinstance(effect, words.May)
        else effect.cost
        if isinstance(effect, words.Pay)
        else (effect,)
    )
    return any(
        isinstance(each, words.Attach) and at_their_limit(frame, each, reading.cards_in(frame, each.cards))
        for each in inner
    )


def at_their_limit(frame: Frame, effect: words.Attach, cards: list[int]) -> list[Holomem]:
    """Those whom the instruction names, but who have no room for one of the cards."""
    game = frame.game
    return [
        holomem
        for holomem in reading.on_stage(frame, effect.to)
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


# Chapter 8


def to_place(names: Names, card: int, code: str) -> Illegal:
    if code == "level":
        text = Text(
            "Only a Debut or Spot holomem can be put on the stage, and {card} is neither.",
            "ステージに出せるのはDebutかSpotのホロメンだけです。{card}は出せません。",
        )
        return Illegal("8.2.2", text(card=names.exact_card(card)))
    text = Text(
        "{player} already has six holomem on the stage.",
        "{player}のステージには、すでにホロメンが6人います。",
    )
    return Illegal("8.2.1", text(player=names.player(names.game.turn_player)))


def to_bloom(names: Names, holomem: Holomem, card: int, code: str) -> Illegal:
    new = names.game.cards[card]
    rule, text = {
        "first_turn": (
            "8.3.1",
            Text("Nobody may Bloom on their own first turn.", "自分の最初のターンにはBloomできません。"),
        ),
        "cannot_bloom": (
            "8.3.2" if holomem.printed.level == "spot" else "2.11.2.4",
            Text("{who:^} is a holomem that cannot Bloom.", "{who}はBloomできないホロメンです。"),
        ),
        "placed_this_turn": (
            "8.3.2",
            Text(
                "{who:^} came onto the stage this turn, and cannot Bloom yet.",
                "{who}はこのターンにステージに出たため、Bloomできません。",
            ),
        ),
        "bloomed_this_turn": (
            "8.3.2",
            Text("{who:^} has already Bloomed this turn.", "{who}はこのターンすでにBloomしています。"),
        ),
        "level": (
            "8.3.3",
            Text(
                "{card:^} cannot go on {who}, a {level}. A 1st goes on a Debut or 1st, and a 2nd on a 1st or 2nd.",
                "{level}の{who}は{card}にBloomできません。1stはDebutか1stに、2ndは1stか2ndに重ねます。",
            ),
        ),
        "name": (
            "8.3.3",
            Text(
                "{card:^} does not have the same name as {who}.",
                "{card}は{who}と同じカード名ではありません。",
            ),
        ),
        "hp": (
            "8.3.3",
            Text(
                "{card:^} has {hp} HP, which is not more than the {damage} damage on {who}.",
                "{card}のHP（{hp}）が、{who}のダメージ（{damage}）より大きくありません。",
            ),
        ),
    }[code]
    level = terms.LEVELS.get(holomem.printed.level or "", "")
    who = names.holomem(holomem)
    return Illegal(
        rule, text(who=who, card=names.exact_card(card), level=level, hp=new.hp, damage=holomem.damage)
    )


def to_stepping_up(names: Names, holomem: Holomem, code: str, rule: str) -> Illegal:
    """`rule` is the one that has the back holomem chosen: 8.4.2 or 8.7.1."""
    rule, text = {
        "not_in_back": (
            rule,
            Text("{who:^} is not a back holomem.", "{who}はバックホロメンではありません。"),
        ),
        "resting": (rule, _RESTING),
        "immobile": ("5.29.1", _IMMOBILE),
    }[code]
    return Illegal(rule, text(who=names.holomem(holomem)))


def to_collab(names: Names, code: str) -> Illegal:
    text = Text("{player} has already collabed this turn.", "{player}はこのターンすでにコラボしています。")
    if code == "occupied":
        text = Text(
            "{player}'s collab position is taken.", "{player}のコラボポジションには、すでにホロメンがいます。"
        )
    return Illegal("8.4.1", text(player=names.player(names.game.turn_player)))


def to_baton_pass(names: Names, code: str) -> Illegal:
    game = names.game
    center = game.players[game.turn_player].center
    rule, text = {
        "already_done": (
            "8.7.4",
            Text(
                "{player} has already passed the baton this turn.",
                "{player}はこのターンすでにバトンタッチしています。",
            ),
        ),
        "no_center": (
            "8.7.2",
            Text("{player} has no center holomem.", "{player}にはセンターホロメンがいません。"),
        ),
        "center_resting": ("8.7.2", _RESTING),
        "cost": (
            "8.7.2",
            Text(
                "{who:^} needs {cost} cheer to pass the baton, and has {n}.",
                "{who}のバトンタッチにはエールが{cost}枚必要ですが、付いているのは{n}枚です。",
            ),
        ),
        "center_immobile": ("5.29.1", _IMMOBILE),
    }[code]
    text = text(player=names.player(game.turn_player))
    if center is not None:
        text = text(who=names.holomem(center), cost=layers.baton_cost(game, center), n=len(center.cheer))
    return Illegal(rule, text)


def to_support(names: Names, card: int, code: str) -> Illegal:
    printed, frame = names.game.cards[card], main_step.support_frame(names.game, card)
    if code == "condition":
        rule, why = "8.1.3", _first_unmet(frame, printed.only_if)
    elif code == "cost":
        rule, why = "10.7.2.4.1", _unpayable(frame, printed.play_cost)
    else:
        rule, why = {
            "not_a_support": ("8.6.1", Text("It is not a support card.", "サポートカードではありません。")),
            "limited_first_turn": (
                "8.6.2",
                Text(
                    "It is LIMITED, and this is the first player's first turn.",
                    "先攻の最初のターンには、LIMITEDのカードは使えません。",
                ),
            ),
            "limited": (
                "8.6.2",
                Text(
                    "It is LIMITED, and no more LIMITED cards may be played this turn.",
                    "このターンは、これ以上LIMITEDのカードを使えません。",
                ),
            ),
            "no_change": (
                "10.7.2.3.7",
                Text(
                    "It would change nothing but go to the archive.",
                    "解決しても、このカードがアーカイブされる以外に何も変化しません。",
                ),
            ),
        }[code]
    return Illegal(
        rule,
        sentences(
            Text("{card:^} cannot be played.", "{card}はプレイできません。", card=names.card(card)), why
        ),
    )


def to_holding(names: Names, card: int, holomem: Holomem, code: str) -> Illegal:
    printed, who = names.game.cards[card], names.holomem(holomem)
    if code == "unsuited":
        text = Text(
            "{card:^} can be attached only to {wanted}, and {who} is not one.",
            "{card}は{wanted}にしか付けられず、{who}は該当しません。",
        )
        wanted = Later(lambda: describe.describe_filters(printed.only_on, "holomem"))
        return Illegal("10.7.2.3.6", text(card=names.card(card), wanted=wanted, who=who))
    rivals = [each for each in holomem.attached if names.game.cards[each].subtype == printed.subtype]
    text = Text(
        "{who:^} already has {rivals}, and has no room for this {kind}.",
        "{who}にはすでに{rivals}が付いているため、この{kind}は付けられません。",
    )
    text = text(who=who, rivals=names.cards(rivals), kind=terms.KINDS[printed.subtype or "card"])
    return Illegal(
        "5.17.3.1" if printed.subtype == "tool" else "5.17.3.2", text, DISPUTES["attachment_limit"]
    )


def to_activate(names: Names, frame: Frame, code: str) -> Illegal:
    rule, why = to_using(names, frame, code)
    text = Text("{ability:^} cannot be used.", "{ability}は使えません。", ability=names.ability(frame))
    return Illegal(rule, sentences(text, why))


# Chapter 9


def to_performer(names: Names, holomem: Holomem, code: str) -> Illegal:
    rule, text = {
        "not_in_front": (
            "9.2.1",
            Text(
                "{who:^} is not in the center or collab position.", "{who}はセンターにもコラボにもいません。"
            ),
        ),
        "resting": ("9.2.1.2", _RESTING),
        "holomem_done": (
            "9.2.1.5",
            Text(
                "{who:^} has already used an Arts in this step.",
                "{who}はこのステップですでにアーツを使っています。",
            ),
        ),
        "position_done": (
            "9.2.1.3" if holomem.at == "center" else "9.2.1.4",
            Text(
                "A {at} holomem has already used an Arts in this step.",
                "このステップでは、すでに{at}ホロメンがアーツを使っています。",
            ),
        ),
    }[code]
    return Illegal(rule, text(who=names.holomem(holomem), at=terms.POSITIONS[holomem.at]))


def to_arts(names: Names, frame: Frame, code: str) -> Illegal:
    """For the codes of both `bar_to_performer` and `bar_to_arts`."""
    assert frame.arts is not None and frame.this is not None
    if code == "cost":
        return Illegal("12.3.3.1", cost_and_supply(names, frame))
    if code == "condition":
        text = Text("{arts} cannot be used.", "{arts}は使えません。", arts=names.title(frame))
        return Illegal("9.2.1.1", sentences(text, _first_unmet(frame, frame.arts.only_if)))
    return to_performer(names, frame.this, code)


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


def to_target(names: Names, frame: Frame, target: Holomem) -> Illegal:
    """For a holomem that is not among `performance.targets`."""
    assert frame.arts is not None
    text = Text(
        "{arts} cannot target {who}.",
        "{arts}は{who}を対象にできません。",
        arts=names.title(frame),
        who=names.holomem(target),
    )
    if target.owner == frame.player:
        return Illegal(
            "12.3.3.2",
            sentences(
                text, Text("An Arts targets the opponent's holomem.", "アーツの対象は相手のホロメンです。")
            ),
        )
    for effect in performance.modifiers_of(frame, "MustTarget"):
        part = effect.power and effect.power.part
        if isinstance(part, MustTarget) and not reading.is_among(effect, part.targets, target):
            why = Text("{ability:^} forbids it: {text}", "{ability}の効果によります：{text}")
            told = describe.describe_part(part, effect.ability)
            return Illegal("1.3.3", sentences(text, why(ability=names.ability(effect), text=told)))
    for pay, reach in frame.arts.paid_reach:
        if target in reading.on_stage(frame, reach):
            return Illegal("12.3.3.2", sentences(text, _unpayable(frame, pay.cost)), DISPUTES["paid_target"])
    why = Text(
        "It is in the back, and no effect lets this Arts reach it.",
        "バックホロメンであり、このアーツで対象にできるようにする効果もありません。",
    )
    return Illegal("12.3.3.2", sentences(text, why))

"""Why an action is illegal: the words and the rule for each code that a `bar_to_` function gives."""

from cardjudge.hololive import text as describe
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import Later, Names, listed, sentences
from cardjudge.hololive.narration.reasons import cost_and_supply, first_unmet, to_using, unpayable, why_idle
from cardjudge.hololive.rules import evaluate, feasibility, layers, main_step, performance
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.text import terms
from cardjudge.hololive.vocabulary.groups import Pile
from cardjudge.hololive.vocabulary.modifiers import MustTarget
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_RESTING = Text("{who:^} is resting.", "{who}はお休みしています。")


def _immobile(names: Names, holomem: Holomem | None) -> Text:
    effects = [] if holomem is None else layers.applying(names.game, "immobile", holomem)
    text = Text("{effect:^} keeps {who} from moving.", "{who}は、{effect}により移動できません。")
    return text(effect=listed(map(names.ability, effects[:1])))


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
                "{card:^} cannot go on {who}, a {level}. "
                "A 1st goes on a Debut or 1st, and a 2nd on a 1st or 2nd.",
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
        "immobile": ("5.29.1", _immobile(names, holomem)),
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
        "center_immobile": ("5.29.1", _immobile(names, center)),
    }[code]
    text = text(player=names.player(game.turn_player))
    if center is not None:
        text = text(who=names.holomem(center), cost=layers.baton_cost(game, center), n=len(center.cheer))
    return Illegal(rule, text)


def to_support(names: Names, card: int, code: str) -> Illegal:
    printed, frame = names.game.cards[card], main_step.support_frame(names.game, card)
    if code == "condition":
        rule, why = "8.1.3", first_unmet(frame, printed.only_if)
    elif code == "cost":
        rule, why = "10.7.2.4.1", unpayable(frame, printed.play_cost)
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
    text = Text("{card:^} cannot be played.", "{card}はプレイできません。", card=names.card(card))
    if code == "no_change":
        why = sentences(why, why_idle(names, frame, printed.when_played))
    only_shuffles = code == "no_change" and any(
        isinstance(each, Pile) and each.zone == "deck" and feasibility.matches_nothing(frame, each)
        for each in walk(printed.when_played)
    )
    return Illegal(rule, sentences(text, why), DISPUTES["shuffle_alone"] if only_shuffles else None)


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
        return Illegal("9.2.1.1", sentences(text, first_unmet(frame, frame.arts.only_if)))
    return to_performer(names, frame.this, code)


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
        part = effect.part
        if isinstance(part, MustTarget) and not evaluate.is_among(effect, part.targets, target):
            why = Text("{ability:^} forbids it: {text}", "{ability}の効果によります：{text}")
            told = describe.describe_part(part, effect.ability)
            return Illegal("1.3.3", sentences(text, why(ability=names.ability(effect), text=told)))
    for pay, reach in frame.arts.paid_reach:
        if target in evaluate.on_stage(frame, reach):
            return Illegal("12.3.3.2", sentences(text, unpayable(frame, pay.cost)), DISPUTES["paid_target"])
    why = Text(
        "It is in the back, and no effect lets this Arts reach it.",
        "バックホロメンであり、このアーツで対象にできるようにする効果もありません。",
    )
    return Illegal("12.3.3.2", sentences(text, why))

"""Why an action is illegal: the words and the rule for each code that a `bar_to_` function gives."""

from typing import Final

from cardjudge.hololive import text as describe
from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.names import Later, Names, sentences
from cardjudge.hololive.narration.reasons import cost_and_supply, to_using, unmet, unpayable, why_idle
from cardjudge.hololive.rules import evaluate, feasibility, layers, main_step, performance
from cardjudge.hololive.rules.frame import Bar, Frame
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.text import terms
from cardjudge.hololive.vocabulary.base import Condition
from cardjudge.hololive.vocabulary.groups import Pile
from cardjudge.hololive.vocabulary.modifiers import MustTarget
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_RESTING: Final = "{who:^} is resting.", "{who}はお休みしています。"
_CANNOT_BLOOM: Final = "{who:^} is a holomem that cannot Bloom.", "{who}はBloomできないホロメンです。"
_POSITION_DONE: Final = (
    "A {at} holomem has already used an Arts in this step.",
    "このステップでは、すでに{at}ホロメンがアーツを使っています。",
)
# The rule, the English and the Japanese of each code.
_WORDS: Final = {
    "not_placeable": (
        "8.2.2",
        "Only a Debut or Spot holomem can be put on the stage, and {card} is neither.",
        "ステージに出せるのはDebutかSpotのホロメンだけです。{card}は出せません。",
    ),
    "six_holomem": (
        "8.2.1",
        "{player} already has six holomem on the stage.",
        "{player}のステージには、すでにホロメンが6人います。",
    ),
    "first_turn": (
        "8.3.1",
        "Nobody may Bloom on their own first turn.",
        "自分の最初のターンにはBloomできません。",
    ),
    "spot": ("8.3.2", *_CANNOT_BLOOM),
    "cannot_bloom": ("2.11.2.4", *_CANNOT_BLOOM),
    "placed_this_turn": (
        "8.3.2",
        "{who:^} came onto the stage this turn, and cannot Bloom yet.",
        "{who}はこのターンにステージに出たため、Bloomできません。",
    ),
    "bloomed_this_turn": (
        "8.3.2",
        "{who:^} has already Bloomed this turn.",
        "{who}はこのターンすでにBloomしています。",
    ),
    "level": (
        "8.3.3",
        "{card:^} cannot go on {who}, a {level}. A 1st goes on a Debut or 1st, and a 2nd on a 1st or 2nd.",
        "{level}の{who}は{card}にBloomできません。1stはDebutか1stに、2ndは1stか2ndに重ねます。",
    ),
    "name": (
        "8.3.3",
        "{card:^} does not have the same name as {who}.",
        "{card}は{who}と同じカード名ではありません。",
    ),
    "hp": (
        "8.3.3",
        "{card:^} has {hp} HP, which is not more than the {damage} damage on {who}.",
        "{card}のHP（{hp}）が、{who}のダメージ（{damage}）より大きくありません。",
    ),
    "collab_taken": (
        "8.4.1",
        "{player}'s collab position is taken.",
        "{player}のコラボポジションには、すでにホロメンがいます。",
    ),
    "collabed": (
        "8.4.1",
        "{player} has already collabed this turn.",
        "{player}はこのターンすでにコラボしています。",
    ),
    "not_a_support": ("8.6.1", "It is not a support card.", "サポートカードではありません。"),
    "limited_first_turn": (
        "8.6.2",
        "It is LIMITED, and this is the first player's first turn.",
        "先攻の最初のターンには、LIMITEDのカードは使えません。",
    ),
    "limited": (
        "8.6.2",
        "It is LIMITED, and no more LIMITED cards may be played this turn.",
        "このターンは、これ以上LIMITEDのカードを使えません。",
    ),
    "baton_passed": (
        "8.7.4",
        "{player} has already passed the baton this turn.",
        "{player}はこのターンすでにバトンタッチしています。",
    ),
    "no_center": ("8.7.2", "{player} has no center holomem.", "{player}にはセンターホロメンがいません。"),
    "center_resting": ("8.7.2", *_RESTING),
    "baton_cost": (
        "8.7.2",
        "{who:^} needs {cost} cheer to pass the baton, and has {n}.",
        "{who}のバトンタッチにはエールが{cost}枚必要ですが、付いているのは{n}枚です。",
    ),
    "not_in_back": ("8.4.2", "{who:^} is not a back holomem.", "{who}はバックホロメンではありません。"),
    "held_in_place": (
        "5.29.1",
        "{effect:^} keeps {who} from moving.",
        "{who}は、{effect}により移動できません。",
    ),
    "not_in_front": (
        "9.2.1",
        "{who:^} is not in the center or collab position.",
        "{who}はセンターにもコラボにもいません。",
    ),
    "resting": ("9.2.1.2", *_RESTING),
    "holomem_done": (
        "9.2.1.5",
        "{who:^} has already used an Arts in this step.",
        "{who}はこのステップですでにアーツを使っています。",
    ),
    "center_done": ("9.2.1.3", *_POSITION_DONE),
    "collab_done": ("9.2.1.4", *_POSITION_DONE),
}


def worded(names: Names, code: str, holomem: Holomem | None = None, card: int | None = None) -> Illegal:
    """For a bar that concerns the turn player, and at most one holomem and one card."""
    game, (rule, en, ja) = names.game, _WORDS[code]
    text = Text(en, ja, player=names.player(game.turn_player))
    if card is not None:
        text = text(card=names.exact_card(card), hp=game.cards[card].hp)
    if holomem is not None:
        text = text(who=names.holomem(holomem), at=terms.POSITIONS[holomem.at], damage=holomem.damage)
        text = text(level=terms.LEVELS.get(holomem.printed.level or "", ""))
        if code == "baton_cost":
            text = text(cost=layers.baton_cost(game, holomem), n=len(holomem.cheer))
        elif code == "held_in_place":
            text = text(effect=names.ability(layers.applying(game, "immobile", holomem)[0]))
    return Illegal(rule, text)


def to_stepping_up(names: Names, holomem: Holomem, code: str, rule: str) -> Illegal:
    """`rule` is the one that has the back holomem chosen: 8.4.2 or 8.7.1."""
    illegal = worded(names, code, holomem)
    return illegal if code == "held_in_place" else Illegal(rule, illegal.text)


def to_support(names: Names, card: int, code: Bar) -> Illegal:
    printed, frame = names.game.cards[card], main_step.support_frame(names.game, card)
    note = None
    if isinstance(code, Condition):
        rule, why = "8.1.3", unmet(frame, code)
    elif code == "cost":
        rule, why = "10.7.2.4.1", unpayable(frame, printed.play_cost)
    elif code in _WORDS:
        rule, why = _WORDS[code][0], Text(*_WORDS[code][1:])
    else:
        why = Text(
            "It would change nothing but go to the archive.",
            "解決しても、このカードがアーカイブされる以外に何も変化しません。",
        )
        rule, why = "10.7.2.3.7", sentences(why, why_idle(names, frame, printed.when_played, code))
        piles = [each for each in walk(printed.when_played) if isinstance(each, Pile) and each.zone == "deck"]
        if any(feasibility.matches_nothing(frame, each) for each in piles):
            note = DISPUTES["shuffle_alone"]
    text = Text("{card:^} cannot be played.", "{card}はプレイできません。", card=names.card(card))
    return Illegal(rule, sentences(text, why), note)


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


def to_activate(names: Names, frame: Frame, code: Bar) -> Illegal:
    rule, why = to_using(names, frame, code)
    text = Text("{ability:^} cannot be used.", "{ability}は使えません。", ability=names.ability(frame))
    return Illegal(rule, sentences(text, why))


def to_arts(names: Names, frame: Frame, code: Bar) -> Illegal:
    """For the codes of both `bar_to_performer` and `bar_to_arts`."""
    assert frame.arts is not None and frame.this is not None
    if code == "cost":
        return Illegal("12.3.3.1", cost_and_supply(names, frame))
    if isinstance(code, Condition):
        text = Text("{arts} cannot be used.", "{arts}は使えません。", arts=names.title(frame))
        return Illegal("9.2.1.1", sentences(text, unmet(frame, code)))
    return worded(names, code, frame.this)


def to_target(names: Names, frame: Frame, target: Holomem) -> Illegal:
    """For a holomem that is not among `performance.targets`."""
    assert frame.arts is not None
    text = Text("{arts} cannot target {who}.", "{arts}は{who}を対象にできません。")
    text = text(arts=names.title(frame), who=names.holomem(target))
    if target.owner == frame.player:
        why = Text("An Arts targets the opponent's holomem.", "アーツの対象は相手のホロメンです。")
        return Illegal("12.3.3.2", sentences(text, why))
    for effect in performance.modifiers_of(frame, "MustTarget"):
        part = effect.part_as(MustTarget)
        if not evaluate.is_among(effect, part.targets, target):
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

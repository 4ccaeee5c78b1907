"""Whether play could have come to a board. What an effect can produce, or a writer may leave out, passes."""

from itertools import pairwise
from typing import Final

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.narration.names import BLANK, card_name
from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState, Holomem
from cardjudge.hololive.situations.card_pool import CardPool, impossible
from cardjudge.hololive.text import terms
from cardjudge.hololive.vocabulary.effects import RevertToDebut
from cardjudge.hololive.vocabulary.modifiers import AttachLimit
from cardjudge.intake import limits
from cardjudge.intake.node import Node
from cardjudge.judge.keys import Fields
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

_RANKS: Final[dict[str | None, int]] = {"debut": 0, "1st": 1, "2nd": 2}


def _titled(printed: Printed) -> Text:
    level = terms.LEVELS.get(printed.level or "", "")
    title = Text("{name} ({number}, {level})", "{name}（{number}、{level}）")
    return title(name=card_name(printed.card), number=printed.card.number, level=level)


# A holomem


def settle_stack(pool: CardPool, holomem: Holomem, node: Node) -> None:
    """`under` may skip cards, and a blank is any card. If it is possible only bottom first, it is read so."""
    cards = pool.game.cards
    top = holomem.printed
    if len(holomem.stack) > 1 and top.placeable and top.card.number != BLANK:
        cause = Text(
            "Only a 1st or 2nd Blooms, so {card} has no cards under it.",
            "Bloomで重ねられるのは1stと2ndだけなので、{card}の下にカードは重なりません。",
        )
        impossible(node, "8.3.3", cause(card=_titled(top)))
    turned = [*holomem.stack[-2::-1], holomem.top]
    fault = _stack_fault([cards[each] for each in holomem.stack])
    if fault is not None and _stack_fault([cards[each] for each in turned]) is not None:
        impossible(node, *fault)
    if fault is not None:
        holomem.stack = turned


def _stack_fault(stack: list[Printed]) -> tuple[str, Text] | None:
    for lower, upper in pairwise(each for each in stack if each.card.number != BLANK):
        if lower.level == "spot" or lower.card.cannot_bloom:
            rule = "8.3.2" if lower.level == "spot" else "2.11.2.4"
            cause = Text(
                "{lower} cannot Bloom, so nothing lies on it.",
                "{lower}はBloomできないため、上にカードは重なりません。",
            )
        elif upper.placeable or (_RANKS[upper.level] < _RANKS[lower.level] and "MayBloom" not in lower.words):
            rule = "8.3.3"
            cause = Text(
                "{upper} cannot lie on {lower}. A 1st goes on a Debut or 1st, and a 2nd on a 1st or 2nd.",
                "{lower}の上に{upper}は重なりません。1stはDebutか1stに、2ndは1stか2ndに重ねます。",
            )
        elif not _are_namesakes(lower, upper):
            rule = "8.3.3"
            cause = Text(
                "{upper} cannot lie on {lower}: a Bloom needs the same name.",
                "{lower}の上に{upper}は重なりません。Bloomには同じカード名が必要です。",
            )
        else:
            continue
        return rule, cause(lower=_titled(lower), upper=_titled(upper))
    return None


def _are_namesakes(lower: Printed, upper: Printed) -> bool:
    """Directly, or through a card with both names that lay between them (2.11.2.3)."""
    return not lower.names.isdisjoint(upper.names) or any(
        not lower.names.isdisjoint(card.also_named) and not upper.names.isdisjoint(card.also_named)
        for card in built_in.all_cards()
    )


def check_holomem(pool: CardPool, holomem: Holomem, fields: Fields) -> None:
    game = pool.game
    hp = layers.hp(game, holomem)
    if "hp_left" in fields and fields.value("hp_left") > hp:
        cause = Text(
            "This holomem has {hp} HP with all its bonuses, so no more can be left.",
            "このホロメンのHPは効果を含めて{hp}なので、残りHPはそれを超えられません。",
        )
        impossible(fields["hp_left"], "4.4.5.4", cause(hp=hp))
    if holomem.bloomed_on:
        _check_bloom(game, holomem, fields["bloomed_this_turn"])
    for index, card in enumerate(holomem.attached):
        if not layers.has_room_for(game, holomem, game.cards[card], holomem.attached[:index]):
            impossible(fields["attached"], *_over_the_limit(game, holomem, game.cards[card].subtype))


def _check_bloom(game: GameState, holomem: Holomem, node: Node) -> None:
    top = holomem.printed
    if game.turn == 1:
        impossible(node, "8.3.1", Text("Nobody Blooms in turn 1.", "第1ターンにはBloomできません。"))
    if top.placeable and top.card.number != BLANK and not _could_revert(game):
        cause = Text(
            "A holomem that has Bloomed is a 1st or 2nd, and this is {card}.",
            "Bloomしたホロメンは1stか2ndですが、これは{card}です。",
        )
        impossible(node, "8.3.3", cause(card=_titled(top)))


def _could_revert(game: GameState) -> bool:
    """5.15."""
    return any(isinstance(word, RevertToDebut) for each in set(game.cards) for word in walk(each.card))


def _over_the_limit(game: GameState, holomem: Holomem, subtype: str | None) -> tuple[str, Text]:
    rule, kind = (
        ("5.17.3.1", Text("tools", "ツール"))
        if subtype == "tool"
        else ("5.17.3.2", Text("mascots", "マスコット"))
    )
    for effect in layers.applying(game, "AttachLimit", holomem):
        if isinstance(effect.part, AttachLimit) and effect.part.subtype == subtype:
            cause = Text(
                "An effect lets this holomem hold up to {n} {kind}, and their names must differ.",
                "このホロメンに付けられる{kind}は、効果により、異なるカード名のものを{n}枚までです。",
            )
            return "5.17.3.3", cause(kind=kind, n=effect.part.count)
    cause = Text(
        "This holomem has too many {kind}: the limit is one, unless an effect raises it.",
        "このホロメンの{kind}が多すぎます。効果がないかぎり、1人につき1枚までです。",
    )
    return rule, cause(kind=kind)


# The turn so far


def check_limited(game: GameState, node: Node) -> None:
    if game.limited_played and game.turn == 1:
        cause = Text(
            "No LIMITED card can be played in turn 1.", "第1ターンには、LIMITEDのカードは使えません。"
        )
        impossible(node, "8.6.2", cause)
    if game.limited_played > 1 and "LimitedAllowance" not in game.words:
        cause = Text(
            "One LIMITED card can be played in a turn, and no card here allows more.",
            "LIMITEDのカードはターンに1枚までで、それを増やすカードもありません。",
        )
        impossible(node, "8.6.2", cause)


def uses(ability: Frame, node: Node) -> int:
    """How often an ability with a limit is said to have been used."""
    times = node.integer(-limits.NUMBER, limits.TIMES)
    if times < 1 or (times > 1 and "SkillLimit" not in ability.game.words):
        cause = Text(
            "This ability cannot have been used {n} times: its limit is one, unless an effect raises it.",
            "この能力を{n}回使ったことにはできません。効果がないかぎり、使えるのは1回までです。",
        )
        impossible(node, "10.7.2.1.1", cause(n=times))
    return times


def check_performer(game: GameState, node: Node, at: str, holomem: Holomem | None) -> None:
    if at == "back":
        cause = Text(
            'A back holomem uses no Arts. If it has moved since, say from where with "by" and "at".',
            "バックホロメンはアーツを使えません。使った後に移動したのなら、「by」と「at」で元の位置を指定してください。",
        )
        impossible(node, "9.2.1", cause)
    if holomem is not None and holomem.id in game.performed:
        cause = Text(
            "A holomem uses one Arts in a step.", "1人のホロメンが使えるアーツは、ステップに1回です。"
        )
        impossible(node, "9.2.1.5", cause)
    if at in game.performed:
        cause = Text(
            "One Arts is used from each position in a step.",
            "各ポジションから使えるアーツは、ステップに1回です。",
        )
        impossible(node, "9.2.1.3" if at == "center" else "9.2.1.4", cause)

"""10.10: what a card is right now. Colours, HP and costs are read only through here.

Each value is worked out when it is asked for. An effect that reads another value gets that value with all
of its own effects applied, which is the order that 10.10.1.5 demands; effects that do not depend on each
other only add, so their timestamps cannot change the result. `layer_order` spells the order out.
"""

from typing import Final

from cardjudge.hololive.rules import evaluate, powers
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.printed import Printed, PrintedArts
from cardjudge.hololive.rules.state import NO_CARD, GameState, Holomem
from cardjudge.hololive.vocabulary import modifiers
from cardjudge.hololive.vocabulary.base import COLORS

ALL_COLORS: Final[frozenset[str]] = frozenset(COLORS)  # 2.4.2.3
_COST_WORDS: Final = frozenset(("ArtsCost", "free_arts", "colorless_cost", "CountsAsCheer", "AlsoColor"))


def applying(
    game: GameState, word: str, holomem: Holomem, arts: PrintedArts | None = None, card: int = NO_CARD
) -> list[Frame]:
    """The continuous effects under this heading that apply to the holomem, with those of one of its Arts."""
    if word not in game.words:
        return []
    frames = powers.present(game, word)
    if arts is not None and word in arts.powers:
        frames += powers.of_arts(game, arts, card, holomem, word)
    return [frame for frame in frames if applies_to(frame, holomem)] if frames else frames


def applies_to(frame: Frame, holomem: Holomem) -> bool:
    assert frame.power is not None
    who, lasting, busy = frame.power.who, frame.lasting, frame.game.busy
    if lasting is not None and lasting.until != "game" and holomem.id > lasting.serial:
        return False  # 10.10.2
    if frame.power.is_about_this and lasting is None and frame.this is not holomem:
        return False  # the commonest case, settled before any other work
    key = frame.key
    if key in busy:
        return False
    busy.append(key)
    if lasting is not None and lasting.settled_who is not None:
        is_reached = holomem.id in lasting.settled_who
    else:
        is_reached = frame.this is holomem if who is None else evaluate.is_among(frame, who, holomem)
    result = is_reached and powers.bar_to_working(frame) is None
    busy.pop()
    return result


def amount_of(frame: Frame) -> int:
    if frame.lasting is not None and frame.lasting.settled_amount is not None:
        return frame.lasting.settled_amount  # Q417
    assert frame.power is not None
    frame.game.busy.append(frame.key)
    amount = evaluate.value_of(frame, getattr(frame.power.part, "amount", 0))
    frame.game.busy.pop()
    return amount


def for_player(game: GameState, word: str, player: int) -> list[Frame]:
    """The player's own continuous effects under this heading, of the kinds that concern no holomem."""
    frames = []
    for frame in powers.present(game, word):
        if frame.player == player and frame.key not in game.busy:
            game.busy.append(frame.key)
            if powers.bar_to_working(frame) is None:
                frames.append(frame)
            game.busy.pop()
    return frames


# 10.10.1.3: effects that change no number


def has_state(game: GameState, holomem: Holomem, state: str) -> bool:
    return state in game.words and bool(applying(game, state, holomem))


def colors(game: GameState, card: int, holomem: Holomem | None) -> frozenset[str]:
    printed = game.cards[card]
    if holomem is None:
        return printed.colors | _further_colors(game, card) if "AlsoColor" in game.words else printed.colors
    known = game.last_known.recall(holomem.id) if holomem.gone else None
    if known is not None:
        return known.colors
    return ALL_COLORS if has_state(game, holomem, "all_colors") else printed.colors


def _further_colors(game: GameState, card: int) -> set[str]:
    found: set[str] = set()
    if game.cards[card].type == "cheer":
        for frame in for_player(game, "AlsoColor", game.owners[card]):
            part = frame.part_as(modifiers.AlsoColor)
            game.busy.append(frame.key)
            if card in evaluate.cards_in(frame, part.cards):
                found.add(part.color)
            game.busy.pop()
    return found


def arts_of(game: GameState, holomem: Holomem) -> list[tuple[PrintedArts, int]]:
    """Its own Arts, then those that it may borrow (5.27), each with the card that it is printed on."""
    found = [(arts, holomem.top) for arts in holomem.printed.arts]
    for frame in applying(game, "BorrowArts", holomem):
        for lender in evaluate.on_stage(frame, frame.part_as(modifiers.BorrowArts).lenders):
            known = [arts.arts for arts, _ in found]
            found += [(arts, lender.top) for arts in lender.printed.arts if arts.arts not in known]
    return found


def has_room_for(game: GameState, holomem: Holomem, card: Printed, beside: list[int]) -> bool:
    """5.17.3: whether it can hold `card` as well as the cards `beside`."""
    if card.subtype not in ("tool", "mascot"):
        return True
    rivals = [game.cards[each] for each in beside if game.cards[each].subtype == card.subtype]
    if not rivals:
        return True
    if any(not rival.names.isdisjoint(card.names) for rival in rivals):
        return False
    for frame in applying(game, "AttachLimit", holomem):
        part = frame.part_as(modifiers.AttachLimit)
        if part.subtype == card.subtype and len(rivals) < part.count:
            return True
    return False


# 10.10.1.4: effects that change numbers


def _sum(game: GameState, word: str, holomem: Holomem) -> int:
    return sum(map(amount_of, applying(game, word, holomem))) if word in game.words else 0


def hp(game: GameState, holomem: Holomem) -> int:
    known = game.last_known.recall(holomem.id) if holomem.gone else None
    return holomem.printed.hp + _sum(game, "HpBonus", holomem) if known is None else known.hp


def baton_cost(game: GameState, holomem: Holomem) -> int:
    return max(0, holomem.printed.baton + _sum(game, "BatonCost", holomem))


def arts_cost(game: GameState, holomem: Holomem, arts: PrintedArts, card: int) -> list[str]:
    """A colour, or `any`, for each cheer that it needs."""
    if applying(game, "free_arts", holomem, arts, card):
        return []
    is_colorless = bool(applying(game, "colorless_cost", holomem, arts, card))
    needs: dict[str, int] = {}
    for color in arts.arts.cost:
        key = "any" if is_colorless else color
        needs[key] = needs.get(key, 0) + 1
    for frame in applying(game, "ArtsCost", holomem, arts, card):
        part = frame.part_as(modifiers.ArtsCost)
        if part.arts in (None, arts.arts.name):
            needs[part.color] = needs.get(part.color, 0) + amount_of(frame)
    return [color for color, count in needs.items() for _ in range(count)]


def cheer_for_arts(game: GameState, holomem: Holomem) -> list[tuple[int, frozenset[str]]]:
    """Each card that helps to meet an Arts' cost, with its colours. Some are cheer for this alone (Q107)."""
    supply = [(card, colors(game, card, None)) for card in holomem.cheer]
    for frame in applying(game, "CountsAsCheer", holomem):
        supply.append((frame.card, frozenset((frame.part_as(modifiers.CountsAsCheer).color,))))
    return supply


def meets_cost(game: GameState, holomem: Holomem, arts: PrintedArts, card: int) -> bool:
    """12.3.3.1, 10.5.2."""
    if game.words.isdisjoint(_COST_WORDS):
        return len(holomem.cheer) >= arts.total_cost and _covers(
            [game.cards[each].colors for each in holomem.cheer], arts.colored_cost
        )
    cost = arts_cost(game, holomem, arts, card)
    supply = [each for _, each in cheer_for_arts(game, holomem)]
    return len(supply) >= len(cost) and _covers(supply, [color for color in cost if color != "any"])


def _covers(supply: list[frozenset[str]], needs: list[str]) -> bool:
    if not needs:
        return True
    tried: list[frozenset[str]] = []
    for index, cheer in enumerate(supply):
        if needs[0] in cheer and cheer not in tried:
            if _covers(supply[:index] + supply[index + 1 :], needs[1:]):
                return True
            tried.append(cheer)
    return False


def uses_allowed(ability: Frame) -> int:
    limits = [
        each.part_as(modifiers.SkillLimit) for each in for_player(ability.game, "SkillLimit", ability.player)
    ]
    return max([1] + [limit.times for limit in limits if limit.skill == ability.name])


def holo_power_cost(ability: Frame) -> int:
    """12.1.3. For X, the least that can be paid (12.1.3.1)."""
    printed = None if ability.power is None else ability.power.holo_power
    if not isinstance(printed, int):
        return 0 if printed is None else 1
    if "SkillCost" in ability.game.words:
        for frame in for_player(ability.game, "SkillCost", ability.player):
            part = frame.part_as(modifiers.SkillCost)
            if part.skill == ability.name:
                return part.holo_power
    return printed


def limited_allowance(game: GameState, player: int) -> int:
    allowance = 1  # 8.6.2
    for frame in for_player(game, "LimitedAllowance", player):
        allowance = max(allowance, frame.part_as(modifiers.LimitedAllowance).count)
    return allowance

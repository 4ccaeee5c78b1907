"""10.11.4: archiving other cards in place of those that an instruction names, even if those are not there."""

from cardjudge.hololive.rules import evaluate, picking, powers, shuffles, triggers
from cardjudge.hololive.rules.frame import Asking, Frame, Occurrence, ask_one_of, ask_whether
from cardjudge.hololive.vocabulary.abilities import Substitute
from cardjudge.hololive.vocabulary.base import ANY_NUMBER, COLORS, Filters, What
from cardjudge.hololive.vocabulary.filters import Colored, Except, Kind
from cardjudge.hololive.vocabulary.groups import On, PickCards, Pile, Top
from cardjudge.kernel.decision import Flow


def available(frame: Frame, what: What) -> list[tuple[Frame, list[int]]]:
    """Each ability that could stand in when `frame` archives `what`, with the cards that it has to offer."""
    game = frame.game
    among = what.among if isinstance(what, PickCards) else what
    if "Substitute" not in game.words or not isinstance(among, (On, Pile, Top)):
        return []
    event = Occurrence(game, "archive", frame.player, None, frame)
    event.origin = "stage" if isinstance(among, On) else among.zone
    found = []
    for ability in powers.present(game, "Substitute"):
        part = ability.part_as(Substitute)
        if ability.player != frame.player or powers.is_spent(ability):
            continue
        if triggers.responds(ability, part.on, event) and _could_be(frame, ability, among, part.on.cards):
            using = part.using
            if isinstance(using, Top):
                found.append((ability, evaluate.top_cards(ability, using, ANY_NUMBER)))
            else:
                found.append((ability, evaluate.cards_in(ability, using)))
    return [(ability, spare) for ability, spare in found if spare]


def _could_be(frame: Frame, ability: Frame, among: What, wanted: Filters) -> bool:
    """Whether a card that the instruction names, were it there, could be one that the ability replaces."""
    if isinstance(among, On) and among.part == "cheer":
        return bool(_cheer_colors(among.where) & _cheer_colors(wanted))
    if isinstance(among, (Pile, Top)) and among.zone == "cheer_deck" and wanted == (Kind(("cheer",)),):
        return True
    return not wanted or any(
        evaluate.passes(ability, wanted, card, None) for card in evaluate.cards_in(frame, among)
    )


def _cheer_colors(where: Filters) -> set[str]:
    colors: set[str] = set(COLORS)
    for test in where:
        if isinstance(test, Colored):
            colors &= set(test.colors)
        elif isinstance(test, Except) and isinstance(test.filter, Colored):
            colors -= set(test.filter.colors)
        elif isinstance(test, Kind) and "cheer" not in test.kinds:
            return set()
    return colors


def pick_to_archive(frame: Frame, what: What, abilities: list[tuple[Frame, list[int]]]) -> Flow[list[int]]:
    """The player settles how many cards are due, how many stand in for them, and which the rest are."""
    game = frame.game
    real = len(evaluate.cards_in(frame, what))
    spare = sum([len(cards) for _, cards in abilities])
    due = real
    if isinstance(what, (PickCards, Top)):
        least = evaluate.value_of(frame, what.count)
        most = min(what.up_to or least, real + spare)  # Q35
        options = list(range(min(least, most), most + 1))
        due = options[0]
        if len(options) > 1:
            due = yield from ask_one_of(game, frame.player, "count", options, Asking(frame))
    stand_ins: list[int] = []
    for ability, cards in abilities:
        left = due - len(stand_ins)
        spare -= len(cards)
        shortfall = left - real - spare if frame.paying else 0
        if left <= 0:
            break
        if not (yield from ask_whether(ability, "use", bound=shortfall > 0)):
            if game.tell:
                game.tell.declined(ability, None)
            continue
        powers.count_use(ability)
        if game.tell:
            game.tell.replacement_begins(ability)
        options = list(range(max(1, shortfall), min(left, len(cards)) + 1))  # Q34
        count = yield from ask_one_of(game, frame.player, "count", options, Asking(ability))
        if game.mixed and isinstance(part := ability.part, Substitute) and isinstance(part.using, Top):
            yield from shuffles.uncover_top(ability, part.using, count)
            cards = evaluate.top_cards(ability, part.using, count)
        stand_ins += cards[:count]
        if game.tell:
            game.tell.ends()
        if ability.power is not None and ability.power.holo_power is not None:
            triggers.announce_skill(ability)
    left = due - len(stand_ins)
    if isinstance(what, Top):
        yield from shuffles.uncover_top(frame, what, left)
        return evaluate.top_cards(frame, what, left) + stand_ins
    among = what.among if isinstance(what, PickCards) else what
    return (yield from picking.pick_cards(frame, PickCards(among, left))) + stand_ins

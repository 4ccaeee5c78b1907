"""Putting a decision to a player, with all that is needed to word it."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar

from cardjudge.judge.table import Choice, Question
from cardjudge.kernel.decision import PLAYER_NAMES, Decision, Flow
from cardjudge.kernel.text import Text
from cardjudge.magic.model.objects import BLANK, is_player
from cardjudge.magic.model.state import Context
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.text import term
from cardjudge.magic.vocabulary import Keyword

T = TypeVar("T")

MOST_TRIED: Final = 20
"""How far a number without a bound is listed."""
MOST_LISTED: Final = 100
"""How far a number with a bound is listed, and any number can be picked."""


YES: Final = Choice(Text("Yes", "はい"))
NO: Final = Choice(Text("No", "いいえ"), declines=True)
NONE: Final = Choice(Text("None", "選ばない"), declines=True)
NO_MORE: Final = Choice(Text("No more", "これ以上選ばない"), declines=True)


def words_for(game: MagicGame, id_: int) -> tuple[str, ...]:
    """All that a situation may call an object or player."""
    if is_player(id_):
        return (PLAYER_NAMES[id_],)
    obj = game.obj(id_)
    if obj.card is BLANK and obj.label is None:
        return ("blank",)
    labels = [label for label, each in game.state.labels.items() if each == id_] if obj.label else []
    names = (obj.card.name, obj.card.name_ja, obj.card.faces[0].name, *game.traits(id_).name)
    # A name that is another object's label means that one.
    own = [name for name in names if name and (name not in game.state.labels or obj.label is None)]
    if obj.token and obj.label and (short := obj.label.replace(" Token", "")) not in game.state.labels:
        own.append(short)
    return tuple(dict.fromkeys((*labels, *([obj.label] if obj.label else []), *own)))


def words_about(game: MagicGame, context: Context | None) -> tuple[str, ...]:
    if context is None:
        return ()
    keyword = [context.ability.name] if isinstance(context.ability, Keyword) else []
    card = game.obj(context.source).card
    granter = None if context.granter is None else game.label(context.granter)
    names = (*context.origin, card.name, card.name_ja, granter)
    return (*words_for(game, context.source), *(name for name in names if name), *keyword)


def put(player: int, question: Question) -> Flow[int]:
    """Returns the index of the choice."""
    index: int = yield Decision(player, "magic", range(len(question.choices)), question)
    return index


def choose(
    game: MagicGame,
    player: int,
    text: Text,
    rule: str,
    options: Sequence[tuple[T, Choice]],
    by: Context | None = None,
    default: int = 0,
    *,
    about: tuple[str, ...] | None = None,
    **more: Any,
) -> Flow[T]:
    """`more` are further fields of the `Question`."""
    if by is not None and by.origin.en:
        text = Text("{card}: {text}", "{card}：{text}", card=by.origin.text, text=text)
    about = words_about(game, by) if about is None else about
    question = Question(text, rule, tuple(choice for _, choice in options), default, about, **more)
    return options[(yield from put(player, question))][0]


def choose_replacement(
    game: MagicGame, player: int, text: Text, effects: Sequence[tuple[T, Context]], same_result: bool
) -> Flow[T]:
    """616.1. With `same_result` only the steps tell the orders apart, so copies of a card count as one."""
    if same_result and len(effects) > 1:
        firsts = {(by.origin, by.controller): (each, by) for each, by in reversed(effects)}
        effects = sorted(firsts.values(), key=effects.index)
    if len(effects) == 1:
        return effects[0][0]
    options = [(each, Choice(by.origin.text, words_about(game, by))) for each, by in effects]
    return (yield from choose(game, player, text, "616.1", options, steps_only=same_result))


def pinned(player: int, options: Sequence[tuple[T, Choice]], about: tuple[str, ...] = ()) -> Flow[T | None]:
    """The option that a `pick` names, or the first if `use` names `about`.

    This reads a shorthand or an unlisted option. After None, the caller still has to put the decision.
    """
    nothing = Choice(NONE.text, declines=bool(about))
    choices = (nothing, *(choice for _, choice in options))
    index = yield from put(player, Question(NONE.text, "", choices, 0, about, moot=True))
    return options[index - 1][0] if index else None


def pinned_number(player: int) -> Flow[int | None]:
    """The number that a `pick` names, which may be past those that are tried."""
    return pinned(player, number_options(range(MOST_LISTED + 1)))


def object_choice(game: MagicGame, id_: int) -> Choice:
    return Choice(game.name(id_), words_for(game, id_))


def term_choice(word: str) -> Choice:
    return Choice(term(word), (word, term(word).ja))


def new_batch(game: MagicGame) -> int:
    """A number for the picks of one set, whose order cannot matter."""
    game.batches += 1
    return game.batches


def object_options(game: MagicGame, ids: Sequence[int]) -> list[tuple[int, Choice]]:
    """One for each that can be told from those before it."""
    firsts = {likeness(game, each): each for each in reversed(ids)}
    return [(each, object_choice(game, each)) for each in sorted(firsts.values(), key=ids.index)]


def confirm(game: MagicGame, player: int, text: Text, rule: str, by: Context | None) -> Flow[bool]:
    return choose(game, player, text, rule, ((True, YES), (False, NO)), by)


def choose_one(
    game: MagicGame, player: int, text: Text, rule: str, ids: Sequence[int], by: Context | None = None
) -> Flow[int]:
    return (yield from choose_some(game, player, text, rule, ids, 1, 1, by))[0]


def choose_some(
    game: MagicGame,
    player: int,
    text: Text,
    rule: str,
    ids: Sequence[int],
    least: int,
    most: int | None,
    by: Context | None = None,
    usually: int | None = None,
    *,
    in_order: bool = False,
    is_enough: Callable[[list[int]], bool] | None = None,
) -> Flow[list[int]]:
    """One at a time. `ids` come best first, and by default `usually` of them are taken (None: all that may
    be). With `in_order`, the order of choosing matters.
    """
    chosen: list[int] = []
    left, batch = list(ids), None
    if most != 1 and not in_order:
        words = [option.words for _, option in object_options(game, left)]
        batch = new_batch(game) if len(set(words)) == len(words) else None  # a search knows them by these
    while left and (most is None or len(chosen) < most):
        takes_all = len(chosen) + len(left) <= least and not in_order
        options: list[tuple[int | None, Choice]] = [*object_options(game, left[:1] if takes_all else left)]
        default = 0
        if len(chosen) >= least and (is_enough is None or is_enough(chosen)):
            if usually is not None and len(chosen) >= usually:
                default = len(options)
            options.append((None, NO_MORE if chosen else NONE))
        taken = yield from choose(game, player, text, rule, options, by, default, batch=batch)
        if taken is None:
            break
        chosen.append(taken)
        left.remove(taken)
    return chosen


def choose_total(
    game: MagicGame,
    by: Context,
    text: Text,
    rule: str,
    worth: dict[int, int],
    total: int,
    named: Sequence[int] = (),
) -> Flow[list[int]]:
    """Any of `worth` that come to `total` or more. If the situation names enough, it is just those."""
    chosen = list(named)
    while True:
        left = [each for each in worth if each not in chosen]
        if (one := (yield from pinned(by.controller, object_options(game, left)))) is None:
            break
        chosen.append(one)

    def is_enough(more: list[int]) -> bool:
        return sum(worth.get(each, 0) for each in (*chosen, *more)) >= total

    if chosen and is_enough([]):
        return chosen
    more = yield from choose_some(game, by.controller, text, rule, left, 0, None, by, 0, is_enough=is_enough)
    return chosen + more


def choose_order(
    game: MagicGame, text: Text, rule: str, ids: Sequence[int], hidden: bool = False
) -> Flow[list[int]]:
    """Each owner puts their cards in order. By default it stays as it is."""
    order = list(ids)
    for player in game.state.turn_order:
        places = [
            n for n, each in enumerate(ids) if game.obj(each).owner == player and not game.obj(each).token
        ]
        left = [ids[n] for n in places]
        for place in places:
            options = object_options(game, left)
            order[place] = left[0]
            if len(options) > 1:
                order[place] = yield from choose(game, player, text, rule, options, hides_order=hidden)
            left.remove(order[place])
    return order


def likeness(game: MagicGame, id_: int) -> object:
    """Unlabelled copies of a card in one pile cannot be told apart."""
    obj = game.obj(id_)
    is_marked = obj.label or is_player(id_) or obj.counters
    return id_ if is_marked else (obj.card, obj.zone, obj.owner, obj.moved_by)


def number_options(numbers: Sequence[int]) -> list[tuple[int, Choice]]:
    return [(each, Choice(Text(str(each), str(each)), (str(each),))) for each in numbers]


def choose_number(
    game: MagicGame,
    player: int,
    text: Text,
    rule: str,
    numbers: Sequence[int],
    by: Context | None,
    **more: Any,
) -> Flow[int]:
    return choose(game, player, text, rule, number_options(numbers), by, **more)

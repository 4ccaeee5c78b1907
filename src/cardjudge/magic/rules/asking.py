"""Putting a decision to a player, with all that is needed to word it."""

from collections.abc import Sequence
from typing import Final, NamedTuple, TypeVar

from cardjudge.kernel.decision import PLAYER_NAMES, Decision, Flow
from cardjudge.kernel.text import Text
from cardjudge.magic.model.happenings import Context
from cardjudge.magic.model.objects import BLANK, is_player
from cardjudge.magic.rules.game import Game
from cardjudge.magic.vocabulary import Keyword

T = TypeVar("T")


class Option(NamedTuple):
    text: Text
    words: tuple[str, ...] = ()
    declines: bool = False


class Ask(NamedTuple):
    text: Text
    rule: str
    options: tuple[Option, ...]
    default: int
    about: tuple[str, ...]
    beyond: Text | None = None
    """The legal choices that are too many to list."""
    only_if_told: bool = False
    """It is never left open: the first option stands unless the situation names another."""


_YES: Final = Option(Text("Yes", "はい"))
_NO: Final = Option(Text("No", "いいえ"), declines=True)
_NONE: Final = Option(Text("None", "選ばない"), declines=True)
_NO_MORE: Final = Option(Text("No more", "これ以上選ばない"), declines=True)


def words_for(game: Game, id_: int) -> tuple[str, ...]:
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


def words_about(game: Game, context: Context | None) -> tuple[str, ...]:
    if context is None:
        return ()
    keyword = [context.ability.name] if isinstance(context.ability, Keyword) else []
    card = game.obj(context.source).card
    granter = None if context.granter is None else game.label(context.granter)
    names = (*context.origin, card.name, card.name_ja, granter)
    return (*words_for(game, context.source), *(name for name in names if name), *keyword)


def choose(
    game: Game,
    player: int,
    text: Text,
    rule: str,
    options: Sequence[tuple[T, Option]],
    by: Context | None = None,
    default: int = 0,
) -> Flow[T]:
    if by is not None and by.origin.en:
        text = Text("{card}: {text}", "{card}：{text}", card=by.origin.text, text=text)
    ask = Ask(text, rule, tuple(option for _, option in options), default, words_about(game, by))
    index: int = yield Decision(player, "magic", range(len(options)), ask)
    return options[index][0]


def if_told(
    game: Game,
    player: int,
    text: Text,
    rule: str,
    options: Sequence[tuple[T, Option]],
    about: tuple[str, ...] = (),
) -> Flow[T | None]:
    """A choice that players seldom make: None, unless a `pick` names an option or `use` names `about`."""
    nothing = _NO if about else Option(_NONE.text)
    ask = Ask(text, rule, (nothing, *(option for _, option in options)), 0, about, only_if_told=True)
    index: int = yield Decision(player, "magic", range(len(ask.options)), ask)
    return options[index - 1][0] if index else None


def confirm(
    game: Game, player: int, text: Text, rule: str, by: Context | None, usually: bool = True
) -> Flow[bool]:
    return (
        yield from choose(game, player, text, rule, ((True, _YES), (False, _NO)), by, 0 if usually else 1)
    )


def choose_one(
    game: Game, player: int, text: Text, rule: str, ids: Sequence[int], by: Context | None = None
) -> Flow[int]:
    return (yield from choose_some(game, player, text, rule, ids, 1, 1, by))[0]


def choose_some(
    game: Game,
    player: int,
    text: Text,
    rule: str,
    ids: Sequence[int],
    least: int,
    most: int | None,
    by: Context | None = None,
    usually: int | None = None,
) -> Flow[list[int]]:
    """One at a time. `ids` come best first, and by default `usually` of them are taken (None: all that may
    be).
    """
    chosen: list[int] = []
    left = list(ids)
    while left and (most is None or len(chosen) < most):
        if len(left) > 1 and len(chosen) + len(left) <= least:
            offered = left[:1]  # all must be taken, and the order is no choice
        else:
            offered = list({_likeness(game, each): each for each in reversed(left)}.values())
            offered.sort(key=left.index)
        options: list[tuple[int | None, Option]] = [
            (each, Option(game.name(each), words_for(game, each))) for each in offered
        ]
        default = 0
        if len(chosen) >= least:
            options.append((None, _NO_MORE if chosen else _NONE))
            if usually is not None and len(chosen) >= usually:
                default = len(offered)
        taken = yield from choose(game, player, text, rule, options, by, default)
        if taken is None:
            break
        chosen.append(taken)
        left.remove(taken)
    return chosen


def _likeness(game: Game, id_: int) -> object:
    """Unlabelled copies of a card in one pile cannot be told apart."""
    obj = game.obj(id_)
    return id_ if obj.label or is_player(id_) or obj.counters else (obj.card, obj.zone, obj.owner)


def number_option(number: int) -> Option:
    return Option(Text(str(number), str(number)), (str(number),))


def choose_number(
    game: Game,
    player: int,
    text: Text,
    rule: str,
    numbers: Sequence[int],
    by: Context | None = None,
    default: int = 0,
) -> Flow[int]:
    options = [(number, number_option(number)) for number in numbers]
    return (yield from choose(game, player, text, rule, options, by, default))

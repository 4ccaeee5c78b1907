"""Instructions that start continuous effects (611.2), and the choices that feed them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from cardjudge.judge.table import Choice
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text, joined
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.modify import settle, with_exceptions
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.model.settled_words import Player, TextBox, Values
from cardjudge.magic.model.state import Context, Effect
from cardjudge.magic.model.traits import Traits, printed, to_face
from cardjudge.magic.rules import asking
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.perform import amount, existing, performs, permanents
from cardjudge.magic.text import describe_effect, term

_MOST_NUMBERS = 10_000


def copiable_values(game: MagicGame, id_: int) -> Traits:
    """707.2. Those of an object that has gone are as they last were."""
    known = game.board.copiable.get(id_) or game.state.last_copiable.get(id_)
    return known or printed(game.obj(id_))


def settled(
    game: MagicGame, context: Context, modifications: Sequence[v.Modification], id_: int | None = None
) -> tuple[v.Modification, ...]:
    """608.2h: amounts and choices are read once, now."""
    scope = game.scope(context)
    scope = scope if id_ is None or context.affected is not None else scope.on(id_)
    return tuple(
        done for each in modifications if (done := settle(each, scope, lambda of: copiable_values(game, of)))
    )


def begin_effect(
    game: MagicGame,
    context: Context,
    ids: Sequence[int],
    modifications: Sequence[v.Modification],
    duration: v.Duration = v.Until.FOREVER,
    reach: v.Ref | None = None,
) -> None:
    groups: dict[tuple[v.Modification, ...], list[int]] = {}
    for id_ in ids:
        if isinstance(duration, v.While) and not game.scope(context).on(id_).holds(duration.condition):
            text = Text(
                "The effect's duration is already over, so it does nothing.",
                "効果の期間がすでに終わっているので、何も起きない。",
            )
            game.say("nothing", "611.2b", text, context, id_)
            continue
        parts = settled(game, context, modifications, id_)
        if context.copiable and any(isinstance(each, v.SetPT) for each in parts):  # 613.2a
            parts = (Values(to_face(with_exceptions(copiable_values(game, id_), parts)), copied=False),)
        groups.setdefault(parts, []).append(id_)
    if reach is not None and not groups:
        groups[settled(game, context, [each for each in modifications if isinstance(each, v.Rule)])] = []
    kept = replace(context.copy(), affected=None, copiable=False) if context.copiable else context.copy()
    for parts, objects in groups.items():
        if parts:
            state = game.edit()
            state.effects += (Effect(state.tick(), kept, tuple(objects), parts, duration, state.turn, reach),)
            subject = game.names(objects) if objects and not reach else reach or v.This()
            plural = len(objects) > 1 and not reach
            text = describe_effect(subject, parts, duration, plural, game.name(context.source))
            game.say("effect", "611.2", text, context, objects[0] if len(objects) == 1 else None)
            reach = None


@performs(v.Apply)
def _apply(game: MagicGame, context: Context, do: v.Apply) -> None:
    ids = [each for each in existing(game, context, do.to) if game.obj(each).phased_out_by is None]
    # 611.2c: a change to the rules also covers what comes later, whatever else the effect does.
    has_rules = any(isinstance(each, v.Rule) for each in do.modifications)
    open_ended = isinstance(do.to, v.Each) and has_rules and do.duration is not v.Until.AFTER_ITS_NEXT_UNTAP
    begin_effect(game, context, ids, do.modifications, do.duration, do.to if open_ended else None)


@performs(v.ExchangeControl)
def _exchange(game: MagicGame, context: Context, do: v.ExchangeControl) -> None:
    pair = permanents(game, context, do.what)
    controllers = [game.controller(each) for each in pair]
    if len(pair) == 2 and controllers[0] != controllers[1]:  # 701.12a, 701.12b
        for id_, controller in zip(pair, reversed(controllers), strict=True):
            begin_effect(game, context, (id_,), (v.Control(Player(controller)),), do.duration)
    else:
        text = Text(
            "There are not two permanents with different controllers, so nothing is exchanged.",
            "コントローラーの異なる2つのパーマネントがそろっていないので、交換は行われない。",
        )
        game.say("nothing", "701.12b", text, context)


@performs(v.ExchangeText)
def _exchange_text(game: MagicGame, context: Context, do: v.ExchangeText) -> None:
    pair = permanents(game, context, do.what)
    if len(pair) == 2:  # 701.12a
        texts = [game.board.worded.get(each) or game.traits(each) for each in reversed(pair)]
        for id_, text in zip(pair, texts, strict=True):
            box = TextBox(text.name, tuple(held.ability for held in text.abilities))
            begin_effect(game, context, (id_,), (box,), do.duration)


def _values(game: MagicGame, aspect: v.Aspect) -> Sequence[str | int]:
    """All that can be chosen. Creature types that are about come first."""
    match aspect:
        case v.Aspect.COLOR:
            return tuple(v.Color)
        case v.Aspect.BASIC_LAND_TYPE:
            return v.BASIC_LAND_TYPES
        case v.Aspect.LAND_TYPE:
            return (*v.BASIC_LAND_TYPES, *sorted(v.LAND_TYPES.difference(v.BASIC_LAND_TYPES)))
        case v.Aspect.CARD_TYPE:
            return v.CARD_TYPES[:9]
        case v.Aspect.CREATURE_TYPE:
            about = {word for obj in game.state.objects.values() for word in obj.card.faces[0].types}
            return sorted(v.CREATURE_TYPES, key=lambda word: (word not in about, word))
        case v.Aspect.NAME:
            names = {face.name for obj in game.state.objects.values() for face in obj.card.faces}
            coming = {face.name for card in game.cards for face in card.faces} - names
            return (*sorted(names - {""}), "another name", *sorted(coming))  # all others are alike
        case v.Aspect.COUNTER_KIND:
            return sorted({each.kind for obj in game.state.objects.values() for each in obj.counters})
    return ()


def _choose_value(
    game: MagicGame, context: Context, player: int, text: Text, values: Sequence[str | int]
) -> Flow[str | int]:
    options = [(value, asking.term_choice(str(value))) for value in values]
    return (yield from asking.choose(game, player, text, "608.2d", options, context))


def _choose_colors(game: MagicGame, context: Context, player: int, text: Text) -> Flow[list[str]]:
    chosen: list[str] = []
    batch = asking.new_batch(game)
    while left := [each.value for each in v.Color if each not in chosen]:
        options = [(each, Choice(term(each), (each,))) for each in left]
        if chosen:
            options.insert(0, ("", asking.NO_MORE))
        if not (
            color := (yield from asking.choose(game, player, text, "608.2d", options, context, batch=batch))
        ):
            break
        chosen.append(color)
    return sorted(chosen)


def _choose_any_number(game: MagicGame, context: Context, player: int, text: Text, do: v.Choose) -> Flow[int]:
    bound = None if do.most is None else amount(game, context, do.most)
    most = asking.MOST_TRIED if bound is None else min(bound, _MOST_NUMBERS)
    if bound is None and (named := (yield from asking.pinned_number(player))) is not None:
        return named
    beyond = None if most == bound else Text("numbers above {n}", "{m}以上の数", n=most, m=most + 1)
    return (
        yield from asking.choose_number(game, player, text, "608.2d", range(most + 1), context, beyond=beyond)
    )


def _names_that_fit(game: MagicGame, context: Context, test: v.Predicate) -> Collection[object]:
    trial = MagicGame(game.state.copy())
    for card in dict.fromkeys(game.cards):  # those that are still to come count too
        trial.add(Obj(0, card, v.Zone.HAND, context.controller, context.controller))
    scope = trial.scope(context)
    return scope.values(v.Aspect.NAME, scope.select(test, trial.state.in_zone(v.Zone.ANYWHERE)))


@performs(v.Choose)
def _choose(game: MagicGame, context: Context, do: v.Choose) -> Flow[None]:
    player = game.scope(context).one_player(do.by)
    text = Text("choose a {what}.", "{what}を選んでください。", what=term(do.aspect))
    value: str | int
    if do.aspect is v.Aspect.PLAYER:
        players = [1 - player] if "you" in do.excluding else [1 - player, player]
        value = yield from asking.choose_one(game, player, text, "608.2d", players, context)
        shown = game.name(value)
    elif do.aspect is v.Aspect.NUMBER and not do.options:
        value = yield from _choose_any_number(game, context, player, text, do)
        shown = term(str(value))
    else:
        barred = (*do.excluding, *([context.choices.get((do.aspect.value, 0))] if do.differs else []))
        values = [each for each in do.options or _values(game, do.aspect) if each not in barred]
        if do.filter is not None:
            fitting = _names_that_fit(game, context, do.filter)
            values = [each for each in values if each in fitting or each == values[-1]]
        if not values:
            return
        modes = game.given.modes
        if context.copiable and do.options and modes and modes[0] <= len(values):
            value = values[modes.pop(0) - 1]
        elif do.several:
            value = "+".join((yield from _choose_colors(game, context, player, text)))
        else:
            value = yield from _choose_value(game, context, player, text, values)
        shown = joined(map(term, str(value).split("+")))
    key = (do.aspect.value, do.slot)
    context.choices[key] = value
    if (context.copiable or do.lasting) and game.exists(context.source):
        choices = {**game.obj(context.source).choices, key: value}
        game.update(context.source, choices=choices, chose_at=game.edit().tick())
    text = Text(
        "{player} chooses {value}.", "{player}は{value}を選ぶ。", player=game.name(player), value=shown
    )
    game.say("chosen", "614.12a" if context.copiable else "608.2d", text, context)


@performs(v.ChangeText)
def _change_text(game: MagicGame, context: Context, do: v.ChangeText) -> Flow[None]:
    ids = existing(game, context, do.what)
    if not ids:
        return
    in_text = [
        word for id_ in ids for word in walk(to_face(game.traits(id_)).abilities) if isinstance(word, str)
    ]
    in_text += [word for id_ in ids for word in game.traits(id_).types]
    aspects = {value: aspect for aspect in do.aspects for value in _values(game, aspect)}
    olds = sorted(aspects, key=lambda word: word not in in_text)
    absent = [word for word in olds if word in v.CREATURE_TYPES and word not in in_text]
    named: list[tuple[str | int | None, Choice]] = [(word, asking.term_choice(str(word))) for word in olds]
    options = [(word, choice) for word, choice in named if word not in absent]
    text, old = Text("which word is replaced?", "どの単語を置き換えますか？"), None
    beyond = None
    if absent:  # those that it does not mention are alike, unless its text can change again
        old = yield from asking.pinned(context.controller, named)
        options.append((None, Choice(Text("A type that it does not mention", "文章中にないタイプ"))))
        words = [word for card in game.cards for word in walk(card)]
        changers = v.ChangeText | v.ExchangeText | v.BecomeCopy | v.CopyOfChosen | v.Turn
        if sum(isinstance(word, changers) or word == "mutate" for word in words) > 1:
            beyond = Text("each type that the text does not mention yet", "文章中にまだない個々のタイプ")
    if old is None:
        old = yield from asking.choose(
            game, context.controller, text, "608.2d", options, context, beyond=beyond
        )
    if old is None:
        game.say("nothing", "612.2", Text("No word changes.", "どの単語も変わらない。"), context)
        return
    news = [each for each in _values(game, aspects[old]) if each != old and each not in do.excluding]
    text = Text(
        "which word takes the place of {old}?", "{old}をどの単語に置き換えますか？", old=term(str(old))
    )
    new = yield from _choose_value(game, context, context.controller, text, news)
    begin_effect(game, context, ids, (v.ChangeWord(str(old), str(new)),), do.duration)

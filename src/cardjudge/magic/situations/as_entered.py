"""What a starting permanent copied, and what was chosen, as it entered."""

from collections.abc import Iterator
from dataclasses import replace

from cardjudge.intake.colors import color
from cardjudge.intake.names import fold
from cardjudge.judge.keys import Fields
from cardjudge.judge.table import Question
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.settled_words import Values
from cardjudge.magic.model.state import Context, Effect
from cardjudge.magic.model.traits import Traits, printed, to_face
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.instructions.lasting import settled
from cardjudge.magic.rules.perform import perform


def make_copy(game: MagicGame, id_: int, original: int, is_token: bool) -> None:
    face = to_face(game.board.copiable.get(original) or game.traits(original))
    if is_token:
        obj = game.obj(original)
        two_faced = obj.card.layout in ("transform", "modal_dfc") and face == to_face(printed(obj))
        game.update(id_, card=obj.card if two_faced else v.MagicCard((face,)))  # 707.8a
        game.update(id_, face=obj.face if two_faced else None)
        return
    traits = game.traits(id_)
    context = Context(id_, traits.controller, traits.name, picks={v.Pick(): (original,)})
    context.ability, copy, duration = next(_own_copying(traits), (None, None, v.Until.FOREVER))
    values = (Values(face),) if copy is None else settled(game, context, (replace(copy, of=v.Pick()),))
    state = game.edit()
    state.effects += (Effect(game.obj(id_).timestamp, context, (id_,), values, duration, state.turn),)


def _own_copying(traits: Traits) -> Iterator[tuple[v.Ability, v.BecomeCopy, v.Duration]]:
    """How a card makes itself a copy. A starting copy has those exceptions (707.9), and that duration."""
    for held in traits.abilities:
        for word in walk(held.ability):
            if isinstance(word, v.Apply) and word.to == v.This():
                copies = (each for each in word.modifications if isinstance(each, v.BecomeCopy))
                yield from ((held.ability, each, word.duration) for each in copies)


def entering_choices(game: MagicGame, id_: int, copying: bool) -> list[tuple[Context, v.Script]]:
    """The parts of its "as it enters" abilities that decide what it is."""
    traits, found = game.board.copiable[id_], []
    kinds: tuple[type, ...] = (v.Choose, v.SetPT, v.BecomeCopy) if copying else (v.Choose, v.SetPT)
    if any(v.CopyOfChosen() in static.modifications for _, static in traits.having(v.Static)):
        kinds += (v.Reveal,)
    for held, ability in traits.having(v.AsEnters):
        script = tuple(
            each
            for each in ability.do
            if any(isinstance(word, kinds) for word in walk(each))
            and (copying or not any(isinstance(word, v.BecomeCopy) for word in walk(each)))
        )
        if script and ability.affects is None and ability.when != "face up":
            context = Context(id_, traits.controller, held.origin, held.ability, affected=id_, copiable=True)
            found.append((context, script))
    return found


def choose_on_entering(game: MagicGame, id_: int, copying: bool = False) -> Flow[None]:
    for context, script in entering_choices(game, id_, copying):
        yield from perform(game, context, script)


def answer_choices(game: MagicGame, id_: int, fields: Fields) -> None:
    """From `pick`, all of which must be used."""
    picks = fields.each("pick")
    flow = choose_on_entering(game, id_, copying="copy_of" not in fields)
    decision = next(flow, None)
    while decision is not None:
        question: Question = decision.about
        offered = [{fold(word) for word in option.words} for option in question.choices]
        wanted = {fold(picks[0].text()), color(picks[0].text())} if picks else set()
        index = next((n for n, words in enumerate(offered) if wanted & words), None)
        if index is not None:
            picks.pop(0)
        elif len(offered) == 1 or not any(offered):
            index = 0
        elif picks:
            picks[0].unknown(
                Text("option", "選択肢"), [word for option in question.choices for word in option.words]
            )
        else:
            text = Text("One more pick is needed. {question}", "pick がもう1つ必要です。{question}")
            fields["pick"].fail(text(question=question.text))
        try:
            decision = flow.send(index)
        except StopIteration:
            break
    if picks and not any(game.traits(id_).having(v.Unread)):
        text = Text(
            "Nothing more is chosen as {name} enters.",
            "{name}が戦場に出る際に選ぶものは、これ以上ありません。",
        )
        picks[0].fail(text(name=game.name(id_)))

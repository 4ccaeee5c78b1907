"""What "the rest", "the chosen holomem" and the like refer to, as a text goes on."""

from typing import Final

from cardjudge.hololive.text import groups, moves
from cardjudge.hololive.text.grammar import Noun, past_form
from cardjudge.hololive.text.voice import Voice
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary.base import Effect, Effects
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Kind
from cardjudge.hololive.vocabulary.groups import That, Those
from cardjudge.kernel.text import Text

_AFFECTED: Final[dict[type[Effect], Noun]] = {
    e.Damage: Noun("the holomem that was damaged", "ダメージを与えたホロメン"),
    e.Heal: Noun("the healed holomem", "回復したホロメン"),
    e.Swap: Noun("the holomem that was swapped out", "交代で下がったホロメン"),
}
_THAT: Final = Noun("that holomem", "そのホロメン")


def after(effects: Effects, voice: Voice) -> Voice:
    """The voice in which the text goes on after these."""
    for effect in effects:
        voice = _after(effect, voice)
    return voice


def during(event: Event, voice: Voice) -> Voice:
    """The voice of an ability that answers this event."""
    side = "you" if event.who == That("this") else getattr(event.who, "side", "both")
    return voice._replace(
        event_is_cheer=Kind(("cheer",)) in event.cards,
        subject_side=side,
        one_die=False,
        arts_dice=event.kind == "arts",
    )


def in_turn(voice: Voice) -> Voice:
    """The voice inside a `ForEach`."""
    return voice._replace(chosen=_THAT)


def _after(effect: Effect, voice: Voice) -> Voice:
    match effect:
        case e.Pay(cost, then):
            return after((*cost, *then), voice)
        case e.If(_, inner) | e.May(inner) | e.Repeat(_, inner) | e.They(_, inner):
            return after(inner, voice)
        case e.Roll(count):
            return voice._replace(one_die=count == 1, arts_dice=False)
        case e.Choose(who):
            chosen = Noun("the chosen holomem", "選んだホロメン", not groups.is_single(who))
            return voice._replace(
                chosen=chosen, chosen_side=getattr(getattr(who, "among", who), "side", "both")
            )
        case e.Look(cards, reveal):
            single = groups.is_single(cards)
            en = "that card" if single else "the revealed cards" if reveal else "those cards"
            seen = Noun(en, "公開したカード" if reveal else "見たカード", not single)
            return voice._replace(seen=seen, seen_are_cheer=groups.is_cheer(cards, voice))
        case e.Move(cards, to):
            voice = voice._replace(moved=moves.MOVED.get(to, Text("moved", "移動した")))
            if to == "stage":
                voice = voice._replace(affected=Noun("the holomem put on stage", "ステージに出したホロメン"))
        case e.Attach(cards, _, share):
            do = moves.attaching(cards, voice)
            done = Text({"send": "sent", "move": "moved"}.get(do.en, "attached"), past_form(do.ja))
            voice = voice._replace(
                moved=done,
                affected=Noun(
                    "the receiving holomem",
                    f"{done.ja}先のホロメン{'' if share == 'one' else '全員'}",
                    share != "one",
                ),
            )
        case _:
            return (
                voice._replace(affected=_AFFECTED.get(type(effect), _THAT))
                if _acts_on_holomem(effect)
                else voice
            )
    source = moves.origin(cards)
    voice = voice._replace(moved_are_cheer=groups.is_cheer(cards, voice), moved_one=groups.is_single(cards))
    if isinstance(source, Those) and source.role == "seen":
        return voice._replace(seen=Noun("the rest", "残り", True))
    return voice


def _acts_on_holomem(effect: Effect) -> bool:
    return hasattr(effect, "who") or isinstance(effect, e.Lasting)

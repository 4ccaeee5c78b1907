"""Definitions that are well formed, but that the engine could not run."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from cardjudge.hololive.reader.dependency_checks import circles
from cardjudge.hololive.reader.words import fields_of, name_of
from cardjudge.hololive.vocabulary import abilities as p
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary import filters as f
from cardjudge.hololive.vocabulary import groups as g
from cardjudge.hololive.vocabulary import modifiers as m
from cardjudge.hololive.vocabulary import numbers as n
from cardjudge.hololive.vocabulary.base import (
    ANY_NUMBER,
    Condition,
    Effect,
    Filter,
    Modifier,
    Number,
    What,
    Word,
)
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.kernel.text import Text, joined
from cardjudge.kernel.tree import walk

_ATTACHED: Final = ("tool", "mascot", "fan")
_REPLACEABLE: Final = ("deal", "damage", "before_roll", "roll", "archive")
_CHANGES: Final[dict[type[Word], tuple[str, ...]]] = {
    e.ChangeDamage: ("deal", "damage"),
    e.PreventDamage: ("damage",),
    e.RedirectDamage: ("damage",),
    e.Reroll: ("roll",),
    e.SetDice: ("before_roll", "roll"),
    e.MultiplyDice: ("roll",),
}
"""The instructions that change an event, and the events that each can change."""
_NEVER_EMPTY: Final = (
    *("names", "tags", "colors", "levels", "kinds", "options", "groups", "conditions", "faces"),
    *("text", "name", "name_en", "does", "parts", "cost"),
)
_COUNT: Final = (0, ANY_NUMBER)
_RANGES: Final = {
    **dict.fromkeys(
        ("count", "up_to", "at_most", "times", "size", "holo_power", "baton", "life_lost"), _COUNT
    ),
    **dict.fromkeys(("every", "unit", "factor", "hp", "hp_left"), (1, 9999)),
    **dict.fromkeys(("damage", "least", "most"), (0, 9999)),
    "life": (1, 20),
    "faces": (1, 6),
}
_MAIN: Final = ("hand", "deck", "holo_power", "attached", "under", "top", "stack", "this_card")
"""Where no cheer can be."""
_SIGNED: Final = (Modifier, e.Boost, e.ChangeDamage)
_INTRODUCED_BY: Final[dict[str, tuple[type[Word], ...]]] = {
    "chosen": (e.Choose, e.ForEach),
    "seen": (e.Look,),
    "moved": (e.Move, e.Attach, e.Draw),
    "healed": (e.Heal,),
    "number": (e.ChooseNumber,),
    "dice": (e.Roll,),
}


class Fault(NamedTuple):
    word: Word
    reason: Text


@dataclass(frozen=True, slots=True)
class _Place:
    """Where in a card a word stands."""

    card: p.HololiveCard
    ability: p.Ability | p.Arts | None = None
    event: Event | None = None
    replacing: bool = False
    can_pick: bool = False


def faults_in_text(card: p.HololiveCard) -> Iterator[Fault]:
    yield from _within(card, _Place(card), set())


def _within(word: Word, place: _Place, before: set[type[Word]]) -> Iterator[Fault]:
    """`before` gathers the words that the ability has used so far."""
    if isinstance(word, p.Ability | p.Arts):
        place, before = replace(place, ability=word), set()
    for check in (_values, _standing, _instruction, _moving, _runaway):
        yield from (Fault(word, reason(word=name_of(type(word)))) for reason in check(word, place))
    yield from (Fault(word, reason) for reason in _reference(word, place, before))
    if isinstance(word, e.ForEach):
        before.add(e.ForEach)
    for field in sorted(fields_of(type(word)), key=lambda each: each.name != "cost"):
        for child in _words_in(getattr(word, field.name)):
            yield from _within(child, _inside(word, field.name, place), before)
    before.add(type(word))


def _words_in(value: object) -> Iterator[Word]:
    if isinstance(value, tuple):
        yield from (word for each in value for word in _words_in(each))
    elif isinstance(value, Word):
        yield value


def _inside(word: Word, field: str, place: _Place) -> _Place:
    if isinstance(word, p.Triggered | p.Replacement | p.Substitute):
        place = replace(place, event=word.on, replacing=not isinstance(word, p.Triggered))
    if isinstance(word, e.Lasting):
        return replace(place, can_pick=isinstance(word.part, Modifier))
    if isinstance(word, Condition | Number | Filter | Event) or (
        isinstance(word, Modifier) and field != "who"
    ):
        return replace(place, can_pick=False)
    return replace(place, can_pick=True) if field in ("does", "cost") else place


def _values(word: Word, place: _Place) -> Iterator[Text]:
    for field in fields_of(type(word)):
        value = getattr(word, field.name)
        may_be_empty = value == field.default or (isinstance(word, p.Arts) and field.name == "cost")
        if field.name in _NEVER_EMPTY and value in ((), "") and not may_be_empty:
            yield Text('"{key}" of "{word}" is empty.', "「{word}」の「{key}」が空です。", key=field.name)
        low, high = _RANGES.get(field.name, (-9999, 9999))
        if field.name == "amount" and not isinstance(word, _SIGNED):
            low = 0
        if isinstance(word, e.SetDice):
            low, high = 1, 6
        numbers = value if isinstance(value, tuple) else (value,)
        if any(type(each) is int and not low <= each <= high for each in numbers):
            cause = Text(
                '"{key}" of "{word}" must be from {low} to {high}.',
                "「{word}」の「{key}」は{low}から{high}の範囲で指定してください。",
            )
            yield cause(key=field.name, low=low, high=high)
    if isinstance(word, e.ChooseNumber) and len(set(word.options)) < len(word.options):
        yield Text('"{word}" lists a number twice.', "「{word}」に同じ数が重複しています。")
    count, up_to = getattr(word, "count", None), getattr(word, "up_to", None)
    if isinstance(count, int) and up_to is not None and up_to < count:
        yield Text(
            '"up_to" of "{word}" is less than its count.',
            "「{word}」の「up_to」が枚数より小さくなっています。",
        )


def _standing(word: Word, place: _Place) -> Iterator[Text]:
    """Parts and picks that stand where they mean nothing."""
    card, in_arts = place.card, isinstance(place.ability, p.Arts)
    attached = card.subtype in _ATTACHED
    if isinstance(word, g.PickHolomem | g.PickCards) and not place.can_pick:
        yield Text(
            "Nothing can be picked in a condition, number, filter, event or continuous effect. "
            'Leave "{word}" out, or "choose" first.',
            "条件・数・フィルター・イベント・継続効果の中では何も選べません。「{word}」を外すか、先に「choose」で選んでください。",
        )
    if isinstance(word, p.Granted | p.OnlyOn | m.CountsAsCheer) and not attached:
        yield Text(
            '"{word}" is only for a tool, mascot or fan.', "「{word}」はツール・マスコット・ファン専用です。"
        )
    if isinstance(word, p.WhenPlayed) and (card.type != "support" or attached):
        yield Text(
            '"{word}" is only for an event, item or staff.',
            "「{word}」はイベント・アイテム・スタッフ専用です。",
        )
    if (
        isinstance(word, p.PlayCost | p.OnlyIf)
        and card.type != "support"
        and not (in_arts and isinstance(word, p.OnlyIf))
    ):
        yield Text(
            '"{word}" cannot stand in this kind of ability.', "「{word}」はこの種類の能力には書けません。"
        )
    if isinstance(word, e.Lasting) and not isinstance(
        word.part, Modifier | p.Triggered | p.Replacement | p.While
    ):
        yield Text(
            '"{word}" takes a continuous effect, a trigger or a replacement.',
            "「{word}」に書けるのは、継続効果・誘発・置換効果のどれかです。",
        )
    if isinstance(word, p.Triggered) and word.on.kind in ("deal", "before_roll"):
        cause = Text(
            'Nothing triggers on "{kind}". It is for replacements.',
            "「{kind}」は置換効果専用で、誘発には使えません。",
        )
        yield cause(kind=word.on.kind)
    if isinstance(word, p.Replacement | p.Substitute):
        kinds = _REPLACEABLE if isinstance(word, p.Replacement) else ("archive",)
        if word.on.kind not in kinds:
            cause = Text(
                '"{word}" works only on these events: {kinds}.',
                "「{word}」に使えるイベントは {kinds} だけです。",
            )
            yield cause(kinds=joined(kinds))
    if (
        isinstance(word, n.Happened)
        and word.period == "game"
        and word.event.kind not in ("skill", "sp_skill")
    ):
        yield Text(
            "Only oshi skills are remembered for the whole game.",
            "ゲーム全体で記録されるのは推しスキルの使用だけです。",
        )


def _instruction(word: Word, place: _Place) -> Iterator[Text]:
    kind = place.event.kind if place.event else None
    in_arts = isinstance(place.ability, p.Arts) and place.ability.damage is not None
    if type(word) in _CHANGES and not (place.replacing and kind in _CHANGES[type(word)]):
        cause = Text(
            '"{word}" works only inside a replacement of {kinds}.',
            "「{word}」は {kinds} の置換効果の中でだけ使えます。",
        )
        yield cause(kinds=joined(_CHANGES[type(word)], last_en=" or ", ja=" か "))
    needs_arts = isinstance(word, e.Boost | e.Reach) or (isinstance(word, e.ArtsAgain) and kind is None)
    if needs_arts and not in_arts:
        yield Text('"{word}" works only in an Arts.', "「{word}」はアーツの中でだけ使えます。")
    if isinstance(word, e.SaveLife) and kind != "down":
        yield Text(
            '"{word}" works only in a trigger on "down".', "「{word}」は「down」の誘発の中でだけ使えます。"
        )
    if isinstance(word, e.Move) and word.to in ("oshi", "life"):
        yield Text(
            'No card can be moved to "{zone}".',
            "カードを「{zone}」に移動することはできません。",
            zone=word.to,
        )
    if isinstance(word, g.Top | e.Shuffle) and word.zone in ("hand", "oshi", "stage", "archive"):
        yield Text(
            '"{word}" needs a pile with an order, not "{zone}".',
            "「{word}」には順番のある領域が必要で、「{zone}」は使えません。",
            zone=word.zone,
        )
    if isinstance(word, f.Either) and () in word.options:
        yield Text('An option of "{word}" is empty.', "「{word}」の選択肢に空のものがあります。")


def _sources(cards: What) -> Iterator[What]:
    if isinstance(cards, g.PickCards):
        yield from _sources(cards.among)
    elif isinstance(cards, g.JoinedCards):
        yield from (source for each in cards.groups for source in _sources(each))
    else:
        yield cards


def _moving(word: Word, place: _Place) -> Iterator[Text]:
    """Cheer, the main deck's cards and the oshi each keep to their own zones."""
    if not isinstance(word, e.Move | e.Attach | e.Bloom):
        return
    for source in _sources(word.using if isinstance(word, e.Bloom) else word.cards):
        start = getattr(source, "zone", None) or getattr(source, "part", None) or getattr(source, "role", "")
        to = word.to if isinstance(word, e.Move) else "stage" if isinstance(word, e.Bloom) else "holomem"
        is_cheer = start in ("cheer", "cheer_deck") or f.Kind(("cheer",)) in getattr(source, "where", ())
        strays = (
            to not in ("archive", "cheer_deck", "holomem")
            if is_cheer
            else to == "cheer_deck" and start in _MAIN
        )
        if strays or start in ("oshi", "life"):
            cause = Text(
                '"{word}" cannot take these cards to "{to}".',
                "「{word}」でこのカードを「{to}」に移すことはできません。",
            )
            yield cause(to=to)
        if isinstance(word, e.Bloom) and getattr(source, "side", "you") != "you":
            yield Text("A Bloom uses the player's own cards.", "Bloomに使えるのは自分のカードだけです。")


def _runaway(word: Word, place: _Place) -> Iterator[Text]:
    """Amounts that feed on themselves, or that would mean hundreds of dice."""
    inside = list(walk(word)) if isinstance(word, e.Roll) else []
    read = {each.stat for each in inside if isinstance(each, n.Total | f.Has)}
    if isinstance(word, e.Roll) and read - {"baton_cost"} and not isinstance(word.count, n.Per):
        yield Text(
            'That is too many dice. Use "per" with "every".',
            "サイコロが多すぎます。「per」と「every」を使ってください。",
        )
    yield from circles(word, place.card)


def _reference(word: Word, place: _Place, before: set[type[Word]]) -> Iterator[Text]:
    """Words that point back at something which the ability never names."""
    role: str | None = (
        word.role if isinstance(word, g.That | g.Those) else word.name if isinstance(word, n.Fact) else None
    )
    if isinstance(word, n.DiceTotal | n.DiceShowing | n.OddTotal) and place.event is None:
        role = "dice"
    if role in _INTRODUCED_BY and not before & set(_INTRODUCED_BY[role]):
        cause = Text(
            '"{word}" needs {needed} earlier in the ability.',
            "「{word}」の前には、同じ能力の中に {needed} が必要です。",
        )
        needed = joined((f'"{name_of(each)}"' for each in _INTRODUCED_BY[role]), last_en=" or ", ja=" か ")
        yield cause(word=name_of(type(word)) if role == "dice" else role, needed=needed)
    if role in ("subject", "event", "damage", "excess") and place.event is None:
        yield Text(
            '"{word}" means nothing outside a trigger or replacement.',
            "「{word}」は誘発や置換効果の外では使えません。",
            word=role,
        )
    if role == "this" and place.card.type != "holomem" and place.card.subtype not in _ATTACHED:
        yield Text(
            'This card is on no holomem, so "this" means nobody.',
            "このカードはホロメンでも付けるカードでもないため、「this」は使えません。",
        )
    if role == "x" and getattr(place.ability, "holo_power", None) != "X":
        yield Text(
            '"x" needs an oshi skill whose holo_power is X.',
            "「x」は holo_power が X の推しスキルでだけ使えます。",
        )
    if role == "affected" and not any(issubclass(each, Effect) for each in before):
        yield Text('"affected" needs an instruction before it.', "「affected」の前には指示が必要です。")

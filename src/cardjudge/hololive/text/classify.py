"""What the rule book calls each part of an ability (10.1, 10.2), when it acts, and its layers (10.10.1)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final, NamedTuple

from cardjudge.hololive.text import conditions, parts
from cardjudge.hololive.text.cards import describe_ability, voice_of
from cardjudge.hololive.text.grammar import during
from cardjudge.hololive.text.voice import PLAIN, Voice
from cardjudge.hololive.vocabulary import abilities as p
from cardjudge.hololive.vocabulary import effects as e
from cardjudge.hololive.vocabulary.base import Effect, Part
from cardjudge.hololive.vocabulary.layers import LAYERS, Layer, layer_of
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk

KINDS: Final = {
    "activated": (Text("activated ability", "起動能力"), "10.1.1.1"),
    "automatic": (Text("automatic ability", "自動能力"), "10.1.1.2"),
    "on_down": (Text("action in down processing", "ダウン処理中の行動"), "10.1.1.2.3"),
    "continuous": (Text("continuous ability", "永続能力"), "10.1.1.3"),
    "support": (Text("support ability", "サポート能力"), "10.1.2"),
    "arts": (Text("Arts", "アーツ"), "12.3"),
    "continuous_arts": (Text("Arts that is a continuous ability", "永続能力であるアーツ"), "12.3.5"),
}
EFFECTS: Final = {
    "one_shot": Text("one-shot", "単発効果"),
    "continuous": Text("continuous", "継続効果"),
    "replacement": Text("replacement", "置換効果"),
}
_STRUCTURE: Final = (
    *(e.If, e.May, e.Pay, e.OneOf, e.Alternative, e.Repeat, e.ForEach, e.They),
    *(e.Choose, e.Lasting, e.Boost, e.Reach),
)


class Classified(NamedTuple):
    kind: str
    """A key of `KINDS`."""
    text: Text
    effects: tuple[str, ...]
    """Keys of `EFFECTS`."""
    timing: Text
    layers: tuple[Layer, ...]


def classify(ability: p.Ability | p.Arts) -> tuple[Classified, ...]:
    """One for each part of the ability. An Arts is one, with a further one for each trigger in it."""
    voice = voice_of(ability)
    if not isinstance(ability, p.Arts):
        return tuple(classify_part(each, voice) for each in ability.parts)
    if ability.damage is None:
        return tuple(classify_part(each, voice)._replace(kind="continuous_arts") for each in ability.parts)
    triggers = [each for each in ability.parts if isinstance(parts.innermost(each), p.Triggered)]
    own = tuple(each for each in ability.parts if each not in triggers)
    made = {"one_shot", *_effects((own, ability.does))}
    timing = Text("in your performance step", "自分のパフォーマンスステップに")
    arts = Classified(
        "arts",
        describe_ability(replace(ability, parts=own)),
        _ordered(made),
        timing,
        _layers((own, ability.does)),
    )
    return (arts, *(classify_part(each, voice) for each in triggers))


def classify_part(part: Part, voice: Voice = PLAIN) -> Classified:
    core = parts.innermost(part)
    return Classified(
        _kind(core),
        parts.apart([parts.part(part, voice)]),
        _ordered(set(_effects(part))),
        _timing(part, voice),
        _layers(part),
    )


def _kind(part: Part) -> str:
    if isinstance(part, p.Triggered):
        return "on_down" if part.on.kind == "down" else "automatic"
    if isinstance(part, p.Activated):
        return "activated"
    return "support" if isinstance(part, p.WhenPlayed | p.OnlyIf | p.PlayCost | p.OnlyOn) else "continuous"


def _effects(tree: object) -> Iterator[str]:
    words = list(walk(tree))
    inside = {id(word) for each in words if isinstance(each, p.Replacement) for word in walk(each)}
    for word in words:
        if isinstance(word, p.Replacement | p.Substitute | e.Alternative):
            yield "replacement"
        elif layer_of(word) is not None or isinstance(word, e.Lasting):
            yield "continuous"
        elif isinstance(word, Effect) and not isinstance(word, _STRUCTURE) and id(word) not in inside:
            yield "one_shot"


def _ordered(made: set[str]) -> tuple[str, ...]:
    return tuple(each for each in EFFECTS if each in made)


def _layers(tree: object) -> tuple[Layer, ...]:
    found = set(map(layer_of, walk(tree)))
    return tuple(each for each in LAYERS if each in found)


def _timing(part: Part, voice: Voice) -> Text:
    core = parts.innermost(part)
    if isinstance(core, p.Activated | p.Substitute):
        return parts.timing(core, voice)
    if isinstance(core, p.Replacement):
        when = parts.timing(core, voice)
        return Text(f"{when.en}, at once", f"{when.ja}、ただちに")
    if isinstance(core, p.Triggered):
        when = parts.timing(core, voice)
        if core.on.kind == "down":
            return Text(f"{when.en}, inside down processing", f"{when.ja}、ダウン処理の中で")
        return Text(
            f"{when.en}, waiting until the next check timing", f"{when.ja}に待機し、次のチェックタイミングで"
        )
    if isinstance(core, p.WhenPlayed | p.OnlyIf | p.PlayCost):
        return Text("when the card is played in your main step", "自分のメインステップにこのカードを使う時")
    if isinstance(part, p.While):
        said = conditions.statement(part.condition, voice)
        return Text(f"while {said.en}", during(said.ja, "間"))
    return Text("all the time", "常に")

"""Faults in what is printed around a card's text: its stats, and the kinds of its abilities."""

from collections.abc import Iterator
from typing import Final

from cardjudge.hololive.reader.ability_checks import Fault, faults_in_text
from cardjudge.hololive.reader.words import fields_of
from cardjudge.hololive.vocabulary import abilities as p
from cardjudge.hololive.vocabulary.base import Part
from cardjudge.kernel.text import Text

_NEEDED: Final = {
    "oshi": ("life", "colors"),
    "holomem": ("level", "hp", "baton"),
    "support": ("subtype", "abilities"),
    "cheer": ("colors",),
}
_ALLOWED: Final = {
    "oshi": ("abilities", "tags", "also_named"),
    "holomem": (
        "abilities",
        "colors",
        "tags",
        "buzz",
        "also_named",
        "unlimited",
        "life_lost",
        "cannot_bloom",
    ),
    "support": ("tags", "limited", "also_named"),
    "cheer": (),
}
_ABILITIES: Final = {
    "oshi": ("oshi_skill", "sp_oshi_skill", "oshi_stage_skill"),
    "holomem": ("arts", "collab_effect", "bloom_effect", "gift"),
    "support": ("support",),
    "cheer": (),
}
_SKILL_LIMITS: Final = {"oshi_skill": "turn", "sp_oshi_skill": "game"}
_KEYWORD_EVENTS: Final = {"collab_effect": "collab", "bloom_effect": "bloom"}


def faults(card: p.HololiveCard) -> Iterator[Fault]:
    """All that would keep the engine from running the card as it is written."""
    for field in fields_of(p.HololiveCard)[4:]:
        given = getattr(card, field.name) != field.default
        if field.name in _NEEDED[card.type] and not given:
            cause = Text('A card of type {type} needs "{key}".', "{type} のカードには「{key}」が必要です。")
            yield Fault(card, cause(type=card.type, key=field.name))
        elif given and field.name not in _NEEDED[card.type] + _ALLOWED[card.type]:
            cause = Text(
                'A card of type {type} has no "{key}".', "{type} のカードに「{key}」は指定できません。"
            )
            yield Fault(card, cause(type=card.type, key=field.name))
    for ability in card.abilities:
        yield from (Fault(ability, reason) for reason in _ability(ability, card))
    yield from faults_in_text(card)


def _cores(parts: tuple[Part, ...]) -> Iterator[Part]:
    for part in parts:
        yield from _cores(part.parts) if isinstance(part, p.While) else (part,)


def _ability(ability: p.Ability | p.Arts, card: p.HololiveCard) -> Iterator[Text]:
    kind, cores = getattr(ability, "kind", "arts"), list(_cores(ability.parts))
    if kind not in _ABILITIES[card.type]:
        cause = Text(
            'A card of type {type} cannot have "{kind}".', "{type} のカードは「{kind}」を持てません。"
        )
        yield cause(type=card.type, kind=kind)
    if isinstance(ability, p.Arts):
        replaces = bool(cores) and all(isinstance(each, p.Replacement) for each in cores)
        if ability.damage is None and (ability.does or not replaces):
            yield Text(
                "An Arts with no damage is never played, so it can hold only replacements (12.3.5).",
                "ダメージのないアーツはプレイされないため、置換効果しか書けません（12.3.5）。",
            )
        return
    if (ability.holo_power is None) == (kind in _SKILL_LIMITS):
        yield Text(
            'An oshi skill needs "holo_power", and no other ability has it.',
            "「holo_power」は推しスキルには必須で、それ以外の能力には指定できません。",
        )
    if kind in _SKILL_LIMITS and any(getattr(each, "limit", None) is None for each in cores):
        cause = Text(
            'Each part of "{kind}" must be one that is used, with "limit: {limit}".',
            "「{kind}」の各パーツは使用できるものにし、「limit: {limit}」を付けてください。",
        )
        yield cause(kind=kind, limit=_SKILL_LIMITS[kind])
    event = _KEYWORD_EVENTS.get(kind)
    if event and not all(isinstance(each, p.Triggered) and each.on.kind == event for each in cores):
        cause = Text(
            '"{kind}" must trigger on "{event}".', "「{kind}」は「{event}」で誘発するように書いてください。"
        )
        yield cause(kind=kind, event=event)

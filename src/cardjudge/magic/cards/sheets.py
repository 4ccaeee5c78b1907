"""A card, described from its definition, with each ability classified."""

from typing import Final

from cardjudge.judge.ruleset import AbilitySheet, CardSheet
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.effects import KEYWORD_COUNTERS, by_layer
from cardjudge.magic.model.traits import Name
from cardjudge.magic.narration.continuous import LAYERS
from cardjudge.magic.rules.targets import nested_scripts
from cardjudge.magic.text import describe, term, type_line
from cardjudge.magic.text.phrases import NOTHING, in_a_row, listed, t
from cardjudge.magic.vocabulary.keywords import parts_of

_ONE_SHOT: Final = Text("one-shot", "単発的効果")
_CONTINUOUS: Final = Text("continuous", "継続的効果")
_REPLACEMENT: Final = Text("replacement", "置換効果")
_STATIC: Final = (Text("static", "常在型能力"), "113.3d", Text("all the time", "常に"))
_KINDS: Final[dict[object, tuple[Text, str, Text]]] = {
    v.Activated: (
        Text("activated", "起動型能力"),
        "113.3b",
        Text("when its cost is paid", "コストを支払って起動したとき"),
    ),
    v.ManaAbility: (
        Text("mana ability", "マナ能力"),
        "605.1a",
        Text("when its cost is paid", "コストを支払って起動したとき"),
    ),
    v.Triggered: (
        Text("triggered", "誘発型能力"),
        "113.3c",
        Text("after its event, from the stack", "誘発した後、スタックから解決されるとき"),
    ),
    v.Spell: (Text("spell", "呪文能力"), "113.3a", Text("as the spell resolves", "呪文の解決時")),
    v.Defines: (
        Text("characteristic-defining", "特性定義能力"),
        "604.3",
        Text("all the time, in every zone", "すべての領域で常に"),
    ),
    v.AsEnters: (_STATIC[0], "614.12", Text("as a permanent enters", "パーマネントが戦場に出るに際して")),
}
_UNREAD_KINDS: Final = {"activated": v.Activated, "triggered": v.Triggered, "spell": v.Spell}
_STRUCTURE: Final = (
    v.If,
    v.May,
    v.Modal,
    v.Either,
    v.ForEach,
    v.Repeat,
    v.Choose,
    v.Let,
    v.Later,
    v.Reflexive,
    v.PayMana,
)
_REPLACING_LAWS: Final = ("prevent", "instead", "double", "extra counters")


def _instructions(script: v.Script) -> list[v.Instruction]:
    return [
        found
        for each in script
        for found in (each, *(i for inner in nested_scripts(each) for i in _instructions(inner)))
    ]


def _layers(part: v.Ability) -> set[str]:
    if isinstance(part, v.Static | v.Defines):
        return set(by_layer(part.modifications, isinstance(part, v.Defines)))
    found: set[str] = set()
    for each in _instructions(getattr(part, "do", ())):
        if isinstance(each, v.Apply | v.Move):
            layers = set(by_layer(each.modifications, False))
            found |= {"1a"} if isinstance(part, v.AsEnters) and "7b" in layers else layers  # 613.2a
        elif isinstance(each, v.PutCounters):
            found |= {"7c"} if "/" in each.kind else {"6"} if each.kind in KEYWORD_COUNTERS else set()
        else:
            found |= {v.ChangeText: {"3"}, v.ExchangeControl: {"2"}, v.Manifest: {"1b"}}.get(
                type(each), set()
            )
    return found


def _effects(part: v.Ability) -> set[Text]:
    if isinstance(part, v.AsEnters):
        return {_REPLACEMENT}
    if isinstance(part, v.Static):
        laws = [each.law for each in part.modifications if isinstance(each, v.Rule)]
        return (
            {_REPLACEMENT} if any(word in law for law in laws for word in _REPLACING_LAWS) else {_CONTINUOUS}
        )
    if isinstance(part, v.Defines | v.ManaAbility):
        return {_CONTINUOUS if isinstance(part, v.Defines) else _ONE_SHOT}
    return {
        _CONTINUOUS
        if isinstance(each, v.Apply | v.ChangeText | v.ExchangeControl)
        else _REPLACEMENT
        if isinstance(each, v.Regenerate | v.PreventNext)
        else _ONE_SHOT
        for each in _instructions(getattr(part, "do", ()))
        if not isinstance(each, _STRUCTURE)
    }


def _ability(ability: v.Ability, face: v.Face, name: Text | None) -> AbilitySheet:
    parts = parts_of(ability)
    kinds = (_UNREAD_KINDS.get(part.kind) if isinstance(part, v.Unread) else type(part) for part in parts)
    kind, rule, timing = next((_KINDS[each] for each in kinds if each in _KINDS), _STATIC)
    effects = {each for part in parts for each in _effects(part)}
    layers = {each for part in parts for each in _layers(part)}
    if isinstance(ability, v.Keyword):
        layers |= {
            "morph": {"1b"},
            "megamorph": {"1b"},
            "disguise": {"1b"},
            "mutate": {"1a"},
            "splice": {"3"},
            "bestow": {"4", "6"},
        }.get(ability.name, set())
    host = "equipped" if "Equipment" in face.types else "enchanted"
    return AbilitySheet(
        describe(ability, host),
        kind,
        rule,
        name,
        tuple(each for each in (_ONE_SHOT, _CONTINUOUS, _REPLACEMENT) if each in effects),
        timing,
        tuple(layer for layer in LAYERS if layer in layers),
    )


def _size(face: v.Face) -> Text:
    if face.power is None:
        return NOTHING
    defined = [
        each
        for ability in face.abilities
        if isinstance(ability, v.Defines)
        for each in ability.modifications
        if isinstance(each, v.SetPT)
    ]
    power = "*" if any(each.power is not None for each in defined) else face.power
    toughness = "*" if any(each.toughness is not None for each in defined) else face.toughness
    return t("{0}/{1}", "{0}/{1}", power, toughness)


def _summary(face: v.Face) -> Text:
    return in_a_row((type_line(face.types), Text(face.mana_cost, face.mana_cost), _size(face)), ", ", "、")


def token_line(face: v.Face) -> Text:
    """What tells a token from its namesakes."""
    return in_a_row((_colors(face), _summary(face), *map(describe, face.abilities)), ", ", "、")


def _colors(face: v.Face) -> Text:
    return listed(map(term, face.colors or ("colorless",)), ja="")


def sheet(card: v.MagicCard) -> CardSheet:
    front, several = card.faces[0], len(card.faces) > 1
    loyalty = "X" if isinstance(front.loyalty, v.Quantity) else str(front.loyalty or "")
    melded = str(card.melded_value or "")
    stats = (
        (Text("Mana cost", "マナ・コスト"), Text(front.mana_cost, front.mana_cost)),
        (Text("Mana value", "マナ総量"), Text(melded, melded)),
        (Text("Type", "タイプ"), type_line(front.types)),
        (Text("Colour", "色"), _colors(front)),
        (Text("Power/toughness", "パワー/タフネス"), _size(front)),
        (
            Text("Defense", "守備値") if "Battle" in front.types else Text("Loyalty", "忠誠度"),
            Text(loyalty, loyalty),
        ),
        *((Name(face.name, face.name_ja).plain, _summary(face)) for face in card.faces[1:]),
    )
    parts = [part for word in walk(card) if isinstance(word, v.Unread | v.Keyword) for part in parts_of(word)]
    return CardSheet(
        card.name,
        Name(card.name, card.name_ja).plain,
        _summary(front),
        tuple(each for each in stats if each[1].en),
        tuple(
            _ability(ability, face, Name(face.name, face.name_ja).plain if several else None)
            for face in card.faces
            for ability in face.abilities
        ),
        tuple(dict.fromkeys(part.text for part in parts if isinstance(part, v.Unread))),
    )

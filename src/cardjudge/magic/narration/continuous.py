"""The final board's continuous effects, in the order applied and with the reason for it."""

from collections.abc import Iterator
from typing import Final

from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.steps import Step
from cardjudge.kernel.text import Text, joined
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.board import Turn
from cardjudge.magic.layers.dependency import Cause
from cardjudge.magic.layers.effects import Continuous
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.text import describe_changes, describe_condition, describe_ref, term

LAYERS: Final = {
    "1a": ("613.2a", Text("copy", "コピー")),
    "1b": ("613.2b", Text("face down", "裏向き")),
    "2": ("613.1b", Text("control", "コントロール")),
    "3": ("613.1c", Text("text", "文章")),
    "4": ("613.1d", Text("types", "タイプ")),
    "5": ("613.1e", Text("colours", "色")),
    "6": ("613.1f", Text("abilities", "能力")),
    "7a": ("613.4a", Text("defined size", "P/Tの特性定義")),
    "7b": ("613.4b", Text("base size", "P/Tの設定")),
    "7c": ("613.4c", Text("size changes", "P/Tの修整")),
    "7d": ("613.4d", Text("switch", "P/Tの入れ替え")),
}
_CAUSES: Final[dict[Cause, Text]] = {
    "existence": Text(
        "{other} decides whether that effect exists at all", "{other}によってこの効果の有無が変わる"
    ),
    "text": Text("{other} changes that effect's text", "{other}によってこの効果の文章が変わる"),
    "objects": Text("{other} changes what that effect applies to", "{other}によってこの効果の適用先が変わる"),
    "does": Text("{other} changes what that effect does", "{other}によってこの効果の内容が変わる"),
}
_STATUS: Final = {
    "face down": Text("Being face down", "裏向きの状態"),
    "flipped": Text("Being flipped", "反転状態"),
    "bestow": Text("Bestow", "授与"),
    "suspected": Text("Being suspected", "容疑"),
}


def layer_name(layer: str) -> Text:
    return Text("Layer {layer} ({what})", "第{layer}種（{what}）", layer=layer, what=LAYERS[layer][1])


def effect_name(game: MagicGame, effect: Continuous) -> Text:
    context = effect.context
    if effect.kind in ("counters", "status"):
        assert isinstance(effect.key, tuple)
        kind = effect.key[1]
        if effect.kind == "status":
            return _STATUS[kind]
        return Text("{kind} counters", "{kind}カウンター", kind=term(kind))
    source = game.obj(context.source)
    if effect.kind == "resolved" and source.zone is not v.Zone.BATTLEFIELD:
        return context.origin.text
    if context.origin.en in (face.name for face in source.card.faces):
        return game.name(source.id)
    return Text(
        "{name}, with the ability from {card}",
        "{card}の能力を持つ{name}",
        name=game.name(source.id),
        card=context.origin.text,
    )


def _is_shown(game: MagicGame, id_: int) -> bool:
    return is_player(id_) or game.obj(id_).label is not None


def shown_turns(game: MagicGame) -> Iterator[Turn]:
    """Less those that concern only unlabelled cards in piles."""
    for turn in game.board.turns:
        source = game.obj(turn.effect.context.source)
        in_play = source.zone in (v.Zone.BATTLEFIELD, v.Zone.COMMAND)
        if turn.plan.idle is None:
            if in_play or any(_is_shown(game, each) for each in turn.plan.objects):
                yield turn
        elif (in_play or not turn.effect.defining) and turn.effect.kind == "static":
            yield turn


def what_it_does(turn: Turn, id_: int | None = None) -> Text:
    plan = turn.plan
    if id_ is not None and id_ in plan.objects:
        does = plan.does_to(plan.objects.index(id_))
    elif plan.does and len(set(plan.does)) == 1:
        does = plan.does[0]
    else:
        does = turn.effect.parts[turn.layer]
    plural = id_ is None and len(plan.objects) > 1
    return describe_changes(does, plural) if does else Text("is left as it was", "変わらない")


def why_then(game: MagicGame, turn: Turn) -> Text | None:
    """What there is to say about its place in the order, beyond its timestamp."""
    name, remarks = effect_name(game, turn.effect), []
    for other, cause in turn.waited_for:
        because = _CAUSES[cause](other=effect_name(game, other))
        text = Text(
            "{name} waits for {other}, because {because} (613.8a).",
            "{because}ので、{name}は{other}の適用を待つ（613.8a）。",
        )
        remarks.append(text(name=name, other=effect_name(game, other), because=because))
    if turn.loop:
        others = joined((effect_name(game, each) for each in turn.loop), last_en=" and ")
        text = Text(
            "{name} and {others} depend on each other, so timestamps decide (613.8b).",
            "{name}と{others}は互いに依存するので、タイムスタンプ順に適用する（613.8b）。",
        )
        remarks.append(text(name=name, others=others))
    if turn.reason == "cda" and turn.layer != "7a":
        text = Text(
            "It is characteristic-defining, so it goes first (613.3).",
            "特性定義能力なので、最初に適用する（613.3）。",
        )
        remarks.append(text)
    if turn.continues:
        text = Text(
            "Its ability is gone, but it began in an earlier layer and carries on (613.6).",
            "能力は失われているが、先の種類別で適用が始まっているので、適用され続ける（613.6）。",
        )
        remarks.append(text)
    return joined(remarks, " ", "") if remarks else None


def why_skipped(game: MagicGame, turn: Turn) -> tuple[str, Text]:
    effect, text = turn.effect, turn.plan.text
    if turn.plan.idle == "condition" and text is not None and text.condition is not None:
        return "611.3a", Text(
            "it needs that {text}", "「{text}」を満たしていない", text=describe_condition(text.condition)
        )
    if turn.plan.idle == "nothing" and text is not None:
        return "611.3a", Text(
            'nothing is "{text}" at this point',
            "この時点で「{text}」に当たるものがない",
            text=describe_ref(text.affects),
        )
    source = effect.context.source
    for earlier in game.board.turns:
        changed = None if earlier.effect is effect else earlier.changes.get(source)
        if changed is not None and effect.text_on(changed) is None:
            if effect.context.granter is not None and earlier.layer != "6":
                continue
            taken = Text(
                "{other} took the ability away in layer {layer}", "第{layer}種で{other}によって能力が失われた"
            )
            rule = "305.7" if earlier.layer == "4" else LAYERS[earlier.layer][0]
            return rule, taken(other=effect_name(game, earlier.effect), layer=earlier.layer)
    return "613.1f", Text("its ability is gone", "能力が失われている")


def _affected(game: MagicGame, turn: Turn) -> Text:
    shown = [each for each in turn.plan.objects if _is_shown(game, each)]
    hidden = len(turn.plan.objects) - len(shown)
    rest = [Text("{n:card|cards} in other zones", "ほかの領域のカード{n}枚", n=hidden)] if hidden else []
    return joined(([game.names(shown)] if shown else []) + rest, last_en=" and ")


def log_layers(game: MagicGame) -> None:
    turns = list(shown_turns(game))
    if not turns:
        return
    effects = dict.fromkeys(each.effect for each in game.board.turns)
    numbers = {effect: number for number, effect in enumerate(effects, 1)}
    text = Text("The final board, layer by layer.", "最終的な盤面に、継続的効果を種類別の順に適用する。")
    game.log.open(Step("layers", "613.1", text))
    for turn in turns:
        effect, name, remark = turn.effect, effect_name(game, turn.effect), why_then(game, turn)
        if turn.plan.idle is None:
            kind, rule = "layer", LAYERS[turn.layer][0]
            text = Text(
                "{layer}, {name}: {who} {does}.",
                "{layer} {name}：{who}は{does}。",
                who=_affected(game, turn),
                does=what_it_does(turn),
            )
        else:
            kind, (rule, why) = "skip", why_skipped(game, turn)
            text = Text(
                "{layer}, {name} does not apply: {why}.", "{layer} {name}：{why}ので、適用されない。", why=why
            )
        text = text(layer=layer_name(turn.layer), name=name)
        labels = [label for each in turn.plan.objects if (label := game.label(each))]
        details = {
            "effect": numbers[effect],
            "source": game.label(effect.context.source),
            "name": name,
            "does": what_it_does(turn),
            "affects": labels,
            "timestamp": effect.order[0],
            "waited_for": [
                {"effect": numbers[other], "why": _CAUSES[cause](other=effect_name(game, other))}
                for other, cause in turn.waited_for
            ],
            "loop": [numbers[other] for other in turn.loop],
            "why": remark,
        }
        context = effect.context
        controller = game.controller(context.source) if effect.kind == "static" else context.controller
        game.log.add(
            Step(
                kind,
                rule,
                text if remark is None else joined((text, remark), " ", ""),
                player=PLAYER_NAMES[controller],
                card=effect.context.origin.en or None,
                target=labels[0] if len(labels) == 1 else None,
                layer=turn.layer,
                reason=turn.reason,
                details=details,
            )
        )
    game.log.close()

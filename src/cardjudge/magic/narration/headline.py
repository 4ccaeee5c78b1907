"""The ruling's headline, and each changed object's way through the layers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from cardjudge.judge.table import Grid
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.layers.board import Turn
from cardjudge.magic.layers.order import intrinsic_mana
from cardjudge.magic.model.objects import PLAYERS, Obj
from cardjudge.magic.model.traits import Held, Traits, printed
from cardjudge.magic.narration.continuous import effect_name, layer_name, shown_turns, what_it_does, why_then
from cardjudge.magic.narration.picture import colors_of, mana_of, ordered_types, winner
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.text import counters_text, describe, term, type_line
from cardjudge.magic.text.abilities import keyword_text
from cardjudge.magic.text.phrases import NOTHING, article, either, in_a_row, listed, t

_MOST_LINES: Final = 8
_MOST_ROWS: Final = 1500
_COLUMNS: Final = (
    Text("Layer", "種類別"),
    Text("Effect", "効果"),
    Text("Result", "結果"),
    Text("Order", "順序の理由"),
)
_BY_DEFINITION: Final = Text("characteristic-defining", "特性定義能力")
_BY_TIMESTAMP: Final = Text("timestamp", "タイムスタンプ順")
_WHERE: Final = {
    v.Zone.GRAVEYARD: Text("{name} is in {owner}'s graveyard.", "{name}は{owner}の墓地にある。"),
    v.Zone.HAND: Text("{name} is in {owner}'s hand.", "{name}は{owner}の手札にある。"),
    v.Zone.LIBRARY: Text("{name} is in {owner}'s library.", "{name}は{owner}のライブラリーにある。"),
    v.Zone.EXILE: Text("{name} is in exile.", "{name}は追放されている。"),
    v.Zone.STACK: Text("{name} is on the stack.", "{name}はスタックにある。"),
}


def _size(traits: Traits) -> Text:
    return t("{0}/{1}", "{0}/{1}", traits.power or 0, traits.toughness or 0)


def _colors(traits: Traits) -> Text:
    return listed(map(term, colors_of(traits) or ["colorless"]), ja="")


def _abilities(traits: Traits, quote: Callable[[Held], bool]) -> Text:
    """Keywords by name. The rest are quoted or counted."""
    keywords = {
        (text := keyword_text(held.ability)).en: text
        for held in traits.abilities
        if isinstance(held.ability, v.Keyword)
    }
    rest = [held for held in traits.abilities if not isinstance(held.ability, v.Keyword)]
    quoted = [t('"{0}"', "「{0}」", describe(held.ability)) for held in rest if quote(held)]
    others = len(rest) - len(quoted)
    noun = "printed ability" if others == 1 else f"{others} printed abilities"
    counted = t("its {0}", "元の能力{1}個", noun, others)
    parts = [*keywords.values(), *quoted, *([counted] if others else [])]
    return listed(parts, ja="と") if parts else t("no abilities", "能力なし")


def _is_new(base: Traits) -> Callable[[Held], bool]:
    printed_abilities = [held.ability for held in base.abilities]
    return lambda held: held.ability not in printed_abilities


def _size_before_layers(traits: Traits) -> Text:
    """208.2a: a number that an ability defines is printed as a star."""
    setters = [
        each
        for _, ability in traits.having(v.Defines)
        for each in ability.modifications
        if isinstance(each, v.SetPT)
    ]
    power = "*" if any(each.power is not None for each in setters) else traits.power or 0
    toughness = "*" if any(each.toughness is not None for each in setters) else traits.toughness or 0
    return t("{0}/{1}", "{0}/{1}", power, toughness)


def _identity(game: MagicGame, id_: int, traits: Traits) -> Text:
    numbers = _size(traits) if traits is game.traits(id_) else _size_before_layers(traits)
    size = t("{0}", "{0}の", numbers) if "Creature" in traits.types else NOTHING
    colors = t("{0}", "{0}の", _colors(traits)) if traits.colors or "Land" not in traits.types else NOTHING
    return in_a_row((size, colors, type_line(ordered_types(game, id_, traits))))


def _own_abilities(traits: Traits) -> list[v.Ability]:
    """Less those that come with a basic land type."""
    return [
        held.ability
        for held in traits.abilities
        if not (isinstance(held.key, tuple) and held.key[0] in v.BASIC_LAND_TYPES)
    ]


def _nature(traits: Traits) -> object:
    return traits.name, traits.types, traits.colors, traits.controller, _own_abilities(traits)


def _is_changed(game: MagicGame, id_: int) -> bool:
    now, base = game.traits(id_), printed(game.obj(id_))
    sized = "Creature" in now.types and (now.power, now.toughness) != (base.power, base.toughness)
    return sized or _nature(now) != _nature(base)


def _portrait(game: MagicGame, id_: int, before: Traits | None = None) -> Text:
    obj, now = game.obj(id_), game.traits(id_)
    base = printed(obj)
    text = article(_identity(game, id_, now))
    if now.name != base.name:
        text = (
            t("{1}, {0}", "{1}（{0}）", text, now.name.text)
            if now.name.en
            else t("face down, {0}", "裏向きで、{0}", text)
        )
    if before is not None and "Creature" in before.types & now.types and _size(before).en != _size(now).en:
        text = t("now {0} (it was {1})", "{0}（変化前は{1}）", text, _size(before))
    facts: list[Text] = []
    if _own_abilities(now) != _own_abilities(base):
        own = now._replace(
            abilities=tuple(held for held in now.abilities if held.ability in _own_abilities(now))
        )
        lost_all = t("has lost its abilities", "元の能力を失っている")
        facts.append(t("has {0}", "{0}を持つ", _abilities(own, _is_new(base))) if own.abilities else lost_all)
    if "Land" in now.types and now.types != base.types:
        mana = mana_of(game, id_)
        facts.append(
            t("taps for {0}", "{0}のマナを出せる", either(map(term, mana)))
            if mana
            else t("taps for no mana", "マナを出せない")
        )
    if now.controller != obj.owner:
        facts.append(t("is controlled by {0}", "{0}がコントロールしている", game.name(now.controller)))
    if obj.counters:
        facts.append(
            t("has {0}", "{0}が置かれている", listed(counters_text(kind, n) for kind, n, _ in obj.counters))
        )
    if obj.damage:
        facts.append(t("has {0} damage", "{0}点のダメージを負っている", obj.damage))
    if obj.attached_to is not None:
        facts.append(t("is attached to {0}", "{0}についている", game.name(obj.attached_to)))
    if obj.tapped:
        facts.append(t("is tapped", "タップ状態である"))
    if obj.phased_out_by is not None:
        facts.append(t("is phased out", "フェイズ・アウトしている"))
    told = listed(facts, ja="。")
    more = t(" It {0}{1}", "{0}。", told, "" if told.en.endswith('."') else ".") if facts else NOTHING
    return t("{0} is {1}.{2}", "{0}は{1}である。{2}", game.name(id_), text, more)


def _lines(game: MagicGame, start: MagicGame) -> Iterator[tuple[int, Text]]:
    """Each with its rank: the lower, the more likely it is what was asked."""
    aimed_at = {
        step.target for step in game.log.steps if step.kind in ("cast", "activate", "ability", "action")
    }
    died = {step.target for step in game.log.steps if step.kind == "dies"}
    for id_ in dict.fromkeys(game.state.labels.values()):
        obj = game.obj(id_)
        was = start.state.labels.get(obj.label or "")
        old = None if was is None else start.obj(was)
        before = start.traits(id_) if was == id_ else None
        if obj.label in died and (obj.zone is v.Zone.GRAVEYARD or not game.exists(id_)):
            yield 1, Text("{name} dies.", "{name}は死亡する。", name=game.name(id_))
        elif not game.exists(id_):
            yield 1, Text("{name} has ceased to exist.", "{name}は消滅した。", name=game.name(id_))
        elif obj.zone is not v.Zone.BATTLEFIELD:
            if old is None or old.zone is not obj.zone:
                yield 1, _WHERE[obj.zone](name=game.name(id_), owner=game.name(obj.owner))
            elif _is_changed(game, id_):
                yield 3, _portrait(game, id_)
        elif _is_changed(game, id_) or (was is not None and was == id_ and _is_changed(start, was)):
            yield 0 if obj.label in aimed_at else 2, _portrait(game, id_, before)
        elif obj.label in aimed_at or old is None or was != id_ or _status(old) != _status(obj):
            yield 0 if obj.label in aimed_at else 4, _portrait(game, id_)
    for player in PLAYERS:
        first, last = start.state.life[player], game.state.life[player]
        if first != last:
            text = Text(
                "{player}'s life goes from {before} to {after}.",
                "{player}のライフは{before}点から{after}点になる。",
            )
            yield 1, text(player=game.name(player), before=first, after=last)


def _status(obj: Obj) -> object:
    counters = [each[:2] for each in obj.counters]
    return obj.tapped, obj.damage, obj.attached_to, obj.face, obj.face_down, obj.phased_out_by, counters


def headline(game: MagicGame, start: MagicGame) -> Sequence[Text]:
    ranked = sorted(_lines(game, start), key=lambda each: each[0])
    lines = [Text("{text:^}", "{text}", text=text) for _, text in ranked]
    if len(lines) > _MOST_LINES + 1:
        rest = len(lines) - _MOST_LINES
        text = Text("{n} more objects have changed.", "ほかに{n}個のオブジェクトが変化している。")
        lines[_MOST_LINES:] = [text(n=rest)]
    if (won := winner(game)) == "draw":
        lines.insert(0, Text("The game is a draw.", "ゲームは引き分けになる。"))
    elif won is not None:
        lines.insert(0, Text("{won} wins the game.", "{won}がゲームに勝利する。", won=won))
    return lines or [
        Text("Every permanent is just as printed.", "すべてのパーマネントは印刷されているとおりである。")
    ]


def _result(game: MagicGame, id_: int, turn: Turn, traits: Traits) -> Text:
    """The part of the object that the layer is about."""
    match turn.layer:
        case "2":
            return t("controlled by {0}", "{0}がコントロール", game.name(traits.controller))
        case "3" if all(isinstance(each, v.ChangeWord) for each in turn.effect.parts["3"]):
            abilities = (describe(held.ability) for held in traits.abilities)
            return in_a_row((type_line(ordered_types(game, id_, traits)), *abilities), " / ", "／")
        case "4":
            line = type_line(ordered_types(game, id_, traits))
            wiped = game.board.copiable[id_].abilities and not traits.abilities
            if wiped and any(isinstance(each, v.SetTypes) for each in turn.effect.parts["4"]):
                return t("{0}, without its rules text (305.7)", "{0}（ルール文章を失う：305.7）", line)
            return line
        case "5":
            return _colors(traits)
        case "6":
            return _abilities(traits, _is_new(printed(game.obj(id_))))
        case "7a" | "7b" | "7c" | "7d":
            return _size(traits)
    return _whole(game, id_, traits)


def _whole(game: MagicGame, id_: int, traits: Traits) -> Text:
    """The name is given only if it is not the card's own."""
    base = printed(game.obj(id_))
    if "Land" in traits.types and traits is base:
        traits = traits._replace(abilities=intrinsic_mana(traits.types) + traits.abilities)
    name = traits.name.text if traits.name.en else t("no name", "名前なし")
    name = NOTHING if traits.name == base.name else name
    return in_a_row((name, _identity(game, id_, traits), _abilities(traits, lambda _: True)), "; ", "／")


def grids_of(game: MagicGame) -> Sequence[Grid]:
    """One for each changed object, oldest first, as far as anybody could read them."""
    turns: dict[int, list[Turn]] = {}
    for turn in shown_turns(game):
        for id_ in turn.plan.objects:
            turns.setdefault(id_, []).append(turn)
    grids: list[Grid] = []
    room = _MOST_ROWS
    for id_, own in sorted(turns.items()):
        if room > 0 and game.obj(id_).label is not None and any(id_ in turn.changes for turn in own):
            grids.append(Grid(game.name(id_), _COLUMNS, tuple(_rows(game, id_, own)), game.obj(id_).label))
            room -= len(own)
    return grids


def _rows(game: MagicGame, id_: int, turns: list[Turn]) -> Iterator[tuple[Text, ...]]:
    traits = printed(game.obj(id_))
    yield t("Printed", "元の値"), NOTHING, _whole(game, id_, traits), NOTHING
    for turn in turns:
        traits = turn.changes.get(id_, traits)
        plain = _BY_DEFINITION if turn.reason == "cda" else _BY_TIMESTAMP
        effect = t("{0}: {1}", "{0}：{1}", effect_name(game, turn.effect), what_it_does(turn, id_))
        yield layer_name(turn.layer), effect, _result(game, id_, turn, traits), why_then(game, turn) or plain
    yield t("Now", "最終"), NOTHING, _whole(game, id_, game.traits(id_)), NOTHING

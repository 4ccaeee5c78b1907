"""Damage (120): what changes it on the way, and what it does."""

from collections.abc import Hashable, Sequence
from typing import Final, NamedTuple

from cardjudge.judge.table import Choice
from cardjudge.kernel.decision import Flow
from cardjudge.kernel.replacement import Replaceable, replace
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.model.state import Context, Occurrence
from cardjudge.magic.rules.asking import MOST_LISTED, choose, choose_number, choose_replacement, words_about
from cardjudge.magic.rules.counters import put_counters, remove_counters
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.permanents import protection_from
from cardjudge.magic.rules.players import change_life
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.text import describe, term

_OTHER_SHARES: Final = Text("further ways to share out a prevention shield", "軽減の盾のほかの割り振り方")


class Hit(NamedTuple):
    source: int | None
    target: int
    amount: int


class _Modifier(NamedTuple):
    key: Hashable
    rule: str
    name: Text
    context: Context | None = None
    prevents: int | None = None
    """None is all of it."""
    doubles: bool = False


class _DamageEvent(Replaceable[_Modifier]):
    def __init__(self, game: MagicGame, hit: Hit, kind: str, shielded: set[int]) -> None:
        self.shielded = shielded
        """Those whose shield counter is to go, for damage that is dealt at the same time as this."""
        self.game = game
        self.hit = hit
        self.kind = kind
        self.amount = hit.amount
        self.rivals: list[_DamageEvent] = []
        """The damage, dealt at the same time, that the same prevention shield has yet to meet."""

    def candidates(self) -> list[_Modifier]:
        game, (source, target, _) = self.game, self.hit
        if self.amount <= 0:
            return []
        found: list[_Modifier] = []
        if source is not None and (keyword := protection_from(game, target, source)):
            found.append(_Modifier("protection", "702.16e", describe(keyword), game.own_context(target)))
        laws = ((v.Law.PREVENT_DAMAGE_TO, target, source), (v.Law.PREVENT_DAMAGE_BY, source, target))
        for law, holder, other in (*laws, (v.Law.DOUBLE_DAMAGE_BY, source, target)):
            rules = () if holder is None else game.board.rules_on(holder, law)
            for number, (rule, scope) in enumerate(rules):
                if rule.detail in (None, self.kind) and scope.fits(rule.filter, other):
                    doubles = law is v.Law.DOUBLE_DAMAGE_BY
                    prevents = None if rule.amount is None else scope.amount(rule.amount)
                    name, cited = scope.context.origin.text, "614.1a" if doubles else "615.1"
                    found.append(_Modifier((law, number), cited, name, scope.context, prevents, doubles))
        obj = game.obj(target)
        if obj.shield:
            text = Text("a prevention shield", "軽減の盾")
            found.append(_Modifier("shield", "615.7", text, prevents=obj.shield))
        if obj.counted("shield"):
            found.append(_Modifier("counter", "122.1c", Text("a shield counter", "盾カウンター")))
        return found

    def identity(self, effect: _Modifier) -> Hashable:
        return effect.key

    def choose(self, effects: list[_Modifier]) -> Flow[_Modifier]:
        # The result differs only when a shield would be spent, or a doubling meets a partial prevention.
        spends = any(each.key in ("shield", "counter") for each in effects)
        game, beyond = self.game, None
        player = game.controller(self.hit.target)
        text = Text("Which effect applies to the damage first?", "どの効果を先にダメージに適用しますか？")
        clash = any(each.doubles for each in effects) and any(each.prevents for each in effects)
        if not spends and not clash:
            sources = [(each, each.context) for each in effects if each.context]
            return (yield from choose_replacement(game, player, text, sources, same_result=True))
        if any(len(each.candidates()) > 1 for each in self.rivals):
            beyond = _OTHER_SHARES
        options = [(each, Choice(each.name, _words(game, each))) for each in effects]
        former = None if clash else ()
        return (yield from choose(game, player, text, "616.1", options, beyond=beyond, former=former))

    def _shielded_part(self, shield: int) -> Flow[int]:
        """615.7: the shield may be kept for other damage, as long as that is sure to use it up."""
        game, (source, target, _) = self.game, self.hit
        most = min(shield, self.amount)
        least = max(0, shield - sum(each.amount for each in self.rivals if len(each.candidates()) == 1))
        if least >= most or source is None:
            return most
        text = Text(
            "How much of the damage from {source} does the shield on {name} prevent?",
            "{name}の軽減の盾で、{source}からのダメージを何点軽減しますか？",
        )
        text, parts = text(source=game.name(source), name=game.name(target)), range(most, least - 1, -1)
        beyond = _OTHER_SHARES if len(parts) > MOST_LISTED else None
        player = game.controller(target)
        parts = parts[:MOST_LISTED]
        return (yield from choose_number(game, player, text, "615.7", parts, None, beyond=beyond))

    def apply(self, effect: _Modifier) -> Flow[None]:
        game, target, old = self.game, self.hit.target, self.amount
        if effect.doubles:
            self.amount *= 2
            text = Text(
                "{name} doubles the damage to {target}: {old} becomes {new}.",
                "{name}により、{target}へのダメージは{old}点から{new}点になる。",
            )
        else:
            prevents = old if effect.prevents is None else effect.prevents
            if effect.key == "shield" and not (prevents := (yield from self._shielded_part(prevents))):
                return
            self.amount = max(0, old - prevents)
            text = Text(
                "{name:^} prevents {less} of the {old} damage to {target}.",
                "{name}により、{target}への{old}点のダメージのうち{less}点が軽減される。",
            )
        if effect.key == "shield":
            game.update(target, shield=game.obj(target).shield - (old - self.amount))
        elif effect.key == "counter":
            self.shielded.add(target)
        text = text(
            name=effect.name, target=game.name(target), old=old, new=self.amount, less=old - self.amount
        )
        game.say("replace", effect.rule, text, effect.context, target)


def _words(game: MagicGame, effect: _Modifier) -> tuple[str, ...]:
    kind = "shield" if effect.key == "counter" else effect.key
    kinds = (kind, term(kind).ja) if isinstance(kind, str) else ()
    return (effect.name.render("en"), effect.name.render("ja"), *kinds, *words_about(game, effect.context))


def can_be_damaged(game: MagicGame, id_: int) -> bool:
    """120.1a"""
    return is_player(id_) or (
        game.in_play(id_) and not game.traits(id_).types.isdisjoint(("Creature", "Planeswalker", "Battle"))
    )


def deal_damage(game: MagicGame, hits: Sequence[Hit], combat: bool = False) -> Flow[list[Hit]]:
    """Deal it all at once, and return what was really dealt."""
    kind = "combat" if combat else "noncombat"
    shielded: set[int] = set()
    events = [_DamageEvent(game, hit, kind, shielded) for hit in hits if can_be_damaged(game, hit.target)]
    # Damage that meets nothing but a shield comes last, so that it is known how much of that it takes.
    order = sorted(
        events, key=lambda each: bool(game.obj(each.hit.target).shield) and len(each.candidates()) == 1
    )
    for number, event in enumerate(order, 1):  # 120.4b
        if game.obj(event.hit.target).shield:
            event.rivals = [each for each in order[number:] if each.hit.target == event.hit.target]
        yield from replace(event)
    dealt = [each.hit._replace(amount=each.amount) for each in events if each.amount > 0]
    for each in sorted(shielded):  # 122.1c
        remove_counters(game, each, "shield", 1, None)
    traits = game.board.view.traits  # results do not change what the damage does
    occurrences: list[Occurrence] = []
    lifelink: dict[int, int] = {}
    for hit in dealt:  # 120.4c
        source, target, amount = hit
        by = None if source is None else Context(source, traits[source].controller, game.card_name(source))
        keywords = [] if source is None else [keyword for _, keyword in traits[source].having(v.Keyword)]
        has = {keyword.name for keyword in keywords}
        _report(game, hit, by, combat)
        if is_player(target):
            toxic = (each.amount for each in keywords if combat and each.name == "toxic")
            poison = sum(each for each in toxic if isinstance(each, int))
            if "infect" in has:  # 120.3b
                poison += amount
            else:
                occurrences += yield from change_life(game, target, -amount, by)
            yield from put_counters(game, {target: poison}, "poison", by, effect=not combat)
            if combat and by is not None and "monarch" in game.obj(target).marks:
                crown(game, by.controller)
        else:
            yield from _damage_permanent(game, hit, traits[target].types, has, by, combat)
        if source is not None:
            dealer = traits[source].controller
            occurrences.append(Occurrence(v.On.DEALS_DAMAGE, source, dealer, (target,), amount, kind))
            if "lifelink" in has:  # 120.3f
                lifelink[source] = lifelink.get(source, 0) + amount
        victim, sources = traits[target].controller, () if source is None else (source,)
        occurrences.append(Occurrence(v.On.DEALT_DAMAGE, target, victim, sources, amount, kind))
    for source, amount in lifelink.items():
        by = game.own_context(source)
        occurrences += yield from change_life(game, traits[source].controller, amount, by)
    announce(game, occurrences)
    return dealt


def _report(game: MagicGame, hit: Hit, by: Context | None, combat: bool) -> None:
    if hit.source is None:
        text = Text("{target} is dealt {n} damage.", "{target}に{n}点のダメージが与えられる。")
    elif combat:
        text = Text(
            "{source} deals {n} combat damage to {target}.",
            "{source}は{target}に{n}点の戦闘ダメージを与える。",
        )
    else:
        text = Text("{source} deals {n} damage to {target}.", "{source}は{target}に{n}点のダメージを与える。")
    source = None if hit.source is None else game.name(hit.source)
    text = text(source=source, n=hit.amount, target=game.name(hit.target))
    game.say("damage", "510.2" if combat else "120.3", text, by, hit.target, hit.amount)


def _damage_permanent(
    game: MagicGame, hit: Hit, types: frozenset[str], keywords: set[str], by: Context | None, combat: bool
) -> Flow[None]:
    _, target, amount = hit
    if "Planeswalker" in types:  # 120.3c
        remove_counters(game, target, "loyalty", amount, by)
    if "Battle" in types:  # 120.3h
        remove_counters(game, target, "defense", amount, by)
    if "Creature" in types:
        if keywords & {"wither", "infect"}:  # 120.3d
            yield from put_counters(game, {target: amount}, "-1/-1", by, effect=not combat)
        else:  # 120.3e
            game.update(target, damage=game.obj(target).damage + amount)
        if "deathtouch" in keywords:
            game.update(target, deathtouched=True)


def crown(game: MagicGame, player: int) -> None:
    """There is only one monarch."""
    game.update(1 - player, marks=game.obj(1 - player).marks - {"monarch"})
    game.update(player, marks=game.obj(player).marks | {"monarch"})
    text = Text("{player} becomes the monarch.", "{player}が統治者になる。")
    game.say("mark", "725.3", text(player=game.name(player)))

"""Targets (115): which a spell or ability needs, which are legal, and choosing them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import is_player
from cardjudge.magic.model.state import Context, Occurrence, Parts, in_reach
from cardjudge.magic.rules.asking import choose_number, choose_some
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.permanents import protection_from
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.text import describe, describe_ref
from cardjudge.magic.vocabulary.inside import mentions, words_in


def nested_scripts(instruction: v.Instruction) -> Iterator[v.Script]:
    def scripts(node: object) -> Iterator[v.Script]:
        if isinstance(node, tuple):
            if node and all(isinstance(each, v.Instruction) for each in node):
                yield node
            else:
                for each in node:
                    yield from scripts(each)

    for part in instruction.field_values():
        yield from scripts(part)


def wanted(game: MagicGame, context: Context, script: v.Script) -> dict[v.Target, v.Instruction]:
    """The script's targets in order, each with the instruction that first names it."""
    found: dict[v.Target, v.Instruction] = {}
    for instruction in script:
        if isinstance(instruction, v.Reflexive | v.Modal):
            continue
        for word in (word for part in (*_subjects(instruction), instruction) for word in words_in(part)):
            if isinstance(word, v.Target):
                found.setdefault(word, instruction)
        branches = list(nested_scripts(instruction))
        if isinstance(instruction, v.If) and _is_settled(instruction.condition):  # 601.2c
            holds = game.scope(context).holds(instruction.condition)
            branches = [instruction.then if holds else instruction.otherwise]
        for branch in branches:
            for target, user in wanted(game, context, branch).items():
                found.setdefault(target, user)
    return found


def _subjects(instruction: v.Instruction) -> list[v.Ref]:
    """Who acts. A card's sentence names them first, and an action lists its targets in the card's order."""
    if isinstance(instruction, v.Apply):
        return [each.player for each in instruction.modifications if isinstance(each, v.Control)]
    return [
        ref for field in ("source", "player") if isinstance(ref := getattr(instruction, field, None), v.Ref)
    ]


def _is_settled(condition: v.Predicate) -> bool:
    return mentions(condition, v.Paid) and not mentions(condition, v.Ref)


def why_not_target(game: MagicGame, context: Context, word: v.Target, id_: int) -> Illegal | None:
    scope, obj = game.scope(context), game.obj(id_)
    name = game.name(id_)

    def no(rule: str, en: str, ja: str, **values: object) -> Illegal:
        why = Text(en, ja, name=name, **values)
        text = Text("{card} can't target {name}: {why}.", "{why}ので、{card}は{name}を対象にできない。")
        return Illegal(rule, text(card=context.origin.text, name=name, why=why))

    if is_player(id_):
        fits = word.players is not None and id_ in scope.refs(word.players)
    else:
        there = game.exists(id_) and in_reach(obj.zone, word.zone) and obj.phased_out_by is None
        if not there and word.filter is not None:
            en, ja = "it is not in the right zone for {wanted}", "{name}は{wanted}として選べる領域にない"
            return no("115.2", en, ja, wanted=describe_ref(word))
        itself = id_ == context.source and obj.zone is v.Zone.STACK  # 115.5
        fits = word.filter is not None and not itself and scope.fits(word.filter, id_)
    if not fits:
        return no("115.1", "it needs {wanted}", "{wanted}が必要な", wanted=describe_ref(word))
    if not (is_player(id_) or obj.on_battlefield):
        return None
    traits = game.traits(id_)
    if traits.has("shroud"):
        return no("702.18a", "it has shroud", "{name}は被覆を持つ")
    for keyword in traits.keywords("hexproof") if traits.controller != context.controller else ():
        if game.scope(game.own_context(id_)).fits(keyword.filter, context.source):
            return no("702.11b", "it has {ability}", "{name}は{ability}を持つ", ability=describe(keyword))
    if protection := protection_from(game, id_, context.source):
        return no("702.16b", "it has {ability}", "{name}は{ability}を持つ", ability=describe(protection))
    if ban := game.board.forbids(id_, v.Law.CANT_BE_TARGETED, context.source):
        return no("101.2", "{card} forbids it", "{card}の効果がある", card=ban.context.origin.text)
    return None


def legal_targets(game: MagicGame, context: Context, word: v.Target) -> list[int]:
    scope = game.scope(context)
    pool = [] if word.filter is None else scope.select(word.filter, game.state.in_zone(word.zone))
    pool += [] if word.players is None else scope.players(word.players)
    taken = {each for chosen in context.targets.values() for each in chosen} if word.another else set()
    return [each for each in pool if each not in taken and not why_not_target(game, context, word, each)]


def is_possible(game: MagicGame, context: Context, script: v.Script) -> bool:
    """Whether each target can be found (700.2a)."""
    return all(_has_enough(game, context, word) for word in wanted(game, context, script))


def _has_enough(game: MagicGame, context: Context, word: v.Target) -> bool:
    """With the best choice for a target that it speaks of, as "cards in target player's graveyard" does."""
    for inner in words_in(word)[:-1]:
        if isinstance(inner, v.Target) and not {(0, inner), (context.part, inner)} & context.targets.keys():
            return (inner.least, inner.most) != (1, 1) or any(
                _has_enough(game, _aimed(context, inner, each), word)
                for each in legal_targets(game, context, inner)
            )
    return len(legal_targets(game, context, word)) >= game.scope(context).amount(word.least)


def _aimed(context: Context, word: v.Target, id_: int) -> Context:
    return replace(context, targets={**context.targets, (context.part, word): (id_,)})


def _divided(game: MagicGame, context: Context, user: v.Instruction) -> int | None:
    """601.2d: how much it divides among its targets, if it does."""
    if isinstance(user, v.DealDamage | v.PutCounters) and user.divided:
        return game.scope(context).amount(user.amount if isinstance(user, v.DealDamage) else user.count)
    return None


def can_be_aimed(game: MagicGame, context: Context, script: v.Script) -> bool:
    """False only if the script is sure to lack targets, or to refuse those that the action names."""
    needs, named, scope = wanted(game, context, script), game.given.targets or (), game.scope(context)
    if not is_possible(game, context, script):
        return False
    for modal in (each for each in script if isinstance(each, v.Modal)):
        able = {n for n, mode in enumerate(modal.modes, 1) if is_possible(game, context, mode)}
        least = scope.amount(modal.least)
        if not able.issuperset(game.given.modes) or len(able) < (min(least, 1) if modal.repeats else least):
            return False
    for word, user in needs.items():
        total = _divided(game, context, user)
        if total is not None and len(needs) == 1 and total < max(len(named), scope.amount(word.least)):
            return False
    if not (named and needs) or any(isinstance(word, v.Reflexive | v.Modal) for word in walk(script)):
        return True
    trial, context = MagicGame(game.state.copy()), context.copy()
    trial.given.targets = left = list(named)
    flow = choose_targets(trial, context, ((0, script),), strict=True)
    try:
        decision = next(flow)
        while True:
            decision = flow.send(decision.about.default)
    except StopIteration as end:
        if end.value is not None:
            return False
    return not any(  # those that are left over may pay a cost, unless they could be targets
        not isinstance(word.most, int) and set(meant) & set(legal_targets(game, context, word))
        for word in needs
        for meant in left
    )


def _open_targets(
    game: MagicGame, context: Context, parts: Parts
) -> list[tuple[int, v.Target, v.Instruction]]:
    """Those still to be chosen, each with its part and the instruction that first names it."""
    needs, taken = [], set(context.targets)
    for part, script in parts:
        for word, user in wanted(game, context, script).items():
            if taken.isdisjoint(((0, word), (part, word))):
                needs.append((part, word, user))
                taken.add((part, word))
    return needs


def choose_targets(game: MagicGame, context: Context, parts: Parts, strict: bool) -> Flow[Illegal | None]:
    """601.2c, 601.2d. Returns why it can't be done, if so.

    The targets that the action names are taken in order. With `strict` a wrong one is illegal;
    otherwise it is left for a later ability.
    """
    needs, named = _open_targets(game, context, parts), game.given.targets
    was_named = named is not None and (strict or bool(named))
    for index, (part, word, user) in enumerate(needs):
        context.part = part
        scope = game.scope(context)
        least, most = scope.amount(word.least), None if word.most is None else scope.amount(word.most)
        legal, total = legal_targets(game, context, word), _divided(game, context, user)
        owed = sum(scope.amount(later.least) for _, later, _ in needs[index + 1 :])
        if named and not set(named[0]) & set(legal) and index + 1 < len(needs):
            # Targets of different kinds may be listed in any order.
            named.sort(key=lambda meant: not set(meant) & set(legal))
        chosen: list[int] = []
        while named and (most is None or len(chosen) < most) and (len(chosen) < least or len(named) > owed):
            meant = next((each for each in named[0] if each in legal and each not in chosen), None)
            if meant is not None:
                chosen.append(meant)
                named.pop(0)
            elif strict and (len(chosen) < least or index == len(needs) - 1):
                twice = Text(
                    "{name} can't be chosen again for this target.",
                    "{name}をこの対象として重ねて選ぶことはできない。",
                )
                refusal = why_not_target(game, context, word, named[0][0])
                return refusal or Illegal("115.3", twice(name=game.name(named[0][0])))
            else:
                break
        if len(chosen) < least or not (chosen or (was_named and strict)):
            rest = [each for each in legal if each not in chosen]
            rest.sort(key=partial(_rank, game, context, user))
            if len(chosen) + len(rest) < least:
                text = Text(
                    "{card} needs {wanted}, and there are not enough to choose from.",
                    "{card}には{wanted}が必要だが、適正な対象が足りない。",
                )
                return Illegal("601.2c", text(card=context.origin.text, wanted=describe_ref(word)))
            chooser = scope.one_player(word.by or v.You())
            text = Text("choose {wanted}.", "{wanted}を選んでください。", wanted=describe_ref(word))
            more = least - len(chosen)
            tied = [later for _, later, _ in needs[index + 1 :] if later.another or word in words_in(later)]
            if tied and most == 1:  # one that leaves a later target without a choice is no choice
                aimed = {each: _aimed(context, word, each) for each in rest}
                rest = [n for n in rest if all(_has_enough(game, aimed[n], later) for later in tied)] or rest
            if total is not None:  # 601.2d
                most = max(least, total if most is None else min(most, total))
            chosen += yield from choose_some(
                game, chooser, text, "601.2c", rest, more, more if chosen else most, context, max(1, more)
            )
        context.targets[part, word] = tuple(chosen)
        if total is not None:
            if len(chosen) > total:
                text = Text(
                    "Each target must get at least 1.", "それぞれの対象に1以上を割り振らなければならない。"
                )
                return Illegal("601.2d", text)
            context.shares.update((yield from divide(game, context, total, chosen)))
    context.part = parts[0][0] if parts else 0
    return None


def divide(
    game: MagicGame, context: Context, total: int, among: list[int], least: int = 1
) -> Flow[dict[int, int]]:
    shares: dict[int, int] = {}
    for index, each in enumerate(among):
        others = len(among) - index - 1
        share = total
        if others:
            text = Text(
                "how much of the {n} left goes to {name}?", "残り{n}のうち、{name}にいくつ割り振りますか？"
            )
            text, options = text(n=total, name=game.name(each)), range(least, total - others * least + 1)
            share = yield from choose_number(game, context.controller, text, "601.2d", options, context)
        shares[each] = share
        total -= share
    return shares


def _rank(game: MagicGame, context: Context, user: v.Instruction, id_: int) -> bool:
    """By default harm is aimed at the opponent's side, and help at one's own."""
    harmful = isinstance(
        user, v.DealDamage | v.Destroy | v.LoseLife | v.Discard | v.Sacrifice | v.Tap | v.Mill
    )
    if isinstance(user, v.Move):
        harmful = game.obj(id_).zone is v.Zone.BATTLEFIELD
    elif isinstance(user, v.Apply):
        harmful = any(
            isinstance(each, v.Control | v.Lose | v.LoseAllAbilities)
            or (isinstance(each, v.ModifyPT) and isinstance(each.power, int) and each.power < 0)
            for each in user.modifications
        )
    return (game.controller(id_) == context.controller) == harmful


Slots = frozenset[tuple[int, v.Target]]


def all_targets(context: Context, only: Slots | None = None) -> tuple[int, ...]:
    slots = (chosen for slot, chosen in context.targets.items() if only is None or slot in only)
    return tuple(dict.fromkeys(each for chosen in slots for each in chosen))


def first_target(context: Context) -> int | None:
    return next(iter(all_targets(context)), None)


def announce_targets(game: MagicGame, context: Context, spell: bool, only: Slots | None = None) -> None:
    targets, player = all_targets(context, only), context.controller
    detail = "spell" if spell else "ability"
    occurrences = [
        Occurrence(v.On.TARGETED, each, player, (context.source,), detail=detail) for each in targets
    ]
    if any(game.controller(each) != player and game.obj(each).zone is not v.Zone.EXILE for each in targets):
        occurrences.append(Occurrence(v.On.ACTS, None, player, detail="commit a crime"))  # 700.13
    announce(game, occurrences)


def drop_illegal(game: MagicGame, context: Context, only: Slots | None) -> bool:
    """608.2b. Returns whether it still resolves."""
    had, checked = all_targets(context, only), context.targets.copy()
    for (part, word), chosen in context.targets.items():
        context.part = part
        if only is None or (part, word) in only:
            checked[part, word] = tuple(
                each for each in chosen if not why_not_target(game, context, word, each)
            )
    context.targets = checked
    return not had or bool(all_targets(context, only))

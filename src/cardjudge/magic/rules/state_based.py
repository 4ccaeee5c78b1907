"""State-based actions (704), and the other things that are noticed whenever the game is checked."""

from collections.abc import Iterator

from cardjudge.kernel.decision import Flow
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import PLAYERS
from cardjudge.magic.model.scope import NOBODY
from cardjudge.magic.model.state import Effect, Occurrence
from cardjudge.magic.rules.asking import choose_one
from cardjudge.magic.rules.day_night import keep_time
from cardjudge.magic.rules.destruction import really_destroyed
from cardjudge.magic.rules.entering import arrival_of, enter, final_chapter
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.permanents import attach, why_not_attachable
from cardjudge.magic.rules.players import lose
from cardjudge.magic.rules.triggers import announce
from cardjudge.magic.rules.unread_text import doubt, look_over
from cardjudge.magic.rules.zones import bury, leave_combat, move, take_out

Finding = tuple[int, str, Text]
"""A permanent, the rule, and why it goes."""


def perform_state_based_actions(game: MagicGame) -> Flow[bool]:
    """704.3: find all that apply, then do them together. Returns whether there were any."""
    if (yield from _keep_up(game)):
        return True
    look_over(game)
    if _players_lose(game):
        return True
    resolving = {each.context.source for each in game.state.stack if each.spell}
    ceased = [
        obj.id
        for obj in game.state.objects.values()
        if obj.token and obj.zone is not v.Zone.BATTLEFIELD and obj.id not in resolving
    ]
    buried = [*_without_life(game), *(yield from _legend_rule(game)), *_outdated(game)]
    destroyed = list(_lethally_damaged(game))
    loose: list[Finding] = []
    for id_, rule, why in _badly_attached(game):
        (buried if rule == "704.5m" else loose).append((id_, rule, why))
    annihilating = [each for each in game.permanents if all(map(game.obj(each).counted, ("+1/+1", "-1/-1")))]
    for each in game.permanents:
        if game.obj(each).deathtouched:
            game.state.store(game.obj(each)._replace(deathtouched=False))
    if not (ceased or buried or destroyed or loose or annihilating):
        return False

    game.begin("check", "704.3", Text("State-based actions are performed.", "状況起因処理を行う。"))
    for id_, rule, why in (*buried, *destroyed, *loose):
        game.say("state_based", rule, why, None, id_)
    going = [id_ for id_, _, _ in buried]
    going += yield from really_destroyed(game, [id_ for id_, _, _ in destroyed if id_ not in going], None)
    yield from bury(game, going, sacrificed=[id_ for id_, rule, _ in buried if rule == "704.5s"])
    for id_, _, _ in loose:
        if game.in_play(id_):
            game.update(id_, bestowed=False)
            attach(game, id_, None, None)
    for id_ in filter(game.in_play, annihilating):
        obj = game.obj(id_)
        pairs = min(obj.counted("+1/+1"), obj.counted("-1/-1"))
        game.edit().store(obj.with_counters("+1/+1", -pairs).with_counters("-1/-1", -pairs))
        text = Text(
            "On {name}, {n} of each of +1/+1 and -1/-1 counters cancel out.",
            "{name}の+1/+1カウンターと-1/-1カウンターが{n}個ずつ相殺される。",
        )
        game.say("state_based", "704.5q", text(name=game.name(id_), n=pairs), None, id_)
    board = game.board
    for id_ in ceased:
        text = Text(
            "{name} is a token off the battlefield, and ceases to exist.",
            "{name}は戦場以外にあるトークンなので、消滅する。",
        )
        game.say("state_based", "704.5d", text(name=game.name(id_)), None, id_)
        take_out(game, id_, board)
    game.log.close()
    return True


def _players_lose(game: MagicGame) -> bool:
    state, lost = game.state, False
    for player in PLAYERS:
        if state.life[player] <= 0:
            lost |= lose(game, player, "704.5a", Text("they have no life left", "ライフが0以下になった"))
        elif player in state.drew_from_nothing:
            lost |= lose(game, player, "704.5b", Text("they could not draw a card", "カードを引けなかった"))
        elif game.obj(player).counted("poison") >= 10:
            text = Text("they have ten poison counters", "毒カウンターが10個に達した")
            lost |= lose(game, player, "704.5c", text)
    state.drew_from_nothing = frozenset()
    return lost


def _without_life(game: MagicGame) -> Iterator[Finding]:
    for id_ in game.permanents:
        traits, obj = game.traits(id_), game.obj(id_)
        if traits.toughness is not None and traits.toughness <= 0:
            text = Text("{name} has toughness {n}.", "{name}のタフネスは{n}である。")
            yield id_, "704.5f", text(name=game.name(id_), n=traits.toughness)
        elif "Planeswalker" in traits.types and not obj.counted("loyalty"):
            text = Text("{name} has no loyalty.", "{name}の忠誠度は0である。")
            yield id_, "704.5i", text(name=game.name(id_))
        elif "Battle" in traits.types and not obj.counted("defense"):
            if "Siege" in traits.types:
                doubt(game, traits.name, "A defeated Siege is exiled and cast transformed.")
            text = Text("{name} has no defense.", "{name}の守備値は0である。")
            yield id_, "704.5v", text(name=game.name(id_))
        elif "Saga" in traits.types and 0 < final_chapter(game, id_) <= obj.counted("lore"):
            under_way = (each.source for each in game.state.under_way)
            if id_ not in under_way:
                text = Text("{name} has finished its last chapter.", "{name}は最終章を終えた。")
                yield id_, "704.5s", text(name=game.name(id_))


def _lethally_damaged(game: MagicGame) -> Iterator[Finding]:
    for id_ in game.permanents:
        obj, traits = game.obj(id_), game.traits(id_)
        is_damaged = obj.damage or obj.deathtouched
        if not is_damaged or (traits.toughness or 0) <= 0 or traits.has("indestructible"):
            continue
        if obj.damage >= (traits.toughness or 0):
            text = Text(
                "{name} has {damage} damage and toughness {n}, which is lethal.",
                "{name}はタフネス{n}に対して{damage}点のダメージを負っており、致死ダメージである。",
            )
            yield id_, "704.5g", text(name=game.name(id_), damage=obj.damage, n=traits.toughness)
        elif obj.deathtouched:
            text = Text(
                "{name} was damaged by a source with deathtouch.",
                "{name}は接死を持つ発生源からダメージを受けた。",
            )
            yield id_, "704.5h", text(name=game.name(id_))


def _legend_rule(game: MagicGame) -> Flow[list[Finding]]:
    namesakes: dict[tuple[int, str], list[int]] = {}
    for id_ in game.permanents:
        traits = game.traits(id_)
        is_legend = "Legendary" in traits.types and traits.name.en
        if is_legend and not game.board.forbids(id_, v.Law.NO_LEGEND_RULE):
            namesakes.setdefault((traits.controller, traits.name.en), []).append(id_)
    found: list[Finding] = []
    for (player, _), ids in namesakes.items():
        if len(ids) > 1 and not game.board.forbids(player, v.Law.NO_LEGEND_RULE):
            text = Text(
                "The legend rule: which {name} stays?", "レジェンド・ルール：どの{name}を残しますか？"
            )
            text = text(name=game.traits(ids[0]).name.text)
            kept = yield from choose_one(game, player, text, "704.5j", ids[::-1])
            text = Text(
                "{name} is legendary, and {kept} of the same name stays.",
                "{name}は伝説であり、同名の{kept}が残る。",
            )
            text = text(kept=game.name(kept))
            found += [(each, "704.5j", text(name=game.name(each))) for each in ids if each != kept]
    return found


def _outdated(game: MagicGame) -> Iterator[Finding]:
    """The world rule, and its twin for Roles."""
    rivals: dict[tuple[str, object], list[int]] = {}
    for id_ in game.permanents:
        traits = game.traits(id_)
        if "World" in traits.types:
            rivals.setdefault(("704.5k", None), []).append(id_)
        if "Role" in traits.types:
            rivals.setdefault(("704.5y", (traits.controller, game.obj(id_).attached_to)), []).append(id_)
    for (rule, _), ids in rivals.items():
        *older, newest = sorted(ids, key=lambda each: game.obj(each).timestamp)
        if rule == "704.5k" and older and _entered_together(game, older[-1], newest):
            text = Text(
                "{name} is in a tie for the newest world.",
                "最も新しいワールドが1つに決まらないので、{name}は残れない。",
            )
            yield from ((each, rule, text(name=game.name(each))) for each in ids)
            continue
        text = Text(
            "{name} gives way to the newer {other}.", "より新しい{other}があるので、{name}は残れない。"
        )
        yield from ((each, rule, text(name=game.name(each), other=game.name(newest))) for each in older)


def _entered_together(game: MagicGame, *ids: int) -> bool:
    moments = [each.view for each in game.state.history if each.on is v.On.ENTERS and each.subject in ids]
    return len(moments) == len(ids) and all(each is moments[0] for each in moments)


def _badly_attached(game: MagicGame) -> Iterator[Finding]:
    for id_ in game.permanents:
        obj = game.obj(id_)
        aura = game.is_a(id_, "Aura")
        if obj.attached_to is None and not aura:
            continue
        if obj.attached_to is None or not game.exists(obj.attached_to):
            why = Text(
                "{name} is attached to nothing that is still there.",
                "{name}のついている先がない。",
                name=game.name(id_),
            )
        elif refusal := why_not_attachable(game, id_, obj.attached_to):
            why = refusal.text
        elif game.is_a(id_, "Creature"):  # reconfigure lets it become attached, but not stay so
            text = Text("{name} is still a creature.", "{name}はクリーチャーのままである。")
            yield id_, "704.5p", text(name=game.name(id_))
            continue
        else:
            continue
        if obj.bestowed:
            yield id_, "702.103f", why
        else:
            yield id_, "704.5m" if aura else "704.5n" if game.is_a(id_, "Equipment") else "704.5p", why


def _keep_up(game: MagicGame) -> Flow[bool]:
    """What needs no check in the rules, because it is true at once: durations, changes of control, loans."""
    _end_durations(game)
    keep_time(game)
    traits = game.board.view.traits
    attacked = {game.obj(each).attacking for each in game.permanents}
    for id_ in game.permanents:
        obj, now = game.obj(id_), traits[id_]
        changed_hands = obj.held_by != now.controller
        if changed_hands:  # 302.6
            marks = obj.marks | {"newly controlled"} if now.has("echo") else obj.marks
            game.update(id_, held_by=now.controller, summoning_sick=True, marks=marks)
            if obj.held_by is not None and game.state.delayed:  # only delayed triggers watch for it
                announce(game, [Occurrence(v.On.CHANGES_HANDS, id_, obj.held_by)])
        if (obj.attacking is not None or obj.is_blocking) and (changed_hands or "Creature" not in now.types):
            leave_combat(game, id_)
        if id_ in attacked and (changed_hands or now.types.isdisjoint(("Planeswalker", "Battle"))):
            _stop_attacks_on(game, id_)
        if obj.partner is not None and (
            changed_hands
            or not game.in_play(obj.partner)
            or traits[obj.partner].controller != now.controller
            or any("Creature" not in traits[each].types for each in (id_, obj.partner))
        ):
            game.update(id_, partner=None)  # 702.95e
        if now.abilities:
            give_designations(game, id_)
    due = [loan for loan in game.state.loans if not game.exists(loan.keeper)]
    if not due:
        return False
    game.state.loans = tuple(loan for loan in game.state.loans if loan not in due)
    due = [loan for loan in due if game.exists(loan.card) and not game.obj(loan.card).token]
    for loan in due:  # 610.3
        if loan.home is not v.Zone.BATTLEFIELD:
            yield from move(game, (loan.card,), loan.home)
    returning = [arrival_of(game, loan.card) for loan in due if loan.home is v.Zone.BATTLEFIELD]
    yield from enter(game, returning, None)
    return True


def _stop_attacks_on(game: MagicGame, id_: int) -> None:
    """506.4c: its attackers go on attacking, but attack nothing."""
    for each in game.permanents:
        if game.obj(each).attacking == id_:
            game.update(each, attacking=NOBODY)


def give_designations(game: MagicGame, id_: int) -> None:
    """702.131, 704.5z"""
    traits = game.traits(id_)
    names = {keyword.name for _, keyword in traits.having(v.Keyword)}
    player = game.obj(traits.controller)
    if "start your engines!" in names and not player.counted("speed"):
        game.edit().store(player.with_counters("speed", 1))
    ascends = "ascend" in names and "city's blessing" not in player.marks
    if ascends and len(game.controlled_by(player.id)) >= 10:
        game.update(player.id, marks=player.marks | {"city's blessing"})
        text = Text("{player} gets the city's blessing.", "{player}は都市の承認を得る。")
        game.say("mark", "702.131b", text(player=game.name(player.id)))


def _end_durations(game: MagicGame) -> None:
    """611.2b: once a "for as long as" stops being true, the effect is over for good."""
    while True:
        effects, lasting = game.state.effects, []
        for effect in effects:
            objects = tuple(each for each in effect.objects if game.exists(each))
            if isinstance(effect.duration, v.While):
                scope = game.scope(effect.context)
                kept = tuple(each for each in objects if scope.on(each).holds(effect.duration.condition))
                if kept != objects:
                    report_end(game, [effect._replace(objects=tuple(set(objects) - set(kept)))], "611.2b")
                objects = kept
            if objects or (effect.reach and not isinstance(effect.duration, v.While)):
                lasting.append(effect if objects == effect.objects else effect._replace(objects=objects))
        if len(lasting) == len(effects) and all(a is b for a, b in zip(lasting, effects, strict=True)):
            return
        game.edit().effects = tuple(lasting)


def report_end(game: MagicGame, effects: list[Effect], rule: str) -> None:
    for effect in effects:
        card, ids = effect.context.origin.text, sorted(filter(game.exists, effect.objects))
        text = (
            Text("{card}'s effect on {names} ends.", "{names}への{card}の効果が終わる。")
            if ids
            else Text("{card}'s effect ends.", "{card}の効果が終わる。")
        )
        game.say("expire", rule, text(card=card, names=game.names(ids)), effect.context)

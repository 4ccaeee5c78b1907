"""Changes to a permanent that stays where it is: tapping, attaching, turning over, phasing."""

from collections.abc import Container, Sequence

from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import FACE_DOWN, is_player
from cardjudge.magic.model.state import Context, Occurrence
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.triggers import announce, announce_each
from cardjudge.magic.rules.zones import leave_combat
from cardjudge.magic.text import describe


def tapping_text(game: MagicGame, ids: Sequence[int], tapped: bool) -> Text:
    if tapped:
        return Text("Tap {names}.", "{names}をタップする。", names=game.names(ids))
    return Text("Untap {names}.", "{names}をアンタップする。", names=game.names(ids))


def set_tapped(
    game: MagicGame, ids: Sequence[int], tapped: bool, by: Context | None, quietly: bool = False
) -> list[int]:
    """701.26. Returns those that changed."""
    changed: list[int] = []
    for each in ids:
        if game.in_play(each) and game.obj(each).tapped != tapped:
            if not tapped and game.obj(each).counted("stun"):
                text = Text(
                    "{name} loses a stun counter instead of untapping.",
                    "{name}はアンタップする代わりに麻痺カウンターを1個失う。",
                )
                game.say("replace", "122.1d", text(name=game.name(each)), None, each)
                game.edit().store(game.obj(each).with_counters("stun", -1))
            else:
                game.update(each, tapped=tapped)
                changed.append(each)
    if changed and not quietly:
        game.say("tap" if tapped else "untap", "701.26", tapping_text(game, changed, tapped), by, changed[0])
    on = v.On.TAPPED if tapped else v.On.UNTAPPED
    announce_each(game, on, [each for each in changed if not game.obj(each).entering])
    return changed


def protection_from(game: MagicGame, id_: int, source: int, waived: Container[int] = ()) -> v.Keyword | None:
    """702.16a. Protection that one of `waived` gave does not count (702.16n)."""
    traits = game.traits(id_)
    for held, keyword in traits.having(v.Keyword) if traits.abilities else ():
        counts = keyword.name == "protection" and held.granter not in waived
        if counts and game.scope(game.own_context(id_)).fits(keyword.filter, source):
            return keyword
    return None


def why_not_attachable(game: MagicGame, what: int, host: int) -> Illegal | None:
    """301.5, 303.4: why `what` could not be attached to `host`."""
    traits = game.traits(what)
    names = {"what": game.name(what), "host": game.name(host)}

    def no(rule: str, en: str, ja: str, **values: object) -> Illegal:
        reason = Text(en, ja, **names, **values)
        text = Text(
            "{what} can't be attached to {host}: {why}.", "{why}ので、{what}を{host}につけることはできない。"
        )
        return Illegal(rule, text(why=reason, **names))

    if not game.exists(host) or what == host:
        return no("701.3b", "there is nothing there to hold it", "つける先がない")
    if "Creature" in traits.types and not traits.has("reconfigure"):
        return no("704.5p", "it is a creature", "{what}はクリーチャーである")
    if traits.types.isdisjoint(("Aura", "Equipment", "Fortification")):
        return no(
            "704.5p",
            "it is not an Aura, an Equipment or a Fortification",
            "{what}はオーラでも装備品でも城砦でもない",
        )
    wearers = ["Creature"]
    if any(each.filter == v.Is("Planeswalker") for each in traits.keywords("equip")):
        wearers.append("Planeswalker")  # 702.6e
    if "Equipment" in traits.types and not (
        game.obj(host).zone is v.Zone.BATTLEFIELD and any(game.is_a(host, each) for each in wearers)
    ):
        return no("301.5", "only a creature can be equipped", "装備できるのはクリーチャーだけな")
    for limit in game.board.rules_on(what, v.Law.ATTACHED_ONLY_TO):
        if not limit.scope.fits(limit.rule.filter, host):
            return no("301.5b", "its own text forbids it", "{what}自身の能力による制限がある")
    if "Fortification" in traits.types and not game.is_a(host, "Land"):
        return no("301.6", "only a land can be fortified", "城砦化できるのは土地だけな")
    if "Aura" in traits.types:
        enchants = traits.keywords("enchant")
        elsewhere = not is_player(host) and game.obj(host).zone is not v.Zone.BATTLEFIELD
        if elsewhere and not any(zone_of(each) is game.obj(host).zone for each in enchants):
            return no("303.4a", "that is not on the battlefield", "{host}は戦場にない")
        for keyword in enchants:
            if not game.scope(game.own_context(what)).fits(keyword.filter or v.ANY_OBJECT, host):
                return no(
                    "702.5a", 'it has "{ability}"', "{what}は「{ability}」を持つ", ability=describe(keyword)
                )
    waivers = game.board.rules_on(what, v.Law.STAYS_DESPITE_PROTECTION)
    waived = {each.context.source for each in waivers if game.obj(what).attached_to == host}
    if keyword_ := protection_from(game, host, what, waived):
        return no("702.16c", "{host} has {ability}", "{host}は{ability}を持つ", ability=describe(keyword_))
    return None


def zone_of(enchant: v.Keyword) -> v.Zone:
    """Where an Aura finds what it can enchant."""
    tests = enchant.filter.tests if isinstance(enchant.filter, v.AllOf) else (enchant.filter,)
    return next((test.zone for test in tests if isinstance(test, v.InZone)), v.Zone.BATTLEFIELD)


def attach(game: MagicGame, what: int, host: int | None, by: Context | None) -> None:
    """701.3"""
    old, before = game.obj(what).attached_to, game.board.view
    if old == host:
        return
    controller, occurrences = game.controller(what), []
    if old is not None:
        occurrences.append(Occurrence(v.On.UNATTACHED, what, controller, (old,)))
    if host is None:
        game.update(what, attached_to=None)
        text = Text("{what} becomes unattached.", "{what}は、はずれる。", what=game.name(what))
    elif refusal := why_not_attachable(game, what, host):
        game.say("nothing", refusal.rule, refusal.text, by, what)
        return
    else:
        game.update(what, attached_to=host, timestamp=game.edit().tick())  # 613.7e
        text = Text(
            "{what} becomes attached to {host}.",
            "{what}は{host}につけられる。",
            what=game.name(what),
            host=game.name(host),
        )
        occurrences.append(Occurrence(v.On.ATTACHED, what, controller, (host,)))
    game.say("attach", "701.3", text, by, host)
    announce(game, occurrences, before)


def why_not_transform(game: MagicGame, id_: int) -> Illegal | None:
    obj, name = game.obj(id_), game.name(id_)
    if obj.card.layout not in ("transform", "modal_dfc") or obj.face_down:
        text = Text(
            "{name} is not a face-up double-faced card, so it can't transform.",
            "{name}は表向きの両面カードではないので、変身できない。",
        )
        return Illegal("701.27c", text(name=name))
    if v.PERMANENT_TYPES.isdisjoint(obj.card.faces[1 - (obj.face or 0)].types):
        text = Text(
            "The other face of {name} is not a permanent.", "{name}の反対の面はパーマネントではない。"
        )
        return Illegal("701.27d", text(name=name))
    if game.traits(id_).has_any("daybound", "nightbound"):
        text = Text(
            "{name} transforms only as day and night change.", "{name}は昼夜の変化によってしか変身できない。"
        )
        return Illegal("702.145b", text(name=name))
    if game.board.forbids(id_, v.Law.CANT_TRANSFORM):
        text = Text("An effect says that {name} can't transform.", "効果により、{name}は変身できない。")
        return Illegal("101.2", text(name=name))
    return None


def transform(game: MagicGame, id_: int, by: Context | None) -> None:
    if refusal := why_not_transform(game, id_):
        game.say("nothing", refusal.rule, refusal.text, by, id_)
    else:
        turn_over(game, id_, by)


def turn_over(game: MagicGame, id_: int, by: Context | None) -> None:
    old = game.name(id_)
    game.update(id_, face=1 - (game.obj(id_).face or 0), timestamp=game.edit().tick())  # 613.7g
    text = Text("{old} transforms into {new}.", "{old}は{new}に変身する。", old=old, new=game.name(id_))
    game.say("transform", "701.27a", text, by, id_)
    announce_each(game, v.On.TRANSFORMS, [id_])


def flip(game: MagicGame, id_: int, by: Context) -> None:
    """710.4: it stays flipped, whatever it is a copy of later."""
    obj = game.obj(id_)
    if not obj.flipped:
        game.say("turn", "710.2", Text("{name} flips.", "{name}は反転する。", name=game.name(id_)), by, id_)
        game.update(id_, flipped=True, face=1 if obj.card.layout == "flip" else obj.face)


def turn_face_down(game: MagicGame, id_: int, becomes: v.Face | None, by: Context) -> None:
    obj = game.obj(id_)
    layouts = {obj.card.layout, *(each.card.layout for each in obj.merged)}
    if not obj.face_down and layouts.isdisjoint(("transform", "modal_dfc")):  # 708.2b, 712.16, 730.2j
        game.update(id_, face_down=becomes or FACE_DOWN, timestamp=game.edit().tick())  # 613.7f
        text = Text("{name} is turned face down.", "{name}は裏向きになる。")
        game.say("turn", "708.2a", text(name=game.name(id_)), by, id_)


def phase_out(game: MagicGame, ids: Sequence[int], by: Context | None) -> None:
    """702.26g: what is attached goes with it, and comes back with it."""
    going = {each: game.controller(each) for each in ids}
    while riders := [
        each for each in game.permanents if game.obj(each).attached_to in going and each not in going
    ]:
        going.update({each: going[game.obj(each).attached_to or 0] for each in riders})
    if going:
        text = Text("Phased out: {names}.", "{names}はフェイズ・アウトする。")
        game.say("phase", "702.26b", text(names=game.names(going)), by)
    for each, player in going.items():
        leave_combat(game, each)
        game.update(each, phased_out_by=player)

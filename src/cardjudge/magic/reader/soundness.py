"""Trees that fit the grammar, but that the engine would not play as the text says. They are refused."""

from typing import Final

from cardjudge.kernel.grammar import Reading, need
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.mentions import Mention

SCRIPTS: Final = ("do", "then", "otherwise", "win", "lose")


def check_nothing_is_lost(tree: object, reading: Reading) -> None:
    """Every target and choice in the text is in the tree, and no result is mixed up between players."""
    nodes = list(walk(tree))
    kept = {node.slot for node in nodes if isinstance(node, v.Target | v.Pick)}
    named = [note.fact.ref for note in reading.notes if isinstance(note.fact, Mention)]
    only_mana = isinstance(tree, v.OutOfScope)
    need(
        all(
            ref.slot in kept or (only_mana and isinstance(ref, v.Pick))
            for ref in named
            if isinstance(ref, v.Target | v.Pick)
        )
    )
    if v.EachPlayer() in (
        part for node in nodes if isinstance(node, v.Instruction | v.Pick) for part in node.field_values()
    ):
        need(not any(isinstance(node, v.Result) and node.outcome != "created" for node in nodes))
    need(v.Control(v.EachPlayer()) not in nodes)
    need(not any(map(_is_pointless, nodes)))
    scripts = (
        getattr(node, name, ())
        for node in nodes
        if isinstance(node, v.Ability | v.Instruction)
        for name in SCRIPTS
    )
    need(not any(map(_forgets_a_result, scripts)))
    need(not _asks_for_lost_auras(tree))
    if isinstance(tree, v.Triggered) and v.Result("discarded") in nodes:  # "this way" could mean the trigger
        need(any(isinstance(node, v.Discard | v.Act) for node in nodes))


def _asks_for_lost_auras(tree: object) -> bool:
    """The Auras of a trigger's subject that has left, or of what a cost took away, are gone too (704.5m)."""
    if isinstance(tree, v.Triggered):
        events = [each for each in tree.events if each.on in (v.On.DIES, v.On.LEAVES, v.On.SACRIFICED)]
        gone: set[v.Ref] = {v.This() if each.subject == v.SELF else v.That() for each in events}
    elif isinstance(tree, v.Activated):
        gone = {each.what for each in tree.cost if isinstance(each, v.Sacrifice | v.Move)}
    else:
        return False
    words = list(walk((tree.condition, tree.do)))
    of_equipment = {test for each in words if _is_equipment(each) for test in walk(each)}
    return any(isinstance(each, v.AttachedTo) and each.ref in gone for each in set(words) - of_equipment)


def _is_equipment(test: object) -> bool:
    return isinstance(test, v.AllOf) and v.Is("Equipment") in test.tests


def _forgets_a_result(script: v.Script) -> bool:
    """A `Result` is that of the latest instruction only, and the text may mean an earlier one."""
    hits = [at for at, each in enumerate(script) if isinstance(each, v.DealDamage)]
    if len(hits) > 1 and v.Result("damaged") in walk(script[hits[1] + 1 :]):
        return True
    return any(
        isinstance(each, v.Move)
        and each.to == v.Zone.LIBRARY
        and any(isinstance(earlier, v.Move) for earlier in script[:at])
        and v.Result("moved")
        in walk(tuple(later for later in script[at + 1 :] if not isinstance(later, v.Shuffle)))
        for at, each in enumerate(script)
    )


def _is_pointless(node: object) -> bool:
    """No card says these things, so a tree that does has a word pointing the wrong way."""
    match node:
        case v.Apply(_, (v.Rule(v.Law.CANT_BE_REGENERATED),), v.Until.FOREVER):
            return True
        case v.Apply(to, changes) | v.Static(to, changes):
            itself = (to, v.Affected(), v.Result("created"))
            return any(isinstance(each, v.BecomeCopy) and each.of in itself for each in changes)
        case v.Move(what, attached_to=to) | v.Attach(what, to) | v.Fight(what, to):
            return what == to
        case v.If(condition, (v.CreateToken(), *_)):  # it asks about the token that it is yet to make
            return v.Result("created") in walk(condition)
        case v.Reveal(v.That() | v.Host(), "reveal"):  # a permanent is in plain sight already
            return True
        case v.CreateToken(v.Face(power=power, toughness=toughness)):  # it takes its size from itself
            return v.Result("created") in walk((power, toughness))
        case v.AnyOf((v.Is() as wide, v.AllOf(narrow))):
            return wide in narrow  # an adjective has been shared that was only the first's
        case v.AnyOf((first, second)) if any(isinstance(each, v.Attacking) for each in walk(first)):
            # In "attacking you or a planeswalker you control", the planeswalker is attacked too.
            return not any(isinstance(each, v.Attacking) for each in walk(second))
    return False

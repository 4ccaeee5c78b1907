"""5.22 and 5.23: the one path of damage, and healing."""

from cardjudge.hololive.rules import evaluate, layers, replacements, triggers
from cardjudge.hololive.rules.frame import Frame, Hit
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.vocabulary.effects import ChangeDamage, PreventDamage
from cardjudge.kernel.decision import Flow


def deal(
    source: Frame,
    shares: list[tuple[Holomem, int]],
    *,
    special: bool,
    no_life: bool = False,
    unreducible: bool = False,
) -> Flow[None]:
    """Deal each holomem its share, all at once."""
    words = source.game.words
    batch: list[Hit] = []
    for holomem, amount in shares:
        hit = Hit(source, holomem, amount, batch)
        hit.special, hit.no_life, hit.unreducible = special, no_life, unreducible
        batch.append(hit)
    if "replace damage" in words or "replace deal" in words:
        yield from replacements.replace_damage(source, batch)
    landed = [hit for hit in batch if _land(source, hit)]
    if "damage" in words:
        for hit in landed:
            triggers.announce(source.game, hit)


def _land(source: Frame, hit: Hit) -> bool:
    game, holomem = source.game, hit.holomem
    assert holomem is not None
    if holomem.gone or is_shielded(source, holomem):
        return False
    if hit.amount > 0:
        left = layers.hp(game, holomem) - holomem.damage
        holomem.damage += hit.amount  # 5.22.1
        game.changed = True
        if hit.amount >= left and (holomem.cause is None or (left > 0 and not holomem.downed)):
            hit.excess = hit.amount - max(0, left)
            holomem.cause = hit  # what first used up its HP is what downs it
    if game.tell:
        game.tell.damaged(source, hit, hit.original)
    return hit.amount > 0


def is_shielded(source: Frame, holomem: Holomem) -> bool:
    """Whether this source cannot change its HP (Q327)."""
    if source.player == holomem.owner or not layers.has_state(source.game, holomem, "hp_fixed"):
        return False
    if source.game.tell:
        source.game.tell.held_back(holomem, "hp_fixed")
    return True


def change(frame: Frame, effect: ChangeDamage | PreventDamage) -> None:
    hit = frame.event
    assert isinstance(hit, Hit)
    hits = [hit]
    if isinstance(effect, ChangeDamage) and effect.everyone is not None:  # Q415: only what is dealt right now
        everyone = evaluate.holomem_in(frame, effect.everyone)
        hits = [each for each in hit.batch if each.holomem in everyone]
    for each in hits:
        by = effect.amount if isinstance(effect, ChangeDamage) else -each.amount  # 5.22.4
        by = max(by, -each.amount)
        if by > 0 or (by < 0 and not each.unreducible):
            each.amount += by
            if frame.game.tell:
                frame.game.tell.damage_changed(frame, each, by)


def heal(frame: Frame, holomem: Holomem, amount: int | None) -> int:
    """Returns how much was restored."""
    game = frame.game
    if is_shielded(frame, holomem):
        return 0
    restored = holomem.damage if amount is None else max(0, min(amount, holomem.damage))  # 5.23.1.1
    holomem.damage -= restored
    if game.tell:
        game.tell.healed(frame, holomem, restored)
    if restored:  # Q60
        triggers.announce_of(game, "heal", holomem, frame)
    return restored

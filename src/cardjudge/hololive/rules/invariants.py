"""What must be true of every game, whatever is played. Random games are held against this."""

from cardjudge.hololive.rules import rule_processing
from cardjudge.hololive.rules.state import STAGE_LIMIT, GameState
from cardjudge.kernel.decision import Decision


def breaches(game: GameState, pending: Decision | None) -> list[str]:
    found = []
    held = game.resolving.copy()
    for index, player in enumerate(game.players):
        mine = [player.oshi, *player.deck, *player.hand, *player.holo_power]
        if "cheer" in [game.cards[card].type for card in mine]:
            found.append("a cheer is in the deck, hand or holo power")
        if {game.cards[card].type for card in player.cheer_deck + player.life} - {"cheer"}:
            found.append("the cheer deck or life holds a card that is not a cheer")
        mine += player.cheer_deck + player.life + player.archive
        for holomem in player.stage + [each for each in game.orphans if each.owner == index]:
            mine += holomem.stack + holomem.cheer + holomem.attached
        if 1 - index in map(game.owners.__getitem__, mine):
            found.append("a card is in its opponent's zone")
        held += mine
        if len(player.stage) > STAGE_LIMIT:
            found.append("the stage is over its limit")
        for at, seated in (("center", player.center), ("collab", player.collab)):
            if [each for each in player.stage if each.at == at] != ([] if seated is None else [seated]):
                found.append(f"the {at} position does not hold its holomem")
        if any(each.gone or each.damage < 0 or each.stack[-1:] != [each.top] for each in player.stage):
            found.append("a holomem is malformed")
    if sorted(held) != list(range(len(game.cards))):
        found.append("a card is missing or doubled")
    if pending is None:
        return found if game.winner is not None else [*found, "the game stopped with no winner"]
    if not pending.options or len(set(pending.options)) != len(pending.options):
        found.append(f"the {pending.kind} decision has no option, or the same one twice")
    if pending.quiet and (game.waiting or game.repeats or game.resolving or game.busy or game.target):
        found.append("something is still resolving at a play timing")
    if pending.quiet and rule_processing.is_due(game):
        found.append("rule processing is due at a play timing")
    return found

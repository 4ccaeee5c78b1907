"""Chapter 11: what the rules do by themselves at a check timing."""

from typing import NoReturn

from cardjudge.hololive.rules import layers, moves, picking, playing, restrictions, triggers
from cardjudge.hololive.rules.frame import Asking, Occurrence, ask_ability, ask_holomem, ask_one_of
from cardjudge.hololive.rules.state import DRAW, GameState, Holomem
from cardjudge.kernel.decision import Flow


class GameOver(Exception):
    """1.2.1: the game ends on the spot, whatever was resolving or waiting."""


def lose(game: GameState, losers: dict[int, str]) -> NoReturn:
    """`losers` says why each loses."""
    game.winner = DRAW if len(losers) == 2 else 1 - next(iter(losers))  # 1.2.2
    for player, why in losers.items():
        game.ending = why
        if game.tell:
            game.tell.lost(player, why)
    raise GameOver


def is_due(game: GameState) -> bool:
    """A quick look at whether `process` could have anything to do."""
    if game.orphans:
        return True
    for player in game.players:
        if player.life_damage or not player.life or not player.stage:
            return True
        for holomem in player.stage:
            if holomem.cause is not None or (holomem.damage and is_down(game, holomem)):
                return True
            if holomem.attached and _misfits(game, holomem):
                return True
    return False


def process(game: GameState) -> Flow[bool]:
    """One round of rule processing. Returns whether there was any."""
    if not is_due(game):
        return False
    _process_losses(game)
    downs = yield from _process_downs(game)
    illegal_cards = yield from _process_illegal_cards(game)
    # 11.5.1: life damage comes only when nothing else is left, and one card at a time (Q159).
    return downs or illegal_cards or (yield from _process_life_damage(game))


def _process_losses(game: GameState) -> None:
    """11.2."""
    losers = {
        index: "stage" if player.life else "life"
        for index, player in enumerate(game.players)
        if not player.life or not player.stage
    }
    if losers:
        lose(game, losers)


def is_down(game: GameState, holomem: Holomem) -> bool:
    """11.3.1."""
    could_be = holomem.damage >= holomem.printed.hp or "less HP" in game.words
    return holomem.downed or (could_be and holomem.damage >= layers.hp(game, holomem))


def _process_downs(game: GameState) -> Flow[bool]:
    """11.3.2: one holomem at a time, the turn player's first, until none is left."""
    any_downed = False
    while True:
        for player in (game.turn_player, 1 - game.turn_player):
            due = [h for h in game.players[player].stage if (h.damage or h.downed) and is_down(game, h)]
            if due:
                holomem = (
                    due[0]
                    if len(due) == 1
                    else (yield from ask_holomem(game, player, "next_down", due, Asking()))
                )
                yield from _down(game, holomem)
                any_downed = True
                break
        else:
            for zones in game.players:
                for survivor in zones.stage:
                    survivor.cause = None
            return any_downed


def _down(game: GameState, holomem: Holomem) -> Flow[None]:
    holomem.downed = True  # nothing that happens from here on saves it
    down = Occurrence(game, "down", holomem.owner, holomem)
    down.amount = holomem.printed.card.life_lost  # 2.11.2.2
    if holomem.cause is not None:
        down.take_source(holomem.cause)
        if holomem.cause.no_life:
            down.amount, down.no_life = 0, True  # Q47
    triggers.remember(game, down)

    # 11.3.1.1: the on-down abilities, one at a time, the turn player's first.
    abilities = triggers.set_off_by(game, down)
    if game.tell:
        game.tell.down_begins(down, abilities.copy())
    while abilities:
        first = [each for each in abilities if each.player == game.turn_player] or abilities
        ability = yield from ask_ability(game, first[0].player, "next_on_down", first)
        abilities.remove(ability)
        yield from playing.play_triggered(ability)

    # 11.3.1.2: its holomem cards are archived, and its player takes life damage.
    yield from moves.move(game, None, holomem.stack[::-1], "archive", rule="11.3.1.2")
    game.players[holomem.owner].life_damage += down.amount
    if game.tell:
        game.tell.downed(down)
        game.tell.ends()


def _misfits(game: GameState, holomem: Holomem) -> bool:
    attached = holomem.attached
    for index, card in enumerate(attached):
        if not restrictions.suits(game, card, holomem):
            return True
        if index and not layers.has_room_for(game, holomem, game.cards[card], attached[:index]):
            return True
    return False


def _process_illegal_cards(game: GameState) -> Flow[bool]:
    """11.4."""
    found = bool(game.orphans)
    while game.orphans:
        orphan = game.orphans[0]
        yield from moves.move(
            game, None, orphan.stack + orphan.attached + orphan.cheer, "archive", rule="11.4.1"
        )
        game.orphans.remove(orphan)
    for player in (game.turn_player, 1 - game.turn_player):
        for holomem in game.players[player].stage.copy():
            if holomem.attached and _misfits(game, holomem):
                found = True
                unsuited = [card for card in holomem.attached if not restrictions.suits(game, card, holomem)]
                yield from moves.move(game, None, unsuited, "archive", rule="11.4.3")
                for subtype in ("tool", "mascot"):
                    yield from _archive_excess(game, holomem, subtype)
    return found


def _archive_excess(game: GameState, holomem: Holomem, subtype: str) -> Flow[None]:
    """11.4.2: the player chooses as many to keep as the limit allows."""
    held = [card for card in holomem.attached if game.cards[card].subtype == subtype]
    if all(
        layers.has_room_for(game, holomem, game.cards[card], held[:index]) for index, card in enumerate(held)
    ):
        return
    kept: list[int] = []
    while options := [
        card
        for card in picking.distinct(game, held, kept)
        if layers.has_room_for(game, holomem, game.cards[card], kept)
    ]:
        kept.append(
            (yield from ask_one_of(game, holomem.owner, "keep", options, Asking(None, held, kept.copy())))
        )
    yield from moves.move(game, None, [card for card in held if card not in kept], "archive", rule="11.4.2")


def _process_life_damage(game: GameState) -> Flow[bool]:
    for index in (game.turn_player, 1 - game.turn_player):  # 11.5.1.1
        player = game.players[index]
        if player.life_damage > 0:
            card = player.life[-1]  # Q153
            holomem = yield from ask_holomem(game, index, "send_life", player.stage, Asking(cards=[card]))
            player.life_damage -= 1
            moves.attach(game, None, card, holomem)
            if "life" in game.words:
                triggers.announce(game, Occurrence(game, "life", index))
            return True
    return False

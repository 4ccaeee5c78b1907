"""6.2: from two decks to the first turn."""

from typing import Final

from cardjudge.hololive.rules import moves, picking, restrictions, rule_processing, shuffles
from cardjudge.hololive.rules.frame import YES_OR_NO, Asking, ask_one_of
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState, Player
from cardjudge.kernel.decision import Decision, Flow
from cardjudge.kernel.shuffle import Shuffler

OPENING_HAND: Final = 7
MOST_REDRAWS: Final = 6


def new_game(decks: list[list[Printed]], seed: int, first_player: int | None = None) -> GameState:
    """Each deck lists all of a player's cards: the oshi, the deck and the cheer, in any order.

    Without `first_player`, a player drawn by lot decides who starts (6.2.1.5).
    """
    cards: list[Printed] = []
    owners: list[int] = []
    players = []
    for owner, deck in enumerate(decks):
        ids = range(len(cards), len(cards) + len(deck))
        cards += deck
        owners += [owner] * len(deck)
        player = Player(next(card for card in ids if cards[card].type == "oshi"))  # 6.2.1.4
        player.deck = [card for card in ids if cards[card].type in ("holomem", "support")]
        player.cheer_deck = [card for card in ids if cards[card].type == "cheer"]
        players.append(player)
    game = GameState(cards, owners, players, Shuffler.seeded(seed))
    game.first_player = first_player
    return game


def set_up(game: GameState) -> Flow[None]:
    for index in (0, 1):
        shuffles.shuffle(game, index, "deck")  # 6.2.1.2
        shuffles.shuffle(game, index, "cheer_deck")  # 6.2.1.3
    if game.first_player is None:  # 6.2.1.5
        chooser = game.shuffler.below(2)
        goes_first = yield Decision(chooser, "go_first", YES_OR_NO, Asking())
        game.first_player = chooser if goes_first else 1 - chooser
    game.turn_player = game.first_player  # 6.2.1.13
    if game.tell:
        game.tell.first_player_chosen(game.turn_player)
    order = (game.turn_player, 1 - game.turn_player)

    for index in order:
        moves.draw(game, None, index, OPENING_HAND)  # 6.2.1.6
    for index in order:  # 6.2.1.7. Q120: with no Debut, this redraw is not optional.
        if not _in_hand(game, index, ("debut",)) or (yield Decision(index, "redraw", YES_OR_NO, Asking())):
            _redraw(game, index, revealed=False)

    redraws = [0, 0]  # 6.2.1.8
    while stuck := [index for index in order if not _in_hand(game, index, ("debut",))]:  # 6.2.1.9
        losers = {index: "redraws" for index in stuck if redraws[index] >= MOST_REDRAWS}
        if losers:
            rule_processing.lose(game, losers)  # 6.2.1.9.1
        for index in stuck:
            _redraw(game, index, revealed=True)  # 6.2.1.9.2
            redraws[index] += 1

    for index in order:
        yield from _place_holomem(game, index, redraws[index])  # 6.2.1.10
    for player in game.players:  # 6.2.1.11, Q184: one at a time, so the last is on top
        for _ in range(min(game.cards[player.oshi].card.life or 0, len(player.cheer_deck))):
            player.life.append(player.cheer_deck.pop())
    game.waiting.clear()  # they were placed face down, with no abilities (4.2.2.1)
    game.history.clear()


def _in_hand(game: GameState, player: int, levels: tuple[str, ...]) -> list[int]:
    return [card for card in game.players[player].hand if game.cards[card].level in levels]


def _redraw(game: GameState, index: int, revealed: bool) -> None:
    player = game.players[index]
    if game.tell:
        game.tell.redrew(index, player.hand.copy() if revealed else [])
    player.deck += player.hand
    player.hand.clear()
    shuffles.shuffle(game, index, "deck")
    moves.draw(game, None, index, OPENING_HAND)


def _place_holomem(game: GameState, index: int, redraws: int) -> Flow[None]:
    debuts = picking.one_of_each(game, _in_hand(game, index, ("debut",)), [])
    card = yield from ask_one_of(game, index, "opening_center", debuts, Asking())
    moves.put_on_stage(game, None, card, "center")  # 6.2.1.10.1
    for _ in range(redraws):  # 6.2.1.10.2
        hand = picking.one_of_each(game, game.players[index].hand, [])
        card = yield from ask_one_of(game, index, "opening_bottom", hand, Asking())
        yield from moves.move(game, None, [card], "deck", "bottom", "6.2.1.10.2")
    while restrictions.room_on_stage(game, index) > 0 and (cards := _in_hand(game, index, ("debut", "spot"))):
        answer = yield Decision(
            index, "opening_back", [*picking.one_of_each(game, cards, []), None], Asking()
        )
        if answer is None:
            return
        moves.put_on_stage(game, None, answer)  # 6.2.1.10.3

"""Changing what a player cannot see changes nothing that they are shown, and nothing that an agent does."""

import random
from collections import Counter

import pytest

from cardjudge.hololive.rules import invariants
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.play import Game, load_agent, play_game
from cardjudge.play.history import History
from cardjudge.play.seeds import dice_for
from tests.hololive.play.sample_games import decisions_of, play_until, varied_game

ZONES = ("deck", "hand", "archive", "holo_power", "cheer_deck", "life", "stage")


def scrambled(game, viewer, lots):
    """The same game with the hidden cards moved about, by other means than the product's own redeal."""
    looking = {card.number for card in game.view(viewer).looking_at}

    def start():
        position = game._history.copy().position
        state, shuffle = position.state, random.Random(seed).shuffle
        for index, zones in enumerate(state.players):
            main = [zones.deck, zones.holo_power, *([zones.hand] if index != viewer else [])]
            for piles in (main, [zones.cheer_deck, zones.life]):
                if index == viewer and looking:
                    continue
                if state.step == "setup" and index != viewer and piles is main:
                    piles = piles[:1]  # the hand must keep a Debut
                    _swap_face_down(state, zones)
                cards = [card for pile in piles for card in pile]
                shuffle(cards)
                for pile in piles:
                    pile[:] = [cards.pop() for _ in pile]
        state.shuffler = Shuffler.seeded(seed)
        return position

    seed = lots.getrandbits(32)
    history = History(start, [], start())
    history.is_unsettled = history.is_redealt = True
    return Game._of(game.decks, seed, None, history, dice_for(seed))


def _swap_face_down(state, zones):
    debuts = [card for card in zones.deck if state.cards[card].level == "debut"]
    for holomem, card in zip(zones.stage, debuts, strict=False):
        zones.deck[zones.deck.index(card)] = holomem.top
        holomem.top, holomem.stack, holomem.printed = card, [card], state.cards[card]


def everything(game):
    state = game._history.position.state
    piles = [zones.pile(zone) for zones in state.players for zone in ZONES]
    return (
        [[state.cards[card].key for card in pile] for pile in piles],
        state.shuffler.first,
        game._dice.first,
    )


@pytest.mark.parametrize("seed", range(10))
def test_hidden_cards_change_no_view_no_redeal_and_no_answer(seed):
    game, lots, differed = varied_game(seed), random.Random(seed), 0
    for count, decision in enumerate(decisions_of(game)):
        if decision.kind in ("main", "performance") and count % 3:
            continue
        player = decision.player
        other = scrambled(game, player, lots)
        differed += everything(other)[0] != everything(game)[0]
        views = game.view(player), other.view(player)
        assert views[0] == views[1]
        assert [each.text() for each in decision.options] == [each.text() for each in other.decision.options]
        assert everything(views[0].redeal(count)) == everything(views[1].redeal(count))
        for name in ("random", "greedy", *(["search:0.1"] if count % 7 == 0 else [])):
            assert len({load_agent(name, count).choose(view).key for view in views}) == 1
        if decision.kind == "main":
            assert scrambled(game, 1 - player, lots).view(1 - player) == game.view(1 - player)
    assert differed > 10


@pytest.mark.parametrize("seed", range(10, 16))
def test_a_redeal_looks_the_same_keeps_every_card_and_can_be_played_out(seed):
    game = varied_game(seed)
    cards = Counter(each.key for each in game._history.position.state.cards)
    for count, decision in enumerate(decisions_of(game)):
        if decision.kind == "main" and count % 4:
            continue
        view = game.view(decision.player)
        redealt = view.redeal(count)
        assert redealt.view(decision.player) == view
        assert everything(redealt.copy()) == everything(redealt)
        assert Counter(each.key for each in redealt._history.position.state.cards) == cards
        for _ in zip(range(6), decisions_of(redealt), strict=False):
            position = redealt._history.position
            assert invariants.breaches(position.state, position.pending) == []
        assert everything(redealt.copy()) == everything(redealt)


def test_a_redeal_deals_each_unseen_card_as_often_as_it_should():
    game = Game("hSD01", "hSD02", seed=3, first=0)
    play_until(game, lambda decision: decision.kind == "main")
    view, deals = game.view(0), 600
    unseen = 6 - sum(each.card.number == "hSD02-002" for each in view.opponent.stage)  # the deck has six
    hands = [view.redeal(seed).view(1).you.hand for seed in range(deals)]
    found = sum(card.number == "hSD02-002" for hand in hands for card in hand) / deals
    share = view.opponent.hand_size / (view.opponent.hand_size + view.opponent.deck)
    assert found == pytest.approx(unseen * share, rel=0.15)
    assert view.redeal(1).view(1) != view.redeal(2).view(1)


def test_the_setup_is_face_down_until_both_are_ready():
    game = Game("hSD01", "hSD02", seed=3, first=0)
    play_until(game, lambda decision: decision.player == 1 and decision.kind.startswith("opening"))
    assert {each.card for each in game.view(1).opponent.stage} == {None}
    assert None not in {each.card for each in game.view(0).you.stage}
    play_game(game.view(1).redeal(1), "random", "random")
    with pytest.raises(ValueError, match="only the player who is to decide"):
        game.view(0).redeal(1)


def test_only_its_player_sees_what_a_card_looks_at():
    game = Game("hSD01", "hSD01", seed=3)
    decision = play_until(game, lambda each: each.source and each.source.number == "hSD01-018")
    state = game._history.position.state
    top_five = [state.cards[card].key for card in state.players[decision.player].deck[:-6:-1]]  # Sub PC
    assert [card.number for card in game.view(decision.player).looking_at] == top_five
    assert game.view(1 - decision.player).looking_at == ()


def test_a_search_shows_the_deck_but_not_its_order():
    game = Game("hSD02", "hSD02", seed=3)
    decision = play_until(game, lambda each: each.source and each.source.number == "hBP01-104")
    view = game.view(decision.player)
    numbers = [card.number for card in view.looking_at]
    assert numbers == sorted(numbers)
    assert len(numbers) == view.you.deck
    deck = game._history.position.state.players[decision.player].deck
    before = everything(view.redeal(5))
    deck.reverse()
    assert game.view(decision.player) == view
    assert everything(game.view(decision.player).redeal(5)) == before

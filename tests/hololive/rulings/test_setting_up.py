"""The official Q&A on setting up a game (6.2) and on the first turn."""

from cardjudge.hololive.rules import setup, turn
from cardjudge.hololive.rules.listener import Listener
from cardjudge.kernel.play import Play
from tests.hololive.rules.games import printed_of

OSHI, DEBUT, SPOT, FIRST, CHEER = "hSD01-001", "hSD01-003", "hSD01-014", "hSD01-005", "hY01-001"
ALL_DEBUTS = {DEBUT: 50}


class Redraws(Listener):
    """The hand that the first player showed at each redraw: empty if it stayed hidden."""

    def __init__(self):
        self.shown = []

    def redrew(self, player, revealed):
        if player == 0:
            self.shown.append(revealed)


def start(counts, seed=1, rules=setup.set_up):
    """The first player has `counts`, which need not be a legal deck."""
    decks = [
        [printed_of(number) for number, count in {OSHI: 1, CHEER: 20, **main}.items() for _ in range(count)]
        for main in (counts, ALL_DEBUTS)
    ]
    game = setup.new_game(decks, seed, first_player=0)
    game.tell = Redraws()
    return Play(game, rules)


def choose(play, option):
    play.answer(list(play.pending.options).index(option))


def play_until(play, kind):
    """Keep every hand and place no back holomem, until the first player is asked `kind`."""
    while play.pending is not None and (play.pending.player, play.pending.kind) != (0, kind):
        play.answer(len(play.pending.options) - 1 if play.pending.kind != "redraw" else 0)
    return play


def numbers(play, cards):
    return [play.state.cards[card].card.number for card in cards if card is not None]


def test_q119_a_hand_with_a_debut_may_be_redrawn_once():
    play = start(ALL_DEBUTS)
    player = play.state.players[0]
    first_hand = set(player.hand)
    assert (play.pending.player, play.pending.kind) == (0, "redraw")
    choose(play, True)
    assert len(player.hand) == 7 and len(player.deck) == 43 and set(player.hand) != first_hand
    assert play_until(play, "redraw").pending is None
    assert play.state.tell.shown == [[]]


def test_q120_a_first_hand_with_no_debut_must_be_redrawn_and_is_not_shown():
    play = start({FIRST: 50}, rules=turn.play)
    assert play.state.tell.shown == [[]]
    assert (play.pending.player, play.pending.kind) == (1, "redraw")


def test_q121_each_shown_redraw_costs_a_card_once_the_center_is_placed():
    plays = (
        play_until(start({DEBUT: 2, FIRST: 48}, seed, turn.play), "opening_bottom") for seed in range(200)
    )
    play = next(each for each in plays if each.pending and sum(map(bool, each.state.tell.shown)) == 2)
    player = play.state.players[0]
    assert [numbers(play, hand) for hand in play.state.tell.shown] == [[], [FIRST] * 7, [FIRST] * 7]
    assert player.center is not None and len(player.hand) == 6
    before = set(player.hand)
    play_until(play, "main")
    assert len(before - set(player.hand)) == 2
    assert before - set(player.hand) == set(player.deck[:2])


def test_q122_no_debut_after_six_shown_redraws_loses_the_game():
    game = play_until(start({FIRST: 50}, rules=turn.play), "main").state
    assert game.winner == 1
    assert sum(map(bool, game.tell.shown)) == 6


def test_q123_a_spot_may_start_in_the_back_but_not_in_the_center():
    deck = {DEBUT: 15, "hSD01-008": 15, SPOT: 20}  # with only one kind of Debut in hand, nothing is asked
    plays = (play_until(start(deck, seed), "opening_center") for seed in range(20))
    play = next(each for each in plays if each.pending)
    assert SPOT in numbers(play, play.state.players[0].hand)
    assert SPOT not in numbers(play, play.pending.options)
    assert SPOT in numbers(play, play_until(play, "opening_back").pending.options)


def test_q124_any_number_of_debuts_may_start_in_the_back():
    for count in range(5):
        play = play_until(start(ALL_DEBUTS), "opening_back")
        for _ in range(count):
            play.answer(0)
        choose(play, None)
        assert [each.at for each in play.state.players[0].stage] == ["center", *["back"] * count]


def test_q129_the_first_player_draws_on_the_first_turn():
    game = play_until(start(ALL_DEBUTS, rules=turn.play), "main").state
    assert game.turn == 1
    assert [len(player.hand) for player in game.players] == [7, 6]


def test_q130_the_first_player_sends_a_cheer_on_the_first_turn():
    game = play_until(start(ALL_DEBUTS, rules=turn.play), "main").state
    assert game.turn == 1
    assert [len(player.center.cheer) for player in game.players] == [1, 0]


def test_q184_life_is_laid_out_one_card_at_a_time_from_the_top_of_the_cheer_deck():
    play = start(ALL_DEBUTS)
    player = play.state.players[0]
    top_first = player.cheer_deck[::-1]
    play_until(play, "main")
    assert player.life == top_first[:5]  # piles are held bottom first

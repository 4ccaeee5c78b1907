import re
from collections import Counter

import pytest

from cardjudge.play import Game, load_agent, play_game
from tests.hololive.play.sample_games import decisions_of, play_until, varied_game
from tests.shared_data import ROOT


def test_random_is_uniform():
    game = Game("hSD01", "hSD01", seed=1)
    decision = play_until(game, lambda decision: len(decision.options) == 5)
    agent, view = load_agent("random", 1), game.view(decision.player)
    counts = Counter(agent.choose(view).index for _ in range(2000))
    assert len(counts) == 5
    assert all(330 < count < 470 for count in counts.values())


def test_greedy_beats_random_with_either_deck():
    wins = 0
    for seed in range(24):
        agents = ["random", "random"]
        agents[seed // 2 % 2] = "greedy"
        wins += play_game(varied_game(seed), *agents).winner == seed // 2 % 2
    assert wins >= 21


def test_a_seed_settles_a_game_of_search():
    games = [Game("hSD03", "hSD04", seed=1) for _ in range(2)]
    for game in games:
        agent = load_agent("search:0.1", 1)
        while game.view(0).turn < 5:
            game.answer(agent.choose(game.view(game.decision.player)))
    assert games[0].view(0) == games[1].view(0)


@pytest.mark.parametrize("name", ["greedy", "search:0.3"])
def test_an_arts_that_wins_at_once_is_taken(name):
    """Starter decks without dice or damage changes, so that trying an option shows all that it does."""
    chances = 0
    for seed in range(5):
        game = Game("hSD05", "hSD07", seed=seed)
        for decision in decisions_of(game, slips=0.1):
            view = game.view(decision.player)
            if decision.kind == "performance" and view.opponent.life == 1:
                winning = [each.key for each in decision.options if _wins(game, each)]
                if winning and all(view.holomem(each.target).attached == () for each in decision.options[1:]):
                    chances += 1
                    twin = game.copy()
                    turn = view.turn
                    play_game(twin, name, name)
                    assert (twin.result.winner, twin.result.turns) == (decision.player, turn)
    assert chances >= 3


def _wins(game, option):
    twin = game.copy()
    twin.answer(option)
    while twin.decision and twin.decision.kind == "send_life":
        twin.answer(0)
    return twin.result is not None and twin.result.ending == "life"


def test_the_agents_name_no_card():
    paths = list((ROOT / "src/cardjudge/hololive/agents").glob("*.py"))
    assert paths
    for path in paths:
        assert not re.search(r"h[A-Z]+\d*-\d|\.number ==|\.name ==", path.read_text(encoding="utf-8"))

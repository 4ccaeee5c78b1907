import random
import re

import pytest

from cardjudge.hololive.rules import decisions
from cardjudge.play import Game, make_env
from tests.hololive.play.sample_games import decisions_of, varied_game
from tests.hololive.play.test_hidden import scrambled
from tests.shared_data import ROOT, absent

try:
    from pettingzoo.test import api_test, render_test, seed_test
    from pettingzoo.utils.wrappers import TerminateIllegalWrapper

    from cardjudge.hololive.play.rl import actions, observation
except ImportError:
    absent("the rl extra is not installed")

# PettingZoo says these of every environment with a mask that is not on its own list.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def test_pettingzoos_api_test():
    api_test(make_env("hSD01", "hSD02"), num_cycles=400)


def test_pettingzoos_seed_test():
    seed_test(lambda: make_env("hSD03", "hSD12"), num_cycles=100)


def test_pettingzoos_render_test():
    render_test(make_env)


@pytest.mark.parametrize("cut", [["player_0", "player_1"], ["player_0"], ["player_1"]])
def test_a_truncated_game_ends_for_both_with_no_reward(cut):
    env, ends = make_env(), {}
    env.reset(seed=1)
    env.truncations.update(dict.fromkeys(cut, True))
    for agent in env.agent_iter(20):
        _, reward, is_over, is_cut, _ = env.last()
        ends[agent] = (reward, is_over, is_cut)
        env.step(None if is_cut else min(env.options))
    assert env.agents == []
    assert ends == dict.fromkeys(env.possible_agents, (0, False, True))


def test_pettingzoos_wrapper_for_illegal_actions_ends_the_game():
    env, rewards = TerminateIllegalWrapper(make_env(first=0), illegal_reward=-1), {}
    env.reset(seed=3)
    env.step(500)
    for agent in env.agent_iter(20):
        rewards[agent] = env.last()[1]
        env.step(None)
    assert sorted(rewards.values()) == [-1, 0]


def test_use_out_of_order_gets_pettingzoos_errors(caplog):
    env = make_env(render_mode="ansi")
    for call in (lambda: env.step(0), lambda: env.observe("player_0"), env.render, env.agent_iter):
        with pytest.raises(AssertionError, match=r"reset\(\) needs to be called before"):
            call()
    with pytest.raises(AttributeError, match="before reset"):
        env.last()
    env.reset(seed=1)
    for _ in env.agent_iter():
        env.step(None if env.last(observe=False)[2] else min(env.options))
    env.step(None)
    assert "step() called after all agents are terminated" in caplog.text


def test_seeds_are_drawn_with_128_bits_until_one_is_given():
    env, seeds = make_env(), []
    for seed in [None] * 40 + [7, None]:
        env.reset(seed=seed)
        seeds.append(env.game.seed)
    assert max(seeds).bit_length() == 128
    assert seeds[-2:] == [7, random.Random(7).getrandbits(48)]


def test_the_numbers_never_change_and_are_in_the_manual():
    assert (actions.COUNT, observation.SIZE) == (1024, 1826)
    assert list(actions.STARTS.values()) == [0, 1, 2, 3, 11, 19, 35, 99, 103, 111, 168, 681, 729, 780]
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    assert [start for start in actions.STARTS.values() if not re.search(rf"\| {start}\b", manual)] == []
    assert set(decisions.KINDS) - set(observation.KINDS) == {"die", "rock_paper_scissors"}


@pytest.mark.parametrize("seed", range(6))
def test_each_option_has_one_action_that_means_the_same_all_game(seed):
    game, spare, total = varied_game(seed), 0, 0
    slots = [actions.slots_of(deck) for deck in game.decks]
    for decision in decisions_of(game):
        view = game.view(decision.player)
        legal = actions.legal(view, slots[view.player])
        assert sorted(option.index for option in legal.values()) == list(range(len(decision.options)))
        for number, option in legal.items():
            total, spare = total + 1, spare + (number >= 780)
            if option.action == "collab":
                assert view.you.back[number - 3 - 2].id == option.holomem
            if option.action in ("place", "bloom", "support"):
                assert (number - 168) // 9 == slots[view.player][option.card.number]
    assert spare < total / 50


def test_an_observation_holds_nothing_hidden():
    game, lots = varied_game(2), random.Random(1)
    slots = [actions.slots_of(deck) for deck in game.decks]
    for decision in decisions_of(game):
        if decision.player == 0:
            views = game.view(0), scrambled(game, 0, lots).view(0)
            assert (observation.observe(views[0], slots) == observation.observe(views[1], slots)).all()


def test_the_environment_plays_the_game_of_its_seed_and_rewards_the_winner():
    env, game, rewards = make_env("hSD01", "hSD02"), Game("hSD01", "hSD02", seed=4), {}
    env.reset(seed=4)
    first, _, _, _, _ = env.last()
    assert first["observation"][220:223].tolist() == [0, 0, 1]  # no life or hand yet, and a full deck
    with pytest.raises(ValueError, match="not legal"):
        env.step(500)
    for agent in env.agent_iter():
        _, rewards[agent], is_over, _, _ = env.last(observe=False)
        action = None if is_over else max(env.options)
        if not is_over:
            game.answer(env.options[action].key)
        env.step(action)
    assert rewards == {f"player_{game.result.winner}": 1, f"player_{1 - game.result.winner}": -1}

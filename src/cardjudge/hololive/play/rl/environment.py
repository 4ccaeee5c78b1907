"""The PettingZoo AEC environment."""

import operator
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardjudge.hololive.play import board_text
from cardjudge.hololive.play.board import board_of
from cardjudge.hololive.play.cards import DeckSource, playable_deck
from cardjudge.hololive.play.decision import Option
from cardjudge.hololive.play.game import Game
from cardjudge.hololive.play.rl import actions, observation
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text

AGENTS = ("player_0", "player_1")


class HololiveEnv(AECEnv):  # type: ignore[misc]
    """The winner gets 1 and the loser -1, at the end. Dice are rolled inside. An illegal action raises."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "cardjudge_hololive_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, deck: DeckSource, other_deck: DeckSource, first: int | None, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self._decks = (playable_deck(deck), playable_deck(other_deck))
        self._slots = [actions.slots_of(each) for each in self._decks]
        self._first = first
        self._seeds: Random | None = None
        self._game: Game | None = None
        self._legal: dict[int, Option] = {}
        self.action_spaces = {agent: spaces.Discrete(actions.COUNT) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (observation.SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (actions.COUNT,), np.int8),
            )
            for agent in AGENTS
        }

    @property
    def game(self) -> Game:
        """The game underneath, with nothing hidden. Answer it only through `step`."""
        if self._game is None:
            raise RuntimeError("call reset() first")
        return self._game

    @property
    def options(self) -> dict[int, Option]:
        """What each legal action of the selected agent means."""
        return dict(self._legal)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With `seed`, the game is `Game(..., seed=seed)`, and later games follow from it."""
        if seed is not None:
            self._seeds = Random(operator.index(seed))
        elif self._seeds is not None:
            seed = self._seeds.getrandbits(48)  # as secret as the seed that it follows from, and no more
        self._game = Game(*self._decks, seed=seed, first=self._first)
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self.agent_selection = AGENTS[0]
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        player = AGENTS.index(agent)
        mask = np.zeros(actions.COUNT, np.int8)
        if agent == self.agent_selection:
            mask[list(self._legal)] = 1
        view = self._view if self._view.player == player else self.game.view(player)
        values = observation.observe(view, (self._slots[player], self._slots[1 - player]))
        return {"observation": values, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            for agent in self.agents:  # one cannot play on alone
                self.truncations[agent] |= not self.terminations[agent]
                self.agent_selection = agent
            return
        if action is None or int(action) not in self._legal:
            raise ValueError(f"action {action} is not legal here: the mask allows {sorted(self._legal)}")
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.game.answer(self._legal[int(action)])
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The whole board, with both hands open."""
        if self.render_mode is None:
            return None
        board = board_of(self.game._history.position.state, None)
        seats = [Text(f"{name} ({agent})", name) for name, agent in zip(PLAYER_NAMES, AGENTS, strict=True)]
        text = "\n".join(
            "".join(words for words, _ in row).rstrip() for row in board_text.draw(board, seats, 0, "en")
        )
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _move_on(self) -> None:
        decision, result = self.game.decision, self.game.result
        player = AGENTS.index(self.agent_selection) if decision is None else decision.player
        self.agent_selection, self._view = AGENTS[player], self.game.view(player)
        self._legal = actions.legal(self._view, self._slots[player])
        if result is not None:
            for index, agent in enumerate(AGENTS):
                self.rewards[agent] = (
                    0.0 if result.winner is None else 1.0 if result.winner == index else -1.0
                )
                self.terminations[agent] = True
                self.infos[agent] = {"ending": result.ending, "turns": result.turns}
            self._accumulate_rewards()

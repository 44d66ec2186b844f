"""One game at a time, with PettingZoo's turn-based interface."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from iroko._border import Data, guarded, whole
from iroko._episodes import RENDERING, Opponent, Single
from iroko._game import Game

if TYPE_CHECKING:
    AECEnv = object
else:
    try:
        from pettingzoo import AECEnv
    except ImportError:
        AECEnv = object

Observation = dict[str, NDArray[Any]]


class Env(Single, AECEnv):
    """A PettingZoo AECEnv, which works the same where PettingZoo is not installed.

    Its agents are player_0, player_1 and so on by seat, or against opponents only "learner". An
    observation has "observation" and "action_mask", both new arrays. An info has the agent's
    "seat", and "cut_short", which says that a limit in the rules ended the game.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.

    @guarded
    def __init__(
        self,
        rules: str | Game,
        *,
        opponent: Opponent | None = None,
        seat: int | None = None,
        position: str | None = None,
        max_steps: int | None = None,
        own_side: bool = False,
        memory: bool = False,
        openings: int | None = None,
        seed: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._set_up(
            rules,
            seed,
            render_mode,
            opponent=opponent,
            seat=seat,
            position=position,
            max_steps=max_steps,
            own_side=own_side,
            memory=memory,
            openings=openings,
        )
        self.metadata = {"name": "iroko", "is_parallelizable": False} | RENDERING
        self._alone = opponent is None
        self._seats: dict[str, int] = {}
        self.agents: list[str] = []
        self.possible_agents = (
            [f"player_{each}" for each in range(self.game.seats)] if self._alone else ["learner"]
        )
        self.agent_selection: str = self.possible_agents[0]
        actions = len(self.game.moves)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observation_box(np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @guarded
    def reset(self, seed: int | None = None, options: Data | None = None) -> None:
        """Start a seed's first episode, or without one the next episode. There are no options."""
        self._reset(seed)
        self.agents = list(self.possible_agents)
        seats = range(self.game.seats) if self._alone else [int(self._java.seat())]
        self._seats = dict(zip(self.agents, seats, strict=True))
        self._publish()

    @guarded
    def step(self, action: int | None) -> None:
        """Play for agent_selection. Once the episode is over, each agent in turn steps None."""
        if not (self._under_way and self.agents):
            raise ValueError("no episode is under way, so call reset() first")
        agent = self.agent_selection
        if not (self.terminations[agent] or self.truncations[agent]):
            self._call(self._java.step, whole("an action", action))
            self._publish()
            return
        if action is not None:
            raise ValueError(f"the episode is over, so {agent} can only step None")
        self.agents.remove(agent)
        del self.terminations[agent], self.truncations[agent]
        del self.infos[agent], self._cumulative_rewards[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def _publish(self) -> None:
        mover = self._java.seat()
        over = mover < 0
        terminated = over and bool(self._java.terminated())
        cut_short = terminated and bool(self._java.cutShort())
        rewards = self._java.rewards() if terminated else [0.0] * self.game.seats
        self.rewards = {agent: float(rewards[seat]) for agent, seat in self._seats.items()}
        self._cumulative_rewards: dict[str, float] = dict(self.rewards)  # Only the end pays.
        self.terminations: dict[str, bool] = dict.fromkeys(self.agents, terminated)
        self.truncations: dict[str, bool] = dict.fromkeys(self.agents, over and not terminated)
        self.infos: dict[str, Data] = {
            agent: {"seat": seat, "cut_short": cut_short} for agent, seat in self._seats.items()
        }
        self.agent_selection = self.agents[mover if self._alone and not over else 0]
        if self.render_mode == "human":
            self.render()

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise ValueError(f"{agent!r:.80} is not an agent; choose from {self.possible_agents}")
        return agent

    def observe(self, agent: str) -> Observation:
        """Return what an agent may know. Its mask is all zero unless it is to move."""
        environment = self._started()
        seat = self._seats[self._known(agent)]
        mask = np.array(environment.actionMask(), np.int8)
        return {
            "observation": np.array(environment.observation(seat), np.float32),
            "action_mask": mask if agent == self.agent_selection else np.zeros_like(mask),
        }

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, Data]:
        """Return agent_selection's observation, reward, terminated, truncated and info."""
        if not (self._under_way and self.agents):
            raise ValueError("no episode is under way, so call reset() first")
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """Yield agent_selection until every agent has left the episode."""
        self._started()
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return an agent's space of observations."""
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return an agent's space of action ids."""
        return self.action_spaces[self._known(agent)]

    def close(self) -> None:
        """End the episode. There is nothing to free."""
        self.agents = []

    @property
    def num_agents(self) -> int:
        """The number of agents that have not left the episode."""
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        """The number of possible agents."""
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "Env":
        """This environment."""
        return self


env = Env

"""Many games at once, with Gymnasium's vector interface."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import jpype
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from iroko._border import Data, guarded, seed_of, translated, whole
from iroko._game import Game
from iroko._jvm import engine
from iroko._scenario import Pace, first_seed, observation_box, scenario

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


class VectorEnv(gymnasium.vector.VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    """A batch in which a finished game is reset in the same step.

    Every array is a view of Java's buffer, and THE NEXT step OR reset OVERWRITES IT. Copy what you
    keep. Without an opponent you step every seat: an observation is for the seat to move, and a
    reward for the seat that just moved.

    An info has "action_mask", "seat" (to move), "rewards" (by seat), "cut_short", and "final_obs",
    whose rows hold a finished game's last observation wherever "_final_obs" is true.
    """

    @guarded
    def __init__(
        self,
        rules: str | Game,
        num_envs: int,
        *,
        opponent: str | Sequence[str] | None = None,
        seat: int | None = None,
        position: str | None = None,
        max_steps: int | None = None,
        own_side: bool = False,
        seed: int | None = None,
    ) -> None:
        self.game = Game(rules)
        self.num_envs = size = whole("the number of games", num_envs)
        self._scenario = scenario(self.game, opponent, seat, position, max_steps, own_side)
        self._next_seed = first_seed(seed)
        self._pace = Pace(opponent is not None)
        self._java: Any = None
        self._buffers = out = engine("core.learn.DirectBuffers").allocate(self.game._java, size)
        self._action_buffer = out.actions

        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        self.single_observation_space = observation_box(self.game)
        self.single_action_space = gymnasium.spaces.Discrete(len(self.game.moves))
        self.observation_space = batch_space(self.single_observation_space, size)
        self.action_space = batch_space(self.single_action_space, size)

        self._actions = np.frombuffer(out.actions, np.int64)
        self._observations = np.frombuffer(out.observations, np.float32).reshape(size, -1)
        self._rewards = np.frombuffer(out.actorRewards, np.float32)
        self._terminated = np.frombuffer(out.terminated, np.bool_)
        self._truncated = np.frombuffer(out.truncated, np.bool_)
        self._finished = np.zeros(size, np.bool_)
        info: Data = {
            "action_mask": np.frombuffer(out.actionMasks, np.int8).reshape(size, -1),
            "seat": np.frombuffer(out.seats, np.int32),
            "rewards": np.frombuffer(out.rewards, np.float32).reshape(size, -1),
            "cut_short": np.frombuffer(out.cutShort, np.bool_),
        }
        # Gymnasium's wrappers read from "_key" which games have a key.
        self._info = info | {"_" + key: np.ones(size, np.bool_) for key in info}
        self._info["final_obs"] = np.frombuffer(out.lastObservations, np.float32).reshape(size, -1)
        self._info["_final_obs"] = self._finished

    @guarded
    def reset(self, *, seed: int | None = None, options: Data | None = None) -> tuple[Floats, Data]:
        """Start every game anew from one seed, or without one from the next seed in a series."""
        if options:
            raise ValueError(f"reset takes no options, but was given {options!r:.80}")
        used = self._next_seed if seed is None else seed_of(seed)
        if self._java is None:
            create = engine("core.learn.BatchEnvironment").of
            self._java = self._pace.call(create, self._scenario, used, self._buffers)
            self._step = self._java.step
        else:
            self._pace.call(self._java.reset, used)
        self._pace.needs_reset = False
        self._next_seed = int(engine("core.Chance").mix(used, -1))  # No slot has this number.
        self._finished.fill(False)
        return self._observations, self._info.copy()

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Data]:
        """Play one action id in each game. If any is not legal, no game changes."""
        if self._pace.needs_reset:
            raise ValueError("no episode is under way, so call reset() first")
        given = np.asarray(actions)
        if given.shape != self._actions.shape or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be whole numbers of shape {self._actions.shape}, "
                f"not {given.dtype} of shape {given.shape}"
            )
        self._actions[...] = given
        try:
            self._pace.call(self._step, self._action_buffer)
        except jpype.JException as error:
            raise translated(error) from None
        np.logical_or(self._terminated, self._truncated, self._finished)
        return (
            self._observations,
            self._rewards,
            self._terminated,
            self._truncated,
            self._info.copy(),
        )


vector_env = VectorEnv

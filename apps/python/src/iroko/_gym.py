"""One seat against opponents, with Gymnasium's interface, and the ids that Gymnasium knows."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from iroko._border import Data, Floats, guarded, whole
from iroko._episodes import RENDERING, Opponent, Single
from iroko._game import Game, parse
from iroko._vector import VectorEnv


class GymEnv(Single, gymnasium.Env[Floats, Any]):
    """What gymnasium.make("iroko/Whot-v0") gives: you step one seat, and opponents the others.

    Since many learners read no mask, an illegal action loses the episode. An info has
    "action_mask", your "seat", "cut_short", and after an illegal action its move's name as
    "illegal_action".
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.
    metadata = RENDERING
    _illegal_loses = True

    @guarded
    def __init__(
        self,
        rules: str | Game,
        *,
        opponent: Opponent,
        seat: int | None = None,
        position: str | None = None,
        max_steps: int | None = None,
        own_side: bool = False,
        memory: bool = False,
        openings: int | None = None,
        seed: int | None = None,
        render_mode: str | None = None,
        _id_of: str | None = None,
    ) -> None:
        _check_id(_id_of, rules)
        if opponent is None:
            raise ValueError("a Gymnasium environment needs an opponent; iroko.env steps all seats")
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
        self.observation_space = self._observation_box(np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self.game.moves))

    @guarded
    def reset(self, *, seed: int | None = None, options: Data | None = None) -> tuple[Floats, Data]:
        """Start a seed's first episode, or without one the next episode. There are no options."""
        if seed is None and self._is_new:
            seed = self._next_seed
        self._reset(seed)
        super().reset(seed=None if seed is None else int(seed) % (1 << 64))
        return self._shown(False)

    @guarded
    def step(self, action: Any) -> tuple[Floats, float, bool, bool, Data]:
        """Play an action id, and then the opponents' moves."""
        environment = self._started()
        self._call(environment.step, whole("an action", action))
        over = environment.seat() < 0
        terminated = over and bool(environment.terminated())
        observation, info = self._shown(terminated)
        reward = float(environment.rewards()[self._learner]) if terminated else 0.0
        return observation, reward, terminated, over and not terminated, info

    def _shown(self, terminated: bool) -> tuple[Floats, Data]:
        environment = self._java
        info: Data = {
            "action_mask": np.array(environment.actionMask(), np.int8),
            "seat": self._learner,
            "cut_short": terminated and bool(environment.cutShort()),
        }
        if terminated and environment.illegalMove().isPresent():
            info["illegal_action"] = str(environment.illegalMove().get().toString())
        if self.render_mode == "human":
            self.render()
        return np.array(environment.observation(self._learner), np.float32), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action id is legal, for learners such as MaskablePPO."""
        return np.array(self._started().actionMask(), np.bool_)


def _check_id(name: str | None, rules: str | Game) -> None:
    """Refuse rules of another game than the one whose name is in the id, if there is one."""
    if name is not None and (given := str(parse(rules).name())) != name:
        raise ValueError(
            f"this id is for {name}, and the rules are of {given}; iroko/Game-v0 takes any game"
        )


@guarded
def make_vec(
    rules: str | Game,
    max_episode_steps: int | None = None,
    _id_of: str | None = None,
    **options: Any,
) -> VectorEnv:
    """Return the batch of gymnasium.make_vec, whose games are like those of gymnasium.make."""
    _check_id(_id_of, rules)
    usual: Data = {"illegal_loses": True, "max_steps": max_episode_steps}
    return VectorEnv(rules, **usual | options)


for _name, _options in {
    "Whot": {"rules": "whot", "opponent": "hard", "_id_of": "whot"},
    "Whyo": {"rules": "whyo", "opponent": "hard", "_id_of": "whyo"},
    "Game": {"opponent": "random"},
}.items():
    # A checking wrapper would hide action_masks, and its copies would share one game.
    gymnasium.register(
        f"iroko/{_name}-v0",
        entry_point="iroko:GymEnv",
        vector_entry_point="iroko._gym:make_vec",
        order_enforce=False,
        disable_env_checker=True,
        kwargs=_options,
    )

"""Many games at once, with Gymnasium's vector interface."""

from functools import cached_property
from typing import Any

import gymnasium
import jpype
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, DTypeLike, NDArray

from iroko._border import Data, Floats, guarded, java_array, seed_of, translated, whole
from iroko._episodes import RENDERING, Episodes, Opponent
from iroko._game import Game
from iroko._jvm import engine
from iroko._match import Match, wrap

Flags = NDArray[np.bool_]


class _Buffers:
    """Java's buffers for a batch, and NumPy's views of them."""

    def __init__(self, scenario: Any, size: int, dtype: np.dtype[Any]) -> None:
        self._scenario, self._size = scenario, size
        buffers = engine("core.learn.DirectBuffers")
        if dtype == np.uint8:
            self.java = out = buffers.allocateBytes(scenario, size)
            now, last = out.observationBytes, out.lastObservationBytes
        else:
            self.java = out = buffers.allocate(scenario, size)
            now, last = out.observations, out.lastObservations
        self.java_actions = out.actions
        self.actions = np.frombuffer(out.actions, np.int64)
        entries = int(scenario.observationSize())  # A row of bytes is padded.
        self.observations = np.frombuffer(now, dtype).reshape(size, -1)[:, :entries]
        self.last_observations = np.frombuffer(last, dtype).reshape(size, -1)[:, :entries]
        self.rewards = np.frombuffer(out.actorRewards, np.float32)
        self.terminated = np.frombuffer(out.terminated, np.bool_)
        self.truncated = np.frombuffer(out.truncated, np.bool_)
        self.illegal_actions = np.frombuffer(out.illegalActions, np.int8)
        info: Data = {
            "action_mask": np.frombuffer(out.actionMasks, np.int8).reshape(size, -1),
            "seat": np.frombuffer(out.seats, np.int32),
            "rewards": np.frombuffer(out.rewards, np.float32).reshape(size, -1),
            "cut_short": np.frombuffer(out.cutShort, np.bool_),
        }
        # Gymnasium's wrappers read from "_key" which games have a key.
        self.info: Data = info | {"_" + key: np.ones(size, np.bool_) for key in info}

    @cached_property
    def states(self) -> tuple[Any, Floats]:
        """Java's buffer for the states, and NumPy's view of it."""
        java_states = engine("core.learn.DirectBuffers").allocateStates(self._scenario, self._size)
        return java_states, np.frombuffer(java_states, np.float32).reshape(self._size, -1)


class VectorEnv(Episodes, gymnasium.vector.VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """A batch of games. By default, one that has finished is reset on the next step.

    Without an opponent you step every seat: an observation is for the seat to move, and a reward
    for the seat that just moved. An opponent's policy is called with a row for each game that waits
    on it. An info has "action_mask", "seat" (to move), "rewards" (by seat) and "cut_short". After
    a step it also has "final_obs" and "final_info" of the games that finished.

    With copy=False the arrays are views of Java's buffers, which the next step or reset overwrites.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.

    @guarded
    def __init__(
        self,
        rules: str | Game,
        num_envs: int,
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
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        illegal_loses: bool = False,
        copy: bool = True,
        dtype: DTypeLike = np.float32,
        threads: int = 1,
    ) -> None:
        if np.dtype(dtype) not in (np.float32, np.uint8):
            raise ValueError(f"dtype must be float32 or uint8, not {np.dtype(dtype)}")
        self._rows_of, self._illegal_loses = np.dtype(dtype).type, illegal_loses
        self.num_envs = size = whole("the number of games", num_envs)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {"autoreset_mode": self.autoreset_mode} | RENDERING
        self.copy = copy
        self._threads = whole("threads", threads)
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
        _ = self._batch_scenario(), self._buffers  # They refuse now, and not at the reset.
        self.single_observation_space = self._observation_box(np.dtype(dtype))
        self.single_action_space = gymnasium.spaces.Discrete(len(self.game.moves))
        self.observation_space = batch_space(self.single_observation_space, size)
        self.action_space = batch_space(self.single_action_space, size)

    @cached_property
    def _buffers(self) -> _Buffers:
        narrow = self.copy and engine("core.learn.DirectBuffers").isFasterAsBytes(self._scenario)
        dtype = np.dtype(np.uint8 if narrow else self._rows_of)
        return _Buffers(self._scenario, self.num_envs, dtype)

    def _batch_scenario(self) -> Any:
        mode = engine("core.learn.Scenario").Autoreset.valueOf(self.autoreset_mode.name)
        result = self._scenario.withAutoreset(mode).withThreads(self._threads)
        # Java would call such an agent on whichever thread steps its game.
        one_by_one = any(hasattr(player, "decide") for player in self._opponents or [])
        return result.withThreads(1) if one_by_one else result

    def _rebuild(self) -> Any:
        batches = engine("core.learn.BatchEnvironment")
        return batches.restore(self._batch_scenario(), self._saved, self._buffers.java)

    @guarded
    def reset(
        self, *, seed: int | None = None, options: Data | None = None
    ) -> tuple[NDArray[Any], Data]:
        """Start every game anew from one seed, or without one from the next seed in a series.

        With options={"reset_mask": flags}, only those games start anew.
        """
        chosen = self._chosen(options or {})
        used = self._next_seed if seed is None else seed_of(seed)
        if seed is not None or self._is_new:
            super().reset(seed=used % (1 << 64))
        if chosen is not None and not chosen.all():
            seeds = () if seed is None else (used,)
            self._call(self._started().reset, *seeds, java_array(chosen))
        else:
            if self._is_new:
                create = engine("core.learn.BatchEnvironment").of
                self._held = self._call(create, self._batch_scenario(), used, self._buffers.java)
            else:
                self._call(self._java.reset, used)
            self._under_way = True
            self._next_seed = int(engine("core.Chance").mix(used, -1))  # No slot has this number.
        return self._observations(), self._info()

    def _chosen(self, options: Data) -> Flags | None:
        if options.keys() - {"reset_mask"}:
            raise ValueError(f"the only option of reset is reset_mask, not {options!r:.80}")
        if not options:
            return None
        chosen = np.asarray(options["reset_mask"])
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be bools of shape ({self.num_envs},)")
        return chosen

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], Floats, Flags, Flags, Data]:
        """Play one action id in each game. If any is refused, no game changes."""
        batch, out = self._started(), self._buffers
        given = np.asarray(actions)
        if given.shape != out.actions.shape or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be whole numbers of shape {out.actions.shape}, "
                f"not {given.dtype} of shape {given.shape}"
            )
        out.actions[...] = given
        movers = out.info["seat"].copy()
        try:
            self._call(batch.step, out.java_actions)
        except jpype.JException as error:
            raise translated(error) from None
        info = self._info()
        if self._illegal_loses and out.illegal_actions.max() >= 0:
            names = np.array([*self.game.moves, None], object)  # -1 is no action.
            info["illegal_action"] = names[out.illegal_actions]
            info["_illegal_action"] = out.illegal_actions >= 0
        info |= self._final(info, movers)
        own = self._given
        return (
            self._observations(),
            own(out.rewards),
            own(out.terminated),
            own(out.truncated),
            info,
        )

    def _observations(self) -> NDArray[Any]:
        return self._buffers.observations.astype(
            self._rows_of, order="C" if self.copy else "K", copy=self.copy
        )

    def _given(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.copy() if self.copy else array

    def _info(self) -> Data:
        info = self._buffers.info
        return {key: array.copy() for key, array in info.items()} if self.copy else info.copy()

    def _final(self, info: Data, movers: NDArray[np.int32]) -> Data:
        out = self._buffers
        finished = out.terminated | out.truncated
        last = out.last_observations
        if self.copy:
            last = np.zeros(last.shape, self._rows_of)
            last[finished] = out.last_observations[finished]
        final = {"seat": movers, "rewards": info["rewards"], "cut_short": info["cut_short"]}
        final |= {"_seat": finished, "_rewards": finished, "_cut_short": finished}
        if "illegal_action" in info:
            final |= {key: info[key] for key in ("illegal_action", "_illegal_action")}
        return {
            "final_obs": last,
            "_final_obs": finished,
            "final_info": final,
            "_final_info": finished,
        }

    @guarded
    def state(self) -> Floats:
        """Return every hand, for a critic: a row for each game, which begins with the mover's."""
        java_states, states = self._buffers.states
        self._started().state(java_states)
        return self._given(states)

    def action_masks(self) -> Flags:
        """Return whether each action id is legal, with a row for each game."""
        self._started()
        masks: Flags = self._buffers.info["action_mask"].astype(np.bool_)
        return masks

    @guarded
    def match(self, game: int) -> Match:
        """Return one game's episode so far, with its views, events and record."""
        return wrap(self._started().match(whole("a game's number", game)))

    def render(self) -> Any:
        """Return a tuple with each game's picture, as a single environment draws it."""
        batch, seats = self._started(), self._buffers.info["seat"]
        pictures = tuple(
            self._draw(batch.match(game), int(seat)) for game, seat in enumerate(seats)
        )
        return None if self.render_mode == "human" else pictures


vector_env = VectorEnv

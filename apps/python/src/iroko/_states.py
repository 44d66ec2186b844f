"""Many states at a call, for a search that is written with arrays."""

from collections.abc import Iterable
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from iroko._border import Floats, Mask, guarded, java_array, seed_of, wholes
from iroko._game import named_player, require_observations, scenario_of
from iroko._job import Job
from iroko._jvm import engine, refuse_fork
from iroko._match import Match
from iroko._tree import Node


class Observed(NamedTuple):
    """Some states, with a row for each in every array.

    turns is the seat to move, whose observation and mask these are. A finished game has the turn
    -1, zeros for both, and its rewards by seat.
    """

    ids: NDArray[np.int32]
    turns: NDArray[np.int32]
    observations: Floats
    action_masks: Mask
    rewards: Floats


class States:
    """A growing list of states of one game. Those that it starts with have the ids 0, 1 and so on.

    Each state keeps its hidden cards and the cards to come, so a fair search starts from samples.
    own_side turns observations, masks and actions as it does in an environment.
    """

    @guarded
    def __init__(self, starts: Iterable[Match | Node], *, own_side: bool = False) -> None:
        listed = list(starts) if isinstance(starts, Iterable) else []
        if not listed or not all(isinstance(start, Match | Node) for start in listed):
            raise ValueError(f"States takes a list of matches or nodes, not {starts!r:.80}")
        states = [start._java.state() for start in listed]
        game = states[0].game()
        require_observations(game)
        self._game = game
        self._java = engine("core.learn.States").of(scenario_of(game, own_side))
        for state in states:
            self._java.add(state)
        self._widths = int(game.observationSize()), int(game.moves().size()), int(game.seats())

    def __len__(self) -> int:
        refuse_fork()
        return int(self._java.size())

    @guarded
    def observe(self, ids: ArrayLike | None = None) -> Observed:
        """Return the states with these ids, or all."""
        rows = self._rows(ids)
        out = self._java.observe(java_array(rows))
        entries, actions, seats = self._widths
        return Observed(
            rows,
            np.array(out.seats, np.int32),
            np.array(out.observations, np.float32).reshape(-1, entries),
            np.array(out.actionMasks, np.int8).reshape(-1, actions),
            np.array(out.rewards, np.float32).reshape(-1, seats),
        )

    @guarded
    def expand(self, ids: ArrayLike, actions: ArrayLike) -> Observed:
        """Add the state that each action leads to from the state with that id, and return those."""
        first = len(self)
        parents, moves = wholes("ids", ids, np.int32), wholes("actions", actions, np.int32)
        self._java.expand(java_array(parents), java_array(moves))
        return self.observe(np.arange(first, first + parents.size))

    @guarded
    def ask(self, player: str, ids: ArrayLike | None = None, seed: int = 0) -> NDArray[np.int32]:
        """Return a machine player's action in these states, or in all. It is -1 in a finished one.

        The player sees only the mover's view. The seed and a state's id fix its dice.
        """
        rows, machine, job = java_array(self._rows(ids)), named_player(self._game, player), Job()
        arguments = machine, rows, seed_of(seed), job.signal()
        if machine.newAgent().answersAtOnce():
            return np.array(self._java.ask(*arguments), np.int32)

        def work() -> Any:
            machine.getReady(job.readiness())
            return self._java.ask(*arguments)

        return np.array(job.run(work), np.int32)

    def _rows(self, ids: ArrayLike | None) -> NDArray[np.int32]:
        size = len(self)
        return wholes("ids", np.arange(size) if ids is None else ids, np.int32).ravel()

    def __reduce__(self) -> NoReturn:
        raise TypeError("States cannot be copied or pickled, but the matches it starts from can")

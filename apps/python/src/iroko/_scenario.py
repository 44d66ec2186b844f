"""What the two kinds of environment share."""

import secrets
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces

from iroko._border import java_list, seed_of, text, whole
from iroko._game import Game, named_player
from iroko._job import Job
from iroko._jvm import engine

R = TypeVar("R")

_NOTICEABLE_SECONDS = 0.02
# A search is quick whenever its move is forced, so it takes many quick calls to trust opponents.
_PATIENCE = 100


def scenario(
    game: Game,
    opponent: str | Sequence[str] | None,
    seat: int | None,
    position: str | None,
    max_steps: int | None,
    own_side: bool,
) -> Any:
    """Return the Java scenario."""
    result = engine("core.learn.Scenario").of(game._java)
    if opponent is not None:
        names: Any = opponent if isinstance(opponent, list | tuple) else [opponent]
        result = result.withOpponents(java_list(named_player(game._java, name) for name in names))
    if seat is not None:
        result = result.withSeat(whole("a seat", seat))
    if position is not None:
        result = result.withPosition(text("the position", position))
    if max_steps is not None:
        result = result.withStepLimit(whole("max_steps", max_steps, 64))
    return result.fromOwnSide() if own_side else result


def first_seed(seed: int | None) -> int:
    """Return the seed, or a fresh one for None."""
    return seed_of(secrets.randbits(64) if seed is None else seed)


def observation_box(game: Game) -> spaces.Box:
    """Return the space of one seat's observations."""
    lows = np.array(game._java.observationLows(), np.float32)
    return spaces.Box(lows, np.array(game._java.observationHighs(), np.float32))


class Pace:
    """Makes an environment's calls to Java, as jobs while its opponents are slow.

    Ctrl-C then makes them move at once. That changes the games, so it leaves the environment
    waiting for a reset.
    """

    def __init__(self, has_opponents: bool) -> None:
        self.needs_reset = True
        self._has_opponents = has_opponents
        self._slow_calls = _PATIENCE

    def call(self, function: Callable[..., R], *arguments: Any) -> R:
        """Return what the function returns."""
        if not self._has_opponents:
            return function(*arguments)
        if self._slow_calls == 0:
            return self._timed(function, arguments)
        self._slow_calls -= 1
        try:
            return Job(interrupts=True).run(lambda: self._timed(function, arguments))
        except KeyboardInterrupt:
            self.needs_reset = True
            raise

    def _timed(self, function: Callable[..., R], arguments: tuple[Any, ...]) -> R:
        started = perf_counter()
        result = function(*arguments)
        if perf_counter() - started > _NOTICEABLE_SECONDS:
            self._slow_calls = _PATIENCE
        return result

"""Proven values of Whyo positions."""

import warnings
from functools import cache
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from iroko._border import Data, guarded, java_array, text, whole, wholes
from iroko._game import Game, parse
from iroko._job import Job
from iroko._jvm import engine, java

_HOLES = 12
_QUICK_COUNTERS = 12  # Tables this small are built in a second.
_CENTURY = 100 * 365 * 24 * 3600


@guarded
def solve(
    rules: str | Game,
    position: str | None = None,
    *,
    seconds: float | None = None,
    counters: int | None = None,
) -> Data:
    """Prove bounds on the value of each move of a Whyo position, or of the start.

    First it builds the tables up to that many counters, if the position has so many, and it uses
    larger ones that are there. By default that is 20, which a full board needs, or with seconds
    only 12. The search then stops after the seconds, or when all is solved.
    The result has moves (each with move, low and high), low, high, and result: "win", "draw" or
    "loss" for the mover, or None while that is unproven.
    """
    game = engine("solver.Tables").checkRules(parse(rules))
    state = game.start() if position is None else game.parsePosition(text("the position", position))
    if counters is None:
        counters = engine("solver.Solver").usualCounters() if seconds is None else _QUICK_COUNTERS
    size = min(whole("counters", counters), engine("solver.Layer").of(state).counters())
    limit: Any = _CENTURY if seconds is None else seconds
    if not isinstance(limit, Real) or not float(limit) >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds!r:.80}")
    duration = java("java.time.Duration").ofMillis(round(1000 * min(float(limit), _CENTURY)))
    job = Job()

    def work() -> Any:
        folder = engine("solver.TableFolder").usual().cancelledWhen(job.signal())
        folder.build(size)
        solver = engine("solver.Solver").of(folder.open())
        return solver.withTimeLimit(duration).cancelledWhen(job.signal()).solve(state)

    proof = job.run(work)
    return {
        "moves": [
            {"move": str(each.move().toString()), "low": int(each.low()), "high": int(each.high())}
            for each in proof.moves()
        ],
        "low": int(proof.low()),
        "high": int(proof.high()),
        "result": str(proof.result().get().toString()) if proof.result().isPresent() else None,
    }


@guarded
def values(
    holes: ArrayLike,
    turn: ArrayLike = 0,
    *,
    extra: ArrayLike = -1,
    quiet: ArrayLike = 0,
    counters: int | None = None,
) -> NDArray[np.int8]:
    """Return the exact value of each of many Whyo boards under the standard rules.

    holes has a row for each board, with the counters in a to l. turn is the seat to move, extra the
    owner of the extra hole or -1, and quiet the moves since a take: each one number, or an array.
    A value is the mover's gain from the counters on the board, less the other seat's. Add the
    mover's lead in the stores to get the value that solve gives.

    First it builds the tables for the fullest board, up to that many counters (by default 20).
    """
    boards = wholes("holes", holes, np.int8)
    if boards.shape[-1:] != (_HOLES,):
        raise ValueError(f"holes must have {_HOLES} numbers a board, not the shape {boards.shape}")
    shape = boards.shape[:-1]
    columns = [
        np.broadcast_to(wholes("turn", turn, np.int8), shape),
        np.broadcast_to(wholes("extra", extra, np.int8), shape),
        np.broadcast_to(wholes("quiet", quiet, np.int32), shape),
    ]
    most = engine("solver.Solver").usualCounters() if counters is None else counters
    fullest = int(boards.sum(axis=-1).max(initial=0))
    tables = _tables(min(whole("counters", most), fullest))
    return np.array(tables.values(*map(java_array, [boards, *columns])), np.int8).reshape(shape)


@cache
def _tables(counters: int) -> Any:
    """Return the usual tables, built up to that many counters."""
    job = Job()

    def work() -> Any:
        folder = engine("solver.TableFolder").usual().cancelledWhen(job.signal())
        folder.build(counters)
        return folder.open()

    return job.run(work)


def review_tables(game: Any, job: Job) -> Any:
    """Return the tables that make a review exact, or None if the solver does not know the game."""
    try:
        engine("solver.Tables").checkRules(game)
    except engine("core.BadInputException"):
        return None
    folder = engine("solver.TableFolder").usual().cancelledWhen(job.signal())
    try:
        folder.build(_QUICK_COUNTERS)
    except java("java.io.UncheckedIOException") as error:
        warnings.warn(f"{error.getMessage()}; fewer losses will be exact", stacklevel=1)
    return folder.open()

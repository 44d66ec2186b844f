"""Records as arrays, to learn from."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from iroko._border import guarded
from iroko._game import require_observations
from iroko._jvm import engine
from iroko._match import open_records

# Each key's array in Java, and its type.
_COLUMNS = {
    "game": ("games", np.int32),
    "seat": ("seats", np.int32),
    "observation": ("observations", np.float32),
    "action_mask": ("actionMasks", np.int8),
    "action": ("actions", np.int32),
    "reward": ("rewards", np.float32),
}


@guarded
def steps(
    path: str | os.PathLike[str], *, memory: bool = False, own_side: bool = False
) -> dict[str, NDArray[Any]]:
    """Return the moves of a file of records as a dict of arrays, with a row for each move.

    "game" is the record's number from 0, and "seat" the mover. "observation" and "action_mask" are
    what an environment would have shown it, and "action" is its move. "reward" is its reward at the
    end, or NaN if the record stops before that.
    """
    columns = {key: bytearray() for key in _COLUMNS}
    reader = open_records(path)
    try:
        blocks = engine("core.learn.Steps")(reader, bool(own_side), bool(memory))
        while (block := blocks.next()).isPresent():
            for key, (name, _) in _COLUMNS.items():
                columns[key] += memoryview(getattr(block.get(), name))
    finally:
        reader.close()
    if not blocks.scenario().isPresent():
        raise ValueError(f"{os.fspath(path)} holds no record")
    scenario = blocks.scenario().get()
    require_observations(scenario.game())
    arrays: dict[str, NDArray[Any]] = {
        key: np.frombuffer(columns[key], kind) for key, (_, kind) in _COLUMNS.items()
    }
    arrays["observation"] = arrays["observation"].reshape(-1, scenario.observationSize())
    arrays["action_mask"] = arrays["action_mask"].reshape(-1, scenario.game().moves().size())
    return arrays

"""A game under one set of rules."""

from typing import Any

import numpy as np

from iroko._border import Data, Face, Floats, Mask, data, guarded, text, whole
from iroko._jvm import engine


class Game(Face):
    """A game read from rules text, such as "whot classic players=4". Immutable.

    rules is that text in its shortest form, seats the number of seats, and moves the name of every
    move by action id.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.

    @guarded
    def __init__(self, rules: "str | Game") -> None:
        self._held = parse(rules)
        self.rules = str(self._java.toString())
        self.seats = int(self._java.seats())
        self.moves = tuple(str(move.toString()) for move in self._java.moves())

    @property
    def observation_version(self) -> int:
        """The version of an observation's layout. A trained network fits only its own."""
        return int(self._java.observationVersion())

    @property
    @guarded
    def memory_version(self) -> int:
        """The same for the memory that can follow it, or 0 in a game with no secrets."""
        return int(engine("core.agent.Recall").memoryVersion(self._java))

    @guarded
    def options(self) -> Data:
        """Return each option's value, range, labels and meaning, and the presets."""
        return data(self._java.settings())

    def players(self) -> list[str]:
        """Return the names of the machine players."""
        return [str(name) for name in engine("core.agent.Player").names(self._java)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.rules == other.rules

    def __hash__(self) -> int:
        return hash(self.rules)

    def __getstate__(self) -> Data:
        return {"rules": self.rules, "seats": self.seats, "moves": self.moves}

    def _rebuild(self) -> Any:
        return parse(self.rules)

    def __repr__(self) -> str:
        return f"Game({self.rules!r})"


def parse(rules: str | Game) -> Any:
    """Return the Java game."""
    if isinstance(rules, Game):
        return rules._java
    return engine("core.Games").parse(text("the rules", rules))


def move_of(game: Any, move: int | str) -> Any:
    """Return the Java move that has this name or action id."""
    if isinstance(move, str):
        return game.parseMove(str(move))
    action = whole("an action", move)
    moves = game.moves()
    if not 0 <= action < moves.size():
        raise ValueError(f"an action must be from 0 to {moves.size() - 1}, not {action}")
    return moves.get(action)


def require_observations(game: Any) -> None:
    """Refuse a Java game that has no observations."""
    if game.observationSize() == 0:
        raise ValueError(
            f"{game.name()} has no observations; give it some, or use a Match, a Node or a player "
            "with decide(turn), which have views"
        )


def observation_of(view: Any) -> Floats:
    """Return the observation of a Java view."""
    require_observations(view.game())
    return np.array(view.observation(), np.float32)


def remembered(recall: Any) -> Floats:
    """Return the observation of a Java Recall, with its memory."""
    return np.array(recall.observation(), np.float32)


def scenario_of(game: Any, own_side: bool, memory: bool = False) -> Any:
    """Return the Java scenario that shows a game in that way."""
    scenario = engine("core.learn.Scenario").of(game)
    scenario = scenario.withMemory() if memory else scenario
    return scenario.fromOwnSide() if own_side else scenario


def mask_of(position: Any) -> Mask:
    """Return the action mask of a Java state or view."""
    mask = np.zeros(position.game().moves().size(), np.int8)
    mask[[move.id() for move in position.legalMoves().toArray()]] = 1
    return mask


def named_player(game: Any, name: str) -> Any:
    """Return the Java player of that name."""
    return engine("core.agent.Player").named(game, text("a player's name", name))

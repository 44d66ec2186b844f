"""Players written in Python."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from iroko._border import Data, data, guarded, implement, whole
from iroko._game import move_of, named_player
from iroko._job import Job
from iroko._jvm import engine


class Turn:
    """All that an agent is given when it must move. Only Iroko makes one.

    seat is its seat, and observation and action_mask are new arrays like an environment's.
    """

    def __init__(self, turn: Any, sides: "_Sides") -> None:
        self._java = turn
        view = turn.view()
        self.seat = int(view.seat())
        mask = np.zeros(len(sides.actions[self.seat]), np.int8)
        mask[[move.id() for move in view.legalMoves().toArray()]] = 1
        self.action_mask: NDArray[np.int8] = mask[sides.actions[self.seat]]
        seen = np.array(view.observation(), np.float32)
        self.observation: NDArray[np.float32] = seen[sides.entries[self.seat]]

    @cached_property
    def view(self) -> Data:
        """What the seat knows now."""
        return data(self._java.view())

    @cached_property
    def events(self) -> list[Data]:
        """What the seat has seen happen, oldest first."""
        return [data(event) for event in self._java.events()]

    @guarded
    def below(self, bound: int) -> int:
        """Return a random draw from 0 to bound - 1, which the run's seed fixes."""
        return int(self._java.dice().below(whole("the bound", bound)))


class Agent(Protocol):
    """Chooses moves for one seat, and may remember its earlier turns."""

    def decide(self, turn: Turn) -> int | str:
        """Return an action id or a move's name."""


Player: TypeAlias = (
    str | Callable[[NDArray[np.float32], NDArray[np.int8]], int | str] | type[Agent] | Agent
)
"""A machine player's name, a function of observation and mask, or something with decide(turn).

A class with decide gets a new instance for each seat and game.
"""


class _Sides:
    """By seat, the order in which a Python player sees entries and actions."""

    def __init__(self, game: Any, own_side: bool) -> None:
        seats = range(game.seats())
        if own_side:
            self.entries = [np.array(game.observationOrder(seat)) for seat in seats]
            self.actions = [np.array(game.actionOrder(seat)) for seat in seats]
        else:
            self.entries = [np.arange(game.observationSize()) for _ in seats]
            self.actions = [np.arange(game.moves().size()) for _ in seats]


def java_players(game: Any, players: Sequence[Any], job: Job, own_side: bool) -> list[Any]:
    """Return the Java players. The arena takes namesakes for copies, so others are numbered."""
    namesakes: dict[str, list[int]] = {}
    seated = []
    for player in players:
        name = getattr(player, "__name__", type(player).__name__)
        known = namesakes.setdefault(name, [])
        if id(player) not in known:
            known.append(id(player))
        number = known.index(id(player)) + 1
        label = name if number == 1 else f"{name} {number}"
        seated.append(_java_player(game, player, label, job, own_side))
    return seated


def _java_player(game: Any, player: Any, name: str, job: Job, own_side: bool) -> Any:
    """Return the Java player, whose Python code runs on the job's calling thread."""
    if isinstance(player, str):
        return named_player(game, player)
    has_decide = hasattr(player, "decide")
    if not has_decide and (isinstance(player, type) or not callable(player)):
        raise ValueError(
            "a player must be a name, a function of an observation and a mask, or have a method "
            f"decide(turn), not {player!r:.80}"
        )
    sides = _Sides(game, own_side)

    def new_agent() -> Any:
        agent = None if isinstance(player, type) else player

        def decide(java_turn: Any) -> Any:
            nonlocal agent
            if agent is None:
                agent = player()
            turn = Turn(java_turn, sides)
            answer = agent.decide(turn) if has_decide else agent(turn.observation, turn.action_mask)
            try:
                return _decision(java_turn.view(), answer, sides)
            except ValueError as error:
                raise ValueError(f"{name} in seat {turn.seat}: {error}") from None

        return implement(
            "games.iroko.core.agent.Agent", decide=lambda turn: job.ask(lambda: decide(turn))
        )

    return engine("core.agent.Player").of(
        name, implement("java.util.function.Supplier", get=new_agent)
    )


@guarded
def _decision(view: Any, answer: int | str, sides: _Sides) -> Any:
    move = move_of(view.game(), answer)
    if not isinstance(answer, str):
        move = view.game().moves().get(int(sides.actions[view.seat()][answer]))
    violation = view.check(move)
    if violation.isPresent():
        raise engine("core.IllegalMoveException")(move.toString(), violation.get())
    return engine("core.agent.Decision").of(move)

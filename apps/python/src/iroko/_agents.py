"""Players written in Python."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from iroko._border import (
    Data,
    Floats,
    Mask,
    data,
    guarded,
    implement,
    java_array,
    text,
    whole,
    wholes,
)
from iroko._game import (
    mask_of,
    move_of,
    named_player,
    observation_of,
    remembered,
    require_observations,
    scenario_of,
)
from iroko._jvm import engine
from iroko._match import Match, sample_of

# Runs a function on the thread where the user's code belongs, and returns what it returns.
_Ask: TypeAlias = Callable[[Callable[[], Any]], Any]


class Turn:
    """All that an agent is given when it must move. Only Iroko makes one. seat is its seat."""

    def __init__(self, turn: Any, sides: "_Sides") -> None:
        self._java, self._sides = turn, sides
        self.seat = int(turn.view().seat())

    @cached_property
    def observation(self) -> Floats:
        """What the seat knows now, as an environment shows it."""
        seen = remembered(self._recall) if self._sides.memory else observation_of(self._java.view())
        order = self._sides.entries[self.seat]
        seen[: len(order)] = seen[order]
        return seen

    @cached_property
    def action_mask(self) -> Mask:
        """1 for each legal action."""
        mask: Mask = mask_of(self._java.view())[self._sides.actions[self.seat]]
        return mask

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

    @guarded
    def sample(self, *, infer: bool = False) -> Match:
        """Return a match to search, as Match.sample draws it. The run's seed fixes it."""
        seed = self.below(1 << 30) << 30 | self.below(1 << 30)
        return sample_of(self._recall, seed, infer)

    @cached_property
    def _recall(self) -> Any:
        return self._java.recall()


class Agent(Protocol):
    """Chooses moves for one seat, and may remember its earlier turns."""

    def decide(self, turn: Turn) -> int | str:
        """Return an action id or a move's name."""


class Batched:
    """Marks a policy that takes a row for each of many games, and returns an action id for each.

    An arena then calls it once for all the games that wait on it, and a single environment with one
    row.

    With info=True it gets a third argument, a dict of arrays, by which it can keep a state for each
    game and seat: "game" is a row's slot in a batch or its game's number in a run, "seat" is the
    seat, and "first" says that this seat is asked for the first time in a new game.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.

    info = False

    def __init__(self, policy: Callable[..., ArrayLike], *, info: bool = False) -> None:
        if not _is_policy(policy):
            raise ValueError(f"only a function can be batched, not {policy!r:.80}")
        self._policy, self.info = policy, info
        self.__name__ = _name_of(policy)

    def __call__(self, observations: Floats, action_masks: Mask, *info: Data) -> ArrayLike:
        """Return what the policy returns."""
        return self._policy(observations, action_masks, *info)


batched = Batched

Player: TypeAlias = str | Callable[[Floats, Mask], Any] | type[Agent] | Agent
"""A machine player's name, a policy of observation and mask, or something with decide(turn).

A class with decide gets a new instance for each seat and game.
"""


def _is_policy(player: Any) -> bool:
    return callable(player) and not isinstance(player, type) and not hasattr(player, "decide")


def _name_of(player: Any) -> str:
    return str(getattr(player, "__name__", type(player).__name__))


class _Sides:
    """By seat, the order in which a Python player sees entries and actions."""

    def __init__(self, game: Any, own_side: bool, memory: bool) -> None:
        self.memory = memory
        seats = range(game.seats())
        if own_side:
            self.entries = [np.array(game.observationOrder(seat)) for seat in seats]
            self.actions = [np.array(game.actionOrder(seat)) for seat in seats]
        else:
            self.entries = [np.arange(game.observationSize()) for _ in seats]
            self.actions = [np.arange(game.moves().size()) for _ in seats]


def java_players(
    game: Any,
    players: Sequence[Player] | Mapping[str, Player],
    ask: _Ask,
    own_side: bool,
    rows_of: Any = None,
    memory: bool = False,
) -> list[Any]:
    """Return the Java players. Given a dtype as rows_of, every policy takes rows of that type."""

    def java_player(player: Any, name: str) -> Any:
        if isinstance(player, str):
            return named_player(game, player)
        if not _is_policy(player) and not hasattr(player, "decide"):
            raise ValueError(
                "a player must be a name, a function of an observation and a mask, or have a "
                f"method decide(turn), not {player!r:.80}"
            )
        if _is_policy(player):
            require_observations(game)
            if isinstance(player, Batched) or rows_of is not None:
                scenario = scenario_of(game, own_side, memory)
                return _in_batches(scenario, player, name, ask, rows_of or np.float32)
        return _one_by_one(player, name, ask, _Sides(game, own_side, memory))

    if isinstance(players, Mapping):
        return [
            java_player(player, text("a player's name", name)).withName(name)
            for name, player in players.items()
        ]
    # The arena takes namesakes for copies, so different players of one name are numbered.
    namesakes: dict[str, dict[int, Any]] = {}
    for player in players:
        name = _name_of(player)
        known = namesakes.setdefault(name, {})
        if id(player) not in known:
            known[id(player)] = java_player(player, f"{name} {len(known) + 1}" if known else name)
    return [namesakes[_name_of(player)][id(player)] for player in players]


def _in_batches(scenario: Any, policy: Any, name: str, ask: _Ask, dtype: Any) -> Any:
    width = int(scenario.game().moves().size())

    def choose(java_observations: Any, java_masks: Any, games: Any, seats: Any, first: Any) -> Any:
        legal = np.array(java_masks, np.bool_).reshape(-1, width)
        observations = np.array(java_observations, dtype).reshape(len(legal), -1)
        more = []
        if isinstance(policy, Batched) and policy.info:
            more = [{"game": np.array(games), "seat": np.array(seats), "first": np.array(first)}]
        answer = policy(observations, legal.astype(np.int8), *more)
        actions = wholes(f"the actions of {name}", answer, np.int32)
        if actions.shape != (len(legal),):
            raise ValueError(
                f"{name} was given {len(legal)} rows, and must return an action for each, "
                f"not the shape {actions.shape}"
            )
        wrong = ~(legal & (np.arange(width) == actions[:, None])).any(axis=1)
        if wrong.any():
            row = wrong.argmax()
            raise ValueError(f"{name} chose action {actions[row]} in row {row}, which is not legal")
        return java_array(actions)

    java_policy = implement(
        "games.iroko.core.learn.ArrayPolicy", chooseIn=lambda *rows: ask(lambda: choose(*rows))
    )
    return engine("core.learn.ArrayPolicy").player(name, scenario, java_policy)


def _one_by_one(player: Any, name: str, ask: _Ask, sides: _Sides) -> Any:
    has_decide = hasattr(player, "decide")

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
            "games.iroko.core.agent.Agent", decide=lambda turn: ask(lambda: decide(turn))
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

"""What the three kinds of environment share."""

import copy
from collections.abc import Callable, Sequence
from functools import cached_property
from time import perf_counter
from typing import Any, TypeAlias, TypeVar

import numpy as np
from gymnasium import spaces

from iroko._agents import Player, java_players
from iroko._border import (
    Data,
    Face,
    Floats,
    data,
    guarded,
    java_list,
    seed_of,
    seed_or_drawn,
    text,
    whole,
)
from iroko._game import Game, named_player, require_observations, scenario_of
from iroko._job import Job
from iroko._jvm import engine
from iroko._match import Match, wrap
from iroko._picture import pixels, text_picture

R = TypeVar("R")

Opponent: TypeAlias = Player | Sequence[Player]

RENDERING: Data = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}

_NOTICEABLE_SECONDS = 0.02
# A search is quick whenever its move is forced, so it takes many quick calls to trust opponents.
_PATIENCE = 100


def _box(lows: Any, highs: Any, dtype: Any) -> spaces.Box:
    return spaces.Box(np.array(lows).astype(dtype), np.array(highs).astype(dtype), dtype=dtype)


class Episodes(Face):
    """An environment's options, its calls to Java, its pictures and its twins."""

    # What is Java's is left out of a pickle, and made again from the options.
    _LEFT_OUT = frozenset({"_held", "_scenario", "_buffers", "_slow_calls"})

    # The options of the Java scenario that only some kinds of environment have.
    _rows_of: Any = None
    _illegal_loses = False

    _saved = b""
    _under_way = False
    _slow_calls = _PATIENCE
    render_mode: str | None

    def _set_up(
        self, rules: str | Game, seed: int | None, render_mode: str | None, **options: Any
    ) -> None:
        if render_mode not in (None, *RENDERING["render_modes"]):
            modes = RENDERING["render_modes"]
            raise ValueError(f"render_mode must be None or one of {modes}, not {render_mode!r:.80}")
        self.game = Game(rules)
        require_observations(self.game._java)
        self.render_mode = render_mode
        self._next_seed = seed_or_drawn(seed)
        opponent = options.pop("opponent")
        listed = opponent if isinstance(opponent, list | tuple) else [opponent]
        self._opponents: list[Any] | None = None if opponent is None else list(listed)
        self._options = options
        # A pickle holds the number, in case a later release has another default.
        options["openings"] = self.openings = int(self._scenario.openings())
        players = self._opponents or []
        # Ctrl-C reaches Python's own players, and their code belongs on the calling thread.
        self._may_search = all(isinstance(player, str) for player in players) and not all(
            named_player(self.game._java, name).newAgent().answersAtOnce() for name in players
        )

    @cached_property
    def _scenario(self) -> Any:
        game, options = self.game._java, self._options
        own_side, memory = options["own_side"], options.get("memory", False)  # Old pickles lack it.
        result = scenario_of(game, own_side, memory)
        if self._opponents is not None:
            players = java_players(
                game, self._opponents, lambda ask: ask(), own_side, self._rows_of, memory
            )
            result = result.withOpponents(java_list(players))
        if options["seat"] is not None:
            result = result.withSeat(whole("a seat", options["seat"]))
        if options["position"] is not None:
            result = result.withPosition(text("the position", options["position"]))
        if options["max_steps"] is not None:
            result = result.withStepLimit(whole("max_steps", options["max_steps"], 64))
        if options["openings"] is not None:
            result = result.withOpenings(whole("openings", options["openings"]))
        return result.withIllegalActionsLosing() if self._illegal_loses else result

    def _observation_box(self, dtype: Any) -> spaces.Box:
        return _box(self._scenario.observationLows(), self._scenario.observationHighs(), dtype)

    @property
    def state_space(self) -> spaces.Box:
        """The space of one game's state."""
        return _box(self._scenario.stateLows(), self._scenario.stateHighs(), np.float32)

    @property
    def _is_new(self) -> bool:
        """Whether there is no Java environment yet, nor one to restore."""
        return self._held is None and not self._saved

    def _started(self) -> Any:
        """Return the Java environment."""
        if not self._under_way:
            raise ValueError("no episode is under way, so call reset() first")
        return self._java

    def _call(self, function: Callable[..., R], *arguments: Any) -> R:
        """Return what a Java method returns. While the opponents are slow, it runs as a job.

        Ctrl-C then makes them move at once. That changes the games, so a reset must follow.
        """
        if not self._may_search:
            return function(*arguments)
        if self._slow_calls == 0:
            return self._timed(function, arguments)
        self._slow_calls -= 1
        try:
            return Job(interrupts=True).run(lambda: self._timed(function, arguments))
        except KeyboardInterrupt:
            self._under_way = False
            raise

    def _timed(self, function: Callable[..., R], arguments: tuple[Any, ...]) -> R:
        started = perf_counter()
        result = function(*arguments)
        if perf_counter() - started > _NOTICEABLE_SECONDS:
            self._slow_calls = _PATIENCE
        return result

    def _draw(self, match: Any, seat: int) -> Any:
        """Return the picture of a Java match: the learner's view, or else the spectator's."""
        view = match.view(-1 if self._opponents is None else seat)
        if self.render_mode == "rgb_array":
            return pixels(data(view))
        if self.render_mode == "human":
            print(text_picture(view))
            return None
        return text_picture(view)

    @guarded
    def __getstate__(self) -> Data:
        state = {key: value for key, value in vars(self).items() if key not in self._LEFT_OUT}
        return state | {"_saved": bytes(self._java.save()) if self._under_way else b""}

    def __copy__(self) -> Any:
        """Return an independent twin, which shares only the opponents."""
        return copy.deepcopy(self, {id(player): player for player in self._opponents or []})


class Single(Episodes):
    """An environment of one game at a time."""

    _learner = 0

    def _rebuild(self) -> Any:
        return engine("core.learn.Environment").restore(self._scenario, self._saved)

    def _reset(self, seed: int | None) -> None:
        seeds = () if seed is None else (seed_of(seed),)
        if self._is_new:
            create = engine("core.learn.Environment").of
            self._held = self._call(create, self._scenario, *seeds or (self._next_seed,))
        else:
            self._call(self._java.reset, *seeds)
        self._under_way = True
        self._learner = int(self._java.seat())

    @property
    def match(self) -> Match:
        """The episode so far, with its views, events, information keys and record."""
        return wrap(self._started().match())

    def state(self) -> Floats:
        """Return every hand, for a critic, beginning with that of the seat to move."""
        return np.array(self._started().state(), np.float32)

    def render(self) -> Any:
        """Return the table as text, or as pixels under "rgb_array". Under "human", print it."""
        return self._draw(self._started().match(), self._learner)

"""Games in progress, their records and their analysis."""

import os
from collections.abc import Callable, Iterator
from typing import Any

from iroko._border import (
    Data,
    Face,
    Floats,
    Mask,
    crossed,
    data,
    guarded,
    implement,
    seed_of,
    seed_or_drawn,
    text,
    whole,
)
from iroko._game import (
    Game,
    mask_of,
    move_of,
    named_player,
    observation_of,
    parse,
    remembered,
)
from iroko._job import Job
from iroko._jvm import engine, java
from iroko._picture import png
from iroko._solver import review_tables


class Match(Face):
    """A game in progress, from its deal or from position text. Immutable.

    It knows every hidden card, so show a player only its view. A seat of None is the spectator.
    With no seed, it has a secure key of its own, for the cards and for the dice of machine players.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.
    _record: str
    _turn: int | None = None

    @guarded
    def __init__(
        self, rules: str | Game, seed: int | None = None, position: str | None = None
    ) -> None:
        game = parse(rules)
        if seed is None:
            chance = engine("core.Chance").secure()
        else:
            chance = engine("core.Chance").seeded(seed_of(seed))
        start = () if position is None else (text("the position", position),)
        self._held = engine("core.record.Match").start(game, *start, chance)

    @classmethod  # A pickle names a class method by its class, and a static one by this file.
    @guarded
    def from_record(cls, record: str) -> "Match":
        """Replay the one record in a text."""
        return wrap(engine("core.record.Match").fromRecord(text("the record", record)))

    @property
    def game(self) -> Game:
        """The game being played."""
        return Game(str(self._java.state().game().toString()))

    @property
    def turn(self) -> int:
        """The seat to move, or -1 once the game is over."""
        if self._turn is None:
            self._turn = int(self._java.state().turn())
        return self._turn

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.turn < 0

    @property
    def legal(self) -> list[str]:
        """The mover's legal moves, in order of action id."""
        return [str(move.toString()) for move in self._java.state().legalMoves()]

    @property
    def action_mask(self) -> Mask:
        """A new array with 1 for the action id of each legal move."""
        return mask_of(self._java.state())

    @property
    def moves(self) -> list[str]:
        """The moves so far."""
        return [str(move.toString()) for move in self._java.moves()]

    @property
    def position(self) -> str:
        """The position text."""
        return str(self._java.state().toString())

    @property
    def record(self) -> str:
        """The record, which the command line and the browser read too."""
        return str(self._java.toRecord())

    @property
    def tags(self) -> dict[str, str]:
        """The record's own tags, such as the players' names."""
        return {str(name): str(value) for name, value in self._java.tags().items()}

    @property
    def outcome(self) -> Data | None:
        """How the game ended, or None while it goes on."""
        return data(self._java.state().outcome()) if self.over else None

    @guarded
    def play(self, move: int | str) -> "Match":
        """Return the match after a move, given by name or action id."""
        if isinstance(move, str) and self.turn >= 0:
            return wrap(self._java.play(self.turn, str(move)))
        return wrap(self._java.play(move_of(self._java.state().game(), move)))

    @guarded
    def at(self, moves: int) -> "Match":
        """Return the match as it stood after that many moves."""
        return wrap(self._java.at(whole("a number of moves", moves)))

    @guarded
    def view(self, seat: int | None) -> Data:
        """Return what a seat knows now."""
        return crossed(self._java.view(viewer(seat)))

    @guarded
    def observation(self, seat: int | None, *, memory: bool = False) -> Floats:
        """Return what a seat knows now, as an environment with or without memory shows it."""
        if memory:
            return remembered(self._java.recall(viewer(seat)))
        return observation_of(self._java.view(viewer(seat)))

    @guarded
    def sample(self, seat: int | None, seed: int | None = None, *, infer: bool = False) -> "Match":
        """Return a match whose hidden cards are drawn anew, to agree with all that a seat has seen.

        With infer, it also follows what the others' choices suggest, as expert's samples do. The
        sample starts here, so it has no moves or events. A finished match is its own sample.
        """
        recall = self._java.recall(viewer(seat))
        return self if self.over else sample_of(recall, seed, infer)

    @guarded
    def events(self, seat: int | None) -> list[Data]:
        """Return everything that a seat has seen happen, oldest first."""
        return [data(event) for event in self._java.events(viewer(seat))]

    @guarded
    def information_key(self, seat: int) -> str:
        """Return a key for all that a seat has seen, with perfect recall."""
        return str(engine("core.learn.Node").of(self._java).informationKey(whole("a seat", seat)))

    @guarded
    def ask(self, player: str, seed: int | None = None) -> Data:
        """Return a machine player's decision for the mover, with its move and its reasons.

        With no seed, its dice follow from the match's chance and its position.
        """
        dice_seed = () if seed is None else (seed_of(seed),)
        return asked(self._java.state().game(), player, lambda one: self._java.ask(one, *dice_seed))

    @guarded
    def analyse(self, positions: int | None = None) -> Data:
        """Return the coach's decision, whose candidates score every legal move.

        positions is the most that it may examine.
        """
        most, job = self._positions(positions), Job()
        hurried = implement("java.util.function.UnaryOperator", apply=job.hurried)
        return data(job.run(lambda: engine("core.coach.Analysis").of(self._java, most, hurried)))

    def _positions(self, given: int | None) -> int:
        usual = engine("core.coach.Analysis").positions(self._java.state().game())
        return int(usual) if given is None else whole("positions", given)

    @guarded
    def review(
        self, seat: int | None = None, *, positions: int | None = None, hints: int | None = None
    ) -> Data:
        """Return what each move of one seat, or of all, lost against the best.

        The review of all seats costs at most that many hints of that many positions.
        """
        reviewed, review = viewer(seat), engine("core.coach.Review")
        budget = (
            self._positions(positions),
            whole("hints", review.HINTS if hints is None else hints),
        )
        job = Job()

        def work() -> Any:
            tables = review_tables(self._java.state().game(), job)
            analyst = implement(
                "java.util.function.UnaryOperator",
                apply=lambda coach: job.hurried(coach if tables is None else tables.exact(coach)),
            )
            return review.of(self._java, reviewed, analyst, *budget)

        return data(job.run(work))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and bool(self._java.equals(other._java))

    def __hash__(self) -> int:
        return int(self._java.hashCode())

    def __getstate__(self) -> Data:
        return {"_record": self.record}

    def _rebuild(self) -> Any:
        return engine("core.record.Match").fromRecord(self._record)

    def _repr_png_(self) -> bytes:
        """Draw the table for a notebook, as the seat to move sees it."""
        return png(self.view(self.turn))

    def __repr__(self) -> str:
        return f"<Match: {self._java.toString()}>"


def wrap(match: Any) -> Match:
    """Return the Python face of a Java match."""
    result = Match.__new__(Match)
    result._held = match
    return result


def sample_of(recall: Any, seed: int | None, infer: bool) -> Match:
    """Return a match from a state that is drawn to agree with a Java Recall."""
    source = recall.withInferences() if infer else recall
    return wrap(engine("core.record.Samples").match(source, seed_or_drawn(seed)))


def asked(game: Any, player: str, ask: Callable[[Any], Any]) -> Data:
    """Return the decision that a function gets from a machine's agent. Ctrl-C stops a search."""
    machine = named_player(game, player)
    agent = machine.newAgent()
    if agent.answersAtOnce():
        return data(ask(agent))
    job = Job()

    def work() -> Any:
        machine.getReady(job.readiness())
        return ask(job.hurried(agent))

    return data(job.run(work))


def viewer(seat: int | None) -> int:
    """Return a seat as Java numbers it, where the spectator is -1."""
    return -1 if seat is None else whole("a seat", seat)


@guarded
def open_records(path: str | os.PathLike[str]) -> Any:
    """Return a Java reader of a file, for the caller to close."""
    name = text("the path", os.fspath(path) if isinstance(path, os.PathLike) else path)
    # Java keeps the working folder that it started in.
    file = java("java.io.File")(os.path.abspath(name))
    return engine("core.record.RecordReader").openAsSaved(file.toPath())


def read_records(path: str | os.PathLike[str]) -> Iterator[Match]:
    """Replay the records of a file, one at a time. It is decoded as the command line does."""

    @guarded
    def read() -> Match | None:
        record = reader.next()
        return wrap(record.get().replay()) if record.isPresent() else None

    reader = open_records(path)
    try:
        yield from iter(read, None)
    finally:
        reader.close()

"""Games in progress, their records and their analysis."""

import os
from collections.abc import Iterator
from typing import Any

from iroko._border import Data, data, guarded, implement, seed_of, text, whole
from iroko._game import Game, move_of, named_player, parse
from iroko._job import Job
from iroko._jvm import engine, java
from iroko._solver import review_tables


class Match:
    """A game in progress, from its deal or from position text. Immutable.

    It knows every hidden card, so show a player only its view. A seat of None is the spectator.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.

    @guarded
    def __init__(self, rules: str | Game, seed: int = 0, position: str | None = None) -> None:
        chance = engine("core.Chance").seeded(seed_of(seed))
        start = () if position is None else (text("the position", position),)
        self._java: Any = engine("core.record.Match").start(parse(rules), *start, chance)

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
        return int(self._java.state().turn())

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.turn < 0

    @property
    def legal(self) -> list[str]:
        """The mover's legal moves, in order of action id."""
        return [str(move.toString()) for move in self._java.state().legalMoves()]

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
        return wrap(self._java.play(move_of(self._java.state().game(), move)))

    @guarded
    def at(self, moves: int) -> "Match":
        """Return the match as it stood after that many moves."""
        return wrap(self._java.at(whole("a number of moves", moves)))

    @guarded
    def view(self, seat: int | None) -> Data:
        """Return what a seat knows now."""
        return data(self._java.view(viewer(seat)))

    @guarded
    def events(self, seat: int | None) -> list[Data]:
        """Return everything that a seat has seen happen, oldest first."""
        return [data(event) for event in self._java.events(viewer(seat))]

    @guarded
    def information_key(self, seat: int) -> str:
        """Return a key for all that a seat has seen, with perfect recall."""
        return str(engine("core.learn.Node").of(self._java).informationKey(whole("a seat", seat)))

    @guarded
    def ask(self, player: str, seed: int = 0) -> Data:
        """Return a machine player's decision for the mover, with its move and its reasons."""
        agent = named_player(self._java.state().game(), player).newAgent()
        dice_seed = seed_of(seed)
        job = Job()
        # The engine knows the player random by identity, and gives it the published dice.
        if agent != engine("core.agent.Player").random().newAgent():
            agent = job.hurried(agent)
        return data(job.run(lambda: self._java.ask(agent, dice_seed)))

    @guarded
    def analyse(self) -> Data:
        """Return the coach's decision, whose candidates score every legal move."""
        return data(engine("core.coach.Analysis").of(self._java))

    @guarded
    def review(self, seat: int | None = None) -> Data:
        """Return what each move of one seat, or of all, lost against the best."""
        reviewed = viewer(seat)
        job = Job()

        def work() -> Any:
            tables = review_tables(self._java.state().game(), job)
            analyst = implement(
                "java.util.function.UnaryOperator",
                apply=lambda coach: job.hurried(coach if tables is None else tables.exact(coach)),
            )
            return engine("core.coach.Review").of(self._java, reviewed, analyst)

        return data(job.run(work))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and bool(self._java.equals(other._java))

    def __hash__(self) -> int:
        return int(self._java.hashCode())

    def __reduce__(self) -> tuple[Any, ...]:
        return Match.from_record, (self.record,)

    def __repr__(self) -> str:
        return f"<Match: {self._java.toString()}>"


def wrap(match: Any) -> Match:
    """Return the Python face of a Java match."""
    result = Match.__new__(Match)
    result._java = match
    return result


def viewer(seat: int | None) -> int:
    """Return a seat as Java numbers it, where the spectator is -1."""
    return -1 if seat is None else whole("a seat", seat)


def read_records(path: str | os.PathLike[str]) -> Iterator[Match]:
    """Replay the records of a file, one at a time."""

    @guarded
    def open_file() -> Any:
        name = text("the path", os.fspath(path) if isinstance(path, os.PathLike) else path)
        # Java keeps the working folder that it started in.
        file = java("java.io.File")(os.path.abspath(name))
        return engine("core.record.RecordReader").open(file.toPath())

    @guarded
    def read() -> Match | None:
        record = reader.next()
        return wrap(record.get().replay()) if record.isPresent() else None

    reader = open_file()
    try:
        yield from iter(read, None)
    finally:
        reader.close()

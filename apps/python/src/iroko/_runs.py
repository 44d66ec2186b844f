"""Many games between players, with results as rows."""

import warnings
from collections.abc import Sequence
from typing import Any

from iroko._agents import Player, java_players
from iroko._border import Data, guarded, implement, java_list, seed_of, whole
from iroko._game import Game, parse
from iroko._job import Job
from iroko._jvm import engine

_ROWS_SHOWN = 20


class Table(list[Data]):
    """A list of rows with the same keys, ready for pandas.DataFrame(table). It prints aligned."""

    def __repr__(self) -> str:
        if not self:
            return "(no rows)"
        lines = [list(self[0])]
        lines += [[_cell(value) for value in row.values()] for row in self[:_ROWS_SHOWN]]
        widths = [max(map(len, column)) for column in zip(*lines, strict=False)]
        shown = ["  ".join(map(str.rjust, line, widths)) for line in lines]
        return "\n".join(shown + [f"... {len(self)} rows"] * (len(self) > _ROWS_SHOWN))


def _cell(value: Any) -> str:
    return f"{value:.3f}" if isinstance(value, float) else f"{value!s:.30}".replace("\n", " ")


@guarded
def arena(
    rules: str | Game,
    players: Sequence[Player],
    games: int = 1000,
    seed: int = 0,
    *,
    openings: int | None = None,
    threads: int | None = None,
    own_side: bool = False,
) -> Table:
    """Play a round robin in which each deal is played from every seat. Return a row per player.

    score is the player's share of first places, with low and high its 95% interval. openings is
    the number of random moves that start each round. own_side shows Python players the table as
    an environment with own_side does. Whatever one of them raises ends the run and is raised here.
    """
    job = Job()
    setting = _setting(job, rules, players, games, seed, openings, threads, own_side)
    standings = job.run(lambda: engine("core.arena.Arena").play(*setting))
    _warn(standings)
    return Table(
        {
            "name": str(row.name()),
            "games": int(row.games()),
            "wins": int(row.wins()),
            "draws": int(row.draws()),
            "losses": int(row.losses()),
            "forfeits": int(row.forfeits()),
            "score": float(row.score().value()),
            "low": float(row.score().low()),
            "high": float(row.score().high()),
            "elo": float(row.rating().value()),
            "elo_low": float(row.rating().low()),
            "elo_high": float(row.rating().high()),
        }
        for row in standings.rows()
    )


@guarded
def simulate(
    rules: str | Game,
    players: Sequence[Player] = ("random",),
    games: int = 1000,
    seed: int = 0,
    *,
    openings: int | None = None,
    threads: int | None = None,
    own_side: bool = False,
    records: bool = False,
) -> Table:
    """Play games with one player for all seats, or one for each. Return a row per game.

    A row has game, length, ending, cut_short, each seat's rank and score (rank_0, score_0 and so
    on), and with records its record. The other arguments are those of arena.
    """
    job = Job()
    setting = _setting(job, rules, players, games, seed, openings, threads, own_side)
    table = Table()

    def add(played: Any) -> None:
        outcome = played.outcome()
        row = {
            "game": int(played.number()),
            "length": int(played.length()),
            "ending": str(outcome.reason()),
            "cut_short": bool(outcome.isCutShort()),
        }
        ranks, scores = outcome.ranks().toArray(), outcome.scores().toArray()
        for seat in range(len(ranks)):
            row[f"rank_{seat}"] = int(ranks[seat])
            row[f"score_{seat}"] = int(scores[seat])
        if records:
            row["record"] = str(played.match().toRecord())
        table.append(row)

    def take(played: Any) -> None:
        if not cancelled.getAsBoolean():  # Java still hands over the games that it has finished.
            add(played)

    cancelled = job.signal()
    listener = implement("java.util.function.Consumer", accept=take)
    _warn(job.run(lambda: engine("core.arena.Simulation").play(*setting, listener)))
    return table


def _setting(
    job: Job,
    rules: str | Game,
    players: Sequence[Player],
    games: int,
    seed: int,
    openings: int | None,
    threads: int | None,
    own_side: bool,
) -> tuple[Any, Any, Any]:
    """Return the Java game, players and run."""
    game = parse(rules)
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise ValueError(f"players must be a list, such as ['hard', 'easy'], not {players!r:.80}")
    run = engine("core.arena.Run").of(whole("the number of games", games, 64), seed_of(seed))
    if openings is not None:
        run = run.withOpenings(whole("openings", openings))
    if threads is not None:
        run = run.withThreads(whole("threads", threads))
    elif not all(isinstance(player, str) for player in players):
        run = run.withThreads(1)  # A player with a generator of its own then repeats too.
    seated = java_list(java_players(game, players, job, own_side))
    return game, seated, run.cancelledWhen(job.signal())


def _warn(result: Any) -> None:
    forfeits = [forfeit.reason() for forfeit in result.forfeits()]
    for warning in (*result.warnings(), *forfeits):
        warnings.warn(str(warning), stacklevel=4)

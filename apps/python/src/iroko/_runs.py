"""Many games between players, with results as rows."""

import os
import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import Any, TypeAlias

from tqdm import tqdm

from iroko._agents import Player, java_players
from iroko._border import data, guarded, implement, java_list, seed_of, text, whole
from iroko._game import Game, parse
from iroko._job import Job
from iroko._jvm import engine, java
from iroko._results import Standings, Table

_SECONDS_BEFORE_A_BAR = 2
_ONLY_A_FLAG = ", or report them alone with --stored-only"

_Path: TypeAlias = str | os.PathLike[str]


@guarded
def arena(
    rules: str | Game,
    players: Sequence[Player] | Mapping[str, Player],
    games: int | None = None,
    seed: int | None = None,
    *,
    sprt: tuple[float, float] | None = None,
    openings: int | None = None,
    threads: int | None = None,
    own_side: bool = False,
    memory: bool = False,
    checkpoint: _Path | None = None,
    records: _Path | None = None,
    overwrite: bool = False,
    progress: bool = True,
) -> Standings:
    """Play a round robin in which each deal is played from every seat. Return a row per player.

    players is a list, or a dict by name. By default there are about 1,000 games, and the seed is
    drawn. sprt=(elo0, elo1) plays two players until the first one's lead is shown to be nearer to
    one of those values; games is then the most to play. openings is the number of random moves that
    start each round. own_side and memory show Python players the table as an environment with them
    does. Whatever one of those players raises ends the run and is raised here.

    checkpoint is a file that keeps each game as it ends, and from which the same call goes on.
    records is a file for each game's record; a run that ends early writes beside it, as in
    games.partial.txt. One with anything in it is replaced only with overwrite, or if this
    checkpoint's run wrote it.
    """
    match_up = _MatchUp(rules, players, own_side, memory, _Files(checkpoint, records, overwrite))
    if games is None and sprt is None:
        games = int(engine("core.arena.Arena").usualGames(match_up.game, len(players)))
    run = match_up.run(games, seed, openings, threads)
    if sprt is not None:
        run = run.withSprt(*_hypotheses(sprt))
    standings = match_up.play(engine("core.arena.Arena").play, run, games, progress)
    notes = [str(note) for note in standings.notes()]
    return Standings.of(data(standings), int(run.seed()), notes)


def _hypotheses(sprt: Any) -> tuple[float, float]:
    try:
        elo0, elo1 = sprt
        return elo0 + 0.0, elo1 + 0.0
    except (TypeError, ValueError):
        raise ValueError(
            f"sprt must be two Elo values, such as (0, 10), not {sprt!r:.80}"
        ) from None


@guarded
def simulate(
    rules: str | Game,
    players: Sequence[Player] | Mapping[str, Player] = ("random",),
    games: int = 1000,
    seed: int | None = None,
    *,
    openings: int | None = None,
    threads: int | None = None,
    own_side: bool = False,
    memory: bool = False,
    checkpoint: _Path | None = None,
    records: _Path | bool | None = None,
    overwrite: bool = False,
    progress: bool = True,
) -> Table:
    """Play games with one player for all seats, or one for each. Return a row per game.

    A row has game, length, ending, cut_short, each seat's rank and score (rank_0, score_0 and so
    on), and with records=True its record. The other arguments are those of arena.
    """
    files = _Files(checkpoint, None if isinstance(records, bool) else records, overwrite)
    match_up = _MatchUp(rules, players, own_side, memory, files)
    run = match_up.run(whole("the number of games", games, 64), seed, openings, threads)
    table = Table()
    table.seed = int(run.seed())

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
        if records is True:
            row["record"] = str(played.toRecord())
        table.append(row)

    def take(played: Any) -> None:
        if not cancelled.getAsBoolean():  # Java still hands over the games that it has finished.
            add(played)

    cancelled = match_up.job.signal()
    listener = implement("java.util.function.Consumer", accept=take)
    simulation = engine("core.arena.Simulation")

    def play(game: Any, seated: Any, watched: Any, outputs: Any) -> Any:
        return simulation.play(game, seated, watched, outputs.andThen(listener))

    match_up.play(play, run, games, progress)
    return table


def _java_path(name: str, path: Any) -> Any:
    if path is None:
        return None
    if not isinstance(path, str | os.PathLike) or not os.fspath(path):
        raise ValueError(f"{name} must be the path of a file, not {path!r:.80}")
    # Java's working folder is the one in which it started.
    return java("java.io.File")(os.path.join(os.getcwd(), text(name, os.fspath(path)))).toPath()


class _Files:
    """The checkpoint and the records of one run."""

    def __init__(self, checkpoint: Any, records: Any, overwrite: bool) -> None:
        self.checkpoint = _java_path("checkpoint", checkpoint)
        self._records = _java_path("records", records)
        if not isinstance(overwrite, bool):
            raise ValueError(f"overwrite must be True or False, not {overwrite!r:.80}")
        self._overwrite = overwrite
        maybe = java("java.util.Optional").ofNullable
        self._kept_in = maybe(self.checkpoint)
        engine("core.arena.Places").requireApart(
            java_list(["checkpoint", "records"]), java_list([self._kept_in, maybe(self._records)])
        )
        self.partial: list[str] = []

    def keep(self, play: Callable[[Any, Any], Any], run: Any, cancelled: Any) -> Any:
        """Return what play gives for the run and a listener, and keep the games however it ends."""
        with closing(engine("core.arena.Outputs")()) as outputs:
            if self._records is not None:
                export = engine("core.arena.Export")
                outputs.addRecords(
                    export(self._records, self._kept_in, self._overwrite, "overwrite=True")
                )
            is_whole = False
            try:
                result = play(run.cancelledWhen(outputs.orUnwritten(cancelled)), outputs)
                is_whole = result.games() == run.games() or _is_decided(result)
            except engine("core.arena.RunFailedException") as failure:
                if isinstance(failure.getCause(), java("java.io.UncheckedIOException")):
                    raise OSError(str(failure.getMessage())) from None
                raise
            except engine("core.BadInputException") as refusal:
                raise ValueError(str(refusal.getMessage()).removesuffix(_ONLY_A_FLAG)) from None
            finally:
                outputs.finish(is_whole)
                self.partial = [] if is_whole else [str(path) for path in outputs.kept()]
            if outputs.unwritten().isPresent():
                raise outputs.unwritten().get()
            return result


def _is_decided(result: Any) -> bool:
    return hasattr(result, "sprt") and result.sprt().isPresent() and result.sprt().get().isOver()


class _MatchUp:
    """The Java game and players of one run, and the job that plays it."""

    def __init__(
        self, rules: str | Game, players: Any, own_side: bool, memory: bool, files: _Files
    ) -> None:
        self._files = files
        self.game = parse(rules)
        if isinstance(players, str) or not isinstance(players, Sequence | Mapping):
            raise ValueError(
                f"players must be a list, such as ['hard', 'easy'], or a dict, not {players!r:.80}"
            )
        self.job = Job()
        self._seated = java_list(
            java_players(self.game, players, self.job.ask, own_side, memory=memory)
        )
        listed = players.values() if isinstance(players, Mapping) else players
        self._all_java = all(isinstance(player, str) for player in listed)

    def run(
        self, games: int | None, seed: int | None, openings: int | None, threads: int | None
    ) -> Any:
        """Return the Java run. With no number of games, it has as many as a run can."""
        runs = engine("core.arena.Run")
        count = runs.MOST_GAMES if games is None else whole("the number of games", games, 64)
        run = runs.of(count) if seed is None else runs.of(count, seed_of(seed))
        if openings is not None:
            run = run.withOpenings(whole("openings", openings))
        if threads is not None:
            run = run.withThreads(whole("threads", threads))
        elif not self._all_java:
            run = run.withThreads(1)  # A player with a generator of its own then repeats too.
        checkpoint = self._files.checkpoint
        return run if checkpoint is None else run.withCheckpoint(checkpoint)

    def play(self, play: Callable[..., Any], run: Any, games: int | None, progress: bool) -> Any:
        """Return what play gives for the game, players, run and a listener. Show its warnings."""
        with tqdm(
            total=games,
            unit=" games",
            delay=_SECONDS_BEFORE_A_BAR,
            leave=False,
            disable=not progress,
        ) as bar:

            def show(done: int, doing: str = "") -> None:
                bar.set_description_str(doing, refresh=False)
                bar.update(int(done) - bar.n)

            watched = run.withProgress(
                implement("java.util.function.LongConsumer", accept=show)
            ).withReadiness(self.job.readiness(lambda step, share: show(0, f"{step} {share:.0%}")))
            seated = partial(play, self.game, self._seated)
            try:
                result = self.job.run(lambda: self._files.keep(seated, watched, self.job.signal()))
            finally:
                for path in self._files.partial:
                    bar.write(f"The run ended early; its games are in {path}", file=sys.stderr)
        forfeits = [forfeit.reason() for forfeit in result.forfeits()]
        for warning in (*result.warnings(), *forfeits):
            warnings.warn(str(warning), stacklevel=4)
        return result

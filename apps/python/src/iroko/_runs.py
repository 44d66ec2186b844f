"""Many games between players, with results as rows."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tqdm import tqdm

from iroko._agents import Player, java_players
from iroko._border import data, guarded, implement, java_list, seed_of, whole
from iroko._game import Game, parse
from iroko._job import Job
from iroko._jvm import engine
from iroko._results import Standings, Table

_SECONDS_BEFORE_A_BAR = 2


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
    progress: bool = True,
) -> Standings:
    """Play a round robin in which each deal is played from every seat. Return a row per player.

    players is a list, or a dict by name. By default there are about 1,000 games, and the seed is
    drawn. sprt=(elo0, elo1) plays two players until the first one's lead is shown to be nearer to
    one of those values; games is then the most to play. openings is the number of random moves that
    start each round. own_side shows Python players the table as an environment with own_side does.
    Whatever one of them raises ends the run and is raised here.
    """
    match_up = _MatchUp(rules, players, own_side)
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
    records: bool = False,
    progress: bool = True,
) -> Table:
    """Play games with one player for all seats, or one for each. Return a row per game.

    A row has game, length, ending, cut_short, each seat's rank and score (rank_0, score_0 and so
    on), and with records its record. The other arguments are those of arena.
    """
    match_up = _MatchUp(rules, players, own_side)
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
        if records:
            row["record"] = str(played.match().toRecord())
        table.append(row)

    def take(played: Any) -> None:
        if not cancelled.getAsBoolean():  # Java still hands over the games that it has finished.
            add(played)

    cancelled = match_up.job.signal()
    listener = implement("java.util.function.Consumer", accept=take)
    simulation = engine("core.arena.Simulation")
    match_up.play(lambda *setting: simulation.play(*setting, listener), run, games, progress)
    return table


class _MatchUp:
    """The Java game and players of one run, and the job that plays it."""

    def __init__(self, rules: str | Game, players: Any, own_side: bool) -> None:
        self.game = parse(rules)
        if isinstance(players, str) or not isinstance(players, Sequence | Mapping):
            raise ValueError(
                f"players must be a list, such as ['hard', 'easy'], or a dict, not {players!r:.80}"
            )
        self.job = Job()
        self._seated = java_list(java_players(self.game, players, self.job.ask, own_side))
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
        return run.cancelledWhen(self.job.signal())

    def play(self, play: Callable[..., Any], run: Any, games: int | None, progress: bool) -> Any:
        """Return what play gives for the game, the players and the run, and show its warnings."""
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
            result = self.job.run(lambda: play(self.game, self._seated, watched))
        forfeits = [forfeit.reason() for forfeit in result.forfeits()]
        for warning in (*result.warnings(), *forfeits):
            warnings.warn(str(warning), stacklevel=4)
        return result

"""The results of runs, as rows. Every figure in them is the engine's."""

from typing import TYPE_CHECKING, Any

from iroko._border import Data

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ROWS_SHOWN = 20

# Each column of the standings, with its key in the command line's JSON.
_COLUMNS = {
    key: key
    for key in (
        "name",
        "games",
        "wins",
        "draws",
        "losses",
        "forfeits",
        "score",
        "low",
        "high",
        "elo",
    )
} | {"elo_low": "eloLow", "elo_high": "eloHigh"}


class Table(list[Data]):
    """A list of rows with the same keys, ready for pandas.DataFrame(table). It prints aligned.

    seed is that of the run which gave the rows. Passing it again repeats the run.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.
    seed: int | None = None

    def __repr__(self) -> str:
        if not self:
            return "(no rows)"
        lines = [list(self[0])]
        lines += [[_cell(value) for value in row.values()] for row in self[:_ROWS_SHOWN]]
        widths = [max(map(len, column)) for column in zip(*lines, strict=False)]
        shown = ["  ".join(map(str.rjust, line, widths)) for line in lines]
        shown += [f"... {len(self)} rows"] * (len(self) > _ROWS_SHOWN)
        return "\n".join(shown + self._footnotes())

    def _footnotes(self) -> list[str]:
        return [] if self.seed is None else [f"To repeat this run, pass seed={self.seed}."]


def _cell(value: Any) -> str:
    if value is None:
        return "-"
    return f"{value:.3f}" if isinstance(value, float) else f"{value!s:.30}".replace("\n", " ")


class Standings(Table):
    """An arena's rows, one for each player. A figure that the games cannot support is None.

    score is a player's share of first places, with low and high its 95% interval. cross is the
    cross table: for each player's name, how often it ranked above each other one. sprt is the state
    of the sequential test, or None. notes are the sentences that the command line prints.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.
    cross: dict[str, dict[str, float | None]]
    sprt: Data | None
    notes: list[str]

    @classmethod
    def of(cls, result: Data, seed: int, notes: list[str]) -> "Standings":
        """Return the standings in the object that the command line's arena --json prints."""
        agents = result["agents"]
        table = cls({column: row.get(key) for column, key in _COLUMNS.items()} for row in agents)
        names = [row["name"] for row in agents]
        table.cross = {row["name"]: dict(zip(names, row["against"], strict=True)) for row in agents}
        table.seed, table.sprt, table.notes = seed, result.get("sprt"), notes
        return table

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Chart each score with its interval, on Matplotlib axes. By default they are new."""
        from matplotlib import pyplot

        if ax is None:
            ax = pyplot.subplots(figsize=(6, 1.2 + 0.5 * len(self)), layout="constrained")[1]
        ax.barh(range(len(self)), [row["score"] for row in self])
        for place, row in enumerate(self):
            if row["low"] is not None:
                ax.plot([row["low"], row["high"]], [place, place], "k|-")
        ax.set_yticks(range(len(self)), [row["name"] for row in self], parse_math=False)
        ax.set(xlim=(0, 1), xlabel="Score, with its 95% interval", ylim=(len(self) - 0.5, -0.5))
        return ax

    def _footnotes(self) -> list[str]:
        return self.notes + super()._footnotes()

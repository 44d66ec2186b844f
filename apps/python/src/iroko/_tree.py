"""A game's tree, for CFR and its kin."""

from typing import Any, Final

from iroko._border import Data, data, guarded, text, whole
from iroko._game import Game, move_of, parse
from iroko._jvm import engine
from iroko._match import Match, viewer


class Node:
    """A history: the root of a game, or where a match stands. Immutable.

    Each card of a deal or a draw is a chance node. turn is the seat to move, CHANCE, or -1 once
    the game is over.
    """

    CHANCE: Final = -2

    @guarded
    def __init__(self, start: str | Game | Match) -> None:
        source = start._java if isinstance(start, Match) else parse(start)
        self._hold(engine("core.learn.Node").of(source))

    def _hold(self, node: Any) -> "Node":
        self._java = node
        self.turn = int(node.turn())
        return self

    @property
    def legal(self) -> list[str]:
        """The mover's legal moves in order of action id. Empty if no seat is to move."""
        moves = self._java.state().legalMoves().toArray() if self.turn >= 0 else ()
        return [str(move.toString()) for move in moves]

    @property
    def chance_outcomes(self) -> dict[str, float]:
        """At a chance node, the probability of each outcome. Otherwise empty."""
        odds = self._java.chanceOutcomes().entrySet().toArray()
        return {str(entry.getKey()): float(entry.getValue()) for entry in odds}

    @property
    def rewards(self) -> list[float]:
        """Each seat's reward, as the environments give it."""
        return [float(reward) for reward in self._java.rewards()]

    @guarded
    def child(self, step: int | str) -> "Node":
        """Return the node after a move, by name or action id, or after a chance outcome."""
        if self.turn == Node.CHANCE:
            node = self._java.resolve(text("a chance outcome", step))
        else:
            node = self._java.play(move_of(self._java.state().game(), step))
        return Node.__new__(Node)._hold(node)

    @guarded
    def information_key(self, seat: int) -> str:
        """Return a key for all that a seat has seen, with perfect recall."""
        return str(self._java.informationKey(whole("a seat", seat)))

    @guarded
    def view(self, seat: int | None) -> Data:
        """Return what a seat knows now. A chance node has no view."""
        return data(self._java.state().view(viewer(seat)))

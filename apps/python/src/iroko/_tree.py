"""A game's tree, for CFR and its kin."""

from typing import Any, Final

import numpy as np

from iroko._border import Data, Face, Floats, Mask, data, guarded, seed_of, text, whole
from iroko._game import Game, mask_of, move_of, observation_of, remembered
from iroko._jvm import engine
from iroko._match import Match, asked, sample_of, viewer


class Node(Face):
    """A history: the root of a game, or where a match stands. Immutable.

    Each card of a deal or a draw is a chance node. turn is the seat to move, CHANCE, or -1 once
    the game is over.
    """

    __module__ = "iroko"  # What a pickle stores must be a promised name.
    CHANCE: Final = -2

    # The steps from the start: all of them in a pickle, and otherwise those since the parent.
    _parent: "Node | None" = None
    _steps: tuple[int | str, ...] = ()

    @guarded
    def __init__(self, start: str | Game | Match) -> None:
        self._start = start if isinstance(start, Match) else Game(start)
        self.turn = int(self._java.turn())

    @property
    def legal(self) -> list[str]:
        """The mover's legal moves in order of action id. Empty if no seat is to move."""
        moves = self._java.state().legalMoves().toArray() if self.turn >= 0 else ()
        return [str(move.toString()) for move in moves]

    @property
    def action_mask(self) -> Mask:
        """A new array with 1 for the action id of each legal move."""
        if self.turn == Node.CHANCE:
            game = self._start.game if isinstance(self._start, Match) else self._start
            return np.zeros(len(game.moves), np.int8)
        return mask_of(self._java.state())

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
        child = Node.__new__(Node)
        child._held = node = _after(self._java, step)
        child._start, child._parent, child._steps = self._start, self, (step,)
        child.turn = int(node.turn())
        return child

    @guarded
    def information_key(self, seat: int) -> str:
        """Return a key for all that a seat has seen, with perfect recall."""
        return str(self._java.informationKey(whole("a seat", seat)))

    @guarded
    def view(self, seat: int | None) -> Data:
        """Return what a seat knows now. A chance node has no view."""
        return data(self._java.state().view(viewer(seat)))

    @guarded
    def observation(self, seat: int | None, *, memory: bool = False) -> Floats:
        """Return what a seat knows now, as an environment shows it. A chance node has none."""
        if memory:
            return remembered(self._java.recall(viewer(seat)))
        return observation_of(self._java.state().view(viewer(seat)))

    @guarded
    def sample(self, seat: int | None, seed: int | None = None, *, infer: bool = False) -> "Node":
        """Return the node of a sample, as Match.sample draws it. A chance node has none."""
        recall = self._java.recall(viewer(seat))
        return self if self.turn == -1 else Node(sample_of(recall, seed, infer))

    @property
    @guarded
    def position(self) -> str:
        """The position text. A chance node has none."""
        return str(self._java.state().toString())

    @guarded
    def ask(self, player: str, seed: int = 0) -> Data:
        """Return a machine player's decision. The seed and the mover's view fix its dice."""
        turn = self._java.turnFor(seed_of(seed))
        return asked(turn.view().game(), player, turn.ask)

    def __getstate__(self) -> Data:
        backwards: list[int | str] = []
        node: Node | None = self
        while node is not None:
            backwards += reversed(node._steps)
            node = node._parent
        return {"_start": self._start, "_steps": tuple(reversed(backwards)), "turn": self.turn}

    def _rebuild(self) -> Any:
        node = engine("core.learn.Node").of(self._start._java)
        for step in self._steps:
            node = _after(node, step)
        return node


def _after(node: Any, step: int | str) -> Any:
    if node.turn() == Node.CHANCE:
        return node.resolve(text("a chance outcome", step))
    return node.play(move_of(node.state().game(), step))

"""What the network of `learned` is shown: whole numbers from a seat's observation and memory.

Java's `Features` makes the same numbers, and a test compares the two players' moves.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

import iroko

Array = NDArray[Any]

ONE = 16
"""An input of 1."""

FLAGGED = [
    *("defence=mix", "defence=cancel", "defence=none", "whot-blocks=on", "star-suspends-two=on"),
    *("market-replay=off", "draw=forced", "finish=plain", "last-card=on", "double-decking=on"),
    *("after-draw=play", "after-draw=again", "special-last=barred", "hold-on-effect=skip"),
    *("hold-on=off", "pick-two=off", "pick-three=off", "suspension=off", "general-market=off"),
    *("mode=knock-out", "mode=points"),
]
"""The house rules that each have an input."""

NUMBERS = [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14]
SHAPES = ["circle", "triangle", "cross", "square", "star"]
CARDS, DRAW, LAST_CARD, PASS = 49, 54, 55, 56
HAND, TOP, PILE, CALLED, DEBT, DECKING, MARKET, SIZES, TOTALS = (
    0, 50, 100, 150, 155, 157, 158, 160, 186
)  # fmt: skip
STEPS = np.array([1, 2, 3, 4, 6])

_CARDS = [move.split("-") for move in iroko.Game("whot").moves[:CARDS]]
SHAPE_OF = np.array([SHAPES.index(shape) for shape, _ in _CARDS])
NUMBER_OF = np.array([NUMBERS.index(int(number)) for _, number in _CARDS])
POINTS = np.array([int(number) * (1 + (shape == "star")) for shape, number in _CARDS])


@cache
def _options(game: iroko.Game) -> dict[str, str]:
    return {option["name"]: str(option["value"]) for option in game.options()["options"]}


def row(game: iroko.Game, seen: Array) -> Array:
    """Return rows of one length, whatever the rules and the seats."""
    options, others, games = _options(game), game.seats - 1, np.arange(len(seen))
    memory = seen[:, -CARDS * (2 * others + (others > 1)) :]
    sizes = seen[:, SIZES + 1 : SIZES + 1 + others]
    order = np.argsort(sizes == 0, axis=1, kind="stable")
    rivals = (sizes > 0).sum(1)
    of_next = memory[:, : 2 * CARDS * others].reshape(len(seen), others, -1)[games, order[:, 0]]
    rooms = np.zeros((len(seen), 2))
    if options["mode"] == "points":
        totals = seen[:, TOTALS : TOTALS + game.seats]
        highest = (totals[:, 1:] * (sizes > 0)).max(1)
        rooms = (int(options["target"]) - np.stack([totals[:, 0], highest], 1)) // 8
    table = [sizes[games, order[games, place]] for place in (0, rivals // 2, rivals - 1)]
    flags = [options[flag.split("=")[0]] == flag.split("=")[1] for flag in FLAGGED]
    parts = [
        seen[:, : SIZES + 1],
        of_next,
        memory[:, -CARDS:] if others > 1 else of_next[:, :CARDS],
        np.stack([*table, rivals - 1], 1),
        rooms,
        np.tile([int(options["whots"]), *flags], (len(seen), 1)),
    ]
    return np.concatenate(parts, axis=1, dtype=np.int16, casting="unsafe")


def inputs(rows: Array, legal: Array) -> tuple[Array, Array]:
    """Return the inputs of each shape, and those of the whole table."""
    ends = np.cumsum([SIZES + 1, CARDS, CARDS, CARDS, 6, 1])
    seen, certain, declined, in_hands, table, whots, flags = np.split(rows, ends, axis=1)
    hand, top, pile = (seen[:, start : start + CARDS] for start in (HAND, TOP, PILE))
    planes = [hand, 1 - hand - top - pile, certain, in_hands]
    grid = np.zeros((len(rows), len(SHAPES), 6 * len(NUMBERS) + 3), np.int16)
    for at, plane in enumerate(
        [ONE * plane for plane in planes] + [ONE * declined // table[:, :1]]
    ):
        grid[:, SHAPE_OF, at * len(NUMBERS) + NUMBER_OF] = plane
    held = grid[:, :, : len(NUMBERS)]
    grid[:, :, 5 * len(NUMBERS) : -3] = held * (held.sum(1, keepdims=True) > ONE)
    on_top = top.argmax(1), top.any(1, keepdims=True)
    shape = (
        seen[:, CALLED : CALLED + 5] + np.eye(5, dtype=np.int16)[SHAPE_OF[on_top[0]]] * on_top[1]
    )
    grid[:, :, -3], grid[:, :2, -2], grid[:, 4, -1] = ONE * shape, ONE, ONE
    own, laid, piled = (seen[:, start + CARDS] for start in (HAND, TOP, PILE))
    sizes = [seen[:, SIZES], seen[:, MARKET], seen[:, MARKET + 1], seen[:, DEBT]]
    cards = [own, whots[:, 0] - own - laid - piled, pile.sum(1) + piled]
    counts = np.column_stack([*sizes, *cards, (hand @ POINTS + 20 * own) // 4, table])
    marks = [
        (counts[:, :, None] < STEPS).reshape(len(rows), -1),
        np.eye(len(NUMBERS), dtype=np.int16)[NUMBER_OF[on_top[0]]] * on_top[1],
        seen[:, DECKING, None],
        legal[:, [DRAW, PASS]],
        flags,
    ]
    return grid, np.concatenate([2 * counts.clip(0, 32), ONE * np.hstack(marks)], axis=1)


def choices(masks: Array) -> Array:
    """Return the moves to choose among: last-card is said whenever it may be."""
    legal: Array = masks.astype(np.bool_)
    legal[legal[:, LAST_CARD]] = np.arange(legal.shape[1]) == LAST_CARD
    return legal

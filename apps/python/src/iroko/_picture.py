"""Draws a view: as the game's own text, or in pixels from its plain data."""

import io
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from iroko._border import Data

_WIDTH, _HEIGHT = 512, 320
_MARGIN, _LINE = 16, 17
_TABLE, _INK, _PAPER, _RED = "#2b1d14", "#f5ead8", "#fffaf0", "#7a1420"
_SEAT_COLOURS = ("#b9791a", "#1f7f8c")
_CARD_WIDTH, _CARD_HEIGHT = 52, 76

# The outline of each shape but the circle, as x and y within a square from -1 to 1.
_OUTLINES = {
    "triangle": [(0, -1), (1, 1), (-1, 1)],
    "square": [(-1, -1), (1, -1), (1, 1), (-1, 1)],
    "cross": [
        (x * np.cos(turn) - y * np.sin(turn), x * np.sin(turn) + y * np.cos(turn))
        for turn in np.arange(4) * np.pi / 2
        for x, y in [(-0.35, -1), (0.35, -1), (0.35, -0.35)]
    ],
    "star": [
        (reach * np.sin(turn), -reach * np.cos(turn))
        for turn, reach in zip(np.arange(10) * np.pi / 5, [1.2, 0.5] * 5, strict=True)
    ],
}


def text_picture(view: Any) -> str:
    """Return a Java view as its game draws it."""
    return "\n".join(str(line) for line in view.picture())


def pixels(view: Data) -> NDArray[np.uint8]:
    """Return the picture of a view as rows of red, green and blue. Its size never changes."""
    return np.array(_image(view))


def png(view: Data) -> bytes:
    """Return the picture of a view as a PNG file."""
    file = io.BytesIO()
    _image(view).save(file, "png")
    return file.getvalue()


def _image(view: Data) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _TABLE)
    pen = ImageDraw.Draw(image)
    if view["over"]:
        ranks = view["outcome"]["ranks"]
        firsts = ", ".join(f"seat {seat}" for seat, rank in enumerate(ranks) if rank == 1)
        _write(pen, _MARGIN, _MARGIN, f"Game over. First place: {firsts}")
    else:
        _write(pen, _MARGIN, _MARGIN, f"Seat {view['turn']} to move")
    {"whyo": _board, "whot": _table}.get(view["game"], _lines)(pen, view)
    return image


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)


def _write(
    pen: ImageDraw.ImageDraw,
    x: float,
    y: float,
    words: object,
    size: int = 14,
    colour: str = _INK,
    anchor: str = "lm",
) -> None:
    pen.text((x, y), str(words), colour, _font(size), anchor)


def _lines(pen: ImageDraw.ImageDraw, view: Data) -> None:
    """Draw a game's own picture, a character at a time so that its columns line up."""
    for row, line in enumerate(view.get("picture", [view["text"]]), 2):
        for column, character in enumerate(line, 2):
            _write(pen, 10 * column, _MARGIN + _LINE * row, character, anchor="mm")


def _board(pen: ImageDraw.ImageDraw, view: Data) -> None:
    _write(
        pen, _WIDTH - _MARGIN, _MARGIN, f"Round {view['round']} of {view['rounds']}", anchor="rm"
    )
    for index, hole in enumerate(view["holes"]):
        south = index < 6
        x, y = 56 + 80 * (index if south else 11 - index), 210 if south else 130
        pen.ellipse((x - 34, y - 34, x + 34, y + 34), _SEAT_COLOURS[hole["owner"]])
        _write(pen, x, y, hole["counters"] or "", 28, anchor="mm")
        _write(pen, x, y + (46 if south else -46), hole["name"], anchor="mm")
    for seat, y in enumerate((290, 52)):
        words = f"Seat {seat}: store {view['stores'][seat]}, rounds won {view['roundsWon'][seat]}"
        pen.ellipse((_MARGIN, y - 6, _MARGIN + 12, y + 6), _SEAT_COLOURS[seat])
        _write(pen, _MARGIN + 20, y, words)


def _table(pen: ImageDraw.ImageDraw, view: Data) -> None:
    for seat, size in enumerate(view["handSizes"]):
        place, total = view["places"][seat], view["totals"][seat]
        words = f"place {place}" if place else f"{size} in hand"
        words += f", total {total}" * (view["deal"] > 1) + " (shown below)" * (seat == view["seat"])
        _write(pen, _MARGIN, 46 + _LINE * seat, f"Seat {seat}: {words}")
    _card(pen, 290, 40, view["cards"][view["top"]])
    facts = [f"Market: {view['marketSize']}"]
    facts += [f"Called: {view.get('calledShape')}"] * bool(view.get("calledShape"))
    facts += [f"Debt: {view['debt']}"] * (view["debt"] > 0)
    for row, fact in enumerate(facts):
        _write(pen, 356, 46 + _LINE * row, fact)
    for row, notice in enumerate(reversed(view["notices"])):
        _write(pen, _MARGIN, 206 - _LINE * row, notice["text"])
    room = _WIDTH - 2 * _MARGIN - _CARD_WIDTH
    step = min(_CARD_WIDTH + 4, room / max(1, len(view["hand"]) - 1))
    for index, name in enumerate(view["hand"]):
        face = view["cards"][name]
        _card(pen, _MARGIN + step * index, 220 if face["moves"] else 232, face)


def _card(pen: ImageDraw.ImageDraw, x: float, y: float, face: Data) -> None:
    pen.rounded_rectangle((x, y, x + _CARD_WIDTH, y + _CARD_HEIGHT), 6, _PAPER, _RED)
    _write(pen, x + 4, y + 11, face["number"], colour=_RED)
    x, y, shape, reach = x + _CARD_WIDTH / 2, y + 44, face.get("shape"), 14
    if shape is None:
        _write(pen, x, y, "Whot", colour=_RED, anchor="mm")
    elif shape == "circle":
        pen.ellipse((x - reach, y - reach, x + reach, y + reach), _RED)
    else:
        pen.polygon([(x + reach * dx, y + reach * dy) for dx, dy in _OUTLINES[shape]], _RED)

"""Runs the examples, and every Python block of the manual, with its training cut short."""

import os
import re
import runpy
from importlib import metadata
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
# CI unpacks the last release there, whose programs must still run.
MANUALS = [ROOT, *(Path(old) for old in [os.environ.get("IROKO_RELEASE")] if old)]
PAGES = [
    page
    for root in MANUALS
    for page in [root / "README.md", *root.glob("docs/*.md")]
    if "```python" in page.read_text("utf-8")
]


def run(example: str, **options: int) -> object:
    return runpy.run_path(str(ROOT / "apps/python/examples" / example))["main"](**options)


def test_the_learner_beats_easy() -> None:
    table = run("self_play.py", updates=40, games=2400)
    assert table.cross["learnt"]["easy"] > 0.55


def test_puct_beats_hard() -> None:
    searcher, _ = run("puct.py")
    assert searcher["low"] > 0.5


def test_the_package_carries_the_projects_licence() -> None:
    packed = metadata.distribution("iroko").read_text("licenses/LICENSE")
    assert packed == (ROOT / "LICENSE").read_text("utf-8")


def test_cfr_becomes_unexploitable() -> None:
    history = run("cfr.py")
    assert history[0] > 0.1
    assert 0 <= history[-1] < 0.01


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_blocks_run_in_order(
    page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    blocks = re.findall(r"^```python\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    assert len(blocks) == len(re.findall(r"(```|~~~)python", text))
    names = {}
    for block in blocks:
        short = re.sub(r"total_timesteps=[\d_]+", "total_timesteps=1", block)
        exec(compile(short, page.name, "exec"), names)

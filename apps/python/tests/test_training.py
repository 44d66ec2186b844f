"""The trainer of `learned`, and the agreement of its network with Java's."""

import importlib
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

import iroko

sys.path.insert(0, str(Path(__file__).parents[1] / "training"))
features, network, train = map(importlib.import_module, ["features", "network", "train"])


@pytest.mark.parametrize(
    "rules",
    [
        "whot",
        "whot players=3 mode=points target=30 double-decking=on after-draw=play whots=4",
        "whot players=4 mode=knock-out defence=mix last-card=on pick-three=off",
    ],
)
def test_java_rates_each_move_as_the_trainers_network_does(rules) -> None:
    shipped = network.Network()
    shipped.read(network.SHIPPED)
    match, gaps = iroko.Match(rules, seed=3), []
    while not match.over and len(match.moves) < 400:
        decision = match.ask("learned")
        if decision["unit"] == "points":
            seen = features.row(match.game, match.observation(match.turn, memory=True)[None])
            legal = features.choices(match.action_mask[None])
            inputs = map(network.floats, features.inputs(seen, legal))
            odds = shipped(*inputs, torch.as_tensor(legal))[0].detach().numpy()[legal]
            ratings = np.array([each["score"] for each in decision["candidates"]])
            gaps.append(np.ptp(ratings - odds))
        match = match.play(decision["move"])
    assert len(gaps) > 20
    assert max(gaps) < 0.3  # Java rounds each unit down to a 256th.


def test_training_writes_a_network_that_reads_back(tmp_path) -> None:
    table = train.main(minutes=0.05, against=None, games=20, out=tmp_path / "Data.java")
    assert [row["games"] for row in table] == [20, 20]
    again = network.Network()
    again.read(tmp_path / "Data.java")
    again.write(tmp_path / "Again.java")
    assert (tmp_path / "Again.java").read_text() == (tmp_path / "Data.java").read_text()

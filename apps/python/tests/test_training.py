"""The agreement of the trainer's network with Java's."""

import importlib
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

import iroko

sys.path.insert(0, str(Path(__file__).parents[1] / "training"))
features, network = map(importlib.import_module, ["features", "network"])


@pytest.mark.parametrize(
    "rules",
    [
        "whot",
        "whot players=3 mode=points target=30 double-decking=on after-draw=play whots=4",
        "whot players=4 mode=knock-out defence=mix last-card=on",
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


def test_the_shipped_weights_are_written_back_as_they_are(tmp_path) -> None:
    shipped = network.Network()
    shipped.read(network.SHIPPED)
    shipped.write(tmp_path / "Again.java")
    assert (tmp_path / "Again.java").read_text() == network.SHIPPED.read_text()

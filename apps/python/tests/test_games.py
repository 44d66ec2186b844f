import csv
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import iroko

VECTORS = Path(__file__).parents[3] / "extras/testkit/src/main/resources/vectors"
LAST_CARDS = "hands=circle-3,whot/star-4 top=circle-7"


def test_a_game_names_its_moves_players_and_options() -> None:
    game = iroko.Game("whot  players=4")
    assert (game.rules, game.seats, game.moves[54]) == ("whot players=4", 4, "draw")
    assert "hard" in game.players()
    assert pd.DataFrame(game.options()["options"]).set_index("name").value["players"] == "4"
    assert pickle.loads(pickle.dumps(game)) == game


def test_a_match_is_immutable_and_a_view_hides_the_other_hand() -> None:
    start = iroko.Match("whot", position=LAST_CARDS)
    match = start.play("circle-3")
    assert (start.moves, match.moves, match.turn, match.outcome) == ([], ["circle-3"], 1, None)
    assert match.at(0) == start == pickle.loads(pickle.dumps(start))
    assert b"iroko._" not in pickle.dumps((start, start.game))
    assert match.events(None)[0]["kind"] == "play"
    assert match.view(0)["hand"] == ["whot"]
    assert "star-4" not in str(match.view(0)) + match.information_key(0)
    with pytest.raises(ValueError, match="star-4") as raised:
        match.play("star-4")
    assert raised.value.__context__ is None


def test_records_are_read_from_a_file_and_a_bad_one_names_its_line(tmp_path: Path) -> None:
    records = [row["record"] for row in iroko.simulate("whot", ["hard"], 3, records=True)]
    path = tmp_path / "games.txt"
    path.write_text("".join(records))
    assert [match.record for match in iroko.read_records(path)] == records
    path.write_text(records[0].replace("circle-", "circus-", 1))
    with pytest.raises(ValueError, match=r"games\.txt:\d+"):
        list(iroko.read_records(path))
    with pytest.raises(OSError, match=r"none\.txt"):
        list(iroko.read_records(tmp_path / "none.txt"))


def test_analysis_scores_every_move_and_a_review_finds_the_blunder() -> None:
    match = iroko.Match("whot", position="hands=circle-3/circle-4 top=circle-7")
    assert {each["move"] for each in match.analyse()["candidates"]} == set(match.legal)
    assert match.ask("hard")["move"] == "circle-3"
    assert match.ask("random")["move"] in match.legal
    (verdict,) = match.play("draw").review()["moves"]
    assert verdict["best"] == "circle-3"
    assert verdict["loss"] > 0


def test_the_solver_agrees_with_the_vectors_and_makes_a_review_exact() -> None:
    with open(VECTORS / "solved.tsv") as file:
        row = next(csv.DictReader(file, delimiter="\t"))
    proof = iroko.solve("whyo", row["position"])
    for bound in ("low", "high"):
        assert " ".join(f"{each['move']}={each[bound]}" for each in proof["moves"]) == row["values"]
    worst = min(proof["moves"], key=lambda each: each["high"])
    (verdict,) = iroko.Match("whyo", position=row["position"]).play(worst["move"]).review()["moves"]
    assert (verdict["exact"], verdict["loss"]) == (True, proof["low"] - worst["low"])


def test_the_solver_refuses_what_it_cannot_do() -> None:
    with pytest.raises(ValueError, match=r"[Ww]hyo"):
        iroko.solve("whot")
    with pytest.raises(ValueError, match="seconds"):
        iroko.solve("whyo", seconds=float("nan"))


def test_a_draw_is_a_chance_node_whose_card_only_its_taker_sees() -> None:
    node = iroko.Node(iroko.Match("whot", position=LAST_CARDS)).child("draw")
    assert (node.turn, node.legal) == (iroko.Node.CHANCE, [])
    assert sum(node.chance_outcomes.values()) == pytest.approx(1)
    assert node.chance_outcomes["whot"] == 4 / 50
    one, other = node.child("whot"), node.child("star-1")
    assert one.information_key(1) == other.information_key(1)
    assert one.information_key(0) != other.information_key(0)
    with pytest.raises(ValueError, match="not an outcome"):
        node.child("star-4")


def test_a_pickle_of_release_0_2_0_opens() -> None:
    file = Path(__file__).parents[3] / "examples/src/test/resources/release-0.2.0/objects.pickle"
    game = iroko.Game("whot quick")
    match = iroko.Match(game, seed=42).play("draw").play("draw")
    assert pickle.loads(file.read_bytes()) == (game, match)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_opens_in_the_encodings_that_people_save(encoding: str, tmp_path: Path) -> None:
    path = tmp_path / "game.txt"
    path.write_text(
        '[Rules "whyo"]\r\n[Event "Café in Ilé-Ifè"]\r\n\r\n1. c g\r\n', encoding, newline=""
    )
    (match,) = iroko.read_records(path)
    assert (match.moves, match.tags["Event"]) == (["c", "g"], "Café in Ilé-Ifè")


def test_with_no_seed_the_deal_is_secure() -> None:
    assert iroko.Match("whot").position != iroko.Match("whot").position
    assert "[Key " in iroko.Match("whot").record


def test_with_no_seed_each_match_has_dice_of_its_own() -> None:
    def moves() -> str:
        match = iroko.Match("whyo")
        while not match.over:
            match = match.play(match.ask("medium")["move"])
        return "".join(match.moves)

    assert len({moves() for _ in range(10)}) == 10


def test_an_added_rule_brings_its_moves_and_notes() -> None:
    match = iroko.Match("whot with=check-up", position="hands=star-3/cross-3 top=star-4")
    assert match.ask("hard")["move"] == "check-up"
    assert list(match.action_mask.nonzero()[0]) == [44, 54, 57]
    assert match.play(57).observation(0)[-1] == 1


def test_a_decision_and_a_review_come_with_the_engines_words() -> None:
    match = iroko.Match("whot", position="hands=circle-5,circle-3/star-4,star-3 top=circle-7")
    decision = match.ask("hard")
    top = min(decision["candidates"], key=lambda each: each["rank"])
    assert top["move"] == decision["move"] == "circle-5"
    assert all(decision[key]["text"] for key in ("why", "label", "effort"))
    review = match.play("circle-5").review()
    assert review["summary"]["text"]
    assert review["moves"][0]["grade"] in ("best", "fine")


def test_many_values_agree_with_the_solver() -> None:
    boards = np.random.default_rng(1).multinomial(8, [1 / 12] * 12, 40)
    boards = boards[
        boards[:, :6].any(axis=1) & boards[:, 6:].any(axis=1) & (boards != 4).all(axis=1)
    ]
    turns = np.arange(len(boards)) % 2
    for holes, turn, value in zip(boards, turns, iroko.values(boards, turns), strict=True):
        position = f"holes={','.join(map(str, holes))} stores=20,20 turn={turn}"
        assert iroko.solve("whyo", position)["low"] == value


@pytest.mark.parametrize(
    ("holes", "message"),
    [
        ([[4] * 11], "12 numbers"),
        ([[0.5] * 12], "whole numbers"),
        ([[260] + [0] * 11], "holes must be from"),
        ([[1] * 8 + [0] * 4, [4] * 12], "1"),
    ],
)
def test_a_board_with_no_exact_value_is_refused(holes: list, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        iroko.values(holes, counters=8)

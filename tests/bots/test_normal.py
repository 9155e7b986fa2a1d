"""`normal` is the yardstick: if one of these fails, mend the bot, not the test."""

import hashlib
import json

import pytest

from phaseten import Game
from phaseten.bots.normal import normal
from tests.support.positions import position


def choice(*hands, **more):
    game = position(*hands, **more)
    return normal(game.view(game.turn))


PAIRS = "R3 B3 R7 B7 R1 B2 G4 Y5 G9 Y9"


def test_it_takes_a_discard_only_if_it_then_lacks_fewer():
    assert choice(PAIRS, "", up="G3") == choice(PAIRS, "", up="W") == "take"
    assert choice(PAIRS, "", up="G1") == "draw"


def test_after_laying_down_it_takes_what_it_can_hit():
    hand = "R3 B3 G3 R7 B7 G7 R1 R2 R9 R10"
    turn = ["draw B12", "lay R3 B3 G3 / R7 B7 G7", "discard B12", "draw Y2"]
    assert choice(hand, "Y7", moves=[*turn, "discard Y7"]) == "take"
    assert choice(hand, "Y7", moves=[*turn, "discard Y2"]) == "draw"


def test_it_lays_down_before_all_else():
    assert choice("R3 B3 G3 R7 B7 G7 S R2 R9 R10", "", moves=["draw B12"]).startswith("lay")


RUN_AND_SET = ["draw B12", "lay R11 B11 G11 / R4 R5 R6 R7"]


@pytest.mark.parametrize(
    ("others", "move"),
    [
        ("W B8 S", "hit B8 1"),
        ("W B2 S", "hit W 1 low"),
        ("W B9 S", "hit W 1 high"),
        ("W W B1", "hit W 1 low"),
        ("W S S", "hit W 0"),
    ],
)
def test_it_hits_numbered_cards_first_and_a_wild_where_most_can_follow(others, move):
    hand = f"R11 B11 G11 R4 R5 R6 R7 {others}"
    assert choice(hand, "", moves=RUN_AND_SET, phases=[2, 1]) == move


def test_a_wild_that_opens_nothing_goes_at_the_high_end():
    moves = ["draw B5", "lay R3 R4 R5 R6 R7 R8 R9"]
    assert choice("R3 R4 R5 R6 R7 R8 R9 W B6 B7", "", moves=moves, phases=[4, 1]) == "hit W 0 high"


def test_it_skips_whoever_has_laid_down_or_else_the_next_player():
    mine, laid = "S R1 R2 R4 R5 R6 R8 R9 R10 R11", "R3 B3 G3 R7 B7 G7"
    assert choice(mine, "", "", moves=["draw B12"]) == "skip 1"
    moves = ["draw Y2", "lay R3 B3 G3 / R7 B7 G7", "discard Y2", "draw B12"]
    assert choice(mine, "", laid, moves=moves, dealer=1) == "skip 2"


def test_it_discards_the_dearest_spare_card():
    assert choice("R12 B12 R11 B11 G10 B10 G1 G2 G3 G4", "", moves=["draw Y5"]) == "discard R12"
    assert choice("R12 B12 R11 B11 G10 B9 G1 G2 G3 G4", "", moves=["draw Y5"]) == "discard G10"
    assert choice("R12 B12 R11 B11 W B8 G1 G2 G3 G4", "", moves=["draw Y5"]) == "discard B8"


@pytest.mark.parametrize(
    ("players", "digest"), [(2, "a28466842063"), (4, "e3c1b0c39e69"), (6, "b89261594ca8")]
)
def test_its_moves_in_seeded_games_never_change(players, digest):
    hands = []
    for seed in range(3):
        game = Game(["P"] * players, seed=seed)
        while not game.over:
            game.deal() if game.turn is None else game.play(normal(game.view(game.turn)))
        hands += game.record()["hands"]
    assert hashlib.sha256(json.dumps(hands).encode()).hexdigest()[:12] == digest

"""The classic rules, position by position."""

import copy

import pytest

from phaseten import Game, IllegalMove, Malformed
from tests.support.positions import play_all, position, refused

SETS = "R3 B3 W G7 Y7 R7 B1 G2 Y12 S"
LAY_SETS = "lay R3 B3 W / G7 Y7 R7"
RUN = "W R2 B3 G4 Y5 R6 B7 W G11 Y12"


def with_run_laid(lay):
    return position(RUN, "", moves=["draw B8", lay], phases=[4, 1])


def test_a_view_holds_what_the_seat_may_know():
    game = position(SETS, "", up="B4", moves=["draw G3", LAY_SETS])
    mine, theirs, onlooker = game.view(0), game.view(1), game.view()
    assert mine["cards"] == ["B1", "G2", "Y12", "S", "G3"]
    assert (mine["turn"], mine["step"], mine["up"], mine["pile"]) == (0, "play", "B4", 86)
    assert mine["log"] == [[0, "draw G3"], [0, LAY_SETS]]
    assert theirs["log"] == onlooker["log"] == [[0, "draw"], [0, LAY_SETS]]
    assert mine["moves"] == [
        "hit G3 0",
        *(f"discard {card}" for card in ("B1", "G2", "Y12", "G3")),
        "skip 1",
    ]
    assert theirs["moves"] == onlooker["moves"] == onlooker["cards"] == []
    assert mine["players"][0] == {
        "phase": 1,
        "needs": "set 3 + set 3",
        "score": 0,
        "held": 5,
        "laid": True,
        "skipped": False,
        "done": [],
        "saved": 0,
    }


def test_a_bot_cannot_change_the_game_through_its_view():
    game = position(SETS, "", moves=["draw G3", LAY_SETS], rules={"phases": ["set 3 + set 3"]})
    before = repr(game.view(0))

    def wreck(value):
        if isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                wreck(part)
            value.clear()

    wreck(game.view(0))
    wreck(game.record())
    assert repr(game.view(0)) == before


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("discard R3", "draw_first"),
        (LAY_SETS, "draw_first"),
        ("draw G3", "draw_is_blind"),
        ("draw R3", "draw_is_blind"),
        ("take B9", "not_on_top"),
        ("phase 2", "phases_in_order"),
        ("unsave R3", "no_save_pile"),
    ],
)
def test_refusals_before_drawing(move, code):
    assert refused(position(SETS, ""), move) == code


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("draw", "already_drawn"),
        ("take", "already_drawn"),
        ("discard R9", "not_held"),
        ("discard S", "skip_needs_target"),
        ("skip 0", "skip_self"),
        ("skip 2", "no_such_seat"),
        ("hit R3 0", "lay_first"),
        ("lay R3 B3 W", "wrong_group_count"),
        ("lay R3 B3 / G7 Y7 R7", "group_too_short"),
        ("lay R3 B3 S / G7 Y7 R7", "skip_in_group"),
        ("lay R3 B3 G2 / G7 Y7 R7", "set_mixed"),
        ("lay R3 B3 W / G7 Y7 W", "not_held"),
        ("lay R3 R3 B3 / G7 Y7 R7", "not_held"),
        ("save R3", "no_save_pile"),
        ("swap G3 0", "no_swapping"),
    ],
)
def test_refusals_after_drawing(move, code):
    assert refused(position(SETS, "", moves=["draw G3"]), move) == code


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("lay R3 B3 W / G7 Y7 R7", "already_laid"),
        ("hit G2 0", "wrong_number"),
        ("hit S 0", "skip_in_group"),
        ("hit G3 2", "no_such_group"),
        ("hit G3 0 low", "no_ends"),
    ],
)
def test_refusals_after_laying_down(move, code):
    assert refused(position(SETS, "", moves=["draw G3", LAY_SETS]), move) == code


@pytest.mark.parametrize(
    "move", ["", "fold", "discard", "discard R13", "hit R5", "hit R5 -1", "skip Ben", "lay", None]
)
def test_malformed_input_is_a_different_error(move):
    with pytest.raises(Malformed) as error:
        position(SETS, "").play(move)
    assert not isinstance(error.value, IllegalMove)


def test_moves_are_read_in_any_case_and_logged_one_way():
    game = play_all(position(SETS, "", up="G3"), " TAKE ", "Lay r3,b3, w/g7 y7  r7", "HIT g3 0")
    assert game.record()["hands"][0]["moves"] == ["take G3", LAY_SETS, "hit G3 0"]


def test_a_run_must_be_laid_from_low_to_high():
    game = position(RUN, "", moves=["draw B8"], phases=[4, 1])
    assert refused(game, "lay B8 B7 R6 Y5 G4 B3 R2") == "run_out_of_order"
    assert refused(game, "lay W W R2 B3 G4 Y5 R6") == "run_below_one"


def test_a_run_never_wraps_round():
    game = position("R10 R11 R12 W R1 G5 B5 Y5", "", moves=["draw B8"], phases=[2, 1])
    assert refused(game, "lay G5 B5 Y5 / R10 R11 R12 W") == "run_above_twelve"
    assert refused(game, "lay G5 B5 Y5 / R10 R11 R12 R1") == "run_out_of_order"


def test_a_wild_fits_either_end_of_a_run_and_keeps_its_number():
    game = with_run_laid("lay R2 B3 G4 Y5 R6 B7 B8")
    assert {"hit W 0 low", "hit W 0 high"} < set(game.moves())
    assert refused(game, "hit W 0") == "which_end"
    game.play("hit W 0 low")
    assert game.view(0)["groups"][0]["number"] == 1
    assert refused(game, "hit W 0 low") == "run_below_one"
    assert "hit W 0" in game.moves()


def test_a_run_grows_downwards_twice():
    game = with_run_laid("lay G4 Y5 R6 B7 B8 W W")
    assert refused(game, "hit R2 0") == "run_gap"
    assert refused(game, "hit B3 0 high") == "wrong_end"
    play_all(game, "hit B3 0 low", "hit R2 0")
    assert game.view(0)["groups"][0]["cards"][:3] == ["R2", "B3", "G4"]


def test_a_full_run_takes_not_even_a_wild():
    hands = "R1 R2 R3 R4 R5 R6 R7 R8 R9 G1", "G5 B5 Y5 G6 B6 Y6 B11 B12 W G9"
    game = position(*hands, moves=["draw B10"], phases=[4, 1])
    play_all(game, "lay R1 R2 R3 R4 R5 R6 R7 R8 R9", "discard B10")
    play_all(game, "take", "lay G5 B5 Y5 / G6 B6 Y6", "hit B10 0", "hit B11 0", "hit B12 0")
    assert refused(game, "hit W 0") == "run_full"
    assert [move for move in game.moves() if move.startswith("hit")] == ["hit W 1", "hit W 2"]


def test_a_card_that_fits_two_groups_can_go_on_either():
    game = position("R5 B5 G5 R6 R7 R8 R9", "", moves=["draw Y5"], phases=[2, 1])
    game.play("lay R5 B5 G5 / R6 R7 R8 R9")
    assert {"hit Y5 0", "hit Y5 1"} < set(game.moves())


def test_a_colour_takes_only_its_own():
    game = position("R1 R3 R5 R7 R9 R11 W B2 R12", "", moves=["draw G1"], phases=[8, 1])
    assert refused(game, "lay R1 R3 R5 R7 R9 R11 B2") == "color_mixed"
    game.play("lay R1 R3 R5 R7 R9 R11 W")
    assert refused(game, "hit B2 0") == "wrong_color"
    assert "hit R12 0" in game.moves()


def test_a_turned_wild_may_be_taken_and_a_turned_skip_costs_the_first_turn():
    assert position("", "", up="W").moves() == ["draw", "take"]
    game = position("", "", "", up="S")
    assert (game.turn, game.moves()) == (1, ["draw"])


def test_skips_chain_between_two_players():
    game = play_all(position("S S", ""), "draw", "skip 1", "draw", "skip 1")
    assert game.turn == 0


def test_a_player_with_a_turn_to_lose_cannot_be_chosen_until_it_is_lost():
    game = play_all(position("S S", "S", ""), "draw", "skip 2", "draw")
    assert game.view()["players"][2]["skipped"]
    assert refused(game, "skip 2") == "already_skipped"
    game.play(f"discard {game.view(1)['cards'][1]}")
    assert game.turn == 0
    assert "skip 2" in play_all(game, "draw").moves()


@pytest.mark.parametrize(
    ("last", "moves"),
    [
        ("G7", ["lay R3 R3 B3 B3 G3 / R7 R7 B7 B7 G7 G7"]),
        ("G7", ["lay R3 R3 B3 B3 G3 / R7 R7 B7 B7 G7", "hit G7 1"]),
        ("G9", ["lay R3 R3 B3 B3 G3 / R7 R7 B7 B7 G7", "discard G9"]),
        ("S", ["lay R3 R3 B3 B3 G3 / R7 R7 B7 B7 G7", "skip 1"]),
    ],
)
def test_the_hand_ends_the_moment_a_player_has_no_cards(last, moves):
    hands = "R3 R3 B3 B3 G3 R7 R7 B7 B7 G7", "R1 R2 R4 R5 R6 R9 R10 R12 S W"
    game = position(*hands, moves=[f"draw {last}", *moves])
    assert (game.step, game.turn, game.moves()) == ("scored", None, [])
    assert (game.phases, game.scores) == ([2, 1], [0, 6 * 5 + 2 * 10 + 15 + 25])
    assert game.view()["result"][1]["cards"] == hands[1].split()
    assert refused(game, "draw") == "hand_over"
    game.deal()
    assert (game.view()["dealer"], game.view()["hand"]) == (0, 1)


def test_the_next_hand_cannot_be_dealt_early():
    with pytest.raises(IllegalMove, match="isn't over"):
        position("", "").deal()


def draw_and_discard(game):
    game.play("draw")
    card = game.view(game.turn)["cards"][-1]
    game.play(f"discard {card}" if card != "S" else game.moves()[-1])


def test_an_empty_draw_pile_is_made_of_all_discards_but_the_top_one():
    game = Game(["Ada", "Ben"], seed=1)
    while game.view()["pile"]:
        draw_and_discard(game)
    *under, top = game.view()["discards"]
    game.play("draw")
    assert (game.view()["discards"], game.view()["pile"]) == ([top], len(under) - 1)
    assert sorted([*game.state.draw_pile(), game.view(game.turn)["cards"][-1]]) == sorted(under)


@pytest.mark.parametrize("players", [2, 3])
def test_a_hand_ends_after_a_hundred_discards_for_each_player(players):
    game = Game(["P"] * players, seed=2)
    turns = 0
    while game.step != "scored":
        draw_and_discard(game)
        turns += 1
    assert (turns, game.view()["out"], game.phases) == (100 * players, None, [1] * players)
    assert all(game.scores)


def test_a_seed_gives_the_same_deals_however_the_game_is_played():
    deals = []
    for first in ("draw", "take"):
        game = Game(["Ada", "Ben"], seed=5)
        play_all(game, first).play(game.moves()[-1])
        while game.step != "scored":
            draw_and_discard(game)
        game.deal()
        deals.append([(hand["deal"], hand["up"]) for hand in game.record()["hands"]])
    assert deals[0] == deals[1]
    assert Game(["Ada", "Ben"]).record() != Game(["Ada", "Ben"]).record()


def test_a_copy_of_a_game_is_a_branch_of_its_own():
    game, twin = Game(["Ada", "Ben"], seed=3), Game(["Ada", "Ben"], seed=3)
    branch = play_all(copy.copy(game), "take")
    branch.play(branch.moves()[0])
    for each in (branch, game, twin):
        while each.step != "scored":
            draw_and_discard(each)
        each.deal()
    assert game.record() == twin.record() != branch.record()


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_play(players):
    with pytest.raises(Malformed, match="two to six"):
        Game(["P"] * players)

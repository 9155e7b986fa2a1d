from phaseten import Rules
from phaseten.rules.scoring import Result, Standings, head_start, leaders, ranking, score_hand

CLASSIC = Rules()


def after(phases, scores, results, rules=CLASSIC, **more):
    return score_hand(rules, Standings.start(rules, phases, scores), results, 0, **more)


def test_whoever_laid_down_moves_on_and_whoever_sat_out_stays():
    standings = after([1, 1, 1, 1], [0] * 4, [Result(0, 1), Result(15, 1), Result(85, None), None])
    assert (standings.phases, standings.scores) == ([2, 2, 1, 1], (0, 15, 85, 0))


def test_of_those_who_finish_the_lowest_total_wins():
    standings = after([10, 10, 9], [90, 50, 0], [Result(0, 10), Result(35, 10), Result(5, 9)])
    assert (standings.winners, ranking(standings)) == ((1,), [1, 0, 2])


def test_a_tie_break_adds_no_points_and_repeats_until_someone_is_out():
    tied = after([10, 10, 9], [5, 0, 0], [Result(0, 10), Result(5, 10), Result(5, 9)])
    assert (tied.tied, tied.winners) == ((0, 1), ())
    results = [Result(50, None), Result(0, 10), None]
    assert score_hand(CLASSIC, tied, results, out=None) == tied
    won = score_hand(CLASSIC, tied, results, out=1)
    assert (won.winners, won.scores, ranking(won)) == ((1,), tied.scores, [1, 0, 2])


def test_a_player_who_left_cannot_win():
    standings = after([10, 10], [0, 50], [Result(0, 10), Result(5, 10)], seats=[1])
    assert standings.winners == (1,)


def test_leaders_go_by_phases_then_points():
    assert leaders(Standings.start(CLASSIC, [3, 4, 4, 4], [0, 90, 60, 60])) == [2, 3]


def test_where_everyone_moves_on_a_head_start_does_not_win_the_game():
    results = [Result(0, 10), Result(5, None)]
    assert after([10, 7], [90, 10], results, Rules(advance="always")).winners == (1,)


def test_a_head_start_grants_the_first_phases_lacking_and_takes_none_away():
    free = Rules(order="free")
    standings = Standings.start(free, [2, 3], [0, 0], done=[[2], [5, 9]])
    assert head_start(free, standings, [4, 1]).done == ((2, 1, 3), (5, 9))

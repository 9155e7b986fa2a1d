from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from phaseten import Game, IllegalMove, Malformed
from phaseten.bots.normal import normal
from phaseten.env import env
from tests.support.positions import random_rules, with_unseen_cards_redealt


# PettingZoo exempts only its own masked games from these two, by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize("seats", [["agent"] * 2, ["normal", "agent", "easy", "agent"]])
def test_pettingzoo_accepts_it(seats):
    api_test(env(seats, max_hands=1), num_cycles=250)
    seed_test(lambda: env(seats, max_hands=1), num_cycles=50)


@pytest.mark.parametrize("seed", range(6))
def test_under_any_rules_the_mask_is_the_legal_moves_and_nothing_hidden_shows(seed):
    chance = Random(seed)
    seats = ["agent", *chance.choices(["agent", "normal"], k=chance.randint(1, 3))]
    table = env(seats, random_rules(chance), max_hands=2)
    table.reset(seed=seed)
    game = table.game
    for agent in table.agent_iter(120):
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            break
        legal = table.legal(agent)
        assert list(legal.values()) == game.moves()
        assert sorted(legal) == list(np.flatnonzero(seen["action_mask"]))
        true, game.state = game.state, with_unseen_cards_redealt(game.state, game.turn, chance)
        assert np.array_equal(table.observe(agent)["observation"], seen["observation"])
        game.state = true
        table.step(chance.choice(list(legal)) if chance.random() < 0.3 else next(iter(legal)))


def test_the_winner_gets_one_and_the_others_share_minus_one():
    table = env(["agent"] * 3, {"phases": ["set 3", "run 4"]}, render_mode="ansi")
    table.reset(seed=3)
    assert " ".join(table.view("player_0")["cards"]) in table.render()
    rewards = []
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last(observe=False)
        assert not truncated
        if terminated:
            rewards.append((agent, reward))
            table.step(None)
        else:
            actions = {move: action for action, move in table.legal(agent).items()}
            table.step(actions.get(normal(table.view(agent)), min(actions.values())))
    (winner,) = Game.from_record(table.game.record()).winners
    assert dict(rewards) == {f"player_{seat}": 1 if seat == winner else -0.5 for seat in range(3)}


def test_a_masked_action_and_a_table_with_no_agent_are_refused():
    table = env()
    table.reset(seed=0)
    with pytest.raises(IllegalMove, match="mask"):
        table.step(table.actions.index("lay"))
    assert not table.game.state.log
    with pytest.raises(Malformed):
        env(["hard", "hard"])

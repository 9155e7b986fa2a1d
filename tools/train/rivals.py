"""The `rivals` network: what a rival's open play tells, learnt from hands with all cards known."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from phaseten.bots.forecast import MOST_LACKING, heap_details, rival_setting, sorts_of
from phaseten.bots.situation import Situation
from phaseten.bots.sorts import helpful
from phaseten.rules.solver import solver
from phaseten.rules.state import State
from phaseten.rules.views import view
from tools.train.fitting import Learner, rates
from tools.train.hands import BOTS, TABLE_SIZES, start_hand

HIDDEN = 32
EPOCHS = 14
SAMPLED = 0.5  # of the turns: those of one hand are much alike


def gather(seed: str, hands: int, pool: Sequence[str]) -> dict[str, np.ndarray]:
    inputs, targets = [], []
    for number in range(hands):
        chance = Random(f"{seed} {number} table")
        game = start_hand(f"{seed} {number}", chance.choice(TABLE_SIZES), odd_share=0.1)
        bots = [BOTS[chance.choice(pool)] for _ in game.players]
        last_turn: State | None = None
        waiting: dict[int, State] = {}
        while (seat := game.turn) is not None:
            state = game.state
            if game.step == "draw" and last_turn and chance.random() < SAMPLED:
                waiting[seat] = last_turn
            game.play(move := bots[seat](game.view(seat)))
            if move.startswith(("discard", "skip")):
                last_turn = state
                if (before := waiting.pop(seat, None)) and before.turn != seat:
                    rows, labels = _lesson(before, seat, game.state.discards[-1])
                    inputs.append(np.array(rows, np.float32))
                    targets.append(np.array(labels, np.float32))
    return {"inputs": np.concatenate(inputs), "targets": np.concatenate(targets)}


def fit(batches: Sequence[dict[str, np.ndarray]]) -> None:
    inputs, targets = (np.concatenate([b[key] for b in batches]) for key in ("inputs", "targets"))
    sample = Situation(start_hand("", 2).view(0))
    setting = len(rival_setting(sample, sample.next_rival))
    learner = Learner("rivals", setting, inputs, HIDDEN, targets.shape[1])
    importance = np.ones_like(targets) * np.array([2, 1, 1, 0.5, 0.3], np.float32)
    for rate in rates(EPOCHS):
        learner.epoch(targets, importance, rate)
    learner.save()
    explained = 1 - (learner.answers() - targets).var(0) / targets.var(0)
    print(f"rivals: {len(inputs)} rows, variance explained {explained.round(3)}")


def _lesson(state: State, seat: int, thrown: str) -> tuple[list[list[float]], list[list[float]]]:
    """What the player about to discard saw of `seat`, and the truth, as in `forecast.Tell`."""
    situation = Situation(view(state, state.turn))
    rival, cards = situation.players[seat], state.cards[seat]
    needs, heaps = solver(rival.phase), sorts_of(rival).heaps
    wanted = [] if rival.laid else helpful(needs, cards, heaps)
    lacking = 0 if rival.laid else needs.lacking(cards)
    hidden = Counter(cards) - Counter(rival.known)
    setting = rival_setting(situation, rival)
    labels = [
        [
            float(heap in wanted),
            float(thrown in heap),
            sum(hidden[card] for card in heap) / (sum(situation.unseen[c] for c in heap) or 1),
            min(1.0, lacking / MOST_LACKING),
            float(lacking <= 1),
        ]
        for heap in heaps
    ]
    return [[*setting, *details] for details in heap_details(situation, rival)], labels

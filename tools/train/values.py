"""The `building` and `laid` networks, learnt by temporal differences from their own play.

Each turn gives a position. Its target is a blend of the next position's value and of that one's
target, back from the hand's real result. Now and then the learner tries a move that it thinks
worse; the earlier turns are then credited with the move that it would have made.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from phaseten.bots.deciding import decide, ending_move, options
from phaseten.bots.forecast import read
from phaseten.bots.judging import Judge
from phaseten.bots.learned import MOST_POINTS, LearnedJudge
from phaseten.bots.plans import plans
from phaseten.bots.situation import Position, Situation
from phaseten.rules.views import View
from tools.train.fitting import Learner, rates
from tools.train.hands import BOTS, TABLE_SIZES, outcome, play_hand, start_hand

HIDDEN = {"building": 40, "laid": 24}
EPOCHS = 24
TRACE = 0.45  # the weight of later turns in a target
EXPLORING = 0.12


class Pupil:
    """A bot for one hand that notes each position it leaves."""

    def __init__(self, chance: Random, by_thumb: bool) -> None:
        self.chance, self.by_thumb = chance, by_thumb
        self.notes: list[tuple[bool, list[float], bool]] = []  # laid, inputs, really played

    def __call__(self, view: View) -> str:
        situation = Situation(view)
        learned = LearnedJudge(situation)
        judge = Judge(situation, read) if self.by_thumb else learned
        if view["step"] == "draw":
            return decide(judge, budget=0)  # looking ahead would halve the hands played
        here = situation.position
        best, *others = options(judge, plans(situation, here))
        last = best.move.startswith(("discard", "skip"))
        if self.chance.random() < (EXPLORING if last else EXPLORING / 4):
            near = [other.position.thrown for other in others[:3]] if last else []
            card = self.chance.choice(near if near and self.chance.random() < 0.6 else here.cards)
            self._note(learned, best.position, played=False)
            self._note(learned, here.throwing(card))
            return ending_move(situation, card)
        if best.move.startswith("lay"):
            self._note(learned, here)
        elif last:
            self._note(learned, best.position)
        return best.move

    def _note(self, judge: LearnedJudge, position: Position, played: bool = True) -> None:
        self.notes.append((position.laid, judge.setting + judge.details(position), played))


def gather(
    seed: str, hands: int, pool: Sequence[str], by_thumb: bool = False
) -> dict[str, np.ndarray]:
    """Hands of a pupil against the pool, where "pupil" is another one."""
    inputs: dict[bool, list[np.ndarray]] = {False: [], True: []}
    chain = []  # for each note: laid, really played, the turns still to come, and the result
    for number in range(hands):
        chance = Random(f"{seed} {number} table")
        game = start_hand(f"{seed} {number}", chance.choice(TABLE_SIZES), odd_share=0.08)
        names = ["pupil", *(chance.choice(pool) for _ in game.players[1:])]
        bots = [Pupil(chance, by_thumb) if name == "pupil" else BOTS[name] for name in names]
        play_hand(game, bots)
        for seat, bot in enumerate(bots):
            notes = bot.notes if isinstance(bot, Pupil) else []
            for place, (laid, row, played) in enumerate(notes, 1):
                inputs[laid].append(np.array(row, np.float32))
                chain.append((laid, played, len(notes) - place, *outcome(game, seat)))
    return {
        "building": np.array(inputs[False]),
        "laid": np.array(inputs[True]),
        "chain": np.array(chain, np.float32),
    }


def fit(batches: Sequence[dict[str, np.ndarray]]) -> None:
    data = {key: np.concatenate([batch[key] for batch in batches]) for key in batches[0]}
    chain = data["chain"]
    laid, played, to_come = chain[:, 0] > 0, chain[:, 1] > 0, chain[:, 2].astype(int)
    results = np.minimum(1, chain[:, 3:] / np.array([1, 1, MOST_POINTS, MOST_POINTS], np.float32))
    setting = len(LearnedJudge(Situation(start_hand("", 2).view(0))).setting)
    rows = {"building": ~laid, "laid": laid}
    learners = {name: Learner(name, setting, data[name], HIDDEN[name], 4) for name in rows}
    importance = played[:, None].astype(np.float32)
    steps = [np.flatnonzero(to_come == count) for count in range(1, to_come.max() + 1)]
    values = results.copy()
    for rate in rates(EPOCHS):
        targets = results.copy()
        for turns in steps:
            trace = TRACE * importance[turns + 1]
            targets[turns] = trace * targets[turns + 1] + (1 - trace) * values[turns + 1]
        for name, learner in learners.items():
            learner.epoch(targets[rows[name]], importance[rows[name]], rate)
            values[rows[name]] = learner.answers()
        values[laid, 0] = 1
    for learner in learners.values():
        learner.save()
    explained = 1 - (values - results)[played].var(0) / results[played].var(0)
    print(f"values: {len(chain)} positions, variance explained {explained.round(3)}")

"""The constants of `hard`'s rules of thumb: those under which its discards cost least, as
`expert` judges them. They are printed, to be copied into the source."""

from random import Random

from phaseten.bots import forecast, judging
from phaseten.bots.deciding import Option, options
from phaseten.bots.learned import LearnedJudge
from phaseten.bots.plans import plans
from phaseten.bots.situation import Situation
from tools.train.hands import BOTS, TABLE_SIZES, start_hand

CONSTANTS = {
    judging: ("OUTS", "FEEDING", "FEEDING_A_HIT", "WAYS", "CARD_TO_HIT", "NEAR_A_RUN", "POINT"),
    forecast: ("WANTS_MORE", "MIDDLE", "LETTING_GO"),
}

Case = tuple[Situation, list[Option]]


def tune(hands: int) -> None:
    cases = _cases(hands)
    best = _regret(cases)
    for step in (2.0, 1.4):
        for module, names in CONSTANTS.items():
            for name in names:
                for factor in (step, 1 / step):
                    while True:
                        before = getattr(module, name)
                        setattr(module, name, before * factor)
                        if (regret := _regret(cases)) >= best - 0.001:
                            setattr(module, name, before)
                            break
                        best = regret
    print(f"thumb: a discard costs {best:.3f}")
    for module, names in CONSTANTS.items():
        print(*(f"{name} = {getattr(module, name):.2g}" for name in names), sep="\n")


def _cases(hands: int) -> list[Case]:
    cases = []
    for number in range(hands):
        game = start_hand(f"thumb {number}", Random(number).choice(TABLE_SIZES))
        while (seat := game.turn) is not None:
            seen = game.view(seat)
            game.play(move := BOTS["normal" if seat else "hard"](seen))
            if seat == 0 and move.startswith("discard"):
                situation = Situation(seen)
                weighed = options(LearnedJudge(situation), plans(situation, situation.position))
                cases += [(situation, weighed)] * (len(weighed) > 1)
    return cases


def _regret(cases: list[Case]) -> float:
    total = 0.0
    for situation, weighed in cases:
        value = judging.Judge(situation, forecast.guess).value
        total += weighed[0].value - max(weighed, key=lambda option: value(option.position)).value
    return total / len(cases)

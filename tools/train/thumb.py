"""The constants of `hard`'s rules of thumb: those under which its discards cost least, as
`expert` judges them. `python -m tools.train.thumb` prints them, to be copied into the source."""

from random import Random

from phaseten import Game
from phaseten.bots import forecast, judging
from phaseten.bots.deciding import Option, options
from phaseten.bots.learned import LearnedJudge
from phaseten.bots.levels import hard, normal
from phaseten.bots.situation import Situation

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


def _start(chance: Random) -> Game:
    """A fresh deal, with everyone within a few phases of each other."""
    seats, mine = chance.choice((2, 2, 2, 2, 3, 4)), chance.randint(1, 10)
    theirs = [min(10, max(1, mine + chance.randint(-3, 2))) for _ in range(seats - 1)]
    start = {"phases": [mine, *theirs], "dealer": chance.randrange(seats)}
    return Game(list("ABCD"[:seats]), seed=chance.getrandbits(32), start=start)


def _cases(hands: int) -> list[Case]:
    """`hard`'s discards, each with what `expert` thinks of those that it could have made."""
    cases = []
    for number in range(hands):
        game = _start(Random(number))
        while (seat := game.turn) is not None:
            seen = game.view(seat)
            game.play(move := normal(seen) if seat else hard(seen))
            if seat == 0 and move.startswith("discard"):
                situation = Situation(seen)
                weighed = options(LearnedJudge(situation))
                cases += [(situation, weighed)] * (len(weighed) > 1)
    return cases


def _regret(cases: list[Case]) -> float:
    total = 0.0
    for situation, weighed in cases:
        value = judging.Judge(situation, forecast.guess).value
        total += weighed[0].value - max(weighed, key=lambda option: value(option.position)).value
    return total / len(cases)


if __name__ == "__main__":
    tune(hands=600)

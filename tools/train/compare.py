"""Measuring a change: single hands on the same deals need far less time than whole games."""

from statistics import fmean, stdev

from phaseten.bots.stakes import USUAL
from tools.train.hands import Bot, outcome, play_hand, start_hand


def gains(bot: Bot, rival: Bot, seats: int, hands: int, seed: str = "compare") -> list[float]:
    """What the bot gains on its rivals in each hand, where a phase counts 100."""
    found = []
    for number in range(hands):
        game = start_hand(f"{seed} {number}", seats)
        play_hand(game, [bot] + [rival] * (seats - 1))
        mine, theirs, my_points, their_points = outcome(game, 0)
        points = their_points - my_points
        found.append(USUAL.mine * mine - USUAL.theirs * theirs + USUAL.point * points)
    return found


def difference(these: list[float], those: list[float]) -> str:
    """The mean difference between two lists of gains on the same deals, with its standard error."""
    apart = [one - other for one, other in zip(these, those, strict=True)]
    return f"{fmean(apart):+.2f} ± {stdev(apart) / len(apart) ** 0.5:.2f}"

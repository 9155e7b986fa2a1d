"""The four levels. Each is a pure function from a seat's view to a move."""

from collections.abc import Callable

from phaseten.bots.deciding import decide
from phaseten.bots.easy import easy
from phaseten.bots.forecast import guess
from phaseten.bots.judging import Judge
from phaseten.bots.learned import expert_judge
from phaseten.bots.normal import normal
from phaseten.bots.situation import Situation
from phaseten.rules.views import View

__all__ = ["easy", "expert", "hard", "normal"]

DEFAULT_BUDGET = 60


def hard(view: View) -> str:
    """Counts its outs and avoids feeding the next player, by rules of thumb."""
    return decide(Judge(Situation(view), guess), budget=0)


def expert(view: View, budget: int = DEFAULT_BUDGET) -> str:
    """Judges by what it learnt in self-play. `budget` bounds the positions of its look-ahead."""
    return decide(expert_judge(Situation(view)), budget)


LEVELS: dict[str, Callable[[View], str]] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "expert": expert,
}

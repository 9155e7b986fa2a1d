"""Single hands from random points of a game, against a mix of opponents."""

from collections.abc import Callable, Sequence
from random import Random

from phaseten import Game
from phaseten.bots.easy import any_spare
from phaseten.bots.levels import LEVELS
from phaseten.bots.situation import Situation
from phaseten.rules.views import View

Bot = Callable[[View], str]

TABLE_SIZES = (2, 2, 2, 2, 2, 2, 3, 4, 4, 6)
# Trained on now and then, so that the networks cope with a family's own list.
ODD_PHASES = (
    "set 2 + set 2 + set 2 + set 2",
    "color 6",
    "set 4 + run 5",
    "set 5 + run 5",
    "run 10",
    "set 4 + set 5",
    "color 9",
    "set 6 + set 2",
    "set 6 + set 3",
    "set 3",
    "run 4",
    "run 5 + set 2",
    "run 4 + run 4",
    "set 3 + set 3 + set 3",
    "color 4 + color 4",
    "set 5",
)


def careless(view: View) -> str:
    """`normal`, but it throws any spare card, so that its discards tell less."""
    move = LEVELS["normal"](view)
    if not move.startswith("discard"):
        return move
    return any_spare(Situation(view), Random(str(view["cards"])).random()) or move


BOTS: dict[str, Bot] = {**LEVELS, "careless": careless}


def start_hand(seed: str, seats: int, odd_share: float = 0.0) -> Game:
    """A fresh deal, with everyone within a few phases of each other."""
    chance = Random(seed)
    phases = chance.sample(ODD_PHASES, 10) if chance.random() < odd_share else "classic"
    mine = chance.randint(1, 10)
    theirs = [min(10, max(1, mine + chance.randint(-3, 2))) for _ in range(seats - 1)]
    start = {"phases": [mine, *theirs], "dealer": chance.randrange(seats)}
    return Game(list("ABCDEF"[:seats]), seed=seed, rules={"phases": phases}, start=start)


def play_hand(game: Game, bots: Sequence[Bot]) -> None:
    while (seat := game.turn) is not None:
        game.play(bots[seat](game.view(seat)))


def outcome(game: Game, seat: int) -> tuple[float, float, float, float]:
    """Whether the seat made its phase, the share of rivals who did, and the points of each."""
    state = game.state
    rivals = [other for other in range(len(state.cards)) if other != seat]
    return (
        float(seat in state.laid),
        sum(other in state.laid for other in rivals) / len(rivals),
        state.rules.count(state.cards[seat]),
        sum(state.rules.count(state.cards[other]) for other in rivals) / len(rivals),
    )

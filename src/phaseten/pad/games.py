"""The sheet of a game that was played with the engine."""

from collections.abc import Sequence

from phaseten.pad.names import NAME_LENGTH, tidy
from phaseten.pad.sheet import Dealer, Entry, Hand, Player, Sheet
from phaseten.rules.records import replay_record
from phaseten.rules.state import State


def sheet_of(record: object, *, ended: bool = False) -> Sheet:
    """The finished hands of a record. `ended` says that the players stopped there."""
    game = replay_record(record)
    start = game.start.standings
    starts = zip(_distinct(game.players), start.scores, start.done, strict=True)
    players = tuple(Player(name, score, tuple(sorted(done))) for name, score, done in starts)
    dealer = None if game.start.dealer == len(players) - 1 else Dealer(game.start.dealer)
    hands = tuple(_hand(state) for state in game.hands if state.results)
    return Sheet(players, game.start.rules, hands, dealer, ended and game.state.step != "over")


def _hand(state: State) -> Hand:
    if state.tie_break:
        seats = range(len(state.cards))
        tied = (Entry(0, seat == state.out) if seat in state.dealt_in else None for seat in seats)
        return Hand(tuple(tied), tie_break=True)
    return Hand(
        tuple(
            result and Entry(result.points, bool(result.made), result.played).under(state.rules)
            for result in state.results
        )
    )


def _distinct(names: Sequence[str]) -> list[str]:
    """A record may repeat a name, or have none. A sheet's columns can't."""
    found: list[str] = []
    for given in names:
        name, copy = tidy(given[:NAME_LENGTH]), 1
        while not name or name.casefold() in (other.casefold() for other in found):
            copy += 1
            name = tidy(f"{given[: NAME_LENGTH - 4]} ({copy})")
        found.append(name)
    return found

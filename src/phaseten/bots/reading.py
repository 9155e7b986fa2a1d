"""Reading the rivals: a forecast by the `rivals` network, from what they took, passed and threw."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from phaseten.bots.forecast import Chances, Forecast, recent, shares, sorts_of
from phaseten.bots.network import network
from phaseten.bots.situation import Player, Situation, openings
from phaseten.bots.sorts import BY_COLOR, sorts_for, usually_lacking
from phaseten.rules.cards import NUMBER, NUMBERED, SKIP, WILD
from phaseten.rules.phases import RUNS, Phase, size

LANES = 12  # one for each number; for a phase of colours, only the first four are used
MOST_LACKING = 6  # the scale on which the network gives a count of cards lacking


class Tells(NamedTuple):
    """The network's outputs for one rival. The first four have a lane for each heap."""

    wants: list[float]
    finishes: list[float]
    throws: list[float]
    holds: list[float]  # the share of the heap's unseen cards
    wilds: float  # likewise
    lacking: float
    close: float
    lays: float
    goes_out: float


def read(situation: Situation) -> Forecast:
    after, before = situation.next_rival, situation.rivals[-1]
    neighbours = {rival.seat: rival for rival in (after, before)}
    tells = {seat: _tells(situation, rival) for seat, rival in neighbours.items()}
    in_pile: dict[str, float] = dict(situation.unseen)
    for seat, rival in neighbours.items():
        for card, share in _by_card(rival, tells[seat].holds, tells[seat].wilds).items():
            in_pile[card] *= 1 - share
    told = tells[after.seat]
    return Forecast(
        shares(in_pile),
        _by_card(after, told.wants, 1.0),
        _by_card(after, told.finishes, told.close),
        _offered(situation, before, tells[before.seat]),
        told.lacking * MOST_LACKING,
        told.close,
        told.lays,
        told.goes_out,
    )


@lru_cache(maxsize=256)
def phase_traits(phase: Phase) -> tuple[float, ...]:
    """A phase in numbers, so that what was learnt carries over to phases never trained on."""
    sets = [need.size for need in phase if need.kind == "set"]
    run = sum(need.size for need in phase if need.kind in RUNS)
    return (
        size(phase) - 7.5,
        usually_lacking(phase) - 2,
        sum(sets) / 8,
        max(sets, default=0) / 5,
        run / 8,
        float(sorts_for(phase) is BY_COLOR),
    )


def _tells(situation: Situation, rival: Player) -> Tells:
    told = network("rivals").answer(_facts(situation, rival) + _lanes(situation, rival))
    wants, finishes, throws, holds = (told[n * LANES : (n + 1) * LANES] for n in range(4))
    return Tells(wants, finishes, throws, holds, *told[4 * LANES :])


def _by_card(rival: Player, lanes: list[float], wild: float) -> dict[str, float]:
    place = sorts_of(rival).place
    return {card: lanes[place[card]] for card in NUMBERED} | {WILD: wild, SKIP: 0.0}


def _offered(situation: Situation, rival: Player, tells: Tells) -> Chances:
    unseen, offered = situation.unseen, {WILD: 0.0, SKIP: 0.0}
    for heap, chance in zip(sorts_of(rival).heaps, tells.throws, strict=False):
        copies = sum(map(unseen.__getitem__, heap)) or 1
        offered |= {card: chance * unseen[card] / copies for card in heap}
    return offered


def _facts(situation: Situation, rival: Player) -> list[float]:
    lately = [NUMBER[card] for card in rival.threw[-3:]]
    return [
        *phase_traits(rival.phase),
        float(rival.laid),
        rival.laid / max(1, rival.held),
        min(rival.turns, 20) / 10,
        1 / (1 + rival.turns),
        min(len(rival.took), 6) / 3,
        rival.known.count(WILD),
        fmean(lately or [6.5]) / 6 - 1,
        min(lately, default=12) / 6 - 1,
        float(any(other.laid for other in situation.players if other is not rival)),
        float(len(situation.rivals) == 1),
        situation.unseen[WILD] / 8,
    ]


def _lanes(situation: Situation, rival: Player) -> list[float]:
    sorts, fits = sorts_of(rival), openings(situation.position.table)
    columns = (
        recent(sorts, rival.known, 1.0),
        recent(sorts, rival.took, 0.5),
        *(recent(sorts, rival.threw, fading) for fading in (0.3, 0.7, 0.95)),
        *(recent(sorts, rival.passed, fading) for fading in (0.6, 0.95)),
        recent(sorts, situation.me.known, 1.0),
        [sum(map(situation.unseen.__getitem__, heap)) / len(heap) / 2 for heap in sorts.heaps],
        [len(fits.intersection(heap)) / len(heap) for heap in sorts.heaps],
    )
    unused = [0.0] * (LANES - len(sorts.heaps))
    return [amount for column in columns for amount in column + unused]

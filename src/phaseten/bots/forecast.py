"""What is likely to come a seat's way, and which of its discards the next rival would welcome."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import add
from statistics import fmean
from typing import NamedTuple

from phaseten.bots.network import network
from phaseten.bots.situation import Player, Situation, openings
from phaseten.bots.sorts import BY_COLOR, BY_NUMBER, Sorts, sorts_for, usually_lacking
from phaseten.rules.cards import CARDS, NUMBER, NUMBERED, SKIP, WILD
from phaseten.rules.phases import RUNS, Phase, size

Chances = Mapping[str, float]

MOST_LACKING = 6  # the scale on which the network gives a count of cards lacking
FADING = 0.7  # how much a turn's age weakens what a discard or a pass tells

# For `guess`.
WANTS_ANY = 0.25
WANTS_MORE = 0.7
MIDDLE = 0.1
LETTING_GO = 6.0


class Forecast(NamedTuple):
    drawn: Chances  # that the next draw is this card
    offered: Chances  # that the rival before discards it
    wanted: Chances  # that it brings the next rival nearer to laying down
    lacking: float = 0.0  # the cards that the next rival lacks
    close: float = 0.0  # the chance that this is at most one


class Tell(NamedTuple):
    """What a rival's play tells about one heap of cards."""

    wants: float
    throws: float
    holds: float  # the share of the heap's unseen cards
    lacking: float
    close: float


def guess(situation: Situation) -> Forecast:
    """By rule of thumb: a rival wants more of what they took, and not what they let go."""
    rival = situation.next_rival
    sorts = sorts_of(rival)
    has_set = any(need.kind not in RUNS for need in rival.phase)
    has_run = any(need.kind in RUNS for need in rival.phase)
    let_go = list(map(add, _recent(sorts, rival.threw, 0.9), _recent(sorts, rival.passed, 0.9)))
    took = _counts(sorts, rival.took)
    wanted = {WILD: 1.0, SKIP: 0.0}
    for place, heap in enumerate(sorts.heaps):
        if took[place]:
            chance = WANTS_MORE if has_set else 0.0
        else:  # more runs pass through the middle numbers
            chance = WANTS_ANY * (1 + has_run * MIDDLE * min(place, 11 - place, 4))
        wanted |= dict.fromkeys(heap, chance / (1 + LETTING_GO * let_go[place]))
    return Forecast(_shares(situation.unseen), dict.fromkeys(CARDS, 0.0), wanted)


def read(situation: Situation) -> Forecast:
    """By the `rivals` network, from all that the two neighbours have taken, passed and thrown."""
    after, before = situation.next_rival, situation.rivals[-1]
    neighbours = {rival.seat: rival for rival in (after, before)}
    tells = {seat: _tells(situation, rival) for seat, rival in neighbours.items()}
    unseen = situation.unseen
    in_pile: dict[str, float] = dict(unseen)
    for by_card in tells.values():
        for card, tell in by_card.items():
            in_pile[card] *= 1 - tell.holds
        in_pile[WILD] *= 1 - fmean(tell.holds for tell in by_card.values())
    offered = {WILD: 0.0, SKIP: 0.0}
    for heap in sorts_of(before).heaps:
        throws = tells[before.seat][heap[0]].throws / (sum(map(unseen.__getitem__, heap)) or 1)
        offered |= {card: throws * unseen[card] for card in heap}
    next_tells = tells[after.seat]
    return Forecast(
        _shares(in_pile),
        offered,
        {card: tell.wants for card, tell in next_tells.items()} | {WILD: 1.0, SKIP: 0.0},
        fmean(tell.lacking for tell in next_tells.values()) * MOST_LACKING,
        fmean(tell.close for tell in next_tells.values()),
    )


def sorts_of(rival: Player) -> Sorts:
    return BY_COLOR if sorts_for(rival.phase) is BY_COLOR else BY_NUMBER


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


def rival_setting(situation: Situation, rival: Player) -> list[float]:
    """The inputs of the `rivals` network that hold for every heap."""
    numbers = [NUMBER[card] for card in rival.threw]
    return [
        *phase_traits(rival.phase),
        float(rival.laid),
        rival.laid / max(1, rival.held),
        min(rival.turns, 20) / 10,
        1 / (1 + rival.turns),
        min(len(rival.took), 6) / 3,
        len({NUMBER[card] for card in rival.known}) / 3,
        fmean(numbers[:3] or [6.5]) / 6 - 1,
        fmean(numbers[-3:] or [6.5]) / 6 - 1,
        float(any(other.laid for other in situation.players if other is not rival)),
        float(len(situation.rivals) == 1),
        len({NUMBER[card] for card in (*rival.took, *rival.passed, *rival.threw)}) / 6,
        min(numbers[-4:], default=12) / 6 - 1,
    ]


def heap_details(situation: Situation, rival: Player) -> list[tuple[float, ...]]:
    """The inputs of the `rivals` network for each heap."""
    sorts = sorts_of(rival)
    heaps = sorts.heaps
    known = _counts(sorts, rival.known)
    threw, passed = _recent(sorts, rival.threw), _recent(sorts, rival.passed)
    fits = openings(situation.position.table)
    lately = [NUMBER[card] for card in rival.threw[-3:]]
    taken = [NUMBER[card] for card in rival.known if NUMBER[card]]
    last_taken = set(rival.took[-1:])
    numbers = NUMBER if sorts is BY_NUMBER else dict.fromkeys(NUMBERED, 6)
    columns = (
        known,
        threw,
        passed,
        [min(count, 2) for count in _counts(sorts, rival.threw)],
        [min(count, 2) for count in _counts(sorts, rival.passed)],
        _nearby(known),
        _nearby(list(map(add, threw, passed))),
        [sum(map(situation.unseen.__getitem__, heap)) / len(heap) - 1 for heap in heaps],
        [numbers[heap[0]] / 6 - 1 for heap in heaps],
        [min(numbers[heap[0]], 13 - numbers[heap[0]], 5) / 3 - 1 for heap in heaps],
        [sum([number < numbers[heap[0]] for number in lately]) / 3 for heap in heaps],
        [len(fits.intersection(heap)) / len(heap) for heap in heaps],
        _counts(sorts, situation.me.known),
        _recent(sorts, situation.me.threw),
        [float(not any(signs)) for signs in zip(known, threw, passed, strict=True)],
        [max([abs(numbers[heap[0]] - n) for n in taken], default=0) / 6 for heap in heaps],
        [float(not last_taken.isdisjoint(heap)) for heap in heaps],
    )
    return list(zip(*columns, strict=True))


def _tells(situation: Situation, rival: Player) -> dict[str, Tell]:
    reader = network("rivals").given(rival_setting(situation, rival))
    tells = [Tell(*reader.answer(details)) for details in heap_details(situation, rival)]
    place = sorts_of(rival).place
    return {card: tells[place[card]] for card in NUMBERED}


def _counts(sorts: Sorts, cards: Sequence[str]) -> list[float]:
    return _recent(sorts, cards, fading=1.0)


def _recent(sorts: Sorts, cards: Sequence[str], fading: float = FADING) -> list[float]:
    """For each heap its cards in the list, the last counting 1 and each earlier one less."""
    totals, weight = [0.0] * len(sorts.heaps), 1.0
    for card in reversed(cards):
        if card in sorts.place:
            totals[sorts.place[card]] += weight
        weight *= fading
    return totals


def _nearby(amounts: Sequence[float]) -> list[float]:
    """For each number, the amounts at the numbers up to two away, the nearer counting more."""
    padded = [0.0, 0.0, *amounts, 0.0, 0.0]
    return [
        (padded[place + 1] + padded[place + 3]) / 2 + (padded[place] + padded[place + 4]) / 4
        for place in range(len(amounts))
    ]


def _shares(amounts: Mapping[str, float]) -> dict[str, float]:
    total = sum(amounts.values()) or 1
    return {card: amount / total for card, amount in amounts.items()}

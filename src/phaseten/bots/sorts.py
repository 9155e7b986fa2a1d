"""The cards as a phase tells them apart, and how hard a phase is."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from phaseten.rules.cards import COLORS, HAND_SIZE, NUMBERED, NUMBERS, Cards, deck, matching
from phaseten.rules.phases import ONE_COLOR, Phase
from phaseten.rules.solver import Solver, solver

SAMPLE_DEALS = 60


class Sorts(NamedTuple):
    """The numbered cards in heaps, within each of which one card is as good as another."""

    heaps: tuple[Cards, ...]
    place: dict[str, int]  # each card's heap


def _sorts(heaps: Sequence[frozenset[str]]) -> Sorts:
    place = {card: number for number, heap in enumerate(heaps) for card in heap}
    return Sorts(tuple(tuple(sorted(heap)) for heap in heaps), place)


BY_NUMBER = _sorts([matching(number=number) for number in NUMBERS])
BY_COLOR = _sorts([matching(color=color) for color in COLORS])
BY_CARD = _sorts([frozenset({card}) for card in NUMBERED])


def sorts_for(phase: Phase) -> Sorts:
    if all(need.kind == "color" for need in phase):
        return BY_COLOR
    return BY_CARD if any(need.kind in ONE_COLOR for need in phase) else BY_NUMBER


def helpful(needs: Solver, cards: Cards, among: Sequence[Cards] | None = None) -> list[Cards]:
    """The heaps whose cards would lower the number lacking. A Wild is left out of this."""
    short = needs.lacking(cards)
    heaps = sorts_for(needs.phase).heaps if among is None else among
    return [heap for heap in heaps if needs.lacking((*cards, heap[0])) < short]


@lru_cache(maxsize=256)
def usually_lacking(phase: Phase) -> float:
    """How many cards a fresh deal lacks on average, over a fixed sample of deals."""
    chance, needs = Random(0), solver(phase)
    deals = (sorted(deck(), key=lambda _: chance.random())[:HAND_SIZE] for _ in range(SAMPLE_DEALS))
    return sum(map(needs.lacking, deals)) / SAMPLE_DEALS

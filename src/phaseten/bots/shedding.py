"""Getting rid of the last cards, once the phase is laid down or in hand."""

from collections.abc import Iterator

from phaseten.bots.plans import Plan, plans
from phaseten.bots.situation import Position, Situation, openings
from phaseten.bots.sorts import BY_NUMBER, sorts_for
from phaseten.rules.cards import COLOR, COLORS, NUMBER, NUMBERED, WILD, Cards, without
from phaseten.rules.layouts import best_hits, best_lay_down
from phaseten.rules.phases import RUNS

MOST_TURNS_WAITING = 15  # so that two players who both wait can't hold a hand up


def stuck(situation: Situation, position: Position) -> Cards:
    """The cards that are left after laying down and hitting all that can be."""
    cards, table, laid, _ = position
    if laid:
        return best_hits(table, cards, situation.rules)[1]
    best = best_lay_down(situation.phase, cards, table, situation.rules)
    return best.left if best else cards


def stuck_with_each(situation: Situation, position: Position, now: int) -> dict[str, int]:
    """For each card that could come, how many would be stuck then, if `now` are without it."""
    by_number = position.laid or sorts_for(situation.phase) is BY_NUMBER
    colors = {group.color for group in position.table} if by_number else set(COLORS)
    fits, settled = openings(position.table), position.laid and now == len(position.cards)
    found, alike = {}, dict[tuple[int, str], int]()
    for card in (*NUMBERED, WILD):
        sort = NUMBER[card], COLOR[card] if COLOR[card] in colors else ""
        if sort not in alike:
            useless = settled and card not in fits
            alike[sort] = now + 1 if useless else len(stuck(situation, position.getting(card)))
        found[card] = alike[sort]
    return found


def patient_endings(situation: Situation, found: list[Plan]) -> Iterator[tuple[Plan, str]]:
    """Plans that put less on the table than those `found`, each with a discard.

    On the table a Wild is fixed. In the hand it can still go to either end of a run, or make way
    for the card that it stands for, so that more cards help. And nobody can hit on a phase that is
    still in the hand.
    """
    here, fewest = situation.position, len(found[0].position.cards)
    if fewest <= 1 or not situation.rules.hit_at_once:
        return
    if WILD in here.cards:
        for plan in plans(situation, here._replace(cards=without(here.cards, WILD))):
            cards, table, *_ = after = plan.position
            if len(cards) <= fewest and any(g.kind in RUNS and g.openings for g in table):
                keeping = plan._replace(position=after.getting(WILD))
                yield from ((keeping, card) for card in dict.fromkeys(cards))
    may_wait = not here.laid and situation.me.turns <= MOST_TURNS_WAITING
    if may_wait and sorts_for(situation.phase) is BY_NUMBER:
        for card in dict.fromkeys(card for plan in found for card in plan.position.cards):
            if situation.solver.makes(without(here.cards, card)):
                yield Plan("", (), here), card

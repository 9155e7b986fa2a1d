"""The outs: the unseen cards that would help, and the chance of drawing one."""

from collections.abc import Iterable
from typing import NamedTuple

from phaseten.bots.plans import plans
from phaseten.bots.situation import Position, Situation, openings
from phaseten.bots.sorts import helpful, sorts_for
from phaseten.rules.cards import CARDS, NUMBERED, WILD
from phaseten.rules.views import View
from phaseten.rules.words import Words, counted, words


class Outs(NamedTuple):
    cards: dict[str, int]  # each card that would help, with its unseen copies
    unseen: int  # all the cards whose place the seat doesn't know
    chance: float
    lacking: int
    summary: Words


def outs(view: View) -> Outs:
    """Before the phase is in hand, the cards that bring it nearer; then, those that can be hit."""
    situation = Situation(view)
    if not situation.phase:
        summary = words("Name a phase first, to see which cards would help.")
        return Outs({}, sum(situation.unseen.values()), 0.0, 0, summary)
    position = situation.position
    lacking = 0 if position.laid else situation.solver.lacking(position.cards)
    cards = unseen_among(situation, helping(situation, position))
    count, unseen = sum(cards.values()), sum(situation.unseen.values())
    chance = count / unseen if unseen else 0.0
    return Outs(cards, unseen, chance, lacking, _summary(count, unseen, lacking))


def helping(situation: Situation, position: Position) -> set[str]:
    if not position.laid and (found := plans(situation, position)):
        position = found[0].position
    if not position.laid:
        needs = situation.solver
        return set().union(
            *helpful(needs, position.cards, [*sorts_for(situation.phase).heaps, (WILD,)])
        )
    fits = openings(position.table)
    if situation.rules.swap_wild and WILD in fits:
        for group in position.table:
            fits.update(card for card in NUMBERED if group.wild_for(card) is not None)
    return fits


def unseen_among(situation: Situation, cards: Iterable[str]) -> dict[str, int]:
    chosen, unseen = set(cards), situation.unseen
    return {card: unseen[card] for card in CARDS if card in chosen and unseen[card]}


def _summary(count: int, unseen: int, lacking: int) -> Words:
    if not count:
        return words("No unseen card would help you just now.")
    values = {"unseen": unseen, "percent": round(100 * count / unseen)}
    if lacking == 1:
        return counted(
            "{n} unseen card out of {unseen} would finish your phase: a {percent}% chance.",
            "{n} unseen cards out of {unseen} would finish your phase: a {percent}% chance.",
            count,
            **values,
        )
    if lacking:
        return counted(
            "{n} unseen card out of {unseen} would bring your phase nearer: a {percent}% chance.",
            "{n} unseen cards out of {unseen} would bring your phase nearer: a {percent}% chance.",
            count,
            **values,
        )
    return counted(
        "{n} unseen card out of {unseen} would fit a group: a {percent}% chance.",
        "{n} unseen cards out of {unseen} would fit a group: a {percent}% chance.",
        count,
        **values,
    )

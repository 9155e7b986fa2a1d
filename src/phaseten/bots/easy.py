"""`easy`: plays like `normal`, but with a beginner's lapses. None of them is absurd."""

from random import Random

from phaseten.bots.normal import normal
from phaseten.bots.situation import Situation
from phaseten.rules.cards import NUMBER, WILD, without
from phaseten.rules.notation import parse_move
from phaseten.rules.views import View

OVERLOOKS_DISCARD = 0.25
OVERLOOKS_RIVALS_GROUP = 0.3
FORGETS_POINTS = 0.5


def easy(view: View) -> str:
    move = normal(view)
    if len(view["moves"]) == 1 or view["step"] == "choose":
        return move
    situation = Situation(view)
    # Seeded by the position, so that the same view always gets the same move.
    chance = Random(f"{len(view['log'])} {situation.position.cards}").random
    if move == "take" and _may_overlook(situation) and chance() < OVERLOOKS_DISCARD:
        return "draw"
    if move.startswith("hit") and _is_minor_hit(situation):
        overlooked = chance() < OVERLOOKS_RIVALS_GROUP
        return _any_spare(situation, chance()) or move if overlooked else move
    if move.startswith("discard") and chance() < FORGETS_POINTS:
        return _any_spare(situation, chance()) or move
    return move


def _may_overlook(situation: Situation) -> bool:
    """Nobody misses a Wild, or the card that finishes their phase or their hand."""
    cards, top = situation.position.cards, situation.view["discards"][-1]
    if top == WILD or len(cards) <= 1:
        return False
    return situation.position.laid or not situation.solver.makes((*cards, top))


def _is_minor_hit(situation: Situation) -> bool:
    """Whether all that can be hit is on rivals' groups, with no Wild, and far from going out."""
    cards, table, *_ = situation.position
    hits = [parse_move(each) for each in situation.moves if each.startswith("hit")]
    just_taken = situation.view["log"][-1][1].startswith("take")
    theirs = all(table[hit.number].owner != situation.seat for hit in hits)
    return theirs and not just_taken and WILD not in cards and len(cards) > len(hits) + 1


def _any_spare(situation: Situation, roll: float) -> str | None:
    """The discard of some numbered card that the phase doesn't need."""
    cards = situation.position.cards
    spare = [card for card in cards if NUMBER[card] and f"discard {card}" in situation.moves]
    if not situation.position.laid:
        lacking = situation.solver.lacking
        spare = [card for card in spare if lacking(without(cards, card)) == lacking(cards)]
    return f"discard {spare[int(roll * len(spare))]}" if spare else None

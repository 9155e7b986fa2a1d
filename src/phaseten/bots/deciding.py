"""One decision of `hard` or `expert`: the moves worth weighing, each with a judge's value."""

from typing import NamedTuple

from phaseten.bots import customs
from phaseten.bots.judging import Judge
from phaseten.bots.lookahead import Lookahead
from phaseten.bots.plans import Plan, plans, spell_hit
from phaseten.bots.shedding import Ending, holding_back, keeping_a_wild, pays_to_hold_back, stuck
from phaseten.bots.situation import Position, Situation
from phaseten.rules.cards import SKIP, WILD

TAKING_MARGIN = 0.3  # a take shows the rivals a card, so it must beat a draw by this much
WAITING_MARGIN = 1.0  # and holding a phase back must beat laying it down


class Option(NamedTuple):
    value: float
    move: str
    position: Position  # at the end of the turn


def decide(judge: Judge, budget: int) -> str:
    """The best move. `budget` is how many positions may be judged in looking a draw ahead."""
    situation = judge.situation
    if len(situation.moves) == 1:
        return situation.moves[0]
    if situation.view["step"] == "choose":
        return customs.choose_phase(situation)
    if situation.view["step"] == "draw":
        return _start(judge, budget)
    if swap := customs.useful_swap(situation):
        return swap
    best = options(judge)[0]
    return customs.save_instead(judge, best.move) or best.move


def options(judge: Judge) -> list[Option]:
    """The ways to finish this turn, best first, each with its first move."""
    situation = judge.situation
    if found := plans(situation, situation.position):
        ways = [_way(situation, plan, card) for plan, card in _endings(judge, found)]
    else:
        ends = Lookahead(judge).discards(situation.position)
        ways = [(ending_move(situation, end.thrown), end) for end in ends]
    # Keeping a Skip for a better moment won no more hands than playing it at once.
    ways = [(move, end) for move, end in ways if end.thrown == SKIP] or ways
    # Most turns leave no choice until the discard, and then nothing needs judging.
    if len({move for move, _ in ways}) == 1:
        return [Option(0, *ways[0])]
    margin = WAITING_MARGIN if found else 0
    weighed = [Option(judge.value(end) - margin * (not end.laid), move, end) for move, end in ways]
    return sorted(weighed, key=lambda option: -option.value)


def ending_move(situation: Situation, card: str) -> str:
    return customs.skip_move(situation) if card == SKIP else f"discard {card}"


def _first_move(situation: Situation, plan: Plan) -> str:
    """The plan's lay-down or first hit, or "" if the discard comes next."""
    if plan.lay or not plan.hits:
        return plan.lay
    hit = spell_hit(situation.position.table, plan.hits[0])
    return hit if hit in situation.moves and not customs.keeps_last_card(situation) else ""


def _endings(judge: Judge, found: list[Plan]) -> list[Ending]:
    situation = judge.situation
    plain = [(plan, card) for plan in found for card in dict.fromkeys(plan.position.cards) or [""]]
    if judge.looks_ahead:
        return [*plain, *keeping_a_wild(situation, found), *holding_back(situation, found)]
    return (pays_to_hold_back(situation) and list(holding_back(situation, found))) or plain


def _way(situation: Situation, plan: Plan, card: str) -> tuple[str, Position]:
    move = _first_move(situation, plan) or ending_move(situation, card or plan.hits[-1].card)
    return move, plan.position.throwing(card) if card else plan.position


def _start(judge: Judge, budget: int) -> str:
    situation = judge.situation
    position = situation.position
    offers = customs.offers(situation)
    if position.laid:
        return next((move for move, card in offers if customs.sheds(situation, card)), "draw")
    short = situation.solver.lacking(position.cards)
    if not short:
        left = len(stuck(situation, position))
        free = (
            move for move, card in offers if len(stuck(situation, position.getting(card))) <= left
        )
        return next(free, "draw")
    for move, card in offers:
        if card == WILD or situation.solver.lacking((*position.cards, card)) < short:
            return move
    if not budget or not judge.looks_ahead:
        return "draw"
    # Taking back one's own discards is how two bots would stall a hand for ever.
    fresh = [offer for offer in offers if offer[1] not in (SKIP, *situation.me.threw)]
    ahead = Lookahead(judge, budget)
    for move, card in fresh:
        if ahead.beats_drawing(position, card, TAKING_MARGIN):
            return move
    return "draw"

"""A hint: `expert`'s move, with a reason that the player can check against the table."""

from typing import NamedTuple

from phaseten.bots.coach.chances import helping, unseen_among
from phaseten.bots.coach.discards import why_discard
from phaseten.bots.levels import DEFAULT_BUDGET, expert
from phaseten.bots.situation import Position, Situation, openings
from phaseten.bots.sorts import usually_lacking
from phaseten.rules.cards import NUMBER, without
from phaseten.rules.groups import end_for_hit
from phaseten.rules.names import card_name
from phaseten.rules.notation import Move, parse_move
from phaseten.rules.refusals import refusal
from phaseten.rules.solver import lacking
from phaseten.rules.views import View
from phaseten.rules.words import Words, counted, words


class Hint(NamedTuple):
    move: str
    reason: Words


def hint(view: View, budget: int = DEFAULT_BUDGET) -> Hint:
    if not view["moves"]:
        raise refusal("not_your_turn")
    move = expert(view, budget)
    return Hint(move, reason(Situation(view), move))


def reason(situation: Situation, text: str, instead_of: str = "") -> Words:
    """Why one of `expert`'s moves is good, if possible beside the move played instead."""
    move = parse_move(text)
    if move.verb in ("discard", "skip", "save") and len(situation.position.cards) == 1:
        return _why_last_card(move)
    match move.verb:
        case "phase":
            return _why_phase(situation, move.number)
        case "draw":
            return _why_draw(situation)
        case "take":
            return _why_take(situation, situation.view["discards"][-1])
        case "unsave":
            return words("Use your save pile. {reason}", reason=_why_take(situation, move.card))
        case "lay":
            return counted(
                "Lay down: that makes your phase and gets rid of {n} card.",
                "Lay down: that makes your phase and gets rid of {n} cards.",
                sum(map(len, move.groups)),
            )
        case "hit":
            return _why_hit(situation, move)
        case "swap":
            name = card_name(move.card)
            return words("Swap {card} for the Wild: then you can hit more cards.", card=name)
        case "skip":
            return _why_skip(situation, move.number)
        case "save":
            return words(
                "Save {card}: nobody can take it, and you can start a later turn with it.",
                card=card_name(move.card),
            )
    return why_discard(situation, move.card, parse_move(instead_of).card if instead_of else "")


def _why_last_card(move: Move) -> Words:
    if move.verb == "save":
        return words("Save your last card: you go out, and keep it for a later hand.")
    return words("Play your last card to go out.")


def _why_phase(situation: Situation, number: int) -> Words:
    phase = situation.rules.phase_list[number - 1]
    short = lacking(phase, situation.position.cards, situation.rules.wilds)
    if not short:
        return words("Name phase {phase}: you already hold it.", phase=number)
    if short < usually_lacking(phase, situation.rules.wilds):
        return counted(
            "Name phase {phase}: you lack {n} card for it, fewer than after an average deal.",
            "Name phase {phase}: you lack {n} cards for it, fewer than after an average deal.",
            short,
            phase=number,
        )
    return counted(
        "Name phase {phase}: you lack {n} card for it, and this deal suits no other phase better.",
        "Name phase {phase}: you lack {n} cards for it, and this deal suits no other phase better.",
        short,
        phase=number,
    )


def _why_draw(situation: Situation) -> Words:
    position = situation.position
    if "take" not in situation.moves:
        return words("Draw: there is no discard that you may take.")
    card = card_name(situation.view["discards"][-1])
    count = _count_outs(situation, position)
    if not position.laid and situation.solver.makes(position.cards):
        return words("Draw: you hold your phase without {card}.", card=card)
    if not count:
        return words("Draw: {card} is no help to you now.", card=card)
    if position.laid:
        return counted(
            "Draw: {card} fits no group, but {n} unseen card does.",
            "Draw: {card} fits no group, but {n} unseen cards do.",
            count,
            card=card,
        )
    return counted(
        "Draw: {card} brings your phase no nearer, but {n} unseen card would.",
        "Draw: {card} brings your phase no nearer, but {n} unseen cards would.",
        count,
        card=card,
    )


def _why_take(situation: Situation, card: str) -> Words:
    position, name = situation.position, card_name(card)
    if position.laid or situation.solver.makes(position.cards):
        return words("Take {card}: you can get rid of it this turn.", card=name)
    holding = position.getting(card)
    before, after = map(situation.solver.lacking, (position.cards, holding.cards))
    if after < before:
        return _why_nearer(name, after)
    now, then = _count_outs(situation, position), _count_outs(situation, holding)
    if then > now:
        return counted(
            "Take {card}: then {n} unseen card helps you, instead of {before}.",
            "Take {card}: then {n} unseen cards help you, instead of {before}.",
            then,
            card=name,
            before=now,
        )
    if card in openings(position.table):
        return words("Take {card}: it fits a group on the table, for when you lay down.", card=name)
    return words("Take {card}: it is likely to suit your hand better than a draw.", card=name)


def _why_nearer(card: Words, short: int) -> Words:
    if not short:
        return words("Take {card}: it finishes your phase.", card=card)
    return counted(
        "Take {card}: then you lack only {n} card.",
        "Take {card}: then you lack only {n} cards.",
        short,
        card=card,
    )


def _why_hit(situation: Situation, move: Move) -> Words:
    cards, table, *_ = situation.position
    group, name = table[move.number], card_name(move.card)
    if len(cards) == 1 and situation.rules.going_out == "any":
        return words("Play your last card to go out.")
    grown = group.with_card(move.card, end_for_hit(group, move.card, move.end))
    for card in without(cards, move.card):
        if NUMBER[card] and card in grown.openings and card not in group.openings:
            return words(
                "Hit {card} there: that makes room for {other}.", card=name, other=card_name(card)
            )
    return counted(
        "Hit {card}: that takes {n} point off your hand.",
        "Hit {card}: that takes {n} points off your hand.",
        situation.rules.value(move.card),
        card=name,
    )


def _why_skip(situation: Situation, seat: int) -> Words:
    target = situation.players[seat]
    if len(situation.rivals) == 1:
        return words("Play your Skip: you get another turn at once.")
    if not target.laid:
        return words("Play your Skip there: that player still has to lay down, and loses a turn.")
    return counted(
        "Play your Skip there: that player has laid down and holds {n} card.",
        "Play your Skip there: that player has laid down and holds {n} cards.",
        target.held,
    )


def _count_outs(situation: Situation, position: Position) -> int:
    return sum(unseen_among(situation, helping(situation, position)).values())

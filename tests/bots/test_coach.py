"""The coach: its hints are true, its outs are right, and its review finds real blunders only."""

import pickle
import random
import re
from collections import Counter

import pytest

from phaseten import Game, IllegalMove
from phaseten.bots.coach import hint, outs, review
from phaseten.bots.levels import LEVELS, expert
from phaseten.rules.cards import CARDS, NUMBER, without
from phaseten.rules.layouts import best_hits, best_lay_down
from phaseten.rules.names import card_name
from phaseten.rules.notation import parse_move
from phaseten.rules.solver import lacking
from tests.support.positions import play_all, position, random_rules

CARD_NAMED = {str(card_name(card)): card for card in CARDS}


class Facts:
    """A position as the engine knows it, worked out apart from the coach."""

    def __init__(self, game, move):
        self.state = state = game.state
        self.seat, self.move = state.turn, parse_move(move)
        self.cards = state.cards[self.seat]
        self.laid = self.seat in state.laid
        self.legal = game.moves()
        self.after = Game.from_record(game.record(), seed=0)
        self.after.play(move)
        seats = [seat % len(state.cards) for seat in range(self.seat + 1, self.seat + 7)]
        rivals = [seat for seat in seats if seat != self.seat and seat in state.dealt_in]
        self.next = next((seat for seat in rivals if seat not in state.skipped), rivals[0])
        self.unseen = Counter(unseen_by(state, self.seat))

    def short(self, cards=None, phase=None):
        phase = phase or self.state.phase(self.seat)
        return lacking(phase, self.cards if cards is None else cards, self.state.rules.wilds)

    def less(self, card):
        return without(self.cards, card)

    def fits(self, card):
        return any(card in group.openings for group in self.state.groups)

    def swaps(self, card):
        wilds = any(group.wild_for(card) is not None for group in self.state.groups)
        return self.state.rules.swap_wild and wilds and self.fits("W")

    def outs(self, cards):
        if self.laid:
            return sum(n for card, n in self.unseen.items() if self.fits(card) or self.swaps(card))
        short = self.short(cards)
        return sum(n for card, n in self.unseen.items() if self.short((*cards, card)) < short)

    def spare(self, card):
        return self.laid or self.short(self.less(card)) == self.short()

    def rival_moves(self, verb):
        moves = (parse_move(move) for seat, move, _ in self.state.log if seat == self.next)
        return [move.card for move in moves if move.verb == verb]

    def let_go(self):
        top, cards = self.state.deal.up, self.rival_moves("discard")
        for seat, move, _ in self.state.log:
            if seat == self.next and move.startswith(("draw", "unsave")):
                cards.append(top)
            if move.startswith(("discard", "skip")):
                top = parse_move(move).card or "S"
        return {NUMBER[card] for card in cards}

    def named(self, phase):
        return self.short(phase=self.state.rules.phase_list[phase - 1])

    def finishing(self, card):
        return {NUMBER[c] for c in +self.unseen if not self.short((*self.less(card), c))} - {0}

    def left(self, cards):
        if self.laid:
            return len(best_hits(self.state.groups, cards)[1])
        phase, rules = self.state.phase(self.seat), self.state.rules
        return len(best_lay_down(phase, cards, self.state.groups, rules).left)

    def fitting_in(self, cards):
        return sum(n for c, n in self.unseen.items() if self.left((*cards, c)) <= self.left(cards))


def unseen_by(state, seat):
    """The deck less what the seat holds, sees, or saw a rival pick up and not part with."""
    known = {rival: [] for rival in range(len(state.cards)) if rival != seat}
    for who, text, _ in state.log:
        move, cards = parse_move(text), known.get(who, [])
        if move.verb == "take":
            cards.append(move.card)
        elif move.verb == "save":
            cards.clear()
        elif move.verb in ("lay", "hit", "swap", "discard"):
            for card in sum(move.groups, (move.card,)):
                cards[:] = without(tuple(cards), card) if card in cards else cards
            cards += ["W"] * (move.verb == "swap")
    laid = [card for group in state.groups for card in group.cards]
    seen = [*state.cards[seat], *state.saved[seat], *state.discards, *laid]
    return Counter(state.rules.deck) - Counter(seen) - sum(map(Counter, known.values()), Counter())


# What each reason claims, by a phrase of its text. `f` is the Facts, the rest are its values.
CLAIMS = {
    "last card": lambda f: f.after.state.out == f.seat,
    "you already hold it": lambda f, phase: f.named(phase) == 0,
    "for it,": lambda f, phase, n: f.named(phase) == n,
    "no discard that you may take": lambda f: "take" not in f.legal,
    "you hold your phase without": lambda f, card: f.short() == 0,
    "no help to you now": lambda f, card: (
        not f.fits(card) if f.laid else f.short((*f.cards, card)) == f.short()
    ),
    "fits no group, but": lambda f, card, n: not f.fits(card) and f.outs(f.cards) == n,
    "no nearer, but": lambda f, card, n: (
        f.short((*f.cards, card)) == f.short() and f.outs(f.cards) == n
    ),
    "get rid of it this turn": lambda f, card: (
        f.swaps(card) or f.left((*f.cards, card)) <= f.left(f.cards)
    ),
    "it finishes your phase": lambda f, card: f.short() == 1 > f.short((*f.cards, card)),
    "then you lack only": lambda f, card, n: f.short() > f.short((*f.cards, card)) == n,
    "Take {card}: then {n} unseen": lambda f, card, n, before: (
        (f.outs((*f.cards, card)), f.outs(f.cards)) == (n, before)
    ),
    "for when you lay down": lambda f, card: f.fits(card) and not f.laid,
    "better than a draw": lambda f, card: card in (f.state.discards[-1], f.move.card),
    "Lay down": lambda f, n: len(f.cards) - len(f.after.state.cards[f.seat]) == n,
    "makes room for": lambda f, card, other: (
        other in f.less(card) and other in f.after.state.groups[f.move.number].openings
    ),
    "off your hand": lambda f, card, n: f.state.rules.value(card) == n,
    "Swap": lambda f, card: f.left((*f.less(card), "W")) < f.left(f.cards),
    "another turn at once": lambda f: f.after.turn in (f.seat, None),
    "still has to lay down": lambda f: f.move.number not in f.state.laid,
    "has laid down and holds": lambda f, n: (
        f.move.number in f.state.laid and len(f.state.cards[f.move.number]) == n
    ),
    "nobody can take it": lambda f, card: card in f.after.state.saved[f.seat],
    "nobody can hit on your phase": lambda f, card: not f.laid and f.short(f.less(card)) == 0,
    "lay down later: then": lambda f, card, n, before: f.fitting_in(f.less(card)) == n > before,
    "keep your Wild": lambda f, card: (
        "W" in f.less(card)
        and any("run" in group.kind and group.openings for group in f.state.groups)
    ),
    "the next player could hit": lambda f, card, kept: (
        f.next in f.state.laid and f.fits(kept) and not f.fits(card)
    ),
    "picked up a card like that": lambda f, card, kept: any(
        taken[0] == kept[0] or taken[1:] == kept[1:] for taken in f.rival_moves("take")
    ),
    "which your phase needs": lambda f, card, kept: f.spare(card) and not f.spare(kept),
    "any {numbers} finishes": lambda f, card, kept, numbers, n: (
        f.finishing(card) == set(map(int, re.findall(r"\d+", str(numbers))))
        and f.outs(f.less(card)) - f.unseen["W"] == n
    ),
    "keep {kept}: then": lambda f, card, kept, n, before: (
        f.outs(f.less(card)) == n > before == f.outs(f.less(kept))
    ),
    "which fits a group": lambda f, card, kept: f.fits(kept) and not f.fits(card),
    "one card away from a run": lambda f, card, kept: any(
        NUMBER[kept] in (run.number - 2, run.number + len(run.cards) + 1)
        for run in f.state.groups
        if "run" in run.kind
    ),
    "it sets you back": lambda f, card: not f.spare(card),
    "no numbered card to spare": lambda f, card: not any(NUMBER[c] and f.spare(c) for c in f.cards),
    "let that number go": lambda f, card: f.spare(card) and NUMBER[card] in f.let_go(),
    "against you": lambda f, card, n: f.spare(card) and f.state.rules.value(card) == n,
    "don't let you hit it now": lambda f, card: not any("hit" in m for m in f.legal),
    "it fits no group on the table": lambda f, card: not f.fits(card),
    "just as near": lambda f, card: f.spare(card),
}


def check(game, move, reason):
    """Assert what the reason claims, and give the phrase by which it was known."""
    reason = reason.values.get("reason", reason)
    (phrase,) = [phrase for phrase in CLAIMS if phrase in reason.text]
    values = {name: CARD_NAMED.get(str(value), value) for name, value in reason.values.items()}
    facts = Facts(game, move)
    assert values.get("kept", facts.cards[:1] and facts.cards[0]) in (*facts.cards, ())
    assert CLAIMS[phrase](facts, **values), (str(reason), game.record())
    return phrase


def test_a_hint_is_experts_move_with_a_true_reason():
    met = set()
    for seed in range(26):
        chance = random.Random(seed)
        rules = random_rules(chance) if seed % 2 else None
        seats = chance.choice([2, 2, 3, 4])
        start = None if rules else {"phases": [chance.randint(1, 10) for _ in range(seats)]}
        game = Game(list("ABCD"[:seats]), seed=seed, rules=rules, start=start)
        while game.turn is not None and len(game.state.log) < 80:
            seen = game.view(game.turn)
            move, reason = hint(seen)
            met.add(check(game, move, reason))
            assert game.turn or move == expert(seen)
            game.play(move)
    assert len(met) >= 27, set(CLAIMS) - met


def test_a_hint_names_the_cards_that_finish_a_run():
    game = position("R3 B4 G5 Y6 R7 B8 G10 R12 B12 G12", "", moves=["draw Y12"], phases=[4, 1])
    move, reason = hint(game.view(0))
    check(game, move, reason)
    assert NUMBER[parse_move(move).card] in (10, 12)


def test_a_hint_says_why_to_hold_a_phase_back():
    game = position("R3 B4 W Y6 W B8 G9 R12 B12 G12", "", moves=["draw Y12"], phases=[4, 7])
    move, reason = hint(game.view(0))
    assert check(game, move, reason) == "lay down later: then"
    # Any 2, 5, 7, 10 or Wild, and not only a 2, a 10 or a Wild.
    assert reason.values["n"] - reason.values["before"] >= 14


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalMove):
        hint(position("", "").view(1))


def test_outs_count_only_unseen_cards():
    moves = ["draw G2", "discard G2", "take G2", "discard Y9"]
    game = position("R3 B4 G5 Y6 R7 B8 R12 B12 G12 Y12", "Y9", moves=moves, phases=[4, 1])
    found = outs(game.view(0))
    twos_and_nines = {f"{color}{number}": 2 for number in (2, 9) for color in "RBGY"}
    assert found.cards == twos_and_nines | {"G2": 1, "Y9": 1, "W": 8}
    assert (found.unseen, found.chance, found.lacking) == (95, 22 / 95, 1)
    assert str(found.summary) == "22 unseen cards out of 95 would finish your phase: a 23% chance."


@pytest.mark.parametrize("laid", [[], ["lay R3 B3 G3 / R7 B7 G7"]])
def test_with_the_phase_in_hand_or_laid_the_outs_are_hits(laid):
    game = position("R3 B3 G3 R7 B7 G7 R1 R2 R4 R5", "", moves=["draw R6", *laid])
    found = outs(game.view(0))
    assert {NUMBER[card] for card in found.cards} == {0, 3, 7}
    assert (sum(found.cards.values()), found.lacking) == (5 + 5 + 8, 0)


def test_there_are_no_outs_before_a_phase_is_named():
    assert outs(position("", "", rules={"order": "free"}).view(0)).cards == {}


def finished(game, *levels):
    while game.turn is not None:
        game.play(LEVELS[levels[game.turn]](game.view(game.turn)))
    return game.record()


def test_a_review_finds_the_blunder_and_judges_it_by_the_view():
    reviews = []
    for rival in ("R1 R1 B1 B2", "W W G11 G12"):
        game = position(
            "R3 B4 G5 Y6 R7 W R12 B12 Y12 Y12", rival, phases=[4, 4], moves=["draw B12"]
        )
        seen = game.view(0)
        play_all(game, "discard W")
        reviews.append(review(finished(game, "expert", "normal"), 0))
    (first,), (second,) = (found.decisions for found in reviews)
    assert (first.hand, first.index, first.played, first.view) == (0, 1, "discard W", seen)
    assert first == second
    assert NUMBER[parse_move(first.better).card] == 12
    assert "not Wild, which your phase needs" in str(first.reason)


def test_a_review_minds_a_missed_take_and_not_a_matter_of_taste():
    moves = ["draw B12", "discard Y12"]
    cards = "R3 B4 G5 Y6 R7 B8 R12 G12 Y12 Y12"
    game = position(cards, "", up="G9", moves=moves, phases=[4, 4])
    (found,) = review(finished(game, "expert", "normal"), 0).decisions
    assert (found.played, found.better) == ("draw", "take")


@pytest.mark.parametrize("seed", range(6))
def test_a_review_works_under_any_rules_and_reports_progress(seed):
    game = Game(["Ada", "Ben", "Cy"], seed=seed, rules=random_rules(random.Random(100 + seed)))
    finished(game, "easy", "expert", "normal")
    if not game.over:
        game.deal()  # and an unfinished hand is left out
    calls = []
    found = review(game.record(), 0, lambda *done: calls.append(done))
    assert calls[-1] == (len(calls), len(game.record()["hands"]))
    assert pickle.loads(pickle.dumps(found)) == found
    costs = [decision.cost for decision in found.decisions]
    assert costs == sorted(costs, reverse=True)
    assert {decision.hand for decision in found.decisions} <= {0}
    assert review(game.record(), 1).decisions == []


def test_luck_counts_the_cards_dealt_and_drawn():
    lucky, poor = "R3 B3 W W W R7 B7 G7 Y7 W", "R1 B2 G4 Y5 R6 B8 G9 Y10 R11 B12"
    game = position(poor, lucky, moves=["draw S", "discard B12", "draw W"])
    record = finished(game, "normal", "normal")
    worse, better = (review(record, seat).luck for seat in (0, 1))
    assert (worse.wilds, worse.helpful, worse.draws) == (0, 0, 1)
    assert (better.wilds, better.helpful, better.draws) == (5, 1, 1)
    assert better.wilds_expected == pytest.approx(10 * 8 / 108 + 4 / 86)
    assert worse.percentile < 10 < 90 < better.percentile

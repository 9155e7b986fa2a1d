"""Looking one card ahead while the phase is not yet laid down."""

from collections.abc import Iterator

from phaseten.bots.judging import Judge
from phaseten.bots.situation import Position, openings
from phaseten.bots.sorts import sorts_for
from phaseten.rules.cards import SKIP, WILD, without

SAFER = 0.15  # a needed card is worth weighing as the discard only if it is this much safer


class Lookahead:
    def __init__(self, judge: Judge, budget: int = 0) -> None:
        self.judge = judge
        self.budget = budget
        self.needs = judge.situation.solver
        self.sorts = sorts_for(judge.situation.phase)
        self.fits = openings(judge.situation.position.table)

    def discards(self, position: Position) -> list[Position]:
        """The position after each discard that is worth weighing."""
        cards = position.cards
        short = self.needs.lacking(cards)
        danger = {card: self.judge.danger(card, self.fits) for card in cards if card != WILD}
        spare = [card for card in danger if self.needs.lacking(without(cards, card)) == short]
        safest = min((danger[card] for card in spare), default=2.0)
        chosen = spare + [card for card in danger if danger[card] < safest - SAFER]
        distinct = {self._likeness(card): card for card in chosen}
        return [position.throwing(card) for card in distinct.values() or [WILD]]

    def taking(self, position: Position, card: str) -> list[tuple[float, str]]:
        """With this card in hand, each discard's value, best first."""
        holding = position.getting(card)
        if self.needs.makes(holding.cards):
            return [(self.judge.value(holding), "")]
        ends = self.discards(holding)
        return sorted(((self.judge.value(end), end.thrown) for end in ends), reverse=True)

    def beats_drawing(self, position: Position, card: str, margin: float) -> bool:
        if not self._may_help(position, card):
            return False
        ranked = self.taking(position, card)
        value, thrown = ranked[0]
        # A draw is at least as good as standing still, which is what throwing the card back does.
        standing = self.judge.value(position.getting(card).throwing(card))
        if self._likeness(thrown) == self._likeness(card) or value <= standing + margin:
            return False
        return value > self.drawing(position, [thrown for _, thrown in ranked]) + margin

    def drawing(self, position: Position, spare: list[str]) -> float:
        """The mean value of a draw, trying as many of the spare cards as the budget allows."""
        draws = list(self._draws())
        tried = [card for card in spare if card in position.cards]
        tried = tried[: max(1, self.budget // max(1, len(draws)) - 1)]
        total = 0.0
        for card, chance in draws:
            holding = position.getting(card)
            if self.needs.makes(holding.cards):
                total += chance * self.judge.value(holding)
                continue
            short = self.needs.lacking(holding.cards)
            ends = [holding.throwing(each) for each in dict.fromkeys([*tried, card])]
            sound = [end for end in ends if self.needs.lacking(end.cards) == short]
            total += chance * max(map(self.judge.value, sound or self.discards(holding)))
        return total

    def _may_help(self, position: Position, card: str) -> bool:
        """A quick test: whether the card can be hit later, or has a place in a nearest way."""
        if card in self.fits:
            return True
        needs = self.needs
        before, after = needs.filled(position.cards), needs.filled((*position.cards, card))
        most = max(before)
        if after.count(most) > before.count(most):
            return True
        return self.judge.situation.solver.size < 9

    def _draws(self) -> Iterator[tuple[str, float]]:
        """One card to stand for each heap, with the heap's chance."""
        drawn = self.judge.forecast.drawn
        for heap in (*self.sorts.heaps, (WILD,), (SKIP,)):
            if chance := sum(map(drawn.__getitem__, heap)):
                yield max(heap, key=drawn.__getitem__), chance

    def _likeness(self, card: str) -> object:
        """Cards that agree in this make equally good discards."""
        return (
            self.sorts.place.get(card, card),
            self.judge.danger(card, self.fits),
            card in self.fits,
            self.judge.situation.rules.values.get(card),
        )

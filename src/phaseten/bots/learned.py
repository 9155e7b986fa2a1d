"""How `expert` judges a position: networks foretell the hand's result, and the stakes price it."""

from functools import cached_property
from math import log

from phaseten.bots.forecast import phase_traits, read
from phaseten.bots.judging import Judge, run_ends
from phaseten.bots.network import Network, network
from phaseten.bots.prospects import Prospects
from phaseten.bots.situation import Position, Situation, openings
from phaseten.bots.sorts import BY_CARD, sorts_for
from phaseten.bots.stakes import Stakes, stakes
from phaseten.rules.cards import SKIP, WILD, Cards
from phaseten.rules.groups import Slot
from phaseten.rules.house import CLASSIC_RULES
from phaseten.rules.phases import size

MOST_POINTS = 150  # the scale on which the networks give the points left in a hand


def expert_judge(situation: Situation) -> Judge:
    """The networks know no phase that mixes colours and numbers, until it is laid down."""
    mixed = sorts_for(situation.phase) is BY_CARD and not situation.position.laid
    return Judge(situation, read) if mixed else LearnedJudge(situation)


class LearnedJudge(Judge):
    """Its two networks, `building` and `laid`, give the same four outputs.

    They are the chance of making my phase, the share of rivals who make theirs, and the points
    that I and the average rival will be left with.
    """

    looks_ahead = True

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation, read)
        self._networks: dict[bool, Network] = {}

    def value(self, position: Position) -> float:
        laid = position.laid
        if laid not in self._networks:
            self._networks[laid] = network("laid" if laid else "building").given(self.setting)
        mine, theirs, my_points, their_points = self._networks[laid].answer(self.details(position))
        worth = self._stakes
        return (
            worth.mine * (1.0 if laid else mine)
            - worth.theirs * theirs
            + worth.point * MOST_POINTS * (their_points - my_points)
        )

    @cached_property
    def setting(self) -> list[float]:
        """The inputs that no choice of this turn changes."""
        situation, forecast = self.situation, self.forecast
        rivals, after = situation.rivals, situation.next_rival
        building = [rival for rival in rivals if not rival.laid]
        fewest = min((rival.held for rival in rivals if rival.laid), default=99)
        return [
            *phase_traits(situation.phase),
            *phase_traits(after.phase),
            float(len(rivals) == 1),
            len(rivals) / 3,
            min(situation.me.turns, 20) / 10,
            len(building) / len(rivals),
            float(bool(building)),
            1 / max(1, fewest),
            float(fewest <= 1),
            max((size(rival.phase) - 6 for rival in building), default=0) / 3,
            max((min(len(rival.known), 4) for rival in building), default=0) / 3,
            sum(rival.skipped for rival in rivals) / len(rivals),
            float(after.laid),
            after.laid / max(1, after.held),
            (not after.laid) * forecast.lacking / 2,
            (not after.laid) * forecast.close,
            (not after.laid) * 3 * sum(forecast.drawn[c] * p for c, p in forecast.wanted.items()),
            10 * forecast.drawn[WILD],
        ]

    def details(self, position: Position) -> list[float]:
        """The inputs that tell this decision's positions apart."""
        cards, table, laid, thrown = position
        fits = self._fits if table is self.situation.position.table else openings(table)
        kept, own = self._laid(position, fits) if laid else self._built(position)
        dangers = [self.danger(card, fits) for card in kept] or [0.0]
        return [
            *own,
            2 * self.danger(thrown, fits),
            float(thrown in fits),
            float(thrown == SKIP),
            2 * min(dangers),
            2 * sum(dangers) / len(dangers),
            cards.count(SKIP),
            cards.count(WILD) / 2,
            self.situation.rules.count(cards) * self._point_scale / 40,
        ]

    def _built(self, position: Position) -> tuple[Cards, list[float]]:
        prospect = self._prospects.of(position.cards)
        short = prospect.lacking > 0
        stuck = (
            len(prospect.spare) - prospect.hits - max(0, prospect.lacking) - (not position.thrown)
        )
        return prospect.spare, [
            float(not position.thrown),
            float(not short),
            float(prospect.lacking <= 1),
            float(prospect.lacking <= 2),
            prospect.lacking / 2,
            short * prospect.outs * 2,
            short * log(prospect.outs + 0.08) / 2,
            short * prospect.drawn_outs * 3,
            short * (prospect.ease + 2),
            short * prospect.second_outs,
            short * prospect.second_ease * 2,
            stuck / 2,
            float(stuck <= 0),
            prospect.hits,
            prospect.near,
            prospect.later_outs * 3,
            self._table_outs * 3,
        ]

    def _laid(self, position: Position, fits: set[str]) -> tuple[Cards, list[float]]:
        drawn, offered = self.forecast.drawn, self.forecast.offered
        stuck = tuple(card for card in position.cards if card not in fits)
        chained = finishing = second = near = far = longest = 0.0
        for room in run_ends(position.table):
            held = [not slot.isdisjoint(stuck) for slot in room[1:]]
            chain = [*held, False].index(False)  # the cards that would follow one hit here
            chance = self._chance(room[0])
            chained += chain * chance
            finishing += chance * (chain + 1 >= len(stuck))
            longest = max(longest, chain)
            second += self._chance(room[1]) if held else 0.0
            near += sum(held[chain : chain + 2])
            far += sum(held[chain + 2 :])
        ordered = sorted(fits)
        by_drawing = sum(map(drawn.__getitem__, ordered))
        if len(stuck) <= 1:
            finishing = by_drawing + sum(map(offered.__getitem__, ordered))
        elif longest + 1 >= len(stuck):
            finishing += drawn[WILD]
        return stuck, [
            float(not position.cards),
            float(not stuck),
            float(len(stuck) <= 1),
            float(len(stuck) <= 2),
            len(stuck) / 2,
            len(position.cards) - len(stuck),
            4 * by_drawing,
            4 * sum(map(offered.__getitem__, ordered)),
            4 * (chained + longest * drawn[WILD]),
            3 * finishing,
            3 * second,
            near,
            far,
        ]

    def _chance(self, slot: Slot) -> float:
        forecast = self.forecast
        return sum([forecast.drawn[card] + forecast.offered[card] for card in sorted(slot)])

    @cached_property
    def _fits(self) -> set[str]:
        return openings(self.situation.position.table)

    @cached_property
    def _table_outs(self) -> float:
        return sum(map(self.forecast.drawn.__getitem__, sorted(self._fits)))

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self.situation, self.forecast)

    @cached_property
    def _stakes(self) -> Stakes:
        return stakes(self.situation)

    @cached_property
    def _point_scale(self) -> float:
        """Brings a house's own card values to the size of those that the networks learnt on."""
        return sum(CLASSIC_RULES.points) / (sum(self.situation.rules.points) or 1)

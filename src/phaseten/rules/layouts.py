"""The search for lay-downs: which cards go into the phase, and what can then be hit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from phaseten.rules.cards import COLOR, NUMBER, NUMBERS, ORDER, SKIP, WILD, Cards, without
from phaseten.rules.groups import HIGH, LOW, Group, Shape, Slot
from phaseten.rules.house import CLASSIC_RULES, Rules
from phaseten.rules.notation import spell_lay
from phaseten.rules.phases import ONE_COLOR, RUNS, Phase
from phaseten.rules.solver import Way, solver


class Hit(NamedTuple):
    card: str
    group: int
    end: str


class LayDown(NamedTuple):
    groups: tuple[Group, ...]  # with every card that goes on them, so they may be longer
    hits: tuple[Hit, ...]  # what then goes on the groups that were on the table before
    left: Cards

    @property
    def move(self) -> str:
        return spell_lay(group.cards for group in self.groups)


def best_lay_down(
    phase: Phase, cards: Sequence[str], table: Sequence[Group] = (), rules: Rules = CLASSIC_RULES
) -> LayDown | None:
    """The lay-down that leaves the fewest cards after hitting, then the fewest points."""
    best, best_cost = None, None
    skips = [card for card in cards if card == SKIP]
    perfect = (len(skips), rules.count(skips), 0)
    for lay_down in lay_downs(phase, cards, table, rules):
        cost = (len(lay_down.left), rules.count(lay_down.left), len(lay_down.hits))
        if best_cost is None or cost < best_cost:
            best, best_cost = lay_down, cost
        if cost == perfect:
            break
    return best


def lay_downs(
    phase: Phase, cards: Sequence[str], table: Sequence[Group] = (), rules: Rules = CLASSIC_RULES
) -> Iterator[LayDown]:
    """For each really different choice of the phase's cards, the lay-down that sheds the most."""
    tables = solver(phase, rules.wilds)
    if not tables.makes(cards):
        return
    table = tuple(table) if rules.hit_at_once else ()
    hand = tuple(sorted(cards, key=ORDER.__getitem__))
    # A Wild can go wherever a numbered card can, so it seldom pays to use one in that card's place.
    # It may where a group would be left with Wilds alone, or a Wild be left with nowhere to go.
    wilds_first = hand.count(WILD) >= min(need.size for need in phase) or len(hand) > len(NUMBERS)
    kinds = [need.kind for need in phase] + [group.kind for group in table]
    search = _Search(kinds, rules, wilds_first)
    for short, way in tables.nearest_ways(hand):
        if short > 0:
            return
        for left, groups in search.fill(way, hand).items():
            hits, kept = search.shed(groups + table, left, own=len(groups))
            if not kept and rules.going_out == "discard":
                hits, kept = hits[:-1], (hits[-1].card,)
            yield _lay_down(groups, hits, kept)


def best_hits(
    table: Sequence[Group], cards: Sequence[str], rules: Rules = CLASSIC_RULES
) -> tuple[tuple[Hit, ...], Cards]:
    """The hits, in order, that leave the fewest cards and then points; and the cards left."""
    hand = tuple(sorted(cards, key=ORDER.__getitem__))
    return _Search([group.kind for group in table], rules, False).shed(tuple(table), hand, own=0)


def _lay_down(groups: tuple[Group, ...], hits: tuple[Hit, ...], left: Cards) -> LayDown:
    """Hits on the new groups become part of the lay-down itself."""
    own = list(groups)
    later = []
    for card, place, end in hits:
        if place < len(own):
            own[place] = own[place].with_card(card, end)
        else:
            later.append(Hit(card, place - len(own), end))
    return LayDown(tuple(own), tuple(later), left)


class _Search:
    """Places cards slot by slot. Keeping one path to each remainder of the hand bounds it."""

    def __init__(self, kinds: Sequence[str], rules: Rules, wilds_first: bool) -> None:
        self.numbers_matter = any(kind != "color" for kind in kinds)
        self.colors_matter = any(kind in ONE_COLOR for kind in kinds)
        self.rules = rules
        self.wilds_first = wilds_first
        self.known: dict[tuple[Shape, Cards], dict[Cards, Group]] = {}

    def fill(self, way: Way, hand: Cards) -> dict[Cards, tuple[Group, ...]]:
        """The groups that make the phase in this way, by the cards that they leave."""
        paths: dict[Cards, tuple[Group, ...]] = {hand: ()}
        for shape in way:
            paths = {
                left: (*groups, group)
                for cards, groups in reversed(paths.items())
                for left, group in self._fill_group(shape, cards).items()
            }
        return paths

    def shed(
        self, groups: tuple[Group, ...], hand: Cards, own: int
    ) -> tuple[tuple[Hit, ...], Cards]:
        """The best hits and what they leave. Among equals, the first `own` groups are preferred."""
        paths: dict[Cards, tuple[Hit, ...]] = {hand: ()}
        open_to: dict[str, int] = {}  # a set or a colour takes any number of its cards
        for place, group in enumerate(groups):
            if group.kind in RUNS:
                self._extend(paths, group, place, HIGH)
                self._extend(paths, group, place, LOW)
            else:
                open_to = dict.fromkeys(group.openings, place) | open_to
        outcomes = [
            (
                hits + tuple(Hit(card, open_to[card], "") for card in cards if card in open_to),
                tuple(card for card in cards if card not in open_to),
            )
            for cards, hits in paths.items()
        ]

        def cost(outcome: tuple[tuple[Hit, ...], Cards]) -> tuple[int, int, int]:
            hits, left = outcome
            return len(left), self.rules.count(left), sum(hit.group >= own for hit in hits)

        return min(outcomes, key=cost) if len(outcomes) > 1 else outcomes[0]

    def _fill_group(self, shape: Shape, hand: Cards) -> dict[Cards, Group]:
        if (shape, hand) not in self.known:
            paths: dict[Cards, Cards] = {hand: ()}
            for slot in shape.slots:
                paths, earlier = {}, paths
                for cards, used in earlier.items():
                    for card in self._choices(slot, cards):
                        paths.setdefault(without(cards, card), (*used, card))
            self.known[shape, hand] = {
                left: Group(0, shape.kind, used, shape.number, shape.color)
                for left, used in paths.items()
                if used.count(WILD) < shape.size
            }
        return self.known[shape, hand]

    def _extend(
        self, paths: dict[Cards, tuple[Hit, ...]], run: Group, place: int, end: str
    ) -> None:
        """Add every path that goes on by growing this end of the run."""
        growing = dict(paths)
        for slot in run.room(end):
            growing = {
                without(cards, card): (*hits, Hit(card, place, end))
                for cards, hits in growing.items()
                for card in self._choices(slot, cards)
            }
            if not growing:
                return
            for cards, hits in growing.items():
                paths.setdefault(cards, hits)

    def _choices(self, slot: Slot, cards: Cards) -> list[str]:
        """The cards worth trying in a slot: one of each sort that the groups can tell apart."""
        choices = [card for card in cards if card in slot]
        if len(choices) > 1:
            choices = list({self._sort(card): card for card in reversed(choices)}.values())
        if WILD in cards and (self.wilds_first or not choices):
            choices.append(WILD)
        return choices

    def _sort(self, card: str) -> tuple[int, str]:
        return NUMBER[card] if self.numbers_matter else 0, COLOR[card] if self.colors_matter else ""

"""Going on when someone is away or has had enough: no table waits for ever."""

from collections.abc import Iterable
from typing import Literal

from phaseten.rules.refusals import refusal
from phaseten.rules.words import words
from phaseten.tables import clock, events
from phaseten.tables.action import (
    Action,
    Actor,
    any_seat,
    check_host,
    check_not_over,
    game_of,
    own_seats,
)
from phaseten.tables.dealing import deal
from phaseten.tables.live import Conflict, Event, Forbidden
from phaseten.tables.table import Table


class StandIn(Action):
    """Let a bot play for someone who is away, or for oneself, until that person is back."""

    do: Literal["stand_in"]
    seat: int

    def decide(self, table: Table, actor: Actor) -> list[Event]:
        mine = own_seats(table, actor)
        game_of(table)
        check_not_over(table)
        seat = any_seat(table, self.seat)
        if not seat.attended:
            return []
        if self.seat not in mine:
            _check_away(table, actor, self.seat)
        return [events.seat_changed(self.seat, stand_in=True), events.notice("stand_in", seat)]


class Back(Action):
    """Take one's seats back from their stand-ins."""

    do: Literal["back"]

    def decide(self, table: Table, actor: Actor) -> list[Event]:
        return returned(table, own_seats(table, actor))


class DealOn(Action):
    """Deal the next hand without waiting any longer for those who aren't ready."""

    do: Literal["deal"]

    def decide(self, table: Table, actor: Actor) -> list[Event]:
        mine = own_seats(table, actor)
        if table.step != "scored":
            return []  # somebody else was quicker
        for seat in table.awaited:
            if seat not in mine:
                _check_away(table, actor, seat)
        return [deal(table)]


class TakeOver(Action):
    """Become the host in place of one who is away."""

    do: Literal["take_over"]

    def decide(self, table: Table, actor: Actor) -> list[Event]:
        mine = own_seats(table, actor)
        if table.host_seat in mine:
            return []
        if not can_take_over(table, mine, actor.present):
            raise Forbidden("host_here", words("The host is still here."))
        seat = table.seats[mine[0]]
        return [events.hosted(seat.key), events.notice("hosts", seat)]


class End(Action):
    """End the game now. The standings decide, and an unfinished hand doesn't count."""

    do: Literal["end"]

    def decide(self, table: Table, actor: Actor) -> list[Event]:
        check_host(table, actor)
        if not table.started:
            raise refusal("not_dealt")
        return [] if table.over else [events.ended()]


def returned(table: Table, seats: Iterable[int]) -> list[Event]:
    """The events that end these seats' stand-ins."""
    return [
        event
        for number in seats
        if (seat := table.seats[number]).stand_in
        for event in (events.seat_changed(number, stand_in=False), events.notice("back", seat))
    ]


def can_take_over(table: Table, mine: list[int], present: frozenset[str]) -> bool:
    """Whoever opened the table can always have it back."""
    host = table.host_seat
    if not mine or host in mine or table.over:
        return False
    if host is None or table.seat_with(0) in mine:
        return True
    return table.seats[host].stand_in or not clock.is_connected(table.seats[host], present)


def _check_away(table: Table, actor: Actor, number: int) -> None:
    seat = table.seats[number]
    overdue = number in table.awaited and clock.waited(table, actor.up_since) >= clock.PATIENCE
    if clock.is_connected(seat, actor.present) and not overdue:
        raise Conflict(
            "still_here", words("{name} is still here. Wait a little longer.", name=seat.label)
        )

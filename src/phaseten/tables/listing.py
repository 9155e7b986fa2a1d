"""A browser's own games, for its home page and its history."""

from typing import NamedTuple

from phaseten.locales import Language, language
from phaseten.rules.state import Step
from phaseten.tables import events
from phaseten.tables.kind import TABLE, TAG_LENGTH
from phaseten.tables.live import Hub, Listing
from phaseten.tables.seats import Level, Seat

ENGLISH = language()


class Game(NamedTuple):
    id: str
    names: list[str]
    levels: list[Level | None]
    faces: list[int | None]
    mine: list[int]
    step: Step
    hand: int
    phases: list[int]
    scores: list[int]
    winners: list[int]  # none in a game that was ended before any hand was scored
    my_turn: bool
    group: str | None
    at: float


async def games(hub: Hub, holder: str, limit: int = 50, language: Language = ENGLISH) -> list[Game]:
    """The last played first."""
    listings = await hub.rooms_of(holder, TABLE.name, limit)
    return [game_in(listing, holder, language) for listing in listings]


def game_in(listing: Listing, holder: str | None, language: Language) -> Game:
    told = listing.summary
    seats = [
        Seat(key, "bot" if level else "person", name, holder=tag, level=level, face=face)
        for key, name, tag, level, face in told["seats"]
    ]
    mine = [n for n, seat in enumerate(seats) if holder and seat.holder == holder[:TAG_LENGTH]]
    return Game(
        id=listing.id,
        names=[seat.name_in(language) for seat in seats],
        levels=[seat.level for seat in seats],
        faces=[seat.face for seat in seats],
        mine=mine,
        step=told["step"],
        hand=told["hand"],
        phases=told["phases"],
        scores=told["scores"],
        winners=told["winners"],
        my_turn=any(seat in mine for seat in told["awaited"]),
        group=told["group"],
        at=listing.updated,
    )


async def forget(hub: Hub, holder: str, id: str) -> None:
    """Take a game off a browser's list. Once nobody has it, and no group, it is deleted."""
    room = await hub.change(
        TABLE,
        id,
        lambda table: [events.seat_changed(seat, listed=False) for seat in table.seats_of(holder)],
    )
    table = room.state
    if table.seats_of(holder) and not TABLE.members(table) and table.group is None:
        await hub.delete(id)

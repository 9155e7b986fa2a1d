"""What nodes tell each other through the database: new entries, and who is present."""

import json
import time
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, select

from phaseten.store import log
from phaseten.store.directory import chunks
from phaseten.store.schema import entries, nodes, presence, rooms

HEARTBEAT = 3.0
PRESUMED_DEAD = 10.0
FORGOTTEN = 3600.0


class News(NamedTuple):
    """A room as the database has it, for a node that knows it up to some entry."""

    kind: str
    code: str
    first: int
    last: int
    entries: list[tuple[int, str]]  # `first` to `last`, unless the log is damaged
    elsewhere: frozenset[str]  # who is present at other nodes


# The last entry comes along, as that is nearly always all that a node lacks.
_HEADS = (
    select(rooms.c.id, rooms.c.kind, rooms.c.code, rooms.c.seq, rooms.c.checkpoint)
    .add_columns(entries.c.events, presence.c.people, nodes.c.seen)
    .outerjoin(entries, and_(entries.c.room == rooms.c.id, entries.c.seq == rooms.c.seq))
    .outerjoin(presence, and_(presence.c.room == rooms.c.id, presence.c.node != bindparam("node")))
    .outerjoin(nodes, nodes.c.id == presence.c.node)
    .where(rooms.c.id.in_(bindparam("ids", expanding=True)))
)


def fetch(connection: Connection, node: str, asked: Sequence[tuple[str, int]]) -> list[News | None]:
    """For each room and last known entry, the news, or None if the room is gone."""
    heads = {}
    elsewhere: dict[str, frozenset[str]] = {}
    alive = time.time() - PRESUMED_DEAD
    for ids in chunks({room for room, _ in asked}):
        for room, *head, people, seen in connection.execute(
            _HEADS, {"node": node, "ids": ids}
        ).all():
            heads[room] = head
            if seen is not None and seen > alive:
                elsewhere[room] = elsewhere.get(room, frozenset()).union(json.loads(people))

    def news(room: str, known: int) -> News:
        kind, code, last, checkpoint, events = heads[room]
        first = max(known + 1, checkpoint)
        if first > last:
            lacking = []
        elif first == last and events is not None:
            lacking = [(last, events)]
        else:
            lacking = [entry for entry in log.read(connection, room, first) if entry[0] <= last]
        return News(kind, code, first, last, lacking, elsewhere.get(room, frozenset()))

    return [news(room, known) if room in heads else None for room, known in asked]


def announce(connection: Connection, node: str, people: Mapping[str, Collection[str]]) -> None:
    """Say that this node is alive, and who is now with it in these rooms."""
    now = time.time()
    if not connection.execute(nodes.update().where(nodes.c.id == node).values(seen=now)).rowcount:
        dead = select(nodes.c.id).where(nodes.c.seen < now - FORGOTTEN)
        withdraw(connection, connection.scalars(dead).all())
        connection.execute(nodes.insert().values(id=node, seen=now))
    for ids in chunks(people):
        connection.execute(
            presence.delete().where(presence.c.node == node, presence.c.room.in_(ids))
        )
    rows = [
        {"room": room, "node": node, "people": json.dumps(sorted(present))}
        for room, present in people.items()
        if present
    ]
    if rows:
        connection.execute(presence.insert(), rows)


def withdraw(connection: Connection, gone: Collection[str]) -> None:
    """Forget these nodes, and whoever was with them."""
    if gone:
        connection.execute(presence.delete().where(presence.c.node.in_(gone)))
        connection.execute(nodes.delete().where(nodes.c.id.in_(gone)))

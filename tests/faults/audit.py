"""Comparing what the clients were told with what is stored."""

import json
from collections import defaultdict

from tests.support.counters import sql


def stored_events(database):
    rooms = defaultdict(list)
    for room, events in sql(database, "SELECT room, events FROM entries ORDER BY room, seq"):
        rooms[room] += json.loads(events)
    return rooms


def discrepancies(told, events):
    """A line for each way in which a room's log differs from what was acknowledged in it."""
    hands, moves, lines = {}, [], []
    for event in events:
        match event:
            case {"type": "dealt"}:
                log = hands.setdefault(event["hand"], [])
            case {"type": "moved"}:
                log.append((event["seat"], event["move"]))
                if event["by"] == "person":
                    moves.append((event["seat"], _as_sent(event["move"])))
            case {"type": "said", "kind": "say"}:
                lines.append(event["text"])
            case {"type": "edited"}:
                lines.append(event["id"])
    if moves != told.moves:
        yield f"{told.id}: {told.moves} were acknowledged; {moves} are stored"
    if lines != told.lines:
        yield f"{told.id}: {told.lines} were acknowledged; {lines} are stored"
    for hand, seat, shown in told.logs:
        stored = hands.get(hand, [])[: len(shown)]
        if list(shown) != [(who, _as_seen(move, who == seat)) for who, move in stored]:
            yield f"{told.id}: seat {seat} was shown moves of hand {hand} that are not stored"


def _as_sent(move):
    return move.split()[0] if move.startswith(("draw", "take")) else move


def _as_seen(move, own):
    return "draw" if move.startswith("draw") and not own else move

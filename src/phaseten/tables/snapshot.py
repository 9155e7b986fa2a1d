"""A table as one reader may see it. Each field is built from what that reader may know."""

from functools import lru_cache

from phaseten.locales import Language
from phaseten.rules.house import Rules
from phaseten.rules.house_words import differences
from phaseten.rules.scoring import ranking
from phaseten.rules.state import State, put
from phaseten.rules.views import View, view
from phaseten.rules.words import Words, words
from phaseten.tables import clock, tutorial
from phaseten.tables.absence import can_take_over
from phaseten.tables.chat import worded_chat
from phaseten.tables.dealing import first_state
from phaseten.tables.hand import hand_of
from phaseten.tables.live import Json, Room
from phaseten.tables.needs import needs_of, numbers_of
from phaseten.tables.seating import bots_to_replace, free_places
from phaseten.tables.table import Table


def view_for(table: Table, holder: str | None) -> View:
    """The engine's view for whoever holds a seat, and an onlooker's for anyone else."""
    seat = table.seat_shown_to(holder)
    if table.game:
        return view(table.game, seat)
    seen = view(first_state(table), seat)
    seen["players"] = seen["players"][: len(table.seats)]
    seen["dealer"] = max(0, len(table.seats) - 1)
    return seen


def snapshot(
    room: Room[Table], holder: str | None, language: Language, up_since: float = 0
) -> Json:
    """All that the table's page draws. Its parts are shared between readers: don't change them."""
    table, game = room.state, room.state.game
    seen, mine = view_for(table, holder), table.seats_of(holder)
    seat, present = seen["seat"], room.present
    if holder and holder not in present:  # a page is drawn before its socket opens
        present |= {holder}
    public = _public(table, present, language, tuple(p["needs"] for p in seen["players"]))
    shot = {
        "id": room.id,
        "seq": room.seq,
        "code": room.code,
        **public,
        "view": seen,
        "mine": mine,
        "is_host": public["host"] in mine,
        "can_take_over": can_take_over(table, mine, present),
        "clock": {**public["clock"], "waited": round(clock.waited(table, up_since), 1)},
        "hand": None,
    }
    if game and seat is not None:
        shot["hand"] = hand_of(table, game, seat, seen["moves"], language)
    if len(mine) == 1 and not table.seats[mine[0]].name:
        me = public["seats"][mine[0]] | {"name": language.say(words("You"))}
        shot["seats"] = list(put(public["seats"], mine[0], me))
    return shot


@lru_cache(maxsize=64)  # a table's readers are served one right after the other
def _public(
    table: Table, present: frozenset[str], language: Language, needs: tuple[str | None, ...]
) -> Json:
    """The part that is the same for everyone."""
    game, awaited, between_hands = table.game, table.awaited, table.step == "scored"
    return {
        "version": table.version,
        "host": table.host_seat,
        "can_sit": bool(free_places(table) or bots_to_replace(table)),
        "seats": [
            {
                "key": seat.key,
                "name": seat.name or seat.name_in(language),
                "kind": seat.kind,
                "level": seat.level,
                "face": seat.face,
                "connected": clock.is_connected(seat, present),
                "stand_in": seat.stand_in,
                "ready": between_hands and number not in awaited,
                "awaited": number in awaited,
                "start": seat.catch_up or seat.start,
                **needs_of(needs[number], language),
            }
            for number, seat in enumerate(table.seats)
        ],
        "settings": table.settings._asdict(),
        "clock": {"limit": clock.time_limit(table), "patience": clock.PATIENCE},
        "differences": _differences(table.rules, language),
        "asides": [aside._asdict() for aside in table.asides],
        "undos": table.undos,
        "numbers": list(map(numbers_of, game.groups)) if game else [],
        "chat": worded_chat(table, language),
        "ending": _ending(table, game, language) if game and table.over else None,
        "group": table.group,
        "next": table.rematch,
        "lesson": _lesson(table),
    }


@lru_cache(maxsize=256)
def _differences(rules: Rules, language: Language) -> list[str]:
    return list(map(language.say, differences(rules)))


def _ending(table: Table, game: State, language: Language) -> Json:
    why = language.say(_why_won(table, game))
    return {"why": why, "early": table.ended_early, "ranking": ranking(game.standings)}


def _why_won(table: Table, game: State) -> Words:
    if table.ended_early:
        return words("The game was ended early: the most phases win, then the fewest points.")
    if game.tie_break:
        return words("The totals were equal, so the first out in the tie-break wins.")
    if game.rules.advance == "always":
        return words("After the last hand, the lowest total wins.")
    if sum(phase > len(game.rules.phase_list) for phase in game.standings.phases) > 1:
        return words("Several players finished the last phase, so the lowest total wins.")
    return words("The first to finish the last phase wins.")


def _lesson(table: Table) -> Json | None:
    if not (table.game and (lesson := tutorial.lesson(table))):
        return None
    done, steps = tutorial.steps_done(table.game), len(tutorial.STEPS)
    return {"step": lesson.step, "index": done, "steps": steps, "cards": lesson.cards}

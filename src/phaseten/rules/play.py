"""Playing a move: a state and a move give the next state, or a refusal."""

from collections.abc import Callable
from functools import lru_cache

from phaseten.rules import bars
from phaseten.rules.cards import SKIP, WILD, without
from phaseten.rules.dealing import Dealer
from phaseten.rules.groups import Group, end_for_hit, make_group
from phaseten.rules.names import phase_name
from phaseten.rules.notation import Move, parse_move
from phaseten.rules.refusals import refusal
from phaseten.rules.state import Logged, State, Step, put
from phaseten.rules.turns import after_discard, after_laying_or_hitting, end_hand, start_play


def play(state: State, move: str, dealer: Dealer | None) -> State:
    """The state after the move. With no dealer, a draw names its card, as in a record."""
    parsed = parse_move(move)
    step, action = _ACTIONS[parsed.verb]
    if state.step != step:
        raise refusal(_out_of_step(state, parsed))
    after = state.copy()
    action(after, parsed, dealer)
    return after


def replay(state: State, move: str) -> State:
    """The state after a move of a record or a log."""
    return play(state, move, None)


def _out_of_step(state: State, move: Move) -> str:
    if move.verb == "phase" and state.step in ("draw", "play"):
        return "phase_chosen" if state.rules.order == "free" else "phases_in_order"
    return {
        "lobby": "not_dealt",
        "choose": "choose_first",
        "draw": "draw_first",
        "play": "already_drawn",
        "scored": "hand_over",
        "over": "game_over",
    }[state.step]


# Each action below changes the fresh copy that it is given. A refusal throws that copy away.


def _choose(state: State, move: Move, _: Dealer | None) -> None:
    if not 1 <= move.number <= len(state.rules.phase_list):
        raise refusal("no_such_phase", phase=move.number)
    if move.number in state.standings.done[state.turn]:
        raise refusal("phase_done", phase=move.number)
    state.playing = put(state.playing, state.turn, move.number)
    _log(state, move.text)
    state.turn = state.seat_after(state.turn)
    if all(state.playing):
        start_play(state)


def _draw(state: State, move: Move, dealer: Dealer | None) -> None:
    if dealer and move.card:
        raise refusal("draw_is_blind")
    if bar := bars.to_draw(state):
        raise refusal(bar)
    if not state.pile and len(state.discards) > 1:
        state.pile, state.discards = len(state.discards) - 1, state.discards[-1:]
        state.reshuffles += 1
    if not state.pile and not move.card:
        _log(state, "draw")
        end_hand(state, out=None)
        return
    card = dealer.draw(state) if dealer else _named_draw(state, move.card)
    state.pile -= 1
    _log(state, f"draw {card}", seen="draw")
    _pick_up(state, card)


def _named_draw(state: State, card: str) -> str:
    if not card:
        raise refusal("draw_unnamed")
    if state.placed().count(card) >= state.rules.deck.count(card):
        raise refusal("not_in_pile", card=card)
    return card


def _take(state: State, move: Move, _: Dealer | None) -> None:
    if bar := bars.to_take(state):
        raise refusal(bar)
    card = state.discards[-1]
    if move.card not in ("", card):
        raise refusal("not_on_top")
    state.discards = state.discards[:-1]
    _log(state, f"take {card}")
    _pick_up(state, card)


def _unsave(state: State, move: Move, _: Dealer | None) -> None:
    if bar := bars.to_unsave(state):
        raise refusal(bar)
    saved = state.saved[state.turn]
    if move.card not in saved:
        raise refusal("not_saved")
    state.saved = put(state.saved, state.turn, without(saved, move.card))
    _log(state, move.text, seen="unsave")
    _pick_up(state, move.card)


def _lay(state: State, move: Move, _: Dealer | None) -> None:
    if state.turn in state.laid:
        raise refusal("already_laid")
    phase = state.phase(state.turn)
    if len(move.groups) != len(phase):
        raise refusal("wrong_group_count", phase=phase_name(phase))
    for need, cards in zip(phase, move.groups, strict=True):
        for card in cards:
            _give_up(state, card)
        state.groups += (make_group(need, cards, state.turn),)
    if state.rules.going_out == "discard" and not state.cards[state.turn]:
        raise refusal("keep_last_card")
    state.laid |= {state.turn}
    _log(state, move.text)
    after_laying_or_hitting(state)


def _hit(state: State, move: Move, _: Dealer | None) -> None:
    if bar := bars.to_hit(state):
        raise refusal(bar)
    _give_up(state, move.card)
    group = _group(state, move)
    end = end_for_hit(group, move.card, move.end)
    state.groups = put(state.groups, move.number, group.with_card(move.card, end))
    _log(state, move.text)
    after_laying_or_hitting(state)


def _swap(state: State, move: Move, _: Dealer | None) -> None:
    if bar := bars.to_swap(state):
        raise refusal(bar)
    _give_up(state, move.card)
    group = _group(state, move)
    place = group.wild_for(move.card)
    if place is None:
        raise refusal("no_wild_to_swap")
    group = group._replace(cards=put(group.cards, place, move.card))
    state.groups = put(state.groups, move.number, group)
    _log(state, move.text)
    _pick_up(state, WILD)


def _discard(state: State, move: Move, _: Dealer | None) -> None:
    if bar := bars.to_discard(state):
        raise refusal(bar)
    _give_up(state, move.card)
    if move.card == SKIP:
        raise refusal("skip_needs_target")
    state.discards += (move.card,)
    _log(state, move.text)
    after_discard(state)


def _skip(state: State, move: Move, _: Dealer | None) -> None:
    _give_up(state, SKIP)
    if bar := bars.to_skip(state, move.number):
        raise refusal(bar)
    state.discards += (SKIP,)
    state.skipped |= {move.number}
    _log(state, move.text)
    after_discard(state)


def _save(state: State, move: Move, _: Dealer | None) -> None:
    if bar := bars.to_save(state):
        raise refusal(bar)
    _give_up(state, move.card)
    state.saved = put(state.saved, state.turn, (*state.saved[state.turn], move.card))
    _log(state, move.text, seen="save")
    after_discard(state)


def _pick_up(state: State, card: str) -> None:
    state.cards = put(state.cards, state.turn, (*state.cards[state.turn], card))
    state.step = "play"


def _give_up(state: State, card: str) -> None:
    cards = list(state.cards[state.turn])
    if card not in cards:
        raise refusal("not_held")
    cards.remove(card)
    state.cards = put(state.cards, state.turn, tuple(cards))


def _group(state: State, move: Move) -> Group:
    if move.number >= len(state.groups):
        raise refusal("no_such_group")
    return state.groups[move.number]


def _log(state: State, move: str, seen: str = "") -> None:
    state.log += _entry(state.turn, move, seen or move)


@lru_cache(maxsize=4096)
def _entry(seat: int, move: str, seen: str) -> tuple[Logged]:
    """Shared between games: finding one is quicker than making one, and takes no memory."""
    return (Logged(seat, move, seen),)


_ACTIONS: dict[str, tuple[Step, Callable[[State, Move, Dealer | None], None]]] = {
    "phase": ("choose", _choose),
    "draw": ("draw", _draw),
    "take": ("draw", _take),
    "unsave": ("draw", _unsave),
    "lay": ("play", _lay),
    "hit": ("play", _hit),
    "swap": ("play", _swap),
    "discard": ("play", _discard),
    "skip": ("play", _skip),
    "save": ("play", _save),
}

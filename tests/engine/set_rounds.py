"""Rounds from set hands, and what the practice table says of them."""

from guandan import parse_cards
from guandan.api._table_reply import describe, event_json
from guandan.games.base import Deal
from guandan.table.round import Move, begin


def dealt(game, *hands, leader=0, after=()):
    return begin(game, Deal(tuple(map(parse_cards, hands)), leader), after)


def made(state, *moves):
    """Each move is made by the seat whose turn it is, and "" is a pass."""
    for text in moves:
        state = state.after(Move(state.turn, parse_cards(text) if text else (), None, state.step))
    return state


def happened(state):
    return [(event.seat, event.type) for event in state.events]


def told(state, **set_up):
    host = state.game._host(state.game, set_up)
    events = [event_json(host, state, event) for event in state.events]
    return describe(host, state, set_up) | {"events": events}


def codes(steps):
    return [step["code"] for step in steps]


def english(texts):
    return [text["en"] for text in texts]

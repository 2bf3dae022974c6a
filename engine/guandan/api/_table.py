"""The `_table` op: replay a practice round, take one action, and say what seat 0 can see."""

from guandan.api._codecs import (
    Json,
    allow_only,
    game_in,
    hand_json,
    reading_in,
    reading_json,
    seed_in,
    why_json,
)
from guandan.api._ledger import score
from guandan.api._table_moves import move_json, read_cards, read_move
from guandan.combinations import Reading
from guandan.computer import advise
from guandan.errors import GuandanError
from guandan.games.base import Deal
from guandan.games.nanhu import GAME, Nanhu
from guandan.judge.layout import lay_out
from guandan.messages import join, say
from guandan.plays import plays
from guandan.table.round import Event, IllegalMoveError, Move, Round, start
from guandan.values import items

LEARNER = 0


def _table(request: Json) -> Json:
    allow_only(request, "seed", "moves", "action", "house")
    game = game_in(request, [GAME])
    before = _replayed(request, game)
    try:
        state, outcome = _act(before, request.get("action"))
    except IllegalMoveError as error:
        state, outcome = before, {"refused": why_json(game, error.verdict, error.play)}
    events = () if state is before else state.events
    return {**_describe(game, state), "events": [_event(event) for event in events], **outcome}


def _replayed(request: Json, game: Nanhu) -> Round:
    state = start(game, seed_in(request))
    for number, fields in enumerate(items(request, "moves"), 1):
        try:
            state = state.after(read_move(fields))
        except GuandanError as error:
            if isinstance(error, IllegalMoveError):
                why = why_json(game, error.verdict, error.play)
            else:
                why = say(error.reason, **error.details)
            raise GuandanError("bad_saved_move", field="moves", number=number, why=why) from None
    return state


def _act(state: Round, action: object) -> tuple[Round, Json]:
    """The round after `action`, and the fields that only this action gives."""
    if action is None:
        return state, {}
    fields = action if isinstance(action, dict) else {}
    given = {name for name, value in fields.items() if value is not None}
    if given - {"as"} == {"play"}:
        if not (cards := read_cards(fields["play"])):
            raise GuandanError("no_cards", field="action")
        move = Move(LEARNER, cards, reading_in(fields, "as"))
        if choices := _choices(state, move):
            return state, {"choose": [reading_json(each) | _name(each) for each in choices]}
        return state.after(_laid_out(state, state.after(move).moves[-1])), {}
    name = given.pop() if len(given) == 1 else None
    if name not in ("pass", "computer", "hint") or fields[name] is not True:
        raise GuandanError("bad_table_action", field="action")
    if name == "pass":
        return state.after(Move(LEARNER)), {}
    if state.turn is None:
        raise GuandanError("round_is_over", field="action")
    if (state.turn == LEARNER) != (name == "hint"):
        raise GuandanError("out_of_turn" if name == "hint" else "learners_turn", field="action")
    advice = advise(state.view(state.turn))
    if name == "hint":
        reason = say(advice.reason, count=advice.cards_left)
        return state, {"hint": _named(advice.move), "reason": reason}
    return state.after(advice.move), {"reason": say(advice.public_reason, count=advice.cards_left)}


def _laid_out(state: Round, move: Move) -> Move:
    """The cards as they go on the table, whatever order they were picked in."""
    assert move.reading
    order = lay_out(move.cards, move.reading, state.game.wild).order
    return move._replace(cards=tuple(move.cards[index] for index in order))


def _choices(state: Round, move: Move) -> list[Reading]:
    """The strongest legal reading of each kind, if the learner has more than one to pick from."""
    if move.reading:
        return []
    by_kind = {}
    for reading in state.game.readings(move.cards):
        try:
            state.after(move._replace(reading=reading))
        except IllegalMoveError:
            continue
        if reading.kind not in by_kind:
            by_kind[reading.kind] = reading
    return list(by_kind.values()) if len(by_kind) > 1 else []


def _describe(game: Nanhu, state: Round) -> Json:
    hand, table = state.hands[LEARNER], state.to_beat
    target = table and table.reading
    latest = {move.seat: _named(move) for move in state.trick}
    reply: Json = {
        "moves": [move_json(move) for move in state.moves],
        "hand": hand_json(game, hand),
        "counts": list(state.counts),
        "turn": state.turn,
        "draw": _draw(state.deal),
        "holders": [state.deal.leader, state.deal.second],
        "trick": [latest.get(seat) for seat in range(len(state.hands))],
        "to_beat": table and table.seat,
        "can_beat": state.turn is not None and bool(plays(game, hand, target, brief=True)),
        "out": list(state.out),
        "bombs": game._big_bombs(state.played),
        "multiplier": game._multiply(game._big_bombs(state.played)),
    }
    if result := state.result:
        facts = {"partner": result.partner, "bombs": reply["bombs"], "house": game.house}
        reply["result"] = {"winners": list(result.winners), "partner": result.partner}
        reply["result"] |= score(facts)
    return reply


def _named(move: Move) -> Json:
    return move_json(move) | _name(move.reading)


def _name(reading: Reading | None) -> Json:
    return {"name": reading and say("reading", reading=reading)}


def _draw(deal: Deal) -> dict[str, str]:
    """Two sentences: who leads, then who partners them."""
    drew = "draw_both" if deal.leader == deal.second else "draw_first"
    if deal.leader == LEARNER:
        lead = say(f"{drew}_you")
    else:
        lead = say(drew, player=say(f"player_{deal.leader}"))
    if deal.leader == deal.second:
        return join(lead, say("draw_seats_stay"))
    second = (
        "you" if deal.second == LEARNER else "partner" if deal.leader == LEARNER else "opponent"
    )
    seating = say("draw_moved" if deal.swap else "draw_stayed")
    return join(lead, say(f"draw_second_{second}", seating=seating))


def _event(event: Event) -> Json:
    fields: Json = {"seat": event.seat, "type": event.type}
    if event.cards_left:
        fields["count"] = event.cards_left
    return fields | reading_json(event.reading) if event.reading else fields

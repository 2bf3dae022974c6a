"""The `_table` op: replay a practice round, take one action, and say what seat 0 can see."""

from guandan.api._codecs import Json, codes, reading_in, reading_json, why_json
from guandan.api._replay import replayed
from guandan.api._table_moves import laid_out, read_cards
from guandan.api._table_reply import describe, event_json, name_of, named
from guandan.combinations import Reading
from guandan.computer import STRENGTHS, advise, groups
from guandan.errors import GuandanError
from guandan.games.hosts import LEARNER
from guandan.games.rounds import PLAY
from guandan.messages import say
from guandan.table.round import IllegalMoveError, Move, Round


def _table(request: Json) -> Json:
    host, (*_, before) = replayed(request, "action", "strength")
    strength = "regular" if request.get("strength") is None else request["strength"]
    if strength not in STRENGTHS:
        raise GuandanError("bad_strength", field="strength")
    try:
        state, outcome = _act(before, request.get("action"), strength)
    except IllegalMoveError as error:
        state, outcome = before, {"refused": why_json(host.game, error.verdict, error.play)}
    events = [] if state is before else [event_json(host, state, each) for each in state.events]
    set_up = {name: request[name] for name in ("rules", "house") if request.get(name) is not None}
    return {**describe(host, state, set_up), "events": events, **outcome}


def _act(state: Round, action: object, strength: str) -> tuple[Round, Json]:
    """The round after `action`, and the fields that only this action gives."""
    if action is None:
        return state, {}
    fields = action if isinstance(action, dict) else {}
    given = {name for name, value in fields.items() if value is not None}
    if given - {"as"} == {"play"}:
        if not (cards := read_cards(fields["play"])):
            raise GuandanError("no_cards", field="action")
        move = Move(LEARNER, cards, reading_in(fields, "as"), state.step)
        if move.type != PLAY:
            return state.after(move), {}
        if choices := _choices(state, move):
            return state, {
                "choose": [{**reading_json(c), "name": dict(name_of(c))} for c in choices]
            }
        return state.after(laid_out(state.game, state.after(move).moves[-1])), {}
    name = given.pop() if len(given) == 1 else None
    if name not in ("pass", "computer", "hint", "arrange") or fields[name] is not True:
        raise GuandanError("bad_table_action", field="action")
    if name == "arrange":
        return state, {"groups": list(map(codes, groups(state.game, state.hands[LEARNER])))}
    if name == "pass":
        return state.after(Move(LEARNER)), {}
    if state.turn is None:
        raise GuandanError("round_is_over", field="action")
    if (state.turn == LEARNER) != (name == "hint"):
        raise GuandanError("out_of_turn" if name == "hint" else "learners_turn", field="action")
    advice = advise(state.view(state.turn), STRENGTHS[-1] if name == "hint" else strength)
    if name == "hint":
        reason = say(advice.reason, count=advice.cards_left)
        return state, {"hint": named(advice.move), "reason": reason}
    return state.after(advice.move), {"reason": say(advice.public_reason, count=advice.cards_left)}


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

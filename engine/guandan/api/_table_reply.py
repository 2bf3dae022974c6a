"""A practice round as the learner sees it, in the fields of the `_table` op's reply."""

from functools import cache
from typing import Any

from guandan.api._codecs import Json, as_json, codes, hand_json, reading_json
from guandan.api._table_moves import move_json
from guandan.combinations import Reading
from guandan.computer import is_scored, strengths
from guandan.games.hosts import LEARNER, Host, Opening
from guandan.games.reasons import Sentence, Step
from guandan.games.rounds import PLAY, Result, places
from guandan.messages import say
from guandan.plays import plays
from guandan.seats import SEATS
from guandan.table.round import Event, Move, Round, View


def describe(host: Host[Any], state: Round, set_up: Json) -> Json:
    game, view = state.game, state.view(LEARNER)
    latest = {move.seat: named(move) for move in state.trick}
    reply: Json = {
        "moves": [move_json(move) for move in state.moves],
        "hand": hand_json(game, view.hand),
        "counts": list(view.counts),
        "turn": state.turn,
        "trick": [latest.get(seat) for seat in SEATS],
        "to_beat": view.to_beat and view.to_beat.seat,
        "can_beat": state.turn is not None and _can_beat(view),
        "out": list(view.out),
        "wild": game.wild and str(game.wild),
        "signs": [
            {"id": id_, "label": say(f"sign_{id_}"), "value": value, "cards": codes(cards)}
            for id_, value, cards in host.signs(state)
        ],
        "seats": [_seat(host, state, view, seat) for seat in SEATS],
        "opening": _opening(host.opening(state)),
        "step": _due(host, state, view) if state.duties else None,
        "explain": list(map(_step, host.explain(state))),
        "log": _log(state),
        "strengths": list(strengths(game)),
    }
    if result := state.result:
        reply["result"] = _result(host, state, result, set_up)
    return reply


def event_json(host: Host[Any], state: Round, event: Event) -> Json:
    fields: Json = {"seat": event.seat, "type": event.type}
    if event.cards_left:
        fields["count"] = event.cards_left
    if event.cards:
        fields["cards"] = codes(event.cards)
    if event.to is not None:
        fields["to"] = event.to
    if event.points:
        fields["points"] = event.points
    if told := host.told(state, event):
        fields["text"] = text_json(told)
    return fields | reading_json(event.reading) if event.reading else fields


def named(move: Move) -> Json:
    if move.type != PLAY:
        return move_json(move) | {"name": say(f"move_{move.type}")}
    return move_json(move) | {"name": move.reading and dict(name_of(move.reading))}


@cache
def name_of(reading: Reading) -> dict[str, str]:
    """Every reply names every play so far."""
    return say("reading", reading=reading)


def _can_beat(view: View) -> bool:
    target = view.to_beat and view.to_beat.reading
    return bool(plays(view.game, view.hand, target, brief=True) if target else view.hand)


def _opening(opening: Opening) -> Json:
    events = [{"seat": event.seat, "type": event.type} for event in opening.events]
    return as_json({**opening._asdict(), "events": events})


def _seat(host: Host[Any], state: Round, view: View, seat: int) -> Json:
    roles = {"you": (LEARNER,), "partner": view.allies, "opponent": view.opponents}
    return {
        "role": next((role for role, seats in roles.items() if seat in seats), "unknown"),
        "tags": list(map(text_json, host.tags(state, seat))),
        "count_known": seat == LEARNER or state.game._round_rules.shows_count(view.counts[seat]),
    }


def _due(host: Host[Any], state: Round, view: View) -> Json:
    return {
        "type": view.step,
        "prompt": text_json(host.prompt(state)),
        "button": say(f"button_{view.step}"),
        "allowed": list(dict.fromkeys(code for cards in view.allowed for code in codes(cards))),
    }


def _log(state: Round) -> list[Json]:
    before_play = [move for move in state.seen_moves if move.type != PLAY]
    return [
        named(move) | {"trick": number}
        for number, moves in enumerate((before_play, *state.past_tricks, state.trick))
        for move in moves
    ]


def _result(host: Host[Any], state: Round, result: Result, set_up: Json) -> Json:
    summary = host.summary(state, result)
    return {
        "outcome": "won" if LEARNER in result.winners else "lost" if result.winners else "even",
        "winners": list(result.winners),
        "places": places(state),
        "figures": list(map(text_json, summary.figures)),
        "sum": text_json(summary.sum),
        "steps": list(map(_step, summary.steps)),
        "next": summary.next and {**set_up, **summary.next},
        "match_won": summary.match_won,
        "capped": summary.capped,
        "reviewable": is_scored(state.game),
    }


def text_json(words: Sentence | Step) -> Json:
    text: Json = as_json({"text": words})["text"]
    return text


def _step(step: Step) -> Json:
    return {"code": step.sentence.reason, **text_json(step)}

"""The `advise` op: what the computer would play, from what one player can know."""

from collections.abc import Iterator

from guandan import computer, games
from guandan.api._codecs import (
    Json,
    allow_only,
    both_plays,
    cards_in,
    codes,
    game_in,
    reading_in,
    reading_json,
    why_json,
)
from guandan.errors import AmbiguousError, GuandanError
from guandan.games.base import Game
from guandan.games.guandan import Guandan
from guandan.holding import whole_hand
from guandan.judge.suits import alternatives, settle_wilds
from guandan.messages import say
from guandan.notation.joker_codes import check_joker_codes
from guandan.seats import SEATS
from guandan.table.record import Record
from guandan.table.round import IllegalMoveError, Move, View
from guandan.values import items


def advise(request: Json) -> Json:
    allow_only(request, "seat", "cards", "moves", "house")
    game = game_in(request, games.every())
    if not isinstance(game, Guandan):
        raise GuandanError("hand_is_guandan", field="rules")
    record = Record(game, _seat(request), whole_hand(game, both_plays(request, game)[0]))
    moves = items(request, "moves")
    for number, fields in enumerate(moves, 1):
        try:
            record.add(_move(game, fields))
        except GuandanError as error:
            raise _at(number, game, error) from None
    check_joker_codes([request["cards"], *(move.get("cards") or "" for move in moves)])
    advice = computer.advise(record.view())
    for number, view in _other_suits(record, moves):
        if computer.advise(view) != advice:
            raise AmbiguousError("advice_needs_suits", field="moves", move=number)
    move = advice.move
    return {
        "cards": codes(move.cards),
        "reading": move.reading and reading_json(move.reading),
        "why": {"code": advice.reason, **say(advice.reason, count=advice.cards_left)},
    }


def _seat(fields: Json) -> int:
    seat = fields.get("seat")
    if type(seat) is not int or seat not in SEATS:
        raise GuandanError("not_a_seat", field="seat")
    return seat


def _move(game: Game, fields: object) -> Move:
    if not isinstance(fields, dict) or any(
        value is not None and name not in ("seat", "cards", "as") for name, value in fields.items()
    ):
        raise GuandanError("not_a_recorded_move")
    cards, _ = settle_wilds(game, cards_in(fields, "cards", game), ())
    return Move(_seat(fields), cards, reading_in(fields, "as"))


def _at(number: int, game: Game, error: GuandanError) -> GuandanError:
    """The error, as a fault in that move."""
    if isinstance(error, IllegalMoveError):
        why = why_json(game, error.verdict, error.play)
        return GuandanError("impossible_move", field="moves", move=number, why=why)
    details = error.details | {"field": "moves", "move": number}
    if isinstance(cause := details.pop("cause", None), GuandanError):
        details["why"] = say(cause.reason, **cause.details)
    return type(error)(error.reason, **details)


def _other_suits(record: Record, moves: list[Json]) -> Iterator[tuple[int, View]]:
    """The number of the play to beat, with the view for each other way that its suits allow.

    Earlier plays have been beaten or have won their tricks, so their suits change nothing.
    """
    state, table = record.state, record.state.to_beat
    if not table:
        return
    index = max(index for index, move in enumerate(state.moves) if move.cards)
    if moves[index].get("as") is not None:
        return
    rest = [*record.hand, *(card for move in state.moves[:index] for card in move.cards)]
    typed = cards_in(moves[index], "cards", state.game)
    for other in alternatives(state.game, typed, table.cards, tuple(rest)):
        try:
            view = record.view(Move(table.seat, other.cards))
        except GuandanError:
            continue  # With those suits it could not have been played.
        yield index + 1, view

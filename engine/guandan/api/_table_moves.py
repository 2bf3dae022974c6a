"""Moves as the practice table stores them: `{seat, cards, reading?, type?}`."""

from guandan.api._codecs import Json, codes, reading_in, reading_json
from guandan.cards import TWO_DECKS, Card
from guandan.errors import GuandanError
from guandan.games.base import Game
from guandan.games.rounds import MOVE_TYPES, PLAY
from guandan.judge.layout import lay_out
from guandan.seats import SEATS
from guandan.table.round import Move

_CARD_BY_CODE = {str(card): card for card in TWO_DECKS}


def move_json(move: Move) -> Json:
    fields: Json = {"seat": move.seat, "cards": codes(move.cards)}
    if move.type != PLAY:
        fields["type"] = move.type
    return fields | {"reading": reading_json(move.reading)} if move.reading else fields


def laid_out(game: Game, move: Move) -> Move:
    """The cards as they go on the table, whatever order they were picked in."""
    order = lay_out(move.cards, move.reading, game.wild).order if move.reading else ()
    return move._replace(cards=tuple(move.cards[index] for index in order))


def read_move(fields: object) -> Move:
    if not isinstance(fields, dict) or fields.keys() - {"reading", "type"} != {"seat", "cards"}:
        raise GuandanError("not_a_move")
    seat, type_ = fields["seat"], fields.get("type", PLAY)
    if type(seat) is not int or seat not in SEATS or type_ not in MOVE_TYPES:
        raise GuandanError("not_a_move")
    cards = read_cards(fields["cards"])
    return Move(seat, cards, reading_in(fields, "reading"), type_)


def read_cards(given: object) -> tuple[Card, ...]:
    if not isinstance(given, list) or not all(
        isinstance(code, str) and code in _CARD_BY_CODE for code in given
    ):
        raise GuandanError("not_card_codes", field="action")
    return tuple(_CARD_BY_CODE[code] for code in given)

"""A stored practice round, played again from its set-up."""

from typing import Any

from guandan import games
from guandan.api._codecs import Json, allow_only, game_in, seed_in, why_json
from guandan.api._table_moves import read_move
from guandan.errors import GuandanError
from guandan.games.hosts import Host
from guandan.messages import say
from guandan.table.round import IllegalMoveError, Round, start
from guandan.values import items


def replayed(request: Json, *own_fields: str) -> tuple[Host[Any], list[Round]]:
    """The round as it was dealt, and after each move."""
    game = game_in(request, games.every())
    allow_only(request, "seed", "moves", *own_fields, "house", *game._host.settings)
    host = game._host(game, request)
    states = [start(host.game, seed_in(request), host.after)]
    for number, fields in enumerate(items(request, "moves"), 1):
        try:
            states.append(states[-1].after(read_move(fields)))
        except GuandanError as error:
            if isinstance(error, IllegalMoveError):
                why = why_json(host.game, error.verdict, error.play)
            else:
                why = say(error.reason, **error.details)
            raise GuandanError("bad_saved_move", field="moves", number=number, why=why) from None
    return host, states

"""The `standings` op: many sheets as one table."""

from guandan import games
from guandan.api._codecs import Json, allow_only, game_in
from guandan.errors import GuandanError
from guandan.standings.ranking import rank
from guandan.values import LONGEST_NAME, items, text


def standings(request: Json) -> Json:
    allow_only(request, "sheets", "join")
    game = game_in(request, games.every())
    if not isinstance(request.get("sheets"), list):
        raise GuandanError("not_a_list", field="sheets")
    found = rank(request["sheets"], _joined(request), request.get("rules") and game._name)
    return {"rows": found.rows, "alike": list(map(list, found.alike)), "running": found.running}


def _joined(request: Json) -> list[list[str]]:
    joined = items(request, "join")
    for names in joined:
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise GuandanError("bad_join", field="join")
        if not all(text(name, "join", LONGEST_NAME).strip() for name in names):
            raise GuandanError("bad_join", field="join")
    return joined

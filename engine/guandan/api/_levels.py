"""The `level_up` op: one round of a standard match."""

from guandan.api._codecs import Json, allow_only, as_json, game_in
from guandan.errors import GuandanError
from guandan.games.standard import GAME, Standard, levels
from guandan.games.standard.levels import Standing


def level_up(request: Json) -> Json:
    allow_only(request, "levels", "round_of", "winner", "partner", "failures", "house")
    game = game_in({**request, "level": None}, [GAME])
    before = _standing(request, game)
    levels.check_level(request.get("level"), before)
    winner, partner = levels.side(request.get("winner"), "winner"), request.get("partner")
    after, steps = levels.level_up(game, before, winner, game._place(partner))
    return as_json({**after.fields(game), "steps": steps})


def _standing(request: Json, game: Standard) -> Standing:
    standing = Standing(levels.both_levels(game, request.get("levels"), "levels"))
    if request.get("round_of") is not None or standing != Standing():
        standing = standing._replace(round_of=levels.side(request.get("round_of"), "round_of"))
    counts = request.get("failures")
    if counts is None:
        return standing._replace(failures=(0, 0) if game._rule("three_failures") else None)
    most = [levels.MOST_FAILURES if level is game._target else 1 for level in standing.levels]
    if (
        not isinstance(counts, list)
        or len(counts) != len(most)
        or not all(type(n) is int and 0 <= n < limit for n, limit in zip(counts, most, strict=True))
    ):
        raise GuandanError("match_bad_failures", field="failures", target=game._target)
    return standing._replace(failures=tuple(counts))

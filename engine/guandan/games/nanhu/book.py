"""A Nanhu sheet: two winners and two losers a round, and Go stones to count with."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from guandan.errors import GuandanError
from guandan.games.books import Given, PointsBook, Scored
from guandan.games.nanhu import NANHU, Nanhu, Score
from guandan.games.reasons import BY_HOUSE, Sentence, Step, sentence
from guandan.values import flag, items, known

STARTING_POINTS = 30
BLACK_STONE = 10

_SIDES = {"winners": ("winner_1", "winner_2"), "losers": ("loser_1", "loser_2")}


class NanhuRound(NamedTuple):
    """A round that was lost by a foul has no `partner`."""

    winners: tuple[str, str]
    losers: tuple[str, str]
    partner: int | None
    bombs: tuple[int | str, ...]
    score: Score


class NanhuBook(PointsBook[NanhuRound]):
    score_fields = ("partner", "bombs", "foul")
    fields = (*_SIDES, *score_fields)
    columns: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys((*_SIDES["winners"], *_SIDES["losers"]), "name"),
        "partner": "place",
        "bombs": "bombs",
    }
    results = ("played", "foul", "void", "adjust")

    def __init__(self, game: Nanhu, players: list[str], given: Given) -> None:
        super().__init__(game, players, given)
        self._game = game

    @classmethod
    def score(cls, game: Nanhu, given: Given) -> Scored:
        partner, bombs, result = _result(game, given)
        figures = result._asdict()
        if partner is None:
            steps = [game._step(reason, **figures) for reason in ("foul", "foul_is_flat")]
            return Scored(figures, steps, _working(result, None))
        big = [bomb for bomb in bombs if bomb in game._factors]
        steps = [game._step(f"partner_{partner}", **figures)]
        if len(big) < len(bombs):
            steps.append(game._step("small_bombs"))
        factors = _factors(game, bombs)
        return Scored(figures, steps + _bomb_steps(game, big, result), _working(result, factors))

    def _played(self, given: Given) -> NanhuRound:
        winners, losers = self._side(given, "winners"), self._side(given, "losers")
        round_ = NanhuRound(winners, losers, *_result(self._game, given))
        self._different(*winners, *losers)
        return round_

    def _side(self, given: Given, field: str) -> tuple[str, str]:
        names = given.get(field)
        if not isinstance(names, list) or len(names) != 2:
            raise GuandanError(f"two_{field}", field=field)
        return known(names[0], self.totals, field), known(names[1], self.totals, field)

    def _pays(self, round_: NanhuRound) -> dict[str, int]:
        (first, second), (third, fourth), points = (
            round_.winners,
            round_.losers,
            round_.score.points,
        )
        return {first: points, second: points, third: -points, fourth: -points}

    def _explained(self, round_: NanhuRound) -> Sentence:
        factors = _factors(self._game, round_.bombs) if round_.partner else None
        return _working(round_.score, factors)

    def standing(self) -> Mapping[str, Any]:
        stones = {name: _stones(total) for name, total in self.totals.items()}
        return {**super().standing(), "stones": stones}

    def to_row(self, round_: NanhuRound) -> tuple[str, Mapping[str, object]]:
        values = (*round_.winners, *round_.losers, round_.partner, round_.bombs)
        return "played" if round_.partner else "foul", dict(zip(self.columns, values, strict=True))

    def from_row(self, result: str, value: Callable[[str], Any]) -> dict[str, Any]:
        sides = {side: list(filter(None, map(value, keys))) for side, keys in _SIDES.items()}
        if result == "foul":
            return {**sides, "foul": True}
        return {**sides, "partner": value("partner"), "bombs": value("bombs")}


def _result(game: Nanhu, given: Given) -> tuple[int | None, tuple[int | str, ...], Score]:
    if flag(given, "foul"):
        return None, (), game.score(foul=True)
    partner, bombs = given.get("partner"), tuple(items(given, "bombs"))
    return partner, bombs, game.score(partner, bombs)


def _factors(game: Nanhu, bombs: tuple[int | str, ...]) -> str:
    """The big bombs' factors as a product, such as "2 × 3"."""
    return " × ".join([str(game._factors[bomb]) for bomb in bombs if bomb in game._factors]) or "1"


@lru_cache(maxsize=1024)
def _working(result: Score, factors: str | None) -> Sentence:
    """How the points were reached. A foul has no `factors`."""
    if factors is None:
        return sentence("sum_foul", points=result.points)
    figures = {**result._asdict(), "factors": factors, "total": result.base * result.multiplier}
    return sentence("sum_capped" if result.capped else "sum", **figures)


def _bomb_steps(game: Nanhu, bombs: list[int | str], result: Score) -> list[Step]:
    steps = [
        game._step(
            "bomb_factor", f"factors.{b}", bomb=sentence(f"rung_{b}"), factor=game._factors[b]
        )
        for b in bombs
    ] or [game._step("no_big_bomb")]
    if len(set(bombs)) < len(bombs):
        steps.append(game._step("repeated_bombs"))
    if len(bombs) > 1:
        factors = _factors(game, tuple(bombs))
        steps.append(game._step("factors_multiply", factors=factors, multiplier=result.multiplier))
    total = result.base * result.multiplier
    if result.capped:
        steps.append(game._step("capped", "cap", total=total, points=result.points))
    elif total > NANHU._cap:
        steps.append(Step(sentence("under_the_cap", total=total, cap=game._cap), BY_HOUSE))
    return steps


def _stones(total: int) -> dict[str, int]:
    """One to ten points stay in white stones, so that 30 is two black and ten white."""
    balance = STARTING_POINTS + total
    black = max(balance - 1, 0) // BLACK_STONE
    return {"balance": balance, "black": black, "white": max(balance, 0) - black * BLACK_STONE}


BOOK = NanhuBook

"""A match of standard Guandan: two fixed sides, and levels in place of points."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from guandan.errors import GuandanError
from guandan.games.books import Book, Given, Showings
from guandan.games.reasons import Step
from guandan.games.standard import Standard
from guandan.games.standard.events import (
    Award,
    Result,
    awarded,
    read_award,
    result_of,
    result_steps,
)
from guandan.games.standard.levels import SIDES, Standing, both_levels, check_level, level_up, side
from guandan.seats import SEATS
from guandan.values import flag

_WINNERS = ("winner_1", "winner_2")
_LEVELS = ("level_0", "level_1")
_AWARDS = ("award_0", "award_1")


class MatchRound(NamedTuple):
    """A round that the other side forfeited has no `partner`."""

    winner: int
    partner: int | None


class MatchBook(Book[MatchRound | Award]):
    fields = ("winner", "partner", "foul")
    adjustment_field = "adjust_levels"
    settings: ClassVar[Mapping[str, str]] = {
        "three_failures": "switch",
        "start_levels": "levels",
        "ended": "switch",
    }
    sides = len(SIDES)
    columns: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(_WINNERS, "name"),
        "partner": "place",
        **dict.fromkeys(_AWARDS, "number"),
        **dict.fromkeys(_LEVELS, "level"),
    }
    results = ("played", "forfeit", "void", "award")
    ranked_by = ("total", "level_difference")

    def __init__(self, game: Standard, players: list[str], given: Given) -> None:
        super().__init__(game, players, given)
        start = Standing()
        if given.get("start_levels") is not None:
            start = Standing(both_levels(game, given["start_levels"], "start_levels"))
        if start != Standing():
            self.chosen["start_levels"], start = start.levels, start._replace(round_of=start.leader)
        check_level(given.get("level"), start)
        if len(players) != len(SEATS):
            raise GuandanError("match_four_players", field="players")
        # The sheet's own field is older than house rules, and turns the same rule on.
        if flag(given, "three_failures") or game._rule("three_failures"):
            self.chosen["three_failures"], start = True, start._replace(failures=(0, 0))
        if flag(given, "ended"):
            self.chosen["ended"] = True
        self._game, self._standing = game, start

    def read(self, given: Given) -> MatchRound | Award:
        if given.get("adjust_levels") is not None:
            self.allow_only(given, "adjust_levels")
            return read_award(given["adjust_levels"])
        self.allow_only(given, *self.fields)
        foul, winner = flag(given, "foul"), side(given.get("winner"), "winner")
        return MatchRound(winner, None if foul else self._game._place(given.get("partner")))

    def count(self, round_: MatchRound | Award | None) -> None:
        if round_ is not None and not self._standing.match_won:
            self._advance(round_, explained=False)

    def enter(self, round_: MatchRound | Award | None) -> Mapping[str, Any]:
        """A round after the end is checked but not counted, since an edit may reopen the match."""
        game, before = self._game, self._standing
        if before.match_won:
            steps = [game._step("award_too_late" if isinstance(round_, Award) else "match_over")]
        elif round_ is None:
            steps = [game._step("match_void")]
        else:
            steps = self._advance(round_, explained=True)
        levels, counted = self._standing.levels, not before.match_won
        return {"level": before.level, "levels": levels, "counted": counted, "steps": steps}

    def _advance(self, round_: MatchRound | Award, *, explained: bool) -> list[Step]:
        game, before = self._game, self._standing
        if isinstance(round_, Award):
            self._standing, steps = awarded(game, before, round_)
            return steps
        partner = round_.partner or min(game._rises)
        self._standing, steps = level_up(game, before, round_.winner, partner, explained=explained)
        return steps if round_.partner else [game._step("match_forfeit"), *steps]

    def _result(self) -> Result | None:
        is_over = self._standing.match_won or "ended" in self.chosen
        return result_of(self._standing) if is_over else None

    def standing(self) -> Mapping[str, Any]:
        result = self._result()
        return {
            **self._standing.fields(self._game),
            "result": result._asdict() if result else None,
            "steps": result_steps(self._game, self._standing) if result else [],
        }

    def showings(self, rounds: Sequence[Any]) -> Showings:
        pairs, result = [tuple(self.players[each :: self.sides]) for each in SIDES], self._result()
        if result is None:
            return {pair: {} for pair in pairs}
        return {
            pair: {
                "total": result.match_points[each],
                "level_difference": result.level_difference * (1 if each == result.winner else -1),
                "matches": 1,
                "wins": int(each == result.winner),
            }
            for each, pair in enumerate(pairs)
        }

    def derived(self, entry: Mapping[str, Any]) -> Mapping[str, object]:
        return dict(zip(_LEVELS, entry["levels"], strict=True))

    def to_row(self, round_: MatchRound | Award) -> tuple[str, Mapping[str, object]]:
        if isinstance(round_, Award):
            return "award", dict(zip(_AWARDS, round_.levels, strict=True))
        winners = dict(zip(_WINNERS, self.players[round_.winner :: self.sides], strict=True))
        return "played" if round_.partner else "forfeit", {**winners, "partner": round_.partner}

    def from_row(self, result: str, value: Callable[[str], Any]) -> dict[str, Any]:
        named = {self.players.index(name) % self.sides for name in map(value, _WINNERS) if name}
        award = list(map(value, _AWARDS))
        if result == "award" and not named and award != [None, None]:
            return {"adjust_levels": [levels or 0 for levels in award]}
        if result == "award" or any(award):
            raise GuandanError("match_bad_award_row")
        if len(named) != 1:
            raise GuandanError("match_bad_winners")
        ending = {"foul": True} if result == "forfeit" else {"partner": value("partner")}
        return {"winner": named.pop(), **ending}


BOOK = MatchBook

"""A book is the running account of one score sheet. Each game has its own kind."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from guandan.errors import GuandanError
from guandan.games.reasons import Sentence, Step, sentence
from guandan.values import MOST_POINTS, echo, zero_sum

if TYPE_CHECKING:
    from guandan.games.base import Game

LARGEST_ADJUSTMENT = 1_000_000

Played = TypeVar("Played")
Given = Mapping[str, Any]
"""Values by name as a user gave them, which are yet to be checked."""
Showings = Mapping[tuple[str, ...], Mapping[str, int]]
"""What one sheet adds to the standings: figures by entrant, which is a player or a pair."""


class Adjustment(NamedTuple):
    points: dict[str, int]


class Scored(NamedTuple):
    """One round's figures, and how they were reached."""

    figures: Mapping[str, object]
    steps: list[Step]
    sum: Sentence


class Book(ABC, Generic[Played]):
    """`Played` is the game's type for a round. A void round is None."""

    fields: ClassVar[tuple[str, ...]]
    """Those of a round that was played."""
    score_fields: ClassVar[tuple[str, ...]] = ()
    """Those from which one round is scored alone, if it can be."""
    adjustment_field: ClassVar[str]
    """The one that makes an entry a referee's, which is no round and takes no number."""
    settings: ClassVar[Mapping[str, str]] = {}
    """The sheet's own, beside its players, rounds and house rules, and the kind of each."""
    carried: ClassVar[tuple[str, ...]] = ()
    """What a caller may carry over from rounds that it leaves out."""
    sides: ClassVar[int] = 0
    """How many fixed sides take the seats in turn. With none, each player has a total."""
    columns: ClassVar[Mapping[str, str]]
    """A round as a row of a table: each column, and the kind of value in it."""
    results: ClassVar[tuple[str, ...]]
    """What a row can be. The first is meant where it does not say."""
    ranked_by: ClassVar[tuple[str, ...]] = ("total",)
    """The figures that decide the standings, in order."""

    def __init__(self, game: "Game", players: list[str], given: Given) -> None:
        self.players = players
        self.chosen: dict[str, object] = {}
        """The settings that differ from their defaults."""

    @classmethod
    def score(cls, game: Any, given: Given) -> Scored:
        raise TypeError(f"{game!r} scores no round alone")

    @abstractmethod
    def read(self, given: Given) -> Played:
        """A round that is not void."""

    @abstractmethod
    def count(self, round_: Played | None) -> None:
        """Count the next round, without the cost of explaining it."""

    @abstractmethod
    def enter(self, round_: Played | None) -> Mapping[str, Any]:
        """Count the next round, and say what it did."""

    @abstractmethod
    def standing(self) -> Mapping[str, Any]:
        """Where the rounds so far have led."""

    @abstractmethod
    def showings(self, rounds: Sequence[Any]) -> Showings:
        """From the rounds that were counted. An entrant with no result yet has no figures."""

    @abstractmethod
    def to_row(self, round_: Any) -> tuple[str, Mapping[str, object]]:
        """A played round's result, and its values by column."""

    @abstractmethod
    def from_row(self, result: str, value: Callable[[str], Any]) -> dict[str, Any]:
        """What `read` takes, from a result and a way to get each column's value."""

    def derived(self, entry: Mapping[str, Any]) -> Mapping[str, object]:
        """The values of the columns that follow from the rounds, and are only checked."""
        return {}

    def allow_only(self, given: Given, *fields: str) -> None:
        for name, value in given.items():
            if name not in fields and name not in ("note", "void") and value is not None:
                raise GuandanError("stray_round_field", field="rounds", name=echo(name))


class PointsBook(Book[Played | Adjustment]):
    """Each round moves points between players, and the referee may move some too.

    A round that was played has `winners` and `losers`.
    """

    adjustment_field = "adjust"
    carried = ("start",)

    def __init__(self, game: "Game", players: list[str], given: Given) -> None:
        super().__init__(game, players, given)
        self.totals = dict.fromkeys(players, 0)
        if given.get("start") is not None:
            self.totals |= zero_sum(given["start"], self.totals, "start", MOST_POINTS)

    @abstractmethod
    def _played(self, given: Given) -> Played: ...

    @abstractmethod
    def _pays(self, round_: Played) -> dict[str, int]: ...

    @abstractmethod
    def _explained(self, round_: Played) -> Sentence: ...

    def read(self, given: Given) -> Played | Adjustment:
        if given.get("adjust") is None:
            self.allow_only(given, *self.fields)
            return self._played(given)
        self.allow_only(given, "adjust")
        return Adjustment(zero_sum(given["adjust"], self.totals, "adjust", LARGEST_ADJUSTMENT))

    def _move_points(self, round_: Played | Adjustment) -> dict[str, int]:
        changes = round_.points if isinstance(round_, Adjustment) else self._pays(round_)
        for name, change in changes.items():
            self.totals[name] += change
        return changes

    def count(self, round_: Played | Adjustment | None) -> None:
        if round_ is not None:
            self._move_points(round_)

    def enter(self, round_: Played | Adjustment | None) -> Mapping[str, Any]:
        if round_ is None:
            return {"changes": {}, "sum": sentence("sum_void")}
        working = (
            sentence("sum_adjust") if isinstance(round_, Adjustment) else self._explained(round_)
        )
        return {"changes": self._move_points(round_), "sum": working}

    def standing(self) -> Mapping[str, Any]:
        return {"totals": self.totals, "payments": _settle(self.totals)}

    def showings(self, rounds: Sequence[Any]) -> Showings:
        played = [each for each in rounds if each and not isinstance(each, Adjustment)]
        won = Counter([name for round_ in played for name in round_.winners])
        lost = Counter([name for round_ in played for name in round_.losers])
        return {
            (name,): {"total": total, "rounds": won[name] + lost[name], "wins": won[name]}
            for name, total in self.totals.items()
        }

    def _different(self, *seated: str) -> None:
        if len(set(seated)) < len(seated):
            raise GuandanError("repeated_player", name=echo(max(seated, key=seated.count)))


def _settle(totals: Mapping[str, int]) -> list[dict[str, object]]:
    """Equal and opposite totals pair off; then the largest debts go to the largest gains."""
    gains = {name: totals[name] for name in sorted(totals, key=lambda name: -totals[name])}
    gains = {name: points for name, points in gains.items() if points > 0}
    debts = {name: -totals[name] for name in sorted(totals, key=totals.__getitem__)}
    payments: list[dict[str, object]] = []
    for equal_only in (True, False):
        for payer in debts:
            for payee, gain in gains.items():
                points = min(debts[payer], gain)
                if points > 0 and (debts[payer] == gain or not equal_only):
                    payments.append({"from": payer, "to": payee, "points": points})
                    debts[payer] -= points
                    gains[payee] -= points
    return payments

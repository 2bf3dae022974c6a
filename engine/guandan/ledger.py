"""Score a sheet's rounds in its game's book."""

from typing import Any, NamedTuple

from guandan import games
from guandan.errors import GuandanError, TooLongError
from guandan.games.base import Game
from guandan.games.books import Book, Given
from guandan.values import echo, flag, roster, text

MOST_ROUNDS = 10_000


class Line(NamedTuple):
    """A round, in its game's own type or None if void, and what the book said of it."""

    round: Any
    note: str
    entry: Given
    number: int | None
    """As the table counts its rounds. A referee's adjustment or award has none."""


class Ledger:
    def __init__(
        self, game: Game, players: object, given: Given, *, explained: bool = True
    ) -> None:
        """`given` holds the book's settings. Unless `explained`, each line's entry is empty."""
        self.game = game
        self.book: Book[Any] = game._book(game, roster(players), given)
        self.lines: list[Line] = []
        self.round_count = 0
        self._explained = explained

    def add(self, given: object) -> Line:
        if len(self.lines) == MOST_ROUNDS:
            raise TooLongError("too_many_rounds", limit=MOST_ROUNDS)
        if not isinstance(given, dict):
            raise GuandanError("round_not_an_object", field="rounds")
        note = "" if given.get("note") is None else text(given["note"], "note")
        round_ = None
        if flag(given, "void"):
            self.book.allow_only(given)
        else:
            round_ = self.book.read(given)
        entry: Given = {}
        if self._explained:
            entry = self.book.enter(round_)
        else:
            self.book.count(round_)
        number = None
        if not self._is_adjustment(given):
            number = self.round_count = self.round_count + 1
        self.lines.append(Line(round_, note, entry, number))
        return self.lines[-1]

    def _is_adjustment(self, given: object) -> bool:
        return isinstance(given, dict) and given.get(self.book.adjustment_field) is not None

    def add_all(self, rounds: object) -> "Ledger":
        """An error's `round` detail counts the whole list from 1. `after` counts rounds alone."""
        if not isinstance(rounds, list):
            raise GuandanError("not_a_list", field="rounds")
        if len(rounds) > MOST_ROUNDS:
            raise TooLongError("too_many_rounds", field="rounds", limit=MOST_ROUNDS)
        for number, round_ in enumerate(rounds, 1):
            try:
                self.add(round_)
            except GuandanError as error:
                adjusts = self._is_adjustment(round_)
                error.details |= {"round": number, "after": self.round_count, "adjusts": adjusts}
                raise
        return self


def game_of(sheet: Given) -> Game:
    rules = games.NAMES[0] if sheet.get("rules") is None else sheet["rules"]
    if not isinstance(rules, str) or rules not in games.NAMES:
        raise GuandanError("unknown_game", name=echo(rules), choices=", ".join(games.NAMES))
    game = games.named(rules)
    return game if sheet.get("house") is None else game._with_house(sheet["house"])


def ledger_of(sheet: object, *, explained: bool = True) -> Ledger:
    """A whole sheet, scored. Keys that are the page's own are ignored."""
    if not isinstance(sheet, dict):
        raise GuandanError("sheet_not_an_object")
    game = game_of(sheet)
    settings = {name: sheet.get(name) for name in game._book.settings}
    ledger = Ledger(game, sheet.get("players"), settings, explained=explained)
    return ledger.add_all(sheet.get("rounds"))

"""A host sets a practice round up, and tells the learner only what their seat may know."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from typing import ClassVar, Generic, NamedTuple

from guandan.cards import Cards
from guandan.games.books import Given
from guandan.games.reasons import Citation, Sentence, Step, sentence
from guandan.games.rounds import Event, Result, Seats, SomeGame, State

LEARNER = 0


class Sign(NamedTuple):
    """Something that lies in plain sight."""

    id: str
    value: str = ""
    cards: Cards = ()


class Opening(NamedTuple):
    """`events` are what the players call out during the draw."""

    title: Sentence
    text: Sentence
    cards: Cards = ()
    events: tuple[Event, ...] = ()


class Summary(NamedTuple):
    """`figures` are by seat. `next` is what changes in the set-up, if a match goes on."""

    figures: list[Sentence]
    sum: Sentence
    steps: list[Step]
    next: Mapping[str, object] | None = None
    match_won: bool = False
    capped: bool = False


class Host(ABC, Generic[SomeGame]):
    """`game` is at this round's level, and `after` is the order of going out in the last."""

    settings: ClassVar[tuple[str, ...]] = ()
    """The set-up's own fields, beside the game and the seed."""
    _citations: ClassVar[Mapping[str, Citation]]

    def __init__(self, game: SomeGame, given: Given) -> None:
        self.game = game
        self.after: Seats = ()

    def _step(self, reason: str, /, **details: object) -> Step:
        citation = self._citations.get(reason) or self.game.cite(reason)
        return Step(sentence(reason, **details), citation)

    def tags(self, state: State, seat: int) -> list[Sentence]:
        return []

    def prompt(self, state: State) -> Sentence:
        """For the move that is due before the first lead."""
        seat, type_, *_ = state.duties[0]
        if seat != LEARNER:
            return sentence(f"waiting_to_{type_}", player=subject(seat))
        return sentence(f"prompt_{type_}")

    def told(self, state: State, event: Event) -> Sentence | None:
        """An event in words, unless the players' own talk says it."""
        if not event.cards:
            return None
        to = None if event.to is None else player(event.to)
        details = {"card": event.cards[0], "player": subject(event.seat), "to": to}
        return sentence(f"told_{event.type}{'_both' * (len(event.cards) > 1)}", **details)

    @abstractmethod
    def opening(self, state: State) -> Opening: ...

    @abstractmethod
    def signs(self, state: State) -> list[Sign]: ...

    @abstractmethod
    def explain(self, state: State) -> Iterator[Step]:
        """The rules behind what has just happened, or is now due."""

    @abstractmethod
    def summary(self, state: State, result: Result) -> Summary: ...


def subject(seat: int) -> Sentence:
    """A player, at the start of a sentence."""
    return sentence(f"player_{seat}")


def player(seat: int) -> Sentence:
    return sentence(f"to_player_{seat}")


def team(seats: Collection[int]) -> Sentence:
    """A team, at the start of a sentence."""
    return sentence("your_team" if LEARNER in seats else "other_team")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def happened(state: State, type_: str) -> Event | None:
    return next((event for event in state.events if event.type == type_), None)

"""A round as a value, and what it asks of its game. `table.round` makes the moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from guandan.cards import Card, Cards
from guandan.combinations import Reading
from guandan.games.base import Deal, Game
from guandan.games.guandan import Guandan
from guandan.games.reasons import Citation
from guandan.seats import SEATS, is_over, opposite

SomeGame = TypeVar("SomeGame", bound=Game)
SomeGuandan = TypeVar("SomeGuandan", bound=Guandan)
Seats = tuple[int, ...]

PLAY = "play"
MOVE_TYPES = (PLAY, "pay", "return", "resist", "show")


class Move(NamedTuple):
    """A play of no cards is a pass. A round's own record of a play always has its `reading`."""

    seat: int
    cards: Cards = ()
    reading: Reading | None = None
    type: str = PLAY


class Duty(NamedTuple):
    """A move that is due before the first lead. Its cards go `to` a seat, or are only shown.

    One made `face_down` is told only together with the next.
    """

    seat: int
    type: str
    to: int | None = None
    face_down: bool = False


class Event(NamedTuple):
    """`type` is a move's type, or one of these.

    pass, count, out; trick and points (won by `seat`); take_over (接风, by `seat`); twin (`seat`
    has shown the teams); last_answers (to the play with which `seat` ended the round).
    """

    seat: int
    type: str
    reading: Reading | None = None
    cards_left: int | None = None
    cards: Cards = ()
    to: int | None = None
    points: int = 0


class Result(NamedTuple):
    """`points` are by seat: points, levels or chips. A tie has no `winners`.

    `partner` is the place of the first out's partner, where that decides the score.
    """

    winners: Seats
    partner: int | None
    points: tuple[int, ...]


class State(NamedTuple):
    """`turn` is None at the end. `trick` has this trick's moves, `events` the last move's.

    `duties` are still to be done, and `untold` the events of those made face down. `answering` are
    the seats that have a last answer to come.
    """

    game: Game
    deal: Deal
    hands: tuple[Cards, ...]
    turn: int | None
    moves: tuple[Move, ...] = ()
    trick: tuple[Move, ...] = ()
    to_beat: Move | None = None
    out: Seats = ()
    events: tuple[Event, ...] = ()
    duties: tuple[Duty, ...] = ()
    taken: tuple[int, ...] = (0,) * len(SEATS)
    answering: Seats = ()
    past_tricks: tuple[tuple[Move, ...], ...] = ()
    untold: tuple[Event, ...] = ()

    @property
    def played(self) -> list[Reading]:
        return [move.reading for move in self.moves if move.reading]

    @property
    def at_stake(self) -> int:
        """The points in this trick."""
        worth = self.game._points
        return sum(worth.get(card.rank, 0) for move in self.trick for card in move.cards)


class RoundRules(ABC, Generic[SomeGame]):
    """All that differs between the rounds of two games."""

    has_last_answers: ClassVar[bool] = False
    _citations: ClassVar[Mapping[str, Citation]] = {}
    """For the reasons that only a round gives."""

    def __init__(self, game: SomeGame) -> None:
        self.game = game

    def cite(self, reason: str) -> Citation:
        return self._citations.get(reason) or self.game.cite(reason)

    def before_play(self, deal: Deal, after: Sequence[int]) -> tuple[tuple[Duty, ...], int]:
        """What is due before the first lead, and who then leads."""
        return (), deal.leader

    def allowed(self, duty: Duty, hand: Cards) -> tuple[Cards, ...]:
        """Each different way to do a duty."""
        return ()

    def why_refused(self, duty: Duty, cards: Cards) -> str:
        """The reason that cards which are held do not do a duty."""
        return f"must_{duty.type}"

    def announces(self, count: int) -> bool:
        """Whether a player who has this many cards left says so."""
        return False

    def shows_count(self, count: int) -> bool:
        return True

    def revealed(self, before: State, after: State) -> tuple[Event, ...]:
        """What a play has told the table about the teams."""
        return ()

    @abstractmethod
    def known_teams(self, state: State, seat: int) -> tuple[Seats, Seats]:
        """The other seats that `seat` knows to be with it, and those known to be against it."""

    @abstractmethod
    def is_decided(self, state: State) -> bool:
        """Whether enough players are out to end the round."""

    @abstractmethod
    def takes_over(self, state: State, winner: int) -> int | None:
        """Who leads for a trick's winner who is out, or None for the next player."""

    @abstractmethod
    def result(self, state: State) -> Result: ...


class OppositePartners(RoundRules[SomeGuandan]):
    """Seats 0 and 2 are a team, and so are 1 and 3."""

    def announces(self, count: int) -> bool:
        return count <= self.game._announce_at

    def shows_count(self, count: int) -> bool:
        return self.announces(count)

    def known_teams(self, state: State, seat: int) -> tuple[Seats, Seats]:
        return (opposite(seat),), others(seat, opposite(seat))

    def is_decided(self, state: State) -> bool:
        return is_over(state.out)

    def takes_over(self, state: State, winner: int) -> int | None:
        return opposite(winner)

    def result(self, state: State) -> Result:
        winners = (state.out[0], opposite(state.out[0]))
        place = partners_place(state.out)
        won, lost = self.winnings(place, state.played)
        return Result(winners, place, tuple(won if seat in winners else lost for seat in SEATS))

    @abstractmethod
    def winnings(self, partner: int, played: Sequence[Reading]) -> tuple[int, int]:
        """What a round gives each winner and each loser, in points or levels."""


def others(*seats: int) -> Seats:
    return tuple(seat for seat in SEATS if seat not in seats)


def partners_place(order: Sequence[int]) -> int:
    """Where the player opposite the first out finished."""
    partner = opposite(order[0])
    return order.index(partner) + 1 if partner in order else len(SEATS)


def places(state: State) -> list[int]:
    """By seat. Those who did not go out share the next place."""
    out = state.out
    return [(out.index(seat) if seat in out else len(out)) + 1 for seat in SEATS]


def one_of_each(cards: Iterable[Card]) -> tuple[Cards, ...]:
    return tuple((card,) for card in dict.fromkeys(cards))

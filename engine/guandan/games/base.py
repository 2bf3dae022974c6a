"""A game: its card rules, level, house rules, round and ledger, as one frozen value.

Members that begin with `_` are for the rest of the engine and the site, not for users.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, NoReturn, Self

from guandan.cards import Card, Cards, Rank
from guandan.chance import Chance
from guandan.combinations import Reading
from guandan.errors import GuandanError
from guandan.games import house as house_rules
from guandan.games.house import Choice, Option
from guandan.games.reasons import BY_HOUSE, Citation, Step, sentence

if TYPE_CHECKING:
    from guandan.games.books import Book
    from guandan.games.hosts import Host
    from guandan.games.rounds import RoundRules


class Deal(NamedTuple):
    """Where the draw makes the teams, `second` drew the other team card.

    `swap` is then who moved, and who gave up their seat.
    """

    hands: tuple[Cards, ...]
    leader: int
    second: int | None = None
    swap: tuple[int, int] | None = None


class Game(ABC):
    """Methods named `why_…` return a reason code, which `cite` and `messages.say` both take."""

    ladder: ClassVar[tuple[str, ...]]
    level: Rank | None = None
    wild: Card | None = None

    _name: ClassVar[str]
    _levels: ClassVar[tuple[Rank, ...]] = ()
    _citations: ClassVar[Mapping[str, Citation]]
    _options: ClassVar[Mapping[str, Option]] = {}
    _points: ClassVar[Mapping[Rank, int]] = {}
    """What cards are worth to whoever takes them."""
    _house: tuple[tuple[str, Choice], ...] = ()
    _last = False

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A game cannot be changed. with_house() makes another.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        level = f" at {self.level!s}" if len(self._levels) > 1 else ""
        return f"<{type(self).__name__}{level}{f' {self.house}' if self._house else ''}>"

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        return type(self), self.level, self._house, self._last

    def _but(self, **changes: object) -> Self:
        """A copy without what was cached."""
        game = object.__new__(type(self))
        kept = (
            n for n in vars(self) if not isinstance(getattr(type(self), n, None), cached_property)
        )
        vars(game).update({name: vars(self)[name] for name in kept}, **changes)
        return game

    @property
    def house(self) -> dict[str, Any]:
        """The house rules that differ from the defaults, as `with_house` takes them."""
        return house_rules.nested(self._house)

    def with_house(self, **rules: object) -> Self:
        """This game with these house rules too. One that it lacks raises `GuandanError`."""
        return self._with_house(rules)

    def _with_house(self, rules: object) -> Self:
        chosen = dict(self._house) | house_rules.checked(self._options, rules)
        house = ((key, chosen.get(key, default)) for key, (default, _) in self._options.items())
        return self._but(_house=tuple(r for r in house if r[1] != self._options[r[0]].default))

    def _rule(self, key: str) -> Any:
        return dict(self._house).get(key, self._options[key].default)

    def _at(self, level: object) -> Self:
        """This game at a level given as text. Any game accepts "2"."""
        if level is not None and level != "2":
            reason = "fixed_level" if self.level else "no_levels"
            raise GuandanError(reason, field="level", level=self.level)
        return self

    @property
    def _for_last_cards(self) -> Self:
        """The rules for a play that empties its player's hand."""
        return self

    @cached_property
    def _height(self) -> Mapping[Rank, float]:
        """Strength outside runs, on the scale of `Rank`. The level, or else 2, is above the ace."""
        top = self.level or Rank.TWO
        return {rank: Rank.ACE + 0.5 if rank is top else int(rank) for rank in Rank}

    @cached_property
    def _order(self) -> tuple[Rank, ...]:
        """Every rank, weakest first."""
        return tuple(sorted(self._height, key=self._height.__getitem__))

    @cached_property
    def _rung_height(self) -> Mapping[str | None, int]:
        return {rung: height for height, rung in enumerate((None, *self.ladder))}

    def beats(self, reading: Reading, other: Reading) -> bool:
        """Whether `reading` may be played on `other`."""
        heights = self._rung_height
        height, other_height = heights[self.rung(reading)], heights[self.rung(other)]
        if height != other_height:
            return height > other_height
        return reading.kind is other.kind and self._outranks(reading, other)

    def cite(self, reason: str) -> Citation:
        """The clause behind a reason code. One that rests on a house rule has none."""
        return self._citations[reason]

    def _step(self, reason: str, /, *rests_on: str, **details: object) -> Step:
        """A cited sentence. If the table has set a rule that it `rests_on`, that is its source."""
        by_house = any(key in rests_on for key, _ in self._house)
        return Step(sentence(reason, **details), BY_HOUSE if by_house else self.cite(reason))

    def scoring_bomb(self, reading: Reading) -> int | str | None:
        """The value that `score` takes for this play: none, unless the game pays for bombs."""
        return None

    def multiplier(self, reading: Reading) -> int:
        """What playing this multiplies the round by."""
        return 1

    def _stake(self, played: Sequence[Reading]) -> int:
        """What a middling result is worth once these have been played."""
        return 1

    def why_undeclared(self, readings: Sequence[Reading]) -> str:
        """The reason that an undeclared lead counts as the first of its `readings`."""
        return "strongest_reading"

    def _part(self, module: str, name: str) -> Any:
        """A name in a module of this game's folder, which is imported when it is first needed."""
        return getattr(__import__(f"{__package__}.{self._name}.{module}", fromlist=[name]), name)

    @property
    def _book(self) -> "type[Book[Any]]":
        """Its score sheet."""
        book: type[Book[Any]] = self._part("book", "BOOK")
        return book

    @property
    def _host(self) -> "type[Host[Any]]":
        """What sets up and narrates its practice rounds."""
        host: type[Host[Any]] = self._part("host", "HOST")
        return host

    @cached_property
    def _round_rules(self) -> "RoundRules[Any]":
        rules: RoundRules[Any] = self._part("round", "RULES")(self)
        return rules

    @abstractmethod
    def _deal(self, chance: Chance) -> Deal: ...

    @abstractmethod
    def readings(self, cards: Sequence[Card]) -> tuple[Reading, ...]:
        """Every reading of cards drawn from two decks, strongest first."""

    @abstractmethod
    def rung(self, reading: Reading) -> str | None:
        """The reading's place in `ladder`, or None for an ordinary play."""

    @abstractmethod
    def _outranks(self, reading: Reading, other: Reading) -> bool:
        """For two readings of one kind and one rung."""

    @abstractmethod
    def why_legal(self, cards: Sequence[Card], reading: Reading) -> str:
        """The reason that `cards` make `reading`, naming the point that a table might dispute."""

    @abstractmethod
    def why_illegal(self, cards: Sequence[Card]) -> str:
        """The reason that `cards` have no reading."""

    @abstractmethod
    def why_ranked(self, reading: Reading, other: Reading) -> str:
        """The reason that `reading` does or does not beat `other`."""

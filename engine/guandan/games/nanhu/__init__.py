"""Nanhu random-team Guandan: the level is always 2, and big bombs multiply the round."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from guandan.cards import TWO_DECKS, Rank
from guandan.chance import Chance
from guandan.combinations import Kind, Reading
from guandan.errors import GuandanError
from guandan.games.base import Deal
from guandan.games.guandan import Guandan
from guandan.games.house import Option
from guandan.games.nanhu.seating import draw
from guandan.games.reasons import BY_HOUSE, citations

FOUL_PENALTY = 3
_BIG_BOMBS: dict[int | str, int] = {6: 2, 7: 3, 8: 4, 9: 4, 10: 4, "joker": 4}

# Reason codes by clause: those that its text settles, then those that rest on our rulings.
_IN_THE_TEXT = {
    "2.1": "higher lower wild_never_joker assumed_not_wild seventh_is_wild",
    "2.2": """legal higher_run lower_run higher_full_house lower_full_house not_a_pair
        not_a_triple not_four not_five not_six not_a_long_bomb triple_and_singles
        full_house_without_triple bomb_with_extras straight_has_gap tube_has_gap plate_has_gap
        two_pairs triple_and_one four_and_two straight_too_short straight_too_long tube_too_long
        plate_too_long assumed_mixed_suits""",
    "2.3": "legal_bomb higher_rung lower_rung bomb_beats_ordinary bomb_needed longer_than_any_play",
    "3.1": "out_of_turn",
    "3.3": "no_cards cards_not_held nothing_to_declare cannot_declare",
    "4.2": "partner_2",
    "4.3": "partner_3",
    "4.4": "partner_4",
    "5.1": "no_big_bomb small_bombs",
    "5.2": "bomb_factor",
    "5.3": "factors_multiply",
    "5.4": "capped",
    "6.2": "foul",
    "6.4": "different_kind",
}
_OUR_RULINGS = {
    "2.1": "wild_as_itself",
    "2.2": "joker_pair low_run run_wraps flush unlike_jokers three_jokers joker_in_run",
    "2.3": "equal equal_full_house higher_bomb lower_bomb long_bomb",
    "3.3": "declared strongest_reading must_declare",
    "4.1": "round_is_over",
    "5.1": "repeated_bombs",
    "6.1": "leader_must_play",
    "6.2": "foul_is_flat",
}


class Score(NamedTuple):
    """`points` is what each winner gains and each loser pays."""

    base: int
    multiplier: int
    points: int
    capped: bool


class Nanhu(Guandan):
    _name = "nanhu"
    _levels = (Rank.TWO,)
    _citations = citations(_IN_THE_TEXT, _OUR_RULINGS) | {"no_joker_pair": BY_HOUSE}
    _options: ClassVar[Mapping[str, Option]] = {
        **Guandan._options,
        "cap": Option(12, range(3, 1001)),
        **{f"factors.{bomb}": Option(factor, range(1, 11)) for bomb, factor in _BIG_BOMBS.items()},
    }
    _bases: ClassVar[Mapping[int, int]] = {2: 3, 3: 2, 4: 1}
    """By the place of the winner's partner."""

    def __init__(self) -> None:
        super().__init__(Rank.TWO)

    @cached_property
    def _factors(self) -> Mapping[int | str, int]:
        """By big bomb. Bombs of four and five cards have none."""
        return {bomb: self._rule(f"factors.{bomb}") for bomb in _BIG_BOMBS}

    @cached_property
    def _cap(self) -> int:
        return int(self._rule("cap"))

    def scoring_bomb(self, reading: Reading) -> int | str | None:
        if reading.kind is Kind.JOKER_BOMB:
            return "joker"
        return reading.size if reading.kind is Kind.BOMB else None

    def multiplier(self, reading: Reading) -> int:
        return self._factors.get(self.scoring_bomb(reading) or 0, 1)

    def score(
        self, partner: int | None = None, bombs: Iterable[int | str] = (), *, foul: bool = False
    ) -> Score:
        """Score a round from the place of the winner's partner and the bombs that were played."""
        if foul:
            return Score(FOUL_PENALTY, 1, FOUL_PENALTY, capped=False)
        base, multiplier = self._bases[self._place(partner)], self._multiply(bombs)
        total = base * multiplier
        return Score(base, multiplier, min(total, self._cap), capped=total > self._cap)

    def _multiply(self, bombs: Iterable[int | str]) -> int:
        multiplier, cards, jokers_seen = 1, 0, False
        for bomb in bombs:
            if type(bomb) not in (int, str) or (bomb not in _BIG_BOMBS and bomb not in (4, 5)):
                raise GuandanError("bad_bomb", field="bombs")
            if bomb == "joker":
                if jokers_seen:
                    raise GuandanError("second_joker_bomb", field="bombs")
                jokers_seen = True
            cards += bomb if isinstance(bomb, int) else 4
            if cards > len(TWO_DECKS):
                raise GuandanError("too_many_bombs", field="bombs", limit=len(TWO_DECKS))
            multiplier *= self._factors.get(bomb, 1)
        return multiplier

    def _big_bombs(self, played: Sequence[Reading]) -> list[int | str]:
        return [bomb for bomb in map(self.scoring_bomb, played) if bomb and bomb in _BIG_BOMBS]

    def _stake(self, played: Sequence[Reading]) -> int:
        return self.score(3, self._big_bombs(played)).points

    def _deal(self, chance: Chance) -> Deal:
        return draw(chance)


GAME = NANHU = Nanhu()

"""Standard Guandan: any rank may be the level, and no bomb changes the score."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Self

from guandan.cards import RANK_BY_CODE, SUITED_RANKS, Card, Rank
from guandan.chance import Chance
from guandan.combinations import RUN_WIDTH, Kind, Reading, run_ranks
from guandan.errors import GuandanError
from guandan.games.base import Deal
from guandan.games.guandan import Guandan, cut_and_draw
from guandan.games.house import Option, either
from guandan.games.reasons import BY_HOUSE, ByHouse, Citation, citations
from guandan.seats import SEATS

_CITATIONS = citations(
    text={
        "S2": """higher lower level_is_higher level_is_lower two_is_lowest level_in_run
            level_does_not_lift_run""",
        "S3": "wild_never_joker assumed_not_wild seventh_is_wild",
        "S4": """legal no_cards higher_run lower_run higher_full_house lower_full_house not_a_pair
            not_a_triple not_four not_five not_six not_a_long_bomb triple_and_singles
            full_house_without_triple bomb_with_extras straight_has_gap tube_has_gap plate_has_gap
            two_pairs triple_and_one four_and_two straight_too_short straight_too_long
            tube_too_long plate_too_long assumed_mixed_suits""",
        "S5": """legal_bomb higher_rung lower_rung bomb_beats_ordinary bomb_needed different_kind
            longer_than_any_play""",
        "S6": "declared must_declare higher_triple_counts nothing_to_declare cannot_declare",
        "S7": "leader_must_play cards_not_held",
        "S9": "round_is_over",
        "S10": "match_partner_2 match_partner_3 match_partner_4",
        "S11": "match_stops_at_ace match_passed match_partner_last",
        "S13": "tribute_single tribute_to_partner",
        "S14": "tribute_double",
        "S15": "tribute_equal",
        "S16": "tribute_return",
        "S17": "tribute_resisted tribute_resisted_together",
        "S21": "out_of_turn",
    },
    ours={
        "S3": "wild_as_itself",
        "S4": "joker_pair low_run run_wraps plain_flush unlike_jokers three_jokers joker_in_run",
        "S5": "equal equal_full_house higher_bomb lower_bomb long_bomb",
        "S6": "strongest_reading",
        "S11": "match_not_own_round",
        "S13": "tribute_any_suit",
        "S16": "tribute_return_no_level",
    },
)
_BY_HOUSE = ("no_joker_pair", "match_passed_anyway", "tribute_off", "tribute_return_any")
_CITATIONS |= dict.fromkeys(_BY_HOUSE, BY_HOUSE)
_CITATIONS |= dict.fromkeys(("match_failure", "match_back_to_two"), ByHouse("S12", True))
# A forfeit has no one clause: it may fall under S23 or S24, and its sentence names both.
_CITATIONS |= dict.fromkeys(("match_forfeit", "match_void", "match_over"), Citation(None, False))
# Awards and results are event practice, which no clause describes.
_AT_EVENTS = """award_up award_down award_stops award_none award_clears_failures award_too_late
    result_passed result_higher result_draw result_points result_above_target"""
_CITATIONS |= dict.fromkeys(_AT_EVENTS.split(), Citation(None, False))
_DECIDED_BY_RANK = ("higher", "lower")


class Standard(Guandan):
    """A round at `level`, which is a `Rank` or its code, such as "7"."""

    _name = "standard"
    _levels = SUITED_RANKS
    _citations = _CITATIONS
    _options: ClassVar[Mapping[str, Option]] = {
        **Guandan._options,
        "one_two": either(3, 4),
        "target": Option("A", [str(rank) for rank in SUITED_RANKS[1:]]),
        "pass_in": either("own_round", "any_round"),
        "three_failures": either(False, True),
        "tribute": either(True, False),
        "return_card": either("ten_or_lower", "ten_to_partner", "any"),
    }

    def __init__(self, level: Rank | str = Rank.TWO) -> None:
        rank = RANK_BY_CODE.get(level) if isinstance(level, str) else level
        if not isinstance(rank, Rank) or rank.is_joker:
            raise GuandanError("bad_level", field="level")
        super().__init__(rank)

    def _at(self, level: object) -> Self:
        if level is None:
            return self
        return self._but(**vars(Standard(level if isinstance(level, str) else "")))

    @cached_property
    def _target(self) -> Rank:
        """The level that cannot be skipped, and must be passed."""
        return RANK_BY_CODE[self._rule("target")]

    @cached_property
    def _rises(self) -> Mapping[int, int]:
        """The levels gained, by the place of the winner's partner."""
        return {2: self._rule("one_two"), 3: 2, 4: 1}

    def _deal(self, chance: Chance) -> Deal:
        turned, drawn = cut_and_draw(chance)
        hands = tuple(tuple(card for seat, card in drawn if seat == each) for each in SEATS)
        return Deal(hands, leader=drawn[turned][0])

    def why_legal(self, cards: Sequence[Card], reading: Reading) -> str:
        reason = super().why_legal(cards, reading)
        if reason == "low_run" and run_ranks(reading)[0] is Rank.TWO:
            reason = "legal"  # The text puts the 2 there; only an ace below it needs our ruling.
        return "level_in_run" if reason == "legal" and self._runs_through_level(reading) else reason

    def why_illegal(self, cards: Sequence[Card]) -> str:
        reason = super().why_illegal(cards)
        # The sentence for "flush" tells of a conflict that only the Nanhu text has.
        return "plain_flush" if reason == "flush" else reason

    def why_undeclared(self, readings: Sequence[Reading]) -> str:
        if all(reading.kind is Kind.FULL_HOUSE for reading in readings):
            return "higher_triple_counts"
        return super().why_undeclared(readings)

    def why_ranked(self, reading: Reading, other: Reading) -> str:
        reason = super().why_ranked(reading, other)
        if not reason.startswith(_DECIDED_BY_RANK) or reason.endswith("rung"):
            return reason
        wins = self.beats(reading, other)
        winner, loser = (reading, other) if wins else (other, reading)
        if reading.kind in RUN_WIDTH:
            surprises = not wins and self._runs_through_level(loser)
            return "level_does_not_lift_run" if surprises else reason
        if winner.rank is self.level and loser.rank > winner.rank:
            return "level_is_higher" if wins else "level_is_lower"
        if not wins and loser.rank is Rank.TWO and self.level is not Rank.TWO:
            return "two_is_lowest"
        return reason

    def _runs_through_level(self, reading: Reading) -> bool:
        return reading.kind in RUN_WIDTH and self.level in run_ranks(reading)


GAME = Standard()

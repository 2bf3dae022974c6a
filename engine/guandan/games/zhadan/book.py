"""A Zhadan sheet, in chips. Each round carries the amounts at which it was played."""

from collections.abc import Callable, Collection, Mapping
from functools import reduce
from typing import Any, ClassVar, NamedTuple

from guandan.errors import GuandanError
from guandan.games.books import Given, PointsBook, Scored
from guandan.games.reasons import Sentence, sentence
from guandan.games.zhadan import Zhadan
from guandan.games.zhadan.score import (
    AMOUNTS,
    BigHands,
    ZhadanScore,
    bonus_amounts,
    check_big_hands,
    score_round,
)
from guandan.values import echo, known

_PLAYERS = ("player_1", "player_2", "player_3", "player_4")
_BONUSES = ("bonus_1", "bonus_2", "bonus_3", "bonus_4")
_SOLO_WINNERS = {"solo_won": 1, "solo_lost": 3}


class ZhadanRound(NamedTuple):
    """`winners` are the side that finished. `per_chip` and `amounts` are the table's own."""

    winners: list[str]
    losers: list[str]
    ending: str
    points: list[int]
    per_chip: int | None
    amounts: dict[str, int]
    all_amounts: Mapping[str, int]
    bonuses: dict[str, BigHands]
    score: ZhadanScore


class ZhadanBook(PointsBook[ZhadanRound]):
    score_fields = ("points", "ending", "per_chip")
    fields = ("winners", "losers", "amounts", "bonuses", *score_fields)
    columns: ClassVar[Mapping[str, str]] = {
        "ending": "ending",
        **dict.fromkeys(_PLAYERS, "name"),
        **dict.fromkeys(("ours", "theirs"), "number"),
        **dict.fromkeys(_BONUSES, "hands"),
        **dict.fromkeys(("per_chip", *(f"amount_{key}" for key in AMOUNTS)), "number"),
    }
    results = ("played", "void", "adjust")

    @classmethod
    def score(cls, game: Zhadan, given: Given) -> Scored:
        result = score_round(*map(given.get, cls.score_fields))
        reasons = [f"zhadan_{given['ending']}", "zhadan_margin"]
        if result.margin < 0:
            reasons.append("zhadan_negative_margin" if result.chips else "zhadan_negative_no_chips")
        reasons.append("zhadan_solo_chips" if given["ending"] == "solo" else "zhadan_chips")
        working = _working(given["points"], result)
        figures = result._asdict() | {"chips": abs(result.chips), "working": working}
        steps = [game._step(reason, **figures) for reason in reasons]
        return Scored(result._asdict(), steps, _sum(given["points"], result))

    def _played(self, given: Given) -> ZhadanRound:
        result = score_round(*map(given.get, self.score_fields))
        winners, losers = self._sides(given)
        amounts = bonus_amounts(given.get("amounts"))
        bonuses = self._bonuses(given.get("bonuses"), winners + losers)
        stakes = (given.get("per_chip"), given.get("amounts") or {}, amounts)
        return ZhadanRound(
            winners, losers, given["ending"], given["points"], *stakes, bonuses, result
        )

    def _sides(self, given: Given) -> list[list[str]]:
        sides, solo = [], given["ending"] == "solo"
        for field in ("winners", "losers"):
            names = given.get(field)
            if not isinstance(names, list):
                raise GuandanError("not_a_list", field=field)
            for name in names:
                known(name, self.totals, field)
            sides.append(names)
        winners, losers = sides
        if (len(winners), len(losers)) not in (((1, 3), (3, 1)) if solo else ((2, 2),)):
            reason = "zhadan_solo_sides" if solo else "zhadan_partner_sides"
            raise GuandanError(reason, field="winners")
        self._different(*winners, *losers)
        return sides

    def _bonuses(self, bonuses: object, seated: Collection[str]) -> dict[str, BigHands]:
        if bonuses is None:
            return {}
        if not isinstance(bonuses, dict):
            raise GuandanError("zhadan_bad_bonuses", field="bonuses")
        for name in bonuses:
            if known(name, self.totals, "bonuses") not in seated:
                raise GuandanError("zhadan_bonus_off_table", field="bonuses", name=echo(name))
        check_big_hands(bonuses)
        return bonuses

    def _pays(self, round_: ZhadanRound) -> dict[str, int]:
        winners, losers, result = round_.winners, round_.losers, round_.score
        amounts = round_.all_amounts
        gain = loss = result.chips
        if round_.ending == "solo":
            # Each of one side pays each of the other.
            stake = result.chips + amounts["solo"]
            gain, loss = stake * len(losers), stake * len(winners)
        changes = dict.fromkeys(winners, gain) | dict.fromkeys(losers, -loss)
        for holder, hands in round_.bonuses.items():
            chips = sum([amounts[str(hand)] for hand in hands])
            for payer in changes:
                changes[payer] -= chips
                changes[holder] += chips
        return changes

    def _explained(self, round_: ZhadanRound) -> Sentence:
        amounts = round_.all_amounts
        parts = [_sum(round_.points, round_.score)]
        if round_.ending == "solo":
            parts.append(sentence("zhadan_solo_bonus", chips=amounts["solo"]))
        for name, hands in round_.bonuses.items():
            for hand in hands:
                chips, words = amounts[str(hand)], sentence(f"zhadan_hand_{hand}")
                parts.append(sentence("zhadan_bonus", name=echo(name), hand=words, chips=chips))
        return reduce(lambda a, b: sentence("zhadan_and", first=a, second=b), parts)

    def to_row(self, round_: ZhadanRound) -> tuple[str, Mapping[str, object]]:
        ending, names = round_.ending, round_.winners + round_.losers
        if ending == "solo":
            ending = "solo_won" if len(round_.winners) == 1 else "solo_lost"
        stakes = (round_.per_chip, *map(round_.amounts.get, AMOUNTS))
        values = (ending, *names, *round_.points, *map(round_.bonuses.get, names), *stakes)
        return "played", dict(zip(self.columns, values, strict=True))

    def from_row(self, result: str, value: Callable[[str], Any]) -> dict[str, Any]:
        ending, names = value("ending"), list(map(value, _PLAYERS))
        if not all(names):
            raise GuandanError("zhadan_four_players")
        winners = _SOLO_WINNERS.get(ending, 2)
        bonuses = zip(names, map(value, _BONUSES), strict=True)
        amounts = {key: value(f"amount_{key}") for key in AMOUNTS}
        given = {
            "winners": names[:winners],
            "losers": names[winners:],
            "ending": "solo" if ending in _SOLO_WINNERS else ending,
            "points": [value("ours"), value("theirs")],
            "per_chip": value("per_chip"),
            "amounts": {key: chips for key, chips in amounts.items() if chips is not None} or None,
            "bonuses": {name: held for name, held in bonuses if held} or None,
        }
        return {field: each for field, each in given.items() if each is not None}


def _working(points: list[int], result: ZhadanScore) -> str:
    """Such as "70 − 60 + 2 × 80 = 170"."""
    penalty = f" + 2 × {result.penalty}" if result.penalty else ""
    return f"{points[0]} − {points[1]}{penalty} = {_figure(result.margin)}"


def _sum(points: list[int], result: ZhadanScore) -> Sentence:
    figures = {name: _figure(number) for name, number in result._asdict().items()}
    reason = "zhadan_sum_one" if abs(result.chips) == 1 else "zhadan_sum"
    return sentence(reason, working=_working(points, result), **figures)


def _figure(number: int) -> str:
    return str(number).replace("-", "−")


BOOK = ZhadanBook

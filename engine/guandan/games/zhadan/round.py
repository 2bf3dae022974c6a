"""A Zhadan round: the shown card, the secret teams, the ending and what it pays.

A solo is as secret as a partner is: the table sees one card, and not who holds the other copy.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from guandan.cards import Card, Cards
from guandan.games.base import Deal
from guandan.games.reasons import citations
from guandan.games.rounds import Duty, Event, Result, RoundRules, Seats, State, one_of_each, others
from guandan.games.zhadan import Zhadan
from guandan.games.zhadan.book import ZhadanBook
from guandan.games.zhadan.score import CARDS_BY_BIG_HAND, BigHands
from guandan.seats import SEATS

# A book knows its players by name.
_NAMES = [str(seat) for seat in SEATS]


class ZhadanRules(RoundRules[Zhadan]):
    has_last_answers = True
    _citations = citations(
        text={
            "Z1": "must_show",
            "Z4": "cards_not_held nothing_to_declare cannot_declare",
            "Z9": "round_is_over",
        },
        ours={"Z3": "out_of_turn leader_must_play"},
    )

    def before_play(self, deal: Deal, after: Sequence[int]) -> tuple[tuple[Duty, ...], int]:
        return (Duty(deal.leader, "show"),), deal.leader

    def allowed(self, duty: Duty, hand: Cards) -> tuple[Cards, ...]:
        return one_of_each(hand)

    def revealed(self, before: State, after: State) -> tuple[Event, ...]:
        card = shown(after)
        if card and twin_is_played(after) and not twin_is_played(before):
            return (Event(holder(after), "twin", cards=(card,)),)
        return ()

    def known_teams(self, state: State, seat: int) -> tuple[Seats, Seats]:
        dealer = state.deal.leader
        if not shown(state):
            return (), ()
        if seat == holder(state) or twin_is_played(state) or self.is_decided(state):
            team = team_of(state, seat)
            return tuple(each for each in team if each != seat), others(*team)
        # Whoever lacks the other copy is against the dealer, and knows no more than that.
        return (), () if seat == dealer else (dealer,)

    def is_decided(self, state: State) -> bool:
        if not state.out:
            return False
        return is_solo(state) or set(team_of(state, state.out[-1])) <= set(state.out)

    def takes_over(self, state: State, winner: int) -> int | None:
        return self.known_teams(state, winner)[0][0] if twin_is_played(state) else None

    def result(self, state: State) -> Result:
        book = ZhadanBook(self.game, _NAMES, {})
        round_ = book._played(as_entered(state))
        margin, changes = round_.score.margin, book._pays(round_)
        winners = round_.winners if margin > 0 else round_.losers if margin else []
        return Result(tuple(map(int, winners)), None, tuple(changes[name] for name in _NAMES))


def shown(state: State) -> Card | None:
    return state.moves[0].cards[0] if state.moves else None


def holder(state: State) -> int:
    """Who drew the other copy of the shown card: the partner, or in a solo the dealer."""
    dealer, card = state.deal.leader, shown(state)
    return next((seat for seat in others(dealer) if card in state.deal.hands[seat]), dealer)


def is_solo(state: State) -> bool:
    return holder(state) == state.deal.leader


def twin_is_played(state: State) -> bool:
    """The dealer's own copy tells nothing. In a solo, it is the second of the two that does."""
    card = shown(state)
    return card is not None and card not in state.hands[holder(state)]


def team_of(state: State, seat: int) -> Seats:
    dealers = tuple(sorted({state.deal.leader, holder(state)}))
    return dealers if seat in dealers else others(*dealers)


def big_hands(hand: Cards) -> BigHands:
    counts = Counter("joker" if card.rank.is_joker else card.rank for card in hand)
    jokers: BigHands = ["joker"] if counts["joker"] == CARDS_BY_BIG_HAND["joker"] else []
    return [*sorted(count for count in counts.values() if count in CARDS_BY_BIG_HAND), *jokers]


def as_entered(state: State) -> dict[str, Any]:
    """A finished round, as a scorer would give it to the book."""
    finishers = team_of(state, state.out[-1])
    teams = (finishers, others(*finishers))
    if is_solo(state):
        ending = "solo"
    elif len(state.out) == len(finishers):
        ending = "neither_out"
    else:
        ending = "second_out" if state.out[0] in finishers else "first_out"
    winners, losers = ([_NAMES[seat] for seat in team] for team in teams)
    return {
        "winners": winners,
        "losers": losers,
        "ending": ending,
        "points": [sum(state.taken[seat] for seat in team) for team in teams],
        "bonuses": dict(zip(_NAMES, map(big_hands, state.deal.hands), strict=True)),
    }


RULES = ZhadanRules

"""Part of a real round to watch, and where its highest cards went.

A link must show the same round for ever, so nobody here plays as the computer player does.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guandan.cards import Cards, Rank
from guandan.drills.shapes import Dealer, MisdealError
from guandan.games.base import Game
from guandan.seats import SEATS, opposite
from guandan.table.round import Move, Round, begin

WATCHER = 0
_RANKS_ASKED = 4
# The watching ends with the trick in which this many cards have gone.
_CARDS_WATCHED = 36
_MOST_MOVES = 48
_FEWEST_TO_COUNT = 6


class Whereabouts(NamedTuple):
    """The cards of one rank that each seat has `played`, and those that it has `held` on to."""

    rank: Rank
    played: list[Cards]
    held: list[Cards]

    @property
    def out(self) -> int:
        return sum(len(self.held[seat]) for seat in SEATS if seat != WATCHER)


class TrackIt(NamedTuple):
    """`states` are the round as drawn, and then after each move."""

    states: list[Round]
    ranks: list[Whereabouts]


def track_it(dealer: Dealer) -> TrackIt:
    game = dealer.game
    states = [state := begin(game, game._deal(dealer.chance))]
    while state.to_beat or sum(len(move.cards) for move in state.moves) < _CARDS_WATCHED:
        states.append(state := state.after(_plain_move(state)))
        if state.out or len(state.moves) > _MOST_MOVES:
            raise MisdealError
    ranks = [_whereabouts(state, rank) for rank in _highest(game)]
    if sum(len(cards) for rank in ranks for cards in rank.played) < _FEWEST_TO_COUNT:
        raise MisdealError
    return TrackIt(states, ranks)


def _highest(game: Game) -> Sequence[Rank]:
    return game._order[::-1][:_RANKS_ASKED]


def _whereabouts(state: Round, rank: Rank) -> Whereabouts:
    played = [
        tuple(card for move in state.moves if move.seat == seat for card in _of(move.cards, rank))
        for seat in SEATS
    ]
    return Whereabouts(rank, played, [_of(hand, rank) for hand in state.hands])


def _of(cards: Cards, rank: Rank) -> Cards:
    return tuple(card for card in cards if card.rank is rank)


def _plain_move(state: Round) -> Move:
    """The first play that will do, and never over a partner."""
    game, seat, top = state.game, state.turn, state.to_beat
    assert seat is not None
    if top and top.seat == opposite(seat):
        return Move(seat)
    is_worth_a_bomb = not top or top.cards[0].rank in _highest(game)
    for cards in _plain_plays(game, state.hands[seat], bombs=is_worth_a_bomb):
        for reading in game.readings(cards)[:1]:
            if not top or (top.reading and game.beats(reading, top.reading)):
                return Move(seat, cards, reading)
    return Move(seat)


def _plain_plays(game: Game, hand: Cards, *, bombs: bool) -> Iterator[Cards]:
    """Whole ranks from the lowest, then pieces of the highest ranks, then bombs."""
    stacks = [stack for rank in game._order if (stack := _of(hand, rank))]
    pairs = [stack for stack in stacks if len(stack) == 2 and not stack[0].rank.is_joker]
    for stack in stacks:
        if len(stack) == 3 and pairs:
            yield stack + pairs[0]
        if len(stack) <= 3:
            yield stack
    for stack in stacks:
        if len(stack) <= 3 and stack[0].rank in _highest(game):
            yield from (stack[:size] for size in range(1, len(stack)))
    if bombs:
        yield from sorted((stack for stack in stacks if len(stack) > 3), key=len)

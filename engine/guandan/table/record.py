"""A round followed from one seat, which learns the others' cards only as they are played."""

from guandan.cards import HAND_SIZE, Card, Cards, Rank
from guandan.copies import check_copies
from guandan.errors import GuandanError
from guandan.games.base import Deal, Game
from guandan.seats import SEATS
from guandan.table.round import Move, Round, View

# It only keeps the count.
_FACE_DOWN = Card(Rank.TWO)


class Record:
    """`hand` is what `seat` holds after the last move. Everyone started with a full hand."""

    def __init__(self, game: Game, seat: int, hand: Cards) -> None:
        self.seat, self.hand = seat, hand
        hands = ((_FACE_DOWN,) * HAND_SIZE,) * len(SEATS)
        self.state = self._before_play = Round(game, Deal(hands, seat), hands, seat)

    @property
    def seen(self) -> Cards:
        return (*self.hand, *(card for move in self.state.moves for card in move.cards))

    def add(self, move: Move) -> None:
        """Raises `GuandanError` if the move could not have been the next."""
        before = self.state if self.state.moves else self.state._replace(turn=move.seat)
        after = _after(before, move)
        try:
            check_copies(self.seen + move.cards)
        except GuandanError as error:
            raise type(error)("across_the_round", cause=error) from None
        if after.counts[self.seat] < len(self.hand):
            raise self._miscount(after)
        self.state = after
        if move.cards:
            self._before_play = before

    def view(self, instead: Move | None = None) -> View:
        """What the seat knows on its turn, or would know with `instead` as the play to beat."""
        state = self.state
        if state.turn is None:
            raise GuandanError("round_is_over", field="moves")
        if state.counts[self.seat] != len(self.hand):
            raise self._miscount(state)
        if state.turn != self.seat:
            raise GuandanError("not_this_seats_turn", field="seat", seat=self.seat, turn=state.turn)
        view = state.view(self.seat)._replace(hand=self.hand)
        if instead:
            return view._replace(to_beat=_after(self._before_play, instead).to_beat)
        return view

    def _miscount(self, state: Round) -> GuandanError:
        left, count = state.counts[self.seat], len(self.hand)
        return GuandanError("hand_miscounted", field="cards", left=left, count=count)


def _after(state: Round, move: Move) -> Round:
    """Turn the move's cards face up in its player's hand, and play them."""
    hands, count = list(state.hands), state.counts[move.seat]
    if move.seat == state.turn and len(move.cards) > count:
        raise GuandanError("more_than_held", left=count, count=len(move.cards))
    hands[move.seat] = move.cards + (_FACE_DOWN,) * (count - len(move.cards))
    return state._replace(hands=tuple(hands)).after(move)

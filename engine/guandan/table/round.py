"""One round, from the draw to the result. A move gives a new round; nothing changes in place."""

from collections.abc import Sequence
from typing import NamedTuple

from guandan.cards import Cards
from guandan.chance import Chance
from guandan.combinations import Reading
from guandan.errors import GuandanError
from guandan.games.base import Deal, Game
from guandan.games.rounds import PLAY, Event, Move, Result, Seats, State
from guandan.judge.verdict import Claim, Verdict, judge_answer, judge_lead
from guandan.seats import SEATS

__all__ = ["Event", "IllegalMoveError", "Move", "Result", "Round", "View", "begin", "start"]

_PLAYERS = len(SEATS)
_FOLLOWING = [tuple((seat + step) % _PLAYERS for step in range(1, _PLAYERS)) for seat in SEATS]


class View(NamedTuple):
    """All that one player may know: their own hand, and what the whole table has seen.

    `allies` and `opponents` are the other seats whose team this one knows. On its turn before
    the first lead, it picks one of `allowed`, which goes `to` a seat or is only shown.
    """

    game: Game
    seat: int
    hand: Cards
    counts: tuple[int, ...]
    moves: tuple[Move, ...]
    to_beat: Move | None
    step: str = PLAY
    allowed: tuple[Cards, ...] = ()
    to: int | None = None
    allies: Seats = ()
    opponents: Seats = ()
    taken: tuple[int, ...] = (0,) * _PLAYERS
    last_answers: bool = False
    trick: tuple[Move, ...] = ()
    out: Seats = ()

    @property
    def partner(self) -> int | None:
        """None while it is a secret, and in a round of one against three."""
        return self.allies[0] if len(self.allies) == 1 else None


class IllegalMoveError(GuandanError):
    """A move that the rules refuse. `verdict` is the checker's, or one in the same form."""

    def __init__(self, verdict: Verdict, play: Claim) -> None:
        super().__init__(verdict.reason)
        self.verdict = verdict
        self.play = play


class Round(State):
    __slots__ = ()

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def step(self) -> str:
        """The type of move that is due."""
        return self.duties[0].type if self.duties else PLAY

    @property
    def allowed(self) -> tuple[Cards, ...]:
        """Before the first lead, each different choice of the seat whose turn it is."""
        if not self.duties:
            return ()
        return self.game._round_rules.allowed(self.duties[0], self.hands[self.duties[0].seat])

    @property
    def seen_moves(self) -> tuple[Move, ...]:
        """All but those that still lie face down."""
        return self.moves[: len(self.moves) - len(self.untold)]

    @property
    def last_answers(self) -> bool:
        return bool(self.answering)

    @property
    def result(self) -> Result | None:
        return self.game._round_rules.result(self) if self.turn is None else None

    def view(self, seat: int) -> View:
        allies, opponents = self.game._round_rules.known_teams(self, seat)
        is_due = self.duties and seat == self.turn
        return View(
            self.game,
            seat,
            self.hands[seat],
            self.counts,
            self.seen_moves,
            self.to_beat,
            self.step,
            self.allowed if is_due else (),
            self.duties[0].to if is_due else None,
            allies,
            opponents,
            self.taken,
            self.last_answers,
            self.trick,
            self.out,
        )

    def after(self, move: Move) -> "Round":
        """The round once `move` is made. Raises `IllegalMoveError` if it may not be."""
        if self.turn is None:
            raise _refusal(self.game, "round_is_over", move)
        if move.seat != self.turn:
            raise _refusal(self.game, "out_of_turn", move)
        if self.duties:
            return self._after_duty(move)
        if move.type != PLAY:
            raise _refusal(self.game, "out_of_turn", move)
        state = self._after_play(move) if move.cards else self._after_pass(move)
        return state._after_last_answer() if self.answering else state._moved_on(move.seat)

    def _without(self, move: Move) -> tuple[Cards, ...]:
        seat, left = move.seat, list(self.hands[move.seat])
        for card in move.cards:
            if card not in left:
                raise _refusal(self.game, "cards_not_held", move)
            left.remove(card)
        return (*self.hands[:seat], tuple(left), *self.hands[seat + 1 :])

    def _after_duty(self, move: Move) -> "Round":
        duty, duties, hands = self.duties[0], self.duties[1:], list(self._without(move))
        if move.type != duty.type or move.cards not in self.allowed:
            raise _refusal(self.game, self.game._round_rules.why_refused(duty, move.cards), move)
        if move.reading:
            raise _refusal(self.game, "nothing_to_declare", move)
        if duty.to is not None:
            hands[duty.to] += move.cards
        events = (*self.untold, Event(move.seat, move.type, cards=move.cards, to=duty.to))
        return self._replace(
            hands=self.hands if duty.to is None else tuple(hands),
            turn=duties[0].seat if duties else self.deal.leader,
            moves=(*self.moves, move),
            events=() if duty.face_down else events,
            untold=events if duty.face_down else (),
            duties=duties,
        )

    def _after_play(self, move: Move) -> "Round":
        seat, hands, rules = move.seat, self._without(move), self.game._round_rules
        left = len(hands[seat])
        game = self.game if left else self.game._for_last_cards
        move = Move(seat, move.cards, _judged(game, move, self.to_beat))
        state = self._recorded(move, Event(seat, PLAY, move.reading), hands, move)
        state = state._telling(*rules.revealed(self, state))
        if left and rules.announces(left):
            return state._telling(Event(seat, "count", cards_left=left))
        if left or self.answering:
            return state
        return state._replace(out=(*self.out, seat))._telling(Event(seat, "out"))

    def _after_pass(self, move: Move) -> "Round":
        if self.to_beat is None:
            raise _refusal(self.game, "leader_must_play", move)
        if move.reading:
            raise _refusal(self.game, "nothing_to_declare", move)
        return self._recorded(move, Event(move.seat, "pass"), self.hands, self.to_beat)

    def _recorded(self, move: Move, event: Event, hands: tuple[Cards, ...], top: Move) -> "Round":
        moves, trick = (*self.moves, move), (*self.trick, move)
        return self._replace(hands=hands, moves=moves, trick=trick, to_beat=top, events=(event,))

    def _telling(self, *events: Event) -> "Round":
        return self._replace(events=self.events + events) if events else self

    def _moved_on(self, seat: int) -> "Round":
        """Give the turn to whoever follows `seat`, or end the trick or the round."""
        assert self.to_beat
        rules, winner = self.game._round_rules, self.to_beat.seat
        if not self.hands[seat] and rules.is_decided(self):
            return self._ended_by(seat)
        for other in _FOLLOWING[seat]:
            if other == winner:
                break
            if self.hands[other]:
                return self._replace(turn=other)
        past = (*self.past_tricks, self.trick)
        state = self._taken_by(winner)._replace(
            turn=winner, trick=(), to_beat=None, past_tricks=past
        )
        if self.hands[winner]:
            return state
        if (heir := rules.takes_over(self, winner)) is None:
            return state._replace(turn=self._holding_after(winner)[0])
        return state._replace(turn=heir)._telling(Event(heir, "take_over"))

    def _holding_after(self, seat: int) -> Seats:
        return tuple(other for other in _FOLLOWING[seat] if self.hands[other])

    def _taken_by(self, winner: int) -> "Round":
        state = self._telling(Event(winner, "trick"))
        if not self.game._points or not (points := self.at_stake):
            return state
        taken = tuple(had + points * (seat == winner) for seat, had in enumerate(self.taken))
        return state._replace(taken=taken)._telling(Event(winner, "points", points=points))

    def _ended_by(self, seat: int) -> "Round":
        rules = self.game._round_rules
        if not rules.has_last_answers:
            return self._replace(turn=None)
        _, opponents = rules.known_teams(self, seat)
        answering = tuple(other for other in self._holding_after(seat) if other in opponents)
        state = self._replace(turn=answering[0], answering=answering)
        return state._telling(Event(seat, "last_answers"))

    def _after_last_answer(self) -> "Round":
        assert self.to_beat
        if answering := self.answering[1:]:
            return self._replace(turn=answering[0], answering=answering)
        return self._taken_by(self.to_beat.seat)._replace(turn=None, answering=())


def start(game: Game, seed: int, after: Sequence[int] = ()) -> Round:
    """`after` is the order of going out in the round before, where that bears on this one."""
    return begin(game, game._deal(Chance(seed)), after)


def begin(game: Game, deal: Deal, after: Sequence[int] = ()) -> Round:
    duties, leader = game._round_rules.before_play(deal, after)
    turn = duties[0].seat if duties else leader
    return Round(game, deal._replace(leader=leader), deal.hands, turn, duties=duties)


def _judged(game: Game, move: Move, to_beat: Move | None) -> Reading:
    """What the move's cards count as, if they may be played here."""
    play = Claim(move.cards, game.readings(move.cards), move.reading)
    target = to_beat and to_beat.reading
    if move.reading and play.readings:
        if move.reading not in play.readings:
            raise _refusal(game, "cannot_declare", move)
        # A replay is mostly such moves, and has no use for the checker's explanation.
        if not target or game.beats(move.reading, target):
            return move.reading
    elif move.reading:
        play = play._replace(declared=None)
    if to_beat and target:
        verdict = judge_answer(game, play, Claim(to_beat.cards, (target,), target))
    else:
        verdict = judge_lead(game, play)
    if verdict.reading is None or (target and not verdict.beats):
        raise IllegalMoveError(verdict, play)
    return verdict.reading


def _refusal(game: Game, reason: str, move: Move) -> IllegalMoveError:
    play = Claim(move.cards, game.readings(move.cards))
    return IllegalMoveError(Verdict(reason, game._round_rules.cite(reason)), play)

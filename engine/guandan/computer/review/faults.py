"""What is wrong with a move, beside a better one. The network cannot say, so each is a fact."""

from collections import Counter
from collections.abc import Iterable, Iterator

from guandan.arrange import arrange
from guandan.cards import Card, Rank
from guandan.combinations import Kind, Reading
from guandan.computer.race.plan import power
from guandan.computer.race.position import NEARLY_OUT, Position
from guandan.computer.scoring.split import splitter, without
from guandan.games.guandan import Guandan
from guandan.games.reasons import Sentence, sentence
from guandan.plays import plays
from guandan.table.round import Move, View

_SMALLEST_BOMB = 4


def fault(view: View, made: Move, better: Move) -> Sentence | None:
    """The most telling fact, if there is one."""
    if len(made.cards) < len(better.cards) == len(view.hand):
        return sentence("fault_stayed_in")
    facts = _of_play if made.cards else _of_pass
    return next(facts(Position(view), made, better), None)


def _of_pass(position: Position, made: Move, better: Move) -> Iterator[Sentence]:
    view, table = position.view, position.view.to_beat
    assert table
    assert better.reading
    if table.seat != position.partner:
        if position.game.rung(better.reading):
            yield sentence("fault_kept_bomb")
        if 0 < view.counts[table.seat] <= NEARLY_OUT:
            yield sentence("fault_let_through")
    yield from _more_plays(position, made, better, "fault_passed")
    if table.seat != position.partner:
        yield sentence("fault_let_through")


def _of_play(position: Position, made: Move, better: Move) -> Iterator[Sentence]:
    view, game, table = position.view, position.game, position.view.to_beat
    assert made.reading
    is_bomb, bombs_instead = (each.reading and game.rung(each.reading) for each in (made, better))
    left, otherwise = (without(view.hand, each.cards) for each in (made, better))
    if table and table.seat == position.partner and not better.cards:
        yield sentence("fault_beat_partner")
    if not is_bomb:
        yield from _broken_bombs(game, view.hand, left, otherwise)
    elif not bombs_instead:
        yield sentence("fault_needless_bomb" if table and better.cards else "fault_spent_bomb")
    if left.count(game.wild) < otherwise.count(game.wild):
        yield sentence("fault_spent_wild")
    if not is_bomb and splitter(game).split(otherwise).flushes and not _has_flush(game, left):
        yield sentence("fault_broke_flush")
    size = len(made.cards)
    if _is_way_out(position, made) and better.cards and not _is_way_out(position, better):
        yield sentence("fault_way_out", count=size)
    if not table and size != position.partner_holds and _is_feed(position, better):
        yield sentence("fault_no_feed")
    if table and size == position.next_holds and better.cards:
        yield from _wrong_height(position, made, better)
    yield from _broken_plays(position, made, better)
    yield from _more_plays(position, made, better, "fault_more_plays")
    yield from _wrong_height(position, made, better)
    if not table and not bombs_instead and size < len(better.cards):
        yield sentence("fault_short_lead", own=size, other=len(better.cards))


def _broken_bombs(game: Guandan, *hands: Iterable[Card]) -> Iterator[Sentence]:
    """From the hand before, after the move made, and after the better one."""
    held, left, kept = (Counter(c.rank for c in hand if c != game.wild) for hand in hands)
    for rank in held:
        if left[rank] < _SMALLEST_BOMB <= kept[rank]:
            yield sentence("fault_broke_up", play=Reading(Kind.BOMB, rank, held[rank]))


def _broken_plays(position: Position, made: Move, better: Move) -> Iterator[Sentence]:
    """The plays of the sorted hand, strongest first, that only the move made takes apart."""

    def ranks(cards: Iterable[Card]) -> Counter[Rank | None]:
        return Counter(None if card == position.game.wild else card.rank for card in cards)

    def breaks(move: Move, cards: Iterable[Card]) -> bool:
        spent = ranks(move.cards)
        return not (ranks(cards) <= spent or ranks(cards) <= ranks(position.view.hand) - spent)

    for cards, reading in reversed(position.plan):
        if breaks(made, cards) and not breaks(better, cards):
            yield sentence("fault_broke_up", play=reading)


def _has_flush(game: Guandan, hand: list[Card]) -> bool:
    found = plays(game, hand, brief=True) if hand else []
    return any(play.reading.kind is Kind.STRAIGHT_FLUSH for play in found)


def _is_way_out(position: Position, move: Move) -> bool:
    """Whether an opponent might answer it in kind with all their cards."""
    assert move.reading
    if position.game.rung(move.reading) or position.is_top(move.reading):
        return False
    return len(move.cards) in position.opponents_hold


def _is_feed(position: Position, lead: Move) -> bool:
    assert lead.reading
    rung, height = power(position.game, lead.reading)
    return len(lead.cards) == position.partner_holds and not rung and height < Rank.ACE


def _more_plays(position: Position, made: Move, better: Move, reason: str) -> Iterator[Sentence]:
    hand, game = position.view.hand, position.game
    left = [without(hand, move.cards) for move in (made, better)]
    own, other = (len(arrange(game, cards)) if cards else 0 for cards in left)
    if own > other:
        yield sentence(reason, own=own, other=other)


def _wrong_height(position: Position, made: Move, better: Move) -> Iterator[Sentence]:
    assert made.reading
    if not better.reading:
        yield sentence("fault_spent_cards")
        return
    own, other = (power(position.game, each) for each in (made.reading, better.reading))
    is_lead = not position.view.to_beat
    if is_lead and own[0] == other[0] == 0 and own[1] >= Rank.ACE > other[1]:
        yield sentence("fault_led_high")
    elif own != other and (not is_lead or made.reading.kind is better.reading.kind):
        yield sentence("fault_high" if own > other else "fault_low")

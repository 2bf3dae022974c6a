"""Questions for a game with five-ten-king, runs of pairs and triples that carry two cards."""

from guandan.cards import Cards, Rank
from guandan.combinations import Kind
from guandan.drills.shapes import BIG, FOUR_JOKERS, LITTLE, Contest, Dealer, Shape, Syllabus, run
from guandan.drills.wild_plays import neighbours, sets

_FIVE_TEN_KING = [Rank.FIVE, Rank.TEN, Rank.KING]
_LONG = (Kind.PAIR_RUN, Kind.TRIPLE_WITH_EXTRAS, Kind.BOMB)
_LOOKALIKES = {
    2: (Kind.PAIR, Kind.JOKER_BOMB, Kind.SINGLE),
    3: (Kind.FIVE_TEN_KING, Kind.TRIPLE_WITH_EXTRAS, Kind.BOMB),
    4: (Kind.JOKER_BOMB, *_LONG, Kind.FIVE_TEN_KING),
    5: (*_LONG, Kind.FIVE_TEN_KING),
    6: _LONG,
}


def _to_name(dealer: Dealer) -> tuple[Shape, Cards]:
    a, b, c = dealer.ranks(3)
    pairs = 2 + dealer.chance.below(2)
    plays = (
        *[_FIVE_TEN_KING] * 2,
        *[run(dealer.top(pairs), pairs, 2)] * 3,
        [a] * 3 + [b, c],
        [a] * 3 + [dealer.chance.choice((a, b, LITTLE)), b],
        [a] * 3 + [b] * dealer.chance.below(2),
        [a] * (4 + dealer.chance.below(3)),
        dealer.chance.choice(([BIG] * 2, FOUR_JOKERS)),
    )
    near_misses = (
        run(dealer.top(5), 5),
        run(dealer.top(2), 2, 3),
        run(Rank.ACE + 1, pairs, 2),
        [a, a, b, b],
        [*_FIVE_TEN_KING, a],
        [*dealer.chance.shuffled(_FIVE_TEN_KING)[:2], a],
        dealer.chance.choice(([LITTLE, BIG], FOUR_JOKERS[1:])),
    )
    shape = dealer.chance.choice(near_misses if dealer.one_in(4) else plays)
    return shape, dealer.deal(shape, flush=shape == _FIVE_TEN_KING and dealer.one_in(2))


def _five_ten_king(dealer: Dealer) -> Cards:
    return dealer.deal(_FIVE_TEN_KING, flush=not dealer.one_in(3))


def _triple(dealer: Dealer, rank: Rank, extras: tuple[Rank, ...]) -> Cards:
    return dealer.deal([rank] * 3 + [dealer.chance.choice(extras) for _ in range(2)])


def _triples(dealer: Dealer) -> Contest:
    """The lower triple carries the higher cards."""
    order = dealer.game._order
    low, high = neighbours(dealer, order[:-2])
    return _triple(dealer, low, order[-5:]), _triple(dealer, high, order[:5])


def _pair_runs(dealer: Dealer) -> Contest:
    """Now and then one is longer, which does not make it higher."""
    pairs = 2 + dealer.chance.below(2)
    top = dealer.top(pairs)
    other = run(top + dealer.chance.choice((-1, 0, 1, 1)), pairs + dealer.one_in(3), 2)
    return dealer.deal(run(top, pairs, 2)), dealer.deal(other)


def _two_five_ten_kings(dealer: Dealer) -> Contest:
    return _five_ten_king(dealer), _five_ten_king(dealer)


def _between(dealer: Dealer) -> Contest:
    """Five-ten-king against the best of the ordinary plays, or the least of the bombs."""
    low_bomb = [dealer.chance.choice(dealer.game._order[:4])] * 4
    others = ([BIG] * 2, run(Rank.ACE, 3, 2), low_bomb, low_bomb)
    return _five_ten_king(dealer), dealer.deal(dealer.chance.choice(others))


def _bombs(dealer: Dealer) -> Contest:
    size = 4 + dealer.chance.below(4)
    other = "joker" if dealer.one_in(5) else str(size + dealer.chance.below(2))
    return dealer.bomb(str(size)), dealer.bomb(other)


def trick(dealer: Dealer) -> list[Cards]:
    """Plays of one combination that are rich in points, weakest first, and what may trump them."""
    order = dealer.game._order
    rich = (*order[:-2], *_FIVE_TEN_KING * 3)
    ranks = sorted({dealer.chance.choice(rich) for _ in range(3)}, key=order.index)
    size = dealer.chance.choice((1, 2, 2, 4, 5))
    if size == 5:
        plays = [_triple(dealer, rank, rich) for rank in ranks]
    else:
        plays = [dealer.deal(run(rank, 2, 2) if size == 4 else [rank] * size) for rank in ranks]
    if dealer.one_in(3):
        plays.append(_five_ten_king(dealer))
    if dealer.one_in(4):
        plays.append(dealer.deal([dealer.chance.choice(rich)] * 4))
    return plays[-3:]


SYLLABUS = Syllabus(
    _to_name,
    _LOOKALIKES,
    (*[sets, _triples, _pair_runs, _two_five_ten_kings, _between] * 2, _bombs),
)

"""Questions for a game with wild cards, straights, tubes and plates."""

from guandan.cards import Cards, Rank
from guandan.combinations import Kind
from guandan.drills.shapes import (
    BIG,
    FOUR_JOKERS,
    LITTLE,
    RUNS,
    Contest,
    Dealer,
    Shape,
    Syllabus,
    run,
)

_LOOKALIKES = {
    2: (Kind.PAIR, Kind.JOKER_BOMB, Kind.SINGLE),
    3: (Kind.TRIPLE, Kind.BOMB, Kind.JOKER_BOMB),
    4: (Kind.BOMB, Kind.JOKER_BOMB, Kind.TUBE, Kind.FULL_HOUSE, Kind.STRAIGHT),
    5: (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH, Kind.FULL_HOUSE, Kind.BOMB),
    6: (Kind.TUBE, Kind.PLATE, Kind.BOMB, Kind.STRAIGHT),
}


def _to_name(dealer: Dealer) -> tuple[Shape, Cards]:
    shape = dealer.chance.choice(_near_misses(dealer) if dealer.one_in(3) else _plays(dealer))
    flush = len(set(shape)) == 5 and max(shape) <= Rank.ACE and dealer.one_in(3)
    return shape, dealer.deal_often_wild(shape, flush=flush)


def _plays(dealer: Dealer) -> list[Shape]:
    a, b = dealer.ranks(2)
    joker = dealer.chance.choice((LITTLE, BIG))
    return [
        *(run(dealer.top(length), length, width) for length, width in (*RUNS, *RUNS, RUNS[0])),
        run(dealer.top(5), 5),
        [a] * 3 + [b] * 2,
        [a] * 3 + [joker] * 2,
        [a] * (3 + dealer.chance.below(4)),
        [a] * (4 + dealer.chance.below(3)),
        dealer.chance.choice(([joker] * 2, FOUR_JOKERS)),
    ]


def _near_misses(dealer: Dealer) -> list[Shape]:
    a, b = dealer.ranks(2)
    length, width = dealer.chance.choice(RUNS)
    gapped = run(dealer.top(length + 1), length + 1, width)
    return [
        run(Rank.ACE + 1 + dealer.chance.below(3), 5),
        run(Rank.ACE + 1, 3, 2),
        gapped[:width] + gapped[2 * width :],
        gapped[: -2 * width] + gapped[-width:],
        run(dealer.top(6), 6),
        run(dealer.top(2), 2, 2),
        [a] * 3 + [b],
        [a] * 4 + [b] * 2,
        [a] * 3 + [LITTLE, BIG],
        [*run(Rank.ACE, 4), LITTLE],
        dealer.chance.choice(([LITTLE, BIG], FOUR_JOKERS[1:])),
    ]


def neighbours(dealer: Dealer, ranks: tuple[Rank, ...]) -> tuple[Rank, Rank]:
    """Equal or adjacent ranks, often from the top, where one rank is out of its natural place."""
    if dealer.one_in(5):
        return dealer.above_ace, dealer.chance.choice(ranks)
    ranks = ranks[-4:] if dealer.one_in(2) else ranks
    low = dealer.chance.below(len(ranks) - 1)
    return ranks[low], ranks[low if dealer.one_in(4) else low + 1]


def sets(dealer: Dealer) -> Contest:
    size = 1 + dealer.chance.below(4)
    low, high = neighbours(dealer, dealer.game._order if size < 3 else dealer.game._order[:-2])
    wilds = size == 1 and low is dealer.game.level
    return dealer.deal([low] * size, wilds=wilds), dealer.deal_often_wild([high] * size)


def _full_houses(dealer: Dealer) -> Contest:
    """The lower triple carries the higher pair."""
    low, high = neighbours(dealer, dealer.game._order[:-2])
    others = [rank for rank in dealer.game._order if rank not in (low, high)]
    big, small = dealer.chance.choice(others[-4:]), dealer.chance.choice(others[:4])
    return dealer.deal([low] * 3 + [big] * 2), dealer.deal_often_wild([high] * 3 + [small] * 2)


def _runs(dealer: Dealer) -> Contest:
    length, width = dealer.chance.choice(RUNS)
    top = dealer.top(length)
    other = top + dealer.chance.choice((-1, 0, 1, 1))
    return dealer.deal(run(top, length, width)), dealer.deal_often_wild(run(other, length, width))


def _unlike(dealer: Dealer) -> Contest:
    a, b = dealer.ranks(2)
    first, second = dealer.chance.choice(
        (
            (run(dealer.top(3), 3, 2), run(dealer.top(2), 2, 3)),
            (run(dealer.top(5), 5), [a] * 3 + [b] * 2),
            ([a] * 2, [b] * 3),
        )
    )
    return dealer.deal(first), dealer.deal(second)


def _ladder(dealer: Dealer) -> Contest:
    low = dealer.chance.choice((0, 1, 1, 1, 2, 2, 2, 3, 4))
    high = -1 if dealer.one_in(6) else low + (not dealer.one_in(5))
    return dealer.bomb(dealer.game.ladder[low]), dealer.bomb(dealer.game.ladder[high])


def _small_bomb(dealer: Dealer) -> Contest:
    """A low bomb against the best of the ordinary plays."""
    length, width = dealer.chance.choice(RUNS)
    strong = dealer.chance.choice((run(Rank.ACE, length, width), [Rank.BIG_JOKER] * 2))
    return dealer.deal(strong), dealer.deal_often_wild(
        [dealer.chance.choice(dealer.game._order[:4])] * 4
    )


SYLLABUS = Syllabus(
    _to_name,
    _LOOKALIKES,
    (sets, sets, _full_houses, _runs, _runs, _unlike, _ladder, _ladder, _small_bomb),
)

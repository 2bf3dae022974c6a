"""Questions for a game whose level changes: half of them turn on the level card."""

from guandan.cards import Cards, Rank, Suit
from guandan.drills import wild_plays
from guandan.drills.shapes import RUNS, Contest, Dealer, Shape, run


def _to_name(dealer: Dealer) -> tuple[Shape, Cards]:
    if dealer.one_in(2):
        return wild_plays.SYLLABUS.to_name(dealer)
    length, width = dealer.chance.choice(RUNS)
    if dealer.one_in(3):
        in_its_place = run(_top_through_level(dealer, length), length, width)
        after_the_ace = run(Rank.ACE, length - 1, width) + [dealer.above_ace] * width
        shape = dealer.chance.choice((in_its_place, in_its_place, after_the_ace))
        return shape, dealer.deal(shape)
    a, b = dealer.ranks(2)
    shapes = (run(dealer.top(length), length, width), [a] * 3 + [b] * 2, [a] * 4)
    shape = dealer.chance.choice(shapes)
    return shape, _with_a_stand_in(dealer, shape)


def _with_a_stand_in(dealer: Dealer, shape: Shape) -> Cards:
    """One card gives way to the wild card, or to a card that is mistaken for it."""
    if dealer.one_in(2):
        return dealer.deal(shape, wilds=1)
    if dealer.above_ace is not Rank.TWO and dealer.one_in(2):
        mistaken = dealer.card(Rank.TWO, Suit.HEARTS)
    else:
        mistaken = dealer.card(dealer.above_ace)
    cards = list(dealer.deal(shape))
    cards[dealer.chance.below(len(cards))] = mistaken
    return tuple(cards)


def _top_through_level(dealer: Dealer, length: int) -> int:
    tops = range(length, Rank.ACE + 1)
    return dealer.chance.choice([top for top in tops if dealer.above_ace in run(top, length)])


def _level_card(dealer: Dealer) -> Contest:
    """The level card against a high rank, or against the 2, which is above the ace only at 2."""
    size = 1 + dealer.chance.below(4)
    high = dealer.chance.choice((Rank.ACE, Rank.ACE, Rank.KING, Rank.TWO))
    return dealer.deal_often_wild([dealer.above_ace] * size), dealer.deal([high] * size)


def _lowest(dealer: Dealer) -> Contest:
    size = 1 + dealer.chance.below(3)
    return dealer.deal([Rank.TWO] * size), dealer.deal(dealer.ranks(1) * size)


def _level_in_run(dealer: Dealer) -> Contest:
    """The level card lifts no run."""
    length, width = dealer.chance.choice(RUNS)
    top = _top_through_level(dealer, length)
    other = dealer.chance.choice(range(top, Rank.ACE + 1))
    return dealer.deal(run(top, length, width)), dealer.deal(run(other, length, width))


def _wild_bomb(dealer: Dealer) -> Contest:
    """Only the wild card makes a triple into a bomb."""
    a, b = dealer.ranks(2)
    return dealer.deal([a] * 4), _with_a_stand_in(dealer, [b] * 4)


SYLLABUS = wild_plays.SYLLABUS._replace(
    to_name=_to_name,
    contests=(
        *wild_plays.SYLLABUS.contests,
        *[_level_card] * 3,
        *[_level_in_run, _wild_bomb] * 2,
        _lowest,
    ),
)

"""Zhadan's `plays` against every subset of a small hand, as the reference judge reads it."""

import random
from itertools import combinations

import pytest

from guandan import ZHADAN, GuandanError, parse_cards
from guandan.api import handle
from guandan.cards import TWO_DECKS
from guandan.plays import plays
from tests.engine import zhadan_judge as judge
from tests.engine.test_zhadan_reference import plain

CROWDED = ("5 10 K", "3 4 5 6", "K A 2 3", "9 LJ BJ", "5 10 J Q K", "7 8", "7")


def spelled(cards):
    return tuple(sorted((str(card.rank), str(card.suit or "")) for card in cards))


def by_brute_force(hand):
    return {
        (cards, reading)
        for size in range(1, len(hand) + 1)
        for cards in set(combinations(spelled(hand), size))
        for reading in judge.readings(cards, last=size == len(hand))
    }


def listed(hand, against=None, **options):
    return [(spelled(cards), plain(r)) for cards, r in plays(ZHADAN, hand, against, **options)]


@pytest.mark.parametrize("ranks", CROWDED)
def test_every_play_is_listed_once_in_order(ranks):
    dice = random.Random(ranks)
    pool = [card for card in TWO_DECKS if str(card.rank) in ranks.split()]
    for size in [*range(1, min(len(pool), 11) + 1)] * 4:
        hand = dice.sample(pool, size)
        every = by_brute_force(hand)
        rivals = plays(ZHADAN, dice.sample(pool, dice.randint(3, 8)), brief=True)
        for against in (None, *(play.reading for play in rivals[::2])):
            wanted = {p for p in every if not against or judge.beats(p[1], plain(against))}
            found, brief = listed(hand, against), listed(hand, against, brief=True)
            assert (set(found), len(found)) == (wanted, len(wanted))
            assert set(brief) <= wanted
            readings = [reading for _, reading in brief]
            assert readings == list(dict.fromkeys(reading for _, reading in found))
            assert not any(judge.beats(*pair) for pair in combinations(readings, 2))


def test_the_op_lists_short_triples_only_as_last_cards():
    def sizes(cards, against):
        request = {"op": "plays", "rules": "zhadan", "cards": cards, "against": against}
        return [play["size"] for play in handle(request)["plays"]]

    assert sizes("9S 9C 9D", "8 8 8 3 4") == [3]
    assert sizes("9S 9C 9D 3S", "8 8 8") == [4]
    assert sizes("9S 9C 9D 3S 4S 6S", "8 8 8") == [5, 5, 5]
    assert sizes("5S 10S KS", "A A") == [3]


def test_a_brief_triple_carries_the_weakest_loose_cards():
    hand = parse_cards("9S 9C 9D 3S 3C 4S JS 2S", None)
    (play,) = plays(ZHADAN, hand, ZHADAN.readings(parse_cards("88834"))[0], brief=True)
    assert " ".join(map(str, play.cards)) == "9S 9C 9D 4S JS"


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        (parse_cards("5 10 K"), "natural_hand_needs_suits"),
        (TWO_DECKS[:28], "hand_too_long"),
        (TWO_DECKS[:1] * 3, "third_copy"),
    ],
)
def test_an_impossible_hand_is_refused(hand, reason):
    with pytest.raises(GuandanError, match=reason):
        plays(ZHADAN, hand)

"""The Guandan computer at every level, and in tribute."""

from collections import Counter

import pytest

from guandan import NANHU, Standard, parse_cards
from guandan.cards import SUITED_RANKS
from guandan.computer import advise, groups
from guandan.plays import plays
from guandan.table.round import Move, View, start

SEVENS = Standard("7")
HOUSES = [{}, {"joker_pair": False, "return_card": "any"}, {"return_card": "ten_to_partner"}]


def given(step, hand, allowed, to=1):
    held = parse_cards(hand, SEVENS.wild)
    choices = tuple((card,) for card in parse_cards(allowed or hand, SEVENS.wild))
    view = View(SEVENS, 0, held, (len(held),) * 4, (), None, step, choices, to, allies=(2,))
    move, reason, *_ = advise(view)
    return str(move.cards[0]), reason


def test_it_pays_the_suit_that_its_straight_flush_does_not_need():
    assert given("pay", "10S JS QS KS AS AD 3C", "AS AD") == ("AD", "why_pay_suit")
    assert given("pay", "10D JD QD KD AS AD 3C", "AS AD") == ("AS", "why_pay_suit")


def test_it_returns_a_spare_card_low_to_an_opponent_and_high_to_its_partner():
    hand = "2S 2C 2D 2H 3S 3C 5D 9C AS BJ"
    assert given("return", hand, None) == ("5D", "why_return_low")
    assert given("return", hand, None, to=2) == ("9C", "why_return_high")
    assert given("return", "2S 2C 2D 2H 3S 3C 7H BJ", None) == ("3S", "why_return_least")


def test_a_card_of_tribute_is_not_counted_as_played():
    little, big = parse_cards("LJ BJ")
    hand = (*parse_cards("3S"), little)
    moves = (Move(1, (big,), type="pay"), Move(3, (big,), type="pay"))
    view = View(SEVENS, 0, hand, (2, 20, 20, 20), moves, None, allies=(2,))
    assert advise(view).reason == "why_lead_weak"


@pytest.mark.parametrize("level", SUITED_RANKS, ids=str)
def test_it_plays_a_round_after_tribute_and_counts_the_cards_rightly(level):
    game = Standard(level).with_house(**HOUSES[level % 3])
    for after in ((0, 2), (1, 0, 2)):
        state = start(game, level, after)
        while state.turn is not None:
            hand = state.hands[state.turn]
            move, reason, public_reason, _ = advise(state.view(state.turn))
            if state.duties:
                assert public_reason == f"why_{move.type}"
                assert Counter(sum(groups(game, hand), ())) == Counter(hand)
            if reason == "why_lead_top":
                for rival in state.view(move.seat).opponents:
                    answers = plays(game, state.hands[rival], move.reading, brief=True)
                    assert all(game.rung(play.reading) for play in answers)
            state = state.after(move)


def test_a_hand_is_grouped_strongest_first():
    found = groups(NANHU, parse_cards("3S 4C 5D 6S 7H 9S 9C 9D 9H KS KC"))
    assert ["".join(str(card.rank) for card in group) for group in found] == ["9999", "KK", "34567"]

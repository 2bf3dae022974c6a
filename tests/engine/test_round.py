from collections import Counter
from functools import reduce

import pytest

from benchmarks.sparring import computer, lowest_play, play_round, random_play
from guandan import NANHU, Kind, Rank, Reading, parse_cards
from guandan.chance import Chance
from guandan.games.base import Deal
from guandan.table.round import IllegalMoveError, Move, Round, start
from tests.engine.round_referee import watched

(TEAM_CARD,) = parse_cards("3H")


def table(*hands):
    dealt = tuple(parse_cards(hand) for hand in hands)
    return Round(NANHU, Deal(dealt, 0), dealt, turn=0)


def after(state, *plays):
    for text in plays:
        state = state.after(Move(state.turn, parse_cards(text) if text else ()))
    return state


def happened(state):
    return [(event.seat, event.type) for event in state.events]


def test_chance_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
    with pytest.raises(ValueError, match="nothing to choose"):
        chance.choice([])


def test_every_order_of_a_shuffle_is_about_as_likely():
    orders = Counter(tuple(Chance(seed).shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_seed_always_gives_the_same_deal():
    state = start(NANHU, 2026)
    assert state.deal[1:] == (1, 3, (3, 0))
    assert [" ".join(map(str, hand)) for hand in state.hands] == [
        "QH JH 6C 2H 5H AD KC QC 2S 4D QS 6D AS 5S 8H AC 8S 2D 4H 10D 8S 5S AD 5C 10H 8D QS",
        "KD 7H KD LJ AH 8C 3S JS 7D 7C 3H JH AH 10S 8H KC KH AS 7D 9D JS 2C 9S 8C 7C 7S AC",
        "6H LJ 4S 5D 5D 9H 4S KS JD 2D 6S 4C 3C 9D 3D 6H 9H QC QH 6C 10C 10D 7H 9C 10H 9S JC",
        "3S 2S 4D 5H 7S QD KS BJ 6D 3D JD 2C 4C 8D KH 5C 9C 4H 10C JC BJ 3H 2H 3C 10S QD 6S",
    ]


def test_the_holders_of_the_threes_end_up_opposite_and_the_first_leads():
    kinds = Counter()
    for seed in range(400):
        state = start(NANHU, seed)
        first, second, swap = state.deal[1:]
        assert state.turn == first
        if first == second:
            assert (state.hands[first].count(TEAM_CARD), swap) == (2, None)
        else:
            assert second == (first + 2) % 4
            assert state.hands[first].index(TEAM_CARD) <= state.hands[second].index(TEAM_CARD)
        if swap:
            assert swap[0] == second
            assert swap[1] % 2 != first % 2
        kinds["together" if first == second else "swap" if swap else "opposite"] += 1
    assert 70 < kinds["together"] < 125
    assert 170 < kinds["swap"] < 235


def test_one_who_passed_may_play_later_and_three_passes_end_the_trick():
    state = after(table("3S 4S", "9S 5S", "6S 7S", "8S 8C"), "3S", "", "6S", "", "", "9S", "", "")
    assert (state.turn, state.to_beat.seat) == (0, 1)
    state = after(state, "")
    assert (state.turn, state.to_beat, state.trick) == (1, None, ())
    assert happened(state) == [(0, "pass"), (1, "trick")]


def test_the_partner_takes_over_only_when_all_three_have_passed():
    state = after(table("AS", "2S 5S", "6S 7S", "8S 8C"), "AS", "", "")
    assert state.turn == 3
    state = after(state, "")
    assert happened(state) == [(3, "pass"), (0, "trick"), (2, "take_over")]
    state = after(state, "6S", "", "")
    assert (state.turn, happened(state)) == (2, [(1, "pass"), (2, "trick")])


def test_nobody_takes_over_from_a_last_play_that_is_beaten():
    state = after(table("AS", "2S 5S", "6S 7S", "8S 8C"), "AS", "2S", "", "")
    assert (state.turn, happened(state)) == (1, [(3, "pass"), (1, "trick")])


def test_a_count_is_announced_after_every_play_that_leaves_ten_or_fewer():
    state, said = table("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", "3C", "4C", "5C"), []
    for card in ("3S", "4S", "5S"):
        state = after(state, card)
        said.append([event.cards_left for event in state.events if event.type == "count"])
        state = after(state, "", "", "")
    assert said == [[], [10], [9]]


@pytest.mark.parametrize(
    ("plays", "place", "points"),
    [(["3S", "", "5S"], 2, 3), (["3S", "4S", "5S"], 3, 2), (["3S", "4S", "", "6S"], 4, 1)],
)
def test_the_round_ends_as_soon_as_one_side_is_out(plays, place, points):
    state = after(table("3S", "4S", "5S", "6S"), *plays[:-1])
    assert state.result is None
    state = after(state, plays[-1])
    assert (state.turn, state.result.winners, state.result.partner) == (None, (0, 2), place)
    assert state.result.points == (points, -points, points, -points)
    with pytest.raises(IllegalMoveError, match="round_is_over"):
        state.after(Move(3))


def test_big_bombs_count_whoever_played_them_but_not_while_held():
    six, seven = "4S 4S 4C 4C 4D 4D", "5S 5S 5C 5C 5D 5D 5H"
    state = table("3S 3S 3C 3C", f"{six} 9S", seven, "LJ LJ BJ BJ")
    state = after(state, "3S 3S 3C 3C", six, seven)
    assert (NANHU._big_bombs(state.played), max(state.result.points)) == ([6, 7], 12)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move(0), "leader_must_play"),
        (Move(1, parse_cards("9S")), "out_of_turn"),
        (Move(0, parse_cards("3S 3S")), "cards_not_held"),
        (Move(0, parse_cards("3S 4S")), "not_a_pair"),
        (Move(0, parse_cards("3S 4S"), Reading(Kind.PAIR, Rank.FOUR, 2)), "not_a_pair"),
        (Move(0, parse_cards("3S"), Reading(Kind.SINGLE, Rank.ACE, 1)), "cannot_declare"),
        (Move(0, parse_cards("3S 3C 4S 4C 2H 2H")), "must_declare"),
    ],
)
def test_an_illegal_lead_is_refused(move, reason):
    with pytest.raises(IllegalMoveError) as caught:
        table("3S 3C 4S 4C 2H 2H", "9S", "8S", "7S").after(move)
    assert caught.value.verdict.reason == reason


def test_a_declaration_binds_its_player_and_the_next():
    cards, low = parse_cards("4S 5S 6S 7S 2H"), Reading(Kind.STRAIGHT, Rank.SEVEN, 5)
    state = table("4S 5S 6S 7S 2H", "4C 5D 6C 7C 8C", "9S", "10S")
    assert after(state.after(Move(0, cards, low)), "4C 5D 6C 7C 8C").out == (0, 1)
    with pytest.raises(IllegalMoveError, match="bomb_needed"):
        after(state.after(Move(0, cards)), "4C 5D 6C 7C 8C")


def test_three_hundred_rounds_satisfy_the_referee_and_replay():
    for seed in range(300):
        chance = Chance(seed + 1)
        players = [chance.choice((computer, random_play, lowest_play)) for _ in range(4)]
        end = play_round(seed, players)
        assert watched(start(NANHU, seed), end).faults == set(), seed
        assert reduce(Round.after, end.moves, start(NANHU, seed)) == end

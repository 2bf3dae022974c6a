import pytest

from guandan import ZHADAN
from guandan.api import handle
from guandan.computer import advise
from guandan.table.round import IllegalMoveError, begin, start
from tests.engine.set_rounds import codes, dealt, english, happened, made, told


def shown(*hands, dealer=0):
    """The dealer shows the ♠9."""
    return made(dealt(ZHADAN, *hands, leader=dealer), "9S")


def partners(state):
    return [state.view(seat).partner for seat in range(4)]


def test_the_dealer_must_first_show_one_card():
    state = dealt(ZHADAN, "3S", "9S 9S 4D", "5S", "6S", leader=1)
    assert (state.turn, state.step, len(state.allowed)) == (1, "show", 2)
    for text in ("", "9S 9S"):
        with pytest.raises(IllegalMoveError, match="must_show"):
            made(state, text)
    end = made(state, "4D")
    assert (end.turn, end.step, end.hands) == (1, "play", state.hands)
    with pytest.raises(IllegalMoveError, match="leader_must_play"):
        made(end, "")


def test_any_seat_may_be_the_dealer():
    assert {start(ZHADAN, seed).turn for seed in range(20)} == {0, 1, 2, 3}


def test_only_the_other_copy_tells_who_the_partner_is():
    state = shown("9S 3S 4S", "9S 3D", "6S 7S", "6D 7D")
    assert partners(state) == [None, 0, None, None]
    assert [state.view(seat).opponents for seat in range(4)] == [(), (2, 3), (0,), (0,)]
    state = made(state, "9S")
    assert (happened(state), partners(state)) == ([(0, "play")], [None, 0, None, None])
    state = made(state, "", "", "", "3S", "9S")
    assert (happened(state), partners(state)) == ([(1, "play"), (1, "twin")], [1, 0, 3, 2])


def test_a_solo_is_secret_until_the_dealer_has_played_both_copies():
    state = made(shown("3S 4S", "9S 9S 3D 4D", "6S 7S", "6D 7D", dealer=1), "9S")
    assert (state.view(1).opponents, state.view(0).allies) == ((0, 2, 3), ())
    assert english(told(state)["seats"][1]["tags"]) == ["Dealer"]
    state = made(state, "", "", "", "9S")
    reply = told(state)
    assert (state.view(0).allies, partners(state)) == ((2, 3), [None] * 4)
    assert [seat["role"] for seat in reply["seats"]] == ["you", "opponent", "partner", "partner"]
    assert english(reply["seats"][1]["tags"]) == ["Solo"]
    assert codes(reply["explain"]) == ["explain_solo_known"]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_is_said_changes_with_who_holds_the_other_copy(seed):
    """The other copy changes places with an unplayed card of each hidden hand in turn."""
    state = start(ZHADAN, seed)
    card = next(
        card
        for card in state.hands[state.turn]
        if state.hands[state.turn].count(card) == 1
        and (state.turn == 0 or card not in state.hands[0])
    )
    holder = next(seat for seat in (1, 2, 3) if seat != state.turn and card in state.hands[seat])
    state = made(state, str(card))
    while not (later := state.after(advise(state.view(state.turn)).move)).out:
        if card not in later.hands[holder]:
            break
        state = later
    for other in {1, 2, 3} - {holder}:
        hands = list(map(list, state.deal.hands))
        spare = next(each for each in state.hands[other] if each != card)
        hands[holder][hands[holder].index(card)] = spare
        hands[other][hands[other].index(spare)] = card
        one, two = (
            begin(ZHADAN, state.deal),
            begin(ZHADAN, state.deal._replace(hands=tuple(map(tuple, hands)))),
        )
        for move in state.moves:
            one, two = one.after(move), two.after(move)
            assert (one.view(0), told(one)) == (two.view(0), told(two))


def test_a_short_triple_must_be_the_last_cards():
    state = made(shown("3S 3D 3C 4S 6S 9S", "8S 8D 8C 4D", "9S 7S", "7D"), "3S 3D 3C 4S 6S")
    with pytest.raises(IllegalMoveError, match="triple_needs_two"):
        made(state, "8S 8D 8C")
    assert made(state, "8S 8D 8C 4D").out == (1,)


def test_the_highest_play_takes_the_points_of_its_trick():
    state = made(shown("5S 9S", "10S 9S", "KS 3S", "AS 3D"), "5S", "10S", "KS", "AS", "", "")
    assert (state.taken, told(state)["signs"][1]["value"]) == ((0, 0, 0, 0), "25")
    state = made(state, "")
    assert (state.taken, state.turn) == ((0, 0, 0, 25), 3)
    assert told(state)["events"][-1]["text"]["en"] == "The player on your left took 25 points."


@pytest.mark.parametrize(
    ("answer", "leader", "why"), [("", 1, "explain_next_leads"), ("9S", 2, "explain_partner_leads")]
)
def test_the_partner_leads_for_a_player_who_is_out_only_if_known(answer, leader, why):
    hands = ("3S 9S AS", "4S 4D", "9S 6S", "7S 7D")
    state = made(shown(*hands), "9S", "", "", "", "3S", "", answer, "")
    state = made(state, "AS", "", "", "")
    assert (state.out, state.turn, codes(told(state)["explain"])) == ((0,), leader, [why])


def test_last_answers_take_points_but_change_no_place():
    hands = ("9S 5S 10D KS", "5S 5D 5C 5H", "9S", "10S 10S 10C 10H 3S")
    state = made(shown(*hands, dealer=2), "9S", "", "", "")
    state = made(state, "3S", "9S", "", "", "5S 10D KS")
    assert (happened(state)[-1], state.turn, state.result) == ((0, "last_answers"), 1, None)
    assert state.view(1).last_answers
    state = made(state, "5S 5D 5C 5H", "10S 10S 10C 10H")
    assert (state.turn, state.out, state.taken) == (None, (2, 0), (0, 0, 0, 85))
    # 0 − 85 + 2 × 80 = 75
    assert state.result.points == (3, -3, 3, -3)
    assert told(state)["result"]["places"] == [2, 3, 1, 3]


@pytest.mark.parametrize(
    ("hands", "moves", "penalty", "chips", "outcome"),
    [
        (("9S", "3S KS", "3D KD", "9S"), "9S,,,,3S,,9S,,", "neither_out", (8, -8, -8, 8), "won"),
        (("9S", "10S", "3D KD", "9S"), "9S,10S,,,3D,9S,", "second_out", (3, -3, -3, 3), "won"),
        (("3S 9S", "4S", "3D KD", "9S"), "3S,4S,,9S,,,9S,", "first_out", (0, 0, 0, 0), "even"),
    ],
)
def test_each_ending(hands, moves, penalty, chips, outcome):
    state = made(shown(*hands), *moves.split(","))
    result = told(state)["result"]
    assert (state.result.points, result["outcome"]) == (chips, outcome)
    assert f"penalty_{penalty}" in codes(result["steps"])


def test_the_finishers_pay_when_the_margin_is_negative():
    state = shown("5S 9S", "KS", "3D 4D", "10S 9S", dealer=0)
    state = made(state, "5S", "KS", "", "", "", "3D", "10S", "", "", "9S", "", "")
    state = made(state, "9S", "")
    # 10 − 15, and no penalty
    assert (state.result.winners, state.result.points) == ((1, 2), (0, 0, 0, 0))
    assert told(state)["result"]["outcome"] == "lost"


def test_a_solo_is_settled_with_each_of_three_and_a_drawn_bomb_pays_unplayed():
    state = made(shown("9S 9S", "3S 3S 3D 3D 3C 3C KS", "BJ BJ LJ LJ", "4S"), "9S 9S")
    assert state.answering == (1, 2, 3)
    state = made(state, "", "", "")
    # 240 ÷ 20 + 10 from each, then 3 from each for six 3s and 8 for the jokers.
    assert state.result.points == (66 - 3 - 8, -22 + 9 - 8, -22 - 3 + 24, -22 - 3 - 8)
    steps = told(state)["result"]["steps"]
    assert [step["clause"] for step in steps] == [
        "Z9",
        "Z8",
        "Z8",
        "Z11",
        "Z12",
        "Z13",
        "Z15",
        "Z14",
        "Z14",
    ]


def test_only_the_dealer_has_a_last_answer_in_a_lost_solo():
    state = made(shown("9S 9S 5S AS", "KS", "3D", "4S"), "5S", "KS")
    assert state.answering == (0,)
    state = made(state, "AS")
    # 0 − 15 + 240 is 11 chips, and the solo bonus is 10.
    assert (state.result.winners, state.result.points) == ((1, 2, 3), (-63, 21, 21, 21))


@pytest.mark.parametrize("field", [{"earlier": [[0, 2]]}, {"level": "5"}, {"house": {"cap": 6}}])
def test_another_games_set_up_is_refused(field):
    assert not handle({"op": "_table", "rules": "zhadan", "seed": 1, **field})["ok"]

import pytest

from guandan import Standard
from guandan.api import handle
from guandan.table.round import IllegalMoveError, start
from tests.engine.set_rounds import codes, dealt, english, made, told

AT_FIVE = Standard("5")
SINGLE, TO_PARTNER, DOUBLE = (0, 1, 2), (0, 1, 3), (0, 2)
THEIR_ONE_TWO = [1, 3]


def allowed(state):
    return {" ".join(map(str, cards)) for cards in state.allowed}


def held(state):
    return [" ".join(map(str, hand)) for hand in state.hands]


def refusal(state, text):
    with pytest.raises(IllegalMoveError) as caught:
        made(state, text)
    return caught.value.reason, caught.value.verdict.citation.clause


def ask(**request):
    return handle({"op": "_table", "rules": "standard", "seed": 1, **request})


def test_last_place_picks_the_suit_keeps_a_wild_card_and_leads():
    state = dealt(AT_FIVE, "3S 10D JS 5D", "4S", "6S", "5H 5S 5C AS", after=SINGLE)
    assert (state.turn, state.step, allowed(state)) == (3, "pay", {"5S", "5C"})
    assert state.view(0).allowed == ()
    assert refusal(state, "5H") == ("must_pay_no_wild", "S13")
    assert {refusal(state, text)[0] for text in ("AS", "5S 5C", "")} == {"must_pay"}
    state = made(state, "5C")
    assert (state.turn, state.step, allowed(state)) == (0, "return", {"3S", "10D"})
    assert [refusal(state, text)[0] for text in ("JS", "5D", "3S 10D", "4S")] == [
        "must_return",
        "must_return_no_level",
        "must_return_one",
        "cards_not_held",
    ]
    state = made(state, "10D")
    assert (state.turn, state.step, state.allowed) == (3, "play", ())
    assert held(state) == ["3S JS 5D 5C", "4S", "6S", "5H 5S AS 10D"]


@pytest.mark.parametrize(
    ("right", "left", "first_gets", "leader"),
    [("AS", "KS", "AS", 1), ("AS", "5S", "5S", 3), ("AS", "AD", "AS", 1), ("BJ", "LJ", "BJ", 1)],
)
def test_double_tribute(right, left, first_gets, leader):
    state = dealt(AT_FIVE, "3S", f"{right} 7S", "4S", f"{left} 8S", after=DOUBLE)
    state = made(state, right, left, "3S", "4S")
    assert (held(state)[0], state.turn) == (first_gets, leader)
    assert held(state)[leader].endswith("3S")
    assert held(state)[4 - leader].endswith("4S")


@pytest.mark.parametrize(
    ("after", "right", "left", "shown"),
    [
        (SINGLE, "7S", "BJ BJ 8S", ["BJ BJ"]),
        (DOUBLE, "BJ 7S", "BJ 8S", ["BJ", "BJ"]),
        (DOUBLE, "7S", "BJ BJ 8S", ["BJ BJ"]),
    ],
)
def test_resisting_moves_no_card_and_the_first_out_leads(after, right, left, shown):
    state = dealt(AT_FIVE, "3S", right, "4S", left, leader=2, after=after)
    assert (state.step, allowed(state)) == ("resist", {shown[0]})
    assert refusal(state, "") == ("must_resist", "S17")
    end = made(state, *shown)
    assert (end.hands, end.turn, end.step) == (state.hands, 0, "play")


def test_one_big_joker_is_paid_and_a_table_without_tribute_leads_at_once():
    hands = ("3S", "BJ 7S", "4S", "BJ 8S")
    assert dealt(AT_FIVE, *hands, after=SINGLE).step == "pay"
    state = dealt(AT_FIVE.with_house(tribute=False), *hands, leader=2, after=SINGLE)
    assert (state.turn, state.step) == (0, "play")


@pytest.mark.parametrize(
    ("rule", "after", "hand", "choices", "prompt"),
    [
        ("ten_or_lower", SINGLE, "5S QS QD KS", "QS QD", "lowest card"),
        ("ten_to_partner", TO_PARTNER, "3S KS", "3S", "10 or lower"),
        ("ten_to_partner", SINGLE, "3S KS", "3S KS AS", "any card"),
        ("any", TO_PARTNER, "3S 5H", "3S 5H AS", "any card"),
    ],
)
def test_what_may_be_returned(rule, after, hand, choices, prompt):
    game = AT_FIVE.with_house(return_card=rule)
    state = made(dealt(game, hand, "4S", "AS 6S", "AS 7S", after=after), "AS")
    step = told(state, level="5")["step"]
    assert allowed(state) == set(step["allowed"]) == set(choices.split())
    assert prompt in step["prompt"]["en"]


def test_each_step_of_an_equal_tribute_is_explained_and_logged():
    state = dealt(AT_FIVE, "3S", "AS 7S", "4S", "AD 8S", after=DOUBLE)
    explained = []
    for text in ("AS", "AD", "3S", "4S"):
        state = made(state, text)
        reply = told(state, earlier=[[0, 2]])
        explained.append(codes(reply["explain"])[0])
    assert explained == ["tribute_double", "tribute_equal", "tribute_return", "lead_after_double"]
    log = told(made(state, "7S", "", "", "", "3S"), earlier=[[0, 2]])["log"]
    assert [entry["trick"] for entry in log] == [0, 0, 0, 0, 1, 1, 1, 1, 2]


def test_the_two_returns_are_turned_over_together():
    state = made(dealt(AT_FIVE, "4S", "AS 7S", "3S", "KD 8S", after=(2, 0)), "KD", "AS", "3S")
    reply = told(state, earlier=[[2, 0]])
    assert (reply["turn"], reply["events"], len(reply["log"])) == (0, [], 2)
    assert [move.type for move in state.view(0).moves] == ["pay", "pay"]
    reply = told(made(state, "4S"), earlier=[[2, 0]])
    assert [(each["cards"], each["to"]) for each in reply["events"]] == [(["3S"], 1), (["4S"], 3)]
    assert len(reply["log"]) == 4


@pytest.mark.parametrize(
    ("house", "earlier", "figures", "goes_on"),
    [
        ({}, [], ["up 3", "same level"], True),
        ({"one_two": 4}, [THEIR_ONE_TWO], ["up 4", "same level"], True),
        ({"target": "4"}, [], ["up 2", "same level"], True),
        ({"target": "4"}, [[0, 2]], ["match won", "same level"], False),
        ({"target": "4"}, [[0, 2], THEIR_ONE_TWO], ["same level", "same level"], True),
        (
            {"target": "4", "pass_in": "any_round"},
            [[0, 2], THEIR_ONE_TWO],
            ["match won", "same level"],
            False,
        ),
        (
            {"target": "4", "three_failures": True},
            [THEIR_ONE_TWO, [1, 0, 2], [1, 0, 2]],
            ["up 2", "back to 2"],
            True,
        ),
    ],
)
def test_a_one_two_finish_in_a_match(house, earlier, figures, goes_on):
    state = made(dealt(Standard().with_house(**house), "3S", "7S", "4S", "8S"), "3S", "", "4S")
    result = told(state, earlier=earlier)["result"]
    assert (english(result["figures"]), result["places"]) == (figures * 2, [1, 3, 2, 3])
    assert result["next"] == ({"earlier": [*earlier, [0, 2]]} if goes_on else None)
    assert result["match_won"] is not goes_on


def test_one_round_at_a_level_has_no_next():
    state = made(dealt(Standard("A"), "3S", "4S", "6S", "8S", leader=1), "4S", "6S", "8S")
    result = told(state, level="A")["result"]
    assert (result["outcome"], result["next"], result["match_won"]) == ("lost", None, False)
    assert english(result["figures"]) == ["same level", "up 2"] * 2


def test_the_op_derives_the_level_and_takes_the_learners_tribute():
    reply = ask(earlier=[[0, 2], [1, 2, 3]])
    signs = {sign["id"]: sign["value"] for sign in reply["signs"]}
    assert signs == {"level": "4", "wild": "", "our_level": "5", "their_level": "4"}
    assert (reply["wild"], reply["turn"], reply["step"]["type"]) == ("4H", 0, "pay")
    wrong = ask(earlier=[[0, 2], [1, 2, 3]], action={"play": reply["hand"][-1][:1]})
    assert (wrong["refused"]["code"], wrong["moves"]) == ("must_pay", [])
    card = reply["step"]["allowed"][:1]
    moves = ask(earlier=[[0, 2], [1, 2, 3]], action={"play": card})["moves"]
    assert moves == [{"seat": 0, "cards": card, "type": "pay"}]
    assert ask(earlier=[[0, 2], [1, 2, 3]], moves=moves)["counts"] == [26, 28, 27, 27]


def test_a_hand_of_28_cards_is_arranged_and_hinted():
    set_up = {"earlier": [list(SINGLE)]}
    paid = ask(**set_up, action={"computer": True})
    assert (paid["counts"][0], paid["step"]["type"]) == (28, "return")
    groups = ask(**set_up, moves=paid["moves"], action={"arrange": True})["groups"]
    assert sorted(card for group in groups for card in group) == sorted(
        card for column in paid["hand"] for card in column
    )
    (card,) = ask(**set_up, moves=paid["moves"], action={"hint": True})["hint"]["cards"]
    assert card in paid["step"]["allowed"]


def test_a_seed_deals_the_same_cards_at_every_level():
    assert start(AT_FIVE, 9, SINGLE).hands == start(Standard(), 9).hands


@pytest.mark.parametrize(
    "set_up",
    [
        *({"earlier": [order]} for order in ([0], [0, 0, 2], [0, 4], [True, 3], [[0], 2], "02")),
        {"earlier": {}},
        {"earlier": [[0, 2]], "level": "5"},
        {"earlier": [[0, 2]] * 5},
    ],
)
def test_a_match_that_cannot_have_happened_is_refused(set_up):
    assert ask(**set_up)["error"]["field"] == "earlier"

"""The `advise` op: the table's own advice, and the first move that could not have happened."""

import pytest

from guandan import NANHU, Rank, Standard
from guandan.api import handle
from guandan.api._codecs import reading_json
from guandan.cards import SUITED_RANKS, TWO_DECKS
from guandan.computer import advise
from guandan.table.round import start

# Seat 1 has not played yet: 27 cards, with no 3, 4, 5 or 6 and one of each joker.
HAND = "7S 7C 8S 8H 8C 9S 9H 9D 10S 10H 10C JS JH JD QS QC QD KS KH KC AS AH AD 2S 2C LJ BJ"


def text(cards):
    return " ".join(map(str, cards))


def ask(*moves, **fields):
    listed = [dict(zip(("seat", "cards", "as"), move, strict=False)) for move in moves]
    return handle({"op": "advise", "seat": 1, "cards": HAND, "moves": listed, **fields})


def requests(game, seed):
    """Each turn of a round as a request, with the round; and last, the finished round."""
    state, moves = start(game, seed), []
    rules = {"rules": game._name, "level": str(game.level), "house": game.house}
    while True:
        seat = state.turn
        if seat is None:
            seat = next(seat for seat, hand in enumerate(state.hands) if hand)
        hand = text(state.hands[seat])
        yield {"op": "advise", **rules, "seat": seat, "cards": hand, "moves": moves}, state
        if state.turn is None:
            return
        move = advise(state.view(seat)).move
        declared = move.reading and reading_json(move.reading)
        moves = [*moves, {"seat": seat, "cards": text(move.cards), "as": declared}]
        state = state.after(move)


@pytest.mark.parametrize(
    "game", [NANHU.with_house(joker_pair=False), *map(Standard, SUITED_RANKS)], ids=repr
)
def test_it_is_the_advice_at_the_table_until_the_round_is_over(game):
    *turns, (over, _) = requests(game, game.level)
    for request, state in turns[::7]:
        reply, given = handle(request), advise(state.view(state.turn))
        assert " ".join(reply["cards"]) == text(given.move.cards)
        assert reply["reading"] == (given.move.reading and reading_json(given.move.reading))
        assert (reply["why"]["code"], set(reply["why"])) == (given.reason, {"code", "zh", "en"})
    error = handle(over)["error"]
    assert ("over" in error["en"], "move" in error) == (True, False)
    late = [*over["moves"], {"seat": over["seat"], "cards": ""}]
    assert handle({**over, "moves": late})["error"]["move"] == len(late)


@pytest.mark.parametrize(
    ("moves", "number", "code", "words"),
    [
        ([(0, "")], 1, "bad_request", "may not pass"),
        ([(3, "3S"), (1, "")], 2, "bad_request", "turn"),
        ([(2, "4S"), (3, "3S"), (1, "")], 2, "bad_request", "not allowed"),
        ([(3, "4 5 6 7 8"), (0, "3 4 5 6 7")], 2, "bad_request", "not allowed"),
        ([(0, "3S 4S")], 1, "bad_request", "pair"),
        ([(3, "3S 3S"), (0, "3S 3H 3H 3D")], 2, "too_many_copies", "♠3"),
        (
            [(3, "3S"), (0, "BJ"), (1, ""), (2, ""), (3, ""), (0, "BJ")],
            6,
            "too_many_copies",
            "joker",
        ),
        ([(0, "8 8 8 8 8 8")], 1, "too_many_copies", "together"),
        ([(0, "3S"), (1, "4S")], 2, "bad_request", "with 26"),
        ([(0, "3S 3C 4S 4C 2H 2H")], 1, "bad_request", "not allowed"),
        ([(0, "3S", {"kind": "pair", "rank": "3", "size": 2})], 1, "bad_request", "not allowed"),
        ([(0, "zzz")], 1, "unreadable", "zzz"),
        ([(0, ["3S"])], 1, "bad_request", "text"),
        ([(0, "3S"), (4, "")], 2, "bad_request", "0, 1, 2 or 3"),
        ([(3, "3S"), (0, ""), (True, "")], 3, "bad_request", "0, 1, 2 or 3"),
    ],
)
def test_the_first_impossible_move_is_named(moves, number, code, words):
    error = ask(*moves)["error"]
    assert (error["move"], error["code"], error["field"]) == (number, code, "moves")
    assert error["en"].startswith(f"Move {number}: ")
    assert error["zh"].startswith(f"第 {number} 步")
    assert words in error["en"]


def test_nobody_plays_more_than_they_hold():
    bombs = [[card for card in TWO_DECKS if card.rank == rank] for rank in range(3, Rank.SEVEN)]
    moves = [m for bomb in bombs for m in [(0, text(bomb)), (1, ""), (2, ""), (3, "")]]
    error = ask(*moves)["error"]
    assert (error["move"], "only 3 left" in error["en"]) == (13, True)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"seat": None}, "seat"),
        ({"seat": 2}, "seat"),
        ({"cards": "7S"}, "cards"),
        ({"cards": HAND.replace("7S", "7")}, "cards"),
        ({"rules": "zhadan"}, "rules"),
        ({"moves": "3S"}, "moves"),
        ({"moves": [{"seat": 0, "cards": "3S", "reading": {}}]}, "moves"),
    ],
)
def test_other_faults_name_their_field(fields, field):
    assert ask((0, "3S"), **fields)["error"]["field"] == field


def test_with_no_moves_the_seat_leads():
    assert ask()["cards"]


def test_missing_suits_are_asked_for_only_where_they_change_the_advice():
    assert ask((0, "3 3")) == ask((0, "3S 3H"))
    error = ask((0, "3 4 5 6 7"))["error"]
    assert (error["code"], error["move"]) == ("ambiguous", 1)
    straight = {"kind": "straight", "rank": "7", "size": 5}
    assert ask((0, "3 4 5 6 7", straight)) == ask((0, "3S 4S 5S 6S 7D"))
    beaten = [(3, "3 4 5 6 7"), (0, "4S 4C 4D 4H")]
    assert ask(*beaten)["ok"]
    own = [(1, "2"), (2, ""), (3, ""), (0, "")]
    assert ask(*own, cards=HAND.replace(" 2C", ""))["cards"]

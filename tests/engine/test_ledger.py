"""The ledger: worked evenings, refusals, and what holds for every evening."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guandan.api import handle
from tests.support.sheets import junk, sheets

SEEDED = settings(derandomize=True, deadline=None, max_examples=60)
PLAYERS = ["A", "B", "C", "D", "E"]
WIN = {"winners": ["A", "B"], "losers": ["C", "D"], "partner": 2}


def ledger(players=PLAYERS, rounds=(), **more):
    start = {"start": more["start"]} if "start" in more else {}
    return handle({"op": "ledger", "players": players, "rounds": list(rounds), **start})


def test_a_worked_evening():
    reply = ledger(
        rounds=[
            {**WIN, "bombs": [4, 6, 7]},
            {"winners": ["C", "A"], "losers": ["B", "D"], "foul": True, "bombs": [8]},
            {"void": True, "note": "26 cards"},
            {"adjust": {"D": -20, "C": 20}, "note": "late"},
        ]
    )
    assert reply["totals"] == {"A": 15, "B": 9, "C": 11, "D": -35, "E": 0}
    assert reply["rounds"][1]["changes"] == {"C": 3, "A": 3, "B": -3, "D": -3}
    assert [entry["sum"]["en"] for entry in reply["rounds"]] == [
        "3 × 2 × 3 = 18, capped at 12",
        "Foul: always 3",
        "Canceled: no points",
        "Referee's adjustment",
    ]
    assert reply["stones"]["E"] == {"balance": 30, "black": 2, "white": 10}
    assert reply["stones"]["D"] == {"balance": -5, "black": 0, "white": 0}


def test_equal_and_opposite_totals_settle_with_each_other():
    payments = ledger(start={"A": 5, "B": 4, "C": -4, "D": -3, "E": -2})["payments"]
    assert [tuple(payment.values()) for payment in payments] == [
        ("C", "B", 4),
        ("D", "A", 3),
        ("E", "A", 2),
    ]


@pytest.mark.parametrize(
    ("round_", "cause"),
    [
        ({**WIN, "winners": ["A", "Z"]}, "“Z” is not one of the players"),
        ({**WIN, "losers": ["C", "B"]}, "“B” appears more than once"),
        ({**WIN, "losers": "CD"}, "exactly two losers"),
        ({**WIN, "winners": ["A", ["B"]]}, "must be text"),
        ({**WIN, "partner": 2.0}, "2, 3 or 4"),
        ({**WIN, "bombs": 0}, "must be a list"),
        ({**WIN, "bombs": ["joker", "joker"]}, "at most one joker bomb"),
        ({**WIN, "bomb": [6]}, "cannot have the field “bomb”"),
        ({**WIN, "foul": 1}, "true or false"),
        ({**WIN, "void": True}, "cannot have the field “winners”"),
        ({**WIN, "adjust": {}}, "cannot have the field “winners”"),
        ({**WIN, "note": "x" * 2001}, "at most 2000"),
        ({"adjust": {"A": 2, "B": -1}}, "adds up to 1"),
        ({"adjust": {"A": True, "B": -1}}, "whole number"),
        ({"adjust": {"A": 10**7, "B": -(10**7)}}, "from −1000000 to 1000000"),
        ({"adjust": {"Z": 0}}, "“Z”"),
        ([], "JSON object"),
    ],
)
def test_an_error_names_the_round_and_the_cause(round_, cause):
    error = ledger(rounds=[WIN, round_])["error"]
    assert error["round"] == 2
    adjusts = "adjust" in round_
    assert error["zh"].startswith("第 1 局之后的调整：" if adjusts else "第 2 局：")
    assert error["en"].startswith("The adjustment after round 1: " if adjusts else "Round 2: ")
    assert cause in error["en"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": ["A", " \u200b"]}, "Player 2 has no name"),
        ({"players": ["A", "A "]}, "Two players"),
        ({"players": ["é", "e\u0301"]}, "Two players"),
        ({"players": ["A", 7]}, "Player 2's name"),
        ({"players": ["\ud800"]}, "broken character"),
        ({"players": "ABCD"}, "must be a list"),
        ({"players": [str(n) for n in range(201)]}, "at most 200 players"),
        ({"start": {"A": 1}}, "add up to 1"),
        ({"rounds": [WIN] * 10_001}, "at most 10000 rounds"),
    ],
)
def test_a_bad_sheet_is_refused(fields, cause):
    assert cause in ledger(**fields)["error"]["en"]


def test_the_longest_sheet():
    assert ledger(rounds=[WIN] * 10_000)["totals"]["D"] == -30_000


@SEEDED
@given(sheets(), st.data())
def test_what_holds_for_every_evening(sheet, data):
    players, rounds = sheet["players"], sheet["rounds"]
    reply = ledger(players, rounds)
    totals = reply["totals"]
    assert sum(totals.values()) == 0
    assert ledger(players, data.draw(st.permutations(rounds)))["totals"] == totals

    cut = data.draw(st.integers(0, len(rounds)))
    later = ledger(players, rounds[cut:], start=ledger(players, rounds[:cut])["totals"])
    assert later == {**reply, "rounds": reply["rounds"][cut:]}

    owed = dict(totals)
    for payment in reply["payments"]:
        assert totals[payment["from"]] < 0 < min(payment["points"], totals[payment["to"]])
        owed[payment["from"]] += payment["points"]
        owed[payment["to"]] -= payment["points"]
    assert not any(owed.values())
    assert len(reply["payments"]) < len(players)

    for name, stones in reply["stones"].items():
        assert stones["balance"] == 30 + totals[name]
        assert 10 * stones["black"] + stones["white"] == max(stones["balance"], 0)
        assert 0 <= stones["white"] <= 10


@SEEDED
@given(st.sampled_from([*WIN, "bombs", "foul", "void", "adjust", "note"]), junk)
def test_junk_in_a_round_never_raises(field, value):
    for round_ in ({**WIN, field: value}, {field: value}):
        reply = ledger(rounds=[round_])
        assert json.loads(json.dumps(reply, ensure_ascii=False).encode()) == reply
        assert reply["ok"] or reply["error"]["round"] == 1

import json
from pathlib import Path

import pytest

from guandan import NANHU
from guandan.api import handle
from guandan.table.round import start

SAVED = json.loads((Path(__file__).parent / "samples/round-1.json").read_text())
LEARNER_LEADS, COMPUTER_LEADS = 4, 0


def ask(seed, moves=(), action=None):
    return handle({"op": "_table", "seed": seed, "moves": list(moves), "action": action})


def codes(hand):
    return [str(card) for card in hand]


def test_a_whole_round_by_hints():
    reply, said = ask(7), set()
    while reply["turn"] is not None:
        moves, action = reply["moves"], {"computer": True}
        if reply["turn"] == 0:
            hinted = ask(7, moves, {"hint": True})
            assert (hinted["moves"], hinted["events"]) == (moves, [])
            assert hinted["reason"].keys() == {"zh", "en"}
            hint = hinted["hint"]
            assert reply["can_beat"] or not hint["cards"]
            action = {"play": hint["cards"], "as": hint["reading"]} if hint["cards"] else None
        reply = json.loads(json.dumps(ask(7, moves, action or {"pass": True})))
        assert reply["moves"][:-1] == moves
        assert sum(map(len, reply["hand"])) == reply["counts"][0]
        said |= {event["type"] for event in reply["events"]}
    assert said >= {"play", "pass", "count", "out", "trick"}
    assert reply["result"]["winners"][0] == reply["out"][0]
    assert not reply["can_beat"]


def test_a_saved_round_still_replays_to_its_score():
    reply = ask(SAVED["seed"], SAVED["moves"])
    score = handle({"op": "score", "partner": 3, "bombs": [6]})
    result = reply["result"]
    assert (result["outcome"], result["winners"], result["sum"]) == ("won", [2, 0], score["sum"])
    assert [figure["en"] for figure in result["figures"]] == ["+4", "−4", "+4", "−4"]
    assert [step["zh"] for step in result["steps"]] == [step["zh"] for step in score["steps"]]
    assert reply["moves"] == SAVED["moves"]


def test_the_draw_is_told_by_where_the_players_now_sit():
    seed = next(seed for seed in range(99) if start(NANHU, seed).deal[1:] == (0, 2, (2, 1)))
    assert [event["seat"] for event in ask(seed)["opening"]["events"]] == [0, 2]
    assert ask(seed)["opening"]["text"]["en"] == (
        "You drew the first ♥3, so you lead. "
        "Whoever drew the other copy is your partner. Seats have been swapped to match."
    )


def test_every_draw_is_told_in_a_few_sentences_that_name_the_leader_once():
    draws = {start(NANHU, seed).deal._replace(hands=()): seed for seed in range(200)}
    assert len(draws) == 16
    leaders = ["You", "The player on your right", "The player opposite", "The player on your left"]
    for draw, seed in draws.items():
        told = ask(seed)["opening"]["text"]
        assert told["en"].count(".") == told["zh"].count("。") <= 3
        assert told["en"].count("opposite") <= 1 or draw.leader == draw.second
        assert told["en"].startswith(f"{leaders[draw.leader]} drew")
        assert told["en"].count("player") <= 1
        assert ("both" in told["en"]) == (draw.leader == draw.second)
        assert ("swapped" in told["en"]) == ("已经换好" in told["zh"]) == bool(draw.swap)


def test_a_refusal_is_the_checkers_own():
    compared = 0
    for length, move in enumerate(SAVED["moves"]):
        moves = SAVED["moves"][:length]
        if move["seat"] != 0:
            continue
        before = ask(SAVED["seed"], moves)
        table = None if before["to_beat"] is None else before["trick"][before["to_beat"]]
        against = table and {"against": " ".join(table["cards"]), "against_as": table["reading"]}
        for cards in (before["hand"][-1][:1], [column[-1] for column in before["hand"][:2]]):
            checked = handle({"op": "check", "cards": " ".join(cards), **(against or {})})
            reply = ask(SAVED["seed"], moves, {"play": cards})
            if checked.get("beats", bool(checked["readings"])):
                assert len(reply["moves"]) == length + 1
            else:
                assert (reply["refused"], reply["moves"]) == (checked["why"], moves)
                compared += 1
    assert compared > 10


def test_the_leader_may_not_pass_and_nobody_plays_out_of_turn():
    refused = ask(LEARNER_LEADS, action={"pass": True})["refused"]
    assert (refused["clause"], refused["interpretation"]) == ("6.1", True)
    card = codes(start(NANHU, COMPUTER_LEADS).hands[0])[:1]
    assert ask(COMPUTER_LEADS, action={"play": card})["refused"]["code"] == "out_of_turn"


def test_the_learner_chooses_between_kinds_and_the_cards_are_laid_out():
    cards = ["2H", "7S", "2H", "7C", "7D"]
    seed = next(
        seed
        for seed in range(20000)
        if (state := start(NANHU, seed)).turn == 0
        and all(codes(state.hands[0]).count(card) >= cards.count(card) for card in cards)
    )
    reply = ask(seed, action={"play": cards})
    assert [choice["name"]["en"] for choice in reply["choose"]] == [
        "5-card bomb of 7s",
        "full house of 7s",
    ]
    assert reply["moves"] == []
    house = {"kind": "full_house", "rank": "7", "size": 5}
    (move,) = ask(seed, action={"play": cards, "as": house})["moves"]
    assert (move["reading"], move["cards"][3:]) == (house, ["2H", "2H"])


@pytest.mark.parametrize(
    "damage",
    [
        None,
        {"seat": True, "cards": []},
        {"seat": 4, "cards": []},
        {"cards": "3S"},
        {"cards": ["3"]},
        {"cards": [["3S"]]},
        {"cards": ["BJ"] * 3},
        {"cards": []},
        {"reading": {"kind": "bomb", "rank": "A", "size": 9}},
        {"reading": {"kind": [], "rank": "A", "size": 1}},
        {"extra": 1},
    ],
)
def test_a_damaged_move_is_an_error_that_says_which(damage):
    moves = SAVED["moves"].copy()
    moves[0] = damage and moves[0] | damage
    error = ask(SAVED["seed"], moves)["error"]
    assert error["field"] == "moves"
    assert "at move 1," in error["en"]
    assert "第 1 步" in error["zh"]


def test_a_move_after_the_end_is_an_error():
    error = ask(SAVED["seed"], [*SAVED["moves"], {"seat": 0, "cards": []}])["error"]
    assert error["en"].endswith("the round is over.")
    assert not ask(SAVED["seed"], SAVED["moves"], {"computer": True})["ok"]


@pytest.mark.parametrize(
    ("seed", "action", "field"),
    [
        *((seed, None, "seed") for seed in (None, -1, 1.5, True, "1", 2**53)),
        *(
            (LEARNER_LEADS, action, "action")
            for action in ("pass", {}, {"pass": 1}, {"pass": True, "hint": True}, {"play": []})
        ),
        (LEARNER_LEADS, {"play": ["3S"], "as": "single"}, "as"),
        (LEARNER_LEADS, {"computer": True}, "action"),
        (COMPUTER_LEADS, {"hint": True}, "action"),
    ],
)
def test_a_bad_request_names_its_field(seed, action, field):
    assert ask(seed, action=action)["error"]["field"] == field

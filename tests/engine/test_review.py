"""The review of a finished practice round."""

import pytest

from benchmarks.sparring import at_strength, careless, computer, stored_round
from guandan import NANHU, parse_cards
from guandan.api import handle
from guandan.computer.player import Advice
from guandan.computer.race.position import Position
from guandan.computer.review import COSTLY, Opinion, best_made, costliest, opinion
from guandan.computer.review.faults import fault
from guandan.computer.scoring.options import options
from guandan.computer.scoring.reasons import explained
from guandan.messages import say, table
from guandan.table.round import Move
from guandan_site.sources.model import load_toml
from tests.engine.test_computer_scoring import view_of

SET_UPS = [{}, {"rules": "standard", "level": "7"}, {"rules": "standard", "earlier": [[1, 3]]}]


def review(round_):
    """Every reply, as a page would ask for them."""
    replies = [handle({"op": "_review", **round_})]
    while "frames" not in replies[-1]:
        replies.append(handle({"op": "_review", **round_, "weighed": replies[-1]["weighed"]}))
    return replies


def table_at(round_, at, **action):
    moves = round_["moves"][:at]
    return handle({"op": "_table", **round_, "moves": moves, "action": action or None})


def move(cards):
    cards = parse_cards(cards) if cards else ()
    return Move(0, cards, NANHU.readings(cards)[0] if cards else None)


@pytest.fixture(scope="module")
def reviewed():
    rounds = [stored_round(careless, seed, **SET_UPS[seed % 3]) for seed in range(9)]
    return [(round_, review(round_)) for round_ in rounds]


def test_progress_counts_the_learners_moves(reviewed):
    for round_, replies in reviewed:
        own = sum(each["seat"] == 0 for each in round_["moves"])
        counts = [reply["weighed"] for reply in replies]
        assert len(counts) > 1
        assert counts == sorted(set(counts))
        assert {counts[-1]} == {reply["of"] for reply in replies} == {own}


def test_each_frame_is_the_table_with_its_hands_open(reviewed):
    for round_, (*_, reply) in reviewed[:3]:
        frames, moves = reply["frames"], round_["moves"]
        assert len(frames) == len(moves) + 1
        for at, frame in enumerate(frames):
            seen = table_at(round_, at)
            assert frame["hands"][0] == seen["hand"]
            assert [sum(map(len, hand)) for hand in frame["hands"]] == seen["counts"]
            laid = [None if index is None else moves[index]["cards"] for index in frame["trick"]]
            assert laid == [each and each["cards"] for each in seen["trick"]]
            assert all(frame[name] == seen[name] for name in ("turn", "to_beat", "out"))
        for frame, made in zip(frames, moves, strict=False):
            assert set(made["cards"]) <= {
                c for stack in frame["hands"][made["seat"]] for c in stack
            }


def test_the_better_move_is_the_hint_that_was_there_at_the_time(reviewed):
    mistakes = [(round_, each) for round_, replies in reviewed for each in replies[-1]["mistakes"]]
    assert len(mistakes) > len(reviewed)
    for round_, mistake in mistakes:
        then = table_at(round_, mistake["at"], hint=True)
        assert (mistake["move"], mistake["reason"]) == (then["hint"], then["reason"])
        assert mistake["move"]["cards"] != round_["moves"][mistake["at"]]["cards"]


def test_a_learner_who_follows_the_hints_has_a_good_move_and_no_mistake():
    round_ = stored_round(at_strength("expert"), 1, **SET_UPS[2])
    reply = review(round_)[-1]
    assert reply["mistakes"] == []
    assert reply["good"]["move"]["cards"] == round_["moves"][reply["good"]["at"]]["cards"] != []


def test_a_plain_blunder_is_costly_and_a_forced_pass_is_not_judged():
    hand = "3S 4C 5D 6S 7C 9S 9C 9D 9H JS JC KD KS AS"
    assert (
        opinion(view_of(hand, (20, 20, 20), on="AH AD", by=2), move("9S 9C 9D 9H")).lead < -COSTLY
    )
    assert opinion(view_of("3S 4C", (5, 5, 5), on="KH"), move("")) is None


def judged(lead, made, better, before=0, in_trick=0):
    view = view_of("3S 4S 5S 6S 9C", (9, 9, 9))
    view = view._replace(moves=(Move(1),) * (before + in_trick), trick=(Move(1),) * in_trick)
    return Opinion(view, *(Advice(move(each), "", "") for each in (made, better)), lead)


def test_the_three_costliest_come_first_and_repeats_are_dropped():
    worst, second = judged(-0.9, "", "3S", 8, 1), judged(-0.7, "", "4S", 20)
    third, fourth = judged(-0.6, "5S", "", 0), judged(-0.5, "6S", "", 30)
    same_trick, same_choice = judged(-0.8, "", "9C", 8, 5), judged(-0.8, "", "3S", 40)
    every = [third, worst, same_trick, second, fourth, same_choice]
    assert costliest(every) == [worst, second, third]
    assert costliest([judged(-COSTLY / 2, "", "3S")]) == []


def test_a_good_move_is_a_clearly_best_play_before_a_pass_or_going_out():
    play, passed = judged(0.1, "3S", "4S"), judged(0.6, "", "4S")
    weak = judged(-COSTLY, "4S", "3S")
    assert best_made([judged(0.05, "4S", ""), play, passed, weak]) == play
    assert best_made([passed, weak]) == passed
    narrow = judged(0.01, "3S", "4S")
    assert best_made([narrow, passed]) == passed
    assert best_made([narrow, weak]) == narrow
    assert best_made([weak, judged(-0.01, "3S", "4S")]) is None


FAR = (20, 20, 20)
FAULTS = [
    ("9S 9C", FAR, "5H 5D", 3, "", "9S 9C", "You missed a chance to go out."),
    ("3S 9S 9C 9D 9H", FAR, "BJ", 3, "", "9S 9C 9D 9H", "You kept your bomb"),
    ("3S 8C KD", (20, 20, 2), "5H", 3, "", "KD", "You could beat the opponent"),
    (
        "3S 8C KD",
        FAR,
        "5H",
        3,
        "",
        "8C",
        "Passing leaves you 3 plays to make. The better move leaves 2.",
    ),
    ("3S KC KD", FAR, "5H", 3, "", "KD", "You could beat the opponent"),
    ("3S 8C BJ", FAR, "AH", 2, "BJ", "", "You spent cards to beat your own partner."),
    (
        "9S 9C 9D 9H 9H KS KD",
        FAR,
        "5H 5D",
        3,
        "9S 9C",
        "KS KD",
        "You broke up your 5-card bomb of 9s.",
    ),
    ("3S 9S 9C 9D 9H KD", FAR, "5H", 3, "9S 9C 9D 9H", "KD", "You did not need a bomb"),
    ("3S 9S 9C 9D 9H KD", FAR, "BJ", 3, "9S 9C 9D 9H", "", "You spent a bomb"),
    ("3S 9S 9C 9D 9H", FAR, "5H", 3, "9S", "9S 9C 9D 9H", "You broke up your 4-card bomb"),
    ("9S 9C 9D 9H 9H AS", FAR, "5H", 3, "9S", "AS", "You broke up your 5-card bomb"),
    ("8S 8C KD", FAR, "5H", 3, "8S", "KD", "You broke up your pair of 8s."),
    ("8S 8C KD", (1, 20, 20), "5H", 3, "8S", "KD", "Your play was easier to beat."),
    ("3S 4C 5D 6S 7C KD", FAR, "4H", 3, "5D", "KD", "You broke up your straight from 3 to 7."),
    ("3S 8C BJ", FAR, None, 3, "BJ", "3S", "You led high cards"),
    ("3S 3C 8C KD", FAR, None, 3, "8C", "3S 3C", "You could have led 2 cards, and led only 1."),
    ("3S 9S 2H KS KD", FAR, "5H 5D", 3, "9S 2H", "KS KD", "You spent a wild card"),
    (
        "3S 4S 5S 6S 7S 7C",
        FAR,
        "6H",
        3,
        "7S",
        "7C",
        "You used a card that a straight flush needed.",
    ),
    ("3S 9S 9C", (1, 20, 20), None, 3, "3S", "9S 9C", "An opponent with 1 left might go out"),
    ("3S 9S 9C", (20, 1, 20), None, 3, "9S 9C", "3S", "This lead does not match your partner's"),
    (
        "3S 3C 8S 8C 8D KD",
        FAR,
        None,
        3,
        "8S 8C 8D",
        "8S 8C 8D 3S 3C",
        "This leaves 2 plays to make. The better move leaves 1.",
    ),
    ("3S 8C BJ", FAR, "AH", 3, "BJ", "", "You spent cards that you may need later."),
    ("3S 8C BJ", FAR, "5H", 3, "BJ", "8C", "You played higher than you had to."),
    ("3S 8C KD", (1, 20, 20), "5H", 3, "8C", "KD", "Your play was easier to beat."),
    ("3S 3C 8C AD", FAR, None, 3, "AD", "3S 3C", "You led high cards"),
]


@pytest.mark.parametrize(("hand", "counts", "on", "by", "made", "better", "told"), FAULTS)
def test_what_was_wrong_with_a_move(hand, counts, on, by, made, better, told):
    found = fault(view_of(hand, counts, on, by), move(made), move(better))
    assert say(found.reason, **dict(found.details))["en"].startswith(told)


@pytest.mark.parametrize(
    ("hand", "counts", "made", "better"),
    [
        ("3S 3C 8C KD", FAR, "3S 3C", "8C"),
        ("3S 3C 8C BJ", (20, 1, 20), "3S 3C", "BJ"),
        ("9S 9C 9D 9H", FAR, "9S 9C 9D 9H", "9S 9C 9D 9H"),
    ],
    ids=["another lead", "a joker feeds nobody", "both go out"],
)
def test_no_fault_is_made_up(hand, counts, made, better):
    assert fault(view_of(hand, counts), move(made), move(better)) is None


@pytest.mark.parametrize(
    ("hand", "on", "by", "cards", "reason"),
    [
        ("3S 4C 5D 6S 7C KD", None, 3, "3S 4C 5D 6S 7C", "why_lead_long"),
        ("3S 3C 8S 8C 8D KD", None, 3, "8S 8C 8D 3S 3C", "why_lead_weak"),
        ("5S 9D", None, 3, "9D", "why_lead_best"),
        ("8S 8C 8D 8H KD", None, 3, "8S", "why_lead_best"),
        ("3S 8S 8C", "5H", 3, "", "why_keep_shape"),
        ("3S 8S 8C 4S 4C 4D 4H", "5H", 3, "", "why_wait"),
        ("3S 4S 4C 4D 4H", "5H", 2, "4S 4C 4D 4H", "why_bomb"),
    ],
)
def test_the_reason_for_a_move(hand, on, by, cards, reason):
    position = Position(view_of(hand, FAR, on, by))
    among = options(position, move(cards))
    assert explained(position, among[0], among).reason == reason


def test_every_lesson_is_for_a_fault_that_exists():
    assert {f"fault_{name}" for name in load_toml("review_lessons.toml")} <= set(table("review"))


def test_only_a_finished_round_of_guandan_opens_its_hands(reviewed):
    round_, _ = reviewed[0]
    zhadan = stored_round(computer, 1, rules="zhadan")
    assert table_at(round_, None)["result"]["reviewable"]
    assert not table_at(zhadan, None)["result"]["reviewable"]
    for refused, field in (
        (round_ | {"moves": round_["moves"][:-1]}, "moves"),
        (zhadan, "moves"),
        *((round_ | {"weighed": bad}, "weighed") for bad in (-1, "4", True)),
    ):
        reply = handle({"op": "_review", **refused})
        assert (reply["ok"], reply["error"]["field"]) == (False, field)

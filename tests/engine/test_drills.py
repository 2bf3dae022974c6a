"""Every drill has exactly the right answers that the other ops and the reference judges give."""

import hashlib
import json
from collections import Counter
from itertools import chain, combinations, pairwise

import pytest

from guandan import NANHU, parse_cards
from guandan.api import handle
from guandan.cards import TWO_DECKS
from tests.engine import reference_judge, zhadan_judge

SEEDS = range(300)
CARDS = {str(card): card for card in TWO_DECKS}


def drill(name, seed, answer=None, **game):
    reply = handle({"op": "_drill", "drill": name, "seed": seed, "answer": answer, **game})
    assert reply["ok"], reply
    return reply


def check(cards, against=()):
    reply = handle({"op": "check", "cards": " ".join(cards), "against": " ".join(against)})
    assert reply["ok"], reply
    return reply


def accepted(name, seed, **game):
    """The question, and the marking of the one option that is right."""
    question = drill(name, seed, **game)
    assert not {"right", "correct", "reasons"} & set(question)
    marked = {
        option["id"]: drill(name, seed, option["id"], **game) for option in question["options"]
    }
    assert len(marked) == len(question["options"]) >= 3
    (right,) = (option for option, reply in marked.items() if reply["right"])
    for reply in marked.values():
        assert reply["correct"] == right
        assert reply["reasons"]
        assert all(why["zh"] and why["en"] for why in reply["reasons"])
        assert all(why["clause"] or why["house"] for why in reply["reasons"])
    return question, marked[right]


def test_name_it_offers_one_true_name_and_meets_the_hard_cases():
    answers, reasons = Counter(), set()
    for seed in SEEDS:
        question, marked = accepted("name", seed)
        readings = check(question["plays"][0]["cards"])["readings"]
        true = {reading["kind"] for reading in readings} or {"none"}
        if true & {"straight_flush", "joker_bomb"}:
            true.add("bomb")
        assert true & {option["id"] for option in question["options"]} == {marked["correct"]}
        if marked["reasons"][0]["code"] == "straight_too_long":
            assert "straight" in [option["id"] for option in question["options"]]
        answers[marked["correct"]] += 1
        reasons.add(marked["reasons"][0]["code"])
    assert "straight_too_long" in reasons
    assert len(answers) >= 9
    assert max(answers.values()) < len(SEEDS) * 0.4
    assert {"run_wraps", "low_run", "wild_never_joker", "strongest_reading"} <= reasons


def test_which_wins_agrees_with_the_checker_both_ways_round():
    answers, reasons = Counter(), set()
    for seed in SEEDS:
        question, marked = accepted("wins", seed)
        first, second = (play["cards"] for play in question["plays"])
        assert check(first, second)["beats"] == (marked["correct"] == "first")
        assert check(second, first)["beats"] == (marked["correct"] == "second")
        answers[marked["correct"]] += 1
        reasons.add(marked["reasons"][0]["code"])
    assert min(answers[option] for option in ("first", "second", "neither")) > len(SEEDS) * 0.15
    assert {"higher_rung", "equal", "different_kind", "higher_run", "higher_full_house"} <= reasons


def test_beat_it_takes_a_pass_only_when_no_cards_win():
    passes = 0
    for seed in range(60):
        question = drill("beat", seed)
        table = question["plays"][0]["cards"]
        hand = [card for column in question["hand"] for card in column]
        picks = [cards for size in range(1, 9) for cards in combinations(hand, size)]
        plays = [cards for cards in picks if NANHU.readings([CARDS[code] for code in cards])]
        winners = [cards for cards in plays if check(cards, table)["beats"]]
        passed = drill("beat", seed, "")
        assert passed["right"] == (not winners)
        passes += passed["right"]
        if winners:
            assert sorted(passed["solution"]["cards"]) in map(sorted, winners)
        for cards in (*winners[:2], *picks[seed::60]):
            assert drill("beat", seed, " ".join(cards))["right"] == (cards in winners)
    assert 8 <= passes <= 30


def test_score_it_pays_what_the_score_op_pays():
    seen = Counter()
    for seed in SEEDS:
        question, marked = accepted("score", seed)
        parse_cards(" ".join(card for play in question["plays"] for card in play["cards"]))
        details = [check(play["cards"])["details"][0] for play in question["plays"]]
        bombs = [one["bomb"] for one in details if one["bomb"]]
        round_ = {"partner": question["partner"], "foul": question["foul"], "bombs": bombs}
        scored = handle({"op": "score", **round_})
        assert marked["correct"] == str(scored["points"])
        has_flush = any(one["rung"] == "straight_flush" for one in details)
        explained = "×1 for the straight flush." in [why["en"] for why in marked["reasons"]]
        assert explained == (has_flush and not question["foul"])
        seen.update(capped=scored["capped"], foul=question["foul"], flat=scored["multiplier"] == 1)
    assert min(seen.values()) >= 10


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("name", "63bfc28a3469"),
        ("wins", "8fffd09dff3f"),
        ("beat", "d97b5676234b"),
        ("score", "81f1106496bd"),
    ],
)
def test_a_released_link_keeps_its_question(name, released):
    asked = [
        [shown(one), one.get("hand"), [option["id"] for option in one.get("options", [])]]
        for one in (drill(name, seed) for seed in SEEDS)
    ]
    assert hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:12] == released


def shown(question):
    return [play["cards"] for play in question["plays"]]


def plain(codes):
    return [
        (code, None) if code in reference_judge.JOKERS else (code[:-1], code[-1]) for code in codes
    ]


class Judge:
    """The reference judge of a game, over cards as codes."""

    def __init__(self, game):
        self.level = game.get("level")
        self.joker_pair = game.get("house", {}).get("joker_pair", True)

    def readings(self, codes, *, last=False):
        if self.level:
            return reference_judge.readings(plain(codes), self.level, self.joker_pair)
        return zhadan_judge.readings(plain(codes), last)

    def outranks(self, one, other):
        if self.level:
            return reference_judge.beats(one, other, self.level)
        return zhadan_judge.beats(one, other)

    def beats(self, codes, table):
        """The table's play stands at its strongest."""
        all_ = self.readings(table)
        assert all_
        best = [one for one in all_ if not any(self.outranks(other, one) for other in all_)]
        return any(all(self.outranks(one, it) for it in best) for one in self.readings(codes))


ZHADAN = {"rules": "zhadan"}
AT_EVERY_LEVEL = [{"rules": "standard", "level": level} for level in reference_judge.RANKS]
NO_JOKER_PAIR = {"rules": "nanhu", "level": "2", "house": {"joker_pair": False}}


def judged_reasons(game, seeds):
    """Holds three drills to the reference judge, and counts the reasons that they gave."""
    judge, reasons = Judge(game), Counter()
    for seed in seeds:
        question, marked = accepted("name", seed, **game)
        (cards,) = shown(question)
        true = {one[0] for one in judge.readings(cards, last=question.get("last", False))}
        offered = {option["id"] for option in question["options"]}
        assert (true or {"none"}) & offered == {marked["correct"]}
        reasons[marked["reasons"][0]["code"]] += 1

        marked = drill("wins", seed, "neither", **game)
        first, second = shown(marked)
        parse_cards(" ".join(first + second))
        assert judge.beats(first, second) == (marked["correct"] == "first")
        assert judge.beats(second, first) == (marked["correct"] == "second")
        reasons[marked["reasons"][0]["code"]] += 1
    for seed in seeds[::10]:
        passed = drill("beat", seed, "", **game)
        (table,), hand = shown(passed), [card for column in passed["hand"] for card in column]
        picks = [cards for size in range(1, len(hand) + 1) for cards in combinations(hand, size)]
        if passed["right"]:
            assert not any(judge.beats(cards, table) for cards in picks)
        else:
            picks[0] = passed["solution"]["cards"]
            assert judge.beats(picks[0], table)
        for cards in picks[::50]:
            assert drill("beat", seed, " ".join(cards), **game)["right"] == judge.beats(
                cards, table
            )
    return reasons


def test_every_level_asks_about_its_own_level_card():
    reasons = Counter()
    for index, game in enumerate(AT_EVERY_LEVEL):
        seeds = range(index * 30, index * 30 + 30)
        reasons += judged_reasons(game, seeds)
        asked = [[*chain(*shown(drill("wins", seed, **game)))] for seed in seeds]
        with_level = [cards for cards in asked if game["level"] in dict(plain(cards))]
        assert len(with_level) >= 12
        assert any(game["level"] + "H" in cards for cards in with_level)
    assert min(reasons[code] for code in ("level_is_higher", "level_in_run")) >= 10


def test_zhadan_asks_about_its_own_plays():
    reasons = judged_reasons(ZHADAN, SEEDS)
    assert set(reasons) >= {
        *("legal_five_ten_king", "higher_suit", "both_mixed", "bomb_beats_five_ten_king"),
        *("pair_run_length", "pair_run_out_of_range", "no_straights", "higher_triple"),
        *("any_two_extras", "triple_needs_two", "triple_as_last_cards"),
    }


def test_house_rules_change_the_answers():
    assert judged_reasons(NO_JOKER_PAIR, range(60))["no_joker_pair"]
    house = {"cap": 24, "factors": {"6": 5}}
    paid = set()
    for seed in range(40):
        question, marked = accepted("score", seed, house=house)
        multiplier = 1
        for cards in shown(question):
            rung = max(map(reference_judge.rung, reference_judge.readings(plain(cards))))
            multiplier *= {4: 5, 5: 3}.get(rung, 4 if rung > 5 else 1)
        points = 3 if question["foul"] else min((5 - question["partner"]) * multiplier, 24)
        assert marked["correct"] == str(points)
        paid.add(points)
    assert {5, 24} <= paid


@pytest.mark.parametrize(
    "house",
    [
        {},
        {"one_two": 4, "target": "8", "pass_in": "any_round"},
        {"target": "3", "three_failures": True},
    ],
)
def test_going_up_stops_at_the_last_level_and_wins_only_there(house):
    levels = reference_judge.RANKS[: reference_judge.RANKS.index(house.get("target", "A")) + 1]
    answers = set()
    for seed in range(80):
        question, marked = accepted("level", seed, rules="standard", level="K", house=house)
        start, partner = levels.index(question["levels"][0]), question["partner"]
        rise = {2: house.get("one_two", 3), 3: 2, 4: 1}[partner]
        counts = question["round_of"] == 0 or "pass_in" in house
        won = levels[start] == levels[-1] and partner != 4 and counts
        assert marked["correct"] == ("won" if won else levels[min(start + rise, len(levels) - 1)])
        is_told = "three_failures" in house and levels[-1] in question["levels"]
        assert ("no_failures_at" in question) == is_told
        answers.add(marked["correct"])
    assert {"won", levels[-1]} <= answers


def test_a_trick_could_be_played_and_is_worth_what_the_judge_counts():
    for seed in range(100):
        question, marked = accepted("points", seed, **ZHADAN)
        plays = shown(question)
        parse_cards(" ".join(chain(*plays)))
        assert all(Judge(ZHADAN).beats(later, earlier) for earlier, later in pairwise(plays))
        assert marked["correct"] == str(zhadan_judge.points(plain(chain(*plays))))


def test_chips_follow_the_penalty():
    answers = set()
    for seed in range(60):
        question, marked = accepted("chips", seed, **ZHADAN)
        ours, theirs = question["points"]
        penalty = {"neither_out": 80, "second_out": 40, "first_out": 0}[question["ending"]]
        assert marked["correct"] == str(int(((ours + penalty) - (theirs - penalty)) / 20))
        answers.add(int(marked["correct"]))
    assert min(answers) < 0 < max(answers)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"drill": "poker"}, "drill"),
        *(({"seed": seed}, "seed") for seed in (None, "7", True, 1.0, -1, 10**9)),
        ({"answer": "maybe"}, "answer"),
        ({"answer": []}, "answer"),
        ({"drill": "beat", "answer": "BJ BJ LJ LJ 2H 2H 3S 3S 4S 4S"}, "answer"),
        ({"rules": "poker"}, "rules"),
        ({"rules": "zhadan", "drill": "score"}, "drill"),
        ({"drill": "level"}, "drill"),
        ({"level": "7"}, "level"),
        ({"rules": "standard", "house": {"cap": 24}}, "house"),
    ],
)
def test_bad_input_is_refused_by_name(fields, field):
    reply = handle({"op": "_drill", "drill": "name", "seed": 1, **fields})
    assert (reply["error"]["code"], reply["error"]["field"]) == ("bad_request", field)

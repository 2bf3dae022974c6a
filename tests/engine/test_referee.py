"""Rounds and matches under an independent referee, and faults planted for it to find."""

from collections import Counter
from functools import cache

import pytest

from benchmarks import trials
from benchmarks.sparring import random_play
from guandan import Kind, Rank, Reading
from guandan.table.round import Round
from tests.engine.referee.standard import Match

PATHS = {
    "nanhu": ["both ♥3 in one hand", "multiplied", "partner takes the lead"],
    "standard": [
        "single tribute",
        "tribute to a partner",
        "double tribute",
        "equal tributes",
        "resisted alone",
        "resisted together",
        "wild card kept from tribute",
        "high card returned by house rule",
    ],
    "zhadan": [
        "solo won",
        "bonus",
        "lead keeps the secret",
        "partner takes the lead",
        "out in a last answer",
        "finishers pay",
        *(f"penalty of {points}" for points in (0, 40, 80, 120)),
    ],
}
# Seeds from which to look for the rarest, to save time.
FAR_OFF = {"resisted alone": 21, "resisted together": 50, "equal tributes": 138, "solo won": 338}


@cache
def played(rules, seed):
    trial = trials.mixed_round(rules, seed)
    watch = trials.watch(*trial)
    assert watch.faults == set(), (rules, seed)
    return trial, watch.seen


def round_with(rules, path):
    """A seeded round that takes a path. Every round on the way there must be sound."""
    rounds = (played(rules, seed) for seed in range(FAR_OFF.get(path, 0), 1000))
    return next(trial for trial, seen in rounds if seen[path])


def faults(first, last, terms, **changes):
    return trials.watch(first, last._replace(**changes), terms).faults


def with_move(last, index, **changes):
    return (*last.moves[:index], last.moves[index]._replace(**changes), *last.moves[index + 1 :])


@pytest.mark.parametrize("rules", PATHS)
def test_rounds_are_sound_on_every_rare_path(rules):
    for path in PATHS[rules]:
        assert round_with(rules, path)


def test_matches_are_sound():
    watches = [watch for number in range(4) for watch in trials.match(number)]
    assert [watch.faults for watch in watches if watch.faults] == []
    seen = sum((watch.seen for watch in watches), Counter())
    assert seen["passed in own round"] + seen["passed in theirs"] == 4


@pytest.mark.parametrize("seed", range(4))
def test_the_computers_have_one_whole_side_of_a_zhadan_contest(seed):
    watch, side = trials.contest("zhadan", seed, random_play)
    assert watch.faults == set()
    assert (side == watch.side_of(min(side)), watch.dealer in side) == (True, seed % 2 == 0)


@pytest.mark.parametrize("rules", PATHS)
def test_planted_faults_of_play_are_found(rules):
    first, last, terms = trial = played(rules, 0)[0]
    lead = next(index for index, move in enumerate(last.moves) if move.type == "play")
    lie = with_move(last, lead, reading=Reading(Kind.BOMB, Rank.ACE, 10))
    assert faults(*trial, moves=lie) == {"illegal play"}
    assert faults(*trial, moves=with_move(last, lead, cards=())) == {"illegal play"}
    assert faults(*trial, moves=last.moves[:lead] + last.moves[lead + 1 :]) == {"out of turn"}
    assert faults(*trial, moves=last.moves[:-1]) == {"unfinished"}
    assert faults(*trial, hands=(*last.hands[:3], first.hands[3])) == {"card lost"}
    doubled = first._replace(hands=(first.hands[1], *first.hands[1:]))
    assert "card lost" in faults(doubled, last, terms)


def test_planted_faults_of_tribute_are_found():
    first, last, terms = trial = round_with("standard", "single tribute")
    pay, back = last.moves[:2]
    low = min(first.hands[pay.seat], key=lambda card: (str(card.rank) == terms.level, card.rank))
    assert faults(*trial, moves=with_move(last, 0, cards=(low,))) == {"wrong tribute"}
    usual = terms._replace(house={})
    assert faults(first, last, usual, moves=with_move(last, 1, cards=pay.cards)) == {"wrong return"}
    assert faults(*trial, moves=with_move(last, 2, seat=back.seat)) == {"out of turn"}
    assert faults(first, last, terms._replace(house={"tribute": False})) >= {"wrong tribute"}

    _, last, _ = trial = round_with("standard", "resisted together")
    assert faults(*trial, moves=last.moves[1:]) == {"wrong resistance"}


def test_a_score_by_other_rules_is_found():
    first, last, terms = round_with("nanhu", "multiplied")
    other = terms._replace(house=terms.house | {"cap": 1})
    assert faults(first, last, other) == {"wrong score"}


def test_planted_faults_of_zhadan_are_found(monkeypatch):
    _, last, _ = trial = round_with("zhadan", "penalty of 80")
    assert "wrong trick points" in faults(*trial, taken=(last.taken[0] + 5, *last.taken[1:]))
    as_if_second = (last.out[0], min({0, 1, 2, 3} - set(last.out)), last.out[1])
    assert {"wrong places", "wrong score"} <= faults(*trial, out=as_if_second)

    view, side = Round.view, trials.watch(*trial).side_of
    monkeypatch.setattr(
        Round, "view", lambda state, seat: view(state, seat)._replace(allies=side(seat) - {seat})
    )
    assert faults(*trial) == {"secret told"}


@pytest.mark.parametrize(
    ("change", "fault"),
    [({"levels": ["2", "3"]}, "wrong levels"), ({"winner": 0}, "wrong end of match")],
)
def test_a_match_that_strays_is_found(monkeypatch, change, fault):
    add = Match.add
    monkeypatch.setattr(Match, "add", lambda match, w: add(match, w) or vars(match).update(change))
    assert [watch.faults for watch in trials.match(0)] == [{fault}]

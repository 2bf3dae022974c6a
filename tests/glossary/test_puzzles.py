"""Every endgame puzzle is proved here, and the search that proves them is checked."""

from collections import Counter
from itertools import combinations

import pytest

from guandan import games, parse_cards
from guandan.api import handle
from guandan.api._puzzle import opening
from guandan.cards import TWO_DECKS, Rank
from guandan.chance import Chance
from guandan.endgames.position import GOALS, set_up
from guandan.endgames.search import Search, options
from guandan.table.round import IllegalMoveError, Move
from guandan_site.build.macros.puzzles import shown
from guandan_site.content.puzzles import puzzles, themes
from tools.puzzles.study import GRADES, Study


def request_for(puzzle, rules="standard"):
    return {"op": "_puzzle", "rules": rules, **shown(puzzle)["request"]}


def cards(text):
    return parse_cards(text) if text else ()


def test_each_game_has_sixty_puzzles_of_every_theme_goal_and_grade():
    for rules in ("nanhu", "standard"):
        own = [puzzle for puzzle in puzzles() if rules in shown(puzzle)["games"]]
        assert len({puzzle.hands for puzzle in own}) == len(own) >= 60
        for field, kinds in (("theme", themes()), ("goal", GOALS), ("grade", GRADES)):
            counts = Counter(getattr(puzzle, field) for puzzle in own)
            assert all(counts[kind] >= 3 for kind in kinds)


@pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: str(puzzle.id))
def test_only_the_key_forces_the_goal_and_a_natural_move_fails(puzzle):
    for rules in shown(puzzle)["games"]:
        start, search = opening(request_for(puzzle, rules)), Search(GOALS[puzzle.goal])
        assert not Counter(sum(start.deal.hands, ())) - Counter(TWO_DECKS)
        winning = [Counter(move.cards) for move in search.winning(start)]
        assert winning == [Counter(cards(puzzle.key))]
    study = Study(search, start)
    assert not all(search.is_forced(start.after(move)) for move in study.habits)
    assert (study.theme, study.grade) == (puzzle.theme, puzzle.grade)
    assert search.goal(study.line[-1].out)


def every_move(state):
    """Each subset of the hand as each play that it can be, for `Round` to accept or refuse."""
    hand = state.hands[state.turn]
    for size in range(len(hand) + 1):
        for chosen in combinations(hand, size):
            for reading in state.game.readings(chosen) if chosen else [None]:
                try:
                    yield state.after(Move(state.turn, chosen, reading))
                except IllegalMoveError:
                    continue


def brute_force(goal, state):
    """Plain minimax, with nothing kept or skipped: 100 for the goal, less the plays until then."""
    if (met := goal(state.out)) is not None:
        return (100 - len(state.played)) * (1 if met else -1)
    choose = min if state.turn % 2 else max
    return choose(brute_force(goal, after) for after in every_move(state))


@pytest.mark.parametrize("name", GOALS)
def test_the_search_agrees_with_brute_force_on_who_wins_and_how_soon(name):
    goal, chance, outcomes = GOALS[name], Chance(7), set()
    few = [card for card in TWO_DECKS if card.rank in (Rank.TWO, Rank.FIVE, Rank.NINE, Rank.ACE)]
    for number in range(14):
        deck = iter(chance.shuffled(few))
        sizes = (3, 0 if name == "not_last" else 2, 1 + number % 2, 2)
        hands = [tuple(next(deck) for _ in range(size)) for size in sizes]
        start, search = set_up(games.named("nanhu"), hands), Search(goal)
        for state in every_move(start):
            value, end = brute_force(goal, state), [state, *search.line(state)][-1]
            assert (search.is_forced(state), len(end.played)) == (value > 0, 100 - abs(value))
            outcomes.add(value > 0)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    "hand", ["3S 4S 5S 6S 7S 7D", "3S 4S 5S 6S 6D 2H", "9S 9D 9C 2H 2S 2D", "5S 5D 5C 5H KS KD"]
)
def test_no_move_is_dropped_whose_suits_could_matter(hand):
    def outcome(state):
        left = state.hands[0]
        can_make = {r for n in range(7) for c in combinations(left, n) for r in game.readings(c)}
        return state.to_beat.reading, frozenset(can_make), left.count(game.wild)

    game = games.named("nanhu")
    start = set_up(game, [cards(text) for text in (hand, "8S", "8D", "8C")])
    offered = {outcome(start.after(move)) for move in options(start)}
    assert offered == set(map(outcome, every_move(start)))


@pytest.mark.parametrize("puzzle", puzzles()[::9], ids=lambda puzzle: str(puzzle.id))
def test_the_hints_solve_a_puzzle_and_any_other_first_move_fails(puzzle):
    request, reply = request_for(puzzle), {"hint": puzzle.key.split(), "moves": []}
    while reply["hint"] is not None:
        reply = handle(request | {"moves": reply["moves"], "play": reply["hint"]})
    assert reply["status"] == "solved"
    for move in options(opening(request)):
        if Counter(move.cards) != Counter(cards(puzzle.key)):
            reply = handle(request | {"play": list(map(str, move.cards))})
            assert reply["status"] == "failed"
            assert GOALS[puzzle.goal]([*reply["frames"], *reply["rest"]][-1]["out"]) is False


SMALL = {"op": "_puzzle", "goal": "first", "hands": [["AS", "AD", "3S"], ["4S"], ["5S"], ["6S"]]}


def test_either_card_of_a_pair_counts():
    assert [handle(SMALL | {"play": [ace]})["status"] for ace in ("AS", "AD")] == ["open"] * 2


def test_cards_count_as_the_play_that_wins():
    # The partner can beat a straight to 7, but not the same cards as a straight to 8.
    hands = [["4S", "5D", "6S", "7S", "2H", "3C"], ["KD"], ["4D", "5C", "6C", "7C", "8D"], ["KS"]]
    reply = handle(SMALL | {"goal": "partner_first", "hands": hands, "play": hands[0][:5]})
    assert (reply["status"], reply["moves"][0]["reading"]["rank"]) == ("solved", "7")


def test_an_illegal_move_is_refused_with_its_reason():
    assert handle(SMALL | {"play": []})["refused"]["code"] == "leader_must_play"
    assert handle(SMALL | {"play": ["KS"]})["refused"]["code"] == "cards_not_held"


@pytest.mark.parametrize(
    "fields",
    [
        {"rules": "zhadan"},
        {"goal": "win"},
        {"hands": [["AS"]]},
        {"hands": [["AS"] * 27] * 4},
        {"by": 1},
        {"by": 3, "against": ["3S", "9D"]},
        {"moves": [{"seat": 2, "cards": []}]},
        {"play": "AS"},
    ],
)
def test_a_bad_request_gets_an_error(fields):
    assert handle(SMALL | {"play": ["AS"]} | fields)["ok"] is False

"""A game is one frozen value, and the rest of the engine obeys whichever it is handed."""

import copy
import pickle
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import guandan
from benchmarks.sparring import computer, play_round
from guandan import NANHU, ZHADAN, GuandanError, Kind, Rank, Standard, games, parse_cards
from guandan.arrange import GOALS, arrange
from guandan.plays import plays
from tests.engine import reference_judge as judge
from tests.engine.test_hands import (
    assert_is_split,
    crowded_hand,
    least_cost,
    plain_form,
    plain_play,
)


def test_a_game_is_a_value():
    capped = NANHU.with_house(cap=24, factors={6: 3})
    assert capped == NANHU.with_house(factors={"6": 3}).with_house(cap=24) != NANHU
    assert capped.house == {"cap": 24, "factors": {"6": 3}}
    assert (capped.score(2, [6, 7]).points, NANHU.score(2, [6, 7]).points) == (24, 12)
    assert capped.with_house(cap=12, factors={6: 2}) == NANHU
    values = {NANHU, capped, Standard(), Standard("7"), Standard(Rank.SEVEN), ZHADAN}
    assert len(values | {ZHADAN.last_cards}) == 6
    assert {pickle.loads(pickle.dumps(game)) for game in values} == values
    assert copy.deepcopy(capped) == capped
    with pytest.raises(AttributeError, match="with_house"):
        NANHU.level = Rank.ACE


@pytest.mark.parametrize("level", ["1", "BJ", "seven", 7, None, Rank.BIG_JOKER])
def test_a_level_that_is_none_is_refused(level):
    with pytest.raises(GuandanError, match="bad_level"):
        Standard(level)


@pytest.mark.parametrize("text", ["9 9 9 9", ["9S", "9H"], [*parse_cards("9S"), "9H"], [9, 9]])
def test_text_in_place_of_cards_raises(text):
    for game in games.every():
        with pytest.raises(TypeError, match="parse_cards"):
            game.readings(text)
    for search in (plays, arrange):
        with pytest.raises(TypeError, match="parse_cards"):
            search(NANHU, text)


def without(*kinds):
    class Variant(Standard):
        def readings(self, cards):
            return tuple(each for each in super().readings(cards) if each.kind not in kinds)

    return Variant("5")


@pytest.mark.parametrize(
    "kinds", [(Kind.PLATE,), (Kind.TUBE, Kind.STRAIGHT), (Kind.FULL_HOUSE,), (Kind.JOKER_BOMB,)]
)
def test_the_hand_search_obeys_a_game_that_bans_a_kind(kinds):
    game, banned = without(*kinds), Counter()
    hands = [crowded_hand(game, seed, 9) for seed in range(16)]
    for hand in (*hands, parse_cards("3S 3C 3D 4S 4C 4D LJ LJ BJ BJ")):
        subsets = {s for size in range(1, 11) for s in combinations(plain_form(hand), size)}
        usual = {(s, reading) for s in subsets for reading in judge.readings(s, "5")}
        legal = {play for play in usual if play[1][0] not in kinds}
        banned.update(usual - legal)
        assert sorted(map(plain_play, plays(game, hand))) == sorted(legal)
        for goal in GOALS:
            assert_is_split(game, hand, arrange(game, hand, goal))
        assert len(arrange(game, hand)) == least_cost(plain_form(hand), legal, lambda _: 1)
    assert banned


@pytest.mark.parametrize(
    "game", [Standard("9").with_house(one_two=4), without(Kind.PLATE)], ids=repr
)
def test_computers_play_a_round_of_any_guandan(game):
    level = str(game.level)
    for seed in range(6):
        end = play_round(seed, [computer] * 4, game)
        for move in filter(lambda move: move.cards, end.moves):
            assert move.reading in game.readings(move.cards)
            assert plain_play(move)[1] in judge.readings(plain_form(move.cards), level)
        rise = {2: game.house.get("one_two", 3), 3: 2, 4: 1}[end.result.partner]
        assert sorted(end.result.points) == [0, 0, rise, rise]


def test_only_a_games_folder_and_the_edges_name_it():
    engine = Path(guandan.__file__).parent
    edges = ("games", "api", "messages", "notation", "__init__.py")
    for path in engine.rglob("*.py"):
        if path.relative_to(engine).parts[0] not in edges:
            found = re.findall(r"nanhu|zhadan|Standard", path.read_text("utf-8"), re.IGNORECASE)
            assert found == (["standard"] if path.name == "chance.py" else []), path

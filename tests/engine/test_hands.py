"""`plays` and `arrange`, against the reference judge and exhaustive search."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest

from guandan import NANHU, Card, GuandanError, Rank, Standard, Suit, parse_cards
from guandan.api import handle
from guandan.arrange import arrange
from guandan.cards import SUITED_RANKS, TWO_DECKS
from guandan.plays import plays
from tests.engine import reference_judge as judge

LEVELS = [Rank.TWO, Rank.FIVE, Rank.TEN, Rank.ACE]
CIRCLE = SUITED_RANKS * 2


def deal(rules, seed, size, deck=TWO_DECKS):
    wilds = seed % 3
    plain = [card for card in deck if card != rules.wild]
    return [rules.wild] * wilds + random.Random(seed).sample(plain, size - wilds)


def crowded_hand(rules, seed, size):
    """Drawn from a few neighbouring ranks, so that runs, flushes and bombs compete for cards."""
    chance = random.Random(f"{rules.level}{seed}")
    span, suits = chance.choice([(2, 4), (3, 4), (4, 2), (5, 2), (6, 1), (7, 1), (7, 4)])
    start = chance.randrange(13)
    ranks, suits = CIRCLE[start : start + span], chance.sample(list(Suit), suits)
    deck = [card for card in TWO_DECKS if card.rank in ranks and card.suit in suits]
    jokers = [card for card in TWO_DECKS if card.rank.is_joker]
    return deal(rules, seed, size, deck + jokers * (seed % 4 == 0))


def plain_form(cards):
    return tuple(sorted((str(rank), str(suit or "")) for rank, suit in cards))


def plain_play(play):
    kind, rank, size, _ = play.reading
    return plain_form(play.cards), (kind.value, str(rank), size)


@cache
def judged(cards, level):
    return judge.readings(cards, level)


def every_play(rules, hand):
    cards = plain_form(hand)
    subsets = {chosen for size in range(1, 11) for chosen in combinations(cards, size)}
    return {(s, reading) for s in subsets for reading in judged(s, str(rules.level))}


def least_cost(cards, legal, cost):
    """Over every split of `cards` into the `legal` plays."""
    prices = {}
    for chosen, reading in legal:
        prices[chosen] = min(prices.get(chosen, 1), cost(reading))
    options = [(Counter(chosen), price) for chosen, price in prices.items()]

    @cache
    def search(left):
        held = Counter(left)
        return min(
            (
                price + search(tuple((held - used).elements()))
                for used, price in options
                if left and left[0] in used and used <= held
            ),
            default=0,
        )

    return search(cards)


def assert_is_split(rules, hand, split):
    assert Counter(card for play in split for card in play.cards) == Counter(hand)
    assert all(play.reading in rules.readings(play.cards) for play in split)


def natural_bombs(rules, hand):
    groups = {}
    for card in hand:
        if card != rules.wild:
            groups.setdefault(min(card.rank, Rank.LITTLE_JOKER), []).append(card)
    return [Counter(plain_form(cards)) for cards in groups.values() if len(cards) >= 4]


def bombs_earn_a_play(reading):
    return -1 if judge.rung(reading) else 1


@pytest.mark.parametrize("level", LEVELS, ids=str)
def test_small_hands_against_every_subset_and_every_split(level):
    rules = Standard(level)
    for seed in range(24):
        hand = crowded_hand(rules, seed, 10)
        cards, legal = plain_form(hand), every_play(rules, hand)
        assert sorted(map(plain_play, plays(rules, hand))) == sorted(legal)

        fewest = arrange(rules, hand)
        assert_is_split(rules, hand, fewest)
        assert len(fewest) == least_cost(cards, legal, lambda _: 1)

        kept = arrange(rules, hand, "keep_bombs")
        assert_is_split(rules, hand, kept)
        for bomb in natural_bombs(rules, hand):
            legal = {
                (chosen, reading)
                for chosen, reading in legal
                if not bomb & Counter(chosen) or (bomb <= Counter(chosen) and judge.rung(reading))
            }
        assert {plain_play(play) for play in kept} <= legal
        cost = sum(bombs_earn_a_play(plain_play(play)[1]) for play in kept)
        assert cost == least_cost(cards, legal, bombs_earn_a_play)


@pytest.mark.parametrize("level", LEVELS, ids=str)
def test_fewest_on_half_hands(level):
    rules = Standard(level)
    for seed in range(9):
        hand = deal(rules, seed, 14, [card for card in TWO_DECKS if not 6 < card.rank < 14])
        legal = [plain_play(play) for play in plays(rules, hand)]
        assert len(arrange(rules, hand)) == least_cost(plain_form(hand), legal, lambda _: 1)


@pytest.mark.parametrize("seed", range(3))
def test_a_full_hand_has_as_many_plays_as_its_subsets_have_readings(seed):
    rules = Standard(LEVELS[seed])
    hand = sorted(deal(rules, seed, 27), key=str)
    found = plays(rules, hand)
    assert len(set(map(plain_play, found))) == len(found)
    # Only a bomb is longer than six cards.
    stacks = [[c for c in hand if c.rank is rank or c == rules.wild] for rank in SUITED_RANKS]
    pools = [(hand, size) for size in range(1, 7)]
    pools += [(stack, size) for stack in stacks for size in range(7, 11)]
    subsets = {s for pool, size in pools for s in combinations(pool, size) if rules.readings(s)}
    expected = Counter(reading for cards in subsets for reading in rules.readings(cards))
    assert Counter(play.reading for play in found) == expected


@pytest.mark.parametrize("level", LEVELS, ids=str)
def test_answers_and_the_brief_form_are_drawn_from_the_leads(level):
    rules = Standard(level)
    for seed in range(30):
        hand = deal(rules, seed, 27) if seed < 6 else crowded_hand(rules, seed, 10)
        leads, brief = plays(rules, hand), plays(rules, hand, brief=True)
        fewest_wilds = {}
        for cards, reading in leads:
            fewest_wilds[reading] = min(fewest_wilds.get(reading, 2), cards.count(rules.wild))
        assert [(r, cards.count(rules.wild)) for cards, r in brief] == list(fewest_wilds.items())
        assert set(brief) <= set(leads)
        for table in random.Random(seed).sample(brief, 4):
            target = plain_play(table)[1]
            winners = [p for p in leads if judge.beats(plain_play(p)[1], target, str(level))]
            assert plays(rules, hand, table.reading) == winners
            assert plays(rules, hand, table.reading, brief=True) == [
                play for play in brief if rules.beats(play.reading, table.reading)
            ]


def test_full_hands_split_whatever_their_order():
    for seed in range(39):
        rules = Standard(SUITED_RANKS[seed % 13])
        hand = deal(rules, seed, 27)
        fewest, kept = arrange(rules, hand), arrange(rules, hand, "keep_bombs")
        assert_is_split(rules, hand, fewest)
        assert_is_split(rules, hand, kept)
        assert len(fewest) <= len(kept)
        assert arrange(rules, hand[::-1], "keep_bombs") == kept
        for bomb in natural_bombs(rules, hand):
            assert any(bomb <= Counter(plain_form(play.cards)) for play in kept)


def test_plays_come_weakest_first():
    readings = [play.reading for play in plays(NANHU, deal(NANHU, 2, 27))]
    assert not any(NANHU.beats(first, second) for first, second in pairwise(readings))


@pytest.mark.parametrize(
    ("hand", "goal", "split"),
    [
        ("3S 3H 3C 3D 8S 8H 8C KS KH KC", "fewest", "KS KH KC 3C 3D | 8S 8H 8C 3S 3H"),
        ("3S 3H 3C 3D 8S 8H 8C KS KH KC", "keep_bombs", "3S 3H 3C 3D | KS KH KC | 8S 8H 8C"),
        ("3S 4S 5S 6S 7S 7D", "fewest", "3S 4S 5S 6S 7S | 7D"),
        ("3S 4D 5S 6S 7C 8S", "fewest", "3S 4D 5S 6S 7C | 8S"),
        ("9S 9H 9C 4S 4D KS KD", "fewest", "9S 9H 9C 4S 4D | KS KD"),
        ("9S 9H 9C 4S 2H", "fewest", "9S 9H 9C 4S 2H"),
        ("9S 9H 9C 4S 2H", "keep_bombs", "9S 9H 9C 2H | 4S"),
        ("KS KH KC 3S 4D 5S 6C 2H", "keep_bombs", "3S 4D 5S 6C 2H | KS KH KC"),
        ("LJ LJ BJ BJ 5S 5H 5C", "keep_bombs", "LJ LJ BJ BJ | 5S 5H 5C"),
        ("2H 2H BJ", "keep_bombs", "2H 2H | BJ"),
    ],
)
def test_the_split_that_a_player_would_like(hand, goal, split):
    reply = handle({"op": "arrange", "cards": hand, "goal": goal})
    assert " | ".join(" ".join(play["cards"]) for play in reply["plays"]) == split


def test_reply_fields():
    request = {"cards": "2S 9S 9S 9H 9C 9D 2H BJ"}
    reply = handle({"op": "plays", **request, "against": "3S 4S 5S 6S 7S"})
    assert reply == {
        "ok": True,
        "plays": [
            {"cards": ["9S", "9S", "9H", "9C", "9D", "2H"], "kind": "bomb", "rank": "9", "size": 6}
        ],
        "details": [{"name": reply["details"][0]["name"], "multiplier": 2, "rung": "6"}],
        "hand": [["BJ"], ["2H", "2S"], ["9S", "9S", "9H", "9C", "9D"]],
        "assumed": [],
    }
    assert set(reply["details"][0]["name"]) == {"zh", "en"}
    assert set(handle({"op": "arrange", **request})) == {"ok", "plays", "details", "hand"}
    assumed = handle({"op": "plays", **request, "against": "34567"})["assumed"]
    assert [note["code"] for note in assumed] == ["assumed_mixed_suits"]


def test_a_plate_or_tube_needs_declaring_only_when_it_matters():
    request = {"op": "plays", "cards": "8S 8C 9S 9C 10S 10C", "against": "3344 配 配"}
    assert handle(request)["error"]["code"] == "ambiguous"
    tube, plate = ({"kind": kind, "rank": "4", "size": 6} for kind in ("tube", "plate"))
    assert len(handle({**request, "against_as": tube})["plays"]) == 1
    assert handle({**request, "against_as": plate})["plays"] == []
    assert len(handle({**request, "cards": "8S 8C 8D 8H"})["plays"]) == 1


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"op": "plays", "cards": "3S 4"}, "bad_request", "cards"),
        ({"op": "arrange", "cards": "3S 4"}, "bad_request", "cards"),
        ({"op": "arrange", "cards": ""}, "bad_request", "cards"),
        ({"op": "plays", "cards": "3", "rules": "zhadan"}, "bad_request", "cards"),
        ({"op": "arrange", "cards": "3S", "rules": "zhadan"}, "bad_request", "rules"),
        ({"op": "arrange", "cards": "3S", "goal": "best"}, "bad_request", "goal"),
        ({"op": "plays", "cards": "3S", "brief": 1}, "bad_request", "brief"),
        ({"op": "plays", "cards": "3S", "against": "3 4"}, "bad_request", "against"),
        ({"op": "plays", "cards": "3S", "against_as": {}}, "bad_request", "against_as"),
        ({"op": "plays", "cards": "3S 3S", "against": "3S"}, "too_many_copies", None),
        *(({"op": "_deal", "seed": seed}, "bad_request", "seed") for seed in (None, -1, True, "1")),
    ],
)
def test_refusals(fields, code, field):
    error = handle(fields)["error"]
    assert (error["code"], error.get("field")) == (code, field)


@pytest.mark.parametrize("search", [plays, arrange])
def test_python_callers_are_refused_too(search):
    assert search(NANHU, []) == []
    for rules, hand, reason in [
        ("nanhu", parse_cards("3S"), "not_a_game" if search is plays else "hand_is_guandan"),
        (NANHU, parse_cards("3"), "hand_needs_suits"),
        (NANHU, TWO_DECKS[:28], "hand_too_long"),
        (NANHU, [NANHU.wild] * 3, "third_copy"),
        (NANHU, [Card(Rank.BIG_JOKER)] * 3, "third_big_joker"),
    ]:
        with pytest.raises(GuandanError, match=reason):
            search(rules, hand)


def test_a_seed_always_deals_the_same_hand():
    assert " ".join(handle({"op": "_deal", "seed": 3})["cards"]) == (
        "BJ 2S 2D AS KS KS KH KH KD QH QC JC JC 9S 9C 8S 8S 8H 8D 7H 7D 6D 4S 3S 3H 3H 3C"
    )

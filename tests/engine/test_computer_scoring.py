"""The player that scores its moves, and the choice of strength."""

import pytest

from benchmarks.sparring import at_strength, computer, play_round, random_play
from benchmarks.strength import duplicate
from guandan import NANHU, parse_cards
from guandan.api import handle
from guandan.api._table_moves import move_json
from guandan.cards import SUITED_RANKS
from guandan.chance import Chance
from guandan.combinations import Kind
from guandan.computer import STRENGTHS, advise, scoring
from guandan.computer.race.position import Position
from guandan.computer.scoring import weights
from guandan.computer.scoring.features import Features
from guandan.computer.scoring.options import options
from guandan.computer.scoring.split import splitter
from guandan.games.standard import Standard
from guandan.messages import say
from guandan.plays import plays
from guandan.table.round import Move, View, start


def view_of(hand, counts, on=None, by=3, game=NANHU):
    """For seat 0. `counts` are the next opponent's, the partner's and the other opponent's."""
    cards = parse_cards(hand)
    table = on and Move(by, parse_cards(on), game.readings(parse_cards(on))[0])
    return View(game, 0, cards, (len(cards), *counts), (table,) if on else (), table)


def chosen(*position, **table):
    return advise(view_of(*position, **table), "expert").move


def ranks(move):
    return " ".join(str(card.rank) for card in move.cards)


def states(game, seed, after=()):
    state, chance = start(game, seed, after), Chance(seed)
    while state.turn is not None:
        yield state
        player = computer if state.turn else random_play
        state = state.after(player(state.view(state.turn), chance))


@pytest.fixture(scope="module")
def evaluated():
    """Some turns of a round with tribute at every level, each with its scored moves."""
    turns = [
        state
        for seed, level in enumerate(SUITED_RANKS)
        for state in list(states(Standard(level), seed, (0, 1, 2)))[seed % 3 :: 3]
    ]
    return [(state, scoring.evaluate(state.view(state.turn))) for state in turns]


def test_scored_moves_are_legal_distinct_and_best_first(evaluated):
    for state, scored in evaluated:
        assert len({state.after(each.advice.move) for each in scored}) == len(scored)
        assert all(each.score <= scored[0].score for each in scored)
        state.after(advise(state.view(state.turn), "beginner").move)


def test_every_reason_is_true_of_its_move(evaluated):
    met = set()
    for state, scored in evaluated:
        seat, table, counts = state.turn, state.to_beat, state.counts
        opponents = [seat ^ 1, seat ^ 3]
        for (move, reason, public, count), _ in scored:
            size, on_partner = len(move.cards), table and table.seat == seat ^ 2
            facts = {
                "why_go_out": size == counts[seat],
                "why_feed": not table and size == count == counts[seat ^ 2],
                "why_lead_too_long": not table and count in [counts[s] for s in opponents],
                "why_lead_long": not table and size >= 5,
                "why_block": size == count == counts[(seat + 1) % 4],
                "why_stop": table and not on_partner and size and count == counts[table.seat],
                "why_over_partner": on_partner and size,
                "why_partner_leads": on_partner and not size,
                "why_bomb": move.reading and state.game.rung(move.reading),
            }
            assert facts.get(reason, True), reason
            if reason in ("why_lead_sure", "why_beat_sure"):
                answers = (
                    plays(state.game, state.hands[s], move.reading, brief=True) for s in opponents
                )
                assert all(state.game.rung(play.reading) for each in answers for play in each)
            if not size:
                assert public in ("why_pass", "why_partner_leads", "why_take_over")
            assert say(reason, count=count)
            met.add(reason)
    assert met >= {*facts, "why_lead_sure", "why_beat_sure"}


def test_no_score_changes_with_the_hidden_cards(evaluated):
    for number, (state, scored) in enumerate(evaluated[::7]):
        if state.step != "play":
            continue
        others = [seat for seat in range(4) if seat != state.turn]
        hidden = Chance(number).shuffled(card for seat in others for card in state.hands[seat])
        hands = list(state.hands)
        for seat in others:
            hands[seat] = tuple(hidden.pop() for _ in hands[seat])
        splitter.cache_clear()
        assert scoring.evaluate(state._replace(hands=tuple(hands)).view(state.turn)) == scored


def test_a_move_that_it_would_never_try_is_scored_on_request():
    view = view_of("3S 4C 5D 6S 7C 9S 9C 9D 9H JS JC KD KS AS 2H", (20, 20, 20))
    cards = parse_cards("3S 2H")
    waste = Move(0, cards, NANHU.readings(cards)[0])
    assert waste not in [each.advice.move for each in scoring.evaluate(view)]
    scored = scoring.evaluate(view, waste)
    assert waste in [each.advice.move for each in scored[len(scored) // 2 :]]


def test_a_requested_move_keeps_its_own_score_where_the_rules_would_pass():
    view = view_of("3S 4C 5D 6S 7C 9S 9C JS JC KD KS AS BJ", (20, 20, 20), on="KH", by=2)
    cards = parse_cards("BJ")
    assert not advise(view).move.cards
    assert scoring.evaluate(view, Move(0, cards, NANHU.readings(cards)[0])) == scoring.evaluate(
        view
    )


def test_a_requested_move_that_spoils_a_straight_flush_scores_below_its_other_suit():
    view = view_of("3S 4S 5S 6S 7S 7C 9S 9C JS JC KD KS AS", (20, 20, 20), on="6H")
    spade, club = (Move(0, c, NANHU.readings(c)[0]) for c in map(parse_cards, ("7S", "7C")))
    scores = {each.advice.move: each.score for each in scoring.evaluate(view, spade)}
    assert scores[spade] < scores[club]


@pytest.mark.parametrize(
    ("waste", "on", "by"),
    [
        ("9S", None, 3),  # It breaks a bomb.
        ("9S 9C", "4H 4D", 3),
        ("3S 2H", None, 3),  # It wastes the wild card.
        ("2H", "5S", 3),
        ("BJ", "AH", 2),  # It beats the partner.
        ("9S 9C 9D 9H", "AH AD", 2),
    ],
)
def test_a_wasteful_move_scores_far_below_the_best(waste, on, by):
    hand = "3S 4C 4D 6S 7C 7D 9S 9C 9D 9H JS JC JD QD KS KC 2H BJ"
    view, cards = view_of(hand, (18, 15, 19), on=on, by=by), parse_cards(waste)
    move = Move(0, cards, NANHU.readings(cards)[0])
    scores = {each.advice.move: each.score for each in scoring.evaluate(view, move)}
    assert scores[move] < max(scores.values()) - 0.1


def test_the_weights_fit_the_features():
    position = Position(view_of("3S 4C", (5, 5, 5)))
    features, option = Features(position), options(position)[0]
    assert len(features.of_table() + features.of_move(option, True)) == weights.SIZES[0]
    assert len(weights.UNITS) < 300_000


@pytest.mark.parametrize("hand", ["2C 2S 2D JS JH JC", "AC AS AD QS QH QC", "KC KS KD 9S 9H 9C"])
def test_it_makes_a_full_house_from_two_triples(hand):
    assert chosen(hand, (16, 21, 10), on="3H 3H 3D 10H 10D").reading.kind is Kind.FULL_HOUSE


@pytest.mark.parametrize(
    ("hand", "low"),
    [("4H 4C 6H 6C 6D 6C 9C 9S 10D 10S AH AD AC", "4 4"), ("3H 3C 8C 8S QD QS KH KD KC", "3 3")],
)
def test_of_the_pairs_to_feed_its_partner_it_prefers_the_lowest(hand, low):
    moves = [each.advice.move for each in scoring.evaluate(view_of(hand, (10, 2, 9)))]
    assert next(ranks(move) for move in moves if len(move.cards) == 2) == low


@pytest.mark.parametrize(
    ("hand", "on"),
    [("4C 5C 8S 8H 9C 9H 9C 9H 9S JC JC JH", "6H"), ("3C 4D 10S 10H QC QD KS KH", "5S")],
)
def test_one_against_one_it_does_not_pass_a_low_single(hand, on):
    assert chosen(hand, (16, 0, 0), on=on, by=1).cards


@pytest.mark.parametrize("hand", ["8D 8S 9S 9C 10S 10D JH AS AH", "4D 4S 5S 5C 6S 6D 10H 2S 2C"])
def test_it_leads_a_tube(hand):
    assert chosen(hand, (5, 8, 9)).reading.kind is Kind.TUBE


@pytest.mark.parametrize(
    "hand",
    [
        "2C 2S 3C 4S 4C 5S 5C 5D 5H 5D 7D 7S 7H 7H 9S 9D 9D 10H 10C QD QC QS QD QH AC AS BJ",
        "2C 2S 3C 3D 4S 4C 7D 7S 7H 9S 9D JH JC JD JS AC AS BJ",
    ],
)
def test_it_spends_no_big_joker_on_a_low_single(hand):
    assert ranks(chosen(hand, (27, 21, 21), on="5C")) != "BJ"


def test_at_nanhu_it_does_not_double_a_lost_round():
    position = "3S 4C 6D 7S 9C JD 8S 8S 8C 8C 8D 8H", (0, 20, 4), "AS AC AD AH"
    flat = NANHU.with_house(**{"factors.6": 1})

    def six_cards(game):
        scored = scoring.evaluate(view_of(*position, game=game))
        return next(each.score for each in scored if len(each.advice.move.cards) == 6)

    assert six_cards(NANHU) < six_cards(flat) - 0.2
    assert len(chosen(*position).cards) < 6


def test_a_player_draws_with_itself_in_duplicate_and_the_regular_beats_the_beginner():
    beginner, regular = map(at_strength, STRENGTHS[:2])
    assert duplicate(NANHU, 0, regular, regular) == (0.5, 0, 0)
    assert sum(duplicate(NANHU, seed, regular, beginner)[0] for seed in range(15)) > 10


def test_the_table_plays_at_the_strength_asked_for_and_hints_at_the_strongest():
    state, differed = start(NANHU, 2), set()
    for move in play_round(2, [computer] * 4).moves[:40]:
        moves = {name: advise(state.view(state.turn), name).move for name in STRENGTHS}
        request = {"op": "_table", "seed": 2, "moves": list(map(move_json, state.moves))}
        for name, expected in moves.items():
            action = {"computer" if state.turn else "hint": True}
            reply = handle({**request, "strength": name, "action": action})
            if state.turn:
                assert reply["moves"][-1] == move_json(expected)
            else:
                assert reply["hint"]["cards"] == move_json(moves["expert"])["cards"]
        differed |= {name for name in STRENGTHS if moves[name] != move}
        state = state.after(move)
    assert differed == {"beginner", "expert"}


@pytest.mark.parametrize("strength", ["", "best", 2, [], {}])
def test_an_unknown_strength_is_refused(strength):
    error = handle({"op": "_table", "seed": 1, "strength": strength})["error"]
    assert (error["code"], error["field"]) == ("bad_request", "strength")

"""The Zhadan computer: what it chooses, that its reasons are true, and what it keeps secret."""

import pytest

from guandan import ZHADAN, parse_cards
from guandan.chance import Chance
from guandan.computer import advise, groups
from guandan.games.zhadan.round import holder, team_of, twin_is_played
from guandan.messages import say
from guandan.plays import plays
from guandan.table.round import Move, View, start

LONG_HAND = "3S 4C 7D 9S JC 2D 8S 8C 8D 8H"


def cards(text):
    return parse_cards(text, None)


def advice(hand, counts=(20, 20, 20), on=None, by=3, **known):
    """For seat 0. `counts` are those of seats 1 to 3."""
    trick = (Move(by, cards(on), ZHADAN.readings(cards(on))[0]),) if on else ()
    held, table = cards(hand), trick[0] if on else None
    given = advise(View(ZHADAN, 0, held, (len(held), *counts), trick, table, trick=trick, **known))
    return " ".join(str(card.rank) for card in given.move.cards), given.reason


def shown(hand):
    return advice(hand, step="show", allowed=tuple((card,) for card in cards(hand)))


def rounds(seeds, is_random=lambda state: False):
    """Each state of each round, with the advice for it. A finished round has none."""
    for seed in seeds:
        state, chance = start(ZHADAN, seed), Chance(~seed)
        while state.turn is not None:
            view = state.view(state.turn)
            yield state, (given := advise(view))
            move = given.move
            if view.step == "play" and is_random(state):
                target = view.to_beat and view.to_beat.reading
                options = [*plays(ZHADAN, view.hand, target, brief=True), *[()] * bool(target)]
                move = Move(view.seat, *options[chance.below(len(options))])
            state = state.after(move)
        yield state, None


@pytest.fixture(scope="module")
def turns():
    return [(state, given) for state, given in rounds(range(20)) if given]


def test_it_shows_its_highest_lone_card_or_goes_solo_with_a_strong_hand():
    assert shown("BJ BJ LJ 3S 4C 7D 9S") == ("LJ", "why_show_high")
    assert shown("BJ BJ LJ LJ 3S 3S 3C 3D 4S 4C 4D 4H 6S 6C 6D 6H 9S") == ("3", "why_solo")


def test_it_spends_a_bomb_on_points_but_not_on_nothing():
    assert advice(LONG_HAND, on="AS AC") == ("", "why_keep_trump")
    assert advice(LONG_HAND, on="5S 10C KD") == ("8 8 8 8", "why_trump_for_points")
    assert advice(LONG_HAND, on="6S") == ("7", "why_spare")
    assert advice("3S JS JC 2S 2D", on="10S 10C") == ("2 2", "why_high_for_points")


def test_it_helps_a_partner_only_once_it_knows_them():
    assert advice(LONG_HAND, on="10S", allies=(3,)) == ("", "why_partner_leads")
    hand = "3S 7D 10S 10C QD"
    assert advice(hand) == ("3", "why_lead_weak")
    assert advice(hand, allies=(3,)) == ("10 10", "why_feed_points")
    assert advice(hand, (20, 1, 20), allies=(2,)) == ("3", "why_feed")


def test_a_last_answer_brings_as_many_points_as_it_can():
    hand = "3S 3C 3D 3H 10S 10C 10D 10H 4S"
    best = ("10 10 10 10", "why_last_points")
    assert advice(hand, on="9S", last_answers=True) == best
    assert advice(hand, on="5S 5C 5D 5H", last_answers=True, allies=(3,)) == best
    assert advice("AS 3C", on="KS", last_answers=True, allies=(3,)) == ("", "why_nothing_to_gain")


def test_a_bare_triple_waits_to_be_the_last_cards():
    assert advice("9S 9C 9D 4S 4C 4D 4H") == ("4 4 4 4", "why_lead_trump")
    assert advice("9S 9C 9D") == ("9 9 9", "why_go_out")


def test_a_hand_is_grouped_as_a_player_would():
    hand = cards("3S 3C 4S 4D 5H 10H KH KS 7S 7C 7D 9S 9C 9D 9H LJ")
    found = [" ".join(map(str, group)) for group in groups(ZHADAN, hand)]
    assert found == ["9S 9H 9C 9D", "5H 10H KH", "3S 3C 4S 4D", "7S 7C 7D", "LJ", "KS"]


def test_each_reason_is_true(turns):
    for state, (move, reason, public_reason, count) in turns:
        view = state.view(move.seat)
        table, counts = view.to_beat, view.counts
        answers = table and plays(ZHADAN, view.hand, table.reading, brief=True)
        rest = [seat for seat in (1, 2, 3) if counts[(move.seat + seat) % 4]]
        first, last = ((move.seat + rest[end]) % 4 for end in (0, -1)) if rest else (None, None)
        match reason.removeprefix("why_"):
            case "go_out":
                assert len(move.cards) == len(view.hand)
            case "cannot_beat" | "keep_shape" | "nothing_to_gain":
                assert bool(answers) == (reason != "why_cannot_beat")
            case "keep_trump":
                assert any(ZHADAN.rung(play.reading) for play in answers)
            case "lead_unbeaten":
                hands = [hand for hand in state.hands if hand != view.hand]
                beaten_by = [p for h in hands for p in plays(ZHADAN, h, move.reading, brief=True)]
                assert all(ZHADAN.rung(play.reading) for play in beaten_by)
            case "feed":
                assert count == len(move.cards) in [counts[ally] for ally in view.allies]
            case "feed_points":
                assert (last in view.allies, ZHADAN.points(move.cards) > 0) == (True, True)
            case "block_next":
                assert (first in view.allies, counts[first]) == (False, count)
            case "stop_player":
                assert counts[table.seat] == count
            case "high_for_points" | "trump_for_points":
                assert state.at_stake
            case "partner_leads":
                assert table.seat in team_of(state, move.seat)
        beats_partner = table and move.cards and table.seat in view.allies
        assert not beats_partner or reason in ("why_go_out", "why_last_points")
        assert all([*say(reason, count=count).values(), *say(public_reason).values()])


def test_the_public_reason_follows_from_what_the_table_sees(turns):
    heard = {}
    for state, (move, _, public_reason, _) in turns:
        share = move.cards and len(move.cards) == state.counts[move.seat]
        seen = state.step, share, bool(state.to_beat), bool(state.at_stake), state.last_answers
        assert heard.setdefault(seen, public_reason) == public_reason


def test_it_plays_the_same_whoever_holds_the_other_copy(turns):
    tried = 0
    for state, given in turns[::5]:
        if state.duties or state.out or twin_is_played(state) or state.turn == holder(state):
            continue
        here, card = holder(state), state.moves[0].cards[0]
        there = min({0, 1, 2, 3} - {here, state.turn, state.deal.leader})

        def swapped(hands, here=here, there=there, card=card, other=state.hands[there][0]):
            hands = [list(hand) for hand in hands]
            hands[here][hands[here].index(card)] = other
            hands[there][hands[there].index(other)] = card
            return tuple(map(tuple, hands))

        deal = state.deal._replace(hands=swapped(state.deal.hands))
        changed = state._replace(deal=deal, hands=swapped(state.hands))
        assert holder(changed) == there
        assert advise(changed.view(state.turn)) == given
        tried += 1
    assert tried > 30


def test_its_team_comes_out_ahead_of_random_play():
    played = rounds(range(20), lambda state: state.turn not in team_of(state, 0))
    assert sum(0 in state.result.winners for state, given in played if not given) >= 17

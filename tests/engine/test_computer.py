import re
from pathlib import Path

import pytest

import guandan.computer
from benchmarks.sparring import computer, lowest_play, play_round, random_play
from guandan import NANHU, parse_cards
from guandan.api import handle
from guandan.api._table_moves import move_json
from guandan.chance import Chance
from guandan.computer import advise
from guandan.computer.race import plan
from guandan.messages import say
from guandan.messages.advice import MESSAGES
from guandan.plays import plays
from guandan.table.round import Move, Round, View, start

LONG_HAND = "3S 5C 7D 9S JC KD 8S 8C 8D 8H"


def advice(hand, counts=(20, 20, 20), on=None, by=3):
    """For seat 0. `counts` are the next opponent's, the partner's and the other opponent's."""
    cards = parse_cards(hand)
    table = on and Move(by, parse_cards(on), NANHU.readings(parse_cards(on))[0])
    given = advise(View(NANHU, 0, cards, (len(cards), *counts), (table,) if on else (), table))
    return " ".join(str(card.rank) for card in given.move.cards), given.reason


@pytest.fixture(scope="module")
def turns():
    """Each state of some rounds, with the advice for the player whose turn it is."""
    found = []
    for seed in range(60):
        state = start(NANHU, seed)
        for move in play_round(seed, [computer, random_play, computer, computer]).moves:
            found.append((state, advise(state.view(state.turn))))
            state = state.after(move)
    return found


def redealt(state, seed):
    """A deal that leads to the same moves, but leaves the other three other cards."""
    others = [seat for seat in range(4) if seat != state.turn]
    hidden = Chance(seed).shuffled(card for seat in others for card in state.hands[seat])
    hands = list(state.deal.hands)
    for seat in others:
        played = [card for move in state.moves if move.seat == seat for card in move.cards]
        hands[seat] = (*played, *(hidden.pop() for _ in state.hands[seat]))
    return state.deal._replace(hands=tuple(hands))


def moves_that_change_with_the_hidden_cards(turns, monkeypatch):
    def reply(state, deal):
        monkeypatch.setattr(type(NANHU), "_deal", lambda *_: deal)
        # A plan left from the first asking must not be what makes them agree.
        plan._plan_after.cache_clear()
        action = {"computer" if state.turn else "hint": True}
        moves = list(map(move_json, state.moves))
        answer = handle({"op": "_table", "seed": 0, "moves": moves, "action": action})
        return answer["moves"], answer.get("hint"), answer["reason"]

    sample = enumerate(state for state, _ in turns[::59])
    return sum(reply(state, state.deal) != reply(state, redealt(state, n)) for n, state in sample)


def test_the_table_plays_the_same_when_the_hidden_cards_change_hands(turns, monkeypatch):
    assert moves_that_change_with_the_hidden_cards(turns, monkeypatch) == 0

    # The same comparison catches a view that lets out even one fact about the next hand.
    def leaky(state, seat, honest=Round.view):
        counts = list(state.counts)
        counts[(seat + 1) % 4] = len({card.rank for card in state.hands[(seat + 1) % 4]}) % 3 + 1
        return honest(state, seat)._replace(counts=tuple(counts))

    monkeypatch.setattr(Round, "view", leaky)
    assert moves_that_change_with_the_hidden_cards(turns, monkeypatch) > 0


def test_it_goes_out_when_it_can():
    assert advice("9S 9C", on="5S 5C", by=2) == ("9 9", "why_go_out")


def test_it_leads_its_weak_cards_but_a_sure_winner_before_its_last():
    assert advice(LONG_HAND) == ("3", "why_lead_weak")
    assert advice("3S BJ") == ("BJ", "why_lead_top")


def test_it_lets_its_partner_win():
    assert advice(LONG_HAND, on="QS", by=2) == ("", "why_partner_leads")
    assert advice(LONG_HAND, (20, 5, 20), on="4S", by=2) == ("", "why_partner_leads")
    assert advice(LONG_HAND, (20, 0, 20), on="4S", by=2) == ("", "why_take_over")


def test_it_feeds_its_partner_unless_an_opponent_would_go_out_first():
    hand = "3S 6S 6C 9D KS KC"
    assert advice(hand, (20, 2, 20)) == ("6 6", "why_feed")
    assert advice(hand, (20, 1, 20)) == ("3", "why_feed")
    assert advice(hand, (1, 1, 20)) == ("6 6", "why_lead_too_long")


def test_it_blocks_an_opponent_who_is_nearly_out():
    assert advice(LONG_HAND, on="4S") == ("5", "why_spare")
    assert advice(LONG_HAND, (1, 20, 20), on="4S") == ("K", "why_block")
    assert advice(LONG_HAND, (1, 20, 20), on="4S", by=2) == ("K", "why_block")
    assert advice("3S 9C KD", (1, 20, 20)) == ("K", "why_lead_high")
    assert advice("3S 3C 9C 9D", (2, 20, 20)) == ("3", "why_lead_no_pair")


def test_it_keeps_a_bomb_until_it_matters():
    assert advice(LONG_HAND, on="AS") == ("", "why_keep_bomb")
    assert advice(LONG_HAND, (20, 20, 3), on="AS") == ("8 8 8 8", "why_stop")
    assert advice(LONG_HAND, (20, 20, 10), on="AS") == ("8 8 8 8", "why_stop")
    assert advice(LONG_HAND, (20, 20, 11), on="AS") == ("", "why_keep_bomb")
    assert advice("3S 8S 8C 8D 8H", on="AS") == ("8 8 8 8", "why_bomb_to_finish")
    assert advice("3S 5C 8S 8C 8D 8H", on="AS") == ("", "why_keep_bomb")


def test_it_breaks_a_straight_only_to_stop_an_opponent():
    assert advice("3S 5S 6C 7D 8S 9S", on="8C") == ("", "why_keep_shape")
    assert advice("3S 5S 6C 7D 8S 9S", (20, 20, 2), on="8C") == ("9", "why_stop")


def test_each_reason_is_true(turns):
    for state, (move, reason, _, count) in turns:
        seat, counts, table = move.seat, state.counts, state.to_beat
        hand, partner, rivals = state.hands[seat], (seat + 2) % 4, ((seat + 1) % 4, (seat + 3) % 4)
        match reason.removeprefix("why_"):
            case "go_out":
                assert len(move.cards) == len(hand)
            case "cannot_beat":
                assert not plays(NANHU, hand, table.reading)
            case "keep_shape":
                assert plays(NANHU, hand, table.reading)
            case "keep_bomb":
                assert any(NANHU.rung(play.reading) for play in plays(NANHU, hand, table.reading))
            case "lead_top":
                answers = [p for r in rivals for p in plays(NANHU, state.hands[r], move.reading)]
                assert all(NANHU.rung(play.reading) for play in answers)
            case "feed":
                assert count == counts[partner] == len(move.cards)
            case "block":
                assert count == counts[rivals[0]] == len(move.cards)
            case "stop":
                assert (table.seat in rivals, counts[table.seat]) == (True, count)
            case "lead_too_long":
                assert count in [counts[rival] for rival in rivals]
                assert count < len(move.cards)
            case "partner_leads" | "take_over" | "follow_partner":
                assert (table.seat, counts[partner] == 0) == (partner, reason == "why_take_over")
        state.after(move)


def test_the_table_hears_nothing_about_the_rest_of_a_hand(turns):
    heard = {given.public_reason for _, given in turns}
    passes = {given.public_reason for _, given in turns if not given.move.cards}
    assert passes == {"why_pass", "why_partner_leads", "why_take_over"}
    assert heard - passes == {
        f"why_{name}"
        for name in (
            *("go_out", "lead", "lead_too_long", "lead_no_pair", "feed"),
            *("beat", "block", "stop", "bomb", "follow_partner"),
        )
    }


def test_every_reason_has_its_sentence_and_every_sentence_its_reason():
    sources = Path(guandan.computer.__file__).parent.rglob("*.py")
    used = {code for path in sources for code in re.findall(r'"(why_\w+)"', path.read_text())}
    assert used == {reason for reason in MESSAGES if reason.startswith("why_")}
    assert all(say(reason, count=1) for reason in used)


@pytest.mark.parametrize(("rival", "least"), [(random_play, 45), (lowest_play, 33)])
def test_its_side_wins_most_of_fifty_rounds(rival, least):
    assert (
        sum(play_round(seed, [computer, rival] * 2).out[0] % 2 == 0 for seed in range(50)) >= least
    )

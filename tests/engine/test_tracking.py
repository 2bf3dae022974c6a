"""The card-counting drill shows a legal round, counts it rightly, and never changes."""

import hashlib
import json
from collections import Counter

import pytest

from guandan.api import handle
from guandan.cards import TWO_DECKS

GAMES = [{}, *({"rules": "standard", "level": level} for level in ("2", "7", "K", "A"))]
DECKS = Counter(map(str, TWO_DECKS))


def track(seed, answer=None, **game):
    return handle({"op": "_drill", "drill": "track", "seed": seed, "answer": answer, **game})


def of_rank(cards, rank):
    return [card for card in cards if rank in (card, card[:-1])]


@pytest.mark.parametrize("game", GAMES)
def test_the_answer_follows_from_what_the_watcher_saw(game):
    level = game.get("level", "2")
    for seed in range(12):
        question = track(seed, **game)
        ranks = [asked["rank"] for asked in question["ranks"]]
        assert ranks == ["BJ", "LJ", level, "K" if level == "A" else "A"]
        assert all(asked.keys() == {"rank", "name", "copies"} for asked in question["ranks"])
        hand = Counter(card for column in question["hand"] for card in column)
        assert hand.total() == 27
        unseen, top = DECKS - hand, ""
        for move in question["moves"]:
            if move["cards"]:
                cards, against = " ".join(move["cards"]), "" if move["leads"] else top
                verdict = handle({"op": "check", "cards": cards, "against": against, **game})
                assert verdict["readings"] if move["leads"] else verdict["beats"]
                top = cards
            (unseen if move["seat"] else hand).subtract(move["cards"])
            if move["cards"] and not move["seat"]:
                assert Counter(card for column in move["hand"] for card in column) == hand
        assert min(unseen.values()) >= 0
        out = [len(of_rank(unseen.elements(), rank)) for rank in ranks]
        marked = track(seed, " ".join(map(str, out)), **game)
        assert marked["right"]
        for found in marked["ranks"]:
            hidden = [card for cards in found["held"][1:] for card in cards]
            assert sorted(hidden) == sorted(of_rank(unseen.elements(), found["rank"]))
            for seat, played in enumerate(found["played"]):
                seen = [c for m in question["moves"] if m["seat"] == seat for c in m["cards"]]
                assert played == of_rank(seen, found["rank"])
        out[seed % 4] = (out[seed % 4] + 1) % 3
        assert not track(seed, " ".join(map(str, out)), **game)["right"]


def test_a_link_keeps_its_round():
    questions = [track(seed, **game) for game in GAMES for seed in range(20)]
    shown = [[q["hand"], [(m["seat"], m["cards"]) for m in q["moves"]]] for q in questions]
    assert hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:16] == "d91b255e821c34d8"


@pytest.mark.parametrize("answer", ["", "1 1 1", "1 1 1 1 1", "3 0 0 0", "0 0 -1 0", "a b c d", 4])
def test_an_answer_is_four_possible_counts(answer):
    assert "0–2 0–2 0–8 0–8" in track(1, answer)["error"]["en"]


def test_a_game_without_level_cards_lacks_the_drill():
    assert track(1, rules="zhadan")["error"]["code"] == "bad_request"

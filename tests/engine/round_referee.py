"""Watch a finished round again, by the rules as written. It shares no code with the engine.

This file turns the engine's values into plain ones and compares. The rules are in `referee/`.
"""

from collections import Counter
from functools import cache
from itertools import accumulate, islice

from tests.engine.referee.guandan import NanhuWatch
from tests.engine.referee.standard import StandardWatch
from tests.engine.referee.zhadan import ZhadanWatch


def watched(first, last, rules="nanhu", house=None, level="2", after=()):
    """The `Watch` of a round, given its first state, its last, and what was agreed before it."""
    hands = [list(map(face, hand)) for hand in first.hands]
    watch = {
        "nanhu": lambda: NanhuWatch(hands, house or {}),
        "standard": lambda: StandardWatch(hands, house or {}, level, after),
        "zhadan": lambda: ZhadanWatch(hands),
    }[rules]()
    moves = [(move.type, move.seat, list(map(face, move.cards))) for move in last.moves]
    lead = next((n for n, move in enumerate(moves) if move[0] == "play"), len(moves))
    watch.open(first.turn, moves[:lead])
    states = islice(accumulate(last.moves, type(first).after, initial=first), lead + 1, None)
    for (kind, seat, cards), move in zip(moves[lead:], last.moves[lead:], strict=True):
        watch.require(kind == "play" and seat == watch.turn, "out of turn")
        # After one fault the rest would only echo it.
        if watch.faults:
            return watch
        watch.move(seat, cards, move.reading and claim(move.reading))
        if rules == "zhadan" and not watch.faults and watch.turn is not None:
            compare_views(watch, next(states))
    watch.require(watch.turn is None and last.result, "unfinished")
    if not watch.faults:
        compare_ending(watch, last)
    return watch


def compare_views(watch, state):
    for seat in range(4):
        watch.require(set(state.view(seat).allies) == watch.allies_known_to(seat), "secret told")


def compare_ending(watch, last):
    watch.require(watch.hands == [Counter(map(face, hand)) for hand in last.hands], "card lost")
    watch.require(watch.out == list(last.out), "wrong places")
    watch.require(watch.taken == list(last.taken), "wrong trick points")
    watch.require(watch.winners() == set(last.result.winners), "wrong winners")
    watch.scores = watch.points()
    watch.require(watch.scores == list(last.result.points), "wrong score")


def compare_standing(watch, match, is_won, next_table):
    """Moves `match` on by a watched round, and checks what seat 0 is then told of it."""
    match.add(watch)
    watch.require(is_won == (match.winner is not None), "wrong end of match")
    if not is_won and not watch.faults:
        signs = {sign["id"]: sign["value"] for sign in next_table["signs"]}
        shown = [signs["our_level"], signs["their_level"], signs["level"], next_table["wild"]]
        watch.require(shown == [*match.levels, match.level, f"{match.level}H"], "wrong levels")


@cache
def face(card):
    return str(card.rank), card.suit and card.suit.value


def claim(reading):
    return reading.kind.value, str(reading.rank), reading.size, reading.suit and reading.suit.value

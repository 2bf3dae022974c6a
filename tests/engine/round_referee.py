"""Watch a finished round again, by the rules as written. It shares no code with the engine."""

from collections import Counter
from functools import cache

from tests.engine import reference_judge as judge

PACK = Counter(2 * [*judge.DECK, ("LJ", None), ("BJ", None)])
WILD = ("2", "H")


def faults(first, last):
    """The kinds of thing that are wrong with a round, given its first state and its last."""
    hands = [Counter(map(face, hand)) for hand in first.hands]
    found = set()
    if sum(hands, Counter()) != PACK or any(hand.total() != 27 for hand in hands):
        found.add("card lost")
    turn, table, owner, passed, out, multiplier = first.turn, None, None, set(), [], 1
    if ("3", "H") not in hands[turn] or (hands[turn] + hands[turn - 2])["3", "H"] != 2:
        found.add("wrong teams")

    for seat, cards, reading, _ in last.moves:
        if seat != turn or is_over(out):
            found.add("out of turn")
        if cards:
            faces = [face(card) for card in cards]
            claim = (reading.kind.value, str(reading.rank), reading.size)
            hands[seat].subtract(faces)
            if not is_legal(faces, claim, table) or min(hands[seat].values()) < 0:
                found.add("illegal play")
            table, owner, passed = claim, seat, set()
            multiplier *= factor(claim)
            out += [] if hands[seat].total() else [seat]
        elif table is None:
            found.add("illegal play")
        else:
            passed.add(seat)
        others = [other % 4 for other in range(seat + 1, seat + 4) if other % 4 not in out]
        if table and passed >= {0, 1, 2, 3} - {owner, *out}:
            turn, table = (owner + 2) % 4 if owner in out else owner, None
        elif others:
            turn = others[0]

    if hands != [Counter(map(face, hand)) for hand in last.hands]:
        found.add("card lost")
    return found | score_faults(last.result, out, multiplier)


def score_faults(result, out, multiplier):
    if not result or not is_over(out):
        return {"unfinished"}
    partner = (out[0] + 2) % 4
    base = 3 if out[1] == partner else 2 if out[2] == partner else 1
    due = min(base * multiplier, 12)
    is_right = list(result.points) == [due if s % 2 == partner % 2 else -due for s in range(4)]
    return set() if is_right and sum(result.points) == 0 else {"wrong score"}


def is_over(out):
    return {0, 2} <= set(out) or {1, 3} <= set(out)


def is_legal(faces, claim, table):
    # Only a flush makes suits matter, and forgetting them lets the slow judge's answers be reused.
    if len(faces) != 5 or len({card[1] for card in faces if card != WILD}) > 1:
        faces = [card if card == WILD else (card[0], None) for card in faces]
    is_play = claim in readings(tuple(sorted(faces, key=str)))
    return is_play and (table is None or judge.beats(claim, table))


def factor(claim):
    kind, _, size = claim
    if kind == "bomb" and size >= 6:
        return {6: 2, 7: 3}.get(size, 4)
    return 4 if kind == "joker_bomb" else 1


@cache
def face(card):
    return str(card.rank), card.suit and card.suit.value


readings = cache(judge.readings)

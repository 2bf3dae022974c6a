"""Prints puzzles found in seeded random endgames: `python -m tools.puzzles.find`."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from guandan import games
from guandan.cards import SUITED_RANKS, TWO_DECKS, Card, Cards, Rank
from guandan.chance import Chance
from guandan.endgames.position import GOALS, LEARNER, PARTNER, Goal, set_up
from guandan.endgames.search import Search, options
from guandan.games.base import Game
from guandan.seats import SEATS
from guandan.table.round import Move, Round
from guandan_site.content.puzzles import themes
from tools.puzzles.study import Study

SEED = 0
# A reply in the browser costs about as much as this many positions.
MOST_POSITIONS = 1200
# What one row of a small phone holds.
MOST_CARDS, MOST_OTHER_CARDS = 7, 4
_VARIATIONS = 16
_GROUP_SIZES = (1, 1, 1, 1, 1, 2, 2, 2, 2, 3)

Found = tuple[str, Study]
"""A goal, and the position that has it."""


class TooLargeError(Exception):
    pass


class _BoundedSearch(Search):
    def __init__(self, goal: Goal, allowance: int = MOST_POSITIONS // 3) -> None:
        super().__init__(goal)
        self.allowance = allowance

    def _following(self, state: Round) -> Iterator[Round]:
        self.allowance -= 1
        if self.allowance < 0:
            raise TooLargeError
        return super()._following(state)


def _draw(deck: list[Card], rank: Rank, size: int) -> list[Card]:
    cards = [card for card in deck if card.rank is rank][:size]
    for card in cards:
        deck.remove(card)
    return cards


def _hand(chance: Chance, deck: list[Card], size: int, start: list[Card]) -> Cards:
    """Drawn in groups, since a few random cards are nearly all singles."""
    hand = start
    while len(hand) < size:
        hand += _draw(
            deck, chance.choice(deck).rank, min(chance.choice(_GROUP_SIZES), size - len(hand))
        )
    return tuple(hand)


def _feature(chance: Chance, deck: list[Card], game: Game) -> list[Card]:
    """Now and then a bomb, a wild card or most of a straight."""
    roll, low = chance.below(10), chance.below(len(SUITED_RANKS) - 4)
    wild = [game.wild] if game.wild and roll in (2, 3) else []
    if roll < 2:
        return _draw(deck, chance.choice(SUITED_RANKS), 4)
    if roll in (3, 4):
        run = chance.shuffled(SUITED_RANKS[low : low + 5])[len(wild) :]
        return wild + [card for rank in run for card in _draw(deck, rank, 1)]
    return wild


def _position(chance: Chance, game: Game, goal: str) -> Round:
    deck = chance.shuffled(card for card in TWO_DECKS if card != game.wild)
    feature = _feature(chance, deck, game)
    size = max(3 + chance.below(MOST_CARDS - 2), len(feature) + 1)
    hands = [_hand(chance, deck, size, feature)]
    hands += [_hand(chance, deck, 1 + chance.below(MOST_OTHER_CARDS), []) for _ in SEATS[1:]]
    if goal == "not_last":
        hands[chance.choice((1, 3))] = ()
    by = chance.choice((LEARNER, LEARNER, LEARNER, 1, PARTNER, 3, 3))
    if by == LEARNER or not hands[by]:
        return set_up(game, hands)
    against = _draw(deck, chance.choice(SUITED_RANKS), chance.choice((1, 1, 2)))
    return set_up(game, hands, tuple(against), by if against else LEARNER)


def _studied(start: Round, goal: str) -> Study | None:
    search = _BoundedSearch(GOALS[goal])
    winning = (move for move in options(start) if search.is_forced(start.after(move)))
    try:
        if len(options(start)) < 3 or len(list(islice(winning, 2))) != 1:
            return None
        search.allowance = MOST_POSITIONS
        study = Study(search, start)
        if not study.theme:
            return None
        # The page answers each move with a fresh search, and plays out the losing ones too.
        for move in options(start):
            list(_BoundedSearch(search.goal, MOST_POSITIONS).line(start.after(move)))
    except TooLargeError:
        return None
    return study


def _variations(chance: Chance, goal: str, study: Study) -> Iterator[Found]:
    """With another player's hand dealt again. These give a puzzle far more often than new deals."""
    for _ in range(_VARIATIONS):
        start, seat = study.start, chance.choice(SEATS[1:])
        if not start.hands[seat]:
            continue
        unseen = Counter(TWO_DECKS) - Counter(sum(start.deal.hands, ()))
        hands, size = list(start.hands), 2 + chance.below(MOST_OTHER_CARDS - 1)
        hands[seat] = _hand(chance, chance.shuffled(unseen.elements()), size, [])
        top = start.to_beat or Move(LEARNER)
        if other := _studied(set_up(study.game, hands, top.cards, top.seat), goal):
            yield goal, other
            study = max(study, other, key=lambda one: one.difficulty)


def found_in(levels: list[str], deals: int) -> Iterator[Found]:
    chance = Chance(SEED + len(levels))
    for _ in range(deals):
        goal, game = chance.choice(list(GOALS)), games.named("standard")._at(chance.choice(levels))
        if study := _studied(_position(chance, game, goal), goal):
            yield goal, study
            yield from _variations(chance, goal, study)


def chosen(found: list[Found], each: int) -> list[Found]:
    """Up to so many of each theme, easiest first. Each is as unlike the others as can be."""
    taken: list[Found] = []

    def likeness(one: Found) -> tuple[int, int]:
        goal, study = one
        same = [(other, peer) for other, peer in taken if peer.theme == study.theme]
        within = sum(
            3 * (peer.grade == study.grade)
            + 2 * (other == goal)
            + (len(peer.key.cards) == len(study.key.cards))
            for other, peer in same
        )
        return within, sum((other == goal) + (peer.grade == study.grade) for other, peer in taken)

    for theme in each * list(themes()):
        used = {study.start.hands[LEARNER] for _, study in taken}
        fresh = (one for one in found if one[1].start.hands[LEARNER] not in used)
        taken += sorted((one for one in fresh if one[1].theme == theme), key=likeness)[:1]
    return sorted(taken, key=lambda one: one[1].difficulty)


def _holds_level_card(study: Study) -> bool:
    return any(card.rank is study.game.level for hand in study.start.hands for card in hand)


def _written(number: int, goal: str, study: Study) -> str:
    def text(cards: Cards) -> str:
        ordered = sorted(cards, key=lambda card: (study.game._height[card.rank], str(card)))
        return f'"{" ".join(map(str, ordered))}"'

    start = study.start
    lines = [
        "[[puzzles]]",
        f"id = {number}",
        f'grade = "{study.grade}"',
        f'theme = "{study.theme}"',
    ]
    lines += [f'goal = "{goal}"', f'level = "{study.game.level!s}"']
    lines += [f"hands = [{', '.join(map(text, start.hands))}]"]
    if start.to_beat:
        lines += [f"against = {text(start.to_beat.cards)}", f"by = {start.to_beat.seat}"]
    return "\n".join([*lines, f"key = {text(study.key.cards)}"])


def main() -> None:
    shared = chosen(list(found_in(["2"], 12_000)), 7)
    others = found_in([str(rank) for rank in SUITED_RANKS[1:]], 2_000)
    levelled = chosen([one for one in others if _holds_level_card(one[1])], 1)
    for number, one in enumerate(shared + levelled, 1):
        print(f"\n{_written(number, *one)}")


if __name__ == "__main__":
    main()

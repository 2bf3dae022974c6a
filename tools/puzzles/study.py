"""What the search shows about a position: its one winning move, its theme and its grade."""

from functools import cached_property

from guandan.cards import Card
from guandan.endgames.position import LEARNER, NEXT, PARTNER, TEAM
from guandan.endgames.search import Search, options
from guandan.table.round import Move, Round

# The least `difficulty` of each grade.
GRADES = {"easy": 0, "medium": 5, "hard": 7}


class Study:
    """For a position in which exactly one first move forces the goal."""

    def __init__(self, search: Search, start: Round) -> None:
        self.search, self.start, self.game = search, start, start.game
        (self.key,) = search.winning(start)
        self.line = list(search.line(start))
        self.kept = self.line[0].hands[LEARNER]

    @cached_property
    def difficulty(self) -> int:
        """The plays to foresee in the best line, plus the turns on which the learner can err."""
        steps = list(zip((self.start, *self.line), self.line, strict=False))
        plays = sum(bool(after.moves[-1].cards) for _, after in steps)
        return plays + sum(
            len(self.search.winning(state)) < len(options(state))
            for state, after in steps
            # Nobody misses a play that empties their hand.
            if state.turn == LEARNER and after.hands[LEARNER]
        )

    @cached_property
    def grade(self) -> str:
        difficulty = self.difficulty
        return [name for name, least in GRADES.items() if difficulty >= least][-1]

    @cached_property
    def habits(self) -> list[Move]:
        """What a beginner does: sheds the lowest or the most cards, or answers cheaply."""
        moves, top, hand = options(self.start), self.start.to_beat, self.start.hands[LEARNER]
        if top and top.seat == PARTNER:
            return [moves[-1]]
        if top:
            return [moves[0]] if not self._is_bomb(self.key) else [moves[0], moves[-1]]
        lowest = {card for card in hand if self._height(card) == min(map(self._height, hand))}
        shedding = [move for move in moves if lowest <= set(move.cards)]
        longest = max(moves, key=lambda move: len(move.cards))
        return [min(shedding, key=lambda move: len(move.cards)), longest] if shedding else [longest]

    @cached_property
    def theme(self) -> str | None:
        """The first that fits. Each tests what its `why` in `themes.toml` tells the learner."""
        if not self.kept or all(move == self.key for move in self.habits):
            return None
        top = self.start.to_beat
        is_threat = bool(top and top.seat != PARTNER)
        fits = {
            "wild": self._wild_stands_in(),
            "bomb": is_threat and self._is_bomb(self.key),
            "hold_bomb": is_threat and self._bombs_later(),
            "way_back": not top and self._comes_back(),
            "take_over": self._team_takes_over(),
            "pass": not self.key.cards,
            "overtake": bool(top and top.seat == PARTNER),
            "split": self._splits(),
            "block": self._blocks(),
            "feed": not top and self._feeds(),
            "order": not top and self._keeps_the_lead(),
        }
        return next((name for name, holds in fits.items() if holds), None)

    def _height(self, card: Card) -> float:
        return self.game._height[card.rank]

    def _is_bomb(self, move: Move) -> bool:
        return bool(move.reading and self.game.rung(move.reading))

    def _first_trick(self) -> list[Move]:
        """The plays that follow the winning move in its trick."""
        last = self.line[-1]
        trick = (*last.past_tricks, last.trick)[0]
        return [move for move in trick[len(self.start.trick) + 1 :] if move.cards]

    def _wild_stands_in(self) -> bool:
        cards = self.key.cards
        return self.game.wild in cards and any(card.rank is not self.game.level for card in cards)

    def _bombs_later(self) -> bool:
        later = (state.moves[-1] for state in self.line[1:])
        return (
            not self._is_bomb(self.key)
            and any(map(self._is_bomb, options(self.start)))
            and any(move.seat == LEARNER and self._is_bomb(move) for move in later)
        )

    def _team_takes_over(self) -> bool:
        events = (event for state in self.line for event in state.events)
        return any(event.type == "take_over" and event.seat in TEAM for event in events)

    def _blocks(self) -> bool:
        def lets_out(move: Move) -> bool:
            state = self.start.after(move)
            held = len(state.hands[NEXT])
            return state.turn == NEXT and any(len(each.cards) == held for each in options(state))

        return not lets_out(self.key) and any(map(lets_out, self.habits))

    def _feeds(self) -> bool:
        follows = self._first_trick()
        return bool(follows) and follows[0].seat == PARTNER and self.line[-1].out[0] == PARTNER

    def _splits(self) -> bool:
        first, *others = self.key.cards or (None,)
        plain = [card.rank for card in self.kept if card != self.game.wild]
        return bool(
            first and not others and first != self.game.wild and plain.count(first.rank) == 1
        )

    def _comes_back(self) -> bool:
        follows = self._first_trick()
        is_won_back = len(follows) > 1 and follows[-1].seat == LEARNER
        return is_won_back and follows[-2].seat not in TEAM and self._leads_again()

    def _keeps_the_lead(self) -> bool:
        lowest = min(self.start.hands[LEARNER], key=self._height)
        is_strong = all(card.rank is not lowest.rank for card in self.key.cards)
        return is_strong and not self._first_trick() and self._leads_again()

    def _leads_again(self) -> bool:
        return next((state.turn for state in self.line if not state.to_beat), None) == LEARNER

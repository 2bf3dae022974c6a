"""What the engine can prove of a piece of advice. Which move is best stays our opinion."""

from collections import Counter

from guandan import parse_cards
from guandan.arrange import arrange
from guandan.cards import TWO_DECKS, Cards
from guandan.combinations import Reading
from guandan.games.base import Game
from guandan.games.guandan import Guandan
from guandan_site.content.lessons import Candidate, Count, Decision


def split(rules: Game, hand: Cards) -> list[Cards]:
    """The hand in its fewest plays."""
    if not isinstance(rules, Guandan):
        raise ValueError("plays are counted in Guandan only")
    return [play.cards for play in arrange(rules, hand)] if hand else []


def solve_count(rules: Game, step: Count) -> list[Cards]:
    plays = split(rules, parse_cards(step.hand, rules.wild))
    if step.offered.count(len(plays)) != 1 or len(step.offered) < 2:
        raise ValueError(f"offer {len(plays)} once, and a wrong number")
    return plays


def prove_decision(rules: Game, step: Decision) -> list[int]:
    """How many plays each option leaves."""
    if bool(step.against) != bool(step.played_by):
        raise ValueError("a play to beat needs its player")
    if sum(option.right for option in step.options) != 1 or len(step.options) < 2:
        raise ValueError("a step needs one right answer and a wrong one")
    leaves = [len(split(rules, _kept(rules, step, option))) for option in step.options]
    fewest = [count == min(leaves) for count in leaves]
    if step.fewest and fewest != [option.right for option in step.options]:
        raise ValueError(f"the right answer alone must leave the fewest plays: {leaves}")
    return leaves


def cards_of(rules: Game, text: str) -> Cards:
    return () if text in ("", "pass") else parse_cards(text, rules.wild)


def _kept(rules: Game, step: Decision, option: Candidate) -> Cards:
    """The hand after an option, which must be a legal move."""
    texts = step.hand, step.against, option.cards, option.beaten_by
    hand, against, cards, answer = (cards_of(rules, text) for text in texts)
    if Counter(hand + against + answer) - Counter(TWO_DECKS):
        raise ValueError("two decks do not hold these cards")
    if Counter(cards) - Counter(hand):
        raise ValueError(f"{option.cards} is not in the hand")
    if not cards and not against:
        raise ValueError("the leader may not pass")
    for play, under in ((against, ()), (cards, against), (answer, cards)):
        if play:
            _need_legal(rules, play, under)
    if answer and len(answer) not in step.left.values():
        raise ValueError(f"nobody would go out with {option.beaten_by}")
    return tuple((Counter(hand) - Counter(cards)).elements())


def _need_legal(rules: Game, cards: Cards, against: Cards) -> None:
    reading = _reading(rules, cards)
    if against and not rules.beats(reading, _reading(rules, against)):
        raise ValueError(f"{_text(cards)} does not beat {_text(against)}")


def _reading(rules: Game, cards: Cards) -> Reading:
    if not (readings := rules.readings(cards)):
        raise ValueError(f"{_text(cards)} is not a play")
    return readings[0]


def _text(cards: Cards) -> str:
    return " ".join(map(str, cards))

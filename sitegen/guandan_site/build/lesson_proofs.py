"""Has the engine solve each step of the course, and refuses one that cannot be won or lost."""

from collections.abc import Iterator
from functools import cmp_to_key
from itertools import combinations
from typing import Any, NamedTuple

from guandan import games, parse_cards, seats
from guandan.api import handle
from guandan.cards import Card, Rank
from guandan.games.base import Deal, Game
from guandan.games.nanhu import seating
from guandan.table.round import Move, Round
from guandan_site.content.disputes import basis
from guandan_site.content.lessons import ADVICE, Choice, Option, Pick, Question, Score, Seat
from guandan_site.content.rules import rulebook
from guandan_site.sources.model import Text

Json = dict[str, Any]
_SEAT_RULES: dict[str, Any] = vars(seats) | vars(seating)


class Marked(NamedTuple):
    """One answer. `reasons` have the shape of the engine's `steps`."""

    option: Option
    right: bool
    reasons: list[Json]


def rules_of(game: str, level: str | None) -> Game:
    return games.named(game)._at(level)


def columns(rules: Game, text: str) -> list[list[Card]]:
    """A hand stacked by rank, strongest first."""
    stacks: dict[Rank, list[Card]] = {}
    for card in parse_cards(text, rules.wild):
        stacks.setdefault(card.rank, []).append(card)

    def order(one: Rank, other: Rank) -> int:
        singles = [rules.readings([Card(rank)])[0] for rank in (one, other)]
        return -1 if rules.beats(*singles) else 1

    return [stacks[rank] for rank in sorted(stacks, key=cmp_to_key(order))]


def check_request(game: str, step: Pick) -> Json:
    """What the page sends to `check`, less the learner's cards."""
    return {"op": "check", "rules": game, "level": step.level, "against": step.against}


def score_request(step: Score) -> Json:
    return {"op": "score", "partner": step.partner, "bombs": list(step.bombs)}


def solve_pick(game: str, step: Pick) -> list[str]:
    """The fewest and lowest cards that do it, or none where the answer is to pass."""
    if (step.kind is None) == (step.against is None):
        raise ValueError("a pick has either a kind or a play to beat")
    rules = rules_of(game, step.level)
    hand = [card for stack in reversed(columns(rules, step.hand)) for card in stack]
    # Checking the whole hand also counts its copies together with those on the table.
    _engine(check_request(game, step) | {"cards": step.hand})
    plays = (cards for cards in _subsets(hand) if rules.readings(cards))
    solution = next((cards for cards in plays if _succeeds(game, step, cards)), ())
    if step.passes and (solution or not step.against):
        raise ValueError("passing is not the only answer")
    if not step.passes and not solution:
        raise ValueError("the hand holds no solution")
    if all(_succeeds(game, step, cards) for cards in _subsets(hand)):
        raise ValueError("the hand holds no wrong answer")
    return [str(card) for card in solution]


def solve_score(step: Score) -> int:
    points: int = _engine(score_request(step))["points"]
    _need_right_and_wrong([offer == points for offer in step.offered])
    return points


def mark_options(game: str, step: Choice | Seat) -> list[Marked]:
    options = step.options if isinstance(step, Choice) else _seat_options(step)
    value, engine_reasons = _consult(game, step) if step.ask else (None, [])
    values = value if isinstance(value, list) else [value]
    marked = []
    for option in options:
        why, by = option.why or step.why, option.by or step.by
        reasons = engine_reasons if engine_reasons and not why else [reason(game, why, by)]
        marked.append(Marked(option, option.value in values if step.ask else option.right, reasons))
    _need_right_and_wrong([answer.right for answer in marked])
    return marked


def reason(game: str, why: Text | None, by: str | None) -> Json:
    if why is None or by is None:
        raise ValueError("an answer lacks its explanation or its clause")
    if by == ADVICE:
        return why.model_dump() | {ADVICE: True}
    source = basis(rulebook(game), by)
    cited = {"clause": source.clause.key, "interpretation": source.ruling is not None}
    return why.model_dump() | cited


def _seat_options(step: Seat) -> tuple[Option, ...]:
    return tuple(Option(value=seat, right=seat == step.answer) for seat in seats.SEATS)


def _consult(game: str, step: Question) -> tuple[object, list[Json]]:
    """The engine's answer, and its own explanation if it gives one."""
    ask = step.ask or {}
    found: Any
    reasons: list[Json]
    if "seats" in ask:
        arguments = [parse_cards(arg)[0] if isinstance(arg, str) else arg for arg in ask["args"]]
        found, reasons = _SEAT_RULES[ask["seats"]](*arguments), []
    elif "moves" in ask:
        found, reasons = _played(rules_of(game, step.level), **ask), []
    else:
        found = _engine(ask | {"rules": game})
        reasons = [said for said in found.get("steps", []) if said["clause"] == step.by][:1]
    for key in filter(None, step.read.split(".")):
        if key.isdigit():
            found = found[int(key)]
        else:
            found = found[key] if isinstance(found, dict) else getattr(found, key)
    return found, reasons


def _played(rules: Game, hands: list[str], leader: int, moves: list[str]) -> Json:
    """How a round of a few cards stands after these moves, each made by whoever's turn it is."""
    deal = Deal(tuple(parse_cards(hand, rules.wild) for hand in hands), leader)
    duties, _ = rules._round_rules.before_play(deal, ())
    state = Round(rules, deal, deal.hands, leader, duties=duties)
    for move in moves:
        if state.turn is None:
            raise ValueError("the round is over before its last move")
        cards = () if move == "pass" else parse_cards(move, rules.wild)
        state = state.after(Move(state.turn, cards, type=state.step))
    views = [state.view(seat) for seat in seats.SEATS]
    return {
        "turn": state.turn,
        "trick": [event.seat for event in state.events if event.type == "trick"],
        "taken": state.taken,
        "decided": state.turn is None or state.last_answers,
        "partners": [view.partner for view in views],
        "opponents": [list(view.opponents) for view in views],
        "against": [len(view.opponents) for view in views],
    }


def _subsets(hand: list[Card]) -> Iterator[tuple[Card, ...]]:
    for size in range(1, len(hand) + 1):
        yield from combinations(hand, size)


def _succeeds(game: str, step: Pick, cards: tuple[Card, ...]) -> bool:
    reply = _engine(check_request(game, step) | {"cards": " ".join(map(str, cards))})
    if step.against:
        return bool(reply["beats"])
    return any(reading["kind"] == step.kind for reading in reply["readings"])


def _engine(request: Json) -> Json:
    reply: Json = handle(request)
    if not reply["ok"]:
        raise ValueError(reply["error"]["en"])
    return reply


def _need_right_and_wrong(marks: list[bool]) -> None:
    if set(marks) != {True, False}:
        raise ValueError("a step needs a right answer and a wrong one")

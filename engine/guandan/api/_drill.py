"""The site's `_drill` op: a question from a seed, and the marking of an answer to it.

The explanations are the replies of the other ops, so a drill never disagrees with them.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from operator import contains
from typing import Any

from guandan import games
from guandan.api._check import check
from guandan.api._codecs import (
    Json,
    allow_only,
    as_json,
    cards_in,
    citation_json,
    codes,
    game_in,
    hand_json,
)
from guandan.api._ledger import score
from guandan.api._levels import level_up
from guandan.cards import TWO_DECKS, Cards, Rank
from guandan.combinations import Kind, Reading
from guandan.drills import questions, results, tracking
from guandan.errors import GuandanError
from guandan.games.base import Game
from guandan.messages import say
from guandan.values import one_of

SEEDS = range(10**9)
# In a solo the chips change hands three times, which one figure does not show.
_ENDINGS = ("neither_out", "second_out", "first_out")


def offered(game: Game) -> dict[str, Callable[[Any, Json, int], Json]]:
    """The drills that make sense in a game."""
    scored_by = game._book.score_fields
    drills: dict[str, tuple[Callable[[Any, Json, int], Json], bool]] = {
        "name": (_name_it, True),
        "wins": (_which_wins, True),
        "beat": (_beat_it, True),
        "score": (_score_it, "bombs" in scored_by),
        "level": (_level_it, len(game._levels) > 1),
        "track": (_track_it, bool(game.wild)),
        "points": (_count_it, bool(game._points)),
        "chips": (_settle_it, "per_chip" in scored_by),
    }
    return {name: drill for name, (drill, makes_sense) in drills.items() if makes_sense}


def _drill(request: Json) -> Json:
    allow_only(request, "drill", "seed", "answer", "house")
    game = game_in(request, games.every())
    drills = offered(game)
    drill, seed = one_of(request, "drill", drills), request.get("seed")
    if type(seed) is not int or seed not in SEEDS:
        raise GuandanError("not_a_choice", field="seed", choices=f"0–{SEEDS[-1]}")
    reply = drills[drill](game, request, seed)
    return {**reply, "wild": game.wild and str(game.wild), "next": (seed + 1) % len(SEEDS)}


def _name_it(game: Game, request: Json, seed: int) -> Json:
    question = questions.from_seed(questions.name_it, game, seed)
    options: list[Json] = [{"id": k.value, "name": say(f"kind_{k}")} for k in question.kinds]
    reply: Json = {"plays": [_shown(question.cards)], "options": [*options, {"id": "none"}]}
    if question.last is not None:
        reply["last"] = question.last
        request = request | {"last": question.last}
    if request.get("answer") is None:
        return reply
    return reply | {
        **_marked(request, reply, question.answer.value if question.answer else "none"),
        "plays": [_named(request, question.cards)],
        "reasons": [_check(request, question.cards)["why"]],
    }


def _which_wins(game: Game, request: Json, seed: int) -> Json:
    plays, winner = questions.from_seed(questions.which_wins, game, seed)
    ids = {0: "first", 1: "second", None: "neither"}
    reply = {"plays": list(map(_shown, plays)), "options": [{"id": id_} for id_ in ids.values()]}
    if request.get("answer") is None:
        return reply
    cards, against = reversed(plays) if winner == 1 else plays
    return reply | {
        **_marked(request, reply, ids[winner]),
        "plays": [_named(request, cards) for cards in plays],
        "reasons": [_check(request, cards, against)["why"]],
    }


def _beat_it(game: Game, request: Json, seed: int) -> Json:
    """The answer is cards as text, and blank for a pass."""
    table, hand, cheapest, tempting = questions.from_seed(questions.beat_it, game, seed)
    reply = {"plays": [_named(request, table)], "hand": hand_json(game, hand)}
    if request.get("answer") is None:
        return reply
    picked = cards_in(request, "answer", game)
    if any(picked.count(card) > hand.count(card) for card in picked):
        raise GuandanError("not_a_choice", field="answer", choices=hand)
    right = _check(request, picked, table)["beats"] if picked else not cheapest

    def judged(cards: Cards) -> Json:
        checked = _check(request, cards, table)
        return {**checked["why"], "cards": _in_order(checked)}

    return reply | {
        "right": right,
        "can_beat": bool(cheapest),
        "reasons": [judged(picked or tempting)] if picked or right else [],
        "solution": judged(cheapest) if cheapest and not right else None,
    }


def _score_it(game: Any, request: Json, seed: int) -> Json:
    question = questions.from_seed(partial(results.score_it, game), game, seed)
    reply = {
        "partner": question.partner,
        "foul": question.foul,
        "plays": [_named(request, cards) for cards in question.plays],
        "options": _options(question.choices),
    }
    if request.get("answer") is None:
        return reply
    round_ = {"partner": question.partner, "bombs": question.bombs, "foul": question.foul}
    scored = score(_rules(request) | round_)
    marked = _marked(request, reply, str(question.answer))
    base, *rest = scored["steps"]
    # `score` is never told of a straight flush, so the drill says why it changed nothing.
    has_flush = len(question.bombs) < len(question.plays) and not question.foul
    reasons = [base, *([_flush_step(game)] if has_flush else []), *rest]
    return reply | marked | {"reasons": reasons, "sum": scored["sum"]}


def _flush_step(game: Game) -> Json:
    factor = game.multiplier(Reading(Kind.STRAIGHT_FLUSH, Rank.ACE, 5))
    words = say("bomb_factor", bomb=say("rung_straight_flush"), factor=factor)
    # One ruling says which bombs count: repeats do, and a straight flush does not.
    return {**citation_json(game.cite("repeated_bombs")), **words}


def _level_it(game: Any, request: Json, seed: int) -> Json:
    question = questions.from_seed(partial(results.level_it, game._target), game, seed)
    round_ = {"levels": question.levels, "round_of": question.round_of, "partner": question.partner}
    reply: Json = {**round_, "plays": [], "options": _options(question.choices)}
    if game._rule("three_failures") and str(game._target) in question.levels:
        reply["no_failures_at"] = str(game._target)
    if request.get("answer") is None:
        return reply
    after = level_up({**round_, "winner": 0, "house": game.house})
    correct = results.MATCH_WON if after["match_won"] else after["levels"][0]
    return reply | _marked(request, reply, correct) | {"reasons": after["steps"]}


def _count_it(game: Game, request: Json, seed: int) -> Json:
    plays, values, choices = questions.from_seed(results.count_it, game, seed)
    reply = {"plays": [_named(request, cards) for cards in plays], "options": _options(choices)}
    if request.get("answer") is None:
        return reply
    step = game._step("points_counted", values=" + ".join(map(str, values)), total=sum(values))
    return reply | _marked(request, reply, str(sum(values))) | as_json({"reasons": [step]})


def _settle_it(game: Game, request: Json, seed: int) -> Json:
    def scored(points: list[int], ending: str) -> Json:
        return score(_rules(request) | {"points": points, "ending": ending})

    make = partial(results.settle_it, lambda *round_: scored(*round_)["chips"], _ENDINGS)
    points, ending, choices = questions.from_seed(make, game, seed)
    result = scored(points, ending)
    reply = {"points": points, "ending": ending, "per_chip": result["per_chip"]}
    reply |= {"plays": [], "options": _options(choices)}
    if request.get("answer") is None:
        return reply
    marked = _marked(request, reply, str(result["chips"]))
    return reply | marked | {"reasons": result["steps"], "sum": result["sum"]}


def _track_it(game: Game, request: Json, seed: int) -> Json:
    """The answer is a count for each rank, with spaces between."""
    states, found = questions.from_seed(tracking.track_it, game, seed)
    moves = []
    for before, after in pairwise(states):
        seat, cards, *_ = after.moves[-1]
        move: Json = {"seat": seat, "cards": codes(cards), "leads": not before.to_beat}
        if cards and seat == tracking.WATCHER:
            move["hand"] = hand_json(game, after.hands[seat])
        moves.append(move)
    ranks: list[Json] = [
        {
            "rank": str(one.rank),
            "name": "level" if game.wild and one.rank is game.wild.rank else str(one.rank),
            "copies": sum(card.rank is one.rank for card in TWO_DECKS),
        }
        for one in found
    ]
    hand = hand_json(game, states[0].hands[tracking.WATCHER])
    reply = {"hand": hand, "moves": moves, "ranks": ranks}
    if (answer := request.get("answer")) is None:
        return reply
    said = answer.split() if isinstance(answer, str) else []
    counts = [list(map(str, range(rank["copies"] + 1))) for rank in ranks]
    if len(said) != len(ranks) or not all(map(contains, counts, said)):
        choices = " ".join(f"0–{each[-1]}" for each in counts)
        raise GuandanError("not_a_choice", field="answer", choices=choices)
    for rank, one in zip(ranks, found, strict=True):
        rank.update(out=one.out, played=[*map(codes, one.played)], held=[*map(codes, one.held)])
    return reply | {"right": said == [str(one.out) for one in found]}


def _options(choices: Iterable[object]) -> list[Json]:
    return [{"id": str(choice)} for choice in choices]


def _rules(request: Json) -> Json:
    """What the request says of the rules, to be passed on to another op."""
    return {field: request.get(field) for field in ("rules", "level", "house", "last")}


def _marked(request: Json, reply: Json, correct: str) -> Json:
    answer = one_of(request, "answer", [option["id"] for option in reply["options"]])
    return {"right": answer == correct, "correct": correct}


def _check(request: Json, cards: Cards, against: Cards = ()) -> Json:
    plays = {"cards": " ".join(codes(cards)), "against": " ".join(codes(against))}
    return check(_rules(request) | plays)


def _shown(cards: Cards) -> Json:
    return {"cards": codes(cards)}


def _named(request: Json, cards: Cards) -> Json:
    checked = _check(request, cards)
    if checked["chosen"] is None:
        return _shown(cards)
    return {"cards": _in_order(checked), "name": checked["details"][checked["chosen"]]["name"]}


def _in_order(checked: Json) -> list[str]:
    cards: list[str] = checked["cards"]
    if checked["chosen"] is None:
        return cards
    return [cards[index] for index in checked["details"][checked["chosen"]]["order"]]
